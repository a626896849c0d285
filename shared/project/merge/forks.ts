// A conflict forks a puzzle into two records. A library that has not seen the conflict still holds
// its version under the original id, so that version must be merged with the copy that continues it.
import {
  advanceClock,
  compareClocks,
  EMPTY_CLOCK,
  includesClock,
  type Clock,
  type Stamp,
} from '../clock';
import { listTombstones } from '../bin';
import { groupBy } from '../../core/lists';
import type { Fork, Library, SavedPuzzle, Tombstone } from '../library';
import { copyContent } from './content';

type ForkCopy = SavedPuzzle | Tombstone;

/** One of the two libraries of a merge. */
interface MergeSide {
  readonly puzzles: Map<string, SavedPuzzle>;
  readonly tombstones: Library['tombstones'];
  readonly copiesByOriginalId: ReadonlyMap<string | undefined, readonly ForkCopy[]>;
}

/** `source` holds `version` under the original id, and only `target` has `copy`. */
interface Redirect {
  readonly source: MergeSide;
  readonly target: MergeSide;
  readonly version: SavedPuzzle;
  readonly concurrentVersion: SavedPuzzle;
  readonly copy: ForkCopy;
}

function createSide(library: Library): MergeSide {
  // An empty location clock means that the import which created the copy was undone.
  const copies = [...library.puzzles.values(), ...listTombstones(library)].filter(
    ({ fork, locationClock }) => fork && locationClock !== EMPTY_CLOCK,
  );
  return {
    puzzles: new Map(library.puzzles),
    tombstones: library.tombstones,
    copiesByOriginalId: groupBy(copies, ({ fork }) => fork?.originalId),
  };
}

/** Whether `clock` is an ancestor or a descendant of the copy's side of `fork`, and not of the other. */
const isOnCopyBranch = (clock: Clock, { copyClock, originalClock }: Fork): boolean =>
  compareClocks(clock, copyClock) !== 'concurrent' &&
  compareClocks(clock, originalClock) === 'concurrent';

function listRedirects(id: string, source: MergeSide, target: MergeSide): Redirect[] {
  const version = source.puzzles.get(id);
  const concurrentVersion = target.puzzles.get(id);
  if (!version || !concurrentVersion) return [];
  if (compareClocks(version.contentClock, concurrentVersion.contentClock) !== 'concurrent')
    return [];
  return (target.copiesByOriginalId.get(id) ?? []).flatMap((copy) => {
    const existingRecord = source.puzzles.get(copy.id) ?? source.tombstones.get(copy.id);
    const isIdAvailable =
      !existingRecord ||
      (existingRecord.locationClock === EMPTY_CLOCK &&
        includesClock(version.contentClock, existingRecord.contentClock));
    const isMatch = isIdAvailable && copy.fork && isOnCopyBranch(version.contentClock, copy.fork);
    return isMatch ? { source, target, version, concurrentVersion, copy } : [];
  });
}

function applyRedirect({ source, version, concurrentVersion, copy }: Redirect): void {
  source.puzzles.set(version.id, copyContent(version, concurrentVersion));
  source.puzzles.set(copy.id, {
    ...version,
    id: copy.id,
    aliases: [],
    fork: copy.fork,
    conflictsWith: version.id,
    locationClock: EMPTY_CLOCK,
    orderClock: EMPTY_CLOCK,
  });
}

/** Bins the copy of a redirect that was not applied, if its `version` supersedes it. */
function discardSupersededCopy({ target, version, copy }: Redirect, stamp: Stamp): void {
  const record = target.puzzles.get(copy.id);
  if (!record || record.binned || !includesClock(version.contentClock, record.contentClock)) return;
  const locationClock = advanceClock(record.locationClock, stamp);
  target.puzzles.set(record.id, { ...record, binned: true, locationClock });
}

/** Returns `local` and `incoming`, with each version of a forked puzzle under the same id in both. */
export function alignForks(
  local: Library,
  incoming: Library,
  stamp: Stamp,
): { local: Library; incoming: Library } {
  const [localSide, incomingSide] = [local, incoming].map(createSide);
  function alignPuzzle(id: string): void {
    // Sorted by id, so that both libraries choose the same redirect.
    const redirects = [
      ...listRedirects(id, localSide, incomingSide),
      ...listRedirects(id, incomingSide, localSide),
    ].sort((first, second) => (first.copy.id < second.copy.id ? -1 : 1));
    const selectedRedirect = redirects.at(0);
    if (!selectedRedirect) return;
    applyRedirect(selectedRedirect);
    for (const redirect of redirects)
      if (redirect.source !== selectedRedirect.source) discardSupersededCopy(redirect, stamp);
    alignPuzzle(selectedRedirect.copy.id);
  }
  for (const id of new Set([
    ...localSide.copiesByOriginalId.keys(),
    ...incomingSide.copiesByOriginalId.keys(),
  ]))
    if (id !== undefined) alignPuzzle(id);
  return {
    local: { ...local, puzzles: localSide.puzzles },
    incoming: { ...incoming, puzzles: incomingSide.puzzles },
  };
}
