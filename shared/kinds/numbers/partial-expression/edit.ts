import type { Operator } from '../value';
import {
  countOperators,
  isBinaryNode,
  MAX_OPERATORS,
  getNode,
  replaceNode,
  type PartialExpression,
  type NodePath,
} from './partial-expression';

/** Returns `tree` with the node at `path` as the left operand of a new operation. */
export function wrapInOperation(
  tree: PartialExpression,
  path: NodePath,
  operator: Operator,
): PartialExpression {
  if (countOperators(tree) >= MAX_OPERATORS) return tree;
  return replaceNode(tree, path, { operator, left: getNode(tree, path) ?? null, right: null });
}

export function replaceOperator(
  tree: PartialExpression,
  path: NodePath,
  operator: Operator,
): PartialExpression {
  const node = getNode(tree, path) ?? null;
  return isBinaryNode(node) ? replaceNode(tree, path, { ...node, operator }) : tree;
}

/**
 * Swaps two nodes. If the source is inside the target, it replaces the target. If the target is
 * inside the source, `tree` is returned unchanged.
 */
export function swapNodes(
  tree: PartialExpression,
  sourcePath: NodePath,
  targetPath: NodePath,
): PartialExpression {
  const [sourceNode = null, targetNode = null] = [sourcePath, targetPath].map((path) =>
    getNode(tree, path),
  );
  if (sourcePath.startsWith(targetPath)) return replaceNode(tree, targetPath, sourceNode);
  if (targetPath.startsWith(sourcePath)) return tree;
  return replaceNode(replaceNode(tree, targetPath, sourceNode), sourcePath, targetNode);
}

/** Replaces the node at `path` with a placeholder, or removes a placeholder and its operator. */
export function removeNode(tree: PartialExpression, path: NodePath): PartialExpression {
  if (path === '' || getNode(tree, path) !== null) return replaceNode(tree, path, null);
  const parentPath = path.slice(0, -1);
  return replaceNode(
    tree,
    parentPath,
    getNode(tree, parentPath + (path.endsWith('l') ? 'r' : 'l')) ?? null,
  );
}

export function findFirstPlaceholder(
  tree: PartialExpression,
  path: NodePath = '',
): NodePath | undefined {
  if (!isBinaryNode(tree)) return tree === null ? path : undefined;
  return (
    findFirstPlaceholder(tree.left, `${path}l`) ?? findFirstPlaceholder(tree.right, `${path}r`)
  );
}
