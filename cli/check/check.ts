import { ok } from '#shared/core/result';
import { runOnFiles, dispatchByKind, type OutputOptions, type PuzzleHandler } from '../puzzles';

/** Each kind's solver is imported on first use, as for `solve`. */
const createHandler = (options: OutputOptions): PuzzleHandler =>
  dispatchByKind('check', {
    deduction: async (puzzle) =>
      ok(await (await import('./deduction')).checkDeductionPuzzle(puzzle, options)),
    blocks: async (puzzle) => ok(await (await import('./blocks')).checkBlockPuzzle(puzzle)),
    numbers: async (puzzle) => ok((await import('./numbers')).checkNumbersPuzzle(puzzle)),
  });

export const runCheck = (files: readonly string[], options: OutputOptions): Promise<void> =>
  runOnFiles(files, createHandler(options), options);
