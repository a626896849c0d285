import { splitIntoChunks } from '#shared/core/lists';
import type { JobOptions } from '#shared/jobs/contract';
import type { StoredSummary } from '#shared/results/attempt-summary';
import type { OutdatedSummary, RescoredPlayer } from '#shared/results/rescore';
import type { StoredPlayer } from '../../storage/results/database';
import { replaceSummaries } from '../../storage/results/edit';
import { readPlayerRecords } from '../../storage/results/read';
import { runJob } from './run-job';

/** Bounds the records in memory. The players of one job share its solved puzzles. */
const PLAYERS_PER_JOB = 40;

export interface RescoreProgress {
  readonly doneCount: number;
  readonly totalCount: number;
}

type SummaryPredicate = (summary: StoredSummary) => boolean;

async function readOutdatedSummaries(
  player: StoredPlayer,
  isOutdated: SummaryPredicate,
): Promise<OutdatedSummary[]> {
  const rowsById = new Map((await readPlayerRecords(player)).map((row) => [row.id, row]));
  return player.digests
    .filter(isOutdated)
    .map((summary) => ({ summary, stored: rowsById.get(summary.id) }));
}

/**
 * Updates the summaries of `allPlayers` that satisfy `isOutdated`, in a worker, and returns whether
 * there were any. Each player is stored in a transaction of their own and no record is rewritten, so
 * an interrupted run leaves only the rest to do.
 */
export async function rescoreOutdated(
  allPlayers: readonly StoredPlayer[],
  isOutdated: SummaryPredicate,
  { signal, onProgress }: JobOptions<RescoreProgress>,
): Promise<boolean> {
  const players = allPlayers.filter(({ digests }) => digests.some(isOutdated));
  let doneCount = 0;
  for (const batch of splitIntoChunks(players, PLAYERS_PER_JOB)) {
    onProgress?.({ doneCount, totalCount: players.length });
    const pendingWrites: Promise<void>[] = [];
    const storePlayer = (chunk: RescoredPlayer): void => {
      pendingWrites.push(replaceSummaries(batch[chunk.index].projectId, chunk.summaries));
      doneCount++;
      onProgress?.({ doneCount, totalCount: players.length });
    };
    const input = await Promise.all(
      batch.map((player) => readOutdatedSummaries(player, isOutdated)),
    );
    await runJob('rescorePlayers', input, { signal, onProgress: storePlayer });
    await Promise.all(pendingWrites);
  }
  return players.length > 0;
}
