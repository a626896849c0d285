import { createSingleCellPuzzle, toggleWall } from '#shared/kinds/blocks/edit';
import { checkBlocks, explainBlocks, solveBlocks } from '#shared/kinds/blocks/check';
import { blocksFormat } from '#shared/kinds/blocks/format';
import { mergeGreedily } from '#shared/kinds/blocks/generator/greedy-merge';
import { runBlockTrials } from '#shared/kinds/blocks/generator/generate';
import type { Goal, BlockGeneratorOptions } from '#shared/kinds/blocks/generator/options';
import { hideOperators } from '#shared/kinds/blocks/hidden-operators';
import { parseKeen } from '#shared/kinds/blocks/keen';
import { generateRandomSquare } from '#shared/kinds/blocks/latin';
import { getEdges, OPERATORS, type BlockPuzzle } from '#shared/kinds/blocks/model';
import { isUnique } from '#shared/kinds/blocks/solver/split-search';
import { collectBatch } from '#shared/core/batch';
import { GRADES } from '#shared/core/explanation';
import { range, sum } from '#shared/core/lists';
import { PATTERNS } from '#shared/core/patterns';
import { pickRandom } from '#shared/core/random';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { solveByBacktracking } from '#tests/support/backtrack';
import { measureBatch } from './batches';
import {
  createSumOptions,
  generateMaximalPuzzles,
  generateNearMaximalPuzzles,
  readRecordedCases,
} from './block-inputs';
import { STATISTICS, measureAfterWarmUp, type Measurement, type Benchmark } from './measurement';
import { readCaseText, createMergeSequence, random, SEED } from './inputs';
import { measureGecode } from './peers/gecode';
import { measureKeen } from './peers/keen';

/** Above this size, naive backtracking is too slow to verify a generated puzzle. */
const MAX_VERIFIED_SIZE = 6;

const WORST_VERDICT_MS_BY_SIZE: Record<number, number> = { 6: 4, 7: 4, 8: 30, 9: 250 };
const MEDIAN_MERGE_MS_BY_SIZE: Record<number, number> = { 6: 2.5, 9: 250 };

function measureVerdicts(boards: readonly BlockPuzzle[]): Measurement {
  const solutionCounts = boards.map((board) => finish(solveBlocks(board)).count);
  return {
    times: measureAfterWarmUp(boards, 3, (board) => finish(solveBlocks(board))),
    peers: { Gecode: measureGecode(boards, solutionCounts) },
  };
}

const RECORDED_VERDICTS_BENCHMARK: Benchmark = {
  title: 'Blocks: verdicts, recorded cases',
  target: { total: 540 },
  measure() {
    const cases = readRecordedCases();
    const { times, peers } = measureVerdicts(
      cases.map(({ text }) => unwrap(blocksFormat.parse(text))),
    );
    return {
      times,
      peers: { 'recorded best': sum(cases.map((record) => record.peer_ms)), ...peers },
    };
  },
};

const createVerdictBenchmarks = (size: number): Benchmark[] =>
  Object.entries({
    painted: () => range(5).flatMap(() => createMergeSequence(size)),
    'near-maximal': () => generateNearMaximalPuzzles(size, 20),
  }).map(([name, createBoards]) => ({
    title: `Blocks: verdicts, ${name} ${size}×${size}`,
    target: { worst: WORST_VERDICT_MS_BY_SIZE[size] },
    measure: () => measureVerdicts(createBoards()),
  }));

function measureGenerator(options: BlockGeneratorOptions, count: number): Measurement {
  const { times, generated } = measureBatch(runBlockTrials, options, count);
  const puzzles = generated.map(({ puzzle }) => puzzle);
  for (const puzzle of options.size <= MAX_VERIFIED_SIZE ? puzzles : []) {
    const solutionCount = solveByBacktracking(puzzle).length;
    if (solutionCount !== 1)
      throw new Error(
        `Backtracking finds ${solutionCount} solutions of a generated puzzle:\n${blocksFormat.print(puzzle)}`,
      );
  }
  const notes = {
    blocks: STATISTICS.median(puzzles.map(({ blocks }) => blocks.length)),
    'no guess': generated.filter(({ rating }) => rating.grade !== 'search').length,
  };
  return { times, notes };
}

const GOALS_BY_NAME: Record<string, Goal> = {
  ...Object.fromEntries(GRADES.map((grade) => [grade, { type: 'grade', grade }])),
  'P1–P5': { type: 'patterns', patterns: PATTERNS, practised: 'P5' },
  fewest: { type: 'fewest', tries: 200 },
  maximal: { type: 'maximal' },
};

