// The diagnostics of a puzzle with no solution. Each takes a search for every clue, and those can be
// far harder than the verdict, so they have budgets.
import type { Verdict } from '../../../core/verdict';
import { mapProgress, type Task } from '../../../core/task';
import type { BlockPuzzle } from '../model';
import { findConflict, type Conflict } from './conflict';
import { findCorrections, solveWithHiddenOperators, type CorrectionList } from './corrections';

/** The budget of the conflict and the corrections together. A yield takes about 1 ms at 10×10. */
const MAX_TOTAL_YIELDS = 600;
const MAX_CONFLICT_YIELDS = 500;

export interface Contradiction extends Conflict, CorrectionList {
  /** The verdict if bare numbers are read as hiding operators, unless that is also `none`. */
  readonly withHiddenOperators?: Verdict;
}

type ContradictionTask = Task<Contradiction, Contradiction>;

/** Diagnoses the unsolvable `puzzle` within the budgets. Yields what it has found so far. */
export function* diagnoseContradiction(puzzle: BlockPuzzle): ContradictionTask {
  const conflictTask = findConflict(puzzle, MAX_CONFLICT_YIELDS);
  let remainingYields = MAX_TOTAL_YIELDS;
  let step = conflictTask.next();
  for (; !step.done; step = conflictTask.next()) {
    remainingYields--;
    yield;
  }
  const conflict = step.value;
  const addConflict = (list: CorrectionList): Contradiction => ({ ...conflict, ...list });
  yield addConflict({ corrections: [], areCorrectionsComplete: false });
  const correctionTask = findCorrections(puzzle, conflict.conflict, remainingYields);
  const contradiction = addConflict(yield* mapProgress(correctionTask, addConflict));
  // Numbers that hide operators conflict quickly as sums.
  if (!conflict.isConflictMinimal) return contradiction;
  yield contradiction;
  return { ...contradiction, withHiddenOperators: yield* solveWithHiddenOperators(puzzle) };
}

/** Repeats, with no budget, each search that `diagnoseContradiction` left unfinished. */
export function* refineContradiction(
  puzzle: BlockPuzzle,
  initialContradiction: Contradiction,
): ContradictionTask {
  let contradiction = initialContradiction;
  if (!contradiction.isConflictMinimal) {
    yield contradiction;
    contradiction = { ...contradiction, ...(yield* findConflict(puzzle)) };
    yield contradiction;
    contradiction = {
      ...contradiction,
      withHiddenOperators: yield* solveWithHiddenOperators(puzzle),
    };
  }
  if (contradiction.areCorrectionsComplete) return contradiction;
  yield contradiction;
  // The search starts again, so its list is shown only once it has caught up.
  const replaceCorrections = (list: CorrectionList): Contradiction =>
    list.corrections.length < contradiction.corrections.length
      ? contradiction
      : { ...contradiction, ...list };
  const correctionTask = findCorrections(puzzle, contradiction.conflict);
  return { ...contradiction, ...(yield* mapProgress(correctionTask, replaceCorrections)) };
}
