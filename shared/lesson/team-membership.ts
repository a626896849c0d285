// Decides who plays in which team after a pupil leaves or enters a running team game.
import { findMinBy } from '../core/lists';
import { MAX_TEAM_SIZE } from './limits';
import type { TeamState } from './state';

export const listPresentIds = ({ hands }: TeamState): string[] =>
  hands.map(({ pupilId }) => pupilId);

/**
 * Returns the present pupils of each of `teams`, after `pupilId` has left or entered.
 *
 * A pupil who is left alone becomes a guest of the smallest team that is still playing. Guests
 * return to their own team when another pupil enters it. The members of a solved team never move.
 *
 * @param enteredTeam The team that `pupilId` enters, or `undefined` if the pupil leaves.
 */
export function assignPresentIds(
  teams: readonly TeamState[],
  pupilId: string,
  enteredTeam: TeamState | undefined,
): string[][] {
  const assignments = teams.map((team) => ({ team, ids: listPresentIds(team) }));
  const unsolvedAssignments = assignments.filter(({ team }) => !team.answer?.isCorrect);
  const returningIds = unsolvedAssignments
    .filter(({ team }) => team !== enteredTeam)
    .flatMap(({ ids }) => ids.filter((id) => enteredTeam?.pupilIds.includes(id)));
  const movingIds = [...returningIds, pupilId];
  for (const assignment of assignments) {
    const remainingIds = assignment.ids.filter((id) => !movingIds.includes(id));
    assignment.ids =
      assignment.team === enteredTeam ? [...remainingIds, ...movingIds] : remainingIds;
  }

  for (const source of unsolvedAssignments) {
    const isLeftAlone = source.ids.length === 1 && source.team.hands.length !== 1;
    if (!isLeftAlone) continue;
    const candidates = assignments.filter(
      ({ team, ids }) =>
        team !== source.team && !team.answer && ids.length > 0 && ids.length < MAX_TEAM_SIZE,
    );
    const destination = findMinBy(candidates, ({ ids }) => ids.length);
    if (!destination) continue;
    destination.ids.push(...source.ids);
    source.ids = [];
  }
  return assignments.map(({ ids }) => ids);
}
