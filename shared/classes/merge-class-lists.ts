// Merges the copies of a class that two computers have edited, field by field.
import { computeFingerprint } from '../core/fingerprint';
import { isSameJson } from '../core/json';
import { uniqueBy } from '../core/lists';
import { normalizePlayerName } from '../play/attempt';
import { addSetOwners, type ClassList, type EditCounts, type Pupil } from './class-list';

const CLASS_FIELDS = ['name'] as const;
/** The key of a class's `editCounts` that counts changes to the order of its pupils. */
const ORDER_FIELD = 'order';
const PUPIL_FIELDS = ['name', 'number', 'reading', 'aliases', 'isRemoved'] as const;

interface Counted {
  readonly editCounts?: EditCounts;
}

const getEditCount = ({ editCounts }: Counted, field: string): number => editCounts?.[field] ?? 0;

const indexPupils = ({ pupils }: ClassList): Map<string, Pupil> =>
  new Map(pupils.map((pupil) => [pupil.id, pupil]));

function countFieldEdits<T extends Counted>(
  stored: T,
  edited: T,
  fields: readonly (keyof T & string)[],
): T {
  let { editCounts } = stored;
  for (const field of fields)
    if (!isSameJson(stored[field], edited[field]))
      editCounts = { ...editCounts, [field]: getEditCount(stored, field) + 1 };
  return { ...edited, editCounts };
}

/**
 * Gives each pupil of `edited` who is not in `stored` an id derived from the class and the name, so
 * that a pupil who is added to two copies of the class is one pupil after their merge.
 */
export function deriveAddedPupilIds(stored: ClassList, edited: ClassList): ClassList {
  const storedPupils = indexPupils(stored);
  const usedIds = new Set(storedPupils.keys());
  const pupils = edited.pupils.map((pupil) => {
    if (storedPupils.has(pupil.id)) return pupil;
    let id = computeFingerprint(`${stored.id} ${normalizePlayerName(pupil.name)}`);
    while (usedIds.has(id)) id = computeFingerprint(id);
    usedIds.add(id);
    return { ...pupil, id };
  });
  return { ...edited, pupils };
}

/** Returns `edited` with an edit counted for each field that differs from `stored`. */
export function countEdits(stored: ClassList, edited: ClassList): ClassList {
  const storedPupils = indexPupils(stored);
  const pupils = edited.pupils.map((pupil) =>
    countFieldEdits(
      storedPupils.get(pupil.id) ?? { id: pupil.id, name: pupil.name },
      pupil,
      PUPIL_FIELDS,
    ),
  );
  const counted = countFieldEdits(stored, { ...edited, pupils }, CLASS_FIELDS);
  const isReordered = stored.pupils.some(({ id }, index) => pupils.at(index)?.id !== id);
  if (!isReordered) return counted;
  const orderEditCount = getEditCount(stored, ORDER_FIELD) + 1;
  return { ...counted, editCounts: { ...counted.editCounts, [ORDER_FIELD]: orderEditCount } };
}

/** Returns `newer` with those `fields` of `older` that have been edited more often. */
function mergeFields<T extends Counted>(
  older: T | undefined,
  newer: T,
  fields: readonly (keyof T & string)[],
): T {
  let merged = newer;
  for (const field of fields) {
    if (!older || getEditCount(older, field) <= getEditCount(newer, field)) continue;
    const editCounts = { ...merged.editCounts, [field]: getEditCount(older, field) };
    merged = { ...merged, [field]: older[field], editCounts };
  }
  return merged;
}

/** Merges two copies of one class. The later copy wins ties, and no pupil or set owner is dropped. */
export function mergeClassLists(stored: ClassList, incoming: ClassList): ClassList {
  const [older, newer] =
    incoming.updatedAt > stored.updatedAt ? [stored, incoming] : [incoming, stored];
  const olderPupils = indexPupils(older);
  const newerPupils = indexPupils(newer);
  const olderOrderCount = getEditCount(older, ORDER_FIELD);
  const isOlderOrderKept = olderOrderCount > getEditCount(newer, ORDER_FIELD);
  const copies = isOlderOrderKept ? [older, newer] : [newer, older];
  const pupils = uniqueBy(
    copies.flatMap((copy) => copy.pupils),
    ({ id }) => id,
  ).map((pupil) =>
    mergeFields(olderPupils.get(pupil.id), newerPupils.get(pupil.id) ?? pupil, PUPIL_FIELDS),
  );
  const editCounts = isOlderOrderKept
    ? { ...newer.editCounts, [ORDER_FIELD]: olderOrderCount }
    : newer.editCounts;
  const merged = mergeFields(older, { ...newer, pupils, editCounts }, CLASS_FIELDS);
  return addSetOwners(merged, older.setOwners);
}
