import * as v from 'valibot';
import { BookPlanSchema, type BookPlan } from '../book/plan';
import { groupBy } from '../core/lists';
import { filterItems, mapItems, type ItemProgress, type Task } from '../core/task';
import { KINDS } from '../kinds/registry';
import { EMPTY_CLOCK, type Clock, type Stamp } from './clock';
import type { PuzzleSource } from './puzzle-source';
import { computeRevision, type Revision } from './revision';

/** A record with a sort `position` among its siblings. It keeps that position in the bin. */
export interface OrderedRecord extends Revision {
  readonly id: string;
  readonly position: number;
  readonly binned: boolean;
}

export interface NameVersion {
  readonly name: string;
  readonly modified: number;
  readonly clock: Clock;
}

export interface Project extends OrderedRecord {
  readonly name: string;
  /** The concurrent names that a merge joined into `name`. Read it with `listNameVersions`. */
  readonly nameVersions?: readonly NameVersion[] | undefined;
  readonly book?: BookPlan | undefined;
}

/** The conflict that created a copy of the puzzle `originalId`, with each version's content clock. */
export interface Fork {
  readonly originalId: string;
  readonly originalClock: Clock;
  readonly copyClock: Clock;
}

export interface SavedPuzzle extends OrderedRecord, PuzzleSource {
  readonly projectId: string;
  /** The id of the puzzle that this is another version of, until the user keeps both. */
  readonly conflictsWith: string | null;
  readonly fork?: Fork | undefined;
}

export type LibraryItem = Project | SavedPuzzle;

/** Marks a deleted record, so that importing an older file does not recreate it. */
export interface Tombstone extends Pick<
  OrderedRecord,
  'id' | 'aliases' | 'binned' | 'contentClock' | 'locationClock'
> {
  /** `null` if the record was a project. */
  readonly projectId: string | null;
  readonly fork?: Fork | undefined;
}

const trackedEntries = {
  id: v.string(),
  aliases: v.array(v.string()),
  binned: v.boolean(),
  contentClock: v.string(),
  locationClock: v.string(),
};

const orderedEntries = {
  ...trackedEntries,
  position: v.number(),
  modified: v.number(),
  orderClock: v.string(),
};

export const NameVersionsSchema = v.optional(
  v.array(v.object({ name: v.string(), modified: v.number(), clock: v.string() })),
);

export const ForkSchema = v.optional(
  v.object({ originalId: v.string(), originalClock: v.string(), copyClock: v.string() }),
);

export const ProjectSchema = v.object({
  ...orderedEntries,
  name: v.string(),
  nameVersions: NameVersionsSchema,
  book: v.optional(BookPlanSchema),
  bookClock: v.optional(v.string()),
});

export const PuzzleSchema = v.object({
  ...orderedEntries,
  projectId: v.string(),
  conflictsWith: v.nullable(v.string()),
  fork: ForkSchema,
  kind: v.picklist(KINDS),
  title: v.string(),
  text: v.string(),
  draft: v.nullable(v.string()),
});

export const TombstoneSchema = v.object({
  ...trackedEntries,
  projectId: v.nullable(v.string()),
  fork: ForkSchema,
});

export interface Library {
  readonly projects: ReadonlyMap<string, Project>;
  readonly puzzles: ReadonlyMap<string, SavedPuzzle>;
  readonly tombstones: ReadonlyMap<string, Tombstone>;
}

export const indexById = <T extends { readonly id: string }>(
  records: readonly T[],
): Map<string, T> => new Map(records.map((record) => [record.id, record]));

export const createLibrary = (
  projects: readonly Project[],
  puzzles: readonly SavedPuzzle[],
  tombstones: readonly Tombstone[] = [],
): Library => ({
  projects: indexById(projects),
  puzzles: indexById(puzzles),
  tombstones: indexById(tombstones),
});

export const EMPTY_LIBRARY = createLibrary([], []);

export const isPuzzle = (item: LibraryItem): item is SavedPuzzle => 'kind' in item;

export const listItems = ({ projects, puzzles }: Library): LibraryItem[] => [
  ...projects.values(),
  ...puzzles.values(),
];

