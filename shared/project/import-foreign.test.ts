import { describe, expect, test } from 'vitest';
import { importContent } from '#tests/support/import-content';
import { formatParseError } from '#tests/support/parse-errors';
import { err, unwrap } from '../core/result';
import { getClueKey } from '../kinds/blocks/clue';
import { blocksFormat } from '../kinds/blocks/format';
import { findInvalidPuzzles, isForeignPuzzle, isProseText } from './import';

const NATIVE = 'a a b\nc d b\nc e e\na=3+ b=3x c=1- d=3 e=2/\n';
const CAGE_LIST = '+ 3 A1 A2\n* 3 A3 B3\n- 1 B1 C1\n! 3 B2\n/ 2 C2 C3\n';
const KEN = 'aab\nc3b\ncdd\n\na: 3+\nb: 3*\nc: 1-\nd: 2/\n';
const KEEN_ID = '3:a_3aab_,a3a4a5a6';
const KEEN_URL = 'https://example.org/puzzles/js/keen.html';

const importText = (text, name = '') => importContent(name, text);
const getKey = (text) => getClueKey(unwrap(blocksFormat.parse(text)));
const importKeys = (text, name = '') =>
  unwrap(importText(text, name)).sources.map((source) => getKey(source.text));
const importTitles = (text) => unwrap(importText(text)).sources.map(({ title }) => title);

test.each([
  CAGE_LIST,
  `# 3\n${CAGE_LIST}`,
  `Monday\r\n3x3\r\n${CAGE_LIST.toLowerCase().replaceAll('\n', '\r\n')}`,
  `#\t3\n${CAGE_LIST.replaceAll(' ', '\t')}`,
  `#,3,,\n${CAGE_LIST.replaceAll(' ', ',')}`,
  '3\n3 + A1 B1\n3 * C1 C2\n1 - A2 A3\n3 = B2\n2 / B3 C3',
  '2÷ C3 B3\n3+ A1 B1\n3× C1 C2\n1− A2 A3\n3 B2',
  '3+ r1c1 r1c2\n3x r1c3 r2c3\n1- R2C1 R3C1\n3 r2c2\n2/ r3c2 r3c3',
  'aab\nc3b\ncdd\na: 3+, b: 3*; c: 1- d: 2/',
  'aab\nc3b\ncdd\na: +3\nb: x3\nc: -1\nd: /2',
  'a: 3+\nb: 3*\nc: 1-\nd: 2/\n\naab\nc3b\ncdd',
  KEN,
  KEN.replaceAll(':', '').replace('*', 'x').toUpperCase(),
  KEN.replaceAll('b', 'A'),
  `Monday\n${KEN.replace('aab\nc3b\ncdd', 'a a b\nc 3 b\nc d d')}`,
  'aab\nceb\ncdd\ne 3\na + 3\nb * 3\nc - 1\nd / 2',
  '001\n231\n244\n0: 3+\n1: 3*\n2: 1-\n3: 3\n4: 2/',
  'ａａｂ\nｃ３ｂ\nｃｄｄ\nａ：３＋\nｂ：３×\nｃ：１－\nｄ：２÷',
])('%j is imported under any name, and when pasted into a text field', (text) => {
  for (const name of ['', 'a.txt', 'a.ken', 'a.blocks'])
    expect(importKeys(text, name)).toEqual([getKey(NATIVE)]);
  expect(isForeignPuzzle(text)).toBe(true);
});

test('equal givens in adjacent cells stay separate blocks', () => {
  expect(importKeys('11\naa\na: 3+')).toEqual([getKey('bc\naa\na=3 b=1 c=1')]);
});

test.each([
  `Game ID: ${KEEN_ID}`,
  `${KEEN_URL}#${KEEN_ID}`,
  `${KEEN_URL}#${encodeURIComponent(KEEN_ID)}`,
  `${KEEN_URL}?type=keen&id=${encodeURIComponent(KEEN_ID)}&theme=dark`,
  `Game ID: ${KEEN_ID}\r\nRandom seed: 3de#123`,
  `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Keen \r\nCPARAMS :3:3de\nDESC    :16:${KEEN_ID.slice(2)}\n`,
  `[InternetShortcut]\r\nURL=${KEEN_URL}#${KEEN_ID}\r\n`,
  `Keen game ID: ${KEEN_ID}`,
  `Try this one: <${KEEN_URL}#${KEEN_ID}>`,
  `[Monday](${KEEN_URL}#${KEEN_ID})`,
])('the Keen ID in %s is imported', (text) => {
  expect(importKeys(text)).toEqual(importKeys(KEEN_ID));
  expect(isForeignPuzzle(text)).toBe(true);
});

