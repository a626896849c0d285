// The results database: a row for each record, and one for each player's summaries.
import type { Table } from 'dexie';
import * as v from 'valibot';
import { isCurrentSummary, type StoredSummary } from '#shared/results/attempt-summary';
import type { StoredRecord } from '#shared/results/stored-record';
import { createDatabase, openDatabase } from '../open';

/** One row holds all of a player's summaries, so that loading a class reads few rows. */
export interface StoredPlayer {
  /** A class owns the records that no project does, and then this is the class's id. */
  readonly projectId: string;
  readonly key: string;
  readonly name: string;
  readonly digests: readonly StoredSummary[];
  /** Changes whenever the row is written. Absent in version 1. */
  readonly revision?: string;
}

export interface AttemptRow extends StoredRecord {
  readonly projectId: string;
  readonly key: string;
  readonly id: string;
}

const dexie = createDatabase('hitotsu-results');
// The upgrade from version 1 only adds the index. Scoring is too slow for an upgrade transaction,
// so summaries carry their own version, and `replaceSummaries` updates them player by player.
dexie.version(2).stores({
  players: '[projectId+key]',
  attempts: '[projectId+key+id], [projectId+id]',
});
export const playerTable: Table<StoredPlayer, string[]> = dexie.table('players');
export const attemptTable: Table<AttemptRow, string[]> = dexie.table('attempts');

let openPromise: Promise<void> | undefined;

export function ensureOpen(): Promise<void> {
  openPromise ??= openDatabase(dexie);
  return openPromise;
}

export async function runTransaction<T>(scope: () => Promise<T>): Promise<T> {
  await ensureOpen();
  // Dexie keeps its transaction zone across native awaits only if the callback itself is `async`.
  return dexie.transaction('rw', dexie.tables, async () => await scope());
}

/**
 * A shallow check: validating a large class's summaries by schema would take longer than charting
 * them.
 */
function isSummary(value: unknown): boolean {
  const summary = Object(value) as StoredSummary;
  const arrayFields: unknown[] = [summary.entries, summary.hinted, summary.paces];
  if (isCurrentSummary(summary))
    arrayFields.push(summary.firstTimeCorrect, summary.firstTimeErrors);
  return arrayFields.every(Array.isArray) && typeof summary.title === 'string';
}

export const PlayerRowSchema = v.object({
  name: v.string(),
  digests: v.array(v.custom(isSummary)),
});

export async function deleteProjectRecords(filter: { projectId: string }): Promise<void> {
  await runTransaction(() =>
    Promise.all(dexie.tables.map((table) => table.where(filter).delete())),
  );
}
