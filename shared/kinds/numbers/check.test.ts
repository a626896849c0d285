import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCaseRecords } from '#tests/support/cases';
import {
  enumerateTrees,
  createHandArbitrary,
  getClassKey,
  createTestPuzzle,
  getRatioDistance,
  hasRedundantOperation,
  isLessThan,
  formatRatio,
  parseTree,
  HUTTON_PUZZLE,
} from '#tests/support/numbers';
import { range } from '../../core/lists';
import { finish, runWithBudget } from '../../core/task';
import { checkNumbers, listSolutions } from './check';
import { serializeExpression } from './expression';
import { filterRows, SolutionRowStore } from './solution-rows';
import { NumbersSolver } from './solver/solver';
import { SubsetIndex } from './solver/subset-index';
import { runStrategy } from './solver/strategies';
import { fromInteger, serializeValue } from './value';

const listDistinctSolutions = (puzzle, limit = Infinity) =>
  finish(new NumbersSolver(puzzle).listSolutions(puzzle.target, limit));

/** Solves `puzzle` and asserts that the serialized result is legal and at the reported distance. */
function solveAndVerify(puzzle) {
  const { best, distance } = finish(new NumbersSolver(puzzle).solve(puzzle.target));
  const tree = parseTree(serializeExpression(best), puzzle.rules);
  const unusedNumbers = tree.numbers.reduce((remainingNumbers, number) => {
    expect(remainingNumbers).toContain(number);
    return remainingNumbers.toSpliced(remainingNumbers.indexOf(number), 1);
  }, puzzle.numbers);
  if (puzzle.rules.inOrder)
    expect(puzzle.numbers.join(' , ')).toMatch(
      new RegExp(tree.numbers.map((number) => `\\b${number}\\b`).join('.*')),
    );
  if (puzzle.rules.useAll) expect(unusedNumbers).toEqual([]);
  expect(formatRatio(getRatioDistance(tree.value, puzzle.target))).toBe(serializeValue(distance));
  return { distance: serializeValue(distance), usedCount: tree.numbers.length };
}

describe('recorded cases', () => {
  test.each(readCaseRecords('numbers.jsonl'))('$numbers → $target', (caseRecord) => {
    const puzzle = createTestPuzzle(caseRecord.numbers, caseRecord.target, caseRecord.rules);
    const { distance, usedCount } = solveAndVerify(puzzle);
    const fieldGetters = {
      solvable: () => distance === '0',
      nearest: () => distance,
      fewest: () => usedCount,
      reachable: () =>
        finish(new NumbersSolver(puzzle).findMinTileCounts(100, 999)).filter(Boolean).length,
      // Pruning loses no solution and is much faster than the `brute` strategy.
      brute: () => finish(runStrategy({ puzzle, strategy: 'pruned' })).solutions,
      algebraic: () => finish(runStrategy({ puzzle, strategy: 'algebraic' })).solutions,
    };
    for (const [field, getField] of Object.entries(fieldGetters)) {
      if (field in caseRecord) expect(String(getField()), field).toBe(String(caseRecord[field]));
    }
  });
});

const smallIntegerArbitrary = fc.bigInt(0n, 12n);
const createOffsetArbitrary = (power) => smallIntegerArbitrary.map((offset) => power + offset);
const numberArbitrary = fc.oneof(
  { arbitrary: smallIntegerArbitrary, weight: 5 },
  createOffsetArbitrary(2n ** 53n - 6n),
  createOffsetArbitrary(10n ** 200n),
  createOffsetArbitrary(10n ** 320n),
);

