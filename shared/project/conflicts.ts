// Puzzles of which a merge has kept several versions, until the user chooses.
import { groupBy } from '../core/lists';
import { isLive, type Change, type Library, type SavedPuzzle } from './library';

/** Returns, by id, the live versions of each puzzle that has more than one, itself included. */
export function findConflicts(library: Library): Map<string, readonly SavedPuzzle[]> {
  const copies = [...library.puzzles.values()].filter(({ conflictsWith }) => conflictsWith);
  const conflicts = new Map<string, readonly SavedPuzzle[]>();
  for (const [originalId, group] of groupBy(copies, ({ conflictsWith }) => conflictsWith)) {
    const original = library.puzzles.get(originalId ?? '');
    const versions = (original ? [original, ...group] : group).filter(({ id }) =>
      isLive(library, id),
    );
    if (versions.length > 1) for (const { id } of versions) conflicts.set(id, versions);
  }
  return conflicts;
}

/** Returns the change that makes `versions` independent puzzles. */
export const keepAllVersions = (versions: readonly SavedPuzzle[]): Change => ({
  puzzles: versions.map(({ id }) => ({ id, conflictsWith: null })),
});
