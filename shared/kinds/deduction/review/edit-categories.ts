// The author's edits to the categories of a draft.
import { uniqueBy } from '../../../core/lists';
import { normalizeIdentifier } from '../../../text/names';
import { inferCategoryName } from '../language/prose/category-name';
import type { DraftCategory, DraftList, ProseDraft } from '../language/prose/draft';
import type { Category } from '../model';
import { getAxis } from '../values/axis';

export const isSameName = (first: string, second: string): boolean =>
  normalizeIdentifier(first) === normalizeIdentifier(second);

export const hasItem = ({ items }: DraftList, name: string): boolean =>
  items.some((item) => isSameName(item, name));

export const updateCategory = (
  draft: ProseDraft,
  index: number,
  change: Partial<DraftCategory>,
): ProseDraft => ({
  ...draft,
  categories: draft.categories.with(index, { ...draft.categories[index], ...change }),
});

/**
 * Returns `draft` in which category `index` lists its items as `readCategory` does, if an inferred
 * order has sorted them. That order then counts as the author's, so that it can be corrected.
 */
export function pinCategory(draft: ProseDraft, index: number, readCategory: Category): ProseDraft {
  const category = draft.categories[index];
  const items = readCategory.items.map(({ name }) => name);
  const isSorted =
    category.arrangement === undefined &&
    readCategory.arrangement !== 'category' &&
    items.length === category.items.length &&
    items.every((item) => hasItem(category, item)) &&
    getAxis(readCategory).notation === 'rank';
  return isSorted
    ? updateCategory(draft, index, { items, arrangement: readCategory.arrangement })
    : draft;
}

/**
 * Appends `list` as a category. If it has no free name and its items suggest none, it is numbered
 * after `namePrefix`.
 */
export function addCategory(
  draft: ProseDraft,
  { name, items }: DraftList,
  namePrefix: string,
): ProseDraft {
  const isTaken = (candidate: string): boolean =>
    draft.categories.some((category) => isSameName(category.name, candidate));
  let freeName = name || inferCategoryName(draft, items);
  for (let number = draft.categories.length + 1; !freeName || isTaken(freeName); number++)
    freeName = `${namePrefix} ${number}`;
  return { ...draft, categories: [...draft.categories, { name: freeName, items }] };
}

export const removeCategory = (draft: ProseDraft, index: number): ProseDraft => ({
  ...draft,
  categories: draft.categories.toSpliced(index, 1),
});

/** Makes category `index` the one that names the individuals. */
export const moveCategoryFirst = (draft: ProseDraft, index: number): ProseDraft => ({
  ...draft,
  categories: [
    { ...draft.categories[index], isAttribute: undefined },
    ...draft.categories.toSpliced(index, 1),
  ],
});

/** Renames category `index`, also in the senses that refer to it. */
export function renameCategory(draft: ProseDraft, index: number, name: string): ProseDraft {
  const senses = draft.senses.map((sense) =>
    isSameName(sense.measure, draft.categories[index].name) ? { ...sense, measure: name } : sense,
  );
  return { ...updateCategory(draft, index, { name }), senses };
}

/** Appends `names` to category `index`. Beyond the first category, a typed repeat adds a holder. */
export function typeItems(draft: ProseDraft, index: number, names: readonly string[]): ProseDraft {
  const { items, isAttribute } = draft.categories[index];
  const fits = items.length + names.length <= draft.categories[0].items.length;
  return index > 0 && !isAttribute && fits
    ? updateCategory(draft, index, { items: [...items, ...names] })
    : addItems(draft, index, names);
}

/** Makes category `index` an attribute, which lists each item once, or an ordinary category. */
export function setAttribute(draft: ProseDraft, index: number, isAttribute: boolean): ProseDraft {
  const items = uniqueBy(draft.categories[index].items, normalizeIdentifier);
  return updateCategory(draft, index, { items, isAttribute });
}

