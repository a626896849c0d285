import { expect, test } from './studio';

/** Locates the marks of `item` in the grid at `gridIndex` of its row. */
const getMarks = (page, item, gridIndex = 0) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: item, exact: true }) })
    .getByRole('img')
    .nth(gridIndex);

test('switching a card or the assumptions off leaves cells undetermined, and a reload keeps the switch', async ({
  studio,
}) => {
  const { page, verdict } = studio;
  const getCardSwitch = (number) =>
    page.getByRole('switch', { name: `Card ${number}`, exact: true });
  await studio.open('Who plays where?');
  await expect(verdict).toContainText('Exactly one solution');
  await expect(getMarks(page, 'Farrow')).toHaveAccessibleName('○ pitcher');
  await expect(page.locator('table circle')).toHaveCount(9);

  await getCardSwitch(5).uncheck();
  await expect(verdict).toHaveText(/Exactly one solution\s*15 of 16 cards on/);
  await getCardSwitch(1).uncheck();
  await expect(verdict).toContainText('Several solutions');

  await studio.reload();
  await expect(getCardSwitch(1)).not.toBeChecked();
  await expect(getMarks(page, 'Farrow')).toHaveAccessibleName(/^× catcher, /);
  await expect(getMarks(page, 'Brandt')).toHaveAccessibleName('○ centre fielder');

  await studio.open('守備位置はどこ');
  await studio.page.getByRole('switch', { name: 'Use assumed readings' }).uncheck();
  await expect(studio.verdict).toContainText('Several solutions');
  await studio.getButton('Undo').click();
  await expect(studio.verdict).toContainText('Exactly one solution');
});

test('more categories make a triangular cross table', async ({ studio }) => {
  await studio.open('Who keeps the zebra?');
  await expect(studio.page.locator('table circle')).toHaveCount(15 * 5);
  await expect(getMarks(studio.page, 'zebra')).toHaveAccessibleName('○ Jun');

  await studio.page.setViewportSize({ width: 1024, height: 700 });
  for (const mode of ['Play', 'Explain']) {
    await studio.page.getByRole('radio', { name: mode, exact: true }).check();
    const table = studio.page.getByRole('group', { name: 'Cross table' });
    await expect
      .poll(() => table.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight))
      .toBe(0);
  }
});

test('a parse error is reported, survives a reload, and can be fixed', async ({ studio }) => {
  const { page, verdict, textEditor } = studio;
  await studio.create('Deduction');
  await studio.showText();
  await textEditor.press('ControlOrMeta+End');
  await page.keyboard.type('Cy is fsh');
  await expect(verdict).toContainText('Line 8: Unknown name “fsh”. Did you mean “fish”?');
  const viewport = page.viewportSize();
  await page.setViewportSize({ width: 375, height: 667 });
  const message = page.locator('[data-verdict] span[title]');
  expect(await message.evaluate((span) => span.scrollHeight - span.clientHeight)).toBe(0);
  await page.setViewportSize(viewport);

  await studio.reload();
  await expect(textEditor).toContainText('Cy is fsh');
  await page.getByRole('radio', { name: 'Print' }).check();
  await expect(page.getByText('The text of this puzzle has an error.')).toBeVisible();
  await studio.getButton('Show in text').click();
  await expect(textEditor).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('i');
  await expect(verdict).toContainText('No solution');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(textEditor).toContainText('Cy is fsh');
  await studio.getButton('Use the last valid text').click();
  await expect(verdict).toContainText('Exactly one solution');
});

test('markup in a puzzle stays text', async ({ studio }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await studio.import(
    'a.logic',
    `title: ${markup}\ncategory A: "${markup}", b\ncategory B: x, y\nclue "${markup}"`,
  );
  await expect(studio.page.getByRole('rowheader', { name: markup })).toBeVisible();
  await expect(studio.page.locator('main img')).toHaveCount(0);
});
