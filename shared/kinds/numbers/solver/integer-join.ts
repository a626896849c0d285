// Builds value tables of positive integers, many times faster than `applyInDomain` and a sort.
import { getLowestBitIndex } from '../../../core/bits';
import type { Operator } from '../value';
import type { ValueTable } from './value-table';

/** The caller must ensure that no result of a join exceeds this. */
export const MAX_JOIN_RESULT = 2 ** 31 - 1;

/** Values below this are sorted with a bitset. Few table values are larger. */
const BITSET_LIMIT = 2 ** 20;

// Scratch buffers, empty between joins. `nonEmptyWordBits` has a bit for each word of `valueBits`.
const valueBits = new Int32Array(BITSET_LIMIT >> 5);
const nonEmptyWordBits = new Int32Array(BITSET_LIMIT >> 10);
const overflowValues: number[] = [];
// The 0.5 makes the engine store this array, and every table sliced from it, uniformly as doubles.
const outputBuffer = [0.5];

function addValue(value: number): void {
  if (value >= BITSET_LIMIT) {
    overflowValues.push(value);
    return;
  }
  valueBits[value >> 5] |= 1 << value;
  nonEmptyWordBits[value >> 10] |= 1 << (value >> 5);
}

function drainSortedValues(upperBound: number): number[] {
  let count = 0;
  for (
    let groupIndex = 0;
    groupIndex <= Math.min(upperBound, BITSET_LIMIT - 1) >> 10;
    groupIndex++
  ) {
    for (let wordBits = nonEmptyWordBits[groupIndex]; wordBits !== 0; wordBits &= wordBits - 1) {
      const wordIndex = 32 * groupIndex + getLowestBitIndex(wordBits);
      for (let bits = valueBits[wordIndex]; bits !== 0; bits &= bits - 1) {
        outputBuffer[count] = 32 * wordIndex + getLowestBitIndex(bits);
        count++;
      }
      valueBits[wordIndex] = 0;
    }
    nonEmptyWordBits[groupIndex] = 0;
  }
  if (overflowValues.length > 0) {
    const sortedOverflowValues = new Int32Array(overflowValues).sort();
    for (let i = 0; i < sortedOverflowValues.length; i++) {
      if (i > 0 && sortedOverflowValues[i] === sortedOverflowValues[i - 1]) continue;
      outputBuffer[count] = sortedOverflowValues[i];
      count++;
    }
    overflowValues.length = 0;
  }
  return outputBuffer.slice(0, count);
}

/** A split whose two value tables have been built. */
interface SplitWithTables {
  readonly smaller: { readonly table: ValueTable | undefined };
  readonly larger: { readonly table: ValueTable | undefined };
}

/** Combines the value tables of splits, keeping only positive integer results. */
export class IntegerJoiner {
  private readonly allowsAddition: boolean;
  private readonly allowsSubtraction: boolean;
  private readonly allowsMultiplication: boolean;
  private readonly allowsDivision: boolean;

  constructor(operators: readonly Operator[]) {
    this.allowsAddition = operators.includes('+');
    this.allowsSubtraction = operators.includes('-');
    this.allowsMultiplication = operators.includes('*');
    this.allowsDivision = operators.includes('/');
  }

  /**
   * Returns the distinct results of one operation on a value from each side, in ascending order.
   */
  join(splits: readonly SplitWithTables[]): number[] {
    let upperBound = 0;
    for (const { smaller, larger } of splits)
      upperBound = Math.max(
        upperBound,
        this.addResults(
          (smaller.table as ValueTable).approximations,
          (larger.table as ValueTable).approximations,
        ),
      );
    return drainSortedValues(upperBound);
  }

  /** Adds the results for both operand orders, and returns an upper bound on them. */
  private addResults(leftValues: readonly number[], rightValues: readonly number[]): number {
    const { allowsAddition, allowsSubtraction, allowsMultiplication, allowsDivision } = this;
    for (let i = 0; i < leftValues.length; i++) {
      const left = leftValues[i] | 0;
      for (let j = 0; j < rightValues.length; j++) {
        const largerValue = Math.max(left, rightValues[j] | 0);
        const smallerValue = Math.min(left, rightValues[j] | 0);
        const quotient = (largerValue / smallerValue) | 0;
        if (allowsAddition) addValue(largerValue + smallerValue);
        if (allowsSubtraction && largerValue > smallerValue) addValue(largerValue - smallerValue);
        if (allowsMultiplication) addValue(Math.imul(largerValue, smallerValue));
        if (allowsDivision && Math.imul(quotient, smallerValue) === largerValue) addValue(quotient);
      }
    }
    return (
      leftValues.length &&
      rightValues.length &&
      leftValues[leftValues.length - 1] * rightValues[rightValues.length - 1] + 1
    );
  }
}
