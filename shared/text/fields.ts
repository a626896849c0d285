import { MAX_TEXT_LENGTH, splitLines, splitWords, type Line, type Word } from './lines';

/** A `key: value` line. */
export interface Field {
  readonly key: string;
  /** The offset of the value in the line. */
  readonly offset: number;
  /** The raw text after the colon, including any `#` comment. */
  readonly text: string;
}

export function parseField(line: Line): Field | undefined {
  const match = /^\s*([a-z]+)\s*:/i.exec(line.normalized);
  if (!match) return undefined;
  const offset = match[0].length;
  return { key: match[1].toLowerCase(), offset, text: line.raw.slice(offset).trim() };
}

/** Returns the words after the colon of the field `line`. */
export const splitFieldWords = (line: Line): Word[] =>
  splitWords(line, line.normalized.indexOf(':') + 1);

/** Returns the line `key: text`, or no lines if `text` is blank. */
export function formatField(key: string, text: string): string[] {
  const singleLine = text.replace(/[\r\n\u2028\u2029]+/g, ' ').trim();
  return singleLine ? [`${key}: ${singleLine}`] : [];
}

/** Removes a trailing comment from `text`. In a title, `#` is literal. */
const stripComment = (key: string, text: string): string =>
  key === 'title' ? text : text.split(/[#＃]/)[0].trimEnd();

/** Returns the index, value and comment of the first line of `lines` that has `key`. */
function findField(
  lines: readonly Line[],
  key: string,
): { index: number; value: string; comment: string } | undefined {
  const index = lines.findIndex((line) => parseField(line)?.key === key);
  const text = index < 0 ? undefined : parseField(lines[index])?.text;
  if (text === undefined) return undefined;
  const value = stripComment(key, text);
  return { index, value, comment: text.slice(value.length) };
}

/** Returns the value of the field `key`, even if the rest of `text` does not parse. */
export function getFieldValue(text: string, key: string): string | undefined {
  return findField(splitLines(text.slice(0, MAX_TEXT_LENGTH)), key)?.value;
}

/** Returns `text` with `key` set to `value`. A new title is prepended, any other field appended. */
export function setField(text: string, key: string, value: string): string {
  const lines = splitLines(text);
  const existingField = findField(lines, key);
  const rawLines = lines.map((line) => line.raw);
  const [fieldLine = `${key}:`] = formatField(key, stripComment(key, value));
  if (existingField)
    return rawLines.with(existingField.index, fieldLine + existingField.comment).join('\n');
  return rawLines
    .toSpliced(key === 'title' ? 0 : rawLines.findLastIndex(Boolean) + 1, 0, fieldLine)
    .join('\n');
}

/** Returns `text` without the field `key`. A comment on its line is preserved. */
export function removeField(text: string, key: string): string {
  const lines = splitLines(text);
  const field = findField(lines, key);
  if (!field) return text;
  const commentLines = field.comment ? [field.comment.trim()] : [];
  return lines
    .map((line) => line.raw)
    .toSpliced(field.index, 1, ...commentLines)
    .join('\n');
}
