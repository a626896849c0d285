import { readFileSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { runCliJson } from '../support/cli';
import { readPdfPages } from '../support/pdf';
import { formatHandIns, simulateClass } from '../support/simulated-players';
import { selectSegment } from './locators';
import { continueAs, enterSolution, pressButton, openPlayerPage, takeHint } from './player-actions';
import { capturePrintedHtml, expectFirstPageText, savePdfPages } from './print-actions';
import { expect, test } from './studio';

const createTextFile = (name, text) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

test('the full workflow: generate, export, play offline, hand in, import, read the chart @host', async ({
  studio,
  browser,
}, testInfo) => {
  const { page } = studio;
  await studio.create('New project');
  await pressButton(page, 'Generate blocks…');
  await page.getByLabel('Size').selectOption({ index: 2 });
  await page.getByLabel('How many').selectOption('4');
  await pressButton(page, 'Generate');
  await expect(page.getByText('4 puzzles from seed')).toBeVisible();
  await pressButton(page, 'Add all to Untitled project');
  await studio.open('Untitled project');

  const projectFile = await studio.captureExport(() =>
    studio.runItemAction('Untitled project', 'Export project'),
  );
  const [{ solution }] = runCliJson('solve -', projectFile.text);
  await pressButton(page, 'Hand out');
  const { text } = await studio.captureExport(() => pressButton(page, 'Save the page'));
  expect(Buffer.byteLength(text)).toBeLessThan(520_000);
  writeFileSync(testInfo.outputPath('class.html'), text);

  const playerPage = await openPlayerPage(browser, testInfo.outputPath('class.html'), '=7 山田');
  await playerPage.getByRole('listitem').first().click();
  await enterSolution(playerPage, solution);
  await pressButton(playerPage, 'Next puzzle');
  await takeHint(playerPage);
  await playerPage.reload();
  await continueAs(playerPage, '=7 山田');
  await pressButton(playerPage, 'Hand in');
  const [download] = await Promise.all([
    playerPage.waitForEvent('download'),
    pressButton(playerPage, 'Save a file'),
  ]);
  const code = readFileSync(await download.path(), 'utf8');
  await expect(playerPage.getByText(`Saved as “${download.suggestedFilename()}”`)).toBeVisible();

  await selectSegment(page, 'Results');
  await page
    .locator('main input[type=file]')
    .setInputFiles([
      createTextFile('a.txt', code),
      createTextFile('again.txt', code),
      createTextFile('cut.txt', code.slice(0, 99)),
    ]);
  await expect(page.getByText('2 records imported; 2 here already.')).toBeVisible();
  await expect(page.getByText('Damaged, and skipped: cut.txt')).toBeVisible();
  await page.getByText('Charts', { exact: true }).click();
  await expect(
    page.getByRole('img', { name: /seconds against puzzles solved, 1 point/ }).first(),
  ).toBeVisible();
  const csv = await studio.captureExport(() => pressButton(page, 'Export as CSV'));
  expect(csv.text).toMatch(/^\ufeffPlayer,.*\r\n'=7 山田,/);

  await pressButton(page, '=7 山田');
  await page.getByRole('cell').getByRole('button').first().click();
  await expect(page.locator('dialog text.order')).toHaveCount(solution.length ** 2);
  await page.getByLabel('Moment').fill('3');
  await expect(page.locator('dialog .square text.value')).toHaveCount(3);
});

test.describe('in a browser', { tag: '@browser' }, () => {
  test('a simulated class shows what it learned, gets practice, and can be deleted', async ({
    studio,
  }) => {
    const { page } = studio;
    const getSchedule = () => ({ P1: 0, P2: 0, P3: 2, P4: Infinity, P5: 1 });
    const codes = formatHandIns(simulateClass({ players: 2, records: 12, seed: 1, getSchedule }));
    await selectSegment(page, 'Results');
    await pressButton(page, 'Paste codes');
    await page.getByRole('textbox', { name: 'Paste codes' }).fill(codes.join('Thank you!\n'));
    await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
    await expect(
      page
        .getByRole('table', { name: 'Players by pattern' })
        .getByRole('row', { name: 'Simulated 1' }),
    ).toHaveText(/6\s*✓ 3\s*✓ 3\s*✓ 5\s*[\d.]+ s\s*✓ 4/);

    await pressButton(page, 'Simulated 1');
    await pressButton(page, 'Delete this player’s records');
    await pressButton(page, 'Delete for good');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByText('1 player, 6 records')).toBeVisible();
    await studio.reload();
    await selectSegment(page, 'Results');
    await expect(page.getByText('1 player, 6 records')).toBeVisible();
    await pressButton(page, 'Practice sheet for P4');
    await expectFirstPageText(page, /1\. P4-1/);
  });

  test('twelve graded puzzles print in four clicks, and so do cards', async ({
    studio,
    browser,
  }) => {
    const { page } = studio;
    await pressButton(page, 'Generate blocks…');
    await pressButton(page, 'Generate');
    await expect(page.getByText('12 puzzles from seed')).toBeVisible();
    await page.getByRole('radio', { name: 'Print' }).check();
    const printedPage = await browser.newPage();
    await printedPage.setContent(await capturePrintedHtml(page));
    const sheets = await readPdfPages(await printedPage.pdf({ preferCSSPageSize: true }));
    await printedPage.close();
    expect(sheets).toHaveLength(3);
    await expectFirstPageText(page, /(Medium.*){6}/);

    await studio.open('Who plays where?');
    await selectSegment(page, 'Deal');
    await pressButton(page, 'Print the cards');
    await page.getByLabel('Paper', { exact: true }).selectOption('Letter');
    const pages = await savePdfPages(studio);
    expect(pages.filter(({ text }) => text.includes('Quill drove'))).toHaveLength(6);
    expect(pages[12].text).toContain('Clue 1: Farrow is not the third baseman.');
    expect([pages[0].width, pages[0].height]).toEqual([612, 792]);
  });

  test('a clicker pages through every card before the first step, and back', async ({ studio }) => {
    const { page } = studio;
    await studio.open('Who plays where?');
    await pressButton(page, 'Present');
    const [cards, pageIndicator] = ['.clue', '.tools .hint'].map((selector) =>
      page.getByRole('dialog').locator(selector),
    );
    await expect(pageIndicator).toHaveText(/^Page 1 of/);
    await expect(cards.last()).not.toBeInViewport();
    const pageCount = Number((await pageIndicator.textContent()).split(' ').at(-1));
    for (let pageIndex = 0; pageIndex < pageCount; pageIndex++)
      await page.keyboard.press('PageDown');
    await expect(pageIndicator).toHaveText('Step 1 of 13');
    await page.keyboard.press('PageUp');
    await expect(cards.last()).toBeInViewport({ ratio: 0.99 });
    await page.keyboard.press('Home');
    await expect(pageIndicator).toHaveText(/^Page 1 of/);
    await pressButton(page, 'A pupil’s move');
    await expect(page.locator('dialog :focus')).toHaveCount(1);
  });

  test('a book flags repeats and broken puzzles, and a board is copied as a picture', async ({
    studio,
    context,
  }) => {
    const { page } = studio;
    await studio.runItemAction('Seven sums', 'Duplicate');
    await studio.import('open.blocks', 'aa\nbb\na=3 b=3');
    await expect(studio.titleField).toHaveValue('open');
    await studio.open('Examples');
    await selectSegment(page, 'Book');
    await expect(page.getByText('8 puzzles in the book · 1 broken · 1 repeat')).toBeVisible();
    const originalRow = page.getByRole('row', { name: /^Seven sums (?!\(copy)/ });
    const [, originalNumber] = /Puzzle (\d+),/.exec(await originalRow.innerText());
    await expect(page.getByRole('row', { name: '(copy)' })).toContainText(
      `Repeats puzzle ${originalNumber}`,
    );
    const placements = page.getByRole('cell', { name: /^Puzzle \d+, chapter/ });
    await expect(placements).toContainText(
      [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `Puzzle ${number},`),
    );
    await pressButton(page, 'Grade');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      pressButton(page, 'Export the book'),
    ]);
    const files = unzipSync(readFileSync(await download.path()));
    // Three files for each puzzle in the book, a short solution for each deduction puzzle, and the list.
    expect(Object.keys(files)).toHaveLength(8 * 3 + 4 + 1);
    expect(strFromU8(files['001-text.txt'])).toContain('Seven sums');

    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const getClipboardTypes = () =>
      page.evaluate(async () => (await navigator.clipboard.read())[0]?.types);
    await studio.runItemAction('The ticket 3478', 'Copy the board as PNG');
    await expect.poll(getClipboardTypes).toEqual(['image/png']);
    await studio.runItemAction('Who keeps the zebra?', 'Copy the board as SVG');
    await expect.poll(getClipboardTypes).toContain('image/svg+xml');
  });
});

test(
  'a slow puzzle is named, and the rest of its project can be handed out',
  { tag: '@browser' },
  async ({ studio }) => {
    const { page, getButton } = studio;
    const dialog = page.getByRole('dialog');
    await studio.import('slow.blocks', readFileSync('tests/e2e/slow.blocks', 'utf8'));
    await expect(studio.titleField).toHaveValue('slow');
    await studio.open('Examples');
    for (const buttonName of ['Hand out', 'Start a lesson']) {
      await getButton(buttonName).click();
      await expect(dialog.getByRole('alert')).toContainText('slow: it is still being solved', {
        timeout: 30_000,
      });
      await expect(dialog).toContainText(`${studio.exampleCount} puzzles`);
      await page.keyboard.press('Escape');
    }
  },
);
