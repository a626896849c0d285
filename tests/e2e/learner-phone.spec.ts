import { expect, test } from './studio';

test.use({ skipsWelcome: false, reducedMotion: 'reduce', viewport: { width: 375, height: 667 } });

test('a child reads, drills and plays on a phone', { tag: '@browser' }, async ({ studio }) => {
  const { page } = studio;
  await studio.getButton('My progress').click();
  await expect(page.getByText('Your first puzzle')).toBeVisible();
  await page.getByRole('button', { name: 'Your first puzzle' }).click();
  await expect(page.getByText('Who has to share with the bee?')).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByRole('gridcell', { name: 'boots, pear' })).toBeInViewport({ ratio: 0.9 });

  await studio.getButton('All lessons').click();
  await page.getByRole('button', { name: 'Straight from a clue' }).click();
  await page.getByRole('radio', { name: 'Try it' }).check();
  await expect(page.getByRole('button', { name: 'Read clue 1 aloud' })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Cross table' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Learn');

  await studio.getButton('Play a new one').click();
  await expect(page.getByRole('gridcell').last()).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByLabel('Size')).toBeHidden();
  await studio.getButton('Change puzzle').click();
  await expect(page.getByLabel('Size')).toBeVisible();
  await expect(studio.library).toBeHidden();
  await studio.getButton('Show or hide the library').click();
  await studio.open('Bin');
  await expect(studio.library).toBeHidden();

  await studio.getButton('Show or hide the library').click();
  await studio.open('Examples');
  for (const name of ['Start a lesson', 'Hand out', 'Generate blocks…']) {
    const { x, width } = await studio.getButton(name).boundingBox();
    expect(x + width).toBeLessThanOrEqual(375);
  }
});

test(
  'a mistake is recorded once it is marked, and a double tap is not',
  { tag: '@browser' },
  async ({ studio: { page } }) => {
    await page.evaluate(() => localStorage.setItem('hitotsu.mark-mistakes', 'true'));
    await page.reload();
    await page.getByRole('button', { name: /^Deduction/ }).click();
    const listEventTypes = () =>
      page.evaluate(() => {
        const key = Object.keys(localStorage).find((name) => name.startsWith('hitotsu.attempt.'));
        return JSON.parse(localStorage[key]).attempt.events.map(([, type]) => type);
      });
    await page.getByRole('gridcell', { name: 'Duck, orange' }).dblclick();
    await page.getByRole('gridcell', { name: 'Cat, pear' }).click();
    await expect.poll(listEventTypes).toEqual(['move', 'move', 'move', 'flag']);
    await expect(page.locator('.wrong:not([d=""])').first()).toBeVisible();
    await page.getByRole('gridcell', { name: 'Pig, pear' }).dblclick();
    await expect.poll(listEventTypes).toContain('warning');
    await page.keyboard.press('Space');
    await expect(page.getByRole('gridcell', { name: 'Pig, pear: Nothing marked' })).toBeVisible();
  },
);
