import { mapPacked, range } from '../../core/lists';
import {
  computeClue,
  computeClueOrSum,
  hideOperator,
  satisfiesAllClues,
  getBlockKey,
  satisfiesClue,
} from './clue';
import { copyOperatorVisibility, revealOperator } from './hidden-operators';
import {
  getBlockLabel,
  getNeighbors,
  getBlockIndices,
  findRegions,
  type Block,
  type BlockPuzzle,
  type Cell,
  type Clue,
  type Edge,
  type PuzzleWithSquare,
  type Square,
} from './model';

/** Returns the sum of `cells` in `square`, with a hidden operator if `puzzle` hides operators. */
export function computeDefaultClue(
  puzzle: BlockPuzzle,
  cells: readonly Cell[],
  square: Square,
): Clue | null {
  const clue = computeClue('+', cells, square);
  return puzzle.hidesOperators ? hideOperator(clue, cells.length) : clue;
}

/**
 * Returns the sum of `cells` in the square or, with no square, the sum of the clues of
 * `sourceBlocks`. Returns `null` if neither is defined.
 */
function computeNewClue(
  puzzle: BlockPuzzle,
  cells: readonly Cell[],
  sourceBlocks: Block[],
): Clue | null {
  if (puzzle.square) return computeDefaultClue(puzzle, cells, puzzle.square);
  if (sourceBlocks.flatMap((block) => block.cells).length !== cells.length) return null;
  let value = 0n;
  for (const { clue } of sourceBlocks) {
    if (clue?.operator !== '+') return null;
    value += clue.value;
  }
  const sum: Clue = { operator: '+', value };
  return puzzle.hidesOperators ? hideOperator(sum, cells.length) : sum;
}

/**
 * Makes a block of each connected component of cells with equal `colors`. Unchanged blocks keep
 * their labels and clues, and `puzzle` itself is returned if no block changes. A new block is
 * locked if any of its cells was.
 */
function rebuildBlocks<P extends BlockPuzzle>(puzzle: P, colors: readonly number[]): P {
  const blockIndices = getBlockIndices(puzzle);
  const regions = findRegions(puzzle.size, (a, b) => colors[a] === colors[b]).map((cells) => {
    const sourceBlocks = [...new Set(cells.map((cell) => puzzle.blocks[blockIndices[cell]]))];
    const isIntact = sourceBlocks.length === 1 && sourceBlocks[0].cells.length === cells.length;
    return { cells, sourceBlocks, unchangedBlock: isIntact ? sourceBlocks[0] : undefined };
  });
  if (regions.every(({ unchangedBlock }) => unchangedBlock)) return puzzle;

  const usedLabels = new Set(
    regions.map(({ unchangedBlock }) => unchangedBlock?.label.toLowerCase()),
  );
  const freeLabels = range(blockIndices.length)
    .map(getBlockLabel)
    .filter((label) => !usedLabels.has(label));
  const newRegions = regions.filter(({ unchangedBlock }) => !unchangedBlock);
  const blocks = regions.map(
    ({ cells, sourceBlocks, unchangedBlock }, index) =>
      unchangedBlock ?? {
        label: freeLabels[newRegions.indexOf(regions[index])],
        cells,
        clue: computeNewClue(puzzle, cells, sourceBlocks),
        ...(sourceBlocks.some(({ locked }) => locked) && { locked: true }),
      },
  );
  return { ...puzzle, blocks };
}

function paintCells<P extends BlockPuzzle>(puzzle: P, cells: readonly Cell[], color: number): P {
  const colors = getBlockIndices(puzzle);
  for (const cell of cells) colors[cell] = color;
  return rebuildBlocks(puzzle, colors);
}

/**
 * Returns the cells that `stroke` may paint. It skips every locked block except the one in which it
 * starts, and the cells that it reaches only by crossing one.
 */
