import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enumerateTrees, rulesArbitrary, createTestPuzzle } from '#tests/support/numbers';
import { range } from '../../../core/lists';
import { finish, runWithBudget } from '../../../core/task';
import { DEFAULT_RULES } from '../rules';
import { BackwardSearch } from './backward-search';
import { SubsetIndex } from './subset-index';
import { findMinTileCounts } from './min-tile-counts';
import { findNearest } from './nearest';
import { BitsetSolver, canUseBitsetSolver } from './bitset-solver';
import { buildExpression } from './build-expression';
import { Interval } from './interval';

const { countdown } = DEFAULT_RULES;
const tileArbitrary = fc.oneof(
  fc.integer({ min: 1, max: 4 }),
  fc.integer({ min: 1, max: 12 }),
  fc.integer({ min: 1, max: 200 }),
);
const createTilesArbitrary = (count, elementArbitrary = tileArbitrary) =>
  fc
    .array(elementArbitrary, { minLength: count, maxLength: count })
    .map((numbers) => numbers.toSorted((a, b) => a - b));

/** Maps each reachable value to its minimum tile count, using full tables. */
function tabulateMinTileCounts(subsetIndex) {
  const minTileCounts = new Map();
  for (const subset of subsetIndex.subsets.toReversed())
    for (const value of subsetIndex.getTable(subset).values) minTileCounts.set(value, subset.size);
  return minTileCounts;
}

test('integer tables equal the brute-force values, below and above 32 bits', () => {
  const numberArbitrary = fc.oneof(tileArbitrary, fc.integer({ min: 150, max: 2000 }));
  fc.assert(
    fc.property(
      createTilesArbitrary(4, numberArbitrary),
      rulesArbitrary,
      (numbers, { operators }) => {
        const puzzle = createTestPuzzle(numbers, 0, 'countdown', { operators, useAll: true });
        const reachableValues = new Set(
          enumerateTrees(puzzle).map(({ value }) => Number(value[0])),
        );
        const subsetIndex = new SubsetIndex(numbers, puzzle.rules);
        expect(subsetIndex.getTable(subsetIndex.subsets[0]).values).toEqual(
          [...reachableValues].sort((a, b) => a - b),
        );
      },
    ),
  );
});

test('the bitset solver agrees with full tables for hands that share a cache', () => {
  const rangeArbitrary = createTilesArbitrary(2, fc.integer({ min: 1, max: 2000 }));
  fc.assert(
    fc.property(
      createTilesArbitrary(7),
      rangeArbitrary,
      fc.nat(5),
      (tiles, [firstTarget, lastTarget], omittedIndex) => {
        const bitsetSolver = new BitsetSolver(tiles, firstTarget, lastTarget);
        for (const numbers of [tiles.toSpliced(omittedIndex, 1), tiles.slice(0, 6)]) {
          expect(canUseBitsetSolver(numbers, countdown, firstTarget, lastTarget)).toBe(true);
          const tileCountsByValue = tabulateMinTileCounts(new SubsetIndex(numbers, countdown));
          const minTileCounts = range(lastTarget - firstTarget + 1).map(
            (offset) => tileCountsByValue.get(firstTarget + offset) ?? 0,
          );
          expect(bitsetSolver.findMinTileCounts(numbers)).toEqual(minTileCounts);
          expect(bitsetSolver.countReachable(numbers)).toBe(minTileCounts.filter(Boolean).length);
        }
      },
    ),
    { numRuns: 40 },
  );
});

/** Returns the reachable values in the target range, using tables up to `maxTableSize`. */
function searchReachableValues(subsetIndex, firstTarget, lastTarget, maxTableSize) {
  const reachableValues = new Set();
  const visit = (value) => {
    if (value >= firstTarget && value <= lastTarget) reachableValues.add(value);
    return false;
  };
  const search = new BackwardSearch(subsetIndex, {
    mode: 'values',
    interval: new Interval().setBounds(firstTarget, lastTarget),
    visit,
  });
  for (const subset of subsetIndex.subsets)
    if (subset.size > 1) finish(search.run(subset, maxTableSize));
  return [...reachableValues].sort((a, b) => a - b);
}

test('a search finds the same values whatever the size of its tables', () => {
  fc.assert(
    fc.property(
      createTilesArbitrary(8, fc.integer({ min: 1, max: 25 })),
      fc.integer({ min: 26, max: 3e6 }),
      (numbers, firstTarget) => {
        const subsetIndex = new SubsetIndex(numbers, countdown);
        const [baselineValues, ...otherValueLists] = [4, 5, 6].map((size) =>
          searchReachableValues(subsetIndex, firstTarget, firstTarget + 200, size),
        );
        expect(otherValueLists).toEqual([baselineValues, baselineValues]);
      },
    ),
    { numRuns: 6 },
  );
});

test('the nearest value to a distant target is the nearest in full tables, and has a tree', () => {
  const countLeaves = (node) =>
    node.operator ? countLeaves(node.left) + countLeaves(node.right) : 1;
  fc.assert(
    fc.property(
      createTilesArbitrary(7, fc.integer({ min: 1, max: 30 })),
      fc.nat(2e6),
      (numbers, target) => {
        let minDistanceAndTileCount = [Infinity, 0];
        for (const [value, tileCount] of tabulateMinTileCounts(new SubsetIndex(numbers, countdown)))
          if (
            (Math.abs(value - target) - minDistanceAndTileCount[0] ||
              tileCount - minDistanceAndTileCount[1]) < 0
          )
            minDistanceAndTileCount = [Math.abs(value - target), tileCount];
        const subsetIndex = new SubsetIndex(numbers, countdown);
        const { value, distance, subset, derivation } = finish(findNearest(subsetIndex, target));
        expect([
          distance,
          countLeaves(buildExpression(subsetIndex, subset, value, derivation)),
        ]).toEqual(minDistanceAndTileCount);
      },
    ),
    { numRuns: 12 },
  );
});

test('without division, odd targets are ruled out for even numbers within a yield budget', () => {
  const numbers = range(10).map((index) => 2 * index + 2);
  const subsetIndex = new SubsetIndex(numbers, { ...countdown, operators: ['+', '-', '*'] });
  expect(finish(runWithBudget(20, findNearest(subsetIndex, 777)))?.distance).toBe(1);
  const minTileCounts = finish(runWithBudget(2000, findMinTileCounts(subsetIndex, 100, 999)));
  expect(minTileCounts?.map(Boolean)).toEqual(range(900).map((offset) => offset % 2 === 0));
});
