import { join } from 'node:path';
import { _electron, chromium, expect } from '@playwright/test';
import { launchDouble } from '../e2e/electron-double';
import { findElectronBinary } from '../e2e/shells';
import { ROOT } from '../support/cli';

/**
 * Opens the studio and returns its page and process ids. With the double, this process is the main
 * process.
 */
async function openStudio({ shell, launch, url, data }) {
  if (shell === 'electron') {
    const args = [ROOT, `--user-data-dir=${data}`, '--lang=en-GB'];
    const app = await _electron.launch({ executablePath: findElectronBinary(), args });
    const pids = await app.evaluate((electron) =>
      electron.app.getAppMetrics().map(({ pid }) => pid),
    );
    return { page: await app.firstWindow(), pids };
  }
  const context = await chromium.launchPersistentContext(join(data, 'profile'), {
    ...launch,
    locale: 'en-GB',
  });
  const [page] = context.pages();
  await (shell === 'browser' ? page.goto(url) : launchDouble(page, [], data));
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return { page, pids: processInfo.map(({ id }) => id) };
}

/** Runs in the page. Reports each edit as soon as it is shown as saved. */
function watchSaves() {
  const saveState = document.querySelector('[data-testid=save-state]');
  new MutationObserver(() => {
    if (saveState.textContent.trim() === 'Saved') window.onSaved(document.title);
  }).observe(saveState, { characterData: true, childList: true, subtree: true });
}

const parseEditNumber = (title) => Number(/Edit (\d+)/.exec(title)?.[1] ?? 0);

/** Writes increasing edit numbers into a puzzle's title, starting after the stored number. */
export async function editUntilKilled(config) {
  const { page, pids } = await openStudio(config);
  const openStudioButton = page.getByRole('button', { name: 'Open the studio' });
  await openStudioButton.or(page.getByRole('navigation')).waitFor();
  if (await openStudioButton.isVisible()) await openStudioButton.click();
  await page
    .getByRole('navigation')
    .getByRole('button', { name: /^(Seven sums|Edit \d+)$/ })
    .click();
  await page.getByRole('radio', { name: 'Edit', exact: true }).check();
  await expect(page.getByRole('status')).toContainText('Exactly one solution');
  const titleField = page.getByRole('textbox', { name: 'Puzzle title' });
  const loadedEdit = parseEditNumber(await titleField.inputValue());
  await page.exposeFunction('onSaved', (savedTitle) =>
    process.send({ savedEdit: parseEditNumber(savedTitle) }),
  );
  await page.evaluate(watchSaves);
  process.send({ loadedEdit, pids });
  for (let editNumber = loadedEdit + 1; ; editNumber++)
    await titleField.fill(`Edit ${editNumber}`).catch(() => undefined);
}
