import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createPencilMove, createValueMove } from '../kinds/blocks/play';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { addImpliedCrosses, getCellIndex } from '../kinds/deduction/cells';
import { createMarkMove, createTickMove } from '../kinds/deduction/game-rules';
import { DEFINITIONS, KINDS } from '../kinds/registry';
import { PLAYER_MESSAGES } from '../messages/player';
import { createJoinMove, createTypeMove } from '../kinds/numbers/play';
import { serializeForPlay, parseMoves, replayPositions } from './game-rules';
import { solveSerialized } from './solve-serialized';

const TEXTS = {
  blocks: '# secret\naab\ncdb\ncdd\na=3 b=4 c=5 d=6\nsquare: 123 / 231 / 312\nlocked: a',
  numbers: '# secret\nnumbers: 2 3 3 7\ntarget: 27 # secret',
  deduction: `# secret
title: Pets
assumptions: off
# secret
category Owner: Ana, Bo, Cy # secret
category Pet: cat, dog, eel
group furry: cat, dog # secret
trait tall # secret
scale age # secret
clue off "A secret."
  Ana is dog
# secret
clue # secret
  # secret
  Ana is cat # secret
  assume Cy is tall
clue "Bo's pet has fur."
  Bo is furry
# secret`,
};

const parsePuzzle = (kind, text = TEXTS[kind]) => unwrap(DEFINITIONS[kind].format.parse(text));
const applyMoves = (kind, ...moves) => replayPositions(kind, parsePuzzle(kind), moves)?.at(-1);

function expectSameSolution(kind, text) {
  const { solution } = unwrap(finish(solveSerialized({ kind, text })));
  expect(solution).toBeDefined();
  expect(
    finish(solveSerialized(serializeForPlay(kind, parsePuzzle(kind, text)))).value.solution,
  ).toEqual(solution);
}

test.each(KINDS)('%s is serialized for play without author data', (kind) => {
  expect(serializeForPlay(kind, parsePuzzle(kind)).text).not.toMatch(
    /#|secret|square|locked|clue off|assume /,
  );
  expectSameSolution(kind, TEXTS[kind]);
});

test.each(readdirSync('examples').filter((name) => !name.endsWith('.txt')))(
  '%s is handed out with the same solution',
  (name) => {
    const kind = KINDS.find((candidate) => name.endsWith(DEFINITIONS[candidate].format.extension));
    expectSameSolution(kind, readFileSync(`examples/${name}`, 'utf8'));
  },
);

test('the puzzle text omits disabled cards and assumptions', () => {
  const { story, clues } = DEFINITIONS.deduction.rules.getPuzzleText(
    parsePuzzle('deduction'),
    PLAYER_MESSAGES.en,
  );
  expect(story).toEqual(['furry: cat, dog']);
  expect(clues).toEqual([expect.not.stringContaining('Cy'), "Bo's pet has fur."]);
});

test.each([
  ['blocks', createValueMove(9, 1)],
  ['blocks', createValueMove(0, 4)],
  ['blocks', createValueMove(0.5, 1)],
  ['blocks', ['value', '0', 1]],
  ['blocks', ['tick', 0]],
  ['deduction', ['o', 0, 1]],
  ['deduction', ['o', 0, 6]],
  ['deduction', createTickMove(2)],
  ['deduction', []],
  ['numbers', createJoinMove(0, '+', 0)],
  ['numbers', createJoinMove(0, '+', 4)],
  ['numbers', createJoinMove(0, '-', 1)],
  ['numbers', createJoinMove(3, '/', 0)],
  ['numbers', createTypeMove('27')],
  ['numbers', createTypeMove('3 × 3 × 3')],
  ['numbers', createTypeMove('3 +')],
])('in %s, %j is not a move', (kind, move) => {
  const moves = Array.isArray(move) ? parseMoves(kind, [move]) : [move];
  expect(moves && applyMoves(kind, ...moves)).toBeUndefined();
});

