import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { createTestChapter, generateSources, outlineSources } from '#tests/support/book';
import { readPdfPages } from '#tests/support/pdf';
import { createPdf } from '#tests/support/typesetter';
import { range } from '../core/lists';
import { finish } from '../core/task';
import { createSourceFromText } from '../project/puzzle-source';
import { createManuscript } from './create-manuscript';
import { TRIM_NAMES } from './choices';
import { createPlan } from './plan';
import { createBookInput, createManuscriptRequest } from './requests';
import { getGutter, TRIMS } from './trims';

const TIMEOUT_MS = 60_000;

const CHAPTERS = [
  createTestChapter('deduction', '3×3', 'easy', 3),
  createTestChapter('deduction', '4×5', 'easy', 2),
  createTestChapter('numbers', '4→24', 'easy', 7),
  createTestChapter('blocks', '4×4', 'easy', 5),
];
const PUZZLE_COUNT = 17;

async function generateMixedSources(language) {
  const sources = [];
  for (const chapter of CHAPTERS) sources.push(...(await generateSources(chapter, { language })));
  return sources;
}

async function typesetPages(sources, overrides) {
  const settings = { ...createPlan('en').settings, ...overrides };
  const outline = outlineSources({ ...createPlan('en'), settings }, sources);
  const manuscript = finish(createManuscript(createManuscriptRequest(outline, settings)));
  const input = createBookInput(outline, settings, {
    manuscript,
    pictures: {},
    defaultTitle: 'Winter',
  });
  return readPdfPages(await createPdf({ name: 'book', input }));
}

/**
 * Expects every horizontal run of text to be inside the side margins, and 0.25 inches from the edges.
 * Japanese punctuation may overhang by its blank half.
 */
function expectTextInsideMargins(pages, trimName) {
  const trim = TRIMS[trimName];
  const gutter = getGutter(trim, pages.length);
  const overflowingRuns = pages.flatMap(({ runs, height }, index) => {
    const left = index % 2 === 0 ? gutter : trim.sideMargins - gutter;
    const right = left + trim.width - trim.sideMargins;
    return runs
      .filter(({ isRotated }) => !isRotated)
      .filter(
        ({ x, y, length, size }) =>
          x < left - size / 2 || x + length > right + size / 2 || y < 18 + size || y > height - 18,
      )
      .map(({ text }) => `${index + 1}: ${text}`);
  });
  expect(overflowingRuns).toEqual([]);
}

test.each(TRIM_NAMES)('the margins of %s meet the rule of KDP at every page count', (name) => {
  const trim = TRIMS[name];
  for (const [pageCount, inches] of [
    [24, 0.375],
    [151, 0.5],
    [301, 0.625],
    [501, 0.75],
    [701, 0.875],
  ]) {
    expect(getGutter(trim, pageCount)).toBeGreaterThanOrEqual(72 * inches);
    expect(trim.sideMargins - getGutter(trim, pageCount)).toBeGreaterThanOrEqual(72 * 0.25);
  }
});

test(
  'the rules explain a sign that only the worked example has',
  async () => {
    const board = createSourceFromText('blocks', 'aab\ncdb\ncde\na=1- b=2- c=5+ d=4+ e=2');
    const pages = await typesetPages([board], {});
    expect(pages.map(({ text }) => text).join(' ')).toMatch(/12×\s+means/);
  },
  TIMEOUT_MS,
);

