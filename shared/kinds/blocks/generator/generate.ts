import { pickRandom } from '../../../core/random';
import { coalesceYields, type Task } from '../../../core/task';
import { createTrialRunner, type GeneratedPuzzle, type TrialRunner } from '../../../core/generator';
import { isMaximal } from '../diagnostics/walls';
import { relabelBlocks } from '../edit';
import { generateRandomSquare } from '../latin';
import { getNeighbors, type BlockPuzzle, type PuzzleWithSquare } from '../model';
import { ratePuzzle } from '../reasoning/explain';
import { getCanonicalKey, getOrbit } from '../symmetry';
import {
  createInitialPuzzle,
  mergeGreedily,
  getSingleCells,
  remergeAround,
  type GreedyMergeOptions,
} from './greedy-merge';
import { mergeAroundRegion } from './min-blocks';
import { createGoalTests } from './goals';
import {
  hasOnlySums,
  isRestrictive,
  getMaxBlockSize,
  validateOptions,
  type BlockGeneratorOptions,
} from './options';
import { sampleUntilGrade } from './rejection-sampling';
import { needsRule } from './rule-search';

/** The limit of trials in `eliminateSingleCells`, for each row of the board. */
const MAX_REMERGES_PER_ROW = 6;

/** If this many trials of `minimizeBlockCount` find nothing, the options are too restrictive. */
const MAX_INITIAL_TRIALS = 4;

/** Up to this size there are so few puzzles above easy that a few hundred trials find one. */
const MAX_TINY_SIZE = 3;

/** Sampling yields at every step of a rating, so this many of its yields count as one merge test. */
const SAMPLING_YIELDS_PER_MERGE_TEST = 5;

/**
 * Returns a yield budget of at most a few seconds. A rare rule takes hundreds of trials, and so can
 * a grade with several operators.
 */
function getYieldBudget(options: BlockGeneratorOptions): number {
  const { size, goal } = options;
  const { type } = goal;
  const hasFewPuzzles = size <= MAX_TINY_SIZE && type === 'grade' && goal.grade !== 'easy';
  const budget = hasFewPuzzles ? 3000 : Math.min(30_000, 6e6 / size ** 3);
  if (type === 'rule') return 15 * budget;
  return type === 'grade' && !hasOnlySums(options) ? 3 * budget : budget;
}

/**
 * Removes single-cell blocks by local search: splits the blocks around one, merges again, and
 * accepts the result if it has no more of them. Returns `undefined` at the trial limit.
 */
function* eliminateSingleCells(
  initialPuzzle: PuzzleWithSquare,
  mergeOptions: GreedyMergeOptions,
): Task<PuzzleWithSquare | undefined> {
  const { size } = initialPuzzle;
  let puzzle = initialPuzzle;
  for (
    let remainingTrials = MAX_REMERGES_PER_ROW * size;
    getSingleCells(puzzle).length > 0;
    remainingTrials--
  ) {
    if (remainingTrials === 0) return undefined;
    const singleCell = pickRandom(getSingleCells(puzzle), mergeOptions.random);
    const nearbyCells = getNeighbors(singleCell, size).flatMap((cell) =>
      getOrbit([singleCell, cell], mergeOptions.symmetry, size).flat(),
    );
    const remergedPuzzle = yield* remergeAround(puzzle, nearbyCells, mergeOptions);
    if (getSingleCells(remergedPuzzle).length <= getSingleCells(puzzle).length)
      puzzle = remergedPuzzle;
  }
  return puzzle;
}

/**
 * Applies the remaining `options` to `mergedPuzzle`, or returns `undefined` to reject it.
 */
