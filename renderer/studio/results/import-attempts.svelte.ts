import type { DecodeError } from '#shared/play/codec';
import { extractCodes } from '#shared/play/hand-in';
import { truncateText } from '#shared/messages/truncate';
import type { AttemptSummary, ScoredRecord } from '#shared/results/attempt-summary';
import type { ImportedHandIn } from '#shared/results/import-attempts';
import { joinNames } from '#shared/text/english-lists';
import { classStore } from '../../classes/class-store.svelte';
import { NewerDatabaseError } from '../../storage/open';
import { listOwnerIds } from '../../storage/results/read';
import {
  storeAttempts,
  storeInClass,
  storeInProject,
  revertStoredAttempts,
  type StoreResult,
} from '../../storage/results/store';
import { getRecordTombstone, removeTombstones } from '../../storage/results/tombstones';
import { t } from '../../ui/i18n';
import { notices } from '../notices.svelte';
import { describeRecord } from './columns';
import { runJob } from './run-job';

/** The text of a file. `name` is empty for pasted text. */
export interface HandInFile {
  readonly name: string;
  readonly text: string;
}

interface NamedCode {
  readonly name: string;
  readonly code: string;
}

const MAX_LISTED_NAMES = 20;

/** The progress of importing pupils' records. It outlives the page that displays it. */
export const importState = new (class {
  doneCount = $state(0);
  totalCount = $state(0);
  /** Incremented on each change to the stored records, to make pages reload them. */
  revision = $state(0);
})();

function extractNamedCodes({ name, text }: HandInFile): NamedCode[] {
  const codes = extractCodes(text);
  // A file with no code is reported as damaged.
  if (codes.length <= 1 && name) return [{ name, code: codes.at(0)?.code ?? '' }];
  return codes.map(({ label, code }, index) => ({
    name: [name, t().results.nthCode(index + 1), label && `(${truncateText(label)})`]
      .filter(Boolean)
      .join(' '),
    code,
  }));
}

export const describeStorageError = (error: unknown): string =>
  error instanceof NewerDatabaseError ? t().studio.newerLibrary : (error as Error).message;

export function reportStorageError(error: unknown): void {
  notices.post({ text: t().results.failed(describeStorageError(error)), isError: true });
}

/** Posts an error notice with `describe` applied to the joined `names`, unless `names` is empty. */
function reportNames(describe: (list: string) => string, names: readonly string[]): void {
  const joinedNames = joinNames(names.slice(0, MAX_LISTED_NAMES));
  const overflowSuffix =
    names.length > MAX_LISTED_NAMES ? ` (+${names.length - MAX_LISTED_NAMES})` : '';
  if (names.length > 0)
    notices.post({ text: describe(joinedNames + overflowSuffix), isError: true });
}

export function reportConflicts(conflicts: readonly AttemptSummary[]): void {
  reportNames(t().results.conflicts, conflicts.map(describeRecord));
}

/** Awaits `change` to the stored records, and then increments `importState.revision`. */
export async function publishChange<T>(change: Promise<T>): Promise<T> {
  try {
    return await change;
  } finally {
    importState.revision++;
  }
}

export const selectSummaries = (
  results: readonly StoreResult[],
  status: StoreResult['status'],
): AttemptSummary[] =>
  results.flatMap((result) => (result.status === status ? result.summary : []));

/** The result of importing hand-ins. */
export interface RecordImport {
  readonly addedCount: number;
  /** The number of records that replaced a stored copy with only a prefix of their events. */
  readonly extendedCount: number;
  readonly duplicateCount: number;
  /** The records that were not stored, because a different record has the same id. */
  readonly conflicts: readonly AttemptSummary[];
  /** The names of the codes that could not be read. */
  readonly skipped: Readonly<Record<DecodeError, readonly string[]>>;
  readonly undo: () => Promise<void>;
}

async function importCodes(
  projectId: string,
  codes: readonly NamedCode[],
  storeRecords: (records: readonly ScoredRecord[]) => Promise<StoreResult[]>,
): Promise<RecordImport> {
  const skipped: Record<DecodeError, string[]> = { damaged: [], newer: [] };
  const pendingWrites: Promise<StoreResult[]>[] = [];
  function onProgress(chunk: ImportedHandIn): void {
    importState.doneCount++;
    if (chunk.records.ok) pendingWrites.push(storeRecords(chunk.records.value));
    else skipped[chunk.records.error].push(codes[chunk.index].name);
  }

  importState.totalCount += codes.length;
  try {
    const input = codes.map(({ code }) => code);
    await runJob('importAttempts', input, { onProgress });
    const results = (await Promise.all(pendingWrites)).flat();
    const addedSummaries = selectSummaries(results, 'added');
    removeTombstones(addedSummaries.map((summary) => getRecordTombstone(projectId, summary)));
    return {
      addedCount: addedSummaries.length,
      extendedCount: selectSummaries(results, 'extension').length,
      duplicateCount: selectSummaries(results, 'duplicate').length,
      conflicts: selectSummaries(results, 'conflict'),
      skipped,
      undo: () => publishChange(revertStoredAttempts(projectId, results)),
    };
  } finally {
    // After a failure, the codes that were stored before it are still shown.
    await publishChange(Promise.allSettled(pendingWrites));
    importState.totalCount -= codes.length;
    importState.doneCount = Math.max(importState.doneCount - codes.length, 0);
  }
}

/**
 * Imports the hand-ins of a library file, with no notice. Rejects if storage or the worker fails.
 *
 * @param tombstones Those of the records that are omitted.
 */
export async function restoreRecords(
  projectId: string,
  handIns: readonly string[],
  tombstones?: ReadonlySet<string>,
): Promise<RecordImport & { readonly omittedCount: number }> {
  let omittedCount = 0;
  const codes = handIns.flatMap((text) => extractNamedCodes({ name: '', text }));
  const recordImport = await importCodes(projectId, codes, (records) => {
    const keptRecords = records.filter(
      ({ summary }) => !tombstones?.has(getRecordTombstone(projectId, summary)),
    );
    omittedCount += records.length - keptRecords.length;
    return storeAttempts(projectId, keptRecords);
  });
  return { ...recordImport, omittedCount };
}

/** Imports what pupils handed in, and posts notices of the outcome. */
export async function importRecords(
  projectId: string,
  files: readonly HandInFile[],
): Promise<void> {
  const messages = t().results;
  const codes = files.flatMap(extractNamedCodes);
  if (codes.length === 0) return notices.post({ text: messages.noCodes, isError: true });
  try {
    const otherOwnerIds = (await listOwnerIds()).filter((ownerId) => ownerId !== projectId);
    const isClass = classStore.classes.some(({ id }) => id === projectId);
    const storeRecords = isClass ? storeInClass : storeInProject;
    const { addedCount, extendedCount, duplicateCount, conflicts, skipped } = await importCodes(
      projectId,
      codes,
      (records) => storeRecords(projectId, otherOwnerIds, records),
    );
    reportNames(messages.skipped.damaged, skipped.damaged);
    reportNames(messages.skipped.newer, skipped.newer);
    reportConflicts(conflicts);
    notices.post({ text: messages.imported(addedCount + extendedCount, duplicateCount) });
  } catch (error) {
    reportStorageError(error);
  }
}
