import { collectBatch } from '#shared/core/batch';
import { GRADES, type RuleGrade } from '#shared/core/explanation';
import { range, sum } from '#shared/core/lists';
import { pickRandom, toShuffled } from '#shared/core/random';
import { finish, type Task } from '#shared/core/task';
import { computeFunnel } from '#shared/kinds/deduction/diagnostics/funnel';
import { checkDeduction, explainDeduction, solveDeduction } from '#shared/kinds/deduction/check';
import { runDeductionTrials } from '#shared/kinds/deduction/generator/generate';
import {
  CLUE_TYPES,
  resolveLiarGrade,
  type GeneratorOptions,
  type LiarSetting,
} from '#shared/kinds/deduction/generator/options';
import {
  getActiveStatements,
  createCard,
  type DeductionPuzzle,
} from '#shared/kinds/deduction/model';
import { THEME_NAMES, type ThemeName } from '#shared/kinds/deduction/themes/names';
import { measureBatch } from './batches';
import {
  createCountingPuzzles,
  createRandomCluePuzzle,
  parsePuzzle,
  type Size,
} from './deduction-cases';
import { STATISTICS, measureAfterWarmUp, type Measurement, type Benchmark } from './measurement';
import { readCaseText, random, SEED } from './inputs';
import { measureClingo } from './peers/clingo';

type InputFactory = () => DeductionPuzzle[];

/**
 * The baseball puzzle is 2×9. Puzzles with at most this many items count as the same size class.
 */
const MAX_SMALL_ITEMS = 25;
const SMALL_SIZES: readonly Size[] = [
  [2, 9],
  [3, 6],
  [4, 5],
  [5, 5],
];
const LARGE_SIZES: readonly Size[] = [
  [6, 6],
  [8, 10],
];

const readCasePuzzle = (name: string): DeductionPuzzle =>
  parsePuzzle(readCaseText(`logic/${name}`));
const readRecordedAnswers = (): Record<string, { peer_ms: number }> =>
  JSON.parse(readCaseText('logic/answers.json')) as Record<string, { peer_ms: number }>;

const createOptions = (
  theme: ThemeName,
  [categories, items]: Size,
  grade: RuleGrade,
): GeneratorOptions => ({
  setting: { theme, categories, items },
  language: 'en',
  readingLevel: 'adult',
  grade,
  clueTypes: CLUE_TYPES,
  decoys: 0,
});

/** Generates one puzzle for each grade and each of `sizes`. */
const generatePuzzles = (sizes: readonly Size[]): DeductionPuzzle[] =>
  sizes.flatMap((size) =>
    GRADES.flatMap((grade) => {
      const options = createOptions(pickRandom(THEME_NAMES, random), size, grade);
      const { candidates } = finish(
        collectBatch(runDeductionTrials, { options, count: 1, seed: SEED }),
      );
      return candidates.map(({ puzzle }) => puzzle);
    }),
  );

const dropRandomCards = (puzzle: DeductionPuzzle, count: number): DeductionPuzzle => ({
  ...puzzle,
  cards: toShuffled(puzzle.cards, random).slice(count),
});

/** Simulates an authoring error by negating one statement of `puzzle`. */
function negateRandomStatement(puzzle: DeductionPuzzle): DeductionPuzzle {
  const [part, ...otherStatements] = toShuffled(getActiveStatements(puzzle), random);
  return {
    ...puzzle,
    cards: [
      createCard([{ type: 'not', part }]),
      ...otherStatements.map((statement) => createCard([statement])),
    ],
  };
}

const readRecordedPuzzles: InputFactory = () =>
  Object.keys(readRecordedAnswers()).map(readCasePuzzle);
const readBaseball: InputFactory = () => [readCasePuzzle('baseball.logic')];
const generateDrafts: InputFactory = () =>
  generatePuzzles([...SMALL_SIZES, ...LARGE_SIZES]).flatMap((puzzle) => [
    puzzle,
    dropRandomCards(puzzle, 2),
    negateRandomStatement(puzzle),
  ]);

const createRandomCluePuzzles: InputFactory = () =>
  [...SMALL_SIZES, ...LARGE_SIZES, ...LARGE_SIZES].flatMap((size) =>
    [false, true, false, true].map((isRich) => createRandomCluePuzzle(size, isRich)),
  );

/** Returns each small puzzle with 0, 1, 2, 4 and 8 random cards removed. */
const createSmallPuzzles: InputFactory = () =>
  [...readRecordedPuzzles(), ...generatePuzzles(SMALL_SIZES)]
    .filter(({ categories }) => categories.length * categories[0].items.length <= MAX_SMALL_ITEMS)
    .flatMap((puzzle) => [0, 1, 2, 4, 8].map((count) => dropRandomCards(puzzle, count)));

/**
 * Returns the small puzzles that are unique, each also without its redundant cards, which is
 * harder.
 */
const createSmallUniquePuzzles: InputFactory = () =>
  createSmallPuzzles().flatMap((puzzle) => {
    const { trimmed } = finish(checkDeduction(puzzle));
    if (!trimmed) return [];
    const cards = trimmed.map((card) => puzzle.cards[card]);
    return cards.length < puzzle.cards.length ? [puzzle, { ...puzzle, cards }] : [puzzle];
  });

