// Derives the properties of a declaration on which its default phrases depend.
import { groupBy } from '../../../core/lists';
import { splitAlternatives, type Category, type Declarations, type Id } from '../model';
import { getAxis } from '../values/axis';
import { hasNumericNames } from './name-category';
import type { PhraseContext, PhraseRules, Shape, Voice } from './phrase-rules';
import { findStep } from './value-order';

/** Returns the categories that share no item name with another, disregarding the numbers in names. */
function findDistinctCategories(categories: readonly Category[]): Set<Category> {
  const stemSets = categories.map(
    ({ items }) => new Set(items.map(({ name }) => name.replace(/[\p{Nd}.,]/gu, ''))),
  );
  const stemCounts = groupBy(
    stemSets.flatMap((stems) => [...stems]),
    String,
  );
  return new Set(
    categories.filter((_, index) =>
      [...stemSets[index]].every((stem) => stemCounts.get(stem)?.length === 1),
    ),
  );
}

/** Returns a function that gives the context of a declaration, from its id and its name. */
export function createContextFactory(
  { categories, scales }: Declarations,
  nameCategory: Category | undefined,
  rules: PhraseRules,
  { level, noun, isPast }: Voice,
): (id: Id, name: string) => PhraseContext {
  const distinctCategories = findDistinctCategories(categories);
  const heading = nameCategory?.name.toLowerCase() ?? '';
  const hasPluralHeadings = rules.toCategoryNoun(heading) !== heading;

  function getShape(category: Category): Shape {
    if (category === nameCategory) return 'name';
    if (hasNumericNames(category) && !category.isRanked) return 'number';
    if (category.arrangement === 'category') return 'label';
    const { notation } = getAxis(category);
    return notation === 'number' ? 'quantity' : notation;
  }

  return (id, name) => {
    const category = categories.find((candidate) => candidate.id === id);
    const hiddenShape = scales.some((scale) => scale.id === id) ? 'scale' : 'trait';
    const precedingLabels = categories
      .slice(0, category ? categories.indexOf(category) : 0)
      .filter((other) => getShape(other) === 'label');
    const itemNames = category?.items.map((item) => item.name) ?? [];
    return {
      level,
      noun,
      isPast,
      name,
      shape: category ? getShape(category) : hiddenShape,
      itemNames,
      linkWords: splitAlternatives(category?.wording?.links).filter((word) =>
        itemNames.every((itemName) => !itemName.includes(word)),
      ),
      hasDistinctItems: !!category && distinctCategories.has(category),
      precedingName: precedingLabels.length === 1 ? precedingLabels[0].name : undefined,
      hasPluralHeadings,
      isCircular: category?.arrangement === 'circular',
      isConsecutive: !!category && findStep(category) === 1,
    };
  };
}
