import { expect, test } from 'vitest';
import { createHandout } from './handout';
import { selectListedLinks } from './recent-handouts';
import { createSavedGame } from './saved-game';
import { V1GamePolicy } from './v1-games';

const PUZZLE = { kind: 'numbers', text: 'numbers: 2 3\ntarget: 6' };
const OTHER_PUZZLE = { kind: 'numbers', text: 'numbers: 2 3\ntarget: 5' };

const HOMEWORK = createHandout({ title: 'Homework', hints: true, puzzles: [PUZZLE] });
const EXAM = createHandout({ title: 'Exam', hints: false, puzzles: [PUZZLE] });
const RETAKE = createHandout({ title: 'Retake', hints: false, puzzles: [PUZZLE] });
const UNRELATED_HANDOUT = createHandout({ title: 'Other', hints: true, puzzles: [OTHER_PUZZLE] });
const MAX_LENGTH_HANDOUT_LIST = [EXAM, ...Array(11).fill(UNRELATED_HANDOUT)];

const createGame = (fields) =>
  createSavedGame({ id: 'a', player: '7', ...PUZZLE, start: 0, events: [], ...fields });

const GAMES = {
  unaided: createGame({ text: 'numbers:  2  3\ntarget:  6\n' }),
  hinted: createGame({ events: [[0, 'hint', 1]] }),
  unrelated: createGame(OTHER_PUZZLE),
};

const createPolicy = (handout, v1Handouts, tombstones = []) =>
  new V1GamePolicy(handout, v1Handouts, () => tombstones);

test.each([
  ['a new handout with hints', HOMEWORK, [], ['unaided', 'hinted'], []],
  ['a new test', EXAM, [HOMEWORK], [], []],
  ['the only version 1 link, a test', EXAM, [EXAM], ['unaided'], ['hinted']],
  ['a version 1 test beside homework', EXAM, [EXAM, HOMEWORK], [], []],
  ['a version 1 test beside another', EXAM, [EXAM, RETAKE], [], ['unaided', 'hinted']],
  [
    'a version 1 test in a truncated list',
    EXAM,
    MAX_LENGTH_HANDOUT_LIST,
    [],
    ['unaided', 'hinted'],
  ],
  ['practice', undefined, [HOMEWORK], ['unrelated'], []],
])(
  '%s offers only the games that may belong to it',
  (_, handout, v1Handouts, expectedContinuableNames, expectedOrphanedNames) => {
    const policy = createPolicy(handout, v1Handouts);
    const names = Object.keys(GAMES);
    expect(names.filter((name) => policy.canContinue(GAMES[name]))).toEqual(
      expectedContinuableNames,
    );
    expect(names.filter((name) => policy.isOrphaned(GAMES[name]))).toEqual(expectedOrphanedNames);
  },
);

test('a game is removed only once every handout that may own it has deleted it', () => {
  const game = GAMES.unaided;
  const tombstones = [];
  const [homeworkPolicy, examPolicy] = [HOMEWORK, EXAM].map((handout) =>
    createPolicy(handout, [HOMEWORK, EXAM], tombstones),
  );
  expect([homeworkPolicy.canRemove(game), examPolicy.canRemove(game)]).toEqual([false, false]);
  tombstones.push(homeworkPolicy.createTombstone(game));
  expect([homeworkPolicy.canContinue(game), homeworkPolicy.isOrphaned(game)]).toEqual([
    false,
    false,
  ]);
  expect([
    examPolicy.canContinue(game),
    examPolicy.isOrphaned(game),
    examPolicy.canRemove(game),
  ]).toEqual([false, true, true]);
  expect(createPolicy(EXAM, MAX_LENGTH_HANDOUT_LIST).canRemove(game)).toBe(false);
});

test('a link is not listed if a newer test shares a puzzle with it', () => {
  const getListedHandouts = (...handouts) =>
    selectListedLinks(handouts.map((handout) => ({ handout }))).map(({ handout }) => handout);
  expect(getListedHandouts(EXAM, UNRELATED_HANDOUT, HOMEWORK, RETAKE)).toEqual([
    EXAM,
    UNRELATED_HANDOUT,
  ]);
  expect(getListedHandouts(HOMEWORK, EXAM)).toEqual([HOMEWORK, EXAM]);
});
