import { writeFileSync } from 'node:fs';
import { formatHandIn } from '../../shared/play/hand-in';
import { simulateClass } from '../support/simulated-players';
import { expectAccessible } from './axe';
import { openPlayerPage, pressButton } from './player-actions';
import { replaceStorage } from './storage';
import { expect, test } from './studio';

const CLASS_LIST = 'No.\tSurname\tFirst name\r\n1\tLee\tAnn\r\n2\tRay\tRobert\r\n3\tFox\tCy\r\n';

const PETS = `title: Pets
category Name: Al, Bo, Cal
category Pet: cat, dog, fish
clue "Al has the cat, and Bo has the dog."
  Al is cat
  Bo is dog
`;

/** Returns a hand-in of `PETS`, in which each of `marks` is a value and two item numbers. */
function createPetsHandIn(player, ...marks) {
  const events = marks.map((mark, index) => [5000 * (index + 1), 'move', mark]);
  return formatHandIn(player, [
    { id: player, player, kind: 'deduction', text: PETS, start: 0, events },
  ]);
}

async function pasteCodes(page, text) {
  await page.getByRole('radio', { name: 'Results' }).check();
  await pressButton(page, 'Paste codes');
  await page.getByRole('textbox', { name: 'Paste codes' }).fill(text);
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
}

async function createClass(page) {
  await pressButton(page, 'New class');
  await page.getByRole('textbox', { name: 'Name of the class' }).fill('5A');
  await page.getByRole('textbox', { name: 'Class list' }).fill(CLASS_LIST);
  await expectAccessible(page);
  await pressButton(page, 'Save');
}

const getRuleRow = (page, kind, name) =>
  page.getByRole('table', { name: `Pupils by rule: ${kind}` }).getByRole('row', { name });

test('results follow a pupil across projects, edits of the list and machines @browser', async ({
  studio,
  browser,
}, testInfo) => {
  test.slow();
  const { page } = studio;
  const [{ attempts }] = simulateClass({ players: 1, records: 2, seed: 1 });
  await studio.open('Examples');
  await pasteCodes(
    page,
    formatHandIn(
      '',
      attempts.map((attempt) => ({ ...attempt, player: 'ann lee' })),
    ),
  );
  await studio.create('New project');
  await pasteCodes(
    page,
    createPetsHandIn('Lee Ann', ['o', 0, 3], ['o', 1, 4], ['o', 2, 5]) +
      createPetsHandIn('Bobby', ['o', 0, 4]),
  );
  await expect(getRuleRow(page, 'Deduction', 'Bobby')).toHaveText(/0\/1\s*0\s*0\s*! 0\/1/);
  await expect(page.getByText('Seconds per pattern')).toBeHidden();
  await expect(page.getByRole('list', { name: 'Most misread clues' })).toContainText(
    '1 of 2 pupils · Bobby',
  );

  await pressButton(page, 'Match names to a class');
  await createClass(page);
  await page.getByRole('combobox', { name: 'Who typed Bobby' }).selectOption('2 Robert Ray');
  await pressButton(page, 'Apply');
  await expect(getRuleRow(page, 'Deduction', 'Robert Ray')).toBeVisible();

  await studio.open('Classes');
  await expect(page.getByText('2 players, 4 records')).toBeVisible();
  await pressButton(page, 'Paste codes');
  await page
    .getByRole('textbox', { name: 'Paste codes' })
    .fill(createPetsHandIn('Stranger', ['o', 0, 3]) + createPetsHandIn('Bobby', ['o', 0, 4]));
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await expect(page.getByText('1 record imported; 1 here already.')).toBeVisible();
  await pressButton(page, 'Match names to a class');
  await pressButton(page, 'Delete the records of Stranger');
  await pressButton(page, 'Delete for good');
  await expect(page.getByText('Stranger')).toHaveCount(0);
  await pressButton(page, 'Edit the class');
  await pressButton(page, 'Paste a new version');
  await page.getByRole('textbox', { name: 'Class list' }).fill('Cy Fox\nRobert Ray\nAnn Park');
  await page.getByRole('combobox', { name: 'Who Ann Park is' }).selectOption('Was Ann Lee');
  await expect(page.getByRole('textbox', { name: 'Class list' })).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(studio.getButton('Cancel')).toBeFocused();
  await pressButton(page, 'Save');
  await expect(getRuleRow(page, 'Blocks', 'Ann Park')).toHaveText(/2\/2\s*2\s*0\s*\D*\d+\/\d+/);
  await expectAccessible(page);

  await studio.runItemAction('Untitled project', 'Move to bin');
  await studio.open('Bin');
  await pressButton(page, 'Empty the bin');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete for good' }).click();
  await studio.open('Classes');
  await expect(getRuleRow(page, 'Deduction', 'Ann Park')).toHaveText(/1\/1/);
  await pressButton(page, 'The whole library');
  const { text } = await studio.captureExport(() => studio.clickMenuItem('Export the library'));

  await replaceStorage(page, {});
  await studio.import('library.hitotsu', text);
  await expect(page.getByRole('dialog')).toContainText('1 class list imported.');
  await page.keyboard.press('Escape');
  await studio.open('Classes');
  await expect(page.getByText('2 players, 4 records')).toBeVisible();
  await pressButton(page, 'Follow-up set for each pupil');
  await expect(page.getByRole('textbox', { name: 'Project name' })).toHaveValue('Follow-up: 5A', {
    timeout: 20_000,
  });
  await expect(studio.puzzleTitles.filter({ hasText: ' · ' })).toHaveCount(12);

  await pressButton(page, 'Hand out');
  const codes = await studio.captureExport(() => pressButton(page, 'Save the codes'));
  const getCode = (name) => new RegExp(`${name},(\\d+)`).exec(codes.text)[1];
  const handout = await studio.captureExport(() => pressButton(page, 'Save the page'));
  writeFileSync(testInfo.outputPath('sets.html'), handout.text);
  const playerPage = await openPlayerPage(browser, testInfo.outputPath('sets.html'), 'Ann');
  await playerPage.getByLabel('Your own code').fill('0000');
  await pressButton(playerPage, 'Start');
  await expect(playerPage.getByText('That is not the code for Ann.')).toBeVisible();
  await playerPage.getByLabel('Your own code').fill(getCode('Ann Park'));
  await playerPage.keyboard.press('Enter');
  await expect(playerPage.getByRole('listitem')).toHaveCount(4);
  await playerPage.close();
});

