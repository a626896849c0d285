import type { ProgressChunk } from '../core/job';
import { runWithBudget, type Task } from '../core/task';
import { KIND_BOOKS } from '../kinds/books';
import { ENGINES } from '../kinds/engines';
import { hasFalseWording } from '../kinds/jobs';
import { parsePuzzleText } from '../kinds/parse-text';
import { DEFINITIONS, type Kind, type Puzzles } from '../kinds/registry';
import { createSourceFromPuzzle, type SourceText } from '../project/puzzle-source';
import { getDuplicateKey, type PuzzleValidation } from './validation';

export interface ValidationChunk extends ProgressChunk {
  /** Each has the index of its source, and replaces any earlier one for that source. */
  readonly validations: readonly (readonly [index: number, validation: PuzzleValidation])[];
}

const CHUNK_SIZE = 25;

/** A puzzle that needs more yields than this is reported as `slow`, and resumed after the rest. */
const YIELD_BUDGET = 2000;

/** Computes only the verdict of `authoredPuzzle`, and whether its answer lies on the diagonal. */
export function* checkPlayability<K extends Kind>(
  kind: K,
  authoredPuzzle: Puzzles[K],
): Task<PuzzleValidation> {
  const puzzle = DEFINITIONS[kind].rules.stripAuthorData(authoredPuzzle);
  const solveResult = yield* ENGINES[kind].solve(puzzle);
  if (!solveResult.ok) return { verdict: solveResult.error };
  if (yield* hasFalseWording(kind, puzzle)) return { verdict: 'unfinished', hasFalseWording: true };
  const movedPuzzle = KIND_BOOKS[kind].moveOffDiagonal?.(authoredPuzzle, solveResult.value);
  const textOffDiagonal = movedPuzzle && createSourceFromPuzzle(kind, movedPuzzle).text;
  return { verdict: 'playable', textOffDiagonal };
}

function* validatePuzzle<K extends Kind>({
  kind,
  text,
  draft,
}: SourceText & { kind: K }): Task<PuzzleValidation> {
  const book = KIND_BOOKS[kind];
  const parseResult = parsePuzzleText(kind, text);
  if (!parseResult.ok || draft !== null) return { verdict: 'mistake' };
  const authoredPuzzle = parseResult.value;
  const puzzle = DEFINITIONS[kind].rules.stripAuthorData(authoredPuzzle);
  const validation = {
    key: getDuplicateKey(kind, puzzle),
    size: book.getSize(puzzle),
    unconfirmedCards: book.findUnconfirmedCards?.(authoredPuzzle),
    ...(yield* checkPlayability(kind, authoredPuzzle)),
  };
  if (validation.verdict !== 'playable') return validation;
  if (book.isTrivial?.(puzzle)) return { ...validation, verdict: 'trivial' };
  const { grade, effort } = (yield* ENGINES[kind].ratePuzzle(puzzle)) ?? {};
  return { ...validation, grade, effort };
}

/** Runs `tasks` so that a slow one delays no other, and yields their results in chunks. */
export function* runValidations(
  tasks: readonly Task<PuzzleValidation>[],
): Task<undefined, ValidationChunk> {
  const slowTasks = new Map<number, Task<PuzzleValidation>>();
  let sequenceNumber = 0;
  let pendingValidations: ValidationChunk['validations'][number][] = [];
  for (const [index, task] of tasks.entries()) {
    const validation = yield* runWithBudget(YIELD_BUDGET, task);
    if (!validation) slowTasks.set(index, task);
    pendingValidations.push([index, validation ?? { verdict: 'slow' }]);
    if (validation && pendingValidations.length < CHUNK_SIZE && index < tasks.length - 1) continue;
    yield { sequenceNumber, validations: pendingValidations };
    sequenceNumber++;
    pendingValidations = [];
  }

  while (slowTasks.size > 0)
    for (const [index, task] of slowTasks) {
      const validation = yield* runWithBudget(YIELD_BUDGET, task);
      if (!validation) continue;
      slowTasks.delete(index);
      yield { sequenceNumber, validations: [[index, validation]] };
      sequenceNumber++;
    }
  return undefined;
}

/** Computes the verdict and grade of each of `sources`, and yields them all in chunks. */
export const validatePuzzles = (sources: readonly SourceText[]): Task<undefined, ValidationChunk> =>
  runValidations(sources.map(validatePuzzle));
