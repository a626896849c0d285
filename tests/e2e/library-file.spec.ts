import { readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isBackupName } from '../../shared/project/rotation';
import { exportLibrary, getReport } from './library-actions';
import { dumpDatabases, replaceStorage } from './storage';
import { expect, test } from './studio';

const readFixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

const V1_STORAGE = JSON.parse(readFixture('storage-1.json'));
const V1_LIBRARY_TEXT = readFixture('library-1.hitotsu');

/** Returns what every version of a library file holds, from the file `text`. */
function parseContents(text) {
  const { projects, games } = JSON.parse(text);
  return {
    projects: projects.map(({ name, binned, puzzles, records }) => ({
      name,
      binned,
      puzzles: puzzles.map(({ kind, text, draft, binned }) => ({ kind, text, draft, binned })),
      recordCount: records.length,
    })),
    events: games.map(({ attempt }) => attempt.events),
  };
}

async function expectResults({ page, open }) {
  await open('Class 5B');
  await page.getByRole('radio', { name: 'Results' }).check();
  await expect(page.getByText('1 player, 3 records')).toBeVisible();
}

test('version 1 storage loads completely, and exports as one file @host', async ({ studio }) => {
  await replaceStorage(studio.page, V1_STORAGE);
  await expect(studio.puzzleTitles).toHaveText(['Pets', '三つのブロック', 'Ticket']);
  await expectResults(studio);
  expect(parseContents(await exportLibrary(studio))).toEqual(parseContents(V1_LIBRARY_TEXT));

  await studio.import('library.hitotsu', V1_LIBRARY_TEXT);
  await expect(studio.page.getByText('No project or puzzle needed changing.')).toBeVisible();
});

test('version 2 storage loads completely, and exports as one file', async ({ studio }) => {
  await replaceStorage(studio.page, JSON.parse(readFixture('library-storage-2.json')));
  await expect(studio.puzzleTitles).toContainText(['Our pets', 'Pets at home', 'Ticket']);
  const expected = JSON.parse(readFixture('library-2.hitotsu'));
  expect(JSON.parse(await exportLibrary(studio))).toEqual({
    ...expected,
    projects: expected.projects.map((project) => ({ ...project, records: [] })),
    games: [],
    profiles: [],
    classes: [],
  });
});

test('a version 1 library file restores everything, and is not added twice', async ({ studio }) => {
  await studio.import('library.hitotsu', V1_LIBRARY_TEXT);
  await expect(getReport(studio)).toContainText('Added 1 project and 3 puzzles');
  await studio.getButton('Done').click();
  await studio.import('library.hitotsu', V1_LIBRARY_TEXT);
  await expect(studio.page.getByText('No project or puzzle needed changing.')).toBeVisible();
  await studio.reload();
  await expectResults(studio);
  const { projects, events } = parseContents(await exportLibrary(studio));
  const fixture = parseContents(V1_LIBRARY_TEXT);
  expect(projects.slice(0, -1).flatMap(({ puzzles }) => puzzles)).toHaveLength(31);
  expect(projects[0].puzzles.slice(0, 3).map(({ kind }) => kind)).toEqual([
    'deduction',
    'numbers',
    'blocks',
  ]);
  expect([projects.at(-1), events]).toEqual([fixture.projects.at(-1), fixture.events]);
});

test('a library from a newer Hitotsu is rejected and left as it is', async ({ studio }) => {
  const { page } = studio;
  const { projects } = V1_STORAGE.databases.hitotsu.stores;
  const databases = { hitotsu: { version: 30, stores: { projects } } };
  await replaceStorage(page, { databases });
  await expect(page.getByRole('heading')).toContainText('saved by a newer Hitotsu');
  expect((await dumpDatabases(page)).hitotsu).toEqual(databases.hitotsu);
});

test('a damaged player hides no other', async ({ studio }) => {
  const damagedStorage = structuredClone(V1_STORAGE);
  const { rows } = damagedStorage.databases['hitotsu-results'].stores.players;
  rows.push({ ...rows[0], key: 'other', digests: [null] });
  await replaceStorage(studio.page, damagedStorage);
  await expectResults(studio);
  await expect(studio.page.getByRole('alert')).toContainText('1 saved record could not be read');
});

test('a database that is cleared under the open studio is filled again', async ({ studio }) => {
  await studio.open('Seven sums');
  await studio.page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase('hitotsu').onsuccess = resolve;
      }),
  );
  await studio.titleField.fill('Still here');
  await studio.reload();
  await expect(studio.titleField).toHaveValue('Still here');
  await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount);
});

test.describe('backups', { tag: '@desktop' }, () => {
  const BROKEN_DATABASES = {
    hitotsu: { version: 1, stores: { projects: { keyPath: 'other', rows: [] } } },
  };

  test.beforeEach(async ({ studio }) => {
    await studio.open('Seven sums');
    await studio.titleField.fill('Backed up');
    const userData = await studio.app.evaluate(({ app }) => app.getPath('userData'));
    const listBackups = () => readdir(join(userData, 'Backups')).catch(() => []);
    await expect.poll(async () => (await listBackups()).filter(isBackupName)).toHaveLength(1);
  });

  async function restoreBackup({ page, getButton, library }) {
    await page.getByRole('dialog', { name: 'Restore a backup' }).waitFor();
    await getButton('Restore').click();
    await getButton('Done').click();
    await expect(library.getByRole('button', { name: 'Backed up', exact: true })).toBeVisible();
  }

  test('are offered when the database has been wiped', async ({ studio }) => {
    await replaceStorage(studio.page, {});
    await restoreBackup(studio);
  });

  test('give back an older version of a puzzle, beside the newer', async ({ studio }) => {
    await studio.titleField.fill('Edited since');
    await studio.getButton('The whole library').click();
    await studio.clickMenuItem('Restore a backup');
    await studio.getButton('Restore').click();
    await studio.getButton('Done').click();
    await expect(studio.puzzleTitles).toContainText(['Edited since', 'Backed up']);
  });

  test('are offered when it will not open, and it is kept', async ({ studio }) => {
    await replaceStorage(studio.page, { databases: BROKEN_DATABASES });
    await expect(studio.page.getByRole('heading')).toContainText('cannot be opened');
    await studio.getButton('Set it aside and restore a backup').click();
    await restoreBackup(studio);
    expect(await dumpDatabases(studio.page)).toMatchObject(BROKEN_DATABASES);
  });
});
