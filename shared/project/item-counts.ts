import { isPuzzle, type LibraryItem } from './library';
import { isTheme } from './puzzle-source';

export interface ItemCounts {
  readonly projectCount: number;
  readonly puzzleCount: number;
  readonly themeCount: number;
}

/** A theme is stored as a puzzle, but is not counted as one. */
export function countItems(items: readonly LibraryItem[]): ItemCounts {
  const sources = items.filter(isPuzzle);
  const themeCount = sources.filter(isTheme).length;
  return {
    projectCount: items.length - sources.length,
    puzzleCount: sources.length - themeCount,
    themeCount,
  };
}
