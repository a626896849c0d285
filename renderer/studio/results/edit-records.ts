// Changes to records that may be stored in several projects.
import { groupBy } from '#shared/core/lists';
import type { Library } from '#shared/project/library';
import type { AttemptSummary } from '#shared/results/attempt-summary';
import { PupilMatcher, type PupilMatch } from '#shared/results/match-pupils';
import { classStore } from '../../classes/class-store.svelte';
import { deleteProjectRecords } from '../../storage/results/database';
import { assignPlayers, deleteRecords, moveRecords } from '../../storage/results/edit';
import { addTombstones, getRecordTombstone } from '../../storage/results/tombstones';
import { publishChange, reportStorageError } from './import-attempts.svelte';
import { loadOwnerResolver, type CopyLookup } from './load-results';
import { readRecords, storeMatches } from './read-records';

export function deleteSummaries(
  summaries: readonly AttemptSummary[],
  listCopies: CopyLookup,
): void {
  const copiesByOwner = groupBy(summaries.flatMap(listCopies), ({ ownerId }) => ownerId);
  const deletions = Array.from(copiesByOwner, async ([ownerId, copies]) => {
    const group = copies.map(({ summary }) => summary);
    await deleteRecords(ownerId, group);
    addTombstones(group.map((summary) => getRecordTombstone(ownerId, summary)));
  });
  publishChange(Promise.all(deletions)).catch(reportStorageError);
}

export async function deleteRecordsById(
  ownerId: string,
  recordIds: readonly string[],
): Promise<void> {
  const { summaries } = await readRecords(ownerId, new PupilMatcher(classStore.classes));
  const matchingSummaries = summaries.filter(({ id }) => recordIds.includes(id));
  await publishChange(deleteRecords(ownerId, matchingSummaries));
}

/** Sets the player or pupil of each record, in every project or class that stores it. */
export async function assignRecords(
  assignments: Parameters<typeof assignPlayers>[1],
  listCopies: CopyLookup,
): Promise<void> {
  const copyAssignments = assignments.flatMap((assignment) =>
    listCopies(assignment.summary).map(({ ownerId, summary }) => ({
      ownerId,
      assignment: { ...assignment, summary },
    })),
  );
  const groups = groupBy(copyAssignments, ({ ownerId }) => ownerId);
  await publishChange(
    Promise.all(
      Array.from(groups, ([ownerId, group]) =>
        assignPlayers(
          ownerId,
          group.map(({ assignment }) => assignment),
        ),
      ),
    ),
  );
}

export function assignPupils(matches: readonly PupilMatch[], listCopies: CopyLookup): void {
  assignRecords(matches, listCopies).catch(reportStorageError);
}

/**
 * Deletes the records of a project or class, except those of another class, which move to it.
 *
 * @param library If given, a record of one of its projects moves to that project instead.
 */
export async function deleteOwnedRecords(ownerId: string, library?: Library): Promise<void> {
  const matcher = new PupilMatcher(classStore.classes);
  if (classStore.classes.length > 0) {
    const records = await readRecords(ownerId, matcher);
    await storeMatches(records);
    const resolveOwner = library && (await loadOwnerResolver(library, records.summaries, ownerId));
    const getTargetId = (summary: AttemptSummary): string | undefined =>
      library?.projects.get(resolveOwner?.(summary) ?? '')?.id ??
      matcher.getExpectedClassId(summary);
    for (const [targetId, group] of groupBy(records.summaries, getTargetId))
      if (targetId !== undefined && targetId !== ownerId)
        await moveRecords(ownerId, targetId, group);
  }
  await publishChange(deleteProjectRecords({ projectId: ownerId }));
}
