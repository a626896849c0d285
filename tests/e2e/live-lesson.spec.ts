import { expect, test } from '@playwright/test';
import { findFreePort, startStudio } from '../support/cli';
import { SKIP_WELCOME_SCRIPT } from '../support/first-launch';
import { createLoopbackAddress } from '../support/lesson';
import { expectAccessible } from './axe';
import { selectSegment } from './locators';
import { pressButton } from './player-actions';

/** Loopback is a secure context. Under this name it is not, like a teacher's computer. */
const HOST_NAME = 'lesson.test';

const PETS = `title: Pets
category Name: Ana, Bo, Cy
category Pet: cat, dog, hen
clue "Ana has the cat."
  Ana is cat
clue "Bo has the dog."
  Bo is dog`;

const HATS = `title: Hats
category Name: Di, Ed, Flo
category Hat: red, green, blue
trait boots
clue
  Di is green
clue
  Ed is red`;

const PUPIL_NAMES = ['Kim', 'Lee', '<b>Max</b>'];

test.use({
  launchOptions: async ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [`--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`] }),
});

const getCell = (page, pair) => page.getByRole('gridcell', { name: pair });

async function markCircle(page, pair) {
  await getCell(page, pair).click();
  await getCell(page, pair).click();
}

async function chooseName(page, name) {
  await pressButton(page, name);
  await pressButton(page, 'Yes, that’s me');
}

