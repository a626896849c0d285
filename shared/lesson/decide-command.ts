// Decides whether a teacher's command applies, and what it changes.
import { nanoid } from 'nanoid';
import { uniqueBy } from '../core/lists';
import { MAX_SEED } from '../core/random';
import { err, ok, type Result } from '../core/result';
import type { JobName, RunJob } from '../jobs/contract';
import type { Kind } from '../kinds/registry';
import type { SerializedPuzzle } from '../play/game-rules';
import { getSerializedPuzzleKey } from '../results/puzzle-key';
import type { Command, ControlError } from './control';
import { MAX_TEAM_SIZE } from './limits';
import {
  findPupil,
  getRunningTeamGame,
  type Change,
  type LessonState,
  type TeamSetup,
} from './state';
import { assignPresentIds, listPresentIds } from './team-membership';

type CommandDecision = Result<Change, ControlError>;
type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** The kinds that have cards to deal. */
const DEAL_JOBS: Partial<Record<Kind, Extract<JobName, `${Kind}.dealHands`>>> = {
  deduction: 'deduction.dealHands',
};

const INVALID = err({ type: 'invalid' });

/** A team, and those of its pupils who are to hold cards. */
interface TeamRoster extends Omit<TeamSetup, 'hands'> {
  readonly presentIds: readonly string[];
}

async function dealTeams(
  { kind, text }: SerializedPuzzle,
  rosters: readonly TeamRoster[],
  runJob: RunJob,
): Promise<Result<{ boardText: string; teams: TeamSetup[] }, ControlError>> {
  const jobName = DEAL_JOBS[kind];
  if (!jobName) return INVALID;
  const outcome = await runJob(jobName, {
    text,
    teams: rosters.map(({ presentIds }) => ({
      playerCount: Math.max(presentIds.length, 1),
      seed: Math.floor(Math.random() * MAX_SEED),
    })),
  });
  if (outcome.status !== 'done') return INVALID;
  if (!outcome.value.ok) return err({ type: 'dealFailed', cause: outcome.value.error });
  const { boardText, handsByTeam } = outcome.value.value;
  const teams = rosters.map(({ id, name, pupilIds, presentIds }, teamIndex) => ({
    id,
    name,
    pupilIds,
    hands: presentIds.map((pupilId, index) => ({ pupilId, ...handsByTeam[teamIndex][index] })),
  }));
  return ok({ boardText, teams });
}

async function decideTeamGame(
  lesson: LessonState,
  { puzzle, teams }: CommandOf<'startTeamGame'>,
  runJob: RunJob,
): Promise<CommandDecision> {
  const pupilIds = teams.flatMap((team) => team.pupilIds);
  if (new Set(pupilIds).size < pupilIds.length || !pupilIds.every((id) => findPupil(lesson, id)))
    return INVALID;
  if (lesson.handout.puzzles.map(getSerializedPuzzleKey).includes(getSerializedPuzzleKey(puzzle)))
    return err({ type: 'puzzleInHandout' });
  const rosters = teams.map((team) => ({ ...team, id: nanoid(12), presentIds: team.pupilIds }));
  const dealResult = await dealTeams(puzzle, rosters, runJob);
  return dealResult.ok ? ok({ type: 'addTeamGame', puzzle, ...dealResult.value }) : dealResult;
}

/** Deals `team` again, for the pupils `presentIds`. */
async function redealTeam(
  puzzle: SerializedPuzzle,
  team: TeamSetup,
  presentIds: readonly string[],
  runJob: RunJob,
): Promise<Result<TeamSetup, ControlError>> {
  const dealResult = await dealTeams(puzzle, [{ ...team, presentIds }], runJob);
  if (dealResult.ok) return ok(dealResult.value.teams[0]);

  // With more members than the cards allow, the hands stay as they are, and some are held twice.
  const distinctHands = uniqueBy(team.hands, ({ text }) => text);
  if (distinctHands.length === 0 || distinctHands.length > presentIds.length) return dealResult;
  const hands = presentIds.map((id, index) => ({
    ...distinctHands[index % distinctHands.length],
    pupilId: id,
  }));
  return ok({ id: team.id, name: team.name, pupilIds: team.pupilIds, hands });
}

