// The part of a restore that reverts project names, moves and order.
import { groupBy } from '../../core/lists';
import { advanceClock, INITIAL_CLOCK, type Stamp } from '../clock';
import {
  compareByPosition,
  indexById,
  isLive,
  type Library,
  type OrderedRecord,
  type Project,
  type SavedPuzzle,
} from '../library';

/** Returns `project` with its name in `backup`. An unedited example keeps its language. */
export function restoreName(project: Project, backup: Project, stamp: Stamp): Project {
  if (project.name === backup.name || project.contentClock === INITIAL_CLOCK) return project;
  const contentClock = advanceClock(project.contentClock, stamp);
  return { ...project, name: backup.name, modified: stamp.time, contentClock };
}

/** Returns `puzzle` in the project that holds it in `backup`. */
export function restoreParent(puzzle: SavedPuzzle, backup: SavedPuzzle, stamp: Stamp): SavedPuzzle {
  if (puzzle.projectId === backup.projectId) return puzzle;
  const locationClock = advanceClock(puzzle.locationClock, stamp);
  return { ...puzzle, projectId: backup.projectId, locationClock };
}

/** Returns `library` with the live items of `backup` in their order there. Others keep their indices. */
export function restoreOrder(library: Library, backup: Library, stamp: Stamp): Library {
  function sortSiblings<T extends OrderedRecord>(
    siblings: readonly T[],
    backupRecords: ReadonlyMap<string, OrderedRecord>,
  ): readonly T[] {
    const sortedSiblings = siblings.toSorted(compareByPosition);
    const restoredRecords = sortedSiblings.filter(({ id }) => isLive(backup, id));
    const expectedOrder = restoredRecords.toSorted((first, second) =>
      compareByPosition(
        backupRecords.get(first.id) ?? first,
        backupRecords.get(second.id) ?? second,
      ),
    );
    if (restoredRecords.every((record, index) => record === expectedOrder[index])) return siblings;
    const replacements = new Map(
      restoredRecords.map((record, index) => [record, expectedOrder[index]]),
    );
    return sortedSiblings
      .map((record) => replacements.get(record) ?? record)
      .map((record, position) => ({
        ...record,
        position,
        orderClock: advanceClock(record.orderClock, stamp),
      }));
  }
  const groups = groupBy(library.puzzles.values(), ({ projectId }) => projectId);
  return {
    ...library,
    projects: indexById(sortSiblings([...library.projects.values()], backup.projects)),
    puzzles: indexById(
      [...groups.values()].flatMap((group) => sortSiblings(group, backup.puzzles)),
    ),
  };
}
