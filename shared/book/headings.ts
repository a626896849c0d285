import type { Language } from '../core/language';
import { KIND_BOOKS } from '../kinds/books';
import type { Kind } from '../kinds/registry';
import { bookText as en, type BookText } from '../messages/en/book-text';
import { bookText as ja } from '../messages/ja/book-text';
import type { OutlineChapter } from './outline';

export const BOOK_TEXTS: Readonly<Record<Language, BookText>> = { en, ja };

const getClassTitle = ({ kind, size, grade }: OutlineChapter, language: Language): string =>
  BOOK_TEXTS[language].chapterTitle(
    BOOK_TEXTS[language].grades[grade],
    KIND_BOOKS[kind].text[language].getSizeTitle(size),
  );

const ROMAN_UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

const formatRoman = (number: number): string =>
  'X'.repeat(Math.floor(number / 10)) + ROMAN_UNITS[number % 10];

export const getOwnTitle = ({ planned }: OutlineChapter): string => planned?.title.trim() ?? '';

/**
 * Returns the title that `chapter` has unless its author gives one. It has a Roman numeral if others
 * of `chapters` would have the same.
 */
export function getDefaultTitle(
  chapter: OutlineChapter,
  chapters: readonly OutlineChapter[],
  language: Language,
): string {
  const title = getClassTitle(chapter, language);
  const namesakes = chapters.filter(
    (other) =>
      other === chapter || (!getOwnTitle(other) && getClassTitle(other, language) === title),
  );
  return namesakes.length > 1 ? `${title} ${formatRoman(namesakes.indexOf(chapter) + 1)}` : title;
}

/** @param puzzleKinds The kind of each puzzle of the book, in order. */
export function formatDefaultSubtitle(puzzleKinds: readonly Kind[], language: Language): string {
  const kindNames = [...new Set(puzzleKinds)].map((kind) => KIND_BOOKS[kind].text[language].name);
  return BOOK_TEXTS[language].subtitle(puzzleKinds.length, kindNames);
}
