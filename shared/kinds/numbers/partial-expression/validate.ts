import { isOperation, type Expression } from '../expression';
import type { NumbersPuzzle } from '../model';
import { getDomain } from '../rules';
import { applyOperator, compareValues, fromInteger, type Operator, type Value } from '../value';
import {
  isBinaryNode,
  type PartialExpression,
  type BinaryNode,
  type NodePath,
} from './partial-expression';

export type Violation =
  | 'notInGame'
  | 'usedTwice'
  | 'outOfOrder'
  | 'operator'
  | 'divisionByZero'
  | 'fraction'
  | 'negative'
  | 'zero';

/** A node of a partial expression, with its value. */
export interface EvaluatedNode {
  readonly path: NodePath;
  /** Absent if the subtree contains a placeholder or a division by zero. */
  readonly value?: Value;
  readonly operator?: Operator;
  readonly operands: readonly EvaluatedNode[];
  /** The rule that this node itself violates, regardless of its descendants. */
  readonly violation?: Violation;
}

export interface Validation {
  readonly root: EvaluatedNode;
  /** All nodes in post-order. */
  readonly nodes: readonly EvaluatedNode[];
  /** The indices in `puzzle.numbers` that the expression does not use. */
  readonly unusedIndices: readonly number[];
}

class Validator {
  readonly nodes: EvaluatedNode[] = [];
  readonly unusedIndices: number[];
  private lastUsedIndex = -1;

  constructor(private readonly puzzle: NumbersPuzzle) {
    this.unusedIndices = [...puzzle.numbers.keys()];
  }

  visit(tree: PartialExpression, path: NodePath): EvaluatedNode {
    let node: EvaluatedNode = { path, operands: [] };
    if (isBinaryNode(tree)) node = this.evaluateOperation(tree, path);
    else if (tree !== null)
      node = { ...node, value: fromInteger(tree), violation: this.consumeNumber(tree) };
    this.nodes.push(node);
    return node;
  }

  private consumeNumber(number: bigint): Violation | undefined {
    const { numbers, rules } = this.puzzle;
    const matchingIndices = this.unusedIndices.filter((index) => numbers[index] === number);
    if (matchingIndices.length === 0) return numbers.includes(number) ? 'usedTwice' : 'notInGame';
    const index = matchingIndices.find((candidate) => candidate > this.lastUsedIndex);
    this.unusedIndices.splice(this.unusedIndices.indexOf(index ?? matchingIndices[0]), 1);
    if (!rules.inOrder) return undefined;
    this.lastUsedIndex = index ?? this.lastUsedIndex;
    return index === undefined ? 'outOfOrder' : undefined;
  }

  private evaluateOperation({ operator, left, right }: BinaryNode, path: NodePath): EvaluatedNode {
    const operands = [this.visit(left, `${path}l`), this.visit(right, `${path}r`)];
    const [leftValue, rightValue] = operands.map(({ value }) => value);
    const node = { path, operator, operands };
    const operatorViolation = this.puzzle.rules.operators.includes(operator)
      ? undefined
      : 'operator';
    if (operator === '/' && rightValue === 0) return { ...node, violation: 'divisionByZero' };
    if (leftValue === undefined || rightValue === undefined)
      return { ...node, violation: operatorViolation };
    const value = applyOperator(operator, leftValue, rightValue);
    // Only the first operation whose result leaves the domain is reported.
    const areOperandsValid =
      !this.findDomainViolation(leftValue) && !this.findDomainViolation(rightValue);
    return {
      ...node,
      value,
      violation:
        operatorViolation ?? (areOperandsValid ? this.findDomainViolation(value) : undefined),
    };
  }

  private findDomainViolation(value: Value): Violation | undefined {
    const { zero, negatives, fractions } = getDomain(this.puzzle.rules);
    if (!negatives && compareValues(value, 0) < 0) return 'negative';
    if (!zero && value === 0) return 'zero';
    return !fractions && typeof value === 'object' ? 'fraction' : undefined;
  }
}

/** Evaluates every node of `tree` and validates it against the numbers and rules of `puzzle`. */
export function validateExpression(tree: PartialExpression, puzzle: NumbersPuzzle): Validation {
  const validator = new Validator(puzzle);
  const root = validator.visit(tree, '');
  return { root, nodes: validator.nodes, unusedIndices: validator.unusedIndices };
}

/** Converts an evaluated node to an expression. Returns `undefined` if it has no value. */
export function toExpression({ value, operator, operands }: EvaluatedNode): Expression | undefined {
  if (value === undefined) return undefined;
  const [left, right] = operands.map(toExpression);
  return operator && left && right ? { value, operator, left, right } : { value };
}

/** Converts `expression` without validation, since its leaves may be intermediate results. */
export function toEvaluatedNode(expression: Expression, path: NodePath = ''): EvaluatedNode {
  if (!isOperation(expression)) return { path, value: expression.value, operands: [] };
  const { value, operator, left, right } = expression;
  return {
    path,
    value,
    operator,
    operands: [toEvaluatedNode(left, `${path}l`), toEvaluatedNode(right, `${path}r`)],
  };
}

/** Returns the maximal complete subtrees of `node` that have an operator, from left to right. */
export function getCompleteSubexpressions(node: EvaluatedNode): Expression[] {
  const expression = node.operator && toExpression(node);
  return expression ? [expression] : node.operands.flatMap(getCompleteSubexpressions);
}

/** Returns whether the expression equals the target, has no violation and satisfies `useAll`. */
export const isSolution = (
  { root, nodes, unusedIndices }: Validation,
  puzzle: NumbersPuzzle,
): boolean =>
  root.value === fromInteger(puzzle.target) &&
  nodes.every(({ violation }) => !violation) &&
  !(puzzle.rules.useAll && unusedIndices.length > 0);
