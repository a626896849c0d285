import { range } from '../../../core/lists';
import type { Relation } from '../../../core/relation';
import { FALSE, negateLiteral, TRUE, type Literal } from '../../../sat/literal';
import type { ItemIndex } from './item-table';
import type { LiteralIndex } from './literal-index';

/** A variable whose value is the partner of `item` in `category`. */
export interface Slot {
  readonly item: ItemIndex;
  readonly category: number;
}

/** Given `indices` for all slots but the last, returns the last slot's consistent `candidates`. */
export type TupleFilter = (indices: readonly number[], candidates: number) => number;

/** A statement in negation normal form, whose leaves can be checked directly against marks. */
export type Formula =
  | { readonly type: 'mark'; readonly literal: Literal }
  | {
      readonly type: 'below';
      readonly scale: number;
      readonly low: ItemIndex;
      readonly high: ItemIndex;
    }
  | { readonly type: 'slots'; readonly slots: readonly Slot[]; readonly filter: TupleFilter }
  | {
      readonly type: 'atLeast';
      readonly count: number;
      readonly parts: readonly Formula[];
      /** The nesting depth of `atLeast` nodes, including this one. */
      readonly depth: number;
    };

export const fromLiteral = (literal: Literal): Formula => ({ type: 'mark', literal });

const isConstant = (formula: Formula, literal: Literal): boolean =>
  formula.type === 'mark' && formula.literal === literal;

function createAtLeast(minCount: number, operands: readonly Formula[]): Formula {
  const parts = operands.filter((part) => !isConstant(part, TRUE) && !isConstant(part, FALSE));
  const count = minCount - operands.filter((part) => isConstant(part, TRUE)).length;
  if (count <= 0 || count > parts.length) return fromLiteral(count <= 0 ? TRUE : FALSE);
  if (parts.length === 1) return parts[0];
  const depth = parts.reduce(
    (maxDepth, part) => Math.max(maxDepth, part.type === 'atLeast' ? part.depth : 0),
    0,
  );
  return { type: 'atLeast', count, parts, depth: depth + 1 };
}

export const createAnd = (parts: readonly Formula[]): Formula => createAtLeast(parts.length, parts);
export const createOr = (parts: readonly Formula[]): Formula => createAtLeast(1, parts);

/** Nested `iff`s need each part in both polarities, which is exponential without this cache. */
const negationCache = new WeakMap<Formula, Formula>();

export function negateFormula(formula: Formula, literalIndex: LiteralIndex): Formula {
  if (formula.type === 'mark')
    return fromLiteral(literalIndex.toPositiveForm(negateLiteral(formula.literal)));
  let negation = negationCache.get(formula);
  if (negation) return negation;
  if (formula.type === 'below') {
    const { scale, low, high } = formula;
    negation = createOr([
      fromLiteral(literalIndex.getPairLiteral(low, high)),
      { type: 'below', scale, low: high, high: low },
    ]);
  } else if (formula.type === 'slots') {
    const { slots, filter } = formula;
    negation = {
      type: 'slots',
      slots,
      filter: (indices, candidates) => candidates & ~filter(indices, candidates),
    };
  } else {
    const { count, parts } = formula;
    negation = createAtLeast(
      parts.length - count + 1,
      parts.map((part) => negateFormula(part, literalIndex)),
    );
  }
  negationCache.set(formula, negation);
  negationCache.set(negation, formula);
  return negation;
}

/** Returns a formula for `(number of true parts) relation amount`. */
export function createCardinality(
  parts: readonly Formula[],
  relation: Relation,
  amount: number,
  literalIndex: LiteralIndex,
): Formula {
  const negatedParts = parts.map((part) => negateFormula(part, literalIndex));
  const createLowerBound = (minCount: number): Formula => createAtLeast(minCount, parts);
  const createUpperBound = (maxCount: number): Formula =>
    createAtLeast(parts.length - maxCount, negatedParts);
  // An exclusive or in disjunctive form, so that each case also negates the other part.
  if (relation === '=' && amount === 1 && parts.length === 2) {
    return createOr(range(2).map((i) => createAnd([parts[i], negatedParts[1 - i]])));
  }
  return {
    '<': () => createUpperBound(amount - 1),
    '<=': () => createUpperBound(amount),
    '=': () => createAnd([createLowerBound(amount), createUpperBound(amount)]),
    '!=': () => createOr([createUpperBound(amount - 1), createLowerBound(amount + 1)]),
    '>=': () => createLowerBound(amount),
    '>': () => createLowerBound(amount + 1),
  }[relation]();
}
