// Classifies the moves that a pupil makes in a presentation. Unlike a game in progress, where notes
// are private and may be incomplete, everything on the board is a claim made to the class.
import type { UnplayableReason } from '../core/explanation';
import { ok, type Result } from '../core/result';
import type { Task } from '../core/task';
import type { MoveReview } from '../kinds/contract';
import { ENGINES } from '../kinds/engines';
import type { Kind, Moves } from '../kinds/registry';
import { getFinalPosition, type SerializedPuzzle } from './game-rules';
import { solveSerialized } from './solve-serialized';

export interface MoveSubmission<K extends Kind = Kind> extends SerializedPuzzle<K> {
  /** The moves that were on the board before the pupil's. */
  readonly previousMoves: readonly Moves[K][];
  readonly newMoves: readonly Moves[K][];
}

export function* reviewMoves<K extends Kind>(
  submission: MoveSubmission<K>,
): Task<Result<MoveReview, UnplayableReason>> {
  const { kind, previousMoves, newMoves } = submission;
  const solveResult = yield* solveSerialized(submission);
  if (!solveResult.ok) return solveResult;
  const previousPosition = getFinalPosition(kind, solveResult.value.puzzle, previousMoves);
  const position = getFinalPosition(kind, solveResult.value.puzzle, [
    ...previousMoves,
    ...newMoves,
  ]);
  if (!previousPosition || !position)
    throw new Error(
      `Invalid moves for the ${kind} puzzle: ${JSON.stringify({ previousMoves, newMoves })}`,
    );

  const engine = ENGINES[kind];
  const currentState = { ...solveResult.value, position };
  const mistakes = yield* engine.findMistakes(currentState);
  if (mistakes.length > 0) return ok({ mistakes });
  if (engine.isSolved(currentState)) return ok({ effect: 'solved' });
  return ok(yield* engine.reviewChange(previousPosition, currentState));
}
