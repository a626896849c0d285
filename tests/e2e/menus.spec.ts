import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from './studio';

const PUZZLE_PATH = resolve('tests/cases/logic/height-cycle.logic');

/** Clicks the native menu item at the label sequence `path`. */
const clickMenuItem = (app, ...path) =>
  app.evaluate(({ Menu }, labels) => {
    let item = { submenu: Menu.getApplicationMenu() };
    for (const label of labels) item = item.submenu.items.find((child) => child.label === label);
    item.click();
  }, path);

test.describe('the desktop app', { tag: '@desktop' }, () => {
  test('its menus start, open and export puzzles, in the studio’s language', async ({ studio }) => {
    const { app, page } = studio;
    await studio.library.waitFor();
    await clickMenuItem(app, 'File', 'New', 'Blocks');
    await expect(studio.verdict).toContainText('4×4, 16 blocks');

    await app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, PUZZLE_PATH);
    await clickMenuItem(app, 'File', 'Open…');
    await expect(studio.titleField).toHaveValue('Nobody is tallest');

    await studio.getButton('Language and appearance').click();
    await page.getByRole('menu').getByText('日本語').click();
    const { name } = await studio.captureExport(() =>
      expect(() => clickMenuItem(app, 'ファイル', '書き出す…')).toPass(),
    );
    expect(name).toBe('Nobody is tallest.logic');
  });

  test('a dialog starts where the last file was chosen, and asks before overwriting', async ({
    studio,
  }, testInfo) => {
    const { app } = studio;
    await studio.open('Seven sums');

    /** Chooses `filePath` in the dialog of the File menu's `label`, and returns the dialog's options. */
    async function runDialog(label, filePath) {
      await app.evaluate(({ dialog }, path) => {
        dialog.lastOptions = undefined;
        dialog.showOpenDialog = async (_, options) => {
          dialog.lastOptions = options;
          return { canceled: !path, filePath: path ?? '', filePaths: path ? [path] : [] };
        };
        dialog.showSaveDialog = dialog.showOpenDialog;
      }, filePath);
      await clickMenuItem(app, 'File', label);
      const getOptions = () => app.evaluate(({ dialog }) => dialog.lastOptions);
      await expect.poll(getOptions).toBeDefined();
      return getOptions();
    }

    const downloadsDirectory = await app.evaluate(({ app }) => app.getPath('downloads'));
    const directory = testInfo.outputPath('removable');
    mkdirSync(directory);
    expect(await runDialog('Export…', join(directory, 'a.blocks'))).toMatchObject({
      defaultPath: join(downloadsDirectory, 'Seven sums.blocks'),
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    await expect.poll(() => existsSync(join(directory, 'a.blocks'))).toBe(true);
    expect((await runDialog('Export…')).defaultPath).toBe(join(directory, 'Seven sums.blocks'));
    expect((await runDialog('Open…')).defaultPath).toBe(directory);

    rmSync(directory, { recursive: true });
    expect((await runDialog('Open…', PUZZLE_PATH)).defaultPath).toBe(downloadsDirectory);
    await expect(studio.titleField).toHaveValue('Nobody is tallest');
    expect((await runDialog('Open…')).defaultPath).toBe(dirname(PUZZLE_PATH));
  });

  test('Zoom In needs no Shift', async ({ studio }) => {
    await studio.library.waitFor();
    const roles = await studio.app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.find(({ label }) => label === 'View')
        .submenu.items.filter(({ accelerator }) => accelerator === 'CmdOrCtrl+=')
        .map(({ role }) => role.toLowerCase()),
    );
    expect(roles).toEqual(['zoomin']);
  });

  test('the session has no dictionary to download', async ({ studio, shell }) => {
    test.skip(
      shell === 'electron' && process.platform === 'darwin',
      'macOS uses its own spellchecker.',
    );
    const languages = await studio.app.evaluate(({ session }) =>
      session.defaultSession.getSpellCheckerLanguages(),
    );
    expect(languages).toEqual([]);
  });

  test('it opens the files that the system or a second copy hands it', async ({ studio }) => {
    await studio.library.waitFor();
    await studio.app.evaluate(({ app }, path) => {
      app.emit('open-file', { preventDefault: () => undefined }, path);
      app.emit('second-instance', {}, [], '', { paths: [path] });
    }, PUZZLE_PATH);
    await expect(studio.puzzleTitles.filter({ hasText: 'Nobody is tallest' })).toHaveCount(2);
  });
});