test(
  'a teacher and three pupils play a lesson and a team game',
  { tag: '@browser' },
  async ({ page: teacher, browser }, testInfo) => {
    test.setTimeout(180_000);
    const port = String(await findFreePort());
    const lessonAddress = createLoopbackAddress();
    const launchHost = () =>
      startStudio(['--browser', '--port', port], {
        HITOTSU_LESSON_ADDRESSES: `${HOST_NAME}=${lessonAddress}`,
        HITOTSU_DATA_DIRECTORY: testInfo.outputPath('data'),
      });
    let server = await launchHost();
    const viewports = [
      { width: 1024, height: 768 },
      { width: 768, height: 1024 },
      { width: 390, height: 780 },
    ];
    const contexts = await Promise.all(
      viewports.map((viewport) => browser.newContext({ viewport })),
    );
    const pupils = await Promise.all(contexts.map((context) => context.newPage()));
    const [kim, lee, max] = pupils;
    const errors = [];
    for (const page of [teacher, ...pupils])
      page.on('pageerror', (error) => errors.push(error.message));
    const getTile = (name) =>
      teacher.getByRole('list', { name: 'Boards' }).getByRole('button', { name });
    const pressInDialog = (name) =>
      teacher.getByRole('dialog').last().getByRole('button', { name, exact: true }).click();

    try {
      await test.step('the teacher pastes a class and starts a lesson', async () => {
        await teacher.addInitScript(SKIP_WELCOME_SCRIPT);
        await teacher.goto(server.url);
        await pressButton(teacher, 'New');
        await teacher.getByRole('menuitem', { name: 'New project' }).click();
        await teacher.getByLabel('Project name').fill('Monday');
        await teacher.locator('nav input[type=file]').setInputFiles(
          [PETS, HATS].map((text, index) => ({
            name: `${index}.logic`,
            mimeType: 'text/plain',
            buffer: Buffer.from(text),
          })),
        );
        await expect(teacher.getByRole('navigation').getByText('Hats')).toBeVisible();
        await pressButton(teacher, 'Monday');
        await pressButton(teacher, 'Start a lesson');
        await pressButton(teacher, 'New class');
        await teacher.getByLabel('Class list').fill([...PUPIL_NAMES, 'Noa'].join('\n'));
        await pressButton(teacher, 'Save');
        await teacher.getByRole('checkbox', { name: 'Hats' }).uncheck();
        await pressButton(teacher, 'Start');
        await expect(teacher.getByRole('img', { name: 'QR code for joining' })).toBeVisible();
      });

      const address = await teacher.getByTestId('lesson-address').innerText();
      const code = await teacher.getByTestId('lesson-code').innerText();
      async function enterCode(page, typedCode) {
        await page.getByLabel('The code on the board').fill(typedCode);
        await pressButton(page, 'Join');
      }

      await test.step('pupils join in an insecure context, and a wrong name is released', async () => {
        for (const page of pupils) await page.goto(`http://${address}`);
        expect(await kim.evaluate(() => isSecureContext)).toBe(false);
        await enterCode(kim, '1');
        await expect(kim.getByText('That is not this lesson’s code.')).toBeVisible();
        for (const page of pupils) await enterCode(page, code);
        await chooseName(kim, 'Lee');
        await expect(lee.getByRole('button', { name: 'Lee in use' })).toBeDisabled();
        await pressButton(teacher, 'Lee');
        await pressButton(teacher, 'Release the name');
        await expect(kim.getByText('Your teacher has freed your name.')).toBeVisible();
        for (const [index, page] of pupils.entries()) await chooseName(page, PUPIL_NAMES[index]);
        await expect(teacher.getByText('3 of 4 joined')).toBeVisible();
        await pressButton(teacher, 'Add a pupil');
        await teacher.keyboard.type('Oli');
        await teacher.getByLabel('Name, row 4').fill('Noah');
        await pressInDialog('Save');
        await expect(teacher.getByRole('listitem')).toHaveText([...PUPIL_NAMES, 'Noah', 'Oli']);
        await expectAccessible(teacher);
        await teacher.getByRole('switch', { name: 'Let pupils join' }).click();
        await expect(teacher.getByText('Joining is closed')).toBeVisible();
      });

      await test.step('the teacher sees who is stuck on what, and sends a hint', async () => {
        await selectSegment(teacher, 'Class');
        await teacher.getByLabel('No right move for').selectOption({ label: 'any time' });
        for (const page of [kim, lee]) await markCircle(page, 'Ana, cat');
        await markCircle(max, 'Ana, hen');
        await expect(getTile('Kim').getByRole('progressbar')).toHaveJSProperty('value', 1 / 3);
        await expect(getTile('<b>Max</b>')).toHaveAccessibleName(/1 mistake/);
        const group = teacher.locator('section', { hasText: '2 are stuck before clue 2' });
        await group.getByRole('button', { name: 'Send a hint' }).click();
        for (const page of [kim, lee]) {
          await expect(page.getByText('Look at clue 2')).toBeVisible();
          await expect(page.getByText('Your teacher has sent you a hint.')).toBeVisible();
        }
        await expect(max.getByText('Your teacher has sent you a hint.')).toHaveCount(0);
        await expectAccessible(teacher);
      });

      await test.step('a board is presented without its name', async () => {
        await getTile('<b>Max</b>').click();
        await pressButton(teacher, 'Present without the name');
        const presenter = teacher.getByRole('dialog', { name: 'Pets', exact: true });
        await presenter.getByRole('button', { name: 'Carry on' }).click();
        await expect(presenter).toContainText('does not lead to the answer');
        await expect(presenter).not.toContainText('Max');
        await pressButton(teacher, 'Leave');
        await pressInDialog('Close');
      });

      await test.step('the class is paused and held', async () => {
        await pressButton(teacher, 'Pause everyone');
        await expect(kim.getByText('Eyes on your teacher')).toBeVisible();
        await expect(getCell(kim, 'Ana, cat')).toBeHidden();
        await pressButton(teacher, 'Carry on');
        await pressButton(lee, 'Pause');
        await expect(getTile('Lee')).toContainText('Paused');
        await pressButton(lee, 'Carry on');
        await pressButton(lee, 'Puzzles');
        await expect(getTile('Lee')).toContainText('Choosing');
        await teacher.getByLabel('Hold the class on').selectOption({ label: '1. Pets' });
        await expect(getCell(lee, 'Ana, cat')).toBeVisible();
        await expect(lee.getByRole('button', { name: 'Puzzles' })).toHaveCount(0);
      });

      await test.step('a pupil plays on while the host is down, and the lesson resumes', async () => {
        server.stop();
        await expect(kim.getByText('No connection.')).toBeVisible();
        await markCircle(kim, 'Bo, dog');
        await markCircle(kim, 'Cy, hen');
        await expect(kim.getByText('Solved!')).toBeVisible();
        server = await launchHost();
        await teacher.reload();
        await expect(getTile('Kim')).toContainText('Solved', { timeout: 15_000 });
        await pressButton(teacher, 'Back to the studio. The lesson carries on.');
        await pressButton(teacher, 'Go to the lesson');
      });

      const team = teacher.getByRole('listitem', { name: 'Team 1' });
      const readClues = async (page) =>
        page
          .getByRole('group', { name: 'Clues' })
          .getByRole('button')
          .filter({ hasText: /./ })
          .allInnerTexts();

      await test.step('two cards are weakened for three pupils, who each get their own', async () => {
        await selectSegment(teacher, 'Teams');
        await teacher.getByLabel('Puzzle', { exact: true }).selectOption({ label: 'Hats' });
        await pressButton(teacher, 'Deal the clues');
        await teacher.getByRole('button', { name: /^Split or weaken/ }).click();
        await teacher.getByRole('dialog').locator('.primary').click();
        // No hand mentions the trait, and every member has its cells.
        for (const page of pupils) await expect(getCell(page, 'Di, boots')).toBeVisible();
        const clues = (await Promise.all(pupils.map(readClues))).flat();
        expect(clues).toHaveLength(3);
        expect(new Set(clues).size).toBe(3);
        await expectAccessible(kim);
      });

      await test.step('an absence deals again, and keeps the shared board', async () => {
        await getCell(kim, 'Ed, blue').click();
        await markCircle(max, 'Di, red');
        await expect(getCell(kim, 'Di, red')).toHaveAccessibleName(/○/);
        await pressButton(kim, 'Undo my last move');
        await expect(getCell(max, 'Ed, blue')).toHaveAccessibleName(/Nothing marked/);
        await team.getByRole('button', { name: /Max/ }).click();
        await expect(max.getByText('Ask your teacher to put you in one.')).toBeVisible();
        await expect
          .poll(async () => [...(await readClues(kim)), ...(await readClues(lee))])
          .toHaveLength(3);
        await expect(getCell(kim, 'Di, red')).toHaveAccessibleName(/○/);
      });

      await test.step('a wrong answer locks the board until the teacher reopens it', async () => {
        async function submitAnswer() {
          await pressButton(kim, 'Send our answer');
          await pressButton(kim, 'Yes, send it');
        }
        await markCircle(lee, 'Ed, green');
        await markCircle(kim, 'Flo, blue');
        await submitAnswer();
        await expect(lee.getByText('That is not the answer.')).toBeVisible();
        await expect(team.getByRole('status')).toContainText('This answer breaks');
        await expectAccessible(teacher);
        await pressButton(teacher, 'Let them try again');
        await expect(kim.getByRole('button', { name: 'Send our answer' })).toBeVisible();
        for (const pair of ['Di, red', 'Ed, green']) await getCell(kim, pair).click();
        for (const pair of ['Di, green', 'Ed, red']) await markCircle(kim, pair);
        await submitAnswer();
        await expect(lee.getByText('Your team solved it!')).toBeVisible();
        await expect(team).toContainText('Right answer');
        await pressButton(teacher, 'End the team game');
        await pressInDialog('End the team game');
        const puzzleSelect = teacher.getByLabel('Puzzle', { exact: true });
        await expect(puzzleSelect.locator('option:checked')).toHaveText('Hats');
      });

      await test.step('the lesson ends, and its games are in Results', async () => {
        const viewport = teacher.viewportSize();
        await teacher.setViewportSize({ width: 375, height: 667 });
        await expect(teacher.getByRole('button', { name: 'End the lesson' })).toBeInViewport({
          ratio: 1,
        });
        await teacher.setViewportSize(viewport);
        await pressButton(teacher, 'End the lesson');
        await pressInDialog('End the lesson');
        await expect(kim.getByText('Your teacher has all your work.')).toBeVisible();
        for (const name of PUPIL_NAMES)
          await expect(teacher.getByRole('row', { name }).first()).toBeVisible({ timeout: 15_000 });
      });
      expect(errors).toEqual([]);
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
      server.stop();
    }
  },
);
