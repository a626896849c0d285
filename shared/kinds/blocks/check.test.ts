import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isBlockSatisfied } from '#tests/support/backtrack';
import { listLatinSquares, createPuzzleArbitrary } from '#tests/support/blocks';
import { readCaseLines, readCaseRecords, readCaseText } from '#tests/support/cases';
import { parseBlockPuzzle } from '#tests/support/puzzles';
import { range } from '../../core/lists';
import { unwrap } from '../../core/result';
import { finish } from '../../core/task';
import { computeClue } from './clue';
import { solveBlocks } from './check';
import { parseKeen } from './keen';
import { createCyclicSquare } from './latin';
import { findRegions } from './model';
import { enumerateSolutions } from './solver/search';
import { getCanonicalKey } from './symmetry';

const solvePuzzle = (puzzle, limit) => finish(solveBlocks(puzzle, limit));
const createSumBlock = (cells, total) => ({
  label: '',
  cells,
  clue: { operator: '+', value: BigInt(total) },
});

describe('recorded cases', () => {
  test.each(readCaseRecords('blocks/sums.jsonl'))('$name', ({ text, verdict, count, solution }) => {
    const report = solvePuzzle(parseBlockPuzzle(text), 1001);
    expect(report).toMatchObject({ verdict, count: count ?? 1001 });
    if (solution) expect(report.solutions[0].join('')).toBe(solution);
  });

  test('every Keen ID has its one solution', () => {
    const actual = unwrap(parseKeen(readCaseText('blocks/keen.keen'))).map((puzzle) =>
      solvePuzzle(puzzle)
        .solutions.map((square) => square.join(''))
        .join(' and '),
    );
    expect(actual).toEqual(readCaseLines('blocks/keen.answers'));
  });
});

test.each([
  [2, 4, 600],
  [5, 5, 30],
])('finds exactly what brute force does, from size %i to %i', (minSize, maxSize, numRuns) => {
  const squaresBySize = range(maxSize + 1).map((size) =>
    size < minSize ? [] : listLatinSquares(size),
  );
  const verdicts = new Set();
  fc.assert(
    fc.property(createPuzzleArbitrary(minSize, maxSize), (puzzle) => {
      const expected = squaresBySize[puzzle.size].filter((square) =>
        puzzle.blocks.every((block) => isBlockSatisfied(square, block)),
      );
      const actual = [...enumerateSolutions(puzzle)].filter(Boolean);
      expect(actual.map(String).sort()).toEqual(expected.map(String).sort());
      verdicts.add(solvePuzzle(puzzle).verdict);
    }),
    { numRuns },
  );
  expect(verdicts.size).toBe(3);
});

describe('known answers', () => {
  test.each([
    [4, 576],
    [5, 161_280],
  ])('order %i has %i Latin squares', (size, count) => {
    expect(
      solvePuzzle({ size, blocks: [{ cells: range(size * size), clue: null }] }, Infinity).count,
    ).toBe(count);
  });

  /**
   * Yields each partition into two connected parts, as the mask of the part without the last cell.
   */
  function* enumerateBipartitions(size) {
    const boardMask = 2 ** (size * size) - 1;
    const firstColumnMask = boardMask / (2 ** size - 1);
    const isConnected = (partMask) => {
      let reachedMask = partMask & -partMask;
      for (let previousMask = 0; reachedMask !== previousMask;) {
        previousMask = reachedMask;
        const horizontalNeighbors =
          ((reachedMask << 1) & ~firstColumnMask) | ((reachedMask & ~firstColumnMask) >> 1);
        reachedMask =
          partMask &
          (reachedMask | horizontalNeighbors | (reachedMask << size) | (reachedMask >> size));
      }
      return reachedMask === partMask;
    };
    for (let partMask = 1; partMask < boardMask / 2; partMask++) {
      if (isConnected(partMask) && isConnected(boardMask ^ partMask)) yield partMask;
    }
  }

  test.each([
    [4, 128],
    [5, 1064],
  ])('size %i has %i unique puzzles of two blocks', (size, expected) => {
    const boardTotal = (size * size * (size + 1)) / 2;
    const countsByShape = new Map();
    let uniqueCount = 0;
    for (const partMask of enumerateBipartitions(size)) {
      const [firstCells, secondCells] = findRegions(
        size,
        (cell, neighbor) => ((partMask >> cell) & 1) === ((partMask >> neighbor) & 1),
      );
      const shapeKey = getCanonicalKey({
        size,
        blocks: [{ cells: firstCells }, { cells: secondCells }],
      });
      const isUnique = (total) =>
        solvePuzzle({
          size,
          blocks: [
            createSumBlock(firstCells, total),
            createSumBlock(secondCells, boardTotal - total),
          ],
        }).verdict === 'unique';
      // The symmetry v → n + 1 − v maps low totals to high ones.
      if (!countsByShape.has(shapeKey))
        countsByShape.set(
          shapeKey,
          2 * range((firstCells.length * (size + 1)) / 2).filter(isUnique).length,
        );
      uniqueCount += countsByShape.get(shapeKey);
    }
    expect(uniqueCount).toBe(expected);
  });

  test.each([4, 5, 6, 7, 8, 9])('the staircase of size %i is unique', (size) => {
    const isAboveDiagonal = (cell) => Math.floor(cell / size) + (cell % size) < size - 1;
    const [upperCells, lowerCells] = findRegions(
      size,
      (a, b) => isAboveDiagonal(a) === isAboveDiagonal(b),
    );
    const total = ((size - 1) * size * (size + 1)) / 6;
    const blocks = [
      createSumBlock(upperCells, total),
      createSumBlock(lowerCells, (size * size * (size + 1)) / 2 - total),
    ];
    expect(solvePuzzle({ size, blocks }).verdict).toBe('unique');
  });
});

test('a product past 2^53 is exact', () => {
  const square = createCyclicSquare(12);
  const largeBlockCells = range(36);
  const singleCellBlocks = range(144)
    .slice(36)
    .map((cell) => createSumBlock([cell], square[cell]));
  const { value } = computeClue('*', largeBlockCells, square);
  const countSolutionsForProduct = (product) =>
    solvePuzzle({
      size: 12,
      blocks: [
        { cells: largeBlockCells, clue: { operator: '*', value: product } },
        ...singleCellBlocks,
      ],
    }).count;
  expect(value).toBeGreaterThan(2n ** 53n);
  expect([
    countSolutionsForProduct(value),
    countSolutionsForProduct(value + 1n),
    countSolutionsForProduct(value * 2n),
  ]).toEqual([2, 0, 0]);
});

test('a sum too large for any cell is no solution', () => {
  for (const clue of ['0', '33', '4294967297', '9'.repeat(100)]) {
    expect(solvePuzzle(parseBlockPuzzle(`ab\ncc\na=${clue} b=? c=?`)).verdict).toBe('none');
    expect(solvePuzzle(parseBlockPuzzle(`ab\ncc\na=? b=? c=${clue}`)).verdict).toBe('none');
  }
});

test('a limit of one still proves its verdict', () => {
  expect(solvePuzzle(parseBlockPuzzle('aa\nbb\na=3 b=3'), 1)).toMatchObject({
    verdict: 'multiple',
    count: 1,
  });
});
