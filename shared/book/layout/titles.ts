// Chooses the title that a book prints for each puzzle. No two are equal.
import type { Language } from '../../core/language';
import { KIND_BOOKS } from '../../kinds/books';
import type { Kind } from '../../kinds/registry';
import { getPrintedTitle } from '../../print/printed-title';
import { BOOK_TEXTS } from '../headings';
import type { ManuscriptPuzzle } from '../manuscript';

type TitledPuzzle<K extends Kind = Kind> = Pick<ManuscriptPuzzle<K>, 'kind' | 'puzzle'>;

const MAX_UNTITLED_FRACTION = 0.25;

const listStoryTitles = <K extends Kind>(
  { kind, puzzle }: TitledPuzzle<K>,
  title: string,
): string[] | undefined => (title ? KIND_BOOKS[kind].listStoryTitles?.(title, puzzle) : undefined);

/**
 * Returns the titles of the puzzles of each of `chapters`. A repeat of an author's title is numbered.
 * A repeat of a built-in title becomes an unused one of the same story, or else is omitted. A chapter
 * that would omit more than `MAX_UNTITLED_FRACTION` prints no built-in title, so its puzzles look alike.
 */
export function assignTitles(
  chapters: readonly (readonly TitledPuzzle[])[],
  language: Language,
): string[][] {
  const titlesByPuzzle = new Map(
    chapters.flat().map((member) => [member, getPrintedTitle(member.kind, member.puzzle)]),
  );
  const reservedTitles = new Set(titlesByPuzzle.values());
  const useCounts = new Map<string, number>();

  /** Returns `undefined` if the story of `puzzle` has no unused title. */
  function takeTitle(puzzle: TitledPuzzle): string | undefined {
    const title = titlesByPuzzle.get(puzzle) ?? '';
    const useCount = (useCounts.get(title) ?? 0) + 1;
    useCounts.set(title, useCount);
    if (!title || useCount === 1) return title;
    const storyTitles = listStoryTitles(puzzle, title);
    if (!storyTitles) return BOOK_TEXTS[language].sequel(title, useCount);
    const unusedTitle = storyTitles.find((storyTitle) => !reservedTitles.has(storyTitle));
    if (unusedTitle) reservedTitles.add(unusedTitle);
    return unusedTitle;
  }

  return chapters.map((puzzles) => {
    const titles = puzzles.map(takeTitle);
    const isExhausted =
      titles.filter((title) => title === undefined).length > MAX_UNTITLED_FRACTION * titles.length;
    return titles.map((title = '', index) =>
      isExhausted && listStoryTitles(puzzles[index], title) ? '' : title,
    );
  });
}
