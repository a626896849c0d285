import { describe, expect, test } from 'vitest';
import { generatePuzzles } from '#tests/support/blocks';
import { SEED } from '#tests/support/seed';
import { range } from '../core/lists';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { findOperators, listBlockCombinations } from '../kinds/blocks/combinations';
import { listValues } from '../kinds/blocks/masks';
import { getBlockElement } from '../kinds/blocks/mistakes';
import {
  blocksRules,
  createOperatorMove,
  createPencilMove,
  createValueMove,
} from '../kinds/blocks/play';
import {
  createColorMove,
  createEntryMove,
  createEraseMove,
  createFillMove,
  createMarkMove,
  getVisibleMarks,
} from '../kinds/blocks/selection-moves';
import { scoreAttempt } from '../results/score-attempt';
import { deserializePuzzle, getFinalPosition, parseMoves, serializeForPlay } from './game-rules';
import { checkPosition, findHint } from './hint-jobs';
import { solveSerialized } from './solve-serialized';

/** Its solution is 1342 / 3124 / 2413 / 4231. */
const PUZZLE = { kind: 'blocks', text: 'abbb\naccd\naedd\nfffg\na=6 b=9 c=3 d=8 e=4 f=9 g=1' };

const getPosition = (moves) => getFinalPosition('blocks', deserializePuzzle(PUZZLE), moves);
const checkMoves = (moves, puzzle = PUZZLE) => unwrap(finish(checkPosition({ ...puzzle, moves })));
const getHint = (puzzle, moves) => finish(findHint({ ...puzzle, moves, language: 'en' }));
const listMarks = (moves, cell) => listValues(getVisibleMarks(getPosition(moves), cell, false));
const createStrikeMove = (block, values) => ({ type: 'combination', block, values });

/** Scores `moves`, which are `intervalMs` apart. */
const scoreMoves = (moves, intervalMs = 6000) =>
  finish(
    scoreAttempt({
      ...PUZZLE,
      events: moves.map((move, index) => [
        intervalMs * (index + 1),
        'move',
        blocksRules.serializeMove(move),
      ]),
    }),
  );

const FILL_MOVE = createFillMove(getPosition([]), range(16));

describe('stored moves', () => {
  test.each([
    [['values', 1, 0, 5], { type: 'values', cells: [0, 5], value: 1 }],
    [['pencils', 2, 0, 5], { type: 'pencils', cells: [0, 5], value: 2 }],
    [['candidates', 0b1010, 3], { type: 'candidates', cells: [3], value: 0b1010 }],
    [['color', 4, 3, 7], { type: 'color', cells: [3, 7], value: 4 }],
    [['combination', 3, 1, 3, 4], createStrikeMove(3, [1, 3, 4])],
  ])('%j round-trips', (storedMove, move) => {
    expect(blocksRules.parseMove(storedMove)).toEqual(move);
    expect(blocksRules.serializeMove(move)).toEqual(storedMove);
    expect(getPosition([move])).not.toEqual(getPosition([]));
  });

  test.each([
    [['values', 1]],
    [['values', 5, 0, 1]],
    [['pencils', 1, 0, 16]],
    [['pencils', 1, '0']],
    [['candidates', 0b100000, 0]],
    [['candidates', 2.5, 0]],
    [['color', 5, 0]],
    [['combination', 7, 1]],
    [['combination', 2, 0, 3]],
    [['combination', 2, 1, 3]],
  ])('%j is invalid', (storedMove) => {
    const moves = parseMoves('blocks', [storedMove]);
    expect(moves && getPosition(moves)).toBeUndefined();
  });
});

