// How many individuals can have an item, and what that means for the statements that name it.
import { range } from '../../core/lists';
import { getOperands } from './comparisons';
import {
  createItemSet,
  createUnion,
  getListedItems,
  type Category,
  type Declarations,
  type Id,
  type IndividualSet,
  type Item,
  type Statement,
} from './model';

type ItemDeclarations = Pick<Declarations, 'categories' | 'groups'>;
type Matching = Extract<Statement, { type: 'are' }>;

/** A matching needs a condition for each subset of its shared items, unless they are in one category. */
const MAX_MIXED_MATCHING_SIZE = 6;

/** Returns the number of individuals that have `item`, or `undefined` if any number may. */
export const getHolderCount = (
  { isAttribute }: Category,
  { count = 1 }: Item,
): number | undefined => (isAttribute ? undefined : count);

/** Whether `item` stands for a set of individuals, and not for exactly one. */
export const isSharedItem = (category: Category, item: Item): boolean =>
  getHolderCount(category, item) !== 1;

/** Whether each item of `category` belongs to exactly one individual. */
export const isOneToOne = (category: Category): boolean =>
  !category.items.some((item) => isSharedItem(category, item));

/** Whether `category` divides the individuals in two, so that a × on one item is a ○ on the other. */
export const isBinary = (category: Category): boolean =>
  category.items.length === 2 && !isOneToOne(category);

/** Returns the items of `category`, each as many times as its declaration lists it. */
export const listItemCopies = ({ items }: Category): Item[] =>
  items.flatMap((item) => Array<Item>(item.count ?? 1).fill(item));

const sharedIdCache = new WeakMap<readonly Category[], ReadonlySet<Id>>();

/** Returns the ids of the items of `categories` that stand for sets of individuals. */
export function getSharedItemIds(categories: readonly Category[]): ReadonlySet<Id> {
  let sharedIds = sharedIdCache.get(categories);
  if (!sharedIds) {
    sharedIds = new Set(
      categories.flatMap((category) =>
        category.items.filter((item) => isSharedItem(category, item)).map(({ id }) => id),
      ),
    );
    sharedIdCache.set(categories, sharedIds);
  }
  return sharedIds;
}

function findSharedItem(
  set: IndividualSet,
  { categories, groups }: ItemDeclarations,
): Id | undefined {
  const sharedIds = getSharedItemIds(categories);
  return sharedIds.size > 0
    ? getListedItems(set, groups)?.find((id) => sharedIds.has(id))
    : undefined;
}

const isInOneCategory = (ids: readonly Id[], categories: readonly Category[]): boolean =>
  categories.some(({ items }) => ids.every((id) => items.some((item) => item.id === id)));

function findMisuseInMatching(
  { left, right }: Matching,
  declarations: ItemDeclarations,
): Id | undefined {
  const [leftId, rightId] = [left, right].map((side) => findSharedItem(side, declarations));
  if (leftId === undefined && rightId === undefined) return undefined;
  if (leftId !== undefined && rightId !== undefined) return leftId;
  const ids = getListedItems(leftId === undefined ? right : left, declarations.groups) ?? [];
  return ids.length <= MAX_MIXED_MATCHING_SIZE || isInOneCategory(ids, declarations.categories)
    ? undefined
    : (leftId ?? rightId);
}

/** Returns a shared item that `statement` uses where it needs a single individual, if there is one. */
export function findMisusedSharedItem(
  statement: Statement,
  declarations: ItemDeclarations,
): Id | undefined {
  const findInParts = (parts: readonly Statement[]): Id | undefined =>
    parts.map((part) => findMisusedSharedItem(part, declarations)).find((id) => id !== undefined);
  switch (statement.type) {
    case 'are':
      return findMisuseInMatching(statement, declarations);
    case 'between':
      return findSharedItem(createUnion(statement.items.map(createItemSet)), declarations);
    case 'compare': {
      const sets = getOperands(statement).map(({ of }) => of);
      return sets.length > 2 ? findSharedItem(createUnion(sets), declarations) : undefined;
    }
    case 'not':
      return findInParts([statement.part]);
    default:
      return 'parts' in statement ? findInParts(statement.parts) : undefined;
  }
}

/**
 * Returns a statement that is equivalent to `matching` and has no `are`, or `undefined` if
 * `matching` has no shared item. It states Hall's condition for the side with the shared items.
 */
export function expandSharedMatching(
  matching: Matching,
  declarations: ItemDeclarations,
): Statement | undefined {
  const { left, right } = matching;
  const [individuals, targets] =
    findSharedItem(left, declarations) === undefined ? [left, right] : [right, left];
  if (findSharedItem(targets, declarations) === undefined) return undefined;
  const [individualIds, targetIds] = [individuals, targets].map(
    (set) => getListedItems(set, declarations.groups) ?? [],
  );
  const distinctIds = [...new Set(targetIds)];
  const subsets = isInOneCategory(distinctIds, declarations.categories)
    ? distinctIds.map((id) => [id])
    : range(2 ** distinctIds.length - 1).map((index) =>
        distinctIds.filter((_, bit) => (index + 1) & (1 << bit)),
      );
  const createMembership = (subject: IndividualSet, ids: readonly Id[]): Statement => ({
    type: 'is',
    subject,
    negated: false,
    target: createUnion(ids.map(createItemSet)),
  });
  return {
    type: 'and',
    parts: [
      { type: 'different', items: individuals },
      createMembership(individuals, distinctIds),
      ...subsets.map((subset): Statement => ({
        type: 'some',
        parts: individualIds.map((id) => createMembership(createItemSet(id), subset)),
        relation: '>=',
        amount: targetIds.filter((id) => subset.includes(id)).length,
      })),
    ],
  };
}
