import * as v from 'valibot';
import { OutcomeSchema, type Outcome } from '../course/outcomes';
import { KINDS } from '../kinds/registry';
import { migrateV1Text } from '../project/migrate-text';
import {
  NonNegativeIntegerSchema,
  EventSchema,
  parseEvent,
  type GameEvent,
  type StoredEvent,
} from './events';
import type { SerializedPuzzle } from './game-rules';

/** The handout in which an attempt was played. */
export interface HandoutReference {
  readonly id: string;
  readonly title: string;
  readonly hints: boolean;
  /** Absent if the handout is of version 1, or was exported by the command line. */
  readonly projectId?: string;
  /** The class that it was handed out to, if the teacher chose one. */
  readonly classId?: string;
  /** Whether the puzzles were played in a live lesson. */
  readonly isLive?: boolean;
}

/** One player's game of one puzzle. Events are only ever appended. */
export interface Attempt extends SerializedPuzzle {
  readonly id: string;
  /** The player's name, or `''` for an anonymous game in the studio. */
  readonly player: string;
  /** Identifies one player of one handout on one device. Absent if anonymous or from version 1. */
  readonly playerId?: string;
  /** Identifies the browser profile on which it was played. Absent whenever `playerId` is. */
  readonly deviceId?: string;
  /** The `id` of the version 1 attempt that this one is a continued copy of. */
  readonly originalId?: string;
  /** Absent if played in the studio, or from version 1. */
  readonly handout?: HandoutReference;
  /** Set in Results, when the teacher counts it in a project that did not hand it out. */
  readonly assignedProjectId?: string;
  /** Set in Results, when the teacher renames, joins or separates players. It overrides `player`. */
  readonly assignedPlayer?: string;
  /** The class member who played it, or `''` if the teacher has said that none did. */
  readonly pupilId?: string;
  /** How often `assignedPlayer` or `pupilId` has changed. Of two copies, the higher count wins. */
  readonly assignmentCount?: number;
  /** Set if `events` are those of a board that a team shared, and so no evidence about the player. */
  readonly isTeamGame?: boolean;
  /** In ms since 1970. */
  readonly start: number;
  readonly events: readonly StoredEvent[];
  /**
   * The outcomes of the lesson that leads to this puzzle, which are only ever appended. A hand-in has
   * them on the player's first attempt of the puzzle, which may have no events.
   */
  readonly drillOutcomes?: readonly Outcome[];
}

export const MAX_NAME_LENGTH = 40;

export const IdSchema = v.pipe(v.string(), v.maxLength(64));

const V1_FIELDS = {
  id: IdSchema,
  player: v.pipe(v.string(), v.maxLength(4 * MAX_NAME_LENGTH)),
  kind: v.picklist(KINDS),
  text: v.string(),
  start: NonNegativeIntegerSchema,
  events: v.array(EventSchema),
};

export const AttemptSchema: v.GenericSchema<Attempt> = v.object({
  ...V1_FIELDS,
  playerId: v.optional(IdSchema),
  deviceId: v.optional(IdSchema),
  originalId: v.optional(IdSchema),
  assignedProjectId: v.optional(v.string()),
  assignedPlayer: v.optional(v.string()),
  pupilId: v.optional(IdSchema),
  assignmentCount: v.optional(v.pipe(v.number(), v.safeInteger())),
  isTeamGame: v.optional(v.boolean()),
  drillOutcomes: v.optional(v.array(OutcomeSchema)),
  handout: v.optional(
    v.object({
      id: IdSchema,
      title: v.string(),
      hints: v.boolean(),
      projectId: v.optional(v.string()),
      classId: v.optional(IdSchema),
      isLive: v.optional(v.boolean()),
    }),
  ),
});

/** Reads a version 1 attempt, and migrates its puzzle text. */
export const V1AttemptSchema: v.GenericSchema<Attempt> = v.pipe(
  v.object(V1_FIELDS),
  v.transform((attempt) => ({ ...attempt, text: migrateV1Text(attempt.kind, attempt.text) })),
);

/** An attempt of the current version that was stored as JSON. */
export const AttemptJsonSchema = v.pipe(v.string(), v.parseJson(), AttemptSchema);

const hasEvent = ({ events }: Attempt, ...types: GameEvent['type'][]): boolean =>
  events.some((event) => types.includes(parseEvent(event).type));

export const isFinished = (attempt: Attempt): boolean => hasEvent(attempt, 'solved');

/** Whether `attempt` has a move or a hint. */
export const isStarted = (attempt: Attempt): boolean => hasEvent(attempt, 'move', 'hint');

export const isInProgress = (attempt: Attempt): boolean =>
  isStarted(attempt) && !isFinished(attempt);

/** Formats `ms` as minutes and seconds: `1:05`. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Returns a key that ignores case, width, spacing and leading zeros: `０７ 山田` equals `7山田`. */
export const normalizePlayerName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<!\d)0+(?=\d)/g, '')
    .replace(/(?<!\d)\s+|\s+(?!\d)/g, '');
