import { expect, test } from 'vitest';
import { collectBatch } from '../../core/batch';
import { finish } from '../../core/task';
import { getCanonicalKey } from './format';
import { runNumbersTrials } from './generator/generate';
import { PRESETS } from './presets';
import { generateGradedBatch } from './graded-batch';
import { DEFAULT_RULES } from './rules';

function generateTickets(count, overrides = {}) {
  const options = {
    ...PRESETS['make-10'],
    rules: DEFAULT_RULES.ticket,
    conditions: [],
    ...overrides,
  };
  const generateBatch = async (request) => finish(collectBatch(runNumbersTrials, request));
  return generateGradedBatch({ options, count, seed: 1 }, generateBatch, () => {});
}

const formatGradeInitials = ({ candidates }) =>
  candidates.map(({ rating }) => rating.grade.slice(0, 2)).join(' ');

test('each grade fills its quota, and effort is nondecreasing', async () => {
  const batch = await generateTickets(10);
  expect(formatGradeInitials(batch)).toBe('ea ea ea me me me ha ha ex ex');
  const efforts = batch.candidates.map(({ rating }) => rating.effort);
  expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
  expect(formatGradeInitials(await generateTickets(1))).toBe('ea');
});

test('the grades do not all draw the same numbers', async () => {
  const { candidates } = await generateTickets(8, {
    ...PRESETS.countdown,
    rules: DEFAULT_RULES.countdown,
  });
  expect(new Set(candidates.map(({ puzzle }) => String(puzzle.numbers))).size).toBe(8);
});

test('higher grades fill the quota of an empty grade, and a short batch has an error', async () => {
  expect(formatGradeInitials(await generateTickets(3, { conditions: ['fractions'] }))).toBe(
    'ex ex ex',
  );
  const { candidates, error } = await generateTickets(8, { tiles: [1, 2, 3, 4] });
  expect([candidates.length, error]).toEqual([1, { code: 'noOthers', details: [1] }]);
});

test('lower grades fill the quota of empty top grades', async () => {
  const rules = { ...DEFAULT_RULES.countdown, operators: ['+'] };
  const batch = await generateTickets(12, {
    rules,
    tiles: [1, 2, 3, 4, 5, 6],
    drawn: 2,
    targets: [1, 20],
  });
  expect(batch.error).toBeUndefined();
  expect(formatGradeInitials(batch)).toBe(Array(12).fill('ea').join(' '));
  expect(new Set(batch.candidates.map(({ puzzle }) => getCanonicalKey(puzzle))).size).toBe(12);
});

test('invalid options return their error, and cancellation returns undefined', async () => {
  expect((await generateTickets(4, { tiles: [1] })).error.code).toBe('tooFewTiles');
  const options = { ...PRESETS['24'], rules: DEFAULT_RULES.ticket, conditions: [] };
  expect(
    await generateGradedBatch({ options, count: 4, seed: 1 }, async () => undefined),
  ).toBeUndefined();
});
