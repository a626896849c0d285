// Steps that the specs of library files share.
import { expect } from './studio';

export async function exportLibrary(studio) {
  await studio.getButton('The whole library').click();
  return (await studio.captureExport(() => studio.clickMenuItem('Export the library'))).text;
}

export const getReport = ({ page }) => page.getByRole('dialog', { name: 'What the import did' });

export async function renamePuzzle(studio, title, newTitle) {
  await studio.open(title);
  await studio.titleField.fill(newTitle);
  await expect(studio.page.getByTestId('save-state')).toHaveText('Saved');
}
