import { describe, expect, test } from 'vitest';
import { range } from '../core/lists';
import { attachDrillOutcomes } from './drill-hand-in';
import { NO_EVIDENCE } from './evidence';
import { countSolvedPuzzles, listBestTimes } from './game-summary';
import { listChapters, listLessons } from './lessons';
import { computeProgress, suggestActivity } from './progress';
import { getDayIndex } from './reviews';

const getTime = (day) => new Date(2027, 0, 1 + day, 12).getTime();
const FIRST_DAY = getDayIndex(getTime(0));

const createOutcomes = (day, rule, ...results) =>
  results.map((result, index) => ({ kind: 'blocks', rule, time: getTime(day) + index, result }));
const finishLesson = (day, rule) => createOutcomes(day, rule, 'right', 'right', 'right', 'solved');

const createGame = (day, fields = {}) => ({
  id: `${day}`,
  kind: 'blocks',
  puzzleKey: `${day}`,
  size: '4×4',
  grade: 'easy',
  start: getTime(day),
  lastPlayed: getTime(day),
  isSolved: true,
  playTimeMs: 60_000,
  hintCount: 0,
  evidence: { P1: { ...NO_EVIDENCE, unaided: 8 } },
  ...fields,
});

const getRule = (outcomes, games = [], rule = 'P1') =>
  computeProgress({ outcomes, games }).find(
    ({ lesson }) => lesson.kind === 'blocks' && lesson.rule === rule,
  );

function getSuggestion(day, outcomes, games = []) {
  const activity = { outcomes, games };
  return suggestActivity(activity, computeProgress(activity), FIRST_DAY + day);
}

describe('mastery', () => {
  test('takes several puzzles, and replays of one do not count', () => {
    const getLevel = (games) => getRule([], games).level;
    expect(
      [0, 1, 2, 5, 6].map((count) => getLevel(range(count).map((day) => createGame(day)))),
    ).toEqual(['new', 'learning', 'improving', 'improving', 'mastered']);
    expect(getLevel(range(9).map((day) => createGame(day, { puzzleKey: 'same' })))).toBe(
      'learning',
    );
  });

  test('survives a slip, and is withdrawn after repeated mistakes', () => {
    const outcomes = createOutcomes(0, 'P1', ...Array(13).fill('right'));
    const addMistakes = (count) =>
      outcomes.concat(
        range(count).flatMap((day) => createOutcomes(day + 1, 'P1', 'wrong', 'right')),
      );
    expect([1, 4].map((count) => getRule(addMistakes(count)).level)).toEqual([
      'mastered',
      'improving',
    ]);
  });

  test('takes more right answers to a drill that is easy to guess', () => {
    const getLevel = (rule) =>
      getRule(createOutcomes(0, rule, ...Array(25).fill('right')), [], rule).level;
    expect(['P1', 'guess'].map(getLevel)).toEqual(['mastered', 'improving']);
  });
});

test('review intervals grow while reviews are passed, and shrink after a failure', () => {
  const outcomes = finishLesson(0, 'P1');
  let day = 0;
  const intervals = ['right', 'right', 'right', 'shown', 'right'].map((result) => {
    const interval = getRule(outcomes).dueDay - FIRST_DAY - day;
    day += interval;
    outcomes.push(...createOutcomes(day, 'P1', result));
    return interval;
  });
  expect(intervals[0]).toBeGreaterThanOrEqual(1);
  expect(intervals[0]).toBeLessThanOrEqual(3);
  for (const index of [1, 2, 3]) expect(intervals[index]).toBeGreaterThan(intervals[index - 1]);
  expect(intervals[4]).toBeLessThan(intervals[1]);
});

describe('the suggestion', () => {
  test('is absent for a newcomer, and then the lesson in progress or the next', () => {
    expect(getSuggestion(0, [])).toBeUndefined();
    expect(getSuggestion(9, createOutcomes(0, 'P3', 'wrong'))).toEqual({
      type: 'lesson',
      lesson: { kind: 'blocks', rule: 'P3' },
    });
    expect(getSuggestion(0, finishLesson(0, 'P3')).lesson.rule).toBe('P4');
  });

  test('is a due review, until the rule is used in a drill or a game', () => {
    const outcomes = finishLesson(0, 'P1');
    expect(getSuggestion(9, outcomes)).toMatchObject({ type: 'review', lesson: { rule: 'P1' } });
    expect(getSuggestion(9, outcomes.concat(createOutcomes(9, 'P1', 'wrong'))).type).toBe('lesson');
    expect(getSuggestion(9, outcomes, [createGame(9)]).type).toBe('lesson');
  });

  test('skips the lessons whose content the games show to be known', () => {
    const games = range(6).map((day) => createGame(day));
    expect(getSuggestion(5, [], games).lesson.rule).toBe('P2');
  });

  test('is one puzzle after a chapter, and always a puzzle after the course', () => {
    const outcomes = finishLesson(0, listChapters('blocks')[0].lessons.at(-1).rule);
    expect(getSuggestion(0, outcomes)).toEqual({ type: 'puzzle', kind: 'blocks', grade: 'easy' });
    expect(getSuggestion(1, outcomes, [createGame(1)]).type).toBe('lesson');
    const allOutcomes = listLessons('blocks').flatMap(({ rule }) => finishLesson(0, rule));
    expect(getSuggestion(0, allOutcomes)).toMatchObject({ type: 'puzzle', grade: 'expert' });
  });
});

test('a best time is of a first, unhinted and reasoned solution, for each size and grade', () => {
  const games = [
    { size: '5×5' },
    {},
    { playTimeMs: 50_000 },
    { playTimeMs: 1, hintCount: 1 },
    { playTimeMs: 1, isSolved: false },
    { playTimeMs: 1, puzzleKey: '1' },
    { playTimeMs: 1, evidence: { P1: { ...NO_EVIDENCE, guessed: 9, mistaken: 7 } } },
    { grade: 'hard' },
  ].map((fields, day) => createGame(day, fields));
  expect(listBestTimes(games).map(({ id }) => id)).toEqual(['2', '7', '0']);
});

test('a hand-in has the outcomes of a lesson once, on the first attempt of its puzzle', () => {
  const puzzles = [5, 6, 1].map((target) => ({
    kind: 'numbers',
    text: `numbers: 2 3\ntarget: ${target}`,
  }));
  const lessons = ['P1', 'P2', 'P3'].map((rule) => ({ kind: 'blocks', rule, drills: [{}, {}] }));
  const events = [[0, 'hint', 1]];
  const attempts = [
    { ...puzzles[0], events: [] },
    { ...puzzles[0], events },
    { ...puzzles[1], events: [] },
  ];
  const outcomes = createOutcomes(0, 'P1', 'wrong', 'right');
  expect(attachDrillOutcomes(attempts, outcomes, { puzzles, lessons })).toEqual([
    { ...attempts[0], drillOutcomes: outcomes },
    attempts[1],
  ]);
});

test('a puzzle counts as solved once, even if its first game is unfinished', () => {
  const games = [false, true, true].map((isSolved) => ({ puzzleKey: 'a', isSolved }));
  expect(countSolvedPuzzles([...games, { puzzleKey: 'b', isSolved: false }])).toBe(1);
});
