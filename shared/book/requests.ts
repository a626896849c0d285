// Turns an outline into the inputs of the two stages of a book: solving, and then typesetting.
import { KIND_BOOKS } from '../kinds/books';
import type { BookInput } from './build-book';
import type { ManuscriptRequest } from './create-manuscript';
import { BOOK_TEXTS, getDefaultTitle, getOwnTitle } from './headings';
import { listPrintedEntries, type Outline } from './outline';
import { IMPRINT_FIELDS, type BookSettings } from './plan';

export const createManuscriptRequest = (
  outline: Outline,
  { language, techniques, hints }: BookSettings,
): ManuscriptRequest => ({
  puzzles: listPrintedEntries(outline).map(({ source: { kind, text } }) => ({ kind, text })),
  language,
  techniques,
  hints,
});

interface BookContents extends Pick<BookInput, 'manuscript' | 'pictures'> {
  /** The book's title if its settings have none. */
  readonly defaultTitle: string;
}

export function createBookInput(
  outline: Outline,
  settings: BookSettings,
  { manuscript, pictures, defaultTitle }: BookContents,
): BookInput {
  const { language } = settings;
  const imprint = Object.fromEntries(
    IMPRINT_FIELDS.map((field) => [field, settings[field].trim()]),
  );
  const title = imprint.title || defaultTitle.trim() || BOOK_TEXTS[language].untitled;
  const chapters = outline.chapters
    .filter(({ entries }) => entries.length > 0)
    .map((chapter, _, printedChapters) => ({
      kind: chapter.kind,
      title: getOwnTitle(chapter) || getDefaultTitle(chapter, printedChapters, language),
      subtitle: KIND_BOOKS[chapter.kind].text[language].describeSize(chapter.size),
      puzzleCount: chapter.entries.length,
    }));
  return { language, settings: { ...settings, ...imprint, title }, chapters, manuscript, pictures };
}