test.each([
  CAGE_LIST.replace('* 3', '3'),
  CAGE_LIST.replace('* 3', '! 3'),
  CAGE_LIST.replace('* 3', '? 3'),
  KEN.replace('3*', '3'),
  KEN.replace('3*', '3?'),
])('the cage without an operator in %j has a hidden one', (text) => {
  expect(importKeys(text)).toEqual([getKey(NATIVE.replace('3x', '3?'))]);
});

test.each([
  [CAGE_LIST.replace('* 3', '% 3'), /^2:1: Expected a cage/],
  [CAGE_LIST.replace('B3', 'B'), /^2:8: Expected a cell/],
  [CAGE_LIST.replace('B2', 'A2'), /^4:5: Cell “A2” is listed twice/],
  [CAGE_LIST.replace('A2', 'C3'), /^1:8: This cage is disconnected/],
  [CAGE_LIST.replace('! 3 B2\n', ''), /^4:1: .* “B2” of the 3×3 board is in no cage/],
  [`# 2\n${CAGE_LIST}`, /^3:5: Cell “A3” is outside a 2×2 board/],
  [`# 13\n${CAGE_LIST}`, /^1:3: The board must be from/],
  [KEN.replace('b: 3*', 'b'), /^6:1: Expected a clue such as “a: 7\+”/],
  [KEN.replace('b: 3*\n', ''), /^1:3: Block “b” has no clue/],
  [KEN.replace('b:', 'z:'), /^6:1: There is no block “z”/],
  [KEN.replace('b:', 'a:'), /^6:1: Block “a” has two clues/],
  [KEN.replace('c3b', 'c4b'), /^2:2: Expected a value from 1 to 3/],
  [KEN.replace('c3b', 'c3a'), /^2:3: Block “a” is disconnected/],
  [`${KEEN_URL}#6dh%23123`, /^1:1: This is a random seed/],
])('%j is rejected with its line and cause', (text, expected) => {
  expect(formatParseError(importText(text))).toMatch(expected);
});

describe('a collection', () => {
  test('ignores numbered comments after its puzzles', () => {
    const text = `# 1.\n${NATIVE}\n# 2.\n${NATIVE}\n# 1: 0.167\n# 2: 0.031\n# total`;
    expect(importTitles(text)).toEqual(['1', '2']);
  });

  test.each([
    ['# 1.', '# 2. Hard', ['1', '2. Hard']],
    ['# 7', '# 8', ['7', '8']],
    ['1)', '2)', ['1', '2']],
    ['Puzzle 1', 'Puzzle #2:', ['1', '2']],
    ['第１問', '問題2', ['1', '2']],
    ['.KK "Small"', '.KK "Large"', ['Small', 'Large']],
  ])('is split at %j and %j', (firstHeader, secondHeader, expectedTitles) => {
    for (const body of [NATIVE, KEN, `# 3\n${CAGE_LIST}`]) {
      const text = `Week 3\n${firstHeader}\n${body}\n${secondHeader}\n${body}`;
      expect(importTitles(text)).toEqual(expectedTitles);
      expect(importKeys(text, 'a.blocks')).toEqual([getKey(NATIVE), getKey(NATIVE)]);
      expect(isForeignPuzzle(text)).toBe(true);
    }
  });

  test('reports each invalid puzzle at its line in the file, and reads the others', () => {
    const text = `# 1.\n${NATIVE.replace('3x', '3%')}\n# 2.\n${KEN}# 3.\n\n${KEN.replace('d:', 'z:')}# 4.\n${KEEN_ID}`;
    const errors = findInvalidPuzzles(unwrap(importText(text)));
    expect(importTitles(text)).toEqual(['', '2', '', '4']);
    expect(errors.map(({ parseError }) => formatParseError(err(parseError)))).toEqual([
      expect.stringMatching(/^5:\d+: Expected a clue/),
      expect.stringMatching(/^25:1: There is no block “z”/),
    ]);
  });

  test('is split at the size line of each cage list', () => {
    const text = `# 3\n${CAGE_LIST}\n# 2\n+ 3 A1 A2\n! 2 B1\n! 1 B2`;
    expect(importKeys(text)).toEqual([getKey(NATIVE), getKey('aa\nbc\na=3 b=2 c=1')]);
  });

  test('may have a puzzle with no clues', () => {
    expect(importTitles(`# 1.\nab\ncc\n# 2.\n${NATIVE}`)).toEqual(['', '2']);
  });

  test('is not inferred from numbered comments in another format', () => {
    const text = `# 1. Grid\naab\ncdb\ncdd\n# 2. Clues\na=3 b=4\n# 3. More\nc=5 d=6\n`;
    expect(unwrap(importText(text)).sources).toMatchObject([{ text, draft: null }]);
    expect(isForeignPuzzle(text)).toBe(false);
    expect(importTitles(`# 1.\n${KEEN_ID}\n# 2.\n${KEEN_ID}`)).toEqual(['', '']);
  });
});

