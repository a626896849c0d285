import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCaseText } from '#tests/support/cases';
import { anyDeductionPuzzles } from '#tests/support/deduction';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { range } from '../../../core/lists';
import { unwrap } from '../../../core/result';
import { finish, runWithBudget } from '../../../core/task';
import { addCard, enableOnlyCards, setCardEnabled } from '../edit';
import { checkAnswer, checkDeduction, solveDeduction } from '../check';
import { createCard } from '../model';
import { buildArcs, findShortestCycle, selectArcs } from '../order-graph';
import { dealCards, findTeamSize } from './deal';
import { computeFunnel } from './funnel';
import { suggestClues } from './suggestions';

const countSolutionsWith = (puzzle, cards, limit = 2) =>
  finish(solveDeduction(enableOnlyCards(puzzle, cards), limit)).count;
const omitCards = (cards, ...omittedCards) => cards.filter((card) => !omittedCards.includes(card));

const baseballPuzzle = parseDeductionPuzzle(readCaseText('logic/baseball.logic'));
const ALL_CARDS = range(16);
const [solution] = finish(solveDeduction(baseballPuzzle)).solutions;

test('conflicts and trimmed sets are minimal, and the funnel agrees with the solver', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(anyDeductionPuzzles, ({ text }) => {
      const puzzle = parseDeductionPuzzle(text);
      const cards = range(puzzle.cards.length);
      const { verdict, count, conflict, trimmed } = finish(checkDeduction(puzzle));
      const minimalCards = conflict ?? trimmed;
      if (minimalCards) {
        expect(countSolutionsWith(puzzle, minimalCards)).toBe(count);
        for (const card of minimalCards)
          expect(countSolutionsWith(puzzle, omitCards(minimalCards, card))).toBeGreaterThan(count);
      }
      expect(
        finish(computeFunnel(puzzle)).map((stage) => Number(stage.count)),
        text,
      ).toEqual(
        range(cards.length + 1).map((length) =>
          countSolutionsWith(puzzle, range(length), Infinity),
        ),
      );
      verdicts.add(verdict);
    }),
    { numRuns: 300 },
  );
  expect(verdicts.size).toBe(3);
});

test('the funnel of many categories multiplies the counts of independent items', () => {
  const puzzle = parseDeductionPuzzle(readCaseText('logic/grid-8x10-r.logic'));
  // A search of all items together yields over 2,000 times.
  const stages = finish(runWithBudget(1000, computeFunnel(puzzle)));
  const exactCounts = stages.filter(({ isExact }) => isExact).map(({ count }) => count);
  expect(exactCounts.slice(1, 4)).toEqual([206_608n, 8052n, 114n]);
});

test('the funnel is exact up to 9!, and a bound above it', () => {
  const puzzle = parseDeductionPuzzle(
    `category A: ${[...'abcdefghij']}\ncategory B: ${range(10)}\nclue\na is not 0\nclue\nb is 1\nclue\nc is 2`,
  );
  expect(finish(computeFunnel(puzzle)).map(({ count, isExact }) => isExact && count)).toEqual([
    3_628_800n,
    false,
    322_560n,
    35_280n,
  ]);
});

test('the funnel of baseball has the counts of an enumeration without caching', () => {
  const stages = finish(computeFunnel(baseballPuzzle));
  expect(stages.map(({ count }) => Number(count))).toEqual([
    362_880, 322_560, 322_560, 287_280, 287_280, 221_040, 175_200, 82_656, 72_576, 18_696, 18_696,
    11_838, 308, 222, 134, 1, 1,
  ]);
});

test('solutions are counted without each assumption', () => {
  const { reliances } = finish(checkDeduction(baseballPuzzle));
  expect(reliances).toHaveLength(6);
  for (const { card, claim, count } of reliances) {
    const reducedCard = {
      ...baseballPuzzle.cards[card],
      claims: baseballPuzzle.cards[card].claims.toSpliced(claim, 1),
    };
    expect(count).toBe(
      finish(
        solveDeduction(
          { ...baseballPuzzle, cards: baseballPuzzle.cards.with(card, reducedCard) },
          1000,
        ),
      ).count,
    );
  }
});

test.each(['baseball-strict', 'baseball-strict-ja'])(
  '%s has the same one answer with no assumption',
  (name) => {
    const strictPuzzle = parseDeductionPuzzle(readFileSync(`examples/${name}.logic`, 'utf8'));
    expect(finish(solveDeduction({ ...strictPuzzle, useAssumptions: false })).solutions).toEqual([
      solution,
    ]);
  },
);

test('an order conflict has its cycle through a member of a set, and only a proven member', () => {
  const findCycleCards = (statement, conflict) => {
    const puzzle = parseDeductionPuzzle(
      `${readCaseText('logic/baseball.logic')}\nclue\n${statement}`,
    );
    const arcs = selectArcs(buildArcs(puzzle, puzzle.scales[0].id, conflict), conflict);
    return findShortestCycle(arcs).map(({ cards }) => cards.map((card) => card + 1));
  };
  expect(findCycleCards('height(Quill) > height(Osgood)', [14, 15, 16])).toEqual([[17], [15, 16]]);
  expect(findCycleCards('height(Quill) > height(Osgood)', [14, 16])).toEqual([]);
  expect(findCycleCards('height(Novak) > height(Osgood)', [14, 15, 16])).toEqual([]);
  expect(findCycleCards('height(pitcher) > height(Osgood)', [14, 15, 16])).toEqual([]);
});

