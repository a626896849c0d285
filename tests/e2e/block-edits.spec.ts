import { expect, test } from './studio';

const getCell = (page, index) => page.getByRole('gridcell').nth(index);

/** Has one solution, 123 / 231 / 312, and no `square:`. */
const MIXED_OPERATOR_PUZZLE = 'aab\ncdb\ncde\na=2* b=3* c=1- d=3/ e=2';

/** Dispatches `keys` to the board in one task, so that no verdict can arrive between them. */
function pressKeysAtOnce(page, keys) {
  return page.getByRole('grid').evaluate((board, eventInits) => {
    for (const init of eventInits)
      board.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true }));
  }, keys);
}

test.describe('edits of a block puzzle', { tag: '@browser' }, () => {
  test('merges from clues get their sums without waiting for the verdict', async ({ studio }) => {
    const { page, verdict } = studio;
    await studio.import('mixed.blocks', MIXED_OPERATOR_PUZZLE);
    await expect(verdict).toContainText('Exactly one solution');
    await getCell(page, 4).click();
    await pressKeysAtOnce(page, [
      { key: 'ArrowUp', ctrlKey: true },
      { key: 'ArrowRight', ctrlKey: true },
    ]);
    await expect(getCell(page, 4)).toHaveAccessibleName(/= 11\+/);
    await studio.getButton('Undo').click();
    await expect(getCell(page, 4)).toHaveAccessibleName(/= 7\+/);
  });

  test('a merge right after another kind of edit gets its sum, in one undo step', async ({
    studio,
  }) => {
    const { page, verdict } = studio;
    await studio.import('mixed.blocks', MIXED_OPERATOR_PUZZLE);
    await expect(verdict).toContainText('Exactly one solution');
    await getCell(page, 8).click();
    await pressKeysAtOnce(page, [
      { key: 'l', code: 'KeyL' },
      { key: 'ArrowLeft' },
      { key: 'ArrowLeft', ctrlKey: true },
    ]);
    await expect(getCell(page, 4)).toHaveAccessibleName(/= 9\+/);
    await studio.getButton('Undo').click();
    await expect(getCell(page, 4)).toHaveAccessibleName(/= 3÷/);
    await expect(getCell(page, 8)).toHaveAccessibleName(/locked/);
  });

  test('an invalid clue leaves the clue from before the typing', async ({ studio }) => {
    const { page } = studio;
    await studio.import('four.blocks', 'aab\naab\nccc\na=8 b=4 c=6');
    await getCell(page, 0).click();
    await page.keyboard.type('24-');
    await expect(page.getByRole('alert')).toContainText('needs a block of two cells');
    await expect(getCell(page, 0)).toHaveAccessibleName(/a = 8$/);
    await page.keyboard.press('Backspace');
    await expect(getCell(page, 0)).toHaveAccessibleName(/a = 24\b/);
    await page.keyboard.type('/');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('textbox', { name: 'Clue' })).toHaveValue('8');
    await studio.reload();
    await expect(getCell(page, 0)).toHaveAccessibleName(/a = 8$/);
  });

  test('“Make it unique” is withheld while only a locked block could be split', async ({
    studio,
  }) => {
    const { page, verdict } = studio;
    await studio.import('rows.blocks', 'aaa\nbbb\ncde\na=6 b=6 c=1 d=2 e=3\nlocked: a b');
    await expect(page.getByText('only inside locked blocks')).toBeVisible();
    await expect(studio.getButton('Make it unique')).toBeHidden();
    await getCell(page, 3).click();
    await page.getByRole('switch', { name: 'Lock' }).uncheck();
    await studio.getButton('Make it unique').click();
    await expect(verdict).toContainText('Exactly one solution');
    await expect(getCell(page, 2)).toHaveAccessibleName(/a = 6 \(locked\)/);
  });

  test('a clue that Keen cannot hold disables its export, with the reason', async ({ studio }) => {
    await studio.import('large.blocks', 'aab\ncdb\ncdd\na=3 b=536870912* c=5 d=6');
    await studio.getButton('Actions for large').last().click();
    for (const name of ['Export as .keen Keen takes clues up to 536,870,911', 'Copy Keen ID'])
      await expect(studio.page.getByRole('menuitem', { name })).toBeDisabled();
  });

  test('toggling a pattern keeps the one being practised', async ({ studio }) => {
    const { page } = studio;
    const practisedPatternSelect = page.getByLabel('Practise', { exact: true });
    await studio.create('Generate blocks…');
    await studio.getButton('Preset: the 4×4 experiment').click();
    await practisedPatternSelect.selectOption('P2');
    await page.getByRole('switch', { name: 'P4' }).uncheck();
    await expect(practisedPatternSelect).toHaveValue('P2');
    await page.getByRole('switch', { name: 'P4' }).check();
    await expect(practisedPatternSelect).toHaveValue('P2');
  });
});
