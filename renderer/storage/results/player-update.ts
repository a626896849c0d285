import { nanoid } from 'nanoid';
import * as v from 'valibot';
import { groupBy } from '#shared/core/lists';
import { normalizePlayerName } from '#shared/play/attempt';
import type { ScoredRecord, StoredSummary } from '#shared/results/attempt-summary';
import { RECORD_VERSION, type StoredRecord } from '#shared/results/stored-record';
import {
  attemptTable,
  PlayerRowSchema,
  playerTable,
  type AttemptRow,
  type StoredPlayer,
} from './database';

/** One record, as both tables hold it. */
export interface SavedRecord {
  readonly summary: StoredSummary;
  readonly stored: StoredRecord;
}

/** The records of one player, edited in memory and then saved. Use it inside a transaction. */
export class PlayerUpdate {
  private readonly writtenRows = new Map<string, AttemptRow>();
  private readonly deletedIds = new Set<string>();

  private constructor(
    readonly player: Omit<StoredPlayer, 'digests'>,
    readonly summaries: Map<string, StoredSummary>,
  ) {}

  static async load(projectId: string, playerName: string): Promise<PlayerUpdate> {
    const key = normalizePlayerName(playerName);
    const row = await playerTable.get([projectId, key]);
    const { name, digests: summaries } =
      row && v.is(PlayerRowSchema, row) ? row : { name: playerName, digests: [] };
    const summariesById = new Map(summaries.map((summary) => [summary.id, summary]));
    return new PlayerUpdate({ projectId, key, name }, summariesById);
  }

  putRecord({ summary, stored }: SavedRecord): AttemptRow {
    const { projectId, key } = this.player;
    const row = { ...stored, projectId, key, id: summary.id };
    this.summaries.set(summary.id, summary);
    this.writtenRows.set(summary.id, row);
    this.deletedIds.delete(summary.id);
    return row;
  }

  putScored({ summary, record }: ScoredRecord): AttemptRow {
    return this.putRecord({ summary, stored: { record, version: RECORD_VERSION } });
  }

  deleteRecord(id: string): void {
    this.summaries.delete(id);
    this.deletedIds.add(id);
  }

  async save(): Promise<void> {
    const { projectId, key } = this.player;
    await attemptTable.bulkPut([...this.writtenRows.values()]);
    await attemptTable.bulkDelete(Array.from(this.deletedIds, (id) => [projectId, key, id]));
    const summaries = [...this.summaries.values()];
    if (summaries.length === 0) await playerTable.delete([projectId, key]);
    else await playerTable.put({ ...this.player, digests: summaries, revision: nanoid() });
  }
}

/** Calls `edit` for each of `items` with the update of its player. Use it inside a transaction. */
export async function updatePlayers<Item extends { readonly summary: StoredSummary }>(
  projectId: string,
  items: readonly Item[],
  edit: (update: PlayerUpdate, item: Item) => void,
): Promise<void> {
  for (const group of groupBy(items, ({ summary }) =>
    normalizePlayerName(summary.player),
  ).values()) {
    const update = await PlayerUpdate.load(projectId, group[0].summary.player);
    for (const item of group) edit(update, item);
    await update.save();
  }
}
