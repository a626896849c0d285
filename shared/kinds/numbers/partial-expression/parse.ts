import { normalizeCharacters } from '../../../text/lines';
import {
  catchParseError,
  throwParseError,
  START_LOCATION,
  type SourceLocation,
  type ParseResult,
} from '../../../core/parse-error';
import { unwrap } from '../../../core/result';
import { isAdditive, OPERATORS_BY_SYMBOL } from '../expression';
import { MAX_DIGITS } from '../model';
import { DEFAULT_RULES } from '../rules';
import { getDenominator, getNumerator, type Operator, type Value } from '../value';
import { removeLeadingMinus, type TypedExpression } from './leading-minus';
import { PLACEHOLDER, MAX_OPERATORS, type PartialExpression } from './partial-expression';

interface Lexeme extends SourceLocation {
  readonly text: string;
}

const PLACEHOLDERS = [PLACEHOLDER, '?', '_'];
const OPENING_BRACKETS = ['(', '[', '{'];
const CLOSING_BRACKETS = [')', ']', '}'];

const RESULT = String.raw`([-−]?)([\d,]*)(?:\/([\d,]*))?`;
const TRAILING_RESULT_PATTERN = new RegExp(String.raw`=\s*${RESULT}$`);
const LEADING_RESULT_PATTERN = new RegExp(String.raw`^\s*${RESULT}\s*=`);

/** Matches the `= result` or `result =` of `text`, which is not part of the expression. */
const matchStatedResult = (text: string): RegExpExecArray | null =>
  TRAILING_RESULT_PATTERN.exec(text) ?? LEADING_RESULT_PATTERN.exec(text);

/** Replaces the stated result of `text` with spaces, which keeps the columns of the rest. */
function maskStatedResult(text: string): string {
  const match = matchStatedResult(text);
  if (!match) return text;
  const { length } = match[0];
  return text.slice(0, match.index) + ' '.repeat(length) + text.slice(match.index + length);
}

/** Enough for `MAX_OPERATORS` operators with brackets around every operand. */
const MAX_LEXEMES = 6 * MAX_OPERATORS;

function tokenizeExpression(text: string): Lexeme[] {
  if (text.length > MAX_OPERATORS * 2 * MAX_DIGITS)
    throwParseError(START_LOCATION, 'expressionTooLong');
  const normalizedText = maskStatedResult(normalizeCharacters(text).trimEnd());
  const lexemes: Lexeme[] = [];
  for (const match of normalizedText.matchAll(/\d{1,3}(?:,\d{3})+(?!\d)|\d+|\S/gu)) {
    const lexeme = { text: match[0], line: 1, column: match.index + 1 };
    lexemes.push(lexeme);
    if (lexemes.length > MAX_LEXEMES) throwParseError(lexeme, 'expressionTooLong');
  }
  return lexemes;
}

class ExpressionParser {
  private lexemeIndex = 0;
  private operatorCount = 0;

  constructor(private readonly lexemes: readonly Lexeme[]) {}

  parse(): TypedExpression {
    const tree = this.parseChain(true);
    const trailingLexeme = this.lexemes.at(this.lexemeIndex);
    return trailingLexeme ? this.rejectLexeme(trailingLexeme) : tree;
  }

  private parseChain(isSum: boolean): TypedExpression {
    const parseElement = (): TypedExpression =>
      isSum ? this.parseChain(false) : this.parseOperand();
    let left = parseElement();
    for (
      let operator = this.consumeOperator(isSum);
      operator;
      operator = this.consumeOperator(isSum)
    ) {
      this.operatorCount++;
      if (this.operatorCount > MAX_OPERATORS)
        throwParseError(this.lexemes[this.lexemeIndex - 1], 'expressionTooLong');
      left = { operator, left, right: parseElement() };
    }
    return left;
  }

  private consumeOperator(isSum: boolean): Operator | undefined {
    const text = this.lexemes.at(this.lexemeIndex)?.text ?? '';
    // Implicit multiplication, as in 2(3 + 4).
    if (OPENING_BRACKETS.includes(text)) return isSum ? undefined : '*';
    const operator = OPERATORS_BY_SYMBOL.get(text);
    if (!operator || isAdditive(operator) !== isSum) return undefined;
    this.lexemeIndex++;
    return operator;
  }

  /** A missing operand becomes a placeholder. A closing bracket may be omitted at the end. */
  private parseOperand(): TypedExpression {
    const lexeme = this.lexemes.at(this.lexemeIndex);
    if (lexeme && OPERATORS_BY_SYMBOL.get(lexeme.text) === '-') {
      this.lexemeIndex++;
      return { negated: this.parseOperand() };
    }
    if (!lexeme || OPERATORS_BY_SYMBOL.has(lexeme.text) || CLOSING_BRACKETS.includes(lexeme.text))
      return null;
    this.lexemeIndex++;
    if (PLACEHOLDERS.includes(lexeme.text)) return null;
    if (OPENING_BRACKETS.includes(lexeme.text)) {
      const innerExpression = this.parseChain(true);
      const closingLexeme = this.lexemes.at(this.lexemeIndex);
      this.lexemeIndex++;
      return closingLexeme && !CLOSING_BRACKETS.includes(closingLexeme.text)
        ? this.rejectLexeme(closingLexeme)
        : innerExpression;
    }
    if (!/^\d/.test(lexeme.text)) this.rejectLexeme(lexeme);
    if (lexeme.text.length > MAX_DIGITS) throwParseError(lexeme, 'numberTooLong', MAX_DIGITS);
    return BigInt(lexeme.text.replaceAll(',', ''));
  }

  private rejectLexeme(lexeme: Lexeme): never {
    const { text } = lexeme;
    if (CLOSING_BRACKETS.includes(text)) throwParseError(lexeme, 'unopenedBracket');
    return throwParseError(
      lexeme,
      /^\d/.test(text) || PLACEHOLDERS.includes(text) ? 'missingSign' : 'unknownSign',
      text,
    );
  }
}

/** Parses `text` that the program itself serialized. Throws if it is invalid. */
export const parseTrustedExpression = (text: string): PartialExpression =>
  unwrap(removeLeadingMinus(unwrap(parseTypedExpression(text)), DEFAULT_RULES.countdown));

/** Parses user input, which may be incomplete. */
export const parseTypedExpression = (text: string): ParseResult<TypedExpression> =>
  catchParseError(() => new ExpressionParser(tokenizeExpression(text)).parse());

/** Returns the result that `text` states if it differs from `value`, otherwise `undefined`. */
export function findWrongStatedResult(text: string, value: Value): string | undefined {
  const [statedText = '', minusSign = '', ...digitGroups] =
    matchStatedResult(normalizeCharacters(text).trimEnd()) ?? [];
  const [numeratorText, denominatorText] = [0, 1].map((i) =>
    digitGroups.at(i)?.replaceAll(',', ''),
  );
  if (!numeratorText || denominatorText === '') return undefined;
  const numerator = BigInt(numeratorText) * (minusSign ? -1n : 1n);
  const isEqual =
    numerator * getDenominator(value) === getNumerator(value) * BigInt(denominatorText ?? 1);
  return isEqual ? undefined : statedText.replace('=', '').trim();
}
