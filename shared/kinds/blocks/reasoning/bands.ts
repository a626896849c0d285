import { mapPacked, range } from '../../../core/lists';
import { getGeometry } from '../geometry';
import type { BlockPuzzle, Cell } from '../model';
import type { Line } from './step';

type Partition = Pick<BlockPuzzle, 'size' | 'blocks'>;

/** A block that intersects a band but extends outside it, or whose clue is not a sum. */
export interface PartialBlock {
  readonly block: number;
  readonly sum: number | undefined;
  readonly innerCells: readonly Cell[];
  readonly outerCells: readonly Cell[];
}

/** A range of consecutive rows or columns. */
export interface Band {
  readonly lines: readonly Line[];
  /** The sum blocks entirely inside the band. `remainingSum` is the sum of its other cells. */
  readonly containedBlocks: readonly number[];
  readonly remainingSum: number;
  readonly partialBlocks: readonly PartialBlock[];
  /** The cells that its equation can depend on. */
  readonly cells: readonly Cell[];
}

function createBand(
  { size, blocks }: Partition,
  blockLineMasks: readonly number[],
  firstLine: Line,
  width: number,
): Band {
  const { lineMasks } = getGeometry(size);
  const lineMask = ((1 << width) - 1) << firstLine;
  const parallelMask = ((1 << size) - 1) << (firstLine < size ? 0 : size);
  const containedBlocks: number[] = [];
  const partialBlocks: PartialBlock[] = [];
  const watchedCells: Cell[] = [];
  let remainingSum = (width * size * (size + 1)) / 2;
  for (let blockIndex = 0; blockIndex < blocks.length; blockIndex++) {
    if ((blockLineMasks[blockIndex] & lineMask) === 0) continue;
    const { cells, clue } = blocks[blockIndex];
    const sum = clue?.operator === '+' ? Number(clue.value) : undefined;
    if (sum !== undefined && (blockLineMasks[blockIndex] & parallelMask & ~lineMask) === 0) {
      containedBlocks.push(blockIndex);
      remainingSum -= sum;
      continue;
    }
    const innerCells: Cell[] = [];
    const outerCells: Cell[] = [];
    for (const cell of cells) {
      (lineMasks[cell] & lineMask ? innerCells : outerCells).push(cell);
      watchedCells.push(cell);
    }
    partialBlocks.push({ block: blockIndex, sum, innerCells, outerCells });
  }
  return {
    lines: range(width).map((i) => firstLine + i),
    containedBlocks,
    remainingSum,
    partialBlocks,
    cells: watchedCells,
  };
}

/** Returns every band of `puzzle`, in ascending order of width. */
export function listBands(puzzle: Partition): Band[] {
  const { size } = puzzle;
  const { lineMasks } = getGeometry(size);
  const blockLineMasks = mapPacked(puzzle.blocks, ({ cells }) =>
    cells.reduce((lineMask, cell) => lineMask | lineMasks[cell], 0),
  );
  const bands: Band[] = [];
  for (let width = 1; width <= size; width++) {
    for (let firstLine = 0; firstLine < 2 * size; firstLine++) {
      if ((firstLine % size) + width <= size)
        bands.push(createBand(puzzle, blockLineMasks, firstLine, width));
    }
  }
  return bands;
}
