// Parses the constants of comparisons and distances.
import { throwParseError } from '../../../core/parse-error';
import { MAX_CONSTANT_DIGITS } from '../limits';
import type { Category } from '../model';
import { parseAmount } from '../values/amount';
import { getAxis, isQuantity } from '../values/axis';
import { findDenominator, MAX_DECIMAL_PLACES } from '../values/exact';
import type { TokenCursor } from './token-cursor';
import type { Token } from './tokens';

const OPERATOR_PATTERN = /^([-+*<>=]|[<>!]=|-\d.*)$/;
const TERMINATOR_PATTERN = /^([;(){}]|and|or|iff|then|is|are|except)$/i;

/** Returns the number of tokens in the amount at `cursor`, such as 2 for `1 hour`. */
const countAmountTokens = (cursor: TokenCursor): number =>
  Math.max(
    cursor.countWhile(
      ({ text }, index) =>
        index === 0 || !(OPERATOR_PATTERN.test(text) || TERMINATOR_PATTERN.test(text)),
    ),
    1,
  );

/** Whether the statement at `cursor` starts with an amount and an operator, as `$2 + …` does. */
export function isAtAmount(cursor: TokenCursor): boolean {
  const tokenCount = countAmountTokens(cursor);
  if (!OPERATOR_PATTERN.test(cursor.peekKeyword(tokenCount) ?? '')) return false;
  return isQuantity(tokenCount === 1 ? (cursor.peek()?.text ?? '') : cursor.peekText(tokenCount));
}

/** Takes the text of an amount, whose unit is not known until its whole statement has been read. */
export function takeAmount(cursor: TokenCursor): Token {
  const firstToken = cursor.peek();
  if (!firstToken || (firstToken.type === 'symbol' && firstToken.text !== '.'))
    throwParseError(cursor.location, 'expectedAmount', firstToken?.text);
  return cursor.take(countAmountTokens(cursor));
}

/** Returns the value of `token` in the unit of the first of `categories` that can read it. */
export function resolveAmount(token: Token, categories: readonly Category[]): number {
  const value = [undefined, ...categories]
    .map((category) => parseAmount(token.text, category))
    .find((amount) => amount !== undefined);
  if (value === undefined) {
    const category = categories.at(0);
    if (!category || !/\d/.test(token.text)) throwParseError(token, 'expectedAmount', token.text);
    throwParseError(token, 'amountUnit', token.text, category.name, category.items[0].name);
  }
  const denominator =
    findDenominator(value) ?? throwParseError(token, 'tooManyDecimals', MAX_DECIMAL_PLACES);
  if (Math.abs(value) * denominator >= 10 ** MAX_CONSTANT_DIGITS)
    throwParseError(token, 'numberTooLong', MAX_CONSTANT_DIGITS);
  return value;
}

/**
 * Throws if a statement depends on values that the items of `category` do not clearly have.
 *
 * @param usage Whether the statement uses differences between the values, or only their order.
 */
export function requireValues(
  category: Category,
  usage: 'amount' | 'order',
  location: Pick<Token, 'line' | 'column'>,
): void {
  const { outlier } = getAxis(category);
  if (outlier && (usage === 'amount' || outlier.breaksOrder))
    throwParseError(location, 'outlierItem', outlier.name, category.name);
}
