// A reference solver that shares no code with the product. It has types for the benchmark.
import type { Block, BlockPuzzle, Operator, Square } from '#shared/kinds/blocks/model';
import { range, sum } from '#shared/core/lists';

function applyOperator(operator: Operator, values: number[]): number {
  const minValue = Math.min(...values);
  const maxValue = Math.max(...values);
  if (operator === '+') return sum(values);
  if (operator === '*') return values.reduce((a, b) => a * b);
  return operator === '-' ? maxValue - minValue : maxValue / minValue;
}

export function isBlockSatisfied(square: Square, { cells, clue }: Omit<Block, 'label'>): boolean {
  if (!clue) return true;
  const values = cells.map((cell) => square[cell]);
  const hasValue = (operator: Operator): boolean =>
    applyOperator(operator, values) === Number(clue.value);
  if (clue.operator !== '?') return hasValue(clue.operator);
  return hasValue('+') || hasValue('*') || (cells.length === 2 && (hasValue('-') || hasValue('/')));
}

export const hasCommonLine = (firstCell: number, secondCell: number, size: number): boolean =>
  firstCell % size === secondCell % size ||
  Math.floor(firstCell / size) === Math.floor(secondCell / size);

/** Returns up to two solutions, by chronological backtracking in cell order. */
export function solveByBacktracking({ size, blocks }: BlockPuzzle): Square[] {
  const square = range(size * size).fill(0);
  const solutions: Square[] = [];
  const blockByCell = square.map(
    (_, cell) => blocks.filter(({ cells }) => cells.includes(cell))[0],
  );
  const earlierPeers = square.map((_, cell) =>
    range(cell).filter((other) => hasCommonLine(cell, other, size)),
  );

  const minSumAfter = square.map((_, lastCell) => {
    const rows = blockByCell[lastCell].cells
      .filter((cell) => cell > lastCell)
      .map((cell) => Math.floor(cell / size));
    return sum(rows.map((row, i) => i - rows.indexOf(row) + 1));
  });

  function isFeasible({ cells, clue }: Block, lastCell: number): boolean {
    if (lastCell === cells.at(-1)) return isBlockSatisfied(square, { cells, clue });
    if (clue?.operator !== '+') return true;
    const filledCells = cells.filter((cell) => cell <= lastCell);
    const remainder = Number(clue.value) - sum(filledCells.map((cell) => square[cell]));
    // The k empty cells of a block in one row sum to at least 1 + … + k, and at most the k highest.
    const minSum = minSumAfter[lastCell];
    return (
      remainder >= minSum && remainder <= (size + 1) * (cells.length - filledCells.length) - minSum
    );
  }

  function fillFromCell(cell: number): void {
    if (cell === square.length) {
      solutions.push([...square]);
      return;
    }
    for (let value = 1; value <= size && solutions.length < 2; value++) {
      square[cell] = value;
      if (
        earlierPeers[cell].every((other) => square[other] !== value) &&
        isFeasible(blockByCell[cell], cell)
      )
        fillFromCell(cell + 1);
    }
  }

  fillFromCell(0);
  return solutions;
}
