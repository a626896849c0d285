import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, expect } from '@playwright/test';
import { findFreePort, ROOT, startStudio } from '../support/cli';
import { launchDouble } from './electron-double';

/**
 * Returns the path of the installed binary, if any. `require('electron')` would start a download.
 */
export function findElectronBinary() {
  const directory = join(ROOT, 'node_modules', 'electron');
  const pathFile = join(directory, 'path.txt');
  return existsSync(pathFile) ? join(directory, 'dist', readFileSync(pathFile, 'utf8')) : undefined;
}

export const startServer = async (files = []) =>
  startStudio(['--browser', '--port', String(await findFreePort()), ...files]);

async function createDesktopShell(app, page, outputDirectory) {
  const directory = join(outputDirectory, 'saved');
  mkdirSync(directory, { recursive: true });
  await app.evaluate(({ dialog }, saveDirectory) => {
    dialog.showSaveDialog = async (_, { defaultPath }) => ({
      canceled: false,
      filePath: `${saveDirectory}/${defaultPath.split(/[\\/]/).at(-1)}`,
    });
  }, directory);
  const readSavedFiles = () =>
    readdirSync(directory)
      .filter((name) => !name.includes('.tmp-'))
      .map((name) => ({ name, bytes: readFileSync(join(directory, name)) }))
      .map((file) => ({ ...file, text: file.bytes.toString() }));
  return {
    app,
    page,
    close: () => app.close(),
    async captureExport(action) {
      const namesBefore = readSavedFiles().map(({ name }) => name);
      await action();
      await expect.poll(() => readSavedFiles().length).toBe(namesBefore.length + 1);
      return readSavedFiles().find(({ name }) => !namesBefore.includes(name));
    },
  };
}

/**
 * Each launcher opens the studio with `files`, and returns its page and a function that captures an
 * export.
 */
export const SHELLS = {
  async browser({ page, files, hostsLesson, getSharedServer }) {
    const ownServer = files.length > 0 || hostsLesson ? await startServer(files) : undefined;
    await page.goto((ownServer ?? (await getSharedServer())).url);
    return {
      page,
      close: () => ownServer?.stop(),
      async captureExport(action) {
        const [download] = await Promise.all([page.waitForEvent('download'), action()]);
        const bytes = readFileSync(await download.path());
        return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
      },
    };
  },

  double: async ({ page, files, outputDirectory }) =>
    createDesktopShell(
      await launchDouble(page, files, join(outputDirectory, 'data')),
      page,
      outputDirectory,
    ),

  async electron({ files, outputDirectory }) {
    const app = await _electron.launch({
      executablePath: findElectronBinary(),
      args: [ROOT, `--user-data-dir=${join(outputDirectory, 'data')}`, '--lang=en-GB', ...files],
    });
    return createDesktopShell(app, await app.firstWindow(), outputDirectory);
  },
};
