// Classifies simulated players. The seed is fixed, because each bound below is a statistical one.
import { describe, expect, test } from 'vitest';
import {
  createPartialGuesser,
  GUESSERS,
  LEARNERS,
  STRUGGLERS,
} from '#tests/support/playing-styles';
import { countAcquirers, simulateProgress } from '#tests/support/simulated-players';
import { sum } from '../core/lists';
import { PATTERNS } from '../core/patterns';
import { computeClassPoints, findWeakestPattern } from './learning';

const PLAYER_COUNT = 10;

const simulatePlayers = (getStyle, puzzleCount = 12) =>
  simulateProgress({ seed: 1, getStyle }, PLAYER_COUNT, puzzleCount);

test.each(Object.entries(GUESSERS))('%s acquires nothing', (_, style) => {
  const players = simulatePlayers(() => style);
  expect(players.map(({ solvedCount }) => solvedCount)).toEqual(Array(PLAYER_COUNT).fill(12));
  expect(countAcquirers(players)).toEqual([0, 0, 0, 0, 0]);
});

// One who is right two times in three has a flawless streak by chance, for about 1 pattern in 200.
test.each(Object.entries(STRUGGLERS))('%s acquires at most 1 pattern in 50', (_, style) => {
  expect(sum(countAcquirers(simulatePlayers(() => style)))).toBeLessThanOrEqual(1);
});

test.each(Object.entries(LEARNERS))('%s acquires every pattern', (_, style) => {
  const acquirerCounts = countAcquirers(simulatePlayers(() => style));
  expect(Math.min(...acquirerCounts)).toBeGreaterThanOrEqual(0.8 * PLAYER_COUNT);
});

test.each(PATTERNS)('guessing only %s leaves it unacquired, and the weakest', (guessedPattern) => {
  const players = simulatePlayers(() => createPartialGuesser([guessedPattern]));
  const acquirerCounts = countAcquirers(players);
  expect(acquirerCounts[PATTERNS.indexOf(guessedPattern)]).toBe(0);
  expect(Math.max(...acquirerCounts)).toBe(PLAYER_COUNT);
  expect(findWeakestPattern(players)).toBe(guessedPattern);
});

describe('a guesser', () => {
  test('who learns later acquires each pattern, and only after that', () => {
    const getStyle = (index) => (index < 5 ? GUESSERS.cyclesQuickly : LEARNERS.flawless);
    const acquisitions = simulatePlayers(getStyle, 24).flatMap(({ mastery }) =>
      PATTERNS.map((pattern) => mastery[pattern].acquiredAt),
    );
    expect(acquisitions).not.toContain(undefined);
    expect(Math.min(...acquisitions)).toBeGreaterThanOrEqual(5 + 3);
  });

  test('is timed from the last right entry', () => {
    const points = computeClassPoints(simulatePlayers(() => GUESSERS.correctsEveryCell, 3));
    expect(new Set(points.map(({ seconds }) => seconds))).toEqual(new Set([23]));
  });

  test('does not shorten the class’s curve', () => {
    const learners = simulatePlayers(() => LEARNERS.flawless, 3);
    const guessers = simulatePlayers(() => GUESSERS.cyclesQuickly, 3);
    const points = computeClassPoints([...learners, ...guessers]);
    expect(points.filter(({ isAccurate }) => isAccurate)).toEqual(computeClassPoints(learners));
  });
});
