// Checks trait and order marks. A solution does not fix the hidden facts, so such a mark is a mistake
// only if every assignment of them that satisfies the cards contradicts it.
import type { ElementIndex } from '../../core/play';
import type { Task } from '../../core/task';
import { isPairCell, type CellMarks } from './cells';
import { listMarks } from './elements';
import type { Mark } from './marks';
import {
  createItemSet,
  type Assignment,
  type Claim,
  type DeductionPuzzle,
  type Statement,
} from './model';
import { ClaimSolver } from './solver/claim-solver';

function toStatement(mark: Mark): Statement {
  if (mark.type === 'order') {
    const [left, right] = [mark.low, mark.high].map(createItemSet);
    return { type: 'rank', scale: mark.scale, left, relation: '<', right };
  }
  const negated = !mark.holds;
  return mark.type === 'pair'
    ? { type: 'is', subject: createItemSet(mark.a), negated, target: createItemSet(mark.b) }
    : {
        type: 'is',
        subject: createItemSet(mark.item),
        negated,
        target: { type: 'trait', id: mark.trait },
      };
}

export const toClaim = (mark: Mark): Claim => ({ statement: toStatement(mark), assumed: false });

/** Returns a test of whether `claims` can hold in `solution` together with the cards of `puzzle`. */
function createClaimChecker(
  puzzle: DeductionPuzzle,
  solution: Assignment,
): (claims: readonly Claim[]) => Task<boolean> {
  let solver: ClaimSolver | undefined;
  return (claims) => {
    solver ??= new ClaimSolver(puzzle);
    return solver.isSatisfiable([...solver.getClaims(solver.cards), ...claims], solution);
  };
}

/** By puzzle and mark: whether the mark is possible. Scoring checks every position of a game. */
const possibilityCache = new WeakMap<DeductionPuzzle, Map<string, boolean>>();

/** Returns the trait and order elements of `marks` that the unique `solution` rules out. */
export function* findHiddenMistakes(
  puzzle: DeductionPuzzle,
  solution: Assignment,
  marks: CellMarks,
): Task<ElementIndex[]> {
  const possibilities = possibilityCache.get(puzzle) ?? new Map<string, boolean>();
  possibilityCache.set(puzzle, possibilities);
  const isSatisfiable = createClaimChecker(puzzle, solution);
  const mistakes: ElementIndex[] = [];
  for (const [element, holds] of marks) {
    if (isPairCell(element)) continue;
    const key = `${element} ${holds}`;
    const isPossible =
      possibilities.get(key) ??
      (yield* isSatisfiable(listMarks(puzzle, new Map([[element, holds]])).map(toClaim)));
    possibilities.set(key, isPossible);
    if (!isPossible) mistakes.push(element);
  }
  return mistakes;
}

/**
 * Returns the premises for reasoning from `marks`, which have no mistake. Trait and order marks that
 * are each possible may exclude one another, so one that conflicts with earlier ones is omitted.
 */
export function* selectConsistentMarks(
  puzzle: DeductionPuzzle,
  solution: Assignment,
  marks: CellMarks,
): Task<Mark[]> {
  const isSatisfiable = createClaimChecker(puzzle, solution);
  const selectedMarks: Mark[] = [];
  const claims: Claim[] = [];
  for (const mark of listMarks(puzzle, marks)) {
    if (mark.type !== 'pair') {
      const claim = toClaim(mark);
      if (!(yield* isSatisfiable([...claims, claim]))) continue;
      claims.push(claim);
    }
    selectedMarks.push(mark);
  }
  return selectedMarks;
}
