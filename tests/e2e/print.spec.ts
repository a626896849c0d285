import { readFileSync } from 'node:fs';
import { runCli } from '../support/cli';
import { readPdfPages } from '../support/pdf';
import { expectAccessible } from './axe';
import { selectSegment } from './locators';
import { expectFirstPageText } from './print-actions';
import { expect, test } from './studio';

test('the studio saves the same bytes as the command line @host', async ({ studio }, testInfo) => {
  const { page, getButton } = studio;
  await studio.open('Seven sums');
  await selectSegment(page, 'Print');
  await page.getByLabel('Paper', { exact: true }).selectOption('A4');
  await expectFirstPageText(page, /^Seven sums/);
  const { name, bytes } = await studio.captureExport(() => getButton('Save as PDF').click());

  const path = testInfo.outputPath('sheet.pdf');
  expect(runCli(`print examples/seven-sums.blocks --answers --out ${path}`).status).toBe(0);
  expect([name, (await readPdfPages(bytes)).length]).toEqual(['Seven sums.pdf', 2]);
  expect(bytes.equals(readFileSync(path))).toBe(true);
});

test(
  'a missing character blocks printing until it is accepted',
  { tag: '@browser' },
  async ({ studio }) => {
    const { page, getButton } = studio;
    await studio.open('Seven sums');
    await selectSegment(page, 'Print');
    await page.getByLabel('Heading').fill('Class 한');
    await expectFirstPageText(page, /^Class \?/);
    await expect(page.getByRole('alert')).toContainText('“한” in “Class 한”');
    await expect(getButton('Save as PDF')).toBeDisabled();
    await expectAccessible(page);
    await page.getByRole('switch', { name: 'Print a ? for each' }).click();
    await expect(getButton('Save as PDF')).toBeEnabled();
  },
);
