import { describe, expect, test } from 'vitest';
import { measureGuessRate } from '#tests/support/drill-guesser';
import {
  generateGames,
  LEARNER_STYLES,
  listDrilledRules,
  listMasteredByDay,
  simulateLearner,
} from '#tests/support/simulated-learners';
import { range } from '../core/lists';
import { createRandom } from '../core/random';
import { KINDS } from '../kinds/registry';
import { NO_EVIDENCE } from './evidence';
import { getDrillGuessChance } from './guess-chance';
import { computeMasteryLevel } from './mastery';

const DAY_COUNT = 24;

describe.each(KINDS)('simulated players of %s', (kind) => {
  const games = generateGames(kind, DAY_COUNT, 1);
  const simulateDays = (name) => listMasteredByDay(simulateLearner(games, LEARNER_STYLES[name], 1));

  test('the expert and the learner master the simplest rules, the expert sooner', () => {
    const players = ['expert', 'learner'].map(simulateDays);
    for (const days of players)
      expect(days.at(-1)).toEqual(expect.arrayContaining(listDrilledRules(kind).slice(0, 3)));
    const [expertDay, learnerDay] = players.map((days) => days.findIndex(({ length }) => length));
    expect(expertDay).toBeLessThan(learnerDay);
  });

  test.each(['hintLeaner', 'randomGuesser', 'guessAndUndo'])('%s never masters a rule', (name) => {
    expect(simulateDays(name).flat()).toEqual([]);
  });
});

test.each([
  ['blocks', 'guess'],
  ['blocks', 'P5'],
  ['deduction', 'lastOne'],
])('a random answer to a %s drill of %s passes no more often than is assumed', (kind, rule) => {
  const rate = measureGuessRate({ kind, rule }, 10, 1);
  expect(rate).toBeGreaterThan(0);
  expect(rate).toBeLessThanOrEqual(getDrillGuessChance({ kind, rule }));
});

test.each([0.3, 0.5, 0.75])(
  'under 1 in 100 guessers are masters after 300 drills with a guess chance of %d',
  (guessChance) => {
    const random = createRandom(1);
    const drawSample = () => ({
      guessChance,
      counts: { ...NO_EVIDENCE, [random(100) < 100 * guessChance ? 'unaided' : 'mistaken']: 1 },
    });
    const levels = range(500).map(() => computeMasteryLevel(range(300).map(drawSample)));
    expect(levels.filter((level) => level === 'mastered').length).toBeLessThan(5);
  },
);
