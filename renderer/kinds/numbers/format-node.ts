import type { EvaluatedNode } from '#shared/kinds/numbers/partial-expression/validate';
import { PLACEHOLDER } from '#shared/kinds/numbers/partial-expression/partial-expression';
import { formatOperand, OPERATOR_SYMBOLS } from '#shared/kinds/numbers/expression';
import { formatValue } from '#shared/kinds/numbers/value';

/** Formats a node's operation on its operands' values, or the number of a leaf. */
export function formatNode({ value, operator, operands }: EvaluatedNode): string {
  if (!operator) return value === undefined ? PLACEHOLDER : formatValue(value);
  return operands
    .map((operand) => (operand.value === undefined ? PLACEHOLDER : formatOperand(operand.value)))
    .join(` ${OPERATOR_SYMBOLS[operator]} `);
}