export const findItem = ({ projects, puzzles }: Library, id: string): LibraryItem | undefined =>
  puzzles.get(id) ?? projects.get(id);

/** Whether `library` has the item `id`, with neither it nor its project in the bin. */
export function isLive(library: Library, id: string): boolean {
  const item = findItem(library, id);
  if (!item || item.binned) return false;
  return !isPuzzle(item) || library.projects.get(item.projectId)?.binned === false;
}

/** New values for some of a record's fields, or the whole of a new record. */
export type Patch<T extends OrderedRecord> = Partial<T> & Pick<T, 'id'>;

export interface Change {
  readonly projects?: readonly Patch<Project>[];
  readonly puzzles?: readonly Patch<SavedPuzzle>[];
}

/**
 * Undoing a creation bins the record, so that no undo can destroy work. An imported record also
 * loses its location clock: otherwise a later merge would bin the original in the other library.
 */
function invertCreation({ id, locationClock }: Patch<OrderedRecord>): Patch<OrderedRecord> {
  const isImported = locationClock !== undefined;
  return isImported ? { id, binned: true, locationClock: EMPTY_CLOCK } : { id, binned: true };
}

/** The values of the optional fields in a record that lacks them, which an inverse patch restores. */
const ABSENT_FIELDS = { book: undefined, bookClock: EMPTY_CLOCK };

function* applyPatches<T extends OrderedRecord>(
  records: ReadonlyMap<string, T>,
  patches: readonly Patch<T>[],
  stamp: Stamp,
): Task<[patched: ReadonlyMap<string, T>, inverse: Patch<T>[]], ItemProgress> {
  if (patches.length === 0) return [records, []];
  const patchedRecords = new Map(records);
  const inversePatches = yield* mapItems(patches, (patch) => {
    const previousRecord = patchedRecords.get(patch.id);
    patchedRecords.set(patch.id, {
      ...previousRecord,
      ...patch,
      ...computeRevision(previousRecord, patch, stamp),
    } as T);
    if (!previousRecord) return invertCreation(patch) as Patch<T>;
    return Object.fromEntries(
      Object.entries({ ...ABSENT_FIELDS, ...previousRecord }).filter(([key]) => key in patch),
    ) as Patch<T>;
  });
  return [patchedRecords, inversePatches.reverse()];
}

export function* applyChange(
  library: Library,
  change: Change,
  stamp: Stamp,
): Task<{ library: Library; inverse: Change }, ItemProgress> {
  const [projects, inverseProjectPatches] = yield* applyPatches(
    library.projects,
    change.projects ?? [],
    stamp,
  );
  const [puzzles, inversePuzzlePatches] = yield* applyPatches(
    library.puzzles,
    change.puzzles ?? [],
    stamp,
  );
  // Undo bins only the project of such a puzzle, so restoring the project restores the puzzle.
  const isCreatedWithProject = (id: string): boolean =>
    !library.puzzles.has(id) && !library.projects.has(puzzles.get(id)?.projectId ?? '');
  return {
    library: { ...library, projects, puzzles },
    inverse: {
      projects: inverseProjectPatches,
      puzzles: yield* filterItems(inversePuzzlePatches, ({ id }) => !isCreatedWithProject(id)),
    },
  };
}

/** A binned record keeps its position, so two can tie. Their ids then fix the order. */
export const compareByPosition = (a: OrderedRecord, b: OrderedRecord): number =>
  a.position - b.position || (a.id < b.id ? -1 : 1);

/** Returns the `records` that are not in the bin, sorted by position. */
export function sortUnbinned<T extends OrderedRecord>(records: Iterable<T>): T[] {
  return [...records].filter(({ binned }) => !binned).sort(compareByPosition);
}

export function listProjectPuzzles({ puzzles }: Library, projectId: string): SavedPuzzle[] {
  return sortUnbinned([...puzzles.values()].filter((puzzle) => puzzle.projectId === projectId));
}

/** Returns each project's puzzles in order, including those in the bin, by project id. */
export const groupPuzzles = ({ puzzles }: Library): Map<string, SavedPuzzle[]> =>
  groupBy([...puzzles.values()].sort(compareByPosition), ({ projectId }) => projectId);
