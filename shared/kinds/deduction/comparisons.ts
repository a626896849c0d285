// Evaluates statements about ordered categories as numeric constraints.
import { evaluateRelation, type Relation } from '../../core/relation';
import {
  computeCircumference,
  getScaledValues,
  type Bound,
  type Category,
  type Comparison,
  type Id,
  type IndividualSet,
  type Statement,
  type Term,
} from './model';
import { getAxis } from './values/axis';
import { computeLcm, getCommonDenominator, sumExactly } from './values/exact';

/** The value in `category` of the individuals `of`. */
export interface Operand {
  readonly category: Id;
  readonly of: IndividualSet;
}

export function getOperands({ left, right }: Comparison): Operand[] {
  const operands: Operand[] = [];
  for (const { value } of left) if (value) operands.push(value);
  for (const { value } of right) if (value) operands.push(value);
  return operands;
}

const getCircumference = (category: Category | undefined): number | undefined =>
  category?.arrangement === 'circular'
    ? computeCircumference(getScaledValues(category))
    : undefined;

export const getCategory = (categories: readonly Category[], id: Id): Category =>
  categories.filter((category) => category.id === id)[0];

const getConstants = (terms: readonly Term[]): number[] =>
  terms.filter(({ value }) => !value).map(({ factor }) => factor);

/** Returns the sum of the constants of a comparison, once all are moved to its right side. */
const computeTarget = ({ left, right }: Comparison): number =>
  sumExactly([...getConstants(right), ...getConstants(left).map((constant) => -constant)]);

/**
 * Returns `comparison` with its operands on the left, in order, and its constants on the right.
 * `factors` and `target` are integers, and `factors` multiply the results of `getScaledValues`.
 */
export function toLinearForm(
  comparison: Comparison,
  categories: readonly Category[],
): { factors: number[]; target: number } {
  const factors: number[] = [];
  for (const { factor, value } of comparison.left) if (value) factors.push(factor);
  for (const { factor, value } of comparison.right) if (value) factors.push(-factor);
  const denominators = getOperands(comparison).map(
    ({ category }) => getAxis(getCategory(categories, category)).denominator,
  );
  const target = computeTarget(comparison);
  const multiplier = denominators.reduce(computeLcm, getCommonDenominator([target]));
  return {
    factors: factors.map((factor, index) => factor * (multiplier / denominators[index])),
    target: Math.round(target * multiplier),
  };
}

/** Returns the category of a comparison between one plain value and one constant, as in `C(a) < 3`. */
export function getThresholdCategory({ left, right }: Comparison): Id | undefined {
  if (left.length !== 1 || right.length !== 1) return undefined;
  const [variable, constant] = left[0].value ? [left[0], right[0]] : [right[0], left[0]];
  return variable.factor === 1 && !constant.value ? variable.value?.category : undefined;
}

/** `C(left) relation C(right) + gap`, the most common form of comparison. */
export interface OffsetComparison {
  readonly category: Id;
  readonly left: IndividualSet;
  readonly relation: Relation;
  readonly right: IndividualSet;
  readonly gap: number;
}

export function toOffsetComparison(comparison: Comparison): OffsetComparison | undefined {
  const { left, relation, right } = comparison;
  const hasOffsetForm = [left, right].every((side) => {
    const values = side.filter(({ value }) => value);
    return values.length === 1 && values[0].factor === 1;
  });
  const [firstOperand, secondOperand] = getOperands(comparison);
  if (!hasOffsetForm || firstOperand.category !== secondOperand.category) return undefined;
  return {
    category: firstOperand.category,
    left: firstOperand.of,
    relation,
    right: secondOperand.of,
    gap: computeTarget(comparison),
  };
}

/** As `toOffsetComparison`, for a statement of any type. */
export const findOffsetComparison = (statement: Statement): OffsetComparison | undefined =>
  statement.type === 'compare' ? toOffsetComparison(statement) : undefined;

