import type { Category } from '../model';
import { isOneToOne } from '../multiplicity';
import type { PhraseRules } from './phrase-rules';

export const hasNumericNames = ({ items }: Category): boolean =>
  items.every(({ name }) => /^[-−]?[\d.,]+$/.test(name));

/** Returns the category whose items are the individuals' names. The surest evidence is tried first. */
export function findNameCategory(
  categories: readonly Category[],
  rules: PhraseRules,
): Category | undefined {
  const candidates = categories.filter(
    (category) =>
      category.arrangement === 'category' &&
      !category.wording?.is &&
      !hasNumericNames(category) &&
      isOneToOne(category),
  );
  const hasPredicates = categories.some(({ wording }) => wording?.is);
  const isCapitalized = ({ items }: Category): boolean =>
    items.every(({ name }) => /^\p{Lu}/u.test(name));
  return (
    candidates.find(({ wording }) => wording?.person ?? wording?.thing) ??
    candidates.find(
      (category) =>
        category === categories[0] &&
        rules.canNameIndividuals(category.name) &&
        !category.items.every(({ name }) => /^\p{Ll}{2}/u.test(name)),
    ) ??
    candidates.find(({ name }) => rules.inferNoun(name).isPerson) ??
    candidates.find(
      (category) => isCapitalized(category) && rules.canNameIndividuals(category.name),
    ) ??
    candidates.find((category) => category === categories[0] || !hasPredicates)
  );
}
