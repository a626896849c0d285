import { sum } from '#shared/core/lists';
import type { Category } from '#shared/kinds/deduction/model';
import { computeTableLayout, type GridRow } from '#shared/kinds/deduction/table-layout';
import type { CellAddress } from './cell-style';

/** A row of grids, with the coordinates of its first cell in the whole table. */
export interface PositionedRow extends GridRow {
  readonly left: number;
  readonly top: number;
}

export interface TableRows {
  readonly gridRows: readonly PositionedRow[];
  readonly width: number;
  readonly height: number;
  readonly cellCount: number;
}

/**
 * Returns the staircase of `categories`. Traits are columns like the values of an attribute, but a
 * row of grids that would hold only traits is transposed, to take one line for each trait.
 */
function listGridRows(categories: readonly Category[], traitCategory?: number): readonly GridRow[] {
  const { gridRows } = computeTableLayout(categories);
  const lastRow = gridRows[gridRows.length - 1];
  if (gridRows.length === 1 || traitCategory === undefined || lastRow.columns.length > 1)
    return gridRows;
  const traitRow = { category: traitCategory, columns: [lastRow.category] };
  // Beside a single grid, traits go on the right, so that their row starts at its label.
  return gridRows.length === 2
    ? [{ category: 0, columns: [lastRow.category, traitCategory] }, traitRow]
    : gridRows.with(-1, traitRow);
}

/** @param traitCategory The index in `categories` of the attribute that stands for the traits. */
export function layOutTable(categories: readonly Category[], traitCategory?: number): TableRows {
  const gridRows = listGridRows(categories, traitCategory);
  const countItems = (indices: readonly number[]): number =>
    sum(indices.map((index) => categories[index].items.length));
  const allColumns = gridRows[0].columns;
  const allRows = gridRows.map(({ category }) => category);
  return {
    gridRows: gridRows.map((gridRow, index) => ({
      ...gridRow,
      left: countItems(allColumns.slice(0, allColumns.indexOf(gridRow.columns[0]))),
      top: countItems(allRows.slice(0, index)),
    })),
    width: countItems(allColumns),
    height: countItems(allRows),
    cellCount: sum(
      gridRows.map(({ category, columns }) => countItems([category]) * countItems(columns)),
    ),
  };
}

/** Returns the cell at column `x` and row `y` of the whole table, or `undefined` if there is none. */
export function getCellAt(
  categories: readonly Category[],
  { gridRows, height }: TableRows,
  x: number,
  y: number,
): CellAddress | undefined {
  const gridRow = gridRows.findLast(({ top }) => top <= y);
  if (!gridRow || y >= height || x < gridRow.left) return undefined;
  let columnItem = x - gridRow.left;
  for (const columnCategory of gridRow.columns) {
    const itemCount = categories[columnCategory].items.length;
    if (columnItem < itemCount)
      return {
        rowCategory: gridRow.category,
        rowItem: y - gridRow.top,
        columnCategory,
        columnItem,
      };
    columnItem -= itemCount;
  }
  return undefined;
}

/** The inverse of `getCellAt`. `address` must be a cell of the table. */
export function getCellPosition(
  categories: readonly Category[],
  { gridRows }: TableRows,
  { rowCategory, rowItem, columnCategory, columnItem }: CellAddress,
): { x: number; y: number } {
  const [{ columns, left, top }] = gridRows.filter(({ category }) => category === rowCategory);
  const gridWidths = columns
    .slice(0, columns.indexOf(columnCategory))
    .map((column) => categories[column].items.length);
  return { x: left + sum(gridWidths) + columnItem, y: top + rowItem };
}
