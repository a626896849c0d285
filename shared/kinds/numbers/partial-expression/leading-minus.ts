// Rewrites a typed expression without its leading minus signs, which are not operators of the game.
import { err, ok, type Result } from '../../../core/result';
import { isAdditive } from '../expression';
import type { Rules } from '../rules';
import type { Operator } from '../value';
import { isBinaryNode, type PartialExpression } from './partial-expression';

/** A partial expression as typed, in which a minus sign may lead an operand. */
export type TypedExpression =
  | { readonly operator: Operator; readonly left: TypedExpression; readonly right: TypedExpression }
  | { readonly negated: TypedExpression }
  | bigint
  | null;

/**
 * Why a leading minus is refused: the rules have no `negatives`, it would change an `order` that they
 * keep, or it reverses no `subtraction`. The last two could reach a target that has no solution.
 */
export type MinusViolation = 'negatives' | 'order' | 'subtraction';

interface SignedExpression {
  readonly tree: PartialExpression;
  readonly isNegated: boolean;
}

const hasLeadingMinus = (typed: TypedExpression): boolean =>
  typeof typed === 'object' &&
  typed !== null &&
  ('negated' in typed || hasLeadingMinus(typed.left) || hasLeadingMinus(typed.right));

/** Moves every leading minus in `typed` to its root, and keeps the numbers in order. */
function hoistSigns(typed: TypedExpression): SignedExpression {
  if (typeof typed !== 'object' || typed === null) return { tree: typed, isNegated: false };
  if ('negated' in typed) {
    const { tree, isNegated } = hoistSigns(typed.negated);
    return { tree, isNegated: !isNegated };
  }
  const [left, right] = [typed.left, typed.right].map(hoistSigns);
  const tree = { operator: typed.operator, left: left.tree, right: right.tree };
  const hasMixedSigns = left.isNegated !== right.isNegated;
  if (!isAdditive(typed.operator)) return { tree, isNegated: hasMixedSigns };
  const inverseOperator = typed.operator === '+' ? '-' : '+';
  return {
    tree: hasMixedSigns ? { ...tree, operator: inverseOperator } : tree,
    isNegated: left.isNegated,
  };
}

/** Returns the negative of `tree` by reversing one subtraction, or `undefined` if it has none. */
function negateTree(tree: PartialExpression): PartialExpression | undefined {
  if (!isBinaryNode(tree)) return undefined;
  const { operator, left, right } = tree;
  const negatedLeft = negateTree(left);
  if (operator === '-')
    return negatedLeft
      ? { operator: '+', left: negatedLeft, right }
      : { operator, left: right, right: left };
  if (negatedLeft) return { operator: operator === '+' ? '-' : operator, left: negatedLeft, right };
  const negatedRight = negateTree(right);
  if (!negatedRight) return undefined;
  return operator === '+'
    ? { operator: '-', left: negatedRight, right: left }
    : { operator, left, right: negatedRight };
}

/** Returns an expression with the numbers and the value of `typed`: `8 − 3` for `−3 + 8`. */
export function removeLeadingMinus(
  typed: TypedExpression,
  { negatives, inOrder }: Pick<Rules, 'negatives' | 'inOrder'>,
): Result<PartialExpression, MinusViolation> {
  if (!negatives && hasLeadingMinus(typed)) return err('negatives');
  const { tree, isNegated } = hoistSigns(typed);
  if (!isNegated) return ok(tree);
  const negatedTree = negateTree(tree);
  if (!negatedTree) return err('subtraction');
  return inOrder ? err('order') : ok(negatedTree);
}
