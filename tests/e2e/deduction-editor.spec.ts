import { getField, selectSegment } from './locators';
import { pasteInto } from './paste';
import { expect, test } from './studio';

test.describe('deduction', { tag: '@browser' }, () => {
  test('a name that is still being typed is not called saved', async ({ studio }) => {
    const saveState = studio.page.getByTestId('save-state');
    await studio.create('Deduction');
    await studio.page.getByRole('textbox', { name: 'Child, item 1' }).fill('Mia');
    await expect(saveState).toHaveText('Typing…');
    await studio.page.keyboard.press('Tab');
    await expect(saveState).toHaveText('Saved');
  });

  test('an answer on the diagonal can be shuffled', async ({ studio }) => {
    const { verdict } = studio;
    await studio.import(
      'rows.logic',
      'category Child: A, B, C, D\ncategory Pet: w, x, y, z\nclue\nA is w and B is x and C is y',
    );
    await expect(verdict).toContainText('on the diagonal');
    await studio.getButton('Mix up the items').click();
    await expect(verdict).toHaveText(/Exactly one solution.*Easy$/);
  });

  test('a teacher builds a puzzle without syntax, and makes it unique', async ({ studio }) => {
    const { page, verdict } = studio;
    await studio.create('Deduction');
    await pasteInto(getField(page, 'Child, item 1'), 'Mia\tcat\nNed\tdog\nCy\tfish\nPip\then');
    await expect(page.getByText('Mia has the dog.')).toBeVisible();
    await getField(page, 'Pet, item 4').fill('cat');
    await page.keyboard.press('Tab');
    await expect(page.getByRole('alert')).toContainText('That change was not made');
    await expect(getField(page, 'Pet, item 4')).toHaveValue('hen');

    await studio.getButton('Add a scale').click();
    await studio.getButton('Add a card').click();
    await studio.getButton('Pick statements').click();
    await studio.getButton('Statement').click();
    await page.getByLabel('Kind of statement').selectOption('Above or below');
    await page.getByLabel('Who', { exact: true }).selectOption('Ned');
    await page.getByLabel('Whom', { exact: true }).selectOption('hen');
    await studio.getButton('Edit card 3').click();
    await expect(
      page.getByText('Ned ranks higher in scale 1 than the child with the hen.'),
    ).toBeVisible();
    await expect(verdict).toContainText('2 in all');

    await studio.getButton('Delete Scale 1').click();
    await expect(page.getByRole('dialog')).toContainText('Card 3: Ned ranks higher');
    await studio.getButton('Cancel').click();

    await selectSegment(page, 'Answers');
    await page.getByLabel('Pip: Pet').selectOption('hen');
    await page
      .getByRole('button', { name: /^Add the card/ })
      .first()
      .click();
    await expect(verdict).toContainText('Exactly one solution');
    await selectSegment(page, 'Table');
    await expect(page.getByRole('row', { name: /^Pip/ }).getByRole('img')).toHaveAccessibleName(
      '○ hen',
    );
  });

  test('baseball is trimmed, asked why, explained and dealt', async ({ studio }) => {
    const { page, verdict } = studio;
    await studio.open('Who plays where?');
    await expect(page.getByText('Needed: 2 solutions without it.').first()).toBeVisible();
    await page.getByRole('group', { name: 'Cross table' }).focus();
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toContainText(
      'How do we know that Brandt is not the pitcher?',
    );
    await expect(page.getByRole('dialog').getByRole('list', { name: 'Steps' })).toHaveText(
      /^1 Straight from a clue\s*Clue 11 rules out the pitcher for Brandt/,
    );
    await page.keyboard.press('Escape');
    await studio.getButton('Trim to 12 cards').click();
    await expect(verdict).toContainText('12 of 16 cards on');

    await selectSegment(page, 'Explain');
    await expect(page.getByRole('group').filter({ hasText: 'Short solution' })).toContainText(
      /The key is .* Brandt, centre fielder/,
    );
    await page
      .getByRole('button', { name: /Telling apart/ })
      .first()
      .click();
    await expect(page.getByRole('list', { name: 'Clues, traits and orders' })).toContainText(
      'married',
    );

    await selectSegment(page, 'Deal');
    const hands = page.getByRole('listitem', { name: 'Team 1' }).getByText(/^Clues/);
    await expect(hands).toHaveCount(5);
    await studio.getButton('1-2 is absent').click();
    await expect(hands).toHaveText(Array(4).fill(/^Clues \d+, \d+, \d+$/));
    await studio.getButton('Check a team’s answer').click();
    await studio.getButton('Check this answer').click();
    await expect(page.getByText('This answer breaks:')).toBeVisible();
  });

  test('an order conflict is drawn, the text completes names, and the funnel counts', async ({
    studio,
  }) => {
    const { page, verdict, textEditor } = studio;
    await studio.import(
      'a.logic',
      'category A: Ana, Bo, Cy\ncategory B: swan, fox, owl\nscale s\nclue\ns(Ana) < s(swan)\nclue\n',
    );
    await studio.showText();
    await textEditor.press('ControlOrMeta+End');
    await page.keyboard.type('Ana is sw');
    await page.getByRole('option', { name: 'swan' }).click();
    await expect(verdict).toContainText('Cards 1 and 2 cannot both be true');
    await expect(page.getByText('Cards 1 and 2 go round in a circle.')).toBeVisible();
    await expect(textEditor.locator('.syntax-keyword').last()).toHaveText('is');
    await selectSegment(page, 'Funnel');
    await expect(page.getByRole('row')).toHaveText([/6$/, /4$/, /0$/]);
  });

  test('a card is moved, changed and deleted without losing the focus', async ({ studio }) => {
    await studio.create('Deduction');
    await studio.getButton('Edit card 2').click();
    await studio.getButton('Move up').click();
    await expect(studio.page.getByLabel('What the card says')).toBeFocused();
    await studio.page.getByLabel('Kind of statement').selectOption('So many of');
    await studio.page.getByLabel('Limit').selectOption('at most');
    await studio.page.getByLabel('Amount').fill('2');
    await expect(
      studio.page
        .getByRole('paragraph')
        .getByText(/^At most two of these statements are true: Bo does not/),
    ).toBeVisible();
    await studio.getButton('Delete the card').click();
    await expect(studio.getButton('Add a card')).toBeFocused();
    await expect(studio.verdict).toContainText('1 of 1 cards on');
  });

  test('a sum and a set within a set are built with the pickers', async ({ studio }) => {
    const { page, textEditor } = studio;
    await studio.import(
      'a.logic',
      'category Name: Ana, Bo, Cy\nordered Age: 7, 8, 9\nclue\nAge(Ana) < Age(Bo)',
    );
    await studio.getButton('Edit card 1').click();
    await page.getByLabel('Kind of statement').selectOption('Values and sums');
    const rightSide = page.getByRole('group', { name: 'Right side' });
    await rightSide.getByRole('button', { name: 'Add a term' }).click();
    await rightSide.getByLabel('Plus or minus').last().selectOption('−');
    await rightSide.getByLabel('Amount').fill('7');
    await rightSide.getByLabel('Multiplier').fill('2');
    await page.getByLabel('Comparison').selectOption('is at most');
    await rightSide.getByLabel('Who: add another').selectOption('Add another');
    await rightSide.getByLabel('Who', { exact: true }).last().selectOption('Except…');
    await studio.showText();
    await expect(textEditor).toContainText('Age(Ana) <= 2 * Age({Bo, Cy except 7}) - 7');
  });

  test('teams start no larger than the cards allow, and larger ones are told what to do', async ({
    studio,
  }) => {
    await studio.create('Deduction');
    await selectSegment(studio.page, 'Deal');
    await expect(studio.page.getByText('Clue 1', { exact: true })).toHaveCount(15);
    await expect(studio.page.getByRole('alert')).toHaveCount(0);
    await studio.page.getByLabel('Team size').selectOption('5');
    await expect(studio.page.getByRole('alert')).toContainText('6 teams cannot be dealt to');
  });

  test('four categories fit at 1024×700, and arrow keys pass through Explain', async ({
    studio,
  }) => {
    const { page } = studio;
    await page.setViewportSize({ width: 1024, height: 700 });
    await studio.create('Deduction');
    await page.getByRole('radio', { name: 'Edit' }).press('ArrowRight');
    await expect(studio.getButton('Next step')).toBeVisible();
    await page.keyboard.press('ArrowLeft');
    for (const column of [3, 4]) {
      await studio.getButton('Add a category').press('Enter');
      await expect(
        page.getByRole('textbox', { name: `Category ${column}`, exact: true }),
      ).toBeFocused();
    }
    for (const name of ['Category 1', 'Category 4'])
      await expect(page.getByRole('textbox', { name, exact: true })).toBeInViewport({ ratio: 1 });
  });

  test('the generator writes cards for a theme', async ({ studio }) => {
    await studio.create('Generate deduction…');
    await studio.page.getByLabel('How many').selectOption('1');
    await studio.getButton('Generate').click();
    await studio.getButton('Add').click();
    await studio.getButton('Open').click();
    await expect(studio.verdict).toHaveText(/Exactly one solution\s*\d+ of \d+ cards on · Medium/);
    await expect(studio.page.getByLabel('Puzzle title')).toHaveValue(/^[^·()]+$/);
  });
});
