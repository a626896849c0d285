import type { CandidateGrid } from '../candidate-grid';
import type { Inference, InferenceFilter, Equation } from '../step';
import { getPremises } from '../equations';
import { AssignmentEnumerator, type AssignmentFilter } from '../../assignment-enumerator';
import { findCellElimination } from './combinations';

/** The indices of two cells, one from each equation, that are identical or share a line. */
interface CellLink {
  readonly index: number;
  readonly otherIndex: number;
  readonly isSameCell: boolean;
}

function findCellLinks(
  { geometry, candidates }: CandidateGrid,
  equation: Equation,
  otherEquation: Equation,
): CellLink[] {
  const links: CellLink[] = [];
  for (let index = 0; index < equation.cells.length; index++) {
    for (let otherIndex = 0; otherIndex < otherEquation.cells.length; otherIndex++) {
      const cell = equation.cells[index];
      const otherCell = otherEquation.cells[otherIndex];
      if (geometry.hasCommonLine(cell, otherCell) && candidates[cell] & candidates[otherCell])
        links.push({ index, otherIndex, isSameCell: cell === otherCell });
    }
  }
  return links;
}

function areCompatible(
  assignment: readonly number[],
  otherAssignment: readonly number[],
  links: readonly CellLink[],
): boolean {
  for (let i = 0; i < links.length; i++) {
    const { index, otherIndex, isSameCell } = links[i];
    if ((assignment[index] === otherAssignment[otherIndex]) !== isSameCell) return false;
  }
  return true;
}

/** Returns a filter for the assignments that are compatible with one of `otherEnumerator`. */
function createCompatibilityFilter(
  otherEnumerator: AssignmentEnumerator,
  links: readonly CellLink[],
): AssignmentFilter {
  const { samples, candidates } = otherEnumerator;
  const remainingCandidates = candidates.slice();
  return (assignment) => {
    for (let i = 0; i < samples.length; i++)
      if (areCompatible(assignment, samples[i], links)) return true;
    for (const { otherIndex } of links) remainingCandidates[otherIndex] = candidates[otherIndex];
    for (const { index, otherIndex, isSameCell } of links)
      remainingCandidates[otherIndex] &= isSameCell
        ? 1 << assignment[index]
        : ~(1 << assignment[index]);
    const isCompatible = otherEnumerator.findAssignment(undefined, remainingCandidates);
    if (isCompatible) otherEnumerator.saveSample();
    return isCompatible;
  };
}

/** An equation over particular candidates. */
interface EquationState {
  readonly enumerator: AssignmentEnumerator;
  /** The states that are known to support each of its candidates. */
  readonly compatibleStates: Set<EquationState>;
}

/** A step changes few equations, so the next scan of the same grid skips most pairs. */
const statesByGrid = new WeakMap<CandidateGrid, Map<string, EquationState>>();

function getEquationStates(grid: CandidateGrid, equations: readonly Equation[]): EquationState[] {
  const statesByKey = statesByGrid.get(grid) ?? new Map<string, EquationState>();
  statesByGrid.set(grid, statesByKey);
  return equations.map((equation) => {
    const { operator, target, addedCount, cells } = equation;
    const key = [
      operator,
      target,
      addedCount,
      cells,
      cells.map((cell) => grid.candidates[cell]),
    ].join();
    const state = statesByKey.get(key) ?? {
      enumerator: new AssignmentEnumerator(grid, equation),
      compatibleStates: new Set(),
    };
    statesByKey.set(key, state);
    return state;
  });
}

/** Eliminates a candidate that has no support in the joint assignments of two of `equations`. */
export function findClash(
  grid: CandidateGrid,
  equations: readonly Equation[],
  accept: InferenceFilter,
): Inference | undefined {
  const states = getEquationStates(grid, equations);
  for (const [index, equation] of equations.entries()) {
    const { enumerator, compatibleStates } = states[index];
    for (const [otherIndex, otherEquation] of equations.entries()) {
      const otherState = states[otherIndex];
      if (index === otherIndex || compatibleStates.has(otherState)) continue;
      const links = findCellLinks(grid, equation, otherEquation);
      // A single link implies nothing beyond the current candidates.
      if (links.length < 2) continue;
      const unsupportedMasks = enumerator.findUnsupported(
        createCompatibilityFilter(otherState.enumerator, links),
      );
      if (!unsupportedMasks.some(Boolean)) compatibleStates.add(otherState);
      const inference = findCellElimination(
        equation,
        unsupportedMasks,
        () => ({
          reason: { type: 'clash', equation, otherEquation },
          premises: [...new Set(getPremises(equation).concat(getPremises(otherEquation)))],
        }),
        accept,
      );
      if (inference) return inference;
    }
  }
  return undefined;
}
