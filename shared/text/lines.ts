import { throwParseError, START_LOCATION, type SourceLocation } from '../core/parse-error';

/**
 * The maximum length of one puzzle's text. The longest real ones have a few thousand characters.
 */
export const MAX_TEXT_LENGTH = 200_000;

/** The maximum number of puzzles in a file, which is the command line's largest batch. */
export const MAX_PUZZLES = 100_000;

/** Bounds the regular expressions whose time is quadratic in the length of a line. */
const MAX_LINE_LENGTH = 12_000;

export interface Line {
  readonly number: number;
  readonly raw: string;
  /** `raw` with full-width and typographic characters replaced by ASCII, at the same offsets. */
  readonly normalized: string;
}

const ASCII_EQUIVALENTS: Readonly<Record<string, string>> = {
  '、': ',',
  '−': '-',
  '–': '-',
  '‐': '-',
  '‘': "'",
  '’': "'",
  '\u200b': ' ',
  '\ufeff': ' ',
};

/** Applies NFKC where it preserves the length, so that error columns match the raw `text`. */
export function normalizeCharacters(text: string): string {
  return text.replace(/[^\t -~]/g, (character) => {
    const normalized = character.normalize('NFKC');
    return ASCII_EQUIVALENTS[normalized] ?? (normalized.length === 1 ? normalized : character);
  });
}

export const LINE_END = /\r\n?|[\n\u2028\u2029]/;

export const normalizeLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Removes the empty cells at the end of `text`, a spreadsheet row. */
export const trimEmptyCells = (text: string): string => text.replace(/(?<![\s,;])[\s,;]+$/, '');

export function splitLines(text: string): Line[] {
  return text
    .replace(/^\ufeff/, '')
    .split(LINE_END)
    .map((raw, index) => ({ number: index + 1, raw, normalized: normalizeCharacters(raw) }));
}

/**
 * Returns the lines of `text` that contain more than whitespace and cell separators. Throws a parse
 * error if `text` or a line exceeds its length limit.
 */
export function splitNonEmptyLines(text: string, maxLength = MAX_TEXT_LENGTH): Line[] {
  if (text.length > maxLength) throwParseError(START_LOCATION, 'textTooLong', maxLength);
  const lines = splitLines(text).filter(({ normalized }) => /[^\s,;]/.test(normalized));
  const overlongLine = lines.find(({ normalized }) => normalized.length > MAX_LINE_LENGTH);
  return overlongLine
    ? throwParseError(getLocation(overlongLine), 'lineTooLong', MAX_LINE_LENGTH)
    : lines;
}

/** Returns the location of the first non-whitespace character of `line` at or after `offset`. */
export function getLocation(line: Line, offset = 0): SourceLocation {
  const indent = Math.max(0, line.normalized.slice(offset).search(/\S/));
  return { line: line.number, column: offset + indent + 1 };
}

/** Returns the location of `text[index]` without splitting `text`, which may be very long. */
export function getLocationInText(text: string, index: number): SourceLocation {
  let line = 1;
  let lineStart = 0;
  for (let i = 0; i < index; i++) {
    if (text[i] !== '\n' && (text[i] !== '\r' || text[i + 1] === '\n')) continue;
    line++;
    lineStart = i + 1;
  }
  return { line, column: index - lineStart + 1 };
}

export interface Word extends SourceLocation {
  readonly text: string;
}

/** Splits `line` from `offset` at whitespace, commas and semicolons. */
export function splitWords(line: Line, offset = 0): Word[] {
  return [...line.normalized.slice(offset).matchAll(/[^\s,;]+/g)].map((match) => ({
    text: match[0].normalize('NFKC'),
    line: line.number,
    column: offset + match.index + 1,
  }));
}

export function formatComment(comment: string): string {
  return `# ${comment}`.trimEnd();
}

/** Joins paragraphs of lines with a blank line between them. */
export function formatParagraphs(paragraphs: readonly (readonly string[])[]): string {
  const nonEmptyParagraphs = paragraphs.filter((lines) => lines.length > 0);
  return nonEmptyParagraphs.map((lines) => lines.join('\n') + '\n').join('\n');
}
