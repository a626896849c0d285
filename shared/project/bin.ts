// Bin contents and permanent deletion.
import {
  compareByPosition,
  indexById,
  isPuzzle,
  listItems,
  type Change,
  type Library,
  type LibraryItem,
  type Tombstone,
} from './library';

/** Returns the bin's items in the library's order. A binned project represents its puzzles. */
export function listBinnedItems(library: Library): LibraryItem[] {
  const getProject = (item: LibraryItem): LibraryItem =>
    (isPuzzle(item) ? library.projects.get(item.projectId) : undefined) ?? item;
  const isInBinnedProject = (item: LibraryItem): boolean =>
    isPuzzle(item) && library.projects.get(item.projectId)?.binned === true;
  return listItems(library)
    .filter((item) => item.binned && !isInBinnedProject(item))
    .sort((a, b) =>
      getProject(a) === getProject(b)
        ? compareByPosition(a, b)
        : compareByPosition(getProject(a), getProject(b)),
    );
}

export function setBinned(items: readonly LibraryItem[], binned: boolean): Change {
  const createPatches = (records: readonly LibraryItem[]): Change['puzzles'] & Change['projects'] =>
    records.map(({ id }) => ({ id, binned }));
  return {
    projects: createPatches(items.filter((item) => !isPuzzle(item))),
    puzzles: createPatches(items.filter(isPuzzle)),
  };
}

/** Returns every item that deleting `ids` removes, including the puzzles of each project. */
export const listDeletedItems = (library: Library, ids: ReadonlySet<string>): LibraryItem[] =>
  listItems(library).filter(
    (item) => ids.has(item.id) || (isPuzzle(item) && ids.has(item.projectId)),
  );

export function createTombstone(item: LibraryItem): Tombstone {
  const { id, aliases, binned, contentClock, locationClock } = item;
  const projectId = isPuzzle(item) ? item.projectId : null;
  const fork = isPuzzle(item) ? item.fork : undefined;
  return { id, aliases, binned, contentClock, locationClock, projectId, fork };
}

/** Returns the tombstones of `library`, except those of records that an import has recreated. */
export const listTombstones = ({ projects, puzzles, tombstones }: Library): Tombstone[] =>
  [...tombstones.values()].filter(({ id }) => !projects.has(id) && !puzzles.has(id));

export function deleteItems(library: Library, ids: ReadonlySet<string>): Library {
  const newTombstonesById = indexById(listDeletedItems(library, ids).map(createTombstone));
  return {
    projects: new Map([...library.projects].filter(([id]) => !newTombstonesById.has(id))),
    puzzles: new Map([...library.puzzles].filter(([id]) => !newTombstonesById.has(id))),
    tombstones: new Map([...library.tombstones, ...newTombstonesById]),
  };
}
