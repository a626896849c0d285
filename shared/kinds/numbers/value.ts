export const OPERATORS = ['+', '-', '*', '/'] as const;
export type Operator = (typeof OPERATORS)[number];

/** The results that an operation may have besides positive integers. */
export interface Domain {
  readonly zero: boolean;
  readonly negatives: boolean;
  readonly fractions: boolean;
}

/** In lowest terms, with a denominator above 1. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/**
 * An exact rational with a unique representation: a `number` for a safe integer (the common, fast
 * case), a `bigint` for any other integer, and otherwise a `Fraction`.
 */
export type Value = number | bigint | Fraction;

const getAbsoluteValue = (integer: bigint): bigint => (integer < 0n ? -integer : integer);

export function fromInteger(integer: bigint): Value {
  const number = Number(integer);
  return Number.isSafeInteger(number) ? number : integer;
}

function fromRatio(numerator: bigint, denominator: bigint): Value {
  let divisor = getAbsoluteValue(denominator);
  let nextDivisor = getAbsoluteValue(numerator);
  while (nextDivisor !== 0n) {
    const remainder = divisor % nextDivisor;
    divisor = nextDivisor;
    nextDivisor = remainder;
  }
  if (denominator < 0n) divisor = -divisor;
  return denominator === divisor
    ? fromInteger(numerator / divisor)
    : { numerator: numerator / divisor, denominator: denominator / divisor };
}

export const getNumerator = (value: Value): bigint =>
  typeof value === 'object' ? value.numerator : BigInt(value);
export const getDenominator = (value: Value): bigint =>
  typeof value === 'object' ? value.denominator : 1n;

function applyToRatios(operator: Operator, left: Value, right: Value): Value {
  const leftNumerator = getNumerator(left);
  const leftDenominator = getDenominator(left);
  const rightNumerator = getNumerator(right);
  const rightDenominator = getDenominator(right);
  if (operator === '*')
    return fromRatio(leftNumerator * rightNumerator, leftDenominator * rightDenominator);
  if (operator === '/')
    return fromRatio(leftNumerator * rightDenominator, leftDenominator * rightNumerator);
  return fromRatio(
    operator === '+'
      ? leftNumerator * rightDenominator + rightNumerator * leftDenominator
      : leftNumerator * rightDenominator - rightNumerator * leftDenominator,
    leftDenominator * rightDenominator,
  );
}

/** For safe integer operands, a safe integer result is exact: no other quotient rounds to one. */
function applyToDoubles(operator: Operator, left: number, right: number): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  // Adding 0 turns −0 into 0.
  return (operator === '*' ? left * right : left / right) + 0;
}

/** Returns the exact result. `right` must not be 0 in a division. */
export function applyOperator(operator: Operator, left: Value, right: Value): Value {
  if (typeof left === 'number' && typeof right === 'number') {
    const result = applyToDoubles(operator, left, right);
    if (Number.isSafeInteger(result)) return result;
  }
  return applyToRatios(operator, left, right);
}

/** Returns the result for operands in `domain`, or `undefined` if it is outside `domain`. */
export function applyInDomain(
  operator: Operator,
  left: Value,
  right: Value,
  domain: Domain,
): Value | undefined {
  if (typeof left === 'number' && typeof right === 'number') {
    const result = applyToDoubles(operator, left, right);
    if (Number.isSafeInteger(result)) return allowsSign(domain, result) ? result : undefined;
    if (operator === '/' && !domain.fractions) return undefined;
  }
  return applyToRatiosInDomain(operator, left, right, domain);
}

const allowsSign = ({ zero, negatives }: Domain, sign: number): boolean =>
  sign > 0 || negatives || (zero && sign === 0);

function applyToRatiosInDomain(
  operator: Operator,
  left: Value,
  right: Value,
  domain: Domain,
): Value | undefined {
  if (operator === '-' && !allowsSign(domain, compareValues(left, right))) return undefined;
  if (operator === '/') {
    if (right === 0) return undefined;
    if (!domain.fractions && getNumerator(left) % getNumerator(right) !== 0n) return undefined;
  }
  return applyToRatios(operator, left, right);
}

/** Returns a negative number, 0 or a positive number for `a < b`, `a = b` or `a > b`. */
export function compareValues(a: Value, b: Value): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  const difference = getNumerator(a) * getDenominator(b) - getNumerator(b) * getDenominator(a);
  return difference < 0n ? -1 : difference > 0n ? 1 : 0;
}

export function getDistance(a: Value, b: Value): Value {
  return compareValues(a, b) < 0 ? applyOperator('-', b, a) : applyOperator('-', a, b);
}

/** Approximates `value` as a double. Overflows to infinity, but returns 0 only for 0. */
export function toDouble(value: Value): number {
  if (typeof value !== 'object') return Number(value);
  const numerator = Number(value.numerator);
  const denominator = Number(value.denominator);
  if (Number.isFinite(numerator) && Number.isFinite(denominator)) return numerator / denominator;
  const decimalPlaces = String(value.denominator).length + 20;
  const digits = (value.numerator * 10n ** BigInt(decimalPlaces)) / value.denominator;
  return Number(`${digits}e-${decimalPlaces}`) || Math.sign(numerator) * Number.MIN_VALUE;
}

export function serializeValue(value: Value): string {
  return typeof value === 'object' ? `${value.numerator}/${value.denominator}` : String(value);
}

export type ValueKey = number | string;

/** Returns a primitive key for `value`, for use in a `Set` or `Map`. */
export function getValueKey(value: Value): ValueKey {
  return typeof value === 'number' ? value : serializeValue(value);
}

export const formatValue = (value: Value): string => serializeValue(value).replace('-', '−');
