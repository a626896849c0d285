// The one reducer over a game's events, shared by the player, the replay and the scoring.
import type { StoredMove } from '../core/play';
import { parseEvent, type GameEvent, type StoredEvent } from './events';

/** A position, as a node in a persistent linked list of the moves that have not been undone. */
interface MoveNode {
  readonly moveCount: number;
  /** Whether a hint has been requested in this position. */
  readonly isHinted: boolean;
  /** Absent in the initial position. */
  readonly previous?: { readonly node: MoveNode; readonly move: StoredMove };
}

export interface GameState {
  readonly current: MoveNode;
  /** The move count at the savepoint. Undoing past the savepoint clears it. */
  readonly savepoint?: number;
  /** The time of the latest event. */
  readonly timeMs: number;
  /** The number of positions in which a hint was requested, however many stages each had. */
  readonly hintCount: number;
}

export const INITIAL_GAME_STATE: GameState = {
  current: { moveCount: 0, isHinted: false },
  timeMs: 0,
  hintCount: 0,
};

/** Returns the state after `event`. It does not validate moves, which only the kind can do. */
export function reduceEvent(previousState: GameState, event: GameEvent): GameState {
  const state = { ...previousState, timeMs: event.timeMs };
  const { current, hintCount } = state;
  switch (event.type) {
    case 'move': {
      const previous = { node: current, move: event.move };
      return { ...state, current: { moveCount: current.moveCount + 1, isHinted: false, previous } };
    }
    case 'back':
      return undoMoves(state, event.moveCount);
    case 'hint':
      if (current.isHinted) return state;
      return { ...state, current: { ...current, isHinted: true }, hintCount: hintCount + 1 };
    case 'save':
      return { ...state, savepoint: current.moveCount };
    case 'pause':
    case 'flag':
    case 'warning':
    case 'solved':
      return state;
  }
}

function undoMoves(state: GameState, moveCount: number): GameState {
  const remainingCount = state.current.moveCount - moveCount;
  let { current } = state;
  while (current.previous && current.moveCount > remainingCount) current = current.previous.node;
  const isSavepointUndone = current.moveCount < (state.savepoint ?? 0);
  return { ...state, current, savepoint: isSavepointUndone ? undefined : state.savepoint };
}

export const replayEvents = (events: readonly StoredEvent[]): GameState =>
  events.map(parseEvent).reduce(reduceEvent, INITIAL_GAME_STATE);

/** Returns the moves that lead to the current position of `state`, in the order played. */
export function getMoves(state: GameState): StoredMove[] {
  const moves: StoredMove[] = [];
  for (let link = state.current.previous; link; link = link.node.previous) moves.push(link.move);
  return moves.reverse();
}
