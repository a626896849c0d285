import { isInverse, type Expression, type Operation } from '../expression';
import type { Rules } from '../rules';
import { compareValues, serializeValue, type Operator, type Value } from '../value';
import { searchDerivations } from './backward-search';
import type { Derivation } from './subgoal';
import type { SubsetIndex, Subset } from './subset-index';

/** Puts the larger operand of a commutative operator first, as people do, unless `inOrder`. */
export function createOperation(
  operator: Operator,
  firstOperand: Expression,
  secondOperand: Expression,
  value: Value,
  { inOrder }: Rules,
): Operation {
  return !isInverse(operator) &&
    !inOrder &&
    compareValues(firstOperand.value, secondOperand.value) < 0
    ? { value, operator, left: secondOperand, right: firstOperand }
    : { value, operator, left: firstOperand, right: secondOperand };
}

function findFirstDerivation(subsetIndex: SubsetIndex, subset: Subset, value: Value): Derivation {
  for (const derivation of searchDerivations(subsetIndex, subset, value, 'values'))
    if (derivation) return derivation;
  throw new Error(
    `No expression of the subset with mask ${subset.mask} has the value ${serializeValue(value)}.`,
  );
}

/** Builds one tree for `value`, which must have a `derivation` or be in the table of `subset`. */
export function buildExpression(
  subsetIndex: SubsetIndex,
  subset: Subset,
  value: Value,
  derivation?: Derivation,
): Expression {
  if (subset.size === 1) return { value };
  const { lastStep, operand, operandDerivation } =
    derivation ?? findFirstDerivation(subsetIndex, subset, value);
  const knownExpression = buildExpression(subsetIndex, lastStep.smaller, lastStep.knownValue);
  const otherExpression = buildExpression(subsetIndex, lastStep.larger, operand, operandDerivation);
  return lastStep.application.isKnownLeft
    ? createOperation(
        lastStep.application.operator,
        knownExpression,
        otherExpression,
        value,
        subsetIndex.rules,
      )
    : createOperation(
        lastStep.application.operator,
        otherExpression,
        knownExpression,
        value,
        subsetIndex.rules,
      );
}
