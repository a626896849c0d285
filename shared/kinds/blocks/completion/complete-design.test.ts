import { describe, expect, test } from 'vitest';
import { isBlockSatisfied, solveByBacktracking } from '#tests/support/backtrack';
import { listLatinSquares } from '#tests/support/blocks';
import { carveLockedBlock, createDesign } from '#tests/support/designs';
import { parseBlockPuzzle } from '#tests/support/puzzles';
import { groupBy, range, sum } from '../../../core/lists';
import { createRandom } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { getClueKey } from '../clue';
import { withPinnedClue, withPinnedValue, withShading } from '../design';
import { carveBlock, createSingleCellPuzzle, withClue } from '../edit';
import { blocksFormat } from '../format';
import { hideOperators } from '../hidden-operators';
import { generateRandomSquare } from '../latin';
import { findRegions, getBlockIndices, isShaded, OPERATORS } from '../model';
import { ratePuzzle } from '../reasoning/explain';
import { completeDesign } from './complete-design';
import { listDefaultOperators } from './default-operators';

const SQUARES_OF_ORDER_4 = listLatinSquares(4);
const FIRST_ROW = [0, 1, 2, 3, 4];
const SECOND_ROW = [5, 6, 7, 8, 9];

const createBoard = (size, seed) =>
  createSingleCellPuzzle(generateRandomSquare(size, createRandom(seed)));
const startSearch = (design, options) =>
  completeDesign({
    design,
    operators: ['+'],
    redrawsUnlocked: false,
    seed: 1,
    ...options,
  });
const runSearch = (design, options) => finish(startSearch(design, options));

/** Asserts that each completion is unique, is rated correctly, and keeps all that `design` fixes. */
function expectValidCompletions(design, completions) {
  expect(new Set(completions.map(({ puzzle }) => getClueKey(puzzle))).size).toBe(
    completions.length,
  );
  for (const { puzzle, rating } of completions) {
    const savedPuzzle = parseBlockPuzzle(blocksFormat.print(puzzle));
    expect(solveByBacktracking(savedPuzzle)).toEqual([puzzle.square]);
    expect(finish(ratePuzzle(savedPuzzle))).toEqual(rating);
    expect(savedPuzzle.shadedCells).toEqual(design.shadedCells);
    expect(savedPuzzle.pinnedValues).toEqual(design.pinnedValues);
    for (const { cell, value } of design.pinnedValues ?? [])
      expect(puzzle.square[cell]).toBe(value);
    const listFixedParts = ({ blocks }) =>
      blocks.flatMap(({ cells, clue, locked, pinned }) => (locked ? [cells, pinned && clue] : []));
    expect(listFixedParts(savedPuzzle)).toEqual(listFixedParts(design));
  }
}

test.each([
  ['heart', 5, 'medium', ['+']],
  ['letters', 6, 'easy', ['+']],
  ['ring', 5, 'hard', OPERATORS],
  ['full', 6, 'expert', OPERATORS],
])(
  'the locked shape %s on a board of size %i has six %s completions',
  (shape, size, grade, operators) => {
    const design = createDesign(shape, size, createRandom(2));
    const completions = unwrap(runSearch(design, { grade, operators }));
    expect(completions.map(({ rating }) => rating.grade)).toEqual(range(6).fill(grade));
    expectValidCompletions(design, completions);
  },
);

test('a heart is completed even if it is ambiguous on the square of the design', () => {
  const designs = range(6).map((seed) => createDesign('heart', 5, createRandom(seed)));
  const ambiguousDesigns = designs.filter((design) => solveByBacktracking(design).length > 1);
  expect(ambiguousDesigns.length).toBeGreaterThan(2);
  for (const design of ambiguousDesigns)
    expectValidCompletions(design, unwrap(runSearch(design, { grade: 'easy' })));
});

test('the first completion keeps the square and the clues of the design if they reach the grade', () => {
  const design = carveLockedBlock(createBoard(6, 1), [7, 8, 13]);
  const [{ puzzle }] = unwrap(runSearch(design, { grade: 'medium', operators: OPERATORS }));
  expect(puzzle.square).toEqual(design.square);
  expect(puzzle.blocks).toContainEqual(design.blocks.find(({ locked }) => locked));
});

test.each(['easy', 'hard'])('pinned clues and values hold at grade %s', (grade) => {
  let design = carveLockedBlock(carveLockedBlock(createBoard(6, 3), [0, 1, 6]), [20, 21]);
  design = withPinnedClue(withClue(design, 0, { operator: '*', value: 24n }), 0, true);
  const pairIndex = getBlockIndices(design)[20];
  design = withPinnedClue(withClue(design, pairIndex, null), pairIndex, true);
  design = withPinnedValue(withPinnedValue(design, 1, 4), 35, 6);
  const completions = unwrap(runSearch(design, { grade }));
  expect(completions).toHaveLength(6);
  expectValidCompletions(design, completions);
});

test('no merged block crosses the outline of the shading', () => {
  const design = withShading(createBoard(6, 1), [7, 8, 9, 13, 14, 15, 20], true);
  for (const { puzzle } of unwrap(runSearch(design, { grade: 'hard' }))) {
    expect(puzzle.blocks.length).toBeLessThan(20);
    for (const { cells } of puzzle.blocks)
      expect(new Set(cells.map((cell) => isShaded(design, cell))).size).toBe(1);
  }
});

