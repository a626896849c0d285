import { expect, test } from 'vitest';
import { isBlockSatisfied } from '#tests/support/backtrack';
import { readCaseRecords } from '#tests/support/cases';
import { range } from '../../../core/lists';
import { createRandom, pickRandom } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { finish, runWithBudget } from '../../../core/task';
import { solveBlocks } from '../check';
import { computeClueOrSum, hideOperator } from '../clue';
import { blocksFormat } from '../format';
import { hideOperators } from '../hidden-operators';
import { generateRandomSquare } from '../latin';
import { findRegions, getColumn, getRow, OPERATORS } from '../model';
import { encodePuzzle } from './encoding';
import { enumerateSolutions } from './search';

/** Returns a board of rectangles of up to six cells, with random operators, half of them hidden. */
function createTiledPuzzle(size, random) {
  const square = generateRandomSquare(size, random);
  const height = 1 + random(2);
  const width = 2 + random(2);
  const getTile = (cell) =>
    `${Math.floor(getRow(cell, size) / height)},${Math.floor(getColumn(cell, size) / width)}`;
  const blocks = findRegions(size, (a, b) => getTile(a) === getTile(b)).map((cells) => {
    const clue = computeClueOrSum(pickRandom(OPERATORS, random), cells, square);
    return { cells, clue: random(2) === 0 ? hideOperator(clue, cells.length) : clue };
  });
  return { size, blocks, square };
}

test('sums too wide for one variable exclude no solution and admit no other square', () => {
  const random = createRandom(1);
  let wideBlockCount = 0;
  for (const index of range(24)) {
    const puzzle = createTiledPuzzle(9 + (index % 4), random);
    const { size, blocks, square } = puzzle;
    wideBlockCount += blocks.filter(
      (block) => encodePuzzle({ size, blocks: [block] }).variableCount > size * size + 1,
    ).length;
    // With all but three rows given, the solutions are few enough to list.
    const initialCandidates = square.map((value, cell) => (cell < 3 * size ? -1 : 1 << value));
    const listSolutions = (cluedBlocks) =>
      [...enumerateSolutions({ size, blocks: cluedBlocks }, { initialCandidates })].filter(Boolean);
    const blankBlocks = blocks.map(({ cells }) => ({ cells, clue: null }));
    const expected = listSolutions(blankBlocks).filter((solution) =>
      blocks.every((block) => isBlockSatisfied(solution, block)),
    );
    expect(expected).toContainEqual(square);
    expect(listSolutions(blocks).map(String).sort()).toEqual(expected.map(String).sort());
  }
  expect(wideBlockCount).toBeGreaterThan(0);
});

test.each(['n9-maximal-1', 'n9-maximal-2'])(
  '%s is decided soon with its operators hidden',
  (name) => {
    const { text } = readCaseRecords('blocks/sums.jsonl').find((record) => record.name === name);
    const puzzle = hideOperators(unwrap(blocksFormat.parse(text)));
    expect(finish(runWithBudget(300, solveBlocks(puzzle)))?.count).toBeGreaterThan(0);
  },
);
