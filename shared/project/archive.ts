// Project files and library files, used for backups and for transfer between installations.
import * as v from 'valibot';
import { ClassListSchema, type ClassList } from '../classes/class-list';
import type { ItemProgress, Task } from '../core/task';
import { ProfileRecordSchema, type ProfileRecord } from '../course/profile';
import { SavedGame } from '../play/saved-game';
import { createTombstone, listTombstones } from './bin';
import { parseEnvelope, parseFields, serializeEnvelope, type Envelope } from './envelope';
import {
  FileProject,
  FileTombstonesSchema,
  readRecords,
  serializeProject,
  serializeTombstone,
} from './file-records';
import { compareByPosition, groupPuzzles, type Library, type Project } from './library';

/** The part of an archive that is merged into the library. */
export interface ArchiveRecords {
  readonly scope: 'project' | 'library';
  readonly version: number;
  readonly library: Library;
}

/** The contents of a project file or a library file. */
export interface Archive extends ArchiveRecords {
  /** Pupils' records by project id, in the form in which they are handed in. */
  readonly handIns: ReadonlyMap<string, readonly string[]>;
  readonly games: readonly SavedGame[];
  readonly profiles?: readonly ProfileRecord[];
  readonly classes?: readonly ArchivedClass[];
}

export interface ArchivedClass {
  readonly list: ClassList;
  /** The hand-ins that the class stores itself, because they are in no project. */
  readonly records: readonly string[];
}

const ProjectFileSchema = v.object({ ...FileProject.entries, deleted: FileTombstonesSchema });

const LibraryFileSchema = v.object({
  projects: v.array(v.object({ ...FileProject.entries, records: v.array(v.string()) })),
  deleted: FileTombstonesSchema,
  games: v.array(SavedGame),
  profiles: v.optional(v.array(ProfileRecordSchema)),
  classes: v.optional(v.array(v.object({ list: ClassListSchema, records: v.array(v.string()) }))),
});

function* readProjectFile(envelope: Envelope): Task<Archive, ItemProgress> {
  const { deleted, ...project } = parseFields(envelope, ProjectFileSchema);
  const library = yield* readRecords(envelope, [project], deleted, () => []);
  return { scope: 'project', version: envelope.version, library, handIns: new Map(), games: [] };
}

function* readLibraryFile(envelope: Envelope): Task<Archive, ItemProgress> {
  const { projects, deleted, ...attachments } = parseFields(envelope, LibraryFileSchema);
  const library = yield* readRecords(envelope, projects, deleted, (index) => ['projects', index]);
  const handIns = new Map(
    Array.from(library.projects.keys(), (id, index) => [id, projects[index].records]),
  );
  return { scope: 'library', version: envelope.version, library, handIns, ...attachments };
}

export function* parseArchive(text: string): Task<Archive, ItemProgress> {
  const envelope = parseEnvelope(text);
  const isProject = envelope.format === 'hitotsu-project';
  return yield* isProject ? readProjectFile(envelope) : readLibraryFile(envelope);
}

/** A project file may go to a colleague, so a puzzle in the bin is written without its text. */
export function serializeProjectFile(library: Library, project: Project): string {
  const puzzles = groupPuzzles(library).get(project.id) ?? [];
  const tombstones = [
    ...puzzles.filter(({ binned }) => binned).map(createTombstone),
    ...listTombstones(library).filter(({ projectId }) => projectId === project.id),
  ];
  return serializeEnvelope('hitotsu-project', {
    ...serializeProject(
      project,
      puzzles.filter(({ binned }) => !binned),
    ),
    deleted: tombstones.map(serializeTombstone),
  });
}

type LibraryContents = Pick<Archive, 'library' | 'handIns' | 'games' | 'profiles' | 'classes'>;

export function serializeLibraryFile({
  library,
  handIns,
  games,
  profiles,
  classes,
}: LibraryContents): string {
  const puzzlesByProject = groupPuzzles(library);
  return serializeEnvelope('hitotsu-library', {
    projects: [...library.projects.values()].sort(compareByPosition).map((project) => ({
      ...serializeProject(project, puzzlesByProject.get(project.id) ?? []),
      records: handIns.get(project.id) ?? [],
    })),
    deleted: listTombstones(library).map(serializeTombstone),
    games,
    profiles,
    classes,
  });
}

/** {@link serializeLibraryFile} as a job. It returns UTF-8, since only bytes cross a port in fragments. */
export function* encodeLibraryFile(contents: LibraryContents): Task<Uint8Array<ArrayBuffer>> {
  const text = serializeLibraryFile(contents);
  yield;
  return new TextEncoder().encode(text);
}
