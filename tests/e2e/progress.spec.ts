import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '#shared/core/lists';
import { ROOT } from '../support/cli';
import { expectAccessible } from './axe';
import {
  addProfile,
  enterSolution,
  openProfiles,
  pressButton,
  selectProfile,
} from './player-actions';
import { expect, test } from './studio';

const LIBRARY_TEXT = readFileSync(join(ROOT, 'tests', 'fixtures', 'library-2.hitotsu'), 'utf8');

async function openProgress(page) {
  for (const name of ['Learn', 'My progress']) await pressButton(page, name);
}

const getHistoryRows = (page) =>
  page.getByRole('table', { name: 'My puzzles' }).locator('tbody tr');

test(
  'a guest’s game is credited, passes to a profile, and survives renaming, deletion and a reload',
  { tag: '@browser' },
  async ({ studio }) => {
    const { page } = studio;
    await studio.open('Seven sums');
    await page.getByRole('radio', { name: 'Play' }).check();
    await enterSolution(page, ['1342', '3124', '2413', '4231']);
    await openProgress(page);
    await expect(getHistoryRows(page)).toHaveText([/4×4.*Seven sums/]);
    await expect(page.getByRole('button', { name: /^A block of one cell Learning/ })).toBeVisible();
    await expectAccessible(page);

    await addProfile(page, 'An');
    await expect(getHistoryRows(page)).toHaveCount(1);
    await addProfile(page, 'Ben');
    await expect(getHistoryRows(page)).toHaveCount(0);

    await openProfiles(page);
    await pressButton(page, 'Rename An');
    await page.keyboard.type('Ana');
    await page.keyboard.press('Enter');
    await pressButton(page, 'Delete Ana');
    await expectAccessible(page);
    await page.reload();
    await openProfiles(page);
    for (const name of ['Bring back', 'Ana']) await pressButton(page, name);
    await expect(getHistoryRows(page)).toHaveCount(1);
    await selectProfile(page, 'Guest');
    await expect(getHistoryRows(page)).toHaveCount(0);
  },
);

test(
  'an imported profile is added once, and its due review starts in one click',
  { tag: '@browser' },
  async ({ studio }) => {
    const { page } = studio;
    await page.clock.setFixedTime(new Date('2027-03-01'));
    await studio.import('library.hitotsu', LIBRARY_TEXT);
    await expect(page.getByText('The progress of 1 player was added')).toBeVisible();
    await pressButton(page, 'Done');
    await studio.import('library.hitotsu', LIBRARY_TEXT);
    await expect(page.getByText('No project or puzzle needed changing.')).toBeVisible();
    await expect(page.getByText('The progress of')).toHaveCount(0);
    await page.reload();

    await openProgress(page);
    await selectProfile(page, 'Yuki');
    await expect(getHistoryRows(page)).toHaveText([/Seven sums.*1:35/]);
    await expect(page.getByRole('definition')).toHaveText(['1', /^0/, '3']);
    await pressButton(page, 'Start screen');
    await page.getByRole('button', { name: /quick review A block of one cell/ }).click();
    await expect(page.getByRole('img', { name: '0 of 3 right' })).toBeVisible();
    await pressButton(page, 'Show me');
    await pressButton(page, 'All lessons');
    await pressButton(page, 'My progress');
    await expect(page.getByTestId('suggestion')).toContainText('Last in its block');
  },
);

test(
  'a version 1 name becomes a profile and can be joined to another, whose oldest moves are evicted',
  { tag: '@browser' },
  async ({ studio }) => {
    const { page } = studio;
    const library = JSON.parse(LIBRARY_TEXT);
    const [game] = library.games;
    const [profile] = library.profiles;
    const ids = range(1002).map(String);
    const owner = { player: profile.name, playerId: profile.id };
    const games = ids.map((id) => ({
      ...game,
      attempt: { ...game.attempt, ...owner, id, events: [[1, 'solved']] },
      lastPlayed: Number(id),
    }));
    games.push({ ...game, attempt: { ...game.attempt, player: 'Yu' } });
    profile.games = ids.map((id) => ({ ...profile.games[0], id, puzzleKey: id }));
    await studio.import('library.hitotsu', JSON.stringify({ ...library, games }));
    await pressButton(page, 'Done');
    await openProgress(page);
    await selectProfile(page, 'Yu');
    await expect(getHistoryRows(page)).toHaveText([/Finish it/]);

    await openProfiles(page);
    await pressButton(page, 'Rename Yu');
    await page.keyboard.type('yuki');
    await pressButton(page, 'Join the two');
    await pressButton(page, 'Close');
    await expect(page.getByRole('definition').first()).toHaveText('1002');
    const indices = await page.evaluate(() =>
      Object.keys(localStorage).flatMap((key) => /attempt\..+\.(\d+)$/.exec(key)?.[1] ?? []),
    );
    expect([indices.length, Math.min(...indices.map(Number))]).toEqual([999, 3]);
  },
);

