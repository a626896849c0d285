// The rules that use no card. Each examines one item whose marks have changed.
import { getLowestBitIndex } from '../../../core/bits';
import { flatMap } from '../flat-map';
import { FALSE, negateLiteral } from '../../../sat/literal';
import type { ItemIndex } from './item-table';
import type { Inference, RuleApplication, MarkTrail } from './mark-trail';

/** Returns the first application at `item` that satisfies `isAccepted`. */
export type GridRule = (
  trail: MarkTrail,
  item: ItemIndex,
  isAccepted: (application: RuleApplication) => boolean,
) => RuleApplication | undefined;

export const acceptAll = (): boolean => true;

/** Returns the items of every category whose bits are set in `getMask(category)`. */
export function collectItems(
  { literalIndex }: MarkTrail,
  getMask: (category: number) => number,
): ItemIndex[] {
  const items: ItemIndex[] = [];
  for (let category = 0; category < literalIndex.categoryCount; category++) {
    for (
      let remainingBits = getMask(category);
      remainingBits !== 0;
      remainingBits &= remainingBits - 1
    )
      items.push(literalIndex.getFirstItem(category, remainingBits));
  }
  return items;
}

/** Naked single: `item` has one candidate left in some category. With none, it is a conflict. */
export const findLastCandidate: GridRule = (trail, item, isAccepted) => {
  const { literalIndex } = trail;
  for (
    let unpairedCategories = trail.getUnpairedCategories(item);
    unpairedCategories !== 0;
    unpairedCategories &= unpairedCategories - 1
  ) {
    const category = getLowestBitIndex(unpairedCategories);
    const candidates = trail.getCandidates(item, category);
    if (candidates & (candidates - 1)) continue;
    const literal =
      candidates === 0
        ? FALSE
        : literalIndex.getPairLiteral(item, literalIndex.getFirstItem(category, candidates));
    const premises = trail.explainExclusion(item, category, ~candidates);
    const application: RuleApplication = {
      rule: 'lastOne',
      reason: { type: 'lastOne', item: literalIndex.ids[item], category },
      inferences: [{ literal, premises }],
    };
    if (isAccepted(application)) return application;
  }
  return undefined;
};

function inferTraitCrosses(trail: MarkTrail, trait: number): Inference[] {
  const { literalIndex } = trail;
  const itemsWithTrait = collectItems(trail, (category) =>
    trail.getTraitMask(trait, false, category),
  );
  return flatMap(itemsWithTrait, (itemWithTrait) =>
    collectItems(
      trail,
      (category) =>
        trail.getTraitMask(trait, true, category) & trail.getCandidates(itemWithTrait, category),
    ).map((itemWithoutTrait) => ({
      literal: negateLiteral(literalIndex.getPairLiteral(itemWithTrait, itemWithoutTrait)),
      premises: [
        literalIndex.getTraitLiteral(trait, itemWithTrait),
        negateLiteral(literalIndex.getTraitLiteral(trait, itemWithoutTrait)),
      ],
    })),
  );
}

/** An item with a trait cannot be paired with an item without it. */
export const findTraitExclusions: GridRule = (trail, item, isAccepted) => {
  const { literalIndex } = trail;
  for (let trait = 0; trait < literalIndex.declarations.traits.length; trait++) {
    const hasTrait = trail.isKnown(literalIndex.getTraitLiteral(trait, item));
    if (!hasTrait && !trail.isKnown(negateLiteral(literalIndex.getTraitLiteral(trait, item))))
      continue;
    for (let category = 0; category < literalIndex.categoryCount; category++) {
      if (!(trail.getTraitMask(trait, hasTrait, category) & trail.getCandidates(item, category)))
        continue;
      const inferences = inferTraitCrosses(trail, trait);
      const application: RuleApplication = { rule: 'trait', reason: { type: 'trait' }, inferences };
      if (isAccepted(application)) return application;
    }
  }
  return undefined;
};

/**
 * Given `low` < `middle`, appends `low` < `high` to `inferences` for each `high` above `middle`.
 */