test('a test does not switch hints off for the next handout, and names who missed it @browser', async ({
  studio,
}) => {
  const { page } = studio;
  await studio.open('Classes');
  await createClass(page);
  await studio.open('Examples');
  const hintSwitch = page.getByRole('switch', { name: 'Pupils may take hints' });
  await pressButton(page, 'Hand out');
  await hintSwitch.uncheck();
  await pressButton(page, 'Close');
  await pressButton(page, 'Hand out');
  await expect(hintSwitch).toBeChecked();
  await pressButton(page, 'Close');

  const classId = await page.evaluate(() => JSON.parse(localStorage['hitotsu.current-class']));
  const handIns = ['Ann Lee', 'Cy Fox'].map((player, index) => {
    const handout = { id: `handout-${index}`, title: 'Pets', hints: index === 0, classId };
    const events = [[5000, 'move', ['o', 0, 3]]];
    const attempt = { id: player, player, kind: 'deduction', text: PETS, start: 0, events };
    return formatHandIn(player, [{ ...attempt, handout }]);
  });
  await pasteCodes(page, handIns.join(''));
  await expect(page.getByText('No records yet: Robert Ray', { exact: true })).toBeVisible();
  await page.getByRole('combobox', { name: 'Handout' }).selectOption('Pets (hints off)');
  await expect(page.getByText('No records yet: Ann Lee, Robert Ray')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeHidden();

  await studio.import('pets.logic', PETS);
  await expect(page.getByRole('textbox', { name: 'Puzzle title' })).toHaveValue('Pets');
  await studio.open('Classes');
  await pressButton(page, 'Paste codes');
  await page.getByRole('textbox', { name: 'Paste codes' }).fill(createPetsHandIn('2', ['o', 0, 3]));
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click();
  await expect(page.getByText('3 players, 3 records')).toBeVisible();
  await studio.open('Examples');
  await page.getByRole('radio', { name: 'Results' }).check();
  const playerSelect = page.getByRole('combobox').filter({ hasText: 'Cy Fox' });
  await expect(playerSelect).toHaveText(/Ann Lee\s*Robert Ray\s*Cy Fox/);

  await pressButton(page, 'The whole library');
  const { text } = await studio.captureExport(() => studio.clickMenuItem('Export the library'));
  await playerSelect.selectOption('Robert Ray');
  await pressButton(page, /^Delete .*records/);
  await pressButton(page, 'Delete for good');
  await expect(page.getByText('2 players, 2 records')).toBeVisible();
  await studio.import('library.hitotsu', text);
  await expect(page.getByRole('dialog')).toContainText('deleted here were left out: 1');
  await pressButton(page, /^Bring back/);
  await expect(page.getByText('1 player, 1 record')).toBeVisible();
});

test('Deal names the pupils, and splits cards in one undoable edit', async ({ studio }) => {
  const { page } = studio;
  await studio.import('pets.logic', PETS);
  await page.getByRole('radio', { name: 'Deal' }).check();
  await createClass(page);
  await pressButton(page, 'Split or weaken clues');
  await pressButton(page, 'Use these clues');
  const team = page.getByRole('listitem', { name: 'Team 1' });
  await expect(team).toHaveText(/Ann Lee\s*Clue \d.*Robert Ray\s*Clue \d.*Cy Fox\s*Clue \d/s);
  await pressButton(page, 'Undo');
  await expect(team).toContainText('1 clue cannot go round 3 people.');
});
