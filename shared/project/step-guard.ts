// Prevents an undo or redo step from overwriting a later change to the same fields.
import { filterItems, mapItems, type ItemProgress, type Task } from '../core/task';
import {
  findItem,
  isPuzzle,
  type Change,
  type Library,
  type LibraryItem,
  type Patch,
  type OrderedRecord,
} from './library';
import { CLOCK_NAMES, CLOCKED_FIELDS, listGroupKeys, type TrackedFields } from './revision';

/** Records by id, as a step left them. */
export type Snapshot = ReadonlyMap<string, LibraryItem | undefined>;

export function* captureSnapshot(library: Library, change: Change): Task<Snapshot, ItemProgress> {
  const patches = [...(change.projects ?? []), ...(change.puzzles ?? [])];
  return new Map(yield* mapItems(patches, ({ id }) => [id, findItem(library, id)] as const));
}

/** Returns the clocks under which a field of the record `id` has changed since `snapshot`. */
function listChangedClocks(id: string, snapshot: Snapshot, library: Library): typeof CLOCK_NAMES {
  const expected: TrackedFields | undefined = snapshot.get(id);
  const actual: TrackedFields | undefined = findItem(library, id);
  if (!expected) return [];
  return CLOCK_NAMES.filter((name) =>
    CLOCKED_FIELDS[name].some((field) => expected[field] !== actual?.[field]),
  );
}

const isEdited = (id: string, snapshot: Snapshot, library: Library): boolean =>
  listChangedClocks(id, snapshot, library).includes('contentClock');

/** Whether every record of `snapshot` still has the same content in `library`. */
export const isApplicable = (snapshot: Snapshot, library: Library): boolean =>
  [...snapshot.keys()].every((id) => !isEdited(id, snapshot, library));

/** Returns `change` without the fields that have changed in `library` since `snapshot`. */
export function* omitOutdatedFields(
  change: Change,
  snapshot: Snapshot,
  library: Library,
): Task<Change, ItemProgress> {
  function filterPatch<T extends OrderedRecord>(patch: Patch<T>): Patch<T> {
    const outdatedKeys = new Set<string>(
      listChangedClocks(patch.id, snapshot, library).flatMap(listGroupKeys),
    );
    const entries = Object.entries(patch).filter(([key]) => !outdatedKeys.has(key));
    return Object.fromEntries(entries) as Patch<T>;
  }
  // An import can move the user's text to a copy. If the original is not reverted, the copy stays.
  function isRequiredCopy({ id, locationClock }: Patch<OrderedRecord>): boolean {
    const item = snapshot.get(id);
    if (!item || !isPuzzle(item) || !item.conflictsWith || locationClock === undefined)
      return false;
    return !item.binned && isEdited(item.conflictsWith, snapshot, library);
  }
  const puzzlePatches = yield* filterItems(change.puzzles ?? [], (patch) => !isRequiredCopy(patch));
  return {
    projects: (change.projects ?? []).map(filterPatch),
    puzzles: yield* mapItems(puzzlePatches, filterPatch),
  };
}
