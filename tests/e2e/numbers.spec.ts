import { getField } from './locators';
import { expect, test } from './studio';

const getNodeValues = (page) =>
  page.getByRole('group', { name: 'Expression tree' }).locator('.value text');
const getOptions = (page, name = 'Solutions') =>
  page.getByRole('listbox', { name }).getByRole('option');

test('each solution is a tree with a value at every node, fractions included', async ({
  studio,
}) => {
  const { page } = studio;
  await studio.open('Countdown to 765');
  await expect(studio.verdict).toContainText('12 solutions');
  await expect(getNodeValues(page)).toHaveText(['50', '1', '51', '25', '10', '15', '765']);
  await getOptions(page).filter({ hasText: '((50 − 10) × 7 − 25) × 3' }).click();
  await expect(getNodeValues(page)).toHaveText([
    '50',
    '10',
    '40',
    '7',
    '280',
    '25',
    '255',
    '3',
    '765',
  ]);

  await getField(page, 'Target').fill('831');
  await expect(studio.verdict).toHaveText(/No solution\s*The nearest is 83[02] \(1 away\)/);
  await studio.reload();
  await expect(getField(page, 'Target')).toHaveValue('831');

  await studio.open('The ticket 3478');
  await expect(studio.verdict).toContainText('Exactly one solution');
  await expect(getNodeValues(studio.page)).toContainText(['7/4', '5/4', '10']);
  await studio.page.getByRole('radio', { name: 'Countdown' }).check();
  await expect(studio.page.getByRole('main')).not.toContainText('5/4');
});

test('typing is kept as typed, arithmetic is exact past 2^53, and an edit cancels a long search', async ({
  studio,
}) => {
  const { page, verdict } = studio;
  await studio.create('Numbers');
  await getField(page, 'Numbers').clear();
  await getField(page, 'Numbers').pressSequentially('9007199254740993  3 x');
  await expect(verdict).toContainText('Expected a whole number, but found “x”.');
  await expect(verdict).not.toContainText('Line 2');
  await expect(getField(page, 'Numbers')).toHaveValue('9007199254740993  3 x');
  await page.keyboard.press('Backspace');
  await getField(page, 'Target').fill('27021597764222980');
  await expect(verdict).toContainText('The nearest is 27021597764222979 (1 away)');

  await getField(page, 'Numbers').fill('25 50 75 100 2 3 5 7 8 9');
  await getField(page, 'Target').fill('987654319');
  await expect(verdict).toContainText('Checking…');
  await getField(page, 'Numbers').fill('987654318 1');
  await expect(verdict).toContainText('Exactly one solution');
});

