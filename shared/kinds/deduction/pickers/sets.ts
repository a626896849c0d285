// The picker's view of a set: included and excluded members, each of which may be a set again.
import {
  createItemSet,
  createUnion,
  type Declarations,
  type Id,
  type IndividualSet,
} from '../model';

export const SET_SIDES = ['included', 'excluded'] as const;
export type SetSide = (typeof SET_SIDES)[number];

export const EMPTY_SET: IndividualSet = { type: 'union', parts: [] };

/** Whether `set` has members of its own, and so is shown in brackets within another set. */
export const isCompoundSet = (set: IndividualSet): boolean =>
  set.type === 'except' || (set.type === 'union' && set.parts.length > 0);

const listMembers = (set: IndividualSet): readonly IndividualSet[] =>
  set.type === 'union' && set.parts.length > 0 ? set.parts : [set];

export const splitSet = (set: IndividualSet): Record<SetSide, readonly IndividualSet[]> =>
  set.type === 'except'
    ? { included: listMembers(set.base), excluded: listMembers(set.without) }
    : { included: listMembers(set), excluded: [] };

/** Replaces the member of `set` at `index` of `side` by `member`, or removes it if that is omitted. */
export function replaceMember(
  set: IndividualSet,
  side: SetSide,
  index: number,
  member?: IndividualSet,
): IndividualSet {
  const sides = splitSet(set);
  sides[side] = sides[side].toSpliced(index, 1, ...(member ? [member] : []));
  const { included, excluded } = sides;
  const base = createUnion(included);
  return excluded.length > 0 ? { type: 'except', base, without: createUnion(excluded) } : base;
}

/** Appends to `side` of `set` the next item that is not a member yet. */
export function appendMember(
  set: IndividualSet,
  side: SetSide,
  { categories }: Declarations,
): IndividualSet {
  const sides = splitSet(set);
  const usedIds = [...sides.included, ...sides.excluded].flatMap((member): Id[] =>
    'id' in member ? [member.id] : [],
  );
  const itemIds = categories.flatMap(({ items }) => items.map(({ id }) => id));
  const nextItemId =
    itemIds.find((id) => id > Math.max(...usedIds)) ??
    itemIds.find((id) => !usedIds.includes(id)) ??
    itemIds[0];
  return replaceMember(set, side, sides[side].length, createItemSet(nextItemId));
}
