import { expect, test } from './studio';

/** Returns the page coordinates of a fractional `row` and `column`. Integers lie on grid lines. */
async function getBoardPoint(page, row, column) {
  const { x, y, width } = await page.getByRole('gridcell').first().boundingBox();
  return [x + column * width, y + row * width];
}

async function dragThroughCells(page, ...cells) {
  for (const [index, [row, column]] of cells.entries()) {
    await page.mouse.move(...(await getBoardPoint(page, row + 0.5, column + 0.5)));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const clickBoard = async (page, row, column) =>
  page.mouse.click(...(await getBoardPoint(page, row, column)));

test('painting changes the indicator, and the work survives undo and a reload', async ({
  studio,
}) => {
  const { page, verdict } = studio;
  await studio.create('Blocks');
  await expect(verdict).toHaveText(/Exactly one solution\s*4×4, 16 blocks/);

  await dragThroughCells(page, [0, 0], [0, 3]);
  await expect(verdict).toHaveText(/Exactly one solution\s*4×4, 13 blocks/);
  await expect(page.getByRole('gridcell').nth(3)).toHaveAccessibleName(/= 10: 2$/);

  await dragThroughCells(page, [1, 0], [1, 3]);
  await expect(verdict).toContainText('Several solutions');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(verdict).toContainText('13 blocks');
  await studio.getButton('Redo').click();

  await studio.reload();
  await expect(verdict).toContainText('Several solutions');
  await expect(page.getByRole('gridcell').nth(7)).toHaveAccessibleName(/= 10: 4$/);
});

test('a wall merges, a thin line splits, and a stroke can create a new block', async ({
  studio,
}) => {
  const { page, verdict } = studio;
  await studio.open('Seven sums');
  await clickBoard(page, 3.5, 3);
  await expect(page.getByRole('gridcell').last()).toHaveAccessibleName(/= 10: 1$/);
  await clickBoard(page, 3.5, 2);
  await expect(page.getByRole('gridcell').last()).toHaveAccessibleName(/= 4: 1$/);

  await page.getByRole('radio', { name: 'New block' }).check();
  await dragThroughCells(page, [0, 2], [1, 2]);
  await expect(page.getByRole('gridcell').nth(2)).toHaveAccessibleName(/= 6: 4$/);
  await expect(verdict).toContainText('Several solutions');
  await studio.getButton('Split into cells').click();
  await expect(page.getByRole('gridcell').nth(2)).toHaveAccessibleName(/= 4: 4$/);
});

test('the keyboard paints, and so does a drag along a line, which does not click the line', async ({
  studio,
}) => {
  const { page } = studio;
  await studio.create('Blocks');
  await page.getByRole('grid').focus();
  for (const key of ['ArrowLeft', 'Shift+ArrowRight', 'Shift+ArrowDown'])
    await page.keyboard.press(key);
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/= 5: 1$/);
  await page.keyboard.press('Delete');
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/= 4: 1$/);
  await page.keyboard.press('ControlOrMeta+ArrowUp');
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/= 5: 1$/);

  await studio.create('Blocks');
  await dragThroughCells(studio.page, [1.37, 0], [1.55, 1], [1.37, 3]);
  await expect(studio.verdict).toContainText('13 blocks');
  await expect(studio.page.getByRole('gridcell').nth(4)).toHaveAccessibleName(/= 10: 3$/);
});

test('clues take any operator, and a wrong one leaves no solution', async ({ studio }) => {
  const { page, verdict } = studio;
  const clueField = page.getByRole('textbox', { name: 'Clue' });
  await studio.open('Seven sums');
  await clickBoard(page, 0.5, 1.5);
  await studio.getButton('Product').click();
  await expect(clueField).toHaveValue('24×');
  await expect(verdict).toContainText('Exactly one solution');

  await clueField.fill('2-');
  await expect(page.getByRole('alert')).toContainText('needs a block of two cells');
  await expect(clueField).toHaveValue('2-');
  await clueField.fill('8');
  await expect(verdict).toContainText('No solution');
});

test('the sums follow the chosen square', async ({ studio }) => {
  const { page, verdict } = studio;
  await studio.open('Seven sums');
  await studio.getButton('Choose…').click();
  const squareField = page.getByRole('dialog').getByRole('textbox');
  await squareField.fill('1234\n2143\n3412\n4311');
  await studio.getButton('Use this square').click();
  await expect(page.getByRole('alert')).toHaveText('Line 4: Row 4 of the square has 1 twice.');
  await squareField.fill('1234\n2143\n3412\n4321');
  await studio.getButton('Use this square').click();
  await expect(page.getByRole('gridcell').nth(5)).toHaveAccessibleName(/= 5: 1$/);

  await page.getByRole('radio', { name: 'A solution' }).press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Clues' })).toBeFocused();
  await expect(page.getByRole('radio', { name: 'A solution' })).toBeChecked();
  const sizeSelect = page.getByRole('combobox', { name: 'Size' });
  for (const key of ['ArrowDown', '7']) {
    await sizeSelect.press(key);
    await expect(sizeSelect).toHaveValue('4');
    await page.keyboard.press('Escape');
  }

  await sizeSelect.selectOption('9×9');
  await expect(verdict).toContainText('9×9, 81 blocks');
  const getBoardText = () => page.getByRole('grid').textContent();
  const textBefore = await getBoardText();
  await studio.getButton('Shuffle').click();
  await expect.poll(getBoardText).not.toBe(textBefore);
});

