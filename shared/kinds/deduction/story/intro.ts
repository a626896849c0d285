// Derives a puzzle's introduction from its `story` template and its declarations.
import type { Language } from '../../../core/language';
import { Lexicon } from '../language/lexicon';
import { SENTENCE_MESSAGES } from '../language/sentences';
import {
  getActiveStatements,
  type Category,
  type Declaration,
  type DeductionPuzzle,
} from '../model';
import { isOneToOne } from '../multiplicity';
import { getReferences } from '../references';
import { findRoles } from '../testimony';
import { getAxis } from '../values/axis';
import { STORY_MESSAGES } from './messages';
import { fillPlaceholders, hasPlaceholder } from './placeholders';
import { findSoughtItem, getNameCategoryIndex } from './reveal';
import { introduceRoles, introduceSharedCategory } from './shared-items';

/** A sentence, with the space after it. */
const SENTENCE = /[^.!?。！？]+[.!?。！？]*["”」]? ?/g;

/** Returns the names at the two ends of `category`: by value if it is ordered, or else as listed. */
function getEndNames(category: Category): { first: string; last: string } {
  const names = category.items.map(({ name }) => name);
  const values = category.arrangement === 'ordered' ? getAxis(category).values : [...names.keys()];
  return {
    first: names[values.indexOf(Math.min(...values))],
    last: names[values.indexOf(Math.max(...values))],
  };
}

/** Returns the sentences that introduce each category, and each trait and scale that a card uses. */
function introduceDeclarations(
  puzzle: DeductionPuzzle,
  lexicon: Lexicon,
  language: Language,
): string[] {
  const messages = STORY_MESSAGES[language];
  // Without a story, the introduction is the one sentence about the categories.
  const usedIds = new Set(puzzle.story ? getActiveStatements(puzzle).flatMap(getReferences) : []);
  const selectUsed = (declarations: readonly Declaration[]): Declaration[] =>
    declarations.filter(({ id }) => usedIds.has(id));

  const categorySentences = puzzle.categories.flatMap((category) => {
    if (!category.about) return [];
    const items = messages.listNames(category.items.map(({ name }) => name));
    return fillPlaceholders(category.about, { items, ...getEndNames(category) });
  });
  const otherCategories = puzzle.categories.slice(1).filter(({ about }) => !about);
  const otherNames = otherCategories.filter(isOneToOne).map(({ name }) => name);
  const roleId = findRoles(puzzle)?.id;
  return [
    ...categorySentences,
    ...(otherNames.length > 0 ? [SENTENCE_MESSAGES[language].intro(otherNames)] : []),
    ...otherCategories.flatMap((category) =>
      isOneToOne(category) ? [] : introduceSharedCategory(category, lexicon, language),
    ),
    ...introduceRoles(lexicon, language),
    ...selectUsed(puzzle.traits)
      .filter(({ about, id }) => id !== roleId || about)
      .map(({ about, id }) => about || messages.introduceTrait(lexicon.describePhrase(id, 'is'))),
    ...selectUsed(puzzle.scales).map(({ about, name }) => about || messages.introduceScale(name)),
  ];
}

/** Returns `story` with `{about}` at its end, unless it has one. */
export const addAboutPlaceholder = (story: string, language: Language): string =>
  hasPlaceholder(story, 'about')
    ? story
    : STORY_MESSAGES[language].joinSentences([story, '{about}']).trim();

export function deriveIntro(puzzle: DeductionPuzzle, language: Language): string {
  const messages = STORY_MESSAGES[language];
  const lexicon = new Lexicon(puzzle, SENTENCE_MESSAGES[language]);
  const soughtItem = findSoughtItem(puzzle);
  const story = addAboutPlaceholder(puzzle.story ?? '', language).replace(SENTENCE, (sentence) =>
    soughtItem || !hasPlaceholder(sentence, '') ? sentence : '',
  );
  const about = messages.joinSentences(introduceDeclarations(puzzle, lexicon, language));
  const individuals = puzzle.categories[getNameCategoryIndex(puzzle)].items;
  const intro = fillPlaceholders(fillPlaceholders(story, { about }), {
    count: messages.formatCount(individuals.length),
    names: messages.listNames(individuals.map(({ id }) => lexicon.describeIndividual(id))),
    '': soughtItem?.name ?? '',
  });
  return messages.adjustSpacing(intro, puzzle.readingLevel ?? 'adult').trim();
}
