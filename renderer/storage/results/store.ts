// Adds records to the results database, merged with their stored copies.
import { groupBy } from '#shared/core/lists';
import { normalizePlayerName } from '#shared/play/attempt';
import type { AttemptSummary, ScoredRecord } from '#shared/results/attempt-summary';
import {
  getRootId,
  inheritMatch,
  mergeCopies,
  mergeRelatives,
  type MergeResult,
} from '#shared/results/stored-record';
import { runTransaction, type AttemptRow } from './database';
import { PlayerUpdate, updatePlayers, type SavedRecord } from './player-update';
import { readAttemptRows } from './read';

/** The outcome of `storeAttempts` for one attempt. */
export interface StoreResult {
  readonly status: MergeResult['status'];
  readonly summary: AttemptSummary;
  /** The stored record that was replaced, if `status` is `extension`. */
  readonly replaced?: SavedRecord;
}

/** Merges `scoredRecords`, which all belong to the player of `update`, with their stored copies. */
async function mergePlayerRows(
  update: PlayerUpdate,
  scoredRecords: readonly ScoredRecord[],
): Promise<StoreResult[]> {
  const copyIds = [...update.summaries.values()].flatMap(({ id, originalId }) =>
    originalId ? id : [],
  );
  const incomingIds = scoredRecords.flatMap(({ summary: { id, originalId } }) =>
    originalId ? [id, originalId] : id,
  );
  const rowsById = await readAttemptRows(update.player.projectId, [...incomingIds, ...copyIds]);

  function findRelatives(summary: AttemptSummary): AttemptRow[] {
    const rootId = getRootId(summary);
    return [rootId, ...copyIds].flatMap((id) => {
      const storedSummary = update.summaries.get(id);
      return (storedSummary && getRootId(storedSummary) === rootId && rowsById.get(id)) || [];
    });
  }

  return scoredRecords.map((incomingRecord) => {
    const { summary } = incomingRecord;
    const row = rowsById.get(summary.id);
    // A row whose summary was lost with a damaged player row cannot be shown, so it is replaced.
    const isOrphan = row?.key === update.player.key && !update.summaries.has(summary.id);
    const { status, copy, relative } =
      row && !isOrphan
        ? { ...mergeCopies(row, incomingRecord), relative: row }
        : mergeRelatives(findRelatives(summary), incomingRecord);
    if (!copy) return { status, summary };
    const oldSummary = relative && update.summaries.get(relative.id);
    if (relative) update.deleteRecord(relative.id);
    rowsById.set(summary.id, update.putScored(copy));
    if (summary.originalId) copyIds.push(summary.id);
    return {
      status,
      summary,
      replaced: oldSummary && { summary: oldSummary, stored: relative },
    };
  });
}

export async function mergeRows(
  projectId: string,
  scoredRecords: readonly ScoredRecord[],
): Promise<StoreResult[]> {
  const results: StoreResult[][] = [];
  for (const group of groupBy(scoredRecords, ({ summary }) =>
    normalizePlayerName(summary.player),
  ).values()) {
    const update = await PlayerUpdate.load(projectId, group[0].summary.player);
    results.push(await mergePlayerRows(update, group));
    await update.save();
  }
  return results.flat();
}

/** Stores the attempts that are new, or that extend the stored attempt with the same id. */
export function storeAttempts(
  projectId: string,
  scoredRecords: readonly ScoredRecord[],
): Promise<StoreResult[]> {
  return runTransaction(() => mergeRows(projectId, scoredRecords));
}

/** Returns the rows of `scoredRecords` by record id. The last of `ownerIds` that has one is used. */
async function readCopies(
  ownerIds: readonly string[],
  scoredRecords: readonly ScoredRecord[],
): Promise<Map<string, AttemptRow>> {
  const ids = scoredRecords.map(({ summary }) => summary.id);
  const rowMaps = await Promise.all(ownerIds.map((ownerId) => readAttemptRows(ownerId, ids)));
  return new Map(rowMaps.flatMap((rowsById) => [...rowsById]));
}

/** Stores each record with its copy in one of `otherOwnerIds`, or else in the class `classId`. */
export function storeInClass(
  classId: string,
  otherOwnerIds: readonly string[],
  scoredRecords: readonly ScoredRecord[],
): Promise<StoreResult[]> {
  return runTransaction(async () => {
    const copies = await readCopies(otherOwnerIds, scoredRecords);
    const recordsByOwner = groupBy(
      scoredRecords,
      ({ summary }) => copies.get(summary.id)?.projectId ?? classId,
    );
    const results: StoreResult[] = [];
    for (const [ownerId, group] of recordsByOwner)
      results.push(...(await mergeRows(ownerId, group)));
    return results;
  });
}

/** Stores each record in `projectId`, matched to the same pupil as its copy in `otherOwnerIds`. */
export function storeInProject(
  projectId: string,
  otherOwnerIds: readonly string[],
  scoredRecords: readonly ScoredRecord[],
): Promise<StoreResult[]> {
  return runTransaction(async () => {
    const copies = await readCopies(otherOwnerIds, scoredRecords);
    const matchedRecords = scoredRecords.map((scoredRecord) => {
      const copy = copies.get(scoredRecord.summary.id);
      return copy ? inheritMatch(scoredRecord, copy) : scoredRecord;
    });
    return mergeRows(projectId, matchedRecords);
  });
}

/** Reverts what `storeAttempts` stored, except where a record has changed again since. */
export function revertStoredAttempts(
  projectId: string,
  results: readonly StoreResult[],
): Promise<void> {
  const appliedResults = results.filter(
    ({ status }) => status === 'added' || status === 'extension',
  );
  return runTransaction(() =>
    updatePlayers(projectId, appliedResults.toReversed(), (update, { summary, replaced }) => {
      if (update.summaries.get(summary.id)?.length !== summary.length) return;
      update.deleteRecord(summary.id);
      if (replaced) update.putRecord(replaced);
    }),
  );
}
