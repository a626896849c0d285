import { expect, test } from 'vitest';
import { getDefaultTitle } from '../project/default-title';
import { getPrintedTitle } from './printed-title';

const printTitle = (kind, title) => getPrintedTitle(kind, { title, numbers: [2n, 3n], target: 6n });

test.each([
  ['blocks', 'Easy 4×4 (1)', ''],
  ['blocks', 'Easy 4×4 (1) (copy)', ''],
  ['blocks', '9', ''],
  ['blocks', '7. Small', 'Small'],
  ['blocks', getDefaultTitle('901788-12.blocks', 0, 1), ''],
  ['blocks', getDefaultTitle('sheet.txt', 1, 2), ''],
  ['numbers', '2 3 → 6', ''],
  ['numbers', '2 3 → 6 · やさしい (3)のコピー', ''],
  ['numbers', 'Make 10: 1 1 5 8', ''],
])('the generated %s title %j is printed as %j', (kind, title, expected) => {
  expect(printTitle(kind, title)).toBe(expected);
});

test.each([
  ...['Day 1', '1984', '9-11', '7 sums', '3.14', 'Easy 4×4 (1) for Mia'].map((title) => [
    'blocks',
    title,
  ]),
  ...['24', '4 → 24', '2 3 → 6 the long way', 'Make 10: 1 1 5 8 (tricky)'].map((title) => [
    'numbers',
    title,
  ]),
  ['deduction', '101'],
])('the author’s %s title %j is printed whole', (kind, title) => {
  expect(printTitle(kind, title)).toBe(title);
});
