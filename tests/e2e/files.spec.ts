import { readFileSync } from 'node:fs';
import { expect, test } from './studio';

test('a project round-trips through one file @host', async ({ studio }) => {
  const fixture = readFileSync('tests/fixtures/version-1.hitotsu', 'utf8');
  await studio.import('class.hitotsu', fixture);
  await expect(studio.page.locator('.card strong')).toHaveText([
    'Pets',
    '三つのブロック',
    'Ticket',
  ]);
  await studio.reload();
  const { name, text } = await studio.captureExport(() =>
    studio.runItemAction('Class 5B', 'Export project'),
  );
  expect(name).toBe('Class 5B.hitotsu');
  expect(JSON.parse(text)).toMatchObject({ ...JSON.parse(fixture), version: 2 });
});

test('text formats round-trip @host', async ({ studio }) => {
  const exportedFile = await studio.captureExport(() =>
    studio.runItemAction('Who keeps the zebra?', 'Export as .logic'),
  );
  expect(exportedFile).toMatchObject({
    name: 'Who keeps the zebra.logic',
    text: readFileSync('examples/zebra.logic', 'utf8'),
  });

  await studio.import('daily.keen', '3:a_3aab_,a3a4a5a6\r\n');
  await expect(studio.verdict).toContainText('3×3, 4 blocks');
  expect(
    await studio.captureExport(() => studio.runItemAction('daily', 'Export as .keen')),
  ).toMatchObject({
    text: '3:a_3aab_,a3a4a5a6\n',
  });
});

test('a file with a parse error is reported, and can be opened for editing', async ({ studio }) => {
  await studio.import('typo.numbers', 'numbers: 1 2\ntraget: 3');
  await expect(studio.page.getByRole('alert')).toContainText(
    /typo.numbers was not imported. Line 2: .*“target”/,
  );
  await studio.getButton('Open it to fix').click();
  await studio.textEditor.press('ControlOrMeta+End');
  await studio.page.keyboard.press('Shift+Home');
  await studio.page.keyboard.type('target: 3 # fixed');
  await expect(studio.verdict).toContainText('Exactly one solution');
  await expect(studio.textEditor).toContainText('target: 3 # fixed');
});

test('the notices of several invalid files are dismissed together, and a broken second puzzle is reported at its line', async ({
  studio,
}) => {
  const alerts = studio.page.getByRole('alert');
  for (const [index, name] of ['a.numbers', 'b.numbers'].entries()) {
    await studio.import(name, 'numbers: x');
    await expect(alerts).toHaveCount(index + 1);
  }
  await studio.getButton('Dismiss all 2').click();
  await expect(alerts).toHaveCount(0);

  const texts = ['target: 3', 'traget: 3', 'target: 2'].map((line) => `numbers: 1 2\n${line}\n`);
  await studio.import('set.numbers', texts.join('# --- next puzzle ---\n'));
  await expect(studio.page.getByRole('alert')).toContainText(
    /1 of 3 puzzles could not be imported.\sPuzzle 2. Line 5: .*“target”/,
  );
  await expect(studio.puzzleTitles).toContainText(['set.numbers (1)', 'set.numbers (3)']);
  await studio.getButton('Open it to fix').click();
  await expect(studio.textEditor).toContainText('traget');
});

test('files can be dropped and text can be pasted', async ({ studio }) => {
  await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount);
  await studio.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['ab\ncc\na=1 b=2 c=3'], 'dropped.blocks'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(studio.titleField).toHaveValue('dropped');
  await studio.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'title: pasted\nnumbers: 1 2\ntarget: 3');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(studio.titleField).toHaveValue('pasted');
});

test.describe(() => {
  test.use({ files: ['tests/cases/logic/height-cycle.logic'] });

  test('a file named at launch is opened, once @host', async ({ studio }) => {
    await expect(studio.titleField).toHaveValue('Nobody is tallest');
    await studio.reload();
    await expect(studio.verdict).toContainText('No solution');
    await expect(studio.puzzleTitles).toHaveCount(studio.exampleCount + 1);
  });
});
