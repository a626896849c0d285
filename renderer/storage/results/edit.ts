// Deletes, rescores, moves and reassigns stored records.
import { isCurrentSummary, type AttemptSummary } from '#shared/results/attempt-summary';
import {
  applyAssignment,
  parseStoredRecord,
  reassignRecord,
  type Assignment,
} from '#shared/results/stored-record';
import { runTransaction } from './database';
import { updatePlayers } from './player-update';
import { readAttempt, readAttemptRows } from './read';
import { mergeRows, type StoreResult } from './store';

function deleteRows(projectId: string, summaries: readonly AttemptSummary[]): Promise<void> {
  const items = summaries.map((summary) => ({ summary }));
  return updatePlayers(projectId, items, (update, { summary }) => update.deleteRecord(summary.id));
}

export function deleteRecords(
  projectId: string,
  summaries: readonly AttemptSummary[],
): Promise<void> {
  return runTransaction(() => deleteRows(projectId, summaries));
}

/**
 * Stores rescored or credited `summaries`, except those that were deleted or extended in the meantime.
 */
export function replaceSummaries(
  projectId: string,
  summaries: readonly AttemptSummary[],
): Promise<void> {
  const items = summaries.map((summary) => ({ summary }));
  return runTransaction(() =>
    updatePlayers(projectId, items, (update, { summary }) => {
      const oldSummary = update.summaries.get(summary.id);
      if (!oldSummary) return;
      if (!isCurrentSummary(oldSummary)) update.summaries.set(summary.id, summary);
      else if (oldSummary.length === summary.length && summary.evidence !== undefined)
        update.summaries.set(summary.id, { ...oldSummary, evidence: summary.evidence });
    }),
  );
}

/**
 * Moves the records of `summaries` to the project `targetId`, which may equal `sourceId`, and
 * assigns them to it. A record that conflicts with one in the target stays in the source.
 */
export function moveRecords(
  sourceId: string,
  targetId: string,
  summaries: readonly AttemptSummary[],
): Promise<StoreResult[]> {
  return runTransaction(async () => {
    const originalAttempts = await Promise.all(
      summaries.map((summary) => readAttempt(sourceId, summary)),
    );
    const assignedRecords = summaries.map((summary, i) =>
      applyAssignment(originalAttempts[i], summary, { assignedProjectId: targetId }),
    );
    // Within one project, the unassigned copies would make the assigned ones duplicates.
    if (sourceId === targetId) await deleteRows(sourceId, summaries);
    const results = await mergeRows(targetId, assignedRecords);
    const movedSummaries = results.flatMap(({ status, summary }) =>
      status === 'conflict' ? [] : summary,
    );
    if (sourceId !== targetId) await deleteRows(sourceId, movedSummaries);
    return results;
  });
}

/** Sets the player or pupil of each record. A damaged record has it set in its summary only. */
export function assignPlayers(
  projectId: string,
  assignments: readonly (Assignment & { readonly summary: AttemptSummary })[],
): Promise<void> {
  return runTransaction(async () => {
    const rowsById = await readAttemptRows(
      projectId,
      assignments.map(({ summary }) => summary.id),
    );
    await updatePlayers(projectId, assignments, (update, { summary: { id }, ...assignment }) => {
      const summary = update.summaries.get(id);
      if (!summary || !isCurrentSummary(summary)) return;
      const row = rowsById.get(id);
      const attempt = row && parseStoredRecord(row);
      if (attempt) update.putScored(reassignRecord(attempt, summary, assignment));
      else update.summaries.set(id, { ...summary, ...assignment });
    });
  });
}