test('a `.blocks` text with one mistyped clue remains a draft', () => {
  const draft = 'ab\ncc\na=1 b=2\nc: 3+\n';
  expect(unwrap(importText(draft)).sources).toMatchObject([{ draft }]);
});

test.each(['a: 3+', '+ 3 A1 A2', '12\n21', NATIVE])(
  '%j can be pasted into a text field',
  (text) => {
    expect(isForeignPuzzle(text)).toBe(false);
  },
);

describe('text that is not a puzzle', () => {
  const SENTENCES = 'Ana has the cat. Bo does not have the dog.';

  test.each([
    ['an SVG image', `<?xml version="1.0"?>\n<!-- a -->\n<svg>\n<text>${SENTENCES}</text></svg>`],
    ['an HTML page', `<!DOCTYPE html>\n<p>\n${SENTENCES}\n</p>`],
    ['an XML document', '<puzzle>\n<cage>3</cage>\n</puzzle>'],
    ['a rich text (RTF) document', `{\\rtf1\\ansi\n${SENTENCES}}`],
    ['JSON data', '{ "format": "kenken", "size": 3 }'],
    ['JSON data', `[\n  { "text": "${SENTENCES}" }\n]`],
    ['source code', `import sys\n\ndef solve(grid):\n  """${SENTENCES}"""\n  n = 0\n  return n`],
    ['source code', `// ${SENTENCES}\nint main() {\n  return 0;\n}`],
    ['a log', '2024-05-01 09:30:00 The server is up.\n2024-05-01 09:30:02 The disk is full.'],
  ])('is named as %s (%#)', (description, text) => {
    for (const name of ['', 'a.txt', 'a.blocks', 'a.logic', 'a.ken'])
      expect(formatParseError(importText(text, name))).toContain(`1:1: This is ${description},`);
    expect(isProseText(text)).toBe(false);
  });

  test.each([
    'size: 3\ncages:\n  - op: "+"\n    cells: [1, 2]',
    'Name,Score,Class\nAna,12,3B\nBo,15,3B',
    '1..4\n.4..\n..1.\n2..3',
    'https://example.org/puzzles/js/towers.html',
    'SAVEFILE:41:Puzzles\nGAME    :4:Solo\nCPARAMS :3:2x2\nDESC    :4:a1n2',
  ])('gets no message about labels for %j', (text) => {
    for (const name of ['', 'a.txt', 'a.csv'])
      expect(formatParseError(importText(text, name))).toMatch(/^1:1: This is not a puzzle/);
  });

  test.each([
    '[1] Ana has the cat.\n[2] Bo does not have the dog.',
    '9:30 is when Ana has the cat.\n10:30 is not when Bo has the dog.',
    `Puzzle 1\n${SENTENCES}\nA: 1\nPuzzle 2\n${SENTENCES}\nB: 2`,
    `<Pets>\n${SENTENCES}`,
  ])('does not include the prose %j', (text) => {
    expect(unwrap(importText(text)).proseParts).toEqual([{ text, lineOffset: 0 }]);
  });
});
