import { getCell, pressButton } from './player-actions';
import { expect, test } from './studio';

test.describe('marks made in a lesson', { tag: '@browser' }, () => {
  test('Present calls no pencil mark or tick right', async ({ studio }) => {
    const { page } = studio;
    await studio.open('Seven sums');
    await pressButton(page, 'Present');
    await pressButton(page, 'A pupil’s move');
    await getCell(page, 1, 1).click();
    await page.keyboard.press('p');
    await page.keyboard.press('2');
    await pressButton(page, 'Carry on');
    await expect(page.getByText('does not lead to the answer')).toBeVisible();
    await page.keyboard.press('1');
    await pressButton(page, 'Carry on');
    await expect(page.getByText('The answer is among those pencil marks.')).toBeVisible();
    await pressButton(page, 'Leave');

    await studio.open('Who keeps the zebra?');
    await pressButton(page, 'Present');
    await pressButton(page, 'A pupil’s move');
    await page.getByRole('checkbox', { name: 'Tick off clue 2', exact: true }).check();
    await pressButton(page, 'Carry on');
    await expect(page.getByText('it brings the answer no closer')).toBeVisible();
  });

  test('a double click on Carry on does not skip the verdict', async ({ studio }) => {
    const { page } = studio;
    await studio.open('Seven sums');
    await pressButton(page, 'Present');
    await pressButton(page, 'A pupil’s move');
    await getCell(page, 1, 1).click();
    await page.keyboard.press('1');
    await pressButton(page, 'Carry on');
    const verdict = page.getByText('That is right');
    await verdict.waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(verdict).toBeVisible();
  });

  test('an Absent mark lasts for one puzzle and one day', async ({ studio }) => {
    const { page } = studio;
    const absentButton = studio.getButton('1-2 is absent');
    async function openDeal(title) {
      await studio.open(title);
      await expect(studio.titleField).toHaveValue(title);
      await page.getByRole('radio', { name: 'Deal' }).check();
    }

    await page.clock.setFixedTime(new Date(2030, 0, 7, 9));
    await openDeal('Who plays where?');
    await absentButton.click();
    await openDeal('Who keeps the zebra?');
    await expect(absentButton).toHaveAttribute('aria-pressed', 'false');

    await studio.reload();
    await openDeal('Who plays where?');
    await expect(absentButton).toHaveAttribute('aria-pressed', 'true');

    await page.clock.setFixedTime(new Date(2030, 0, 8, 9));
    await studio.reload();
    await openDeal('Who plays where?');
    await expect(absentButton).toHaveAttribute('aria-pressed', 'false');
  });
});
