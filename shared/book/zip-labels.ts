import type { Rating } from '../core/explanation';
import type { Language } from '../core/language';
import type { Catalog } from '../messages/catalogs';

/** The localized labels of a book's index, as plain data, so that the worker needs no catalog. */
export interface ZipLabels {
  /** The language of the list. */
  readonly language: Language;
  readonly headings: readonly string[];
  readonly grades: Readonly<Record<Rating['grade'], string>>;
}

export function getZipLabels(messages: Catalog): ZipLabels {
  const { puzzle, kind, grade, effort } = messages.results.columns;
  return {
    language: messages.language,
    headings: [messages.book.number, puzzle, kind, grade, effort, ...messages.book.files],
    grades: messages.reasoning.grades,
  };
}