test('a puzzle with no square is painted on its own solution, and a disconnected block is named', async ({
  studio,
}) => {
  await studio.open('Just two blocks');
  await expect(studio.verdict).toContainText('5×5, 2 blocks');
  await clickBoard(studio.page, 4.5, 4.5);
  await studio.page.keyboard.press('Delete');
  await expect(studio.page.getByRole('gridcell').last()).toHaveAccessibleName(/= 1: 1$/);

  await studio.showText();
  await studio.textEditor.fill('a b\nb a\na=2 b=4');
  await expect(studio.verdict).toContainText('Line 2: Block “b” is disconnected');
});

test('a half-typed clue neither replaces the square nor discards an earlier edit', async ({
  studio,
}) => {
  const { page } = studio;
  const clueField = page.getByRole('textbox', { name: 'Clue' });
  await studio.import('a.blocks', 'aab\nccb\nddd\na=? b=? c=? d=6\nsquare: 312 231 123');
  await clickBoard(page, 0.5, 0.5);
  await clueField.fill('3');
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/= 3: [12]$/);
  await clueField.pressSequentially('*q');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(clueField).toHaveValue('3×');
  await studio.showText();
  await expect(studio.textEditor).toContainText('square: 312 / 231 / 123');
});

test('an author shades and pins a design, chooses a completion, and plays it', async ({
  studio,
}) => {
  const { page, verdict } = studio;
  const getCell = (index) => page.getByRole('gridcell').nth(index);
  const shadedCells = page.getByRole('gridcell', { name: '(shaded)' });
  await studio.create('Blocks');
  await dragThroughCells(page, [1, 1], [1, 2], [2, 2]);
  await page.getByRole('switch', { name: 'Pin the clue' }).check();
  await page.getByLabel('Pin R2C2 to').selectOption('1');

  await page.getByRole('radio', { name: 'Shade' }).check();
  await dragThroughCells(page, [1, 0], [1, 2], [2, 2]);
  await clickBoard(page, 1.5, 0.95);
  await expect(shadedCells).toHaveCount(3);
  for (const key of ['ArrowUp', 's', 'Shift+ArrowRight']) await page.keyboard.press(key);
  await expect(shadedCells).toHaveCount(3);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(shadedCells).toHaveCount(4);

  await page.getByLabel('Size').selectOption('6');
  await expect(verdict).toContainText('6×6, 34 blocks');
  const pinnedCellName = /= 4 \(locked\) \(clue pinned\) \(pinned to 1\) \(shaded\): 1$/;
  await expect(getCell(7)).toHaveAccessibleName(pinnedCellName);

  await studio.getButton('Finish it for me').click();
  await expect(page.getByText('6 puzzles fit')).toBeVisible();
  await page.getByRole('dialog').getByRole('listitem').last().click();
  await expect(verdict).toHaveText(/Exactly one solution\s*6×6, \d+ blocks · Medium/);
  await expect(getCell(7)).toHaveAccessibleName(pinnedCellName);
  await studio.getButton('Undo').click();
  await expect(verdict).toContainText('6×6, 34 blocks');
  await studio.getButton('Redo').click();

  await getCell(8).click();
  await page.getByLabel('Pin R2C3 to').selectOption('1');
  await studio.getButton('Finish it for me').click();
  await expect(page.getByRole('dialog')).toContainText('No Latin square meets all the pinned');
  await page.keyboard.press('Escape');

  await studio.reload();
  await page.getByRole('radio', { name: 'Play' }).check();
  await expect(page.getByRole('gridcell', { name: '(shaded): empty' })).toHaveCount(3);
});

test('hidden operators return as typed after a restart, and a violated pin is reported', async ({
  studio,
}) => {
  const { page, verdict } = studio;
  const hideAllSwitch = page.getByRole('switch', { name: 'Hide all operators' });
  await studio.import('typed.blocks', 'aab\ncdb\ncde\na=2/ b=3/ c=6* d=3* e=2\npinned: r1c1=3');
  await expect(page.getByText(/the value that you pinned at R1C1/)).toBeVisible();
  await hideAllSwitch.click();
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/= 2\?/);

  await studio.reload();
  await hideAllSwitch.click();
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(/= 2÷/);
  await expect(verdict).toContainText('Exactly one solution');
});

test('bare numbers are repaired as hidden operators, which can be typed, shown and explained', async ({
  studio,
}) => {
  const { page, verdict } = studio;
  const firstCell = page.getByRole('gridcell').first();
  const getSwitch = (name) => page.getByRole('switch', { name });
  await studio.import('bare.blocks', 'aabb\ncdee\ncdfg\nhhfg\na=1 b=1 c=6 d=2 e=7 f=4 g=1 h=4');
  await studio.getButton('Read as hidden operators').click();
  await expect(verdict).toContainText('Exactly one solution');

  await clickBoard(page, 0.5, 0.5);
  await page.getByRole('textbox', { name: 'Clue' }).fill('12');
  await expect(firstCell).toHaveAccessibleName(/= 12\?: \d$/);
  await expect(verdict).toContainText('Exactly one solution');
  await getSwitch('Hide this operator').click();
  await expect(firstCell).toHaveAccessibleName(/= 12×/);
  await getSwitch('Hide all operators').click();
  await expect(page.getByRole('gridcell').nth(2)).toHaveAccessibleName(/= 1−/);

  await studio.getButton('Undo').click();
  await page.getByRole('radio', { name: 'Explain', exact: true }).check();
  await expect(page.getByText(/So its clue is/).first()).toBeVisible();
});
