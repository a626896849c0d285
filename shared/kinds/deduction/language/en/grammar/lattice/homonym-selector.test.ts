import { expect, test } from 'vitest';
import { unwrap } from '../../../../../../core/result';
import { deductionFormat } from '../../../../format';
import { ClueParser } from '../../../parser/clue-parser';

const puzzle = unwrap(
  deductionFormat.parse(`category Name: Ann, Bob, Cy, Di
ordered Age: 3, 4, 5, 6
ordered Nuts: 2, 4, 6, 8`),
);

test.each([
  ['The friend with 2 nuts is 4 or 5 years old.', 1],
  ['The 5-year-old has 4 or 2 nuts.', 2],
])('the first of two numbers takes the noun of the second: %s', (clue, categoryIndex) => {
  const [{ mentions }] = unwrap(new ClueParser(puzzle).parse(clue));
  const mention = mentions.find(({ start }) => start === clue.indexOf('4'));
  expect(mention?.id).toBe(puzzle.categories[categoryIndex].items[1].id);
});
