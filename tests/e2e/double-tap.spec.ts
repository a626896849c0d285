import { runCli } from '../support/cli';
import { continueAs, enterValue, pressButton, openPlayerPage } from './player-actions';
import { expect, test } from './studio';

const DEVICES = {
  mouse: { viewport: { width: 1280, height: 800 } },
  touch: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
};

/** A person's interval between two taps, in which the first one takes effect. */
const TAP_INTERVAL_MS = 120;
/** Long enough that a tap does not pair with the one before. */
const SEPARATE_TAP_INTERVAL_MS = 600;

const getButton = (page, name) => page.getByRole('button', { name, exact: true });
const getValues = (page) => page.locator('text.value');

function openHandout(browser, puzzleFile, device) {
  const file = test.info().outputPath('handout.html');
  runCli(`export ${puzzleFile} --out ${file}`);
  return openPlayerPage(browser, file, 'Aoi', DEVICES[device]);
}

async function doubleTap(locator, device) {
  const page = locator.page();
  await page.waitForTimeout(SEPARATE_TAP_INTERVAL_MS);
  const { x, y, width, height } = await locator.boundingBox();
  const point = [x + width / 2, y + height / 2];
  for (const clickCount of [1, 2]) {
    if (device === 'touch') await page.touchscreen.tap(...point);
    else {
      await page.mouse.move(...point);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
    await page.waitForTimeout(TAP_INTERVAL_MS);
  }
}

for (const device of Object.keys(DEVICES))
  test.describe(`a double tap by ${device}`, { tag: '@browser' }, () => {
    test('on Hint keeps the board, and a rewind can be undone after a restart', async ({
      browser,
    }) => {
      const page = await openHandout(browser, 'examples/seven-sums.blocks', device);
      await enterValue(page, 1, 1, 2);
      await enterValue(page, 1, 2, 3);
      await doubleTap(getButton(page, 'Hint'), device);
      await expect(page.locator('text.isWrong')).toHaveText(['2']);
      await expect(getValues(page)).toHaveText(['2', '3']);

      await pressButton(page, 'Back to before my first mistake');
      await expect(getValues(page)).toHaveCount(0);
      await page.reload();
      await continueAs(page, 'Aoi');
      await pressButton(page, 'Undo');
      await expect(getValues(page)).toHaveText(['2', '3']);
      await doubleTap(getButton(page, 'Undo'), device);
      await expect(getValues(page)).toHaveCount(0);
    });

    test('marks a ○ although the first tap moves the table', async ({ browser }) => {
      const page = await openHandout(browser, 'examples/picnic.logic', device);
      await page.addStyleTag({
        content: 'table:has([aria-label$=": ×"]) { translate: 0 12px; }',
      });
      const cell = page.getByRole('gridcell', { name: 'Duck, orange' });
      await doubleTap(cell, device);
      await expect(cell).toHaveAccessibleName('Duck, orange: ○');
    });

    test('switches a toggle once, and shows one stage of a hint', async ({ browser }) => {
      const page = await openHandout(browser, 'examples/seven-sums.blocks', device);
      await doubleTap(getButton(page, 'Pencil'), device);
      await expect(getButton(page, 'Pencil')).toHaveAttribute('aria-pressed', 'true');
      await pressButton(page, 'Hint');
      await pressButton(page, 'Which rule?');
      await doubleTap(getButton(page, 'Show the step'), device);
      await expect(getButton(page, 'Do it')).toBeVisible();
      await expect(getValues(page)).toHaveCount(0);
    });

    test('on a cell of the cross table still marks ○', async ({ browser }) => {
      const page = await openHandout(browser, 'examples/picnic.logic', device);
      const cell = page.getByRole('gridcell', { name: ', ' }).first();
      await doubleTap(cell, device);
      await expect(cell).toHaveAccessibleName(/○$/);
    });
  });
