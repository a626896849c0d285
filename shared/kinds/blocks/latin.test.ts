import { expect, test } from 'vitest';
import { groupBy, range, sum } from '../../core/lists';
import { createRandom } from '../../core/random';
import { parseSquare, formatRows, generateRandomSquare } from './latin';

test.each([2, 3, 7, 12])('a random square of size %i is Latin, and follows its seed', (size) => {
  const square = generateRandomSquare(size, createRandom(size));
  expect(parseSquare(formatRows(square, size).join('\n'), size)).toEqual({
    ok: true,
    value: square,
  });
  expect(generateRandomSquare(size, createRandom(size))).toEqual(square);
});

test('all 576 squares of order 4 are about equally likely', () => {
  const random = createRandom(1);
  const samplesBySquare = groupBy(range(576 * 20), () => generateRandomSquare(4, random).join(''));
  const chiSquared = sum(
    [...samplesBySquare.values()].map(({ length }) => (length - 20) ** 2 / 20),
  );
  expect(samplesBySquare.size).toBe(576);
  // The 99.9th percentile for 575 degrees of freedom.
  expect(chiSquared).toBeLessThan(686);
});
