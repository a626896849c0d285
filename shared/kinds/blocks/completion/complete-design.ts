import { GRADES, type Grade, type RuleGrade } from '../../../core/explanation';
import { createRandom } from '../../../core/random';
import { err, ok, type Result } from '../../../core/result';
import type { Task } from '../../../core/task';
import { getClueKey } from '../clue';
import type { BlockPuzzle } from '../model';
import { sampleSquare } from './sample-square';
import { findSwappableLines, type LinePair } from './swappable-lines';
import {
  getDrawing,
  hasGrade,
  TrialSequence,
  type Completion,
  type CompletionOptions,
} from './trials';

const MAX_COMPLETION_COUNT = 6;

/**
 * The search with the rules of one grade ends after this many yields with no new result, which take
 * a few seconds. Harder rules yield more often.
 */
const MAX_IDLE_YIELDS: Readonly<Record<Grade, number>> = {
  easy: 25_000,
  medium: 60_000,
  hard: 200_000,
  expert: 250_000,
  search: 15_000,
};

const getRank = (grade: Grade): number => [...GRADES, 'search'].indexOf(grade);

export interface CompletionRequest extends CompletionOptions {
  readonly design: BlockPuzzle;
  readonly seed: number;
  /** The yield budget between two results. By default it depends on the grade. */
  readonly maxIdleYields?: number;
}

export type CompletionError =
  /** Proved: no Latin square satisfies the pins. */
  | { readonly type: 'conflictingPins' }
  /** Proved: exchanging `lines` turns any solution into another. */
  | { readonly type: 'swappableLines'; readonly lines: LinePair }
  /** The budget ran out. A unique puzzle may exist. */
  | { readonly type: 'notFound' };

/**
 * Returns `completions` with `candidate`, keeping only those nearest to `grade`. Returns
 * `completions` itself if `candidate` is a duplicate, is further away or does not fit.
 */
function addCompletion(
  completions: readonly Completion[],
  candidate: Completion,
  grade: RuleGrade | undefined,
): readonly Completion[] {
  const getDistance = ({ rating }: Completion): number =>
    grade ? Math.abs(getRank(rating.grade) - getRank(grade)) : 0;
  const minDistance = Math.min(...completions.map(getDistance));
  if (getDistance(candidate) < minDistance) return [candidate];
  const isAdded =
    getDistance(candidate) === minDistance &&
    completions.length < MAX_COMPLETION_COUNT &&
    completions.every(({ puzzle }) => getClueKey(puzzle) !== getClueKey(candidate.puzzle));
  return isAdded ? [...completions, candidate] : completions;
}

type CompletionTask<T> = Task<T, readonly Completion[]>;

/** Adds to `initialCompletions` those that the rules of `maxGrade` solve or, without it, any. */
function* collectCompletions(
  request: CompletionRequest,
  maxGrade: RuleGrade | undefined,
  initialCompletions: readonly Completion[] = [],
): CompletionTask<readonly Completion[]> {
  const { design, grade, seed, maxIdleYields = MAX_IDLE_YIELDS[maxGrade ?? 'search'] } = request;
  const trials = new TrialSequence(design, { ...request, grade: maxGrade }, createRandom(seed));
  let completions = initialCompletions;
  let idleYieldCount = 0;
  for (const candidate of trials.run()) {
    const previousCompletions = completions;
    if (candidate) completions = addCompletion(completions, candidate, grade);
    const hasChanged = completions !== previousCompletions;
    idleYieldCount = hasChanged ? 0 : idleYieldCount + 1;
    yield hasChanged ? completions : undefined;
    const isFull =
      completions.length === MAX_COMPLETION_COUNT && hasGrade(completions[0], maxGrade);
    if (isFull || idleYieldCount >= maxIdleYields) break;
  }
  return completions;
}

/**
 * Returns the easiest completions that are harder than `grade`. It looks for any unique puzzle
 * first, so that a drawing with none does not use up the budget of every grade.
 */
function* collectHarderCompletions(
  request: CompletionRequest,
  grade: RuleGrade,
): CompletionTask<readonly Completion[]> {
  let completions = yield* collectCompletions(request, undefined);
  for (const maxGrade of GRADES.slice(getRank(grade) + 1)) {
    if (completions.length === 0 || getRank(completions[0].rating.grade) <= getRank(maxGrade))
      break;
    completions = yield* collectCompletions(request, maxGrade, completions);
  }
  return completions;
}

/**
 * Searches Latin squares, operators and merges of free cells for unique puzzles that keep the
 * locks, the pins and the shading of `request.design`. Yields the results so far. They have
 * `request.grade` if it was reached, and otherwise the nearest grade that was.
 */
export function* completeDesign(
  request: CompletionRequest,
): CompletionTask<Result<readonly Completion[], CompletionError>> {
  const { design, grade, seed } = request;
  const lines = findSwappableLines(getDrawing(design, request));
  if (lines) return err({ type: 'swappableLines', lines });
  if (!(yield* sampleSquare(design, createRandom(seed)))) return err({ type: 'conflictingPins' });

  let completions = yield* collectCompletions(request, grade);
  if (grade && completions.length === 0)
    completions = yield* collectHarderCompletions(request, grade);
  return completions.length > 0 ? ok(completions) : err({ type: 'notFound' });
}
