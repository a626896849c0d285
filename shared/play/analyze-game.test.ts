import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { DEFINITIONS } from '../kinds/registry';
import { analyzeGame } from './analyze-game';
import { serializeSourceForPlay } from './game-rules';
import { checkPosition, findHint } from './hint-jobs';

const PUZZLE_TEXTS = {
  // The solution is 1 2 / 2 1.
  blocks: 'ab\ncc\na=1 b=2 c=3',
  // The items are numbered from Ana (0) to blue (8), and the solution is the diagonal.
  deduction: `category Name: Ana, Bo, Cy
category Pet: cat, dog, hen
category Hat: red, green, blue
clue
  Ana is cat
clue
  Bo is dog
clue
  cat is red
clue
  dog is green`,
  numbers: 'numbers: 2 3 50\ntarget: 103',
};

/** Plays each of `actions` one second after the one before. A number undoes that many moves. */
function analyzeActions(kind, actions, previous) {
  const events = actions.map((action, index) => [
    (index + 1) * 1000,
    typeof action === 'number' ? 'back' : 'move',
    action,
  ]);
  return finish(analyzeGame({ kind, text: PUZZLE_TEXTS[kind], events, language: 'en', previous }));
}

const createValue = (cell, value) =>
  DEFINITIONS.blocks.rules.serializeMove({ type: 'value', cell, value });

test('a right move after a mistake counts, and the mistake hides the missing deduction', () => {
  expect(analyzeActions('blocks', [createValue(0, 2), createValue(1, 2)])).toMatchObject({
    progress: 0.25,
    mistakes: [0],
    lastRightMoveMs: 2000,
    missingDeduction: undefined,
  });
});

test('repeating a right entry is no new right move', () => {
  const actions = [createValue(0, 1), 1, createValue(0, 1), createValue(1, 1)];
  expect(analyzeActions('blocks', actions).lastRightMoveMs).toBe(1000);
});

test('a previous analysis does not change the result', () => {
  const actions = [createValue(0, 1), createValue(1, 1), 1, createValue(1, 2), createValue(2, 1)];
  let previous;
  for (const index of actions.keys()) {
    const prefix = actions.slice(0, index + 1);
    previous = analyzeActions('blocks', prefix, previous);
    expect(previous).toEqual(analyzeActions('blocks', prefix));
  }
});

test('a ○ that follows from two others adds no progress, and a wrong one adds none', () => {
  const marks = [
    ['o', 0, 3],
    ['o', 3, 6],
  ];
  expect(analyzeActions('deduction', marks).progress).toBe(2 / 6);
  expect(analyzeActions('deduction', [...marks, ['o', 0, 6], ['o', 1, 5]]).progress).toBe(2 / 6);
});

test('the missing deduction names the card that the player has not used', () => {
  const marks = [
    ['o', 0, 3],
    ['o', 1, 4],
    ['o', 2, 5],
    ['o', 0, 6],
    ['o', 3, 6],
  ];
  expect(analyzeActions('deduction', marks).missingDeduction).toEqual({
    rule: 'card',
    ruleName: 'Straight from a clue',
    clueIndex: 3,
  });
});

test.each([
  ['no mark', [], 'card', 0],
  ['a mark from a later card', [['o', 0, 4]], 'card', 2],
  [
    'marks that rest on unwritten ×s',
    [
      ['o', 0, 4],
      ['o', 1, 7],
    ],
    'lastOne',
    undefined,
  ],
])('an unwritten × is missing only until its card is passed: %s', (_, moves, rule, clueIndex) => {
  const clues = ['Cy is not dog', 'Ana is cat', 'Bo is not dog', 'Bo is not hen'];
  const text = [
    'category Name: Ana, Bo, Cy, Di\ncategory Pet: cat, dog, hen, fish',
    ...clues.map((clue) => `clue\n  ${clue}`),
  ].join('\n');
  const events = moves.map((move, index) => [index, 'move', move]);
  const analysis = finish(analyzeGame({ kind: 'deduction', text, events, language: 'en' }));
  expect(analysis.missingDeduction).toMatchObject({ rule, clueIndex });
});

test('a join is right only if it leaves the target reachable', () => {
  expect(analyzeActions('numbers', [['join', 0, '*', 2]])).toMatchObject({
    progress: 0.5,
    lastRightMoveMs: 1000,
  });
  expect(analyzeActions('numbers', [['join', 0, '+', 1]])).toMatchObject({
    progress: 0,
    mistakes: [0],
    lastRightMoveMs: 0,
  });
});

test('an invalid move gives null', () => {
  expect(analyzeActions('blocks', [createValue(99, 1)])).toBeNull();
});

test.each([
  ['blocks', 'first-steps.blocks'],
  ['deduction', 'school.logic'],
  ['deduction', 'quiz-teams.logic'],
  ['numbers', 'ticket.numbers'],
])('following the hints of %s %s raises the progress to 1', (kind, fileName) => {
  const text = readFileSync(`examples/${fileName}`, 'utf8');
  const puzzle = serializeSourceForPlay({ kind, text, draft: null });
  const moves = [];
  let analysis = finish(analyzeGame({ ...puzzle, events: [], language: 'en' }));
  while (!unwrap(finish(checkPosition({ ...puzzle, moves }))).solved) {
    expect(analysis.missingDeduction.ruleName).not.toBe('');
    const { progress } = analysis;
    const steps = finish(findHint({ ...puzzle, moves, language: 'en' }));
    moves.push(...steps.flatMap((step) => step.moves));
    const events = moves.map((move, index) => [
      index,
      'move',
      DEFINITIONS[kind].rules.serializeMove(move),
    ]);
    analysis = finish(analyzeGame({ ...puzzle, events, language: 'en' }));
    expect(analysis.progress).toBeGreaterThanOrEqual(progress);
  }
  expect(analysis).toMatchObject({ isSolved: true, progress: 1, missingDeduction: undefined });
});
