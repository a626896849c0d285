// The grid of block labels, in the `.blocks` format and in other programs' formats.
import { groupBy } from '../../core/lists';
import { throwParseError, START_LOCATION } from '../../core/parse-error';
import { getLocation, splitWords, type Line, type Word } from '../../text/lines';
import { MAX_SIZE, MIN_SIZE } from './model';

export function getRowWidth(row: Line): number {
  const words = splitWords(row);
  return words.length === 1 ? Array.from(words[0].text).length : words.length;
}

function readRowLabels(row: Line, size: number): Word[] {
  const words = splitWords(row);
  const letters = words.length === 1 ? Array.from(words[0].text) : [];
  if (letters.length !== size) return words;
  return letters.map((text, i) => ({ text, line: row.number, column: words[0].column + i }));
}

export function isSquareGrid(rows: readonly Line[]): boolean {
  const size = rows.length;
  return size >= MIN_SIZE && rows.every((row) => readRowLabels(row, size).length === size);
}

/** Returns the label of each cell, row by row. */
export function readGrid(rows: readonly Line[]): Word[] {
  if (rows.length === 0) throwParseError(START_LOCATION, 'noGrid');
  // Assume that the most common width is correct, and report the row that differs from it.
  const [typicalRow] = [...groupBy(rows, getRowWidth).values()].sort(
    (a, b) => b.length - a.length,
  )[0];
  const size = getRowWidth(typicalRow);
  const irregularRow = rows.find((row) => getRowWidth(row) !== size);
  if (irregularRow)
    throwParseError(getLocation(irregularRow), 'rowLength', getRowWidth(irregularRow), size);
  if (rows.length !== size)
    throwParseError(getLocation(rows[rows.length - 1]), 'rowCount', rows.length, size);
  if (size < MIN_SIZE || size > MAX_SIZE)
    throwParseError(getLocation(typicalRow), 'boardSize', MIN_SIZE, MAX_SIZE);
  return rows.flatMap((row) => readRowLabels(row, size));
}
