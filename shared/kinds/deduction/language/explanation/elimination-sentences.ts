// The sentences for a row that has one option left, or none.
import { groupBy } from '../../../../core/lists';
import type { Id } from '../../model';
import type { Step } from '../../reasoning/step';
import type { Elimination, Fact } from './argument';
import type { Discourse } from './discourse';
import {
  createReminder,
  listLastCrosses,
  MAX_CITED_OPTIONS,
  selectAllMatches,
  selectCrosses,
} from './elimination-reasons';
import { createFacts, getOtherItem, hasName, involves } from './facts';
import { listTakingMatches, recallMarks, recallRow } from './premises';
import {
  createPairing,
  getMarkKey,
  isMatch,
  listSupportMarks,
  type CitedMark,
} from './reader-model';
import { createDenial, findGroupFact } from './rows';
import { listOtherOptions } from './row-sentences';
import { recallChoice, type Choice } from './choices';
import { deriveCopiedMatch } from './lemmas';
import { listRowOptions } from './statement-row';
import { describeMatches, isAfterMatch, recallNewMatches } from './taken-options';

/** Returns a fact for the `crosses` of each source, with those that have none last, or else one for all. */
function listExclusions(item: Id, crosses: readonly CitedMark[]): Fact[] {
  const groups = groupBy(crosses, ({ citations, step }) => JSON.stringify([citations, step]));
  const getRank = ({ citations, steps }: Fact): number =>
    citations.at(0)?.card ?? (steps.length > 0 ? -1 : Infinity);
  return groups.size <= MAX_CITED_OPTIONS
    ? [...groups.values()]
        .map((group) => createDenial({ item, crosses: group }))
        .sort((a, b) => getRank(a) - getRank(b))
    : [createDenial({ item, crosses })];
}

/**
 * Concludes that `item` has `candidate`, from the ×s on its other options.
 *
 * @param listedOptions The options of `item`, if the sentence before has just listed them.
 */
export function planElimination(
  discourse: Discourse,
  item: Id,
  candidate: Id,
  listedOptions?: readonly Id[],
): void {
  const { lexicon } = discourse;
  const options = (listedOptions ?? listOtherOptions(discourse, [candidate])).filter(
    (option) => option !== candidate,
  );
  const target = { item, candidate, options };
  const sentenceCount = discourse.sentences.length;
  let newMatches = recallNewMatches(discourse, item, options);
  const hasCrosses = listTakingMatches(discourse, item, options).length < options.length;
  // A ○ that a clue gives would interrupt the denials, so it comes first.
  const followsDenial =
    discourse.canContinue && listLastCrosses(discourse, item, options).length > 0;
  const followsChain = discourse.isInParagraph && discourse.lastFact?.statement.type === 'rank';
  if (hasCrosses && !listedOptions && !followsDenial && !followsChain) {
    discourse.state(describeMatches(discourse, newMatches, options));
    newMatches = [];
  }
  const row = recallRow(discourse, item, options);
  const hasLemmas = discourse.sentences.length > sentenceCount;
  const { crosses, isContinued, listStep } = selectCrosses(discourse, row, target);
  const match = createPairing(item, candidate, true);
  const citedCrosses = crosses.filter(({ citations }) => citations.length > 0);
  const otherCrosses = [...row.crosses, ...row.takenCrosses].filter(
    (cross) => !citedCrosses.includes(cross),
  );
  const groupFact = findGroupFact({ item, crosses: citedCrosses }, lexicon, otherCrosses);

  let context: Elimination['context'];
  if (listedOptions && !hasLemmas) context = 'listed';
  else if (isContinued) context = 'denied';
  else if (isAfterMatch(discourse, item, candidate)) context = 'matched';
  const isUnseenCopy = ({ mark }: CitedMark): boolean =>
    !discourse.model.isDirect(mark) && !hasName(mark, lexicon);
  const statesCopies =
    !hasCrosses && newMatches.length === 0 && options.length <= MAX_CITED_OPTIONS;
  const selectedMatches =
    selectAllMatches(discourse, row, context, crosses.length > 0) ??
    (statesCopies ? row.takingMatches.filter(isUnseenCopy) : newMatches);
  const ownCrosses = crosses.filter((cross) => !groupFact?.marks.includes(cross));
  const unstatedMatches = row.takingMatches.filter(({ mark }) =>
    selectedMatches.every((other) => getMarkKey(other.mark) !== getMarkKey(mark)),
  );
  const reminder = createReminder(discourse, ownCrosses.length > 0 ? unstatedMatches : [], target);
  const matches = [...selectedMatches, ...reminder.matches];
  const listedCrosses = [...ownCrosses, ...reminder.crosses];
  discourse.say({
    type: 'elimination',
    item,
    candidate,
    context,
    reasons: [...describeMatches(discourse, matches, options), ...(groupFact ? [groupFact] : [])],
    exclusions: listExclusions(item, listedCrosses),
    denial: listedCrosses.length > 0 ? createDenial({ item, crosses: listedCrosses }) : undefined,
    hasTakenOptions: reminder.crosses.length === 0 && matches.length < row.takingMatches.length,
    takers: describeMatches(discourse, row.takingMatches, options),
    results: discourse
      .conclude([match], [item])
      .map((fact) => (listStep === undefined ? fact : { ...fact, steps: [listStep] })),
  });
}

