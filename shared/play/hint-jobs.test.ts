import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generatePuzzles } from '#tests/support/blocks';
import { createUniqueWidePuzzle, deductionPuzzles } from '#tests/support/deduction';
import {
  checkMoves,
  expectHintsSolve,
  expectValidTexts,
  getHint,
  loadExample,
} from '#tests/support/hints';
import { SEED } from '#tests/support/seed';
import { MAX_CONCLUSIONS } from '../kinds/blocks/truncate-hint';
import { createPencilMove, createValueMove } from '../kinds/blocks/play';
import { collectBatch } from '../core/batch';
import { GRADES } from '../core/explanation';
import { createRandom, toShuffled } from '../core/random';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { runDeductionTrials } from '../kinds/deduction/generator/generate';
import { CLUE_TYPES } from '../kinds/deduction/generator/options';
import { createCellFinder } from '../kinds/deduction/cells';
import { createMarkMove, createTickMove } from '../kinds/deduction/game-rules';
import { ENGINES } from '../kinds/engines';
import { serializeForPlay, replayPositions } from './game-rules';
import { solveSerialized } from './solve-serialized';
import { explainPosition, checkPosition } from './hint-jobs';

/** Returns a correct and an incorrect move for each element of a block or deduction puzzle. */
function listMarks(serializedPuzzle) {
  const { puzzle, solution } = unwrap(finish(solveSerialized(serializedPuzzle)));
  if (serializedPuzzle.kind === 'blocks') {
    return solution.map((value, element) => ({
      element,
      right: createValueMove(element, value),
      wrong: createValueMove(element, (value % puzzle.size) + 1),
    }));
  }
  const findCell = createCellFinder(puzzle.categories);
  const items = puzzle.categories.flatMap((category, categoryIndex) =>
    category.items.map(({ id }, itemIndex) => ({
      id,
      isHeld: solution[categoryIndex].map((item) => item === itemIndex),
    })),
  );
  return items.flatMap((firstItem, index) =>
    items.slice(index + 1).flatMap((secondItem) => {
      const element = findCell(firstItem.id, secondItem.id);
      if (element === undefined) return [];
      const holds = firstItem.isHeld.some(
        (isHeld, individual) => isHeld && secondItem.isHeld[individual],
      );
      return {
        element,
        right: createMarkMove(element, holds),
        wrong: createMarkMove(element, !holds),
      };
    }),
  );
}

function expectValidHints(serializedPuzzle, random) {
  expectHintsSolve(serializedPuzzle);
  const [heldOutMark, ...marks] = toShuffled(listMarks(serializedPuzzle), random);
  const moves = marks.slice(0, random(marks.length >> 1)).map(({ right }) => right);
  expectHintsSolve(serializedPuzzle, moves);

  const { hintSteps } = unwrap(
    finish(explainPosition({ ...serializedPuzzle, moves, language: 'en' })),
  );
  expectValidTexts(hintSteps);
  const explainedMoves = [...moves, ...hintSteps.flatMap((hintStep) => hintStep.moves)];
  expect(checkMoves(serializedPuzzle, explainedMoves), serializedPuzzle.text).toMatchObject({
    solved: true,
    mistakes: [],
  });

  expect(
    checkMoves(serializedPuzzle, [...moves, heldOutMark.wrong, marks.at(-1).right]),
  ).toMatchObject({
    mistakes: [heldOutMark.element],
    validMoveCount: moves.length,
  });
}

/** Returns the steps of each hint, from the initial position to the solution. */
function listHintSteps(serializedPuzzle) {
  const hints = [];
  for (;;) {
    const moves = hints.flat().flatMap((hintStep) => hintStep.moves);
    const hintSteps = getHint(serializedPuzzle, moves);
    if (hintSteps.length === 0) return hints;
    hints.push(hintSteps);
  }
}

describe('the examples', () => {
  const names = readdirSync('examples').filter((name) => !/strict|-ja|\.txt$/.test(name));

  test.each(names)('hints alone solve %s', (name) => {
    if (name.endsWith('.numbers')) expectHintsSolve(loadExample(name));
    else expectValidHints(loadExample(name), createRandom(SEED));
  });

  test('one with several solutions cannot be played', () => {
    const serializedPuzzle = { kind: 'blocks', text: 'a a\na a\na=6' };
    const { error } = finish(checkPosition({ ...serializedPuzzle, moves: [] }));
    expect([error, getHint(serializedPuzzle, [])]).toEqual(['multiple', []]);
  });
});

