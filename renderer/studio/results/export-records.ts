import type { StoredPlayer } from '../../storage/results/database';
import { readPlayers, readPlayerRecords } from '../../storage/results/read';
import { runJob } from './run-job';

/** Encoding is slow and backups are frequent, so each hand-in is cached by player `revision`. */
const handInCache = new Map<string, { revision: StoredPlayer['revision']; handIn: string }>();

async function encodePlayerRecords(player: StoredPlayer): Promise<string> {
  const { projectId, key, name, revision } = player;
  const cacheKey = `${projectId} ${key}`;
  const cacheEntry = handInCache.get(cacheKey);
  if (cacheEntry && cacheEntry.revision === revision) return cacheEntry.handIn;
  const handIn = await runJob('exportAttempts', { name, records: await readPlayerRecords(player) });
  handInCache.set(cacheKey, { revision, handIn });
  return handIn;
}

/** Returns the records of `projectId` as one hand-in for each player. */
export async function exportRecords(projectId: string): Promise<string[]> {
  const handIns: string[] = [];
  for (const player of (await readPlayers(projectId)).players)
    handIns.push(await encodePlayerRecords(player));
  return handIns;
}