function clipStroke(puzzle: BlockPuzzle, stroke: readonly Cell[]): readonly Cell[] {
  const blockIndices = getBlockIndices(puzzle);
  const startBlockIndex = blockIndices[stroke[0]];
  const paintableCells = stroke.filter(
    (cell) => blockIndices[cell] === startBlockIndex || !puzzle.blocks[blockIndices[cell]].locked,
  );
  if (paintableCells.length === stroke.length) return stroke;
  const regions = findRegions(
    puzzle.size,
    (a, b) => paintableCells.includes(a) && paintableCells.includes(b),
  );
  const startRegion = regions.find((cells) => cells.includes(stroke[0]));
  return paintableCells.filter((cell) => startRegion?.includes(cell));
}

/** Adds the cells of `stroke` to the block in which it starts. */
export function extendBlock<P extends BlockPuzzle>(puzzle: P, stroke: readonly Cell[]): P {
  return paintCells(puzzle, clipStroke(puzzle, stroke), getBlockIndices(puzzle)[stroke[0]]);
}

/** Makes the cells of `stroke` a new block. */
export function carveBlock<P extends BlockPuzzle>(puzzle: P, stroke: readonly Cell[]): P {
  return paintCells(puzzle, clipStroke(puzzle, stroke), puzzle.blocks.length);
}

/** Returns the `cells` nearer to `edge[1]` by breadth-first search. Both halves are connected. */
export function bisectBlock(cells: readonly Cell[], edge: Edge, size: number): Cell[] {
  const nearestEndpoints = new Map(edge.map((cell) => [cell, cell]));
  for (const [cell, endpoint] of nearestEndpoints) {
    for (const neighbor of getNeighbors(cell, size)) {
      if (cells.includes(neighbor) && !nearestEndpoints.has(neighbor))
        nearestEndpoints.set(neighbor, endpoint);
    }
  }
  return cells.filter((cell) => nearestEndpoints.get(cell) === edge[1]);
}

/** Merges the blocks on the two sides of a wall, or splits a block where there is none. */
export function toggleWall<P extends BlockPuzzle>(puzzle: P, [firstCell, secondCell]: Edge): P {
  const blockIndices = getBlockIndices(puzzle);
  if (blockIndices[firstCell] !== blockIndices[secondCell])
    return paintCells(
      puzzle,
      puzzle.blocks[blockIndices[secondCell]].cells,
      blockIndices[firstCell],
    );
  return carveBlock(
    puzzle,
    bisectBlock(puzzle.blocks[blockIndices[firstCell]].cells, [firstCell, secondCell], puzzle.size),
  );
}

/** Splits each block that contains any of `cells` into single-cell blocks. */
export function splitIntoCells<P extends BlockPuzzle>(puzzle: P, cells: readonly Cell[]): P {
  const blockIndices = getBlockIndices(puzzle);
  const targetIndices = new Set(cells.map((cell) => blockIndices[cell]));
  const colors = blockIndices.map((blockIndex, cell) =>
    targetIndices.has(blockIndex) ? -1 - cell : blockIndex,
  );
  return rebuildBlocks(puzzle, colors);
}

/** Splits every unlocked block into single cells. With no square, they have no clues. */
export function clearBlocks(puzzle: BlockPuzzle): BlockPuzzle {
  const unlockedCells = puzzle.blocks.flatMap(({ cells, locked }) => (locked ? [] : cells));
  const splitPuzzle = splitIntoCells(puzzle, unlockedCells);
  if (puzzle.square) return splitPuzzle;
  const blocks = splitPuzzle.blocks.map((block) =>
    block.locked ? block : { ...block, clue: null },
  );
  return { ...splitPuzzle, blocks };
}

export function withClue<P extends BlockPuzzle>(
  puzzle: P,
  blockIndex: number,
  clue: Clue | null,
): P {
  return {
    ...puzzle,
    blocks: puzzle.blocks.with(blockIndex, { ...puzzle.blocks[blockIndex], clue }),
  };
}

