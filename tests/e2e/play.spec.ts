import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { runCli, ROOT } from '../support/cli';
import { expectAccessible } from './axe';
import { selectSegment } from './locators';
import {
  getCell,
  enterName,
  enterSolution,
  pressButton,
  openPlayerPage,
  takeHint,
} from './player-actions';
import { expectFirstPageText } from './print-actions';
import { expect, test } from './studio';

test.describe('playing', { tag: '@browser' }, () => {
  test('a game is resumed, hinted, rewound and finished', async ({ studio }) => {
    const { page } = studio;
    const pressMoreItem = async (name) => {
      await page.getByLabel('More').click();
      await pressButton(page, name);
    };
    await studio.open('Seven sums');
    await selectSegment(page, 'Play');
    await getCell(page, 1, 2).click();
    await page.keyboard.press('Shift+Digit1');
    await page.keyboard.press('Shift+Digit3');
    await expect(getCell(page, 1, 2)).toHaveAccessibleName(/Pencil 1 3$/);
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('1');
    await expect(getCell(page, 1, 2)).toHaveAccessibleName(/Pencil 3$/);

    await pressMoreItem('Mark this spot');
    await takeHint(page);
    await pressButton(page, 'Back to my spot');
    await expect(page.locator('text.value')).toHaveText(['1']);

    await getCell(page, 2, 1).click();
    await page.keyboard.type('4');
    await getCell(page, 4, 4).click();
    await page.keyboard.type('1');
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Control+y');
    await studio.reload();
    await selectSegment(page, 'Play');
    await expect(page.locator('text.value')).toHaveText(['1', '4', '1']);
    await pressButton(page, 'Hint');
    await expect(page.locator('text.isWrong')).toHaveText(['4']);
    await expect(getCell(page, 2, 1)).toHaveAccessibleName(/4 \(a mistake\)$/);
    await pressButton(page, 'Back to before my first mistake');
    await expect(page.locator('text.value')).toHaveText(['1']);
    await enterSolution(page, ['1342', '3124', '2413', '4231']);

    await pressButton(page, 'Play a new one');
    await page.getByLabel('Kind').selectOption('Numbers');
    await expect(page.getByText('Make 10 with')).toBeVisible();
  });

  test('a phone shows one grid under one card, and takes any valid sum', async ({
    browser,
  }, testInfo) => {
    const file = testInfo.outputPath('phone.html');
    const titleLine = 'title: 遠足《えんそく》 <img src=x>\n';
    const puzzleText = `${titleLine}category A: a1, a2\ncategory B: b1, b2\ncategory C: c1, c2\nclue\n  a1 is b1\nclue\n  b1 is c2\n`;
    runCli(`export - examples/ticket.numbers --no-hints --out ${file}`, puzzleText);
    const page = await openPlayerPage(browser, file, '7', {
      viewport: { width: 360, height: 640 },
    });
    await expect(page.locator('rt')).toHaveText('えんそく');
    await page.getByRole('button', { name: '<img src=x>' }).click();
    await expect(page.getByRole('button', { name: 'Hint' })).toHaveCount(0);
    await expect(page.getByRole('checkbox')).toHaveCount(1);
    await expectAccessible(page);

    await pressButton(page, 'All clues');
    await expect(page.getByRole('dialog').getByRole('checkbox')).toHaveCount(2);
    await pressButton(page, 'Close');

    await pressButton(page, 'Next clue');
    await expect(page.getByLabel('Grid', { exact: true }).locator(':checked')).toHaveText('C × B');
    await pressButton(page, 'Previous clue');

    // With no hints, a contradicted clue gets no warning, however long the mark stands.
    await page.clock.install();
    await page.getByRole('gridcell', { name: 'a1, b1' }).click();
    await page.clock.runFor(5000);
    await expect(page.getByText('go against')).toHaveCount(0);
    await page.getByRole('gridcell', { name: 'a1, b1' }).click();

    const markCircle = (name) => page.getByRole('gridcell', { name }).dblclick();
    await markCircle('a2, b2');
    await page.getByLabel('Grid', { exact: true }).selectOption('A × C');
    await markCircle('a1, c2');
    await markCircle('a2, c1');
    await pressButton(page, 'Next puzzle');

    const enterExpression = async (expression) => {
      await page.getByLabel('Or type it all').fill(expression);
      await pressButton(page, 'Enter');
    };
    await enterExpression('5 + 5');
    await expect(page.getByText('5 is not one of the numbers.')).toBeVisible();
    await enterExpression('3 + 4 + 7 + 8');
    await expect(page.getByText('That is not right yet.')).toBeVisible();
    await enterExpression('(3 - 7 / 4) * 8 = 11');
    await expect(page.getByText('That does not make 11.')).toBeVisible();
    await enterExpression('3 - 7 / 4');
    await enterExpression('（５／４）×８');
    await expect(page.getByText('Solved!')).toBeVisible();
  });

  test('the largest board fits a phone and takes 12 as one move, and a change of pupil is followed', async ({
    browser,
  }, testInfo) => {
    const file = testInfo.outputPath('large.html');
    runCli(
      `export - --out ${file}`,
      runCli('generate blocks --size 12 --grade easy --seed 1').stdout,
    );
    const page = await openPlayerPage(browser, file, 'Aoi', {
      viewport: { width: 360, height: 640 },
    });
    for (const lastControl of [
      getCell(page, 12, 12),
      page.getByRole('button', { name: '12', exact: true }),
    ])
      await expect(lastControl).toBeInViewport({ ratio: 0.99 });

    await page.keyboard.type('12');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.type('1');
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('text.value')).toHaveText(['12', '1']);
    for (const remainingValues of [['12'], []]) {
      await page.keyboard.press('Control+z');
      await expect(page.locator('text.value')).toHaveText(remainingValues);
    }

    const otherPage = await page.context().newPage();
    await otherPage.goto(page.url());
    await enterName(otherPage, 'Bo');
    await expect(page.getByLabel('Your name or seat number')).toBeVisible();
  });

  test('in phone landscape each kind fits, shows its rules, and closes on Back', async ({
    browser,
  }, testInfo) => {
    const file = testInfo.outputPath('side.html');
    runCli(
      `export examples/four-signs.blocks examples/zebra.logic examples/countdown.numbers --out ${file}`,
    );
    const page = await openPlayerPage(browser, file, '山田'.repeat(20), {
      viewport: { width: 320, height: 568 },
    });
    await expect(page.getByRole('listitem').first()).toBeInViewport();
    await expect(page.getByRole('heading')).toBeInViewport();

    await page.setViewportSize({ width: 667, height: 320 });
    for (const [index, rules] of ['Put 1 to 5', 'Use the clues', 'Make 765'].entries()) {
      await page.getByRole('listitem').nth(index).click();
      for (const stage of ['Hint', 'Which rule?', 'Show the step']) await pressButton(page, stage);
      for (const name of ['Puzzles', 'Do it'])
        await expect(page.getByRole('button', { name })).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator('[data-play-focus]').last()).toBeInViewport({ ratio: 0.99 });
      await pressButton(page, 'How to play');
      await expect(page.getByRole('dialog')).toContainText(rules);
      await page.goBack();
      await expect(page.getByRole('dialog')).toBeHidden();
      await expect(page.getByRole('button', { name: 'How to play' })).toBeVisible();
      await page.goBack();
    }
    await pressButton(page, 'Hand in');
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByText('Started')).toHaveCount(3);

    // Screens closed on the page leave nothing for Back to close.
    await page.getByRole('listitem').first().click();
    await pressButton(page, 'Puzzles');
    await pressButton(page, 'Hand in');
    await pressButton(page, 'Close');
    await page.waitForFunction(() => history.state === null);
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });

  test('a hint shows its mark on a large table, and the cursor stays in sight', async ({
    browser,
  }, testInfo) => {
    const file = testInfo.outputPath('table.html');
    runCli(`export tests/cases/logic/grid-8x10-q.logic --out ${file}`);
    const page = await openPlayerPage(browser, file, 'Aoi', {
      viewport: { width: 900, height: 600 },
    });
    for (const stage of ['Hint', 'Which rule?', 'Show the step']) await pressButton(page, stage);
    await expect(page.locator('.made:not([d=""])')).toBeInViewport();
    await page.getByRole('group', { name: 'Cross table' }).focus();
    for (let row = 0; row < 50; row++) await page.keyboard.press('ArrowDown');
    await expect(page.locator('.cursor')).toBeInViewport();

    await page.setViewportSize({ width: 360, height: 640 });
    await expect(page.getByRole('grid')).toHaveAccessibleName('Name × City');
  });

  test('a hint’s moves are undone and redone as one', async ({ browser }, testInfo) => {
    const file = testInfo.outputPath('picnic.html');
    runCli(`export examples/picnic.logic --out ${file}`);
    const page = await openPlayerPage(browser, file, 'Aoi');
    const markedCells = page.getByRole('gridcell', { name: /[○×]$/ });
    await takeHint(page);
    await expect(markedCells).toHaveCount(7);
    await pressButton(page, 'Undo');
    await expect(markedCells).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
    await expect(page.getByRole('button', { name: 'Undo' })).toBeFocused();
    await pressButton(page, 'Redo');
    await expect(page.getByRole('button', { name: 'Redo' })).toBeDisabled();
    await expect(markedCells).toHaveCount(7);
  });

  test('a pupil is warned when nothing can be saved, and can still hand in', async ({
    browser,
  }, testInfo) => {
    const file = testInfo.outputPath('one.html');
    runCli(`export examples/seven-sums.blocks --out ${file}`);
    const page = await openPlayerPage(browser, file, 'Aoi');
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('full');
      };
    });
    await takeHint(page);
    await expect(page.getByRole('alert')).toContainText('cannot save');
    await pressButton(page, 'Puzzles');
    await pressButton(page, 'Hand in');
    await expect(page.getByText('It holds 1 record.')).toBeVisible();
  });

  test('the site runs from any base path, and prints, shares a link and plays it offline', async ({
    page,
    context,
  }) => {
    const serveFile = sirv(join(ROOT, 'out', 'renderer'));
    const server = createServer((request, response) => {
      request.url = request.url.replace('/class/4b/', '/');
      serveFile(request, response);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const siteUrl = `http://localhost:${server.address().port}/class/4b/`;
    await page.goto(siteUrl);
    await page.evaluate(() => navigator.serviceWorker.ready);
    server.close().closeAllConnections();
    await context.setOffline(true);

    await page.reload();
    await pressButton(page, 'Start a lesson');
    await expect(page.getByRole('dialog')).toContainText('This website cannot host a lesson');
    await pressButton(page, 'Cancel');
    await pressButton(page, 'Open the studio');
    await page.getByRole('main').getByRole('button', { name: 'Actions for Seven sums' }).click();
    await page.getByRole('menuitem', { name: 'Hand out' }).click();
    await page.setViewportSize({ width: 1024, height: 700 });
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeInViewport({
      ratio: 0.99,
    });
    const link = await page.getByLabel('As a link').inputValue();
    expect(link).toContain(`${siteUrl}play.html#`);

    await page.keyboard.press('Escape');
    await page.getByRole('radio', { name: 'Print', exact: true }).check();
    await expectFirstPageText(page, /^Examples/);

    await page.goto(link.slice(0, -9));
    await expect(page.getByRole('alert')).toContainText('This link is not whole');
    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'Seven sums' })).toBeVisible();
    await page.goto(`${siteUrl}play.html`);
    await expect(page.getByRole('link', { name: 'Seven sums' })).toBeVisible();
  });

  test('a presentation holds conclusions back, and carries on from a pupil’s move', async ({
    studio,
  }) => {
    const { page } = studio;
    const values = page.locator('dialog text.value');
    await studio.open('Seven sums');
    await pressButton(page, 'Hide answers');
    await expect(page.getByRole('gridcell')).toHaveCount(0);
    await expect(studio.library.locator('path.walls')).toHaveCount(0);

    await pressButton(page, 'Present');
    await expect(page.getByText('Step 0 of 16')).toBeVisible();
    await page.keyboard.press('PageDown');
    await expect(values).toHaveText(['?']);
    await page.keyboard.press('ArrowRight');
    await expect(values).toHaveText(['4']);

    await pressButton(page, 'A pupil’s move');
    await pressButton(page, 'Cancel');
    await pressButton(page, 'A pupil’s move');
    await page.keyboard.press('Escape');
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText('Step 2 of 16')).toBeVisible();
    await page.keyboard.press('ArrowLeft');

    await pressButton(page, 'A pupil’s move');
    await getCell(page, 1, 1).click();
    await page.keyboard.press('2');
    await pressButton(page, 'Carry on');
    await expect(page.getByText('does not lead to the answer')).toBeVisible();
    await page.keyboard.press('1');
    await pressButton(page, 'Carry on');
    await expect(page.getByText('Step 0 of 14')).toBeVisible();
    await expect(values).toHaveText(['1', '4']);
    await page.keyboard.press('PageUp');
    await expect(page.getByText('Step 1 of 16')).toBeVisible();
    await pressButton(page, 'Leave');

    await studio.open('Who keeps the zebra?');
    await pressButton(page, 'Present');
    await expect(page.getByRole('dialog')).toContainText('Santi sails with a dog.');
    await pressButton(page, 'Leave');

    await studio.open('Countdown to 765');
    await pressButton(page, 'Present');
    for (const [expression, reply] of [
      ['50 + 1', 'That is right.'],
      ['(50 + 1) * (25 - 10)', 'Solved!'],
    ]) {
      await pressButton(page, 'A pupil’s move');
      await page.getByLabel('Or type it all').fill(expression);
      await pressButton(page, 'Enter');
      await pressButton(page, 'Carry on');
      await expect(page.getByText(reply)).toBeVisible();
      await page.keyboard.press('End');
      await expect(page.locator('dialog .violated')).toHaveCount(0);
    }
  });
});
