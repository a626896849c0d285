import { writeFileSync } from 'node:fs';
import { unwrap } from '#shared/core/result';
import { extractCodes, parseHandIn } from '#shared/play/hand-in';
import { expectAccessible } from './axe';
import { continueAs, enterName, getCell, openPlayerPage, pressButton } from './player-actions';
import { expect, test } from './studio';

test.use({ skipsWelcome: false, reducedMotion: 'reduce', viewport: { width: 1024, height: 700 } });

const getCellLabels = (page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** Enters the clue of an empty block of one cell, or another value if `isCorrect` is false. */
async function answerDrill(page, isCorrect = true) {
  await page.getByRole('button', { name: 'Check' }).waitFor();
  const cells = (await getCellLabels(page)).map((label) =>
    /^Row (\d), column (\d), .*?(\w+) = (\d+).*: (.+)$/.exec(label).slice(1),
  );
  const [row, column, , clue] = cells.find(
    ([, , block, , content]) =>
      content === 'empty' && cells.filter((cell) => cell[2] === block).length === 1,
  );
  await getCell(page, row, column).click();
  await page.keyboard.press(isCorrect ? clue : clue === '1' ? '2' : '1');
  await page.keyboard.press('Enter');
  await expect(page.getByText(isCorrect ? 'Well done!' : 'Not quite.')).toBeVisible();
}

/** Solves the open puzzle with hints, and returns the text of those that name a rule. */
async function solveWithHints(page) {
  const ruleLines = [];
  const hintButton = page.locator('.game-bar .next');
  const hintText = page.locator('.hint-text');
  await hintButton.focus();
  await expect(async () => {
    const text = await hintText.innerText();
    if (text.includes('Try:')) ruleLines.push(text);
    if (text.includes('Solved!')) return;
    await hintButton.dispatchEvent('click', {}, { timeout: 500 });
    throw new Error('The puzzle is not solved yet.');
  }).toPass({ intervals: [0] });
  return ruleLines;
}

test(
  'a newcomer solves a first puzzle, takes a lesson, and resumes it after a reload',
  { tag: '@browser' },
  async ({ studio: { page } }) => {
    test.slow();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText([
      'Play and learn',
      'Make a puzzle',
      'Teach a class',
    ]);
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Blocks/ }).dblclick();
    await expect(page.getByRole('gridcell', { name: /empty$/ })).toHaveCount(16);
    const ruleLines = (await solveWithHints(page)).join();
    expect(ruleLines).toContain('Try: A block of one cell');
    expect(ruleLines).not.toMatch(/P\d/);

    await pressButton(page, 'Next lesson');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('A block of one cell');
    for (const name of ['Next', 'Do it', 'Your turn']) {
      await expect(page.getByRole('button', { name, exact: true })).toBeFocused();
      await page.keyboard.press('Enter');
    }
    await expect(page.getByRole('grid')).toBeFocused();
    const firstDrill = await getCellLabels(page);
    await answerDrill(page, false);
    await expectAccessible(page);
    await pressButton(page, 'Try again');
    expect(await getCellLabels(page)).toEqual(firstDrill);
    await page.reload();
    await expect.poll(() => getCellLabels(page)).toEqual(firstDrill);

    for (const name of ['Show me', 'Do it', 'Next one']) await pressButton(page, name);
    for (const name of ['Next one', 'Next one', 'Solve a puzzle']) {
      await answerDrill(page);
      await page.getByRole('button', { name }).dblclick();
    }
    await expect(page.getByRole('img', { name: '3 of 3 right' })).toBeVisible();
    await solveWithHints(page);
    await page.reload();
    await expect(page.getByText('Solved!')).toBeVisible();
    await pressButton(page, 'All lessons');
    await expect(page.getByRole('progressbar', { name: /^2 of \d+ lessons done/ })).toBeVisible();
    await expect(page.locator('[aria-current=step]')).toContainText('Last in its block');
    await expectAccessible(page);

    const outcomes = await page.evaluate(() => JSON.parse(localStorage['hitotsu.course-outcomes']));
    expect(outcomes.map(({ rule, result }) => `${rule} ${result}`)).toEqual([
      'basics solved',
      ...['wrong', 'shown', 'right', 'right', 'right', 'solved'].map((result) => `P1 ${result}`),
    ]);

    await page.getByRole('radio', { name: 'Deduction' }).check();
    await page.getByRole('button', { name: 'Last one left' }).click();
    await page.getByRole('radio', { name: 'Try it' }).check();
    await page.locator('[data-play-focus]').press('Control+Enter');
    await expect(page.getByText('Keep going.')).toBeVisible();

    await pressButton(page, 'All lessons');
    await page.getByRole('radio', { name: 'Blocks' }).check();
    await page.getByRole('listitem').getByRole('button', { name: 'Last in its block' }).click();
    await page.getByRole('radio', { name: 'Try it' }).check();
    await page.getByRole('button', { name: 'Check' }).waitFor();
    await page.getByRole('gridcell', { name: /: \d$/ }).first().click();
    for (const key of ['1', '2', 'Backspace']) await page.keyboard.press(key);
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();

    await pressButton(page, 'All lessons');
    await page.getByRole('radio', { name: 'Numbers' }).check();
    await page.getByRole('button', { name: 'Look for factors' }).click();
    await page.getByRole('radio', { name: 'Try it' }).check();
    await page.getByLabel('Or type it all').press('Enter');
    await expect(page.getByText('Keep going.')).toBeVisible();
    await page.getByLabel('Or type it all').fill('9999 + 1');
    await pressButton(page, 'Check');
    await expect(page.getByText('9999 is not one of the numbers.')).toBeVisible();
  },
);

