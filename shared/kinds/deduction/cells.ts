// The cells of a player's cross table. Items are numbered from 0, through all categories in order.
import { sum } from '../../core/lists';
import { isIndex, type ElementIndex } from '../../core/play';
import type { Category, Id } from './model';
import { getHolderCount, isOneToOne } from './multiplicity';

/** The value of each marked element of a board. In a cell, `true` is a ○ and `false` a ×. */
export type CellMarks = ReadonlyMap<ElementIndex, boolean>;

/** The index of a category, and of an item in it. */
export interface ItemAddress {
  readonly category: number;
  readonly item: number;
}

/** Greater than the maximum number of items in a puzzle. */
export const CELL_STRIDE = 1000;

/** Returns the cell index of the items numbered `itemA` and `itemB`. */
export const getCellIndex = (itemA: number, itemB: number): ElementIndex =>
  Math.min(itemA, itemB) * CELL_STRIDE + Math.max(itemA, itemB);

/** Whether `element` is the cell of two items. `elements.ts` numbers the other elements. */
export const isPairCell = (element: ElementIndex): boolean => element < CELL_STRIDE ** 2;

export const getCellItems = (cell: ElementIndex): [number, number] => [
  Math.floor(cell / CELL_STRIDE),
  cell % CELL_STRIDE,
];

export const listItemIds = (categories: readonly Category[]): Id[] =>
  categories.flatMap(({ items }) => items.map(({ id }) => id));

/** Returns the number of the first item of each of `categories`. */
export const getItemOffsets = (categories: readonly Category[]): number[] =>
  categories.map((_, index) => sum(categories.slice(0, index).map(({ items }) => items.length)));

/** Returns the address of the item `itemNumber`, which must be in range. */
export function locateItem(categories: readonly Category[], itemNumber: number): ItemAddress {
  let category = 0;
  let item = itemNumber;
  for (; item >= categories[category].items.length; category++)
    item -= categories[category].items.length;
  return { category, item };
}

/** Whether the cross table has a cell for `itemNumbers`. */
export function hasCell(
  categories: readonly Category[],
  itemNumbers: readonly [number, number],
): boolean {
  const itemCount = sum(categories.map(({ items }) => items.length));
  if (!itemNumbers.every((itemNumber) => isIndex(itemNumber, itemCount))) return false;
  const [first, second] = itemNumbers.map(
    (itemNumber) => categories[locateItem(categories, itemNumber).category],
  );
  return first !== second && (isOneToOne(first) || isOneToOne(second));
}

/** Returns a function that gives the cell of two item ids, or `undefined` if they have none. */
export function createCellFinder(
  categories: readonly Category[],
): (a: Id, b: Id) => ElementIndex | undefined {
  const ids = listItemIds(categories);
  return (a, b) => {
    const itemNumbers = [ids.indexOf(a), ids.indexOf(b)] as const;
    return hasCell(categories, itemNumbers) ? getCellIndex(...itemNumbers) : undefined;
  };
}

/**
 * Returns `marks` with a × in each empty cell of a row or a column of a grid that has as many ○s as
 * its item has holders. The column of an attribute's value is never full.
 */
export function addImpliedCrosses(
  marks: CellMarks,
  categories: readonly Category[],
): Map<ElementIndex, boolean> {
  const offsets = getItemOffsets(categories);

  function listCellsIfFull(itemNumber: number, otherItemNumber: number): ElementIndex[] {
    const { category, item } = locateItem(categories, itemNumber);
    const otherCategory = locateItem(categories, otherItemNumber).category;
    const cells = categories[otherCategory].items.map((_, otherItem) =>
      getCellIndex(itemNumber, offsets[otherCategory] + otherItem),
    );
    const holderCount = getHolderCount(categories[category], categories[category].items[item]);
    return cells.filter((cell) => marks.get(cell)).length >= (holderCount ?? Infinity) ? cells : [];
  }

  const crossedCells = [...marks].flatMap(([cell, holds]) => {
    const [itemA, itemB] = getCellItems(cell);
    return holds && isPairCell(cell)
      ? [...listCellsIfFull(itemA, itemB), ...listCellsIfFull(itemB, itemA)]
      : [];
  });
  return new Map([...crossedCells.map((cell) => [cell, false] as const), ...marks]);
}
