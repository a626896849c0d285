import { expectAccessible } from './axe';
import { expect, test } from './studio';

const getColorScheme = (page) =>
  page.evaluate(() =>
    parseInt(getComputedStyle(document.body).backgroundColor.slice(4)) < 128 ? 'dark' : 'light',
  );

const listControlsOutsideWindow = (page) =>
  page
    .locator('main :is(button, input, select)')
    .evaluateAll((controls) =>
      controls
        .filter((control) => control.getBoundingClientRect().right > innerWidth)
        .map((control) => control.outerHTML),
    );

test('the language and the theme can be chosen, and are remembered', async ({ studio }) => {
  const { page } = studio;
  await studio.open('Seven sums');
  for (const option of ['Dark', '日本語']) {
    await studio.getButton('Language and appearance').click();
    await page.getByRole('menuitemcheckbox', { name: option }).click();
  }
  await expect(studio.verdict).toContainText('解はただ一つ');
  await studio.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  expect(await getColorScheme(page)).toBe('dark');
});

for (const [locale, colorScheme, firstTitle] of [
  ['en-GB', 'light', 'Who plays where?'],
  ['ja-JP', 'dark', '守備位置はどこ'],
]) {
  test.describe(`${locale}, ${colorScheme}`, { tag: '@browser' }, () => {
    test.use({
      locale,
      colorScheme,
      viewport: { width: 1024, height: 700 },
      reducedMotion: 'reduce',
    });

    test('the first screen follows the system, and axe passes each kind of screen', async ({
      studio,
    }) => {
      test.slow();
      const { page, puzzleTitles } = studio;
      await expect(puzzleTitles.first()).toHaveText(firstTitle);
      expect(await getColorScheme(page)).toBe(colorScheme);
      await expectAccessible(page);
      await page.locator('nav [aria-haspopup]').first().click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      for (const index of [0, 4, 6]) {
        await puzzleTitles.nth(index).click();
        await expect(page.locator('[data-verdict]')).not.toHaveAttribute('data-verdict', 'pending');
        await expectAccessible(page);
      }
      await page.getByRole('tab').last().click();
      await expectAccessible(page);
      await page.setViewportSize({ width: 800, height: 600 });
      await expect(page.locator('main > header button').last()).toBeInViewport({ ratio: 1 });
      expect((await page.locator('input.title').boundingBox()).width).toBeGreaterThan(150);
      await page.setViewportSize({ width: 320, height: 568 });
      const boardBounds = await page.locator('.frame > .board').boundingBox();
      expect(boardBounds).toMatchObject({ width: 320, height: 460 });
      expect(boardBounds.y).toBeLessThan(160);
      expect(await listControlsOutsideWindow(page)).toEqual([]);
      await page.setViewportSize({ width: 1024, height: 700 });
      for (const [view, readySelector] of [
        ['hasse', '.node.unique'],
        ['explain', '.walkthrough'],
      ]) {
        await page.locator(`input[value=${view}]`).check();
        await page.locator(readySelector).first().waitFor();
        await expectAccessible(page);
      }
    });
  });
}