test(
  'a teacher hands out lessons, and each pupil has their own progress offline',
  { tag: '@browser' },
  async ({ studio, browser }, testInfo) => {
    await studio.getButton('Hand out lessons').click();
    await studio.page.getByRole('radio', { name: 'Blocks' }).check();
    for (const name of ['A block of one cell', 'Pair'])
      await studio.page.getByRole('checkbox', { name, exact: true }).check();
    await studio.getButton('Next').click();
    const { text } = await studio.captureExport(() => studio.getButton('Save the page').click());
    const file = testInfo.outputPath('lessons.html');
    writeFileSync(file, text);

    const page = await openPlayerPage(browser, file, 'Aki');
    await page.getByRole('button', { name: 'A block of one cell' }).click();
    for (const name of ['Next', 'Do it', 'Your turn']) await pressButton(page, name);
    await answerDrill(page);
    await expect(page.getByRole('img', { name: '1 of 3 right' })).toBeVisible();
    await pressButton(page, 'All lessons');
    await expect(page.getByRole('listitem')).toContainText(['Started', 'Pair']);

    await page.reload();
    await enterName(page, 'Ben');
    await page.getByRole('button', { name: 'A block of one cell' }).click();
    await expect(page.getByRole('img', { name: '0 of 3 right' })).toBeVisible();
    await page.reload();
    await continueAs(page, 'Aki');
    await page.getByRole('button', { name: 'A block of one cell' }).click();
    await expect(page.getByRole('img', { name: '1 of 3 right' })).toBeVisible();
    for (const name of ['All lessons', 'Hand in']) await pressButton(page, name);
    const handInText = await page.getByLabel('Code', { exact: true }).inputValue();
    const [{ code }] = extractCodes(handInText);
    expect(unwrap(parseHandIn(code))).toMatchObject([
      { player: 'Aki', drillOutcomes: [{ rule: 'P1', result: 'right' }] },
    ]);
    await page.context().close();

    await studio.getButton('Open the studio').click();
    await studio.import('Aki.txt', handInText);
    await expect(studio.page.getByRole('row', { name: /^Aki/ })).toContainText('1/1');
    await expect(studio.page.getByText('Time against predicted grade')).toBeHidden();
    await pressButton(studio.page, 'Aki');
    await expect(studio.getButton('Drills: A block of one cell').first()).toBeVisible();
  },
);
