// Merges an imported project or library into the local library. No merge discards a text that only
// one side has seen, and none deletes a record: the most that it does is move one to the bin.
import { computeFingerprint } from '../../core/fingerprint';
import type { ArchiveRecords } from '../archive';
import {
  advanceClock,
  compareClocks,
  EMPTY_CLOCK,
  INITIAL_CLOCK,
  joinClocks,
  type Clock,
  type Stamp,
} from '../clock';
import { hasSameText } from '../puzzle-source';
import { isDuplicateOfRemovedExample } from '../example-keys';
import {
  isLive,
  type Fork,
  type Library,
  type OrderedRecord,
  type Project,
  type SavedPuzzle,
} from '../library';
import { findUnseenPins, mergeBook, restoreBook } from './book';
import { mergeName, mergeText, type TextMerge } from './content';
import { alignForks } from './forks';
import {
  findOppositeResolutions,
  findUnseenChanges,
  mergeLocation,
  unbinRecord,
  type Location,
} from './location';
import { matchRecords, translateIds } from './match';
import { mergeOrder } from './order';
import { restoreName, restoreOrder, restoreParent } from './restore';

export interface MergeOptions {
  /** Stamps the decisions that the merge makes itself. */
  readonly stamp: Stamp;
  /** Also reverts what has been edited, renamed, moved, binned or deleted since the file was written. */
  readonly isRestore: boolean;
}

export interface Merge {
  readonly library: Library;
  /** The library in the file, under local ids. */
  readonly incoming: Library;
  /** The local id of each record in the file that matches a local record. */
  readonly localIds: ReadonlyMap<string, string>;
  /** The records that both sides changed. */
  readonly conflictIds: ReadonlySet<string>;
  /** For each puzzle that now has a second version, the id of that version. */
  readonly copyIds: ReadonlyMap<string, string>;
}

class Merger {
  private readonly projects = new Map<string, Project>();
  private readonly puzzles = new Map<string, SavedPuzzle>();
  /** By puzzle id, the version of its text that needs a record of its own. */
  private readonly secondVersions = new Map<string, SavedPuzzle>();
  private readonly conflictIds = new Set<string>();
  private readonly merged: Library;
  /** The two libraries after {@link alignForks}. */
  private readonly local: Library;
  private readonly incoming: Library;

  constructor(
    private readonly unalignedLocal: Library,
    private readonly unalignedIncoming: Library,
    private readonly options: MergeOptions,
  ) {
    const { local, incoming } = alignForks(unalignedLocal, unalignedIncoming, options.stamp);
    this.local = local;
    this.incoming = incoming;
    this.merged = { ...local, projects: this.projects, puzzles: this.puzzles };
  }

  run(scope: ArchiveRecords['scope']): Omit<Merge, 'incoming' | 'localIds'> {
    const { local, incoming, conflictIds } = this;
    const { stamp, isRestore } = this.options;
    // Of two records with one id, the local one comes last and is the base of the merged record.
    for (const project of new Map([...incoming.projects, ...local.projects]).values())
      this.mergeProject(project);
    for (const puzzle of new Map([...incoming.puzzles, ...local.puzzles]).values())
      this.mergePuzzle(puzzle);

    // The project of an imported project file is never left in the bin.
    if (scope === 'project') for (const id of incoming.projects.keys()) this.unbinProject(id);
    for (const id of findUnseenChanges(incoming, this.unalignedLocal)) this.unbinPuzzle(id);
    for (const id of findUnseenChanges(local, this.unalignedIncoming)) this.unbinPuzzle(id);
    for (const id of findUnseenPins(incoming, local)) this.unbinPuzzle(id);
    for (const id of findUnseenPins(local, incoming)) this.unbinPuzzle(id);
    for (const id of findOppositeResolutions(local, incoming)) {
      this.unbinPuzzle(id);
      conflictIds.add(id);
    }
    if (isRestore) this.restoreIncoming();
    else this.dropDeletedRecords();

    const copies = this.createCopies();
    for (const { id } of copies) this.puzzles.delete(id);
    const orderedLibrary = mergeOrder(this.merged, local, incoming, copies, stamp);
    const library = isRestore
      ? restoreOrder(orderedLibrary, this.unalignedIncoming, stamp)
      : orderedLibrary;
    const copyIds = new Map(copies.map(({ id, conflictsWith }) => [conflictsWith ?? id, id]));
    return { library, conflictIds, copyIds };
  }

