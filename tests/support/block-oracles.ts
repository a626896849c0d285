// Brute-force oracles, which share no code with the product.
import { range, sum } from '#shared/core/lists';
import { isBlockSatisfied, hasCommonLine } from './backtrack';

/** Returns every puzzle that results from merging two adjacent blocks into a sum. */
export function listMergedPuzzles({ size, blocks }, square) {
  const areAdjacent = (firstCell, secondCell) =>
    Math.abs(firstCell - secondCell) === size ||
    (Math.abs(firstCell - secondCell) === 1 && hasCommonLine(firstCell, secondCell, size));
  return blocks.flatMap((firstBlock, i) =>
    blocks
      .slice(i + 1)
      .filter((secondBlock) =>
        firstBlock.cells.some((firstCell) =>
          secondBlock.cells.some((secondCell) => areAdjacent(firstCell, secondCell)),
        ),
      )
      .map((secondBlock) => {
        const cells = [...firstBlock.cells, ...secondBlock.cells].sort((a, b) => a - b);
        const clue = { operator: '+', value: sum(cells.map((cell) => square[cell])) };
        const otherBlocks = blocks.filter((block) => block !== firstBlock && block !== secondBlock);
        return { size, blocks: [...otherBlocks, { cells, clue }] };
      }),
  );
}

/** Returns the patterns that fill the empty `cell`. `values` has 0 for an empty cell. */
export function findPatternsForCell({ size, blocks }, values, cell) {
  const cells = range(size * size);
  const getBlock = (member) => blocks.find((block) => block.cells.includes(member));
  const filterEmptyCells = (group) => group.filter((member) => values[member] === 0);
  const targetBlock = getBlock(cell);
  const lines = [
    cells.filter((member) => member % size === cell % size),
    cells.filter((member) => Math.floor(member / size) === Math.floor(cell / size)),
  ];
  const candidates = range(size).map((value) => value + 1);
  const isCovered = (member, line) =>
    getBlock(member) !== targetBlock &&
    getBlock(member).clue?.operator === '+' &&
    filterEmptyCells(getBlock(member).cells).every((other) => line.includes(other));
  const isRepeatedInBlock = (value) =>
    targetBlock.cells.some(
      (member) => values[member] === value && hasCommonLine(member, cell, size),
    );
  const applicability = {
    P1: targetBlock.clue && targetBlock.cells.length === 1,
    P2:
      targetBlock.clue &&
      filterEmptyCells(targetBlock.cells).length === 1 &&
      candidates.filter(
        (value) =>
          !isRepeatedInBlock(value) && isBlockSatisfied(values.with(cell, value), targetBlock),
      ).length === 1,
    P3: lines.some((line) => filterEmptyCells(line).length === 1),
    P4: lines.some((line) =>
      filterEmptyCells(line).every((member) => member === cell || isCovered(member, line)),
    ),
    P5: candidates.some((value) => {
      const occurrences = cells.filter((member) => values[member] === value);
      return (
        occurrences.length === size - 1 &&
        occurrences.every((member) => !hasCommonLine(member, cell, size))
      );
    }),
  };
  return Object.keys(applicability).filter((pattern) => applicability[pattern]);
}

export function isSolvableByPatterns(puzzle, solution, allowedPatterns) {
  const values = solution.map(() => 0);
  const canFill = (value, cell) =>
    value === 0 &&
    findPatternsForCell(puzzle, values, cell).some((pattern) => allowedPatterns.includes(pattern));
  for (let cell = values.findIndex(canFill); cell >= 0; cell = values.findIndex(canFill)) {
    values[cell] = solution[cell];
  }
  return !values.includes(0);
}
