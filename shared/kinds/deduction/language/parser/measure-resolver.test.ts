import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { deductionFormat } from '../../format';
import { ClueParser } from './clue-parser';
import { setOrderSense } from './order-senses';

const parsePuzzle = (lines) =>
  unwrap(deductionFormat.parse(`category Name: Ana, Bo, Cy\n${lines}`));

/** Returns each reading of `text` in the format's syntax, or the reason why it has none. */
function readClue(puzzle, text) {
  const result = new ClueParser(puzzle).parse(text);
  if (!result.ok) return result.error.reason;
  return result.value.map(({ claims }) => {
    const cards = [{ text: '', enabled: true, claims }];
    return deductionFormat
      .print({ ...puzzle, cards })
      .trim()
      .split('\n')
      .at(-1)
      .trim();
  });
}

test.each([
  ['ordered Age: 7, 8, 9', 'Ana is younger than Bo.', ['Age(Ana) < Age(Bo)']],
  ['ordered 樹齢: 20年, 30年, 40年', 'AnaはBoより若い。', ['樹齢(Ana) < 樹齢(Bo)']],
  ['ordered Born: 1990, 1991, 1992', 'Ana is younger than Bo.', ['Born(Ana) > Born(Bo)']],
  ['ordered Place: 1st, 2nd, 3rd', 'Ana finished ahead of Bo.', ['Place(Ana) < Place(Bo)']],
  ['ordered Votes: 10, 20, 30', 'Ana finished ahead of Bo.', ['Votes(Ana) > Votes(Bo)']],
  [
    'ordered Bill: $1, $1.50, $2',
    'Ana paid 50 cents more than Bo.',
    ['Bill(Ana) = Bill(Bo) + 0.5'],
  ],
  [
    'ordered 席: 1番, 2番, 3番\nordered 到着: 7時, 8時, 9時',
    'AnaはBoより先に来た。',
    ['到着(Ana) < 到着(Bo)'],
  ],
  ['ordered Age: 7, 8, 9', 'Ana is taller than Bo.', 'measure'],
  ['category Pet: cat, dog, rat\nscale height', 'Ana lost to Bo.', 'measure'],
  ['ordered Age: 7, 8, 9', 'Ana weighs more than Bo.', 'measure'],
  ['ordered Age: 7, 8, 9', 'Ana is 2 kg older than Bo.', 'amount'],
  ['ordered Box: 1, 2, 3\ncategory Size: medium, small, huge', 'Ana is larger than Bo.', 'measure'],
])('with %j, %s has the expected measure and direction', (lines, text, expected) => {
  expect(readClue(parsePuzzle(lines), text)).toEqual(expected);
});

test('a doubtful word has two readings, and a stored sense settles its opposite too', () => {
  const puzzle = parsePuzzle('ordered Shelf: 1, 2, 3');
  expect(readClue(puzzle, 'Ana is above Bo.')).toHaveLength(2);
  const sense = { word: 'above', measure: puzzle.categories[1].id, direction: 'less' };
  expect(readClue(setOrderSense(puzzle, sense), 'Ana is below Bo.')).toEqual([
    'Shelf(Ana) > Shelf(Bo)',
  ]);
});
