import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createHandArbitrary,
  createTestPuzzle,
  formatRatio,
  parseTree,
} from '#tests/support/numbers';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { CATALOGS } from '../../../messages/catalogs';
import { scoreOperations } from '../effort';
import { numbersEngine } from '../engine';
import { createJoinMove, numbersRules } from '../play';
import { DEFAULT_RULES } from '../rules';
import { formatValue } from '../value';
import { explainNumbers } from './explain';
import { narrateSteps } from './narrate';

const getStepTexts = (puzzle, language = 'en') =>
  narrateSteps(unwrap(finish(explainNumbers(puzzle))).steps, CATALOGS[language].numberSteps).map(
    ({ text }) => text,
  );

test('says why 3 4 7 8 is hard, and works backwards to its answer', () => {
  const [requirementText, firstStepText, , , checkText] = getStepTexts(
    createTestPuzzle([3, 4, 7, 8], 10, 'ticket'),
  );
  expect(requirementText).toContain('Whole numbers alone never get there');
  expect(firstStepText).toContain(
    'If 8 × □ = 10, then □ = 10 ÷ 8 = 5/4. So make 5/4 from 3, 7 and 4.',
  );
  expect(checkText).toContain('8 × (3 − 7 ÷ 4) = 10');
  expect(getStepTexts(createTestPuzzle([3, 4, 7, 8], 10, 'ticket'), 'ja')[1]).toContain(
    '3、7、4 から 5/4 を作ります',
  );
});

test('the efforts of the steps add up to that of a puzzle with one solution', () => {
  const puzzle = createTestPuzzle([3, 4, 7, 8], 10, 'ticket');
  const { effort, steps } = unwrap(finish(explainNumbers(puzzle)));
  const scoredOperations = scoreOperations(puzzle, steps.at(-1).solution);
  expect(scoredOperations.map(({ penalties }) => penalties)).toEqual([
    ['fraction'],
    ['fraction'],
    [],
  ]);
  expect(scoredOperations.reduce((total, step) => total + step.effort, 0)).toBe(effort);
});

test('a position is explained and rated by its remaining operations', () => {
  const puzzle = createTestPuzzle([3, 4, 7, 8], 10, 'ticket');
  const position = numbersRules.applyMove(
    puzzle,
    numbersRules.createPosition(puzzle),
    createJoinMove(2, '/', 1),
  );
  const explanation = finish(numbersEngine.explain({ puzzle, position }));
  expect(explanation.steps.map(({ rule }) => rule)).toEqual(['undo', 'direct', 'check']);
  expect(explanation.effort).toBeLessThan(unwrap(finish(explainNumbers(puzzle))).effort);
});

test('a puzzle with no solution has no explanation', () => {
  expect(finish(explainNumbers(createTestPuzzle([1, 1], 5))).error).toBe('none');
});

test('every equation in an explanation is true', () => {
  const evaluateText = (text) => {
    const asciiText = text
      .replace(/(^|\()−/g, '$10-')
      .replace(/[−×÷]/g, (symbol) => '-*/'['−×÷'.indexOf(symbol)]);
    return formatRatio(parseTree(asciiText, DEFAULT_RULES.ticket).value);
  };
  fc.assert(
    fc.property(
      createHandArbitrary(fc.bigInt(0n, 9n), 3, 5),
      fc.bigInt(-3n, 30n),
      (hand, target) => {
        const puzzle = { ...hand, target };
        fc.pre(finish(explainNumbers(puzzle)).ok && !hand.numbers.includes(target));
        const equations = [
          ...getStepTexts(puzzle)
            .join(' ')
            .matchAll(/(?<=[:;,.=] )([\d(][\d ()+−×÷/]*) = (−?[\d/]+)/g),
        ];
        expect(equations.length).toBeGreaterThan(0);
        for (const [, left, right] of equations)
          expect(evaluateText(left)).toBe(evaluateText(right));
      },
    ),
    { numRuns: 150 },
  );
});

test.each([
  [
    [3, 7, 8, 8],
    ['10', '3', '1'],
  ],
  [
    [3, 4, 7, 8],
    ['10', '5/4', '7/4'],
  ],
])('a hint for %j has a step for each of the subgoals %j', (numbers, expectedSubgoals) => {
  const puzzle = createTestPuzzle(numbers, 10, 'ticket');
  const position = numbersRules.createPosition(puzzle);
  const steps = finish(numbersEngine.findHint({ puzzle, position }));
  expect(steps.map(({ operation }) => formatValue(operation.value))).toEqual(expectedSubgoals);
});

test('a hint opens with the target, from which its steps start', () => {
  const puzzle = createTestPuzzle([3, 7, 8, 8], 10, 'ticket');
  const state = { puzzle, position: numbersRules.createPosition(puzzle) };
  const steps = finish(numbersEngine.findHint(state));
  expect(
    numbersEngine.describeSteps(state, steps, CATALOGS.en).filter(({ opensHint }) => opensHint),
  ).toMatchObject([{ locationText: 'Work backwards from 10. What could the last step be?' }]);
});

test.each([
  [[7, 12], 5],
  [[2, 7, 3], 15],
])('%j is as easy with the negation of the target %i', (numbers, target) => {
  const [positive, negative] = [target, -target].map((signedTarget) =>
    unwrap(finish(explainNumbers(createTestPuzzle(numbers, signedTarget, 'ticket')))),
  );
  expect(negative.grade).toBe(positive.grade);
  expect(negative.steps.map(({ rule }) => rule)).not.toContain('need');
});
