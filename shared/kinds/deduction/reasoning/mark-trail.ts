import { getLowestBitIndex } from '../../../core/bits';
import { isNegated, negateLiteral, TRUE, type Literal } from '../../../sat/literal';
import type { Claim } from '../model';
import type { ItemIndex } from './item-table';
import type { LiteralIndex } from './literal-index';
import { CandidateGrid } from './candidate-grid';
import type { Reason, Step } from './step';

/** A mark and the marks that it follows from. */
export interface Inference {
  readonly literal: Literal;
  readonly premises: readonly Literal[];
  /** The claim from which a rule that evaluates a card derived the mark. */
  readonly claim?: Claim;
  /** For a case analysis: the marks that each case contributes. */
  readonly cases?: readonly (readonly Literal[])[];
}

export interface RuleApplication {
  readonly rule: Step['rule'];
  readonly reason: Reason;
  readonly inferences: readonly Inference[];
}

/** A mark on the trail. `application` is `undefined` if it was assumed, crossed out or copied. */
export interface TrailEntry extends Inference {
  readonly application: RuleApplication | undefined;
}

/** A mark that contradicts the known `opposingLiteral`, which is the last of its `premises`. */
export interface Conflict extends TrailEntry {
  readonly opposingLiteral: Literal;
}

const NO_LINK = -1;

const getCopyPremises = (source: Literal, link: Literal): Literal[] =>
  link === NO_LINK ? [source] : [source, link];

/**
 * The marks in the order in which they were derived, each with its premises, and with backtracking.
 * Propagation adds the marks that need no rule: a ○ crosses out its row and column, and the marks
 * of either item are copied to the other.
 */
export class MarkTrail extends CandidateGrid {
  /** The number of marks. */
  length = 0;
  conflict: Conflict | undefined = undefined;

  /** By literal: its index on the trail plus one, or 0 if it is not known. */
  private readonly positions: Int32Array;
  /** By index. Most marks are copies, for which only the source and the linking ○ are stored. */
  private readonly literals: Literal[] = [];
  private readonly sources: Literal[] = [];
  private readonly links: Literal[] = [];
  private readonly explicitEntries: (TrailEntry | undefined)[] = [];

  constructor(literalIndex: LiteralIndex) {
    super(literalIndex);
    this.positions = new Int32Array(literalIndex.literalCount);
    this.positions[TRUE] = -1;
  }

  isKnown(literal: Literal): boolean {
    return this.positions[literal] !== 0;
  }

  getIndex(literal: Literal): number {
    return this.positions[literal] - 1;
  }

  getLiteral(index: number): Literal {
    return this.literals[index];
  }

  getEntry(index: number): TrailEntry {
    return (
      this.explicitEntries[index] ?? {
        literal: this.literals[index],
        premises: getCopyPremises(this.sources[index], this.links[index]),
        application: undefined,
      }
    );
  }

  /** Returns the literals from index `start` on. */
  getLiteralsFrom(start: number): Literal[] {
    return this.literals.slice(start, this.length);
  }

  /** Adds the marks of `application` and propagates them. Stops at a conflict. */
  apply(application: RuleApplication): void {
    this.addInferences(application.inferences, application);
  }

  /** Adds `literals` with no premises and propagates them. */
  assume(literals: readonly Literal[]): void {
    this.addInferences(literals.map((literal) => ({ literal, premises: [] })));
  }

  addInferences(inferences: readonly Inference[], application?: RuleApplication): void {
    const start = this.length;
    this.clock++;
    for (const { literal, premises, claim, cases } of inferences)
      if (!this.isKnown(literal))
        this.assign(literal, NO_LINK, NO_LINK, { literal, premises, claim, cases, application });
    for (let nextIndex = start; nextIndex < this.length && !this.conflict; nextIndex++)
      this.propagate(this.literals[nextIndex]);
  }

  /** Removes all but the first `count` marks. */
  backtrack(count: number): void {
    this.clock++;
    this.conflict = undefined;
    while (this.length > count) {
      this.length--;
      const literal = this.literals[this.length];
      this.positions[literal] = 0;
      this.updateMasks(literal, false);
    }
  }

