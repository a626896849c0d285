// Small blocks with several operators are usually unique, so it is fastest to merge without testing
// and to reject the results that have the wrong grade.
import type { RuleGrade } from '../../../core/explanation';
import { toShuffled } from '../../../core/random';
import type { Task } from '../../../core/task';
import type { GeneratedPuzzle } from '../../../core/generator';
import { getEdges, type PuzzleWithSquare } from '../model';
import { ratePuzzle } from '../reasoning/explain';
import type { Rule } from '../reasoning/step';
import { getSingleCells } from './greedy-merge';
import { isUniqueWithinBudget, getAllowedRules } from './goals';
import {
  createMergeState,
  toPuzzle,
  findNextMerge,
  type MergeOptions,
  type MergeState,
} from './merge-state';

const MAX_SAMPLES = 30;

/** For each grade, the mean block size at which it is most frequent. */
const MEAN_BLOCK_SIZES: Readonly<Record<RuleGrade, number>> = {
  easy: 2.1,
  medium: 2.15,
  hard: 2.5,
  expert: 3,
};

function samplePartition(
  initialState: MergeState,
  options: MergeOptions,
  targetBlockCount: number,
): PuzzleWithSquare {
  const { initialPuzzle, swaps, blockByCell, blockCount, forbiddenWalls } = initialState;
  const untriedWalls = toShuffled(initialState.untriedWalls, options.random);
  // A spread would give the state a second hidden class.
  let state: MergeState = {
    initialPuzzle,
    swaps,
    blockByCell,
    blockCount,
    untriedWalls,
    forbiddenWalls,
  };
  while (state.blockCount > targetBlockCount) {
    const step = findNextMerge(state, options);
    if (!step) break;
    state = step.after;
  }
  return toPuzzle(state);
}

/**
 * Returns the rules with which a sample of `grade` is rated. They are a prefix of all rules, so a
 * sample that they solve has its true rating.
 */
function selectRules(grade: RuleGrade, { operators }: MergeOptions): Rule[] {
  const rules = getAllowedRules(grade);
  // The last medium rules read only sums. Beside products they solve under 1% of the samples, yet
  // run on every one that stalls.
  return grade === 'medium' && operators.includes('*')
    ? rules.slice(0, rules.indexOf('minMax'))
    : rules;
}

export function* sampleUntilGrade(
  grade: RuleGrade,
  initialPuzzle: PuzzleWithSquare,
  options: MergeOptions,
): Task<GeneratedPuzzle<PuzzleWithSquare> | undefined> {
  const initialState = createMergeState(initialPuzzle, [...getEdges(initialPuzzle.size)]);
  const rules = selectRules(grade, options);
  for (let remainingSamples = MAX_SAMPLES; remainingSamples > 0; remainingSamples--) {
    yield;
    const puzzle = samplePartition(
      initialState,
      options,
      initialPuzzle.size ** 2 / MEAN_BLOCK_SIZES[grade],
    );
    if (options.noSingles && getSingleCells(puzzle).length > 0) continue;
    // The solver finds a second solution far sooner than the expert rules stall.
    if (grade === 'expert' && !(yield* isUniqueWithinBudget(puzzle))) continue;
    const rating = yield* ratePuzzle(puzzle, rules);
    if (rating.grade === grade) return { puzzle, rating };
  }
  return undefined;
}
