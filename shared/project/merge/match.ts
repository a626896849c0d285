// Decides which records of an imported file are records of the local library.
import { groupBy } from '../../core/lists';
import type { ArchiveRecords } from '../archive';
import { listTombstones } from '../bin';
import { includesClock, INITIAL_CLOCK } from '../clock';
import { isExampleKey } from '../example-keys';
import {
  createLibrary,
  groupPuzzles,
  type Fork,
  type Library,
  type OrderedRecord,
  type Project,
  type SavedPuzzle,
  type Tombstone,
} from '../library';
import { computeOriginKey, listOriginKeys } from '../untracked';

type IdentifiedRecord = OrderedRecord | Tombstone;

/** A one-to-one mapping from ids in the file to local ids. */
class Matching {
  readonly localIds = new Map<string, string>();
  private readonly matchedLocalIds = new Set<string>();

  isAvailable(local: IdentifiedRecord): boolean {
    return !this.matchedLocalIds.has(local.id);
  }

  add(incoming: IdentifiedRecord, local: IdentifiedRecord): void {
    this.localIds.set(incoming.id, local.id);
    this.matchedLocalIds.add(local.id);
  }

  /** Matches each unmatched `incoming` record to the first available one that shares a key. */
  addByKey<T extends IdentifiedRecord>(
    incoming: readonly T[],
    local: readonly T[],
    listKeys: (record: T) => readonly string[],
  ): void {
    const unmatchedRecords = incoming.filter(({ id }) => !this.localIds.has(id));
    if (unmatchedRecords.length === 0) return;
    const entries = local.flatMap((record) => listKeys(record).map((key) => ({ key, record })));
    const entriesByKey = groupBy(entries, ({ key }) => key);
    const findAvailable = (key: string): T | undefined =>
      entriesByKey.get(key)?.find(({ record }) => this.isAvailable(record))?.record;
    for (const record of unmatchedRecords) {
      const match = listKeys(record).map(findAvailable).find(Boolean);
      if (match) this.add(record, match);
    }
  }
}

const listProjectRecords = (library: Library): IdentifiedRecord[] => [
  ...library.projects.values(),
  ...listTombstones(library).filter(({ projectId }) => projectId === null),
];

const listPuzzleRecords = (library: Library): IdentifiedRecord[] => [
  ...library.puzzles.values(),
  ...listTombstones(library).filter(({ projectId }) => projectId !== null),
];

/** Whether the history of `record` starts without an id that other libraries could know. */
const isUntracked = (record: OrderedRecord): boolean =>
  includesClock(record.contentClock, INITIAL_CLOCK);

const listContentKeys = (puzzle: SavedPuzzle): string[] => [
  computeOriginKey(puzzle),
  ...listOriginKeys(puzzle),
];

const listTitleKeys = ({ kind, title }: SavedPuzzle): string[] => [`${kind} ${title}`];

/** Whether at least half of the shorter list of puzzles shares a key with the longer. */
function hasOverlap(
  puzzleLists: readonly (readonly SavedPuzzle[])[],
  listKeys: (puzzle: SavedPuzzle) => string[],
): boolean {
  const [shorterList, longerList] = puzzleLists.toSorted(
    (first, second) => first.length - second.length,
  );
  if (shorterList.length === 0) return longerList.length === 0;
  const keys = new Set(longerList.flatMap(listKeys));
  const sharedPuzzles = shorterList.filter((puzzle) =>
    listKeys(puzzle).some((key) => keys.has(key)),
  );
  return sharedPuzzles.length >= shorterList.length / 2;
}

