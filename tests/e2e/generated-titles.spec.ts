import { expect, test } from './studio';

test('a generated title follows edits in the form and in the text', async ({ studio }) => {
  const { page, titleField } = studio;
  await studio.create('Generate numbers…');
  await studio.getButton('Generate').click();
  await studio.getButton('Add').first().click();
  await studio.getButton('Open').click();
  await expect(titleField).toHaveValue(/^[\d ]+ → \d+ · \w+ \(9\)$/);
  const generatedTitle = await titleField.inputValue();

  await page.getByRole('textbox', { name: 'Numbers' }).fill('2 3 5');
  await expect(titleField).toHaveValue(/^2 3 5 → \d+ \(9\)$/);
  await studio.getButton('Undo').click();
  await expect(titleField).toHaveValue(generatedTitle);
  await studio.getButton('Redo').click();

  await studio.showText();
  await studio.textEditor.getByText('target:').click();
  await page.keyboard.press('End');
  for (let count = 0; count < 3; count++) await page.keyboard.press('Backspace');
  await page.keyboard.type('30');
  await studio.reload();
  await expect(titleField).toHaveValue('2 3 5 → 30 (9)');
});
