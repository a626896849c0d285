import { throwParseError, type SourceLocation } from '../../../core/parse-error';
import { RELATIONS, type Relation } from '../../../core/relation';
import {
  MAX_CONSTANT_DIGITS,
  MAX_FACTOR_DIGITS,
  MAX_PUZZLE_PARTIAL_SUMS,
  MAX_PARTIAL_SUMS,
  MAX_TERMS,
} from '../limits';
import {
  toOffsetComparison,
  getCategory,
  getThresholdCategory,
  toLinearForm,
  getOperands,
} from '../comparisons';
import {
  getScaledValues,
  type Category,
  type Comparison,
  type Id,
  type IndividualSet,
  type Statement,
  type Term,
} from '../model';
import { parsePoint } from '../values/amount';
import type { TokenCursor } from './token-cursor';
import { requireValues, resolveAmount, isAtAmount, takeAmount } from './parse-amount';
import { parseMembership, parseSet } from './parse-sets';
import type { Scope } from './scope';
import type { Token } from './tokens';

/**
 * A term whose constant has not been resolved yet. Its `factor` is then the sign before `amount`.
 */
type PendingTerm = Term & { readonly amount?: Token };

function parseRelation(cursor: TokenCursor): Relation {
  return (
    RELATIONS.find((relation) => cursor.accept(relation)) ??
    throwParseError(cursor.location, 'expectedRelation', cursor.peek()?.text)
  );
}

function parseOrderedCategory(cursor: TokenCursor, scope: Scope): Category {
  const location = cursor.location;
  const measure = scope.parseMeasure(cursor);
  if (measure.type === 'scale') throwParseError(location, 'scaleHasNoValues', measure.name);
  if (measure.arrangement === 'category') throwParseError(location, 'notOrdered', measure.name);
  return getCategory(scope.categories, measure.id);
}

function parseArgument(cursor: TokenCursor, scope: Scope): IndividualSet {
  cursor.expect('(');
  const set = parseSet(cursor, scope);
  cursor.expect(')');
  return set;
}

function parseTerm(cursor: TokenCursor, scope: Scope, sign: number): PendingTerm {
  if (!['(', '*'].includes(cursor.peekKeyword(1) ?? ''))
    return { factor: sign, amount: takeAmount(cursor) };
  const hasLeadingFactor = cursor.peekKeyword(1) === '*';
  let factor = 1;
  if (hasLeadingFactor) {
    factor = cursor.parseInteger(MAX_FACTOR_DIGITS);
    cursor.expect('*');
  }
  const value = {
    category: parseOrderedCategory(cursor, scope).id,
    of: parseArgument(cursor, scope),
  };
  if (!hasLeadingFactor && cursor.accept('*')) factor = cursor.parseInteger(MAX_FACTOR_DIGITS);
  return { factor: sign * factor || 0, value };
}

function parseSum(cursor: TokenCursor, scope: Scope): PendingTerm[] {
  const terms = [parseTerm(cursor, scope, cursor.accept('-') ? -1 : 1)];
  for (;;) {
    // In `10 -2` the tokenizer has taken the minus sign as part of the number.
    const isSignedNumber = /^-\d/.test(cursor.peekKeyword() ?? '');
    if (isSignedNumber || cursor.accept('+')) terms.push(parseTerm(cursor, scope, 1));
    else if (cursor.accept('-')) terms.push(parseTerm(cursor, scope, -1));
    else return terms;
  }
}

/** Throws if `comparison` is too large to encode: the solver needs a node for each partial sum. */
function validateSumSize(comparison: Comparison, scope: Scope, location: SourceLocation): void {
  if (comparison.left.length + comparison.right.length > MAX_TERMS)
    throwParseError(location, 'sumTooLarge');
  const operands = getOperands(comparison);
  const { factors, target } = toLinearForm(comparison, scope.categories);
  const termValues = operands.map(({ category }, index) =>
    getScaledValues(getCategory(scope.categories, category)).map((value) => value * factors[index]),
  );
  const magnitude = termValues.reduce(
    (total, values) => total + Math.max(...values.map(Math.abs)),
    Math.abs(target),
  );
  if (!Number.isSafeInteger(magnitude)) throwParseError(location, 'sumTooLarge');
  if (operands.length <= 2) return;
  if (operands.some(({ of }) => of.type !== 'item')) throwParseError(location, 'sumOfSets');
  let partialSums = new Set([0]);
  let partialSumCount = 0;
  for (const values of termValues.slice(0, -1)) {
    const nextSums = new Set<number>();
    for (const total of partialSums) for (const value of values) nextSums.add(total + value);
    partialSums = nextSums;
    partialSumCount += partialSums.size;
    if (partialSumCount > MAX_PARTIAL_SUMS) throwParseError(location, 'sumTooLarge');
  }
  scope.partialSumCount += partialSumCount;
  if (scope.partialSumCount > MAX_PUZZLE_PARTIAL_SUMS) throwParseError(location, 'sumsTooLarge');
}

