// Edits of how many individuals can have the items of a category.
import { range } from '../../core/lists';
import { fitItemCounts, getItemCount, setItemCount, setItemCounts } from './item-counts';
import { MAX_ITEMS } from './limits';
import { isInteger, type Category, type DeductionPuzzle } from './model';
import { isOneToOne } from './multiplicity';
import { NameAllocator } from './name-allocator';
import { setCategories, type Removal } from './remove-declarations';

export const MULTIPLICITIES = ['once', 'repeated', 'attribute'] as const;
export type Multiplicity = (typeof MULTIPLICITIES)[number];

/** The inclusive bounds of consecutive integers. */
export type IntegerRange = readonly [first: number, last: number];

export function getMultiplicity(category: Category): Multiplicity {
  if (category.isAttribute) return 'attribute';
  return isOneToOne(category) ? 'once' : 'repeated';
}

const updateCategory = (
  puzzle: DeductionPuzzle,
  index: number,
  changes: Partial<Category>,
): Removal =>
  setCategories(puzzle, puzzle.categories.with(index, { ...puzzle.categories[index], ...changes }));

/** Converts the category at `index`. It loses items only if it has more than there are individuals. */
export function setMultiplicity(
  puzzle: DeductionPuzzle,
  index: number,
  multiplicity: Multiplicity,
): Removal {
  const category = puzzle.categories[index];
  const size = puzzle.categories[0].items.length;
  const items = new NameAllocator(puzzle)
    .extendItems(category, multiplicity === 'once' ? size : 0)
    .map((item) => setItemCount(item, 1));
  return multiplicity === 'attribute'
    ? updateCategory(puzzle, index, { isAttribute: true, items })
    : updateCategory(puzzle, index, { isAttribute: undefined, items: fitItemCounts(items, size) });
}

/** Gives `count` individuals the item `itemIndex` of the category at `index`. */
export function setHolderCount(
  puzzle: DeductionPuzzle,
  index: number,
  itemIndex: number,
  count: number,
): Removal {
  const category = puzzle.categories[index];
  const size = puzzle.categories[0].items.length;
  // The individuals that an only item gives up need another.
  const items = new NameAllocator(puzzle).extendItems(category, 2);
  return updateCategory(puzzle, index, { items: setItemCounts(items, itemIndex, [count], size) });
}

/** Replaces the item `sourceIndex` of the category at `index` by more copies of the item `targetIndex`. */
export function mergeItems(
  puzzle: DeductionPuzzle,
  index: number,
  sourceIndex: number,
  targetIndex: number,
): Removal {
  const { items } = puzzle.categories[index];
  const count = getItemCount(items[sourceIndex]) + getItemCount(items[targetIndex]);
  return updateCategory(puzzle, index, {
    items: items
      .with(targetIndex, setItemCount(items[targetIndex], count))
      .toSpliced(sourceIndex, 1),
  });
}

/** Returns the range that the items of `category` are, or `undefined` if they are not one. */
export function findIntegerRange({ items }: Category): IntegerRange | undefined {
  const first = Number(items[0].name);
  const isRange =
    isInteger(items[0].name) && items.every(({ name }, index) => name === String(first + index));
  return isRange ? [first, first + items.length - 1] : undefined;
}

/** Sets one bound of `integerRange` to `value`. A bound that passes the other takes the range with it. */
export function moveRangeBound(
  [first, last]: IntegerRange,
  bound: 'first' | 'last',
  value: number,
): IntegerRange {
  if (bound === 'first') return [value, value > last ? value + last - first : last];
  return [value < first ? value - (last - first) : first, value];
}

/** Makes the integers from `first` to `last` the values of the attribute at `index`. */
export function setIntegerRange(
  puzzle: DeductionPuzzle,
  index: number,
  [first, last]: IntegerRange,
): Removal {
  const category = puzzle.categories[index];
  const allocator = new NameAllocator(puzzle);
  // One value beyond the limit is enough for the parser to report it.
  const items = range(Math.min(last - first, MAX_ITEMS) + 1)
    .map((offset) => String(first + offset))
    .map((name) => category.items.find((item) => item.name === name) ?? allocator.assignId(name));
  const arrangement = category.arrangement === 'circular' ? 'circular' : 'ordered';
  return updateCategory(puzzle, index, { arrangement, isRanked: undefined, items });
}