test('unlocked blocks keep their cells unless redrawsUnlocked is set', () => {
  const design = carveBlock(carveLockedBlock(createBoard(5, 1), FIRST_ROW), [5, 10, 11]);
  for (const { puzzle } of unwrap(runSearch(design, { grade: 'medium' })))
    expect(puzzle.blocks.map(({ cells }) => cells)).toContainEqual([5, 10, 11]);

  const twoRows = carveBlock(design, SECOND_ROW);
  expect(runSearch(twoRows, {}).error).toEqual({ type: 'swappableLines', lines: [0, 1] });
  expectValidCompletions(twoRows, unwrap(runSearch(twoRows, { redrawsUnlocked: true })));
});

test('new clues use only the allowed operators, in blocks of at most the given size', () => {
  const design = carveBlock(createBoard(6, 1), [0, 1, 2]);
  const completions = unwrap(runSearch(design, { operators: ['*', '-'], largest: 2 }));
  const blocks = completions.flatMap(({ puzzle }) => puzzle.blocks.slice(1));
  const operators = blocks.flatMap(({ cells, clue }) => (cells.length > 1 ? clue.operator : []));
  expect(new Set(operators)).toEqual(new Set(['*', '-']));
  expect(Math.max(...blocks.map(({ cells }) => cells.length))).toBe(2);
});

test('a board that hides its operators has no visible one', () => {
  const design = hideOperators(createDesign('ring', 5, createRandom(1)));
  const operators = listDefaultOperators(design);
  const completions = unwrap(runSearch(design, { grade: 'medium', operators }));
  expectValidCompletions(design, completions);
  for (const { cells, clue } of completions.flatMap(({ puzzle }) => puzzle.blocks))
    expect(clue.operator).toBe(cells.length > 1 ? '?' : '+');
});

test('a drawing with no square and no clues is completed', () => {
  const design = parseBlockPuzzle('aabb\ncdde\ncffe\ngghh\na=? b=? c=? d=? e=? f=? g=? h=?');
  const completions = unwrap(runSearch(design, { operators: listDefaultOperators(design) }));
  expect(completions.map(({ puzzle }) => puzzle.blocks.length)).toEqual(range(6).fill(8));
  expectValidCompletions(design, completions);
});

test('the results are reported one at a time, and depend only on the seed', () => {
  const design = createDesign('heart', 6, createRandom(1));
  const reports = [...startSearch(design, { grade: 'easy' })].filter(Boolean);
  expect(reports.map(({ length }) => length)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(reports.at(-1)).toEqual(unwrap(runSearch(design, { grade: 'easy' })));
});

describe('a grade that is out of reach', () => {
  test('gives the nearest easier one', () => {
    const completions = unwrap(
      runSearch(createBoard(3, 1), { grade: 'expert', largest: 2, maxIdleYields: 500 }),
    );
    expect(new Set(completions.map(({ rating }) => rating.grade))).toEqual(new Set(['easy']));
  });

  test('gives the nearest harder one', () => {
    const [{ puzzle }] = unwrap(runSearch(createBoard(6, 1), { grade: 'hard' }));
    const design = puzzle.blocks.reduce((board, _, i) => withPinnedClue(board, i, true), puzzle);
    const completions = unwrap(runSearch(design, { grade: 'easy', maxIdleYields: 1000 }));
    expect(completions).toMatchObject([{ puzzle: design, rating: { grade: 'hard' } }]);
  });
});

describe('compared with all 576 squares of order 4', () => {
  test('conflictingPins is returned exactly if no square satisfies the pins', () => {
    const random = createRandom(1);
    const outcomes = range(40).map(() => {
      const board = carveBlock(createBoard(4, 1), [0, 1, 5]);
      const clue = { operator: '+', value: BigInt(3 + random(9)) };
      let design = withPinnedClue(withClue(board, 0, clue), 0, true);
      for (const cell of range(3).map(() => random(16)))
        design = withPinnedValue(design, cell, 1 + random(4));
      const isSatisfiable = SQUARES_OF_ORDER_4.some(
        (square) =>
          isBlockSatisfied(square, design.blocks[0]) &&
          design.pinnedValues.every(({ cell, value }) => square[cell] === value),
      );
      const { error } = runSearch(design, { maxIdleYields: 1 });
      expect(error?.type === 'conflictingPins').toBe(!isSatisfiable);
      return isSatisfiable;
    });
    expect(new Set(outcomes).size).toBe(2);
  });

  test('a locked drawing is completed exactly if some sums make it unique', () => {
    const random = createRandom(1);
    const outcomes = range(30).map(() => {
      const colors = range(16).map(() => Number(random(4) === 0));
      const regions = findRegions(4, (a, b) => colors[a] === colors[b]);
      const getSums = (square) =>
        regions.map((cells) => sum(cells.map((cell) => square[cell]))).join();
      const groups = [...groupBy(SQUARES_OF_ORDER_4, getSums).values()];
      const design = regions.reduce(carveLockedBlock, createBoard(4, 1));
      const result = runSearch(design, { maxIdleYields: 1500 });
      expect(result.ok).toBe(groups.some(({ length }) => length === 1));
      if (result.ok) expectValidCompletions(design, result.value);
      return result.error?.type ?? 'completed';
    });
    expect(new Set(outcomes)).toEqual(new Set(['completed', 'swappableLines', 'notFound']));
  });
});
