import { writeFileSync } from 'node:fs';
import { runCli } from '../support/cli';
import { expectAccessible } from './axe';
import { enterName, openPlayerPage, pressButton } from './player-actions';
import { expect, test } from './studio';

const PETS = `title: Pets
intro: Two friends have pets.
category Kid: Ana, Bo
category Pet: cat, dog
clue "Ana has the cat."
  Ana is cat
`;

const listShownPictures = (locator) =>
  locator
    .locator('[data-picture]:has(img)')
    .evaluateAll((elements) => elements.map(({ dataset }) => dataset.picture));

/** Runs in the page. Replaces speech synthesis by a mock with `voices`, which logs its calls. */
function mockSpeech(voices) {
  const calls = [];
  const speechSynthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: ({ voice, text }) => calls.push(`${voice.name}: ${text}`),
    cancel: () => calls.push('cancel'),
  });
  Object.defineProperty(globalThis, 'speechSynthesis', { value: speechSynthesis });
  Object.assign(globalThis, {
    speechCalls: calls,
    SpeechSynthesisUtterance: function (text) {
      this.text = text;
    },
  });
}

test(
  'an author adds pictures, which pupils get in a file and by a link',
  { tag: '@browser' },
  async ({ studio, browser }, testInfo) => {
    test.slow();
    const { page } = studio;
    await studio.import('pets.logic', PETS);
    await page.getByRole('radio', { name: 'Set-up' }).check();
    await pressButton(page, 'Add pictures');
    const table = page.getByRole('table');
    await expect.poll(() => listShownPictures(table)).toEqual(['cat-face', 'dog-face']);

    await pressButton(page, 'Picture for dog');
    await page.keyboard.insertText('オオカミ');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(studio.getButton('Picture for dog')).toBeFocused();
    await pressButton(page, 'Remove the pictures');
    await expect.poll(() => listShownPictures(table)).toEqual([]);
    await pressButton(page, 'Undo');
    await studio.reload();

    const svgExport = await studio.captureExport(() =>
      studio.runItemAction('Pets', 'Export as .svg'),
    );
    expect(svgExport.text.match(/<svg x=/g)).toHaveLength(2);

    await studio.runItemAction('Pets', 'Hand out');
    await page.getByRole('dialog').getByRole('textbox').first().fill(new URL('.', page.url()).href);
    const link = await page.getByLabel('As a link').inputValue();
    expect(link.length).toBeLessThan(500);
    const { text } = await studio.captureExport(() => pressButton(page, 'Save the page'));
    const file = testInfo.outputPath('pets.html');
    writeFileSync(file, text);
    await page.goto(link);
    await enterName(page, 'Aoi');
    for (const playerPage of [page, await openPlayerPage(browser, file, 'Aoi')])
      await expect
        .poll(() => listShownPictures(playerPage))
        .toEqual(['cat-face', 'wolf', 'cat-face']);
  },
);

test(
  'cards are read aloud by a local voice of their language, or not at all',
  { tag: '@browser' },
  async ({ browser }, testInfo) => {
    const [source, file] = ['pets.logic', 'pets.html'].map((name) => testInfo.outputPath(name));
    writeFileSync(source, `${PETS}clue "今日《きょう》は｜晴れ《はれ》です。"\n`);
    runCli(`export ${source} --out ${file}`);
    const page = await openPlayerPage(browser, file, 'Aoi');
    await page.evaluate(mockSpeech, [
      { name: 'Online', lang: 'en-GB', localService: false, default: true },
      { name: 'Online', lang: 'ja-JP', localService: false },
      { name: 'Kyoko', lang: 'ja_JP', localService: true },
    ]);
    const getCalls = () => page.evaluate(() => globalThis.speechCalls);

    await pressButton(page, 'Read the story aloud');
    await expect(page.getByRole('alert')).toContainText('no English voice of its own');
    await pressButton(page, 'Close');
    await pressButton(page, 'Read clue 2 aloud');
    await pressButton(page, 'Stop reading');
    expect(await getCalls()).toEqual(['Kyoko: きょうははれです。', 'cancel']);

    await page.evaluate(() =>
      speechSynthesis.getVoices().push({ name: 'Daniel', lang: 'en-GB', localService: true }),
    );
    await pressButton(page, 'Read the story aloud');
    await pressButton(page, 'Read clue 1 aloud');
    await expect(page.getByRole('button', { name: 'Stop reading' })).toHaveCount(1);
    await pressButton(page, 'Puzzles');
    await expect
      .poll(async () => (await getCalls()).slice(2))
      .toEqual(['Daniel: Two friends have pets.', 'cancel', 'Daniel: Ana has the cat.', 'cancel']);
  },
);