const createGeneratorBenchmarks = (size: number, count: number): Benchmark[] =>
  Object.entries(GOALS_BY_NAME).map(([name, goal]) => ({
    title: `Blocks: generate ${size}×${size} sums, ${name}`,
    measure: () => measureGenerator(createSumOptions(size, goal), count),
  }));

/**
 * Times the greedy merge alone. The generator benchmarks include rating, which dominates at 6×6.
 */
const createGreedyMergeBenchmark = (size: number, count: number): Benchmark => ({
  title: `Blocks: climb to a maximal ${size}×${size} partition`,
  target: { median: MEDIAN_MERGE_MS_BY_SIZE[size] },
  measure() {
    const rules = {
      ...createSumOptions(size, { type: 'maximal' }),
      maxBlockSize: Infinity,
      satisfiesInvariant: isUnique,
    };
    const mergeFromSingleCells = (): unknown =>
      finish(
        mergeGreedily(createSingleCellPuzzle(generateRandomSquare(size, random)), {
          ...rules,
          random,
        }),
      );
    return { times: measureAfterWarmUp(range(count), 1, mergeFromSingleCells) };
  },
});

const createKeenBenchmarks = (size: number, count: number): Benchmark[] =>
  GRADES.map((grade) => ({
    title: `Blocks: generate ${size}×${size} +−×÷, ${grade}`,
    measure: () => ({
      ...measureGenerator(
        { ...createSumOptions(size, { type: 'grade', grade }), operators: OPERATORS },
        count,
      ),
      peers: grade === 'expert' ? {} : { Keen: measureKeen(size, grade, count) },
    }),
  }));

const createHiddenOptions = (size: number, goal: Goal): BlockGeneratorOptions => ({
  ...createSumOptions(size, goal),
  operators: OPERATORS,
  hideOperators: true,
});

/** Returns unique puzzles with hidden operators, each followed by a copy with one edge toggled. */
function generateHiddenPuzzles(size: number): BlockPuzzle[] {
  const request = { options: createHiddenOptions(size, { type: 'unique' }), count: 20, seed: SEED };
  return finish(collectBatch(runBlockTrials, request)).candidates.flatMap(({ puzzle }) => [
    puzzle,
    toggleWall(puzzle, pickRandom(getEdges(size), random)),
  ]);
}

const HIDDEN_VERDICT_BENCHMARKS: Benchmark[] = Object.entries({
  '6×6': () => generateHiddenPuzzles(6),
  '9×9': () => generateHiddenPuzzles(9),
  'Keen’s puzzles': () => unwrap(parseKeen(readCaseText('blocks/keen.keen'))).map(hideOperators),
  'near-maximal 9×9 sums': () => generateNearMaximalPuzzles(9, 20).map(hideOperators),
}).map(([name, createBoards]) => ({
  title: `Blocks: verdicts, hidden operators, ${name}`,
  measure: () => ({
    times: measureAfterWarmUp(createBoards(), 3, (board) => finish(solveBlocks(board))),
  }),
}));

const createHiddenGeneratorBenchmarks = (size: number, count: number): Benchmark[] =>
  GRADES.map((grade) => ({
    title: `Blocks: generate ${size}×${size} hidden operators, ${grade}`,
    measure: () => measureGenerator(createHiddenOptions(size, { type: 'grade', grade }), count),
  }));

const createAnalysisBenchmarks = (size: number, count: number): Benchmark[] =>
  Object.entries({ explain: explainBlocks, 'all advice on': checkBlocks }).map(
    ([name, analyze]) => ({
      title: `Blocks: ${name} a maximal ${size}×${size}`,
      measure: () => ({
        times: measureAfterWarmUp(generateMaximalPuzzles(size, count), 1, (puzzle) =>
          finish<unknown>(analyze(puzzle)),
        ),
      }),
    }),
  );

export const BLOCK_BENCHMARKS: Benchmark[] = [
  RECORDED_VERDICTS_BENCHMARK,
  ...[6, 7, 8, 9].flatMap(createVerdictBenchmarks),
  createGreedyMergeBenchmark(6, 300),
  createGreedyMergeBenchmark(9, 60),
  ...createGeneratorBenchmarks(6, 100),
  ...createGeneratorBenchmarks(9, 20),
  ...createKeenBenchmarks(6, 1000),
  ...createKeenBenchmarks(9, 100),
  ...HIDDEN_VERDICT_BENCHMARKS,
  ...createHiddenGeneratorBenchmarks(6, 100),
  ...createHiddenGeneratorBenchmarks(9, 20),
  ...createAnalysisBenchmarks(6, 100),
  ...createAnalysisBenchmarks(9, 10),
];
