import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { app, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import type { MainApi } from '#shared/desktop';
import { createBackups, type BackupDirectory } from '#shared/project/backups';

export const getBackupDirectory = (): string => join(app.getPath('userData'), 'Backups');

const getBackupPath = (name: string): string => join(getBackupDirectory(), name);

const BACKUP_DIRECTORY: BackupDirectory = {
  // The directory does not exist before the first backup.
  listNames: () => readdir(getBackupDirectory()).catch(() => []),
  async describeFile(name) {
    const { mtimeMs, size } = await stat(getBackupPath(name));
    return { name, time: mtimeMs, bytes: size };
  },
  readFile: (name) => readFile(getBackupPath(name)),
  writeFile: (name, bytes) => writeFile(getBackupPath(name), bytes),
  removeFile: (name) => rm(getBackupPath(name)),
};

export function createBackupApi(
  window: BrowserWindow,
): Pick<MainApi, 'writeBackup' | 'listBackups' | 'readBackup'> {
  let backups = createBackups(BACKUP_DIRECTORY);
  // A reload may follow the loss of the database, so each page is a new session.
  window.webContents.on('did-navigate', () => {
    backups = createBackups(BACKUP_DIRECTORY);
  });

  return {
    writeBackup: (bytes: unknown, keepsPrevious: unknown) =>
      backups.write(v.parse(v.instance(Uint8Array), bytes), keepsPrevious === true),
    listBackups: () => backups.list(),
    readBackup: (name: unknown) => backups.read(v.parse(v.string(), name)),
  };
}