/** Says that every item of the category of `options` is ruled out for `item`. */
function planEmptyRow(discourse: Discourse, item: Id, options: readonly Id[]): void {
  // The sentence for an empty row does not say who has the options that are taken.
  for (const { mark, isSupposed } of listTakingMatches(discourse, item, options))
    if (isSupposed) deriveCopiedMatch(discourse, mark);
  const newMatches = recallNewMatches(discourse, item, options);
  const row = recallRow(discourse, item, options);
  discourse.say({
    type: 'noCandidate',
    item,
    category: discourse.lexicon.getCategory(options[0]).id,
    reasons: describeMatches(discourse, newMatches, options),
    // The ×s that the step has just derived must not share a source with the others.
    exclusions: [false, true].flatMap((isNew) =>
      listExclusions(
        item,
        row.crosses.filter(({ mark }) => discourse.isInStep(mark) === isNew),
      ),
    ),
    takenOptions: row.takenCrosses.map(({ mark }) => getOtherItem(mark, item)),
    takers: describeMatches(discourse, row.takingMatches, options),
  });
}

/**
 * Returns the item by which to call the individual of an elimination: its name, unless another of
 * its items is the last of its category to lack an option.
 */
function findRowItem({ model, lexicon }: Discourse, item: Id, options: readonly Id[]): Id {
  const aliases = [model.getName(item), ...model.findLinks(item).keys()].filter(
    (alias) => lexicon.getCategory(alias) !== lexicon.getCategory(options[0]),
  );
  const isLast = (alias: Id): boolean =>
    options.every((option) => model.findTakingMatch(option, alias));
  return aliases.find(isLast) ?? aliases[0];
}

/** Concludes that `item` has `candidate`, from `list`, which gives it that and other options. */
function planChoice(discourse: Discourse, item: Id, candidate: Id, { list, by }: Choice): void {
  const options = listRowOptions(list, discourse.lexicon);
  if (list === discourse.lastFact) return planElimination(discourse, item, candidate, options);
  const [cross] = options
    .filter((option) => option !== candidate)
    .map((option) => createPairing(item, option, false));
  const [reason, ...otherReasons] = listSupportMarks(discourse.model.findSupport(cross));
  const results = discourse.conclude([createPairing(item, candidate, true)], [item]);
  // A sentence that derives the × would come between the list and its use.
  if (otherReasons.length > 0 && !by) return planElimination(discourse, item, candidate);
  if (otherReasons.length === 0 && !discourse.isChild) {
    if (discourse.isHypothesis(reason.mark))
      return discourse.say({ type: 'inference', reasons: [list], isContinued: true, results });
    if (discourse.isRecent(cross))
      return by
        ? discourse.say({ type: 'inference', reasons: [], by, isContinued: true, results })
        : discourse.say({
            type: 'elimination',
            item,
            candidate,
            context: 'denied',
            reasons: [],
            exclusions: [],
            results: results.map((fact) => ({ ...fact, steps: list.steps })),
          });
  }
  discourse.state([list]);
  planElimination(discourse, item, candidate, options);
}

/** Whether each of `options` has a name, and the text has more ×s between `item` and those. */
function prefersNames({ model, lexicon }: Discourse, item: Id, options: readonly Id[]): boolean {
  const names = options.map((option) => model.getName(option));
  const countDirect = (ids: readonly Id[]): number =>
    ids.filter((id) => model.isDirect(createPairing(item, id, false))).length;
  return (
    !lexicon.isName(model.getName(item)) &&
    names.every((name) => lexicon.isName(name)) &&
    countDirect(names) > countDirect(options)
  );
}

/** Plans the row of `rowItem` in the category at `categoryIndex`, which has one option left or none. */
export function planLastOption(
  discourse: Discourse,
  { conclusions }: Step,
  rowItem: Id,
  categoryIndex: number,
): void {
  const { lexicon } = discourse;
  const ownOptions = lexicon.declarations.categories[categoryIndex].items.map(({ id }) => id);
  const allOptions = prefersNames(discourse, rowItem, ownOptions)
    ? ownOptions.map((option) => discourse.model.getName(option))
    : ownOptions;
  const candidate = allOptions.find((_, index) =>
    conclusions.some((mark) => involves({ mark }, ownOptions[index])),
  );
  const options = allOptions.filter((option) => option !== candidate);
  const item = options.length > 0 ? findRowItem(discourse, rowItem, options) : rowItem;
  if (candidate === undefined) return planEmptyRow(discourse, item, options);
  const crosses = options.map((option) => createPairing(item, option, false));
  const matches = crosses.map((cross) => discourse.toPositiveMark(cross));
  // Those who lack the one role of liar are said to have the other role.
  if (matches.length === 0 || !matches.every((mark) => isMatch(mark) && lexicon.isShared(mark.b))) {
    const choice = !lexicon.isShared(item) && recallChoice(discourse, item, candidate, crosses);
    return choice
      ? planChoice(discourse, item, candidate, choice)
      : planElimination(discourse, item, candidate);
  }
  discourse.say({
    type: 'inference',
    reasons: createFacts(recallMarks(discourse, matches), lexicon),
    results: discourse.conclude([createPairing(item, candidate, true)]),
  });
}
