// Merges the order of projects, and of the puzzles in each project.
import { advanceClock, compareClocks, type Stamp } from '../clock';
import {
  compareByPosition,
  groupPuzzles,
  indexById,
  type Library,
  type OrderedRecord,
  type SavedPuzzle,
} from '../library';

/**
 * Equal order clocks must mean equal order. If the merge has put `records` that have the file's
 * clocks in another order than `incoming`, advances those clocks, so that the other library follows.
 */
function stampReordering<T extends OrderedRecord>(
  records: readonly T[],
  incoming: readonly OrderedRecord[],
  stamp: Stamp,
): readonly T[] {
  const incomingById = indexById(incoming);
  const sameClockRecords = records.filter(
    ({ id, orderClock }) => incomingById.get(id)?.orderClock === orderClock,
  );
  const sameClockRecordsById = indexById(sameClockRecords);
  const expectedOrder = incoming.filter(({ id }) => sameClockRecordsById.has(id));
  if (sameClockRecords.every(({ id }, index) => id === expectedOrder[index].id)) return records;
  return records.map((record) =>
    sameClockRecordsById.has(record.id)
      ? { ...record, orderClock: advanceClock(record.orderClock, stamp) }
      : record,
  );
}

/**
 * Returns `records` in merged order. The local order is the base. A record that
 * the file added or moved goes before the first unmoved record that follows it in the file.
 *
 * @param local The local siblings, in order.
 * @param incoming The siblings in the file, in order.
 */
function mergeSiblings<T extends OrderedRecord>(
  records: readonly T[],
  local: readonly OrderedRecord[],
  incoming: readonly OrderedRecord[],
  stamp: Stamp,
): readonly T[] {
  const recordsById = indexById(records);
  const localById = indexById(local);
  const incomingById = indexById(incoming);
  function isAnchor(id: string): boolean {
    const ours = localById.get(id);
    const theirs = incomingById.get(id);
    if (!ours || !theirs) return ours !== undefined;
    return compareClocks(ours.orderClock, theirs.orderClock) !== 'older';
  }

  const idsBeforeAnchor = new Map<string, string[]>();
  let pendingIds: string[] = [];
  for (const { id } of incoming.filter((record) => recordsById.has(record.id))) {
    if (isAnchor(id)) {
      idsBeforeAnchor.set(id, pendingIds);
      pendingIds = [];
    } else {
      pendingIds.push(id);
    }
  }
  const anchoredIds = local
    .filter(({ id }) => isAnchor(id))
    .flatMap(({ id }) => [...(idsBeforeAnchor.get(id) ?? []), id]);
  const ids = new Set([...anchoredIds, ...pendingIds, ...recordsById.keys()]);
  const orderedRecords = [...ids].flatMap((id) => recordsById.get(id) ?? []);
  return stampReordering(orderedRecords, incoming, stamp);
}

/** Renumbers `records`, unless their positions are already in order. */
function assignPositions<T extends OrderedRecord>(records: readonly T[]): readonly T[] {
  const isSorted = records.every(
    (record, index) => index === 0 || compareByPosition(records[index - 1], record) < 0,
  );
  return isSorted ? records : records.map((record, position) => ({ ...record, position }));
}

/**
 * Returns `merged` with its positions reassigned.
 *
 * @param copies Puzzles that the merge creates. Each follows the puzzle that it conflicts with.
 */
export function mergeOrder(
  merged: Library,
  local: Library,
  incoming: Library,
  copies: readonly SavedPuzzle[],
  stamp: Stamp,
): Library {
  const listProjects = ({ projects }: Library): OrderedRecord[] =>
    [...projects.values()].sort(compareByPosition);
  const projects = mergeSiblings(
    [...merged.projects.values()],
    listProjects(local),
    listProjects(incoming),
    stamp,
  );

  const localPuzzles = groupPuzzles(local);
  const incomingPuzzles = groupPuzzles(incoming);
  const copiesByOriginal = new Map(copies.map((copy) => [copy.conflictsWith, copy]));
  const puzzles = [...groupPuzzles(merged)].flatMap(([projectId, records]) => {
    const siblings = mergeSiblings(
      records,
      localPuzzles.get(projectId) ?? [],
      incomingPuzzles.get(projectId) ?? [],
      stamp,
    );
    return assignPositions(
      siblings.flatMap((puzzle) => {
        const copy = copiesByOriginal.get(puzzle.id);
        return copy ? [puzzle, copy] : [puzzle];
      }),
    );
  });
  return { ...merged, projects: indexById(assignPositions(projects)), puzzles: indexById(puzzles) };
}
