import { throwParseError, type SourceLocation } from '../../../core/parse-error';
import { MAX_LIST_LENGTH } from '../limits';
import { getListedItems, type IndividualSet, type Membership } from '../model';
import type { TokenCursor } from './token-cursor';
import type { Scope } from './scope';

function parsePrimarySet(cursor: TokenCursor, scope: Scope): IndividualSet {
  if (cursor.peekKeyword(1) !== '.' && cursor.accept('everyone')) return { type: 'everyone' };
  if (cursor.accept('{')) {
    const parts =
      cursor.peekKeyword() === '}'
        ? []
        : cursor.parseNested(() => cursor.parseList(',', () => parseSet(cursor, scope)));
    cursor.expect('}');
    return { type: 'union', parts };
  }
  const location = cursor.location;
  const { type, id, name } = scope.parseNoun(cursor);
  return type === 'trait' ? throwParseError(location, 'traitAsSet', name) : { type, id };
}

export function parseSet(cursor: TokenCursor, scope: Scope): IndividualSet {
  const parseExceptions = (base: IndividualSet): IndividualSet =>
    cursor.accept('except')
      ? cursor.parseNested(() =>
          parseExceptions({ type: 'except', base, without: parsePrimarySet(cursor, scope) }),
        )
      : base;
  return parseExceptions(parsePrimarySet(cursor, scope));
}

/** Returns the number of items in `set`. Throws if it is not a plain list, or is too long. */
export function countListItems(set: IndividualSet, scope: Scope, location: SourceLocation): number {
  const { length } = getListedItems(set, scope.groups) ?? throwParseError(location, 'expectedList');
  return length > MAX_LIST_LENGTH
    ? throwParseError(location, 'tooMany', 'listed', MAX_LIST_LENGTH)
    : length;
}

/** Parses a set that must be a plain list of items. Returns it and its length. */
export function parseItemList(
  cursor: TokenCursor,
  scope: Scope,
): [list: IndividualSet, length: number] {
  const location = cursor.location;
  const set = parseSet(cursor, scope);
  return [set, countListItems(set, scope, location)];
}

/** Parses the rest of `S is T` or `S is not T`, where `T` is a set or a trait. */
export function parseMembership(
  cursor: TokenCursor,
  scope: Scope,
  subject: IndividualSet,
): Membership {
  cursor.expect('is');
  const negated = cursor.accept('not');
  const trait = scope.findNouns(cursor.peek()?.text ?? '').find(({ type }) => type === 'trait');
  const isLongerName = cursor.peekKeyword(1) === '.' || scope.countNameTokens(cursor) > 1;
  if (!trait || isLongerName || cursor.peekKeyword() === 'everyone') {
    return { type: 'is', subject, negated, target: parseSet(cursor, scope) };
  }
  cursor.takeName();
  return { type: 'is', subject, negated, target: { type: 'trait', id: trait.id } };
}
