// Chooses the category that names the individuals.
import { findMinBy } from '../../../../core/lists';
import { getAxis } from '../../values/axis';
import type { DraftList } from './draft';

const NAME_LABEL =
  /^(?:(?:first |given )?names?|person|people|child|children|名前|なまえ|氏名|人物|人|子ども|こども)$/i;

const TITLED_NAME = /^(?:Mrs?|Ms|Miss|Dr)\.? \p{Lu}/u;

/** Whether the name of `category` says that its items are people, even if they are April and May. */
export const hasNameLabel = ({ name, items }: DraftList): boolean =>
  NAME_LABEL.test(name) && !items.some((item) => /\p{Nd}/u.test(item));

export const hasValues = ({ items }: DraftList): boolean =>
  getAxis({ items: [...new Set(items)].map((name) => ({ name })) }).notation !== 'rank';

export const hasProperNames = ({ items }: DraftList): boolean =>
  items.every((item) => /^\p{Lu}/u.test(item));

/** Keeps the first category first, unless its items are values or common nouns and another's are names. */
export function moveNamesFirst<T extends DraftList>(categories: readonly T[]): T[] {
  function getRank(category: T): number {
    const isFirst = category === categories[0];
    if (new Set(category.items).size < category.items.length) return 6;
    if (hasNameLabel(category)) return isFirst ? 0 : 2;
    // A list from a story comes first only by chance, and titles show which list has the people.
    if (category.name === '' && category.items.every((item) => TITLED_NAME.test(item))) return 0;
    if (hasValues(category)) return 5;
    const isCommonNoun = category.items.some((item) => /^\p{Ll}/u.test(item));
    if (isFirst && !isCommonNoun) return 1;
    return hasProperNames(category) ? 3 : 4;
  }
  const namingCategory = findMinBy(categories, getRank);
  return namingCategory
    ? [namingCategory, ...categories.filter((category) => category !== namingCategory)]
    : [];
}
