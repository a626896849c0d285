import type { Domain } from '../value';
import type { OperatorApplication } from './operator-application';

/** Well above the rounding error of the few operations between two calls of `setBounds`. */
const RELATIVE_TOLERANCE = 2 ** -48;

/** Outside these magnitudes, a double's error can exceed `RELATIVE_TOLERANCE`. */
const MIN_PRECISE_MAGNITUDE = 1e-300;
const MAX_PRECISE_MAGNITUDE = 1e300;

/**
 * A closed interval with outward rounding. It only prunes the search: each value inside it is then
 * evaluated exactly.
 */
export class Interval {
  low = -Infinity;
  high = Infinity;

  /** @param isExact Whether all relevant values are safe integers, which rounding cannot cross. */
  constructor(private readonly isExact = false) {}

  /** Sets the bounds, in either order, widened by their rounding error and that of `operand`. */
  setBounds(firstBound: number, secondBound: number, operand = 0): this {
    const tolerance = Math.abs(operand) * RELATIVE_TOLERANCE + MIN_PRECISE_MAGNITUDE;
    let low = Math.min(firstBound, secondBound);
    let high = Math.max(firstBound, secondBound);
    low -= Math.abs(low) * RELATIVE_TOLERANCE + tolerance;
    high += Math.abs(high) * RELATIVE_TOLERANCE + tolerance;
    this.low = Number.isNaN(low) ? -Infinity : low;
    this.high = Number.isNaN(high) ? Infinity : high;
    return this;
  }

  /** Intersects with the domain, with integers up to `upperBound`. Returns `false` if empty. */
  restrictToDomain({ zero, negatives, fractions }: Domain, upperBound: number): boolean {
    if (fractions) return negatives || this.high >= 0;
    this.low = Math.max(Math.ceil(this.low), negatives ? -upperBound : zero ? 0 : 1);
    this.high = Math.min(Math.floor(this.high), upperBound);
    return this.low <= this.high;
  }

  /** Returns `false` if this has no multiple of `divisor`. */
  mayContainMultiple(divisor: number): boolean {
    const { low, high } = this;
    if (divisor <= 1 || low <= 0 || high > Number.MAX_SAFE_INTEGER) return true;
    return Math.floor(high / divisor) * divisor >= low;
  }

  /**
   * Sets this to the range of the unknown operand for which the result is from `low` to `high`.
   * Returns `false` if no operand is possible.
   */
  setToOperandRange(
    { operator, isKnownLeft }: OperatorApplication,
    knownValue: number,
    { low, high }: Interval,
  ): boolean {
    let firstBound = -Infinity;
    let secondBound = Infinity;
    let operand = 0;
    if (operator === '+' || operator === '-') {
      operand = operator === '+' ? -knownValue : knownValue;
      firstBound = operator === '-' && isKnownLeft ? knownValue - low : low + operand;
      secondBound = operator === '-' && isKnownLeft ? knownValue - high : high + operand;
    } else if (knownValue === 0) {
      if (low > 0 || high < 0 || (operator === '/' && !isKnownLeft)) return false;
    } else if (
      Math.abs(knownValue) >= MIN_PRECISE_MAGNITUDE &&
      Math.abs(knownValue) <= MAX_PRECISE_MAGNITUDE
    ) {
      if (operator === '*') {
        firstBound = low / knownValue;
        secondBound = high / knownValue;
      } else if (!isKnownLeft) {
        firstBound = low * knownValue;
        secondBound = high * knownValue;
      } else if (low > 0 || high < 0) {
        firstBound = knownValue / low;
        secondBound = knownValue / high;
      }
    }
    if (this.isExact) {
      this.low = Math.min(firstBound, secondBound);
      this.high = Math.max(firstBound, secondBound);
    } else {
      this.setBounds(firstBound, secondBound, operand);
    }
    return true;
  }

  /**
   * Sets this to the range of the known operand for which the result is from `low` to `high`, if
   * both operands are positive integers and the other is at most `upperBound`.
   */
  setToKnownRange(
    { operator, isKnownLeft }: OperatorApplication,
    upperBound: number,
    { low, high }: Interval,
  ): void {
    let firstBound = 1;
    let secondBound = high;
    if (operator === '+') firstBound = low - upperBound;
    else if (operator === '*') firstBound = low / upperBound;
    else if (!isKnownLeft) secondBound = operator === '-' ? upperBound - low : upperBound / low;
    else {
      firstBound = low;
      secondBound = Infinity;
    }
    this.setBounds(firstBound, secondBound);
  }
}
