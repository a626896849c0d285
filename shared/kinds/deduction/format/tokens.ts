import type { Line } from '../../../text/lines';
import { throwParseError, type SourceLocation } from '../../../core/parse-error';

export interface Token extends SourceLocation {
  readonly type: 'word' | 'quoted' | 'symbol';
  /** Words and symbols in their plain form; quotations as typed, without the quotes. */
  readonly text: string;
  readonly followsTab: boolean;
  /** The offset in the line just past the token. */
  readonly endOffset: number;
}

export interface TokenLine {
  readonly source: Line;
  readonly tokens: readonly Token[];
  readonly comment: string | undefined;
  readonly end: SourceLocation;
}

const CLOSING_QUOTES: Readonly<Record<string, string>> = {
  '"': '"',
  '“': '”',
  '”': '”',
  '„': '“',
  '「': '」',
  '『': '』',
};

/** `’` is also the apostrophe, so it closes a quotation only where a name or a card's text can end. */
const SINGLE_QUOTATION =
  /‘.*?’(?=\s*(?:$|[,;:(){}#<>=!、，；：（）])|\t|\.\S|\s+(?:is|are|and|or|then|iff|except)\b)/iy;
const SYMBOL_ALIASES: Readonly<Record<string, string>> = {
  '≤': '<=',
  '≦': '<=',
  '≥': '>=',
  '≧': '>=',
  '≠': '!=',
  '=\u0338': '!=',
  '==': '=',
  '×': '*',
};

const WORD_CHARACTER = String.raw`[^\s,:;(){}.<>=!+*#"“”„「」『』≤≦≥≧≠×]`;
/** A word starts with a hyphen only as a negative number, and contains `.` only as a decimal. */
const WORD_PATTERN = String.raw`-?\d+\.\d+${WORD_CHARACTER}*|(?:-\d|(?!-))${WORD_CHARACTER}*(?<=${WORD_CHARACTER})`;
const WORD = new RegExp(WORD_PATTERN, 'y');
const WHOLE_WORD = new RegExp(`^(?:${WORD_PATTERN})$`);
const SYMBOL = /[<>!=]=|=\u0338|[^]/y;

const NUMBER_THEN_MINUS = /^-?\d+(?=-)/;
const ARITHMETIC = /^[-+*<>=!≤≦≥≧≠×]/;

/** Returns `text` in NFKC, except for vulgar fractions: `1½` would become `11⁄2`. */
export const normalizeName = (text: string): string =>
  text.replace(/[^¼-¾⅐-⅞]+/g, (part) => part.normalize('NFKC'));

/** Whether `text` is tokenized as one word in every context. */
export const isWord = (text: string): boolean =>
  WHOLE_WORD.test(text) && !NUMBER_THEN_MINUS.test(text) && !text.startsWith('‘');

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}

/** A hyphen is part of a word, except after `)` and after a number in a sum. */
function scanWord(text: string, offset: number, previous: Token | undefined): string {
  const previousSymbol = previous?.type === 'symbol' ? previous.text : '';
  if (previousSymbol === ')' && text[offset] === '-') return '';
  const word = matchAt(WORD, text, offset);
  const number = NUMBER_THEN_MINUS.exec(word)?.[0];
  if (!number) return word;
  const followingText = text.slice(offset + word.length).trimStart();
  return ARITHMETIC.test(previousSymbol) ||
    ARITHMETIC.test(followingText) ||
    followingText.startsWith('(')
    ? number
    : word;
}

/** Returns the text of the quotation that opens at `start`, and the offset just past its end. */
function scanQuotation(line: Line, start: number): [text: string, end: number] {
  if (line.raw[start] === '‘') {
    const quotation =
      matchAt(SINGLE_QUOTATION, line.raw, start) ||
      throwParseError({ line: line.number, column: start + 1 }, 'unclosedQuote', '’');
    return [quotation.slice(1, -1), start + quotation.length];
  }
  // Inside plain quotes a full-width one is text; any other pair may close in either width.
  const source = line.raw[start] === '"' ? line.raw : line.normalized;
  const closingQuote = CLOSING_QUOTES[line.normalized[start]];
  let text = '';
  for (let searchOffset = start + 1; ;) {
    const end = source.indexOf(closingQuote, searchOffset);
    if (end < 0)
      throwParseError({ line: line.number, column: start + 1 }, 'unclosedQuote', closingQuote);
    if (source[end + 1] !== closingQuote)
      return [text + line.raw.slice(searchOffset, end), end + 1];
    text += line.raw.slice(searchOffset, end + 1);
    searchOffset = end + 2;
  }
}

export function tokenize(line: Line): TokenLine {
  const { normalized } = line;
  const tokens: Token[] = [];
  let offset = 0;
  let followsTab = false;
  while (offset < normalized.length && normalized[offset] !== '#') {
    const tokenStart = { line: line.number, column: offset + 1, followsTab };
    if (/\s/.test(normalized[offset])) {
      followsTab ||= normalized[offset] === '\t';
      offset++;
      continue;
    }
    followsTab = false;
    if (normalized[offset] in CLOSING_QUOTES || line.raw[offset] === '‘') {
      const [text, end] = scanQuotation(line, offset);
      tokens.push({ type: 'quoted', text, endOffset: end, ...tokenStart });
      offset = end;
    } else {
      const word = scanWord(normalized, offset, tokens.at(-1));
      const text = word || matchAt(SYMBOL, normalized, offset);
      offset += text.length;
      tokens.push(
        word
          ? { type: 'word', text: normalizeName(word), endOffset: offset, ...tokenStart }
          : {
              type: 'symbol',
              text: SYMBOL_ALIASES[text] ?? text,
              endOffset: offset,
              ...tokenStart,
            },
      );
    }
  }
  return {
    source: line,
    tokens,
    comment: offset < normalized.length ? line.raw.slice(offset + 1).trim() : undefined,
    end: { line: line.number, column: normalized.slice(0, offset).trimEnd().length + 1 },
  };
}