describe('a mixed book', () => {
  let pages;
  const findPageNumber = (pattern) => pages.findIndex(({ text }) => pattern.test(text)) + 1;

  beforeAll(async () => {
    const imprint = { author: '#panic() *Ana*', year: '2027', isbn: '978-0', publisher: 'Lantern' };
    pages = await typesetPages(await generateMixedSources('en'), {
      ...imprint,
      hints: true,
      techniques: true,
    });
  }, TIMEOUT_MS);

  test('has its imprint as typed, an even page count and mirrored margins', () => {
    expect(pages[0].text).toMatch(/^Winter 17 Logic Puzzles, .* #panic\(\) \*Ana\* Lantern$/);
    expect(pages[1].text).toMatch(/© 2027 #panic\(\) \*Ana\* .* by Lantern ISBN 978-0$/);
    expect([pages.length % 2, pages[0].width, pages[0].height]).toEqual([0, 432, 648]);
    expectTextInsideMargins(pages, '6x9');
  });

  test('has no line thinner than the 0.75 pt that KDP requires', () => {
    const lineWidths = pages.flatMap((page) => page.lineWidths);
    expect(Math.min(...lineWidths)).toBeCloseTo(0.75, 2);
  });

  test('the second page of a spread names its puzzle', () => {
    const isHeading = ({ text }) => text.replaceAll(' ', '') === 'PUZZLE4';
    const index = pages.findIndex(({ runs }) => runs.some(isHeading));
    expect(pages[index + 1].text).toContain('Puzzle 4, continued');
  });

  test('each chapter opens on the right-hand page that the contents give', () => {
    const entries = [
      ...pages[2].text.matchAll(/(\d) (Easy [A-Za-z 24]+? (?:Puzzles|Blocks)(?: I+)?) (\d+)/g),
    ];
    expect(entries.map(([, , title]) => title)).toEqual([
      'Easy Logic Puzzles I',
      'Easy Logic Puzzles II',
      'Easy Make 24 Puzzles',
      'Easy Number Blocks',
    ]);
    for (const [, number, title, pageNumber] of entries) {
      expect(pageNumber % 2).toBe(1);
      expect(pages[pageNumber - 1].text.replaceAll(' ', '')).toContain(
        `CHAPTER${number}${title.replaceAll(' ', '')}`,
      );
    }
  });

  test('a page with no text is a left-hand one with no ink', () => {
    const blankPages = [...pages.entries()].filter(([, { text }]) => text === '');
    expect(blankPages.length).toBeGreaterThan(0);
    expect(blankPages.filter(([index, { inkBottom }]) => index % 2 === 0 || inkBottom > 0)).toEqual(
      [],
    );
  });

  test('puzzles, hints and answers refer to each other by page', () => {
    const references = pages.flatMap(({ text }) => [
      ...text.matchAll(/Hint p\. (\d+) · Answer p\. (\d+)/g),
    ]);
    expect(references).toHaveLength(PUZZLE_COUNT);
    for (const [index, [, hintPage, answerPage]] of references.entries()) {
      const number = index + 1;
      const [, puzzlePage] = new RegExp(`\\b${number} p\\. (\\d+)`).exec(
        pages[answerPage - 1].text,
      );
      expect(pages[puzzlePage - 1].runs.map(({ text }) => text.replaceAll(' ', ''))).toContain(
        `PUZZLE${number}`,
      );
      expect(pages[hintPage - 1].text).toMatch(
        new RegExp(`\\b${number} [A-Z].*? p\\. ${puzzlePage}\\b`),
      );
    }
  });

  test('a technique page is at least half used', () => {
    const techniquePages = pages.filter(({ text }) =>
      /ATECHNIQUEFOR/.test(text.replaceAll(' ', '')),
    );
    const bottoms = techniquePages.map(
      ({ runs, inkBottom }) => runs.find(({ text }) => text === 'Notes')?.y ?? inkBottom,
    );
    expect(Math.min(...bottoms)).toBeGreaterThan(pages[0].height / 2);
  });

  test('a rules page is at least half used, and only a changed board is captioned as solved', () => {
    const rulesPages = pages.filter(({ text }) => text.replaceAll(' ', '').startsWith('HOWTOPLAY'));
    expect(rulesPages.map(({ inkBottom, height }) => inkBottom > height / 2)).toEqual([
      true,
      true,
      true,
    ]);
    expect(rulesPages[1].text).toContain('3 7 9 2');
    expect(rulesPages[1].text).not.toContain('The solution');
  });

  test('the rules of each kind appear once, and a technique precedes its puzzle', () => {
    const allText = pages.map(({ text }) => text).join(' ');
    expect(allText.match(/A worked example/g)).toHaveLength(3);
    expect(allText.match(/Write a number in every cell/g)).toHaveLength(1);
    const techniquePages = pages.flatMap(({ runs }, index) =>
      runs.flatMap(({ text }) => {
        const number = /^ATECHNIQUEFORPUZZLE(\d+)$/.exec(text.replaceAll(' ', ''))?.[1];
        return number ? [[index, number]] : [];
      }),
    );
    expect(techniquePages.length).toBeGreaterThan(5);
    for (const [index, number] of techniquePages)
      expect(
        pages.findIndex(({ runs }) =>
          runs.some(({ text }) => text.replaceAll(' ', '') === `PUZZLE${number}`),
        ),
      ).toBeGreaterThan(index);
    expect(findPageNumber(/Write a number in every cell/) % 2).toBe(1);
  });
});

test(
  'large print has no text under 16 points, in Japanese too',
  { timeout: TIMEOUT_MS },
  async () => {
    const settings = {
      language: 'ja',
      style: 'large-print',
      trim: 'b5',
      hints: true,
      techniques: true,
    };
    const pages = await typesetPages(await generateMixedSources('ja'), settings);
    expect(pages.flatMap(({ runs }) => runs).filter(({ size }) => size < 15.95)).toEqual([]);
    expect(pages[2].text).toContain('目次');
    expectTextInsideMargins(pages, 'b5');
  },
);

test('in large print at 6×9, a table faces all of its clues', { timeout: TIMEOUT_MS }, async () => {
  const sources = [
    ...(await generateSources(createTestChapter('deduction', '4×4', 'medium', 5))),
    ...(await generateSources(createTestChapter('deduction', '4×5', 'medium', 3))),
  ];
  const pages = await typesetPages(sources, { style: 'large-print', techniques: true });
  const tablelessTechniqueIndices = [...pages.keys()].filter(
    (index) =>
      pages[index].text.replaceAll(' ', '').includes('ATECHNIQUEFOR') &&
      !pages[index].runs.some(({ isRotated }) => isRotated),
  );
  expect(new Set(tablelessTechniqueIndices.map((index) => index % 2))).toEqual(new Set([1]));
  const lastIndices = [...pages.keys()].filter((index) => /Answer p\./.test(pages[index].text));
  expect(lastIndices).toHaveLength(sources.length);
  for (const index of lastIndices) {
    const { runs } = pages[index];
    expect([index % 2, runs.some(({ isRotated }) => isRotated)]).toEqual([0, true]);
    expect(pages[index - 1].runs.map(({ text }) => text)).toContain('1.');
    expect(Math.min(...runs.map(({ size }) => size))).toBeGreaterThan(11.95);
  }
});

test(
  'a long story flows over pages, and generated titles are not printed',
  { timeout: TIMEOUT_MS },
  async () => {
    const story = range(150)
      .map((index) => `Sentence ${index} of the story goes on.`)
      .join(' ');
    const sources = [
      [
        'deduction',
        `title: ${'W'.repeat(90)}\nintro: ${story}\ncategory A: Ana, Bo\ncategory B: cat, dog\nclue\n  Ana is cat`,
      ],
      ['blocks', 'title: Easy 3×3 (1)\naab\ncdb\ncdd\na=3 b=4 c=5 d=6'],
      ...[1, 2, 3].map((index) => [
        'numbers',
        `title: sheet.txt (${index})\nnumbers: 1 ${index}\ntarget: ${index + 1}`,
      ]),
    ].map(([kind, text]) => createSourceFromText(kind, text));
    const pages = await typesetPages(sources, {
      style: 'modern',
      trim: 'a5',
      title: 'Long '.repeat(24),
    });
    const allText = pages.map(({ text }) => text).join(' ');
    expect(allText.match(/Sentence \d+/g)).toHaveLength(150);
    expect(allText).not.toMatch(/Easy 3×3|sheet/);
    expectTextInsideMargins(pages, 'a5');
  },
);

test(
  'furigana have the 7 pt that KDP requires, over larger text',
  { timeout: TIMEOUT_MS },
  async () => {
    const text =
      'intro: 今日《きょう》です。\ncategory 名前: 山田, 林\ncategory 飲み物: 水, お茶\nclue\n  林 is 水';
    const pages = await typesetPages([createSourceFromText('deduction', text)], { language: 'ja' });
    const { runs } = pages.find((page) => page.text.includes('きょう'));
    const sizes = ['きょう', '今日'].map(
      (word) => runs.find((run) => run.text.includes(word)).size,
    );
    expect(sizes).toEqual([expect.closeTo(7), expect.closeTo(11.2)]);
  },
);

test(
  'the contents of 12 chapters take one page, and a lone board has notes',
  { timeout: TIMEOUT_MS },
  async () => {
    const chapters = [
      createTestChapter('deduction', '3×3', 'easy', 1),
      createTestChapter('blocks', '4×4', 'easy', 1),
      ...['4→10', '4→24', '5', '6'].flatMap((size) =>
        (size.includes('→') ? ['easy', 'medium'] : ['easy', 'medium', 'hard']).map((grade) =>
          createTestChapter('numbers', size, grade, 1),
        ),
      ),
    ];
    const sources = await Promise.all(chapters.map((chapter) => generateSources(chapter)));
    const pages = await typesetPages(sources.flat(), { hints: true });
    expect(pages[2].text).toMatch(/^Contents .* 12 .* Hints \d+ Answers \d+/);
    const lastPuzzlePage = pages.findLast(({ text }) => text.includes('Answer p.'));
    expect(lastPuzzlePage.text).toContain('Notes');
  },
);

test('narrow contents keep the range of each chapter', { timeout: TIMEOUT_MS }, async () => {
  const sources = await generateSources(createTestChapter('numbers', '4→10', 'easy', 2));
  const pages = await typesetPages(sources, { style: 'large-print', trim: 'a5' });
  expect(pages[2].text).toContain('4 numbers to make 10 Puzzles 1–2');
});

test('no page of answers starts with a reveal', { timeout: TIMEOUT_MS }, async () => {
  const sources = await generateSources(createTestChapter('deduction', '4×5', 'easy', 14));
  const pages = await typesetPages(sources, { style: 'modern', trim: '6x9' });
  const firstIndex = pages.findIndex(({ text }) => /^Answers 1\. /.test(text));
  const continuationPages = pages.slice(firstIndex + 1).filter(({ text }) => text !== '');
  expect(continuationPages.length).toBeGreaterThan(1);
  for (const { text } of continuationPages) expect(text).toMatch(/^(Answers |Winter )?\d+ p\. \d+/);
});

test('a technique that changes no cell shows its table once', { timeout: TIMEOUT_MS }, async () => {
  const source = createSourceFromText('deduction', readFileSync('examples/cafe.logic', 'utf8'));
  const pages = await typesetPages([source], { techniques: true });
  const hasBothTables = (name) =>
    /Before.*After/.test(pages.findLast(({ text }) => text.includes(name)).text);
  expect(['Straight from a clue', 'Order chain'].map(hasBothTables)).toEqual([true, false]);
});

test('a chapter’s numeral does not wrap alone in large print', async () => {
  const sources = ['2 3\ntarget: 5', '2 3 9\ntarget: 12'].map((text) =>
    createSourceFromText('numbers', `numbers: ${text}`),
  );
  const pages = await typesetPages(sources, { style: 'large-print', trim: 'a5' });
  const { runs } = pages.find(({ text }) => text.startsWith('CHAPTER 2'));
  const getBaseline = (word) => runs.find(({ text }) => text.includes(word)).y;
  expect(getBaseline('II')).toBeGreaterThan(getBaseline('Easy'));
  expect(getBaseline('II')).toBeCloseTo(getBaseline('Targets'));
});

test(
  'a Japanese title does not break within a word in katakana',
  async () => {
    const sources = await generateSources(createTestChapter('numbers', '4→24', 'easy', 1));
    const settings = { language: 'ja', trim: 'b5', style: 'large-print' };
    const [{ runs }] = await typesetPages(sources, {
      ...settings,
      title: '脳トレ 大きな字のパズル',
    });
    const baselines = ['の', 'パ', 'ル'].map(
      (character) => runs.find(({ text }) => text.includes(character)).y,
    );
    expect(baselines[1]).toBeGreaterThan(baselines[0]);
    expect(baselines[2]).toBe(baselines[1]);
  },
  TIMEOUT_MS,
);
