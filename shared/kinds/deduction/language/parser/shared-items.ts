// While a clue is read, a shared item is tagged as a group. An `item` is then always one individual,
// as the builders and the keys of statements assume.
import { createItemSet, type Category, type Id, type IndividualSet } from '../../model';
import { getSharedItemIds } from '../../multiplicity';

/** Returns `value`, which holds statements or sets, with `replace` applied to each shared item's set. */
function replaceSharedSets<T>(
  value: T,
  categories: readonly Category[],
  replace: (id: Id) => IndividualSet,
): T {
  const sharedIds = getSharedItemIds(categories);
  if (sharedIds.size === 0) return value;
  return JSON.parse(JSON.stringify(value), (_, node: IndividualSet | null) =>
    (node?.type === 'item' || node?.type === 'group') && sharedIds.has(node.id)
      ? replace(node.id)
      : node,
  ) as T;
}

export const tagSharedItems = <T>(value: T, categories: readonly Category[]): T =>
  replaceSharedSets(value, categories, (id) => ({ type: 'group', id }));

export const untagSharedItems = <T>(value: T, categories: readonly Category[]): T =>
  replaceSharedSets(value, categories, createItemSet);
