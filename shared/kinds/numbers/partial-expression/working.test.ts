import { expect, test } from 'vitest';
import { createPuzzle } from '../model';
import { createWorkingMove, numbersRules } from '../play';
import { DEFAULT_RULES } from '../rules';
import { formatPartialExpression } from './partial-expression';
import { parseWorking } from './working';

const MAKE_TEN_RULES = {
  ...DEFAULT_RULES.countdown,
  useAll: true,
  fractions: true,
  negatives: true,
};
const PUZZLES = {
  first: createPuzzle(MAKE_TEN_RULES, [1, 2, 3, 4], 10),
  ticket: createPuzzle(MAKE_TEN_RULES, [3, 4, 7, 8], 10),
  ones: createPuzzle(MAKE_TEN_RULES, [8, 2, 1, 1], 10),
  ordered: createPuzzle({ ...MAKE_TEN_RULES, inOrder: true }, [1, 2, 1, 3], 12),
  countdown: createPuzzle(DEFAULT_RULES.countdown, [1, 3, 7, 10, 25, 50], 765),
};

/** Submits each of `inputs`, and returns the formatted tiles or the first error. */
function submitInputs(puzzle, inputs) {
  let tiles = numbersRules.createPosition(puzzle);
  for (const input of inputs) {
    const result = parseWorking(input, puzzle, tiles);
    if (!result.ok) return result.error;
    const storedMove = numbersRules.serializeMove(createWorkingMove(result.value));
    tiles = numbersRules.applyMove(puzzle, tiles, numbersRules.parseMove(storedMove));
  }
  return tiles.map(({ tree }) => formatPartialExpression(tree, 'needed')).join(' | ');
}

test.each([
  ['first', ['1+2=3+3=6+4=10'], '1 + 2 + 3 + 4'],
  ['first', ['１＋２＝３＋３＝６＋４＝１０。'], '1 + 2 + 3 + 4'],
  ['first', ['1+2=3, 3+3=6, 6+4=10'], '1 + 2 + 3 + 4'],
  ['first', ['1+2=3 3+3=6 4+6=10!'], '4 + 1 + 2 + 3'],
  ['first', ['1+2=3', '3+3=6', '6+4=10'], '1 + 2 + 3 + 4'],
  ['first', ['10=1+2+3+4'], '1 + 2 + 3 + 4'],
  ['first', ['1+2+3+4=?'], '1 + 2 + 3 + 4'],
  ['first', ['4x3-2=12-2=10'], '1 | 4 × 3 − 2'],
  ['first', ['1-3=-2+4=2'], '1 − 3 + 4 | 2'],
  ['first', ['4/2'], '1 | 4 ÷ 2 | 3'],
  ['first', ['4*3', '1+2+3+4'], '1 + 2 + 3 + 4'],
  ['ticket', ['3-7/4=5/4*8=10'], '(3 − 7 ÷ 4) × 8'],
  ['ones', ['8+2=10*1=10*1=10'], '(8 + 2) × 1 × 1'],
  ['ordered', ['1+2', '1+3'], '1 + 2 | 1 + 3'],
  ['ordered', ['1+2=3; 1+3=4; 3*4'], '(1 + 2) × (1 + 3)'],
  ['countdown', ['25-10', '50+1'], '50 + 1 | 3 | 7 | 25 − 10'],
  ['countdown', ['25-10=15', '50+1=51', '15*51'], '(25 − 10) × (50 + 1) | 3 | 7'],
  ['countdown', ['50*25=1,250+1'], '50 × 25 + 1 | 3 | 7 | 10'],
])('%s: the working %j gives the tiles %s', (puzzleName, inputs, expected) => {
  expect(submitInputs(PUZZLES[puzzleName], inputs)).toBe(expected);
});

test.each([
  ['first', ['1+2=4+3=7'], { code: 'wrongResult', statedResult: '4' }],
  ['first', ['1+2=3+3=7+4=10'], { code: 'wrongResult', statedResult: '7' }],
  ['first', ['11=1+2+3+4'], { code: 'wrongResult', statedResult: '11' }],
  ['first', ['1+2=3+1=4'], { code: 'usedTwice', number: 1n }],
  ['first', ['1+4', '5+5'], { code: 'usedTwice', number: 5n }],
  ['first', ['1+2', '3+7'], { code: 'notInGame', number: 7n }],
  ['first', ['1+2=three'], { code: 'invalidTree' }],
  ['first', ['1 2 3 4'], { code: 'invalidTree' }],
  ['first', ['='], { code: 'invalidTree' }],
  ['countdown', ['1+3=4/7'], { code: 'invalidTree' }],
  ['countdown', ['-1+3'], { code: 'leadingMinus', violation: 'negatives' }],
])('%s: the working %j is rejected', (puzzleName, inputs, expected) => {
  expect(submitInputs(PUZZLES[puzzleName], inputs)).toMatchObject(expected);
});

test('a stored move cannot use one number in two tiles', () => {
  const puzzle = PUZZLES.first;
  const move = numbersRules.parseMove(['type', '1 + 2; 1 + 3']);
  expect(numbersRules.applyMove(puzzle, numbersRules.createPosition(puzzle), move)).toBeUndefined();
});
