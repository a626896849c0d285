import { readFileSync } from 'node:fs';
import { runCli } from '../support/cli';
import { getField, selectSegment } from './locators';
import { expect, test } from './studio';

const PETS_PUZZLE = `title: Pets
intro: A family has three pets. Will you find them?
category Child: Ana, Will, May
category Pet: cat, dog, fish
clue "Will walks his dog every day."
  Will is dog
clue "Ana keeps no cats."
  Ana is not cat
`;

const FARES_PUZZLE = `title: Fares
category Name: Ana, Bo, Cy
ordered Fare: 5, 6, 8
clue
  Fare(Ana) = Fare(Bo) + 2
`;

const getCard = (page, number) =>
  page
    .getByRole('tabpanel')
    .getByRole('listitem')
    .nth(number - 1);

async function typeCell(page, name, text) {
  await getField(page, name).fill(text);
  await page.keyboard.press('Tab');
}

test.describe('deduction wording', { tag: '@browser' }, () => {
  test('a generated card follows its pickers', async ({ studio }) => {
    const { page } = studio;
    await studio.import('picnic.logic', readFileSync('examples/picnic.logic', 'utf8'));
    await studio.getButton('Edit card 1').click();
    await studio.getButton('Pick statements').click();
    await page.getByLabel('Who', { exact: true }).selectOption('Cat');
    await expect(page.getByLabel('What the card says')).toHaveValue('Cat has the orange.');
  });

  test('cards from the command line follow a rename', async ({ studio }) => {
    const { page, verdict } = studio;
    const { stdout } = runCli('generate logic --size 2x4 --theme picnic --grade easy --seed 1');
    await studio.import('picnic.logic', stdout);
    await selectSegment(page, 'Set-up');
    await typeCell(page, 'Animal, item 2', 'Otter');
    await expect(page.getByRole('tabpanel')).toContainText(/They are \w+, Otter, /);
    await expect(verdict).not.toContainText('to confirm');
  });

  test('an author’s text is held across a restart, until it is corrected', async ({ studio }) => {
    const { page, verdict } = studio;
    await studio.import('pets.logic', PETS_PUZZLE);
    await studio.getButton('Edit card 1').click();
    await studio.getButton('Pick statements').click();
    await page.getByLabel('Who', { exact: true }).selectOption('May');
    await expect(verdict).toContainText('1 wording to confirm');
    await studio.reload();
    await expect(getCard(page, 1)).toContainText(/May has the dog.*Will walks his dog/s);

    await selectSegment(page, 'Play');
    await expect(page.getByText('May has the dog.')).toBeVisible();
    await expect(page.getByText('walks his dog')).toHaveCount(0);

    await selectSegment(page, 'Edit');
    await studio.getButton('Edit card 1').click();
    await page.getByLabel('What the card says').fill('May owns the dog.');
    await expect(verdict).not.toContainText('to confirm');
    await selectSegment(page, 'Play');
    await expect(page.getByText('May owns the dog.')).toBeVisible();
  });

  test('a new card is unfinished until it has a statement or is made a decoy', async ({
    studio,
  }) => {
    const { page, verdict } = studio;
    await studio.import('pets.logic', PETS_PUZZLE);
    await studio.getButton('Add a card').click();
    await page.keyboard.type('May likes rain.');
    await expect(verdict.locator('strong')).toHaveText('1 card unfinished');
    await expect(verdict).toContainText('Not counted: card 3 · The clues so far fix an answer');
    await expect(studio.getButton('Present')).toBeHidden();
    await studio.runItemAction('Pets', 'Hand out');
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('no sound puzzle');
    await page.keyboard.press('Escape');

    await studio.getButton('Make it a decoy').click();
    await expect(getCard(page, 3)).toContainText('decoy');
    await expect(studio.getButton('Present')).toBeVisible();
  });

  test('a rename asks about the story, and one undo takes it all back', async ({ studio }) => {
    const { page, verdict } = studio;
    await studio.import('pets.logic', PETS_PUZZLE);
    await selectSegment(page, 'Set-up');
    await typeCell(page, 'Child, item 2', 'Tom');
    await expect(getCard(page, 1)).toContainText('Tom walks his dog every day.');
    await expect(verdict).toContainText('story to confirm');
    await expect(getField(page, 'The introduction')).toHaveValue(/Will you find them/);
    await studio.getButton('It is right').click();
    await expect(verdict).not.toContainText('to confirm');

    await typeCell(page, 'Pet, item 1', 'hen');
    await expect(getCard(page, 2)).toContainText(/Ana does not have the hen.*no cats/s);
    await studio.getButton('Undo').click();
    await expect(getCard(page, 2).getByRole('paragraph')).toHaveText('Ana keeps no cats.');
  });

  test('a statement changed in the text holds its wording, and typing carries on', async ({
    studio,
  }) => {
    const { page, textEditor } = studio;
    await studio.import('pets.logic', PETS_PUZZLE);
    await studio.showText();
    await textEditor.press('ControlOrMeta+End');
    await page.keyboard.type('Ana is fish\nclue "May has a cat."\nMay is cat');
    await expect(textEditor).toContainText('was "Ana keeps no cats."');
    await expect(textEditor).toContainText(/Ana is fish\s*clue "May has a cat."\s*May is cat$/);
    await expect(studio.verdict).toContainText('1 wording to confirm');

    for (const key of ['ArrowUp', 'ControlOrMeta+End']) await page.keyboard.press(key);
    await page.keyboard.type(' or May is dog');
    await expect(textEditor).toContainText('was "May has a cat."');
  });
});

test.describe('ordered values', { tag: '@browser' }, () => {
  test('a unit is added one cell at a time, and amounts take it', async ({ studio }) => {
    const { page } = studio;
    await studio.import('fares.logic', FARES_PUZZLE);
    await selectSegment(page, 'Set-up');
    await typeCell(page, 'Fare, item 1', '$5.50');
    await expect(page.getByRole('alert')).toContainText('not applied yet');
    for (const view of ['Table', 'Set-up']) await selectSegment(page, view);
    await typeCell(page, 'Fare, item 2', '$6.00');
    await typeCell(page, 'Fare, item 3', '$8.00');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await expect(page.getByText('Values: 5.5, 6, 8')).toBeVisible();

    await studio.getButton('Edit card 1').click();
    await getField(page, 'Amount').fill('$0.50');
    await studio.getButton('Edit card 1').click();
    await expect(getCard(page, 1)).toContainText('exactly $0.50 more than');
    await selectSegment(page, 'Table');
    await expect(page.getByRole('row', { name: /Ana/ }).getByRole('img')).toHaveAccessibleName(
      '○ $6.00',
    );
  });

  test('one pasted cell stays one, unless it is split on request', async ({ studio, context }) => {
    const { page } = studio;
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await studio.import('fares.logic', FARES_PUZZLE);
    await selectSegment(page, 'Set-up');
    await page.evaluate(() => navigator.clipboard.writeText('Smith, Ann\n'));
    await getField(page, 'Name, item 1').selectText();
    await page.keyboard.press('ControlOrMeta+V');
    await page.keyboard.press('Tab');
    await expect(getField(page, 'Name, item 1')).toHaveValue('Smith, Ann');
    await expect(getField(page, 'Name, item 2')).toHaveValue('Bo');

    await studio.getButton('Split into 2 items').click();
    await expect(getField(page, 'Name, item 1')).toHaveValue('Smith');
    await expect(getField(page, 'Name, item 2')).toHaveValue('Ann');
  });
});
