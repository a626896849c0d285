import type { Language } from '../../../core/language';
import { Lexicon } from '../language/lexicon';
import { detectLanguage, SENTENCE_MESSAGES } from '../language/sentences';
import type { DeductionPuzzle } from '../model';
import { isOneToOne } from '../multiplicity';
import { hasTestimony } from '../testimony';
import { STORY_MESSAGES } from './messages';
import { introduceRoles, introduceSharedCategory } from './shared-items';

const removeSpaces = (text: string): string => text.replace(/\s/g, '');

/**
 * Returns the sentences about repeated items, attributes and lying that the introduction of `puzzle`
 * lacks, as one paragraph in its language, or in `defaultLanguage` if there is no introduction.
 */
export function describeUnstatedRules(puzzle: DeductionPuzzle, defaultLanguage: Language): string {
  const { intro, categories, readingLevel = 'adult' } = puzzle;
  const language = intro ? detectLanguage(intro, puzzle) : defaultLanguage;
  const lexicon = new Lexicon(puzzle, SENTENCE_MESSAGES[language]);
  // An introduction may give the counts in its own words, and the table's headings show them anyway.
  const sharedCategories = categories.filter((category) =>
    intro ? category.isAttribute : !isOneToOne(category),
  );
  const sentences = [
    ...sharedCategories.flatMap((category) => introduceSharedCategory(category, lexicon, language)),
    ...(hasTestimony(puzzle) ? introduceRoles(lexicon, language) : []),
  ].filter((sentence) => !removeSpaces(intro).includes(removeSpaces(sentence)));
  const messages = STORY_MESSAGES[language];
  return messages.adjustSpacing(messages.joinSentences(sentences), readingLevel);
}
