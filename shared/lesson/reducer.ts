// The one reducer over a lesson's journal, for the host and the studio alike. Whatever an entry
// does not change keeps its identity.
import type { LessonPlan } from './control';
import { MAX_MESSAGE_COUNT } from './limits';
import { getInitialName, getPlayerId, getSwappedAttemptId } from './records';
import type {
  JournalEntry,
  JournalHeader,
  LessonState,
  LiveAttempt,
  PupilState,
  TeamState,
} from './state';

/** What the teacher sent to the device that had a name is not for the next one. */
const RELEASED_FIELDS = { deviceKey: undefined, hint: undefined, messages: undefined } as const;

const createPupilState = ({ id, name }: { id: string; name: string }): PupilState => ({
  id,
  name,
  attempts: [],
  outcomes: [],
});

export function createLessonState(header: JournalHeader): LessonState {
  const { id, code, joinKey, endpoint, plan, time } = header;
  return {
    ...plan,
    id,
    code,
    joinKey,
    endpoint,
    startTime: time,
    updateTime: time,
    isEnded: false,
    isJoiningOpen: true,
    isPaused: false,
    pupils: plan.pupils.map(createPupilState),
    teamGames: [],
    withdrawnRecordIds: [],
  };
}

const updateById = <T extends { readonly id: string }>(
  items: readonly T[],
  ids: readonly string[],
  getPatch: (item: T) => Partial<T>,
): T[] => items.map((item) => (ids.includes(item.id) ? { ...item, ...getPatch(item) } : item));

function appendEvents(
  attempts: readonly LiveAttempt[],
  entry: Extract<JournalEntry, { type: 'appendEvents' }>,
): LiveAttempt[] {
  const { attemptId, puzzleIndex, start, events, time } = entry;
  const eventTimes = events.map(() => time);
  if (!attempts.some(({ id }) => id === attemptId))
    return [...attempts, { id: attemptId, puzzleIndex, start, events, eventTimes }];
  return updateById(attempts, [attemptId], (attempt) => ({
    events: [...attempt.events, ...events],
    eventTimes: [...attempt.eventTimes, ...eventTimes],
  }));
}

function swapWork(state: LessonState, pupilIds: readonly string[]): Partial<LessonState> {
  const pair = state.pupils.filter(({ id }) => pupilIds.includes(id));
  const formerIds = pair.flatMap(({ attempts }) => attempts.map(({ id }) => id));
  return {
    withdrawnRecordIds: [...state.withdrawnRecordIds, ...formerIds],
    pupils: updateById(state.pupils, pupilIds, (pupil) => {
      const otherPupil = pair[1 - pair.indexOf(pupil)];
      const { attempts, outcomes, formerPlayerIds = [] } = otherPupil;
      return {
        attempts: attempts.map((attempt) => ({ ...attempt, id: getSwappedAttemptId(attempt.id) })),
        outcomes,
        ...RELEASED_FIELDS,
        swapCount: (pupil.swapCount ?? 0) + 1,
        formerPlayerIds: [getPlayerId(state.id, otherPupil), ...formerPlayerIds],
      };
    }),
  };
}

const hasTakenPart = ({ teamGames }: LessonState, pupil: PupilState): boolean =>
  pupil.deviceKey !== undefined ||
  pupil.swapCount !== undefined ||
  pupil.attempts.length + pupil.outcomes.length > 0 ||
  teamGames.some(({ teams }) => teams.some(({ pupilIds }) => pupilIds.includes(pupil.id)));

/** Returns the state of each of `members`, followed by the other pupils who have taken part. */
function mergePupils(state: LessonState, members: LessonPlan['pupils']): PupilState[] {
  const pupilsById = new Map(state.pupils.map((pupil) => [pupil.id, pupil]));
  const memberIds = new Set(members.map(({ id }) => id));
  return [
    ...members.map(({ id, name }) => {
      const pupil = pupilsById.get(id) ?? createPupilState({ id, name });
      return pupil.name === name ? pupil : { ...pupil, name, initialName: getInitialName(pupil) };
    }),
    ...state.pupils.filter((pupil) => !memberIds.has(pupil.id) && hasTakenPart(state, pupil)),
  ];
}

