import { needsBrackets, OPERATOR_SYMBOLS, type Bracketing } from '../expression';
import type { Operator } from '../value';

export interface BinaryNode {
  readonly operator: Operator;
  readonly left: PartialExpression;
  readonly right: PartialExpression;
}

/** An unvalidated syntax tree. `null` is a placeholder for a missing operand. */
export type PartialExpression = BinaryNode | bigint | null;

/** The path from the root to a node: one character per level, `l` or `r`. */
export type NodePath = string;

export const PLACEHOLDER = '□';

/** Bounds the size of a tree, far above what any solution needs. */
export const MAX_OPERATORS = 40;

export const isBinaryNode = (tree: PartialExpression): tree is BinaryNode =>
  typeof tree === 'object' && tree !== null;

export const countOperators = (tree: PartialExpression): number =>
  isBinaryNode(tree) ? 1 + countOperators(tree.left) + countOperators(tree.right) : 0;

export function getNode(tree: PartialExpression, path: NodePath): PartialExpression | undefined {
  if (path === '') return tree;
  return isBinaryNode(tree)
    ? getNode(path[0] === 'l' ? tree.left : tree.right, path.slice(1))
    : undefined;
}

export function replaceNode(
  tree: PartialExpression,
  path: NodePath,
  node: PartialExpression,
): PartialExpression {
  if (path === '' || !isBinaryNode(tree)) return node;
  const side = path[0] === 'l' ? 'left' : 'right';
  return { ...tree, [side]: replaceNode(tree[side], path.slice(1), node) };
}

/** A fragment of an expression's text, with the path of the node that it belongs to. */
export interface DisplayToken {
  readonly text: string;
  readonly path: NodePath;
}

export function toDisplayTokens(
  tree: PartialExpression,
  bracketing: Bracketing,
  path: NodePath = '',
): DisplayToken[] {
  if (!isBinaryNode(tree)) return [{ text: String(tree ?? PLACEHOLDER), path }];
  const toOperandTokens = (operand: PartialExpression, side: string): DisplayToken[] => {
    const operandPath = path + side;
    const tokens = toDisplayTokens(operand, bracketing, operandPath);
    return isBinaryNode(operand) &&
      needsBrackets(tree.operator, operand.operator, side === 'r', bracketing)
      ? [{ text: '(', path: operandPath }, ...tokens, { text: ')', path: operandPath }]
      : tokens;
  };
  const operatorToken = { text: ` ${OPERATOR_SYMBOLS[tree.operator]} `, path };
  return [...toOperandTokens(tree.left, 'l'), operatorToken, ...toOperandTokens(tree.right, 'r')];
}

export const formatPartialExpression = (tree: PartialExpression, bracketing: Bracketing): string =>
  toDisplayTokens(tree, bracketing)
    .map(({ text }) => text)
    .join('');
