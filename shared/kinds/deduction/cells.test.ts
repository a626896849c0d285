// The cross table of puzzles with repeated items and attributes.
import { expect, test } from 'vitest';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { PLAYER_MESSAGES } from '../../messages/player';
import { assignItem, createInitialAssignment, reindexAssignment } from './assignments';
import { addImpliedCrosses, createCellFinder, getCellItems } from './cells';
import { deductionRules } from './game-rules';
import { buildArcs, findShortestCycle } from './order-graph';
import { shuffleItems } from './shuffle-items';
import { deriveIntro } from './story/intro';
import { getReveal } from './story/reveal';
import { renderSvg } from './svg';
import { computeTableLayout } from './table-layout';

const TEXT = `category Kid: Ana, Bo, Cy
category Pet: cat, dog, eel
category Team: red, red, blue
attribute Score: 1..5
`;
const puzzle = parseDeductionPuzzle(TEXT);
const { categories } = puzzle;
const allItems = categories.flatMap(({ items }) => items);
const getId = (name) => allItems.find((item) => item.name === name).id;
const findCell = (pair) => createCellFinder(categories)(...pair.split(' ').map(getId));
const SOLUTION = [
  [0, 1, 2],
  [2, 0, 1],
  [0, 1, 0],
  [4, 4, 1],
];

test('categories with shared items are columns only', () => {
  expect(computeTableLayout(categories)).toEqual({
    gridRows: [
      { category: 0, columns: [2, 3, 1] },
      { category: 1, columns: [2, 3] },
    ],
    columnOffsets: [0, 2, 7],
    gridHeight: 3,
    width: 10,
    height: 6,
  });
  expect(['blue 3', 'red blue', 'Ana Bo'].map(findCell)).toEqual([undefined, undefined, undefined]);
});

test.each([
  [['Ana red'], ['Ana blue']],
  [
    ['Ana red', 'Cy red'],
    ['Ana blue', 'Bo red', 'Cy blue'],
  ],
  [
    ['Ana red', 'dog red'],
    ['Ana blue', 'dog blue'],
  ],
  [['cat blue'], ['cat red', 'dog blue', 'eel blue']],
  [['Bo 2'], ['Bo 1', 'Bo 3', 'Bo 4', 'Bo 5']],
])('the ○s %j imply the ×s %j', (circles, expected) => {
  const marks = addImpliedCrosses(
    new Map(circles.map((pair) => [findCell(pair), true])),
    categories,
  );
  const crosses = [...marks].flatMap(([cell, holds]) =>
    holds
      ? []
      : getCellItems(cell)
          .map((item) => allItems[item].name)
          .join(' '),
  );
  expect(crosses.sort()).toEqual(expected);
});

test('the image has each ○ of the solution in its cell, and the count of a repeated item', () => {
  const svg = renderSvg(puzzle, SOLUTION);
  const [left, top] = /<rect x="(\d+)" y="(\d+)"[^>]*fill="none"/.exec(svg).slice(1).map(Number);
  const cells = [...svg.matchAll(/<circle cx="(\d+)" cy="(\d+)"/g)].map(
    ([, x, y]) => `${(x - left - 24) / 48},${(y - top - 24) / 48}`,
  );
  expect(cells.join(' ')).toBe('0,0 1,1 0,2 6,0 6,1 3,2 9,0 7,1 8,2 0,5 1,3 0,4 6,5 6,3 3,4');
  expect(svg.match(/×\d/g)).toEqual(['×2']);
});

test('players are told how often items are used and who lies, but not twice', () => {
  const getText = (source) => deductionRules.getPuzzleText(source, PLAYER_MESSAGES.en);
  const { story, rules } = getText(puzzle);
  expect(rules).toContain('one ○ in each row');
  expect(story).toEqual([
    expect.stringMatching(/two of them are on the red team.*Any number.*same score/),
  ]);
  const liars = parseDeductionPuzzle(
    `${TEXT}attribute Role: honest, liar\nclue\nAna is honest iff Bo is liar`,
  );
  expect(getText(liars).story[0]).toMatch(/always tells the truth.*always lies/);
  expect(getText({ ...puzzle, intro: 'Two are red.' }).story[1]).not.toContain('red');
  for (const language of ['en', 'ja']) {
    const intro = deriveIntro(liars, language);
    expect(getText({ ...liars, intro }).story).toEqual([intro]);
  }
});

test('an answer that is entered from the top keeps the counts, and its earlier rows', () => {
  let answer = createInitialAssignment(categories);
  for (const [category, items] of SOLUTION.entries())
    for (const [individual, item] of items.entries())
      answer = assignItem(categories, answer, category, individual, item);
  expect(answer).toEqual(SOLUTION);
});

test.each([
  ['1..5', '2..6', [3, 3, 0]],
  ['1..5', '1..4', undefined],
  ['red, red, blue', 'red, blue, blue', undefined],
  ['attribute Score: 1..5', 'ordered Score: 2, 5, 6', undefined],
])('when %s becomes %s, the scores of an answer become %j', (before, after, expected) => {
  const editedPuzzle = parseDeductionPuzzle(TEXT.replace(before, after));
  expect(reindexAssignment(SOLUTION, categories, editedPuzzle.categories)?.[3]).toEqual(expected);
});

test.each([
  ['blue', 'It is Bo.'],
  ['red', 'It is Ana and Cy.'],
  ['1', 'It is nobody.'],
])('the reveal names every holder of %s', (name, expected) => {
  expect(getReveal({ ...puzzle, sought: getId(name), reveal: 'It is {who}.' }, SOLUTION)).toBe(
    expected,
  );
});

test('the values of an attribute are not shuffled', () => {
  const moods = parseDeductionPuzzle('category Kid: A, B, C, D\nattribute Mood: v, w, x, y, z');
  expect(
    shuffleItems(moods, [
      [0, 1, 2, 3],
      [0, 1, 2, 3],
    ]),
  ).toBeUndefined();
});

test('two holders of one item are not one node of an order', () => {
  const ordered = parseDeductionPuzzle(
    `${TEXT}clue\nAna is red and Bo is red and Score(Ana) < Score(Bo)`,
  );
  expect(findShortestCycle(buildArcs(ordered, categories[3].id))).toEqual([]);
});
