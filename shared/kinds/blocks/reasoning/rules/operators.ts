import { getApplicableOperators } from '../../clue';
import { partitionIntoSegments } from '../../solver/segment';
import { AssignmentEnumerator } from '../../assignment-enumerator';
import type { CandidateGrid } from '../candidate-grid';
import { getBlockEquation } from '../equations';
import type { Equation, Inference } from '../step';
import { computeSumBounds } from './arithmetic';

/** A sum with more empty cells is excluded only by its bounds. */
const MAX_ENUMERATED_CELLS = 4;

function isFeasible(grid: CandidateGrid, equation: Equation): boolean {
  const { operator, cells, knownInside, target } = equation;
  if (operator !== '+' || cells.length - knownInside.length <= MAX_ENUMERATED_CELLS)
    return new AssignmentEnumerator(grid, equation).findAssignment();
  const segments = partitionIntoSegments(cells, 1, grid.geometry);
  const [minSum, maxSum] = computeSumBounds(segments, grid.candidates);
  return minSum <= target && target <= maxSum;
}

/** Deduces a hidden operator, if the block's candidates exclude every other one. */
export function findHiddenOperator(grid: CandidateGrid, block: number): Inference | undefined {
  if (grid.blocks[block].clue?.operator !== '?') return undefined;
  const equation = getBlockEquation(grid, block);
  if (!equation) return undefined;
  const feasibleOperators = getApplicableOperators(equation.cells.length).filter(
    (operator) => operator !== '*' && isFeasible(grid, { ...equation, operator }),
  );
  if (feasibleOperators.length > 1) return undefined;
  // A product that nothing competes with is not tested, because it may have many factorizations.
  const [operator = '*'] = feasibleOperators;
  if (operator !== '*' && isFeasible(grid, { ...equation, operator: '*' })) return undefined;
  return {
    reason: { type: 'operator', equation, operator },
    premises: equation.cells,
    deducedOperator: { block, operator },
  };
}
