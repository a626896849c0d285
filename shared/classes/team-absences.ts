import { findMinBy } from '../core/lists';

interface Team {
  /** Every member, including absentees. */
  readonly people: readonly string[];
  readonly present: readonly string[];
}

/**
 * Applies `absentees` to `rosters`, preserving the index of each team. The only present member of
 * a team moves to the smallest other team that has a present member, if there is one.
 */
export function applyAbsences(
  rosters: readonly (readonly string[])[],
  absentees: readonly string[],
): Team[] {
  const teams = rosters.map((people) => ({
    people,
    present: people.filter((person) => !absentees.includes(person)),
  }));
  for (const team of teams) {
    if (team.present.length !== 1) continue;
    const candidates = teams.filter((other) => other !== team && other.present.length > 0);
    const destination = findMinBy(candidates, ({ present }) => present.length);
    if (!destination) continue;
    destination.people = [...destination.people, ...team.present];
    destination.present = [...destination.present, ...team.present];
    team.people = team.people.filter((person) => absentees.includes(person));
    team.present = [];
  }
  return teams;
}
