// Removes the markup that Markdown, e-mail, spreadsheets and PDF readers add to a document's lines.
import { LINE_END } from '../../../../../text/lines';
import { parseSpreadsheets } from '../../../../../text/spreadsheet';

/** The number or bullet that opens a line. */
export interface Marker {
  /** Equal for the markers of one list. */
  readonly style: string;
  /** The position in its list, from 1. Absent for a bullet. */
  readonly ordinal?: number;
  /** The offset of the text that follows it. */
  readonly length: number;
  /** Whether it has no punctuation, and so may be an ordinary number. */
  readonly isBare: boolean;
}

export interface ProseLine {
  /** The line number in the document, from 1. */
  readonly number: number;
  /** Trimmed, with a tab between table cells. It includes the marker. */
  readonly text: string;
  readonly indent: number;
  readonly startsParagraph: boolean;
  /** Whether markup makes it a heading. */
  readonly isHeading: boolean;
  readonly marker?: Marker;
}

/** Returns the text of `line` after its marker. */
export const getContent = ({ text, marker }: ProseLine): string => text.slice(marker?.length);

/** Replaces full-width ASCII, and preserves offsets. Unlike NFKC, it keeps `①` and `、`. */
export const foldWidth = (text: string): string =>
  text.replace(/[！-～\u3000]/g, (character) => character.normalize('NFKC'));

const QUOTE_PREFIX = /^(?: ?>)+ ?/;
const HEADING_PREFIX = /^#{1,6}\s+/;
const EMPHASIS = /(?<![\w*])(\*{1,3}|_{1,3}|`)(?=[^\s*_`])([^*_`]{1,300})(?<=\S)\1(?![\w*])/g;
const BOLD_LINE = /^\*\*[^*]+\*\*$/;
const HORIZONTAL_RULE = /^(```\w*|[-=_*~─━＝\s]{3,})$/;
const TABLE_RULE = /^(?=.*[-=─━]{2})[-=:+|\s\u2500-\u257f]+$/;

function joinCells(row: readonly string[], delimiter: string): string {
  const cells = row.slice(0, row.findLastIndex((cell) => cell.trim() !== '') + 1);
  // A spreadsheet that opens a text file splits its lines at their commas.
  const isSplitLine =
    /[、。]|\D[:：]\s*\S/.test(cells.at(0) ?? '') ||
    (cells.some((cell) => cell.startsWith(' ')) &&
      cells.some((cell) => /\S \S+ \S|[.?!]$/.test(cell)));
  const line = cells.join(isSplitLine ? delimiter : '\t');
  // The line breaks within cells move to the end, so that later lines keep their numbers.
  return line.replaceAll('\n', ' ') + '\n'.repeat(line.split('\n').length - 1);
}

function convertSpreadsheet(text: string): string {
  const spreadsheet = parseSpreadsheets(text).find(
    ({ rows, delimiter }) =>
      // A quotation on a line of its own is a cell only if it needed the quotation marks.
      text.includes('""') || rows.some((row) => row.length > 1 || row[0].includes(delimiter)),
  );
  return spreadsheet?.rows.map((row) => joinCells(row, spreadsheet.delimiter)).join('\n') ?? text;
}

const replaceInvisibleCharacters = (line: string): string =>
  line
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/(?!\t)[\p{Cc}\u00a0\u2002-\u200a\u202f]/gu, ' ')
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'));

/** A bar before furigana is not a cell border. */
const convertBorders = (line: string): string =>
  line
    .split(/[|｜│┃](?![^|｜《]{1,40}《)/)
    .map((cell) => cell.trim())
    .join('\t')
    .trim();

/** Returns the lines of `text` that have content. */
export function readLines(text: string): ProseLine[] {
  const rawLines = convertSpreadsheet(text.replace(/^\ufeff/, ''))
    .split(LINE_END)
    .map((line) => replaceInvisibleCharacters(line).replace(QUOTE_PREFIX, ''));
  const lines: ProseLine[] = [];
  let startsParagraph = true;
  for (const [index, rawLine] of rawLines.entries()) {
    const trimmedLine = rawLine.trim();
    const isRule = HORIZONTAL_RULE.test(trimmedLine);
    // A rule under a table's header does not end the table.
    if (TABLE_RULE.test(trimmedLine) && (!isRule || /\s/.test(trimmedLine))) continue;
    const content = convertBorders(trimmedLine.replace(HEADING_PREFIX, '').replace(EMPHASIS, '$2'));
    if (isRule || !/[^\s,;]/.test(content)) {
      startsParagraph = true;
      continue;
    }
    lines.push({
      number: index + 1,
      text: content,
      indent: rawLine.search(/\S/),
      startsParagraph,
      isHeading: HEADING_PREFIX.test(trimmedLine) || BOLD_LINE.test(trimmedLine),
    });
    startsParagraph = false;
  }
  return lines;
}

/** Returns `lines` without `removedLines`, whose gaps end paragraphs. */
export const removeLines = (
  lines: readonly ProseLine[],
  removedLines: ReadonlySet<ProseLine>,
): ProseLine[] =>
  lines.flatMap((line, index) =>
    removedLines.has(line)
      ? []
      : { ...line, startsParagraph: line.startsParagraph || removedLines.has(lines[index - 1]) },
  );
