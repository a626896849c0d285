// Derives planned chapters from the author's own puzzles.
import { GRADES } from '../core/explanation';
import { KIND_BOOKS } from '../kinds/books';
import { DEFAULT_KIND, type Kind } from '../kinds/registry';
import { parseSource } from '../project/puzzle-source';
import {
  createChapter,
  createNextChapter,
  normalizeChapter,
  STARTER_PUZZLE_COUNT,
} from './chapters';
import type { Outline, OutlineEntry } from './outline';
import { MAX_CHAPTER_PUZZLES, type BookPlan, type PlannedChapter } from './plan';

/** Returns a chapter whose spec gives puzzles like `entry`, as far as a spec can. */
export function inferChapter<K extends Kind>(
  kind: K,
  { source, validation }: OutlineEntry,
): PlannedChapter {
  // A broken puzzle has no grade, and the smallest sizes have only easy puzzles.
  const { grade = 'easy' } = validation;
  const book = KIND_BOOKS[kind];
  const chapter = createChapter(kind, grade === 'search' ? 'expert' : grade, 1);
  const { puzzle } = parseSource(kind, source.text, null);
  if (!puzzle) return chapter;
  return normalizeChapter({
    ...chapter,
    size: book.getSize(puzzle),
    options: book.inferOptions?.(puzzle) ?? {},
  });
}

/**
 * Returns a chapter to add to `plan`: one for the first of the author's puzzles that have no planned
 * chapter and that the generator can match, or else one that follows the last.
 */
export function suggestChapter(plan: BookPlan, { chapters }: Outline): PlannedChapter {
  const lastChapter = plan.chapters.at(-1);
  const count = lastChapter?.count ?? STARTER_PUZZLE_COUNT / GRADES.length;
  for (const { kind, size, grade, entries } of chapters.filter(({ planned }) => !planned)) {
    const chapter = inferChapter(kind, entries[0]);
    if (chapter.size === size && chapter.grade === grade)
      return { ...chapter, count: Math.min(Math.max(count, entries.length), MAX_CHAPTER_PUZZLES) };
  }
  return lastChapter
    ? createNextChapter(lastChapter)
    : createChapter(chapters.at(0)?.kind ?? DEFAULT_KIND, 'easy', count);
}
