import { readFileSync } from 'node:fs';
import { exportLibrary, getReport, renamePuzzle } from './library-actions';
import { replaceStorage } from './storage';
import { expect, test } from './studio';

const PROJECT_TEXT = readFileSync('tests/fixtures/version-1.hitotsu', 'utf8');
const LIBRARY_TEXT = readFileSync('tests/fixtures/library-1.hitotsu', 'utf8');

test.describe('undoing', { tag: '@browser' }, () => {
  const CREATIONS = {
    'a duplicate': [(studio) => studio.runItemAction('Blocks by grade', 'Duplicate'), 7],
    'an import': [(studio) => studio.import('class.hitotsu', PROJECT_TEXT), 3],
  };

  for (const [name, [createProject, puzzleCount]] of Object.entries(CREATIONS))
    test(`${name} bins the project whole, with true counts`, async ({ studio }) => {
      const { page, getButton } = studio;
      await createProject(studio);
      await getButton('Undo').click();
      await studio.reload();
      await studio.open('Bin');
      await expect(page.getByRole('main').getByRole('listitem')).toContainText([
        `${puzzleCount} puzzles`,
      ]);
      await getButton('Delete for good').click();
      await expect(page.getByRole('dialog')).toContainText(
        `Delete 1 project and ${puzzleCount} puzzles for good?`,
      );
      await getButton('Cancel').click();
      await getButton('Restore').click();
      await studio.library.locator('.project').last().click();
      await expect(page.locator('.card')).toHaveCount(puzzleCount);
    });

  test('an import of several puzzles offers to restore them all', async ({ studio }) => {
    await studio.import('daily.keen', '3:a_3aab_,a3a4a5a6\n'.repeat(3));
    await studio.getButton('Undo').click();
    await expect(studio.page.getByText('Moved 3 puzzles to the bin.')).toBeVisible();
    await studio.getButton('Restore').click();
    await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount + 3);
  });
});

test.describe('a library that is carried to a new profile', { tag: '@browser' }, () => {
  test('comes back with its edit, no duplicate and no binned example', async ({ studio }) => {
    const { page, library } = studio;
    await studio.runItemAction('Numbers by grade', 'Move to bin');
    const originalLibraryText = await exportLibrary(studio);

    await replaceStorage(page, { local: { 'hitotsu.language': 'ja' } });
    await studio.import('home.hitotsu', originalLibraryText);
    await studio.getButton('完了').click();
    await expect(library.locator('.project')).toHaveCount(3);
    await page.evaluate(() => localStorage.setItem('hitotsu.language', '"en"'));
    await studio.reload();
    await renamePuzzle(studio, '7つの合計', 'From school');
    const editedLibraryText = await exportLibrary(studio);

    await replaceStorage(page, {});
    await studio.import('home.hitotsu', originalLibraryText);
    await studio.getButton('Done').click();
    await studio.import('school.hitotsu', editedLibraryText);
    await expect(getReport(studio).locator('details')).toHaveText([/Updated 1 puzzle From school/]);
    await studio.getButton('Undo the import').click();
    await expect(studio.puzzleTitles.nth(6)).toHaveText('Seven sums');
    await studio.getButton('Redo').click();
    await studio.reload();
    await expect(studio.puzzleTitles.nth(6)).toHaveText('From school');
    await expect(library.locator('.project')).toHaveText([
      'Examples',
      'Deduction by grade',
      'Blocks by grade',
    ]);
  });

  test('keeps and marks a puzzle that was edited in both', async ({ studio }) => {
    const { page } = studio;
    await renamePuzzle(studio, 'Seven sums', 'At school');
    const libraryText = await exportLibrary(studio);
    await replaceStorage(page, {});
    await renamePuzzle(studio, 'Seven sums', 'At home');
    await studio.import('school.hitotsu', libraryText);
    await expect(getReport(studio)).toContainText('Changed in both, so both are kept');
    await studio.getButton('Done').click();
    await studio.reload();
    await expect(page.getByTestId('conflict-mark')).toHaveCount(2);

    await studio.getButton('Show the other').click();
    await expect(studio.titleField).toHaveValue('At school');
    await studio.getButton('Keep only this one').click();
    await expect(page.getByTestId('conflict-mark')).toHaveCount(0);
    await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount);
  });
});

test('an older file changes nothing, until its versions are asked for', async ({ studio }) => {
  const libraryText = await exportLibrary(studio);
  await renamePuzzle(studio, 'Seven sums', 'Newer');
  await studio.import('old.hitotsu', libraryText);
  await expect(getReport(studio)).toContainText('Newer here, so not changed');
  await studio.getButton('Bring back the file’s versions').click();
  await studio.getButton('Done').click();
  await expect(studio.puzzleTitles).toContainText(['Newer', 'Seven sums']);
});

test('with local storage full, an import says which saved games it lost', async ({ studio }) => {
  const { page } = studio;
  await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount);
  await page.evaluate(() => {
    for (let length = 2 ** 22; length >= 1; length /= 2)
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(length));
      } catch {
        // A shorter string may still fit.
      }
  });
  await studio.import('library.hitotsu', LIBRARY_TEXT);
  await expect(page.getByRole('dialog', { name: 'The import is incomplete' })).toContainText(
    '1 saved game could not be stored',
  );
  await studio.getButton('Done').click();

  await page.evaluate(() => localStorage.removeItem('filler'));
  await studio.import('library.hitotsu', LIBRARY_TEXT);
  await expect(page.getByText('No project or puzzle needed changing.')).toBeVisible();
  await studio.reload();
  expect(JSON.parse(await exportLibrary(studio)).games).toHaveLength(1);
});
