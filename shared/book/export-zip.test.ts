import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { finish } from '../core/task';
import { CATALOGS } from '../messages/catalogs';
import { exportZip } from './export-zip';
import { getZipLabels } from './zip-labels';

const MARKUP = '</text><script>&\u0001';
const BLOCKS = 'aab\ncdb\ncdd\na=3 b=4 c=5 d=6';
const NUMBERS = 'numbers: 2 3 7\ntarget: 23';
const DEDUCTION =
  'category Owner: Ana, Bo, Cy\ncategory Pet: cat, dog, eel\nclue\n  Ana is cat\nclue\n  Bo is dog';

const exportFiles = (puzzles, language = 'en', listLanguage = language) =>
  unzipSync(
    finish(
      exportZip({
        puzzles: puzzles.map((puzzle, index) => ({
          placement: { number: index + 1, chapter: 1 },
          ...puzzle,
        })),
        pictures: {},
        language,
        labels: getZipLabels(CATALOGS[listLanguage]),
      }),
    ),
  );

function exportPictures(kind, text) {
  const files = exportFiles([{ kind, text }]);
  return ['puzzle', 'solution'].map((name) => strFromU8(files[`001-${name}.svg`]));
}

test('the files are numbered and listed, whatever the titles', () => {
  const puzzles = [
    { kind: 'blocks', text: `title: ../山《やま》\n${BLOCKS}` },
    { kind: 'blocks', text: 'aa\nbb\na=3 b=3' },
    { kind: 'deduction', text: `title: =1+1\n${DEDUCTION}` },
  ];
  const files = exportFiles(puzzles, 'ja');
  const names = ['001', '002'].map((number) =>
    ['puzzle.svg', 'solution.svg', 'text.txt'].map((name) => `${number}-${name}`),
  );
  expect(Object.keys(files)).toEqual([...names.flat(), '002-solution.txt', 'list.csv']);
  expect(strFromU8(files['002-text.txt'])).toMatch(/^2\. .*Bo.*dog.*\r\n$/m);
  expect([...files['list.csv'].subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const [headerRow, ...rows] = Papa.parse(strFromU8(files['list.csv']), {
    skipEmptyLines: true,
  }).data;
  expect(rows.map((row) => [row[1], row.slice(5), row.length])).toEqual([
    ['../山', [...names[0], ''], headerRow.length],
    ["'=1+1", [...names[1], '002-solution.txt'], headerRow.length],
  ]);
});

test.each([
  ['Lucky sevens', 'Lucky sevens'],
  ['2 3 7 → 23 · Easy (3)', 'Make 23'],
])('the text of a puzzle titled “%s” starts with “%s”', (title, expected) => {
  const files = exportFiles([{ kind: 'numbers', text: `title: ${title}\n${NUMBERS}` }]);
  expect(strFromU8(files['001-text.txt']).slice(0, expected.length)).toBe(expected);
});

test('the texts have the titles of the PDF, in any order of the files', () => {
  const files = exportFiles(
    [2, 1].map((number) => ({
      kind: 'numbers',
      text: `title: Sevens\n${NUMBERS}`,
      placement: { number, chapter: 1 },
    })),
  );
  const titles = ['001', '002'].map((name) => strFromU8(files[`${name}-text.txt`]).split('\r')[0]);
  expect(titles).toEqual(['Sevens, Part 2', 'Sevens']);
});

test('a deduction puzzle has its short solution', () => {
  const files = exportFiles([{ kind: 'deduction', text: DEDUCTION }]);
  expect(strFromU8(files['001-solution.txt'])).toMatch(
    /\(clue 1\).*\(clue 2\).*Cy has the eel\.\r\n$/,
  );
});

describe.each([
  ['blocks', BLOCKS, /text-anchor="middle">\d/g, 9],
  ['numbers', NUMBERS, /= 23/g, 1],
  ['deduction', DEDUCTION, /<circle/g, 3],
])('the pictures of %s', (kind, text, answerPattern, matchCount) => {
  test('show the answer only in the solution', () => {
    const [board, solution] = exportPictures(kind, text);
    expect([board.match(answerPattern), solution.match(answerPattern).length]).toEqual([
      null,
      matchCount,
    ]);
  });

  test('gain no markup from a title', () => {
    const [plainTags, injectedTags] = ['A', MARKUP].map((title) =>
      exportPictures(kind, `title: ${title}\n${text}`)
        .join()
        .match(/<[/\w]+/g),
    );
    expect(injectedTags).toEqual(plainTags);
  });
});

test('the texts are in the book’s language, and the list is in the studio’s', () => {
  const files = exportFiles([{ kind: 'numbers', text: NUMBERS }], 'ja', 'en');
  expect(strFromU8(files['001-text.txt'])).toContain('23 を 作ろう');
  expect(strFromU8(files['list.csv'])).toContain(',Numbers,');
});
