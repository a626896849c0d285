// The state of a lesson, and the journal entries from which `reduceEntry` derives it. Both are JSON.
import type { Outcome } from '../course/outcomes';
import type { StoredEvent } from '../play/events';
import type { SerializedPuzzle } from '../play/game-rules';
import type { Command, LessonPlan } from './control';
import type { PupilRequest, TeacherHint, TeamAction } from './protocol';

/** An attempt without the fields that the lesson implies. `toAttempt` restores them. */
export interface LiveAttempt {
  readonly id: string;
  readonly puzzleIndex: number;
  readonly start: number;
  readonly events: readonly StoredEvent[];
  /** The host's time at which each of `events` arrived, in ms since 1970. */
  readonly eventTimes: readonly number[];
}

export interface PupilState {
  readonly id: string;
  readonly name: string;
  /** The name before the first rename during the lesson, if there was one. */
  readonly initialName?: string;
  /** The hash of the token of the device that has claimed the name. */
  readonly deviceKey?: string;
  /** In the order in which they first arrived. */
  readonly attempts: readonly LiveAttempt[];
  readonly outcomes: readonly Outcome[];
  readonly hint?: TeacherHint;
  readonly messages?: TeacherHint[];
  /** How many `swapWork` commands have named the pupil. */
  readonly swapCount?: number;
  /** The `playerId`s that this pupil's work had before each swap, most recent first. */
  readonly formerPlayerIds?: string[];
  /** Whether work has arrived after the end of the lesson. */
  readonly hasLateWork?: boolean;
}

export interface Hand {
  readonly pupilId: string;
  /** The text of the puzzle with only this hand's cards. */
  readonly text: string;
  readonly cardNumbers: readonly number[];
}

export interface TeamAnswer {
  readonly isCorrect: boolean;
  readonly reveal?: string;
}

export interface TeamSetup {
  readonly id: string;
  readonly name: string;
  readonly pupilIds: readonly string[];
  /** One for each pupil who plays here, including guests from other teams' `pupilIds`. */
  readonly hands: readonly Hand[];
}

export interface TeamState extends TeamSetup {
  readonly actions: readonly (TeamAction & { readonly pupilId: string; readonly time: number })[];
  /** While it is set, the board is locked. */
  readonly answer?: TeamAnswer;
  readonly answerCount: number;
  /** The pupils who held cards when the last answer was sent. */
  readonly answeringPupilIds?: readonly string[];
  /** The pupils who held cards before any later deal. */
  readonly formerPupilIds?: readonly string[];
}

export interface TeamGame {
  readonly puzzle: SerializedPuzzle;
  /** The text of `puzzle` with no cards. A team's moves must be valid on it. */
  readonly boardText: string;
  readonly startTime: number;
  readonly teams: readonly TeamState[];
  readonly isEnded: boolean;
}

export interface Endpoint {
  readonly address: string;
  readonly port: number;
}

export interface LessonIdentity {
  readonly id: string;
  /** Six digits, for typing. */
  readonly code: string;
  /** A long secret that serves as `code` in the QR code. */
  readonly joinKey: string;
  readonly endpoint: Endpoint;
}

export interface LessonState extends LessonIdentity, Omit<LessonPlan, 'pupils'> {
  readonly startTime: number;
  /** The time of the latest entry. */
  readonly updateTime: number;
  readonly isEnded: boolean;
  readonly isJoiningOpen: boolean;
  readonly isPaused: boolean;
  readonly heldPuzzleIndex?: number;
  readonly pupils: readonly PupilState[];
  /** Oldest first. Only the last can be running. */
  readonly teamGames: readonly TeamGame[];
  /** The former ids of attempts that have moved to another pupil. Results must not keep them. */
  readonly withdrawnRecordIds: readonly string[];
}

/** The first line of a journal. */
export interface JournalHeader extends LessonIdentity {
  readonly version: 1;
  readonly time: number;
  readonly plan: LessonPlan;
}

/** The commands that are stored as they are given. */
type PlainCommandType =
  | 'setJoining'
  | 'setPaused'
  | 'holdPuzzle'
  | 'releaseName'
  | 'swapWork'
  | 'setPupils'
  | 'reopenTeam'
  | 'endTeamGame'
  | 'endLesson';

/** A change that the host has validated. The work in it is new: none of it is stored already. */
export type Change =
  | Extract<Command, { type: PlainCommandType }>
  | Extract<PupilRequest, { type: 'appendEvents' | 'addOutcomes' | 'playTeamActions' }>
  | { readonly type: 'claimName'; readonly pupilId: string; readonly deviceKey: string }
  | { readonly type: 'setHint'; readonly pupilIds: readonly string[]; readonly hint: TeacherHint }
  | { readonly type: 'setEndpoint'; readonly endpoint: Endpoint }
  | {
      readonly type: 'addTeamGame';
      readonly puzzle: SerializedPuzzle;
      readonly boardText: string;
      readonly teams: readonly TeamSetup[];
    }
  | { readonly type: 'setDeal'; readonly teams: readonly TeamSetup[] }
  | { readonly type: 'setAnswer'; readonly teamId: string; readonly answer: TeamAnswer };

/** `time` is the host's, in ms since 1970. */
export type JournalEntry = Change & { readonly time: number };

export const findPupil = ({ pupils }: LessonState, pupilId?: string): PupilState | undefined =>
  pupils.find(({ id }) => id === pupilId);

export function getRunningTeamGame({ teamGames }: LessonState): TeamGame | undefined {
  const teamGame = teamGames.at(-1);
  return teamGame?.isEnded ? undefined : teamGame;
}

/** Returns the cards that `pupilId` holds in the running team game, with their team and that game. */
export function findHand(
  lesson: LessonState,
  pupilId: string,
): { game: TeamGame; team: TeamState; hand: Hand } | undefined {
  const game = getRunningTeamGame(lesson);
  if (!game) return undefined;
  for (const team of game.teams) {
    const hand = team.hands.find((candidate) => candidate.pupilId === pupilId);
    if (hand) return { game, team, hand };
  }
  return undefined;
}
