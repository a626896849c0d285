// A panel is a part of a cross table, or all of it, with the names of its own rows and columns.
import { range, sum } from '../../../core/lists';
import { memoize } from '../../../core/memoize';
import type { ElementIndex } from '../../../core/play';
import {
  getRectanglePath,
  type Drawing,
  type FigureLabel,
  type FigurePicture,
  type Size,
} from '../../../text/figure';
import type { PictureSet } from '../../../text/picture-set';
import { getCellIndex, getItemOffsets, type CellMarks } from '../cells';
import type { Category } from '../model';
import { formatItemCount, type GridRow } from '../table-layout';
import {
  breakName,
  drawHorizontalLines,
  drawVerticalLines,
  FONT_SIZE,
  isSetUpright,
  LINE_HEIGHT,
  measureLine,
} from './labels';

const PADDING = 4;
const PREFERRED_NAME_EMS = 7;
const MAX_NAME_EMS = 15;
const MAX_HEADING_LINE_COUNT = 3;

/** A category's heading and item names, as they are set along one side of a panel. */
interface Axis {
  readonly category: number;
  readonly heading: readonly string[];
  readonly names: readonly (readonly string[])[];
  /** The SVG document of each item's picture, which stands between its name and the grid. */
  readonly pictures: readonly (string | undefined)[];
  /** The space that the pictures take, or 0 if there is none. */
  readonly pictureSize: number;
  /** Whether the names of a column, or the heading of a row, are set upright. */
  readonly isUpright: boolean;
  readonly length: number;
}

type GetAxis = (category: number, cellSize: number, isColumn: boolean) => Axis;

export interface Panel extends Size {
  readonly gridRows: readonly GridRow[];
  readonly rows: readonly Axis[];
  readonly columns: readonly Axis[];
  readonly cellSize: number;
  /** The thickness of the bands that hold the headings of the rows and of the columns. */
  readonly band: Size;
  /** The distance of the first grid from the panel's left and top. */
  readonly margin: Size;
}

function createAxis(
  categories: readonly Category[],
  pictures: PictureSet,
  category: number,
  cellSize: number,
  isColumn: boolean,
): Axis {
  const { name, items } = categories[category];
  const length = items.length * cellSize;
  const headingEms = (length - 2) / FONT_SIZE;
  const itemNames = items.map((item) => `${item.name} ${formatItemCount(item)}`.trimEnd());
  const lineCount = cellSize >= 2 * LINE_HEIGHT ? 2 : 1;
  const itemPictures = items.map(({ picture }) => picture && pictures[picture]);
  return {
    category,
    pictures: itemPictures,
    pictureSize: itemPictures.some(Boolean) ? cellSize - 2 : 0,
    heading: breakName(name, MAX_HEADING_LINE_COUNT, headingEms, headingEms),
    names: itemNames.map((text) => breakName(text, lineCount, PREFERRED_NAME_EMS, MAX_NAME_EMS)),
    isUpright: isColumn
      ? isSetUpright(itemNames, cellSize / FONT_SIZE - 0.1)
      : isSetUpright([name], 1.1),
    length,
  };
}

/** Returns a cached `createAxis`, as fitting a table tries each axis in many panels. */
export const createAxisCache = (categories: readonly Category[], pictures: PictureSet): GetAxis =>
  memoize((category, cellSize, isColumn) =>
    createAxis(categories, pictures, category, cellSize, isColumn),
  );

const measureBand = (axes: readonly Axis[]): number =>
  Math.max(...axes.map(({ heading }) => heading.length)) * LINE_HEIGHT + 1.5 * PADDING;

function measureNames(axes: readonly Axis[], isColumn: boolean): number {
  const lengths = axes.flatMap(({ names, isUpright, pictureSize }) =>
    names.flat().map((line) => measureLine(line, isColumn && isUpright) * FONT_SIZE + pictureSize),
  );
  return Math.ceil(Math.max(...lengths)) + 2 * PADDING;
}

/** @param gridRows The columns of each are a prefix of those of the first. */
export function layoutPanel(
  state: TableState,
  gridRows: readonly GridRow[],
  cellSize: number,
): Panel {
  const rows = gridRows.map(({ category }) => state.getAxis(category, cellSize, false));
  const columns = gridRows[0].columns.map((column) => state.getAxis(column, cellSize, true));
  const band = { width: measureBand(rows), height: measureBand(columns) };
  const margin = {
    width: band.width + measureNames(rows, false),
    height: band.height + measureNames(columns, true),
  };
  const width = margin.width + sum(columns.map(({ length }) => length));
  const height = margin.height + sum(rows.map(({ length }) => length));
  return { gridRows, rows, columns, cellSize, band, margin, width, height };
}

/** Returns the distance of the axis at `index` from the first of `axes`. */
export const getAxisOffset = (axes: readonly Axis[], index: number): number =>
  sum(axes.slice(0, index).map(({ length }) => length));

