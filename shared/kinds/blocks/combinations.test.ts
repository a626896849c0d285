import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPuzzleArbitrary } from '#tests/support/blocks';
import { SEED } from '#tests/support/seed';
import { range } from '../../core/lists';
import { hideOperator, satisfiesClue } from './clue';
import { listBlockCombinations, MAX_LISTED_COMBINATIONS } from './combinations';
import { getGeometry } from './geometry';

/** Returns the distinct multisets among all assignments of the cells that satisfy the clue. */
function enumerateByBruteForce({ cells, clue }, size) {
  const keys = new Set();
  const square = [];
  const assignFrom = (index) => {
    if (index === cells.length) {
      const values = cells.map((cell) => square[cell]).sort();
      if (satisfiesClue(clue, cells, square)) keys.add(values.join());
      return;
    }
    const peers = cells
      .slice(0, index)
      .filter((cell) => getGeometry(size).hasCommonLine(cell, cells[index]));
    for (let value = 1; value <= size; value++) {
      square[cells[index]] = value;
      if (peers.every((peer) => square[peer] !== value)) assignFrom(index + 1);
    }
  };
  assignFrom(0);
  return [...keys].sort();
}

const createBlock = (cells, operator, value) => ({
  cells,
  clue: { operator, value: BigInt(value) },
});

test('the list equals a brute-force enumeration, with shown and hidden operators', () => {
  fc.assert(
    fc.property(createPuzzleArbitrary(3, 5), fc.boolean(), ({ size, blocks }, isHidden) => {
      for (const { cells, clue } of blocks.filter(
        (block) => block.clue && block.cells.length <= 6,
      )) {
        const block = { cells, clue: isHidden ? hideOperator(clue, cells.length) : clue };
        expect(listBlockCombinations(block, size).map(({ values }) => values.join())).toEqual(
          enumerateByBruteForce(block, size),
        );
      }
    }),
    { seed: SEED, numRuns: 60 },
  );
});

test('a value repeats only where the shape of the block allows it', () => {
  const listValues = (cells) =>
    listBlockCombinations(createBlock(cells, '+', 7), 4).map(({ values }) => values.join(''));
  expect(listValues([0, 1, 2])).toEqual(['124']);
  expect(listValues([0, 1, 5])).toEqual(['124', '133', '223']);
});

test('a combination under a hidden operator has every operator that gives the clue', () => {
  expect(listBlockCombinations(createBlock([0, 1], '?', 2), 4)).toEqual([
    { values: [1, 2], operators: ['*', '/'] },
    { values: [1, 3], operators: ['-'] },
    { values: [2, 4], operators: ['-', '/'] },
  ]);
});

test(`a large block, or one with over ${MAX_LISTED_COMBINATIONS} combinations, has no list`, () => {
  expect(listBlockCombinations(createBlock(range(144), '+', 936), 12)).toBeUndefined();
  const squareCells = [0, 1, 2, 12, 13, 14, 24, 25, 26];
  expect(listBlockCombinations(createBlock(squareCells, '+', 58), 12)).toBeUndefined();
  expect(listBlockCombinations(createBlock(squareCells, '+', 99), 12)).toHaveLength(1);
});
