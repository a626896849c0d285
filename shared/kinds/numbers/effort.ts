import { clamp } from '../../core/clamp';
import { GRADES, type RuleGrade } from '../../core/explanation';
import { sum } from '../../core/lists';
import {
  isAdditive,
  isInverse,
  isOperation,
  listOperations,
  type Expression,
  type Operation,
} from './expression';
import type { NumbersPuzzle } from './model';
import { toDouble, fromInteger, getNumerator, type Operator, type Value } from './value';

// docs/rules.md describes how these weights were chosen and how well they predict solving times.
const OPERATOR_COSTS = { '+': 10, '-': 10, '*': 24, '/': 28 } as const;
const TRIVIAL_FACTOR_COST = 2;
const SELF_DIVISION_COST = 14;
const EXTRA_DIGIT_COST = 2;
const EXTRA_DIGIT_PAIR_COST = 4;
const FRACTION_COST = 80;
const NEGATIVE_COST = 40;
const TWO_SUBEXPRESSIONS_COST = 2;
const MAGNITUDE_DOUBLING_COST = 20;
const SOLUTION_DOUBLING_DISCOUNT = 5;

/** Rows are for up to four numbers, five numbers, and six or more. */
const GRADE_THRESHOLDS = [
  [25, 45, 70],
  [30, 55, 80],
  [45, 65, 90],
] as const;

/** Under `useAll`, even the effort of a simple sum grows with each number beyond six. */
const THRESHOLD_PER_EXTRA_NUMBER = 15;

/** Counts the nonzero digits of the numerator of `value`. Zeros add no effort. */
function countNonzeroDigits(value: Value): number {
  if (typeof value !== 'number') return String(getNumerator(value)).replace(/[-0]/g, '').length;
  let digitCount = 0;
  for (
    let remainingDigits = Math.abs(value);
    remainingDigits > 0;
    remainingDigits = Math.floor(remainingDigits / 10)
  )
    if (remainingDigits % 10 !== 0) digitCount++;
  return digitCount || 1;
}

function computeLog2(value: Value): number {
  const magnitude = Math.abs(toDouble(value));
  return magnitude < Infinity
    ? Math.log2(magnitude)
    : String(getNumerator(value)).length * Math.log2(10);
}

/**
 * Returns the operator and digit costs of an operation, which do not depend on the puzzle.
 *
 * @param subexpressionCount How many of `left` and `right` are results of other operations.
 */
export function scoreArithmetic(
  operator: Operator,
  left: Value,
  right: Value,
  result: Value,
  subexpressionCount: number,
): number {
  // A subtraction or division costs the digit effort of its inverse operation.
  const firstOperand = isInverse(operator) ? result : left;
  let effort: number = OPERATOR_COSTS[operator];
  if (isAdditive(operator))
    effort += EXTRA_DIGIT_COST * (countNonzeroDigits(firstOperand) + countNonzeroDigits(right) - 2);
  else if (operator === '/' && firstOperand === 1 && subexpressionCount > 0)
    effort = SELF_DIVISION_COST;
  else if (firstOperand === 0 || firstOperand === 1 || right === 0 || right === 1)
    effort = TRIVIAL_FACTOR_COST;
  else
    effort +=
      EXTRA_DIGIT_PAIR_COST * (countNonzeroDigits(firstOperand) * countNonzeroDigits(right) - 1);
  return subexpressionCount === 2 ? effort + TWO_SUBEXPRESSIONS_COST : effort;
}

export type Penalty = 'fraction' | 'negative' | 'large';

/** Estimates how hard a person finds it to think of and calculate each operation. */
export class EffortModel {
  /** The largest number or target, and its log2. People seldom try values above that. */
  private readonly maxFreeMagnitude: number;
  private readonly maxFreeLog2: number;
  private readonly isTargetNegative: boolean;

  constructor(numbers: readonly Value[], target: Value) {
    this.maxFreeMagnitude = Math.max(...[target, ...numbers].map(toDouble).map(Math.abs));
    this.maxFreeLog2 = Math.max(0, ...[target, ...numbers].map(computeLog2));
    this.isTargetNegative = toDouble(target) < 0;
  }

  scoreOperation({ operator, left, right, value }: Operation): number {
    const subexpressionCount = Number(isOperation(left)) + Number(isOperation(right));
    return (
      scoreArithmetic(operator, left.value, right.value, value, subexpressionCount) +
      this.scoreValue(value)
    );
  }

  /** Returns the cost of producing `value`, excluding the operator and digit costs. */
  scoreValue(value: Value): number {
    return (
      (typeof value === 'object' ? FRACTION_COST : 0) +
      (this.isUnexpectedNegative(value) ? NEGATIVE_COST : 0) +
      this.scoreMagnitude(value)
    );
  }

  /** Returns the penalties that `scoreValue` includes for `value`. */
  listPenalties(value: Value): Penalty[] {
    return [
      ...(typeof value === 'object' ? ['fraction' as const] : []),
      ...(this.isUnexpectedNegative(value) ? ['negative' as const] : []),
      ...(this.scoreMagnitude(value) > 0 ? ['large' as const] : []),
    ];
  }

  /** A negative target already tells the player to go below 0. */
  private isUnexpectedNegative(value: Value): boolean {
    return !this.isTargetNegative && toDouble(value) < 0;
  }

  private scoreMagnitude(value: Value): number {
    if (typeof value === 'number' && Math.abs(value) <= this.maxFreeMagnitude) return 0;
    return Math.round(MAGNITUDE_DOUBLING_COST * Math.max(computeLog2(value) - this.maxFreeLog2, 0));
  }
}

/** Returns a soft minimum of `efforts`: each other solution that is nearly as easy lowers it. */
export function computePuzzleEffort(efforts: readonly number[]): number {
  const minEffort = Math.min(...efforts);
  const weightedSolutionCount = sum(
    efforts.map((effort) => 2 ** ((minEffort - effort) / SOLUTION_DOUBLING_DISCOUNT)),
  );
  return Math.max(
    0,
    Math.round(minEffort - SOLUTION_DOUBLING_DISCOUNT * Math.log2(weightedSolutionCount)),
  );
}

/** Returns the minimum efforts of the grades medium, hard and expert. */
export function getGradeThresholds(numberCount: number, useAll: boolean): number[] {
  const rowIndex = clamp(numberCount - 4, 0, GRADE_THRESHOLDS.length - 1);
  const thresholdOffset = useAll ? THRESHOLD_PER_EXTRA_NUMBER * Math.max(numberCount - 6, 0) : 0;
  return GRADE_THRESHOLDS[rowIndex].map((threshold) => threshold + thresholdOffset);
}

export const getGrade = (effort: number, numberCount: number, useAll: boolean): RuleGrade =>
  GRADES[getGradeThresholds(numberCount, useAll).filter((threshold) => effort >= threshold).length];

/** Returns each operation of `solution` in evaluation order, with its effort and penalties. */
export function scoreOperations(
  { numbers, target }: NumbersPuzzle,
  solution: Expression,
): { operation: Operation; effort: number; penalties: Penalty[] }[] {
  const effortModel = new EffortModel(numbers.map(fromInteger), fromInteger(target));
  return listOperations(solution).map((operation) => ({
    operation,
    effort: effortModel.scoreOperation(operation),
    penalties: effortModel.listPenalties(operation.value),
  }));
}