function* finalizePuzzle(
  mergedPuzzle: PuzzleWithSquare,
  options: BlockGeneratorOptions,
  mergeOptions: GreedyMergeOptions,
): Task<PuzzleWithSquare | undefined> {
  const { goal, noSingles, largest, symmetry } = options;
  let puzzle = noSingles ? yield* eliminateSingleCells(mergedPuzzle, mergeOptions) : mergedPuzzle;
  if (!puzzle) return undefined;
  if (goal.type === 'rule') return (yield* needsRule(puzzle, goal.rule)) ? puzzle : undefined;
  if (goal.type !== 'maximal') {
    const { isTooEasy } = createGoalTests(goal);
    return isTooEasy && (yield* isTooEasy(puzzle)) ? undefined : puzzle;
  }
  if (hasOnlySums(options) && !noSingles && largest === undefined && symmetry === 'none')
    return puzzle;

  // Merging is not monotone with other operators, and a limit may have excluded a valid merge.
  const sumOptions = options.operators.includes('+')
    ? { ...mergeOptions, operators: ['+' as const] }
    : mergeOptions;
  let coarserPuzzle = yield* mergeGreedily(puzzle, sumOptions);
  while (coarserPuzzle !== puzzle) {
    puzzle = coarserPuzzle;
    coarserPuzzle = yield* mergeGreedily(coarserPuzzle, sumOptions);
  }
  return (yield* isMaximal(puzzle)) ? puzzle : undefined;
}

function* createCandidate(puzzle: PuzzleWithSquare): Task<GeneratedPuzzle<BlockPuzzle>> {
  return { puzzle: relabelBlocks(puzzle), rating: yield* ratePuzzle(puzzle) };
}

type TrialTask = Task<GeneratedPuzzle<BlockPuzzle> | undefined, GeneratedPuzzle<BlockPuzzle>>;

function* runMergeTrial(
  options: BlockGeneratorOptions,
  mergeOptions: GreedyMergeOptions,
): TrialTask {
  yield;
  const initialPuzzle = createInitialPuzzle(
    generateRandomSquare(options.size, mergeOptions.random),
    mergeOptions,
  );
  if (options.goal.type === 'grade' && !hasOnlySums(options) && options.largest === undefined) {
    const sampledCandidate = yield* coalesceYields(
      SAMPLING_YIELDS_PER_MERGE_TEST,
      sampleUntilGrade(options.goal.grade, initialPuzzle, mergeOptions),
    );
    if (sampledCandidate)
      return { ...sampledCandidate, puzzle: relabelBlocks(sampledCandidate.puzzle) };
  }
  const puzzle = yield* finalizePuzzle(
    yield* mergeGreedily(initialPuzzle, mergeOptions),
    options,
    mergeOptions,
  );
  const candidate = puzzle && (yield* createCandidate(puzzle));
  // The merge invariant applies its rules in another order, so the explainer's grade decides.
  return options.goal.type === 'grade' && candidate?.rating.grade !== options.goal.grade
    ? undefined
    : candidate;
}

/** Yields each improvement. One block is never unique, so it stops at two blocks. */
function* minimizeBlockCount(
  options: BlockGeneratorOptions,
  mergeOptions: GreedyMergeOptions,
  maxTrials: number,
): TrialTask {
  let bestCandidate: GeneratedPuzzle<BlockPuzzle> | undefined;
  const getBestBlockCount = (): number => bestCandidate?.puzzle.blocks.length ?? Infinity;
  for (
    let trialCount = 0;
    trialCount < (bestCandidate ? maxTrials : MAX_INITIAL_TRIALS) && getBestBlockCount() > 2;
    trialCount++
  ) {
    const puzzle = yield* finalizePuzzle(
      yield* mergeAroundRegion(options.size, mergeOptions),
      options,
      mergeOptions,
    );
    if (puzzle && puzzle.blocks.length < getBestBlockCount()) {
      bestCandidate = yield* createCandidate(puzzle);
      yield bestCandidate;
    }
  }
  return bestCandidate;
}

export const runBlockTrials: TrialRunner<BlockGeneratorOptions, BlockPuzzle> = createTrialRunner(
  validateOptions,
  (options) => {
    const { goal, operators, noSingles, symmetry, hideOperators } = options;
    const { satisfiesInvariant } = createGoalTests(goal, isRestrictive(options));
    const maxBlockSize = getMaxBlockSize(options);
    return {
      runTrial(random) {
        const mergeOptions = {
          operators,
          noSingles,
          symmetry,
          hideOperators,
          satisfiesInvariant,
          maxBlockSize,
          random,
        };
        return goal.type === 'fewest'
          ? minimizeBlockCount(options, mergeOptions, goal.tries)
          : runMergeTrial(options, mergeOptions);
      },
      getCanonicalKey,
      yieldBudget: getYieldBudget(options),
    };
  },
);
