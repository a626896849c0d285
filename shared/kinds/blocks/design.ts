// Edits of the author's design: shading, pins and the size of the board.
import { createBlankBoard, carveBlock } from './edit';
import {
  getBlockIndices,
  getColumn,
  getRow,
  isShaded,
  type Block,
  type BlockPuzzle,
  type Cell,
  type Square,
} from './model';

/** Shades or unshades `cells`. Returns `puzzle` itself if no cell changes. */
export function withShading(
  puzzle: BlockPuzzle,
  cells: readonly Cell[],
  shaded: boolean,
): BlockPuzzle {
  if (cells.every((cell) => isShaded(puzzle, cell) === shaded)) return puzzle;
  const otherCells = (puzzle.shadedCells ?? []).filter((cell) => !cells.includes(cell));
  const shadedCells = shaded ? [...otherCells, ...new Set(cells)] : otherCells;
  return { ...puzzle, shadedCells: shadedCells.sort((a, b) => a - b) };
}

export const getPinnedValue = ({ pinnedValues }: BlockPuzzle, cell: Cell): number | undefined =>
  pinnedValues?.find((pin) => pin.cell === cell)?.value;

/** Returns the cells whose pinned values differ from those of `square`. */
export const findViolatedPins = ({ pinnedValues = [] }: BlockPuzzle, square: Square): Cell[] =>
  pinnedValues.filter(({ cell, value }) => square[cell] !== value).map(({ cell }) => cell);

/** Pins `value` in `cell`, or removes the pin of `cell` if `value` is `undefined`. */
export function withPinnedValue(
  puzzle: BlockPuzzle,
  cell: Cell,
  value: number | undefined,
): BlockPuzzle {
  const otherPins = (puzzle.pinnedValues ?? []).filter((pin) => pin.cell !== cell);
  const pins = value === undefined ? otherPins : [...otherPins, { cell, value }];
  return { ...puzzle, pinnedValues: pins.sort((a, b) => a.cell - b.cell) };
}

/** Pinning a clue also locks its block. Unpinning leaves the lock. */
export function withPinnedClue(
  puzzle: BlockPuzzle,
  blockIndex: number,
  pinned: boolean,
): BlockPuzzle {
  const { label, cells, clue } = puzzle.blocks[blockIndex];
  const block = { label, cells, clue, locked: true, ...(pinned && { pinned }) };
  return { ...puzzle, blocks: puzzle.blocks.with(blockIndex, block) };
}

/**
 * Returns a board of `size` with no square. It keeps the shading, the pins and the locked blocks
 * that fit, at the same distance from the top left corner. Every other cell is a block with no clue.
 */
export function resizeBoard(puzzle: BlockPuzzle, size: number): BlockPuzzle {
  const isInBounds = (cell: Cell): boolean =>
    getRow(cell, puzzle.size) < size && getColumn(cell, puzzle.size) < size;
  const mapCell = (cell: Cell): Cell =>
    getRow(cell, puzzle.size) * size + getColumn(cell, puzzle.size);

  function addLockedBlock(board: BlockPuzzle, { cells, clue, pinned }: Block): BlockPuzzle {
    const carvedBoard = carveBlock(board, cells.map(mapCell));
    const index = getBlockIndices(carvedBoard)[mapCell(cells[0])];
    const block = { ...carvedBoard.blocks[index], locked: true, ...(pinned && { pinned, clue }) };
    return { ...carvedBoard, blocks: carvedBoard.blocks.with(index, block) };
  }

  return puzzle.blocks
    .filter(({ cells, locked }) => locked && cells.every(isInBounds))
    .reduce(addLockedBlock, {
      ...puzzle,
      ...createBlankBoard(size),
      shadedCells: puzzle.shadedCells?.filter(isInBounds).map(mapCell),
      pinnedValues: puzzle.pinnedValues
        ?.filter(({ cell, value }) => isInBounds(cell) && value <= size)
        .map(({ cell, value }) => ({ cell: mapCell(cell), value })),
    });
}
