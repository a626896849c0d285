import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../core/result';
import { getFittingScale } from '../text/figure';
import { getCellIndex } from './deduction/cells';
import { PRINTERS } from './printers';
import { DEFINITIONS } from './registry';

const parseText = (kind, text) => unwrap(DEFINITIONS[kind].format.parse(text));
const parseFile = (kind, path) => parseText(kind, readFileSync(path, 'utf8'));

const LONG_CLUE_BOARD = parseText(
  'blocks',
  `${'abbbbbbbc\n'.repeat(9)}a=362880* b=315 c=123456789012*`,
);

const PUZZLES = [
  ['blocks', parseFile('blocks', 'examples/long-evening.blocks')],
  ['blocks', LONG_CLUE_BOARD],
  ['numbers', parseFile('numbers', 'examples/countdown.numbers')],
  ['numbers', parseText('numbers', `numbers: ${'9'.repeat(90)} 2 3\ntarget: ${'1'.repeat(70)}`)],
  ['deduction', parseFile('deduction', 'examples/zebra.logic')],
  ['deduction', parseFile('deduction', 'examples/quiz-teams-ja.logic')],
  ['deduction', parseFile('deduction', 'tests/cases/logic/grid-8x10-s.logic')],
];

test.each([
  { area: { width: 515, height: 700 }, minTextSize: 8 },
  { area: { width: 320, height: 470 }, minTextSize: 8 },
  { area: { width: 500, height: 640 }, minTextSize: 14 },
])('every board fits $area with labels of $minTextSize pt', (options) => {
  for (const [kind, puzzle] of PUZZLES) {
    const figures = PRINTERS[kind].drawBoard(puzzle, options);
    expect(figures).not.toEqual([]);
    for (const figure of figures) {
      const minFontSize = Math.min(...figure.labels.map(({ fontSize }) => fontSize));
      const expectedSize = puzzle === LONG_CLUE_BOARD ? 8 : options.minTextSize;
      expect(minFontSize * figure.minScale).toBeGreaterThan(expectedSize - 0.001);
      expect(getFittingScale(figure, options.area)).toBeGreaterThan(figure.minScale - 0.001);
    }
  }
});

test('large print shrinks a clue before it splits its digits', () => {
  const puzzle = parseText('blocks', `${'abbbbbbbbbbb\n'.repeat(12)}a=128* b=858`);
  const options = { area: { width: 320, height: 470 }, minTextSize: 16 };
  const [{ labels }] = PRINTERS.blocks.drawBoard(puzzle, options);
  expect(labels.map(({ text }) => text)).toEqual(['128×', '858+']);
});

test('a folded cross table keeps every grid', () => {
  const [, puzzle] = PUZZLES.at(-1);
  const offsets = puzzle.categories.map((_, index) => 10 * index);
  const cells = offsets.flatMap((a) => offsets.filter((b) => a < b).map((b) => 1000 * a + b));
  const position = { marks: new Map(cells.map((cell) => [cell, true])) };
  const area = { width: 515, height: 700 };
  const figures = PRINTERS.deduction.drawBoard(puzzle, { area, minTextSize: 8, position });
  const circles = figures.flatMap(({ paths }) =>
    paths.flatMap(({ data }) => data.match(/M[^M]*a/g) ?? []),
  );
  expect([figures.length, circles.length]).toEqual([1, 28]);
});

const PAGE_OPTIONS = { area: { width: 515, height: 700 }, minTextSize: 8 };

test('a numbers puzzle with its own page can fill half of the height', () => {
  const puzzle = parseFile('numbers', 'examples/countdown.numbers');
  const [figure] = PRINTERS.numbers.drawBoard(puzzle, { ...PAGE_OPTIONS, hasOwnPage: true });
  expect(figure.height * figure.maxScale).toBeGreaterThan(PAGE_OPTIONS.area.height / 2);
  expect(getFittingScale(figure, PAGE_OPTIONS.area)).toBeGreaterThan(figure.maxScale);
});

test.each(['£4', '₹4', '-1', 'Юл', '5€'])('the column name %s is one label', (name) => {
  const puzzle = parseText('deduction', `category Name: Ana, Bo\ncategory Sign: ${name}, 7`);
  const [{ labels }] = PRINTERS.deduction.drawBoard(puzzle, PAGE_OPTIONS);
  expect(labels.map(({ text }) => text)).toContain(name);
});

test('a cross table shades the cell that a step has marked', () => {
  const puzzle = parseText('deduction', 'category Name: Ana, Bo, Cy\ncategory Pet: cat, dog, eel');
  const oldCell = getCellIndex(0, 3);
  const newCell = getCellIndex(1, 4);
  const previousPosition = { marks: new Map([[oldCell, false]]) };
  const position = { marks: new Map([...previousPosition.marks, [newCell, false]]) };
  const drawTable = (options) =>
    PRINTERS.deduction.drawBoard(puzzle, { ...PAGE_OPTIONS, position, ...options });
  expect(drawTable({ previousPosition, highlighted: [oldCell] })).toEqual(
    drawTable({ highlighted: [newCell] }),
  );
});
