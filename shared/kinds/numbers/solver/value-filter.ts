import { getLowestBitIndex } from '../../../core/bits';
import type { ValueTable } from './value-table';

/** A bucket holds the values that agree in their exponent and this many bits of their mantissa. */
const MANTISSA_BITS = 15;
const FLOAT32_MANTISSA_BITS = 23;

/** An operand up to this size cannot cancel the precise digits of one that a double rounds. */
export const MAX_SMALLER_OPERAND = 2 ** 50;

/** Above the relative error of one operation on such operands. */
const RELATIVE_TOLERANCE = 2 ** -48;

const floatView = new Float32Array(1);
const integerView = new Int32Array(floatView.buffer);

/** The bits of the float 1. */
const FLOAT32_ONE = 0x3f800000;

/** Returns the bucket of `value`, which must be at least 1. It never falls as `value` rises. */
function getBucket(value: number): number {
  floatView[0] = value;
  return (integerView[0] - FLOAT32_ONE) >> (FLOAT32_MANTISSA_BITS - MANTISSA_BITS);
}

/**
 * A range filter: a bitset of the logarithmic buckets that hold one of a subset's positive integers.
 * It needs no sort, and so is far cheaper than a value table, but it has false positives.
 */
export class ValueFilter {
  private readonly words: Int32Array;

  constructor(private readonly upperBound: number) {
    this.words = new Int32Array((getBucket(upperBound) >> 5) + 1);
  }

  /** Adds the result of each of the four operators on each pair of a value from either table. */
  addResults(smallerTable: ValueTable, largerTable: ValueTable): void {
    const { approximations } = largerTable;
    for (const knownValue of smallerTable.approximations) {
      for (let i = 0; i < approximations.length; i++) {
        const maxValue = Math.max(knownValue, approximations[i]);
        const minValue = Math.min(knownValue, approximations[i]);
        const quotient = maxValue / minValue;
        this.addValue(maxValue + minValue);
        this.addValue(maxValue * minValue);
        if (maxValue > minValue) this.addValue(maxValue - minValue);
        if (Number.isInteger(quotient) || maxValue > Number.MAX_SAFE_INTEGER)
          this.addValue(quotient);
      }
    }
  }

  /** Returns `false` only if no value is from `low` to `high`, which must be at least 1. */
  mayContain(low: number, high: number): boolean {
    const firstBucket = getBucket(Math.max(low * (1 - RELATIVE_TOLERANCE), 1));
    const lastBucket = getBucket(Math.min(high * (1 + RELATIVE_TOLERANCE), this.upperBound));
    let index = firstBucket >> 5;
    let bits = this.words[index] & (-1 << firstBucket);
    while (bits === 0 && index < lastBucket >> 5) {
      index++;
      bits = this.words[index];
    }
    return bits !== 0 && 32 * index + getLowestBitIndex(bits) <= lastBucket;
  }

  private addValue(value: number): void {
    const bucket = getBucket(Math.min(value, this.upperBound));
    this.words[bucket >> 5] |= 1 << bucket;
  }
}
