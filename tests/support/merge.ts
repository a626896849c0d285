import { findConflicts } from '#shared/project/conflicts';
import { createSource, Profile } from './profile';

const YEAR_MS = 365 * 24 * 3_600_000;

/** Returns two profiles that hold one library. The second's clock is a year behind. */
export function createProfilePair() {
  const home = new Profile();
  home.addProject('P', [...'abc'].map(createSource));
  home.addProject('Q', [createSource('d')]);
  const school = new Profile(undefined, -YEAR_MS);
  school.importFile(home.exportLibrary());
  return [home, school];
}

export const transferLibrary = (sourceProfile, targetProfile, options) =>
  targetProfile.importFile(sourceProfile.exportLibrary(), options);

export const listConflictTitles = ({ library }) =>
  [...findConflicts(library).keys()].map((id) => library.puzzles.get(id).title).sort();

export const createV1Project = (name, titles) => ({
  name,
  puzzles: titles.map((title) => ({ kind: 'numbers', text: createSource(title).text })),
  records: [],
});
export const serializeV1Library = (...projects) =>
  JSON.stringify({ format: 'hitotsu-library', version: 1, projects, games: [] });
export const serializeV1Project = (project) =>
  JSON.stringify({ format: 'hitotsu-project', version: 1, ...project });
