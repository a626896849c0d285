import { Lexicon } from '../language/lexicon';
import { detectLanguage, SENTENCE_MESSAGES } from '../language/sentences';
import type { Assignment, Category, Declarations, DeductionPuzzle, Mystery, Named } from '../model';
import { isOneToOne } from '../multiplicity';
import { detectPuzzleLanguage } from '../wording/puzzle-language';
import { STORY_MESSAGES } from './messages';
import { fillPlaceholders, hasPlaceholder } from './placeholders';

/** The item that the question asks about, with its indices in the puzzle. */
export interface SoughtItem extends Named {
  readonly categoryIndex: number;
  readonly itemIndex: number;
}

/** Returns the index of the first one-to-one category that is neither ordered nor given a verb, or else 0. */
export const getNameCategoryIndex = ({ categories }: Declarations): number =>
  Math.max(
    categories.findIndex(
      (category) =>
        category.arrangement === 'category' && !category.wording?.is && isOneToOne(category),
    ),
    0,
  );

/** Returns the categories whose items a question can ask about. */
export const listSoughtCategories = (declarations: Declarations): Category[] =>
  declarations.categories.toSpliced(getNameCategoryIndex(declarations), 1);

/**
 * Whether readers learn which item the question of `mystery` is about. A blank question gets a
 * default that names it.
 */
export const namesSoughtItem = ({ evidence, question }: Mystery, story = ''): boolean =>
  question === '' || [story, evidence, question].some((text) => hasPlaceholder(text, ''));

export function findSoughtItem({ categories, sought }: DeductionPuzzle): SoughtItem | undefined {
  for (const [categoryIndex, { items }] of categories.entries()) {
    const itemIndex = items.findIndex(({ id }) => id === sought);
    if (itemIndex >= 0) return { ...items[itemIndex], categoryIndex, itemIndex };
  }
  return undefined;
}

/** Returns the template that is used if `puzzle` has a sought item and a blank `reveal`. */
export const getDefaultReveal = (puzzle: DeductionPuzzle): string =>
  STORY_MESSAGES[detectPuzzleLanguage(puzzle)].reveal;

/**
 * Returns the sentence that answers the question, or `undefined` if `puzzle` has none. The names in
 * it come from `solution`, so the puzzle's text never holds the answer.
 */
export function getReveal(puzzle: DeductionPuzzle, solution: Assignment): string | undefined {
  const { categories } = puzzle;
  const item = findSoughtItem(puzzle);
  const reveal = puzzle.reveal || (item && getDefaultReveal(puzzle));
  if (!reveal) return undefined;
  if (!item)
    return hasPlaceholder(reveal, 'who') || hasPlaceholder(reveal, '') ? undefined : reveal;
  const nameCategory = getNameCategoryIndex(puzzle);
  const nameItems = solution[nameCategory].flatMap((nameIndex, individual) =>
    solution[item.categoryIndex][individual] === item.itemIndex
      ? categories[nameCategory].items[nameIndex]
      : [],
  );
  const language = detectLanguage(reveal, puzzle);
  const lexicon = new Lexicon(puzzle, SENTENCE_MESSAGES[language]);
  // An author's template has its own honorific after `{who}`.
  const names = nameItems.map(({ id, name }) =>
    puzzle.reveal ? name : lexicon.describeIndividual(id),
  );
  const messages = STORY_MESSAGES[language];
  const who = names.length > 0 ? messages.listNames(names) : messages.nobody;
  return fillPlaceholders(reveal, { who, '': item.name });
}
