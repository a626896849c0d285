import { range } from '../../../core/lists';
import { findMinimalSubset, type YieldBudget } from '../../../core/minimal-subset';
import { runWithBudget, type Task } from '../../../core/task';
import type { BlockPuzzle, Square } from '../model';
import { enumerateSolutions } from '../solver/search';
import { isImpliedClue } from './implied-sum';

/**
 * Each deletion discards the deferred searches, and makes the later ones harder. So the tests take
 * short turns, and the clue whose deletion is the cheapest to prove goes first.
 */
const TEST_BUDGET: YieldBudget = { initialYields: 1, growth: 2 };

export interface Conflict {
  /** The block indices of an unsatisfiable subset of the clues, in ascending order. */
  readonly conflict: readonly number[];
  /** Whether each clue of `conflict` has been proved necessary. */
  readonly isConflictMinimal: boolean;
}

/**
 * Minimizes the clues of the unsolvable `puzzle` with a deletion filter. A clue whose test is
 * undecided after `maxYields` yields in total stays in the conflict.
 */
export function* findConflict(puzzle: BlockPuzzle, maxYields = Infinity): Task<Conflict> {
  const { blocks } = puzzle;
  // Try to delete large blocks first: a conflict among small blocks is easier to understand.
  const cluedIndices = range(blocks.length)
    .filter((index) => blocks[index].clue)
    .sort((a, b) => blocks[b].cells.length - blocks[a].cells.length);
  let unsatisfiableSubset: readonly number[] = cluedIndices.slice(
    isImpliedClue(puzzle, cluedIndices[0]) ? 1 : 0,
  );

  // The solution that shows one clue to be needed satisfies nearly all those of the next test.
  let preferredSolution: Square | undefined;

  // A test that was deferred resumes its search, unless a clue has been deleted since.
  const searchesBySubset = new Map<string, Iterator<Square | undefined>>();

  function* hasNoSolution(subset: readonly number[]): Task<boolean> {
    const relaxedBlocks = blocks.map((block, index) =>
      subset.includes(index) ? block : { ...block, clue: null },
    );
    const search =
      searchesBySubset.get(subset.join()) ??
      enumerateSolutions({ ...puzzle, blocks: relaxedBlocks }, { preferredSolution });
    searchesBySubset.set(subset.join(), search);
    for (let step = search.next(); !step.done; step = search.next()) {
      preferredSolution = step.value ?? preferredSolution;
      if (step.value) return false;
      yield;
    }
    unsatisfiableSubset = subset;
    return true;
  }

  const minimalSubset = yield* runWithBudget(
    maxYields,
    findMinimalSubset(unsatisfiableSubset, hasNoSolution, TEST_BUDGET),
  );
  return {
    conflict: unsatisfiableSubset.toSorted((a, b) => a - b),
    isConflictMinimal: minimalSubset !== undefined || unsatisfiableSubset.length === 1,
  };
}
