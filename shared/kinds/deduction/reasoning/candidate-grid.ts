import { range } from '../../../core/lists';
import { isNegated, negateLiteral, type Literal } from '../../../sat/literal';
import type { ItemIndex } from './item-table';
import type { LiteralIndex } from './literal-index';

/** The marks of each item as one bitmask for each category, so that a rule tests a row at once. */
export class CandidateGrid {
  /** By item: `clock` when a mark was last added or removed, so that rules skip unchanged items. */
  readonly changedAt: number[];
  clock = 1;

  /** By item and category: the bitmask of items with no ×, and the item with a ○ or −1. A shared item has no partner. */
  private readonly candidateMasks: number[];
  private readonly partners: number[];
  /** By item and category: the bit of its alias, or 0. */
  private readonly aliasBits: number[];
  /** By item: the bitmask of the other categories in which it has a ○. */
  private readonly pairedMasks: number[];
  /** By item: the same for its aliases, the partners that are not shared. */
  private readonly aliasMasks: number[];
  /** By trait, polarity and category. */
  private readonly traitMasks: number[];
  /** By scale, item and category. */
  private readonly higherMasks: number[];
  private readonly lowerMasks: number[];
  /** The number of ○s between the first category and the others. */
  private pairingCount = 0;

  constructor(readonly literalIndex: LiteralIndex) {
    const { items, categoryCount, declarations } = literalIndex;
    const createArray = (count: number, value: number): number[] =>
      Array<number>(count).fill(value);
    this.changedAt = createArray(items.length, 1);
    this.candidateMasks = range(items.length * categoryCount).map((row) =>
      literalIndex.getFullMask(row % categoryCount),
    );
    this.partners = createArray(this.candidateMasks.length, -1);
    this.aliasBits = createArray(this.candidateMasks.length, 0);
    this.pairedMasks = createArray(items.length, 0);
    this.aliasMasks = createArray(items.length, 0);
    this.traitMasks = createArray(2 * declarations.traits.length * categoryCount, 0);
    this.higherMasks = createArray(declarations.scales.length * this.candidateMasks.length, 0);
    this.lowerMasks = this.higherMasks.slice();
    for (const item of items) {
      this.candidateMasks[this.getRowIndex(item, literalIndex.getCategory(item))] =
        literalIndex.getItemBit(item);
      this.partners[this.getRowIndex(item, literalIndex.getCategory(item))] = item;
    }
  }

  get isComplete(): boolean {
    const { size, categoryCount } = this.literalIndex;
    return this.pairingCount === size * (categoryCount - 1);
  }

  hasChanged(items: readonly ItemIndex[], sinceClock: number): boolean {
    for (let i = 0; i < items.length; i++) if (this.changedAt[items[i]] > sinceClock) return true;
    return false;
  }

  getCandidates(item: ItemIndex, category: number): number {
    return this.candidateMasks[this.getRowIndex(item, category)];
  }

  /** Returns the item of `category` that has a ○ with `item`, or −1. */
  getPartner(item: ItemIndex, category: number): ItemIndex {
    return this.partners[this.getRowIndex(item, category)];
  }

  /** Returns the bitmask of the other categories in which `item` has an alias. */
  getAliasCategories(item: ItemIndex): number {
    return this.aliasMasks[item];
  }

  /** Returns the item of `category` that is known to stand for the same individual as `item`, or −1. */
  getAlias(item: ItemIndex, category: number): ItemIndex {
    const partner = this.getPartner(item, category);
    return partner >= 0 && this.literalIndex.isShared(partner) ? -1 : partner;
  }

  /** Whether `item` has an alias in another `category` that has no × with `otherItem`. */
  isAliasCandidate(item: ItemIndex, category: number, otherItem: ItemIndex): boolean {
    const aliasBit = this.aliasBits[this.getRowIndex(item, category)];
    return (aliasBit & this.getCandidates(otherItem, category)) !== 0;
  }

  /** Returns the bitmask of the other categories in which `item` has no ○. */
  getUnpairedCategories(item: ItemIndex): number {
    const { literalIndex } = this;
    return (
      ((1 << literalIndex.categoryCount) - 1) ^
      this.pairedMasks[item] ^
      (1 << literalIndex.getCategory(item))
    );
  }

