import {
  toDouble,
  compareValues,
  formatValue,
  serializeValue,
  type Operator,
  type Value,
} from './value';

export interface Operation {
  readonly value: Value;
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

/** A binary tree of operations on a puzzle's numbers, with the value at every node. */
export type Expression = Operation | { readonly value: Value };

export const isOperation = (node: Expression): node is Operation => 'operator' in node;

export const isAdditive = (operator: Operator): boolean => operator === '+' || operator === '-';
export const isInverse = (operator: Operator): boolean => operator === '-' || operator === '/';

export const OPERATOR_SYMBOLS: Readonly<Record<Operator, string>> = {
  '+': '+',
  '-': '−',
  '*': '×',
  '/': '÷',
};

const OPERATOR_SPELLINGS = { '+': '+', '-': '-−ー―—', '*': '*×xX✕✖·・', '/': '/÷⁄∕' } as const;

/** Maps each accepted symbol to its operator. Full-width forms must be normalized first. */
export const OPERATORS_BY_SYMBOL: ReadonlyMap<string, Operator> = new Map(
  Object.entries(OPERATOR_SPELLINGS).flatMap(([operator, symbols]) =>
    Array.from(symbols, (symbol) => [symbol, operator as Operator]),
  ),
);

export function getLeafValues(node: Expression): Value[] {
  return isOperation(node)
    ? [...getLeafValues(node.left), ...getLeafValues(node.right)]
    : [node.value];
}

/** Returns the leaves and operations of `node` in post-order. */
export const listNodes = (node: Expression): Expression[] =>
  isOperation(node) ? [...listNodes(node.left), ...listNodes(node.right), node] : [node];

/** Returns the operations of `node` in evaluation order (post-order). */
export const listOperations = (node: Expression): Operation[] =>
  listNodes(node).filter(isOperation);

/** Returns the approximate maximum magnitude of any operation's result, or 0 for a leaf. */
export function getMaxIntermediate(node: Expression): number {
  if (!isOperation(node)) return 0;
  return Math.max(
    Math.abs(toDouble(node.value)),
    getMaxIntermediate(node.left),
    getMaxIntermediate(node.right),
  );
}

/**
 * `needed` omits the brackets of `a + (b − c)`: evaluated from left to right the value is the same,
 * and no intermediate result becomes negative or fractional. `exact` parses to an identical tree.
 */
export type Bracketing = 'needed' | 'exact';

export function needsBrackets(
  outerOperator: Operator,
  innerOperator: Operator,
  isRightOperand: boolean,
  bracketing: Bracketing,
): boolean {
  if (isAdditive(innerOperator) !== isAdditive(outerOperator)) return isAdditive(innerOperator);
  return isRightOperand && (bracketing === 'exact' || isInverse(outerOperator));
}

/** Returns `node` as ASCII text. */
export function serializeExpression(node: Expression, bracketing: Bracketing = 'needed'): string {
  if (!isOperation(node)) return serializeValue(node.value);
  const serializeOperand = (operand: Expression, isRightOperand: boolean): string => {
    const text = serializeExpression(operand, bracketing);
    const isBracketed =
      isOperation(operand) &&
      needsBrackets(node.operator, operand.operator, isRightOperand, bracketing);
    return isBracketed ? `(${text})` : text;
  };
  return `${serializeOperand(node.left, false)} ${node.operator} ${serializeOperand(node.right, true)}`;
}

/** Replaces the ASCII operators in `text` with their typographic symbols. */
export const formatAsciiExpression = (text: string): string =>
  text.replace(/ ([-*/]) /g, (_, operator: Operator) => ` ${OPERATOR_SYMBOLS[operator]} `);

export const formatEquation = (expression: Expression): string =>
  `${formatAsciiExpression(serializeExpression(expression))} = ${formatValue(expression.value)}`;

/** Formats `value`, in brackets if it is negative or a fraction. */
export function formatOperand(value: Value): string {
  const text = formatValue(value);
  return /^\d+$/.test(text) ? text : `(${text})`;
}

/** Formats one operation on its operands' values: `25 − 10`. */
export const formatOperation = (operator: Operator, left: Value, right: Value): string =>
  `${formatOperand(left)} ${OPERATOR_SYMBOLS[operator]} ${formatOperand(right)}`;

/** Formats one operation with its result: `25 − 10 = 15`. */
export const formatOperationWithResult = ({ operator, left, right, value }: Operation): string =>
  `${formatOperation(operator, left.value, right.value)} = ${formatValue(value)}`;

/** Returns `node` with each operation replaced by a descendant of equal value, if it has one. */
export function removeRedundantOperations(node: Expression): Expression {
  if (!isOperation(node)) return node;
  const [left, right] = [node.left, node.right].map(removeRedundantOperations);
  const equalDescendant = [left, right]
    .flatMap(listNodes)
    .find(({ value }) => compareValues(value, node.value) === 0);
  return equalDescendant ?? { ...node, left, right };
}
