// Games, hand-ins, deletion and settings belong to one handout and one player.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unwrap } from '#shared/core/result';
import { encodePayload } from '#shared/play/codec';
import { parseHandout } from '#shared/play/handout';
import { extractCodes, parseHandIn } from '#shared/play/hand-in';
import { runCli, ROOT } from '../support/cli';
import { expectAccessible } from './axe';
import {
  addProfile,
  continueAs,
  enterName,
  enterValue,
  enterSolution,
  pressButton,
  selectProfile,
  takeHint,
} from './player-actions';
import { expect, test } from './studio';

const SOLUTION = ['1342', '3124', '2413', '4231'];
const PLAYER_URL = pathToFileURL(join(ROOT, 'out', 'renderer', 'play.html')).href;

const readFixture = (name) => readFileSync(join(ROOT, 'tests', 'fixtures', name), 'utf8');
const getValues = (page) => page.locator('text.value');
const getNameField = (page) => page.getByRole('textbox', { name: 'Your name or seat number' });

/** Exports "Seven sums" under `title`, and returns the URL of the page. */
function exportHandout(title, flags = '') {
  const file = test.info().outputPath(`${title}.html`);
  runCli(`export examples/seven-sums.blocks --out ${file} ${flags}`.trim());
  return pathToFileURL(file).href;
}

async function readAttempts(page) {
  await pressButton(page, 'Hand in');
  const text = await page.getByLabel('Code', { exact: true }).inputValue();
  await pressButton(page, 'Close');
  return unwrap(parseHandIn(extractCodes(text)[0].code));
}

async function deleteRecords(page) {
  for (const name of ['Hand in', 'Delete my records', 'Yes, delete them'])
    await pressButton(page, name);
}

/** Stores a game of "Seven sums" with one move as version 1 did, under the name `7`. */
async function storeV1Game(page, otherItems = {}) {
  const [[key, game]] = Object.entries(JSON.parse(readFixture('storage-1.json')).local);
  const items = { [key]: { ...game, attempt: { ...game.attempt, player: '7' } }, ...otherItems };
  await page.evaluate((entries) => {
    for (const [name, value] of entries) localStorage.setItem(name, JSON.stringify(value));
  }, Object.entries(items));
  await page.reload();
  return key;
}

/** Returns the code of a version 1 link to the puzzles of the fixture. */
function createV1Code(title, hints) {
  const { puzzles } = unwrap(parseHandout(new URL(readFixture('link-1.txt')).hash.slice(1)));
  return encodePayload({ version: 1, title, hints, puzzles: puzzles.slice(0, 1) });
}

async function startAnotherPuzzle(page) {
  await pressButton(page, 'Another');
  await expect(getValues(page)).toHaveCount(0);
}

