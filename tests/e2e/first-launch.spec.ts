import { expect, test } from './studio';

test.use({ skipsWelcome: false });

test(
  'examples open in Play until the editor has been used',
  { tag: '@browser' },
  async ({ studio }) => {
    const { page } = studio;
    const getMode = (name) => page.getByRole('radio', { name, exact: true });
    await studio.getButton('Open the studio').click();
    await page.getByRole('main').getByTitle('Seven sums', { exact: true }).click();
    await expect(page.getByRole('gridcell', { name: /empty$/ })).toHaveCount(16);
    await studio.open('Who keeps the zebra?');
    await expect(getMode('Play')).toBeChecked();

    await getMode('Edit').check();
    await page.reload();
    await studio.open('Seven sums');
    await expect(getMode('Edit')).toBeChecked();
  },
);