function parseComparison(cursor: TokenCursor, scope: Scope): Comparison {
  const location = cursor.location;
  const pendingComparison = {
    type: 'compare',
    left: parseSum(cursor, scope),
    relation: parseRelation(cursor),
    right: parseSum(cursor, scope),
  } as const;
  const categories = getOperands(pendingComparison).map(({ category }) =>
    getCategory(scope.categories, category),
  );
  const isOrderOnly =
    pendingComparison.left.length + pendingComparison.right.length === 2 &&
    toOffsetComparison(pendingComparison);
  for (const category of categories)
    requireValues(category, isOrderOnly ? 'order' : 'amount', location);

  const isThreshold = getThresholdCategory(pendingComparison) !== undefined;
  function resolveTerm({ amount, ...term }: PendingTerm): Term {
    if (!amount) return term;
    const point = isThreshold ? parsePoint(amount.text, categories[0]) : undefined;
    return { factor: term.factor * (point ?? resolveAmount(amount, categories)) || 0 };
  }
  const [left, right] = [pendingComparison.left, pendingComparison.right].map((side) =>
    side.map(resolveTerm),
  );
  const comparison = { ...pendingComparison, left, right };
  validateSumSize(comparison, scope, location);
  return comparison;
}

function parseRank(cursor: TokenCursor, scope: Scope): Statement {
  const { id, name } = scope.parseMeasure(cursor);
  const left = parseArgument(cursor, scope);
  const location = cursor.location;
  const relation = parseRelation(cursor);
  if (relation !== '<' && relation !== '>') throwParseError(location, 'scaleHasNoValues', name);
  if (cursor.isAtInteger() && cursor.peekKeyword(1) !== '(')
    throwParseError(location, 'scaleHasNoValues', name);
  if (scope.parseMeasure(cursor).id !== id) throwParseError(location, 'scaleHasNoValues', name);
  return { type: 'rank', scale: id, left, relation, right: parseArgument(cursor, scope) };
}

/** Parses the `C, a, b)` of `distance`, `between` or `same`. */
function parseItemArguments(
  cursor: TokenCursor,
  scope: Scope,
  type: 'distance' | 'between' | 'same',
): { category: Id; items: Id[] } {
  const location = cursor.location;
  const category =
    type === 'same' ? scope.parseCategory(cursor) : parseOrderedCategory(cursor, scope);
  if (type !== 'same') requireValues(category, type === 'distance' ? 'amount' : 'order', location);
  const items = Array.from({ length: type === 'between' ? 3 : 2 }, () => {
    cursor.expect(',');
    return scope.parseItem(cursor);
  });
  cursor.expect(')');
  return { category: category.id, items };
}

function parseDistance(cursor: TokenCursor, scope: Scope): Statement {
  const { category, items } = parseItemArguments(cursor, scope, 'distance');
  const relation = parseRelation(cursor);
  const amount = resolveAmount(takeAmount(cursor), [getCategory(scope.categories, category)]);
  return { type: 'distance', category, items, relation, amount };
}

/** Whether the statement at `cursor` is about values, ranks or counts. */
export function isAtNumericStatement(cursor: TokenCursor): boolean {
  return cursor.peekKeyword(1) === '(' || cursor.peekKeyword() === '-' || isAtAmount(cursor);
}

/** Whether the arguments at `cursor` are those of `distance` or `count`, and not of a measure with that name. */
function isAtBuiltInCall(cursor: TokenCursor): boolean {
  if (cursor.peekKeyword(1) !== '(') return false;
  if (cursor.peekKeyword() !== 'count') return cursor.peekKeyword(3) === ',';
  for (let offset = 2; cursor.peek(offset) && cursor.peekKeyword(offset) !== ')'; offset++)
    if (cursor.peekKeyword(offset) === 'is') return true;
  return false;
}

export function parseNumericStatement(cursor: TokenCursor, scope: Scope): Statement {
  const measure = isAtBuiltInCall(cursor)
    ? undefined
    : scope.findMeasure(cursor.peek()?.text ?? '');
  if (measure?.type === 'scale' && cursor.peekKeyword(1) === '(') return parseRank(cursor, scope);
  if (!measure) {
    if (cursor.accept('distance', '(')) return parseDistance(cursor, scope);
    for (const type of ['between', 'same'] as const)
      if (cursor.accept(type, '(')) return { type, ...parseItemArguments(cursor, scope, type) };
    if (cursor.accept('count', '(')) {
      const membership = parseMembership(cursor, scope, parseSet(cursor, scope));
      cursor.expect(')');
      const relation = parseRelation(cursor);
      return {
        type: 'count',
        of: membership,
        relation,
        amount: cursor.parseInteger(MAX_CONSTANT_DIGITS),
      };
    }
  }
  return parseComparison(cursor, scope);
}
