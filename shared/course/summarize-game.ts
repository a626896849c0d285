// The job that credits a saved game for its player's profile. Only workers load it.
import type { Task } from '../core/task';
import { ENGINES } from '../kinds/engines';
import { DEFINITIONS, type Kind } from '../kinds/registry';
import { isFinished, type Attempt } from '../play/attempt';
import { replayEvents } from '../play/game-state';
import { solveSerialized } from '../play/solve-serialized';
import { getPuzzleKey } from '../results/puzzle-key';
import { creditGame } from './credit-game';
import type { GameSummary } from './game-summary';

export interface SummaryRequest<K extends Kind = Kind> {
  readonly attempt: Attempt & { readonly kind: K };
  /** In ms since 1970. */
  readonly lastPlayed: number;
}

/** Returns `null` if `attempt` is not a valid game of a playable puzzle. */
export function* summarizeGame<K extends Kind>({
  attempt,
  lastPlayed,
}: SummaryRequest<K>): Task<GameSummary | null> {
  const { id, kind, text, start, events } = attempt;
  if (!DEFINITIONS[kind].format.parse(text).ok) return null;
  const solveResult = yield* solveSerialized({ kind, text });
  if (!solveResult.ok) return null;
  const evidence = yield* creditGame({ kind, events }, solveResult.value);
  if (!evidence) return null;
  const { puzzle } = solveResult.value;
  const rating = yield* ENGINES[kind].ratePuzzle(puzzle);
  const { timeMs, hintCount } = replayEvents(events);
  return {
    id,
    kind,
    puzzleKey: getPuzzleKey(kind, puzzle),
    title: puzzle.title || (DEFINITIONS[kind].formatDefaultTitle?.(puzzle) ?? ''),
    size: DEFINITIONS[kind].formatSize(puzzle),
    grade: rating?.grade,
    start,
    lastPlayed,
    eventCount: events.length,
    isSolved: isFinished(attempt),
    playTimeMs: timeMs,
    hintCount,
    evidence,
  };
}
