import { sum } from '../../core/lists';
import type { Category, Item } from './model';
import { isOneToOne } from './multiplicity';

/** One row of grids: the one-to-one `category` against each of the categories `columns`. */
export interface GridRow {
  readonly category: number;
  readonly columns: readonly number[];
}

export interface TableLayout {
  /** Row 0 has every column, and the `columns` of each other row are a prefix of those. */
  readonly gridRows: readonly GridRow[];
  /** For each column of grids, the number of cells to its left. */
  readonly columnOffsets: readonly number[];
  /** The height of every grid in cells, which is the number of individuals. */
  readonly gridHeight: number;
  /** The size of the whole table in cells. */
  readonly width: number;
  readonly height: number;
}

/**
 * Returns the staircase layout with one grid for each two categories of which one is one-to-one.
 * Categories with shared items are the first columns and never rows, so each row of a grid has one ○.
 */
export function computeTableLayout(categories: readonly Category[]): TableLayout {
  const indices = [...categories.keys()].slice(1);
  const oneToOneIndices = indices.filter((index) => isOneToOne(categories[index]));
  const columns = [
    ...indices.filter((index) => !oneToOneIndices.includes(index)),
    ...oneToOneIndices,
  ];
  const gridRows = [0, ...oneToOneIndices.toReversed()]
    .map((category, rowIndex) => ({
      category,
      columns: columns.slice(0, columns.length - rowIndex),
    }))
    .filter((gridRow) => gridRow.columns.length > 0);
  const gridWidths = columns.map((column) => categories[column].items.length);
  const gridHeight = categories[0].items.length;
  return {
    gridRows,
    columnOffsets: gridWidths.map((_, gridIndex) => sum(gridWidths.slice(0, gridIndex))),
    gridHeight,
    width: sum(gridWidths),
    height: gridRows.length * gridHeight,
  };
}

/** Returns the note under the heading of a repeated `item`, such as `×2`, or else `''`. */
export const formatItemCount = ({ count }: Item): string => (count ? `×${count}` : '');