/** Appends those of `names` that category `index` does not have yet. */
export function addItems(draft: ProseDraft, index: number, names: readonly string[]): ProseDraft {
  const category = draft.categories[index];
  const items = [...category.items];
  for (const name of names) if (!hasItem({ ...category, items }, name)) items.push(name);
  return items.length > category.items.length ? updateCategory(draft, index, { items }) : draft;
}

/** Renames an item, also in the groups that list it. An empty `name` removes it. */
export function renameItem(
  draft: ProseDraft,
  categoryIndex: number,
  itemIndex: number,
  name: string,
): ProseDraft {
  const { items } = draft.categories[categoryIndex];
  const replacement = name ? [name] : [];
  const groups = draft.groups
    .map((group) => ({
      ...group,
      items: group.items.flatMap((item) =>
        isSameName(item, items[itemIndex]) ? replacement : item,
      ),
    }))
    .filter((group) => group.items.length > 0);
  const change = {
    items: items.toSpliced(itemIndex, 1, ...replacement),
    ...(itemIndex === 0 && !name && { firstItemPhrase: undefined }),
  };
  return { ...updateCategory(draft, categoryIndex, change), groups };
}

/** Exchanges the item at `itemIndex` with the one that follows it. */
export function swapItems(draft: ProseDraft, categoryIndex: number, itemIndex: number): ProseDraft {
  const { items } = draft.categories[categoryIndex];
  return updateCategory(draft, categoryIndex, {
    items: items.toSpliced(itemIndex, 2, items[itemIndex + 1], items[itemIndex]),
  });
}

/** Whether `category` is a copy of a suggestion other than `suggestion`, as `Baker, Cook` is not `baker, cook`. */
function isFromOtherSuggestion(
  category: DraftList,
  suggestion: DraftList,
  suggestions: readonly DraftList[],
): boolean {
  const hasExactItems = ({ items }: DraftList): boolean =>
    category.items.every((item) => items.includes(item));
  return !hasExactItems(suggestion) && suggestions.some(hasExactItems);
}

/** Returns the suggestions of `draft` of which no category has most items yet. */
export const listOpenSuggestions = ({ suggestions, categories }: ProseDraft): DraftList[] =>
  suggestions.filter((suggestion) =>
    categories.every(
      (category) =>
        isFromOtherSuggestion(category, suggestion, suggestions) ||
        suggestion.items.filter((item) => hasItem(category, item)).length <=
          suggestion.items.length / 2,
    ),
  );

/** Adds `suggestion` as a category, or completes the category that the author has begun from it. */
export function acceptSuggestion(
  draft: ProseDraft,
  suggestion: DraftList,
  namePrefix: string,
): ProseDraft {
  const index = draft.categories.findIndex(
    (category) =>
      category.items.length > 0 &&
      category.items.every((item) => hasItem(suggestion, item)) &&
      !isFromOtherSuggestion(category, suggestion, draft.suggestions),
  );
  return index < 0
    ? addCategory(draft, suggestion, namePrefix)
    : updateCategory(draft, index, { items: suggestion.items });
}

/** Returns how many items each category lacks to be as long as the longest, or to have two. */
export function countMissingItems({ categories }: ProseDraft): number[] {
  const size = Math.max(
    2,
    ...categories.map(({ items, isAttribute }) => (isAttribute ? 0 : items.length)),
  );
  return categories.map(({ items, isAttribute }) =>
    Math.max(0, (isAttribute ? 2 : size) - items.length),
  );
}

/** Returns the one category that has one item more than each of several others. */
export function findOverlongCategory({ categories }: ProseDraft): DraftCategory | undefined {
  const [longest, ...others] = categories
    .filter(({ isAttribute }) => !isAttribute)
    .toSorted((a, b) => b.items.length - a.items.length);
  const sizes = new Set(others.map(({ items }) => items.length));
  const isOutlier = others.length > 1 && sizes.size === 1 && sizes.has(longest.items.length - 1);
  return isOutlier ? longest : undefined;
}