test.each([
  ['blocks', ['value', 4, 2], createValueMove(4, 2)],
  ['blocks', ['pencil', 4, 0], createPencilMove(4, 0)],
  ['deduction', ['o', 0, 3], createMarkMove(getCellIndex(0, 3), true)],
  ['deduction', ['x', 0, 3], createMarkMove(getCellIndex(0, 3), false)],
  ['deduction', ['blank', 0, 3], createMarkMove(getCellIndex(0, 3), undefined)],
  ['deduction', ['tick', 1], createTickMove(1)],
  ['numbers', ['join', 0, '+', 1], createJoinMove(0, '+', 1)],
  ['numbers', ['type', '7*3'], createTypeMove('7*3')],
])('in %s, %j is the stored form of a move', (kind, storedMove, move) => {
  expect(DEFINITIONS[kind].rules.parseMove(storedMove)).toEqual(move);
  expect(DEFINITIONS[kind].rules.serializeMove(move)).toEqual(storedMove);
});

test('pencil marks toggle, and persist under a value', () => {
  const moves = [1, 2, 3, 2].map((value) => createPencilMove(0, value));
  const { values, pencilMarks } = applyMoves('blocks', ...moves, createValueMove(0, 1));
  expect([values[0], pencilMarks[0]]).toEqual([1, 0b1010]);
  expect(applyMoves('blocks', ...moves, createPencilMove(0, 0)).pencilMarks[0]).toBe(0);
});

test('an operator can be noted only where it may be hidden, and the note can be erased', () => {
  const { rules, format } = DEFINITIONS.blocks;
  const puzzle = unwrap(format.parse('a a a\nb b c\nd d d\na=6? b=1? c=1 d=6'));
  const noteOperator = (block, operator, position = rules.createPosition(puzzle)) =>
    rules.applyMove(puzzle, position, rules.parseMove(['operator', block, operator]));
  expect(noteOperator(1, '-').notedOperators).toEqual({ 1: '-' });
  expect(noteOperator(1, '?', noteOperator(1, '-')).notedOperators).toEqual({});
  expect([noteOperator(0, '-'), noteOperator(3, '+'), noteOperator(4, '+')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  for (const storedMove of [
    ['operator', 1, '/'],
    ['operator', 1, '?'],
  ])
    expect(rules.serializeMove(rules.parseMove(storedMove))).toEqual(storedMove);
  expect(rules.parseMove(['operator', 1, '%'])).toBeUndefined();
});

test('automatic × marks are removed with their ○, and never replace a mark', () => {
  const { categories } = parsePuzzle('deduction');
  const moves = [
    createMarkMove(getCellIndex(3, 0), true),
    createMarkMove(getCellIndex(0, 4), true),
  ];
  const positionAfterErase = applyMoves(
    'deduction',
    ...moves,
    createMarkMove(getCellIndex(0, 4), undefined),
  );
  expect(addImpliedCrosses(positionAfterErase.marks, categories)).toEqual(
    new Map([
      [getCellIndex(0, 3), true],
      ...[getCellIndex(0, 4), getCellIndex(0, 5), getCellIndex(1, 3), getCellIndex(2, 3)].map(
        (cell) => [cell, false],
      ),
    ]),
  );
  expect(
    addImpliedCrosses(applyMoves('deduction', ...moves).marks, categories).get(getCellIndex(0, 4)),
  ).toBe(true);
});

test('a joined tile takes the index of its first operand, and typing resets the tiles', () => {
  const getTileValues = (...moves) =>
    applyMoves('numbers', ...moves).map(({ expression }) => expression.value);
  expect(getTileValues(createJoinMove(3, '-', 1))).toEqual([2, 4, 3]);
  expect(getTileValues(createJoinMove(0, '+', 1), createTypeMove('７×３'))).toEqual([2, 21, 3]);
});
