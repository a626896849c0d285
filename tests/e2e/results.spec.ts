import { readFileSync } from 'node:fs';
import { formatHandIn } from '../../shared/play/hand-in';
import { GUESSERS } from '../support/playing-styles';
import { formatHandIns, simulateClass } from '../support/simulated-players';
import { expectAccessible } from './axe';
import { pressButton } from './player-actions';
import { dumpDatabases, replaceStorage } from './storage';
import { expect, test } from './studio';

const readFixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, 'utf8'));
const readCase = (name) => readFileSync(`tests/cases/regressions/${name}`, 'utf8');

const LIBRARY_DATABASE = readFixture('storage-1.json').databases.hitotsu;
const CLASS_PROJECT_ID = LIBRARY_DATABASE.stores.projects.rows.find(
  ({ name }) => name === 'Class 5B',
).id;

async function openResults({ page, open }, project) {
  await open(project);
  await page.getByRole('radio', { name: 'Results' }).check();
}

const importHandIn = (page, text) =>
  page
    .locator('main input[type=file]')
    .setInputFiles({ name: 'hand-in.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

const getPlayerRow = (page, name) =>
  page.getByRole('table', { name: 'Players' }).getByRole('row', { name });

/** Opens the results of Class 5B, with `results` as the database `hitotsu-results`. */
async function openStoredResults(studio, results) {
  const databases = { hitotsu: LIBRARY_DATABASE, ...(results && { 'hitotsu-results': results }) };
  await replaceStorage(studio.page, { databases });
  await openResults(studio, 'Class 5B');
}

const dumpResults = async (page) => (await dumpDatabases(page))['hitotsu-results'];

test.describe('stored results', () => {
  async function expectRescored(page) {
    await expect(getPlayerRow(page, 'Learner')).toHaveText(/3(\s*✓ 3){5}\s*100%/);
    await expect(getPlayerRow(page, 'Guesser')).toHaveText(/3(\s*× \d+%){5}\s*25%/);
    await expect(page.getByRole('row', { name: 'Prices' })).toContainText('1 / 1');
  }

  test('of version 1 are rescored, and no record is rewritten', async ({ studio }) => {
    const resultsDatabase = readFixture('results-1.json');
    await openStoredResults(studio, resultsDatabase);
    await expectRescored(studio.page);
    const { version, stores } = await dumpResults(studio.page);
    expect(version).toBe(20);
    expect(stores.attempts.rows).toEqual(resultsDatabase.stores.attempts.rows);
  });

  test('of version 2 load completely', async ({ studio }) => {
    await openStoredResults(studio, readFixture('results-2.json'));
    await expectRescored(studio.page);
    await expect(studio.page.getByText('4 players, 8 records')).toBeVisible();
    await expect(studio.page.getByText('1 record belongs to another project')).toBeVisible();
  });

  test('survive a restart in the middle of rescoring', async ({ studio }) => {
    test.slow();
    const { page } = studio;
    const resultsDatabase = readFixture('results-1.json');
    const { players, attempts } = resultsDatabase.stores;
    const [guesser] = players.rows.filter(({ key }) => key === 'guesser');
    const records = attempts.rows.filter(({ key }) => key === 'guesser');
    for (let seat = 1; seat <= 400; seat++) {
      const key = String(seat);
      const player = String(seat);
      const digests = guesser.digests.map((digest) => ({
        ...digest,
        player,
        id: `${digest.id}-${seat}`,
      }));
      players.rows.push({ ...guesser, key, name: player, digests });
      for (const [index, row] of records.entries()) {
        const { id } = digests[index];
        const record = JSON.stringify({ ...JSON.parse(row.record), id, player });
        attempts.rows.push({ ...row, key, id, record });
      }
    }
    const countOutdated = async () =>
      (await dumpResults(page)).stores.players.rows.filter(
        ({ digests }) => !digests[0].scoringVersion,
      ).length;

    await replaceStorage(page, {
      databases: { hitotsu: LIBRARY_DATABASE, 'hitotsu-results': resultsDatabase },
    });
    // The page reloads itself, so that the rescoring cannot finish while the test reacts.
    await page.evaluate(() => {
      const observer = new MutationObserver(() => {
        const [, doneCount] = /Updating saved results: (\d+)/.exec(document.body.textContent) ?? [];
        if (!(Number(doneCount) > 40)) return;
        observer.disconnect();
        location.reload();
      });
      observer.observe(document.body, { subtree: true, characterData: true });
    });
    await Promise.all([page.waitForEvent('load'), openResults(studio, 'Class 5B')]);
    const outdatedCount = await countOutdated();
    expect(outdatedCount).toBeGreaterThan(0);
    expect(outdatedCount).toBeLessThan(403);

    await openResults(studio, 'Class 5B');
    await expect(page.getByText('403 players, 1207 records')).toBeVisible({ timeout: 20_000 });
    await expect(page.getByText('Acquired by 1 of 402')).toHaveCount(5);
    expect(await countOutdated()).toBe(0);
  });
});

test('a guesser acquires nothing, and a replay is not solved', async ({ studio }) => {
  const { page } = studio;
  const getStyle = () => GUESSERS.correctsEveryCell;
  const [player] = simulateClass({ players: 1, records: 4, seed: 1, getStyle });
  const replay = { ...player.attempts[0], id: 'replay', start: player.attempts[3].start + 1 };
  await openResults(studio, 'Examples');
  await importHandIn(
    page,
    formatHandIns([{ ...player, attempts: [...player.attempts, replay] }])[0],
  );
  await expect(getPlayerRow(page, player.name)).toHaveText(/1\s*4(\s*× 0%){5}\s*0%/);
  await expect(page.getByText('5 records whose puzzle is not in your library')).toBeVisible();
  await pressButton(page, player.name);
  await expect(page.getByText('Not yet acquired: 0% right first time')).toHaveCount(5);
  await expect(page.getByRole('cell', { name: '(played again)' })).toHaveCount(1);
});

test('an edited copy is a conflict, until the first copy is deleted', async ({ studio }) => {
  const { page } = studio;
  await openResults(studio, 'Examples');
  await importHandIn(page, readCase('record-original.txt'));
  await pressButton(page, '7 Ana');
  await importHandIn(page, readCase('record-edited.txt'));
  await expect(page.getByRole('alert')).toContainText('which was kept: 7 Ana · Seven sums');
  await expect(page.getByRole('cell', { name: 'Unfinished' })).toBeVisible();

  await pressButton(page, 'Delete the record 7 Ana · Seven sums');
  await pressButton(page, 'Delete for good');
  await expect(page.getByText('No records yet.')).toBeVisible();
  await importHandIn(page, readCase('record-edited.txt'));
  await expect(page.getByRole('cell', { name: '0:01' })).toBeVisible();
});

test('a version 1 record of another project’s puzzle can be moved there', async ({ studio }) => {
  const { page } = studio;
  await studio.create('New project');
  await openResults(studio, 'Untitled project');
  await importHandIn(page, readCase('record-original.txt'));
  await expect(page.getByText('1 record belongs to another project, “Examples”.')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Players' })).toBeHidden();
  await pressButton(page, 'Move to “Examples”');
  await expect(page.getByText('No records yet.')).toBeVisible();
  await openResults(studio, 'Examples');
  await expect(page.getByText('1 player, 1 record')).toBeVisible();
});

test('a record of another project is not counted until the teacher says so', async ({ studio }) => {
  const { page } = studio;
  const [{ name, attempts }] = simulateClass({ players: 1, records: 3, seed: 1 });
  const handoutAttempts = attempts.map((attempt, index) => ({
    ...attempt,
    handout: {
      id: 'h',
      title: 'Class 6A',
      hints: true,
      projectId: index ? 'unknown' : CLASS_PROJECT_ID,
    },
  }));
  await openStoredResults(studio);
  await importHandIn(page, formatHandIn(name, handoutAttempts));
  await expect(page.getByText(/2 records belong to another project.*“Class 6A”/)).toBeVisible();
  await expect(page.getByText('1 player, 1 record')).toBeVisible();

  await page.getByText('Show the records').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete the record' }).first().click();
  await pressButton(page, 'Delete for good');
  await expect(page.getByText('1 record belongs to another project')).toBeVisible();
  await pressButton(page, 'Count in this project');
  await expect(page.getByText('1 player, 2 records')).toBeVisible();
  await studio.reload();
  await openResults(studio, 'Class 5B');
  await expect(page.getByText('1 player, 2 records')).toBeVisible();
  await expect(page.getByText('another project')).toBeHidden();
});

test('a library file carries assigned and extended records, and its import can be undone', async ({
  studio,
}) => {
  const { page } = studio;
  const [{ name, attempts }] = simulateClass({ players: 1, records: 2, seed: 1 });
  const handout = { id: 'h', title: 'Class 6A', hints: true, projectId: 'unknown' };
  const unfinishedAttempt = { ...attempts[0], events: attempts[0].events.slice(0, 5) };
  await openStoredResults(studio);
  await importHandIn(page, formatHandIn(name, [attempts[0], { ...attempts[1], handout }]));
  await pressButton(page, 'Count in this project');
  await expect(page.getByText('1 player, 2 records')).toBeVisible();
  await pressButton(page, 'The whole library');
  const { text } = await studio.captureExport(() => studio.clickMenuItem('Export the library'));

  await openStoredResults(studio);
  await importHandIn(page, formatHandIn(name, [unfinishedAttempt]));
  await expect(page.getByText('1 player, 1 record')).toBeVisible();
  const { attempts: rowsBefore } = (await dumpResults(page)).stores;
  await studio.import('library.hitotsu', text);
  await expect(page.getByText('1 player, 2 records')).toBeVisible();
  await expect(page.getByText('1 / 1')).toHaveCount(2);
  await pressButton(page, 'Undo the import');
  await expect(page.getByText('1 player, 1 record')).toBeVisible();
  await expect(page.getByText('0 / 1')).toBeVisible();
  expect((await dumpResults(page)).stores.attempts).toEqual(rowsBefore);
});

/** Returns hand-ins of one solved puzzle under the name `7`, one for each element of `overrides`. */
function createHandIns(...overrides) {
  const [
    {
      attempts: [attempt],
    },
  ] = simulateClass({ players: 1, records: 1, seed: 1 });
  return overrides.map((getFields, index) => {
    const identity = {
      id: `record-${index}`,
      playerId: `player-${index}`,
      deviceId: `device-${index}`,
    };
    return formatHandIn('7', [{ ...attempt, player: '7', ...identity, ...getFields(attempt) }]);
  });
}

const createHandoutReference = (title, hints = true) => ({ id: `${title} ${hints}`, title, hints });

async function assignName(page, name) {
  await page.getByRole('combobox', { name: 'Name' }).fill(name);
  await pressButton(page, 'Apply');
}

test('seat 7 of two classes is two players, who can be renamed, joined and separated', async ({
  studio,
}) => {
  const { page } = studio;
  const handIns = createHandIns(
    () => ({ handout: createHandoutReference('5A') }),
    () => ({ handout: createHandoutReference('5B') }),
  );
  await openResults(studio, 'Examples');
  await importHandIn(page, handIns.join(''));
  await expect(page.getByText('2 players, 2 records')).toBeVisible();
  await expect(page.getByText('2 / 2')).toBeVisible();
  await expect(page.getByText('counted as different pupils: 7 (5A), 7 (5B)')).toBeVisible();

  await pressButton(page, '7 (5A)');
  await pressButton(page, 'Rename, join or separate');
  await expectAccessible(page);
  await assignName(page, 'Ana');
  const playerSelect = page.getByRole('combobox', { name: 'Show' });
  await expect(playerSelect).toHaveValue('ana');
  await playerSelect.selectOption('7 (5B)');
  await pressButton(page, 'Rename, join or separate');
  await assignName(page, 'ana');
  await expect(page.getByText('1 player, 2 records')).toBeVisible();

  await pressButton(page, 'Rename, join or separate');
  await page.getByRole('checkbox', { name: '7 · 5A' }).uncheck();
  await assignName(page, 'Ben');
  await expect(page.getByText('1 player, 1 record')).toBeVisible();
  await importHandIn(page, handIns.join(''));
  await expect(page.getByText('2 here already')).toBeVisible();
  await studio.reload();
  await openResults(studio, 'Examples');
  await expect(playerSelect.getByRole('option')).toHaveText(['The whole class', 'Ana', 'Ben']);
});

test('a test after homework is solved, and has figures of its own', async ({ studio }) => {
  const { page } = studio;
  const handIns = createHandIns(
    () => ({ handout: createHandoutReference('5A') }),
    ({ start }) => ({ handout: createHandoutReference('5A', false), start: start + 1e7 }),
  );
  await openResults(studio, 'Examples');
  await importHandIn(page, handIns.join(''));
  await expect(page.getByText('2 / 2')).toBeVisible();
  await page.getByRole('combobox', { name: 'Handout' }).selectOption('5A (hints off)');
  await expect(page.getByText('1 / 1')).toBeVisible();
  await pressButton(page, '7');
  await expect(page.getByRole('table', { name: 'Records' })).toContainText(/5A\s*No/);
  await expect(page.getByText('played again')).toBeHidden();
});

test('copies of a version 1 game replace their original, and do not conflict', async ({
  studio,
}) => {
  const { page } = studio;
  const copyFields = { originalId: 'record-0', deviceId: 'shared' };
  const [originalHandIn, ...copies] = createHandIns(
    ({ events }) => ({ playerId: undefined, deviceId: undefined, events: events.slice(0, 5) }),
    () => ({ ...copyFields, handout: createHandoutReference('First') }),
    ({ events }) => ({
      ...copyFields,
      handout: createHandoutReference('Second'),
      events: [...events.slice(0, 5), [events[4][0], 'pause']],
    }),
  );
  await openResults(studio, 'Examples');
  await importHandIn(page, originalHandIn);
  await expect(page.getByText('0 / 1')).toBeVisible();
  await importHandIn(page, copies[0]);
  await expect(page.getByText('1 / 1')).toBeVisible();
  await importHandIn(page, copies[1] + originalHandIn);
  await expect(page.getByText('1 record imported; 1 here already')).toBeVisible();
  await expect(page.getByText('1 player, 2 records')).toBeVisible();
});
