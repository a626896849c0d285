import { getGeometry } from '../geometry';
import { getFullMask, type Mask } from '../masks';
import type { Cell } from '../model';
import {
  candidates,
  clearPendingWork,
  findPendingConstraint,
  popFixedVariable,
  popPendingLine,
  resetDomains,
  restrict,
  setUnfixedCount,
  setWatchers,
  takeReductionCount,
  unfixedCounts,
  unscheduleConstraint,
  type Variable,
} from './domains';
import { eliminateFromPeers, propagateLine } from './lines';

export interface Constraint {
  readonly variables: readonly Variable[];
  /** Up to this many unfixed variables, `propagate` reaches a fixed point in one call. */
  readonly maxExactCount: number;
  /** Removes inconsistent candidates. Returns `false` on a conflict. */
  propagate(unfixedCount: number): boolean;
}

/** A Latin square with further constraints. */
export interface Encoding {
  readonly size: number;
  /** The cells come first. */
  readonly variableCount: number;
  /** In order of priority. */
  readonly constraints: readonly Constraint[];
  /** For each variable, the indices of its constraints. */
  readonly constraintIndices: readonly (readonly number[])[];
}

/** The encoding whose constraints the variables now schedule. */
let activeEncoding: Encoding | undefined;

/**
 * Propagates an encoding to a fixed point, cheapest work first: fixed values, constraints with few
 * unfixed variables, rows and columns, and the other constraints.
 */
export class Propagator {
  /** After a conflict, the variables of the constraint or line that ran last. */
  conflictVariables: readonly Variable[] = [];
  private readonly lines: readonly (readonly Cell[])[];

  constructor(private readonly encoding: Encoding) {
    this.lines = getGeometry(encoding.size).lines;
  }

  /** Takes over the thread's state. Call it first whenever another search may have run. */
  activate(): void {
    if (activeEncoding === this.encoding) return;
    const { size, constraints } = this.encoding;
    setWatchers(constraints, getGeometry(size).lineMasks);
    activeEncoding = this.encoding;
  }

  /** Starts again from `initialCandidates`, or all values where it has none. Returns `false` on a conflict. */
  initialize(initialCandidates: ArrayLike<Mask>): boolean {
    const { size, variableCount, constraints } = this.encoding;
    resetDomains(constraints, variableCount);
    candidates.fill(getFullMask(size), 0, size * size);
    let isConsistent = true;
    for (let variable = 0; variable < initialCandidates.length; variable++)
      isConsistent &&= restrict(variable, initialCandidates[variable]);
    if (!isConsistent) clearPendingWork();
    return isConsistent && this.propagate();
  }

  /** Restricts `variable` and propagates. Returns the number of reductions, or `Infinity` on a conflict. */
  assume(variable: Variable, allowedValues: Mask): number {
    takeReductionCount();
    return restrict(variable, allowedValues) && this.propagate() ? takeReductionCount() : Infinity;
  }

  private propagate(): boolean {
    const { constraints } = this.encoding;
    let lastIndex = -1;
    let lastLine = 0;
    while (this.propagateFixedVariables()) {
      lastIndex = findPendingConstraint();
      if (lastIndex >= 0) {
        if (!runConstraint(constraints[lastIndex], lastIndex)) break;
      } else {
        lastLine = popPendingLine();
        if (lastLine < 0) return true;
        if (!propagateLine(this.lines[lastLine])) break;
      }
    }
    this.conflictVariables =
      lastIndex >= 0 ? constraints[lastIndex].variables : this.lines[lastLine];
    clearPendingWork();
    return false;
  }

  private propagateFixedVariables(): boolean {
    const { size, constraintIndices } = this.encoding;
    for (let variable = popFixedVariable(); variable >= 0; variable = popFixedVariable()) {
      const indices = constraintIndices[variable];
      for (let i = 0; i < indices.length; i++)
        setUnfixedCount(indices[i], unfixedCounts[indices[i]] - 1);
      if (variable < size * size && !eliminateFromPeers(variable, size)) return false;
    }
    return true;
  }
}

function runConstraint(constraint: Constraint, index: number): boolean {
  const unfixedCount = unfixedCounts[index];
  unscheduleConstraint(index);
  const isConsistent = constraint.propagate(unfixedCount);
  if (unfixedCount <= constraint.maxExactCount) unscheduleConstraint(index);
  return isConsistent;
}
