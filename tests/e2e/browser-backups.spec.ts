import { exportLibrary, renamePuzzle } from './library-actions';
import { replaceStorage } from './storage';
import { expect, test } from './studio';

/**
 * A test cannot operate the native picker or the permission prompt, so the picker returns a real
 * directory of the origin's private file system, and permission lasts until the page is reloaded.
 */
function mockDirectoryPicker() {
  let permission = 'prompt';
  window.openBackupDirectory = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle('Backups', { create: true });
  window.showDirectoryPicker = () => {
    permission = 'granted';
    return window.openBackupDirectory();
  };
  FileSystemHandle.prototype.queryPermission = async () => permission;
  FileSystemHandle.prototype.requestPermission = async () => {
    permission = 'granted';
    return permission;
  };
}

/** Returns the text of each backup, oldest first. */
const readBackups = (page) =>
  page.evaluate(async () => {
    const entries = await Array.fromAsync((await window.openBackupDirectory()).entries());
    const files = entries.filter(([name]) => name.endsWith('.hitotsu')).sort();
    return Promise.all(files.map(async ([, handle]) => (await handle.getFile()).text()));
  });

test.describe('a browser', { tag: '@browser' }, () => {
  test('that may evict the library backs it up to a directory', async ({ studio }) => {
    const { page, getButton } = studio;
    await page.addInitScript(mockDirectoryPicker);
    await page.reload();
    await renamePuzzle(studio, 'Seven sums', 'First edit');
    await getButton('Set up backups').click();
    await expect(getButton('Backups on')).toBeVisible();
    await expect.poll(() => readBackups(page)).toEqual([expect.stringContaining('First edit')]);

    await studio.reload();
    await studio.titleField.fill('Second edit');
    await getButton('Resume backups').click();
    const backups = [expect.stringContaining('First edit'), expect.stringContaining('Second edit')];
    await expect.poll(() => readBackups(page)).toEqual(backups);

    await replaceStorage(page, {});
    await getButton('Set up backups').click();
    await page.getByRole('dialog', { name: 'Restore a backup' }).waitFor();
    expect(await readBackups(page)).toEqual(backups);
    await getButton('Restore').click();
    await getButton('Done').click();
    await expect(studio.puzzleTitles.nth(6)).toHaveText('Second edit');
    await expect.poll(() => readBackups(page)).toEqual([...backups, backups[1]]);
  });

  test('says when its backup directory has gone, and takes another', async ({ studio }) => {
    const { page, getButton } = studio;
    await page.addInitScript(mockDirectoryPicker);
    await page.reload();
    await getButton('Set up backups').click();
    await page.getByText('The library is backed up to “Backups”').waitFor();
    await page.evaluate(async () =>
      (await navigator.storage.getDirectory()).removeEntry('Backups', { recursive: true }),
    );
    await studio.reload();
    await renamePuzzle(studio, 'Seven sums', 'Still safe');
    await getButton('Resume backups').click();
    await expect(page.getByRole('alert')).toContainText('The backup could not be completed');
    await getButton('Backup failed').click();
    await expect.poll(() => readBackups(page)).toEqual([expect.stringContaining('Still safe')]);
    await expect(getButton('Backups on')).toBeVisible();
  });

  test('that cannot write to a directory shows the date of the last export', async ({ studio }) => {
    const { page } = studio;
    await page.addInitScript(() => delete window.showDirectoryPicker);
    await page.clock.setFixedTime(new Date(2026, 2, 5));
    await page.reload();
    await expect(page.getByTestId('backup-state')).toHaveText('Never exported');
    await exportLibrary(studio);
    await studio.reload();
    await expect(page.getByTestId('backup-state')).toHaveText('Exported Mar 5');
  });

  test('that grants persistent storage asks for nothing', async ({ studio }) => {
    await studio.page.addInitScript(() => {
      navigator.storage.persist = async () => true;
    });
    await studio.reload();
    await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount);
    await expect(studio.page.getByTestId('backup-state')).toBeHidden();
  });

  test('that blocks site data says so', async ({ studio }) => {
    await studio.page.addInitScript(() => {
      navigator.locks.request = () => Promise.reject(new DOMException('Denied', 'SecurityError'));
    });
    await studio.reload();
    await expect(studio.page.getByRole('heading')).toContainText('blocking site data');
  });
});
