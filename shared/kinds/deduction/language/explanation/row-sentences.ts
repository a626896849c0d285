// The sentences for the rules that compare the options of several items.
import { uniqueBy } from '../../../../core/lists';
import type { Mark } from '../../marks';
import type { Id } from '../../model';
import type { Reason, Step } from '../../reasoning/step';
import { getReferences } from '../../references';
import type { Fact } from './argument';
import type { Discourse } from './discourse';
import { createFacts, hasName, involves, listPairItems } from './facts';
import { recallMarks, recallRow } from './premises';
import { createPairing, getMarkKey, type KnownMark } from './reader-model';
import { createCandidatesFact, describeRow, offersChoice } from './rows';

/** The most ○s that are recalled to show which options are left. */
const MAX_RECALLED_MATCHES = 2;

type SubsetReason = Reason & { readonly type: 'carryOver' | 'pairs' };

/** Returns the items of the category of `options` other than those. */
export const listOtherOptions = ({ lexicon }: Discourse, options: readonly Id[]): Id[] =>
  lexicon.getCategory(options[0]).items.flatMap(({ id }) => (options.includes(id) ? [] : id));

/** Returns the fact that `item` has one of `candidates`, after any sentences that it needs. */
export function recallCandidates(discourse: Discourse, item: Id, candidates: readonly Id[]): Fact {
  const row = recallRow(discourse, item, listOtherOptions(discourse, candidates), true);
  const { lexicon, isChild } = discourse;
  const offer = row.crosses
    .flatMap(({ citations }) =>
      citations.length === 1 && candidates.length === 2 ? citations : [],
    )
    .find(({ card }) =>
      discourse.cards[card].claims.some(
        ({ statement, assumed }) =>
          !assumed &&
          offersChoice(statement, item, candidates) &&
          candidates.every((candidate) => getReferences(statement).includes(candidate)),
      ),
    );
  // A short solution has not drawn the corollaries of the ○s that it lists.
  const copies = row.takingMatches.filter(
    ({ mark }) => hasName(mark, lexicon) && !discourse.model.isDirect(mark),
  );
  if (discourse.isBrief && !isChild && !offer && copies.length > 0)
    discourse.say({ type: 'inference', reasons: [], results: createFacts(copies, lexicon) });
  if (isChild && row.takingMatches.length > 0 && !offer) {
    const takenCrosses = discourse.toResults(row.takenCrosses.map(({ mark }) => mark));
    const fact = createCandidatesFact(
      { item, crosses: [...row.crosses, ...takenCrosses] },
      lexicon,
    );
    const reasons = createFacts(row.takingMatches, lexicon);
    discourse.say({ type: 'inference', reasons, results: [fact] });
    return fact;
  }
  const step = discourse.findListingStep(item, candidates);
  // A clue that offers just these candidates, or a step that has, needs no other source.
  const crosses = [...row.crosses, ...row.takenCrosses].map((cross) => {
    if (offer) return { mark: cross.mark, citations: [offer] };
    return step === undefined ? cross : { mark: cross.mark, citations: [], step };
  });
  return createCandidatesFact({ item, crosses }, lexicon);
}

/** Returns the fact that `item` has none of `options`, after any sentences that it needs. */
function recallDenial(discourse: Discourse, item: Id, options: readonly Id[]): Fact[] {
  const { lexicon, model } = discourse;
  const value = listOtherOptions(discourse, options).find(
    (option) => !lexicon.isShared(item) && model.isKnown(createPairing(item, option, true)),
  );
  if (value !== undefined)
    return createFacts(recallMarks(discourse, [createPairing(item, value, true)]), lexicon, [item]);
  if (lexicon.isShared(item)) {
    const marks = options.map((option) =>
      discourse.toPositiveMark(createPairing(option, item, false)),
    );
    return createFacts(recallMarks(discourse, marks), lexicon);
  }
  const row = recallRow(discourse, item, options, true);
  return [describeRow({ item, crosses: [...row.crosses, ...row.takenCrosses] }, lexicon)];
}

/** Says that nobody fits both sides. One that the sentence before has just concluded is not repeated. */
export function sayContrast(
  discourse: Discourse,
  reasons: readonly Fact[],
  opposites: readonly Fact[],
  results: readonly Fact[],
): void {
  const isRepeated = ([{ statement, marks }, ...otherFacts]: readonly Fact[]): boolean =>
    discourse.canContinue &&
    discourse.sentences.length + otherFacts.length === 0 &&
    marks.every(({ mark }) => discourse.isRecent(mark)) &&
    discourse.listRecentMarks().every((mark) => involves({ mark }, getReferences(statement)[0]));
  // The side that a sentence of this step has just worked on comes first.
  const isFollowed =
    discourse.sentences.length > 0 &&
    opposites[0].marks.some(({ mark }) => discourse.isInLastFact(mark));
  const [first, second] =
    isFollowed || isRepeated(opposites) ? [opposites, reasons] : [reasons, opposites];
  discourse.say({
    type: 'contrast',
    reasons: isRepeated(first) ? [] : first,
    opposites: second,
    results,
  });
}

