// Selects the ×s and the ○s that the sentence for an elimination states.
import type { Mark } from '../../marks';
import type { Id } from '../../model';
import type { Elimination } from './argument';
import type { Discourse } from './discourse';
import { getOtherItem, involves } from './facts';
import { expandMatch, type RecalledRow } from './premises';
import { getMarkKey, type CitedMark } from './reader-model';
import { findRow, listRowOptions } from './statement-row';
import { citeTakenOptions } from './taken-options';

/** The most options in a list that are each followed by their sources. */
export const MAX_CITED_OPTIONS = 3;

/** `item` has `candidate`, because each of `options` is ruled out. */
interface Target {
  readonly item: Id;
  readonly candidate: Id;
  readonly options: readonly Id[];
}

/** Returns the ×s of the last fact, if it only denies that `item` has some of `options`. */
export function listLastCrosses(discourse: Discourse, item: Id, options: readonly Id[]): Mark[] {
  const { lastFact, lexicon } = discourse;
  if (lastFact?.statement.type !== 'is' || !lastFact.statement.negated) return [];
  const marks = lastFact.marks.map(({ mark }) => mark);
  const isInRow = marks.every(
    (mark) => involves({ mark }, item) && options.includes(getOtherItem(mark, item)),
  );
  const hasSubject =
    lexicon.isName(options[0]) || findRow(lastFact.statement, lexicon)?.item === item;
  // A short solution does not repeat a × only to change its subject.
  return isInRow && (hasSubject || (discourse.isBrief && !discourse.isChild)) ? marks : [];
}

/**
 * Returns the `crosses` of `row` that must be stated, whether the sentence before has begun them, and
 * the `listStep` whose list of options replaces them, if there is one.
 */
export function selectCrosses(
  discourse: Discourse,
  row: RecalledRow,
  { item, candidate, options }: Target,
): { crosses: readonly CitedMark[]; isContinued: boolean; listStep?: number } {
  const { lexicon, isBrief, isChild } = discourse;
  const lastKeys = listLastCrosses(discourse, item, options).map(getMarkKey);
  const isLast = ({ mark }: CitedMark): boolean => lastKeys.includes(getMarkKey(mark));
  const isStated = (cross: CitedMark): boolean => isLast(cross) || discourse.isNearby(cross.mark);
  const isRemembered = ({ mark }: CitedMark): boolean =>
    isBrief && isChild && discourse.isFresh(mark);
  const isContinued = row.crosses.every(isStated)
    ? row.crosses.some(isLast)
    : discourse.canContinue && row.crosses.some((cross) => isLast(cross) || isRemembered(cross));
  const crosses = isContinued ? row.crosses.filter((cross) => !isStated(cross)) : row.crosses;
  // An earlier list of the options stands for the ×s that it has used.
  const listOptions = isContinued
    ? listRowOptions(discourse.lists.findLast(item, candidate), lexicon)
    : [];
  const listStep =
    crosses.length > 1 &&
    crosses.every(({ mark }) => !listOptions.includes(getOtherItem(mark, item)))
      ? discourse.findListingStep(item, listOptions)
      : undefined;
  return { crosses: listStep === undefined ? crosses : [], isContinued, listStep };
}

/** Returns the ○s that take options of `row`, or `undefined` if the reader needs only the new ones. */
export function selectAllMatches(
  discourse: Discourse,
  { takingMatches }: RecalledRow,
  context: Elimination['context'],
  statesCrosses: boolean,
): CitedMark[] | undefined {
  if (!discourse.isChild)
    return context === 'listed'
      ? takingMatches.flatMap((match) => expandMatch(discourse, match))
      : undefined;
  // A child is told who has the other options, unless the sentence before has filled all but one.
  if (context === 'matched' && !statesCrosses) return undefined;
  const isRemembered = (mark: Mark): boolean =>
    discourse.isRecent(mark)
      ? discourse.isInParagraph || !statesCrosses
      : discourse.isInStep(mark) && context !== 'listed';
  return takingMatches.filter(({ mark }) => !isRemembered(mark));
}

/** Returns the ×s, or else the ○s, that remind a reader who has forgotten some of `unstatedMatches`. */
export function createReminder(
  discourse: Discourse,
  unstatedMatches: readonly CitedMark[],
  { item, candidate, options }: Target,
): { crosses: readonly CitedMark[]; matches: readonly CitedMark[] } {
  const { lexicon, isChild } = discourse;
  const forgottenMatches = unstatedMatches.filter(
    ({ mark }) => !discourse.isRecent(mark) && !discourse.isNearby(mark),
  );
  if (forgottenMatches.length === 0 || isChild || lexicon.isName(item) || lexicon.isName(candidate))
    return { crosses: [], matches: [] };
  const takenOptions = options.filter((option) =>
    unstatedMatches.some((match) => involves(match, option)),
  );
  // With no source of its own, an option would seem to be ruled out by the clues of the others.
  const crosses = citeTakenOptions(discourse, item, takenOptions).filter(
    ({ citations, step }) => citations.length > 0 || step !== undefined,
  );
  const coversAll = forgottenMatches.every((match) =>
    crosses.some(({ mark }) => involves(match, getOtherItem(mark, item))),
  );
  if (coversAll) return { crosses, matches: [] };
  return {
    crosses: [],
    matches: forgottenMatches.length < MAX_CITED_OPTIONS ? forgottenMatches : [],
  };
}