test(
  'a guest’s unfinished game passes to a new profile',
  { tag: '@browser' },
  async ({ studio: { page } }) => {
    await pressButton(page, 'Play a new one');
    await page.getByRole('gridcell').first().click();
    await page.keyboard.press('1');
    await page.reload();
    await openProfiles(page);
    await page.getByLabel('New player').fill('Tom');
    await page.getByLabel('Keep what I have done as Guest').check();
    await pressButton(page, 'Add');
    await pressButton(page, 'My progress');
    await page.getByRole('radio', { name: 'Blocks' }).check();
    await expect(page.getByRole('button', { name: 'Finish it' })).toBeVisible();
  },
);

test(
  'an unfinished puzzle that was replaced can be resumed',
  { tag: '@browser' },
  async ({ studio: { page } }) => {
    await pressButton(page, 'Play a new one');
    const firstCell = page.getByRole('gridcell').first();
    await firstCell.click();
    await page.keyboard.press('1');
    const filledName = await firstCell.getAttribute('aria-label');

    await page.getByLabel('Size').selectOption('5×5');
    await expect(page.getByRole('gridcell')).toHaveCount(25);
    const noticeBounds = await page.locator('.notice').boundingBox();
    const mainBounds = await page.getByRole('main').boundingBox();
    expect(noticeBounds.x + noticeBounds.width).toBeLessThan(mainBounds.x);
    await pressButton(page, 'Show or hide the library');
    const footerBounds = await page.locator('.footer .notice').boundingBox();
    const barBounds = await page.locator('.game-bar').boundingBox();
    expect(footerBounds.y).toBeGreaterThan(barBounds.y + barBounds.height - 1);
    await pressButton(page, 'Finish it');
    await expect(firstCell).toHaveAccessibleName(filledName);

    await page.getByLabel('Size').selectOption('5×5');
    await page.getByLabel('Kind').selectOption('numbers');
    await page.getByLabel('Size').selectOption({ index: 1 });
    await page.getByLabel('Kind').selectOption('blocks');
    await expect(page.getByLabel('Size')).toHaveValue('5×5');
    await page.reload();
    await pressButton(page, 'My progress');
    await page.getByRole('radio', { name: 'Blocks' }).check();
    await getHistoryRows(page).getByRole('button', { name: 'Finish it' }).click();
    await expect(firstCell).toHaveAccessibleName(filledName);
    await expect(page.getByLabel('Size')).toHaveValue('4×4');

    // A notice's timeout must not move the controls above its row.
    await page.setViewportSize({ width: 375, height: 667 });
    await page.clock.install();
    await pressButton(page, 'Change puzzle');
    await page.getByLabel('Size').selectOption('5×5');
    await expect(page.getByRole('gridcell')).toHaveCount(25);
    await expect(page.locator('.footer .notice')).toBeVisible();
    const expectedBounds = await page.locator('.game-bar').boundingBox();
    await page.clock.fastForward(10_000);
    expect(await page.locator('.game-bar').boundingBox()).toEqual(expectedBounds);
    await pressButton(page, 'My progress');
    await expect(page.locator('.notice')).toBeHidden();
  },
);

test.describe(() => {
  test.use({ locale: 'ja-JP' });

  test('the first puzzle is listed under its Japanese title @browser', async ({
    studio: { page },
  }) => {
    await pressButton(page, 'Hitotsu');
    await page.getByRole('button', { name: /^計算ブロック/ }).click();
    await page.getByRole('gridcell').first().click();
    await page.keyboard.press('4');
    await page.goBack();
    await pressButton(page, 'わたしの きろく');
    await expect(page.getByRole('table').last()).toContainText('はじめの一歩');
  });
});
