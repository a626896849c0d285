import type { Task } from '../../../core/task';
import { getLeafValues, listOperations, type Expression } from '../expression';
import type { NumbersPuzzle } from '../model';
import type { Requirement } from '../reasoning/step';
import type { Rules } from '../rules';
import { NumbersSolver } from '../solver/solver';
import { toDouble } from '../value';

function satisfiesRequirement(
  solution: Expression,
  requirement: Requirement,
  { numbers }: NumbersPuzzle,
): boolean {
  if (requirement === 'everyNumber') return getLeafValues(solution).length === numbers.length;
  return listOperations(solution).some(({ operator, value }) => {
    if (requirement === 'fractions') return typeof value === 'object';
    return requirement === 'negatives' ? toDouble(value) < 0 : operator === '/';
  });
}

/** Returns `rules` changed so that they forbid `requirement`. */
export function forbidRequirement(
  requirement: Exclude<Requirement, 'everyNumber'>,
  rules: Rules,
): Rules {
  if (requirement === 'fractions') return { ...rules, fractions: false };
  // Forbidding negative numbers must not forbid 0 as well.
  if (requirement === 'negatives') return { ...rules, base: 'ticket', negatives: false };
  return { ...rules, operators: rules.operators.filter((operator) => operator !== '/') };
}

/**
 * Returns whether every solution of `puzzle` satisfies `requirement`.
 *
 * @param knownSolutions Some solutions of `puzzle`, including one with the fewest numbers.
 */
export function* isRequired(
  puzzle: NumbersPuzzle,
  requirement: Requirement,
  knownSolutions: readonly Expression[],
): Task<boolean> {
  if (!knownSolutions.every((solution) => satisfiesRequirement(solution, requirement, puzzle)))
    return false;
  if (requirement === 'everyNumber') return true;
  const restrictedSolver = new NumbersSolver({
    ...puzzle,
    rules: forbidRequirement(requirement, puzzle.rules),
  });
  return !(yield* restrictedSolver.isSolvable(puzzle.target));
}
