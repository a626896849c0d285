// Decides whether a device's request is allowed, and what it changes.
import { sum } from '../core/lists';
import { err, ok, type Result } from '../core/result';
import type { RunJob } from '../jobs/contract';
import { serializeEvent, type StoredEvent } from '../play/events';
import { parseMoves } from '../play/game-rules';
import {
  MAX_ATTEMPTS_PER_PUPIL,
  MAX_EVENTS_PER_GAME,
  MAX_EVENTS_PER_PUPIL,
  MAX_NAMES_PER_DEVICE,
  MAX_OUTCOMES_PER_PUPIL,
} from './limits';
import type { PupilRequest, RequestError, TeamAction } from './protocol';
import {
  findHand,
  findPupil,
  type Change,
  type LessonState,
  type PupilState,
  type TeamGame,
  type TeamState,
} from './state';
import { isBoardComplete, isValidContinuation } from './validate-game';
import { countCommonItems, selectNewItems, selectNewOutcomes } from './work';

/** The value is `undefined` if the request is allowed and its effect is stored already. */
export type RequestDecision = Result<Change | undefined, RequestError>;

type RequestOf<Type extends PupilRequest['type']> = Extract<PupilRequest, { type: Type }>;

function decideClaim(lesson: LessonState, pupil: PupilState, deviceKey: string): RequestDecision {
  if (pupil.deviceKey === deviceKey) return ok(undefined);
  if (pupil.deviceKey !== undefined) return err('nameTaken');
  if (!lesson.isJoiningOpen) return err('joiningClosed');
  const ownPupils = lesson.pupils.filter((other) => other.deviceKey === deviceKey);
  if (ownPupils.length >= MAX_NAMES_PER_DEVICE) return err('tooManyNames');
  return ok({ type: 'claimName', pupilId: pupil.id, deviceKey });
}

function decideEvents(
  lesson: LessonState,
  pupil: PupilState,
  request: RequestOf<'appendEvents'>,
): RequestDecision {
  const { attemptId, puzzleIndex, start, offset } = request;
  const puzzle = lesson.handout.puzzles.at(puzzleIndex);
  if (!puzzle) return err('invalid');
  const hasAttemptId = ({ id }: { id: string }): boolean => id === attemptId;
  const attempt = pupil.attempts.find(hasAttemptId);
  // Results identifies a record by its id alone.
  if (!attempt && lesson.pupils.some(({ attempts }) => attempts.some(hasAttemptId)))
    return err('forbidden');
  if (attempt && (attempt.puzzleIndex !== puzzleIndex || attempt.start !== start))
    return err('invalid');

  const storedEvents = attempt?.events ?? [];
  const overlap = storedEvents.slice(offset, offset + request.events.length);
  if (offset > storedEvents.length || countCommonItems(overlap, request.events) < overlap.length)
    return err('conflict');
  const events = request.events.slice(overlap.length);
  if (attempt && events.length === 0) return ok(undefined);

  const pupilEventCount = sum(pupil.attempts.map(({ events }) => events.length));
  if (
    (!attempt && pupil.attempts.length >= MAX_ATTEMPTS_PER_PUPIL) ||
    storedEvents.length + events.length > MAX_EVENTS_PER_GAME ||
    pupilEventCount + events.length > MAX_EVENTS_PER_PUPIL
  )
    return err('limitExceeded');
  if (!isValidContinuation(puzzle, storedEvents, events)) return err('invalid');
  return ok({ ...request, offset: storedEvents.length, events });
}

function decideOutcomes(pupil: PupilState, request: RequestOf<'addOutcomes'>): RequestDecision {
  const outcomes = selectNewOutcomes(request.outcomes, pupil.outcomes);
  if (pupil.outcomes.length + outcomes.length > MAX_OUTCOMES_PER_PUPIL) return err('limitExceeded');
  return ok(outcomes.length > 0 ? { ...request, outcomes } : undefined);
}

