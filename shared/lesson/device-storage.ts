// What a pupil's device stores. Its games are its outbox: whatever the host lacks is yet to be sent.
import * as v from 'valibot';
import type { Outcome } from '../course/outcomes';
import { IdSchema, type Attempt } from '../play/attempt';
import { TeamActionSchema } from './protocol';

export const DeviceSessionSchema = v.object({
  token: IdSchema,
  /** The lesson last joined, and the code that it accepted. */
  lesson: v.optional(v.object({ id: IdSchema, code: IdSchema })),
  /** The pupil who is at the device. */
  pupilId: v.optional(IdSchema),
  /** The team actions that the host has not acknowledged, oldest first. */
  teamOutbox: v.array(v.object({ pupilId: IdSchema, teamId: IdSchema, action: TeamActionSchema })),
  /** `${pupilId} ${hintId}` of each hint that was dismissed. */
  dismissedHints: v.array(v.string()),
  /** The `playerId`s whose work the host has in full, and which can be deleted after the lesson. */
  syncedPlayerIds: v.array(IdSchema),
  /** The lessons, running or ended, for which the device has work that the host lacks. */
  unsyncedLessonIds: v.array(IdSchema),
});
export type DeviceSession = v.InferOutput<typeof DeviceSessionSchema>;

/** Every write is complete when it returns, and every tab of the device sees it. */
export interface DeviceStorage {
  readSession(): DeviceSession | undefined;
  /** Returns `false` if storage is blocked or full. */
  writeSession(session: DeviceSession): boolean;
  listAttempts(playerId: string): readonly Attempt[];
  /** Adds `attempt`, or replaces the one with its `id`. */
  putAttempt(attempt: Attempt): void;
  readOutcomes(playerId: string): readonly Outcome[];
  writeOutcomes(playerId: string, outcomes: readonly Outcome[]): void;
  removeWork(playerId: string): void;
}
