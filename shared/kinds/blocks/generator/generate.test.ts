import { describe, expect, test } from 'vitest';
import { solveByBacktracking } from '#tests/support/backtrack';
import { listMergedPuzzles, isSolvableByPatterns } from '#tests/support/block-oracles';
import { generateBatch, generatePuzzles } from '#tests/support/blocks';
import { SEED } from '#tests/support/seed';
import { GRADES } from '../../../core/explanation';
import { splitIntoChunks } from '../../../core/lists';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { explainBlocks } from '../check';
import { blocksFormat } from '../format';
import { getBlockIndices } from '../model';
import { getCanonicalKey } from '../symmetry';

const ALL_OPERATORS = ['+', '-', '*', '/'];
const createGradeGoal = (gradeName) => ({ type: 'grade', grade: gradeName });
const createPatternGoal = (patternList, practisedPattern = patternList.at(-1)) => ({
  type: 'patterns',
  patterns: patternList,
  practised: practisedPattern,
});

/** Returns generated puzzles that an independent solver confirms to be unique. */
function generateVerifiedPuzzles(size, goal, options) {
  const puzzles = generatePuzzles(size, goal, 16, { seed: SEED, ...options });
  expect(puzzles).toHaveLength(16);
  for (const puzzle of puzzles) {
    expect(solveByBacktracking(puzzle)).toEqual([puzzle.square]);
    expect(unwrap(blocksFormat.parse(blocksFormat.print(puzzle)))).toEqual(puzzle);
  }
  return puzzles;
}

test.each([
  [5, ['+']],
  [4, ALL_OPERATORS],
])('maximal puzzles of size %i with %j admit no merge', (size, operators) => {
  for (const puzzle of generateVerifiedPuzzles(size, { type: 'maximal' }, { operators })) {
    const merges = listMergedPuzzles(puzzle, puzzle.square);
    expect(merges.filter((mergedPuzzle) => solveByBacktracking(mergedPuzzle).length === 1)).toEqual(
      [],
    );
  }
});

test.each(GRADES)('%s puzzles need that grade and no guess', (gradeName) => {
  for (const puzzle of generateVerifiedPuzzles(5, createGradeGoal(gradeName), {
    operators: gradeName === 'medium' ? ALL_OPERATORS : ['+'],
  })) {
    expect(unwrap(finish(explainBlocks(puzzle)))).toMatchObject({ grade: gradeName, guesses: 0 });
  }
});

test('expert 6×6 sum puzzles have a median of at most 11 blocks', () => {
  const blockCounts = generatePuzzles(6, createGradeGoal('expert'), 9).map(
    ({ blocks }) => blocks.length,
  );
  expect(blockCounts.sort((a, b) => a - b)[4]).toBeLessThanOrEqual(11);
});

test.each([
  [['P1', 'P2'], 'P2', ['P3']],
  [['P1', 'P2', 'P3'], 'P3', []],
  [['P1', 'P2', 'P3', 'P4', 'P5'], 'P4', []],
  [['P1', 'P2', 'P3', 'P4', 'P5'], 'P5', []],
])(
  '%j solve the puzzles that practise %s, and not without it',
  (patternList, practisedPattern, extraPatterns) => {
    const allowedPatterns = [...patternList, ...extraPatterns];
    for (const puzzle of generateVerifiedPuzzles(
      4,
      createPatternGoal(patternList, practisedPattern),
      {
        largest: 2,
      },
    )) {
      expect(isSolvableByPatterns(puzzle, puzzle.square, allowedPatterns)).toBe(true);
      expect(
        isSolvableByPatterns(
          puzzle,
          puzzle.square,
          allowedPatterns.filter((pattern) => pattern !== practisedPattern),
        ),
      ).toBe(false);
    }
  },
);

test.each([4, 5])('the search for the fewest blocks reaches two at size %i', (size) => {
  const puzzles = generatePuzzles(size, { type: 'fewest', tries: 200 }, 10, {
    seed: SEED,
  });
  expect(puzzles.map(({ blocks }) => blocks.length)).toEqual(Array(10).fill(2));
  for (const puzzle of puzzles) expect(solveByBacktracking(puzzle)).toHaveLength(1);
});

