import { toShuffled } from '../../../core/random';
import type { Task } from '../../../core/task';
import { createSingleCellPuzzle, splitIntoCells } from '../edit';
import { hideOperators } from '../hidden-operators';
import {
  getEdges,
  type BlockPuzzle,
  type Cell,
  type Edge,
  type PuzzleWithSquare,
  type Square,
} from '../model';
import {
  createMergeState,
  forbidWall,
  toPuzzle,
  findNextMerge,
  type MergeOptions,
  type MergeStep,
} from './merge-state';

export interface GreedyMergeOptions extends MergeOptions {
  /** The invariant that every merge must preserve. It must imply uniqueness. */
  readonly satisfiesInvariant: (puzzle: PuzzleWithSquare) => Task<boolean>;
  readonly hideOperators?: boolean;
}

/** Returns the puzzle of single cells on `square`, from which a trial starts to merge. */
export function createInitialPuzzle(square: Square, options: GreedyMergeOptions): PuzzleWithSquare {
  const puzzle = createSingleCellPuzzle(square);
  return options.hideOperators ? hideOperators(puzzle) : puzzle;
}

export const getSingleCells = ({ blocks }: BlockPuzzle): Cell[] =>
  blocks.filter(({ cells }) => cells.length === 1).map(({ cells }) => cells[0]);

/**
 * Merges blocks of `initialPuzzle` across `edges` while `satisfiesInvariant` holds. Merging sums
 * is monotone (it only loses information), so a rejected merge stays rejected, and one passing test
 * validates all earlier merges. Merges are therefore tested in batches: large at first, when nearly
 * all pass, and halved after each test.
 */
export function* mergeGreedily(
  initialPuzzle: PuzzleWithSquare,
  mergeOptions: GreedyMergeOptions,
  edges: readonly Edge[] = getEdges(initialPuzzle.size),
): Task<PuzzleWithSquare> {
  let state = createMergeState(initialPuzzle, toShuffled(edges, mergeOptions.random));
  let puzzle = initialPuzzle;
  let batchSize = Math.ceil(getSingleCells(initialPuzzle).length / 2) || 1;
  let pendingSteps: MergeStep[] = [];
  for (;;) {
    while (pendingSteps.length < batchSize) {
      const step = findNextMerge(pendingSteps.at(-1)?.after ?? state, mergeOptions);
      if (!step) break;
      pendingSteps.push(step);
    }
    if (pendingSteps.length === 0) return puzzle;

    const stepCount = Math.min(batchSize, pendingSteps.length);
    const { before, wall, after } = pendingSteps[stepCount - 1];
    const mergedPuzzle = toPuzzle(after);
    if (yield* mergeOptions.satisfiesInvariant(mergedPuzzle)) {
      state = after;
      puzzle = mergedPuzzle;
      pendingSteps = pendingSteps.slice(stepCount);
    } else if (stepCount === 1) {
      state = forbidWall(before, wall);
      pendingSteps = [];
    }
    batchSize = Math.ceil(stepCount / 2);
  }
}

/** Splits the blocks of `cells` into single cells, and merges again at the walls of single cells. */
export function remergeAround(
  puzzle: PuzzleWithSquare,
  cells: readonly Cell[],
  mergeOptions: GreedyMergeOptions,
): Task<PuzzleWithSquare> {
  const splitPuzzle = splitIntoCells(puzzle, cells);
  const singleCells = getSingleCells(splitPuzzle);
  const walls = getEdges(puzzle.size).filter((edge) =>
    edge.some((cell) => singleCells.includes(cell)),
  );
  return mergeGreedily(splitPuzzle, mergeOptions, walls);
}
