// Exact arithmetic on values and amounts. Each is the double nearest to a rational with a small
// denominator, so the rational can be recovered, and all arithmetic is done on scaled integers.
import { computeGcd } from '../../../core/gcd';

export const MAX_DECIMAL_PLACES = 6;
const MAX_DECIMAL_DENOMINATOR = 10 ** MAX_DECIMAL_PLACES;
const MAX_FRACTION_DENOMINATOR = 1000;

const hasDenominator = (value: number, denominator: number): boolean =>
  Math.round(value * denominator) / denominator === value;

export const computeLcm = (a: number, b: number): number => (a / computeGcd(a, b)) * b;

/** Returns a denominator of `value`, a power of ten if possible, or `undefined` if none is small. */
export function findDenominator(value: number): number | undefined {
  for (let power = 1; power <= MAX_DECIMAL_DENOMINATOR; power *= 10)
    if (hasDenominator(value, power)) return power;
  for (let denominator = 3; denominator <= MAX_FRACTION_DENOMINATOR; denominator++)
    if (hasDenominator(value, denominator)) return denominator;
  return undefined;
}

/** Returns a multiplier that turns all `values` into integers. The parser rejects any that has none. */
export const getCommonDenominator = (values: readonly number[]): number =>
  values.reduce(
    (commonDenominator, value) => computeLcm(commonDenominator, findDenominator(value) ?? 1),
    1,
  );

/** Returns the sum of `values` without rounding error, so that 0.1 + 0.2 is 0.3. */
export function sumExactly(values: readonly number[]): number {
  const denominator = getCommonDenominator(values);
  return values.reduce((total, value) => total + Math.round(value * denominator), 0) / denominator;
}

/** Formats `value` as a decimal or, if it has no finite one, as a fraction such as `4/3`. */
export function formatNumber(value: number): string {
  const denominator = findDenominator(value) ?? 1;
  return MAX_DECIMAL_DENOMINATOR % denominator === 0
    ? String(value)
    : `${Math.round(value * denominator)}/${denominator}`;
}
