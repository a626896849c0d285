import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/cli';
import { expect, test } from './studio';

test.describe('Chrome 111, Firefox 115 and Safari 16.4', { tag: '@browser' }, () => {
  test('the built styles use no function that they lack', async ({ browser }) => {
    const directory = join(ROOT, 'out', 'renderer');
    const readBuiltFile = (path) => readFileSync(join(directory, path), 'utf8');
    const studioStyles = readdirSync(directory, { recursive: true })
      .filter((path) => path.endsWith('.css'))
      .map(readBuiltFile);
    const playerPage = await browser.newPage();
    await playerPage.goto(pathToFileURL(join(directory, 'play.html')).href);
    await playerPage.getByRole('main').waitFor();
    const playerStyle = (await playerPage.locator('style').allTextContents()).join('');
    await playerPage.close();
    expect(playerStyle).toContain('.game-bar');
    expect(studioStyles.length).toBeGreaterThan(0);
    for (const style of [...studioStyles, playerStyle])
      expect(style.match(/\b(round|mod|pow|sqrt|light-dark)\(|:has\(/g)).toBeNull();
  });

  test('SVG is copied without ClipboardItem.supports', async ({ studio, context }) => {
    const { page } = studio;
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate(() => delete ClipboardItem.supports);
    await studio.runItemAction('Seven sums', 'Copy the board as SVG');
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^<svg/);
  });

  test('a download can still be read after it has started', async ({ studio }) => {
    const { page } = studio;
    await page.evaluate(() => {
      window.revokedUrls = [];
      URL.revokeObjectURL = (url) => window.revokedUrls.push(url);
    });
    await studio.captureExport(() => studio.runItemAction('Seven sums', 'Export as .keen'));
    expect(await page.evaluate(() => window.revokedUrls)).toEqual([]);
  });
});
