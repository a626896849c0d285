import { DEFINITIONS } from '#shared/kinds/registry';
import { CATALOGS } from '../../shared/messages/catalogs';
import { expectAccessible } from './axe';
import { selectSegment } from './locators';
import { savePdfPages } from './print-actions';
import { expect, test } from './studio';

const getByLabel = (page, name) => page.getByRole('main').getByLabel(name, { exact: true });

async function enterLines(page, lines) {
  for (const line of lines) {
    await page.keyboard.insertText(line);
    await page.keyboard.press('Enter');
  }
}

const CLASSES = {
  en: {
    pupils: ['Amelia', 'Mohammed', 'Priya', 'Oliver', 'Zofia'],
    pets: ['rabbit', 'hamster'],
    clubs: ['Club', 'chess', 'choir', 'football', 'drama', 'coding'],
    phrase: 'is in the chess club',
    card: 'Zofia is not in the choir club.',
  },
  ja: {
    pupils: ['はると', 'ゆい', 'そうた', 'めい', 'りく'],
    pets: ['うさぎ', 'かめ'],
    clubs: ['クラブ', '将棋', '合唱', '卓球', '演劇', '料理'],
    phrase: '将棋クラブに入っている',
    card: 'りくは合唱クラブに入っていない。',
  },
};

test.use({ viewport: { width: 1024, height: 700 } });

for (const [language, { pupils, pets, clubs, phrase, card }] of Object.entries(CLASSES)) {
  test.describe(language, { tag: '@browser' }, () => {
    test.use({ locale: language, colorScheme: language === 'ja' ? 'dark' : 'light' });
    const { deduction, present, print, reasoning, studio: studioMessages } = CATALOGS[language];
    const { setup, writing, typing, deal } = deduction;

    test('a puzzle about the class is written, presented and dealt to fours', async ({
      studio,
    }) => {
      test.slow();
      const { page, verdict, getButton } = studio;
      const selectItemCell = async (column, row) => {
        const category = await getByLabel(page, setup.heading(column)).inputValue();
        await getByLabel(page, setup.item(category, row)).click({ clickCount: 3 });
      };
      await getButton(studioMessages.new).click();
      await studio.clickMenuItem(DEFINITIONS.deduction.name[language]);
      await selectItemCell(1, 1);
      await enterLines(page, pupils);
      await selectItemCell(2, 4);
      await enterLines(page, pets);
      await getButton(setup.add.categories).click();
      await enterLines(page, clubs);
      await page.locator('summary', { hasText: clubs[0] }).click();
      await page.getByRole('textbox', { name: deduction.phrases.keys.is, exact: true }).click();
      await enterLines(page, [phrase]);

      await expect(verdict).toContainText(deduction.solutions(1000, true));
      await getButton(writing.addCard).click();
      await expect(getByLabel(page, writing.cardText)).toBeFocused();
      await page.keyboard.type(card);
      await expect(page.getByRole('group', { name: typing.statements })).toContainText(clubs[2]);
      await expect(verdict).toContainText(deduction.cardsOn(3, 3));
      await expectAccessible(page);
      await getButton(writing.editCard(3)).click();

      await selectSegment(page, deduction.views.answers);
      const suggestion = page.getByRole('button', { name: deduction.answers.add('') }).first();
      const uniqueNotice = page.getByText(deduction.answers.only);
      await expect(suggestion).toBeInViewport();
      await expectAccessible(page);
      do {
        await suggestion.click();
        await expect(getByLabel(page, deduction.views.answers).first()).toBeFocused();
        await suggestion.or(uniqueNotice).waitFor();
      } while (await suggestion.isVisible());
      await expect(verdict).toContainText(studioMessages.verdicts.unique);

      await getButton(present.name).click();
      const slide = page.getByRole('dialog');
      await expect(slide.locator('.clue').nth(2)).toHaveText(`3 ${card}`);
      await expectAccessible(page);
      await page.keyboard.press('End');
      await expect(slide.locator('table circle')).toHaveCount(3 * 5);
      await getButton(present.leave).click();
      await expect(getButton(present.name)).toBeFocused();

      await selectSegment(page, reasoning.deal);
      await getByLabel(page, deal.teamSize).selectOption('4');
      await expect(page.getByText(deal.teams(8, [3, 4]))).toBeVisible();
      await getButton(print.cards.name).click();
      await expect(getButton(print.cards.back)).toBeFocused();
      const pages = await savePdfPages(studio, print.savePdf);
      const removeSpaces = (text) => text.replaceAll(' ', '');
      const texts = pages.map(({ text }) => removeSpaces(text));
      expect(texts.slice(0, 16).filter((text) => text.includes(removeSpaces(card)))).toHaveLength(
        8,
      );
      expect(texts[16]).toMatch(new RegExp(`${print.answer}.*${pupils.join('.*')}`));
      await getButton(print.cards.back).click();
      await expect(getButton(print.cards.name)).toBeFocused();
    });
  });
}

test.describe('make 10', { tag: '@browser' }, () => {
  test('3 4 7 8 is shown to be hard', async ({ studio }) => {
    const { page, verdict, getButton } = studio;
    await studio.create('Numbers');
    await getButton('Make 10').click();
    await getByLabel(page, 'Numbers').fill('3478');
    await getButton('Split into 3 4 7 8').click();
    await expect(verdict).toContainText('Expert · Effort 222');

    await selectSegment(page, 'Difficulty');
    await expect(page.getByText('Whole numbers alone never get there.')).toBeVisible();
    await expect(page.locator('tbody tr, tfoot tr')).toHaveText([
      /7 ÷ 4 = 7\/4\s*a fraction\s*108/,
      /a fraction\s*90/,
      /= 10\s*24/,
      /In all\s*222/,
    ]);
    await expectAccessible(page);

    await getButton('Present').click();
    const slide = page.getByRole('dialog');
    await expect(slide).toContainText('→ 10');
    for (const name of ['Next step', 'Reveal', 'Next step', 'Reveal'])
      await getButton(name).click();
    expect(await slide.locator('.slide-text').textContent()).toContain('If 8\u00a0×\u00a0□ = 10');
    await getButton('Leave').click();

    await selectSegment(page, 'Strategies');
    await expect(page.getByText('They keep to Countdown rules')).toBeVisible();
  });

  test('twenty problems of rising difficulty print on two pages, and their answers on one', async ({
    studio,
  }) => {
    const { page, getButton } = studio;
    await studio.create('Generate numbers…');
    await getByLabel(page, 'Game').selectOption('Make 10');
    await getByLabel(page, 'Grade').selectOption('Easy to expert');
    await getByLabel(page, 'How many').selectOption('20');
    await getButton('Generate').click();
    await expect(page.getByText('20 puzzles from seed')).toBeVisible();
    await page.getByRole('radio', { name: 'Print' }).check();
    await getByLabel(page, 'Heading').fill('Friday tickets');
    await getByLabel(page, 'Per page').selectOption('12');

    const texts = (await savePdfPages(studio)).map(({ text }) => text);
    expect(texts).toHaveLength(3);
    expect(`${texts[0]} ${texts[1]}`.match(/Easy|Medium|Hard|Expert/g)).toEqual(
      ['Easy', 'Medium', 'Hard', 'Expert'].flatMap((grade) => Array(5).fill(grade)),
    );
    expect(texts[2]).toMatch(/^Friday tickets · Answers(.*? = 10){20}/);
  });
});
