import { expect, test } from './studio';

test('a row that is moved by its menu keeps the focus', async ({ studio }) => {
  const trigger = studio.library.getByRole('button', { name: 'Actions for Seven sums' });
  for (const command of ['Move down', 'Move up']) {
    const titles = await studio.puzzleTitles.allTextContents();
    await studio.runItemAction('Seven sums', command);
    await expect(studio.puzzleTitles).not.toHaveText(titles);
    await expect(trigger).toBeFocused();
  }
});

test('a menu or a submenu that is dismissed returns the focus to its button', async ({
  studio,
}) => {
  await studio.getButton('New').press('Enter');
  await expect(studio.page.getByRole('menuitem').first()).toBeFocused();
  await studio.page.keyboard.press('Escape');
  await expect(studio.getButton('New')).toBeFocused();

  const { page } = studio;
  await studio.create('New project');
  await studio.open('Seven sums');
  const trigger = page.getByRole('main').getByRole('button', { name: 'Actions for Seven sums' });
  await trigger.press('Enter');
  await page.getByRole('menuitem', { name: /^Move to .*project/ }).press('ArrowRight');
  await expect(page.getByRole('menu').last().getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(trigger).toBeFocused();
});

test('the focus of a disabled button goes to the page, and that of a removed control to the nearest scope', async ({
  studio,
}) => {
  await studio.open('Seven sums');
  await studio.titleField.fill('Edited');
  await studio.getButton('Undo').press('Enter');
  await expect(studio.getButton('Undo')).toBeDisabled();
  await expect(studio.page.getByRole('main')).toBeFocused();

  const { page } = studio;
  await page.getByRole('tabpanel').getByRole('button').last().focus();
  await page.evaluate(() => document.activeElement.remove());
  await expect(page.getByRole('grid')).toBeFocused();
});

test('the presenter returns the focus to its button', async ({ studio }) => {
  await studio.open('Seven sums');
  await studio.getButton('Present').press('Enter');
  await studio.page.getByRole('dialog').getByRole('button').first().press('Enter');
  await expect(studio.getButton('Present')).toBeFocused();
});
