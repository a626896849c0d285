import { expect, test } from 'vitest';
import { joinNames } from './english-lists';

test.each([
  [['Ana', 'Bo'], 'Ana, Bo'],
  [['Lee, Ann', 'Bo'], '“Lee, Ann”, Bo'],
  [['Lee, Ann'], 'Lee, Ann'],
  [['$1,000', '$2,000'], '$1,000, $2,000'],
])('joinNames(%j) is %j', (names, expected) => {
  expect(joinNames(names)).toBe(expected);
});