describe('blocks', () => {
  test.each(GRADES)('hints solve %s puzzles from any valid position', (grade) => {
    const options = { seed: SEED, operators: grade === 'medium' ? ['+', '-', '*', '/'] : ['+'] };
    for (const puzzle of generatePuzzles(5, { type: 'grade', grade }, 2, options))
      expectValidHints(serializeForPlay('blocks', puzzle), createRandom(SEED));
  });

  test('hints solve a puzzle that needs a guess', () => {
    const serializedPuzzle = {
      kind: 'blocks',
      text: 'aaabc\ndddbc\neddff\nefffg\nefhhg\na=10 b=6 c=6 d=15 e=9 f=16 g=6 h=7',
    };
    expect(
      unwrap(finish(explainPosition({ ...serializedPuzzle, moves: [], language: 'en' }))).guesses,
    ).toBeGreaterThan(0);
    expectValidHints(serializedPuzzle, createRandom(SEED));
  });

  describe('a long hint', () => {
    const largePuzzle = loadExample('long-evening.blocks');
    const { puzzle, solution } = unwrap(finish(solveSerialized(largePuzzle)));
    const getPencilMarks = (moves) => replayPositions('blocks', puzzle, moves).at(-1).pencilMarks;

    test.each([
      ['no pencil marks', []],
      [
        'wrong pencil marks',
        solution.map((value, cell) => createPencilMove(cell, (value % 9) + 1)),
      ],
    ])('is truncated, and its pencil marks include the solution, from %s', (_, initialMoves) => {
      const moves = [...initialMoves];
      const hintTexts = [];
      while (!checkMoves(largePuzzle, moves).solved) {
        const hintSteps = getHint(largePuzzle, moves);
        expect(hintSteps.length).toBeLessThanOrEqual(MAX_CONCLUSIONS);
        const newMoves = hintSteps.flatMap((hintStep) => hintStep.moves);
        moves.push(...newMoves);
        const pencilledCells = newMoves
          .filter(({ type }) => type === 'candidates')
          .flatMap(({ cells }) => cells);
        const pencilMarks = getPencilMarks(moves);
        expect(
          pencilledCells.filter((cell) => !(pencilMarks[cell] & (1 << solution[cell]))),
        ).toEqual([]);
        if (pencilledCells.length > 0) hintTexts.push(hintSteps.map(({ text }) => text).join());
      }
      expect(hintTexts.length).toBeGreaterThan(0);
      expect(new Set(hintTexts).size).toBe(hintTexts.length);
    });
  });

  const smallPuzzle = loadExample('seven-sums.blocks');

  test('every conclusion is written, even in a hint that ends in a value', () => {
    const [puzzle] = generatePuzzles(5, { type: 'grade', grade: 'hard' }, 1, { seed: 1 });
    const hintSteps = listHintSteps(serializeForPlay('blocks', puzzle)).flat();
    expect(hintSteps.filter(({ supposed, moves }) => !supposed && moves.length === 0)).toEqual([]);
  });

  test('a corrected mistake and a wrong pencil mark do not reduce the valid move count', () => {
    const moves = [
      createValueMove(0, 2),
      createValueMove(0, 1),
      createPencilMove(1, 4),
      createValueMove(1, 4),
      createValueMove(2, 4),
    ];
    expect(checkMoves(smallPuzzle, moves.slice(0, 3))).toEqual({
      solved: false,
      mistakes: [],
      validMoveCount: 3,
    });
    expect(checkMoves(smallPuzzle, moves)).toEqual({
      solved: false,
      mistakes: [1],
      validMoveCount: 3,
    });
  });

  test('there is no hint after a mistake or in a solved position', () => {
    expect(getHint(smallPuzzle, [createValueMove(0, 2)])).toEqual([]);
    expect(getHint(smallPuzzle, expectHintsSolve(smallPuzzle))).toEqual([]);
  });
});

