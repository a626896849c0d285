import { describe, expect, test } from 'vitest';
import { readPdfPages } from '#tests/support/pdf';
import { createPdf, typesetter } from '#tests/support/typesetter';
import {
  createRequest,
  findRun,
  FURIGANA_TEXT,
  prepareGivenTable,
  prepareText,
  readSheets,
} from '#tests/support/worksheets';

describe('users’ text', () => {
  const base = prepareGivenTable(2, 3);
  const withText = (text) => ({
    ...base,
    story: [text],
    clues: [text],
    summary: text,
    steps: [{ heading: text, text, supposed: false }],
    puzzle: {
      ...base.puzzle,
      title: text,
      categories: base.puzzle.categories.map((category) => ({
        ...category,
        name: text,
        items: category.items.map((item) => ({ ...item, name: text })),
      })),
    },
  });
  const createCardsRequest = (puzzle, text) => ({
    name: 'teamCards',
    input: {
      ...createRequest([], { title: text }).input,
      puzzle,
      teams: [[{ person: text, hand: [0] }]],
      readings: [text],
    },
  });

  test.each(['#panic()', '*a* _b_ $x$', '] #{ \\ "', '= @r <l> //', '<b>&amp;', '`x` -- ~'])(
    '%s stays text in every field',
    async (text) => {
      const countUses = async (fieldText) => {
        const puzzle = withText(fieldText);
        const requests = [
          createRequest([puzzle, puzzle], { title: fieldText, options: ['key', 'worked'] }),
          createCardsRequest(puzzle, fieldText),
        ];
        const pages = [];
        for (const request of requests)
          pages.push(...(await readPdfPages(await createPdf(request))));
        const printedText = pages.map((page) => page.text).join('');
        return printedText.replaceAll(' ', '').split(fieldText.replaceAll(' ', '')).length - 1;
      };
      const plainCount = await countUses('Plain');
      expect(plainCount).toBeGreaterThan(60);
      expect(await countUses(text)).toBe(plainCount);
    },
  );

  test('furigana stand over their words', async () => {
    const [page] = await readSheets([prepareText('deduction', FURIGANA_TEXT, 'ja')]);
    const [reading, word] = ['おべんとう', '弁当'].map((text) => findRun(page, text));
    expect(word.y - reading.y).toBeGreaterThan(0.8 * word.size);
    expect(word.y - reading.y).toBeLessThan(1.3 * word.size);
    expect(word.y).toBeCloseTo(findRun(page, 'です').y, 1);
    expect(page.text).not.toMatch(/[《》｜]/);
  });

  test('a character that no font has is reported with its puzzle, and is not drawn', async () => {
    const korean = { ...base, clues: ['Ana met 한 at the cafe\u0301 🐈\ufe0f.'] };
    const request = createRequest([base, korean]);
    expect((await typesetter.layOut(request)).missingCharacters).toEqual([
      { character: '한', origin: 'Puzzle 2', excerpt: 'Ana met 한 at the caf' },
    ]);
    const [page] = await readPdfPages(await createPdf(request));
    expect(page.text).toMatch(/Ana met \? at the café +🐈/);
  });
});
