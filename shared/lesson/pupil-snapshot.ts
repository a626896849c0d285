import type { StoredMove } from '../core/play';
import type { JoinError, PupilView, TeacherHint, TeamView } from './protocol';
import type { LessonReference, NamedPupil, PupilOwner } from './records';

export interface PupilTeam extends Omit<TeamView, 'actions'> {
  /** The moves on the shared board, followed by this device's unacknowledged ones. */
  readonly moves: readonly StoredMove[];
}

/** All that the pupils' page shows of a lesson. */
export interface PupilSnapshot extends Pick<
  PupilView,
  'isPaused' | 'isJoiningOpen' | 'heldPuzzleIndex' | 'roster' | 'isTeamGameRunning'
> {
  /**
   * - `needsCode`: call `join`. `joinError` says why the last code was refused.
   * - `joining`: a code is waiting for the host's answer.
   * - `choosingName`: call `chooseName` with one of `roster`.
   * - `playing`: `pupil` and `owner` are set.
   * - `superseded`: another tab has the lesson. `resume` takes it back.
   * - `moved`: the lesson is at another address.
   * - `ended`: if `pendingCount` is above 0, that work is delivered during a later lesson.
   */
  readonly stage:
    | 'needsCode'
    | 'joining'
    | 'choosingName'
    | 'playing'
    | 'superseded'
    | 'moved'
    | 'ended';
  readonly isOnline: boolean;
  readonly joinError?: JoinError;
  readonly lesson?: LessonReference;
  readonly pupil?: NamedPupil;
  /** The owner for `Game` and `outcomeLog`. It keeps its identity while `pupil.id` is the same. */
  readonly owner?: PupilOwner;
  /** Whether the teacher has released the name of the pupil who was last at this device. */
  readonly isReleased: boolean;
  /** The number of events, outcomes and team actions that the host has not acknowledged. */
  readonly pendingCount: number;
  /** The teacher's latest hint, until it is passed to `dismissHints`. */
  readonly hint?: TeacherHint;
  /** The teacher's messages, oldest first, until they are passed to `dismissHints`. */
  readonly messages: readonly TeacherHint[];
  /** The pupil's own puzzles, if the lesson has a set for them. */
  readonly puzzleIndices?: readonly number[];
  readonly team?: PupilTeam;
}
