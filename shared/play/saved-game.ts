import * as v from 'valibot';
import { isSameJson } from '../core/json';
import { AttemptSchema, V1AttemptSchema, type Attempt } from './attempt';
import { NonNegativeIntegerSchema, MoveSchema, parseEvent } from './events';
import { replayEvents } from './game-state';

/** A number undoes that many moves. An object replays `moves`, and restores `savepoint`. */
const HistoryStepSchema = v.union([
  NonNegativeIntegerSchema,
  v.object({ moves: v.array(MoveSchema), savepoint: v.optional(NonNegativeIntegerSchema) }),
]);
export type HistoryStep = v.InferOutput<typeof HistoryStepSchema>;

/** A game on the player's own device. Only `attempt` is handed in. */
export interface SavedGame {
  readonly version: 2;
  readonly attempt: Attempt;
  readonly notes: string;
  /** Whether the player has paused the game, which hides its board. */
  readonly isPaused?: boolean;
  /** In ms since 1970. */
  readonly lastPlayed: number;
  /** The next step of each stack is its last element. */
  readonly undoStack: readonly HistoryStep[];
  readonly redoStack: readonly HistoryStep[];
}

/** Wraps `attempt`. `lastPlayed` is the earliest time at which its last event can have occurred. */
export const createSavedGame = (attempt: Attempt): SavedGame => ({
  version: 2,
  attempt,
  notes: '',
  lastPlayed: attempt.start + replayEvents(attempt.events).timeMs,
  undoStack: [],
  redoStack: [],
});

/** Reads a saved game of version 1 or 2 as version 2. */
export const SavedGame: v.GenericSchema<unknown, SavedGame> = v.pipe(
  v.variant('version', [
    v.object({ version: v.literal(1), attempt: V1AttemptSchema, notes: v.string() }),
    v.object({
      version: v.literal(2),
      attempt: AttemptSchema,
      notes: v.string(),
      isPaused: v.optional(v.boolean()),
      lastPlayed: NonNegativeIntegerSchema,
      undoStack: v.array(HistoryStepSchema),
      redoStack: v.array(HistoryStepSchema),
    }),
  ]),
  v.transform((game) =>
    game.version === 1 ? { ...createSavedGame(game.attempt), notes: game.notes } : game,
  ),
);

/** Whether the events of `game` are a prefix of `otherGame`'s, except those that opening adds. */
export function isContinuedBy(game: SavedGame, otherGame: SavedGame): boolean {
  const [events, otherEvents] = [game, otherGame].map(({ attempt }) =>
    attempt.events.filter((event) => !['pause', 'flag'].includes(parseEvent(event).type)),
  );
  return isSameJson(events, otherEvents.slice(0, events.length));
}
