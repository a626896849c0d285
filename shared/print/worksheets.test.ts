import { describe, expect, test } from 'vitest';
import { findRun, prepareFile, prepareText, readSheets } from '#tests/support/worksheets';

describe('options', () => {
  const puzzles = ['seven-sums.blocks', 'long-evening.blocks', 'ticket.numbers', 'boats.logic'].map(
    (name) => prepareFile(`examples/${name}`),
  );
  const readText = async (options) =>
    (await readSheets(puzzles, { options })).map(({ text }) => text).join('\n');

  test('each adds only its own part', async () => {
    const patterns = {
      nameLines: /Name Date/,
      grades: /Expert/,
      key: /Sheet · Answers.* = 10/s,
      worked: /Sheet · Worked solutions/,
      easiestFirst: /[34]\. A long evening/,
    };
    for (const option of Object.keys(patterns)) {
      const text = await readText([option]);
      expect(Object.keys(patterns).filter((name) => patterns[name].test(text))).toEqual([option]);
    }
  });

  test('the key shows the clues of a board, and sets boards of different sizes side by side', async () => {
    const boards = ['four-signs', 'seven-sums', 'pinwheel'].map((name) =>
      prepareFile(`examples/${name}.blocks`),
    );
    const keyPage = (await readSheets(boards, { options: ['key'] })).at(-1);
    expect(keyPage.text).toMatch(/^Sheet · Answers.*75×/);
    expect(findRun(keyPage, 'Pinwheel').y).toBeCloseTo(findRun(keyPage, 'Four signs').y);
  });

  test('the key has the table and the short solution, on a page of its own', async () => {
    const pages = await readSheets(puzzles, { options: ['key'] });
    const keyIndex = pages.findIndex(({ text }) => text.startsWith('Sheet · Answers'));
    const getText = (somePages) => somePages.map(({ text }) => text).join(' ');
    const summaryStart = puzzles[3].summary.slice(0, 20);
    expect(getText(pages.slice(keyIndex))).toMatch(/Friend Boat Ana red/);
    expect(getText(pages.slice(keyIndex))).toContain(summaryStart);
    expect(getText(pages.slice(0, keyIndex))).not.toContain(summaryStart);
  });
});

test('each pupil’s set has pages of its own, even with the easiest puzzles first', async () => {
  const puzzles = ['Ann · 1', 'Ann · 2', 'Bob · 1', 'Bob · 2'].map((title, index) =>
    prepareText('numbers', `title: ${title}\nnumbers: 2 3 50\ntarget: ${[103, 52][index % 2]}`),
  );
  const pages = await readSheets(puzzles, { options: ['easiestFirst'] });
  const namesByPage = pages.map(({ runs }) =>
    runs.flatMap(({ text }) => text.match(/Ann|Bob/) ?? []),
  );
  expect(namesByPage).toEqual([
    ['Ann', 'Ann'],
    ['Bob', 'Bob'],
  ]);
});
