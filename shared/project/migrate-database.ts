// Converts the rows of a version 1 `hitotsu` database to version 2.
import * as v from 'valibot';
import { groupBy } from '../core/lists';
import { restoreSource } from './puzzle-source';
import { createLibrary, ProjectSchema, PuzzleSchema, type Library } from './library';
import { createUntrackedRevision, isUndoneV1Project, migrateV1Source } from './untracked';

const V1ProjectSchema = v.pick(ProjectSchema, ['id', 'position', 'binned', 'name']);

const V1PuzzleSchema = v.pick(PuzzleSchema, [
  'id',
  'position',
  'binned',
  'projectId',
  'kind',
  'title',
  'text',
  'draft',
]);

/** Returns the migrated library. Rows that do not match the version 1 schema are left out. */
export function migrateV1Rows(projectRows: unknown[], puzzleRows: unknown[]): Library {
  const projects = projectRows.filter((row) => v.is(V1ProjectSchema, row));
  const puzzles = puzzleRows.filter((row) => v.is(V1PuzzleSchema, row));

  const puzzlesByProject = groupBy(puzzles, ({ projectId }) => projectId);
  const undoneProjectIds = new Set(
    projects
      .filter((row) => isUndoneV1Project(row, puzzlesByProject.get(row.id) ?? []))
      .map(({ id }) => id),
  );

  return createLibrary(
    projects.map((row) => ({ ...row, ...createUntrackedRevision(row.binned) })),
    puzzles.map((row) => {
      const migratedSource = migrateV1Source(row);
      // A migration can change the title, and a draft may parse now.
      const isCurrent = row.draft === null && migratedSource.text === row.text;
      const source = isCurrent ? row : restoreSource(migratedSource);
      const binned = row.binned && !undoneProjectIds.has(row.projectId);
      const revision = createUntrackedRevision(binned, source);
      return { ...row, ...source, ...revision, binned, conflictsWith: null };
    }),
  );
}
