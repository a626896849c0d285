import type { ElementIndex } from '../../core/play';
import type { Task } from '../../core/task';
import { getCellItems, isPairCell, locateItem, type CellMarks } from './cells';
import { findHiddenMistakes } from './hidden-marks';
import type { Assignment, Category, DeductionPuzzle } from './model';

export function isPairInSolution(
  cell: ElementIndex,
  categories: readonly Category[],
  solution: Assignment,
): boolean {
  const addresses = getCellItems(cell).map((itemNumber) => locateItem(categories, itemNumber));
  return solution[0].some((_, individual) =>
    addresses.every(({ category, item }) => solution[category][individual] === item),
  );
}

/** Returns the elements of `marks` that the unique `solution` rules out. */
export function* findMistakes(
  puzzle: DeductionPuzzle,
  solution: Assignment,
  marks: CellMarks,
): Task<ElementIndex[]> {
  yield;
  const wrongCells = [...marks].flatMap(([cell, holds]) =>
    !isPairCell(cell) || holds === isPairInSolution(cell, puzzle.categories, solution) ? [] : cell,
  );
  return [...wrongCells, ...(yield* findHiddenMistakes(puzzle, solution, marks))];
}
