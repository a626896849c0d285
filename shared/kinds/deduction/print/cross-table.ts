// Fits a cross table to a page without making its names smaller than the page allows.
import { groupAdjacent, range } from '../../../core/lists';
import {
  estimateLabelEms,
  getFittingScale,
  type Drawing,
  type Figure,
  type Size,
} from '../../../text/figure';
import { stripReadings } from '../../../text/furigana';
import type { BoardOptions } from '../../print-contract';
import { addImpliedCrosses } from '../cells';
import type { DeductionPosition } from '../game-rules';
import type { Category, DeductionPuzzle } from '../model';
import { computeTableLayout, type GridRow } from '../table-layout';
import { FONT_SIZE } from './labels';
import {
  createAxisCache,
  drawPanel,
  getAxisOffset,
  layoutPanel,
  type Panel,
  type TableState,
} from './panel';

/** The cell sizes that are tried in turn, in points beside names of `FONT_SIZE`. */
const CELL_SIZES = [20, 17, 15, 13, 12, 11, 10];
const MAX_CELL_SIZE = 30;
const PANEL_GAP = 8;

/** How much larger than `minTextSize` a name may be, so that it stays in step with the clues. */
const MAX_TEXT_GROWTH = 4;

type Table = Drawing & Size;

/** Returns the cell size at which no word of a heading is broken, within limits. */
function getPreferredCellSize(categories: readonly Category[]): number {
  const sizes = categories.flatMap(({ name, items }) =>
    stripReadings(name)
      .split(' ')
      .map((word) => (estimateLabelEms(word) * FONT_SIZE + 3) / items.length),
  );
  return Math.min(Math.ceil(Math.max(CELL_SIZES[0], ...sizes)), MAX_CELL_SIZE);
}

/** Returns the grids of `gridRows` in the columns from `start` up to, but not including, `end`. */
const sliceColumns = (gridRows: readonly GridRow[], start: number, end?: number): GridRow[] =>
  gridRows
    .map(({ category, columns }) => ({ category, columns: columns.slice(start, end) }))
    .filter(({ columns }) => columns.length > 0);

const drawTable = (panel: Panel, state: TableState): Table => ({
  ...drawPanel(panel, state),
  width: panel.width,
  height: panel.height,
});

/**
 * Draws the first `columnCount` columns of grids as `main`, and the others in the empty corner below
 * its staircase, which grows if they need more space.
 */
function drawFoldedTable(
  gridRows: readonly GridRow[],
  columnCount: number,
  cellSize: number,
  state: TableState,
): Table {
  const main = layoutPanel(state, sliceColumns(gridRows, 0, columnCount), cellSize);
  const corner = layoutPanel(state, sliceColumns(gridRows, columnCount), cellSize);
  const left = Math.max(main.width - corner.width, 0);
  /** Returns the lowest point of `main` to the right of `x`. */
  const getBottom = (x: number): number => {
    const rowCount = main.gridRows.filter(
      ({ columns }) =>
        main.margin.width + getAxisOffset(main.columns, columns.length) + PANEL_GAP > x,
    ).length;
    return main.margin.height + getAxisOffset(main.rows, rowCount) + PANEL_GAP;
  };
  // The corner panel's own top left corner is empty.
  const top = Math.max(
    main.height - corner.height,
    getBottom(left + corner.margin.width),
    getBottom(left) - corner.margin.height,
  );
  const drawings = [drawPanel(main, state), drawPanel(corner, state, left, top)];
  return {
    paths: drawings.flatMap(({ paths }) => paths),
    labels: drawings.flatMap(({ labels }) => labels),
    pictures: drawings.flatMap(({ pictures = [] }) => pictures),
    width: left + corner.width,
    height: top + corner.height,
  };
}

/** Returns the top row of grids, which holds the answer, in as few parts as fit. */
function drawAnswerGrids(
  { category, columns }: GridRow,
  cellSizes: readonly number[],
  canFit: (size: Size) => boolean,
  state: TableState,
): Table[] {
  const layOut = (partColumns: readonly number[], cellSize: number): Panel =>
    layoutPanel(state, [{ category, columns: partColumns }], cellSize);
  const cellSize =
    cellSizes.find((size) => columns.every((column) => canFit(layOut([column], size)))) ??
    Math.min(...cellSizes);
  const parts = groupAdjacent(columns, (part, column) =>
    canFit(layOut([...part, column], cellSize)),
  );
  return parts.map((part) => drawTable(layOut(part, cellSize), state));
}

/** Returns the first that fits of: the staircase, the folded staircase, and its top row in parts. */
function drawTables(state: TableState, canFit: (size: Size) => boolean): Table[] {
  const { gridRows } = computeTableLayout(state.categories);
  if (gridRows.length === 0) return [];
  const cellSizes = [getPreferredCellSize(state.categories), ...CELL_SIZES];
  for (const cellSize of cellSizes) {
    const panel = layoutPanel(state, gridRows, cellSize);
    if (canFit(panel)) return [drawTable(panel, state)];
  }
  for (const cellSize of cellSizes)
    for (const columnCount of range(gridRows[0].columns.length).slice(1).reverse()) {
      const mainRows = sliceColumns(gridRows, 0, columnCount);
      if (!canFit(layoutPanel(state, mainRows, cellSize))) continue;
      const table = drawFoldedTable(gridRows, columnCount, cellSize, state);
      if (canFit(table)) return [table];
    }
  return drawAnswerGrids(gridRows[0], CELL_SIZES.slice(2), canFit, state);
}

export function drawCrossTable(
  { categories }: DeductionPuzzle,
  options: BoardOptions<DeductionPosition>,
): Figure[] {
  const { area, minTextSize, position, previousPosition, highlighted, pictures = {} } = options;
  const marks = addImpliedCrosses(position?.marks ?? new Map(), categories);
  const previousMarks = previousPosition
    ? addImpliedCrosses(previousPosition.marks, categories)
    : marks;
  const newCells = [...marks.keys()].filter((cell) => !previousMarks.has(cell));
  const minScale = minTextSize / FONT_SIZE;
  const state = {
    categories,
    getAxis: createAxisCache(categories, pictures),
    marks,
    highlighted: new Set(newCells.length > 0 ? newCells : highlighted),
  };
  return drawTables(state, (size) => getFittingScale(size, area) >= minScale).map((table) => ({
    ...table,
    minScale: Math.min(minScale, getFittingScale(table, area)),
    maxScale: (minTextSize + MAX_TEXT_GROWTH) / FONT_SIZE,
  }));
}
