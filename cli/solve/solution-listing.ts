import { setImmediate } from 'node:timers/promises';
import { formatEquation } from '#shared/kinds/numbers/expression';
import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
import { MAX_LISTED_SOLUTIONS } from '#shared/kinds/numbers/solution-rows';
import type { RatedSolution } from '#shared/kinds/numbers/solver/enumerate';
import type { DistinctSolutions, NumbersSolver } from '#shared/kinds/numbers/solver/solver';

/** A list is sorted only if its search ends within these limits, which delay the first line. */
const SORTED_LIST_LIMITS = { pauses: 600, solutions: 500, smallHandSolutions: 10_000 };
const MAX_SMALL_HAND_NUMBERS = 7;

const formatSolution = ({ expression }: RatedSolution): string => `  ${formatEquation(expression)}`;

/** Returns every solution of the puzzle, or `undefined` if that exceeds `SORTED_LIST_LIMITS`. */
export function listSolutionsWithinLimits(
  solver: NumbersSolver,
  { numbers, target }: NumbersPuzzle,
): DistinctSolutions | undefined {
  const { pauses, solutions, smallHandSolutions } = SORTED_LIST_LIMITS;
  const isSmallHand = numbers.length <= MAX_SMALL_HAND_NUMBERS;
  const task = solver.listSolutions(target, isSmallHand ? smallHandSolutions : solutions);
  for (let pauseCount = 0; pauseCount < pauses;) {
    const step = task.next();
    if (step.done) return step.value.complete ? step.value : undefined;
    if (!step.value) pauseCount++;
  }
  return undefined;
}

export const formatSolutionList = ({ solutions }: DistinctSolutions): string[] => [
  `Distinct solutions: ${solutions.length}`,
  ...solutions.map(formatSolution),
];

/** Yields a line for the first tree of each distinct solution as it is found, then their count. */
export async function* streamSolutionLines(
  solver: NumbersSolver,
  target: bigint,
): AsyncGenerator<string> {
  yield 'Solutions as they are found, fewest numbers first:';
  const seenKeys = new Set<string>();
  for (const solution of solver.enumerateSolutions(target)) {
    if (!solution) {
      // Standard output is flushed, and a closed pipe is reported, only from the event loop.
      await setImmediate();
    } else if (!seenKeys.has(solution.canonicalForm.key)) {
      if (seenKeys.size === MAX_LISTED_SOLUTIONS) {
        yield `Distinct solutions: more than ${seenKeys.size}`;
        return;
      }
      seenKeys.add(solution.canonicalForm.key);
      yield formatSolution(solution);
    }
  }
  yield `Distinct solutions: ${seenKeys.size}`;
}
