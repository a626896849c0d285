import { expect, test } from 'vitest';
import { deserializePuzzle } from '../../play/game-rules';
import { readAssignment } from './assignments';
import { getCellIndex } from './cells';

// The items are numbered 0 to 8, in this order.
const { categories } = deserializePuzzle({
  kind: 'deduction',
  text: 'category A: a, b, c\ncategory B: d, e, f\ncategory C: g, h, i\n',
});

const createMarks = (cells) =>
  new Map(cells.split(' ').map((cell) => [getCellIndex(...Array.from(cell, Number)), true]));

const ASSIGNMENT = [
  [0, 1, 2],
  [1, 2, 0],
  [2, 1, 0],
];

test.each([
  ['the top row of grids', '04 15 23 08 17 26', 0, ASSIGNMENT],
  ['a row of houses', '04 15 23 48 57 36', 1, ASSIGNMENT],
  ['a missing ○', '04 15 23 08 17', 0, undefined],
  ['an item with two holders', '04 14 23 08 17 26', 0, undefined],
])('readAssignment reads %s', (_, cells, pivotCategory, expected) => {
  expect(readAssignment(categories, createMarks(cells), pivotCategory)).toEqual(expected);
});