test('an order conflict has its cycle, also through items that are one individual', () => {
  const findCycleCards = (puzzle) =>
    findShortestCycle(buildArcs(puzzle, puzzle.scales[0].id))
      .map(({ cards }) => cards[0] + 1)
      .sort();
  const text = readCaseText('logic/height-cycle.logic');
  expect(findCycleCards(parseDeductionPuzzle(text))).toEqual([1, 2, 4, 5]);
  expect(findCycleCards(setCardEnabled(parseDeductionPuzzle(text), 4, false))).toEqual([]);
  expect(
    findCycleCards(setCardEnabled(parseDeductionPuzzle(`${text}clue\nIvo is owl`), 4, false)),
  ).toEqual([1, 2, 4, 6]);
});

test.each([
  ['a few', omitCards(ALL_CARDS, 14)],
  ['too many to list', [0, 1, 2]],
])('with %s solutions, suggestions keep the answer and count what is left', (_, cards) => {
  const puzzle = enableOnlyCards(baseballPuzzle, cards);
  const suggestions = finish(suggestClues({ puzzle, answer: solution }));
  expect(suggestions.length).toBeGreaterThan(2);
  for (const { statement, count } of suggestions) {
    const narrowedPuzzle = addCard(puzzle, createCard([statement]));
    expect(finish(checkAnswer({ puzzle: narrowedPuzzle, answer: solution })).isSolution).toBe(true);
    expect(count).toBe(finish(solveDeduction(narrowedPuzzle, 1000)).count);
  }
  if (cards.length > 3)
    expect(suggestions[0].count).toBeLessThan(countSolutionsWith(baseballPuzzle, cards, 1000) / 4);
});

describe('a team’s answer', () => {
  const swapPositions = (a, b) =>
    solution.with(1, solution[1].with(a, solution[1][b]).with(b, solution[1][a]));
  const checkBaseballAnswer = (answer) => finish(checkAnswer({ puzzle: baseballPuzzle, answer }));

  test('may violate a card, only an assumption, or two cards together', () => {
    expect(checkBaseballAnswer(swapPositions(7, 6)).cards).toContain(15);
    expect(checkBaseballAnswer(swapPositions(0, 5))).toMatchObject({
      cards: [],
      jointCards: [1, 12],
      isJointAssumed: false,
    });
    const [alternativeSolution] = finish(
      solveDeduction(setCardEnabled(baseballPuzzle, 0, false)),
    ).solutions.filter((candidate) => String(candidate) !== String(solution));
    expect(checkBaseballAnswer(alternativeSolution)).toMatchObject({
      isSolution: false,
      cards: [],
      jointCards: [],
      assumptions: [0],
    });
  });
});

describe('dealing', () => {
  const dealToTeam = (puzzle, playerCount, seed = 1) =>
    finish(dealCards({ puzzle, teams: [{ playerCount, seed }] }))[0];

  function expectFairDeal(puzzle, result, playerCount) {
    const hands = unwrap(result);
    const cards = range(puzzle.cards.length);
    const handSizes = hands.map((hand) => hand.length);
    expect(hands).toHaveLength(playerCount);
    expect(hands.flat().sort((a, b) => a - b)).toEqual(cards);
    expect(Math.max(...handSizes) - Math.min(...handSizes)).toBeLessThanOrEqual(1);
    for (const hand of hands) expect(countSolutionsWith(puzzle, omitCards(cards, ...hand))).toBe(2);
  }

  test('baseball is dealt to up to twelve players, each of them required', () => {
    for (const playerCount of [1, 2, 5, 7, 12])
      expectFairDeal(baseballPuzzle, dealToTeam(baseballPuzzle, playerCount), playerCount);
    expect(
      [13, 16, 17].map((playerCount) => dealToTeam(baseballPuzzle, playerCount).error.code),
    ).toEqual(['noDeal', 'noDeal', 'tooFewCards']);
    expect(dealToTeam(baseballPuzzle, 5, 2)).toEqual(dealToTeam(baseballPuzzle, 5, 2));
    expect(dealToTeam(baseballPuzzle, 5, 2)).not.toEqual(dealToTeam(baseballPuzzle, 5, 3));
  });

  test('a puzzle with many spare testimonies is decided within a yield budget', () => {
    const puzzle = parseDeductionPuzzle(readCaseText('regressions/spare-testimonies.logic'));
    const teams = [3, 4].map((playerCount) => ({ playerCount, seed: 1 }));
    const deals = finish(runWithBudget(2000, dealCards({ puzzle, teams })));
    expectFairDeal(puzzle, deals[0], 3);
    expect(deals[1].error.code).toBe('noDeal');
  });

  test.each([
    [5, 5],
    [16, 12],
  ])('the largest team of at most %i that baseball is dealt to has %i', (maxSize, expected) => {
    expect(finish(findTeamSize({ puzzle: baseballPuzzle, maxSize }))).toBe(expected);
  });

  test('with every card written twice, duplicates must share a hand', () => {
    const text = 'clue\na is 1\nclue\nb is 2\nclue\nc is 3\n';
    const puzzle = parseDeductionPuzzle(
      `category A: a, b, c, d\ncategory B: 1, 2, 3, 4\n${text}${text}`,
    );
    for (const playerCount of [2, 3])
      expectFairDeal(puzzle, dealToTeam(puzzle, playerCount), playerCount);
    expect(dealToTeam(puzzle, 4).error.code).toBe('noDeal');
    expect(dealToTeam(enableOnlyCards(puzzle, [0]), 1).error.code).toBe('notUnique');
  });
});
