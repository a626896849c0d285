// What the teacher asks of the host, and what the host reports.
import * as v from 'valibot';
import type { InputError } from '../core/errors';
import type { Result } from '../core/result';
import { IdSchema, MAX_NAME_LENGTH } from '../play/attempt';
import { NonNegativeIntegerSchema } from '../play/events';
import { SerializedPuzzleSchema } from '../play/game-rules';
import { V2HandoutSchema } from '../play/handout';
import { MAX_HINT_LENGTH, MAX_PUPILS, MAX_TEAM_SIZE } from './limits';
import type { OpenGame } from './protocol';

/** The path of the WebSocket on the studio's own server, which is on the loopback interface. */
export const CONTROL_SOCKET_PATH = '/lesson-control';

const NameSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(4 * MAX_NAME_LENGTH));
const PupilListSchema = v.pipe(
  v.array(v.object({ id: IdSchema, name: NameSchema })),
  v.maxLength(MAX_PUPILS),
  v.check((pupils) => new Set(pupils.map(({ id }) => id)).size === pupils.length),
);

export const LessonPlanSchema = v.object({
  /** What pupils play alone. It may have no puzzles. */
  handout: V2HandoutSchema,
  /** The id of the project, or for a part of the course the class, whose Results get the records. */
  resultsOwnerId: v.string(),
  classId: v.optional(IdSchema),
  pupils: PupilListSchema,
});
export type LessonPlan = v.InferOutput<typeof LessonPlanSchema>;

export const CommandSchema = v.variant('type', [
  v.object({ type: v.literal('setJoining'), isOpen: v.boolean() }),
  v.object({ type: v.literal('setPaused'), isPaused: v.boolean() }),
  /** With no `puzzleIndex`, pupils choose their puzzles again. */
  v.object({ type: v.literal('holdPuzzle'), puzzleIndex: v.optional(NonNegativeIntegerSchema) }),
  v.object({ type: v.literal('releaseName'), pupilId: IdSchema }),
  /** Exchanges the work of two pupils, one of whom played under the other's name, and releases both. */
  v.object({ type: v.literal('swapWork'), pupilIds: v.tuple([IdSchema, IdSchema]) }),
  /** Replaces the class list. An unlisted pupil who has taken part stays in the lesson. */
  v.object({ type: v.literal('setPupils'), pupils: PupilListSchema }),
  v.object({
    type: v.literal('sendHint'),
    pupilIds: v.array(IdSchema),
    puzzleIndex: v.optional(NonNegativeIntegerSchema),
    text: v.optional(v.pipe(v.string(), v.maxLength(MAX_HINT_LENGTH))),
  }),
  /** Deals `puzzle` to each team. It replaces a team game that is running. */
  v.object({
    type: v.literal('startTeamGame'),
    puzzle: SerializedPuzzleSchema,
    teams: v.pipe(
      v.array(
        v.object({
          name: NameSchema,
          pupilIds: v.pipe(v.array(IdSchema), v.maxLength(MAX_TEAM_SIZE)),
        }),
      ),
      v.nonEmpty(),
    ),
  }),
  /** Deals the pupil's team again, and keeps its board. */
  v.object({ type: v.literal('setAbsent'), pupilId: IdSchema, isAbsent: v.boolean() }),
  /** Adds a pupil who is in no team, such as a late one, and deals that team again. */
  v.object({ type: v.literal('addToTeam'), pupilId: IdSchema, teamId: IdSchema }),
  /** Unlocks the board of a team whose answer was wrong. */
  v.object({ type: v.literal('reopenTeam'), teamId: IdSchema }),
  v.object({ type: v.literal('endTeamGame') }),
  /** Moves the listener to `address`, which is one of `HostStatus.addresses`, and releases every name. */
  v.object({ type: v.literal('setAddress'), address: v.string() }),
  v.object({ type: v.literal('endLesson') }),
]);
export type Command = v.InferOutput<typeof CommandSchema>;

export type ControlError =
  /** The studio cannot reach the host. */
  | { readonly type: 'disconnected' }
  | { readonly type: 'lessonRunning' }
  | { readonly type: 'noLesson' }
  /** This computer has no such address, or none at all. */
  | { readonly type: 'noNetwork' }
  /** `reason` is the system's message. */
  | { readonly type: 'listenFailed' | 'storageFailed'; readonly reason: string }
  /** Every device has all the cards of a puzzle that is in the handout. */
  | { readonly type: 'puzzleInHandout' }
  | { readonly type: 'dealFailed'; readonly cause: InputError }
  /** The argument fails its schema, or names a pupil, team or puzzle that it cannot apply to. */
  | { readonly type: 'invalid' };

export type ControlResult = Result<void, ControlError>;

export interface NetworkAddress {
  /** An IPv4 address. */
  readonly address: string;
  readonly interfaceName: string;
}

export interface Presence {
  readonly pupilId: string;
  readonly puzzleIndex?: number;
  readonly game?: OpenGame;
}

/** What the host knows and does not store. */
export interface HostStatus {
  /** The addresses of this computer, the likeliest to be the classroom's first. */
  readonly addresses: readonly NetworkAddress[];
  /** The pupils who are connected now. */
  readonly presences: readonly Presence[];
  /** Whether any other device has reached the listener at its current address. */
  readonly isReached: boolean;
  /** Why the running lesson is not being served. The host keeps retrying. */
  readonly failure?: ControlError;
  /** The lessons that have ended, and whose records have yet to be stored in Results. */
  readonly endedLessons: readonly { readonly id: string; readonly resultsOwnerId: string }[];
}
