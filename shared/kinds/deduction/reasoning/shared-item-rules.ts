// The rules about an item that several individuals may have. Each examines one such item.
import { countBits } from '../../../core/bits';
import { flatMap } from '../flat-map';
import { FALSE, negateLiteral } from '../../../sat/literal';
import type { GridRule } from './grid-rules';
import type { ItemIndex } from './item-table';
import type { MarkTrail, RuleApplication } from './mark-trail';

/** Returns the items of `category` that have a ○ with `sharedItem`, in the order of those marks. */
function listHolders(trail: MarkTrail, sharedItem: ItemIndex, category: number): ItemIndex[] {
  const { literalIndex } = trail;
  const getIndex = (item: ItemIndex): number =>
    trail.getIndex(literalIndex.getPairLiteral(item, sharedItem));
  return literalIndex
    .listItems(category, literalIndex.getIndividualMask(category))
    .filter((item) => trail.getPartner(item, literalIndex.getCategory(sharedItem)) === sharedItem)
    .sort((a, b) => getIndex(a) - getIndex(b));
}

/** Creates a rule that tests a repeated item against each category that lists the individuals. */
const createCountRule =
  (
    findApplication: (
      trail: MarkTrail,
      item: ItemIndex,
      category: number,
      holderCount: number,
    ) => RuleApplication | undefined,
  ): GridRule =>
  (trail, item, isAccepted) => {
    const { literalIndex } = trail;
    const holderCount = literalIndex.getCapacity(item);
    if (holderCount === Infinity) return undefined;
    for (const category of literalIndex.oneToOneCategories) {
      const application = findApplication(trail, item, category, holderCount);
      if (application && isAccepted(application)) return application;
    }
    return undefined;
  };

/** An item that has all of its holders belongs to nobody else. */
export const findFilledItem = createCountRule((trail, item, category, holderCount) => {
  const { literalIndex } = trail;
  const holders = listHolders(trail, item, category).slice(0, holderCount);
  const otherItems = literalIndex
    .listItems(category, trail.getCandidates(item, category))
    .filter((candidate) => !holders.includes(candidate));
  if (holders.length < holderCount || otherItems.length === 0) return undefined;
  const premises = holders.map((holder) => literalIndex.getPairLiteral(holder, item));
  return {
    rule: 'filled',
    reason: { type: 'filled', item: literalIndex.ids[item], category },
    inferences: otherItems.map((other) => ({
      literal: negateLiteral(literalIndex.getPairLiteral(other, item)),
      premises,
    })),
  };
});

/** An item with as many candidates as holders belongs to them all. With fewer, it is a conflict. */
export const findLastHolders = createCountRule((trail, item, category, holderCount) => {
  const { literalIndex } = trail;
  const candidates = trail.getCandidates(item, category);
  if (countBits(candidates) > holderCount) return undefined;
  const literals =
    countBits(candidates) < holderCount
      ? [FALSE]
      : literalIndex
          .listItems(category, candidates)
          .map((candidate) => literalIndex.getPairLiteral(candidate, item))
          .filter((literal) => !trail.isKnown(literal));
  if (literals.length === 0) return undefined;
  const premises = trail.explainExclusion(item, category, ~candidates);
  return {
    rule: 'lastFew',
    reason: { type: 'lastFew', item: literalIndex.ids[item], category },
    inferences: literals.map((literal) => ({ literal, premises })),
  };
});

/** Whoever has the item is none of those who lack it, as with a trait. */
export const findHolderExclusions: GridRule = (trail, item, isAccepted) => {
  const { literalIndex } = trail;
  const otherItems = literalIndex.individualItems.filter(
    (other) => literalIndex.getCategory(other) !== literalIndex.getCategory(item),
  );
  const getLiteral = (other: ItemIndex): number => literalIndex.getPairLiteral(other, item);
  const holders = otherItems.filter((other) => trail.isKnown(getLiteral(other)));
  const nonHolders = otherItems.filter((other) => trail.isKnown(negateLiteral(getLiteral(other))));
  const inferences = flatMap(holders, (holder) =>
    nonHolders.map((nonHolder) => ({
      literal: negateLiteral(literalIndex.getPairLiteral(holder, nonHolder)),
      premises: [getLiteral(holder), negateLiteral(getLiteral(nonHolder))],
    })),
  ).filter(({ literal }) => !trail.isKnown(literal));
  const application: RuleApplication = { rule: 'trait', reason: { type: 'trait' }, inferences };
  return inferences.length > 0 && isAccepted(application) ? application : undefined;
};