describe('deduction', () => {
  test('hints solve puzzles with repeated items and attributes from any valid position', () => {
    fc.assert(
      fc.property(fc.noShrink(fc.nat()), (seed) => {
        const { text } = createUniqueWidePuzzle(seed);
        expectValidHints({ kind: 'deduction', text }, createRandom(seed));
      }),
      { numRuns: 25 },
    );
  });

  test.each(GRADES)('hints solve %s puzzles from any valid position', (grade) => {
    const setting = { theme: 'school', categories: 3, items: 4 };
    const options = { setting, language: 'en', grade, clueTypes: CLUE_TYPES, decoys: 1 };
    for (const { puzzle } of finish(
      collectBatch(runDeductionTrials, { options, count: 2, seed: SEED }),
    ).candidates)
      expectValidHints(serializeForPlay('deduction', puzzle), createRandom(SEED));
  });

  test('hints solve puzzles with statements of every form', () => {
    fc.assert(
      fc.property(deductionPuzzles, fc.noShrink(fc.nat()), ({ text }, seed) => {
        const serializedPuzzle = { kind: 'deduction', text };
        fc.pre(finish(solveSerialized(serializedPuzzle)).ok);
        expectValidHints(serializedPuzzle, createRandom(seed));
      }),
      { numRuns: 5 },
    );
  });

  test('a hint writes the corollary that it states', () => {
    const text = `category Name: Ana, Bo
      category Pet: cat, dog
      category Job: cook, vet
      clue
        cat is vet
      clue
        Ana is not dog`;
    const serializedPuzzle = { kind: 'deduction', text };
    const { puzzle } = unwrap(finish(solveSerialized(serializedPuzzle)));
    const getId = (name) =>
      puzzle.categories.flatMap(({ items }) => items).find((item) => item.name === name).id;
    const createPairMove = (a, b, holds) =>
      createMarkMove(createCellFinder(puzzle.categories)(getId(a), getId(b)), holds);
    const moves = [createPairMove('cat', 'vet', true), createPairMove('Ana', 'dog', false)];
    const hintSteps = getHint(serializedPuzzle, moves);
    expect(hintSteps.at(-1).text).toContain('vet');
    expect(hintSteps.at(-1).moves).toContainEqual(createPairMove('Ana', 'vet', true));
  });

  test('a hint does not quote an assumption that is switched off', () => {
    const text = `assumptions: off
      category Owner: Ana, Bo
      category Pet: cat, dog
      clue
        Ana is cat
        assume Bo is cat`;
    const [{ locationText }] = getHint({ kind: 'deduction', text }, [createTickMove(0)]);
    expect(locationText).toMatch(/clue 1.*Ana/);
    expect(locationText).not.toContain('Bo');
  });
});

test.each([
  [
    'deduction',
    'category Name: Ana, Bo\ncategory Pet: cat, dog\nclue\n  Ana is dog',
    { clueIndices: [0] },
  ],
  ['blocks', 'abbb\naccd\naedd\nfffg\na=6 b=9 c=3 d=8 e=4 f=9 g=1', { element: 9 }],
])('a %s hint gives the location that its text names', (kind, text, expectedLocation) => {
  expect(getHint({ kind, text }, []).at(-1).location).toEqual(expectedLocation);
});

test.each([
  ['a b\nc c\na=1 b=2 c=3', /^Look at row 1, column \d \(R1C\d\)\.$/],
  ['a a b\nc d b\nc d d\na=3 b=4 c=5 d=6', / and the cells round it\.$/],
])('the hint for %j mentions other cells only if it uses them', (text, expected) => {
  expect(getHint({ kind: 'blocks', text }, [])[0].locationText).toMatch(expected);
});

test('an explanation can be paused after the narration of each step', () => {
  const query = { ...loadExample('zebra.logic'), moves: [], language: 'en' };
  const { puzzle, solution } = unwrap(finish(solveSerialized(query)));
  const [position] = replayPositions('deduction', puzzle, []);
  const solvingYields = [
    ...solveSerialized(query),
    ...ENGINES.deduction.explain({ puzzle, solution, position }),
  ];
  const { steps } = unwrap(finish(explainPosition(query)));
  expect([...explainPosition(query)]).toHaveLength(solvingYields.length + steps.length);
});