function expectBruteForceAgrees(basePuzzle, choiceIndex, offset) {
  const trees = enumerateTrees(basePuzzle);
  if (trees.length === 0) {
    expect(finish(new NumbersSolver(basePuzzle).solve(offset))).toBeNull();
    return;
  }
  const [numerator, denominator] = trees[choiceIndex % trees.length].value;
  const puzzle = { ...basePuzzle, target: numerator / denominator + offset };
  const minDistance = trees
    .map(({ value }) => getRatioDistance(value, puzzle.target))
    .reduce((a, b) => (isLessThan(b, a) ? b : a));
  const nearestTrees = trees.filter(
    ({ value }) => !isLessThan(minDistance, getRatioDistance(value, puzzle.target)),
  );
  expect(solveAndVerify(puzzle)).toEqual({
    distance: formatRatio(minDistance),
    usedCount: Math.min(...new Set(nearestTrees.map(({ numbers }) => numbers.length))),
  });

  const solutions = nearestTrees.filter(
    (tree) => minDistance[0] === 0n && (basePuzzle.rules.useAll || !hasRedundantOperation(tree)),
  );
  const listedTrees = listDistinctSolutions(puzzle).solutions.map(({ expression }) =>
    parseTree(serializeExpression(expression), basePuzzle.rules),
  );
  expect(listedTrees.map(getClassKey).sort()).toEqual(
    [...new Set(solutions.map(getClassKey))].sort(),
  );
}

test('agrees with brute force on the nearest value, the fewest numbers and every solution', () => {
  fc.assert(
    fc.property(
      createHandArbitrary(numberArbitrary, 1, 4),
      fc.nat(),
      fc.constantFrom(0n, 0n, 1n, -7n),
      expectBruteForceAgrees,
    ),
    { numRuns: 150 },
  );
});

test('agrees with brute force where the backward search uses subgoals', () => {
  const fiveTileArbitrary = createHandArbitrary(fc.bigInt(0n, 9n), 5, 5);
  fc.assert(
    fc.property(fiveTileArbitrary, fc.nat(), fc.constantFrom(0n, 500n), expectBruteForceAgrees),
    { numRuns: 3 },
  );
  expectBruteForceAgrees(createTestPuzzle([0, 2, 2, 7, 10n ** 20n], 0, 'ticket'), 0, 0n);
});

test('the backward search finds the same minimum tile counts as full tables', () => {
  fc.assert(
    fc.property(
      createHandArbitrary(fc.bigInt(1n, 30n), 6, 7),
      ({ rules, numbers: drawnNumbers }) => {
        const numbers = drawnNumbers.slice(0, rules.fractions ? 5 : rules.negatives ? 6 : 7);
        const subsetIndex = new SubsetIndex(numbers.map(fromInteger), rules);
        const minTileCounts = new Map();
        for (const subset of subsetIndex.subsets.toReversed())
          for (const value of subsetIndex.getTable(subset).values)
            minTileCounts.set(value, subset.size);
        expect(finish(new NumbersSolver({ numbers, rules }).findMinTileCounts(-100, 9899))).toEqual(
          range(10_000).map((offset) => minTileCounts.get(offset - 100) ?? 0),
        );
      },
    ),
    { numRuns: 12 },
  );
});

describe('known answers', () => {
  test('counts of essentially different solutions', () => {
    expect(finish(checkNumbers(HUTTON_PUZZLE))).toMatchObject({ count: 12, complete: true });
    expect(finish(checkNumbers(createTestPuzzle([3, 50, 5, 6, 3, 2], 222))).count).toBe(44);
  });

  test.each([
    ['brute', 780, 33_665_406],
    ['pruned', 780, 4_672_540],
    ['algebraic', 49, 245_644],
  ])('%s finds %i solutions among %i expressions', (strategy, solutions, expressions) => {
    expect(finish(runStrategy({ puzzle: HUTTON_PUZZLE, strategy }))).toMatchObject({
      solutions,
      expressions,
    });
  });

  test.each([
    [[3, 3, 8, 8], 24, '8 / (3 - 8 / 3)'],
    [[1, 1, 5, 8], 10, '8 / (1 - 1 / 5)'],
  ])('%j makes %i in one way', (numbers, target, text) => {
    const { solutions } = listDistinctSolutions(createTestPuzzle(numbers, target, 'ticket'));
    expect(solutions.map(({ expression }) => serializeExpression(expression))).toEqual([text]);
  });
});

test.each([
  [[0, 2, 3, 5, 7, 8, 9], 0, 'ticket'],
  [[1, 2, 3, 4, 5, 6, 7], 28, 'ticket'],
  [[9, 5, 7, 1, 0, 0, 3], 10, 'ticket'],
  [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 55, 'countdown'],
])('using all of %j to make %i is easy, whatever is found first', (numbers, target, base) => {
  expect(
    finish(checkNumbers(createTestPuzzle(numbers, target, base, { useAll: true }))).rating.grade,
  ).toBe('easy');
});

