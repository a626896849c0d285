import { test as base, expect } from '@playwright/test';
import { SKIP_WELCOME_SCRIPT } from '../support/first-launch';
import { findElectronBinary, SHELLS, startServer } from './shells';

export { expect };

/** Returns the page object for the studio that runs in `shell`. */
function createStudioDriver(shell) {
  const { page } = shell;
  const library = page.getByRole('navigation');
  const getButton = (name) => page.getByRole('button', { name, exact: true });
  const clickMenuItem = (name) => page.getByRole('menuitem', { name, exact: true }).click();
  return {
    ...shell,
    exampleCount: 8,
    library,
    getButton,
    clickMenuItem,
    verdict: page.getByRole('status'),
    titleField: page.getByRole('textbox', { name: 'Puzzle title' }),
    textEditor: page.getByRole('textbox', { name: 'The puzzle as text' }),
    puzzleTitles: library.locator('.puzzle > .clipped'),
    open: (name) => library.getByRole('button', { name, exact: true }).click(),
    showText: () => page.getByRole('tab', { name: 'Text' }).click(),

    async create(itemName) {
      await getButton('New').click();
      await clickMenuItem(itemName);
    },

    async runItemAction(itemName, action) {
      await library.getByRole('button', { name: itemName, exact: true }).hover();
      await library.getByRole('button', { name: `Actions for ${itemName}`, exact: true }).click();
      await clickMenuItem(action);
    },

    import: (name, text) =>
      page
        .locator('nav input[type=file]')
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) }),

    async reload() {
      await expect(page.getByTestId('save-state')).toHaveText(/^(Saved|保存済み)$/);
      await page.reload();
    },
  };
}

export const test = base.extend({
  shell: ['browser', { option: true }],
  files: [[], { option: true }],
  skipsWelcome: [true, { option: true }],

  hostsLesson: [false, { option: true }],

  // A server's only state is its launch files and its lessons, so tests with neither share one.
  getSharedServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the destructuring.
    async ({}, use) => {
      let server;
      await use(async () => {
        server ??= await startServer();
        return server;
      });
      server?.stop();
    },
    { scope: 'worker' },
  ],

  // Listed first, so that a skipped test opens no page.
  skipWithoutElectron: [
    async ({ shell }, use, testInfo) => {
      testInfo.skip(
        shell === 'electron' && !findElectronBinary(),
        'The Electron binary is not installed.',
      );
      await use();
    },
    { auto: true },
  ],

  async studio({ shell, page, files, skipsWelcome, hostsLesson, getSharedServer }, use, testInfo) {
    const errors = [];
    const collectErrors = (watchedPage) =>
      watchedPage.on('pageerror', (error) => errors.push(error.message));
    collectErrors(page);
    if (skipsWelcome) await page.addInitScript(SKIP_WELCOME_SCRIPT);
    const launchedShell = await SHELLS[shell]({
      page,
      files,
      hostsLesson,
      getSharedServer,
      outputDirectory: testInfo.outputPath(),
    });
    if (launchedShell.page !== page) {
      collectErrors(launchedShell.page);
      // Electron's window has loaded before a script can be added to it.
      if (skipsWelcome && files.length === 0) {
        await launchedShell.page.evaluate(SKIP_WELCOME_SCRIPT);
        await launchedShell.page.reload();
      }
    }
    await use(createStudioDriver(launchedShell));
    await launchedShell.close();
    expect(errors).toEqual([]);
  },
});
