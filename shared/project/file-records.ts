// Projects, puzzles and tombstones as they are written in project files and library files.
import * as v from 'valibot';
import { BookPlanSchema } from '../book/plan';
import { throwParseError } from '../core/parse-error';
import { mapItems, type ItemProgress, type Task } from '../core/task';
import { KINDS } from '../kinds/registry';
import { computeFingerprint } from '../core/fingerprint';
import { restoreSource, type PuzzleSource } from './puzzle-source';
import { locateValue, type Envelope } from './envelope';
import type { JsonPath } from './json-position';
import {
  createLibrary,
  ForkSchema,
  NameVersionsSchema,
  type Library,
  type OrderedRecord,
  type Project,
  type SavedPuzzle,
  type Tombstone,
} from './library';
import { listNameVersions } from './name-versions';
import type { Revision } from './revision';
import { createUntrackedRevision, isUndoneV1Project, migrateV1Source } from './untracked';

const IdSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));

const ClockSchema = v.pipe(v.string(), v.regex(/^(?:[\w-]+:\d{1,15}(?: |$))*$/));

const TimestampSchema = v.pipe(v.string(), v.isoTimestamp(), v.transform(Date.parse), v.finite());

const sharedEntries = {
  aliases: v.optional(v.array(IdSchema), []),
  binned: v.optional(v.boolean(), false),
};

const recordEntries = {
  ...sharedEntries,
  id: v.optional(IdSchema),
  modified: v.optional(TimestampSchema),
  clocks: v.optional(v.object({ content: ClockSchema, location: ClockSchema, order: ClockSchema })),
};

const FilePuzzle = v.object({
  ...recordEntries,
  kind: v.picklist(KINDS),
  text: v.string(),
  draft: v.optional(v.string()),
  conflictsWith: v.optional(IdSchema),
  fork: ForkSchema,
});

export const FileProject = v.object({
  ...recordEntries,
  name: v.string(),
  nameVersions: NameVersionsSchema,
  book: v.optional(BookPlanSchema),
  bookClock: v.optional(ClockSchema),
  puzzles: v.array(FilePuzzle),
});

export const FileTombstonesSchema = v.optional(
  v.array(
    v.object({
      ...sharedEntries,
      id: IdSchema,
      project: v.optional(IdSchema),
      fork: ForkSchema,
      clocks: v.object({ content: ClockSchema, location: ClockSchema }),
    }),
  ),
  [],
);

type FilePuzzle = v.InferOutput<typeof FilePuzzle>;
type FileProject = v.InferOutput<typeof FileProject>;

function readRevision(record: FileProject | FilePuzzle, source?: PuzzleSource): Revision {
  const { aliases, binned, clocks, modified = 0 } = record;
  if (!clocks) return { ...createUntrackedRevision(binned, source), aliases, modified };
  const { content, location, order } = clocks;
  return { aliases, modified, contentClock: content, locationClock: location, orderClock: order };
}

function readSource(puzzle: FilePuzzle, version: number): PuzzleSource {
  const storedSource = { kind: puzzle.kind, text: puzzle.text, draft: puzzle.draft ?? null };
  return restoreSource(version === 1 ? migrateV1Source(storedSource) : storedSource);
}

/**
 * Returns the records of a file as a library, in the file's order. A record with no id gets one
 * derived from its project's content, so a second import of the same file finds the same ids.
 *
 * @param getPath Returns the JSON path of the project at `index`.
 */
export function* readRecords(
  envelope: Envelope,
  fileProjects: readonly FileProject[],
  fileTombstones: v.InferOutput<typeof FileTombstonesSchema>,
  getPath: (index: number) => JsonPath,
): Task<Library, ItemProgress> {
  const usedIds = new Set<string>();
  function claimId(id: string, path: JsonPath): string {
    if (usedIds.has(id)) throwParseError(locateValue(envelope, [...path, 'id']), 'repeatedId', id);
    usedIds.add(id);
    return id;
  }

  const sources = yield* mapItems(
    fileProjects.flatMap((project) => project.puzzles),
    (puzzle) => readSource(puzzle, envelope.version),
  );
  const projects: Project[] = [];
  const puzzles: SavedPuzzle[] = [];
  for (const [index, project] of fileProjects.entries()) {
    const { name, nameVersions, binned, book, bookClock } = project;
    const id = project.id ?? computeFingerprint(JSON.stringify([index, name, project.puzzles]));
    const projectId = claimId(id, getPath(index));
    projects.push({
      id: projectId,
      name,
      nameVersions,
      binned,
      position: index,
      ...readRevision(project),
      ...((book ?? bookClock) && { book, bookClock }),
    });

    const isUndone = envelope.version === 1 && isUndoneV1Project(project, project.puzzles);
    for (const [position, storedPuzzle] of project.puzzles.entries()) {
      const puzzle = isUndone ? { ...storedPuzzle, binned: false } : storedPuzzle;
      const source = sources[puzzles.length];
      const path = [...getPath(index), 'puzzles', position];
      puzzles.push({
        id: claimId(puzzle.id ?? computeFingerprint(`${projectId} ${position}`), path),
        projectId,
        position,
        binned: puzzle.binned,
        conflictsWith: puzzle.conflictsWith ?? null,
        fork: puzzle.fork,
        ...source,
        ...readRevision(puzzle, source),
      });
    }
  }

  const tombstones = fileTombstones.map(
    ({ id, aliases, binned, project, fork, clocks }, index) => ({
      id: claimId(id, ['deleted', index]),
      aliases,
      binned,
      projectId: project ?? null,
      fork,
      contentClock: clocks.content,
      locationClock: clocks.location,
    }),
  );
  return createLibrary(projects, puzzles, tombstones);
}

/** `JSON.stringify` omits the fields that are `undefined`. */
const serializeIdentity = ({ id, aliases, binned }: OrderedRecord | Tombstone): object => ({
  id,
  aliases: aliases.length > 0 ? aliases : undefined,
  binned: binned || undefined,
});

const serializeRevision = (record: OrderedRecord): object => ({
  ...serializeIdentity(record),
  modified: record.modified > 0 ? new Date(record.modified).toISOString() : undefined,
  clocks: {
    content: record.contentClock,
    location: record.locationClock,
    order: record.orderClock,
  },
});

export const serializeProject = (project: Project, puzzles: readonly SavedPuzzle[]): object => ({
  name: project.name,
  nameVersions: listNameVersions(project).length > 1 ? project.nameVersions : undefined,
  ...serializeRevision(project),
  book: project.book,
  bookClock: project.bookClock || undefined,
  puzzles: puzzles.map((puzzle) => ({
    kind: puzzle.kind,
    text: puzzle.text,
    draft: puzzle.draft ?? undefined,
    conflictsWith: puzzle.conflictsWith ?? undefined,
    fork: puzzle.fork,
    ...serializeRevision(puzzle),
  })),
});

export const serializeTombstone = (tombstone: Tombstone): object => ({
  ...serializeIdentity(tombstone),
  project: tombstone.projectId ?? undefined,
  fork: tombstone.fork,
  clocks: { content: tombstone.contentClock, location: tombstone.locationClock },
});
