import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPuzzleArbitrary } from '#tests/support/blocks';
import { parseBlockPuzzle } from '#tests/support/puzzles';
import { serializeClue } from './clue';
import {
  splitIntoCells,
  carveBlock,
  clearBlocks,
  extendBlock,
  recomputeSums,
  toggleWall,
  withLock,
  withSquare,
} from './edit';
import { blocksFormat } from './format';
import { getEdges, getBlockIndices } from './model';

const puzzle = parseBlockPuzzle('aab\ncdb\ncdd\na=2* b=4 c=1- d=6\nsquare: 123 231 312');
const formatBlocks = ({ blocks }) =>
  blocks.map(({ cells, clue }) => `${cells.join('')}=${serializeClue(clue)}`).join(' ');

test('a stroke adds cells to its first block, and the sums follow the square', () => {
  expect(formatBlocks(extendBlock(puzzle, [1, 4]))).toBe('014=6 25=4 36=1- 78=3');
});

test('a block that a stroke cuts in two becomes two blocks', () => {
  expect(formatBlocks(carveBlock(puzzle, [6, 7]))).toBe('01=2* 25=4 3=2 4=3 67=4 8=2');
});

test('a wall merges, a thin line splits, and a block breaks into cells', () => {
  expect(formatBlocks(toggleWall(puzzle, [1, 2]))).toBe('0125=7 36=1- 478=6');
  expect(formatBlocks(toggleWall(puzzle, [7, 8]))).toBe('01=2* 25=4 36=1- 47=4 8=2');
  expect(formatBlocks(splitIntoCells(puzzle, [4]))).toBe('01=2* 25=4 36=1- 4=3 7=1 8=2');
});

test('a stroke that changes nothing is not an edit', () => {
  expect(extendBlock(puzzle, [0, 1])).toBe(puzzle);
});

test('with no square, merged sums add up and other new blocks have no clue', () => {
  const puzzleWithoutSquare = { ...puzzle, square: null };
  expect(formatBlocks(toggleWall(puzzleWithoutSquare, [4, 5]))).toBe('01=2* 24578=10 36=1-');
  expect(formatBlocks(toggleWall(puzzleWithoutSquare, [7, 8]))).toBe('01=2* 25=4 36=1- 47=? 8=?');
});

test('clues follow a new square and keep their operators', () => {
  expect(formatBlocks(withSquare(puzzle, [2, 3, 1, 3, 1, 2, 1, 2, 3]))).toBe(
    '01=6* 25=3 36=2- 478=6',
  );
});

test('a click on any line flips it, and changes the number of blocks by one', () => {
  fc.assert(
    fc.property(createPuzzleArbitrary(2, 7), fc.nat(), (originalPuzzle, edgeIndex) => {
      const edges = getEdges(originalPuzzle.size);
      const [a, b] = edges[edgeIndex % edges.length];
      const editedPuzzle = toggleWall(originalPuzzle, [a, b]);
      const isWall = (candidate) => getBlockIndices(candidate)[a] !== getBlockIndices(candidate)[b];
      expect(isWall(editedPuzzle)).toBe(!isWall(originalPuzzle));
      expect(editedPuzzle.blocks.length - originalPuzzle.blocks.length).toBe(
        isWall(originalPuzzle) ? -1 : 1,
      );
      expect(parseBlockPuzzle(blocksFormat.print(editedPuzzle))).toEqual(editedPuzzle);
    }),
  );
});

const getLockedCells = ({ blocks }) => blocks.flatMap(({ cells, locked }) => (locked ? cells : []));

test('a locked block that grows stays locked', () => {
  expect(getLockedCells(extendBlock(withLock(puzzle, 0, true), [1, 4]))).toEqual([0, 1, 4]);
});

test('a stroke from outside takes no cell of a locked block, and none beyond it', () => {
  const lockedPuzzle = withLock(puzzle, 3, true);
  expect(extendBlock(lockedPuzzle, [3, 4, 5])).toBe(lockedPuzzle);
  expect(formatBlocks(carveBlock(lockedPuzzle, [0, 3, 4, 1]))).toBe('013=5 25=4 478=6 6=3');
});

test('clearing the board leaves the locked blocks', () => {
  const lockedPuzzle = withLock(puzzle, 0, true);
  expect(formatBlocks(clearBlocks(lockedPuzzle))).toBe('01=2* 2=3 3=2 4=3 5=1 6=3 7=1 8=2');
  expect(formatBlocks(clearBlocks({ ...lockedPuzzle, square: null }))).toBe(
    '01=2* 2=? 3=? 4=? 5=? 6=? 7=? 8=?',
  );
});

test('no edit unlocks a cell', () => {
  const indicesArbitrary = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(
      createPuzzleArbitrary(2, 6),
      fc.nat(),
      indicesArbitrary,
      (unlockedPuzzle, lockIndex, cellIndices) => {
        const originalPuzzle = withLock(
          unlockedPuzzle,
          lockIndex % unlockedPuzzle.blocks.length,
          true,
        );
        const cells = cellIndices.map((index) => index % originalPuzzle.size ** 2);
        const edges = getEdges(originalPuzzle.size);
        const results = [
          extendBlock(originalPuzzle, cells),
          carveBlock(originalPuzzle, cells),
          splitIntoCells(originalPuzzle, cells),
          toggleWall(originalPuzzle, edges[cellIndices[0] % edges.length]),
          clearBlocks(originalPuzzle),
          withSquare(originalPuzzle, originalPuzzle.square),
        ];
        for (const editedPuzzle of results)
          expect(getLockedCells(editedPuzzle)).toEqual(
            expect.arrayContaining(getLockedCells(originalPuzzle)),
          );
      },
    ),
  );
});

test('sums are recomputed only for the listed blocks that are still as they were', () => {
  const currentPuzzle = parseBlockPuzzle('aab\ncdb\ncdd\na=? b=? c=9 d=?');
  const listedBlocks = parseBlockPuzzle('aab\ncdb\ncde\na=? b=4 c=? d=? e=?').blocks;
  expect(formatBlocks(recomputeSums(currentPuzzle, listedBlocks, puzzle.square))).toBe(
    '01=3 25=? 36=9 478=?',
  );
});
