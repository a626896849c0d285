// Inferences between an equation's cells in one line and the other cells of that line.
import { getLowestBitIndex } from '../../../../core/bits';
import { mapPacked } from '../../../../core/lists';
import { VALUE_COUNT, getMinValue, listValues, type Mask } from '../../masks';
import type { Cell } from '../../model';
import type { CandidateGrid } from '../candidate-grid';
import type { Inference, InferenceFilter, Line, Equation } from '../step';
import { getPremises } from '../equations';
import { AssignmentEnumerator, type AssignmentFilter } from '../../assignment-enumerator';
import { findCellElimination } from './combinations';

interface Overlap {
  readonly line: Line;
  /** A bit for each of the equation's cells that is in the line. */
  readonly memberMask: number;
  /** The line's other cells. `otherCandidates` is the union of their candidates. */
  readonly otherCells: readonly Cell[];
  readonly otherCandidates: Mask;
}

/** Returns the lines that contain at least `minCellCount` of the equation's cells. */
function findOverlaps(grid: CandidateGrid, { cells }: Equation, minCellCount = 2): Overlap[] {
  const overlaps: Overlap[] = [];
  let remainingLines = 0;
  for (const cell of cells) remainingLines |= grid.geometry.lineMasks[cell];
  for (; remainingLines !== 0; remainingLines &= remainingLines - 1) {
    const line = getLowestBitIndex(remainingLines);
    let memberMask = 0;
    for (let i = 0; i < cells.length; i++) if (grid.isInLine(cells[i], line)) memberMask |= 1 << i;
    if (VALUE_COUNT[memberMask] < minCellCount) continue;
    const otherCells = grid.lines[line].filter((cell) => !cells.includes(cell));
    const otherCandidates = otherCells.reduce((union, cell) => union | grid.candidates[cell], 0);
    overlaps.push({ line, memberMask, otherCells, otherCandidates });
  }
  return overlaps;
}

/** Returns the union of `getMask(i)` over the equation's cells in the line. */
function collectLineValues({ memberMask }: Overlap, getMask: (i: number) => Mask): Mask {
  let mask = 0;
  for (let remainingBits = memberMask; remainingBits !== 0; remainingBits &= remainingBits - 1)
    mask |= getMask(getMinValue(remainingBits));
  return mask;
}

/** Eliminates from the rest of a line the values that every assignment of `equation` puts in it. */
export function findLockedCandidates(
  grid: CandidateGrid,
  equation: Equation,
  accept: InferenceFilter,
  minOverlapCellCount?: number,
): Inference | undefined {
  const enumerator = new AssignmentEnumerator(grid, equation);
  for (const overlap of findOverlaps(grid, equation, minOverlapCellCount)) {
    const { line, memberMask, otherCells, otherCandidates } = overlap;
    let lockedValues =
      otherCandidates & collectLineValues(overlap, (i) => enumerator.candidates[i]);
    for (const value of listValues(lockedValues)) {
      if (!(lockedValues & (1 << value))) continue;
      const candidatesWithoutValue = mapPacked(
        enumerator.candidates,
        (mask, i) => mask & ~(((memberMask >> i) & 1) << value),
      );
      if (enumerator.findAssignment(undefined, candidatesWithoutValue))
        lockedValues &= collectLineValues(overlap, (i) => 1 << enumerator.values[i]);
    }
    if (lockedValues === 0) continue;
    const eliminations = grid.createEliminations(otherCells, lockedValues);
    const reason = { type: 'locked', equation, line } as const;
    const inference = { reason, premises: getPremises(equation), eliminations };
    if (accept(inference)) return inference;
  }
  return undefined;
}

/** If only an equation's cells can hold a value in a line, rejects the assignments without it. */
export function findRequiredValue(
  grid: CandidateGrid,
  equations: readonly Equation[],
  accept: InferenceFilter,
): Inference | undefined {
  for (const equation of equations) {
    const enumerator = new AssignmentEnumerator(grid, equation);
    for (const overlap of findOverlaps(grid, equation)) {
      const { line, otherCells, otherCandidates } = overlap;
      for (const value of listValues(
        collectLineValues(overlap, (i) => enumerator.candidates[i]) & ~otherCandidates,
      )) {
        const hasValue: AssignmentFilter = (assignment) =>
          (collectLineValues(overlap, (i) => 1 << assignment[i]) & (1 << value)) !== 0;
        const inference = findCellElimination(
          equation,
          enumerator.findUnsupported(hasValue),
          () => ({
            reason: { type: 'required', equation, line, value },
            premises: getPremises(equation).concat(otherCells),
          }),
          accept,
        );
        if (inference) return inference;
      }
    }
  }
  return undefined;
}
