import { expect, test } from './studio';

const EXAMPLE_TITLES = [
  'Who plays where?',
  'Countdown to 765',
  'Just two blocks',
  'Who keeps the zebra?',
  'The ticket 3478',
  'Who plays where? (strictly worded)',
  'Seven sums',
  '守備位置はどこ',
];

test('the first launch shows the examples, and search finds them by their text', async ({
  studio,
}) => {
  await expect(studio.puzzleTitles).toHaveText(EXAMPLE_TITLES);
  await expect(studio.page.locator('.card .picture svg')).toHaveCount(8);
  const searchBox = studio.page.getByRole('searchbox');
  await searchBox.fill('ＫＥＦＩＲ berth');
  await expect(studio.puzzleTitles).toHaveText(['Who keeps the zebra?']);
  await searchBox.fill('walrus');
  await expect(studio.library).toContainText('Nothing matches.');
});

test('rename, duplicate and reorder are saved, and can be undone', async ({ studio }) => {
  const { page, puzzleTitles } = studio;
  await studio.runItemAction('Seven sums', 'Rename');
  await expect(studio.titleField).toBeFocused();
  await page.keyboard.type('Warm up');
  await studio.runItemAction('Warm up', 'Duplicate');
  await studio.runItemAction('Warm up (copy)', 'Move down');
  await expect(puzzleTitles).toHaveText([
    ...EXAMPLE_TITLES.slice(0, 6),
    'Warm up',
    '守備位置はどこ',
    'Warm up (copy)',
  ]);
  await studio.getButton('Undo').click();

  await puzzleTitles.last().dragTo(puzzleTitles.first());
  const expectedTitles = [
    '守備位置はどこ',
    ...EXAMPLE_TITLES.slice(0, 6),
    'Warm up',
    'Warm up (copy)',
  ];
  await expect(puzzleTitles).toHaveText(expectedTitles);
  await studio.reload();
  await expect(puzzleTitles).toHaveText(expectedTitles);
});

test('a project holds puzzles of any kind', async ({ studio }) => {
  const { page } = studio;
  await studio.create('New project');
  await expect(page.getByRole('textbox', { name: 'Project name' })).toBeFocused();
  await page.keyboard.type('Class 5B');
  await page.getByRole('button', { name: /^Numbers Reach/ }).click();
  await studio.runItemAction('Seven sums', 'Move to project');
  await studio.clickMenuItem('Class 5B');
  await studio.runItemAction('Class 5B', 'Duplicate');
  await studio.reload();
  await expect(studio.library.locator('.project')).toHaveText([
    'Examples',
    'Deduction by grade',
    'Numbers by grade',
    'Blocks by grade',
    'Class 5B',
    'Class 5B (copy)',
  ]);
  await expect(page.locator('.card strong')).toHaveText(['Untitled puzzle', 'Seven sums']);
  await expect(studio.getButton('Puzzles in Class 5B')).toHaveAttribute('aria-expanded', 'true');
});

test('the bin keeps things until they are deleted for good', async ({ studio }) => {
  const { page, puzzleTitles } = studio;
  await studio.runItemAction('Seven sums', 'Move to bin');
  await expect(puzzleTitles).toHaveCount(7);
  await studio.reload();
  await studio.open('Bin');
  await expect(page.getByRole('main')).toContainText('Blocks · Examples');
  await studio.getButton('Restore').click();
  await studio.open('Examples');
  await expect(puzzleTitles).toHaveText(EXAMPLE_TITLES);

  await studio.runItemAction('Examples', 'Move to bin');
  await studio.open('Bin');
  await studio.getButton('Empty the bin').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click();
  await studio.reload();
  await expect(page.getByRole('main')).toContainText('The bin is empty');
  await expect(studio.library.locator('.project')).toHaveCount(3);
  await expect(puzzleTitles.filter({ hasText: 'Seven sums' })).toHaveCount(0);
  await studio.open('Blocks by grade');
  await studio.open('Bin');
  await studio.create('Blocks');
  await expect(studio.verdict).toContainText('Exactly one solution');
  await studio.open('Blocks by grade');
  await expect(page.getByRole('main')).toContainText('Untitled puzzle');
});

test('undo in one puzzle does not bin another, and says so when it bins anything', async ({
  studio,
}) => {
  await studio.create('Blocks');
  await studio.open('Seven sums');
  await expect(studio.getButton('Undo')).toBeDisabled();
  await studio.titleField.fill('Renamed');
  await studio.open('Examples');
  await studio.getButton('Undo').click();
  await expect(studio.page.getByText('Undid an edit of “Seven sums”.')).toBeVisible();
  await studio.getButton('Undo').click();
  const notice = studio.page.getByText('“Untitled puzzle” is in the bin.');
  await expect(notice).toBeVisible();
  await studio.getButton('Redo').click();
  // The timeout is shorter than the notice's own.
  await expect(notice).toBeHidden({ timeout: 2000 });
});

test('the focus moves between the library and the page, and is never lost', async ({ studio }) => {
  const { page, library } = studio;
  const puzzleButton = library.getByRole('button', { name: 'Seven sums', exact: true });
  await puzzleButton.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await page.keyboard.press('F6');
  await expect(puzzleButton).toBeFocused();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await page.getByRole('menuitem').last().press('Enter');
  await expect(puzzleButton).toBeHidden();
  await expect(page.getByRole('main')).toBeFocused();
});
