import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { runCli } from '../support/cli';
import { expectAccessible } from './axe';
import { expect, test } from './studio';

const ARROW_KEYS = { l: 'ArrowLeft', r: 'ArrowRight', u: 'ArrowUp', d: 'ArrowDown' };

/** More than the tab stops of the library and an editor together. */
const MAX_TAB_COUNT = 80;

/** Returns actions that operate `page` by keyboard only. */
function createKeyboardDriver(page) {
  const getButton = (name) => page.getByRole('button', { name, exact: true });

  async function pressKeys(...keyNames) {
    for (const key of keyNames) await page.keyboard.press(key);
  }

  async function focusByTab(target, key = 'Tab') {
    const handle = await target.elementHandle();
    const isFocused = () => handle.evaluate((element) => element === document.activeElement);
    for (let tabCount = 0; tabCount < MAX_TAB_COUNT && !(await isFocused()); tabCount++)
      await pressKeys(key);
    await expect(target).toBeFocused();
  }

  return {
    getButton,
    pressKeys,
    focusByTab,
    focusByShiftTab: (target) => focusByTab(target, 'Shift+Tab'),
    async pressButton(name, key = 'Tab') {
      await focusByTab(getButton(name), key);
      await pressKeys('Enter');
    },
    /** `l`, `r`, `u` and `d` are the arrow keys, with Shift if they are capitals. */
    pressArrows: (path) =>
      pressKeys(
        ...[...path.replaceAll(' ', '')].map(
          (letter) => ARROW_KEYS[letter] ?? `Shift+${ARROW_KEYS[letter.toLowerCase()]}`,
        ),
      ),
  };
}

async function createBlockPuzzle(page) {
  const { pressKeys, pressButton } = createKeyboardDriver(page);
  await pressButton('New');
  const item = page.getByRole('menuitem', { name: 'Blocks', exact: true });
  await expect(item).toBeVisible();
  await pressKeys('b');
  await expect(item).toBeFocused();
  await pressKeys('Enter');
  await expect(page.getByRole('status')).toContainText('4×4, 16 blocks');
}

test.describe('by keyboard alone', { tag: '@browser' }, () => {
  test('an author copies a puzzle, and finds the wrong sum', async ({ studio }) => {
    const { page, verdict } = studio;
    const { pressKeys, focusByTab, focusByShiftTab, pressArrows } = createKeyboardDriver(page);
    const board = page.getByRole('grid');
    await createBlockPuzzle(page);
    await focusByTab(page.getByRole('radio', { name: 'A solution' }));
    await pressKeys('ArrowRight', 'Space', 'Tab', 'Space', '6', 'Enter');
    await expect(verdict).toContainText('36 blocks have no clue yet');

    await focusByShiftTab(board);
    await pressArrows('RlD urrRRR dDDL uU lDDD dR uRD lllUdLL uRUR uULD lD');
    await expect(verdict).toContainText('11 blocks have no clue yet');
    await pressArrows('uuuuu lllll');
    await pressKeys('Enter');
    for (const sum of [9, 14, 14, 12, 7, 15, 11, 12, 16, 13, 4])
      await page.keyboard.type(`${sum}\n`);
    await expect(verdict).toContainText('No solution');
    await expect(page.getByRole('gridcell').nth(19)).toHaveAccessibleName(/12 \(in conflict\)$/);

    await focusByShiftTab(page.getByRole('button', { name: '12 → 11' }));
    await pressKeys('Enter');
    await expect(verdict).toHaveText(/Exactly one solution\s*6×6, 11 blocks/);
    await expect(board).toBeFocused();
  });

  test('an author paints a shape, and has a hard puzzle made round it', async ({ studio }) => {
    const { page, verdict } = studio;
    const { pressKeys, focusByTab, focusByShiftTab, pressButton, pressArrows } =
      createKeyboardDriver(page);
    const cornerCell = page.getByRole('gridcell').nth(8);
    await createBlockPuzzle(page);
    await focusByTab(page.getByLabel('Size'));
    await pressKeys('Space', '7', 'Enter');
    await expect(verdict).toContainText('7×7, 49 blocks');

    await focusByShiftTab(page.getByRole('grid'));
    await pressArrows('dr DDDRR');
    await pressKeys('l');
    await expect(cornerCell).toHaveAccessibleName(/\(locked\)/);
    const labelBefore = await cornerCell.getAttribute('aria-label');

    await focusByTab(page.getByLabel('Grade', { exact: true }));
    await pressKeys('Space', 'h', 'Enter');
    await pressButton('Finish it for me');
    await expect(page.getByText('6 puzzles fit')).toBeVisible({ timeout: 20_000 });
    await focusByTab(page.getByRole('button', { name: 'Keeps your square' }));
    await pressKeys('Enter');
    await expect(verdict).toHaveText(/Exactly one solution\s*7×7, \d+ blocks · Hard/);
    await expect(cornerCell).toHaveAccessibleName(labelBefore);
  });

  test('a pupil plays each kind, takes a hint, comes back and hands in', async ({
    page,
  }, testInfo) => {
    const file = testInfo.outputPath('class.html');
    runCli(
      `export examples/seven-sums.blocks examples/picnic.logic examples/ticket.numbers --out ${file}`,
    );
    const { getButton, pressKeys, focusByTab, pressButton, pressArrows } =
      createKeyboardDriver(page);
    const enterRows = async (rows) => {
      for (const row of rows) {
        for (const value of row) await pressKeys(value, 'ArrowRight');
        await pressArrows('llld');
      }
    };
    const pressFocusedButton = async (name) => {
      await expect(getButton(name)).toBeFocused();
      await pressKeys('Enter');
    };
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(pathToFileURL(file).href);
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.keyboard.type('Aoi\n\n');
    await expect(page.getByRole('grid')).toBeFocused();
    await enterRows(['1342']);
    await pressButton('Hint');
    for (const stage of ['Which rule?', 'Show the step', 'Do it']) await pressFocusedButton(stage);
    await expect(page.locator('text.value')).toHaveCount(5);
    await expectAccessible(page);

    await focusByTab(page.getByLabel('More'), 'Shift+Tab');
    await pressKeys('Enter', 'Tab', 'Enter');
    await expect(page.getByLabel('More')).toBeFocused();
    await expect(getButton('Back to my spot')).toBeVisible();

    await page.reload();
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.keyboard.type('Aoi\n');
    await pressKeys('Tab');
    await expect(page.getByRole('button', { name: 'Continue as Aoi' })).toBeFocused();
    await pressKeys('Enter');
    await pressFocusedButton('1 Seven sums Started');
    await pressArrows('d');
    await enterRows(['3124', '2413', '4231']);
    await pressFocusedButton('Next puzzle');

    await expect(page.getByRole('group', { name: 'Cross table' })).toBeFocused();
    for (const path of ['r rrr', 'dl', 'dll', 'dr']) {
      await pressArrows(path);
      await pressKeys('Enter', 'Space');
    }
    await pressFocusedButton('Next puzzle');

    // 3 4 7 8: (3 − 7 ÷ 4) × 8.
    await pressKeys('ArrowRight', 'ArrowRight', '/', 'ArrowLeft', 'Enter');
    await pressKeys('ArrowLeft', '-', 'ArrowRight', 'Enter');
    await pressKeys('*', 'ArrowRight', 'Enter');
    await pressFocusedButton('Hand in');
    await expect(page.getByText('It holds 3 records.')).toBeVisible();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      pressButton('Save a file'),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/^Aoi\s+HITOTSU-RECORDS/);
  });
});
