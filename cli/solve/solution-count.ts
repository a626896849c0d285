import type { SolutionCount } from '#shared/core/kind';
import { ok } from '#shared/core/result';
import type { Strategy } from '#shared/kinds/numbers/strategy-lesson';
import type { CommandResult, OutputOptions } from '../puzzles';

export interface SolveOptions extends OutputOptions {
  readonly limit: number;
  readonly assume: boolean;
  readonly all?: true;
  readonly map?: true;
  readonly strategy?: Strategy;
}

const getElapsedMs = (start: number): number => Number((performance.now() - start).toFixed(3));

export function runTimed<T>(run: () => T): [result: T, ms: number] {
  const start = performance.now();
  const result = run();
  return [result, getElapsedMs(start)];
}

function describeSolutionCount({ verdict, count }: SolutionCount<unknown>, limit: number): string {
  if (verdict === 'none') return 'No solution.';
  if (verdict === 'unique') return 'Exactly one solution:';
  return `${count >= limit ? 'At least ' : ''}${Math.max(count, 2)} solutions. One of them:`;
}

/**
 * Calls `countSolutions`, which counts solutions up to `limit`, and returns the verdict and the first
 * solution.
 */
export async function reportSolutionCount<Solution, Row>(
  countSolutions: () => SolutionCount<Solution> | Promise<SolutionCount<Solution>>,
  limit: number,
  toRows: (solution: Solution) => Row[],
  drawRows: (rows: Row[]) => string[],
): Promise<CommandResult> {
  const start = performance.now();
  const solutionCount = await countSolutions();
  const elapsedMs = getElapsedMs(start);
  const [solution = null] = solutionCount.solutions.slice(0, 1).map(toRows);
  return ok({
    fields: { verdict: solutionCount.verdict, count: solutionCount.count, solution, ms: elapsedMs },
    // A getter, so that `--json` skips the drawing.
    get lines() {
      return [describeSolutionCount(solutionCount, limit), ...(solution ? drawRows(solution) : [])];
    },
  });
}
