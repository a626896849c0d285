import { expect, test } from './studio';

test('a failed save is shown, and trying again loses nothing', async ({ studio }) => {
  const { page } = studio;
  await studio.open('Seven sums');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.freeSpace = () => {
      IDBObjectStore.prototype.put = put;
    };
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await studio.titleField.fill('Kept');
  await expect(page.getByRole('alert')).toContainText('not saved (QuotaExceededError)');
  expect(
    (await studio.captureExport(() => studio.getButton('Export the library').click())).text,
  ).toContain('title: Kept');

  await page.evaluate(() => window.freeSpace());
  await studio.getButton('Try again').click();
  await studio.reload();
  await expect(studio.titleField).toHaveValue('Kept');
});

test('a damaged record hides no other', async ({ studio }) => {
  await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount);
  await studio.page.evaluate(async () => {
    const awaitRequest = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const database = await awaitRequest(indexedDB.open('hitotsu'));
    const projects = database.transaction('projects', 'readwrite').objectStore('projects');
    const { id } = (await awaitRequest(projects.getAll())).find(({ name }) => name === 'Examples');
    await awaitRequest(projects.put({ id, name: 5 }));
  });
  await studio.reload();
  await expect(studio.page.getByRole('alert')).toContainText('1 saved record could not be read');
  await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount);
});

test('two tabs never edit at once', { tag: '@browser' }, async ({ studio, context }) => {
  await studio.open('Seven sums');
  const secondPage = await context.newPage();
  await secondPage.goto(studio.page.url());
  await expect(studio.page.getByRole('main')).toContainText('open in another tab');
  await secondPage.getByRole('textbox', { name: 'Puzzle title' }).fill('From the second tab');
  await expect(secondPage.getByTestId('save-state')).toHaveText('Saved');
  await studio.getButton('Use it here').click();
  await expect(studio.titleField).toHaveValue('From the second tab');
});

test.describe('the main process', { tag: '@desktop' }, () => {
  test.skip(({ shell }) => shell !== 'double', 'Only the double exposes the main process.');

  test('runs the solvers, and replaces a worker that crashes', async ({ studio }) => {
    await studio.open('Who keeps the zebra?');
    await expect(studio.verdict).toContainText('Exactly one solution');
    expect(studio.page.workers()).toEqual([]);
    expect(studio.app.workers).toHaveLength(1);

    studio.app.workers[0].emit('error', new Error('Out of memory'));
    await studio.open('Who plays where?');
    await expect(studio.verdict).toContainText('4 spare');
    expect(studio.app.workers).toHaveLength(2);
  });

  test('closes the window only once the last edit is saved', async ({ studio }) => {
    const { window } = studio.app;
    await studio.open('Seven sums');
    await studio.titleField.fill('Last words');
    window.close();
    expect(window.isDestroyed()).toBe(false);
    await expect.poll(window.isDestroyed, { timeout: 2500 }).toBe(true);
    expect(await studio.page.getByTestId('save-state').textContent()).toBe('Saved');
  });

  test('keeps the window open once if the last edit cannot be saved', async ({ studio }) => {
    const { window } = studio.app;
    await studio.open('Seven sums');
    await studio.page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await studio.titleField.fill('Unsaved');
    window.close();
    await expect(studio.page.getByRole('alert')).toContainText('not saved');
    // Longer than the timeout for a reply, which must not close a window whose page has replied.
    await studio.page.waitForTimeout(3500);
    expect(window.isDestroyed()).toBe(false);
    window.close();
    await expect.poll(window.isDestroyed, { timeout: 2500 }).toBe(true);
  });

  test('closes the window after a timeout if the page does not reply', async ({ studio }) => {
    const { window } = studio.app;
    await studio.library.waitFor();
    window.webContents.send = () => undefined;
    window.close();
    expect(window.isDestroyed()).toBe(false);
    await expect.poll(window.isDestroyed).toBe(true);
  });

  test('passes the reason why a file cannot be written to the page', async ({ studio }) => {
    await studio.app.evaluate(({ dialog }) => {
      dialog.showSaveDialog = () => Promise.reject(new Error('Disk removed'));
    });
    await studio.getButton('The whole library').click();
    await studio.clickMenuItem('Export the library');
    await expect(studio.page.getByRole('alert')).toContainText('Disk removed');
  });
});
