// Resolves the project that owns each record, which can differ from the project that stores it.
import type { Library } from '../project/library';
import type { AttemptSummary } from './attempt-summary';
import type { PuzzleLocations, PuzzleQuery } from './locate-puzzles';

const getDeclaredProjectId = ({ assignedProjectId, handout }: AttemptSummary): string | undefined =>
  assignedProjectId ?? handout?.projectId;

/** Returns the query that locates the puzzles of those `summaries` that name no project. */
export function createPuzzleQuery(
  summaries: readonly AttemptSummary[],
  { projects, puzzles }: Library,
  projectId: string,
): PuzzleQuery {
  const summariesWithoutProject = summaries.filter(
    (summary) => getDeclaredProjectId(summary) === undefined,
  );
  const puzzleKeys = [...new Set(summariesWithoutProject.map(({ puzzle }) => puzzle))];
  if (puzzleKeys.length === 0) return { puzzleKeys, candidates: [] };
  // A puzzle that was binned after it was handed out still identifies this project's records.
  const projectPuzzles = [...puzzles.values()].filter((puzzle) => puzzle.projectId === projectId);
  const otherPuzzles = [...puzzles.values()].filter(
    (puzzle) =>
      puzzle.projectId !== projectId && !puzzle.binned && !projects.get(puzzle.projectId)?.binned,
  );
  return { puzzleKeys, candidates: [...projectPuzzles, ...otherPuzzles] };
}

/** Returns the project that `summary` names, or else the one that has its puzzle, if any does. */
export type OwnerResolver = (summary: AttemptSummary) => string | undefined;

/** A record may name a project by an alias: the id that it has in another library. */
export function createOwnerResolver(
  { projects }: Library,
  locations: PuzzleLocations,
): OwnerResolver {
  const idsByPuzzleKey = new Map(locations);
  const idsByAlias = new Map(
    [...projects.values()].flatMap(({ id, aliases }) =>
      aliases.map((alias) => [alias, id] as const),
    ),
  );
  return (summary) => {
    const declaredId = getDeclaredProjectId(summary);
    if (declaredId === undefined) return idsByPuzzleKey.get(summary.puzzle);
    return projects.has(declaredId) ? declaredId : (idsByAlias.get(declaredId) ?? declaredId);
  };
}
