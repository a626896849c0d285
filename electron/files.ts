import { basename, extname, join } from 'node:path';
import { writeFile } from 'atomically';
import { dialog, type BrowserWindow } from 'electron';
import * as v from 'valibot';
import { err, ok } from '#shared/core/result';
import type { MainApi } from '#shared/desktop';
import { IMPORTED_EXTENSIONS } from '#shared/project/import';
import { getDialogDirectory, saveDialogDirectory } from './dialog-directory';

const FileContents = v.union([v.string(), v.instance(Uint8Array)]);

/** Resolves to the path that the user chooses, or to `undefined` if they cancel. */
async function chooseSavePath(
  window: BrowserWindow,
  fileName: string,
): Promise<string | undefined> {
  // With a filter, the dialog restores the extension if the name is retyped.
  const extension = extname(fileName).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(await getDialogDirectory(), fileName),
    filters: [{ name: extension, extensions: [extension] }],
    // GTK overwrites without asking unless this is set.
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  });
  if (canceled) return undefined;
  await saveDialogDirectory(filePath);
  return filePath;
}

/** The page suggests a name; only the user, in the dialog, chooses a path. */
export function createSaveApi(window: BrowserWindow): Pick<MainApi, 'saveFile'> {
  return {
    async saveFile(name: unknown, contents: unknown) {
      try {
        const path = await chooseSavePath(window, basename(v.parse(v.string(), name)));
        if (path !== undefined) await writeFile(path, v.parse(FileContents, contents));
        return ok(path !== undefined);
      } catch (error) {
        return err((error as Error).message);
      }
    },
  };
}

export async function chooseFiles(window: BrowserWindow): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: await getDialogDirectory(),
    properties: ['openFile', 'multiSelections'],
    filters: [{ name: 'Hitotsu', extensions: IMPORTED_EXTENSIONS }],
  });
  if (filePaths.length > 0) await saveDialogDirectory(filePaths[0]);
  return filePaths;
}
