// The state of greedy merging, and the selection of the next merge.
import { mapPacked } from '../../../core/lists';
import { pickRandom, type Random } from '../../../core/random';
import { computeClue, hideOperator } from '../clue';
import {
  getBlockIndices,
  type Block,
  type Cell,
  type Clue,
  type Edge,
  type Operator,
  type PuzzleWithSquare,
} from '../model';
import { getOrbit, type Symmetry } from '../symmetry';
import { SwapIndex } from '../solver/swap-index';

export interface MergeOptions {
  readonly operators: readonly Operator[];
  readonly maxBlockSize: number;
  readonly noSingles: boolean;
  readonly symmetry: Symmetry;
  readonly random: Random;
}

/** An immutable partition that is reached from `initialPuzzle` by merges. */
export interface MergeState {
  readonly initialPuzzle: PuzzleWithSquare;
  readonly swaps: SwapIndex;
  readonly blockByCell: readonly Block[];
  readonly blockCount: number;
  /** The edges not yet tried. `forbiddenWalls` are those whose blocks must not be merged. */
  readonly untriedWalls: readonly Edge[];
  readonly forbiddenWalls: readonly Edge[];
}

/** The removal of a wall. */
export interface MergeStep {
  readonly before: MergeState;
  readonly wall: Edge;
  readonly after: MergeState;
}

export function createMergeState(
  initialPuzzle: PuzzleWithSquare,
  untriedWalls: readonly Edge[],
): MergeState {
  const { blocks } = initialPuzzle;
  const blockByCell = mapPacked(getBlockIndices(initialPuzzle), (blockIndex) => blocks[blockIndex]);
  return {
    initialPuzzle,
    swaps: new SwapIndex(initialPuzzle),
    blockByCell,
    blockCount: blocks.length,
    untriedWalls,
    forbiddenWalls: [],
  };
}

export const toPuzzle = ({ initialPuzzle, blockByCell }: MergeState): PuzzleWithSquare => ({
  ...initialPuzzle,
  blocks: blockByCell.filter(({ cells }, cell) => cells[0] === cell),
});

/** `-` applies only to pairs and `/` only to some pairs, so they have higher weights. */
const WEIGHTED_OPERATORS: readonly Operator[] = ['+', '*', '-', '-', '/', '/', '/', '/'];

function pickClue(
  cells: readonly Cell[],
  { square, hidesOperators }: PuzzleWithSquare,
  options: MergeOptions,
): Clue | null {
  const { operators, random } = options;
  const applicableOperators = operators.filter(
    (operator) => operator === '+' || operator === '*' || computeClue(operator, cells, square),
  );
  const weightedOperators = WEIGHTED_OPERATORS.filter((operator) =>
    applicableOperators.includes(operator),
  );
  if (weightedOperators.length === 0) return null;
  const clue = computeClue(pickRandom(weightedOperators, random), cells, square);
  return hidesOperators ? hideOperator(clue, cells.length) : clue;
}

/**
 * Removes `wall` and its symmetric images. Returns `undefined` if that violates `options` or a
 * lock, or if a cycle swap gives a second solution.
 */
function mergeAcrossWall(
  state: MergeState,
  wall: Edge,
  options: MergeOptions,
): MergeState | undefined {
  const { initialPuzzle, swaps, untriedWalls, forbiddenWalls } = state;
  const blockByCell = state.blockByCell.slice();
  let { blockCount } = state;
  for (const edge of getOrbit(wall, options.symmetry, initialPuzzle.size)) {
    const firstBlock = blockByCell[edge[0]];
    const secondBlock = blockByCell[edge[1]];
    if (firstBlock === secondBlock) continue;
    const cells = firstBlock.cells.concat(secondBlock.cells).sort((x, y) => x - y);
    const clue = cells.length <= options.maxBlockSize && pickClue(cells, initialPuzzle, options);
    if (!clue || firstBlock.locked || secondBlock.locked) return undefined;
    const mergedBlock = {
      label: (firstBlock.cells[0] < secondBlock.cells[0] ? firstBlock : secondBlock).label,
      cells,
      clue,
    };
    for (const cell of cells) blockByCell[cell] = mergedBlock;
    blockCount--;
    // A swap that the merge admits nearly always changes both blocks, so test only the smaller.
    const smallerBlock =
      firstBlock.cells.length < secondBlock.cells.length ? firstBlock : secondBlock;
    if (smallerBlock.cells.some((cell) => swaps.hasValidSwap(cell, blockByCell))) return undefined;
  }
  return { initialPuzzle, swaps, blockByCell, blockCount, untriedWalls, forbiddenWalls };
}

