import { expectAccessible } from './axe';
import { selectSegment } from './locators';
import { expect, test } from './studio';

const CAKE_PUZZLE = `title: Crumbs
question: Who ate the cake?
category Child: Ana, Bo
category Hat: red, blue
clue
  Ana is red
`;

test.describe('themes and reveals', { tag: '@browser' }, () => {
  test('a theme is copied, edited and generated from, and is not a broken puzzle', async ({
    studio,
  }) => {
    const { page, verdict } = studio;
    await studio.create('New project');
    await page.keyboard.press('Enter');
    await studio.create('Generate deduction…');
    await page.getByLabel('Theme').selectOption('picnic');
    await expect(page.getByLabel('Grade').getByRole('option')).toHaveText(['Easy', 'Medium']);
    await page.getByLabel('Theme').selectOption('cafe');
    await expect(page.getByLabel('Reading level').getByRole('option')).toHaveText(['Adult']);
    await studio.getButton('Edit a copy of this theme').click();
    await expect(verdict).toContainText('up to 8 categories of 10 items');

    const sample = page.getByRole('article', { name: 'Sample' });
    await expect(sample).toContainText('Copper Kettle');
    await page.getByLabel('Opening').fill('Snow kept in ');
    await page.getByRole('button', { name: 'How many' }).click();
    await page.keyboard.type(' skiers.');
    await expect(sample).toContainText('Snow kept in four skiers.');
    const mystery = page.getByRole('group', { name: 'Mystery 1' });
    await mystery.getByLabel('Evidence').fill('The till is empty.');
    await expect(mystery).toContainText('Not used yet');
    await studio.getButton('Delete Seat').click();
    await studio.reload();
    await expect(verdict).toContainText('up to 7 categories');
    await expect(sample).toContainText('Snow kept in four skiers.');
    await expectAccessible(page);

    await studio.getButton('Generate').click();
    await expect(page.getByLabel('Categories').getByRole('option')).toHaveCount(6);
    await page.getByLabel('Items in each').selectOption('5');
    await page.getByLabel('How many').selectOption('1');
    await studio.getButton('Generate').click();
    await studio.getButton('Add').click();
    await studio.getButton('Open').click();
    await expect(verdict).toContainText('Exactly one solution');
    await expect(page.getByRole('tabpanel')).toContainText('Snow kept in five skiers.');

    await studio.library.getByRole('button', { name: 'Untitled project', exact: true }).click();
    await selectSegment(page, 'Book');
    await expect(page.getByRole('row')).toHaveCount(2);
    await studio.getButton('Hand out').click();
    await expect(page.getByRole('dialog').getByText('1 puzzle', { exact: true })).toBeVisible();
  });

  test('a reveal appears only once the puzzle is solved', async ({ studio }) => {
    const { page } = studio;
    await studio.import('crumbs.logic', CAKE_PUZZLE);
    await selectSegment(page, 'Set-up');
    await page.getByLabel('The answer is whoever has').selectOption({ label: 'blue' });
    await page.getByLabel('Reveal').fill('{who} ate every crumb!');

    await selectSegment(page, 'Play');
    await expect(page.getByText('Who ate the cake?')).toBeVisible();
    await expect(page.getByText('every crumb')).toHaveCount(0);
    for (const name of [/^(Ana, red|red, Ana)/, /^(Bo, blue|blue, Bo)/])
      await page.getByRole('gridcell', { name }).dblclick();
    await expect(page.getByText('Bo ate every crumb!')).toBeVisible();

    await studio.getButton('Present').click();
    const slides = page.getByRole('dialog');
    await expect(slides).toContainText('Who ate the cake?');
    await expect(slides).not.toContainText('every crumb');
    await page.keyboard.press('End');
    await expect(slides).toContainText('Bo ate every crumb!');
  });
});
