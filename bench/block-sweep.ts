// Looks for slow inputs: each job on many random boards, once each.
import { range } from '#shared/core/lists';
import type { Task } from '#shared/core/task';
import { checkBlocks, explainBlocks, solveBlocks } from '#shared/kinds/blocks/check';
import type { BlockPuzzle } from '#shared/kinds/blocks/model';
import { drawStripedPuzzle, drawOrdinaryPuzzle } from './block-inputs';
import { createSweep, type Benchmark } from './measurement';

const JOBS_BY_NAME: Record<string, (puzzle: BlockPuzzle) => Task<unknown, unknown>> = {
  solve: solveBlocks,
  // With the budgets of `hitotsu check`.
  check: (puzzle) => checkBlocks(puzzle, undefined, { isExhaustive: false }),
  explain: explainBlocks,
};

export const BLOCK_SWEEP_BENCHMARKS: Benchmark[] = [
  ...Object.entries(JOBS_BY_NAME).map(([jobName, createTask]) =>
    createSweep(
      `Blocks: sweep, ${jobName} ordinary boards, 4×4 to 10×10`,
      () => range(2100).map((index) => drawOrdinaryPuzzle(4 + (index % 7))),
      createTask,
    ),
  ),
  createSweep(
    'Blocks: sweep, check boards of stripes, 9×9 to 12×12',
    () => range(16).map((index) => drawStripedPuzzle(9 + (index % 4))),
    JOBS_BY_NAME.check,
  ),
];
