import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { typesetter } from '#tests/support/typesetter';
import {
  createRequest,
  expectWellSet,
  findRun,
  FURIGANA_TEXT,
  prepareFile,
  prepareGivenTable,
  prepareText,
  readSheets,
} from '#tests/support/worksheets';
import { buildPictureSet } from '../../build/picture-set';
import { range } from '../core/lists';
import { createRandom, toShuffled } from '../core/random';
import { PAPERS, PER_PAGE_CHOICES } from './options';

const MILLIMETER = 72 / 25.4;

/** Returns a board whose every cell is a block. */
function prepareGivenBoard(size) {
  const rows = range(size).map((row) => range(size).map((column) => `r${row}c${column}`));
  const clues = rows.flatMap((labels, row) =>
    labels.map((label, column) => `${label}=${((row + column) % size) + 1}`),
  );
  return prepareText('blocks', [...rows.map((row) => row.join(' ')), clues.join(' ')].join('\n'));
}

describe('a mix of kinds and sizes', () => {
  const examples = readdirSync('examples')
    .filter((name) => /\.(logic|blocks|numbers)$/.test(name))
    .map((name) => prepareFile(`examples/${name}`));
  const pool = [
    ...examples,
    ...[3, 9, 12].map(prepareGivenBoard),
    prepareGivenTable(2, 2),
    prepareGivenTable(2, 20),
    prepareGivenTable(6, 6),
    prepareGivenTable(7, 9),
    prepareText('deduction', FURIGANA_TEXT, 'ja'),
  ];
  const pictures = buildPictureSet();

  test.each(range(5))('seed %i: text is 8 pt or more, and pages are half used', async (seed) => {
    const puzzles = toShuffled(pool, createRandom(seed)).slice(0, 12);
    const perPage = PER_PAGE_CHOICES[seed % 5];
    const pages = await readSheets(puzzles, {
      pictures,
      perPage,
      paper: PAPERS[seed % 2],
      language: seed % 3 === 0 ? 'ja' : 'en',
      options: ['nameLines', 'grades', 'key', ...(seed === 4 ? ['worked'] : [])],
    });
    expectWellSet(pages);
    expect(pages.length).toBeGreaterThan(puzzles.length / perPage);
  });

  test('the fonts have every character of the examples, the themes and the explanations', async () => {
    const paths = ['examples', 'shared/kinds/deduction/themes', 'shared/messages'].flatMap((root) =>
      readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`),
    );
    const texts = paths
      .filter((path) => /^examples|themes\/.*\.ts$|(steps|sentences|print)\.ts$/.test(path))
      .map((path) => readFileSync(path, 'utf8'));
    const steps = JSON.stringify(examples.map((example) => example.steps));
    const characters = [...new Set([steps, ...texts].join(''))].join(' ');
    const request = createRequest([{ ...examples[0], story: [characters] }]);
    expect((await typesetter.layOut(request)).missingCharacters).toEqual([]);
  });
});

describe('each puzzle gets the space that it needs', () => {
  test('a 9×9 is wide enough for 8 pt clues, even at twelve a page', async () => {
    const [page] = await readSheets(Array(4).fill(prepareGivenBoard(9)), { perPage: 12 });
    const clueLefts = page.runs
      .filter(({ text, x }) => /^\d$/.test(text) && x < 290)
      .map(({ x }) => x);
    const pitch = (Math.max(...clueLefts) - Math.min(...clueLefts)) / 8;
    expect(9 * pitch).toBeGreaterThan(80 * MILLIMETER);
    expect(page.text).toMatch(/Puzzle 1.*Puzzle 4/);
  });

  test.each(PAPERS)('twelve Countdown games fit on %s, with the rules once', async (paper) => {
    const puzzles = range(12).map((index) =>
      prepareText(
        'numbers',
        `rules: countdown\nnumbers: 100 75 50 25 6 3\ntarget: ${950 + index * 2 - (index > 0 ? 800 : 0)}`,
      ),
    );
    const pages = await readSheets(puzzles, { perPage: 12, paper });
    expect(pages.map(({ text }) => text.match(/Make the shaded number/g).length)).toEqual([1]);
  });

  test.each([1, 6])(
    'at %i a page, a table’s names are about as large as the clues',
    async (perPage) => {
      const liars = prepareFile('examples/liars.logic');
      const [page] = await readSheets([liars, liars], { perPage });
      const nameSize = page.runs.find(({ text }) => text === 'Amir').size;
      expect(Math.abs(nameSize - findRun(page, 'Amir says').size)).toBeLessThanOrEqual(1.5);
    },
  );

  test.each(PAPERS)('an 8×10 takes two pages of %s, and both have its heading', async (paper) => {
    const large = prepareFile('tests/cases/logic/grid-8x10-s.logic');
    const titled = { ...large, puzzle: { ...large.puzzle, title: 'The big one' } };
    const pages = await readSheets([titled, titled], { paper });
    expectWellSet(pages);
    expect(pages.map((page) => findRun(page, 'The big one').text)).toEqual(
      ['1.', '2.'].flatMap((number) => [
        `${number} The big one`,
        `${number} The big one (continued)`,
      ]),
    );
  });

  test.each([
    [['first-steps.blocks'], 'zebra.logic'],
    [['picnic-ja.logic', 'liars.logic'], 'zebra.logic'],
    [['liars.logic'], 'zebra.logic'],
    [['ticket.numbers'], 'baseball.logic'],
  ])('%j before %s use half a page, apart from ruled lines', async (names, largeName) => {
    const puzzles = [...names, largeName].map((name) => prepareFile(`examples/${name}`));
    const [page] = await readSheets(puzzles);
    const bottom = findRun(page, 'Working')?.y ?? Math.max(...page.runs.map(({ y }) => y));
    expect(bottom).toBeGreaterThan(page.height / 2);
  });

  test.each([2, 6, 12])(
    'at %i a page, a lone small puzzle shares a page with the next',
    async (perPage) => {
      const large = prepareFile('tests/cases/logic/grid-8x10-s.logic');
      const largePuzzles = [prepareFile('examples/zebra.logic'), prepareGivenTable(6, 6), large];
      const smallPuzzles = [prepareFile('examples/countdown.numbers'), prepareGivenTable(2, 2)];
      const puzzles = smallPuzzles.flatMap((small) =>
        largePuzzles.flatMap((other) => [small, other]),
      );
      const pages = await readSheets(puzzles, { perPage });
      expectWellSet(pages);
      const bottoms = pages.map((page) => findRun(page, 'Working')?.y ?? page.inkBottom);
      expect(bottoms.filter((bottom) => bottom < pages[0].height / 2)).toEqual([]);
      const numbersPages = pages.filter(({ text }) => text.includes('Make the shaded number'));
      const hasDeduction = ({ text }) => /item\d|zebra|8 categories/.test(text);
      expect(numbersPages.map(hasDeduction)).toEqual([true, true, true]);
    },
  );

  test('a small deduction puzzle with a page to itself grows to half of it', async () => {
    const [page] = await readSheets(Array(2).fill(prepareGivenTable(2, 4)), { perPage: 1 });
    expect(findRun(page, 'Working').y).toBeGreaterThan(page.height / 2);
  });

  test('long texts and the largest table stay on their pages', async () => {
    const small = prepareGivenTable(3, 3);
    const longClues = ['word '.repeat(900), 'x'.repeat(300), 'あ'.repeat(2000)];
    const wordy = { ...small, story: ['Once. '.repeat(1500)], clues: longClues };
    const categories = range(12).map((category) => ({
      name: `A long heading ${category}`,
      items: range(30).map((item) => ({ name: `${'W'.repeat(item * 2)}${item}` })),
    }));
    const huge = { ...small, puzzle: { ...small.puzzle, title: 'T '.repeat(200), categories } };
    const pages = await readSheets([wordy, huge], { title: 'Long '.repeat(100) });
    expectWellSet(pages);
    expect(pages.flatMap(({ text }) => text.match(/word/g) ?? [])).toHaveLength(900);
  });
});
