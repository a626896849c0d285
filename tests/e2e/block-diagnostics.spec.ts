import { readFileSync } from 'node:fs';
import { expect, test } from './studio';

const GRID = 'aab\ncdb\ncdd\n';
const getCell = (page, index) => page.getByRole('gridcell').nth(index);

test.describe('block diagnostics', { tag: '@browser' }, () => {
  test('clues are typed in from a book, and the wrong one is found and corrected', async ({
    studio,
  }) => {
    const { page, verdict } = studio;
    await studio.import('book.blocks', `${GRID}a=? b=? c=? d=?`);
    await expect(page.getByRole('radio', { name: 'Clues' })).toBeChecked();
    await getCell(page, 0).click();
    await page.keyboard.type('3\n4\n5\n7', { delay: 20 });
    await expect(verdict).toContainText('No solution');
    await page.getByRole('button', { name: '7 → 6' }).click();
    await expect(verdict).toHaveText(/Exactly one solution\s*3×3, 4 blocks · Easy$/);
    await studio.showText();
    await expect(studio.textEditor).toContainText('a=3 b=4 c=5 d=6');
    await expect(studio.textEditor).not.toContainText('square');
  });

  test('a board that is being copied is left clear, and a correction highlights its block', async ({
    studio,
  }) => {
    const { page, verdict } = studio;
    await studio.create('Blocks');
    await page.getByRole('radio', { name: 'Clues' }).check();
    await expect(verdict).toContainText('16 blocks have no clue yet');
    await expect(studio.getButton('Make it unique')).toBeVisible();
    await expect(page.locator('rect.open')).toHaveCount(0);

    await studio.import('wrong.blocks', `${GRID}a=3 b=4 c=5 d=7`);
    await page.getByRole('button', { name: '7 → 6' }).hover();
    const selectedBlock = page.locator('path.selected');
    const cornerCell = getCell(page, 4);
    expect((await selectedBlock.boundingBox()).x).toBeCloseTo(
      (await cornerCell.boundingBox()).x,
      0,
    );
    expect((await selectedBlock.boundingBox()).y).toBeCloseTo(
      (await cornerCell.boundingBox()).y,
      0,
    );
  });

  test('a long check can be stopped, claims nothing, and starts again', async ({ studio }) => {
    const { verdict } = studio;
    await studio.import('slow.blocks', readFileSync('tests/e2e/slow.blocks', 'utf8'));
    const coreCount = await studio.page.evaluate(() => navigator.hardwareConcurrency);
    await expect.poll(() => studio.page.workers().length).toBeGreaterThanOrEqual(coreCount);
    await studio.getButton('Stop checking').click();
    await expect(verdict).toHaveText('Stopped before a verdict');
    await studio.page.getByRole('radio', { name: 'Hasse diagram' }).check();
    await expect(studio.page.getByText('The check was stopped')).toBeVisible();
    await studio.getButton('Check again').click();
    await expect(verdict).toHaveText('Checking…');
    await studio.getButton('Stop checking').click();
    await studio.showText();
    await studio.textEditor.fill(`${GRID}a=3 b=4 c=5 d=6`);
    await expect(verdict).toContainText('Exactly one solution');
    await expect(studio.getButton('Check again')).toBeHidden();
  });

  test('several solutions are counted and stepped through, and a split keeps the chosen one', async ({
    studio,
  }) => {
    const { page, verdict } = studio;
    await studio.import('open.blocks', 'aaa\nbbb\ncde\na=6 b=6 c=1 d=2 e=3');
    await expect(verdict).toHaveText(/Several solutions\s*2, which differ/);
    await expect(page.locator('rect.open')).toHaveCount(6);
    for (const number of [1, 2]) {
      await studio.getButton('Next solution').click();
      await expect(page.getByText(`Solution ${number} of 2`)).toBeVisible();
    }
    const getValues = () => page.locator('text.value').allTextContents();
    const chosenValues = await getValues();
    await studio.getButton('Make this the answer').click();
    await studio.getButton('Make it unique').click();
    await expect(verdict).toContainText('3×3, 6 blocks');
    expect(await getValues()).toEqual(chosenValues);
  });

  test('finishing keeps a locked block, and the Hasse diagram moves along the order', async ({
    studio,
  }) => {
    const { page, verdict } = studio;
    await studio.create('Blocks');
    await expect(page.getByText('24 of 24 walls can go')).toBeVisible();
    await page.getByRole('radio', { name: 'Hasse diagram' }).check();
    await page
      .getByRole('region', { name: 'Above: 24 merges' })
      .getByRole('button')
      .first()
      .click();
    await expect(verdict).toContainText('15 blocks');
    const chain = page.getByRole('region', { name: 'The chain down to single cells: 1 step' });
    await expect(chain.getByRole('button')).toHaveAccessibleName(
      '4×4, 16 blocks: Exactly one solution',
    );

    await page.getByRole('radio', { name: 'Board' }).check();
    await getCell(page, 0).click();
    await page.getByRole('switch', { name: 'Lock' }).check();
    await studio.reload();
    await page.getByLabel('Grade', { exact: true }).selectOption('unique');
    await studio.getButton('Finish it for me').click();
    await page.getByRole('button', { name: 'Keeps your square' }).first().click();
    await expect(verdict).toHaveText(/Exactly one solution\s*4×4, \d blocks/);
    await expect(getCell(page, 0)).toHaveAccessibleName(/a = 4 \(locked\): 1$/);
    await studio.open('Just two blocks');
    await expect(verdict).toContainText('maximal');
  });

  test('the explanation steps forward and back, and fills the board', async ({ studio }) => {
    const { page } = studio;
    await studio.import('small.blocks', `${GRID}a=3 b=4 c=5 d=6`);
    await page.getByRole('radio', { name: 'Explain' }).check();
    await expect(page.getByText('9 steps, no guesses')).toBeVisible();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
    await expect(page.locator('[aria-current=step]')).toContainText('R1C3 = 6 − 3 = 3');
    await expect(page.locator('text.value')).toHaveText(['3']);
    await page.getByRole('list', { name: 'Steps' }).getByRole('button').last().click();
    await expect(page.locator('text.value')).toHaveText([...'123231312']);
  });

  test('a Keen ID is imported even when pasted into a text field', async ({ studio }) => {
    await studio.open('Seven sums');
    await studio.titleField.evaluate((input) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', '3:a_3aab_,a3a4a5a6');
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await expect(studio.verdict).toContainText('3×3, 4 blocks');
  });
});

test('the generator fills a gallery, rejects impossible options and can be stopped @host', async ({
  studio,
}) => {
  const { page } = studio;
  const cards = page.getByRole('list', { name: 'Candidates' }).getByRole('listitem');
  await studio.create('Generate blocks…');
  await studio.getButton('Preset: the 4×4 experiment').click();
  await page.getByLabel('Seed').fill('5');
  await studio.getButton('Generate').dblclick();
  await expect(page.getByRole('status')).toContainText('12 puzzles from seed 5');
  await studio.getButton('Add all to Examples').click();
  await expect(studio.puzzleTitles).toHaveCount(20);
  await expect(studio.getButton('Open')).toHaveCount(12);
  await studio.open('Blocks by grade');
  await studio.create('Generate blocks…');
  await expect(studio.getButton('Add all to Blocks by grade')).toBeEnabled();

  await studio.open('Examples');
  await studio.create('Generate blocks…');
  await page.getByLabel('Seed').fill('5');
  await studio.getButton('Generate').click();
  await expect(studio.getButton('Add')).toHaveCount(12);
  await expect(page.getByRole('status')).toContainText('12 puzzles from seed 5');

  await page.getByLabel('Practise', { exact: true }).selectOption('P3');
  await studio.getButton('Generate').click();
  await expect(page.getByRole('alert')).toContainText('P4 fills every cell that P3 does');

  await page.getByLabel('Goal').selectOption('Practise a rule');
  await page.getByLabel('Rule', { exact: true }).selectOption('Pair');
  await expect(page.getByLabel('Size')).toHaveValue('5');
  await studio.getButton('Generate').click();
  await expect(cards.filter({ hasText: /medium/i })).toHaveCount(12);

  await studio.getButton('Preset: the 4×4 experiment').click();
  await page.getByLabel('Size').selectOption('9×9');
  await page.getByLabel('Goal').selectOption('Expert');
  await expect(page.getByLabel('Largest block')).toHaveValue('0');
  await studio.getButton('Generate').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await studio.getButton('Stop').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByRole('status')).toContainText(`Stopped at ${await cards.count()} of 12`);
});
