import { expectAccessible } from './axe';
import { expect, test } from './studio';

test('the help opens on the kind of puzzle that is open, and leads to its lessons', async ({
  studio,
}) => {
  const { page } = studio;
  await studio.open('Seven sums');
  await page.keyboard.press('F1');
  await expect(page.getByRole('dialog')).toContainText('once in every row and column');
  await expectAccessible(page);
  await studio.getButton('Open the lessons').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('button', { name: 'What the line leaves' })).toBeVisible();
});
