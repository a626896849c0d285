// The messages between a pupil's device and the host. Each is one JSON text frame.
import * as v from 'valibot';
import { OutcomeSchema } from '../course/outcomes';
import { KINDS } from '../kinds/registry';
import { IdSchema } from '../play/attempt';
import { EventSchema, MoveSchema, NonNegativeIntegerSchema } from '../play/events';
import { MAX_ITEM_LENGTH, MAX_ITEMS_PER_MESSAGE } from './limits';

/** The path of the WebSocket on the pupils' listener. */
export const PUPIL_SOCKET_PATH = '/lesson';

const createBatchSchema = <T>(
  itemSchema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, readonly T[]> =>
  v.pipe(
    v.array(itemSchema),
    v.maxLength(MAX_ITEMS_PER_MESSAGE),
    v.everyItem((item) => JSON.stringify(item).length <= MAX_ITEM_LENGTH),
    v.readonly(),
  );

/** A change to a team's board. `id` is random, and makes a repeated delivery harmless. */
export const TeamActionSchema = v.object({
  type: v.literal('move'),
  id: IdSchema,
  move: MoveSchema,
});
export type TeamAction = v.InferOutput<typeof TeamActionSchema>;

/** The requests that change the lesson on behalf of `pupilId`, whom the device must have claimed. */
const WORK_REQUEST_SCHEMAS = [
  /** Appends `events` to an attempt of which the host has `offset` events. */
  v.object({
    type: v.literal('appendEvents'),
    pupilId: IdSchema,
    attemptId: v.pipe(IdSchema, v.nonEmpty()),
    puzzleIndex: NonNegativeIntegerSchema,
    start: NonNegativeIntegerSchema,
    offset: NonNegativeIntegerSchema,
    events: createBatchSchema(EventSchema),
  }),
  /** Adds those of `outcomes` that the host does not have. */
  v.object({
    type: v.literal('addOutcomes'),
    pupilId: IdSchema,
    outcomes: createBatchSchema(OutcomeSchema),
  }),
  v.object({
    type: v.literal('playTeamActions'),
    pupilId: IdSchema,
    teamId: IdSchema,
    actions: createBatchSchema(TeamActionSchema),
  }),
  /** Submits the team's board, provided that it still has `actionCount` actions. */
  v.object({
    type: v.literal('submitAnswer'),
    pupilId: IdSchema,
    teamId: IdSchema,
    actionCount: NonNegativeIntegerSchema,
  }),
] as const;

const RequestSchema = v.variant('type', [
  ...WORK_REQUEST_SCHEMAS,
  v.object({ type: v.literal('claimName'), pupilId: IdSchema }),
]);
export type PupilRequest = v.InferOutput<typeof RequestSchema>;

/** The game on a pupil's screen. The host has no attempt `attemptId` before its first move. */
const OpenGameSchema = v.object({
  attemptId: IdSchema,
  /** Whether the pupil has stopped the clock: by pausing, opening the rules or hiding the page. */
  isPaused: v.boolean(),
});
export type OpenGame = v.InferOutput<typeof OpenGameSchema>;

export const DeviceMessageSchema = v.variant('type', [
  /** The first message. `code` is the typed code or the QR code's key. `token` is the device's secret. */
  v.object({
    type: v.literal('hello'),
    code: IdSchema,
    token: v.pipe(IdSchema, v.minLength(16)),
    /** The lesson that accepted `code`, if one has. Another lesson does not count it as a guess. */
    lessonId: v.optional(IdSchema),
    /** When the tab joined or resumed, by the device's clock. Of two tabs, the later has the lesson. */
    tabTime: v.number(),
    /** Asks to deliver work to `lessonId`, which has ended, instead of joining the running lesson. */
    isLate: v.optional(v.boolean()),
  }),
  /** Says who is at the device, and which puzzle is open. It is not stored. */
  v.object({
    type: v.literal('presence'),
    pupilId: v.optional(IdSchema),
    puzzleIndex: v.optional(NonNegativeIntegerSchema),
    game: v.optional(OpenGameSchema),
  }),
  /** The host sends its `reply` once the request's effect is on disk. */
  v.object({
    type: v.literal('request'),
    requestId: NonNegativeIntegerSchema,
    request: RequestSchema,
  }),
  v.object({ type: v.literal('ping') }),
]);
export type DeviceMessage = v.InferOutput<typeof DeviceMessageSchema>;

const JOIN_ERRORS = ['wrongCode', 'tooManyAttempts', 'joiningClosed'] as const;
export type JoinError = (typeof JOIN_ERRORS)[number];

const REQUEST_ERRORS = [
  'joiningClosed',
  'nameTaken',
  'tooManyNames',
  /** The device has not claimed `pupilId`, or that pupil is not in the team. */
  'forbidden',
  /** The host's copy of the attempt or the board is not the one that the request assumes. */
  'conflict',
  /** The team has answered, or its game has ended. */
  'boardLocked',
  'incomplete',
  'invalid',
  'limitExceeded',
] as const;
export type RequestError = (typeof REQUEST_ERRORS)[number];

const TeamViewSchema = v.object({
  id: IdSchema,
  name: v.string(),
  /** The pupils who are present, this one included. */
  members: v.array(v.object({ id: IdSchema, name: v.string() })),
  /** The puzzle with only this pupil's cards. It cannot be solved alone, so it has no hints. */
  puzzle: v.object({ kind: v.picklist(KINDS), text: v.string() }),
  /** The number that each card of `puzzle` has in the whole puzzle, from 1. */
  cardNumbers: v.array(NonNegativeIntegerSchema),
  actions: v.array(TeamActionSchema),
  /** Set once the team has answered, which locks the board. */
  answer: v.optional(v.object({ isCorrect: v.boolean(), reveal: v.optional(v.string()) })),
});
export type TeamView = v.InferOutput<typeof TeamViewSchema>;

const TeacherHintSchema = v.object({
  id: IdSchema,
  puzzleIndex: v.optional(NonNegativeIntegerSchema),
  /** The teacher's own words. If absent, the page shows the next hint from the pupil's position. */
  text: v.optional(v.string()),
});
export type TeacherHint = v.InferOutput<typeof TeacherHintSchema>;

const PupilViewSchema = v.object({
  isPaused: v.boolean(),
  isJoiningOpen: v.boolean(),
  heldPuzzleIndex: v.optional(NonNegativeIntegerSchema),
  /** The names that this device has claimed. */
  ownPupils: v.array(
    v.object({
      id: IdSchema,
      name: v.string(),
      initialName: v.optional(v.string()),
      formerPlayerIds: v.optional(v.array(IdSchema)),
      swapCount: v.optional(NonNegativeIntegerSchema),
    }),
  ),
  /** The class list, while nobody is at the device. */
  roster: v.array(
    v.object({ id: IdSchema, name: v.string(), status: v.picklist(['free', 'own', 'taken']) }),
  ),
  /** The pupil for whom the remaining fields are. */
  pupilId: v.optional(IdSchema),
  /** The pupil's own puzzles, if the handout has a set for each pupil and one is theirs. */
  puzzleIndices: v.optional(v.array(NonNegativeIntegerSchema)),
  /** The latest hint that has no `text`. */
  hint: v.optional(TeacherHintSchema),
  /** The latest hints that have a `text`, oldest first. */
  messages: v.array(TeacherHintSchema),
  isTeamGameRunning: v.boolean(),
  /** Absent if no team game is running, or the pupil has no cards in it. */
  team: v.optional(TeamViewSchema),
});
export type PupilView = v.InferOutput<typeof PupilViewSchema>;

const PupilWorkSchema = v.object({
  pupilId: IdSchema,
  attempts: v.array(
    v.object({
      id: IdSchema,
      puzzleIndex: NonNegativeIntegerSchema,
      start: NonNegativeIntegerSchema,
      events: v.pipe(v.array(EventSchema), v.readonly()),
    }),
  ),
  outcomes: v.pipe(v.array(OutcomeSchema), v.readonly()),
});
export type PupilWork = v.InferOutput<typeof PupilWorkSchema>;

export const HostMessageSchema = v.variant('type', [
  /** Accepts `hello`. `handoutCode` is for `parseHandout`. */
  v.object({
    type: v.literal('welcome'),
    lessonId: IdSchema,
    classId: v.optional(IdSchema),
    handoutCode: v.string(),
    view: PupilViewSchema,
    work: v.array(PupilWorkSchema),
  }),
  v.object({ type: v.literal('refusal'), error: v.picklist(JOIN_ERRORS) }),
  v.object({ type: v.literal('view'), view: PupilViewSchema }),
  /** The host's copy of a pupil's work, which precedes the reply to a claim or a conflict. */
  v.object({ type: v.literal('work'), work: PupilWorkSchema }),
  v.object({
    type: v.literal('reply'),
    requestId: NonNegativeIntegerSchema,
    error: v.optional(v.picklist(REQUEST_ERRORS)),
  }),
  /**
   * `superseded` means that the device has connected again, from another tab. `ended` also answers
   * a `hello` whose `lessonId` is of an earlier lesson. `moved` means that the listener has moved to
   * another address.
   */
  v.object({ type: v.picklist(['pong', 'superseded', 'ended', 'moved']) }),
]);
export type HostMessage = v.InferOutput<typeof HostMessageSchema>;

/** Returns `undefined` unless `text` is JSON that matches `schema`. */
export function parseMessage<T>(schema: v.GenericSchema<unknown, T>, text: unknown): T | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text, { abortEarly: true });
  return result.success ? result.output : undefined;
}
