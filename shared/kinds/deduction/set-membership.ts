// Decides by elimination alone whether an item's individual is in a set. It needs no solver.
import { getSharedItemIds } from './multiplicity';
import {
  getListedItems,
  type DeductionPuzzle,
  type Id,
  type IndividualSet,
  type Statement,
} from './model';

/** A statement, with the index of its card. */
export interface CardStatement {
  readonly statement: Statement;
  readonly card: number;
}

/** Returns the items that `statement` denies to the individual that has `itemId`. */
function listExcludedItems(puzzle: DeductionPuzzle, statement: Statement, itemId: Id): Id[] {
  const listItems = (set: IndividualSet): Id[] => getListedItems(set, puzzle.groups) ?? [];
  if (statement.type === 'different') {
    const itemIds = listItems(statement.items);
    return itemIds.includes(itemId) ? itemIds.filter((id) => id !== itemId) : [];
  }
  if (statement.type !== 'is' || statement.target.type === 'trait') return [];
  const subjectIds = listItems(statement.subject);
  const targetIds = listItems(statement.target);
  if (!subjectIds.includes(itemId))
    return statement.negated && targetIds.includes(itemId) ? subjectIds : [];
  if (statement.negated) return targetIds;
  const targetCategory = puzzle.categories.find(({ items }) =>
    targetIds.every((targetId) => items.some(({ id }) => id === targetId)),
  );
  if (!targetCategory || targetIds.length === 0) return [];
  return targetCategory.items.map(({ id }) => id).filter((id) => !targetIds.includes(id));
}

/**
 * Returns the cards of `statements` that put the individual with `itemId` in `set`, or `undefined`
 * if elimination does not show that.
 */
export function proveMembership(
  puzzle: DeductionPuzzle,
  statements: readonly CardStatement[],
  itemId: Id,
  set: IndividualSet,
): number[] | undefined {
  if (getSharedItemIds(puzzle.categories).has(itemId)) return undefined;
  const categoryItemIds = puzzle.categories.map(({ items }) => items.map(({ id }) => id));
  const siblingIds = categoryItemIds.find((ids) => ids.includes(itemId)) ?? [];

  function proveExclusion(excludedIds: readonly Id[]): number[] | undefined {
    const cards = excludedIds
      .filter((id) => id === itemId || !siblingIds.includes(id))
      .map(
        (id) =>
          statements.find(({ statement }) =>
            listExcludedItems(puzzle, statement, itemId).includes(id),
          )?.card,
      );
    return cards.every((card) => card !== undefined) ? cards : undefined;
  }

  function proveInclusion(superset: IndividualSet): number[] | undefined {
    if (superset.type === 'everyone') return [];
    if (superset.type === 'except') {
      const excludedIds = getListedItems(superset.without, puzzle.groups);
      const exclusionCards = excludedIds && proveExclusion(excludedIds);
      return exclusionCards && proveInclusion(superset.base)?.concat(exclusionCards);
    }
    const listedIds = getListedItems(superset, puzzle.groups) ?? [];
    return categoryItemIds
      .filter((ids) => ids.some((id) => listedIds.includes(id)))
      .map((ids) => proveExclusion(ids.filter((id) => !listedIds.includes(id))))
      .find(Boolean);
  }

  return proveInclusion(set);
}
