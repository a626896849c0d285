// A project that two libraries renamed concurrently has both names, each with its own clock.
import { EMPTY_CLOCK, joinClocks } from './clock';
import type { NameVersion, Project } from './library';

export const joinNames = (versions: readonly NameVersion[]): string =>
  [...new Set(versions.map(({ name }) => name))].filter(Boolean).join(' / ');

/** Returns the concurrent names of `project`. A later rename advances its clock, and replaces them. */
export function listNameVersions(project: Project): readonly NameVersion[] {
  const { name, modified, contentClock, nameVersions = [] } = project;
  const joinedClock = nameVersions.map(({ clock }) => clock).reduce(joinClocks, EMPTY_CLOCK);
  const isCurrent =
    nameVersions.length > 0 && joinedClock === contentClock && joinNames(nameVersions) === name;
  return isCurrent ? nameVersions : [{ name, modified, clock: contentClock }];
}