const getSingleCellCost = (noSingles: boolean): number => (noSingles ? -1000 : 1);

/** Lower costs merge first. Preferring small blocks gives evenly sized ones. */
function getMergeCost({ cells, clue }: Block, noSingles: boolean): number {
  if (cells.length === 1) return getSingleCellCost(noSingles);
  // Delay merging a difference or a quotient, so that it is more likely to survive.
  return cells.length + (clue?.operator === '-' || clue?.operator === '/' ? 2 : 0);
}

/** Returns the untried wall with the lowest merge cost, within `maxBlockSize`. */
function selectNextWall(
  { blockByCell, untriedWalls }: MergeState,
  { maxBlockSize, noSingles }: MergeOptions,
): Edge | undefined {
  let bestWall: Edge | undefined;
  let bestCost = Infinity;
  const minCost = 2 * getSingleCellCost(noSingles);
  for (const wall of untriedWalls) {
    const firstBlock = blockByCell[wall[0]];
    const secondBlock = blockByCell[wall[1]];
    if (
      firstBlock === secondBlock ||
      firstBlock.cells.length + secondBlock.cells.length > maxBlockSize
    )
      continue;
    const cost = getMergeCost(firstBlock, noSingles) + getMergeCost(secondBlock, noSingles);
    if (cost === minCost) return wall;
    if (cost >= bestCost) continue;
    bestWall = wall;
    bestCost = cost;
  }
  return bestWall;
}

/** Returns a predicate for the edges that separate the same two blocks as `wall`. */
function createSameBlocksTest({ blockByCell }: MergeState, wall: Edge): (edge: Edge) => boolean {
  const firstBlock = blockByCell[wall[0]];
  const secondBlock = blockByCell[wall[1]];
  return (edge) =>
    blockByCell[edge[0]] === firstBlock
      ? blockByCell[edge[1]] === secondBlock
      : blockByCell[edge[0]] === secondBlock && blockByCell[edge[1]] === firstBlock;
}

/** Returns `state` with the merge across `wall` forbidden. */
export function forbidWall(state: MergeState, wall: Edge): MergeState {
  const { initialPuzzle, swaps, blockByCell, blockCount, untriedWalls, forbiddenWalls } = state;
  const hasSameBlocks = createSameBlocksTest(state, wall);
  const otherWalls = untriedWalls.filter((edge) => !hasSameBlocks(edge));
  return {
    initialPuzzle,
    swaps,
    blockByCell,
    blockCount,
    untriedWalls: otherWalls,
    forbiddenWalls: [...forbiddenWalls, wall],
  };
}

/** Returns the next merge that passes the cheap checks, or `undefined` if none is left. */
export function findNextMerge(
  initialState: MergeState,
  options: MergeOptions,
): MergeStep | undefined {
  let state = initialState;
  for (let wall = selectNextWall(state, options); wall; wall = selectNextWall(state, options)) {
    const nextState =
      !state.forbiddenWalls.some(createSameBlocksTest(state, wall)) &&
      mergeAcrossWall(state, wall, options);
    if (nextState) return { before: state, wall, after: nextState };
    state = forbidWall(state, wall);
  }
  return undefined;
}
