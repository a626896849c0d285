import { readCaseText } from '../support/cases';
import { expectAccessible } from './axe';
import { pasteInto } from './paste';
import { expect, test } from './studio';

const DECLARATIONS = `title: Seats
category Child: Ana, Boris, すずき
category Pet: cat, dog, fish
ordered Seat: 1, 2, 3
`;

const getField = (page) => page.getByRole('textbox', { name: 'What the card says' });
const getStatements = (page) => page.getByRole('group', { name: 'What the card states' });
const getReview = (page, number) => page.getByRole('group', { name: `Wording of card ${number}` });

test.describe('typing cards', { tag: '@browser' }, () => {
  test('a puzzle is typed from the keyboard, undone and restored', async ({ studio }) => {
    const { page, verdict } = studio;
    const field = getField(page);
    await studio.import('seats.logic', DECLARATIONS);
    await studio.getButton('Add a card').click();
    await page.keyboard.type('Bo');
    await expect(page.getByRole('option')).toHaveText([/^Boris/]);
    await expectAccessible(page);
    await page.keyboard.press('Tab');
    await page.keyboard.type(' has the do');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(field).toHaveValue('Boris has the dog');
    await expect(getStatements(page)).toContainText(/Boris.*dog/);
    await expect(verdict).toContainText('12 in all');

    // Words that change no statement leave the verdict standing.
    await page.evaluate(() => {
      window.pendingCount = 0;
      new MutationObserver(() => {
        if (document.querySelector('[data-verdict=pending]')) window.pendingCount++;
      }).observe(document.body, { attributes: true, childList: true, subtree: true });
    });
    await page.keyboard.type('.');
    await expect(field).toHaveValue('Boris has the dog.');
    expect(await page.evaluate(() => window.pendingCount)).toBe(0);

    // Enter leaves the suggestion `cat` alone.
    await page.keyboard.type('\nAna has the ca\n');
    await expect(getReview(page, 2)).toBeVisible();
    await expect(verdict).toContainText('1 card unfinished');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(verdict).toHaveText(/12 in all · 1 of 1 cards on/);
    await expect(field).toBeFocused();

    await pasteInto(
      field,
      '1. Ana has the cat.\n2. Ana sits above Boris.\n3. すずき sits below Boris.',
    );
    await expect(verdict).toContainText('2 cards unfinished');
    await page.keyboard.press('Escape');
    await studio.reload();
    await getReview(page, 3)
      .getByRole('button', { name: /towards 3/ })
      .click();
    await expect(verdict).toHaveText(/Exactly one solution\s*4 of 4 cards on/);

    const seatOfAna = page.getByRole('row', { name: /Ana/ }).getByRole('img').last();
    await expect(seatOfAna).toHaveAccessibleName('○ 3');
    await studio.getButton('Edit card 3').click();
    await page.getByRole('button', { name: /runs the other way/ }).click();
    await expect(seatOfAna).toHaveAccessibleName('○ 1');
    await studio.getButton('Undo').click();
    await expect(seatOfAna).toHaveAccessibleName('○ 3');
  });

  test('a card offers to order its category, and is read in its own language', async ({
    studio,
  }) => {
    await studio.import(
      'ages.logic',
      'category 名前: あおい, けん, さき\ncategory 年齢: 7, 8, 9\n',
    );
    await studio.getButton('Add a card').click();
    await getField(studio.page).fill('あおいはけんより年上だ。');
    await studio.getButton('Put 年齢 in order').click();
    await expect(getStatements(studio.page)).toContainText(/あおい.*けん.*より/);
    await expect(studio.verdict).toContainText('3 in all');
  });

  test('an IME composition is read when it ends, and its Enter starts no card', async ({
    studio,
  }) => {
    const { page } = studio;
    await studio.import('seats.logic', DECLARATIONS);
    await studio.getButton('Add a card').click();
    const session = await page.context().newCDPSession(page);
    await session.send('Input.imeSetComposition', {
      text: 'すず',
      selectionStart: 2,
      selectionEnd: 2,
    });
    await expect(page.getByRole('option')).toHaveCount(0);
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await session.send('Input.insertText', { text: 'すず' });
    await page.getByRole('option', { name: 'すずき' }).click();
    await page.keyboard.insertText('はfishを飼っています。');
    await expect(getField(page)).toHaveValue('すずきはfishを飼っています。');
    await expect(getStatements(page)).toContainText(/すずき.*fish/);
  });

  test('an imported card that says something else is not presented until it is repaired', async ({
    studio,
  }) => {
    const { page, verdict } = studio;
    await studio.import(
      'a.logic',
      'category Child: Ana, Bo\ncategory Pet: cat, dog\nclue "Ana has the dog."\nAna is cat',
    );
    await expect(verdict.locator('strong')).toHaveText('1 card says something else');
    await expect(verdict).not.toContainText('solution');
    await expect(studio.getButton('Present')).toBeHidden();
    await expectAccessible(page);
    await getReview(page, 1).getByRole('button', { name: 'Use the reading' }).click();
    await expect(page.getByRole('row', { name: /Ana/ }).getByRole('img')).toHaveAccessibleName(
      '○ dog',
    );
    await expect(studio.getButton('Present')).toBeVisible();
  });

  test('a double click on Add a card leaves the caret in one new card', async ({ studio }) => {
    const { page, verdict } = studio;
    await studio.import('baseball.logic', readCaseText('logic/baseball.logic'));
    await studio.getButton('Add a card').dblclick({ delay: 80 });
    await expect(getField(page)).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(getField(page)).toHaveCount(0);
    await expect(verdict).toHaveText(/Exactly one solution\s*16 of 16 cards on/);
  });
});