/**
 * Nine of 16 individuals have a trait and eight lack it: unsatisfiable by the pigeonhole principle.
 */
const createPigeonholePuzzle: InputFactory = () => {
  const listItems = (letter: string, count: number): string =>
    range(count)
      .map((i) => `${letter}${i}`)
      .join();
  const declarations = ['a', 'b', 'c']
    .map((letter) => `category ${letter}: ${listItems(letter, 16)}\n`)
    .join('');
  return [
    parsePuzzle(
      `${declarations}trait t\nclue\n{${listItems('b', 9)}} is t\n{${listItems('c', 8)}} is not t`,
    ),
  ];
};

/**
 * Runs the editor's check until it has the cross table and, for a unique puzzle, the redundant
 * cards.
 */
function* checkUntilRedundancy(puzzle: DeductionPuzzle): Task<void> {
  for (const report of checkDeduction(puzzle)) {
    if (report?.spare || (report?.table && report.verdict === 'multiple')) return;
    yield;
  }
}

function measureVerdicts(
  puzzles: readonly DeductionPuzzle[],
  peers?: Measurement['peers'],
): Measurement {
  const countPuzzleSolutions = (puzzle: DeductionPuzzle): number =>
    finish(solveDeduction(puzzle)).count;
  return {
    times: measureAfterWarmUp(puzzles, 25, countPuzzleSolutions),
    peers: { ...peers, clingo: measureClingo(puzzles, puzzles.map(countPuzzleSolutions)) },
  };
}

function createBenchmark(
  name: string,
  createInputs: InputFactory,
  createTask: (puzzle: DeductionPuzzle) => Task<unknown, unknown>,
  roundCount: number,
  worstMs?: number,
): Benchmark {
  return {
    title: `Deduction: ${name}`,
    target: worstMs === undefined ? {} : { worst: worstMs },
    measure: () => ({
      times: measureAfterWarmUp(createInputs(), roundCount, (puzzle) => finish(createTask(puzzle))),
    }),
  };
}

/**
 * Trials can fail, so the worst case is unbounded. `targetMs` applies to the median and the mean.
 */
function createGeneratorBenchmarks(size: Size, count: number, targetMs: number): Benchmark[] {
  return GRADES.map((grade) => ({
    title: `Deduction: generate ${size.join('×')}, ${grade}`,
    target: { median: targetMs, total: targetMs * count },
    measure() {
      const { times, generated } = measureBatch(
        runDeductionTrials,
        createOptions('flats', size, grade),
        count,
      );
      const cards = STATISTICS.median(generated.map(({ puzzle }) => puzzle.cards.length));
      return { times, notes: { cards } };
    },
  }));
}

const LIAR_SETTINGS: readonly LiarSetting[] = [
  { type: 'liars', speakers: 5, liars: 1 },
  { type: 'liars', speakers: 5, liars: 2 },
  { type: 'knights', speakers: 5, liars: 0 },
];

function measureLiarGeneration(): number[] {
  return LIAR_SETTINGS.flatMap((setting) => {
    const grade = resolveLiarGrade(setting);
    const options: GeneratorOptions = { setting, language: 'en', grade, clueTypes: [], decoys: 0 };
    return measureBatch(runDeductionTrials, options, 10).times;
  });
}

export const DEDUCTION_BENCHMARKS: Benchmark[] = [
  {
    title: 'Deduction: verdicts, recorded cases',
    target: { worst: 16 },
    measure: () =>
      measureVerdicts(readRecordedPuzzles(), {
        'recorded best': sum(Object.values(readRecordedAnswers()).map((answer) => answer.peer_ms)),
      }),
  },
  {
    title: 'Deduction: verdicts, fresh drafts to 8×10',
    target: { worst: 16 },
    measure: () => measureVerdicts(generateDrafts()),
  },
  {
    title: 'Deduction: verdicts, fresh random clues to 8×10',
    measure: () => measureVerdicts(createRandomCluePuzzles()),
  },
  createBenchmark(
    'verdicts by counting and parity, 10 to 20 items',
    () => [10, 13, 16, 19, 20].flatMap(createCountingPuzzles),
    solveDeduction,
    3,
    100,
  ),
  createBenchmark(
    'verdict that only counting a trait gives',
    createPigeonholePuzzle,
    solveDeduction,
    9,
  ),
  createBenchmark(
    'cross table and spare clues, baseball size',
    createSmallPuzzles,
    checkUntilRedundancy,
    5,
    16,
  ),
  createBenchmark('explain, baseball size', createSmallUniquePuzzles, explainDeduction, 5, 50),
  createBenchmark('all advice, recorded cases', readRecordedPuzzles, checkDeduction, 3),
  createBenchmark('explain, recorded cases', readRecordedPuzzles, explainDeduction, 3),
  createBenchmark('funnel of baseball', readBaseball, computeFunnel, 5, 150),
  createBenchmark('funnel, recorded cases', readRecordedPuzzles, computeFunnel, 1),
  ...createGeneratorBenchmarks([6, 6], 40, 100),
  ...createGeneratorBenchmarks([8, 10], 10, 1000),
  {
    title: 'Deduction: generate liar puzzles, 5 speakers',
    target: { median: 100 },
    measure: () => ({ times: measureLiarGeneration() }),
  },
];
