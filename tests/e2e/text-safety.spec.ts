import { pathToFileURL } from 'node:url';
import { runCli } from '../support/cli';
import { pressButton } from './player-actions';
import { expect, test } from './studio';

const TITLE = '../x <img src=x>';
const CARD = '</script><img src=y> =1+1';
const PUZZLE = `title: ${TITLE}
category __proto__: constructor, "<script>"
category toString: "=1+1", "../x"
clue "${CARD}"
  constructor is "=1+1"
`;

/**
 * Dispatches the Enter that ends an IME composition, in its Chrome and Safari forms. Returns
 * whether each was cancelled.
 */
const confirmComposition = (field) =>
  field.evaluate((input) =>
    [{ isComposing: true }, { keyCode: 229 }].map((compositionInit) => {
      const init = { key: 'Enter', bubbles: true, cancelable: true, ...compositionInit };
      return input.dispatchEvent(new KeyboardEvent('keydown', init)) ? 'left' : 'cancelled';
    }),
  );

test('the studio escapes names and stays offline', { tag: '@browser' }, async ({ studio }) => {
  const { page } = studio;
  const requestUrls = [];
  page.context().on('request', (request) => requestUrls.push(request.url()));
  await studio.import('a.logic', PUZZLE);
  await expect(studio.titleField).toHaveValue(TITLE);
  await studio.reload();
  await expect(studio.verdict).toContainText('Exactly one solution');
  await expect(page.locator('img[src=x], img[src=y], body script')).toHaveCount(0);
  const { name } = await studio.captureExport(() => studio.runItemAction(TITLE, 'Export as .svg'));
  expect(name).toMatch(/^x[^/\\<>]*\.svg$/);
  const { origin } = new URL(page.url());
  expect(
    requestUrls.filter((url) => !url.startsWith('data:') && new URL(url).origin !== origin),
  ).toEqual([]);

  await studio.titleField.focus();
  await confirmComposition(studio.titleField);
  await expect(studio.titleField).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(studio.titleField).not.toBeFocused();
});

test(
  'an export escapes names and stays offline',
  { tag: '@browser' },
  async ({ page }, testInfo) => {
    const file = testInfo.outputPath('page.html');
    runCli(`export - --out ${file}`, PUZZLE);
    const requestUrls = [];
    page.on('request', (request) => requestUrls.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    const field = page.getByLabel('Your name or seat number');
    await field.fill('__proto__');
    expect(await confirmComposition(field)).toEqual(['left', 'cancelled']);
    await pressButton(page, 'Start');
    await expect(page.getByText(CARD)).toBeVisible();
    await expect(page.locator('img[src=x], img[src=y]')).toHaveCount(0);
    expect(requestUrls.filter((url) => !url.startsWith('data:'))).toEqual([
      pathToFileURL(file).href,
    ]);
  },
);