async function decideDeal(
  lesson: LessonState,
  command: CommandOf<'setAbsent' | 'addToTeam'>,
  runJob: RunJob,
): Promise<Result<Change | undefined, ControlError>> {
  const { pupilId } = command;
  const game = getRunningTeamGame(lesson);
  const ownTeam = game?.teams.find(({ pupilIds }) => pupilIds.includes(pupilId));
  const isAddition = command.type === 'addToTeam';
  const team = isAddition ? game?.teams.find(({ id }) => id === command.teamId) : ownTeam;
  if (!game || !team || !findPupil(lesson, pupilId)) return INVALID;
  if (isAddition && (ownTeam || team.pupilIds.length >= MAX_TEAM_SIZE)) return INVALID;

  const isPresent = isAddition || !command.isAbsent;
  // Another deal would show each member more cards, for no reason.
  if (game.teams.flatMap(listPresentIds).includes(pupilId) === isPresent) return ok(undefined);
  const presentIdsByTeam = assignPresentIds(game.teams, pupilId, isPresent ? team : undefined);
  if (presentIdsByTeam.some(({ length }) => length > MAX_TEAM_SIZE)) return INVALID;

  const teams: TeamSetup[] = [];
  for (const [index, currentTeam] of game.teams.entries()) {
    const presentIds = presentIdsByTeam[index];
    const isExtended = isAddition && currentTeam === team;
    if (!isExtended && presentIds.join() === listPresentIds(currentTeam).join()) continue;
    const pupilIds = isExtended ? [...team.pupilIds, pupilId] : currentTeam.pupilIds;
    const result = await redealTeam(game.puzzle, { ...currentTeam, pupilIds }, presentIds, runJob);
    if (!result.ok) return result;
    teams.push(result.value);
  }
  return ok({ type: 'setDeal', teams });
}

/**
 * Decides `command`, which may need a job to deal cards. The value is `undefined` if nothing changes.
 * Decide one command at a time: no pupil's request can invalidate a decision, but a command can.
 */
export async function decideCommand(
  lesson: LessonState,
  command: Exclude<Command, { type: 'setAddress' | 'endLesson' }>,
  runJob: RunJob,
): Promise<Result<Change | undefined, ControlError>> {
  const isPuzzleIndex = (index?: number): boolean =>
    index === undefined || index < lesson.handout.puzzles.length;
  switch (command.type) {
    case 'setJoining':
    case 'setPaused':
    case 'setPupils':
    case 'endTeamGame':
      return ok(command);
    case 'holdPuzzle':
      return isPuzzleIndex(command.puzzleIndex) ? ok(command) : INVALID;
    case 'releaseName':
      return findPupil(lesson, command.pupilId) ? ok(command) : INVALID;
    case 'swapWork': {
      const [first, second] = command.pupilIds.map((id) => findPupil(lesson, id));
      return first && second && first !== second ? ok(command) : INVALID;
    }
    case 'sendHint': {
      const { pupilIds, puzzleIndex, text } = command;
      const hint = { id: nanoid(12), puzzleIndex, text };
      return isPuzzleIndex(puzzleIndex) ? ok({ type: 'setHint', pupilIds, hint }) : INVALID;
    }
    case 'reopenTeam': {
      const team = getRunningTeamGame(lesson)?.teams.find(({ id }) => id === command.teamId);
      if (!team || team.answer?.isCorrect) return INVALID;
      return ok(team.answer && command);
    }
    case 'startTeamGame':
      return decideTeamGame(lesson, command, runJob);
    case 'setAbsent':
    case 'addToTeam':
      return decideDeal(lesson, command, runJob);
  }
}