/** Returns the team `teamId`, if the pupil `pupilId` holds cards in it. */
function findOwnTeam(
  lesson: LessonState,
  { pupilId, teamId }: { pupilId: string; teamId: string },
): { game: TeamGame; team: TeamState } | undefined {
  const membership = findHand(lesson, pupilId);
  return membership?.team.id === teamId ? membership : undefined;
}

function decideTeamActions(
  lesson: LessonState,
  request: RequestOf<'playTeamActions'>,
): RequestDecision {
  const { game, team } = findOwnTeam(lesson, request) ?? {};
  if (!game || !team) return err('forbidden');
  const storedActions = team.actions;
  const actions = selectNewItems(request.actions, storedActions, ({ id }) => id);
  if (actions.length === 0) return ok(undefined);
  if (team.answer) return err('boardLocked');
  if (storedActions.length + actions.length > MAX_EVENTS_PER_GAME) return err('limitExceeded');
  const toEvent = (action: TeamAction): StoredEvent => serializeEvent({ ...action, timeMs: 0 });
  const board = { kind: game.puzzle.kind, text: game.boardText };
  return isValidContinuation(board, storedActions.map(toEvent), actions.map(toEvent))
    ? ok({ ...request, actions })
    : err('invalid');
}

/** Decides `request` from the device `deviceKey`. An answer needs `checkAnswer` instead. */
export function decideRequest(
  lesson: LessonState,
  deviceKey: string,
  request: Exclude<PupilRequest, { type: 'submitAnswer' }>,
): RequestDecision {
  const pupil = findPupil(lesson, request.pupilId);
  const isOwnWork = request.type === 'appendEvents' || request.type === 'addOutcomes';
  if (!pupil || (lesson.isEnded && !isOwnWork)) return err('forbidden');
  if (request.type === 'claimName') return decideClaim(lesson, pupil, deviceKey);
  if (pupil.deviceKey !== deviceKey) return err('forbidden');
  switch (request.type) {
    case 'appendEvents':
      return decideEvents(lesson, pupil, request);
    case 'addOutcomes':
      return decideOutcomes(pupil, request);
    case 'playTeamActions':
      return decideTeamActions(lesson, request);
  }
}

function findAnsweringTeam(
  lesson: LessonState,
  deviceKey: string,
  request: RequestOf<'submitAnswer'>,
): Result<{ game: TeamGame; team: TeamState }, RequestError> {
  const membership = findOwnTeam(lesson, request);
  if (!membership || lesson.isEnded || findPupil(lesson, request.pupilId)?.deviceKey !== deviceKey)
    return err('forbidden');
  if (membership.team.answer) return err('boardLocked');
  return membership.team.actions.length === request.actionCount ? ok(membership) : err('conflict');
}

/**
 * Checks a team's board against the whole puzzle, in a job. The lesson may change meanwhile, so the
 * result is a function that decides for the state in which the change would be stored.
 */
export async function checkAnswer(
  lesson: LessonState,
  deviceKey: string,
  request: RequestOf<'submitAnswer'>,
  runJob: RunJob,
): Promise<(laterLesson: LessonState) => RequestDecision> {
  const teamResult = findAnsweringTeam(lesson, deviceKey, request);
  if (!teamResult.ok) return () => teamResult;
  const { game, team } = teamResult.value;
  const storedMoves = team.actions.map(({ move }) => move);
  const moves = parseMoves(game.puzzle.kind, storedMoves) ?? [];
  if (!isBoardComplete(game.puzzle, moves)) return () => err('incomplete');
  const outcome = await runJob('checkPosition', { ...game.puzzle, moves });
  if (outcome.status !== 'done' || !outcome.value.ok) return () => err('invalid');
  const { solved: isCorrect, reveal } = outcome.value.value;
  return (laterLesson) => {
    const laterResult = findAnsweringTeam(laterLesson, deviceKey, request);
    if (!laterResult.ok) return laterResult;
    return ok({ type: 'setAnswer', teamId: team.id, answer: { isCorrect, reveal } });
  };
}
