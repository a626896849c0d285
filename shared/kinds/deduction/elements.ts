// The elements of a play board: the cells of the cross table, the trait cells, and the pairs of items
// on each scale. Each holds a boolean. Traits and scales are given by index, and items by number.
import { isIndex, type ElementIndex } from '../../core/play';
import {
  CELL_STRIDE,
  getCellIndex,
  getCellItems,
  hasCell,
  isPairCell,
  listItemIds,
  locateItem,
  type CellMarks,
} from './cells';
import type { Mark } from './marks';
import type { Declarations } from './model';
import { isOneToOne, isSharedItem } from './multiplicity';

export type BoardElement =
  /** Holds if one individual has both `items`. */
  | { readonly type: 'mark'; readonly items: readonly [number, number] }
  /** Holds if the individual of `item` has `trait`. */
  | { readonly type: 'trait'; readonly item: number; readonly trait: number }
  /** Holds if the first of `items` is below the second on `scale`, and does not if it is above. */
  | { readonly type: 'order'; readonly scale: number; readonly items: readonly [number, number] };

/** An element and its value: an entry of `CellMarks`. */
export type ElementMark = readonly [element: ElementIndex, holds: boolean];

/** The indices of the cells come first, then those of the trait cells, then those of each scale. */
const TRAIT_OFFSET = CELL_STRIDE ** 2;
const ORDER_OFFSET = 2 * TRAIT_OFFSET;
const SCALE_STRIDE = CELL_STRIDE ** 2;

export const getTraitCellIndex = (item: number, trait: number): ElementIndex =>
  TRAIT_OFFSET + item * CELL_STRIDE + trait;

/** Returns the mark that puts `low` below `high` on `scale`. Its reverse has the same element. */
export const getOrderMark = (scale: number, low: number, high: number): ElementMark => [
  ORDER_OFFSET + scale * SCALE_STRIDE + getCellIndex(low, high),
  low < high,
];

export function encodeElement(element: BoardElement, holds: boolean): ElementMark {
  if (element.type === 'mark') return [getCellIndex(...element.items), holds];
  if (element.type === 'trait') return [getTraitCellIndex(element.item, element.trait), holds];
  const [low, high] = holds ? element.items : element.items.toReversed();
  return getOrderMark(element.scale, low, high);
}

export function decodeElement(element: ElementIndex): BoardElement {
  if (isPairCell(element)) return { type: 'mark', items: getCellItems(element) };
  if (element < ORDER_OFFSET) {
    const [item, trait] = getCellItems(element - TRAIT_OFFSET);
    return { type: 'trait', item, trait };
  }
  const scale = Math.floor((element - ORDER_OFFSET) / SCALE_STRIDE);
  return { type: 'order', scale, items: getCellItems(element % SCALE_STRIDE) };
}

/** Whether the board has `element`. Only an item of a one-to-one category has trait cells. */
export function hasElement(
  { categories, traits, scales }: Declarations,
  element: BoardElement,
): boolean {
  if (element.type === 'mark') return hasCell(categories, element.items);
  const itemNumbers = element.type === 'trait' ? [element.item] : element.items;
  const itemCount = listItemIds(categories).length;
  if (!itemNumbers.every((itemNumber) => isIndex(itemNumber, itemCount))) return false;
  const addresses = itemNumbers.map((itemNumber) => locateItem(categories, itemNumber));
  if (element.type === 'trait')
    return isIndex(element.trait, traits.length) && isOneToOne(categories[addresses[0].category]);
  return (
    isIndex(element.scale, scales.length) &&
    itemNumbers[0] !== itemNumbers[1] &&
    !addresses.some(({ category, item }) =>
      isSharedItem(categories[category], categories[category].items[item]),
    )
  );
}

/** Returns a function that gives the element and value of a mark, or `undefined` if it has none. */
export function createElementFinder(
  declarations: Declarations,
): (mark: Mark) => ElementMark | undefined {
  const ids = listItemIds(declarations.categories);

  function toElement(mark: Mark): BoardElement {
    if (mark.type === 'pair')
      return { type: 'mark', items: [ids.indexOf(mark.a), ids.indexOf(mark.b)] };
    if (mark.type === 'trait') {
      const trait = declarations.traits.findIndex(({ id }) => id === mark.trait);
      return { type: 'trait', item: ids.indexOf(mark.item), trait };
    }
    const scale = declarations.scales.findIndex(({ id }) => id === mark.scale);
    return { type: 'order', scale, items: [ids.indexOf(mark.low), ids.indexOf(mark.high)] };
  }

  return (mark) => {
    const element = toElement(mark);
    return hasElement(declarations, element)
      ? encodeElement(element, mark.type === 'order' || mark.holds)
      : undefined;
  };
}

/** Returns the facts that `marks` record, in their order. */
export function listMarks({ categories, traits, scales }: Declarations, marks: CellMarks): Mark[] {
  const ids = listItemIds(categories);
  return [...marks].map(([elementIndex, holds]): Mark => {
    const element = decodeElement(elementIndex);
    if (element.type === 'trait')
      return { type: 'trait', item: ids[element.item], trait: traits[element.trait].id, holds };
    const [a, b] = element.items.map((item) => ids[item]);
    if (element.type === 'mark') return { type: 'pair', a, b, holds };
    const [low, high] = holds ? [a, b] : [b, a];
    return { type: 'order', scale: scales[element.scale].id, low, high };
  });
}