describe('options', () => {
  test('operators, the largest block and no single cells', () => {
    const options = { operators: ['*', '-'], largest: 3, noSingles: true };
    const blocks = generateVerifiedPuzzles(5, { type: 'unique' }, options).flatMap(
      (puzzle) => puzzle.blocks,
    );
    expect(new Set(blocks.map(({ clue }) => clue.operator))).toEqual(new Set(['*', '-']));
    expect(new Set(blocks.map(({ cells }) => cells.length))).toEqual(new Set([2, 3]));
  });

  test.each([
    ['mirror', (rows) => rows.map((row) => row.toReversed())],
    ['half', (rows) => rows.map((row) => row.toReversed()).reverse()],
    ['quarter', (rows) => rows.map((_, i) => rows.map((row) => row[i]).reverse())],
  ])('%s symmetry', (symmetry, transform) => {
    const normalizePartition = (blockIndices) =>
      blockIndices.map((blockIndex) => blockIndices.indexOf(blockIndex));
    for (const size of [5, 6]) {
      for (const puzzle of generatePuzzles(size, createGradeGoal('medium'), 5, { symmetry })) {
        const blockIndices = getBlockIndices(puzzle);
        expect(normalizePartition(transform(splitIntoChunks(blockIndices, size)).flat())).toEqual(
          normalizePartition(blockIndices),
        );
      }
    }
  });
});

test('a seed gives the same puzzles, however many are asked for', () => {
  const generateWithSeed = (seed, count) =>
    generatePuzzles(5, createGradeGoal('medium'), count, { seed });
  expect(generateWithSeed(7, 3).slice(0, 2)).toEqual(generateWithSeed(7, 2));
  expect(generateWithSeed(8, 2)).not.toEqual(generateWithSeed(7, 2));
});

test('rotations and reflections have the same key, and other clues do not', () => {
  const computeKey = (rows, clues = 'a=3 b=4 c=5 d=6') =>
    getCanonicalKey(unwrap(blocksFormat.parse(`${rows}\n${clues}`)));
  const orientations = [
    'aab\ncdb\ncdd',
    'baa\nbdc\nddc',
    'cca\ndda\ndbb',
    'acc\nadd\nbbd',
    'ddc\nbdc\nbaa',
  ];
  expect(new Set(orientations.map((rows) => computeKey(rows))).size).toBe(1);
  expect(computeKey(orientations[0], 'a=3 b=5 c=4 d=6')).not.toBe(computeKey(orientations[0]));
});

test('the default block size admits the center block of a quarter turn', () => {
  const overrides = { symmetry: 'quarter', noSingles: true };
  expect(generateBatch(5, createGradeGoal('easy'), 1, overrides).candidates).toHaveLength(1);
});

test('a batch stops when it has every puzzle there is', () => {
  // The 2×2 board's one maximal shape is a corner, which holds 1 or 2.
  const { candidates, error } = generateBatch(2, { type: 'maximal' }, 5);
  expect([candidates.length, error.code]).toEqual([2, 'noMorePuzzles']);
});

test.each([
  ['noneFound', 2, createGradeGoal('hard'), {}],
  ['noneFound', 3, { type: 'maximal' }, { operators: ['-'] }],
  ['needsSingles', 5, createGradeGoal('easy'), { operators: ['-', '/'], noSingles: true }],
  ['differencesNeedSingles', 6, createGradeGoal('hard'), { operators: ['-'], noSingles: true }],
  [
    'centerNeedsLargerBlock',
    9,
    createGradeGoal('medium'),
    { symmetry: 'quarter', noSingles: true, largest: 4 },
  ],
  ['onlySingles', 6, createGradeGoal('hard'), { largest: 1 }],
  ['tooLargeForMaximal', 12, { type: 'maximal' }, {}],
  ['patternIncluded', 4, createPatternGoal(['P1', 'P3', 'P4'], 'P3'), {}],
  ['noFirstStep', 4, createPatternGoal(['P3', 'P5']), {}],
  ['noOperators', 4, createGradeGoal('easy'), { operators: [] }],
])('an impossible request ends with the reason %s', (code, size, goal, options) => {
  expect(generateBatch(size, goal, 1, options)).toMatchObject({ candidates: [], error: { code } });
});
