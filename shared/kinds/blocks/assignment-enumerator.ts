import { mapPacked } from '../../core/lists';
import { getRangeMask, MAX_VALUE, MIN_VALUE, getMinValue, shiftMask, type Mask } from './masks';
import { getApplicableOperators } from './clue';
import type { Geometry } from './geometry';
import type { Cell, ClueOperator, Operator } from './model';

/** `operator` gives `target` from the values of `cells`. */
export interface CellEquation {
  readonly operator: ClueOperator;
  readonly target: number;
  /** The added cells, then the subtracted ones. A `-`, `/` or `?` block lists all of its cells. */
  readonly cells: readonly Cell[];
  readonly addedCount: number;
}

/** Tests an assignment, whose `values` are in the order of the equation's cells. */
export type AssignmentFilter = (values: readonly number[]) => boolean;

const ACCEPT_ALL: AssignmentFilter = () => true;

const MAX_SAMPLES = 24;

function hasNewSupport(assignment: readonly number[], unsupportedMasks: readonly Mask[]): boolean {
  for (let i = 0; i < assignment.length; i++)
    if (unsupportedMasks[i] & (1 << assignment[i])) return true;
  return false;
}

function markSupported(assignment: readonly number[], unsupportedMasks: Mask[]): void {
  for (let i = 0; i < assignment.length; i++) unsupportedMasks[i] &= ~(1 << assignment[i]);
}

/** Enumerates by backtracking the assignments of an equation with no repeated value in a line. */
export class AssignmentEnumerator {
  /** The candidates of each cell. */
  readonly candidates: Mask[];
  /** The assignment that was found last. */
  readonly values: number[] = [];
  /** Cached assignments, which often provide support without a search. */
  readonly samples: number[][] = [];
  /** For each cell, a bit for each earlier one in its row or column. */
  private readonly earlierPeers: number[] = [];
  /** The bounds of the signed sum of the cells after each index. */
  private readonly minSuffixSums: number[] = [];
  private readonly maxSuffixSums: number[] = [];

  constructor(
    grid: { readonly candidates: readonly Mask[]; readonly geometry: Geometry },
    private readonly equation: CellEquation,
  ) {
    const { cells } = equation;
    this.candidates = mapPacked(cells, (cell) => grid.candidates[cell]);
    for (let i = 0; i < cells.length; i++) {
      let earlierPeers = 0;
      for (let j = 0; j < i; j++)
        if (grid.geometry.hasCommonLine(cells[i], cells[j])) earlierPeers |= 1 << j;
      this.earlierPeers.push(earlierPeers);
      this.values.push(0);
      this.minSuffixSums.push(0);
      this.maxSuffixSums.push(0);
    }
  }

  /** Whether an assignment within `candidates` passes `accept`. If so, it is left in `values`. */
  findAssignment(
    accept: AssignmentFilter = ACCEPT_ALL,
    candidates: readonly Mask[] = this.candidates,
  ): boolean {
    const { operator, cells } = this.equation;
    if (operator !== '?') return this.search(operator, candidates, accept);
    return getApplicableOperators(cells.length).some((applicableOperator) =>
      this.search(applicableOperator, candidates, accept),
    );
  }

  private search(
    operator: Operator,
    candidates: readonly Mask[],
    accept: AssignmentFilter,
  ): boolean {
    if (operator === '+') this.computeSuffixSums(candidates);
    return this.assignCells(operator, 0, this.equation.target, candidates, accept);
  }

  private computeSuffixSums(candidates: readonly Mask[]): void {
    const { minSuffixSums, maxSuffixSums, equation } = this;
    for (let i = candidates.length - 1; i > 0; i--) {
      const mask = candidates[i];
      minSuffixSums[i - 1] =
        minSuffixSums[i] + (i < equation.addedCount ? MIN_VALUE[mask] : -MAX_VALUE[mask]);
      maxSuffixSums[i - 1] =
        maxSuffixSums[i] + (i < equation.addedCount ? MAX_VALUE[mask] : -MIN_VALUE[mask]);
    }
  }

