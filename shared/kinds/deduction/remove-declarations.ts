import { getReferences } from './references';
import { fitItemCounts } from './item-counts';
import type { Card, Category, Claim, DeductionPuzzle, Id, Named } from './model';
import { findMisusedSharedItem, isOneToOne } from './multiplicity';
import { TextDeriver } from './wording/text-deriver';

/** The result of an edit that may remove declarations from a puzzle, and statements with them. */
export interface Removal {
  readonly puzzle: DeductionPuzzle;
  /** The claims that were removed, and those that remain but refer to a group that has shrunk. */
  readonly droppedClaims: readonly { readonly card: number; readonly claim: Claim }[];
  readonly narrowedClaims: readonly { readonly card: number; readonly claim: Claim }[];
}

/** Returns the sought item or, if it is removed, another of its category. */
function findNextSought(
  { sought, categories }: DeductionPuzzle,
  removedIds: ReadonlySet<Id>,
): Id | undefined {
  if (sought === undefined || !removedIds.has(sought)) return sought;
  return categories
    .find(({ items }) => items.some(({ id }) => id === sought))
    ?.items.find(({ id }) => !removedIds.has(id))?.id;
}

const listIds = (categories: readonly Category[]): Id[] =>
  categories.flatMap(({ id, items }) => [id, ...items.map((item) => item.id)]);

/**
 * Replaces the categories of `puzzle`. Drops each claim that refers to something that is gone, or
 * needs a single holder of an item that is now shared.
 *
 * @param otherIds Groups, traits and scales to remove too.
 */
export function setCategories(
  puzzle: DeductionPuzzle,
  categories: readonly Category[],
  otherIds: readonly Id[] = [],
): Removal {
  const keptIds = new Set(listIds(categories));
  const removedIds = new Set([
    ...otherIds,
    ...listIds(puzzle.categories).filter((id) => !keptIds.has(id)),
  ]);
  for (const { id, items } of puzzle.groups)
    if (items.every((item) => removedIds.has(item))) removedIds.add(id);
  const shrunkGroupIds = new Set(
    puzzle.groups
      .filter(({ items }) => items.some((item) => removedIds.has(item)))
      .map(({ id }) => id),
  );
  const omitRemoved = <T extends Named>(list: readonly T[]): T[] =>
    list.filter(({ id }) => !removedIds.has(id));
  const groups = omitRemoved(puzzle.groups).map((group) => ({
    ...group,
    items: group.items.filter((item) => !removedIds.has(item)),
  }));

  const hasReference = ({ statement }: Claim, targetIds: ReadonlySet<Id>): boolean =>
    getReferences(statement).some((id) => targetIds.has(id));
  // The two lists of an `are` must keep equal lengths.
  const isDropped = (claim: Claim): boolean =>
    hasReference(claim, removedIds) ||
    (claim.statement.type === 'are' && hasReference(claim, shrunkGroupIds)) ||
    findMisusedSharedItem(claim.statement, { categories, groups }) !== undefined;
  const deriver = new TextDeriver(puzzle);
  // A card with an author's text stays, so that it can be given new statements.
  function isCardDropped(card: Card): boolean {
    const decoy = deriver.findDecoy(card);
    if (decoy) return removedIds.has(decoy.item);
    const isDerived = card.text === '' || deriver.findCardStyle(card) !== undefined;
    return isDerived && !card.heldText && card.claims.length > 0 && card.claims.every(isDropped);
  }
  const claims = puzzle.cards.flatMap((clueCard, card) =>
    clueCard.claims.map((claim) => ({ card, claim })),
  );
  return {
    droppedClaims: claims.filter(({ claim }) => isDropped(claim)),
    narrowedClaims: claims.filter(
      ({ claim }) => !isDropped(claim) && hasReference(claim, shrunkGroupIds),
    ),
    puzzle: {
      ...puzzle,
      mysteries: puzzle.mysteries?.filter(({ category }) => !removedIds.has(category)),
      sought: findNextSought(puzzle, removedIds),
      categories,
      groups,
      traits: omitRemoved(puzzle.traits),
      scales: omitRemoved(puzzle.scales),
      cards: puzzle.cards
        .filter((card) => !isCardDropped(card))
        .map((card) => ({ ...card, claims: card.claims.filter((claim) => !isDropped(claim)) })),
    },
  };
}

/** Whether two categories are left without `category`, of which one can name the individuals. */
export const canRemoveCategory = ({ categories }: DeductionPuzzle, category: Category): boolean =>
  categories.length > 2 && categories.some((other) => other !== category && isOneToOne(other));

/** Removes the declarations `ids`. The counts of repeated items follow the individuals that are left. */
export function removeDeclarations(puzzle: DeductionPuzzle, ids: readonly Id[]): Removal {
  const isKept = ({ id }: Named): boolean => !ids.includes(id);
  const keptCategories = puzzle.categories.filter(isKept);
  const namingCategory = keptCategories.find(isOneToOne) ?? keptCategories[0];
  const size = namingCategory.items.filter(isKept).length;
  const categories = [...new Set([namingCategory, ...keptCategories])].map((category) => {
    const items = category.items.filter(isKept);
    return { ...category, items: category.isAttribute ? items : fitItemCounts(items, size) };
  });
  return setCategories(puzzle, categories, ids);
}