  private mergeProject(base: Project): void {
    const ours = this.local.projects.get(base.id);
    const theirs = this.incoming.projects.get(base.id);
    const contentMerge =
      ours && theirs
        ? mergeName(mergeBook(ours, theirs), theirs)
        : { merged: base, isConflict: false };
    if (contentMerge.isConflict) this.conflictIds.add(base.id);
    const { binned, locationClock } = isDuplicateOfRemovedExample(base, this.local)
      ? { binned: true, locationClock: advanceClock(base.locationClock, this.options.stamp) }
      : this.mergeLocations(base, ours, theirs);
    const identity = this.mergeIdentity(base, theirs);
    this.projects.set(base.id, { ...contentMerge.merged, ...identity, binned, locationClock });
  }

  private mergePuzzle(base: SavedPuzzle): void {
    const ours = this.local.puzzles.get(base.id);
    const theirs = this.incoming.puzzles.get(base.id);
    const contentMerge: TextMerge = ours && theirs ? mergeText(ours, theirs) : { merged: base };
    if (contentMerge.conflicting) {
      this.conflictIds.add(base.id);
      this.secondVersions.set(base.id, contentMerge.conflicting);
    }
    const location = this.mergeLocations(base, ours, theirs);
    // A tombstone can name a project of which neither side still has a record.
    const project = this.projects.get(location.projectId ?? '');
    this.puzzles.set(base.id, {
      ...contentMerge.merged,
      ...this.mergeIdentity(base, theirs),
      projectId: project?.id ?? base.projectId,
      binned: location.binned || !project,
      // A tombstone has no `conflictsWith`, so a recreated copy keeps the value in `base`.
      conflictsWith:
        location.conflictsWith === undefined ? base.conflictsWith : location.conflictsWith,
      locationClock: location.locationClock,
    });
  }

  private mergeLocations(
    base: OrderedRecord,
    ours?: OrderedRecord,
    theirs?: OrderedRecord,
  ): Location {
    return mergeLocation(
      ours ?? this.local.tombstones.get(base.id) ?? base,
      theirs ?? this.incoming.tombstones.get(base.id) ?? base,
      this.options.stamp,
    );
  }

  private mergeIdentity(
    base: OrderedRecord,
    theirs = base,
  ): Pick<OrderedRecord, 'aliases' | 'orderClock'> {
    const tombstones = [this.local, this.incoming].flatMap(
      (library) => library.tombstones.get(base.id) ?? [],
    );
    const aliases = [base, theirs, ...tombstones].flatMap((record) => record.aliases);
    return {
      aliases: [...new Set(aliases)],
      orderClock: joinClocks(base.orderClock, theirs.orderClock),
    };
  }

  private unbinProject(id: string): void {
    const project = this.projects.get(id);
    if (project) this.projects.set(id, unbinRecord(project, this.options.stamp));
  }

  private unbinPuzzle(id: string): void {
    const puzzle = this.puzzles.get(id);
    if (!puzzle) return;
    this.puzzles.set(id, unbinRecord(puzzle, this.options.stamp));
    this.unbinProject(puzzle.projectId);
  }

