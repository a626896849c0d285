import type { Language } from '../../../core/language';
import { listDeclarations, type Declarations } from '../model';
import type { SentenceMessages } from './renderer/sentence-messages';
import { sentences as en } from './en/sentences';
import { sentences as ja } from './ja/sentences';

export const SENTENCE_MESSAGES: Readonly<Record<Language, SentenceMessages>> = { en, ja };

/** Returns the language of an author's `text`, judged by its script apart from declared names. */
export function detectLanguage(text: string, declarations: Declarations): Language {
  if (en.isNative(text)) return 'en';
  const textWithoutNames = listDeclarations(declarations).reduce(
    (remainingText, { name }) => remainingText.replaceAll(name, ''),
    text,
  );
  return en.isNative(textWithoutNames) ? 'en' : 'ja';
}