export function fromOffsetComparison({
  category,
  left,
  relation,
  right,
  gap,
}: OffsetComparison): Comparison {
  const [leftTerm, rightTerm] = [left, right].map((individualSet) => ({
    factor: 1,
    value: { category, of: individualSet },
  }));
  return {
    type: 'compare',
    left: [leftTerm],
    relation,
    right: gap === 0 ? [rightTerm] : [rightTerm, { factor: gap }],
  };
}

/** Returns whether a statement is true of `values`, which has one entry for each operand. */
export type ValuePredicate = (values: readonly number[]) => boolean;

export function createComparisonPredicate(
  comparison: Comparison,
  categories: readonly Category[],
): ValuePredicate {
  const { left, relation, right } = comparison;
  const circularCategory = categories.find(
    ({ id, arrangement }) =>
      arrangement === 'circular' && id === toOffsetComparison(comparison)?.category,
  );
  const circumference = getCircumference(circularCategory);
  if (circularCategory && circumference) {
    const shifts = [left, right].map((side) => sumExactly(getConstants(side)));
    const multiplier = getCommonDenominator(shifts);
    const [leftShift, rightShift] = shifts.map((shift) =>
      Math.round(shift * multiplier * getAxis(circularCategory).denominator),
    );
    const minValue = Math.min(...getScaledValues(circularCategory)) * multiplier;
    const period = circumference * multiplier;
    const wrapValue = (value: number): number =>
      value - period * Math.floor((value - minValue) / period);
    return ([leftValue, rightValue]) =>
      evaluateRelation(
        wrapValue(leftValue * multiplier + leftShift),
        relation,
        wrapValue(rightValue * multiplier + rightShift),
      );
  }

  const { factors, target } = toLinearForm(comparison, categories);
  if (factors.length === 2) {
    const [firstFactor, secondFactor] = factors;
    return (values) =>
      evaluateRelation(firstFactor * values[0] + secondFactor * values[1], relation, target);
  }
  return (values) => {
    let total = 0;
    for (let i = 0; i < factors.length; i++) total += factors[i] * values[i];
    return evaluateRelation(total, relation, target);
  };
}

function createDistancePredicate(category: Category, { relation, amount }: Bound): ValuePredicate {
  const circumference = getCircumference(category) ?? Infinity;
  const { denominator } = getAxis(category);
  return (values) => {
    const gap = Math.abs(values[0] - values[1]);
    // Division rounds correctly, so equal rationals give equal doubles.
    return evaluateRelation(Math.min(gap, circumference - gap) / denominator, relation, amount);
  };
}

/** A statement about the values that some items have in one category. */
export type ItemRelation = Extract<Statement, { type: 'distance' | 'between' | 'same' }>;

export function createItemPredicate(
  statement: ItemRelation,
  categories: readonly Category[],
): ValuePredicate {
  switch (statement.type) {
    case 'distance':
      return createDistancePredicate(getCategory(categories, statement.category), statement);
    case 'between':
      return ([first, middle, last]) => (first - middle) * (middle - last) > 0;
    case 'same':
      return (values) => values[0] === values[1];
  }
}

/**
 * Returns, for each value on either side, a bitmask of its supports: the values on the other side
 * with which it satisfies `predicate`.
 */
export function computeSupportMasks(
  leftValues: readonly number[],
  rightValues: readonly number[],
  predicate: ValuePredicate,
): [ofFirsts: number[], ofSeconds: number[]] {
  const leftSupports = leftValues.map(() => 0);
  const rightSupports = rightValues.map(() => 0);
  const values = [0, 0];
  for (let i = 0; i < leftValues.length; i++) {
    values[0] = leftValues[i];
    let supportMask = 0;
    for (let j = 0; j < rightValues.length; j++) {
      values[1] = rightValues[j];
      const supportBit = +predicate(values);
      supportMask |= supportBit << j;
      rightSupports[j] |= supportBit << i;
    }
    leftSupports[i] = supportMask;
  }
  return [leftSupports, rightSupports];
}
