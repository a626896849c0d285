import type { Narration } from '../../../core/explanation';
import {
  formatEquation,
  formatOperand,
  formatOperation,
  formatOperationWithResult,
  isAdditive,
  isInverse,
  isOperation,
  getLeafValues,
  listOperations,
  OPERATOR_SYMBOLS,
  type Expression,
  type Operation,
} from '../expression';
import type { NumberMessages, NumberStepMessages } from '../messages';
import { formatValue, type Operator } from '../value';
import type { Step } from './step';

const INVERSE_OPERATORS: Readonly<Record<Operator, Operator>> = {
  '+': '-',
  '-': '+',
  '*': '/',
  '/': '*',
};

const describeSubgoal = (subexpression: Expression, messages: NumberStepMessages): string =>
  messages.subgoal(formatValue(subexpression.value), getLeafValues(subexpression).map(formatValue));

function describeOperation(operation: Operation, messages: NumberStepMessages): string {
  const { operator, left, right, value } = operation;
  if (!isOperation(left) && !isOperation(right))
    return messages.direct(formatOperationWithResult(operation));
  const subgoals = [left, right]
    .filter(isOperation)
    .map((subexpression) => describeSubgoal(subexpression, messages));
  const [unknownOperand, knownOperand] = isOperation(left) ? [left, right] : [right, left];
  if (!isAdditive(operator) && value === 0)
    return messages.zeroResult(formatOperationWithResult(operation), subgoals);
  if (isOperation(knownOperand))
    return messages.twoSubgoals(
      formatValue(value),
      formatOperation(operator, left.value, right.value),
      subgoals,
    );

  const operandTexts = [left, right].map((operand) =>
    operand === knownOperand ? formatOperand(operand.value) : '□',
  );
  const inverseText =
    knownOperand === left && isInverse(operator)
      ? formatOperation(operator, knownOperand.value, value)
      : formatOperation(INVERSE_OPERATORS[operator], value, knownOperand.value);
  return messages.oneOperandKnown(
    formatValue(knownOperand.value),
    `${operandTexts.join(` ${OPERATOR_SYMBOLS[operator]} `)} = ${formatValue(value)}`,
    `□ = ${inverseText} = ${formatValue(unknownOperand.value)}`,
    subgoals[0],
  );
}

function describeStep(step: Step, messages: NumberStepMessages): string {
  if (step.rule === 'need') return messages.needs[step.requirement];
  if (step.rule !== 'check') return describeOperation(step.operation, messages);
  const operationTexts = listOperations(step.solution).map(formatOperationWithResult);
  return operationTexts.length === 0
    ? messages.given(formatValue(step.solution.value))
    : messages.check(operationTexts, formatEquation(step.solution));
}

/** Says what `step` is about, without revealing its operation. */
export function describeLocation(step: Step, { play: { numbers } }: NumberMessages): string {
  if (step.rule === 'need') return numbers.whatItTakes;
  if (step.rule === 'check') return numbers.check;
  const value = formatValue(step.operation.value);
  return step.rule === 'direct' ? numbers.where(value) : numbers.lastOperation(value);
}

export const narrateSteps = (steps: readonly Step[], messages: NumberStepMessages): Narration[] =>
  steps.map((step) => ({
    rule: step.rule,
    supposed: false,
    heading: messages.headings[step.rule],
    text: describeStep(step, messages),
  }));
