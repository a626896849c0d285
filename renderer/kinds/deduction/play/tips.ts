import { stripReadings } from '#shared/text/furigana';
import {
  listCardReferences,
  listHouseCategories,
  listUsedHiddenFacts,
} from '#shared/kinds/deduction/board-views';
import type { Category, DeductionPuzzle } from '#shared/kinds/deduction/model';
import { isOneToOne, isSharedItem } from '#shared/kinds/deduction/multiplicity';
import { hasTestimony } from '#shared/kinds/deduction/testimony';
import { getPlayerMessages } from '../../../ui/language';

/** Returns the tips that say how many ○s each row and each column gets. */
function listCountingTips(categories: readonly Category[]): string[] {
  const { tips } = getPlayerMessages().play.deduction;
  if (categories.every(isOneToOne)) return [tips.oneToOne];
  const attributeNames = categories.flatMap(({ name, isAttribute }) =>
    isAttribute ? stripReadings(name) : [],
  );
  const hasRepeatedItem = categories.some(({ items }) => items.some(({ count }) => count));
  const hasOtherColumn = categories
    .slice(1)
    .some((category) => category.items.some((item) => !isSharedItem(category, item)));
  return [
    tips.shared,
    ...(hasRepeatedItem ? [tips.repeated] : []),
    ...(attributeNames.length > 0 ? [tips.attributes(attributeNames)] : []),
    ...(hasOtherColumn ? [tips.otherColumns] : []),
  ];
}

/** Returns the tips of How to play that are true of `puzzle`. */
export function listTips(puzzle: DeductionPuzzle): string[] {
  const { tips } = getPlayerMessages().play.deduction;
  const { traits, scales } = listUsedHiddenFacts(puzzle, listCardReferences(puzzle), new Map());
  const traitNames = traits.map((trait) => stripReadings(puzzle.traits[trait].name));
  return [
    hasTestimony(puzzle) ? tips.testimony : tips.clues,
    tips.choosing,
    tips.marking,
    ...listCountingTips(puzzle.categories),
    ...(traits.length > 0 ? [tips.traits(traitNames)] : []),
    ...(scales.length > 0 ? [tips.orders] : []),
    tips.finishing,
    ...(listHouseCategories(puzzle).length > 0 ? [tips.houses] : []),
  ];
}
