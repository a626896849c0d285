import { expect, test } from 'vitest';
import { deserializePuzzle } from '../../play/game-rules';
import { numbersDefinition } from './definition';

test.each([
  ['3 4 7 8', 10, '4 → 10'],
  ['3 3 8 8', 24, '4 → 24'],
  ['3 4 7 8', 25, '4 → 10–99'],
  ['1 3 7 10 25 50', 765, '6 → 100–999'],
])('the size of %s with the target %i is %s', (numbers, target, expectedSize) => {
  const puzzle = deserializePuzzle({
    kind: 'numbers',
    text: `numbers: ${numbers}\ntarget: ${target}`,
  });
  expect(numbersDefinition.formatSize(puzzle)).toBe(expectedSize);
});
