import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCaseText } from '#tests/support/cases';
import { anyDeductionPuzzles } from '#tests/support/deduction';
import { parseDeductionPuzzle } from '#tests/support/puzzles';
import { range } from '../../core/lists';
import { finish } from '../../core/task';
import { checkDeduction, solveDeduction } from './check';
import { getSolutionNames } from './model';
import { encodePuzzle } from './solver/encode';
import { enumerateSolutions } from './solver/enumerate';

const solvePuzzle = (puzzle, limit) => finish(solveDeduction(puzzle, limit));
const countSolutions = (text) => solvePuzzle(parseDeductionPuzzle(text), Infinity).count;

describe('recorded cases', () => {
  test.each(Object.entries(JSON.parse(readCaseText('logic/answers.json'))))(
    '%s',
    (name, expected) => {
      const puzzle = parseDeductionPuzzle(readCaseText(`logic/${name}`));
      const { verdict, count, solutions } = solvePuzzle(puzzle, 1001);
      expect({ verdict, count }).toEqual({
        verdict: expected.verdict,
        count: expected.count ?? 1001,
      });

      if (expected.solution) {
        const itemNames = puzzle.categories.map(({ items }, category) =>
          solutions[0][category].map((item) => items[item].name),
        );
        expect(itemNames).toEqual(
          puzzle.categories.map(({ name }) => expected.solution.map((row) => row[name])),
        );
      }
      if (expected.count_without_assumptions) {
        expect(solvePuzzle({ ...puzzle, useAssumptions: false }, 1001).count).toBe(
          expected.count_without_assumptions,
        );
      }
      if (expected.redundant) {
        const { spare } = finish(checkDeduction(puzzle));
        expect(spare.map((card) => card + 1)).toEqual(expected.redundant);
      }
    },
  );
});

test('finds the solutions and the cross table that brute force does', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(anyDeductionPuzzles, ({ text, bruteForce }) => {
      const puzzle = parseDeductionPuzzle(text);
      const expected = bruteForce();
      const actual = [...enumerateSolutions(finish(encodePuzzle(puzzle)))].filter(Boolean);
      expect(actual.map(String).sort(), text).toEqual(expected.map(String).sort());

      const getCandidates = (category, item, otherCategory) =>
        expected
          .flatMap((solution) =>
            solution[otherCategory].filter(
              (_, individual) => solution[category][individual] === item,
            ),
          )
          .reduce((mask, otherItem) => mask | (1 << otherItem), 0);
      const table = puzzle.categories.map(({ items }, category, categories) =>
        items.map((_, item) =>
          categories.map((_, otherCategory) => getCandidates(category, item, otherCategory)),
        ),
      );
      const report = finish(checkDeduction(puzzle));
      expect(report.table, text).toEqual(expected.length > 0 ? table : undefined);
      verdicts.add(report.verdict);
    }),
    { numRuns: 150 },
  );
  expect(verdicts.size).toBe(3);
});

const THREE_ITEM_HEADER = 'category Name: a, b, c\ncategory Pet: x, y, z\n';

test('solutions that differ only in traits and scales count once', () => {
  expect(countSolutions(`${THREE_ITEM_HEADER}trait t\nscale s\nclue\na is t or s(a) < s(b)`)).toBe(
    6,
  );
});

test('“is not” is stronger than “not … is”', () => {
  expect(countSolutions(`${THREE_ITEM_HEADER}clue\n{a, b} is not {x, y}`)).toBe(0);
  expect(countSolutions(`${THREE_ITEM_HEADER}clue\nnot {a, b} is {x, y}`)).toBe(4);
});

test('except groups to the left, and an empty subject is vacuously true', () => {
  expect(countSolutions(`${THREE_ITEM_HEADER}clue\neveryone except a except b is x`)).toBe(2);
  expect(countSolutions(`${THREE_ITEM_HEADER}clue\na except a is x\na except a is not x`)).toBe(6);
});

test.each([
  ['1, 2, 3, 4', 'a is 4 and Seat(b) = Seat(a) + 1 and b is 1'],
  ['1, 2, 3, 4', 'a is 4 and Seat(a) + 1 = Seat(b) and b is 1'],
  ['0, 1, 2, 3', 'a is 0 and Seat(b) = Seat(a) - 1 and b is 3'],
  ['12, 3, 6, 9', 'a is 12 and b is 3 and distance(Seat, a, b) = 3'],
  ['10, 20, 30, 40', 'a is 40 and Seat(b) = Seat(a) + 20 and b is 20'],
])('the seats %s wrap round in “%s”', (seats, statement) => {
  expect(
    countSolutions(`category Name: a, b, c, d\ncircular Seat: ${seats}\nclue\n${statement}`),
  ).toBe(2);
});

test('proves that 20 people cannot share 19 places', () => {
  const names = range(20).map((i) => `p${i}`);
  expect(
    countSolutions(
      `category Name: ${names}\nordered Place: ${range(20)}\nclue\nPlace(everyone) < 19`,
    ),
  ).toBe(0);
});

test('proves that 11 items cannot share 10, when neither category names the individuals', () => {
  const createItems = (letter, count) => range(count).map((i) => letter + i);
  const header = [...'abc']
    .map((letter) => `category ${letter}: ${createItems(letter, 20)}\n`)
    .join('');
  expect(
    countSolutions(`${header}clue\n{${createItems('b', 11)}} is {${createItems('c', 10)}}`),
  ).toBe(0);
});

describe('a contradiction that only counting shows', () => {
  const createItems = (letter, count) => range(count).map((i) => letter + i);
  const header = [...'abc']
    .map((letter) => `category ${letter}: ${createItems(letter, 16)}\n`)
    .join('');
  const getVerdict = (lines) =>
    solvePuzzle(parseDeductionPuzzle(`${header}trait t\nscale s\nclue\n${lines}`)).verdict;

  test.each([
    (itemCount) => `{${createItems('b', itemCount)}} is t\n{${createItems('c', 8)}} is not t`,
    (itemCount) =>
      `everyone except {${createItems('c', 8)}} is t\n{${createItems('b', itemCount)}} is not t`,
    (itemCount) => `count(everyone is t) = 8\n{${createItems('c', itemCount)}} is t`,
    (itemCount) => `s({${createItems('b', itemCount)}}) < s({${createItems('c', 8)}})`,
  ])('is found, and only where there is one (%#)', (createStatements) => {
    expect([8, 9].map((itemCount) => getVerdict(createStatements(itemCount)))).toEqual([
      'multiple',
      'none',
    ]);
  });
});

test.each([
  ['repeated-items', 'Ana blue, Bo red, Cy red'],
  ['attribute-liars', 'Ana liar, Bo honest'],
  ['attribute-numbers', 'Ana 5, Bo 1'],
])('%s has the one solution %s', (name, expected) => {
  const puzzle = parseDeductionPuzzle(readCaseText(`regressions/${name}.logic`));
  const { verdict, solutions } = solvePuzzle(puzzle);
  const rows = getSolutionNames(puzzle.categories, solutions[0]);
  expect([verdict, rows.map((row) => row.join(' ')).join(', ')]).toEqual(['unique', expected]);
});
