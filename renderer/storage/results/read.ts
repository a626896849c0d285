import * as v from 'valibot';
import { normalizePlayerName, type Attempt } from '#shared/play/attempt';
import type { StoredSummary } from '#shared/results/attempt-summary';
import { parseStoredRecord } from '#shared/results/stored-record';
import {
  attemptTable,
  ensureOpen,
  PlayerRowSchema,
  playerTable,
  type AttemptRow,
  type StoredPlayer,
} from './database';

/**
 * Reads the players of `projectId`. Invalid rows are counted, and stay in the database unchanged.
 */
export async function readPlayers(
  projectId: string,
): Promise<{ players: StoredPlayer[]; damagedCount: number }> {
  await ensureOpen();
  const rows = await playerTable.where({ projectId }).toArray();
  const validRows = rows.filter((row) => v.is(PlayerRowSchema, row));
  return { players: validRows, damagedCount: rows.length - validRows.length };
}

/** Returns the id of each project or class that stores records. */
export async function listOwnerIds(): Promise<string[]> {
  await ensureOpen();
  const keys = await playerTable.toCollection().primaryKeys();
  return [...new Set(keys.map(([projectId]) => projectId))];
}

export function readPlayerRecords({ projectId, key }: StoredPlayer): Promise<AttemptRow[]> {
  return attemptTable.where({ projectId, key }).toArray();
}

const getAttemptKey = (projectId: string, { player, id }: StoredSummary): string[] => [
  projectId,
  normalizePlayerName(player),
  id,
];

/** Rejects if the record of `summary` is missing or damaged. */
export async function readAttempt(projectId: string, summary: StoredSummary): Promise<Attempt> {
  const row = await attemptTable.get(getAttemptKey(projectId, summary));
  const attempt = row && parseStoredRecord(row);
  if (!attempt) throw new Error(`Record ${summary.id} of ${summary.player} is missing or damaged.`);
  return attempt;
}

export async function readAttemptRows(
  projectId: string,
  ids: readonly string[],
): Promise<Map<string, AttemptRow>> {
  const keys = ids.map((id) => [projectId, id]);
  const rows = await attemptTable.where('[projectId+id]').anyOf(keys).toArray();
  return new Map(rows.map((row) => [row.id, row]));
}
