// Accounts for the premises of a step: what each cites, and which need a sentence of their own.
import type { Mark } from '../../marks';
import type { Id } from '../../model';
import { collectReferences } from '../../references';
import type { Fact } from './argument';
import type { Discourse } from './discourse';
import { createFacts, getOtherItem, getSubject, involves, listPairItems } from './facts';
import {
  createPairing,
  isMatch,
  listSupportMarks,
  type CitedMark,
  type KnownMark,
} from './reader-model';
import { deriveCopiedMatch, isEvident, sayLemmas, type Lemma } from './lemmas';

/** Returns `mark` with the clues of all the marks from which it is copied. */
function citeMark({ model }: Discourse, mark: Mark): CitedMark {
  const reasons = listSupportMarks(model.findSupport(mark));
  return { mark, citations: reasons.flatMap(({ citations }) => citations) };
}

/**
 * Returns `marks` with their sources, after sentences that derive those that are copied. A short
 * solution only cites them, except from the sentence before, under a hypothesis or to a child.
 *
 * @param topics The items to make the subject.
 */
export function recallMarks(
  discourse: Discourse,
  marks: readonly Mark[],
  topics: readonly Id[] = [],
): CitedMark[] {
  const { model, lexicon, isChild } = discourse;
  if (isChild) for (const mark of marks) deriveCopiedMatch(discourse, mark);
  const candidates = marks.map((mark) => ({
    ...model.findSupport(mark),
    mark,
    subject: getSubject(mark, lexicon, topics),
  }));
  const lemmas = candidates.filter((lemma) => !isEvident(lemma, discourse));
  const isCited = (lemma: Lemma): boolean =>
    discourse.isBrief &&
    !discourse.isSupposing &&
    !isChild &&
    (lemma.source !== undefined || lemma.links.length > 1) &&
    !listSupportMarks(lemma).some(({ mark }) => discourse.isRecent(mark));
  const citedLemmas = lemmas.filter(isCited);
  sayLemmas(
    discourse,
    lemmas.filter((lemma) => !citedLemmas.includes(lemma)),
    topics,
  );
  return candidates.map((lemma) => {
    const { mark } = lemma;
    if (citedLemmas.includes(lemma)) return citeMark(discourse, mark);
    const reasons = listSupportMarks(lemmas.includes(lemma) ? model.findSupport(mark) : lemma);
    const isSupposed = reasons.some((reason) => reason.isSupposed);
    return discourse.trimSources({ ...reasons[reasons.length - 1], mark, isSupposed });
  });
}

/** The ×s of one row. */
export interface RecalledRow {
  /** The ×s that need a clue or a step. */
  readonly crosses: readonly CitedMark[];
  /** The ×s for options that others have, each with the sources of that ○. */
  readonly takenCrosses: readonly CitedMark[];
  /** The ○s behind `takenCrosses`, in the same order. */
  readonly takingMatches: readonly CitedMark[];
}

/** Returns the ○s that give those of `options` that are not shared to others than `item`. */
export const listTakingMatches = (
  { model, lexicon }: Discourse,
  item: Id,
  options: readonly Id[],
): KnownMark[] =>
  options.flatMap((option) =>
    lexicon.isShared(option) ? [] : (model.findTakingMatch(option, item) ?? []),
  );

/**
 * As `recallMarks`, for the ×s between `item` and `options`.
 *
 * @param prefersStated Whether a × that the text has stated counts as such, even if its option is taken.
 */
export function recallRow(
  discourse: Discourse,
  item: Id,
  options: readonly Id[],
  prefersStated = false,
): RecalledRow {
  const isStated = (option: Id): boolean =>
    prefersStated && discourse.model.isStated(createPairing(item, option, false));
  const takingMatches = listTakingMatches(
    discourse,
    item,
    options.filter((option) => !isStated(option)),
  );
  const takenCrosses = options.flatMap((option) => {
    const match = takingMatches.find((candidate) => involves(candidate, option));
    if (!match) return [];
    // The source of a copy is that of only one of its ○s.
    const isCited = !match.isStated || discourse.model.isDirect(match.mark);
    const citations = isCited && !discourse.isInStep(match.mark) ? match.citations : [];
    return discourse.trimSources({ ...match, citations, mark: createPairing(item, option, false) });
  });
  const marks = options
    .filter((option) => !takenCrosses.some(({ mark }) => getOtherItem(mark, item) === option))
    .map((option) => createPairing(item, option, false));
  return {
    crosses: recallMarks(discourse, marks, [item]),
    takenCrosses,
    takingMatches: takingMatches.map((match) => discourse.trimSources(match)),
  };
}

