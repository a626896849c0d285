import { describe, expect, test } from 'vitest';
import { sum } from '../core/lists';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { DEFINITIONS } from '../kinds/registry';
import { explainPosition } from '../play/hint-jobs';
import { solveSerialized } from '../play/solve-serialized';
import { creditGame } from './credit-game';
import { generateRulePuzzles } from './drill-generation';
import { EVIDENCE_TYPES, NO_EVIDENCE, observeDrills } from './evidence';

/** @param actions Stored events without their times. */
const creditActions = (puzzle, actions) =>
  finish(
    creditGame(
      { ...puzzle, events: actions.map((action, index) => [1000 * index, ...action]) },
      unwrap(finish(solveSerialized(puzzle))),
    ),
  );

function countTotals(puzzle, actions) {
  const counts = Object.values(creditActions(puzzle, actions));
  return Object.fromEntries(EVIDENCE_TYPES.map((type) => [type, sum(counts.map((c) => c[type]))]));
}

function listSolutionMoves(puzzle) {
  const { hintSteps } = unwrap(finish(explainPosition({ ...puzzle, moves: [], language: 'en' })));
  const { rules } = DEFINITIONS[puzzle.kind];
  return hintSteps.flatMap(({ moves }) => moves.map((move) => ['move', rules.serializeMove(move)]));
}

describe('a block puzzle', () => {
  const PUZZLE = { kind: 'blocks', text: 'abbb\naccd\naedd\nfffg\na=6 b=9 c=3 d=8 e=4 f=9 g=1' };
  const moves = listSolutionMoves(PUZZLE).filter(([, [tag]]) => tag === 'value');
  const [, [, firstCell, firstValue]] = moves[0];
  const wrongMove = ['move', ['value', firstCell, (firstValue % 4) + 1]];

  test.each([
    ['no help', moves, { unaided: 16 }],
    ['a hint', [['hint', 1], ...moves], { unaided: 15, hinted: 1 }],
    ['a corrected mistake', [wrongMove, ['back', 1], ...moves], { unaided: 15, mistaken: 1 }],
    ['a tested case', [['save'], wrongMove, ['back', 1], ...moves], { unaided: 15, guessed: 1 }],
    ['an undo and a redo', [moves[0], ['back', 1], ...moves], { unaided: 16 }],
  ])('counts each cell once in a game with %s', (_, actions, expectedCounts) => {
    expect(countTotals(PUZZLE, actions)).toEqual({ ...NO_EVIDENCE, ...expectedCounts });
  });

  test('counts an entry as hinted even if another is made first', () => {
    expect(countTotals(PUZZLE, [['hint', 1], moves[1], moves[0]]).hinted).toBe(2);
  });

  test('keeps the unaided entries of a short game with one mistake', () => {
    expect(countTotals(PUZZLE, [wrongMove, ...moves.slice(0, 3)])).toEqual({
      ...NO_EVIDENCE,
      mistaken: 1,
      unaided: 2,
    });
  });

  test('has no unaided entry if two entries of six are mistakes', () => {
    const [, [, cell, value]] = moves[1];
    const secondWrongMove = ['move', ['value', cell, (value % 4) + 1]];
    expect(countTotals(PUZZLE, [wrongMove, secondWrongMove, ...moves.slice(0, 6)])).toEqual({
      ...NO_EVIDENCE,
      mistaken: 2,
      guessed: 4,
    });
  });

  test('has no evidence if a move is invalid', () => {
    expect(creditActions(PUZZLE, [['move', ['value', 99, 1]]])).toBeUndefined();
  });
});

describe('a cross table', () => {
  const rule = DEFINITIONS.deduction.teachableRules[0].id;
  const [puzzle] = finish(
    generateRulePuzzles({ kind: 'deduction', rule, seed: 1, count: 1, language: 'en' }),
  );
  const moves = listSolutionMoves(puzzle);
  const setTag = ([, [, ...items]], tag) => ['move', [tag, ...items]];

  test('drops a × that the next move replaces with ○', () => {
    const taps = moves.flatMap((move) => (move[1][0] === 'o' ? [setTag(move, 'x'), move] : [move]));
    expect(countTotals(puzzle, taps).mistaken).toBe(0);
    expect(creditActions(puzzle, taps)).toEqual(creditActions(puzzle, moves));
  });

  /** Enters each of the first `flagCount` ○s after its × has been marked as a mistake. */
  const listPromptedTaps = (flagCount) => {
    const promptedMoves = moves.filter(([, [tag]]) => tag === 'o').slice(0, flagCount);
    return moves.flatMap((move) =>
      promptedMoves.includes(move) ? [setTag(move, 'x'), ['flag'], move] : [move],
    );
  };

  test('does not credit a ○ that replaces a × marked as a mistake', () => {
    const { unaided } = countTotals(puzzle, moves);
    expect(countTotals(puzzle, listPromptedTaps(1))).toEqual({
      ...NO_EVIDENCE,
      unaided: unaided - 1,
      guessed: 1,
    });
  });

  test('credits no entry of a game in which marked mistakes repeatedly prompt a ○', () => {
    const { unaided } = countTotals(puzzle, moves);
    expect(countTotals(puzzle, listPromptedTaps(2))).toEqual({ ...NO_EVIDENCE, guessed: unaided });
  });

  test('counts a ○ as hinted if a warning named the clue that its × contradicted', () => {
    const circle = moves.find(([, [tag]]) => tag === 'o');
    const actions = moves.flatMap((move) =>
      move === circle ? [setTag(move, 'x'), ['warning'], move] : [move],
    );
    const { unaided } = countTotals(puzzle, moves);
    expect(countTotals(puzzle, actions)).toEqual({
      ...NO_EVIDENCE,
      unaided: unaided - 1,
      hinted: 1,
    });
  });

  test('charges an incorrect ○ that passes through a correct ×', () => {
    const cross = moves.find(([, [tag]]) => tag === 'x');
    expect(countTotals(puzzle, [cross, setTag(cross, 'o')])).toEqual({
      ...NO_EVIDENCE,
      mistaken: 1,
    });
  });
});

test('a numbers answer is hinted after any hint, and guessed after repeated undos', () => {
  const puzzle = { kind: 'numbers', text: 'numbers: 6 4 3\ntarget: 27' };
  const answer = ['move', ['type', '6 * 4 + 3']];
  const trial = [listSolutionMoves(puzzle)[0], ['back', 1]];
  expect(countTotals(puzzle, [...trial, answer]).unaided).toBe(1);
  expect(countTotals(puzzle, [['hint', 1], ...trial, answer]).hinted).toBe(1);
  expect(countTotals(puzzle, [...Array(4).fill(trial).flat(), answer]).guessed).toBe(1);
});

test('only the first answer to a drill is an observation', () => {
  const outcomes = ['wrong', 'wrong', 'right', 'right', 'solved', 'shown', 'wrong', 'shown'].map(
    (result, time) => ({ kind: 'blocks', rule: 'P2', time, result }),
  );
  expect(observeDrills(outcomes).map(({ type }) => type)).toEqual([
    'mistaken',
    'unaided',
    'hinted',
    'mistaken',
  ]);
});
