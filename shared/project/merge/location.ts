// Merges the location of a record: its project, and whether it is in the bin.
import { groupBy } from '../../core/lists';
import { advanceClock, compareClocks, includesClock, joinClocks, type Stamp } from '../clock';
import { hasSameText } from '../puzzle-source';
import { isUntouchedExample } from '../example-keys';
import { isLive, type Library, type OrderedRecord, type SavedPuzzle } from '../library';

/** The part of a record or a tombstone that its location clock tracks. */
export interface Location extends Pick<OrderedRecord, 'binned' | 'locationClock'> {
  readonly projectId?: string | null;
  readonly conflictsWith?: string | null;
}

/** Returns the newer location. Of two concurrent ones, it prefers one outside the bin, then ours. */
export function mergeLocation(ours: Location, theirs: Location, stamp: Stamp): Location {
  const clockOrder = compareClocks(ours.locationClock, theirs.locationClock);
  const isConcurrent = clockOrder === 'concurrent';
  const takesTheirs = clockOrder === 'older' || (isConcurrent && ours.binned && !theirs.binned);
  const { binned, projectId, conflictsWith } = takesTheirs ? theirs : ours;
  const joinedClock = joinClocks(ours.locationClock, theirs.locationClock);
  // The other library may choose differently, and equal clocks must mean equal locations.
  const locationClock = isConcurrent ? advanceClock(joinedClock, stamp) : joinedClock;
  return { binned, projectId, conflictsWith, locationClock };
}

/** Returns `record` out of the bin, as a change that the other library will adopt. */
export function unbinRecord<T extends OrderedRecord>(record: T, stamp: Stamp): T {
  if (!record.binned) return record;
  return { ...record, binned: false, locationClock: advanceClock(record.locationClock, stamp) };
}

/**
 * Returns the ids of the live puzzles of `library` with a creation, edit or move unknown to
 * `otherLibrary`. A concurrent binning or deletion there must not remove them.
 */
export function findUnseenChanges(library: Library, otherLibrary: Library): string[] {
  function isUnseen(puzzle: SavedPuzzle): boolean {
    const counterpart = otherLibrary.puzzles.get(puzzle.id);
    const knownRecord = counterpart ?? otherLibrary.tombstones.get(puzzle.id);
    if (!knownRecord) return !isUntouchedExample(puzzle);
    if (!includesClock(knownRecord.locationClock, puzzle.locationClock)) return true;
    if (counterpart && hasSameText(counterpart, puzzle)) return false;
    // Untracked text has no modification time, and may be older than the other side's binning.
    return puzzle.modified > 0 && !includesClock(knownRecord.contentClock, puzzle.contentClock);
  }
  return [...library.puzzles.values()]
    .filter((puzzle) => isLive(library, puzzle.id) && isUnseen(puzzle))
    .map(({ id }) => id);
}

/**
 * Returns the ids of the versions of a conflict that the two libraries resolved in opposite ways:
 * each removed a version that the other kept, and neither has seen the other's choice.
 */
export function findOppositeResolutions(local: Library, incoming: Library): string[] {
  function isLiveOnlyIn(library: Library, otherLibrary: Library, id: string): boolean {
    const liveRecord = library.puzzles.get(id);
    const removedRecord = otherLibrary.puzzles.get(id) ?? otherLibrary.tombstones.get(id);
    if (!liveRecord || !removedRecord?.binned || !isLive(library, id)) return false;
    return !includesClock(liveRecord.locationClock, removedRecord.locationClock);
  }
  const copies = [...local.puzzles.values(), ...incoming.puzzles.values()].filter(
    ({ conflictsWith }) => conflictsWith,
  );
  return [...groupBy(copies, ({ conflictsWith }) => conflictsWith ?? '')].flatMap(
    ([originalId, group]) => {
      const ids = [originalId, ...group.map(({ id }) => id)];
      const localOnlyIds = ids.filter((id) => isLiveOnlyIn(local, incoming, id));
      const incomingOnlyIds = ids.filter((id) => isLiveOnlyIn(incoming, local, id));
      return localOnlyIds.length > 0 && incomingOnlyIds.length > 0
        ? [...localOnlyIds, ...incomingOnlyIds]
        : [];
    },
  );
}
