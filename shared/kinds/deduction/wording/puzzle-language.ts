import type { Language } from '../../../core/language';
import { detectLanguage, SENTENCE_MESSAGES } from '../language/sentences';
import type { DeductionPuzzle } from '../model';

/**
 * Returns the language of most of the cards of `puzzle` or, if none has text, of its categories.
 *
 * @param defaultLanguage The language if only names in the Latin script are evidence: any language
 *   may use those.
 */
export function detectPuzzleLanguage(
  puzzle: DeductionPuzzle,
  defaultLanguage: Language = 'en',
): Language {
  const cardTexts = puzzle.cards.flatMap(({ text }) => text || []);
  const languages =
    cardTexts.length > 0
      ? cardTexts.map((text) => detectLanguage(text, puzzle))
      : puzzle.categories.map(({ name }) =>
          SENTENCE_MESSAGES.en.isNative(name) ? defaultLanguage : 'ja',
        );
  return 2 * languages.filter((language) => language === 'ja').length > languages.length
    ? 'ja'
    : 'en';
}
