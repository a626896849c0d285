// Keeps the item counts of a category equal, in sum, to the number of individuals.
import { findMinBy, sum } from '../../core/lists';
import { MAX_ITEMS } from './limits';
import type { Item } from './model';

export const getItemCount = ({ count = 1 }: Item): number => count;

export const setItemCount = (item: Item, count: number): Item => ({
  ...item,
  count: count > 1 ? count : undefined,
});

/**
 * Returns `items` with counts that sum to `total`. It raises the least count or lowers the greatest,
 * and drops an item whose count reaches 0.
 *
 * @param getTier An item changes only if none of a lower tier can.
 */
export function fitItemCounts(
  items: readonly Item[],
  total: number,
  getTier: (index: number) => number = () => 0,
): Item[] {
  const counts = items.map(getItemCount);
  const excess = sum(counts) - total;
  const change = -Math.sign(excess);
  const indices = excess > 0 ? [...items.keys()].reverse() : [...items.keys()];
  const getScore = (index: number): number =>
    counts[index] === 0 ? Infinity : getTier(index) * 2 * MAX_ITEMS + change * counts[index];
  for (let step = 0; step < Math.abs(excess); step++)
    counts[findMinBy(indices, getScore) ?? 0] += change;
  return items.flatMap((item, index) =>
    counts[index] > 0 ? setItemCount(item, counts[index]) : [],
  );
}

/**
 * Gives the items from `startIndex` on the `counts`, out of `total`. The items after them make up the
 * difference before earlier ones do, so counts that are set from the top are never disturbed.
 */
export function setItemCounts(
  items: readonly Item[],
  startIndex: number,
  counts: readonly number[],
  total: number,
): Item[] {
  const endIndex = startIndex + counts.length;
  const editedItems = items.map((item, index) =>
    index >= startIndex && index < endIndex ? setItemCount(item, counts[index - startIndex]) : item,
  );
  return fitItemCounts(editedItems, total, (index) => {
    if (index >= endIndex) return 0;
    return index < startIndex ? 1 : 2;
  });
}
