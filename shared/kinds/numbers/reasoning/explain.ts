import type { Explanation, UnplayableReason } from '../../../core/explanation';
import { sum } from '../../../core/lists';
import { err, ok, type Result } from '../../../core/result';
import { ignoreProgress, runWithBudget, type Task } from '../../../core/task';
import { isRequired } from '../diagnostics/requirements';
import type { NodePath } from '../partial-expression/partial-expression';
import { getGrade, scoreOperations } from '../effort';
import { isAdditive, isOperation, type Expression, type Operation } from '../expression';
import type { NumbersPuzzle } from '../model';
import { NumbersSolver } from '../solver/solver';
import { TACTICS, type Requirement, type Step, type Tactic } from './step';

/** A requirement whose proof takes more yields than this is omitted from the explanation. */
const MAX_PROOF_YIELDS = 3000;

function classifyTactic({ operator, left, right }: Operation): Tactic {
  if (!isOperation(left) && !isOperation(right)) return 'direct';
  if (isAdditive(operator)) return 'adjust';
  const hasIntegerOperands = typeof left.value !== 'object' && typeof right.value !== 'object';
  return operator === '*' && hasIntegerOperands ? 'factor' : 'undo';
}

/** Returns a step for each operation in pre-order, as a person works back from the target. */
function listTopDownSteps(node: Expression, path: NodePath): Step[] {
  if (!isOperation(node)) return [];
  return [
    { rule: classifyTactic(node), path, operation: node, supposed: false },
    ...listTopDownSteps(node.left, `${path}l`),
    ...listTopDownSteps(node.right, `${path}r`),
  ];
}

/** Returns the top-down steps of `solution`, followed by a `check` step. */
export const createSolutionSteps = (solution: Expression): Step[] => [
  ...listTopDownSteps(solution, ''),
  { rule: 'check', solution, supposed: false },
];

const getHardestTactic = (steps: readonly Step[]): Tactic =>
  TACTICS.findLast((tactic) => steps.some(({ rule }) => rule === tactic)) ?? 'direct';

/** Explains `solution` and rates it by its own effort, without searching for other solutions. */
export function explainSolution(puzzle: NumbersPuzzle, solution: Expression): Explanation<Step> {
  const steps = createSolutionSteps(solution);
  const effort = sum(
    scoreOperations(puzzle, solution).map((scoredOperation) => scoredOperation.effort),
  );
  const grade = getGrade(effort, puzzle.numbers.length, puzzle.rules.useAll);
  return { grade, effort, hardest: getHardestTactic(steps), guesses: 0, steps };
}

/** Explains the requirements that all solutions share, then the easiest solution. */
export function* explainNumbers(
  puzzle: NumbersPuzzle,
): Task<Result<Explanation<Step>, UnplayableReason>> {
  const { solutions, rating } = yield* ignoreProgress(
    new NumbersSolver(puzzle).ratePuzzle(puzzle.target),
  );
  if (!rating) return err('none');
  const expressions = solutions.map(({ expression }) => expression);

  const { useAll } = puzzle.rules;
  const requirements: Requirement[] = [
    ...(useAll || puzzle.numbers.length < 3 ? [] : ['everyNumber' as const]),
    'fractions',
    ...(puzzle.target < 0n ? [] : ['negatives' as const]),
    'division',
  ];
  const steps: Step[] = [];
  for (const requirement of requirements) {
    // Fractions imply division.
    if (
      requirement === 'division' &&
      steps.some((step) => step.rule === 'need' && step.requirement === 'fractions')
    )
      break;
    if (yield* runWithBudget(MAX_PROOF_YIELDS, isRequired(puzzle, requirement, expressions)))
      steps.push({ rule: 'need', requirement, supposed: false });
  }
  steps.push(...createSolutionSteps(expressions[0]));
  return ok({ ...rating, hardest: getHardestTactic(steps), guesses: 0, steps });
}
