import { solveDeduction } from '#shared/kinds/deduction/check';
import { getSolutionNames, type DeductionPuzzle } from '#shared/kinds/deduction/model';
import type { CommandResult } from '../puzzles';
import { runWithProgress } from '../terminal/progress';
import { drawTable } from '../terminal/table';
import { reportSolutionCount, type SolveOptions } from './solution-count';

export function solveDeductionPuzzle(
  puzzle: DeductionPuzzle,
  { limit, assume }: SolveOptions,
): Promise<CommandResult> {
  const { categories, useAssumptions } = puzzle;
  const categoryNames = categories.map(({ name }) => name);
  return reportSolutionCount(
    () =>
      runWithProgress(
        solveDeduction({ ...puzzle, useAssumptions: useAssumptions && assume }, limit),
      ),
    limit,
    (assignment) =>
      getSolutionNames(categories, assignment).map((row) =>
        Object.fromEntries(row.map((item, categoryIndex) => [categoryNames[categoryIndex], item])),
      ),
    (rows) =>
      drawTable([categoryNames, ...rows.map((row) => categoryNames.map((name) => row[name]))]),
  );
}
