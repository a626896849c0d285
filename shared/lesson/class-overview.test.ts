import { expect, test } from 'vitest';
import {
  computeIdleMs,
  groupStuckPupils,
  listDeviceHolders,
  listPupilRows,
  ViewTimes,
} from './class-overview';
import { createLessonState, reduceEntry } from './reducer';

const PUZZLES = [
  { kind: 'deduction', text: 'first' },
  { kind: 'deduction', text: 'second' },
];
const MOVE = ['o', 0, 3];

const createClaim = (pupilId) => ({ type: 'claimName', pupilId, deviceKey: pupilId, time: 0 });

const createAppend = (puzzleIndex, time, ...events) => ({
  type: 'appendEvents',
  pupilId: 'ana',
  attemptId: `attempt ${puzzleIndex}`,
  puzzleIndex,
  start: 0,
  events,
  time,
});

function createLesson(entries, lessons) {
  const pupils = ['ana', 'bo'].map((id) => ({ id, name: id }));
  const state = createLessonState({ plan: { handout: { puzzles: PUZZLES, lessons }, pupils } });
  return [createClaim('ana'), ...entries].reduce(reduceEntry, state);
}

const createPresences = (puzzleIndex) => [{ pupilId: 'ana', puzzleIndex }];

test('a row shows the open puzzle, or else the one that was played last', () => {
  const lesson = createLesson([
    createAppend(1, 100, [10, 'move', MOVE], [10, 'solved']),
    createAppend(0, 200, [10, 'move', MOVE]),
  ]);
  expect(listPupilRows(lesson, createPresences(1))).toMatchObject([
    { isGameOpen: true, solvedCount: 1, game: { text: 'second' } },
  ]);
  for (const presences of [[], createPresences(undefined), createPresences(99)])
    expect(listPupilRows(lesson, presences)).toMatchObject([
      { isGameOpen: false, game: { text: 'first' } },
    ]);
});

test('a pupil whose device a classmate is using has handed it over, and is dealt no clues', () => {
  const lesson = createLesson([{ ...createClaim('bo'), deviceKey: 'ana' }]);
  const presences = [{ pupilId: 'bo' }];
  expect(listPupilRows(lesson, presences)).toMatchObject([
    { hasHandedOver: true },
    { hasHandedOver: false },
  ]);
  expect(listDeviceHolders(lesson, presences)).toMatchObject([{ id: 'bo' }]);
  expect(listDeviceHolders(createLesson([createClaim('bo')]), presences)).toHaveLength(2);
});

test('a row shows an empty board once a solved puzzle is started again', () => {
  const lesson = createLesson([createAppend(0, 100, [10, 'move', MOVE], [10, 'solved'])]);
  const getRow = (attemptId) =>
    listPupilRows(lesson, [{ pupilId: 'ana', puzzleIndex: 0, game: { attemptId } }])[0];
  expect(getRow('attempt 0').game.events).toHaveLength(2);
  expect(getRow('new attempt')).toMatchObject({ solvedCount: 1, game: { events: [] } });
});

test.each([
  ['no hint', []],
  ['a hint', [[6000, 'hint', 1]]],
])('a pupil’s own pause with %s in it is shown, and is not idle time', (_, hintEvents) => {
  const viewTimes = new ViewTimes();
  const lesson = createLesson([
    createAppend(0, 10_000, [4000, 'move', MOVE], [6000, 'pause'], ...hintEvents),
  ]);
  function observePupil(now, isPaused) {
    const game = { attemptId: 'attempt 0', isPaused };
    const presences = [{ pupilId: 'ana', puzzleIndex: 0, game }];
    viewTimes.update(lesson, presences, now);
    const [row] = listPupilRows(lesson, presences);
    const viewTime = viewTimes.getTime('ana');
    return [row.isPaused, computeIdleMs(row, { lastRightMoveMs: 4000 }, viewTime, now)];
  }

  observePupil(4000, false);
  expect(observePupil(10_000, true)).toEqual([true, 2000]);
  expect(observePupil(90_000, false)).toEqual([false, 2000]);
  expect(observePupil(93_000, false)).toEqual([false, 5000]);
});

