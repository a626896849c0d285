import { findMinBy } from '../core/lists';
import { computeTeamSizes } from './team-sizes';

/**
 * Returns teams of `pupilIds`. Those in `fixedTeams` keep their team. The others fill those teams up
 * to `teamSize`, and then form new teams in order, unless one pupil would be alone.
 */
export function arrangeTeams(
  pupilIds: readonly string[],
  teamSize: number,
  fixedTeams: readonly (readonly string[])[] = [],
): string[][] {
  const teams = fixedTeams.map((team) => pupilIds.filter((id) => team.includes(id)));
  const fixedIds = new Set(fixedTeams.flat());
  const unassignedIds = pupilIds.filter((id) => !fixedIds.has(id));
  const occupiedTeams = teams.filter(({ length }) => length > 0);
  while (unassignedIds.length > 0) {
    const smallestTeam = findMinBy(occupiedTeams, ({ length }) => length);
    if (!smallestTeam || (smallestTeam.length >= teamSize && unassignedIds.length > 1)) break;
    smallestTeam.push(...unassignedIds.splice(0, 1));
  }
  for (const size of computeTeamSizes(unassignedIds.length, teamSize))
    teams.push(unassignedIds.splice(0, size));
  return teams;
}
