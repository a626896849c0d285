import { expect, test } from 'vitest';
import { enumerateTrees, getClassKey, hasRedundantOperation } from '#tests/support/numbers';
import { SEED } from '#tests/support/seed';
import { collectBatch } from '../../../core/batch';
import { GRADES } from '../../../core/explanation';
import { range } from '../../../core/lists';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { checkNumbers } from '../check';
import { PRESETS } from '../presets';
import { DEFAULT_RULES } from '../rules';
import { runNumbersTrials } from './generate';
import { formatTiles, parseTiles } from './options';

function generateBatch(preset, overrides, count = 6, seed = SEED) {
  const options = {
    ...PRESETS[preset],
    rules: DEFAULT_RULES[PRESETS[preset].base],
    conditions: [],
    ...overrides,
  };
  return finish(collectBatch(runNumbersTrials, { options, count, seed }));
}

const withOperators = (...operators) => ({ ...DEFAULT_RULES.countdown, operators });

const getSortedDigits = ({ puzzle }) => puzzle.numbers.toSorted().join('');

test.each(
  ['countdown', 'ticket', '24'].flatMap((preset) => GRADES.map((grade) => [preset, grade])),
)('generates %s puzzles of grade %s', (preset, grade) => {
  const { candidates } = generateBatch(preset, { grade });
  expect(candidates.map(({ puzzle }) => finish(checkNumbers(puzzle)).rating.grade)).toEqual(
    Array(6).fill(grade),
  );
});

test('conditions hold, by brute force', () => {
  const conditions = ['unique', 'everyNumber', 'division'];
  const { candidates } = generateBatch('countdown', { drawn: 4, targets: [10, 99], conditions });
  expect(candidates).toHaveLength(6);
  for (const { puzzle } of candidates) {
    const solutions = enumerateTrees(puzzle).filter(({ value }) => value[0] === puzzle.target);
    expect(
      solutions.every((tree) => tree.numbers.length === 4 && getClassKey(tree).includes('/')),
    ).toBe(true);
    expect(
      new Set(solutions.filter((tree) => !hasRedundantOperation(tree)).map(getClassKey)).size,
    ).toBe(1);
  }
});

test('a batch has no duplicates and reports exhaustion', () => {
  const { candidates, error } = generateBatch('ticket', { conditions: ['fractions'] }, 5);
  expect(candidates.map(getSortedDigits).sort()).toEqual(['1158', '1199', '1337', '3478']);
  expect(error.code).toBe('noOthers');
});

test.each([
  [{ conditions: ['unique', 'division'] }, 40],
  [{ conditions: ['unique', 'division'], grade: 'medium' }, 5],
  [{ conditions: ['division'], grade: 'easy' }, 3],
])('the rare request %j is met from every seed', (overrides, seedCount) => {
  const errors = range(seedCount).map(
    (seed) => generateBatch('countdown', overrides, 1, seed).error,
  );
  expect(errors.filter(Boolean)).toEqual([]);
});

test('a range of targets is exhausted before the batch claims that there are no others', () => {
  const overrides = { tiles: [2, 3, 7, 8], drawn: 4, targets: [1, 200], conditions: ['division'] };
  const { candidates, error } = generateBatch('countdown', overrides, 200);
  const trees = enumerateTrees(candidates[0].puzzle);
  const expectedTargets = range(200)
    .map((offset) => BigInt(offset + 1))
    .filter((target) => {
      const solutions = trees.filter(({ value }) => value[0] === target);
      return solutions.length > 0 && solutions.every((tree) => getClassKey(tree).includes('/'));
    });
  expect(new Set(candidates.map(({ puzzle }) => puzzle.target))).toEqual(new Set(expectedTargets));
  expect(error).toEqual({ code: 'noOthers', details: [expectedTargets.length] });
});

test.each([
  [['+'], 225],
  [['+', '*'], 375_000],
])('the largest value of %j is accepted as a target', (operators, target) => {
  const overrides = { rules: withOperators(...operators), drawn: 3, targets: [target, target] };
  const { candidates } = generateBatch('countdown', overrides, 1);
  expect(candidates.map(({ puzzle }) => puzzle.target)).toEqual([BigInt(target)]);
});

test('the same seed gives the same puzzles', () => {
  expect(generateBatch('countdown', {})).toEqual(generateBatch('countdown', {}));
});

test.each([
  [{ conditions: ['fractions'] }, 'fractionsForbidden'],
  [{ tiles: [1, 2] }, 'tooFewTiles'],
  [{ tiles: [0, 1, 2, 3, 4, 5] }, 'zeroInCountdown'],
  [{ targets: [9, 1] }, 'badTargets'],
  [{ drawn: 3, targets: [400_000, 500_000] }, 'targetsTooLarge'],
  [{ rules: withOperators('+', '-', '/'), targets: [300, 999] }, 'targetsTooLarge'],
  [{ rules: withOperators('+', '-'), strategy: 'factor' }, 'strategyNeedsOperator'],
  [{ rules: withOperators('*', '/'), strategy: 'adjust' }, 'strategyNeedsOperator'],
])('rejects %j without a search', (overrides, code) => {
  expect(generateBatch('countdown', overrides).error.code).toBe(code);
});

test('tiles are formatted as ranges and parsed back', () => {
  expect(formatTiles(PRESETS.countdown.tiles)).toBe('1-10 25 50 75 100 1-10');
  expect(unwrap(parseTiles('１〜１０、25, 50 75 100 1–10'))).toEqual(PRESETS.countdown.tiles);
  expect(parseTiles('1-999999999').error.code).toBe('tooManyTiles');
});

test('a comma in the tiles that may be part of a number is rejected', () => {
  expect(parseTiles('1,5 2,5 4').error.code).toBe('ambiguousDecimalComma');
  expect(parseTiles('25 1,500').error.code).toBe('ambiguousComma');
  expect(unwrap(parseTiles('1-2,4-5 7'))).toEqual([1, 2, 4, 5, 7]);
});
