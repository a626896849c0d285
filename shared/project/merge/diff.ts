// Expresses the result of a merge as a change, so that it is one undo step.
import type { Change, Library, Patch, OrderedRecord } from '../library';
import { CLOCK_NAMES, listGroupKeys, type TrackedFields } from '../revision';

/** A clock is patched with all of its fields, so that applying the patch does not advance it. */
const FIELD_GROUPS = CLOCK_NAMES.map(listGroupKeys);

function diffRecords<T extends OrderedRecord>(
  previousRecords: ReadonlyMap<string, T>,
  currentRecords: ReadonlyMap<string, T>,
): Patch<T>[] {
  return [...currentRecords.values()].flatMap((record) => {
    const previousRecord: TrackedFields | undefined = previousRecords.get(record.id);
    if (!previousRecord) return record;
    const currentRecord: TrackedFields = record;
    const changedFields = FIELD_GROUPS.filter((group) =>
      group.some((field) => currentRecord[field] !== previousRecord[field]),
    ).flat();
    if (record.aliases.length !== previousRecord.aliases?.length) changedFields.push('aliases');
    if (currentRecord.fork !== previousRecord.fork) changedFields.push('fork');
    if (changedFields.length === 0) return [];
    const keys = new Set<string>(['id', ...changedFields]);
    return Object.fromEntries(Object.entries(record).filter(([key]) => keys.has(key))) as Patch<T>;
  });
}

/** Returns the change that turns `before` into `after`, which must have every record of `before`. */
export const diffLibraries = (before: Library, after: Library): Required<Change> => ({
  projects: diffRecords(before.projects, after.projects),
  puzzles: diffRecords(before.puzzles, after.puzzles),
});
