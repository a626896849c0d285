import { expect, test } from 'vitest';
import { observeDrills } from './evidence';
import { BASICS, listLessons } from './lessons';
import {
  findNextLesson,
  getLessonProgress,
  getOpeningStage,
  type Outcome,
  type OutcomeResult,
  RESULT_BY_VERDICT,
} from './outcomes';

const LESSON = { kind: 'blocks', rule: 'chain' } as const;

const createOutcomes = (rule: string, ...results: OutcomeResult[]): Outcome[] =>
  results.map((result, time) => ({ kind: 'blocks', rule, time, result }));

test('a wrong answer keeps the drill, and a shown answer ends it without counting as right', () => {
  const outcomes = createOutcomes('chain', 'wrong', 'right', 'shown', 'wrong');
  expect(getLessonProgress(outcomes, LESSON)).toEqual({
    isStarted: true,
    isDone: false,
    rightCount: 1,
    finishedDrillCount: 2,
  });
});

test('the outcomes of one kind do not count for a rule with the same id in another', () => {
  const outcomes = createOutcomes('chain', 'right', 'solved');
  expect(getLessonProgress(outcomes, { kind: 'deduction', rule: 'chain' }).isStarted).toBe(false);
  expect(findNextLesson(outcomes, 'deduction')?.rule).toBe(BASICS);
});

test.each<[OutcomeResult[], string]>([
  [[], 'example'],
  [['wrong'], 'drills'],
  [['right', 'right', 'shown'], 'drills'],
  [['right', 'right', 'right'], 'puzzle'],
  [['right', 'right', 'right', 'solved'], 'example'],
])('after %j a lesson opens at the stage %s', (results, expectedStage) => {
  expect(getOpeningStage(createOutcomes('chain', ...results), LESSON)).toBe(expectedStage);
});

test('the first lesson opens at its puzzle', () => {
  expect(getOpeningStage([], { kind: 'blocks', rule: BASICS })).toBe('puzzle');
});

test('the next lesson follows the latest outcome, and wraps around to skipped lessons', () => {
  const findNextRule = (outcomes: Outcome[]): string | undefined =>
    findNextLesson(outcomes, 'blocks')?.rule;
  expect(findNextRule([])).toBe(BASICS);
  expect(findNextRule(createOutcomes('P4', 'wrong'))).toBe('P4');
  expect(findNextRule([...createOutcomes('P5', 'solved'), ...createOutcomes('P4', 'solved')])).toBe(
    'candidates',
  );
  expect(findNextRule(createOutcomes('guess', 'solved'))).toBe(BASICS);
  expect(findNextRule(createOutcomes('removedRule', 'right'))).toBe(BASICS);
  expect(
    findNextRule(listLessons('blocks').flatMap(({ rule }) => createOutcomes(rule, 'solved'))),
  ).toBeUndefined();
});

test.each([
  [['otherRule', 'correct'], ['unaided']],
  [['incomplete', 'correct'], ['unaided']],
  [['unproven', 'correct'], ['guessed']],
  [['otherRule', 'false', 'correct'], ['mistaken']],
])('the verdicts %j on one drill are the evidence %j', (verdicts, expectedTypes) => {
  const results = verdicts.flatMap((verdict) => RESULT_BY_VERDICT[verdict] ?? []);
  const observations = observeDrills(createOutcomes('chain', ...results));
  expect(observations.map(({ type }) => type)).toEqual(expectedTypes);
});
