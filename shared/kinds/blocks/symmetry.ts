import { range } from '../../core/lists';
import { serializeClue } from './clue';
import {
  getColumn,
  getBlockIndices,
  getRow,
  type BlockPuzzle,
  type Cell,
  type Edge,
  type PuzzleWithSquare,
} from './model';

type CellTransform = (cell: Cell, size: number) => Cell;

const rotateQuarterTurn: CellTransform = (cell, size) =>
  getColumn(cell, size) * size + size - 1 - getRow(cell, size);
const reflectHorizontally: CellTransform = (cell, size) =>
  cell + size - 1 - 2 * getColumn(cell, size);

/** The generating transform of each symmetry that a partition can be required to have. */
const TRANSFORMS = {
  none: (cell) => cell,
  mirror: reflectHorizontally,
  half: (cell, size) => size * size - 1 - cell,
  quarter: rotateQuarterTurn,
} as const satisfies Record<string, CellTransform>;

export type Symmetry = keyof typeof TRANSFORMS;

export const SYMMETRIES = Object.keys(TRANSFORMS) as Symmetry[];

/** Returns `edge` and its images under `symmetry`. */
export function getOrbit(edge: Edge, symmetry: Symmetry, size: number): Edge[] {
  const transform: CellTransform = TRANSFORMS[symmetry];
  const orbit = [edge];
  for (const [firstCell, secondCell] of orbit) {
    const image: Edge = [transform(firstCell, size), transform(secondCell, size)];
    if (image[0] !== edge[0] || image[1] !== edge[1]) orbit.push(image);
  }
  return orbit;
}

/** The order of the dihedral group of the square. */
export const ORIENTATION_COUNT = 8;

const imagesCache: Cell[][][] = [];

/** Returns the image of each cell in each orientation: that many quarter turns, after a reflection from 4 on. */
function getOrientationImages(size: number): readonly (readonly Cell[])[] {
  imagesCache[size] ??= range(ORIENTATION_COUNT).map((orientation) =>
    range(size * size).map((cell) =>
      range(orientation).reduce(
        (image) => rotateQuarterTurn(image, size),
        orientation < 4 ? cell : reflectHorizontally(cell, size),
      ),
    ),
  );
  return imagesCache[size];
}

/** Returns `puzzle` rotated by `orientation` quarter turns, and reflected if that is 4 or more. */
export function reorientPuzzle(puzzle: PuzzleWithSquare, orientation: number): PuzzleWithSquare {
  const images = getOrientationImages(puzzle.size)[orientation];
  const blocks = puzzle.blocks
    .map((block) => ({
      ...block,
      cells: block.cells.map((cell) => images[cell]).sort((a, b) => a - b),
    }))
    .sort((a, b) => a.cells[0] - b.cells[0]);
  return {
    ...puzzle,
    blocks,
    square: images.map((_, cell) => puzzle.square[images.indexOf(cell)]),
  };
}

/** A partition with its blocks numbered from 1, in the order in which a scan of the cells meets them. */
interface NumberedPartition {
  /** A character for each cell, whose code is the number of its block. */
  readonly shape: string;
  readonly blockOrder: readonly number[];
}

function numberBlocks(cells: readonly Cell[], blockIndices: readonly number[]): NumberedPartition {
  const blockOrder: number[] = [];
  const blockNumbers = new Array<number>(cells.length).fill(0);
  const codes: number[] = [];
  for (let i = 0; i < cells.length; i++) {
    const blockIndex = blockIndices[cells[i]];
    if (blockNumbers[blockIndex] === 0) {
      blockOrder.push(blockIndex);
      blockNumbers[blockIndex] = blockOrder.length;
    }
    codes.push(blockNumbers[blockIndex]);
  }
  return { shape: String.fromCharCode(...codes), blockOrder };
}

/**
 * Returns a key that is equal exactly for puzzles that are rotations or reflections of each other.
 */
export function getCanonicalKey(puzzle: BlockPuzzle): string {
  const { size, blocks } = puzzle;
  const blockIndices = getBlockIndices(puzzle);
  const partitions = getOrientationImages(size).map((cells) => numberBlocks(cells, blockIndices));
  const [minShape] = partitions.map(({ shape }) => shape).sort();
  const [minClues] = partitions
    .filter(({ shape }) => shape === minShape)
    .map(({ blockOrder }) => blockOrder.map((index) => serializeClue(blocks[index].clue)).join())
    .sort();
  return minShape + minClues;
}
