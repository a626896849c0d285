// Backups in a directory, for the desktop app and for browsers that can write to one.
import { err, ok } from '../core/result';
import type { Backup, BackupStore } from '../desktop';
import { formatBackupName, isBackupName, listExpiredBackups } from './rotation';

/** The file operations on one directory. */
export interface BackupDirectory {
  listNames(): Promise<string[]>;
  describeFile(name: string): Promise<Backup>;
  readFile(name: string): Promise<Uint8Array>;
  /** Replaces the file atomically. */
  writeFile(name: string, bytes: Uint8Array): Promise<void>;
  removeFile(name: string): Promise<void>;
}

/** A session rewrites its newest backup for this long, and then starts another. */
const REWRITE_PERIOD_MS = 3_600_000;

/** A library that shrinks below this ratio of its last backup's length may have lost data. */
const MIN_REWRITE_RATIO = 0.9;

/**
 * Starts a session of backups in `directory`. It never rewrites the backup of an earlier session,
 * since the database may have been lost in between.
 *
 * @param ownedSince Backups from before this time belong to another library, and are never removed.
 */
export function createBackups(directory: BackupDirectory, ownedSince = 0): BackupStore {
  let currentBackup = { startTime: -Infinity, length: 0 };

  async function listNewestFirst(): Promise<string[]> {
    return (await directory.listNames()).filter(isBackupName).sort().reverse();
  }

  async function writeBackup(bytes: Uint8Array, keepsPrevious: boolean): Promise<void> {
    const canRewrite =
      !keepsPrevious &&
      Date.now() - currentBackup.startTime < REWRITE_PERIOD_MS &&
      bytes.length >= currentBackup.length * MIN_REWRITE_RATIO;
    const startTime = canRewrite
      ? currentBackup.startTime
      : Math.max(Date.now(), currentBackup.startTime + 1);
    const name = formatBackupName(startTime);
    await directory.writeFile(name, bytes);
    currentBackup = {
      startTime,
      length: Math.max(bytes.length, canRewrite ? currentBackup.length : 0),
    };

    const ownedNames = (await listNewestFirst()).filter(
      (backupName) => backupName >= formatBackupName(ownedSince),
    );
    for (const expiredName of listExpiredBackups(ownedNames))
      if (expiredName !== name) await directory.removeFile(expiredName);
  }

  return {
    write: (bytes, keepsPrevious = false) =>
      writeBackup(bytes, keepsPrevious).then(
        () => ok(undefined),
        (error: unknown) => err((error as Error).message),
      ),
    async list() {
      const names = await listNewestFirst();
      const backups = await Promise.all(names.map((name) => directory.describeFile(name)));
      // A browser creates a file before it writes it, so a failed write leaves an empty one.
      return backups.filter(({ bytes }) => bytes > 0);
    },
    async read(name) {
      return isBackupName(name) ? directory.readFile(name).catch(() => undefined) : undefined;
    },
  };
}
