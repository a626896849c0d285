import { buildBook } from '../book/build-book';
import type { Language } from '../core/language';
import { buildTeamCards } from '../print/team-cards';
import { buildWorksheets } from '../print/worksheets';
import type { MeasureHeights } from './content';
import type { TypstDocument } from './engine';

/** Lays out `input`, which must survive a structured clone. */
type DocumentBuilder<Input extends { readonly language: Language }> = (
  input: Input,
  measureHeights: MeasureHeights,
) => TypstDocument;

const BUILDERS = {
  worksheets: buildWorksheets,
  teamCards: buildTeamCards,
  book: buildBook,
} satisfies Record<string, DocumentBuilder<never>>;

export type DocumentName = keyof typeof BUILDERS;
export type DocumentInput<N extends DocumentName> = Parameters<(typeof BUILDERS)[N]>[0];

/** Every document that can be typeset, by name. */
export const DOCUMENTS: { readonly [N in DocumentName]: DocumentBuilder<DocumentInput<N>> } =
  BUILDERS;

/** A document's name with its input. */
export type DocumentRequest<N extends DocumentName = DocumentName> = {
  [Name in N]: { readonly name: Name; readonly input: DocumentInput<Name> };
}[N];
