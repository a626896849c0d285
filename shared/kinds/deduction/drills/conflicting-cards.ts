import { findMinimalSubset } from '../../../core/minimal-subset';
import type { Task } from '../../../core/task';
import { toClaim } from '../hidden-marks';
import type { Mark } from '../marks';
import type { DeductionPuzzle } from '../model';
import { ClaimSolver } from '../solver/claim-solver';

/** Returns a minimal set of cards that is unsatisfiable with `marks`, as all the cards must be. */
export function findConflictingCards(
  puzzle: DeductionPuzzle,
  marks: readonly Mark[],
): Task<readonly number[]> {
  const solver = new ClaimSolver(puzzle);
  const markClaims = marks.map(toClaim);
  return findMinimalSubset(solver.cards, function* (cards) {
    return !(yield* solver.isSatisfiable([...solver.getClaims(cards), ...markClaims]));
  });
}