describe('a selection', () => {
  test('gets a mark in every cell, and loses it when every cell has it', () => {
    const moves = [createPencilMove(0, 2)];
    moves.push(createMarkMove(getPosition(moves), [0, 1], 2));
    expect([listMarks(moves, 0), listMarks(moves, 1)]).toEqual([[2], [2]]);
    moves.push(createMarkMove(getPosition(moves), [0, 1], 2));
    expect([listMarks(moves, 0), listMarks(moves, 1)]).toEqual([[], []]);
  });

  test('of candidates has a value struck out, and not restored, if only some cells have it', () => {
    const moves = [FILL_MOVE, createPencilMove(0, 2)];
    moves.push(createMarkMove(getPosition(moves), [0, 1], 2));
    expect([listMarks(moves, 0), listMarks(moves, 1)]).toEqual([
      [1, 3, 4],
      [1, 3, 4],
    ]);
  });

  test('is erased in layers: values, then marks, then colors', () => {
    const cells = [0, 5];
    const moves = [createColorMove(getPosition([]), cells, 2)];
    moves.push(createFillMove(getPosition(moves), cells));
    moves.push(createEntryMove(getPosition(moves), cells, 1));
    for (const moveCount of [2, 1, 0]) {
      moves.push(createEraseMove(getPosition(moves), cells));
      expect(getPosition(moves)).toEqual(getPosition(moves.slice(0, moveCount)));
    }
    expect(createEraseMove(getPosition(moves), cells)).toBeUndefined();
  });
});

describe('filling in candidates', () => {
  test('keeps values and existing marks', () => {
    const moves = [createValueMove(0, 1), createPencilMove(1, 3)];
    expect(createFillMove(getPosition(moves), [0, 1, 2]).cells).toEqual([2]);
    expect(createFillMove(getPosition(moves), [0, 1])).toBeUndefined();
  });

  test('loses no candidate to an incorrect value that is erased later', () => {
    const moves = [createValueMove(0, 3)];
    moves.push(createFillMove(getPosition(moves), range(16)));
    expect(listMarks(moves, 1)).toEqual([1, 2, 4]);
    expect(createMarkMove(getPosition(moves), [1], 3)).toBeUndefined();
    moves.push(createValueMove(0, 0));
    expect(listMarks(moves, 1)).toEqual([1, 2, 3, 4]);
    expect(checkMoves(moves).mistakes).toEqual([]);
  });
});

describe('mistakes', () => {
  test('a correct candidate that is struck out is one, until it is restored or entered', () => {
    const moves = [
      FILL_MOVE,
      createPencilMove(0, 2),
      createPencilMove(0, 1),
      createPencilMove(1, 1),
    ];
    expect(checkMoves(moves)).toMatchObject({ mistakes: [0], validMoveCount: 2 });
    for (const repair of [createPencilMove(0, 1), createPencilMove(0, 0), createValueMove(0, 1)])
      expect(checkMoves([...moves, repair]).mistakes).toEqual([]);
  });

  test('a correct combination that is struck out is one, until it is restored or entered', () => {
    const moves = [createStrikeMove(3, [2, 2, 4]), createStrikeMove(3, [1, 3, 4])];
    expect(checkMoves(moves)).toMatchObject({
      mistakes: [getBlockElement(3, 4)],
      validMoveCount: 1,
    });
    expect(checkMoves([...moves, createStrikeMove(3, [4, 3, 1])]).mistakes).toEqual([]);
    const entries = [createValueMove(7, 4), createValueMove(10, 1), createValueMove(11, 3)];
    expect(checkMoves([...moves, ...entries]).mistakes).toEqual([]);
  });
});

test('an incorrect operator note is a mistake of its block', () => {
  const puzzle = { ...PUZZLE, text: PUZZLE.text.replace('c=3', 'c=3?') };
  expect(checkMoves([createOperatorMove(2, '+')], puzzle).mistakes).toEqual([]);
  expect(checkMoves([createOperatorMove(2, '-')], puzzle).mistakes).toEqual([
    getBlockElement(2, 4),
  ]);
});

