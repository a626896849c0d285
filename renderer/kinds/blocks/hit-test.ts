import { clamp } from '#shared/core/clamp';
import { CELL_SIZE } from '#shared/kinds/blocks/drawing';
import { getColumn, getNeighbors, getRow, type Cell, type Edge } from '#shared/kinds/blocks/model';

/** The maximum distance from an edge, in cells, that counts as a hit on it. */
const EDGE_TOLERANCE = 0.16;

interface Hit {
  readonly cell: Cell;
  /** The inner edge within `EDGE_TOLERANCE` of the point, if any. */
  readonly edge?: Edge;
}

/** Converts a pointer event's client coordinates to the user coordinates of `svg`. */
export const toSvgPoint = (svg: SVGSVGElement, { clientX, clientY }: MouseEvent): DOMPoint =>
  new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());

/** Returns the neighbor of `cell` in the given direction, or `cell` at the board's boundary. */
export function getAdjacentCell(
  cell: Cell,
  [columnDelta, rowDelta]: readonly [number, number],
  size: number,
): Cell {
  const nextCell = cell + columnDelta + rowDelta * size;
  return getNeighbors(cell, size).includes(nextCell) ? nextCell : cell;
}

/** Returns `[x, y]` in cell units, clamped to the centers of the outermost cells. */
function toCellCoordinates({ x, y }: DOMPoint, size: number): number[] {
  return [x, y].map((value) => clamp(value / CELL_SIZE, 0.5, size - 0.5));
}

/**
 * Returns the cell that a drag from `cell` has reached at `point`. It applies hysteresis: the
 * pointer must pass an edge by `EDGE_TOLERANCE` to cross it.
 */
export function getDragTarget(cell: Cell, point: DOMPoint, size: number): Cell {
  const origin = [getColumn(cell, size), getRow(cell, size)];
  const [column, row] = toCellCoordinates(point, size).map((coordinate, axis) =>
    Math.abs(coordinate - origin[axis] - 0.5) > 0.5 + EDGE_TOLERANCE
      ? Math.floor(coordinate)
      : origin[axis],
  );
  return row * size + column;
}

export function testHit(point: DOMPoint, size: number): Hit {
  const [x, y] = toCellCoordinates(point, size);
  const cell = Math.floor(y) * size + Math.floor(x);
  const offsetX = x - Math.round(x);
  const offsetY = y - Math.round(y);
  const [offset, stride] = Math.abs(offsetX) < Math.abs(offsetY) ? [offsetX, 1] : [offsetY, size];
  if (Math.abs(offset) > EDGE_TOLERANCE) return { cell };
  return { cell, edge: offset < 0 ? [cell, cell + stride] : [cell - stride, cell] };
}

/** Returns a connected path from `from` (exclusive) to `to`, filling the gaps of a fast drag. */
export function interpolateCells(from: Cell, to: Cell, size: number): Cell[] {
  if (from === to) return [];
  const columnDelta = getColumn(to, size) - getColumn(from, size);
  const rowDelta = getRow(to, size) - getRow(from, size);
  const nextCell =
    from +
    (Math.abs(columnDelta) > Math.abs(rowDelta)
      ? Math.sign(columnDelta)
      : Math.sign(rowDelta) * size);
  return [nextCell, ...interpolateCells(nextCell, to, size)];
}
