import { memoize } from '../core/memoize';
import { DEFINITIONS, type Kind, type Moves, type Puzzles } from '../kinds/registry';
import { parseEvent, type StoredEvent } from '../play/events';
import {
  deserializePuzzle,
  parseMoves,
  replayPositions,
  type SerializedPuzzle,
} from '../play/game-rules';
import { getMoves, reduceEvent, replayEvents } from '../play/game-state';

/** Parses each of a lesson's puzzles once, and not at every move. */
const parsePuzzle = memoize<[SerializedPuzzle], Puzzles[Kind]>(deserializePuzzle) as <
  K extends Kind,
>(
  puzzle: SerializedPuzzle<K>,
) => Puzzles[K];

/** Whether `newEvents` can follow `events`, a valid game of `serializedPuzzle`, so that it still scores. */
export function isValidContinuation<K extends Kind>(
  serializedPuzzle: SerializedPuzzle<K>,
  events: readonly StoredEvent[],
  newEvents: readonly StoredEvent[],
): boolean {
  const { kind } = serializedPuzzle;
  const { rules } = DEFINITIONS[kind];
  const puzzle = parsePuzzle(serializedPuzzle);
  let state = replayEvents(events);
  const moves: readonly Moves[K][] = parseMoves(kind, getMoves(state)) ?? [];
  /** Indexed by move count. */
  const positions = replayPositions(kind, puzzle, moves);
  if (!positions) return false;
  for (const event of newEvents.map(parseEvent)) {
    if (event.timeMs < state.timeMs) return false;
    const position = positions[state.current.moveCount];
    state = reduceEvent(state, event);
    if (event.type !== 'move') continue;
    const move = rules.parseMove(event.move);
    const nextPosition = move && rules.applyMove(puzzle, position, move);
    if (!nextPosition) return false;
    positions[state.current.moveCount] = nextPosition;
  }
  return true;
}

/** Whether the valid `moves` leave a complete answer on the board, correct or not. */
export function isBoardComplete<K extends Kind>(
  serializedPuzzle: SerializedPuzzle<K>,
  moves: readonly Moves[K][],
): boolean {
  const { kind } = serializedPuzzle;
  const puzzle = parsePuzzle(serializedPuzzle);
  const position = replayPositions(kind, puzzle, moves)?.at(-1);
  return position !== undefined && DEFINITIONS[kind].rules.isComplete(puzzle, position);
}
