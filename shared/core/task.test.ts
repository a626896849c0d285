import { expect, test } from 'vitest';
import { coalesceYields, finish } from './task';

function* yieldRepeatedly(yieldCount) {
  for (let index = 0; index < yieldCount; index++) yield;
  return 'result';
}

test('coalesceYields divides the number of yields, and keeps the result', () => {
  expect([...coalesceYields(5, yieldRepeatedly(14))]).toHaveLength(2);
  expect(finish(coalesceYields(5, yieldRepeatedly(14)))).toBe('result');
});
