import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMoves, expectHintsSolve, expectValidTexts, loadExample } from '#tests/support/hints';
import {
  enumerateTrees,
  createHandArbitrary,
  createTestPuzzle,
  formatTree,
} from '#tests/support/numbers';
import { SEED } from '#tests/support/seed';
import { collectBatch } from '../core/batch';
import { range } from '../core/lists';
import { pickRandom, createRandom } from '../core/random';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { validateExpression, isSolution } from '../kinds/numbers/partial-expression/validate';
import { runNumbersTrials } from '../kinds/numbers/generator/generate';
import { createJoinMove, createTypeMove, numbersRules } from '../kinds/numbers/play';
import { PRESETS } from '../kinds/numbers/presets';
import { DEFAULT_RULES } from '../kinds/numbers/rules';
import { serializeForPlay, replayPositions } from './game-rules';
import { solveSerialized } from './solve-serialized';
import { explainPosition } from './hint-jobs';

const createSerializedPuzzle = (...puzzleArguments) =>
  serializeForPlay('numbers', createTestPuzzle(...puzzleArguments));

const listJoins = (puzzle, tiles) =>
  range(tiles.length ** 2)
    .flatMap((pairIndex) =>
      puzzle.rules.operators.map((operator) =>
        createJoinMove(Math.floor(pairIndex / tiles.length), operator, pairIndex % tiles.length),
      ),
    )
    .map((move) => ({ move, next: numbersRules.applyMove(puzzle, tiles, move) }))
    .filter(({ next }) => next);

const canReachTarget = (puzzle, tiles) =>
  tiles.some(({ tree }) => isSolution(validateExpression(tree, puzzle), puzzle)) ||
  listJoins(puzzle, tiles).some(({ next }) => canReachTarget(puzzle, next));

/** Generates small numbers, so that duplicates occur, and a reachable target. */
const createGameArbitrary = (minTileCount, maxTileCount) =>
  fc
    .tuple(
      createHandArbitrary(fc.bigInt(0n, 5n), minTileCount, maxTileCount),
      fc.boolean(),
      fc.noShrink(fc.nat()),
    )
    .map(([{ rules, numbers }, inOrder, seed]) => {
      const hand = { rules: { ...rules, inOrder }, numbers };
      const random = createRandom(seed);
      let tiles = numbersRules.createPosition(hand);
      for (let joins = listJoins(hand, tiles); joins.length > 0; joins = listJoins(hand, tiles))
        tiles = pickRandom(joins, random).next;
      const { value } = tiles[0].expression;
      const isValidTarget = typeof value === 'number' && (tiles.length === 1 || !rules.useAll);
      return (
        isValidTarget && {
          puzzle: createTestPuzzle(numbers, value, rules.base, hand.rules),
          random,
        }
      );
    })
    .filter(Boolean);

test('a mistake is exactly an unsolvable position, and hints solve any other', () => {
  fc.assert(
    fc.property(createGameArbitrary(3, 5), ({ puzzle, random }) => {
      const serializedPuzzle = serializeForPlay('numbers', puzzle);
      expectHintsSolve(serializedPuzzle);
      const moves = [];
      let tiles = numbersRules.createPosition(puzzle);
      let validMoveCount = 0;
      for (
        let joins = listJoins(puzzle, tiles);
        joins.length > 0;
        joins = listJoins(puzzle, tiles)
      ) {
        const { move, next } = pickRandom(joins, random);
        tiles = next;
        moves.push(move);
        const isSolvable = canReachTarget(puzzle, tiles);
        if (isSolvable) validMoveCount = expectHintsSolve(serializedPuzzle, moves) && moves.length;
        const positionCheck = checkMoves(serializedPuzzle, moves);
        expect([positionCheck.mistakes.length === 0, positionCheck.validMoveCount]).toEqual([
          isSolvable,
          validMoveCount,
        ]);
      }
    }),
    { numRuns: 60 },
  );
});

test('any legal expression is accepted, and solves the game if it has the value', () => {
  fc.assert(
    fc.property(createGameArbitrary(2, 3), ({ puzzle }) => {
      const { rules, numbers, target } = puzzle;
      fc.pre(rules.useAll || !numbers.includes(target));
      const serializedPuzzle = serializeForPlay('numbers', puzzle);
      const trees = enumerateTrees(puzzle);
      expect(
        trees.map(
          (tree) => checkMoves(serializedPuzzle, [createTypeMove(formatTree(tree))]).solved,
        ),
      ).toEqual(trees.map(({ value }) => value[0] === target && value[1] === 1n));
    }),
    { numRuns: 15 },
  );
});

test.each([
  ['countdown', []],
  ['24', ['fractions']],
])('hints solve generated %s games that need %j', (name, conditions) => {
  const options = { ...PRESETS[name], rules: DEFAULT_RULES[PRESETS[name].base], conditions };
  const { candidates } = finish(collectBatch(runNumbersTrials, { options, count: 2, seed: SEED }));
  expect(candidates.length).toBeGreaterThan(1);
  for (const { puzzle } of candidates) expectHintsSolve(serializeForPlay('numbers', puzzle));
});

test('a tile that is not needed is no mistake, unless every number must be used', () => {
  const moves = [createJoinMove(0, '*', 1)];
  expectHintsSolve(createSerializedPuzzle([7, 9, 25, 4], 100), moves);
  const useAllPuzzle = createSerializedPuzzle([7, 9, 2, 4], 22, 'countdown', { useAll: true });
  expect(checkMoves(useAllPuzzle, moves)).toEqual({
    solved: false,
    mistakes: [0],
    validMoveCount: 0,
  });
});

test('in order, a hint selects whichever of two equal tiles keeps the game solvable', () => {
  const rules = { inOrder: true, useAll: true };
  expectHintsSolve(createSerializedPuzzle([2, 3, 7, 2, 3], 47, 'countdown', rules));
  expectHintsSolve(createSerializedPuzzle([1, 2, 1, 5], 20, 'countdown', rules), [
    createJoinMove(1, '+', 0),
  ]);
});

test('an explanation has a move for every tile that it computes directly', () => {
  const serializedPuzzle = loadExample('countdown.numbers');
  const moves = unwrap(
    finish(explainPosition({ ...serializedPuzzle, moves: [], language: 'en' })),
  ).hintSteps.flatMap((hintStep) => hintStep.moves);
  const tiles = replayPositions(
    'numbers',
    unwrap(finish(solveSerialized(serializedPuzzle))).puzzle,
    moves,
  ).at(-1);
  expect(tiles.map(({ expression }) => expression.value)).toEqual([51, 3, 7, 15]);
});

test('an explanation continues from the pupil’s own tiles', () => {
  const serializedPuzzle = loadExample('countdown.numbers');
  const moves = [createTypeMove('25 − 10')];
  const { hintSteps } = unwrap(
    finish(explainPosition({ ...serializedPuzzle, moves, language: 'ja' })),
  );
  expectValidTexts(hintSteps);
  expect(hintSteps.at(-1).text).toContain('15');
  const allMoves = [...moves, ...hintSteps.flatMap((hintStep) => hintStep.moves)];
  expect(checkMoves(serializedPuzzle, allMoves)).toMatchObject({
    mistakes: [],
    validMoveCount: 2,
  });
  expect(
    replayPositions(
      'numbers',
      unwrap(finish(solveSerialized(serializedPuzzle))).puzzle,
      allMoves,
    )[2],
  ).toHaveLength(4);
});
