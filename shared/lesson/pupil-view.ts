// All that a device learns of a lesson, apart from its handout.
import { findOwnHeldIndex, findRosterIndices } from '../play/personal-sets';
import type { PupilView, PupilWork, TeamAction, TeamView } from './protocol';
import { getInitialName } from './records';
import {
  findHand,
  findPupil,
  getRunningTeamGame,
  type LessonState,
  type PupilState,
} from './state';

const toNamedPupil = ({ id, name }: PupilState): { id: string; name: string } => ({ id, name });

/** Removes what the host has added to `action`. */
const toTeamAction = ({ type, id, move }: TeamAction): TeamAction => ({ type, id, move });

function getTeamView(lesson: LessonState, pupilId: string): TeamView | undefined {
  const { game, team, hand } = findHand(lesson, pupilId) ?? {};
  if (!game || !team || !hand) return undefined;
  return {
    id: team.id,
    name: team.name,
    members: team.hands
      .flatMap((memberHand) => findPupil(lesson, memberHand.pupilId) ?? [])
      .map(toNamedPupil),
    puzzle: { kind: game.puzzle.kind, text: hand.text },
    cardNumbers: [...hand.cardNumbers],
    actions: team.actions.map(toTeamAction),
    answer: team.answer,
  };
}

/** @param pupilId Who is at the device. It counts only if the device `deviceKey` has claimed the name. */
export function getPupilView(
  lesson: LessonState,
  deviceKey: string,
  pupilId: string | undefined,
): PupilView {
  const ownPupils = lesson.pupils.filter((pupil) => pupil.deviceKey === deviceKey);
  const currentPupil = ownPupils.find(({ id }) => id === pupilId);
  const roster = (currentPupil ? [] : lesson.pupils).map((pupil): PupilView['roster'][number] => ({
    ...toNamedPupil(pupil),
    status: pupil.deviceKey === undefined ? 'free' : ownPupils.includes(pupil) ? 'own' : 'taken',
  }));
  const { handout, heldPuzzleIndex } = lesson;
  const puzzleIndices = currentPupil && findRosterIndices(handout, getInitialName(currentPupil));
  return {
    isPaused: lesson.isPaused,
    isJoiningOpen: lesson.isJoiningOpen,
    heldPuzzleIndex:
      heldPuzzleIndex === undefined
        ? undefined
        : findOwnHeldIndex(handout, heldPuzzleIndex, puzzleIndices),
    ownPupils: ownPupils.map(({ id, name, initialName, swapCount, formerPlayerIds }) => ({
      id,
      name,
      initialName,
      swapCount,
      formerPlayerIds,
    })),
    roster,
    pupilId: currentPupil?.id,
    puzzleIndices,
    hint: currentPupil?.hint,
    messages: currentPupil?.messages ?? [],
    isTeamGameRunning: getRunningTeamGame(lesson) !== undefined,
    team: currentPupil && getTeamView(lesson, currentPupil.id),
  };
}

/** Returns the work of each pupil whose name the device `deviceKey` has claimed. */
export const listDeviceWork = (lesson: LessonState, deviceKey: string): PupilWork[] =>
  lesson.pupils
    .filter((pupil) => pupil.deviceKey === deviceKey)
    .map(({ id: pupilId, attempts, outcomes }) => ({
      pupilId,
      attempts: attempts.map(({ id, puzzleIndex, start, events }) => ({
        id,
        puzzleIndex,
        start,
        events,
      })),
      outcomes,
    }));
