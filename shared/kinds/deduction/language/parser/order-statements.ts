// Builds the statements about the values of an ordered category.
import { MIRRORED_RELATIONS, evaluateRelation, type Relation } from '../../../../core/relation';
import { fromOffsetComparison } from '../../comparisons';
import { createItemSet, type Category, type Id, type Statement } from '../../model';
import { getAxis } from '../../values/axis';
import { sumExactly } from '../../values/exact';
import type { Difference } from './measure';
import { Refusal } from './refusal';
import { tagSharedItems } from './shared-items';
import { conjoinStatements, createMembership, disjoinStatements } from './statement-builders';

export interface DifferenceBound {
  readonly relation: Relation;
  readonly difference: Difference;
}

/** An item of an ordered category, with its value. */
interface Position {
  readonly id: Id;
  readonly value: number;
}

/** Returns the items of `category` in ascending order of value. */
const listPositions = (category: Category): Position[] =>
  category.items
    .map(({ id }, index) => ({ id, value: getAxis(category).values[index] }))
    .sort((a, b) => a.value - b.value);

/** Returns `difference` in the unit of `category`, or `undefined` for steps of unequal sizes. */
function getDifferenceValue(difference: Difference, category: Category): number | undefined {
  if ('value' in difference) return difference.value;
  const values = listPositions(category).map(({ value }) => value);
  const gaps = values.slice(1).map((value, index) => sumExactly([value, -values[index]]));
  return gaps.every((gap) => gap === gaps[0])
    ? sumExactly(
        Array.from({ length: Math.min(difference.stepCount, values.length) }, () => gaps[0]),
      )
    : undefined;
}

const createPositionMembership = (
  item: Id,
  category: Category,
  positions: readonly Position[],
): Statement =>
  tagSharedItems(
    createMembership(
      item,
      positions.map(({ id }) => id),
    ),
    [category],
  );

/** Returns the statement that `item` has one of the positions that `isIncluded` selects. */
export function selectPositions(
  item: Id,
  category: Category,
  isIncluded: (value: number, index: number) => boolean,
): Statement {
  const positions = listPositions(category).filter(({ value }, index) => isIncluded(value, index));
  if (positions.length === 0) throw new Refusal('amount');
  return createPositionMembership(item, category, positions);
}

/** Lists the cases in which the position of `subject` minus that of `other` satisfies `isIncluded`. */
function listStepCases(
  category: Category,
  [subject, other]: readonly Id[],
  isIncluded: (stepCount: number) => boolean,
): Statement {
  const positions = listPositions(category);
  const cases = positions.flatMap((position, otherIndex) => {
    const matches = positions.filter((_, index) => isIncluded(index - otherIndex));
    if (matches.length === 0) return [];
    return conjoinStatements([
      createPositionMembership(other, category, [position]),
      createPositionMembership(subject, category, matches),
    ]);
  });
  if (cases.length === 0) throw new Refusal('amount');
  return disjoinStatements(cases);
}

/** Returns the statement that `subject` exceeds `other` in the direction of `sign`, within `bound`. */
export function createComparison(
  category: Category,
  [subject, other]: readonly Id[],
  sign: 1 | -1,
  { relation, difference }: DifferenceBound,
): Statement {
  const gap = getDifferenceValue(difference, category);
  if ('stepCount' in difference && gap === undefined) {
    return listStepCases(
      category,
      [subject, other],
      (stepCount) =>
        stepCount * sign > 0 && evaluateRelation(stepCount * sign, relation, difference.stepCount),
    );
  }
  const origin = listPositions(category).find(({ id }) => id === other)?.value;
  // “Above floor 3” is a list of floors, whether floor 3 is read as an item or as a number.
  if (origin !== undefined && gap !== undefined && category.arrangement !== 'circular') {
    return selectPositions(subject, category, (value) => {
      const excess = sumExactly([value, -origin]) * sign;
      return (excess > 0 || gap === 0) && evaluateRelation(excess, relation, gap);
    });
  }
  const compareWithBound = (boundRelation: Relation, amount = 0): Statement =>
    fromOffsetComparison({
      category: category.id,
      left: createItemSet(subject),
      relation: sign > 0 ? boundRelation : MIRRORED_RELATIONS[boundRelation],
      right: createItemSet(other),
      gap: amount * sign,
    });
  // “At most 2 later” is still later.
  const isUpperBound = relation === '<' || relation === '<=';
  return conjoinStatements([
    ...(isUpperBound ? [compareWithBound('>')] : []),
    compareWithBound(relation, gap),
  ]);
}

/** Returns the statement that the two `items` are apart, in either direction, within `bound`. */
export function createDistance(
  category: Category,
  items: readonly Id[],
  { relation, difference }: DifferenceBound,
): Statement {
  const amount = getDifferenceValue(difference, category);
  if (amount !== undefined)
    return { type: 'distance', category: category.id, items, relation, amount };
  return listStepCases(
    category,
    items,
    (stepCount) =>
      'stepCount' in difference &&
      evaluateRelation(Math.abs(stepCount), relation, difference.stepCount),
  );
}

/** Returns the statement that `subject` is next to both `ends`. */
export function createAdjacentBetween(
  category: Category,
  subject: Id,
  ends: readonly Id[],
): Statement {
  const bound = { relation: '=', difference: { stepCount: 1 } } as const;
  return conjoinStatements(ends.map((end) => createDistance(category, [subject, end], bound)));
}
