import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCaseText } from '#tests/support/cases';
import { anyDeductionPuzzles, createUniqueWidePuzzle } from '#tests/support/deduction';
import { isEntailed } from '#tests/support/entailment';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { createExplanation } from '../../../core/explanation';
import { range } from '../../../core/lists';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { CATALOGS } from '../../../messages/catalogs';
import { checkDeduction, explainDeduction, explainMark } from '../check';
import { getMarkState, getPairKey } from '../marks';
import { narrateSteps } from '../language/explanation/narrate';
import { ratePuzzle } from './explain';
import { LiteralIndex } from './literal-index';
import { MarkTrail } from './mark-trail';
import { getAddedMarks, getCitedCards, getRuleRank, RULE_NAMES, RULES } from './step';

const getStepTexts = (puzzle, steps, language = 'en') =>
  narrateSteps(puzzle, steps, CATALOGS[language]).map(({ text }) => text);

const getCards = (puzzle, step) =>
  (step.reason.type === 'copy' ? getCitedCards(step) : step.cards).map(
    (index) => puzzle.cards[index],
  );

/**
 * Checks that each step's premises are known, and that they and its cards entail its conclusions.
 */
function expectSoundSteps(puzzle, steps) {
  const texts = getStepTexts(puzzle, steps);
  const literalIndex = new LiteralIndex(puzzle);
  let provedMarks = [];
  let currentMarks = [];
  for (const [index, step] of steps.entries()) {
    if (!step.supposed) currentMarks = provedMarks;
    for (const { mark, card } of step.givenMarks)
      expect(isEntailed(puzzle, [puzzle.cards[card]], [], [mark]), texts[index]).toBe(true);
    currentMarks = [...currentMarks, ...step.givenMarks.map(({ mark }) => mark)];
    // A premise may be a copy of one of the step's own routine marks.
    const trail = new MarkTrail(literalIndex);
    trail.assume(currentMarks.map((mark) => literalIndex.toLiteral(mark)));
    expect(
      step.premises.filter((mark) => !trail.isKnown(literalIndex.toLiteral(mark))),
      texts[index],
    ).toEqual([]);
    if (step.rule !== 'guess')
      expect(
        isEntailed(puzzle, getCards(puzzle, step), step.premises, step.conclusions),
        texts[index],
      ).toBe(true);
    currentMarks = [...currentMarks, ...step.conclusions];
    if (step.propagatedMarks.length > 0 && currentMarks.length < 100) {
      expect(isEntailed(puzzle, [], currentMarks, step.propagatedMarks), texts[index]).toBe(true);
    }
    currentMarks.push(...step.propagatedMarks);
    if (!step.supposed) provedMarks = currentMarks;
    if (step.reason.type === 'suppose')
      expect(step.reason.refutation.steps.length).toBeLessThanOrEqual(4);
  }
  for (const language of ['en', 'ja']) {
    expect(
      getStepTexts(puzzle, steps, language).filter((text) =>
        /undefined|NaN|[{}]| \.|「」/.test(text),
      ),
    ).toEqual([]);
  }
  return provedMarks;
}

const cases = Object.entries(JSON.parse(readCaseText('logic/answers.json')))
  .filter(([, { verdict }]) => verdict === 'unique')
  .map(([name]) => {
    const puzzle = parseDeductionPuzzle(readCaseText(`logic/${name}`));
    return { name, puzzle, ...unwrap(finish(explainDeduction(puzzle))) };
  });

test.each(cases)('$name is explained to the end, and each step follows', ({ puzzle, steps }) => {
  const { categories } = puzzle;
  const marks =
    categories.length > 6
      ? steps.flatMap((step) => (step.supposed ? [] : getAddedMarks(step)))
      : expectSoundSteps(puzzle, steps);
  const pairings = marks.filter(({ type, holds }) => type === 'pair' && holds);
  expect(new Set(pairings.map(({ a, b }) => getPairKey(a, b))).size).toBe(
    (categories[0].items.length * categories.length * (categories.length - 1)) / 2,
  );
});

test('knowing the answer changes no rating', () => {
  for (const { name, puzzle } of cases)
    expect(finish(ratePuzzle(puzzle)), name).toEqual(finish(checkDeduction(puzzle)).rating);
});

test('the steps that are shown have the grade of the rating, and no harder rule', () => {
  for (const { name, puzzle, steps, ...rating } of cases) {
    expect(createExplanation(steps, RULES).grade, name).toBe(rating.grade);
    expect(Math.max(...steps.map(({ rule }) => getRuleRank(rule))), name).toBeLessThanOrEqual(
      getRuleRank(rating.hardest),
    );
    expect(rating, name).toMatchObject(finish(ratePuzzle(puzzle)));
  }
});

const wideCases = range(80).map((seed) => {
  const { text, solution } = createUniqueWidePuzzle(seed);
  const puzzle = parseDeductionPuzzle(text);
  return { text, solution, puzzle, ...unwrap(finish(explainDeduction(puzzle))) };
});

