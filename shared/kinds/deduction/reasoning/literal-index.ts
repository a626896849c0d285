import { getMarkState, type CrossTable, type Mark } from '../marks';
import type { Declarations } from '../model';
import {
  FALSE,
  isNegated,
  negateLiteral,
  TRUE,
  getVariable,
  type Literal,
} from '../../../sat/literal';
import { ItemTable, type ItemIndex } from './item-table';

/**
 * Maps each possible mark to a literal. A mark's variable encodes a
 * row and an item. There is a row for each item, then for each trait, then for each item on each
 * scale.
 */
export class LiteralIndex extends ItemTable {
  readonly literalCount: number;
  private readonly firstTraitRow: number;
  private readonly firstOrderRow: number;
  /** The number of low bits of a variable that encode its item. */
  private readonly itemBitCount: number;

  constructor(declarations: Declarations) {
    super(declarations);
    const { traits, scales } = declarations;
    this.firstTraitRow = this.ids.length;
    this.firstOrderRow = this.firstTraitRow + traits.length;
    this.itemBitCount = 32 - Math.clz32(this.ids.length - 1);
    this.literalCount = this.encodeLiteral(this.firstOrderRow + scales.length * this.ids.length, 0);
  }

  /** Returns the literal that states that `a` and `b` belong to one individual. At most one is shared. */
  getPairLiteral(a: ItemIndex, b: ItemIndex): Literal {
    if (this.getCategory(a) === this.getCategory(b)) return a === b ? TRUE : FALSE;
    return a < b ? this.encodeLiteral(a, b) : this.encodeLiteral(b, a);
  }

  /** Here and in `getOrderLiteral`, a trait or a scale is given by its index in the puzzle. */
  getTraitLiteral(trait: number, item: ItemIndex): Literal {
    return this.encodeLiteral(this.firstTraitRow + trait, item);
  }

  getOrderLiteral(scale: number, low: ItemIndex, high: ItemIndex): Literal {
    return low === high
      ? FALSE
      : this.encodeLiteral(this.firstOrderRow + scale * this.firstTraitRow + low, high);
  }

  getMarkType(literal: Literal): Mark['type'] {
    const row = this.getRow(literal);
    return row < this.firstTraitRow ? 'pair' : row < this.firstOrderRow ? 'trait' : 'order';
  }

  /** Returns the negation of `literal` or, for an order, its reverse. */
  getOpposite(literal: Literal): Literal {
    return this.getMarkType(literal) === 'order'
      ? this.getOrderLiteral(
          this.getAttribute(literal),
          this.getRightItem(literal),
          this.getLeftItem(literal),
        )
      : negateLiteral(literal);
  }

  /** Whether `literal` is a ○. */
  isMatch(literal: Literal): boolean {
    return !isNegated(literal) && this.getMarkType(literal) === 'pair';
  }

  private isCross(literal: Literal): boolean {
    return literal !== FALSE && literal !== TRUE && this.isMatch(negateLiteral(literal));
  }

  /** Returns the index of the trait or scale of `literal`. */
  getAttribute(literal: Literal): number {
    const row = this.getRow(literal);
    if (row < this.firstOrderRow) return row - this.firstTraitRow;
    return ((row - this.firstOrderRow) / this.firstTraitRow) | 0;
  }

  /** Returns the first item of a pair, the lower item of an order, or the item of a trait mark. */
  getLeftItem(literal: Literal): ItemIndex {
    const row = this.getRow(literal);
    if (row < this.firstTraitRow) return row;
    if (row < this.firstOrderRow) return this.getRightItem(literal);
    return (row - this.firstOrderRow) % this.firstTraitRow;
  }

  getRightItem(literal: Literal): ItemIndex {
    return getVariable(literal) & ((1 << this.itemBitCount) - 1);
  }

  /** Returns the ○ that is equivalent to `literal` if it is a × in a binary category, or else `literal`. */
  toPositiveForm(literal: Literal): Literal {
    const { complements } = this;
    if (complements.size === 0 || !this.isCross(literal)) return literal;
    const [itemA, itemB] = this.getPairItems(literal);
    const complementB = complements.get(itemB);
    if (complementB !== undefined) return this.getPairLiteral(itemA, complementB);
    const complementA = this.isShared(itemB) ? undefined : complements.get(itemA);
    return complementA === undefined ? literal : this.getPairLiteral(complementA, itemB);
  }

  /** Returns the items of `pair`. If one is shared, it is the second. */
  getPairItems(pair: Literal): [ItemIndex, ItemIndex] {
    const left = this.getLeftItem(pair);
    const right = this.getRightItem(pair);
    return this.isShared(left) ? [right, left] : [left, right];
  }

  /** Returns the mark by which a step states `literal`. */
  toMark(literal: Literal): Mark {
    return this.toExactMark(this.toPositiveForm(literal));
  }

  toExactMark(literal: Literal): Mark {
    const { traits, scales } = this.declarations;
    const type = this.getMarkType(literal);
    const [a, b] = this.getIds(
      type === 'pair'
        ? this.getPairItems(literal)
        : [this.getLeftItem(literal), this.getRightItem(literal)],
    );
    const holds = !isNegated(literal);
    if (type === 'pair') return { type, a, b, holds };
    if (type === 'trait')
      return { type, item: a, trait: traits[this.getAttribute(literal)].id, holds };
    return { type, scale: scales[this.getAttribute(literal)].id, low: a, high: b };
  }

  /** Returns `true` if `table` has a ○ for `pair`, `false` for a ×, and otherwise `undefined`. */
  getPairState(table: CrossTable, pair: Literal): boolean | undefined {
    const [rowItem, columnItem] = this.getPairItems(pair);
    return getMarkState(
      table[this.getCategory(rowItem)][this.getItemOffset(rowItem)][this.getCategory(columnItem)],
      this.getItemOffset(columnItem),
    );
  }

  toLiteral(mark: Mark): Literal {
    const { traits, scales } = this.declarations;
    if (mark.type === 'order') {
      const scale = scales.findIndex(({ id }) => id === mark.scale);
      return this.getOrderLiteral(scale, this.getItem(mark.low), this.getItem(mark.high));
    }
    const literal =
      mark.type === 'pair'
        ? this.getPairLiteral(this.getItem(mark.a), this.getItem(mark.b))
        : this.getTraitLiteral(
            traits.findIndex(({ id }) => id === mark.trait),
            this.getItem(mark.item),
          );
    return mark.holds ? literal : negateLiteral(literal);
  }

  private encodeLiteral(row: number, item: ItemIndex): Literal {
    return ((row << this.itemBitCount) | item) << 1;
  }

  private getRow(literal: Literal): number {
    return getVariable(literal) >> this.itemBitCount;
  }
}
