// The events of a game. This is the only module that knows the layout of a stored event.
import * as v from 'valibot';
import type { StoredMove } from '../core/play';

/**
 * The events that have no payload. `save` sets the savepoint. `flag` records that the board has marked
 * a new mistake, and `warning` that it has named a clue which the position contradicts.
 */
const PLAIN_EVENT_TYPES = ['pause', 'save', 'flag', 'warning', 'solved'] as const;

/** What a player did. */
export type GameAction =
  | { readonly type: 'move'; readonly move: StoredMove }
  /** Undoes the last `moveCount` moves. */
  | { readonly type: 'back'; readonly moveCount: number }
  /** Shows a stage of a hint. Stage 0 is help with a mistake. */
  | { readonly type: 'hint'; readonly stage: number }
  | { readonly type: (typeof PLAIN_EVENT_TYPES)[number] };

/** `timeMs` is the play time since the start of the game, which excludes pauses. */
export type GameEvent = GameAction & { readonly timeMs: number };

/** A `GameEvent` in the form that storage, files and hand-in codes hold. */
export type StoredEvent =
  | readonly [timeMs: number, type: 'move', move: StoredMove]
  | readonly [timeMs: number, type: 'back' | 'hint', amount: number]
  | readonly [timeMs: number, type: (typeof PLAIN_EVENT_TYPES)[number]];

export const NonNegativeIntegerSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(8e15),
);

export const MoveSchema: v.GenericSchema<StoredMove> = v.array(v.union([v.string(), v.number()]));

export const EventSchema: v.GenericSchema<StoredEvent> = v.union([
  v.strictTuple([NonNegativeIntegerSchema, v.literal('move'), MoveSchema]),
  v.strictTuple([NonNegativeIntegerSchema, v.picklist(['back', 'hint']), NonNegativeIntegerSchema]),
  v.strictTuple([NonNegativeIntegerSchema, v.picklist(PLAIN_EVENT_TYPES)]),
]);

export function parseEvent([timeMs, type, payload]: StoredEvent): GameEvent {
  switch (type) {
    case 'move':
      return { timeMs, type, move: payload };
    case 'back':
      return { timeMs, type, moveCount: payload };
    case 'hint':
      return { timeMs, type, stage: payload };
    default:
      return { timeMs, type };
  }
}

export function serializeEvent(event: GameEvent): StoredEvent {
  const { timeMs, type } = event;
  switch (type) {
    case 'move':
      return [timeMs, type, event.move];
    case 'back':
      return [timeMs, type, event.moveCount];
    case 'hint':
      return [timeMs, type, event.stage];
    default:
      return [timeMs, type];
  }
}