  /** Reverts each live item of the file, and gives an outdated text a record of its own. */
  private restoreIncoming(): void {
    const { incoming } = this;
    const { stamp } = this.options;
    for (const theirs of incoming.projects.values()) {
      const merged = this.projects.get(theirs.id);
      if (!merged || theirs.binned) continue;
      const restored = restoreBook(restoreName(merged, theirs, stamp), theirs, stamp);
      this.projects.set(theirs.id, unbinRecord(restored, stamp));
    }
    for (const theirs of incoming.puzzles.values()) {
      const { id } = theirs;
      const merged = this.puzzles.get(id);
      if (!merged || !isLive(incoming, id)) continue;
      this.puzzles.set(id, unbinRecord(restoreParent(merged, theirs, stamp), stamp));
      if (isSuperseded(theirs, merged) && !this.secondVersions.has(id))
        this.secondVersions.set(id, theirs);
    }
  }

  /** Outside a restore, a locally deleted record is recreated only if it would be live. */
  private dropDeletedRecords(): void {
    const { unalignedLocal: local, merged } = this;
    const shouldStayDeleted = (id: string): boolean =>
      local.tombstones.has(id) && !isLive(merged, id);
    for (const id of this.puzzles.keys())
      if (!local.puzzles.has(id) && shouldStayDeleted(id)) this.puzzles.delete(id);
    const usedProjectIds = new Set(Array.from(this.puzzles.values(), (item) => item.projectId));
    for (const id of this.projects.keys())
      if (!local.projects.has(id) && !usedProjectIds.has(id) && shouldStayDeleted(id))
        this.projects.delete(id);
  }

  /** Returns an id that every library derives for `version`, and that holds no other text here. */
  private deriveCopyId(version: SavedPuzzle): string {
    let id = computeFingerprint(
      JSON.stringify([version.contentClock, version.text, version.draft]),
    );
    while (!hasSameText(this.puzzles.get(id) ?? version, version)) id = computeFingerprint(id);
    return id;
  }

  private createCopies(): SavedPuzzle[] {
    const { stamp, isRestore } = this.options;
    const copies = new Map<string, SavedPuzzle>();
    for (const [originalId, version] of this.secondVersions) {
      const original = this.puzzles.get(originalId);
      const id = this.deriveCopyId(version);
      const existingCopy = this.puzzles.get(id) ?? this.local.tombstones.get(id);
      // The user has already seen this version, unless they undid the import that brought it.
      const isKnown = existingCopy !== undefined && existingCopy.locationClock !== EMPTY_CLOCK;
      if (!original || (isRestore ? isLive(this.merged, id) : isKnown)) continue;
      copies.set(id, {
        ...(this.puzzles.get(id) ?? { ...version, id, aliases: [], orderClock: INITIAL_CLOCK }),
        projectId: original.projectId,
        position: original.position,
        binned: original.binned,
        conflictsWith: originalId,
        fork: createFork(original, version),
        locationClock: isRestore
          ? advanceClock(existingCopy?.locationClock ?? EMPTY_CLOCK, stamp)
          : deriveCopyLocationClock(original),
      });
    }
    return [...copies.values()];
  }
}

function createFork(original: SavedPuzzle, copy: SavedPuzzle): Fork | undefined {
  if (compareClocks(original.contentClock, copy.contentClock) !== 'concurrent') return undefined;
  return {
    originalId: original.id,
    originalClock: original.contentClock,
    copyClock: copy.contentClock,
  };
}

/**
 * Returns the same clock in every library that creates a copy of `original`, so that a choice made
 * in one supersedes the unresolved copy in another.
 */
const deriveCopyLocationClock = ({ id, projectId, binned }: SavedPuzzle): Clock =>
  `copy-${computeFingerprint(JSON.stringify([id, projectId, binned]))}:1`;

/** Whether `current` has replaced the text of `version`, and is not merely its translation. */
export const isSuperseded = (version: SavedPuzzle, current: SavedPuzzle): boolean =>
  current.contentClock !== INITIAL_CLOCK && !hasSameText(version, current);

export function mergeArchive(
  local: Library,
  archive: ArchiveRecords,
  options: MergeOptions,
): Merge {
  const localIds = matchRecords(local, archive);
  const incoming = translateIds(archive, localIds);
  return { ...new Merger(local, incoming, options).run(archive.scope), incoming, localIds };
}
