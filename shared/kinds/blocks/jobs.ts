import type { JobTable } from '../../core/job';
import { range } from '../../core/lists';
import { createRandom } from '../../core/random';
import type { Task } from '../../core/task';
import { checkBlocks, checkUniqueness } from './check';
import { completeDesign } from './completion/complete-design';
import { sampleSquare } from './completion/sample-square';
import { runBlockTrials } from './generator/generate';
import { generateRandomSquare } from './latin';
import { computeNeighborhood } from './lattice';
import type { BlockPuzzle, Square } from './model';
import { searchDelegatedPart } from './solver/split-search';

interface SquareRequest {
  readonly size: number;
  readonly count: number;
  readonly seed: number;
}

/** Returns `count` random Latin squares of order `size`. */
function* generateSquares({ size, count, seed }: SquareRequest): Task<readonly Square[]> {
  yield;
  const random = createRandom(seed);
  return range(count).map(() => generateRandomSquare(size, random));
}

export const BLOCKS_JOBS = {
  check: checkBlocks,
  searchPart: searchDelegatedPart,
  runTrials: runBlockTrials,
  generateSquares,
  sampleSquare: ({ design, seed }: { design: BlockPuzzle; seed: number }) =>
    sampleSquare(design, createRandom(seed)),
  completeDesign,
  findNeighbors: computeNeighborhood,
  checkUniqueness,
} satisfies JobTable;
