// The game summaries of each profile. One row holds a whole history, so that it loads in one read.
import * as v from 'valibot';
import { GameSummarySchema, type GameSummary } from '#shared/course/game-summary';
import { createDatabase, openDatabase } from './open';

/** By profile id. */
export type GameHistories = ReadonlyMap<string, readonly GameSummary[]>;

const dexie = createDatabase('hitotsu-profiles');
dexie.version(1).stores({ histories: 'id' });
const table = dexie.table<{ id: string; games: readonly unknown[] }, string>('histories');

/** Omits a summary that is damaged. */
export async function loadHistories(): Promise<GameHistories> {
  await openDatabase(dexie);
  const rows = await table.toArray();
  return new Map(
    rows.map(({ id, games }) => [id, games.filter((game) => v.is(GameSummarySchema, game))]),
  );
}

/** Writes the difference between `before` and `after` in one transaction. Lists are compared by identity. */
export async function saveHistories(before: GameHistories, after: GameHistories): Promise<void> {
  const changedEntries = [...after].filter(([id, games]) => games !== before.get(id));
  await dexie.transaction('rw', table, async () => {
    await table.bulkPut(changedEntries.map(([id, games]) => ({ id, games })));
    await table.bulkDelete([...before.keys()].filter((id) => !after.has(id)));
  });
}
