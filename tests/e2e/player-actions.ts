import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';

export const pressButton = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Opens the exported `file` in an offline browser context, and enters `name` as the player. */
export async function openPlayerPage(browser, file, name, options = {}) {
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href);
  await enterName(page, name);
  return page;
}

export async function takeHint(page) {
  for (const stage of ['Hint', 'Which rule?', 'Show the step', 'Do it'])
    await pressButton(page, stage);
}

export const getCell = (page, row, column) =>
  page.getByRole('gridcell', { name: `Row ${row}, column ${column},` });

/** Types the solution `rows` into the board, and expects the puzzle to be solved. */
export async function enterSolution(page, rows) {
  for (const [index, row] of rows.entries()) {
    await getCell(page, index + 1, 1).click();
    for (const value of row) {
      await page.keyboard.press(String(value));
      await page.keyboard.press('ArrowRight');
    }
  }
  await expect(page.getByText('Solved!')).toBeVisible();
}

export async function enterName(page, name) {
  await page.getByLabel('Your name or seat number').fill(name);
  await pressButton(page, 'Start');
}

export async function continueAs(page, name) {
  await enterName(page, name);
  await page.getByRole('button', { name: `Continue as ${name} Last played` }).click();
}

export async function enterValue(page, row, column, value) {
  await getCell(page, row, column).click();
  await page.keyboard.press(String(value));
}

export const openProfiles = (page) => page.getByRole('button', { name: 'Who is playing?' }).click();

export async function addProfile(page, name) {
  await openProfiles(page);
  await page.getByLabel('New player').fill(name);
  await pressButton(page, 'Add');
}

export async function selectProfile(page, name) {
  await openProfiles(page);
  await pressButton(page, name);
}
