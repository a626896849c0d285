import { findMinBy, sum } from '../../../core/lists';
import { runWithBudget, type Task } from '../../../core/task';
import { satisfiesClue } from '../clue';
import { computeDefaultClue, withClue } from '../edit';
import { listSplits } from '../lattice';
import type { Block, PuzzleWithSquare, Square } from '../model';
import { findOtherSolutions } from '../solver/search';
import { applySwap, listSwaps } from '../solver/swap-index';

/** The number of other solutions against which a split is scored. */
const MAX_SAMPLED_SOLUTIONS = 24;

/** The maximum number of splits that exclude all sampled solutions to test for uniqueness. */
const MAX_TESTED_SPLITS = 24;

/** The yields after which a search is given up, since a further split makes the next one easier. */
const SEARCH_BUDGET = 48;

/** The same for a board with many swaps. It needs so many splits that one more matters little. */
const AMBIGUOUS_SEARCH_BUDGET = 4;

/** A puzzle, and those of its other solutions that are known. */
interface Refinement {
  readonly puzzle: PuzzleWithSquare;
  readonly otherSolutions: readonly Square[];
}

/** Whether `block` is unlocked and has a cell in which `otherSolution` differs from `square`. */
const canDistinguish = ({ cells, locked }: Block, square: Square, otherSolution: Square): boolean =>
  !locked && cells.some((cell) => otherSolution[cell] !== square[cell]);

/** Returns each split, and each clue for a `?`, of the blocks where `otherSolutions` differ. */
function listRefinements(
  puzzle: PuzzleWithSquare,
  otherSolutions: readonly Square[],
): PuzzleWithSquare[] {
  const { blocks, square } = puzzle;
  return [...blocks.entries()]
    .filter(([, block]) =>
      otherSolutions.some((otherSolution) => canDistinguish(block, square, otherSolution)),
    )
    .flatMap(([index, { cells, clue }]) => [
      ...(clue ? [] : [withClue(puzzle, index, computeDefaultClue(puzzle, cells, square))]),
      ...listSplits(puzzle, index),
    ]);
}

/** Whether `otherSolution` differs only inside locked blocks, so that no split excludes it. */
const isProtectedByLocks = ({ blocks, square }: PuzzleWithSquare, otherSolution: Square): boolean =>
  !blocks.some((block) => canDistinguish(block, square, otherSolution));

/** Returns those of `squares` that satisfy the clues of `blocks`. */
const filterSolutions = (squares: readonly Square[], blocks: readonly Block[]): Square[] =>
  squares.filter((square) => blocks.every(({ clue, cells }) => satisfiesClue(clue, cells, square)));

/** Returns the refinements of `puzzle`, those that exclude the most of `otherSolutions` first. */
function rankRefinements(
  puzzle: PuzzleWithSquare,
  otherSolutions: readonly Square[],
): Refinement[] {
  const currentBlocks = new Set(puzzle.blocks);
  const refinements = listRefinements(puzzle, otherSolutions).map((refinedPuzzle) => {
    const newBlocks = refinedPuzzle.blocks.filter((block) => !currentBlocks.has(block));
    return {
      puzzle: refinedPuzzle,
      otherSolutions: filterSolutions(otherSolutions, newBlocks),
      minBlockSize: Math.min(...newBlocks.map(({ cells }) => cells.length)),
    };
  });
  // Break ties by the more even split, which reveals less of the solution.
  return refinements.sort(
    (a, b) => a.otherSolutions.length - b.otherSolutions.length || b.minBlockSize - a.minBlockSize,
  );
}

/** Returns `puzzle` with its largest unlocked block split evenly, unless each has one cell. */
function splitLargestBlock(puzzle: PuzzleWithSquare): PuzzleWithSquare | undefined {
  const index = findMinBy(puzzle.blocks.keys(), (candidate) => {
    const { locked, cells } = puzzle.blocks[candidate];
    return locked ? 0 : -cells.length;
  });
  if (index === undefined || puzzle.blocks[index].locked) return undefined;
  return findMinBy(listSplits(puzzle, index), ({ blocks }) =>
    sum(blocks.map(({ cells }) => cells.length ** 2)),
  );
}

/** Finds other solutions of `puzzle`. Where that takes long, it splits blocks until it does not. */
function* sampleSolutions(puzzle: PuzzleWithSquare, budget: number): Task<Refinement> {
  const splitPuzzle = splitLargestBlock(puzzle);
  const search = findOtherSolutions(puzzle, MAX_SAMPLED_SOLUTIONS);
  if (!splitPuzzle) return { puzzle, otherSolutions: yield* search };
  const otherSolutions = yield* runWithBudget(budget, search);
  return otherSolutions ? { puzzle, otherSolutions } : yield* sampleSolutions(splitPuzzle, budget);
}

/** Returns the refinement of `current` that leaves the fewest other solutions, among the best few. */
function* chooseRefinement(current: Refinement, budget: number): Task<Refinement> {
  const refinements = rankRefinements(current.puzzle, current.otherSolutions);
  // While there are many, the other solutions that are known can choose the next split too.
  if (refinements[0].otherSolutions.length >= MAX_SAMPLED_SOLUTIONS) return refinements[0];
  let best = yield* sampleSolutions(refinements[0].puzzle, budget);
  for (const { puzzle, otherSolutions } of refinements.slice(1, MAX_TESTED_SPLITS)) {
    const wasSlow = best.puzzle.blocks.length > refinements[0].puzzle.blocks.length + 1;
    if (best.otherSolutions.length === 0 || otherSolutions.length > 0 || wasSlow) break;
    const candidate = yield* sampleSolutions(puzzle, budget);
    if (candidate.otherSolutions.length < best.otherSolutions.length) best = candidate;
  }
  return best;
}

/**
 * Greedily splits unlocked blocks until `originalPuzzle.square` is unique. Returns `null` if
 * that requires a change to a locked block.
 */
export function* splitToUnique(originalPuzzle: PuzzleWithSquare): Task<PuzzleWithSquare | null> {
  const { size, square, blocks } = originalPuzzle;
  const swappedSquares = filterSolutions(
    listSwaps(size, square).map((swap) => applySwap(square, swap)),
    blocks,
  );
  const hasManySwaps = swappedSquares.length >= MAX_SAMPLED_SOLUTIONS;
  const budget = hasManySwaps ? AMBIGUOUS_SEARCH_BUDGET : SEARCH_BUDGET;
  let current = hasManySwaps
    ? { puzzle: originalPuzzle, otherSolutions: swappedSquares }
    : yield* sampleSolutions(originalPuzzle, budget);
  while (current.otherSolutions.length > 0) {
    if (current.otherSolutions.some((solution) => isProtectedByLocks(originalPuzzle, solution)))
      return null;
    current = yield* chooseRefinement(current, budget);
    yield;
  }
  return current.puzzle;
}
