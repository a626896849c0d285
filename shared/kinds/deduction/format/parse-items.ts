// Parses the items of a category, among which a quantity such as `$1,200` or `9:30 am` is one name.
import { range } from '../../../core/lists';
import { throwParseError } from '../../../core/parse-error';
import { rejectThousandsSeparators } from '../../../text/number-syntax';
import { normalizeCharacters } from '../../../text/lines';
import { MAX_ITEMS, MAX_VALUE_DIGITS } from '../limits';
import { isQuantity } from '../values/axis';
import type { TokenCursor } from './token-cursor';
import type { Token, TokenLine } from './tokens';

const GROUPED_NUMBER = /(?<![\w.]|\d,)\d{1,3}(,\d{3})+(?!\d|,\d)/g;

/** Returns the line as typed, without its comment and with spaces in place of its quotations. */
export function stripQuotations({ source, tokens, end }: TokenLine): string {
  const parts = tokens.map(({ type, column }, index) => {
    const part = source.raw.slice(column - 1, (tokens.at(index + 1) ?? end).column - 1);
    return type === 'quoted' ? ' '.repeat(part.length) : part;
  });
  return parts.join('').padStart(end.column - 1);
}

/**
 * Returns the columns of the commas that group thousands in a declaration. They do so only if
 * something other than a bare comma separates its items. Throws if a comma is ambiguous.
 */
export function findGroupingCommas(line: TokenLine): Set<number> {
  const unquotedText = stripQuotations(line);
  // An ideographic comma never groups digits.
  const normalizedText = normalizeCharacters(unquotedText.replace(/[、､]/g, ';'));
  const columns = new Set<number>();
  if (/,\s|[;\t]/.test(normalizedText.slice(normalizedText.indexOf(':') + 1).trimStart())) {
    for (const { 0: digits, index } of normalizedText.matchAll(GROUPED_NUMBER))
      for (const comma of digits.matchAll(/,/g)) columns.add(index + comma.index + 1);
  }
  const maskedText = unquotedText.replace(/[,，]/g, (comma, offset: number) =>
    columns.has(offset + 1) ? '_' : comma,
  );
  rejectThousandsSeparators(line.source, maskedText);
  return columns;
}

/** Returns the number of tokens in the item at `cursor`: more than 1 only if they are one quantity. */
export function countItemTokens(cursor: TokenCursor, groupingCommas: ReadonlySet<number>): number {
  const tokenCount = cursor.countWhile(
    ({ text, column, followsTab }, index) =>
      groupingCommas.has(column) || !([',', ';', '('].includes(text) || (index > 0 && followsTab)),
  );
  return tokenCount > 1 && isQuantity(cursor.peekText(tokenCount)) ? tokenCount : 1;
}

/** Parses a range of integers such as `1..5` into a token for each, if there is one at `cursor`. */
export function parseRange(cursor: TokenCursor): Token[] | undefined {
  const token = cursor.peek();
  const isRange = cursor.peekKeyword(1) === '.' && cursor.peekKeyword(2) === '.';
  if (!token || !cursor.isAtInteger() || !isRange) return undefined;
  const first = cursor.parseInteger(MAX_VALUE_DIGITS);
  cursor.accept('.', '.');
  const last = cursor.parseInteger(MAX_VALUE_DIGITS);
  const length = Math.abs(last - first) + 1;
  if (length > MAX_ITEMS) throwParseError(token, 'tooManyItems', MAX_ITEMS);
  return range(length).map((index) => ({
    ...token,
    text: String(first + index * Math.sign(last - first)),
  }));
}
