import { range } from '../../../core/lists';
import { runRoundRobin, mapProgress, type Task } from '../../../core/task';
import { getFullMask } from '../masks';
import type { BlockPuzzle, Cell, Square } from '../model';
import { enumerateSolutions } from '../solver/search';

/** Returns the cells whose value is not the same in all the given squares. */
export const findDifferingCells = ([firstSquare, ...otherSquares]: readonly Square[]): Cell[] =>
  range(firstSquare.length).filter((cell) =>
    otherSquares.some((otherSquare) => otherSquare[cell] !== firstSquare[cell]),
  );

/**
 * Returns the cells whose value differs between solutions, without enumerating them all: it probes
 * each cell on which `knownSolutions` agree. Yields the cells found so far.
 */
export function* findAmbiguousCells(
  puzzle: BlockPuzzle,
  knownSolutions: readonly Square[],
): Task<Cell[], Cell[]> {
  const [firstSquare] = knownSolutions;
  const ambiguousCells = new Set(findDifferingCells(knownSolutions));

  function* probeCell(cell: Cell): Task<true> {
    const initialCandidates = firstSquare.map(
      (value, otherCell) => getFullMask(puzzle.size) & ~(otherCell === cell ? 1 << value : 0),
    );
    const solutions = ambiguousCells.has(cell)
      ? []
      : enumerateSolutions(puzzle, { initialCandidates });
    for (const square of solutions) {
      if (square)
        for (const otherCell of findDifferingCells([firstSquare, square]))
          ambiguousCells.add(otherCell);
      if (ambiguousCells.has(cell)) break;
      yield;
    }
    return true;
  }

  yield* mapProgress(runRoundRobin(range(firstSquare.length).map(probeCell)), () => [
    ...ambiguousCells,
  ]);
  return [...ambiguousCells];
}