test('puzzles with repeated items and attributes are explained to the end, and each step follows', () => {
  for (const { text, solution, puzzle, steps } of wideCases) {
    const [{ items: names }, ...categories] = puzzle.categories;
    const expectedMarks = categories.flatMap(({ items }, category) =>
      names.map(({ id }, individual) => ({
        type: 'pair',
        a: id,
        b: items[solution[category + 1][individual]].id,
        holds: true,
      })),
    );
    expect(expectSoundSteps(puzzle, steps), text).toEqual(expect.arrayContaining(expectedMarks));
  }
});

test('those puzzles and the boats use every rule', () => {
  const boatsPuzzle = parseDeductionPuzzle(readFileSync('examples/boats.logic', 'utf8'));
  const boatsCase = unwrap(finish(explainDeduction(boatsPuzzle)));
  expectSoundSteps(boatsPuzzle, boatsCase.steps);
  const usedRules = new Set(
    [...cases, ...wideCases, boatsCase].flatMap(({ steps }) => steps.map(({ rule }) => rule)),
  );
  expect([...usedRules].sort()).toEqual([...RULE_NAMES, 'guess', 'deadEnd'].sort());
});

test.each(['baseball.logic', 'baseball-ja.logic', 'zebra.logic'])(
  '%s takes at most 20 steps and no guess',
  (file) => {
    const { steps, guesses } = cases.find(({ name }) => name === file);
    expect([steps.length <= 20, guesses]).toEqual([true, 0]);
  },
);

test('statements of every form give sound reasons for the marks that they force', () => {
  let explainedCount = 0;
  fc.assert(
    fc.property(anyDeductionPuzzles, fc.nat(), ({ text }, choice) => {
      const puzzle = parseDeductionPuzzle(text);
      const { table } = finish(checkDeduction(puzzle));
      const [firstCategory, secondCategory] = puzzle.categories;
      const marks = firstCategory.items.flatMap((itemA, i) =>
        secondCategory.items.flatMap((itemB, j) => {
          const holds = table && getMarkState(table[0][i][1], j);
          return holds === undefined ? [] : { type: 'pair', a: itemA.id, b: itemB.id, holds };
        }),
      );
      if (marks.length === 0) return;
      const mark = marks[choice % marks.length];
      expect(
        expectSoundSteps(puzzle, finish(explainMark({ puzzle, table, mark })).steps),
        text,
      ).toContainEqual(mark);
      explainedCount++;
    }),
    { numRuns: 700 },
  );
  expect(explainedCount).toBeGreaterThan(80);
});

test('a mark that one card gives is explained by that card alone', () => {
  const puzzle = parseDeductionPuzzle(readFileSync('examples/baseball.logic', 'utf8'));
  const { table } = finish(checkDeduction(puzzle));
  const quill = puzzle.categories[0].items[7];
  const leftFielder = puzzle.categories[1].items[6];
  const { steps } = finish(
    explainMark({
      puzzle,
      table,
      mark: { type: 'pair', a: quill.id, b: leftFielder.id, holds: false },
    }),
  );
  expect(getStepTexts(puzzle, steps)).toEqual(['Clue 16 rules out the left fielder for Quill.']);
});

test('a puzzle that is explained without a long supposition is not rated expert', () => {
  const puzzle = parseDeductionPuzzle(`category Pupil: Amir, Emil, Hana, Jade
category Jumper: blue, green, grey, purple
ordered Journey: 5, 10, 15, 20
clue
  Amir is not {blue, green}
clue
  Journey(grey) = Journey(Amir) + 5
clue
  different {Emil, blue, 10}
clue
  Journey(blue) = Journey(Jade) + 10`);
  const { grade, hardest, effort, steps } = unwrap(finish(explainDeduction(puzzle)));
  expect([grade, hardest]).toEqual(['hard', 'suppose']);
  expect(createExplanation(steps, RULES).hardest).toBe('suppose');
  expect(finish(ratePuzzle(puzzle))).toEqual({ grade, hardest, effort });
});

test('a short supposition is found although the simplest rules refute its hypothesis in more steps', () => {
  const puzzle = parseDeductionPuzzle(`category Passengers: Ines, Jonas, Kofi, Lena
ordered Cabins: 11, 12, 13, 14
category Luggage: trunk, violin, hatbox, rucksack
clue
  Cabins(Kofi) = Cabins(Ines) + 2
clue
  trunk is 14
clue
  Lena is not {trunk, hatbox}
clue
  Jonas is {12, 14}
clue
  rucksack is 11`);
  const { grade, hardest, effort, steps } = unwrap(finish(explainDeduction(puzzle)));
  expect([grade, hardest]).toEqual(['hard', 'suppose']);
  expect(createExplanation(steps, RULES).hardest).toBe('suppose');
  expect(finish(ratePuzzle(puzzle))).toEqual({ grade, hardest, effort });
  expectSoundSteps(puzzle, steps);
});
