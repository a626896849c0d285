import { expectAccessible } from './axe';
import { getField, selectSegment } from './locators';
import { pasteInto } from './paste';
import { takeHint } from './player-actions';
import { expect, test } from './studio';

test.describe('repeated items and attributes', { tag: '@browser' }, () => {
  test('teams, scores and liars are set up without syntax, and played', async ({ studio }) => {
    const { page, verdict, getButton } = studio;
    const selectOption = (label, option) =>
      page.getByLabel(label, { exact: true }).last().selectOption(option);
    const getMarkCell = (name) => page.getByRole('gridcell', { name });
    async function typeName(label, name) {
      await getField(page, label).fill(name);
      await page.keyboard.press('Enter');
    }
    async function addStatement(form) {
      await getButton('Add a card').click();
      await getButton('Pick statements').click();
      await getButton('Statement').click();
      await selectOption('Kind of statement', form);
    }

    await studio.import(
      'camp.logic',
      'category Kid: Ana, Bo, Cy\ncategory Team: red, blue, green\nclue\nCy is not green',
    );
    await selectSegment(page, 'Set-up');
    await selectOption('Use of the items of Team', 'Repeated');
    await selectOption('How many have red', '×2');
    await expect(page.getByRole('dialog')).toContainText('Card 1: Cy is not on the green team.');
    await getButton('Change').click();
    await expect(verdict).toContainText('3 in all');
    await typeName('Kid, item 4', 'Di');
    await expect(page.getByLabel('How many have red')).toHaveValue('3');
    await getButton('Undo').click();

    await pasteInto(getField(page, 'Category 2'), 'Team\tScore\nred\t1\nblue\t2\nred\t3');
    await selectOption('Use of the items of Score', 'Any number of times');
    await typeName('Highest Score', '2');
    await getButton('Add liars').click();
    await studio.clickMenuItem('Exactly 2 are lying');
    await expect(getField(page, 'Category 4')).toBeFocused();
    await expect(verdict).toContainText('72 in all');
    await expectAccessible(page);

    await addStatement('Someone says');
    await selectOption('Speaker', 'Cy');
    await selectOption('Kind of statement', 'Have the same');
    await expect(verdict).toContainText('40 in all');
    await studio.reload();
    await studio.showText();
    await expect(studio.textEditor).toContainText('Cy is honest iff same(Team, Ana, Bo)');
    await studio.textEditor.press('ControlOrMeta+End');
    await page.keyboard.insertText('\nclue\nCy is blue\nblue is 1\nred is 2');
    await expect(verdict).toContainText('Exactly one solution');

    await selectSegment(page, 'Play');
    await expect(page.getByText('Exactly two of them are on the red team')).toBeVisible();
    await getMarkCell('Ana, red').dblclick();
    await getMarkCell('Ana, liar').dblclick();
    await expect(getMarkCell(/×$/)).toHaveCount(2);
    await getMarkCell('Bo, red').dblclick();
    await expect(getMarkCell('Cy, red')).toHaveAccessibleName(/×$/);
    await takeHint(page);
    for (const name of ['Cy, blue', 'Ana, 2', 'Bo, 2', 'Cy, 1', 'Bo, liar', 'Cy, honest'])
      while (!(await getMarkCell(name).getAttribute('aria-label')).endsWith('○'))
        await getMarkCell(name).click();
    await expect(page.getByText('Solved!')).toBeVisible();
  });
});
