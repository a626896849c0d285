// Drawings for the tests and the benchmark of `completeDesign`. It has types for the benchmark.
import { range } from '#shared/core/lists';
import type { Random } from '#shared/core/random';
import { withShading } from '#shared/kinds/blocks/design';
import { carveBlock, createSingleCellPuzzle, withLock } from '#shared/kinds/blocks/edit';
import { generateRandomSquare } from '#shared/kinds/blocks/latin';
import {
  findRegions,
  getBlockIndices,
  getNeighbors,
  type BlockPuzzle,
  type Cell,
} from '#shared/kinds/blocks/model';

/** Returns the connected groups of `x` in `rows`, centred on a board of `size`. */
function placePicture(rows: readonly string[], size: number): Cell[][] {
  const top = (size - rows.length) >> 1;
  const left = (size - rows[0].length) >> 1;
  const isMarked = (cell: Cell): boolean =>
    rows[Math.floor(cell / size) - top]?.[(cell % size) - left] === 'x';
  return findRegions(size, (a, b) => isMarked(a) && isMarked(b)).filter(([cell]) => isMarked(cell));
}

/** Partitions the board into blocks of two or three cells, and the single cells left between them. */
function partitionBoard(size: number, random: Random): Cell[][] {
  const freeCells = new Set(range(size * size));
  const blocks: Cell[][] = [];
  for (const firstCell of freeCells) {
    const cells = [firstCell];
    freeCells.delete(firstCell);
    for (let remainingCount = 1 + random(2); remainingCount > 0; remainingCount--) {
      const neighbors = cells
        .flatMap((cell) => getNeighbors(cell, size))
        .filter((cell) => freeCells.has(cell));
      if (neighbors.length === 0) break;
      const neighbor = neighbors[random(neighbors.length)];
      cells.push(neighbor);
      freeCells.delete(neighbor);
    }
    blocks.push(cells);
  }
  return blocks;
}

const LETTERS = ['x.x.x', 'x.x.x', 'xxx.x', 'x.x.x', 'x.x.x'];

const createRing = (width: number): string[] =>
  range(width).map((row) => `x${(row % (width - 1) === 0 ? 'x' : '.').repeat(width - 2)}x`);

const SHAPES = {
  heart: (size) => placePicture(['xx.xx', 'xxxxx', '.xxx.', '..x..'], size),
  letters: (size) => placePicture(size < 7 ? LETTERS.slice(1, -1) : LETTERS, size),
  ring: (size) => placePicture(createRing(size - 2), size),
  full: partitionBoard,
} satisfies Record<string, (size: number, random: Random) => Cell[][]>;

export type Shape = keyof typeof SHAPES;

export function carveLockedBlock(puzzle: BlockPuzzle, cells: readonly Cell[]): BlockPuzzle {
  const carvedPuzzle = carveBlock(puzzle, cells);
  return withLock(carvedPuzzle, getBlockIndices(carvedPuzzle)[cells[0]], true);
}

/** Returns a random square under the locked and shaded blocks of `shape`. `size` is at least 5. */
export function createDesign(shape: Shape, size: number, random: Random): BlockPuzzle {
  const blocks = SHAPES[shape](size, random);
  const board = createSingleCellPuzzle(generateRandomSquare(size, random));
  return withShading(blocks.reduce(carveLockedBlock, board), blocks.flat(), true);
}
