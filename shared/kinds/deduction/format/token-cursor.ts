import { throwParseError, type SourceLocation } from '../../../core/parse-error';
import { MAX_NESTING } from '../limits';
import { isInteger } from '../model';
import { normalizeName, type Token, type TokenLine } from './tokens';

/** A parser's position in the tokens of one line. */
export class TokenCursor {
  private index = 0;
  private depth = 0;

  constructor(readonly line: TokenLine) {}

  get location(): SourceLocation {
    return this.peek() ?? this.line.end;
  }

  get isAtStart(): boolean {
    return this.index === 0;
  }

  get isAtEnd(): boolean {
    return this.peek() === undefined;
  }

  peek(lookahead = 0): Token | undefined {
    return this.line.tokens.at(this.index + lookahead);
  }

  /** Returns the token at `lookahead` in lower case, or `undefined` if it is quoted or missing. */
  peekKeyword(lookahead = 0): string | undefined {
    const token = this.peek(lookahead);
    return token && token.type !== 'quoted' ? token.text.toLowerCase() : undefined;
  }

  /** Consumes `keywords` if all of them come next, and returns whether it did. */
  accept(...keywords: string[]): boolean {
    const isMatch = keywords.every((keyword, lookahead) => this.peekKeyword(lookahead) === keyword);
    if (isMatch) this.index += keywords.length;
    return isMatch;
  }

  expect(keyword: string): void {
    if (!this.accept(keyword))
      throwParseError(this.location, 'expectedWord', keyword, this.peek()?.text);
  }

  expectEnd(): void {
    const extraToken = this.peek();
    if (extraToken) throwParseError(extraToken, 'unexpected', extraToken.text);
  }

  takeName(): Token {
    const token = this.peek();
    if (!token || token.type === 'symbol')
      throwParseError(this.location, 'expectedName', token?.text);
    this.index++;
    return token;
  }

  /** Counts the unquoted tokens ahead for as long as `predicate` holds. */
  countWhile(predicate: (token: Token, index: number) => boolean): number {
    for (let count = 0; ; count++) {
      const token = this.peek(count);
      if (!token || token.type === 'quoted' || !predicate(token, count)) return count;
    }
  }

  /** Returns the text of the line that the next `tokenCount` tokens span. */
  peekText(tokenCount: number): string {
    const { source, tokens } = this.line;
    const start = tokens[this.index].column - 1;
    return normalizeName(
      source.normalized.slice(start, tokens[this.index + tokenCount - 1].endOffset),
    );
  }

  /** Takes the next `tokenCount` tokens as one name. */
  take(tokenCount: number): Token {
    if (tokenCount === 1) return this.takeName();
    const text = this.peekText(tokenCount).replace(/\s+/g, ' ');
    const token: Token = { ...this.line.tokens[this.index], type: 'word', text };
    this.index += tokenCount;
    return token;
  }

  isAtInteger(lookahead = 0): boolean {
    return isInteger(this.peekKeyword(lookahead) ?? '');
  }

  parseInteger(maxDigits: number): number {
    if (!this.isAtInteger()) throwParseError(this.location, 'expectedInteger', this.peek()?.text);
    const token = this.takeName();
    const value = Number(token.text);
    if (Math.abs(value) >= 10 ** maxDigits) throwParseError(token, 'numberTooLong', maxDigits);
    return value || 0;
  }

  /** Calls `parse` for each of one or more elements with `separator` between them. */
  parseList<T>(separator: string, parse: () => T): T[] {
    const items = [parse()];
    while (this.accept(separator)) items.push(parse());
    return items;
  }

  /** Calls `parse` one level deeper. Throws beyond `MAX_NESTING`, to prevent a stack overflow. */
  parseNested<T>(parse: () => T): T {
    this.depth++;
    if (this.depth > MAX_NESTING) throwParseError(this.location, 'tooDeep', MAX_NESTING);
    const value = parse();
    this.depth--;
    return value;
  }
}