  /** Returns, for each cell, the candidates that occur in no assignment that passes `accept`. */
  findUnsupported(accept: AssignmentFilter = ACCEPT_ALL): Mask[] {
    const { candidates, values, samples } = this;
    const unsupportedMasks = candidates.slice();
    for (const sample of samples)
      if (hasNewSupport(sample, unsupportedMasks) && accept(sample))
        markSupported(sample, unsupportedMasks);
    const narrowedCandidates = candidates.slice();
    for (let i = 0; i < candidates.length; i++) {
      for (
        narrowedCandidates[i] = unsupportedMasks[i];
        unsupportedMasks[i] !== 0;
        narrowedCandidates[i] = unsupportedMasks[i]
      ) {
        if (!this.findAssignment(accept, narrowedCandidates)) break;
        markSupported(values, unsupportedMasks);
        if (accept !== ACCEPT_ALL) this.saveSample();
      }
      narrowedCandidates[i] = candidates[i] & ~unsupportedMasks[i];
    }
    return unsupportedMasks;
  }

  saveSample(): void {
    if (this.samples.length < MAX_SAMPLES) this.samples.push(this.values.slice());
  }

  /** Returns the `candidates` at `cellIndex` that no earlier cell in its row or column uses. */
  private getAvailableValues(cellIndex: number, candidates: readonly Mask[]): Mask {
    let availableValues = candidates[cellIndex];
    for (
      let remainingPeers = this.earlierPeers[cellIndex];
      remainingPeers;
      remainingPeers &= remainingPeers - 1
    )
      availableValues &= ~(1 << this.values[getMinValue(remainingPeers)]);
    return availableValues;
  }

  /** Assigns the cells from `cellIndex` on, of which the equation still requires `remainder`. */
  private assignCells(
    operator: Operator,
    cellIndex: number,
    remainder: number,
    candidates: readonly Mask[],
    accept: AssignmentFilter,
  ): boolean {
    const { values } = this;
    const isLast = cellIndex === values.length - 1;
    const sign = cellIndex < this.equation.addedCount ? 1 : -1;
    const weight = operator === '+' ? sign : 0;
    let untriedValues = this.getAvailableValues(cellIndex, candidates);
    if (operator === '+') untriedValues &= this.getSummandValues(cellIndex, sign, remainder);
    else if (isLast) untriedValues &= this.getLastCellValues(operator, remainder);
    for (; untriedValues !== 0; untriedValues &= untriedValues - 1) {
      const value = getMinValue(untriedValues);
      values[cellIndex] = value;
      if (isLast) {
        if (accept(values)) return true;
        continue;
      }
      const nextRemainder =
        operator === '*' ? remainder / value : remainder - Math.imul(weight, value);
      if (operator === '*' && !Number.isInteger(nextRemainder)) continue;
      if (this.assignCells(operator, cellIndex + 1, nextRemainder, candidates, accept)) return true;
    }
    return false;
  }

  /** Returns the values at `cellIndex` that leave a remainder within the later cells' bounds. */
  private getSummandValues(cellIndex: number, sign: number, remainder: number): Mask {
    const minSum = this.minSuffixSums[cellIndex];
    const maxSum = this.maxSuffixSums[cellIndex];
    return sign > 0
      ? getRangeMask(remainder - maxSum, remainder - minSum)
      : getRangeMask(minSum - remainder, maxSum - remainder);
  }

  /** Returns the values of the last cell that satisfy the equation. */
  private getLastCellValues(operator: Operator, remainder: number): Mask {
    const firstValue = this.values[0];
    if (operator === '*') return shiftMask(1, remainder);
    if (operator === '-')
      return shiftMask(1 << firstValue, remainder) | shiftMask(1 << firstValue, -remainder);
    return (
      shiftMask(1, firstValue * remainder) |
      (Number.isInteger(firstValue / remainder) ? 1 << (firstValue / remainder) : 0)
    );
  }
}
