import Papa from 'papaparse';
import { throwParseError } from '../core/parse-error';
import { getLocationInText, normalizeCharacters, normalizeLineEnds } from './lines';

const DELIMITERS = ['\t', ';', ','];

/** A delimiter, a quote or a label that ends its line. `isSpreadsheet` requires one of them. */
const SPREADSHEET_SYNTAX = /[\t;,"]|:\s*$/m;

/** The `sep=` line with which some programs declare the delimiter to Excel. */
const DELIMITER_LINE = /^"?sep=[\t;,]"?[\t;,]*(?=\n)/i;

/** A cell that holds the value of a failed formula, such as `#N/A`. */
const ERROR_CELL =
  /(?<=(?:^|[\t;,])"?)#(?:N\/A|NAME\?|(?:CALC|DIV\/0|ERROR|NULL|NUM|REF|SPILL|VALUE)!)(?="?(?:[\t;,]|$))/m;

const CARD_LABEL = /^clue( (off|draft|confirmed))?$/i;

/** A label with a keyword and a name, such as `category Pet:`, is followed by a list of names. */
const DECLARATION_LABEL = /^\S+ .*\S\s*:$/;

export const isErrorCell = (cell: string): boolean => ERROR_CELL.exec(cell)?.[0] === cell;

/** Throws a parse error if `text` has an error cell, whose `#` would comment out the rest of its row. */
export function rejectErrorCells(text: string): void {
  const match = ERROR_CELL.exec(text);
  if (match) throwParseError(getLocationInText(text, match.index), 'errorCell', match[0]);
}

const isNonEmpty = (cell: string): boolean => cell.trim() !== '';

/** Returns the rows of the CSV or TSV `text`, or `undefined` if its quoting is invalid. */
export function parseDelimitedText(text: string, delimiter: string): string[][] | undefined {
  const normalizedText = normalizeLineEnds(text);
  const { data, errors } = Papa.parse<string[]>(normalizedText, { delimiter, newline: '\n' });
  return errors.length === 0 ? data : undefined;
}

/** Detects a spreadsheet by trailing empty cells, or by equal-length rows with quotes or labels. */
function isSpreadsheet(text: string, rows: readonly string[][]): boolean {
  const nonEmptyRows = rows.filter((row) => row.length > 1 || isNonEmpty(row[0]));
  if (nonEmptyRows.some((row) => row.length !== nonEmptyRows[0].length))
    return nonEmptyRows.some((row) => row.at(-1) === '' && row.at(-2) === '');
  return (
    /^"/m.test(text) || nonEmptyRows.some((row) => row.at(-1) === '' || row[0].trim().endsWith(':'))
  );
}

const joinLines = (cell: string): string => cell.replace(/\n+/g, ' ');

function convertRowToLine(row: readonly string[], delimiter: string, isFirstRow: boolean): string {
  const cells = row.slice(row.findIndex(isNonEmpty), row.findLastIndex(isNonEmpty) + 1);
  const [firstCell = '', ...otherCells] = cells;
  // Without quotes, the end of the title “Puzzle #3” would parse as a comment.
  if (otherCells.length === 0)
    return isFirstRow && /^[^\s#:"][^#:"]*#\d[^"]*$/.test(firstCell) ? `"${firstCell}"` : firstCell;
  const label = firstCell.trim();
  const normalizedLabel = normalizeCharacters(label);
  const isCard = CARD_LABEL.test(normalizedLabel);
  const hasLabel = isCard || normalizedLabel.endsWith(':');
  const values = hasLabel ? otherCells.map(joinLines) : otherCells;
  const cardText = isCard && values.length === 1 ? values[0].trim() : '';
  if (cardText && !/^(["“„‘「『]|(off|draft|confirmed)$)/i.test(cardText))
    return `${label} "${cardText.replaceAll('"', '""')}"`;
  // In a list, a cell such as 1,500 or Ann Lee must remain one item.
  const isSpacedName = (cell: string): boolean =>
    DECLARATION_LABEL.test(normalizedLabel) &&
    /^[\p{L}\s.'’-]+$/u.test(cell) &&
    /\S\s+\S/.test(cell);
  const needsQuotes = (cell: string): boolean =>
    values.length > 1 && (/^[^",]*,[^"]*$/.test(cell) || isSpacedName(cell));
  const quotedCells = values.map((cell) => (needsQuotes(cell) ? `"${cell.trim()}"` : cell));
  if (hasLabel) return `${label} ${quotedCells.map((cell) => cell.trim()).join(', ')}`;
  // The spreadsheet may have split a single line into these cells.
  return [firstCell, ...quotedCells].join(delimiter);
}

export interface Spreadsheet {
  readonly delimiter: string;
  readonly rows: readonly (readonly string[])[];
}

const stripDelimiterLine = (text: string): string =>
  normalizeLineEnds(text).replace(DELIMITER_LINE, '');

const getWidth = ({ rows }: Spreadsheet): number => rows.find((row) => row.length > 1)?.length ?? 1;

/** Parses `text` once for each plausible delimiter, widest table first. */
export function parseSpreadsheets(text: string): Spreadsheet[] {
  const body = stripDelimiterLine(text);
  if (!SPREADSHEET_SYNTAX.test(body)) return [];
  const spreadsheets = DELIMITERS.flatMap((delimiter) => {
    const rows = parseDelimitedText(body, delimiter);
    return rows && isSpreadsheet(body, rows) ? { delimiter, rows } : [];
  });
  return spreadsheets.sort((a, b) => getWidth(b) - getWidth(a));
}

/** Converts each spreadsheet that `text` may be to plain lines. */
export function listSpreadsheetInterpretations(text: string): string[] {
  const texts = parseSpreadsheets(text).map(({ delimiter, rows }) =>
    rows.map((row, i) => convertRowToLine(row, delimiter, i === 0)).join('\n'),
  );
  return [...new Set(/^"?sep=/i.test(text) ? [...texts, stripDelimiterLine(text)] : texts)];
}
