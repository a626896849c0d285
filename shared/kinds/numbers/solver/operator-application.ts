import { isAdditive, isInverse } from '../expression';
import { applyInDomain, type Domain, type Operator, type Value } from '../value';

/** An operator, and the side of its known operand. The other operand is to be searched for. */
export interface OperatorApplication {
  readonly operator: Operator;
  readonly isKnownLeft: boolean;
}

/** Returns an application of each of `operators` with the known operand on one fixed side. */
export const listOrderedApplications = (
  operators: readonly Operator[],
  isKnownLeft: boolean,
): OperatorApplication[] => operators.map((operator) => ({ operator, isKnownLeft }));

/** Returns the applications for both sides, with only one for each commutative operator. */
export const listUnorderedApplications = (
  operators: readonly Operator[],
): OperatorApplication[] => [
  ...listOrderedApplications(operators, false),
  ...listOrderedApplications(operators.filter(isInverse), true),
];

/** Returns `application` with the roles of the known operand and the other one exchanged. */
export const mirrorApplication = ({
  operator,
  isKnownLeft,
}: OperatorApplication): OperatorApplication => ({ operator, isKnownLeft: !isKnownLeft });

/** Returns the result of `application`, or `undefined` if it is outside `domain`. */
export function evaluateApplication(
  application: OperatorApplication,
  knownValue: Value,
  otherValue: Value,
  domain: Domain,
): Value | undefined {
  return application.isKnownLeft
    ? applyInDomain(application.operator, knownValue, otherValue, domain)
    : applyInDomain(application.operator, otherValue, knownValue, domain);
}

/** Returns an upper bound on the result, given bounds on the magnitudes of both operands. */
export function getResultBound(
  { operator, isKnownLeft }: OperatorApplication,
  knownBound: number,
  otherBound: number,
  { negatives }: Domain,
): number {
  if (operator === '*') return knownBound * otherBound;
  if (operator === '+' || (operator === '-' && negatives)) return knownBound + otherBound;
  return isKnownLeft ? knownBound : otherBound;
}

const isDivisionByKnown = ({ operator, isKnownLeft }: OperatorApplication): boolean =>
  operator === '/' && !isKnownLeft;

/**
 * Returns whether, under default rules, `outer` after `inner` equals a single operation on a
 * combination of their known values.
 */
export function canMerge(
  outer: OperatorApplication,
  inner: OperatorApplication,
  { fractions }: Domain,
): boolean {
  if (isAdditive(outer.operator) !== isAdditive(inner.operator)) return false;
  if (isAdditive(outer.operator) || fractions) return true;
  // With integers only, the known values must be multiplied, as neither need divide the other.
  const invertsInner = outer.operator === '/' && outer.isKnownLeft;
  return isDivisionByKnown(outer) === (isDivisionByKnown(inner) !== invertsInner);
}