/** Returns the blocks of `editedPuzzle` that differ in cells or clue from `previousPuzzle`. */
export function findNewBlocks(editedPuzzle: BlockPuzzle, previousPuzzle: BlockPuzzle): Block[] {
  const previousKeys = new Set(previousPuzzle.blocks.map(getBlockKey));
  return editedPuzzle.blocks.filter((block) => !previousKeys.has(getBlockKey(block)));
}

/**
 * Gives each of `blocks` its sum on `square`, unless its cells or its clue have changed in `puzzle`.
 * Returns `puzzle` itself if no clue changes.
 */
export function recomputeSums(
  puzzle: BlockPuzzle,
  blocks: readonly Block[],
  square: Square,
): BlockPuzzle {
  const keys = new Set(blocks.map(getBlockKey));
  const isStale = (block: Block): boolean =>
    keys.has(getBlockKey(block)) && !(block.clue && satisfiesClue(block.clue, block.cells, square));
  if (!puzzle.blocks.some(isStale)) return puzzle;
  const recomputedBlocks = puzzle.blocks.map((block) =>
    isStale(block) ? { ...block, clue: computeDefaultClue(puzzle, block.cells, square) } : block,
  );
  return { ...puzzle, blocks: recomputedBlocks };
}

/** Unlocking a block also unpins its clue. */
export function withLock(puzzle: BlockPuzzle, blockIndex: number, locked: boolean): BlockPuzzle {
  const block = puzzle.blocks[blockIndex];
  const { label, cells, clue } = block;
  return {
    ...puzzle,
    blocks: puzzle.blocks.with(blockIndex, locked ? { ...block, locked } : { label, cells, clue }),
  };
}

/** Returns the clue of `block` on `square`, with the operator that it has on `puzzle.square`. */
function recomputeClue(puzzle: BlockPuzzle, block: Block, square: Square): Clue | null {
  const { cells } = block;
  const operator = revealOperator(block, puzzle.square, puzzle.square ?? square)?.operator;
  if (!operator) return computeDefaultClue(puzzle, cells, square);
  return copyOperatorVisibility(block, computeClueOrSum(operator, cells, square));
}

/** Replaces the square and recomputes each unpinned clue, keeping its operator where it applies. */
export function withSquare(puzzle: BlockPuzzle, square: Square): BlockPuzzle {
  // A `?` is the author's choice, unless the board has no unpinned clue yet.
  const isBlank = puzzle.blocks.every(({ clue, pinned }) => !clue || pinned);
  const blocks = puzzle.blocks.map((block) => {
    if (block.pinned || !(block.clue || isBlank)) return block;
    return { ...block, clue: recomputeClue(puzzle, block, square) };
  });
  return { ...puzzle, square, blocks };
}

/** Returns `puzzle` with its own square if that satisfies the clues, otherwise with `solution`. */
export function attachSquare(puzzle: BlockPuzzle, solution: Square): PuzzleWithSquare {
  const { square } = puzzle;
  return { ...puzzle, square: square && satisfiesAllClues(puzzle, square) ? square : solution };
}

/** Returns the puzzle on `square` in which every cell is a block. */
export function createSingleCellPuzzle(square: Square): PuzzleWithSquare {
  const blocks = mapPacked(square, (_, cell) => ({
    label: getBlockLabel(cell),
    cells: [cell],
    clue: computeClue('+', [cell], square),
  }));
  return { title: '', size: Math.sqrt(square.length), blocks, square, comments: [] };
}

/** Returns a board of single-cell blocks with no clues and no square. */
export function createBlankBoard(size: number): Pick<BlockPuzzle, 'size' | 'blocks' | 'square'> {
  const blocks = range(size * size).map((cell) => ({
    label: getBlockLabel(cell),
    cells: [cell],
    clue: null,
  }));
  return { size, blocks, square: null };
}

/** Labels the blocks of `puzzle` a, b, c, … in order. */
export const relabelBlocks = <P extends BlockPuzzle>(puzzle: P): P => ({
  ...puzzle,
  blocks: puzzle.blocks.map((block, index) => ({ ...block, label: getBlockLabel(index) })),
});