test.describe('the explorer', { tag: '@browser' }, () => {
  test('subexpressions are highlighted together, and solutions are filtered and opened', async ({
    studio,
  }) => {
    const { page } = studio;
    await studio.open('Countdown to 765');
    await page.getByRole('listitem').filter({ hasText: '25 − 10 = 15' }).hover();
    await expect(page.locator('.value.highlighted')).toHaveText(['25', '10', '15']);
    await expect(page.locator('.equation .highlighted')).toHaveText(['(', '25', '−', '10', ')']);

    await page.getByText('Rearrangements').click();
    await expect(getOptions(page, 'Rearrangements')).toHaveCount(4);
    await page.getByText('Filter').click();
    await page.getByLabel('÷', { exact: true }).selectOption({ label: 'With' });
    await expect(page.getByText('4 match the filter.')).toBeVisible();
    await expect(page.locator('.equation')).toContainText('÷');
    await page.getByLabel('Largest value').fill('764');
    await expect(page.getByText('0 match the filter.')).toBeVisible();
    await expect(page.locator('.equation')).toBeHidden();
    await page.getByLabel('Largest value').clear();
    await page.getByLabel('÷', { exact: true }).selectOption({ label: 'Any' });
    await studio.getButton('Division').click();
    await expect(studio.verdict).toContainText('8 solutions');
    await studio.getButton('The 24 game').click();
    await expect(page.locator('.equation')).toHaveText('8 ÷ (3 − 8 ÷ 3) = 24');
  });

  test('an expression is built by dragging, pressing and typing, corrected, and kept through other modes', async ({
    studio,
  }) => {
    const { page } = studio;
    const [getTile, getNode] = ['Tiles', 'Expression tree'].map(
      (group) => (name) =>
        page.getByRole('group', { name: group }).getByRole('button', { name, exact: true }),
    );
    const expectDiagnostic = (text) => expect(page.locator('.diagnostics')).toContainText(text);
    await studio.open('Countdown to 765');
    await page.setViewportSize({ width: 1366, height: 650 });
    await page.getByRole('radio', { name: 'Build' }).check();
    const treeBounds = await page.getByRole('group', { name: 'Expression tree' }).boundingBox();
    expect(treeBounds.height).toBeGreaterThan(200);
    await getTile('10').dragTo(getNode('Gap'));
    await getTile('−').dragTo(getNode('10'));
    await getTile('25').click();
    await expectDiagnostic('10 − 25 makes a negative number.');
    await getNode('10').dragTo(getNode('25'));
    await expectDiagnostic('765 can still be made, using your 15.');
    await expect(getField(page, 'Expression')).toHaveValue('25 − 10');

    await getField(page, 'Expression').fill('５０ｘ２５ｘ１０');
    await expectDiagnostic('765 cannot be made using your 12500.');
    await getField(page, 'Expression').fill('3x(7*(50-10)-25)');
    await expectDiagnostic('That makes 765. It is solution 5. It leaves out 1.');
    await getField(page, 'Expression').fill('-10+25');
    await expectDiagnostic('A minus in front makes a negative number');
    await getField(page, 'Expression').fill('3x(7*(50-10)-25)/1');
    await expectDiagnostic('Without its useless steps, it is solution 5.');

    const selectView = (name) => page.getByRole('radio', { name }).check();
    await getField(page, 'Expression').fill('25-10=999');
    await expect(page.locator('.diagnostics')).toHaveText('That makes 15, not 999.');
    await selectView('Explain');
    await selectView('Edit');
    await expect(getField(page, 'Expression')).toHaveValue('25 − 10');
    await studio.open('The ticket 3478');
    await selectView('Build');
    await expect(getField(page, 'Expression')).toHaveValue('');
  });

  test('the map follows the numbers, and sets the target', async ({ studio }) => {
    const { page } = studio;
    await studio.open('Countdown to 765');
    await page.getByRole('radio', { name: 'Target map' }).check();
    await page.getByRole('gridcell', { name: '831: Cannot be made' }).click();
    await expect(studio.verdict).toContainText('No solution');
    await expect(page.getByText('896 of 900 targets')).toBeVisible();
    await getField(page, 'Numbers').fill('25 50 75 100 3 6');
    await expect(page.getByText('832 of 900 targets')).toBeVisible();
  });

  test('a huge list grows on request, stops and scrolls to its end', async ({ studio }) => {
    const { page } = studio;
    await studio.open('Countdown to 765');
    await getField(page, 'Numbers').fill('1 3 7 10 25 50 75 100 4 9');
    for (const rowCount of ['500', '20,000']) {
      await expect(page.getByText(`The first ${rowCount} found.`)).toBeVisible();
      await studio.getButton('Find more').click();
    }
    await studio.getButton('Stop').click();
    await expect(page.getByText('The list is partial.')).toBeVisible();
    await page.getByRole('listbox').press('End');
    const lastOption = getOptions(page).last();
    await expect(lastOption).toHaveAttribute('aria-selected', 'true');
    expect(await lastOption.getAttribute('aria-posinset')).toBe(
      await lastOption.getAttribute('aria-setsize'),
    );
    expect(await getOptions(page).count()).toBeLessThan(50);
  });

  test('the strategies are compared, and a game is explained', async ({ studio }) => {
    const { page } = studio;
    await studio.open('Countdown to 765');
    await page.getByRole('radio', { name: 'Strategies' }).check();
    await expect(page.getByRole('region', { name: 'Algebraic' })).toContainText(
      /245,644\s*Solutions\s*49/,
    );
    await page.getByRole('radio', { name: 'Explain' }).check();
    await studio.getButton('Next step').click();
    await expect(getNodeValues(page)).toHaveText(['51', '15', '765']);
  });

  test('games are generated, and the hardest ticket is found by browsing', async ({ studio }) => {
    const { page } = studio;
    await studio.create('Generate numbers…');
    await page.getByLabel('Game').selectOption({ label: 'Make 10' });
    await page.getByRole('switch', { name: 'Exactly one solution' }).check();
    await studio.getButton('Generate').click();
    await expect(page.getByRole('list', { name: 'Candidates' }).getByRole('listitem')).toHaveCount(
      12,
    );
    await page.getByRole('radio', { name: 'Browse' }).check();
    await page.getByLabel('Order').selectOption({ label: 'Hardest first' });
    await expect(getOptions(page, 'Tickets').first()).toContainText('1 1 5 8');
    await expect(page.getByText('None of the 552 is harder.')).toBeVisible();
    await studio.getButton('Add').click();
    await expect(studio.titleField).toHaveValue('Make 10: 1 1 5 8');
  });
});

test('invalid generator settings keep the previous batch', async ({ studio }) => {
  const { page } = studio;
  await studio.create('Generate numbers…');
  const tilesField = getField(page, 'Tiles');
  await tilesField.press('Enter');
  await expect(page.getByText('12 puzzles from seed')).toBeVisible();
  await tilesField.fill('9-1');
  await tilesField.press('Enter');
  await expect(page.getByRole('alert')).toContainText('but found “9-1”');
  await expect(page.getByText('12 puzzles from seed')).toBeVisible();
});
