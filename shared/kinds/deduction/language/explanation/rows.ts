// States the ×s of one row of a grid by what they leave, where that is no longer.
import { findMinBy, groupBy } from '../../../../core/lists';
import type { Mark } from '../../marks';
import {
  createItemSet,
  createItemUnion,
  getListedItems,
  type Id,
  type Membership,
  type Statement,
} from '../../model';
import { getReferences } from '../../references';
import type { Lexicon } from '../lexicon';
import type { Fact } from './argument';
import { createFact, createFacts, getOtherItem, withoutCitations } from './facts';
import { createPairing, type CitedMark } from './reader-model';

/** The fewest ×s that are stated by the name of a group. */
const MIN_GROUP_CROSSES = 3;

/** The most options that are listed, unless they are consecutive in an order. */
export const MAX_LISTED_OPTIONS = 3;

/** ×s of `item` in one category. There is at least one. */
export interface CrossedRow {
  readonly item: Id;
  readonly crosses: readonly CitedMark[];
}

const listCrossedOptions = ({ item, crosses }: CrossedRow): Id[] =>
  crosses.map(({ mark }) => getOtherItem(mark, item)).sort((a, b) => a - b);

/** Returns the options that `row` leaves. */
function listCandidates(row: CrossedRow, lexicon: Lexicon): Id[] {
  const crossedOptions = listCrossedOptions(row);
  return lexicon
    .getCategory(crossedOptions[0])
    .items.flatMap(({ id }) => (crossedOptions.includes(id) ? [] : id));
}

const createRowFact = (row: CrossedRow, target: Membership['target'], negated: boolean): Fact =>
  createFact({ type: 'is', subject: createItemSet(row.item), negated, target }, row.crosses);

export const createDenial = (row: CrossedRow): Fact =>
  createRowFact(row, createItemUnion(listCrossedOptions(row)), true);

export const createCandidatesFact = (row: CrossedRow, lexicon: Lexicon): Fact =>
  createRowFact(row, createItemUnion(listCandidates(row, lexicon)), false);

/**
 * Returns a fact about a group with a phrase that implies the ×s of `row`, if there is one.
 *
 * @param otherCrosses The other ×s in the row, which the fact may imply too.
 */
export function findGroupFact(
  row: CrossedRow,
  lexicon: Lexicon,
  otherCrosses: readonly CitedMark[] = [],
): Fact | undefined {
  if (row.crosses.length < MIN_GROUP_CROSSES) return undefined;
  const crossedOptions = listCrossedOptions(row);
  const candidates = listCandidates(
    { ...row, crosses: [...row.crosses, ...otherCrosses] },
    lexicon,
  );
  const category = lexicon.getCategory(crossedOptions[0]);
  for (const { id, items } of lexicon.declarations.groups) {
    if (lexicon.getCustomPhrases(id, 'is').length === 0) continue;
    if (items.some((item) => lexicon.getCategory(item) !== category)) continue;
    const isMember = (item: Id): boolean => items.includes(item);
    if (candidates.every(isMember) && !crossedOptions.some(isMember))
      return createRowFact(row, { type: 'group', id }, false);
    if (!candidates.some(isMember) && crossedOptions.every(isMember))
      return createRowFact(row, { type: 'group', id }, true);
  }
  return undefined;
}

/** Whether the options that `row` leaves are easier to read than those that it rules out. */
function hasFewCandidates(row: CrossedRow, lexicon: Lexicon): boolean {
  const candidates = listCandidates(row, lexicon);
  if (candidates.length < 2 || candidates.length > row.crosses.length) return false;
  const { arrangement, items } = lexicon.getCategory(candidates[0]);
  if (arrangement !== 'ordered')
    return candidates.length <= MAX_LISTED_OPTIONS || candidates.length < row.crosses.length;
  // Three values with a gap between them read as a misprint.
  const indices = candidates.map((candidate) => items.findIndex(({ id }) => id === candidate));
  return candidates.length === 2 || Math.max(...indices) - Math.min(...indices) < candidates.length;
}

/** Returns the shortest fact that states `row`. */
export const describeRow = (row: CrossedRow, lexicon: Lexicon): Fact =>
  findGroupFact(row, lexicon) ??
  (hasFewCandidates(row, lexicon) ? createCandidatesFact(row, lexicon) : createDenial(row));

function groupIntoRows(marks: readonly CitedMark[], lexicon: Lexicon): CrossedRow[] {
  const cells = marks.flatMap((cross) => {
    const { mark } = cross;
    return mark.type === 'pair' && !mark.holds
      ? [mark.a, mark.b].flatMap((item) => (lexicon.isShared(item) ? [] : { cross, item }))
      : [];
  });
  const rows = groupBy(
    cells,
    ({ cross, item }) => `${item} ${lexicon.getCategory(getOtherItem(cross.mark, item)).id}`,
  );
  return [...rows.values()].map((row) => ({
    item: row[0].item,
    crosses: row.map(({ cross }) => cross),
  }));
}

/**
 * As `createFacts`, but a row with many ×s is stated by its candidates or by a group.
 *
 * @param isKnown Tests for the other ×s that a group may imply.
 */
export function condenseMarks(
  marks: readonly CitedMark[],
  lexicon: Lexicon,
  topics?: readonly Id[],
  isKnown: (cross: Mark) => boolean = () => false,
): Fact[] {
  const condensedRows = groupIntoRows(marks, lexicon).flatMap((row) => {
    const otherCrosses = listCandidates(row, lexicon).map((option) =>
      createPairing(row.item, option, false),
    );
    const fact =
      findGroupFact(row, lexicon, withoutCitations(otherCrosses.filter(isKnown))) ??
      (hasFewCandidates(row, lexicon) && createCandidatesFact(row, lexicon));
    return fact || [];
  });
  const fact = findMinBy(condensedRows, (candidate) => -candidate.marks.length);
  if (!fact) return createFacts(marks, lexicon, topics);
  const otherMarks = marks.filter((mark) => !fact.marks.includes(mark));
  return [...condenseMarks(otherMarks, lexicon, topics, isKnown), fact];
}

/** Whether `statement` says that the individual of `item` has one of the two `options`. */
export function offersChoice(statement: Statement, item: Id, options: readonly Id[]): boolean {
  if (statement.type === 'are') {
    const sides = [statement.left, statement.right].map((side) => getListedItems(side, []) ?? []);
    const otherSide = sides[sides[0].includes(item) ? 1 : 0];
    return (
      sides.flat().includes(item) &&
      otherSide.length === 2 &&
      options.every((option) => otherSide.includes(option))
    );
  }
  const parts =
    statement.type === 'either' || statement.type === 'or' ? statement.parts : [statement];
  return (
    new Set(getReferences(statement)).size === 3 &&
    parts.every((part) => part.type === 'is' && !part.negated && getReferences(part).includes(item))
  );
}
