// Parses a table that has a column, or a row, for each category.
import { range, sum } from '../../../../../core/lists';
import { MAX_ITEMS } from '../../../limits';
import { LIST_COMMA, unquoteItem } from './item-lists';
import { foldWidth, type ProseLine } from './lines';
import { endsSentence, isClause, isLabel } from './sentences';

export interface Table {
  /** Each starts with its heading. */
  readonly series: readonly (readonly string[])[];
  readonly lineCount: number;
  /** Whether tabs or borders separate the cells. Other separators also occur in ordinary text. */
  readonly isExplicit: boolean;
}

/** More rows or columns than a puzzle can have, so that a table that is too long is refused as such. */
const MAX_TABLE_SIZE = 2 * MAX_ITEMS;

const TAB = /\t/;
const SPACE = /\s+/;
const CELL_SEPARATORS = [TAB, / {2,}|\u3000+/, /;/, LIST_COMMA, /[，、]/, SPACE];

const COMMON_HEADING =
  /^(names?|person|people|first name|surname|child|owner|pets?|colou?rs?|ages?|jobs?|days?|times?|prices?|名前|なまえ|氏名|人物|色|年齢|職業|曜日|順位)$/i;

const CELL_SHAPES = [/\d/, /^\p{Lu}/u, /^\p{Ll}/u, /^\p{sc=Katakana}/u, /^\p{sc=Hiragana}/u];

const getShape = (cell: string): number =>
  CELL_SHAPES.findIndex((shape) => shape.test(foldWidth(cell)));

const hasOneShape = (cells: readonly string[]): boolean => new Set(cells.map(getShape)).size === 1;

/**
 * Rates `series` as categories: their items look alike, and their headings are usual ones that
 * `otherText`, which holds the clues, does not use as it would use items.
 */
function scoreOrientation(series: readonly (readonly string[])[], otherText: string): number {
  if (series.some(({ length }) => length < 3)) return -Infinity;
  const scores = series.map(
    ([heading, ...items]) =>
      Number(hasOneShape(items)) +
      Number(COMMON_HEADING.test(heading)) -
      Number(getShape(heading) === 0) -
      Number(otherText.includes(heading)) / 2,
  );
  return sum(scores) / series.length;
}

function transposeRows(rows: readonly (readonly string[])[]): string[][] {
  const columnCount = Math.max(...rows.map(({ length }) => length));
  return range(columnCount).map((column) =>
    rows.map((row) => row.at(column) ?? '').filter(Boolean),
  );
}

/** Removes a first column that only numbers the rows. */
function dropRowNumbers(rows: readonly (readonly string[])[]): readonly (readonly string[])[] {
  const [header, ...body] = rows;
  if (!body.every((row, index) => Number(foldWidth(row[0])) === index + 1)) return rows;
  const cells = body.map((row) => row.slice(1));
  if (header.length < body[0].length) return [header, ...cells];
  return header[0] === '#' && header.length > 2 ? [header.slice(1), ...cells] : rows;
}

const isCell = (cell: string): boolean => cell === '#' || isLabel(cell);

function readRows(lines: readonly ProseLine[], start: number, separator: RegExp): string[][] {
  const rows: string[][] = [];
  for (const { text, startsParagraph } of lines.slice(start, start + MAX_TABLE_SIZE)) {
    const cells = text.split(separator).map((cell) => unquoteItem(cell.trim()));
    const isAligned = cells.length === rows.at(0)?.length;
    const isAdjacent = rows.length === 0 || !startsParagraph;
    // Between tabs, a cell may be empty or long, and a row may follow an empty one.
    const isRow =
      separator === TAB
        ? (isAdjacent || isAligned) &&
          cells.every(
            (cell) =>
              cell === '' || isCell(cell) || (isAligned && !isClause(cell) && !endsSentence(cell)),
          )
        : isAdjacent &&
          (isAligned || rows.length === 0) &&
          !/[:：]\s|[.。]$/.test(text) &&
          cells.every((cell) => isCell(cell) && !/[,、]$/.test(cell));
    if (cells.length < 2 || cells.length > MAX_TABLE_SIZE || !isRow) break;
    rows.push(cells);
  }
  return rows;
}

/** Returns the table that starts at `lines[start]`, if there is one. */
export function parseTable(lines: readonly ProseLine[], start: number): Table | undefined {
  for (const separator of CELL_SEPARATORS) {
    const allRows = readRows(lines, start, separator);
    if (allRows.length < (separator === SPACE ? 3 : 2)) continue;
    const rows = dropRowNumbers(allRows);
    const columns = transposeRows(rows).filter(({ length }) => length > 0);
    const filledRows = rows.map((row) => row.filter(Boolean));
    const otherText = lines
      .toSpliced(start, rows.length)
      .map(({ text }) => text)
      .join('\n');
    const series =
      scoreOrientation(filledRows, otherText) > scoreOrientation(columns, otherText)
        ? filledRows
        : columns;
    const hasNoHeadings =
      series.every(hasOneShape) &&
      !hasOneShape(series.flat()) &&
      !series.some(([heading]) => COMMON_HEADING.test(heading));
    if (hasNoHeadings || series.some(({ length }) => length < 3)) continue;
    return { series, lineCount: rows.length, isExplicit: separator === TAB };
  }
  return undefined;
}
