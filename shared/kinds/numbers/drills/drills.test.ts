import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { generateDrills } from '../../../course/drill-generation';
import { createDrillGuide } from '../../../course/drill-jobs';
import { PLAYER_MESSAGES } from '../../../messages/player';
import { applyReadings } from '../../../text/furigana';
import { numbersEngine } from '../engine';
import { serializeExpression } from '../expression';
import { numbersRuleGenerator } from '../generator/rule-generator';
import { createPuzzle } from '../model';
import { createJoinMove, createTypeMove, numbersRules } from '../play';
import { classifySolution, listStrategies, STRATEGY_IDS } from '../reasoning/strategies';
import { DEFAULT_RULES } from '../rules';
import { NumbersSolver } from '../solver/solver';
import { creditMove } from './credit';
import { drillJudge } from './judge';

const createState = (puzzle) => ({
  puzzle,
  position: numbersRules.createPosition(puzzle),
  solution: unwrap(finish(numbersEngine.solve(puzzle))),
});

function judgeMoves(state, strategy, moves) {
  const answer = moves.reduce(
    (position, move) => numbersRules.applyMove(state.puzzle, position, move),
    state.position,
  );
  return finish(drillJudge.judgeAnswer(state, strategy, answer, PLAYER_MESSAGES.en));
}

/** Returns every solution of `puzzle`, with some rearrangements. */
const listSolutions = (puzzle) =>
  [...new NumbersSolver(puzzle).enumerateSolutions(puzzle.target)].flatMap(
    (solution) => solution?.expression ?? [],
  );

test.each([
  ['25 + 8 - 3', 'sum'],
  ['(25 + 8) * 1 - 3', 'sum'],
  ['(4 + 3) * 6', 'factor'],
  ['4 * 6 / 1', 'factor'],
  ['3 * 25 + 4', 'adjust'],
  ['100 - (3 * 9 - 4)', 'adjust'],
  ['6 + 4 + 8 / 8', 'makeOne'],
  ['3 * 8 * (5 - 4)', 'makeOne'],
  ['3 * 5 * 8 / 5', 'makeOne'],
  ['5 + 3 * 8 - 5', 'makeOne'],
  ['6 * 10 / 4', 'divide'],
  ['6 / 4 * 10', 'divide'],
  ['(25 + 3) * 6 + 2', 'distribute'],
  ['(5 - 1 / 5) * 5', 'fraction'],
  ['8 / (3 - 8 / 3)', 'fraction'],
])('%s is by the strategy %s', (text, strategy) => {
  const puzzle = createPuzzle(DEFAULT_RULES.ticket, text.match(/\d+/g).map(Number), 0);
  const [{ expression }] = numbersRules.applyMove(puzzle, [], createTypeMove(text));
  expect(classifySolution(expression)).toBe(strategy);
});

describe.each(STRATEGY_IDS)('%s', (strategy) => {
  test.each([1, 2, 3])(
    'is the simplest strategy for the drill and the puzzle of seed %i',
    (seed) => {
      const { puzzle } = finish(
        numbersRuleGenerator.generateDrill(strategy, createRandom(seed), { language: 'en' }),
      );
      const wholePuzzle = finish(
        numbersRuleGenerator.generatePuzzle(strategy, createRandom(seed), { language: 'en' }),
      );
      for (const solutions of [puzzle, wholePuzzle].map(listSolutions)) {
        const ranks = solutions.map((solution) => STRATEGY_IDS.indexOf(classifySolution(solution)));
        expect(STRATEGY_IDS[Math.min(...ranks)]).toBe(strategy);
      }
      for (const solution of listSolutions(wholePuzzle))
        expect(listStrategies(solution)).toContain(strategy);

      const state = createState(puzzle);
      const steps = finish(drillJudge.describeAnswer(state, strategy, PLAYER_MESSAGES.ja));
      const ownMoves = listSolutions(puzzle)
        .filter((solution) => classifySolution(solution) === strategy)
        .map((solution) => createTypeMove(serializeExpression(solution, 'exact')));
      for (const move of [...steps.flatMap(({ moves }) => moves), ...ownMoves]) {
        expect(judgeMoves(state, strategy, [move]).verdict).toBe('correct');
        expect(finish(creditMove(state, move))).toMatchObject([
          { rule: strategy, isCorrect: true },
        ]);
      }
    },
  );
});

test('the worked answer of every sum drill has a subtraction', () => {
  const drills = finish(
    generateDrills({ kind: 'numbers', rule: 'sum', seed: 0, count: 30, language: 'en' }),
  );
  for (const drill of drills) {
    const { steps } = finish(createDrillGuide({ drill, language: 'en' }));
    expect(steps.at(-1).text).toContain('−');
  }
});

test('every Japanese strategy text has readings for its harder words', () => {
  const { numberDrills, play } = PLAYER_MESSAGES.ja;
  const texts = Object.values(numberDrills.strategies).flatMap(Object.values);
  const textWithReadings = applyReadings(play.withReadings(texts.join('')));
  expect(textWithReadings).toContain('もくひょう');
  expect(textWithReadings).not.toMatch(/目標|[差調変倍]/);
});

test('a drill says that every number is needed, and a target made with fewer is no mistake', () => {
  const state = createState(createPuzzle(DEFAULT_RULES.ticket, [2, 3, 7, 8], 10));
  expect(drillJudge.getPrompt(state.puzzle, 'sum', PLAYER_MESSAGES.en)).toContain('every number');
  expect(judgeMoves(state, 'sum', [createTypeMove('2 + 8')])).toMatchObject({
    verdict: 'incomplete',
    text: 'You made 10. Now find a way that uses every number.',
  });
});

describe('making 30 from 3, 6 and 4', () => {
  const state = createState(createPuzzle(DEFAULT_RULES.countdown, [3, 6, 4], 30));

  test.each([
    ['6 + 4', 'factor', 'incomplete', 'until you have 30'],
    ['6 * 4', 'factor', 'false', 'That leaves 3 and 24, which cannot make 30.'],
    ['6 * 4 + 3', 'factor', 'false', '6 × 4 + 3 = 27, not 30.'],
    ['3 * (4 + 6)', 'factor', 'correct', '3 × (4 + 6) = 30'],
    ['3 * (4 + 6)', 'adjust', 'otherRule', 'uses “Look for factors”'],
  ])('%s for %s is %s', (answer, strategy, verdict, text) => {
    expect(judgeMoves(state, strategy, [createTypeMove(answer)])).toMatchObject({
      verdict,
      text: expect.stringContaining(text),
    });
  });

  test('a wrong answer is charged to the strategy that was missed, and a first join to none', () => {
    expect(finish(creditMove(state, createTypeMove('6 * 4 + 3')))).toMatchObject([
      { rule: 'factor', isCorrect: false },
    ]);
    expect(finish(creditMove(state, createJoinMove(1, '+', 2)))).toEqual([]);
  });
});