  private assign(literal: Literal, source: Literal, link: Literal, entry?: TrailEntry): void {
    if (this.conflict) return;
    const opposingLiteral = this.literalIndex.getOpposite(literal);
    if (this.isKnown(opposingLiteral)) {
      const premises = [...(entry?.premises ?? getCopyPremises(source, link)), opposingLiteral];
      const { application, claim } = entry ?? {};
      this.conflict = { literal, premises, claim, application, opposingLiteral };
      return;
    }
    const index = this.length;
    this.length++;
    this.positions[literal] = index + 1;
    this.literals[index] = literal;
    this.sources[index] = source;
    this.links[index] = link;
    this.explicitEntries[index] = entry;
    this.updateMasks(literal, true);
  }

  private propagate(literal: Literal): void {
    const { literalIndex } = this;
    const itemA = literalIndex.getLeftItem(literal);
    const itemB = literalIndex.getRightItem(literal);
    const type = literalIndex.getMarkType(literal);
    if (type === 'trait') return this.propagateTrait(literal, itemA);
    if (type === 'order') return this.propagateOrder(literal, itemA, itemB);
    if (isNegated(literal)) return this.propagateCross(literal, itemA, itemB);
    if (literalIndex.isShared(itemA) || literalIndex.isShared(itemB))
      return this.propagateValue(literal);
    this.copyItemMarks(itemA, itemB);
    this.copyItemMarks(itemB, itemA);
  }

  /** A ○ with a shared item crosses out the other values of the individual, under all of its aliases. */
  private propagateValue(literal: Literal): void {
    const { literalIndex } = this;
    const [item, sharedItem] = literalIndex.getPairItems(literal);
    const otherValues = literalIndex.listItems(
      literalIndex.getCategory(sharedItem),
      ~literalIndex.getItemBit(sharedItem),
    );
    for (const value of otherValues)
      this.addConsequence(literal, negateLiteral(literalIndex.getPairLiteral(item, value)));
    for (let aliasCategory = 0; aliasCategory < literalIndex.categoryCount; aliasCategory++) {
      const alias = this.getAlias(item, aliasCategory);
      if (alias >= 0)
        this.copyMark(literal, literalIndex.getPairLiteral(alias, sharedItem), item, alias);
    }
  }

  private propagateTrait(literal: Literal, item: ItemIndex): void {
    const { literalIndex } = this;
    for (
      let remainingCategories = this.getAliasCategories(item);
      remainingCategories !== 0;
      remainingCategories &= remainingCategories - 1
    ) {
      const partner = this.getAlias(item, getLowestBitIndex(remainingCategories));
      const traitLiteral = literalIndex.getTraitLiteral(
        literalIndex.getAttribute(literal),
        partner,
      );
      this.copyMark(
        literal,
        isNegated(literal) ? negateLiteral(traitLiteral) : traitLiteral,
        item,
        partner,
      );
    }
  }

  private propagateOrder(literal: Literal, low: ItemIndex, high: ItemIndex): void {
    const { literalIndex } = this;
    const scale = literalIndex.getAttribute(literal);
    this.addConsequence(literal, negateLiteral(literalIndex.getPairLiteral(low, high)));
    for (
      let remainingCategories = this.getAliasCategories(low) | this.getAliasCategories(high);
      remainingCategories !== 0;
      remainingCategories &= remainingCategories - 1
    ) {
      const lowPartner = this.getAlias(low, getLowestBitIndex(remainingCategories));
      const highPartner = this.getAlias(high, getLowestBitIndex(remainingCategories));
      if (lowPartner >= 0)
        this.copyMark(
          literal,
          literalIndex.getOrderLiteral(scale, lowPartner, high),
          low,
          lowPartner,
        );
      if (highPartner >= 0)
        this.copyMark(
          literal,
          literalIndex.getOrderLiteral(scale, low, highPartner),
          high,
          highPartner,
        );
    }
  }

