import { expect, test } from 'vitest';
import { range } from '../../../core/lists';
import { getFullMask, listValues, type Mask } from '../masks';
import { MAX_SIZE } from '../model';
import { candidates, clearPendingWork } from './domains';
import { propagateLine } from './lines';

const LINE = range(MAX_SIZE);
const FULL_MASK = getFullMask(MAX_SIZE);
const PAIRS = listValues(FULL_MASK).flatMap((high) =>
  listValues(getFullMask(high - 1)).map((low) => (1 << high) | (1 << low)),
);

/** Returns the candidates of a line that starts with `masks`, or `undefined` on a conflict. */
function propagateMasks(masks: readonly Mask[]): Mask[] | undefined {
  candidates.fill(FULL_MASK, 0, MAX_SIZE).set(masks);
  const isConsistent = propagateLine(LINE);
  clearPendingWork();
  return isConsistent ? LINE.map((cell) => candidates[cell]) : undefined;
}

test('two cells with two values eliminate them only if they are the same values', () => {
  for (const firstPair of PAIRS) {
    for (const secondPair of PAIRS) {
      const expectedMask = firstPair === secondPair ? FULL_MASK & ~firstPair : FULL_MASK;
      expect(propagateMasks([firstPair, secondPair])).toEqual([
        firstPair,
        secondPair,
        ...LINE.slice(2).map(() => expectedMask),
      ]);
    }
  }
});

test('three cells with the same two values are a conflict', () => {
  for (const pair of PAIRS) expect(propagateMasks([pair, pair, pair])).toBeUndefined();
});
