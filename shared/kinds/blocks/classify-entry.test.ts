import { expect, test } from 'vitest';
import { unwrap } from '../../core/result';
import { classifyEntry } from './classify-entry';
import { blocksFormat } from './format';

// Both are solved by 1342 / 3124 / 2413 / 4231.
const SUM_PUZZLE_TEXT = 'abbb\naccd\naedd\nfffg\na=6 b=9 c=3 d=8 e=4 f=9 g=1';
const MIXED_PUZZLE_TEXT = 'aabc\nddbc\neeff\nghhi\na=3* b=2/ c=2- d=2- e=6 f=? g=4 h=5 i=?';

/** `board` lists the filled values, with `*` for the cell to classify. */
function classifyMarkedCell(text, board, value) {
  const cells = Array.from(board.replaceAll(' ', ''));
  const values = cells.map((cell) => Number(cell) || 0);
  return classifyEntry(unwrap(blocksFormat.parse(text)), values, cells.indexOf('*'), value);
}

test.each([
  ['P1', 'a block by itself', SUM_PUZZLE_TEXT, '.... .... .*.. ....', 4],
  ['P1', 'a block by itself that also ends its row', SUM_PUZZLE_TEXT, '.... .... .... 423*', 1],
  ['P2', 'the last cell of a sum', SUM_PUZZLE_TEXT, '.... .1*. .... ....', 2],
  ['P2', 'the last cell of both a block and a row', SUM_PUZZLE_TEXT, '134* .... .... ....', 2],
  ['P2', 'the last cell of a product', MIXED_PUZZLE_TEXT, '1*.. .... .... ....', 3],
  ['P2', 'a difference that leaves one value', MIXED_PUZZLE_TEXT, '.... *1.. .... ....', 3],
  ['P3', 'the last cell of a row', SUM_PUZZLE_TEXT, '*342 .... .... ....', 1],
  ['P3', 'the last cell of a column', SUM_PUZZLE_TEXT, '.3.. .*.. .4.. .2..', 1],
  ['P3', 'a cell with no clue that ends its row', MIXED_PUZZLE_TEXT, '.... .... .... 423*', 1],
  ['P4', 'what a row leaves', SUM_PUZZLE_TEXT, '*... .... .... ....', 1],
  ['P4', 'what a column leaves', SUM_PUZZLE_TEXT, '.... .... .... *...', 4],
  ['P4', 'a block and a filled cell', SUM_PUZZLE_TEXT, '.... 3..* .... ....', 4],
  ['P4', 'a block whose other cell is filled', SUM_PUZZLE_TEXT, '.... ...4 *... ....', 2],
  ['P5', 'the last cell for a value', SUM_PUZZLE_TEXT, '1... .1.. ..*. ...1', 1],
  ['P6', 'a value that occurs only twice', SUM_PUZZLE_TEXT, '1... .... ..*. ...1', 1],
  ['P6', 'a block that extends outside the row', SUM_PUZZLE_TEXT, '.... .... *... ....', 2],
  ['P6', 'a block that is not a sum', MIXED_PUZZLE_TEXT, '.... ..*4 .... ....', 2],
  ['P6', 'a quotient that leaves two values', MIXED_PUZZLE_TEXT, '..*. ..2. .... ....', 4],
  ['P4', 'a block by itself with no clue', MIXED_PUZZLE_TEXT, '.... .... .... ...*', 1],
  ['P6', 'another value than the pattern gives', SUM_PUZZLE_TEXT, '.... .... .*.. ....', 3],
])('%s is the classification of %s', (expected, _, text, board, value) => {
  expect(classifyMarkedCell(text, board, value)).toBe(expected);
});
