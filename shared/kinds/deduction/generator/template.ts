// Chooses the categories and the items of one puzzle.
import { findMinBy, range } from '../../../core/lists';
import { toShuffled, type Random } from '../../../core/random';
import { SENTENCE_MESSAGES } from '../language/sentences';
import type { Category, DeductionPuzzle, Id } from '../model';
import { isOneToOne } from '../multiplicity';
import { addAboutPlaceholder } from '../story/intro';
import { STORY_MESSAGES } from '../story/messages';
import { getNameCategoryIndex, listSoughtCategories } from '../story/reveal';
import { findNamedItems } from '../wording/named-items';
import { TextDeriver } from '../wording/text-deriver';
import type { GeneratorPlan } from './plan';
import {
  hasSharedCategory,
  isOrderClueType,
  isOrdered,
  needsOrderedCategory,
  type Plot,
} from './plots';
import { toSharedCategory } from './shared-categories';

export interface Template {
  /** A puzzle with no cards. Its `intro` and `question` are empty if they are to be derived. */
  readonly puzzle: DeductionPuzzle;
  /** The items that the question may ask about. Empty if it is the author's and names none. */
  readonly soughtCandidates: readonly Id[];
}

/** The most individuals for whom a shared category of two items gives enough variety. */
const MAX_SIZE_FOR_TWO_VALUES = 5;

/** Returns the items that a question can ask about, which each have one holder. */
const listItemIds = (categories: readonly Category[]): Id[] =>
  categories.filter(isOneToOne).flatMap(({ items }) => items.map(({ id }) => id));

/**
 * Keeps the first `itemCount` items of an order, so that it has no gaps, or else random ones. Items
 * that have a picture are taken first.
 */
function selectItems(category: Category, itemCount: number, random: Random): Category {
  const indices = range(category.items.length);
  const lacksPicture = (index: number): number => Number(!category.items[index].picture);
  const selectedIndices = (
    category.arrangement === 'category'
      ? toShuffled(indices, random).toSorted((a, b) => lacksPicture(a) - lacksPicture(b))
      : indices
  ).slice(0, itemCount);
  const items = category.items.filter((_, index) => selectedIndices.includes(index));
  return { ...category, items };
}

/**
 * Returns the names, the category of `plot`, one to share and an ordered one if they are needed, and
 * others at random. Each has the items of one puzzle.
 */
function selectCategories(plan: GeneratorPlan, plot: Plot | undefined, random: Random): Category[] {
  const { source, type, rule, categoryCount, itemCount, language } = plan;
  const { categories } = source;
  const shuffledCategories = toShuffled(categories, random);
  const selection = new Set([
    categories[getNameCategoryIndex(source)],
    ...categories.filter(({ id }) => id === plot?.category),
  ]);
  const sharedCategory = hasSharedCategory(plan)
    ? findMinBy(
        shuffledCategories.filter(
          (category) => category !== categories[0] && !selection.has(category),
        ),
        (category) => (isOneToOne(category) ? 1 + Number(isOrdered(category)) : 0),
      )
    : undefined;
  if (sharedCategory) selection.add(sharedCategory);
  if (
    needsOrderedCategory(plan) &&
    ![...selection].some(isOrdered) &&
    selection.size < categoryCount
  )
    selection.add(shuffledCategories.filter(isOrdered)[0]);
  // Clues about order alone seldom make a hard puzzle from a single ordered category.
  const preferredCategories = plan.clueTypes.every(isOrderClueType)
    ? shuffledCategories.filter(isOrdered)
    : [];
  for (const category of [...preferredCategories, ...shuffledCategories])
    if (selection.size < categoryCount) selection.add(category);
  return categories
    .filter((category) => selection.has(category))
    .map((category) => {
      if (category !== sharedCategory && isOneToOne(category))
        return selectItems(category, itemCount, random);
      const isAttribute =
        category === sharedCategory ? type === 'attribute' : !!category.isAttribute;
      // With two values, `lastFew` gives every mark that `filled` would, and is tried first.
      const valueCount = itemCount > MAX_SIZE_FOR_TWO_VALUES || rule === 'filled' ? 3 : 2;
      return toSharedCategory(
        selectItems(category, valueCount, random),
        isAttribute ? undefined : itemCount,
        SENTENCE_MESSAGES[language],
      );
    });
}

function createThemeTemplate(
  plan: GeneratorPlan,
  plot: Plot | undefined,
  random: Random,
): Template {
  const { source, language } = plan;
  const categories = selectCategories(plan, plot, random);
  const { title = source.title, evidence = '', question = '', reveal = '' } = plot ?? {};
  const opening = addAboutPlaceholder(source.story ?? '', language);
  return {
    puzzle: {
      ...source,
      title,
      intro: '',
      question,
      reveal,
      story: STORY_MESSAGES[language].joinSentences([opening, evidence]).trim(),
      unconfirmedFields: undefined,
      categories,
      groups: [],
    },
    soughtCandidates: listItemIds(
      listSoughtCategories({ ...source, categories }).filter(
        ({ id }) => !plot || id === plot.category,
      ),
    ),
  };
}

function createOwnTemplate({ source, language }: GeneratorPlan): Template {
  const { sought, question } = source;
  const isIntroDerived = new TextDeriver(source).findIntroLanguage() !== undefined;
  const itemIds = listItemIds(listSoughtCategories(source));
  // The puzzle keeps the source's title, so a new question must be about an item that it names.
  const titleItemIds = listSoughtCategories(source)
    .flatMap(({ items }) => findNamedItems(source.title, items).map(({ id }) => id))
    .filter((id) => itemIds.includes(id));
  const askableIds = titleItemIds.length > 0 ? titleItemIds : itemIds;
  const freeCandidates = question ? [] : askableIds;
  return {
    puzzle:
      source.intro && !isIntroDerived
        ? source
        : { ...source, intro: '', story: addAboutPlaceholder(source.story ?? '', language) },
    soughtCandidates: sought === undefined ? freeCandidates : itemIds.filter((id) => id === sought),
  };
}

export function createTemplate(
  plan: GeneratorPlan,
  plot: Plot | undefined,
  random: Random,
): Template {
  const template = plan.keepsSource
    ? createOwnTemplate(plan)
    : createThemeTemplate(plan, plot, random);
  const readingLevel = plan.readingLevel === 'adult' ? undefined : plan.readingLevel;
  return {
    ...template,
    puzzle: {
      ...template.puzzle,
      isTheme: undefined,
      mysteries: undefined,
      readingLevel,
      cards: [],
      useAssumptions: true,
      // These describe the source, whose answer they may give.
      openingComments: [],
      closingComments: [],
    },
  };
}
