import { expect, test } from './studio';

const getRadio = (page, name) => page.getByRole('main').getByRole('radio', { name, exact: true });

const writePreference = (page, name, value) =>
  page.evaluate(
    (entry) => localStorage.setItem(...entry),
    [`hitotsu.${name}`, JSON.stringify(value)],
  );

const readPreference = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `hitotsu.${name}`);

test('a reload during Play stays in Play, with the solution hidden', async ({ studio }) => {
  const { page } = studio;
  await studio.open('Seven sums');
  await getRadio(page, 'Play').check();
  await studio.reload();
  await expect(studio.getButton('Hint')).toBeVisible();
  await expect(getRadio(page, 'Play')).toBeChecked();
  await expect(page.locator('text.value')).toHaveCount(0);

  await studio.open('Seven sums');
  await expect(getRadio(page, 'Play')).toBeChecked();
  await studio.open('Who keeps the zebra?');
  await expect(getRadio(page, 'Edit')).toBeChecked();
});

test('a reload keeps the presenter in front of the editor', async ({ studio }) => {
  const presenter = studio.page.getByRole('dialog', { name: 'Seven sums' });
  await studio.open('Seven sums');
  await studio.getButton('Present').click();
  await studio.reload();
  await presenter.getByRole('button').first().click();
  await expect(presenter).toBeHidden();
  await expect(getRadio(studio.page, 'Edit')).toBeChecked();
});

test('a reload keeps an editor’s view, a project’s tab, a generator and the bin', async ({
  studio,
}) => {
  const { page } = studio;
  await studio.open('Who keeps the zebra?');
  await getRadio(page, 'Set-up').check();
  await studio.showText();
  await studio.reload();
  await expect(getRadio(page, 'Set-up')).toBeChecked();
  await expect(studio.textEditor).toBeVisible();

  await studio.open('Examples');
  await getRadio(page, 'Results').check();
  await studio.reload();
  await expect(getRadio(page, 'Results')).toBeChecked();

  for (const openPage of [() => studio.create(/^Generate.*blocks/i), () => studio.open(/^Bin/)]) {
    const previousTitle = await page.title();
    await openPage();
    await expect(page).not.toHaveTitle(previousTitle);
    const title = await page.title();
    await studio.reload();
    await expect(page).toHaveTitle(title);
  }
});

test('the stored selection wins over a route that is stale or invalid', async ({ studio }) => {
  const { page } = studio;
  await studio.open('Seven sums');
  const selection = await readPreference(page, 'selection');
  for (const route of [
    { page: 'bin' },
    { page: 'unknown' },
    { page: 'puzzle', id: selection, mode: 'deal', isPresenting: false },
  ]) {
    await writePreference(page, 'route', route);
    await studio.reload();
    await expect(studio.titleField).toHaveValue('Seven sums');
    await expect(getRadio(page, 'Edit')).toBeChecked();
  }
});

test('Back returns from My progress to Play a new one @browser', async ({ studio }) => {
  await studio.open('Play a new one');
  await studio.getButton('My progress').click();
  await studio.page.goBack();
  await expect(studio.page.getByRole('heading', { level: 1 })).toHaveText('Play a new one');
});

test('the help opens over another dialog, and closes alone', async ({ studio }) => {
  const { page } = studio;
  await studio.runItemAction('Examples', 'Hand out');
  await page.keyboard.press('F1');
  await expect(page.locator('dialog[open]')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog[open]')).toHaveAccessibleName(/Hand out/);
});