function getLessonPatch(state: LessonState, entry: JournalEntry): Partial<LessonState> {
  const { time } = entry;
  const updatePupils = (
    pupilIds: readonly string[],
    getPatch: (pupil: PupilState) => Partial<PupilState>,
  ): Partial<LessonState> => ({ pupils: updateById(state.pupils, pupilIds, getPatch) });
  const updateTeams = (
    teamIds: readonly string[],
    getPatch: (team: TeamState) => Partial<TeamState>,
  ): Partial<LessonState> => ({
    teamGames: state.teamGames.map((game) =>
      game.isEnded ? game : { ...game, teams: updateById(game.teams, teamIds, getPatch) },
    ),
  });
  const endTeamGames = (): LessonState['teamGames'] =>
    state.teamGames.map((game) => (game.isEnded ? game : { ...game, isEnded: true }));

  switch (entry.type) {
    case 'setJoining':
      return { isJoiningOpen: entry.isOpen };
    case 'setPaused':
      return { isPaused: entry.isPaused };
    case 'holdPuzzle':
      return { heldPuzzleIndex: entry.puzzleIndex };
    case 'setEndpoint':
      // A page at another origin has other storage, so no device has its token there.
      return {
        endpoint: entry.endpoint,
        isJoiningOpen: true,
        pupils: state.pupils.map((pupil) => ({ ...pupil, deviceKey: undefined })),
      };
    case 'endLesson':
      return { isEnded: true, isJoiningOpen: false };
    case 'setPupils':
      return { pupils: mergePupils(state, entry.pupils) };
    case 'claimName':
      return updatePupils([entry.pupilId], () => ({ deviceKey: entry.deviceKey }));
    case 'releaseName':
      return updatePupils([entry.pupilId], () => RELEASED_FIELDS);
    case 'swapWork':
      return swapWork(state, entry.pupilIds);
    case 'setHint':
      return updatePupils(entry.pupilIds, ({ messages = [] }) =>
        entry.hint.text === undefined
          ? { hint: entry.hint }
          : { messages: [...messages, entry.hint].slice(-MAX_MESSAGE_COUNT) },
      );
    case 'appendEvents':
      return updatePupils([entry.pupilId], ({ attempts }) => ({
        attempts: appendEvents(attempts, entry),
        hasLateWork: state.isEnded,
      }));
    case 'addOutcomes':
      return updatePupils([entry.pupilId], ({ outcomes }) => ({
        outcomes: [...outcomes, ...entry.outcomes],
        hasLateWork: state.isEnded,
      }));
    case 'addTeamGame': {
      const { puzzle, boardText } = entry;
      const teams = entry.teams.map((team) => ({ ...team, actions: [], answerCount: 0 }));
      const game = { puzzle, boardText, startTime: time, teams, isEnded: false };
      return { teamGames: [...endTeamGames(), game] };
    }
    case 'endTeamGame':
      return { teamGames: endTeamGames() };
    case 'setDeal':
      return updateTeams(
        entry.teams.map(({ id }) => id),
        ({ id: teamId, hands, formerPupilIds = [] }) => ({
          ...entry.teams.find(({ id }) => id === teamId),
          formerPupilIds: [...formerPupilIds, ...hands.map(({ pupilId }) => pupilId)],
        }),
      );
    case 'playTeamActions':
      return updateTeams([entry.teamId], ({ actions }) => ({
        actions: [
          ...actions,
          ...entry.actions.map((action) => ({ ...action, pupilId: entry.pupilId, time })),
        ],
      }));
    case 'setAnswer':
      return updateTeams([entry.teamId], ({ answerCount, hands }) => ({
        answer: entry.answer,
        answeringPupilIds: hands.map(({ pupilId }) => pupilId),
        answerCount: answerCount + 1,
      }));
    case 'reopenTeam':
      return updateTeams([entry.teamId], () => ({ answer: undefined }));
  }
}

/** Returns the state after `entry`, which the host has validated. */
export const reduceEntry = (state: LessonState, entry: JournalEntry): LessonState => ({
  ...state,
  ...getLessonPatch(state, entry),
  updateTime: entry.time,
});
