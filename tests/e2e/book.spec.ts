import { readFileSync } from 'node:fs';
import { readPdfPages } from '../support/pdf';
import { expectFirstPageText, savePdfPages } from './print-actions';
import { expect, test } from './studio';

const MAX_ACTION_COUNT = 10;

const DIAGONAL_PUZZLE = `title: In a row
category Owner: Ana, Bo, Cy, Di
category Pet: cat, dog, eel, fox
clue
  Ana is cat
clue
  Bo is dog
clue
  Cy is eel
`;

const getView = (page, name) => page.getByRole('radio', { name, exact: true });

test.describe(() => {
  test.use({ skipsWelcome: false });

  test('a 100-puzzle book takes at most ten actions from the first launch @browser', async ({
    studio,
  }) => {
    test.slow();
    const { page, getButton } = studio;
    const download = page.waitForEvent('download', { timeout: 0 });
    const actions = [
      () => getButton('Open the studio').click(),
      () => getButton('New').click(),
      () => studio.clickMenuItem('New project'),
      () => page.getByRole('textbox', { name: 'Project name' }).fill('Winter Blocks'),
      () => getView(page, 'Book').check(),
      () => getButton('Blocks').click(),
      () => getButton('Fill the book').click(),
      () => getView(page, 'Pages').check(),
      () => getButton('Save as PDF').click({ timeout: 0 }),
    ];
    for (const action of actions) await action();
    expect(actions.length).toBeLessThanOrEqual(MAX_ACTION_COUNT);

    const pages = await readPdfPages(readFileSync(await (await download).path()));
    expect(pages[0].text).toBe('Winter Blocks 100 Number Blocks');
    expect(pages.flatMap(({ text }) => text.match(/Answer p\. \d+/g) ?? [])).toHaveLength(100);
    await expect(page.getByRole('status')).toHaveText('100 puzzles in the book');
  });
});

test('a plan keeps its pinned puzzles, and a slow one does not block the PDF', async ({
  studio,
}) => {
  const { page, getButton } = studio;
  const status = page.getByRole('status');
  const chapter = page.getByRole('group', { name: /^Chapter/ });
  const problems = page.getByRole('list', { name: 'Check' }).getByRole('listitem');
  await studio.create('New project');
  await getView(page, 'Book').check();
  await getButton('Add a chapter').click();
  await chapter.getByLabel('Puzzles').fill('3');
  await getButton('Fill the book').click();
  await expect(chapter).toContainText('3 of 3');

  await page.getByRole('button', { name: 'Keep “Easy 4×4 (1)”' }).click();
  await page.getByRole('button', { name: 'Swap “Easy 4×4 (2)”' }).click();
  await expect(page.getByText('“Easy 4×4 (2)” is in the bin')).toBeVisible();
  await expect(chapter).toContainText('3 of 3 · 1 kept');
  await expect(page.locator(':focus')).toHaveAccessibleName(/^Swap/);
  await chapter.getByLabel('Size').selectOption('5 × 5 grids');
  await getButton('Fill the book').click();
  await expect(status).toHaveText('4 puzzles in the book');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(chapter).toContainText('0 of 3');
  await expect(page.getByText('Chapter 2 of the plan has 0 of 3 puzzles.')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await studio.reload();
  await expect(chapter).toContainText('3 of 3');
  await expect(page.getByRole('row', { name: 'Easy 4×4 (1)' })).toContainText(
    'Puzzle 1, chapter 1',
  );

  for (const [name, text] of [
    ['slow.blocks', readFileSync('tests/e2e/slow.blocks', 'utf8')],
    ['row.logic', DIAGONAL_PUZZLE],
    ['open.blocks', 'aaa\nbbb\nccc\na=6 b=6 c=6'],
  ]) {
    const puzzleCount = await studio.puzzleTitles.count();
    await studio.import(name, text);
    await expect(studio.puzzleTitles).toHaveCount(puzzleCount + 1);
  }
  await studio.open('Untitled project');
  await expect(getView(page, 'Book')).toBeChecked();
  await expect(problems).toContainText(['Still being checked', 'diagonal', 'Several solutions']);
  await getButton('Mix up the items').click();
  await problems
    .filter({ hasText: 'Several solutions' })
    .getByRole('button', { name: 'Swap' })
    .click();
  await expect(problems).toContainText(['Still being checked']);
  await expect(status).toHaveText('6 puzzles in the book');

  await getView(page, 'Pages').check();
  await expectFirstPageText(page, /^Puzzles 6 /);
  await expect(problems).toContainText(['Still being checked']);
  const pages = await savePdfPages(studio);
  expect(pages.flatMap(({ text }) => text.match(/Answer p\. \d+/g) ?? [])).toHaveLength(6);
});
