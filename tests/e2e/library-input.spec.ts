import { readFileSync } from 'node:fs';
import { exportLibrary, getReport, renamePuzzle } from './library-actions';
import { expect, test } from './studio';

const DOUBLE_CLICK_OPTIONS = { delay: 80 };

test.describe('a double click in the studio', { tag: '@browser' }, () => {
  test('restores one item from the bin', async ({ studio }) => {
    for (const title of ['Seven sums', 'Just two blocks'])
      await studio.runItemAction(title, 'Move to bin');
    await studio.open('Bin');
    const restoreButtons = studio.page.getByRole('main').getByRole('button', { name: 'Restore' });
    await restoreButtons.first().dblclick(DOUBLE_CLICK_OPTIONS);
    await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount - 1);

    await test.step('closes a dialog, and leaves the board beneath it unedited', async () => {
      const { page } = studio;
      await studio.create('Blocks');
      await page.getByRole('radio', { name: 'Shade' }).check({ force: true });
      await studio.getButton('Choose…').click();
      await studio.getButton('Cancel').dblclick(DOUBLE_CLICK_OPTIONS);
      const shadedCells = page.getByRole('gridcell', { name: /shaded/ });
      await page.getByRole('gridcell').first().click({ force: true });
      await expect(shadedCells).toHaveCount(1);
    });
  });

  test('brings back the file’s versions, and does not undo that', async ({ studio }) => {
    const libraryText = await exportLibrary(studio);
    await studio.runItemAction('Seven sums', 'Move to bin');
    await renamePuzzle(studio, 'Just two blocks', 'Edited');
    await studio.import('library.hitotsu', libraryText);
    await studio.getButton('Bring back the file’s versions').dblclick(DOUBLE_CLICK_OPTIONS);
    await expect(getReport(studio)).toContainText('Brought back');
    await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount + 1);
  });
});

test.describe('a file with one broken puzzle', { tag: '@browser' }, () => {
  test('adds one item, and a puzzle that is added to a long project is in view', async ({
    studio,
  }) => {
    const { page } = studio;
    await studio.import('long.keen', readFileSync('tests/cases/blocks/keen.keen', 'utf8'));
    await expect(studio.library.getByRole('button', { name: /^Show more/ })).toBeVisible();
    await studio.create('Deduction');
    await expect(
      studio.library.getByRole('button', { name: 'Untitled puzzle', exact: true }),
    ).toBeInViewport();
    await studio.getButton('Add a category').dblclick(DOUBLE_CLICK_OPTIONS);
    await studio.showText();
    await expect(page.locator('.cm-line', { hasText: /^category/ })).toHaveCount(3);
  });

  test('imports the other Keen IDs, and names it if it is in a project', async ({ studio }) => {
    const id = '3:a_3aab_,a3a4a5a6\n';
    await studio.import('three.keen', `${id}3:a_3aab_,a3a4\n${id}`);
    await expect(studio.page.getByText(/1 of 3 puzzles.*\sPuzzle 2\. Line 2/)).toBeVisible();
    await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount + 2);

    const puzzles = ['2 5', '2 x'].map((numbers) => ({
      kind: 'numbers',
      text: `target: 10\nnumbers: ${numbers}\n`,
    }));
    const project = { format: 'hitotsu-project', version: 1, name: 'Week', puzzles };
    await studio.import('week.hitotsu', JSON.stringify(project));
    await expect(studio.page.getByText(/Puzzle 2 of “Week”.*Line 2/)).toBeVisible();
  });
});

test(
  'a large import is one undo step, and is searchable and stored',
  { tag: '@browser' },
  async ({ studio }) => {
    const getCountHeading = (count) =>
      studio.page.getByRole('heading', { name: `${count} puzzles` });
    const importedCount = 1234;
    await studio.import('many.keen', '3:a_3aab_,a3a4a5a6\n'.repeat(importedCount));
    await expect(getCountHeading(studio.exampleCount + importedCount)).toBeVisible();
    await studio.getButton('Undo').click();
    await expect(getCountHeading(studio.exampleCount)).toBeVisible();
    await studio.getButton('Redo').click();
    await expect(getCountHeading(studio.exampleCount + importedCount)).toBeVisible();

    await studio.reload();
    await expect(getCountHeading(studio.exampleCount + importedCount)).toBeVisible();
    await studio.page.getByRole('searchbox').fill(`many ${importedCount}`);
    await expect(studio.puzzleTitles).toHaveText([`many.keen (${importedCount})`]);
  },
);
