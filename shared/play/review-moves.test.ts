import { expect, test } from 'vitest';
import { createPencilMove, createValueMove } from '../kinds/blocks/play';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { getCellIndex } from '../kinds/deduction/cells';
import { createMarkMove, createTickMove } from '../kinds/deduction/game-rules';
import { createJoinMove, createTypeMove } from '../kinds/numbers/play';
import { reviewMoves } from './review-moves';

const PUZZLE_TEXTS = {
  // The solution is 1 2 / 2 1.
  blocks: 'ab\ncc\na=1 b=2 c=3',
  deduction: `category Name: Ana, Bo, Cy
category Pet: cat, dog, hen
clue
  Ana is cat
clue
  Bo is dog`,
  numbers: 'numbers: 2 3 50 7 100 100\ntarget: 157',
};

const ANA_CAT = getCellIndex(0, 3);
const ANA_DOG = getCellIndex(0, 4);

test.each([
  ['blocks', 'a right value', [], [createValueMove(0, 1)], { effect: 'right' }],
  ['blocks', 'a wrong value', [], [createValueMove(0, 2)], { mistakes: [0] }],
  ['blocks', 'a wrong pencil mark', [], [createPencilMove(0, 2)], { mistakes: [0] }],
  [
    'blocks',
    'a right value and a wrong pencil mark',
    [],
    [createValueMove(0, 1), createPencilMove(3, 2)],
    { mistakes: [3] },
  ],
  [
    'blocks',
    'pencil marks that include the solution value',
    [],
    [createPencilMove(0, 1), createPencilMove(0, 2)],
    { effect: 'pencilled' },
  ],
  [
    'blocks',
    'erasing the right pencil mark',
    [createPencilMove(0, 1), createPencilMove(0, 2)],
    [createPencilMove(0, 1)],
    { mistakes: [0] },
  ],
  [
    'blocks',
    'a right value over a wrong pencil mark',
    [],
    [createPencilMove(0, 2), createValueMove(0, 1)],
    { effect: 'right' },
  ],
  [
    'blocks',
    'erasing a value',
    [createValueMove(0, 1)],
    [createValueMove(0, 0)],
    { effect: 'neutral' },
  ],
  [
    'blocks',
    'the last value',
    [createValueMove(0, 1), createValueMove(1, 2), createValueMove(2, 2)],
    [createValueMove(3, 1)],
    { effect: 'solved' },
  ],
  ['deduction', 'a right ○', [], [createMarkMove(ANA_CAT, true)], { effect: 'right' }],
  ['deduction', 'a right ×', [], [createMarkMove(ANA_DOG, false)], { effect: 'right' }],
  ['deduction', 'a wrong ○', [], [createMarkMove(ANA_DOG, true)], { mistakes: [ANA_DOG] }],
  ['deduction', 'a wrong ×', [], [createMarkMove(ANA_CAT, false)], { mistakes: [ANA_CAT] }],
  [
    'deduction',
    'erasing a mark',
    [createMarkMove(ANA_CAT, true)],
    [createMarkMove(ANA_CAT, undefined)],
    { effect: 'neutral' },
  ],
  ['deduction', 'ticking a card', [], [createTickMove(0)], { effect: 'neutral' }],
  ['numbers', 'a tile of a solution', [], [createJoinMove(2, '+', 3)], { effect: 'right' }],
  [
    'numbers',
    'a tile that can only be left unused',
    [],
    [createTypeMove('2 * 3 * 100')],
    { effect: 'neutral' },
  ],
  [
    'numbers',
    'a tile that leaves no solution',
    [],
    [createTypeMove('2 * 3 * 50 * 7')],
    { mistakes: [0] },
  ],
  [
    'numbers',
    'taking the tiles apart',
    [createJoinMove(2, '+', 3)],
    [createTypeMove('7')],
    { effect: 'neutral' },
  ],
  ['numbers', 'a whole solution', [], [createTypeMove('100 + 50 + 7')], { effect: 'solved' }],
])('%s: %s', (kind, _, previousMoves, newMoves, expected) => {
  expect(
    unwrap(finish(reviewMoves({ kind, text: PUZZLE_TEXTS[kind], previousMoves, newMoves }))),
  ).toEqual(expected);
});
