import { filterItems, type Task } from '#shared/core/task';
import { getSearchKey } from '#shared/text/search-key';
import { getSearchText } from '#shared/project/puzzle-source';
import type { Project, SavedPuzzle } from '#shared/project/library';
import { getKindName } from '../../ui/i18n';

export interface ProjectListing {
  readonly project: Project;
  readonly puzzles: readonly SavedPuzzle[];
}

/** Normalizing every text on each keystroke would be slow in a large library. */
const normalizedTextCache = new WeakMap<SavedPuzzle, string>();

function getNormalizedText(puzzle: SavedPuzzle): string {
  const text = normalizedTextCache.get(puzzle) ?? getSearchKey(getSearchText(puzzle));
  normalizedTextCache.set(puzzle, text);
  return text;
}

/**
 * Returns the `puzzles` that match every term of `query` in their author's words, their kind or the name of
 * `project`. Returns `undefined` if neither `project` nor any puzzle matches.
 */
function* searchProject(
  query: string,
  project: Project,
  puzzles: readonly SavedPuzzle[],
): Task<SavedPuzzle[] | undefined, unknown> {
  const terms = getSearchKey(query)
    .split(' ')
    .filter((term) => !getSearchKey(project.name).includes(term));
  const matches = yield* filterItems(puzzles, (puzzle) => {
    const kindName = getSearchKey(getKindName(puzzle.kind));
    return terms.every(
      (term) => kindName.includes(term) || getNormalizedText(puzzle).includes(term),
    );
  });
  return matches.length > 0 || terms.length === 0 ? matches : undefined;
}

/** Returns the `listings` that match `query`, each with only its matching puzzles. */
export function* searchLibrary(
  query: string,
  listings: readonly ProjectListing[],
): Task<ProjectListing[], unknown> {
  const matches: ProjectListing[] = [];
  for (const { project, puzzles: allPuzzles } of listings) {
    const puzzles = yield* searchProject(query, project, allPuzzles);
    if (puzzles) matches.push({ project, puzzles });
    yield;
  }
  return matches;
}
