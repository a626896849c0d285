import { GRADES } from '#shared/core/explanation';
import { range } from '#shared/core/lists';
import { toShuffled } from '#shared/core/random';
import { finish, type Task } from '#shared/core/task';
import { rankHands } from '#shared/kinds/numbers/diagnostics/census';
import { mapTargets } from '#shared/kinds/numbers/diagnostics/target-map';
import { checkNumbers, listSolutions } from '#shared/kinds/numbers/check';
import { runNumbersTrials } from '#shared/kinds/numbers/generator/generate';
import { STRATEGIES } from '#shared/kinds/numbers/strategy-lesson';
import { createPuzzle, type NumbersPuzzle } from '#shared/kinds/numbers/model';
import { PRESETS } from '#shared/kinds/numbers/presets';
import { explainNumbers } from '#shared/kinds/numbers/reasoning/explain';
import { DEFAULT_RULES } from '#shared/kinds/numbers/rules';
import { LIST_LIMITS, MAX_LISTED_SOLUTIONS } from '#shared/kinds/numbers/solution-rows';
import { NumbersSolver } from '#shared/kinds/numbers/solver/solver';
import { runStrategy } from '#shared/kinds/numbers/solver/strategies';
import { measureBatch } from './batches';
import { measureAfterWarmUp, type Benchmark } from './measurement';
import { random, drawCountdownPuzzle } from './inputs';

type TaskFactory<Input = NumbersPuzzle> = (input: Input) => Task<unknown, unknown>;

const rules = DEFAULT_RULES.countdown;
const createReferencePuzzle = (numberCount: number): NumbersPuzzle =>
  createPuzzle(rules, [1, 3, 7, 10, 25, 50, 75, 100].slice(0, numberCount), 765);
const drawPuzzles = (
  puzzleCount: number,
  numberCount: number,
  digitCount?: number,
): NumbersPuzzle[] => range(puzzleCount).map(() => drawCountdownPuzzle(numberCount, digitCount));

/**
 * Draws ten tiles and an 8-digit target. Including all four large tiles maximizes the values near
 * the target.
 */
function drawLargeTilePuzzles(puzzleCount: number): NumbersPuzzle[] {
  const { tiles } = PRESETS.countdown;
  const drawTiles = (): number[] => [
    ...toShuffled(tiles.slice(0, -4), random).slice(0, 6),
    ...tiles.slice(-4),
  ];
  return drawPuzzles(puzzleCount, 10, 8).map(({ target }) =>
    createPuzzle(rules, drawTiles(), target),
  );
}

const solveTarget: TaskFactory = (puzzle) => new NumbersSolver(puzzle).solve(puzzle.target);
const listAllSolutions: TaskFactory = (puzzle) =>
  new NumbersSolver(puzzle).listSolutions(puzzle.target, Infinity);
const createListTaskFactory =
  (limit: number): TaskFactory =>
  (puzzle) =>
    listSolutions({ puzzle, limit });
const mapMinTileCounts: TaskFactory = (puzzle) =>
  new NumbersSolver(puzzle).findMinTileCounts(100, 999);
const mapDifficulty: TaskFactory = (puzzle) =>
  mapTargets({ ...puzzle, firstTarget: 100, lastTarget: 999, metric: 'difficulty' });

function createBenchmark<Input>(
  name: string,
  createInputs: () => Input[],
  createTask: TaskFactory<Input>,
  roundCount = 1,
  target?: Benchmark['target'],
): Benchmark {
  return {
    title: `Numbers: ${name}`,
    target,
    measure: () => ({
      times: measureAfterWarmUp(createInputs(), roundCount, (input) => finish(createTask(input))),
    }),
  };
}

const SOLVE_PUZZLE_COUNT = 1000;
const MEDIAN_LISTING_MS_BY_TILE_COUNT = { 6: 1.5, 7: 18, 8: 480 };
const MEDIAN_MS_BY_STRATEGY = { brute: 2000, pruned: 100, algebraic: 16 };
const TEN_TILE_TIME_TARGET = { worst: 1000 };

export const NUMBERS_BENCHMARKS: Benchmark[] = [
  createBenchmark('solve 6', () => drawPuzzles(SOLVE_PUZZLE_COUNT, 6), solveTarget, 3, {
    median: 0.04,
    total: 0.04 * SOLVE_PUZZLE_COUNT,
  }),
  createBenchmark('solve 10', () => drawPuzzles(100, 10), solveTarget, 1, TEN_TILE_TIME_TARGET),
  createBenchmark(
    'solve 10, 8-digit target',
    () => drawPuzzles(20, 10, 8),
    solveTarget,
    1,
    TEN_TILE_TIME_TARGET,
  ),
  createBenchmark(
    'solve 10 with every large tile',
    () => drawLargeTilePuzzles(10),
    solveTarget,
    1,
    TEN_TILE_TIME_TARGET,
  ),
  createBenchmark('map 6', () => drawPuzzles(100, 6), mapMinTileCounts, 3, { median: 0.25 }),
  createBenchmark('map 10', () => drawPuzzles(10, 10), mapMinTileCounts, 1, TEN_TILE_TIME_TARGET),
  createBenchmark('map 6 by difficulty', () => drawPuzzles(20, 6), mapDifficulty, 3, {
    median: 50,
  }),
  ...[6, 7, 8].map((numberCount) =>
    createBenchmark(`list ${numberCount}`, () => drawPuzzles(10, numberCount), listAllSolutions),
  ),
  ...([6, 7, 8] as const).map((numberCount) =>
    createBenchmark(
      `list the source’s ${numberCount}`,
      () => [createReferencePuzzle(numberCount)],
      listAllSolutions,
      9,
      {
        median: MEDIAN_LISTING_MS_BY_TILE_COUNT[numberCount],
      },
    ),
  ),
  createBenchmark(
    'list the first 500 for 10',
    () => drawPuzzles(10, 10),
    createListTaskFactory(LIST_LIMITS[0]),
  ),
  createBenchmark(
    'list the first 200,000 for 10',
    () => drawPuzzles(1, 10),
    createListTaskFactory(MAX_LISTED_SOLUTIONS),
  ),
  createBenchmark(
    'check 1 to 10 with only + and −',
    () => [createPuzzle({ ...rules, operators: ['+', '-'], useAll: true }, range(11).slice(1), 1)],
    checkNumbers,
    3,
    TEN_TILE_TIME_TARGET,
  ),
  createBenchmark('explain 6', () => drawPuzzles(100, 6), explainNumbers),
  ...STRATEGIES.map((strategy) =>
    createBenchmark(
      strategy,
      () => [{ puzzle: createReferencePuzzle(6), strategy }],
      runStrategy,
      3,
      {
        median: MEDIAN_MS_BY_STRATEGY[strategy],
      },
    ),
  ),
  createBenchmark('rank the 1,820 hands of 24', () => ['24' as const], rankHands),
  ...GRADES.map((grade) => ({
    title: `Numbers: generate ${grade}`,
    measure: () => ({
      times: measureBatch(
        runNumbersTrials,
        { ...PRESETS.countdown, rules, grade, conditions: [] },
        40,
      ).times,
    }),
  })),
];
