// Electron starts every file dialog in Downloads unless it is given a directory.
import { readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import { app } from 'electron';

const getSettingPath = (): string => join(app.getPath('userData'), 'dialog-directory.txt');

/** The directory of the file that was last chosen, or Downloads if there is none or it is gone. */
export async function getDialogDirectory(): Promise<string> {
  try {
    const directory = await readFile(getSettingPath(), 'utf8');
    await stat(directory);
    return directory;
  } catch {
    return app.getPath('downloads');
  }
}

/** Stores the directory of `filePath`. A failure is only logged: it must not fail a save or an open. */
export async function saveDialogDirectory(filePath: string): Promise<void> {
  await writeFile(getSettingPath(), dirname(filePath)).catch(console.error);
}