/** Plans the ×s between an item and others that have none of its candidates. */
export function planCarryOver(discourse: Discourse, step: Step, reason: SubsetReason): void {
  const { lexicon, model } = discourse;
  const { candidates } = reason;
  const toName = (id: Id): Id =>
    lexicon.getCategory(candidates[0]) === lexicon.nameCategory ? id : model.getName(id);
  const [rowItem] = reason.items;
  const others = step.premises
    .flatMap(listPairItems)
    .filter(
      (id) => id !== rowItem && lexicon.getCategory(id) !== lexicon.getCategory(candidates[0]),
    );
  const [item, ...opposedItems] = [...new Set([rowItem, ...others])].map((id, index) =>
    index === 0 || (toName(rowItem) === rowItem && !lexicon.isName(rowItem)) ? toName(id) : id,
  );
  const reasons = [recallCandidates(discourse, item, candidates)];
  const opposites =
    opposedItems.length === 1
      ? recallDenial(discourse, opposedItems[0], candidates)
      : createFacts(
          recallMarks(
            discourse,
            opposedItems.flatMap((other) =>
              candidates.map((option) => createPairing(other, option, false)),
            ),
            opposedItems,
          ),
          lexicon,
          opposedItems,
        );
  const conclusions = opposedItems.map((other) => createPairing(item, other, false));
  const results = discourse.conclude(
    conclusions.map((mark) => discourse.toPositiveMark(mark)),
    [item],
  );
  if (!opposedItems.some((other) => lexicon.isShared(other)))
    return sayContrast(discourse, reasons, opposites, results);
  // What all of the candidates have in common holds of the item.
  if (!reasons[0].marks.every(({ mark }) => discourse.isRecent(mark))) discourse.state(reasons);
  discourse.say({ type: 'inference', reasons: opposites, results });
}

/** Says that only `candidates` are left for `items`, which gives `conclusions`. */
export function planSubset(
  discourse: Discourse,
  { items, candidates }: Pick<SubsetReason, 'items' | 'candidates'>,
  conclusions: readonly Mark[],
): void {
  const { model, lexicon } = discourse;
  const otherOptions = listOtherOptions(discourse, candidates);
  const findTakingMatch = (option: Id, item: Id): KnownMark | undefined =>
    [...model.findLinks(item).keys()]
      .map((alias) => model.findTakingMatch(option, alias))
      .find((match) => match?.isStated);
  const isTaken = (item: Id): boolean =>
    otherOptions.every((option) => findTakingMatch(option, item));
  const areTaken = items.every(isTaken);
  const reasons = areTaken
    ? []
    : items.map((item) => recallCandidates(discourse, item, candidates));
  const matches = otherOptions
    .flatMap((option) => findTakingMatch(option, items[0]) ?? [])
    .map((match) => discourse.trimSources(match));
  const isContinued = areTaken && matches.some(({ mark }) => discourse.isRecent(mark));
  const isRecalled = areTaken && matches.length <= MAX_RECALLED_MATCHES && !isContinued;
  const others = [...new Set(conclusions.flatMap(listPairItems))].filter(
    (id) => !candidates.includes(id),
  );
  const recallDistinctions = (ids: readonly Id[]): Fact[] => {
    const crosses = ids.flatMap((id) =>
      items.flatMap((item) =>
        lexicon.getCategory(item) === lexicon.getCategory(id) ? [] : createPairing(id, item, false),
      ),
    );
    const knownCrosses = uniqueBy(crosses, getMarkKey).filter((cross) => model.isKnown(cross));
    return createFacts(recallMarks(discourse, knownCrosses, ids), lexicon, ids);
  };
  // The items use up the candidates only if they are different individuals.
  const ownDistinctions = conclusions.length > 0 ? recallDistinctions(items) : [];
  const distinctions = recallDistinctions(others);
  // A × on only some of the candidates would leave the reader to wonder about the others.
  const conclusionKeys = new Set(conclusions.map(getMarkKey));
  const results = others
    .flatMap((id) => candidates.map((candidate) => createPairing(id, candidate, false)))
    .filter((cross) => conclusionKeys.has(getMarkKey(cross)) || !model.isStated(cross));
  discourse.say({
    type: 'subset',
    items,
    candidates,
    takingMatches: isRecalled ? createFacts(matches, lexicon) : [],
    isContinued,
    reasons: [...reasons, ...ownDistinctions],
    distinctions,
    results: discourse.conclude(results, others),
  });
}
