import { expect, test } from 'vitest';
import { SEED } from '#tests/support/seed';
import { range } from '../../core/lists';
import { createRandom } from '../../core/random';
import { drawRound, findDeclaration, getPoints, LARGE_TILE_COUNTS } from './countdown-round';
import { createPuzzle } from './model';
import { createTypeMove, numbersRules } from './play';
import { DEFAULT_RULES } from './rules';

test('a value scores 10 if exact, 7 within 5, 5 within 10, and otherwise 0', () => {
  expect([0, 1, 5, 6, 10, 11].map(getPoints)).toEqual([10, 7, 7, 5, 5, 0]);
});

test.each(LARGE_TILE_COUNTS)('a draw with %i large tiles follows the pool', (largeTileCount) => {
  const random = createRandom(SEED);
  for (const { numbers, target } of range(200).map(() => drawRound(largeTileCount, random))) {
    const countCopies = (tile) => numbers.filter((number) => number === tile).length;
    expect(numbers).toHaveLength(6);
    expect(numbers.filter((tile) => tile > 10)).toHaveLength(largeTileCount);
    expect(numbers.filter((tile) => countCopies(tile) > (tile > 10 ? 1 : 2))).toEqual([]);
    expect(target).toBeGreaterThanOrEqual(101);
    expect(target).toBeLessThanOrEqual(999);
  }
});

test.each([
  ['a given tile', [], 100, 103],
  ['a value above the target', ['(100 + 3) * 2'], 206, 3],
  ['a value that a later move replaced', ['100 * 2', '3 + 7'], 200, 3],
  ['an intermediate result', ['100 * 2 * 7'], 200, 3],
])('the declaration can be %s', (_, texts, value, distance) => {
  const puzzle = createPuzzle(DEFAULT_RULES.countdown, [100, 2, 3, 7], 203);
  const start = numbersRules.createPosition(puzzle);
  const positions = texts.map((text) =>
    numbersRules.applyMove(puzzle, start, createTypeMove(text)),
  );
  expect(findDeclaration(puzzle, [start, ...positions])).toMatchObject({
    expression: { value },
    distance,
  });
});