  private propagateCross(literal: Literal, itemA: ItemIndex, itemB: ItemIndex): void {
    const { literalIndex } = this;
    this.addConsequence(literal, literalIndex.toPositiveForm(literal));
    for (
      let remainingCategories = this.getAliasCategories(itemA) | this.getAliasCategories(itemB);
      remainingCategories !== 0;
      remainingCategories &= remainingCategories - 1
    ) {
      const category = getLowestBitIndex(remainingCategories);
      if (this.isAliasCandidate(itemA, category, itemB))
        this.copyCross(literal, itemA, this.getPartner(itemA, category), itemB);
      if (this.isAliasCandidate(itemB, category, itemA))
        this.copyCross(literal, itemB, this.getPartner(itemB, category), itemA);
    }
  }

  /** Copies the × `source` between `from` and `otherItem` to `to`. */
  private copyCross(source: Literal, from: ItemIndex, to: ItemIndex, otherItem: ItemIndex): void {
    this.copyMark(source, negateLiteral(this.literalIndex.getPairLiteral(to, otherItem)), from, to);
  }

  /**
   * Copies all marks of `from` to `to`, including that it differs from the rest of its category.
   */
  private copyItemMarks(from: ItemIndex, to: ItemIndex): void {
    const { literalIndex } = this;
    const { traits, scales } = literalIndex.declarations;
    for (let category = 0; category < literalIndex.categoryCount; category++) {
      const partner = this.getPartner(from, category);
      if (partner >= 0 && partner !== this.getPartner(to, category))
        this.copyMark(
          literalIndex.getPairLiteral(from, partner),
          literalIndex.getPairLiteral(to, partner),
          from,
          to,
        );
      const excludedMask = this.getCandidates(to, category) & ~this.getCandidates(from, category);
      for (
        let remainingBits = excludedMask;
        remainingBits !== 0;
        remainingBits &= remainingBits - 1
      ) {
        const otherItem = literalIndex.getFirstItem(category, remainingBits);
        const source = negateLiteral(literalIndex.getPairLiteral(from, otherItem));
        this.copyCross(source, from, to, otherItem);
      }
    }
    for (let scale = 0; scale < scales.length; scale++) this.copyOrderMarks(scale, from, to);
    for (let trait = 0; trait < traits.length; trait++) {
      const source = literalIndex.getTraitLiteral(trait, from);
      const copy = literalIndex.getTraitLiteral(trait, to);
      if (this.isKnown(source)) this.copyMark(source, copy, from, to);
      if (this.isKnown(negateLiteral(source)))
        this.copyMark(negateLiteral(source), negateLiteral(copy), from, to);
    }
  }

  private copyOrderMarks(scale: number, from: ItemIndex, to: ItemIndex): void {
    const { literalIndex } = this;
    for (let category = 0; category < literalIndex.categoryCount; category++) {
      const higherMask =
        this.getHigherMask(scale, from, category) & ~this.getHigherMask(scale, to, category);
      const lowerMask =
        this.getLowerMask(scale, from, category) & ~this.getLowerMask(scale, to, category);
      for (
        let remainingBits = higherMask | lowerMask;
        remainingBits !== 0;
        remainingBits &= remainingBits - 1
      ) {
        const otherItem = literalIndex.getFirstItem(category, remainingBits);
        if (higherMask & remainingBits & -remainingBits)
          this.copyMark(
            literalIndex.getOrderLiteral(scale, from, otherItem),
            literalIndex.getOrderLiteral(scale, to, otherItem),
            from,
            to,
          );
        else
          this.copyMark(
            literalIndex.getOrderLiteral(scale, otherItem, from),
            literalIndex.getOrderLiteral(scale, otherItem, to),
            from,
            to,
          );
      }
    }
  }

  private addConsequence(source: Literal, consequence: Literal): void {
    if (!this.isKnown(consequence)) this.assign(consequence, source, NO_LINK);
  }

  /** Adds `copy`, which follows from `source` and the ○ between `from` and `to`. */
  private copyMark(source: Literal, copy: Literal, from: ItemIndex, to: ItemIndex): void {
    if (!this.isKnown(copy)) this.assign(copy, source, this.literalIndex.getPairLiteral(from, to));
  }
}
