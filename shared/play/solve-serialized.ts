import type { UnplayableReason } from '../core/explanation';
import { ok, type Result } from '../core/result';
import type { Task } from '../core/task';
import { ENGINES } from '../kinds/engines';
import type { Kind, Puzzles, Solutions } from '../kinds/registry';
import { deserializePuzzle, type SerializedPuzzle } from './game-rules';

export interface SolvedPuzzle<K extends Kind> {
  readonly puzzle: Puzzles[K];
  readonly solution: Solutions[K];
}

/** A one-entry cache: every move of a game queries the same puzzle, which may be slow to solve. */
let cacheEntry: (SerializedPuzzle & { readonly solved: unknown }) | undefined;

/** Parses and solves `text`, which must parse. */
export function* solveSerialized<K extends Kind>({
  kind,
  text,
}: SerializedPuzzle<K>): Task<Result<SolvedPuzzle<K>, UnplayableReason>> {
  if (cacheEntry?.kind === kind && cacheEntry.text === text)
    return ok(cacheEntry.solved as SolvedPuzzle<K>);
  const puzzle = deserializePuzzle({ kind, text });
  const solveResult = yield* ENGINES[kind].solve(puzzle);
  if (!solveResult.ok) return solveResult;
  const solved = { puzzle, solution: solveResult.value };
  cacheEntry = { kind, text, solved };
  return ok(solved);
}
