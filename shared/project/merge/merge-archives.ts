// The job that merges imported files into a copy of the library, and returns the difference.
import type { ParseError } from '../../core/parse-error';
import type { Task } from '../../core/task';
import type { ArchiveRecords } from '../archive';
import type { Stamp } from '../clock';
import {
  groupPuzzles,
  type Change,
  type Library,
  type Project,
  type SavedPuzzle,
} from '../library';
import { parseSource } from '../puzzle-source';
import { diffLibraries } from './diff';
import { mergeArchive } from './merge';
import { combineReports, createMergeReport, type MergeReport } from './report';

export interface MergeRequest {
  readonly library: Library;
  readonly archives: readonly (ArchiveRecords & { readonly stamp: Stamp })[];
  readonly isRestore: boolean;
}

export interface InvalidPuzzle {
  readonly project: Project;
  readonly puzzle: SavedPuzzle;
  /** Among the live puzzles of `project`. */
  readonly index: number;
  readonly parseError: ParseError;
}

export interface MergedArchives {
  readonly change: Change;
  readonly report: MergeReport;
  /** For each archive, the local id of each of its projects, by the id in the file. */
  readonly localProjectIds: readonly ReadonlyMap<string, string>[];
  readonly invalidPuzzles: readonly InvalidPuzzle[];
}

/** Returns the live puzzles of `after` that do not parse, unless `before` has the same draft. */
function findNewInvalidPuzzles(before: Library, after: Library): InvalidPuzzle[] {
  return [...groupPuzzles(after)].flatMap(([projectId, puzzles]) => {
    const project = after.projects.get(projectId);
    if (!project || project.binned) return [];
    return puzzles
      .filter(({ binned }) => !binned)
      .flatMap((puzzle, index) => {
        const { id, kind, text, draft } = puzzle;
        if (draft === null || draft === before.puzzles.get(id)?.draft) return [];
        const { parseError } = parseSource(kind, text, draft);
        return parseError ? { project, puzzle, index, parseError } : [];
      });
  });
}

export function* mergeArchives({
  library: initialLibrary,
  archives,
  isRestore,
}: MergeRequest): Task<MergedArchives> {
  let library = initialLibrary;
  const reports: MergeReport[] = [];
  const localProjectIds: Map<string, string>[] = [];
  for (const archive of archives) {
    const merge = mergeArchive(library, archive, { stamp: archive.stamp, isRestore });
    yield;
    reports.push(createMergeReport(library, merge));
    const projectIds = [...archive.library.projects.keys()];
    localProjectIds.push(new Map(projectIds.map((id) => [id, merge.localIds.get(id) ?? id])));
    library = merge.library;
    yield;
  }
  return {
    change: diffLibraries(initialLibrary, library),
    report: combineReports(reports),
    localProjectIds,
    invalidPuzzles: findNewInvalidPuzzles(initialLibrary, library),
  };
}
