import { connectTeacher, PupilTab, waitUntil } from '../support/lesson';
import { expect, test } from './studio';

test.use({ hostsLesson: true });

const PETS = `title: Pets
category Name: Ana, Bo
category Pet: cat, dog
clue
  Ana is dog`;

/** Starts a lesson in `studio`, and resolves once a simulated pupil's move has been acknowledged. */
async function playOneMove(studio) {
  const { page, getButton } = studio;
  await studio.create('New project');
  await page.getByLabel('Project name').fill('Monday');
  await studio.import('pets.logic', PETS);
  await expect(studio.library.getByText('Pets')).toBeVisible();
  await studio.open('Monday');
  await getButton('Start a lesson').click();
  await getButton('New class').click();
  await page.getByLabel('Class list').fill('Kim');
  await getButton('Save').click();
  await getButton('Start').click();

  const address = await page.getByTestId('lesson-address').innerText();
  const tab = new PupilTab({ port: Number(address.split(':')[1]) });
  tab.client.join(await page.getByTestId('lesson-code').innerText());
  const { id } = await waitUntil(() => tab.snapshot.roster.at(0));
  await tab.client.chooseName(id);
  tab.playActions(0, { type: 'move', move: ['x', 0, 2] });
  await waitUntil(() => tab.snapshot.pendingCount === 0);
  return tab;
}

test('a lesson outlives a reload of the studio, and its records reach Results @host', async ({
  studio,
}) => {
  const { page, getButton } = studio;
  const tab = await playOneMove(studio);
  await page.reload();
  await getButton('End the lesson').click();
  await page.getByRole('dialog').getByRole('button', { name: 'End the lesson' }).click();
  await expect(page.getByRole('row', { name: 'Kim' }).first()).toBeVisible({ timeout: 15_000 });
  expect(tab.snapshot.stage).toBe('ended');
});

test(
  'the records of a lesson that ended with the studio closed reach Results',
  { tag: '@browser' },
  async ({ studio }) => {
    const { page } = studio;
    const studioUrl = page.url();
    await playOneMove(studio);
    await page.goto('about:blank');
    const { client, close } = connectTeacher(Number(new URL(studioUrl).port));
    await waitUntil(() => client.snapshot.lesson);
    await client.runCommand({ type: 'endLesson' });
    expect(client.snapshot.status.endedLessons).toHaveLength(1);

    await page.goto(studioUrl);
    await waitUntil(() => client.snapshot.status.endedLessons.length === 0);
    close();
    await studio.getButton('Open the studio').click();
    await studio.open('Monday');
    await page.locator('input[value=results]').check();
    await expect(page.getByRole('row', { name: 'Kim' }).first()).toBeVisible();
  },
);
