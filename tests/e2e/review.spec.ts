import { readFileSync } from 'node:fs';
import { expectAccessible } from './axe';
import { getField, selectSegment } from './locators';
import { pasteInto } from './paste';
import { expect, test } from './studio';

const BAKE_SALE = readFileSync('examples/bake-sale.txt', 'utf8');

const QUEUE_PUZZLE = `The queue

Three children stand in a queue, each with a cone.

Child: Ana, Bo, Cy
Place: 1, 2, 3
Cone: regular, baby, whopper

1. Ana is behind Bo. Cy is behind Ana.
2. Neither Bo nor the child with the whopper is in place 2.
3. Cy's cone is bigger than Bo's.
4. Bo is not unless the baby.
`;

const UNLISTED_PUZZLE = `おやつの時間

田辺、森川、小西の3人が、ちがうおやつを1つずつ食べました。

1. 田辺さんはプリンを食べていない。
2. 森川はだんごを食べた。
`;

const getClueRow = (page, number) =>
  page.getByRole('listitem').filter({ has: getField(page, `Clue ${number}`) });

test.describe('the review of a pasted puzzle', { tag: '@browser' }, () => {
  test.use({ viewport: { width: 1024, height: 700 } });

  test('corrects its readings, survives interruptions and adds it once', async ({ studio }) => {
    const { page, verdict, getButton } = studio;
    await studio.create('Paste a puzzle…');
    await expectAccessible(page);
    await pasteInto(page.getByRole('main'), QUEUE_PUZZLE);
    await expect(verdict).toContainText('2 of 4 clues not read');
    await expect(getClueRow(page, 4)).toContainText('Not read.');
    await expectAccessible(page);

    await test.step('an order is repaired and corrected', async () => {
      await getButton('Put Cone in order').click();
      await getButton('Swap regular and baby').click();
      await expect(getField(page, 'Cone, item 1')).toHaveValue('baby');
      await expect(verdict).toContainText('1 of 4 clues not read');
      await expect(verdict).not.toContainText('one solution');
    });

    await test.step('a clue is reworded, which the undo keys revert', async () => {
      await getField(page, 'Clue 4').fill('Bo has the whopper.');
      await expect(verdict).toContainText('No solution');
      await expect(getClueRow(page, 3)).toContainText('conflicts');
      await expect(getClueRow(page, 1)).not.toContainText('conflicts');
      await page.keyboard.press('Escape');
      await page.keyboard.press('Control+z');
      await expect(getField(page, 'Clue 4')).toHaveValue('Bo is not unless the baby.');
    });

    await test.step('clues are split and joined, and a direction holds for both', async () => {
      await getButton('Actions for Clue 1').click();
      await studio.clickMenuItem('Split into sentences');
      await expect(page.getByText('In clues 1 and 2')).toBeVisible();
      const reading = await getClueRow(page, 2).locator('.reading').innerText();
      await getButton('“behind” runs the other way').click();
      await expect(page.getByText('“behind” means towards 1.')).toBeVisible();
      await expect(getClueRow(page, 2)).not.toContainText(reading);
      await getField(page, 'Clue 2').press('Home');
      await page.keyboard.press('Backspace');
      await expect(getField(page, 'Clue 1')).toHaveValue('Ana is behind Bo. Cy is behind Ana.');
      await page.keyboard.press('Enter');
      await expect(getField(page, 'Clue 2')).toBeFocused();
      await page.getByRole('switch', { name: 'Use the assumed reading of clue 3' }).uncheck();
    });

    await test.step('a second puzzle, pasted into a field, takes one click', async () => {
      await pasteInto(getField(page, 'Clue 1'), BAKE_SALE);
      await expect(verdict).toContainText('Exactly one solution');
      await getButton('Add to Examples').dblclick();
      await expect(verdict).toContainText('3 of 3 cards on');
      await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount + 1);
      await getButton('Undo').click();
      await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount);
    });

    await test.step('the first outlives a reload and a discard', async () => {
      await studio.reload();
      await getButton('To review (1)').click();
      await getButton('Discard this puzzle').click();
      await getButton('Bring it back').click();
      await expect(page.getByText('“behind” means towards 1.')).toBeVisible();
      await getButton('Add to Examples').click();
      await expect(verdict).toContainText('1 card unfinished');
      await selectSegment(page, 'Play');
      await getButton('Fix it').click();
      await expect(getButton('Edit card 5')).toBeFocused();
      await studio.titleField.press('Enter');
      await expect(page.getByRole('main')).toBeFocused();
      await studio.showText();
      await expect(studio.textEditor).toContainText('ordered Cone: baby, regular, whopper');
      await expect(studio.textEditor).toContainText('clue draft "Bo is not unless the baby."');
      await expect(studio.textEditor).not.toContainText('assume');
    });

    await test.step('a puzzle pasted into Text leaves the open one alone', async () => {
      await pasteInto(studio.textEditor, BAKE_SALE);
      await expect(getButton('To review (1)')).toBeVisible();
      await studio.open('The queue');
      await expect(verdict).toContainText('1 card unfinished');
    });

    await test.step('the author decides whether a fact in the story is a clue', async () => {
      const fact = 'Cy charged less than Ana.';
      const text = BAKE_SALE.replace(`3. ${fact}`, '').replace('Who sold', `${fact} Who sold`);
      await pasteInto(page.getByRole('main'), text);
      await expect(verdict).toContainText('A sentence of the story may be a clue');
      await getButton('It is only story').click();
      await expect(verdict).toContainText('Several solutions');
      await getButton('Undo').click();
      await getButton('Make it a clue').click();
      await expect(getField(page, 'Clue 3')).toHaveValue(fact);
      await expect(verdict).toContainText('Exactly one solution');
    });
  });

  test.describe(() => {
    test.use({ locale: 'ja-JP', colorScheme: 'dark', hasTouch: true });

    test('makes the categories from words in the text', async ({ studio }) => {
      const { page, getButton } = studio;
      const verdict = page.locator('[data-verdict]');
      const files = { 'snacks.txt': UNLISTED_PUZZLE, 'sale.txt': BAKE_SALE };
      await page.locator('nav input[type=file]').setInputFiles(
        Object.entries(files).map(([name, text]) => ({
          name,
          mimeType: 'text/plain',
          buffer: Buffer.from(text),
        })),
      );
      await expect(verdict).toContainText('カテゴリーが必要です');
      await expect(getButton('「例題」に追加')).toBeDisabled();
      await getButton('カテゴリーを追加：田辺、森川、小西').tap();

      await getField(page, '手がかり 1').tap({ position: { x: 107, y: 16 } });
      await expectAccessible(page);
      await page.getByRole('group', { name: '「プリン」の追加先' }).getByText('新しい').tap();
      await expect(verdict).toContainText('「カテゴリー 2」にあと 2 個');

      await getField(page, '手がかり 2').press('Home');
      const keys = [...Array(3).fill('ArrowRight'), ...Array(3).fill('Shift+ArrowRight')];
      for (const key of keys) await page.keyboard.press(key);
      await expect(page.getByRole('group', { name: '「だんご」の追加先' })).toBeVisible();
      for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
      await expect(getField(page, '手がかり 2')).toBeFocused();
      await expect(getField(page, '手がかり 2')).toHaveValue('森川はだんごを食べた。');

      await getField(page, 'カテゴリー 2に追加').fill('せんべい');
      await page.keyboard.press('Enter');
      await expect(verdict).toContainText('解はただ一つ');
      await expectAccessible(page);
      await getButton('「例題」に追加').tap();
      await expect(verdict).toContainText('カード 2 枚中 2 枚を使用');
      await getButton('次を確認する').tap();
      await expect(getField(page, 'パズルの題名')).toHaveValue('The bake sale');
    });
  });
});
