// Converts between a position on the board and the candidate grid that rules read.
import { groupBy } from '../../core/lists';
import { getFullMask, VALUE_COUNT, type Mask } from './masks';
import type { BlockPuzzle, Cell } from './model';
import { createOperatorMove, type BlockMove, type BlockPosition } from './play';
import { CandidateGrid } from './reasoning/candidate-grid';
import { replaySteps } from './reasoning/replay';
import type { Step } from './reasoning/step';

/** Returns the grid of `position`, whose candidates and noted operators are taken as proved. */
export function createPositionGrid(puzzle: BlockPuzzle, position: BlockPosition): CandidateGrid {
  const { values, pencilMarks, hasCandidates, notedOperators } = position;
  const grid = new CandidateGrid(puzzle, values);
  grid.apply({
    eliminations: pencilMarks.flatMap((marks, cell) =>
      hasCandidates[cell] && values[cell] === 0 ? { cell, values: ~marks } : [],
    ),
  });
  for (const block of puzzle.blocks.keys()) {
    const operator = notedOperators[block];
    if (operator) grid.apply({ deducedOperator: { block, operator } });
  }
  return grid;
}

/** Returns the moves that note the candidates of `markedCells` and the deduced operators of `grid`. */
export function createNoteMoves(grid: CandidateGrid, markedCells: readonly Cell[]): BlockMove[] {
  const { puzzle, blocks, candidates } = grid;
  return [
    ...[...groupBy(markedCells, (cell) => candidates[cell])].map(([value, cells]): BlockMove => ({
      type: 'candidates',
      cells,
      value,
    })),
    ...blocks.flatMap(({ clue }, block) =>
      clue && clue.operator !== '?' && clue !== puzzle.blocks[block].clue
        ? createOperatorMove(block, clue.operator)
        : [],
    ),
  ];
}

/** Whether an explanation draws candidates. It needs none if the patterns P1–P5 alone solve it. */
export const usesCandidates = ({ hasCandidates }: BlockPosition, steps: readonly Step[]): boolean =>
  hasCandidates.includes(true) || steps.some(({ rule }) => !/^P\d/.test(rule));

/** Whether `mask` has few enough candidates to be drawn even in a cell that a step ignores. */
export const hasFewCandidates = (mask: Mask, size: number): boolean =>
  mask !== getFullMask(size) && VALUE_COUNT[mask] <= Math.max(size - 2, 2);

/**
 * Returns the moves that note what the first `stepCount` of `steps` prove, besides their entries.
 * Candidates that follow from the values alone are noted only in the cells in which the step at
 * `displayedIndex` draws them.
 */
export function listWorkingMoves(
  { puzzle, start, steps }: { puzzle: BlockPuzzle; start: BlockPosition; steps: readonly Step[] },
  stepCount: number,
  displayedIndex: number,
): BlockMove[] {
  if (displayedIndex < 0 || !usesCandidates(start, steps)) return [];
  const [grid, displayedGrid] = [stepCount, displayedIndex].map((endIndex) => {
    const provenSteps = steps.slice(0, endIndex).filter(({ supposed }) => !supposed);
    return replaySteps(createPositionGrid(puzzle, start), provenSteps)[provenSteps.length];
  });
  const { values, candidates } = grid;
  const plainCandidates = new CandidateGrid(puzzle, values).candidates;
  const isWorthNoting = (cell: Cell): boolean =>
    start.hasCandidates[cell] ||
    candidates[cell] !== plainCandidates[cell] ||
    hasFewCandidates(displayedGrid.candidates[cell], puzzle.size);
  return createNoteMoves(
    grid,
    [...values.keys()].filter((cell) => values[cell] === 0 && isWorthNoting(cell)),
  );
}