/** Matches untracked projects by name and contents, and then their puzzles by text or title. */
function matchUntracked(matching: Matching, local: Library, archive: ArchiveRecords): void {
  const { library, scope, version } = archive;
  const incomingPuzzlesByProject = groupPuzzles(library);
  const localPuzzlesByProject = groupPuzzles(local);
  const localProjectsByName = groupBy(local.projects.values(), ({ name }) => name);

  function isSameProject(incomingProject: Project, candidate: Project): boolean {
    if (!matching.isAvailable(candidate) || ![incomingProject, candidate].some(isUntracked))
      return false;
    const puzzleLists = [
      incomingPuzzlesByProject.get(incomingProject.id) ?? [],
      localPuzzlesByProject.get(candidate.id) ?? [],
    ];
    // A colleague's examples have the same name and contents as the user's. Only a version 1 file,
    // which has no id, can be the user's own: it matches if it would replace no text.
    if (
      scope === 'project' &&
      [incomingProject, candidate].some(({ aliases }) => aliases.some(isExampleKey))
    ) {
      const keys = new Set(puzzleLists[1].flatMap(listContentKeys));
      const isKnown = (puzzle: SavedPuzzle): boolean =>
        puzzle.contentClock === INITIAL_CLOCK || keys.has(computeOriginKey(puzzle));
      return (
        version === 1 && hasOverlap(puzzleLists, listContentKeys) && puzzleLists[0].every(isKnown)
      );
    }
    // A project file may be a colleague's, whose "Week 1" also has a "Puzzle 1".
    return (
      hasOverlap(puzzleLists, listContentKeys) ||
      (scope === 'library' && hasOverlap(puzzleLists, listTitleKeys))
    );
  }

  for (const project of library.projects.values()) {
    if (!matching.localIds.has(project.id)) {
      const match = localProjectsByName
        .get(project.name)
        ?.find((localProject) => isSameProject(project, localProject));
      if (match) matching.add(project, match);
    }
    const projectPuzzles = incomingPuzzlesByProject.get(project.id) ?? [];
    const candidates = localPuzzlesByProject.get(matching.localIds.get(project.id) ?? '') ?? [];
    matching.addByKey(projectPuzzles, candidates, ({ aliases }) => aliases);
    for (const listKeys of [listContentKeys, listTitleKeys])
      matching.addByKey(projectPuzzles.filter(isUntracked), candidates, listKeys);
    matching.addByKey(projectPuzzles, candidates.filter(isUntracked), listContentKeys);
  }
}

/** Returns the local id of each record of `archive` that `local` has or has deleted. */
export function matchRecords(local: Library, archive: ArchiveRecords): ReadonlyMap<string, string> {
  // A colleague's copy of an example is not the user's copy.
  const listIdentityKeys = ({ id, aliases }: IdentifiedRecord): string[] => [
    id,
    ...aliases.filter((alias) => archive.scope === 'library' || !isExampleKey(alias)),
  ];
  const matching = new Matching();
  for (const listRecords of [listProjectRecords, listPuzzleRecords]) {
    const incomingRecords = listRecords(archive.library);
    const candidates = listRecords(local);
    matching.addByKey(incomingRecords, candidates, ({ id }) => [id]);
    matching.addByKey(incomingRecords, candidates, listIdentityKeys);
  }
  matchUntracked(matching, local, archive);
  return matching.localIds;
}

/** Returns the library of `archive` under `localIds`. A replaced id becomes an alias. */
export function translateIds(
  { library, scope }: ArchiveRecords,
  localIds: ReadonlyMap<string, string>,
): Library {
  const translateId = (id: string): string => localIds.get(id) ?? id;
  const translateFork = (fork: Fork | undefined): Fork | undefined =>
    fork && { ...fork, originalId: translateId(fork.originalId) };
  function translateRecord<T extends IdentifiedRecord>(record: T): T {
    const id = translateId(record.id);
    const aliases = [record.id, ...record.aliases].filter(
      (alias) => alias !== id && (scope === 'library' || !isExampleKey(alias)),
    );
    return { ...record, id, aliases };
  }
  return createLibrary(
    Array.from(library.projects.values(), translateRecord),
    Array.from(library.puzzles.values(), (puzzle) => ({
      ...translateRecord(puzzle),
      projectId: translateId(puzzle.projectId),
      conflictsWith: puzzle.conflictsWith && translateId(puzzle.conflictsWith),
      fork: translateFork(puzzle.fork),
    })),
    Array.from(library.tombstones.values(), (tombstone) => ({
      ...translateRecord(tombstone),
      projectId: tombstone.projectId && translateId(tombstone.projectId),
      fork: translateFork(tombstone.fork),
    })),
  );
}
