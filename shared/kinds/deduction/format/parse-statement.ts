import { throwParseError } from '../../../core/parse-error';
import type { Relation } from '../../../core/relation';
import { MAX_COUNTED_STATEMENTS, MAX_VALUE_DIGITS } from '../limits';
import type { Statement } from '../model';
import type { TokenCursor } from './token-cursor';
import { parseNumericStatement, isAtNumericStatement } from './parse-comparisons';
import { countListItems, parseItemList, parseMembership, parseSet } from './parse-sets';
import type { Scope } from './scope';

export const QUANTIFIERS: readonly (readonly [Relation, readonly string[]])[] = [
  ['=', ['exactly']],
  ['>=', ['at', 'least']],
  ['<=', ['at', 'most']],
];

/** Whether the token at `cursor` is used as a name, even if it is spelled like a keyword. */
export function isAtSubject(cursor: TokenCursor, scope?: Scope): boolean {
  const nextKeyword = cursor.peekKeyword(scope?.countNameTokens(cursor) ?? 1) ?? '';
  if (!['is', 'are', 'except', '.'].includes(nextKeyword)) return false;
  return !scope || scope.findNouns(nextKeyword).length === 0;
}

function parseSetStatement(cursor: TokenCursor, scope: Scope): Statement {
  const location = cursor.location;
  const subject = parseSet(cursor, scope);
  if (!cursor.accept('are')) return parseMembership(cursor, scope, subject);
  const length = countListItems(subject, scope, location);
  const [right, rightLength] = parseItemList(cursor, scope);
  if (length !== rightLength) throwParseError(location, 'unevenLists', length, rightLength);
  return { type: 'are', left: subject, right };
}

function parseQuantifiedStatement(
  cursor: TokenCursor,
  scope: Scope,
  relation: Relation,
): Statement {
  const amount = cursor.parseInteger(MAX_VALUE_DIGITS);
  cursor.expect('of');
  cursor.expect('(');
  const parts = cursor.parseList(';', () => parseNestedStatement(cursor, scope));
  if (parts.length > MAX_COUNTED_STATEMENTS) {
    throwParseError(cursor.location, 'tooManyStatements', MAX_COUNTED_STATEMENTS);
  }
  cursor.expect(')');
  return { type: 'some', parts, relation, amount };
}

function parseEither(cursor: TokenCursor, scope: Scope): Statement {
  const first = parseConjunction(cursor, scope);
  cursor.expect('or');
  const second = parseConjunction(cursor, scope);
  if (cursor.peekKeyword() === 'or') throwParseError(cursor.location, 'eitherNeedsBrackets');
  return { type: 'either', parts: [first, second] };
}

function parsePrimary(cursor: TokenCursor, scope: Scope): Statement {
  if (isAtSubject(cursor, scope)) return parseSetStatement(cursor, scope);
  if (cursor.accept('not')) {
    return { type: 'not', part: cursor.parseNested(() => parsePrimary(cursor, scope)) };
  }
  if (cursor.accept('(')) {
    const innerStatement = parseNestedStatement(cursor, scope);
    cursor.expect(')');
    return innerStatement;
  }
  if (cursor.accept('if')) {
    const condition = parseNestedStatement(cursor, scope);
    cursor.expect('then');
    return { type: 'if', parts: [condition, parseNestedStatement(cursor, scope)] };
  }
  if (cursor.accept('either')) return cursor.parseNested(() => parseEither(cursor, scope));
  if (isAtNumericStatement(cursor)) return parseNumericStatement(cursor, scope);
  if (cursor.accept('different'))
    return { type: 'different', items: parseItemList(cursor, scope)[0] };
  const quantifier = QUANTIFIERS.find(([, words]) => cursor.accept(...words));
  return quantifier
    ? parseQuantifiedStatement(cursor, scope, quantifier[0])
    : parseSetStatement(cursor, scope);
}

function parseChain(
  cursor: TokenCursor,
  type: 'and' | 'or',
  parsePart: () => Statement,
): Statement {
  const parts = cursor.parseList(type, parsePart);
  return parts.length === 1 ? parts[0] : { type, parts };
}

function parseConjunction(cursor: TokenCursor, scope: Scope): Statement {
  return parseChain(cursor, 'and', () => parsePrimary(cursor, scope));
}

export function parseStatement(cursor: TokenCursor, scope: Scope): Statement {
  const parseDisjunction = (): Statement =>
    parseChain(cursor, 'or', () => parseConjunction(cursor, scope));
  const parseEquivalences = (left: Statement): Statement =>
    cursor.accept('iff')
      ? cursor.parseNested(() =>
          parseEquivalences({ type: 'iff', parts: [left, parseDisjunction()] }),
        )
      : left;
  return parseEquivalences(parseDisjunction());
}

function parseNestedStatement(cursor: TokenCursor, scope: Scope): Statement {
  return cursor.parseNested(() => parseStatement(cursor, scope));
}
