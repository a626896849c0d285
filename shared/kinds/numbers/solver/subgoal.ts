import { isAdditive } from '../expression';
import type { Domain, Value } from '../value';
import { evaluateApplication, type OperatorApplication } from './operator-application';
import type { Subset } from './subset-index';

/**
 * An operation on `knownValue`, from `smaller`, and an operand still to be derived from `larger`.
 * Its result is the missing operand of `parent`, or the final value if `parent` is `null`.
 */
export interface Subgoal {
  readonly parent: Subgoal | null;
  readonly application: OperatorApplication;
  readonly smaller: Subset;
  readonly knownValue: Value;
  readonly larger: Subset;
}

/** A value of a subset, with the last operation of one expression that produces it. */
export interface Derivation {
  readonly value: Value;
  readonly lastStep: Subgoal;
  readonly operand: Value;
  /** The derivation of `operand`. Absent if `operand` comes from a table. */
  readonly operandDerivation?: Derivation;
}

/** Evaluates exactly from `innermostSubgoal` to the root. `undefined` if a step is illegal. */
export function evaluateSubgoals(
  innermostSubgoal: Subgoal | null,
  operand: Value | undefined,
  domain: Domain,
): Value | undefined {
  let value = operand;
  for (let subgoal = innermostSubgoal; subgoal && value !== undefined; subgoal = subgoal.parent)
    value = evaluateApplication(subgoal.application, subgoal.knownValue, value, domain);
  return value;
}

/** Returns whether only one operand gives `subgoal` a given result, unlike in `0 × x`. */
export const hasUniqueOperand = ({ application, knownValue }: Subgoal): boolean =>
  knownValue !== 0 || isAdditive(application.operator);

/** Like `evaluateSubgoals`, but records each operation. All of them must be legal. */
export function buildDerivation(
  lastStep: Subgoal,
  operand: Value,
  domain: Domain,
  operandDerivation?: Derivation,
): Derivation {
  const value = evaluateApplication(
    lastStep.application,
    lastStep.knownValue,
    operand,
    domain,
  ) as Value;
  const derivation = { value, lastStep, operand, operandDerivation };
  return lastStep.parent ? buildDerivation(lastStep.parent, value, domain, derivation) : derivation;
}
