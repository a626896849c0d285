import type { SolveOptions } from './solution-count';
import { runOnFiles, dispatchByKind, type PuzzleHandler } from '../puzzles';

/**
 * Each solver is imported on first use, because module loading dominates the time for a small
 * puzzle.
 */
export const createSolveHandler = (options: SolveOptions): PuzzleHandler =>
  dispatchByKind('solve', {
    deduction: async (puzzle) =>
      (await import('./deduction')).solveDeductionPuzzle(puzzle, options),
    numbers: async (puzzle) => (await import('./numbers')).solveNumbersPuzzle(puzzle, options),
    blocks: async (puzzle) => (await import('./blocks')).solveBlockPuzzle(puzzle, options),
  });

export const runSolve = (files: readonly string[], options: SolveOptions): Promise<void> =>
  runOnFiles(files, createSolveHandler(options), options);
