import { countBits, getLowestBitIndex } from '../../../core/bits';
import { flatMap } from '../flat-map';
import {
  createComparisonPredicate,
  createItemPredicate,
  computeSupportMasks,
  getOperands,
  type ItemRelation,
  type ValuePredicate,
} from '../comparisons';
import type { Comparison, Id, IndividualSet } from '../model';
import { FALSE, negateLiteral, type Clause } from '../../../sat/literal';
import type { Row } from './row';
import { encodeSum } from './encode-sum';
import type { Encoding } from './encoding';

/** The values in a category, each with a literal for whether a member of a set has it. */
interface EncodedOperand {
  readonly literals: Row;
  readonly values: readonly number[];
  /** Whether the set is one individual, so that exactly one literal is true. */
  readonly isIndividual: boolean;
}

function encodeOperand(encoding: Encoding, categoryId: Id, set: IndividualSet): EncodedOperand {
  const index = encoding.puzzle.categories.findIndex(({ id }) => id === categoryId);
  return {
    literals: encoding.encodeItemsOf(set, index),
    values: encoding.getValues(index),
    isIndividual: set.type === 'item' && !encoding.sharedIds.has(set.id),
  };
}

const encodeItemOperand = (encoding: Encoding, category: Id, id: Id): EncodedOperand =>
  encodeOperand(encoding, category, { type: 'item', id });

/** The support encoding: each literal of `from` implies one of its `supportMasks` in `to`. */
function addSupportClauses(
  clauses: Clause[],
  from: Row,
  to: Row,
  supportMasks: readonly number[],
): void {
  const fullMask = (1 << to.length) - 1;
  for (let i = 0; i < from.length; i++) {
    const conflictMask = fullMask & ~supportMasks[i];
    if (from[i] === FALSE || conflictMask === 0) continue;
    // With one conflicting value, the shorter clause propagates as much.
    if (countBits(conflictMask) === 1) {
      clauses.push([negateLiteral(from[i]), negateLiteral(to[getLowestBitIndex(conflictMask)])]);
      continue;
    }
    const clause = [negateLiteral(from[i])];
    for (let bits = supportMasks[i]; bits !== 0; bits &= bits - 1)
      clause.push(to[getLowestBitIndex(bits)]);
    clauses.push(clause);
  }
}

/** Returns clauses that require `predicate` of each value pair of `operandA` and `operandB`. */
function encodeBinaryConstraint(
  operandA: EncodedOperand,
  operandB: EncodedOperand,
  predicate: ValuePredicate,
): Clause[] {
  const [supportsA, supportsB] = computeSupportMasks(operandA.values, operandB.values, predicate);
  if (operandA.isIndividual || operandB.isIndividual) {
    const clauses: Clause[] = [];
    if (operandB.isIndividual)
      addSupportClauses(clauses, operandA.literals, operandB.literals, supportsA);
    if (operandA.isIndividual)
      addSupportClauses(clauses, operandB.literals, operandA.literals, supportsB);
    return clauses;
  }
  return flatMap(operandA.literals, (first, i) =>
    operandB.literals
      .filter((_, j) => !(supportsA[i] & (1 << j)))
      .map((second) => [negateLiteral(first), negateLiteral(second)]),
  );
}

export function encodeComparison(encoding: Encoding, comparison: Comparison): Clause[] {
  if (![1, 2].includes(getOperands(comparison).length)) return [[encodeSum(encoding, comparison)]];
  const operands = getOperands(comparison).map(({ category, of }) =>
    encodeOperand(encoding, category, of),
  );
  const predicate = createComparisonPredicate(comparison, encoding.puzzle.categories);
  if (operands.length === 1) {
    const [{ literals, values }] = operands;
    return literals
      .filter((_, i) => !predicate([values[i]]))
      .map((literal) => [negateLiteral(literal)]);
  }
  return encodeBinaryConstraint(operands[0], operands[1], predicate);
}

/** Encodes a `distance` or a `same`. */
export function encodeBinaryRelation(encoding: Encoding, statement: ItemRelation): Clause[] {
  const { category, items } = statement;
  const [first, second] = items.map((id) => encodeItemOperand(encoding, category, id));
  return encodeBinaryConstraint(
    first,
    second,
    createItemPredicate(statement, encoding.puzzle.categories),
  );
}

export function encodeBetween(encoding: Encoding, category: Id, items: readonly Id[]): Clause[] {
  const { gates } = encoding;
  const [first, middle, last] = items.map((id) => encodeItemOperand(encoding, category, id));
  return flatMap(middle.literals, (literal, i) => {
    const encodeIsOnSide = ({ literals, values }: EncodedOperand, side: number): number =>
      gates.createOr(literals.filter((_, j) => Math.sign(values[j] - middle.values[i]) === side));
    return [-1, 1].map((side) => [
      negateLiteral(literal),
      encodeIsOnSide(first, side),
      encodeIsOnSide(last, side),
    ]);
  });
}