export interface TableState {
  readonly categories: readonly Category[];
  readonly getAxis: GetAxis;
  readonly marks: CellMarks;
  readonly highlighted: ReadonlySet<ElementIndex>;
}

function getMarkPath(holds: boolean, x: number, y: number, cellSize: number): string {
  const radius = cellSize * (holds ? 0.32 : 0.26);
  const left = x + cellSize / 2 - radius;
  const middle = y + cellSize / 2;
  const diameter = 2 * radius;
  return holds
    ? `M${left} ${middle}a${radius} ${radius} 0 1 0 ${diameter} 0a${radius} ${radius} 0 1 0 ${-diameter} 0z`
    : `M${left} ${middle - radius}l${diameter} ${diameter}m0 ${-diameter}l${-diameter} ${diameter}`;
}

/** Draws `panel` with its top left corner at (`left`, `top`). */
export function drawPanel(panel: Panel, state: TableState, left = 0, top = 0): Drawing {
  const { gridRows, rows, columns, cellSize, band, margin } = panel;
  const itemOffsets = getItemOffsets(state.categories);
  const gridLeft = left + margin.width;
  const gridTop = top + margin.height;
  const paths = { bands: '', highlights: '', lines: '', frames: '', circles: '', crosses: '' };
  const labels: FigureLabel[] = [];
  const pictures: FigurePicture[] = [];

  function addPicture(axis: Axis, item: number, x: number, y: number): void {
    const svg = axis.pictures[item];
    if (svg) pictures.push({ svg, x, y, size: axis.pictureSize });
  }

  for (const [columnIndex, column] of columns.entries()) {
    const { heading, names, isUpright, length, pictureSize } = column;
    const x = gridLeft + getAxisOffset(columns, columnIndex);
    const rowCount = gridRows.filter((gridRow) => gridRow.columns.length > columnIndex).length;
    const bottom = gridTop + getAxisOffset(rows, rowCount);
    paths.bands += getRectanglePath(x, top, length, band.height);
    paths.frames += getRectanglePath(x, top, length, bottom - top);
    const center = { x: x + length / 2, y: top + band.height / 2 };
    labels.push(...drawHorizontalLines(heading, { ...center, anchor: 'middle', isBold: true }));
    for (const [item, lines] of names.entries()) {
      if (item > 0) paths.lines += `M${x + item * cellSize} ${top + band.height}V${bottom}`;
      addPicture(column, item, x + item * cellSize + 1, gridTop - pictureSize - 2);
      const start = { x: x + (item + 0.5) * cellSize, y: gridTop - pictureSize - PADDING };
      labels.push(...drawVerticalLines(lines, { ...start, anchor: 'start' }, isUpright));
    }
  }

  function drawCell(cell: ElementIndex, x: number, y: number): void {
    const holds = state.marks.get(cell);
    if (state.highlighted.has(cell)) paths.highlights += getRectanglePath(x, y, cellSize, cellSize);
    if (holds !== undefined)
      paths[holds ? 'circles' : 'crosses'] += getMarkPath(holds, x, y, cellSize);
  }

  for (const [rowIndex, row] of rows.entries()) {
    const { category, heading, names, isUpright, length, pictureSize } = row;
    const y = gridTop + getAxisOffset(rows, rowIndex);
    const rowColumns = columns.slice(0, gridRows[rowIndex].columns.length);
    const right = gridLeft + getAxisOffset(columns, rowColumns.length);
    const columnItems = rowColumns.flatMap((column) =>
      range(column.names.length).map((item) => itemOffsets[column.category] + item),
    );
    paths.bands += getRectanglePath(left, y, band.width, length);
    paths.frames += getRectanglePath(left, y, right - left, length);
    const center = { x: left + band.width / 2, y: y + length / 2 };
    labels.push(
      ...drawVerticalLines(heading, { ...center, anchor: 'middle', isBold: true }, isUpright),
    );
    for (const [item, lines] of names.entries()) {
      const rowTop = y + item * cellSize;
      if (item > 0) paths.lines += `M${left + band.width} ${rowTop}H${right}`;
      addPicture(row, item, gridLeft - pictureSize - 2, rowTop + 1);
      const end = { x: gridLeft - pictureSize - PADDING, y: rowTop + cellSize / 2 };
      labels.push(...drawHorizontalLines(lines, { ...end, anchor: 'end' }));
      for (const [index, columnItem] of columnItems.entries()) {
        const cell = getCellIndex(itemOffsets[category] + item, columnItem);
        drawCell(cell, gridLeft + index * cellSize, rowTop);
      }
    }
  }

  return {
    paths: [
      { data: paths.bands, fill: 0.89 },
      { data: paths.highlights, fill: 0.8 },
      { data: paths.lines, stroke: 0.45, strokeWidth: 0.45 },
      { data: paths.frames, stroke: 0, strokeWidth: 1.3 },
      { data: paths.crosses, stroke: 0.2, strokeWidth: 0.8 },
      { data: paths.circles, stroke: 0, strokeWidth: 1.6 },
    ],
    labels,
    pictures,
  };
}
