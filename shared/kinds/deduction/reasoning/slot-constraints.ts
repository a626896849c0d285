// Enforces generalized arc consistency on a constraint over slots, with premises for each mark.
import { FALSE, negateLiteral, type Literal } from '../../../sat/literal';
import type { Formula, TupleFilter } from './formula';
import { SupportSearch } from './support-search';
import type { Inference, MarkTrail } from './mark-trail';

type SlotConstraint = Extract<Formula, { type: 'slots' }>;

const NO_INDICES: readonly number[] = [];

/** Whether the binary `formula` rejects every tuple of two equal candidates. */
function isIrreflexive({ literalIndex }: MarkTrail, { slots, filter }: SlotConstraint): boolean {
  const { items } = literalIndex.declarations.categories[slots[0].category];
  return items.every((_, index) => filter([index], 1 << index) === 0);
}

/** Appends to `premises` the relevant marks between the slots' own items. */
function addMarksBetween(trail: MarkTrail, formula: SlotConstraint, premises: Literal[]): void {
  const { slots } = formula;
  for (let i = 1; i < slots.length; i++) {
    for (let j = 0; j < i; j++) {
      if (slots[i].category !== slots[j].category) continue;
      const pairLiteral = trail.literalIndex.getPairLiteral(slots[i].item, slots[j].item);
      if (trail.isKnown(pairLiteral)) premises.push(pairLiteral);
      else if (
        trail.isKnown(negateLiteral(pairLiteral)) &&
        !(slots.length === 2 && isIrreflexive(trail, formula))
      )
        premises.push(negateLiteral(pairLiteral));
    }
  }
}

/**
 * Returns the marks that leave no satisfying tuple in `domains`: the ×s on candidates that would
 * otherwise have a support, except in `fixedSlot`, and the marks between the slots' own items.
 */
function explainNoSupport(
  trail: MarkTrail,
  formula: SlotConstraint,
  domains: readonly number[],
  fixedSlot = -1,
): Literal[] {
  const { slots, filter } = formula;
  const supportedMasks =
    SupportSearch.run(trail, slots, filter, domains)?.supportedMasks ?? domains;
  const premises: Literal[] = [];
  for (let i = 0; i < slots.length; i++) {
    const { item, category } = slots[i];
    if (i !== fixedSlot)
      trail.explainExclusion(
        item,
        category,
        supportedMasks[i] & ~trail.getCandidates(item, category),
        premises,
      );
  }
  addMarksBetween(trail, formula, premises);
  return premises;
}

const searchSupports = (
  trail: MarkTrail,
  { slots, filter }: SlotConstraint,
): SupportSearch | undefined =>
  SupportSearch.run(
    trail,
    slots,
    filter,
    slots.map(({ item, category }) => trail.getCandidates(item, category)),
  );

const getFullDomains = ({ literalIndex }: MarkTrail, { slots }: SlotConstraint): number[] =>
  slots.map(({ item, category }) =>
    literalIndex.getCategory(item) === category
      ? literalIndex.getItemBit(item)
      : literalIndex.getFullMask(category),
  );

/** Whether no tuple of candidates satisfies `formula`. With one slot, that is a test of one bitmask. */
export function isUnsatisfiable(trail: MarkTrail, formula: SlotConstraint): boolean {
  const { slots, filter } = formula;
  return slots.length === 1
    ? filter(NO_INDICES, trail.getCandidates(slots[0].item, slots[0].category)) === 0
    : (searchSupports(trail, formula)?.isEmpty ?? false);
}

/** Returns the marks that make `formula` unsatisfiable. */
export const explainUnsatisfiable = (trail: MarkTrail, formula: SlotConstraint): Literal[] =>
  explainNoSupport(trail, formula, getFullDomains(trail, formula));

/** Appends to `inferences` the marks that reduce slot `slotIndex` to `supportedMask`. */
function pruneSlot(
  trail: MarkTrail,
  formula: SlotConstraint,
  slotIndex: number,
  supportedMask: number,
  inferences: Inference[],
): void {
  const { literalIndex } = trail;
  const { item, category } = formula.slots[slotIndex];
  const unsupportedMask = trail.getCandidates(item, category) & ~supportedMask;
  if (unsupportedMask === 0) return;
  const domains = getFullDomains(trail, formula);
  if ((supportedMask & (supportedMask - 1)) === 0) {
    domains[slotIndex] &= ~supportedMask;
    const literal = literalIndex.getPairLiteral(
      item,
      literalIndex.getFirstItem(category, supportedMask),
    );
    inferences.push({ literal, premises: explainNoSupport(trail, formula, domains) });
    return;
  }
  for (
    let remainingBits = unsupportedMask;
    remainingBits !== 0;
    remainingBits &= remainingBits - 1
  ) {
    domains[slotIndex] = remainingBits & -remainingBits;
    const literal = negateLiteral(
      literalIndex.getPairLiteral(item, literalIndex.getFirstItem(category, remainingBits)),
    );
    inferences.push({ literal, premises: explainNoSupport(trail, formula, domains, slotIndex) });
  }
}

/** Returns the constraint with the added condition that slot `i` equals the earlier slot `j`. */
function addEqualityConstraint(
  { slots, filter }: SlotConstraint,
  i: number,
  j: number,
): SlotConstraint {
  const equalityFilter: TupleFilter =
    i === slots.length - 1
      ? (indices, candidates) => filter(indices, candidates & (1 << indices[j]))
      : (indices, candidates) => (indices[i] === indices[j] ? filter(indices, candidates) : 0);
  return { type: 'slots', slots, filter: equalityFilter };
}

/** Appends to `inferences` the new marks that `formula` implies. */
export function deriveFromSlots(
  trail: MarkTrail,
  formula: SlotConstraint,
  inferences: Inference[],
): void {
  const { slots } = formula;
  const supports = searchSupports(trail, formula);
  if (!supports) return;
  if (supports.isEmpty) {
    inferences.push({ literal: FALSE, premises: explainUnsatisfiable(trail, formula) });
    return;
  }
  for (let i = 0; i < slots.length; i++) {
    pruneSlot(trail, formula, i, supports.supportedMasks[i], inferences);
    for (let j = 0; j < i; j++) {
      if (slots[j].category !== slots[i].category || supports.canBeEqual(i, j)) continue;
      const literal = negateLiteral(
        trail.literalIndex.getPairLiteral(slots[i].item, slots[j].item),
      );
      if (!trail.isKnown(literal))
        inferences.push({
          literal,
          premises: explainUnsatisfiable(trail, addEqualityConstraint(formula, i, j)),
        });
    }
  }
}