function addTransitiveOrders(
  trail: MarkTrail,
  scale: number,
  low: ItemIndex,
  middle: ItemIndex,
  inferences: Inference[],
): void {
  const { literalIndex } = trail;
  for (let category = 0; category < literalIndex.categoryCount; category++) {
    const newHigherMask =
      trail.getHigherMask(scale, middle, category) & ~trail.getHigherMask(scale, low, category);
    for (
      let remainingBits = newHigherMask;
      remainingBits !== 0;
      remainingBits &= remainingBits - 1
    ) {
      const high = literalIndex.getFirstItem(category, remainingBits);
      const premises = [
        literalIndex.getOrderLiteral(scale, low, middle),
        literalIndex.getOrderLiteral(scale, middle, high),
      ];
      inferences.push({ literal: literalIndex.getOrderLiteral(scale, low, high), premises });
    }
  }
}

/** Transitivity: an item below `item` is below everything that `item` is below. */
export const findTransitiveOrders: GridRule = (trail, item, isAccepted) => {
  const { literalIndex } = trail;
  for (let scale = 0; scale < literalIndex.declarations.scales.length; scale++) {
    const inferences: Inference[] = [];
    for (let category = 0; category < literalIndex.categoryCount; category++) {
      for (
        let remainingLowerBits = trail.getLowerMask(scale, item, category);
        remainingLowerBits !== 0;
        remainingLowerBits &= remainingLowerBits - 1
      )
        addTransitiveOrders(
          trail,
          scale,
          literalIndex.getFirstItem(category, remainingLowerBits),
          item,
          inferences,
        );
    }
    if (inferences.length === 0) continue;
    const application: RuleApplication = { rule: 'chain', reason: { type: 'chain' }, inferences };
    if (isAccepted(application)) return application;
  }
  return undefined;
};

/** Returns the candidates of `item` in `category` that share none with it in `thirdCategory`. */
function getDisjointCandidates(
  trail: MarkTrail,
  item: ItemIndex,
  category: number,
  thirdCategory: number,
): number {
  let disjointMask = trail.getCandidates(item, category);
  for (
    let remainingBits = trail.getCandidates(item, thirdCategory);
    remainingBits !== 0 && disjointMask !== 0;
    remainingBits &= remainingBits - 1
  )
    disjointMask &= ~trail.getCandidates(
      trail.literalIndex.getFirstItem(thirdCategory, remainingBits),
      category,
    );
  return disjointMask;
}

function createCarryOver(
  trail: MarkTrail,
  item: ItemIndex,
  thirdCategory: number,
): RuleApplication {
  const { literalIndex } = trail;
  const candidates = trail.getCandidates(item, thirdCategory);
  const itemPremises = trail.explainExclusion(item, thirdCategory, ~candidates);
  const disjointItems = collectItems(trail, (category) =>
    getDisjointCandidates(trail, item, category, thirdCategory),
  );
  return {
    rule: 'carryOver',
    reason: {
      type: 'carryOver',
      items: [literalIndex.ids[item]],
      candidates: literalIndex.getIds(literalIndex.listItems(thirdCategory, candidates)),
    },
    inferences: disjointItems.map((other) => ({
      literal: negateLiteral(literalIndex.getPairLiteral(item, other)),
      premises: trail.explainExclusion(other, thirdCategory, candidates, itemPremises.slice()),
    })),
  };
}

/** Path consistency: two items with no common candidate in a third category cannot be paired. */
export const findCarryOver: GridRule = (trail, item, isAccepted) => {
  const { literalIndex } = trail;
  const unpairedCategories = trail.getUnpairedCategories(item);
  for (
    let thirdCategories = unpairedCategories;
    thirdCategories !== 0;
    thirdCategories &= thirdCategories - 1
  ) {
    const thirdCategory = getLowestBitIndex(thirdCategories);
    for (
      let otherCategories = unpairedCategories ^ (1 << thirdCategory);
      otherCategories !== 0;
      otherCategories &= otherCategories - 1
    ) {
      const category = getLowestBitIndex(otherCategories);
      const disjointMask = getDisjointCandidates(trail, item, category, thirdCategory);
      if (disjointMask === 0) continue;
      // The rule is symmetric, and is told of an individual.
      const individualMask = disjointMask & literalIndex.getIndividualMask(category);
      const isShared = literalIndex.isShared(item);
      if (isShared && individualMask === 0) continue;
      const subject = isShared ? literalIndex.getFirstItem(category, individualMask) : item;
      const application = createCarryOver(trail, subject, thirdCategory);
      if (isAccepted(application)) return application;
    }
  }
  return undefined;
};