test('agrees with brute force where subgoals are cached and large subsets share their trees', () => {
  const operatorsArbitrary = fc.constantFrom(['+', '-'], ['*', '/'], ['+', '*'], ['-', '/']);
  fc.assert(
    fc.property(
      fc.array(fc.bigInt(1n, 9n), { minLength: 7, maxLength: 7 }),
      operatorsArbitrary,
      fc.boolean(),
      fc.nat(),
      (numbers, operators, useAll, choiceIndex) => {
        const overrides = { operators, useAll, inOrder: true };
        const puzzle = createTestPuzzle(numbers, 0, 'countdown', overrides);
        expectBruteForceAgrees(puzzle, choiceIndex, 0n);
      },
    ),
    { numRuns: 6 },
  );
});

test.each([
  ['a target that is also a tile', [3, 6, 4, 2, 2, 4, 2, 5, 4, 2], 2, {}],
  ['a target above the sum', [75, 3, 2, 7, 1, 10, 50, 4, 25, 10], 6090, { operators: [...'+-/'] }],
  ['a target of the wrong parity', range(10).map((i) => 2 * i + 2), 31, { operators: [...'+-'] }],
  ['one long sum', range(10).map((i) => i + 1), 55, { operators: ['+'] }],
])('ten tiles with %s are checked within a budget', (_, numbers, target, overrides) => {
  const task = checkNumbers(createTestPuzzle(numbers, target, 'countdown', overrides));
  expect(finish(runWithBudget(5000, task))).toBeDefined();
});

test('a solution list reports whether its limit truncated it', () => {
  expect(listDistinctSolutions(HUTTON_PUZZLE, 11)).toMatchObject({
    complete: false,
    solutions: { length: 11 },
  });
  expect(listDistinctSolutions(HUTTON_PUZZLE, 12)).toMatchObject({
    complete: true,
    solutions: { length: 12 },
  });
});

function collectRows(puzzle, limit = Infinity) {
  const rowStore = new SolutionRowStore();
  const task = listSolutions({ puzzle, limit });
  for (let chunkCount = 0, iteration; !iteration?.done; chunkCount += iteration.value ? 1 : 0) {
    iteration = task.next();
    iteration.value?.rows.forEach((row) => rowStore.add(row));
    if (iteration.done)
      return {
        rows: rowStore.getSortedRows(),
        chunkCount,
        complete: iteration.value.complete,
      };
  }
}

test('chunks merge into the full list, sorted by effort', () => {
  const puzzle = createTestPuzzle([1, 3, 7, 10, 25, 50, 75], 100);
  const { rows, chunkCount, complete } = collectRows(puzzle);
  const { solutions } = listDistinctSolutions(puzzle);
  expect([complete, chunkCount > 1]).toEqual([true, true]);
  expect(rows.map(({ effort }) => effort)).toEqual(solutions.map(({ effort }) => effort));
  expect(rows.map(({ key }) => key).sort()).toEqual(
    solutions.map(({ canonicalForm }) => canonicalForm.key).sort(),
  );
});

test('a list stops at its limit, and a longer list contains it', () => {
  const puzzle = createTestPuzzle([3, 6, 7, 8, 9, 10, 25, 50, 75, 100], 952);
  const [shortList, longList] = [300, 1000].map((limit) => collectRows(puzzle, limit));
  expect(shortList).toMatchObject({ complete: false, rows: { length: 300 } });
  const longListKeys = new Set(longList.rows.map(({ key }) => key));
  expect(shortList.rows.filter(({ key }) => !longListKeys.has(key))).toEqual([]);
  expect(collectRows(HUTTON_PUZZLE, 12).complete).toBe(true);
});

test('rows are filtered by operators, numbers used and the largest value', () => {
  const { rows } = collectRows(HUTTON_PUZZLE);
  const countRows = (filter) => filterRows(rows, { operators: {}, ...filter }).length;
  expect(countRows({ operators: { '/': 'with' } })).toBe(4);
  expect(countRows({ operators: { '/': 'without', '+': 'without' } })).toBe(1);
  expect(countRows({ tileCount: 4 })).toBe(1);
  expect([countRows({ maxIntermediate: 764 }), countRows({ maxIntermediate: 765 })]).toEqual([
    0, 12,
  ]);
});