test.describe('players', { tag: '@browser' }, () => {
  test('two handouts share no game, hand-in or deletion', async ({ page }) => {
    const homeworkUrl = exportHandout('Homework');
    const examUrl = exportHandout('Exam', '--no-hints');
    await page.goto(homeworkUrl);
    await enterName(page, '7');
    await enterSolution(page, SOLUTION);

    await page.goto(examUrl);
    await enterName(page, '07');
    await enterValue(page, 1, 1, 2);
    await expect(getValues(page)).toHaveText(['2']);
    await pressButton(page, 'Puzzles');
    expect(await readAttempts(page)).toMatchObject([
      { player: '07', handout: { title: 'Exam', hints: false } },
    ]);
    await deleteRecords(page);
    await enterName(page, '07');
    await expect(page.getByRole('grid')).toBeVisible();
    await expect(getValues(page)).toHaveCount(0);

    await page.goto(homeworkUrl);
    await continueAs(page, '7');
    await expect(page.getByText('Solved!')).toBeVisible();
  });

  test('two pupils with one name keep their own games, settings and hand-ins', async ({ page }) => {
    await page.clock.setFixedTime(new Date(2027, 0, 8, 9, 30));
    await page.goto(exportHandout('Homework'));
    await enterName(page, 'Yuki');
    await enterValue(page, 1, 1, 1);
    await page.getByLabel('More').click();
    await page.getByText('Show the time').click();

    await page.reload();
    await enterName(page, 'Yuki');
    await expect(page.getByText('Last played 8 January 2027 at 09:30')).toBeVisible();
    await expectAccessible(page);
    await pressButton(page, 'I am someone else');
    await enterValue(page, 2, 2, 3);
    await expect(getValues(page)).toHaveText(['3']);
    await expect(page.getByRole('timer')).toHaveCount(0);
    await pressButton(page, 'Puzzles');
    const secondAttempts = await readAttempts(page);
    expect(secondAttempts).toMatchObject([{ player: 'Yuki (2)' }]);

    await pressButton(page, 'Not you?');
    await enterName(page, 'yuki');
    await expect(page.getByRole('button', { name: 'Continue as' })).toHaveCount(2);
    await page.getByRole('button', { name: 'Continue as' }).first().click();
    await expect(getValues(page)).toHaveText(['1']);
    await expect(page.getByRole('timer')).toBeVisible();
    await pressButton(page, 'Puzzles');
    const [firstAttempt] = await readAttempts(page);
    expect(firstAttempt.playerId).not.toBe(secondAttempts[0].playerId);

    await deleteRecords(page);
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(
      firstAttempt.playerId,
    );
    await continueAs(page, 'Yuki (2)');
    await expect(getValues(page)).toHaveText(['3']);
  });

  test('a version 1 game stays out of a new test, and survives deletion in a new handout', async ({
    page,
  }) => {
    await page.goto(exportHandout('Exam', '--no-hints'));
    const key = await storeV1Game(page, { 'hitotsu.timer': true });
    const originalGameJson = await page.evaluate((name) => localStorage.getItem(name), key);
    await enterName(page, '7');
    await expect(page.getByRole('grid')).toBeVisible();
    await expect(getValues(page)).toHaveCount(0);
    await expect(page.getByRole('timer')).toHaveCount(0);

    await page.goto(exportHandout('Homework'));
    await continueAs(page, '7');
    await expect(page.getByRole('timer')).toBeVisible();
    await enterValue(page, 1, 2, 3);
    await expect(getValues(page)).toHaveText(['1', '3']);
    await pressButton(page, 'Puzzles');
    await deleteRecords(page);
    expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(originalGameJson);
    await enterName(page, '7');
    await expect(page.getByRole('grid')).toBeVisible();
    await expect(getValues(page)).toHaveCount(0);
  });

  test('a version 1 test neither opens, lists nor deletes what may be homework', async ({
    page,
  }) => {
    const homeworkCode = createV1Code('Homework', true);
    const examCode = createV1Code('Exam', false);
    await page.goto(`${PLAYER_URL}#${examCode}`);
    const key = await storeV1Game(page, { 'hitotsu.handouts': [examCode, homeworkCode] });
    await expect(getNameField(page)).toBeVisible();
    await expect(page.getByRole('link')).toHaveCount(0);
    await enterName(page, '7');
    await pressButton(page, 'Puzzles');
    expect(await readAttempts(page)).toEqual([]);
    await deleteRecords(page);
    await page.goto(PLAYER_URL);
    await expect(page.getByRole('link')).toHaveText(['Exam']);

    await page.goto(`${PLAYER_URL}#${homeworkCode}`);
    await continueAs(page, '7');
    await expect(getValues(page)).toHaveText(['1']);
    await pressButton(page, 'Puzzles');
    const [{ id, originalId }] = await readAttempts(page);
    expect(key).toContain(originalId);
    expect(id).not.toBe(originalId);
  });

  test('a version 1 game of either of two tests is handed in apart', async ({ page }) => {
    const codes = [createV1Code('Exam', false), createV1Code('Retake', false)];
    await page.goto(`${PLAYER_URL}#${codes[0]}`);
    const key = await storeV1Game(page, { 'hitotsu.handouts': codes });
    await enterName(page, '7');
    await pressButton(page, 'Puzzles');
    await pressButton(page, 'Hand in');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      pressButton(page, 'Save the earlier games'),
    ]);
    const [{ code }] = extractCodes(readFileSync(await download.path(), 'utf8'));
    expect(unwrap(parseHandIn(code)).map(({ id }) => `hitotsu.attempt.${id}`)).toEqual([key]);
  });

  test('deletion can be refused, and does not change the device id', async ({ page }) => {
    await page.goto(exportHandout('Homework'));
    await enterName(page, '7');
    await enterValue(page, 1, 1, 1);
    for (const name of ['Puzzles', 'Hand in', 'Delete my records']) await pressButton(page, name);
    await expect(page.getByRole('alertdialog')).toContainText('If you have not handed them in');
    await expectAccessible(page);
    for (const name of ['No, keep them', 'Close']) await pressButton(page, name);
    const [{ deviceId }] = await readAttempts(page);
    expect(deviceId).toEqual(expect.any(String));
    await deleteRecords(page);
    await enterName(page, '7');
    await enterValue(page, 1, 1, 1);
    await pressButton(page, 'Puzzles');
    expect(await readAttempts(page)).toMatchObject([{ deviceId }]);
  });

  test('an expression that makes the target names the unused numbers', async ({ page }) => {
    await page.goto(`${PLAYER_URL}${new URL(readFixture('link-1.txt')).hash}`);
    await enterName(page, '7');
    await page.getByRole('button', { name: 'The ticket 3478' }).click();
    await page.getByLabel('Or type it all').fill('3+7');
    await page.keyboard.press('Enter');
    await expect(page.getByText('That makes 10, but you must use 4 and 8 too.')).toBeVisible();

    // A sign with no tile chosen applies to the last result.
    await pressButton(page, 'Undo');
    for (const name of ['3', 'Multiplication', '4', 'Addition', '8'])
      await page.getByRole('button', { name, exact: true }).click();
    await expect(page.getByRole('button', { name: '20 3 × 4 + 8' })).toBeVisible();
  });

  test('each practice player returns to their own puzzle, whatever was played since', async ({
    studio,
  }) => {
    const { page } = studio;
    await pressButton(page, 'Play a new one');
    await enterValue(page, 1, 1, 1);
    await addProfile(page, 'Ana');
    await enterValue(page, 1, 2, 2);
    await selectProfile(page, 'Guest');
    await enterValue(page, 4, 4, 3);
    await selectProfile(page, 'Ana');
    await expect(getValues(page)).toHaveText(['1', '2']);

    await addProfile(page, 'Ben');
    await startAnotherPuzzle(page);
    await enterValue(page, 1, 1, 4);
    await page.getByLabel('Size').selectOption('5×5');
    await selectProfile(page, 'Ana');
    await expect(getValues(page)).toHaveText(['1', '2']);
    await expect(page.getByLabel('Size')).toHaveValue('4×4');
  });

  test('a practice name claims the games begun since the page loaded, and no others', async ({
    studio,
  }) => {
    const { page } = studio;
    await pressButton(page, 'Play a new one');
    await enterValue(page, 1, 1, 4);
    await page.reload();
    await expect(getValues(page)).toHaveText(['4']);
    for (const value of [1, 2, 3]) {
      await startAnotherPuzzle(page);
      await enterValue(page, 1, 1, value);
    }
    await studio.open('Examples');
    await pressButton(page, 'Play a new one');
    await addProfile(page, 'Ben');
    await expect(getValues(page)).toHaveText(['3']);
    expect(await readAttempts(page)).toHaveLength(3);
  });

  test('a version 1 link continues its game, and deletes it for good', async ({ page }) => {
    const code = new URL(readFixture('link-1.txt')).hash.slice(1);
    await page.goto(`${PLAYER_URL}#${code}`);
    const key = await storeV1Game(page, { 'hitotsu.handouts': [code] });
    await continueAs(page, '7');
    await page.getByRole('button', { name: 'Seven sums Started' }).click();
    await expect(getValues(page)).toHaveText(['1']);
    await pressButton(page, 'Puzzles');
    await deleteRecords(page);
    expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBeNull();
  });

  test('an installed player opens a pasted link', async ({ page }) => {
    const manifest = readFileSync(join(ROOT, 'out', 'renderer', 'play.webmanifest'), 'utf8');
    expect(JSON.parse(manifest)).not.toHaveProperty('start_url');
    const link = readFixture('link-1.txt').trim();
    await page.goto(PLAYER_URL);
    await page.getByLabel('Paste the link').fill(link.slice(0, -9));
    await pressButton(page, 'Open');
    await expect(page.getByRole('alert')).toContainText('This link is not whole');
    await page.getByLabel('Paste the link').fill(link);
    await pressButton(page, 'Open');
    await expect(page.getByRole('heading', { name: 'Class 5B' })).toBeVisible();
  });

  test('hint, pause, hint counts as one hint', async ({ page }) => {
    await page.goto(exportHandout('Homework'));
    await enterName(page, '7');
    await pressButton(page, 'Hint');
    await expect(page.getByRole('button', { name: 'Which rule?' })).toBeVisible();
    await pressButton(page, 'Puzzles');
    await page.getByRole('button', { name: 'Seven sums' }).click();
    await takeHint(page);
    await pressButton(page, 'Undo');
    await enterSolution(page, SOLUTION);
    await expect(page.getByText(/with 1 hint$/)).toBeVisible();
  });

  test('practice gives earlier moves to a late name, and asks after a restart if there are several', async ({
    studio,
  }) => {
    const { page } = studio;
    await pressButton(page, 'Play a new one');
    await enterValue(page, 1, 1, 1);
    await pressButton(page, 'Another');
    await expect(getValues(page)).toHaveCount(0);
    await enterValue(page, 1, 1, 2);
    await addProfile(page, '3');
    await expect(getValues(page)).toHaveText(['2']);
    expect(await readAttempts(page)).toMatchObject([{ player: '3' }, { player: '3' }]);

    await page.reload();
    await expect(getValues(page)).toHaveText(['2']);
    await addProfile(page, '4');
    await page.reload();
    await expect(page.getByRole('dialog', { name: 'Who is playing?' })).toBeVisible();
    await pressButton(page.getByRole('dialog'), '3');
    await expect(getValues(page)).toHaveText(['2']);

    await deleteRecords(page);
    await expect(getValues(page)).toHaveCount(0);
    const storedText = await page.evaluate(() => Object.values(localStorage).join());
    expect(storedText).not.toMatch(/"(player|name)":"3"/);
  });
});
