import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { solveDeduction } from '../check';
import { deductionFormat } from '../format';
import { ratePuzzle } from '../reasoning/explain';
import { reconcileWording } from '../wording/reconcile';
import { dealCards } from './deal';
import { splitCards } from './split-cards';

const readExample = (name) => parseDeductionPuzzle(readFileSync(`examples/${name}.logic`, 'utf8'));
const canDeal = (puzzle, playerCount) =>
  finish(dealCards({ puzzle, teams: [{ playerCount, seed: 1 }] }))[0].ok;
const runSplit = (puzzle, teamSize) =>
  finish(splitCards({ puzzle, teamSize, seed: 1, language: 'en' }));

const PETS = 'category Name: Ann, Bob, Cy\ncategory Pet: cat, dog, fish\n';

test.each([
  ['picnic', 6],
  ['picnic-ja', 6],
  ['cafe', 12],
  ['quiz-teams', 7],
  ['baseball', 16],
])('%s is dealt to %i people after a split, and keeps its solution', (name, teamSize) => {
  const original = readExample(name);
  expect(canDeal(original, teamSize)).toBe(false);

  const split = unwrap(runSplit(original, teamSize));
  const puzzle = parseDeductionPuzzle(
    deductionFormat.print(reconcileWording(original, split.puzzle)),
  );
  const { verdict, solutions } = finish(solveDeduction(puzzle));
  expect(verdict).toBe('unique');
  expect(solutions).toEqual(finish(solveDeduction(original)).solutions);
  expect(canDeal(puzzle, teamSize)).toBe(true);
  expect(canDeal(puzzle, teamSize - 1)).toBe(true);
  expect(finish(ratePuzzle(puzzle)).grade).not.toBe('search');
  expect(puzzle.cards.filter(({ heldText, isDraft }) => heldText ?? isDraft)).toEqual([]);
  expect(puzzle.cards.map(({ text }) => text)).toEqual(
    expect.arrayContaining(original.cards.map(({ text }) => text)),
  );
});

test('a card with two claims is split before any card is weakened', () => {
  const puzzle = parseDeductionPuzzle(`${PETS}clue "Both."\n  Ann is cat\n  Bob is dog\n`);
  const { replacements, puzzle: splitPuzzle } = unwrap(runSplit(puzzle, 2));
  expect(replacements).toEqual([{ card: 0, texts: [expect.any(String), expect.any(String)] }]);
  expect(splitPuzzle.cards.map(({ enabled, claims }) => [enabled, claims])).toEqual([
    [false, puzzle.cards[0].claims],
    ...puzzle.cards[0].claims.map(({ statement }) => [true, [{ statement, assumed: false }]]),
  ]);
});

test('a puzzle that is too small reports the count that it reached', () => {
  const puzzle = parseDeductionPuzzle(`${PETS}clue\n  Ann is cat\nclue\n  Bob is dog\n`);
  expect(runSplit(puzzle, 8)).toEqual({ ok: false, error: 3 });
});