  /** Whether `item` has an earlier alias, whose marks are then the same as its own. */
  hasEarlierAlias(item: ItemIndex): boolean {
    return (this.aliasMasks[item] & ((1 << this.literalIndex.getCategory(item)) - 1)) !== 0;
  }

  /**
   * Returns the bitmask of the items of `category` known to have `trait`, or to lack it if
   * `isNegated`.
   */
  getTraitMask(trait: number, isNegated: boolean, category: number): number {
    return this.traitMasks[this.getRowIndex(2 * trait + +isNegated, category)];
  }

  /** Returns the bitmask of the items of `category` known to rank above `item` on `scale`. */
  getHigherMask(scale: number, item: ItemIndex, category: number): number {
    return this.higherMasks[scale * this.candidateMasks.length + this.getRowIndex(item, category)];
  }

  getLowerMask(scale: number, item: ItemIndex, category: number): number {
    return this.lowerMasks[scale * this.candidateMasks.length + this.getRowIndex(item, category)];
  }

  /** Appends to `premises` the marks that exclude `candidates` for `item` in `category`. */
  explainExclusion(
    item: ItemIndex,
    category: number,
    candidates: number,
    premises: Literal[] = [],
  ): Literal[] {
    const { literalIndex } = this;
    const partner = this.getPartner(item, category);
    if (partner < 0) {
      for (
        let remainingBits = candidates & literalIndex.getFullMask(category);
        remainingBits !== 0;
        remainingBits &= remainingBits - 1
      )
        premises.push(
          negateLiteral(
            literalIndex.getPairLiteral(item, literalIndex.getFirstItem(category, remainingBits)),
          ),
        );
    } else if (partner !== item && candidates !== 0) {
      premises.push(literalIndex.getPairLiteral(item, partner));
    }
    return premises;
  }

  /** Updates the bitmasks for a `literal` that has been added or, unless `isAdded`, removed. */
  protected updateMasks(literal: Literal, isAdded: boolean): void {
    const { literalIndex } = this;
    const type = literalIndex.getMarkType(literal);
    const itemA = literalIndex.getLeftItem(literal);
    const itemB = literalIndex.getRightItem(literal);
    const rowA = this.getRowIndex(itemA, literalIndex.getCategory(itemB));
    const rowB = this.getRowIndex(itemB, literalIndex.getCategory(itemA));
    this.changedAt[itemA] = this.clock;
    this.changedAt[itemB] = this.clock;
    if (type === 'order') {
      const scaleOffset = literalIndex.getAttribute(literal) * this.candidateMasks.length;
      this.higherMasks[scaleOffset + rowA] ^= literalIndex.getItemBit(itemB);
      this.lowerMasks[scaleOffset + rowB] ^= literalIndex.getItemBit(itemA);
    } else if (type === 'trait') {
      const traitRow = 2 * literalIndex.getAttribute(literal) + +isNegated(literal);
      this.traitMasks[this.getRowIndex(traitRow, literalIndex.getCategory(itemA))] ^=
        literalIndex.getItemBit(itemA);
    } else if (isNegated(literal)) {
      this.candidateMasks[rowA] ^= literalIndex.getItemBit(itemB);
      this.candidateMasks[rowB] ^= literalIndex.getItemBit(itemA);
    } else {
      this.updatePartner(itemA, itemB, isAdded);
      this.updatePartner(itemB, itemA, isAdded);
      if (literalIndex.getCategory(itemA) === 0) this.pairingCount += isAdded ? 1 : -1;
    }
  }

  private updatePartner(item: ItemIndex, partner: ItemIndex, isAdded: boolean): void {
    const { literalIndex, pairedMasks, aliasMasks } = this;
    if (literalIndex.isShared(item)) return;
    const category = literalIndex.getCategory(partner);
    const categoryBit = 1 << category;
    const row = this.getRowIndex(item, category);
    const isAlias = isAdded && !literalIndex.isShared(partner);
    this.partners[row] = isAdded ? partner : -1;
    this.aliasBits[row] = isAlias ? literalIndex.getItemBit(partner) : 0;
    pairedMasks[item] = (pairedMasks[item] & ~categoryBit) | (isAdded ? categoryBit : 0);
    aliasMasks[item] = (aliasMasks[item] & ~categoryBit) | (isAlias ? categoryBit : 0);
  }

  private getRowIndex(item: ItemIndex, category: number): number {
    return item * this.literalIndex.categoryCount + category;
  }
}
