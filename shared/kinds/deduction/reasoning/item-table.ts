import { range } from '../../../core/lists';
import { getLowestBitIndex } from '../../../core/bits';
import { flatMap } from '../flat-map';
import type { Declarations, Id } from '../model';
import { getHolderCount, isBinary, isOneToOne } from '../multiplicity';

/** Items are numbered from 0, category by category. */
export type ItemIndex = number;

/** Numbers a puzzle's items, and converts between them and bitmasks over a category. */
export class ItemTable {
  /** The number of individuals. */
  readonly size: number;
  readonly categoryCount: number;
  readonly ids: readonly Id[];
  readonly items: readonly ItemIndex[];
  /** The items that stand for one individual, and those that several may have. */
  readonly individualItems: readonly ItemIndex[];
  readonly sharedItems: readonly ItemIndex[];
  readonly oneToOneCategories: readonly number[];
  private readonly capacities: readonly number[];
  /** By each item of a binary category: the other one. */
  protected readonly complements = new Map<ItemIndex, ItemIndex>();
  /** By category. */
  private readonly firstItems: readonly ItemIndex[];
  private readonly fullMasks: readonly number[];
  private readonly individualMasks: readonly number[];
  private readonly itemsById: ReadonlyMap<Id, ItemIndex>;
  private readonly categoryByItem: readonly number[];
  private readonly itemBits: readonly number[];

  constructor(readonly declarations: Declarations) {
    const { categories } = declarations;
    this.size = categories[0].items.length;
    this.categoryCount = categories.length;
    this.ids = flatMap(categories, ({ items }) => items.map(({ id }) => id));
    this.items = range(this.ids.length);
    this.itemsById = new Map(this.ids.map((id, item) => [id, item]));
    this.categoryByItem = flatMap(categories, ({ items }, category) => items.map(() => category));
    this.capacities = flatMap(categories, (category) =>
      category.items.map((item) => getHolderCount(category, item) ?? Infinity),
    );
    this.individualItems = this.items.filter((item) => !this.isShared(item));
    this.sharedItems = this.items.filter((item) => this.isShared(item));
    this.firstItems = categories.map((_, category) => this.categoryByItem.indexOf(category));
    this.itemBits = this.items.map((item) => 1 << this.getItemOffset(item));
    this.fullMasks = categories.map(({ items }) => (1 << items.length) - 1);
    this.individualMasks = categories.map((_, category) =>
      this.getMask(this.listItems(category).filter((item) => !this.isShared(item))),
    );
    this.oneToOneCategories = range(categories.length).filter((category) =>
      isOneToOne(categories[category]),
    );
    for (const [category, item] of this.firstItems.entries())
      if (isBinary(categories[category])) this.complements.set(item, item + 1).set(item + 1, item);
  }

  getItem(id: Id): ItemIndex {
    const item = this.itemsById.get(id);
    if (item === undefined) throw new Error(`The puzzle has no item with id ${id}.`);
    return item;
  }

  getIds(items: readonly ItemIndex[]): Id[] {
    return items.map((item) => this.ids[item]);
  }

  getCategory(item: ItemIndex): number {
    return this.categoryByItem[item];
  }

  /** Returns the greatest number of individuals that can have `item`. */
  getCapacity(item: ItemIndex): number {
    return this.capacities[item];
  }

  isShared(item: ItemIndex): boolean {
    return this.capacities[item] !== 1;
  }

  /** Returns the item of `category` at `index`. */
  getItemAt(category: number, index: number): ItemIndex {
    return this.firstItems[category] + index;
  }

  /** Returns the index of `item` in its category. */
  getItemOffset(item: ItemIndex): number {
    return item - this.firstItems[this.categoryByItem[item]];
  }

  /** Returns the bit of `item` in a bitmask over its category. */
  getItemBit(item: ItemIndex): number {
    return this.itemBits[item];
  }

  /** Returns the bitmask of `items`, which are all in one category. */
  getMask(items: readonly ItemIndex[]): number {
    return items.reduce((mask, item) => mask | this.getItemBit(item), 0);
  }

  /** Returns the item of `category` at the lowest set bit of `mask`. */
  getFirstItem(category: number, mask: number): ItemIndex {
    return this.getItemAt(category, getLowestBitIndex(mask));
  }

  /** Returns the bitmask of all items of `category`. */
  getFullMask(category: number): number {
    return this.fullMasks[category];
  }

  /** Returns the bitmask of the items of `category` that are not shared. */
  getIndividualMask(category: number): number {
    return this.individualMasks[category];
  }

  /** Returns the items of `category` whose bits are set in `mask`. */
  listItems(category: number, mask = -1): ItemIndex[] {
    const items: ItemIndex[] = [];
    for (
      let remainingBits = mask & this.fullMasks[category];
      remainingBits !== 0;
      remainingBits &= remainingBits - 1
    )
      items.push(this.getFirstItem(category, remainingBits));
    return items;
  }
}