test('a pupil at the drills has no board', () => {
  const rule = { kind: 'deduction', rule: 'lastOne' };
  const outcomes = [
    { ...rule, result: 'right' },
    { ...rule, rule: 'pairs', result: 'wrong' },
  ];
  const lesson = createLesson([{ type: 'addOutcomes', pupilId: 'ana', outcomes }], [rule, rule]);
  const [row] = listPupilRows(lesson, createPresences(0));
  expect(row.game).toBeUndefined();
  expect(row.drillOutcomes).toEqual([outcomes[0]]);
});

test('the time since the last right move excludes a pause, and survives a reconnection', () => {
  const viewTimes = new ViewTimes();
  const entries = [createAppend(0, 10_000, [4000, 'move', MOVE], [6000, 'move', MOVE])];
  function measureIdleMs(now, presences = createPresences(0)) {
    const lesson = createLesson(entries);
    viewTimes.update(lesson, presences, now);
    const [row] = listPupilRows(lesson, presences);
    return computeIdleMs(row, { lastRightMoveMs: 4000 }, viewTimes.getTime('ana'), now);
  }

  expect(measureIdleMs(11_000)).toBe(3000);
  measureIdleMs(12_000, []);
  expect(measureIdleMs(13_000)).toBe(5000);
  entries.push({ type: 'setPaused', isPaused: true }, createAppend(0, 14_000, [10_000, 'pause']));
  expect(measureIdleMs(50_000)).toBe(6000);
  entries.push({ type: 'setPaused', isPaused: false });
  expect(measureIdleMs(60_000)).toBe(6000);
  expect(measureIdleMs(62_000)).toBe(8000);
});

test('a pupil with no move keeps their idle time through a pause, until they change puzzle', () => {
  const viewTimes = new ViewTimes();
  function measureIdleMs(now, isPaused, puzzleIndex = 0) {
    const lesson = createLesson([{ type: 'setPaused', isPaused }]);
    const presences = createPresences(puzzleIndex);
    viewTimes.update(lesson, presences, now);
    const [row] = listPupilRows(lesson, presences);
    return computeIdleMs(row, { lastRightMoveMs: 0 }, viewTimes.getTime('ana'), now);
  }

  expect(measureIdleMs(1000, false)).toBe(0);
  expect(measureIdleMs(71_000, true)).toBe(70_000);
  expect(measureIdleMs(90_000, false)).toBe(70_000);
  expect(measureIdleMs(95_000, false)).toBe(75_000);
  expect(measureIdleMs(96_000, false, 1)).toBe(0);
});

test('stuck pupils are grouped by card within a puzzle, and by rule across puzzles', () => {
  const createRow = (id, puzzleIndex, missingDeduction, overrides) => ({
    pupil: { id },
    game: PUZZLES[puzzleIndex],
    puzzleIndex,
    isGameOpen: true,
    idleMs: 60_000,
    analysis: { mistakes: missingDeduction ? [] : [7], missingDeduction },
    ...overrides,
  });
  const card = { rule: 'card', clueIndex: 12 };
  const rule = { rule: 'lastOne' };
  const rows = [
    createRow('mistaken', 0),
    createRow('other puzzle', 1, card),
    ...['a', 'b', 'c'].map((id) => createRow(id, 0, card)),
    createRow('recent', 0, card, { idleMs: 59_999 }),
    createRow('away', 0, card, { isGameOpen: false }),
    createRow('d', 0, rule),
    createRow('e', 1, rule),
  ];
  const groups = groupStuckPupils(rows, 60_000);
  expect(groups.map((group) => group.rows.map(({ pupil }) => pupil.id))).toEqual([
    ['a', 'b', 'c'],
    ['d', 'e'],
    ['mistaken'],
    ['other puzzle'],
  ]);
  expect(groups.map(({ hasMistake }) => hasMistake)).toEqual([false, false, true, false]);
});

test.each([
  [['wrong'], 0],
  [['wrong', 'wrong', 'right'], 0],
  [['right', 'wrong', 'shown'], 1],
])('a pupil whose drills went %j is in %i stuck groups', (results, expectedCount) => {
  const drillOutcomes = results.map((result) => ({ result }));
  const row = { isGameOpen: true, puzzleIndex: 0, drillOutcomes };
  expect(groupStuckPupils([row], 0)).toHaveLength(expectedCount);
});
