// A lesson's work as attempts, which is the form that boards, replays and Results take.
import { attachDrillOutcomes } from '../course/drill-hand-in';
import type { Attempt } from '../play/attempt';
import { computeFingerprint } from '../core/fingerprint';
import { findMinBy } from '../core/lists';
import { serializeEvent, type StoredEvent } from '../play/events';
import type { Handout } from '../play/handout';
import type { GameOwner } from '../play/players';
import type { LessonState, LiveAttempt, PupilState, TeamGame, TeamState } from './state';

/** What both the host and a device know of a lesson. */
export interface LessonReference {
  readonly id: string;
  readonly classId?: string;
  readonly handout: Handout;
}

export interface NamedPupil {
  readonly id: string;
  readonly name: string;
  readonly initialName?: string;
  readonly swapCount?: number;
  readonly formerPlayerIds?: readonly string[];
}

export type PupilOwner = GameOwner & { readonly playerId: string; readonly pupilId: string };

/** The id differs by lesson and `swapCount`, so that a name does not show the games it had before. */
export const getPlayerId = (lessonId: string, pupil: NamedPupil): string =>
  computeFingerprint(`${lessonId} ${pupil.id} ${pupil.swapCount ?? 0}`);

/** Returns the id of an attempt after `swapCount` swaps. A stored record cannot change its player. */
export const getSwappedAttemptId = (attemptId: string, swapCount = 1): string =>
  swapCount === 0 ? attemptId : getSwappedAttemptId(computeFingerprint(attemptId), swapCount - 1);

/** Returns the name in the pupil's records and personal set, which a rename must not change. */
export const getInitialName = ({ name, initialName }: NamedPupil): string => initialName ?? name;

/** Returns the owner of a pupil's games. */
export function getOwner(lesson: LessonReference, pupil: NamedPupil): PupilOwner {
  const { title, hints, projectId } = lesson.handout;
  return {
    player: getInitialName(pupil),
    playerId: getPlayerId(lesson.id, pupil),
    pupilId: pupil.id,
    handout: { id: lesson.id, title, hints, projectId, classId: lesson.classId, isLive: true },
  };
}

export function toAttempt(
  lesson: LessonReference,
  pupil: NamedPupil,
  { id, puzzleIndex, start, events }: Omit<LiveAttempt, 'eventTimes'>,
): Attempt {
  const { kind, text } = lesson.handout.puzzles[puzzleIndex];
  return { id, ...getOwner(lesson, pupil), kind, text, start, events };
}

/** Returns a team's board as the events of a game. */
export function getTeamEvents({ startTime }: TeamGame, team: TeamState): StoredEvent[] {
  const events: StoredEvent[] = [];
  let timeMs = 0;
  for (const action of team.actions) {
    // The host's clock may be set back during a game.
    timeMs = Math.max(timeMs, action.time - startTime);
    events.push(serializeEvent({ ...action, timeMs }));
  }
  if (team.answer?.isCorrect) events.push(serializeEvent({ type: 'solved', timeMs }));
  return events;
}

function listOwnRecords(lesson: LessonState, pupil: PupilState): Attempt[] {
  const attempts = pupil.attempts.map((attempt) => toAttempt(lesson, pupil, attempt));
  return attachDrillOutcomes(attempts, pupil.outcomes, lesson.handout);
}

const getTeamRecordId = (team: TeamState, pupil: PupilState): string =>
  computeFingerprint(`${team.id} ${pupil.id}`);

/**
 * Returns the team whose board is the record of `pupil`. Of the teams in which the pupil holds cards
 * or has moved, that is one that solved the puzzle with the pupil in it, or else the latest.
 */
function findRecordedTeam({ teams }: TeamGame, pupil: PupilState): TeamState | undefined {
  const isOwn = ({ pupilId }: { pupilId: string }): boolean => pupilId === pupil.id;
  const ownTeams = teams.filter(
    ({ hands, actions }) => actions.length > 0 && [...hands, ...actions].some(isOwn),
  );
  const solvedTeams = ownTeams.filter(
    ({ answer, answeringPupilIds }) => answer?.isCorrect && answeringPupilIds?.includes(pupil.id),
  );
  return findMinBy(solvedTeams.length > 0 ? solvedTeams : ownTeams, ({ hands, actions }) =>
    hands.some(isOwn) ? -Number.MAX_VALUE : -(actions.findLast(isOwn)?.time ?? 0),
  );
}

/** Returns one record for each team game in which `pupil` has played. */
function listTeamRecords(lesson: LessonState, pupil: PupilState): Attempt[] {
  return lesson.teamGames.flatMap((game) => {
    const team = findRecordedTeam(game, pupil);
    if (!team) return [];
    return {
      id: getTeamRecordId(team, pupil),
      ...getOwner(lesson, pupil),
      ...game.puzzle,
      start: game.startTime,
      events: getTeamEvents(game, team),
      isTeamGame: true,
    };
  });
}

const hasHeldCards = ({ hands, formerPupilIds = [] }: TeamState, { id }: PupilState): boolean =>
  formerPupilIds.includes(id) || hands.some(({ pupilId }) => pupilId === id);

/** Returns the ids that an earlier state of `lesson` may have listed, and Results must not keep. */
export const listWithdrawnRecordIds = (lesson: LessonState): string[] => [
  ...lesson.withdrawnRecordIds,
  ...lesson.teamGames.flatMap((game) =>
    lesson.pupils.flatMap((pupil) => {
      const recordedTeam = findRecordedTeam(game, pupil);
      if (!recordedTeam) return [];
      return game.teams
        .filter((team) => team !== recordedTeam && hasHeldCards(team, pupil))
        .map((team) => getTeamRecordId(team, pupil));
    }),
  ),
];

/** Returns all of `lesson` that Results stores. A later state adds, extends or withdraws records. */
export const listRecords = (lesson: LessonState): Attempt[] =>
  lesson.pupils.flatMap((pupil) => [
    ...listOwnRecords(lesson, pupil),
    ...listTeamRecords(lesson, pupil),
  ]);
