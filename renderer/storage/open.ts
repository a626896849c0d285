// Opens IndexedDB databases, and rejects those with a newer schema version.
import { Dexie } from 'dexie';
import * as v from 'valibot';
import { readLocal, writeLocal } from './local';

/** The storage key of the suffix that `rotateDatabases` appends to database names. */
const SUFFIX_KEY = 'database-suffix';

export class NewerDatabaseError extends Error {}

/** Returns the database `name`, unopened. The caller declares its versions. */
export function createDatabase(name: string): Dexie {
  return new Dexie(name + (readLocal(SUFFIX_KEY, v.string()) ?? ''), {
    chromeTransactionDurability: 'strict',
  });
}

/**
 * Throws `NewerDatabaseError` for a newer schema, which Dexie would open and add missing tables to.
 */
export async function openDatabase(dexie: Dexie): Promise<void> {
  const probe = new Dexie(dexie.name);
  const storedVersion = await probe
    .open()
    .then(({ verno }) => verno)
    .catch(Dexie.NoSuchDatabaseError, () => dexie.verno);
  probe.close();
  if (storedVersion >= dexie.verno + 1)
    throw new NewerDatabaseError(
      `Database ${dexie.name} has version ${storedVersion}, but the latest supported is ${dexie.verno}.`,
    );
  await dexie.open();
}

/**
 * Makes the next launch create new databases, leaving the old ones intact. Returns `false` on
 * failure.
 */
export const rotateDatabases = (): boolean => writeLocal(SUFFIX_KEY, `-${Date.now()}`);