describe('scoring', () => {
  test('no tool is an entry or a mistake, even if it is used incorrectly', () => {
    const moves = [
      FILL_MOVE,
      createPencilMove(0, 1),
      { type: 'pencils', cells: [1, 2], value: 3 },
      { type: 'color', cells: [0], value: 1 },
      createStrikeMove(3, [1, 3, 4]),
    ];
    expect(scoreMoves(moves)).toMatchObject({ entries: [], errorClasses: [], mistakes: 0 });
  });

  test('the entries of one move share its time', () => {
    const { entries } = scoreMoves([{ type: 'values', cells: [0, 5, 15], value: 1 }]);
    expect(entries.map(({ cell, ms }) => [cell, ms])).toEqual([
      [0, 2000],
      [5, 2000],
      [15, 2000],
    ]);
  });

  test('a move with several incorrect values is one mistake', () => {
    const score = scoreMoves([{ type: 'values', cells: [0, 1, 2], value: 1 }]);
    expect([score.mistakes, score.errorClasses.length, score.entries.length]).toEqual([1, 2, 1]);
  });

  test('a slip is still a slip in a cell whose correct candidate is struck out', () => {
    const moves = [FILL_MOVE, createPencilMove(0, 1), createValueMove(0, 2), createValueMove(0, 0)];
    expect(scoreMoves(moves, 500).mistakes).toBe(0);
    expect(scoreMoves(moves, 5000).mistakes).toBe(1);
  });
});

describe.each([false, true])('hints, with hideOperators %s', (hideOperators) => {
  const options = { seed: SEED, operators: ['+', '-', '*', '/'], hideOperators, noSingles: true };
  const puzzles = generatePuzzles(5, { type: 'grade', grade: 'medium' }, 8, options).map((puzzle) =>
    serializeForPlay('blocks', puzzle),
  );
  const getSolved = (serializedPuzzle) => unwrap(finish(solveSerialized(serializedPuzzle)));
  const getTexts = (serializedPuzzle, moves) =>
    getHint(serializedPuzzle, moves).map(({ text }) => text);

  const createCandidatesMove = (cells, values) => ({
    type: 'candidates',
    cells,
    value: values.reduce((mask, value) => mask | (1 << value), 0),
  });

  /** Notes each hidden operator. Skips those that the solution does not determine. */
  const noteOperators = ({ puzzle, solution }) =>
    puzzle.blocks.flatMap((block, index) => {
      const operators = findOperators(
        block,
        block.cells.map((cell) => solution[cell]),
      );
      return hideOperators && operators.length === 1 ? createOperatorMove(index, operators[0]) : [];
    });

  test('skip every step that the candidates and the noted operators show', () => {
    for (const serializedPuzzle of puzzles) {
      const solved = getSolved(serializedPuzzle);
      const moves = solved.solution.map((value, cell) => createCandidatesMove([cell], [value]));
      expect(getHint(serializedPuzzle, [...moves, ...noteOperators(solved)])).toMatchObject([
        { moves: [{ type: 'value' }] },
      ]);
    }
  });

  test('read struck combinations as the candidates and operators that remain', () => {
    const changedPuzzles = puzzles.filter((serializedPuzzle) => {
      const solved = getSolved(serializedPuzzle);
      const { blocks, size } = solved.puzzle;
      const correctValues = blocks.map(({ cells }) =>
        cells.map((cell) => solved.solution[cell]).sort(),
      );
      const strikes = blocks.flatMap((block, index) =>
        listBlockCombinations(block, size)
          .filter(({ values }) => values.join() !== correctValues[index].join())
          .map(({ values }) => createStrikeMove(index, values)),
      );
      const isStruck = (index) => strikes.some(({ block }) => block === index);
      const equivalentMoves = [
        ...blocks.flatMap(({ cells }, index) =>
          isStruck(index) ? createCandidatesMove(cells, correctValues[index]) : [],
        ),
        ...noteOperators(solved).filter(({ block }) => isStruck(block)),
      ];
      const texts = getTexts(serializedPuzzle, strikes);
      expect(texts).toEqual(getTexts(serializedPuzzle, equivalentMoves));
      return texts.join() !== getTexts(serializedPuzzle, []).join();
    });
    expect(changedPuzzles.length).toBeGreaterThan(0);
  });
});
