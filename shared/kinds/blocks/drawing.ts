// Board layout, shared by the on-screen components and the SVG export.
import { range } from '../../core/lists';
import { formatClue } from './clue';
import {
  getColumn,
  getEdges,
  getBlockIndices,
  getRow,
  type Block,
  type BlockPuzzle,
  type Cell,
  type Edge,
} from './model';

/** The side of a cell in SVG user units. */
export const CELL_SIZE = 100;

/** A longer clue would overflow its cell, so its font size is reduced. */
const MAX_FULL_SIZE_CLUE_LENGTH = 5;

export const getCellOrigin = (cell: Cell, size: number): { x: number; y: number } => ({
  x: getColumn(cell, size) * CELL_SIZE,
  y: getRow(cell, size) * CELL_SIZE,
});

/** Returns the SVG path of the side that two cells share. */
export function getEdgePath([first, second]: Edge, size: number): string {
  const { x, y } = getCellOrigin(second, size);
  return `M${x} ${y}${second === first + 1 ? 'v' : 'h'}${CELL_SIZE}`;
}

export function getCellsPath(cells: readonly Cell[], size: number): string {
  return [...new Set(cells)]
    .map((cell) => getCellOrigin(cell, size))
    .map(({ x, y }) => `M${x} ${y}h${CELL_SIZE}v${CELL_SIZE}h-${CELL_SIZE}z`)
    .join('');
}

/** The distance between two lines of hatching, along a side of a cell. It divides `CELL_SIZE`. */
const HATCH_PITCH = 20;

/** Returns the SVG path of diagonal lines across `cell`, which continue into its neighbors. */
function getHatchPath(cell: Cell, size: number): string {
  const { x, y } = getCellOrigin(cell, size);
  return range(CELL_SIZE / HATCH_PITCH)
    .map((index) => (index + 0.5) * HATCH_PITCH)
    .map(
      (length) =>
        `M${x} ${y + length}l${length} ${-length}M${x + CELL_SIZE} ${y + CELL_SIZE - length}l${-length} ${length}`,
    )
    .join('');
}

/** Returns the SVG paths of the shaded cells of `puzzle`, or `undefined` if it has none. */
export function getShadingPaths({
  size,
  shadedCells = [],
}: BlockPuzzle): { fill: string; hatching: string } | undefined {
  if (shadedCells.length === 0) return undefined;
  return {
    fill: getCellsPath(shadedCells, size),
    hatching: shadedCells.map((cell) => getHatchPath(cell, size)).join(''),
  };
}

/** Returns the SVG path of the boundary of `cells`. */
export function getBorderPath(cells: readonly Cell[], size: number): string {
  return cells
    .flatMap((cell) => {
      const { x, y } = getCellOrigin(cell, size);
      const column = getColumn(cell, size);
      const sides = [
        [cell - size, `M${x} ${y}h${CELL_SIZE}`],
        [cell + size, `M${x} ${y + CELL_SIZE}h${CELL_SIZE}`],
        [column > 0 ? cell - 1 : -1, `M${x} ${y}v${CELL_SIZE}`],
        [column < size - 1 ? cell + 1 : -1, `M${x + CELL_SIZE} ${y}v${CELL_SIZE}`],
      ] as const;
      return sides.flatMap(([neighbor, side]) => (cells.includes(neighbor) ? [] : side));
    })
    .join('');
}

/** Returns the SVG paths of the thin `lines` inside blocks and of the `walls` around them. */
export function getGridPaths(puzzle: BlockPuzzle): {
  lines: string;
  walls: string;
  wallWidth: number;
} {
  const { size } = puzzle;
  const blockIndices = getBlockIndices(puzzle);
  let lines = '';
  let walls = `M0 0H${size * CELL_SIZE}V${size * CELL_SIZE}H0z`;
  for (const edge of getEdges(size)) {
    if (blockIndices[edge[0]] === blockIndices[edge[1]]) lines += getEdgePath(edge, size);
    else walls += getEdgePath(edge, size);
  }
  return { lines, walls, wallWidth: 3 + size / 2.5 };
}

export function layoutClue(
  puzzle: BlockPuzzle,
  block: Block,
): { text: string; x: number; y: number; fontSize: number } {
  const { size } = puzzle;
  const { x, y } = getCellOrigin(block.cells[0], size);
  const text = formatClue(puzzle, block);
  return {
    text,
    x: x + 9,
    y: y + 23 + size,
    fontSize: Math.min(18 + size, (26 * MAX_FULL_SIZE_CLUE_LENGTH) / text.length),
  };
}

/**
 * Returns the position of the pencil mark `value`, which is fixed within `cell`, below the clue.
 */
export function layoutPencilMark(
  cell: Cell,
  value: number,
  size: number,
): { x: number; y: number; fontSize: number } {
  const { x, y } = getCellOrigin(cell, size);
  const columnCount = size <= 4 ? 2 : 3;
  const rowCount = Math.ceil(size / columnCount);
  const pitch = Math.min(57 / rowCount, 28);
  return {
    x: x + CELL_SIZE / 2 + (((value - 1) % columnCount) - (columnCount - 1) / 2) * 28,
    y: y + 92 - (rowCount - Math.ceil(value / columnCount)) * pitch,
    fontSize: Math.min(pitch + 2, 23),
  };
}