/** Whether `mark` needs no repeating. A child is reminded of the step before. */
const isRecentlyStated = (discourse: Discourse, mark: Mark): boolean =>
  discourse.isRecent(mark) && (discourse.isInParagraph || !discourse.isChild);

/** Returns the ○s between `terms` and their names, unless the sentence before has made them. */
export function recallLinks(discourse: Discourse, terms: readonly Id[]): CitedMark[] {
  const { model } = discourse;
  const links = [...new Set(terms)]
    .map((term) => createPairing(model.getName(term), term, true))
    .filter((link) => link.a !== link.b && !isRecentlyStated(discourse, link));
  return recallMarks(discourse, links).map((link) => {
    const reasons = listSupportMarks(model.findSupport(link.mark));
    return { ...link, isAlias: reasons.every(({ isStated }) => isStated) };
  });
}

/** Returns as aliases the ○s of the step before that name those of `terms` that `reasons` call by name. */
export function recallRecentLinks(
  discourse: Discourse,
  terms: readonly Id[],
  reasons: readonly Fact[],
): Fact[] {
  const items = collectReferences(reasons);
  const links = [...new Set(discourse.isChild ? [] : terms)]
    .map((term) => createPairing(discourse.model.getName(term), term, true))
    .filter(({ a, b }) => items.includes(a) && !items.includes(b))
    .filter((mark) => discourse.isRecent(mark) && !discourse.isInStep(mark));
  return createFacts(
    links.map((mark) => ({ mark, citations: [], isAlias: true })),
    discourse.lexicon,
  );
}

/** Returns those of `premises` that the next sentence must state, and whether it continues the last. */
export function omitRepeats(
  discourse: Discourse,
  premises: readonly CitedMark[],
): { marks: readonly CitedMark[]; isContinued: boolean } {
  const { sentences } = discourse;
  const isRecent = ({ mark }: CitedMark): boolean => isRecentlyStated(discourse, mark);
  const isHypothesis = ({ mark }: CitedMark): boolean =>
    discourse.isHypothesis(mark) && discourse.isInStep(mark);
  if (premises.every(isRecent)) return { marks: [], isContinued: premises.length > 0 };
  const aliases = premises.filter((premise) => premise.isAlias === true && !isRecent(premise));
  const followsLast =
    (discourse.canContinue || !premises.filter(isRecent).some(({ mark }) => isMatch(mark))) &&
    !discourse.isChild &&
    aliases.length < premises.length &&
    premises.every((premise) => aliases.includes(premise) || isRecent(premise));
  if (followsLast) return { marks: aliases, isContinued: true };
  if (premises.every(isHypothesis)) return { marks: [], isContinued: false };
  // Only a ×, or a role, that this step has just derived is left out of a list of reasons.
  const isDerived = (premise: CitedMark): boolean =>
    sentences.length > 0 &&
    isRecent(premise) &&
    (!isMatch(premise.mark) || sentences.at(-1)?.type === 'filled');
  return {
    marks: premises.filter((premise) => !isDerived(premise)),
    isContinued: premises.some(isDerived),
  };
}

/** Returns `marks`, which cause a conflict, without the hypothesis if one of them holds in any case. */
export const omitHypothesis = (discourse: Discourse, marks: readonly CitedMark[]): CitedMark[] =>
  marks.filter(
    ({ mark }) => !discourse.isHypothesis(mark) || marks.every(({ isSupposed }) => isSupposed),
  );

/** Returns the two ○s from which `match` is copied through a name, a new ○ or the hypothesis, or else `match`. */
export function expandMatch(discourse: Discourse, match: CitedMark): CitedMark[] {
  const { model, lexicon } = discourse;
  const { mark } = match;
  const path = isMatch(mark) && !model.isDirect(mark) ? model.findPath(mark) : [];
  const name = model.getName(listPairItems(mark)[0]);
  const isExpanded =
    (lexicon.isName(name) && path.every((link) => involves(link, name))) ||
    path.some((link) => !link.isStated || discourse.isHypothesis(link.mark));
  return path.length === 2 && isExpanded
    ? path.toReversed().map((link) => discourse.trimSources(link))
    : [match];
}
