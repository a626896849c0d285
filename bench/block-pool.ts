// One block search on a warm pool of workers, as in the studio.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { sum } from '#shared/core/lists';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import type { RunJob } from '#shared/jobs/contract';
import { createPool } from '#shared/jobs/pool';
import { solveBlocks } from '#shared/kinds/blocks/check';
import { blocksFormat } from '#shared/kinds/blocks/format';
import type { PuzzleWithSquare } from '#shared/kinds/blocks/model';
import { isUnique } from '#shared/kinds/blocks/solver/split-search';
import { createSpawner } from '../node/spawn';
import { generateMaximalPuzzles } from './block-inputs';
import { readCaseText } from './inputs';
import { measureCall, STATISTICS, WARM_UP_MS, type Benchmark } from './measurement';

const WORKER_PATH = 'out/cli/worker.js';
const ROUND_COUNT = 5;

async function measureSearch(run: RunJob, puzzle: PuzzleWithSquare): Promise<number> {
  const start = performance.now();
  const outcome = await run('blocks.checkUniqueness', [puzzle]);
  if (outcome.status !== 'done' || !outcome.value[0])
    throw new Error(`A unique puzzle has the outcome ${JSON.stringify(outcome)}.`);
  return performance.now() - start;
}

/** Returns the median time for each of `puzzles`, on a warm pool of `workerCount`. */
async function measurePool(
  workerCount: number,
  puzzles: readonly PuzzleWithSquare[],
): Promise<number[]> {
  const run = createPool(createSpawner(resolve(WORKER_PATH)), workerCount);
  for (let i = 0, end = performance.now() + WARM_UP_MS; performance.now() < end; i++)
    await measureSearch(run, puzzles[i % puzzles.length]);
  const medians: number[] = [];
  for (const puzzle of puzzles) {
    const times: number[] = [];
    while (times.length < ROUND_COUNT) times.push(await measureSearch(run, puzzle));
    medians.push(STATISTICS.median(times));
  }
  return medians;
}

const selectSlowest = (puzzles: readonly PuzzleWithSquare[], count: number): PuzzleWithSquare[] =>
  puzzles
    .map((puzzle) => ({ puzzle, ms: measureCall(() => finish(isUnique(puzzle))) }))
    .sort((a, b) => b.ms - a.ms)
    .slice(0, count)
    .map(({ puzzle }) => puzzle);

function readLongSearch(): PuzzleWithSquare {
  const puzzle = unwrap(blocksFormat.parse(readCaseText('blocks/long-search.blocks')));
  return { ...puzzle, square: finish(solveBlocks(puzzle)).solutions[0] };
}

export const BLOCK_POOL_BENCHMARKS = Object.entries({
  'the 5 slowest of 100 maximal 9×9': () => selectSlowest(generateMaximalPuzzles(9, 100), 5),
  'a long 11×11': () => [readLongSearch()],
}).map(([name, createPuzzles]): Benchmark => ({
  title: `Blocks: one search on a warm pool, ${name}`,
  async measure() {
    const puzzles = createPuzzles();
    const cores = availableParallelism();
    return {
      times: await measurePool(cores, puzzles),
      peers: { 'one worker': sum(await measurePool(1, puzzles)) },
      notes: { cores },
    };
  },
}));
