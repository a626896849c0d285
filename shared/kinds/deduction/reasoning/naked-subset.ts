import { countBits } from '../../../core/bits';
import { sum } from '../../../core/lists';
import { negateLiteral, type Literal } from '../../../sat/literal';
import { collectItems, type GridRule } from './grid-rules';
import type { ItemIndex } from './item-table';
import type { RuleApplication } from './mark-trail';

/** The size of the largest naked subset that a player is expected to find. */
const MAX_SUBSET_SIZE = 3;

/** Naked subset: k distinct individuals whose candidates have k holders in total exclude all others from them. */
export const findNakedSubset: GridRule = (trail, item, isAccepted) => {
  const { literalIndex } = trail;
  const areDistinct = (a: ItemIndex, b: ItemIndex): boolean =>
    trail.isKnown(negateLiteral(literalIndex.getPairLiteral(a, b)));
  for (let category = 0; category < literalIndex.categoryCount; category++) {
    const getCandidates = (member: ItemIndex): number => trail.getCandidates(member, category);
    const countHolders = (candidates: number): number =>
      candidates & ~literalIndex.getIndividualMask(category)
        ? sum(
            literalIndex
              .listItems(category, candidates)
              .map((value) => literalIndex.getCapacity(value)),
          )
        : countBits(candidates);
    const isSmallEnough = (candidates: number): boolean =>
      countHolders(candidates) <= MAX_SUBSET_SIZE;
    if (trail.getAlias(item, category) >= 0 || !isSmallEnough(getCandidates(item))) continue;
    const distinctItems = collectItems(
      trail,
      (otherCategory) =>
        literalIndex.getIndividualMask(otherCategory) & ~trail.getCandidates(item, otherCategory),
    ).filter((other) => trail.getAlias(other, category) < 0);

    const extendSubset = (
      items: readonly ItemIndex[],
      candidates: number,
      startIndex: number,
    ): RuleApplication | undefined => {
      if (countHolders(candidates) > items.length) {
        for (let i = startIndex; i < distinctItems.length; i++) {
          const nextItem = distinctItems[i];
          if (
            !isSmallEnough(candidates | getCandidates(nextItem)) ||
            !items.every((member) => areDistinct(member, nextItem))
          )
            continue;
          const application = extendSubset(
            [...items, nextItem],
            candidates | getCandidates(nextItem),
            i + 1,
          );
          if (application) return application;
        }
        return undefined;
      }
      const affectedItems = distinctItems.filter(
        (other) =>
          candidates & getCandidates(other) && items.every((member) => areDistinct(member, other)),
      );
      if (affectedItems.length === 0) return undefined;
      const getDistinctLiterals = (member: ItemIndex): Literal[] =>
        items.flatMap((other) =>
          other === member ? [] : negateLiteral(literalIndex.getPairLiteral(member, other)),
        );
      const sharedPremises = items.flatMap((member) => [
        ...trail.explainExclusion(member, category, ~candidates),
        ...getDistinctLiterals(member),
      ]);
      const inferences = affectedItems.flatMap((other) =>
        literalIndex.listItems(category, candidates & getCandidates(other)).map((candidate) => ({
          literal: negateLiteral(literalIndex.getPairLiteral(other, candidate)),
          premises: [...sharedPremises, ...getDistinctLiterals(other)],
        })),
      );
      const reason = {
        type: 'pairs',
        items: literalIndex.getIds(items),
        candidates: literalIndex.getIds(literalIndex.listItems(category, candidates)),
      } as const;
      const application: RuleApplication = { rule: 'pairs', reason, inferences };
      return isAccepted(application) ? application : undefined;
    };

    const application = extendSubset([item], getCandidates(item), 0);
    if (application) return application;
  }
  return undefined;
};
