import { KIND_BOOKS } from '../kinds/books';
import type { Kind, Puzzles } from '../kinds/registry';
import { isFileNameTitle } from '../project/default-title';

/** Returns the title of `puzzle` without its generated parts, which would contradict the number on the page. */
export const getPrintedTitle = <K extends Kind>(kind: K, puzzle: Puzzles[K]): string =>
  isFileNameTitle(puzzle.title) ? '' : KIND_BOOKS[kind].stripGeneratedTitle(puzzle);
