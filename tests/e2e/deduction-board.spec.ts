import { formatHandIn } from '../../shared/play/hand-in';
import { expectAccessible } from './axe';
import { runCli } from '../support/cli';
import { selectSegment } from './locators';
import { openPlayerPage, pressButton } from './player-actions';
import { expect, test } from './studio';

const CAMP = `title: Camp
category Kid: Ana, Bo, Cy
ordered Tent: 1, 2, 3
category Pet: cat, dog, fish
trait boots
scale height (more "is taller than", less "is shorter than")
clue "Ana wears boots."
  Ana is boots
clue "Only the cat's owner may."
  {dog, fish} is not boots
clue "Bo is taller than the dog's owner."
  height(Bo) > height(dog)
clue "The cat is two tents after the dog."
  Tent(cat) = Tent(dog) + 2`;

test.describe('the deduction board', { tag: '@browser' }, () => {
  test('traits, orders and houses are marked, checked, saved and replayed', async ({ studio }) => {
    test.slow();
    const { page } = studio;
    const getMarkCell = (name) => page.getByRole('gridcell', { name });
    const getButton = (name) => page.getByRole('button', { name });
    const strip = page.getByRole('group', { name: 'height' });
    const getWarning = (card) => page.getByRole('img', { name: `go against clue ${card}.` });
    await studio.import('camp.logic', CAMP);
    await selectSegment(page, 'Play');

    await test.step('a card highlights its items, and is flagged while marks contradict it', async () => {
      await expect(page.locator('th.isEmphasized')).toHaveCount(0);
      await expect(page.locator('.marks').first()).toHaveCSS('border-left-width', '2px');
      await expect(
        page.getByRole('columnheader', { name: 'cat', exact: true }).locator('span'),
      ).toHaveCSS('writing-mode', 'horizontal-tb');
      await pressButton(page, 'Ana wears boots.');
      await expect(page.locator('th.isEmphasized')).toHaveText(['boots', 'Ana', 'boots']);
      await getMarkCell('Ana, boots').click();
      await expect(getWarning(1)).toBeVisible();
      await getMarkCell('Ana, boots').click();
      await expect(getWarning(1)).toBeHidden();
      await expect(getMarkCell('Bo, boots')).toHaveAccessibleName(/Nothing marked$/);
    });

    await test.step('an order is marked, found to be a mistake, erased and restored', async () => {
      await pressButton(page, 'Note an order: height');
      await page.getByLabel('Compare…').selectOption('Bo');
      await page.getByLabel('With…').selectOption('dog');
      await getButton(/is taller than Bo/).click();
      await expect(getWarning(3)).toBeVisible();
      await pressButton(page, 'Hint');
      await expect(strip.locator('.wrong')).toBeVisible();
      await expectAccessible(page);
      await getButton(/^Rub out/).click();
      await expect(strip.locator('.item')).toHaveCount(0);
      await page.keyboard.press('ControlOrMeta+z');
      await expect(strip.locator('.item')).toHaveText(['dog', 'Bo']);
      await page.getByLabel('Compare…').selectOption('Bo');
      await page.getByLabel('With…').selectOption('dog');
      await strip.getByRole('button', { name: /^Bo is taller/ }).click();
      await expect(strip.locator('.item')).toHaveText(['Bo', 'dog']);
    });

    await test.step('the houses show the marks of the table, and finish the puzzle', async () => {
      await selectSegment(page, 'Line-up by Tent');
      await page.getByRole('group', { name: 'Line-up by Tent' }).focus();
      for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
      await expect(getButton('1, Bo')).toBeFocused();
      await page.keyboard.press('Enter');
      await getButton('1, dog').dblclick();
      await expectAccessible(page);
      await selectSegment(page, 'Cross table');
      await expect(getMarkCell('Bo, 1')).toHaveAccessibleName(/×$/);
      await expect(getMarkCell('dog, 1')).toHaveAccessibleName(/○$/);
      await studio.reload();
      await expect(strip.locator('.item')).toHaveText(['Bo', 'dog']);
      for (const name of ['1, Cy', '2, Bo', '3, Ana', '2, fish', '3, cat'])
        await getButton(name).dblclick();
      await expect(page.getByText('Solved!')).toBeVisible();
    });

    await test.step('Results replays them', async () => {
      const attempt = await page.evaluate(() => {
        const key = Object.keys(localStorage).find((name) => name.startsWith('hitotsu.attempt.'));
        return JSON.parse(localStorage.getItem(key)).attempt;
      });
      await studio.open('Examples');
      await selectSegment(page, 'Results');
      await page.locator('main input[type=file]').setInputFiles({
        name: 'hand-in.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from(formatHandIn('Ana', [{ ...attempt, player: 'Ana' }])),
      });
      await pressButton(page, 'Ana');
      await page.getByRole('cell').getByRole('button').first().click();
      // Two taps on a cell, the warning between them, and an order.
      await page.getByLabel('Moment').fill('4');
      await expect(getMarkCell('Ana, boots')).toHaveAccessibleName(/○$/);
      await expect(strip.locator('.wrong')).toBeVisible();
      await page.getByLabel('Moment').fill(String(attempt.events.length));
      await expect(getButton('3, cat')).toHaveAccessibleName(/○$/);
    });
  });

  test('a phone has cells of 32 px, and leads to a contradicted card', async ({
    browser,
  }, testInfo) => {
    const file = testInfo.outputPath('baseball.html');
    runCli(`export examples/baseball.logic --out ${file}`);
    const page = await openPlayerPage(browser, file, 'Aoi', {
      viewport: { width: 360, height: 640 },
      hasTouch: true,
    });
    const lastCell = page.getByRole('gridcell', { name: 'Tennant, right fielder' });
    await expect(lastCell).toBeInViewport({ ratio: 0.9 });
    const { width, height } = await lastCell.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(32);

    await page.getByLabel('Grid', { exact: true }).selectOption('Player × Traits');
    await page.getByRole('gridcell', { name: 'Osgood, married' }).tap();
    await page.getByRole('button', { name: 'The marks go against clue 8.' }).tap();
    await expect(page.getByText('Osgood forgot')).toBeVisible();
    await expectAccessible(page);
  });

  test('a tablet shows the grid of the chosen card, and offers the whole table', async ({
    browser,
  }, testInfo) => {
    const file = testInfo.outputPath('zebra.html');
    runCli(`export examples/zebra.logic --out ${file}`);
    const page = await openPlayerPage(browser, file, 'Aoi', {
      viewport: { width: 768, height: 1024 },
      hasTouch: true,
    });
    await page.getByText('boat is crimson').tap();
    const { width } = await page.getByRole('gridcell', { name: 'crimson, Edda' }).boundingBox();
    expect(width).toBeGreaterThanOrEqual(44);
    await page.getByLabel('Grid', { exact: true }).selectOption('Cross table');
    await expect(page.getByRole('gridcell', { name: 'Nothing marked' })).toHaveCount(15 * 25);
  });
});
