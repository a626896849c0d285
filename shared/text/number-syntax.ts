// Rejects number notations that the parsers would misread as a different number.
import { getLocation, normalizeCharacters, type Line } from './lines';
import { throwParseError } from '../core/parse-error';

/** Whether `text` is an integer with commas as thousands separators. */
export const hasThousandsSeparators = (text: string): boolean =>
  /^[-+]?\d{1,3}(,\d{3})+$/.test(text);

/** Throws a parse error for a superscript exponent, as NFKC would normalize 10³ to 103. */
export function rejectSuperscripts(line: Line, rawText = line.raw): void {
  const match = /(?<!\d)\d+[⁰¹²³⁴-⁹]+/.exec(rawText);
  if (match) throwParseError(getLocation(line, match.index), 'expectedInteger', match[0]);
}

/** Normalizes `rawText` for the comma checks. An ideographic comma is never part of a number. */
const normalizeSeparators = (rawText: string): string =>
  normalizeCharacters(rawText.replace(/[、､]/g, ';'));

/** Whether anything other than a bare comma separates two numbers in `text`. */
const hasOtherSeparators = (text: string): boolean => /\d[\s;"]+\d|[,;][\s"]+\d/.test(text);

/**
 * Throws a parse error for a comma that may be a thousands separator. If commas are the list's only
 * separator, as in `25,50,100`, only a group with a leading 0 is rejected. A lone `1,500` is
 * ambiguous, and is rejected.
 *
 * @param rawText The text of `line`, with spaces in place of anything that is not the list.
 */
export function rejectThousandsSeparators(line: Line, rawText = line.raw): void {
  const text = normalizeSeparators(rawText);
  const hasOnlyCommas = !hasOtherSeparators(text) && /\d,[^,]*,\d/.test(text);
  const pattern = hasOnlyCommas
    ? /(?<![\w.])\d+(,0\d\d)+(?!\d)/
    : /(?<![\w.]|\d,)\d{1,3}(,\d{3})+(?!\d|,\d)|(?<![\w.])\d+,0\d\d\b/;
  const match = pattern.exec(text);
  if (match) throwParseError(getLocation(line, match.index), 'ambiguousComma', match[0]);
}

/**
 * Throws a parse error for a comma that may be a decimal separator: one between just two runs of
 * digits, as in `1,5 2,5 4`, in a list that also uses another separator. `1-4,6` is a range and a number.
 */
export function rejectDecimalComma(line: Line): void {
  const text = normalizeSeparators(line.raw);
  const match = /(?<!\d|\d[-~〜,])\d+,\d+(?!\d|[-~〜,]\d)/.exec(text);
  if (match && hasOtherSeparators(text))
    throwParseError(getLocation(line, match.index), 'ambiguousDecimalComma', match[0]);
}
