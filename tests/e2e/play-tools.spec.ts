import { formatHandIn } from '../../shared/play/hand-in';
import { expectAccessible } from './axe';
import { addProfile, enterSolution, getCell, pressButton } from './player-actions';
import { expect, test } from './studio';

const getSelectedCells = (page) => page.getByRole('gridcell', { selected: true });
const getCombination = (page, name) => page.getByRole('button', { name, exact: true });

test.describe('the tools of play', { tag: '@browser' }, () => {
  test('are undone, saved, paused, checked and replayed', async ({ studio }) => {
    const { page } = studio;
    await page.clock.install();
    await studio.open('Seven sums');
    await page.getByRole('radio', { name: 'Play', exact: true }).check();
    await pressButton(page, 'Tools');

    await test.step('one move fills, pencils, colors or enters a selection', async () => {
      await pressButton(page, 'Fill all');
      await getCell(page, 1, 2).hover();
      await page.mouse.down();
      await getCell(page, 1, 4).hover();
      await page.mouse.up();
      await expect(getSelectedCells(page)).toHaveCount(3);
      await page.keyboard.press('Shift+Digit1');
      await pressButton(page, 'Green circle');
      await expect(getCell(page, 1, 3)).toHaveAccessibleName(/Pencil 2 3 4, Green circle$/);

      await getCell(page, 1, 1).click();
      await getCell(page, 4, 4).click({ modifiers: ['ControlOrMeta'] });
      await page.keyboard.press('1');
      await expect(page.locator('text.value')).toHaveText(['1', '1']);
      await page.keyboard.press('Control+z');
      await expect(page.locator('text.value')).toHaveCount(0);
      await page.keyboard.press('Shift+ArrowUp');
      await expect(getSelectedCells(page)).toHaveCount(3);
      await page.keyboard.press('Escape');
      await expect(getSelectedCells(page)).toHaveCount(1);
    });

    await test.step('a wrongly struck combination is found and taken back', async () => {
      await getCombination(page, '2+2+4').click();
      await getCombination(page, '1+3+4').click();
      await pressButton(page, 'Hint');
      await expect(page.getByText('Your notes rule out the right one.')).toBeVisible();
      await expectAccessible(page);
      await pressButton(page, 'Back to before my first mistake');
      await expect(getCombination(page, '1+3+4')).toHaveAttribute('aria-pressed', 'false');
      await expect(getCombination(page, '2+2+4')).toHaveAttribute('aria-pressed', 'true');
    });

    await test.step('a pause survives a reload, and neither it nor the rules are timed', async () => {
      await pressButton(page, 'How to play');
      await page.clock.fastForward('10:00');
      await pressButton(page, 'Close');
      await pressButton(page, 'Pause');
      await page.keyboard.press('4');
      await page.keyboard.press('Control+z');
      await page.clock.fastForward('10:00');
      await studio.reload();
      await page.getByRole('radio', { name: 'Play', exact: true }).check();
      await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
      await expect(page.getByRole('grid')).toBeHidden();
      await page.clock.fastForward('10:00');
      await pressButton(page, 'Carry on');
      await expect(page.getByRole('grid')).toBeFocused();
      await expect(page.locator('text.value')).toHaveCount(0);
      await getCell(page, 3, 4).click();
      await expect(getCombination(page, '2+2+4')).toHaveAttribute('aria-pressed', 'true');
      await page.clock.fastForward('02:00');
      await enterSolution(page, ['1342', '3124', '2413', '4231']);
      await expect(page.getByText(/^[23]:\d\d, with/)).toBeVisible();
    });

    await test.step('Results replays the tools', async () => {
      const attempt = await page.evaluate(() => {
        const key = Object.keys(localStorage).find((name) => name.startsWith('hitotsu.attempt.'));
        return JSON.parse(localStorage.getItem(key)).attempt;
      });
      await studio.open('Examples');
      await page.getByRole('radio', { name: 'Results' }).check();
      await page.locator('main input[type=file]').setInputFiles({
        name: 'hand-in.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from(formatHandIn('Ana', [{ ...attempt, player: 'Ana' }])),
      });
      await pressButton(page, 'Ana');
      await page.getByRole('cell').getByRole('button').first().click();
      const strikeIndex = attempt.events.findIndex(([, , move]) => move?.[0] === 'combination');
      await page.getByLabel('Moment').fill(String(strikeIndex + 1));
      await expect(getCell(page, 1, 3)).toHaveAccessibleName(/Pencil 2 3 4, Green circle$/);
      await expect(getCombination(page, '2+2+4')).toHaveAttribute('aria-pressed', 'true');
    });
  });

  test('a Countdown round is timed and scored, and hidden operators are offered', async ({
    studio,
  }) => {
    const { page } = studio;
    await page.clock.install();
    await pressButton(page, 'Play a new one');
    await page.getByLabel('Operators').selectOption('? (hidden signs)');
    await expect(page.getByText('A small number with ? hides its sign')).toBeVisible();

    await page.getByLabel('Kind').selectOption('Countdown round');
    await page.getByLabel('Time').selectOption('120 seconds');
    async function make800(target) {
      await pressButton(page, 'Pause');
      await page.evaluate((roundTarget) => {
        const series = JSON.parse(localStorage.getItem('hitotsu.countdown'));
        Object.assign(series.round, { numbers: [1, 1, 2, 2, 3, 100], target: roundTarget });
        localStorage.setItem('hitotsu.countdown', JSON.stringify(series));
      }, target);
      await page.reload();
      await page.clock.fastForward('05:00');
      await pressButton(page, 'Carry on');
      await page.getByLabel('Or type it all').fill('100 * 2 * (3 + 1)');
    }
    await pressButton(page, 'Start the clock');
    await make800(797);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Undo', disabled: false }).click();
    await expect(page.getByText('Nearest so far: 800 (3 away)')).toBeVisible();
    await expectAccessible(page);

    await page.clock.fastForward('02:00');
    await expect(page.getByRole('heading', { name: '7 points' })).toBeVisible();
    await expect(page.getByRole('group', { name: 'The best possible' })).toContainText('= 797');
    await pressButton(page, 'Reset');
    await expect(page.getByText('Total: 0 points in 0 rounds')).toBeVisible();
    await page.getByRole('button', { name: 'Undo', disabled: false }).press('Enter');
    await page.reload();
    await expect(page.getByText('Total: 7 points in 1 round')).toBeVisible();
    await expectAccessible(page);

    await pressButton(page, 'Next round');
    await make800(803);
    await pressButton(page, 'Finish now');
    await pressButton(page, 'Next round');
    await make800(800);
    await page.clock.fastForward('02:00');
    await addProfile(page, 'Mia');
    await expect(page.getByText('Total: 24 points in 3 rounds')).toBeVisible();
    await pressButton(page, 'My progress');
    await expect(page.getByRole('table', { name: 'My puzzles' }).locator('tbody tr')).toHaveText([
      /^6 → 100–999/,
    ]);
  });
});
