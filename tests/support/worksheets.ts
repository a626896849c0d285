import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { range } from '#shared/core/lists';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { preparePuzzle } from '#shared/print/prepare-puzzle';
import { importFile } from '#shared/project/import';
import { readPdfPages } from './pdf';
import { createPdf } from './typesetter';

export const prepareText = (kind, text, language = 'en') =>
  unwrap(finish(preparePuzzle({ kind, text, language, includesSteps: true })));

export function prepareFile(path, language = 'en') {
  const [{ kind, text }] = unwrap(importFile({ name: path, bytes: readFileSync(path) })).sources;
  return prepareText(kind, text, language);
}

/** Returns a puzzle with a clue for each item of each category but the first. */
export function prepareGivenTable(categoryCount, itemCount) {
  const getName = (category, item) => `${'ABCDEFGHIJKL'[category]}item${item}`;
  const lines = range(categoryCount).map(
    (category) =>
      `category Group${category}: ${range(itemCount)
        .map((item) => getName(category, item))
        .join(', ')}`,
  );
  for (let category = 1; category < categoryCount; category++)
    for (const item of range(itemCount))
      lines.push(`clue\n  ${getName(0, item)} is ${getName(category, (item + 1) % itemCount)}`);
  return prepareText('deduction', lines.join('\n'));
}

export const createRequest = (puzzles, overrides) => ({
  name: 'worksheets',
  input: {
    language: 'en',
    paper: 'A4',
    title: 'Sheet',
    puzzles,
    pictures: {},
    perPage: 6,
    options: ['nameLines', 'grades'],
    ...overrides,
  },
});

export const readSheets = async (...args) => readPdfPages(await createPdf(createRequest(...args)));

const getMinSize = ({ runs }) => Math.min(...runs.map(({ size }) => size));
export const findRun = ({ runs }, text) => runs.find((run) => run.text.includes(text));

/** Returns the pairs of horizontal runs of `page` that are printed over each other. */
function findOverlaps({ runs }) {
  const lines = runs.filter(({ isRotated }) => !isRotated);
  return lines.flatMap((a, index) =>
    lines
      .slice(index + 1)
      .filter((b) => Math.abs(a.y - b.y) < 0.6 * Math.min(a.size, b.size))
      .filter((b) => Math.min(a.x + a.length, b.x + b.length) - Math.max(a.x, b.x) > 4)
      .map((b) => [a.text, b.text]),
  );
}

export function expectWellSet(pages) {
  const keyIndex = pages.findIndex(({ text }) => text.startsWith('Sheet · '));
  for (const [index, page] of pages.entries()) {
    const context = `page ${index + 1}: ${page.text.slice(0, 200)}`;
    const rightEdges = page.runs.map(({ x, length, isRotated }) => x + (isRotated ? 0 : length));
    const isKeyPage = keyIndex >= 0 && index >= keyIndex;
    expect(getMinSize(page), context).toBeGreaterThanOrEqual(isKeyPage ? 5 : 7.995);
    expect(page.inkBottom, context).toBeLessThan(page.height - 36);
    expect(Math.max(...rightEdges), context).toBeLessThan(page.width - 34);
    expect(findOverlaps(page), context).toEqual([]);
    if (index < pages.length - 1) expect(page.inkBottom, context).toBeGreaterThan(page.height / 2);
  }
}

export const FURIGANA_TEXT = `title: 遠足《えんそく》
intro: 今日《きょう》は ｜お弁当《おべんとう》の日です。
category 名前: 山田《やまだ》, 川口, 林
category 飲み物: 牛乳《ぎゅうにゅう》, 水, お茶
clue\n  川口 is 水\nclue\n  林 is お茶`;
