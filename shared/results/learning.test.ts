import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { SEED } from '#tests/support/seed';
import { QUICK_DELAY, SLOW_DELAY } from '#tests/support/playing-styles';
import { formatHandIns, simulateClass } from '#tests/support/simulated-players';
import { PATTERNS } from '../core/patterns';
import { CATALOGS } from '../messages/catalogs';
import { extractCodes, formatHandIn } from '../play/hand-in';
import { formatResultsCsv } from './csv';
import { importAttempts } from './import-attempts';
import {
  computeClassPoints,
  computeFilteredProgress,
  computePuzzleStatistics,
  computeProgress,
  findWeakestPattern,
} from './learning';
import { FLUENT_STREAK_LENGTH } from './mastery';

const importHandIns = (texts) =>
  [...importAttempts(extractCodes(texts.join('')).map(({ code }) => code))].filter(Boolean);
const scorePlayers = (players) =>
  importHandIns(formatHandIns(players)).map(({ records }) =>
    records.value.map(({ summary }) => summary),
  );

const PLAYERS = simulateClass({ players: 4, records: 80, seed: SEED });
const SUMMARIES = scorePlayers(PLAYERS);

describe('a simulated class', () => {
  test('each pattern is acquired just when it has been quick for long enough', () => {
    for (const [index, { schedule }] of PLAYERS.entries()) {
      const { mastery } = computeProgress(SUMMARIES[index].toReversed());
      expect(PATTERNS.map((pattern) => mastery[pattern].acquiredAt)).toEqual(
        PATTERNS.map((pattern) => schedule[pattern] + FLUENT_STREAK_LENGTH),
      );
    }
  });

  test.each(PATTERNS)('%s is the weakest if it is never learned', (weakPattern) => {
    const getSchedule = () => ({ P1: 1, P2: 1, P3: 1, P4: 1, P5: 1, [weakPattern]: Infinity });
    const players = simulateClass({ players: 2, records: 10, seed: SEED, getSchedule });
    expect(findWeakestPattern(scorePlayers(players).map(computeProgress))).toBe(weakPattern);
  });

  test('playing a solved puzzle again, however quickly, counts for nothing', () => {
    const [firstSummary] = SUMMARIES[0];
    const replays = [1, 2, 3].map((delayMs) => ({
      ...firstSummary,
      start: firstSummary.start + delayMs,
      ms: 1,
      paces: firstSummary.paces.map(() => 1),
    }));
    const progress = computeProgress([...replays, firstSummary]);
    expect(progress).toEqual({ ...computeProgress([firstSummary]), replays });
    expect(progress.solvedCount).toBe(1);
    expect(computePuzzleStatistics([progress])).toEqual(
      computePuzzleStatistics([computeProgress([firstSummary])]),
    );
  });

  test('the class’s curve falls from slow to quick', () => {
    const curve = computeClassPoints(SUMMARIES.map(computeProgress)).filter(
      ({ entryClass }) => entryClass === 'P5',
    );
    expect(curve).toHaveLength(20);
    expect(1000 * curve[7].seconds).toBeGreaterThanOrEqual(SLOW_DELAY[0]);
    expect(1000 * curve[10].seconds).toBeLessThanOrEqual(QUICK_DELAY[1]);
  });
});

describe('progress', () => {
  const createSummary = (medianMs, overrides = {}) => ({
    ...SUMMARIES[0][0],
    puzzle: crypto.randomUUID(),
    paces: [medianMs, null, null, null, null, null],
    ...overrides,
  });
  const createFluentSummary = () => createSummary(5000);

  test.each([
    ['a slow puzzle resets the streak', createSummary(5001), 6],
    ['so does a hint', createSummary(5000, { hinted: [1, 0, 0, 0, 0, 0] }), 6],
    [
      'so does one wrong first try',
      createSummary(5000, { firstTimeErrors: [1, 0, 0, 0, 0, 0] }),
      6,
    ],
    ['so does a board of guesses', createSummary(5000, { firstTimeErrors: [0, 0, 0, 0, 0, 8] }), 6],
    [
      'so does an error in an unsolved puzzle',
      createSummary(5000, { solved: false, firstTimeErrors: [1, 0, 0, 0, 0, 0] }),
      5,
    ],
    ['a puzzle without the pattern does not', createSummary(null), 4],
    ['an unsolved one is left out', createSummary(9000, { solved: false }), 3],
  ])('%s', (_, thirdSummary, expected) => {
    expect(
      computeProgress([
        createFluentSummary(),
        createFluentSummary(),
        thirdSummary,
        createFluentSummary(),
        createFluentSummary(),
        createFluentSummary(),
      ]).mastery.P1.acquiredAt,
    ).toBe(expected);
  });

  test('the solved count beside the patterns omits a kind that has none', () => {
    const summaries = [createFluentSummary(), { ...createFluentSummary(), entries: [] }];
    expect(computeProgress(summaries).solvedCount).toBe(1);
  });

  test('a restarted puzzle counts as solved, but is no evidence of mastery', () => {
    const summaries = [createFluentSummary(), createFluentSummary(), createFluentSummary()].flatMap(
      (restart) => [{ ...restart, solved: false, start: restart.start - 1 }, restart],
    );
    const { solvedCount, points, mastery } = computeProgress(summaries);
    expect([solvedCount, points, mastery.P1.acquiredAt]).toEqual([3, [], undefined]);
  });

  test('a pattern survives one error, and is withdrawn when accuracy stays low', () => {
    const createGuessedSummary = () =>
      createSummary(500, {
        firstTimeCorrect: [1, 0, 0, 0, 0, 0],
        firstTimeErrors: [1, 0, 0, 0, 0, 0],
      });
    const getAcquiredAt = (guessCount) =>
      computeProgress([
        createFluentSummary(),
        createFluentSummary(),
        createFluentSummary(),
        ...Array.from({ length: guessCount }, createGuessedSummary),
      ]).mastery.P1.acquiredAt;
    expect([getAcquiredAt(1), getAcquiredAt(10)]).toEqual([3, undefined]);
  });

  test('with no block puzzle solved, nothing is weakest', () => {
    expect(
      findWeakestPattern([computeProgress([createSummary(1, { kind: 'numbers', entries: [] })])]),
    ).toBeUndefined();
  });

  test('a puzzle’s time is that of those who solved it, and its mistakes are everyone’s', () => {
    const summaries = [{ ms: 10 }, { ms: 30 }, { ms: 999, solved: false, mistakes: 6 }];
    expect(
      computePuzzleStatistics(
        summaries.map((overrides) =>
          computeProgress([createSummary(1, { ...overrides, puzzle: 'same' })]),
        ),
      ),
    ).toMatchObject([{ attempts: 3, solved: 2, ms: 20, mistakes: 2 }]);
  });
});

test('a code with a record that cannot be scored is skipped whole, and the rest are read', () => {
  const [validAttempt] = PLAYERS[0].attempts;
  const corruptions = [
    { text: 'a b' },
    { text: 'aa\naa\na=6' },
    { events: [[1, 'move', ['o', 0, 5]]] },
  ];
  const texts = [...corruptions, {}].map((corruption) =>
    formatHandIn('', [validAttempt, { ...validAttempt, ...corruption }]),
  );
  const importedHandIns = importHandIns(texts);
  expect(importedHandIns.map(({ index, records }) => [index, records.error === 'damaged'])).toEqual(
    [
      [0, true],
      [1, true],
      [2, true],
      [3, false],
    ],
  );
  expect(JSON.parse(importedHandIns[3].records.value[0].record)).toEqual(validAttempt);
});

test.each(['en', 'ja'])('the CSV in %s has a full row for each attempt', (language) => {
  const start = new Date(2026, 3, 13, 9, 5).getTime();
  const blocksSummary = {
    ...SUMMARIES[0][0],
    player: '=1+1',
    title: '山《やま》',
    start,
    ms: 61_240,
  };
  const numbersSummary = {
    ...blocksSummary,
    kind: 'numbers',
    entries: [],
    hinted: [],
    paces: [],
    firstTimeCorrect: [],
    firstTimeErrors: [],
    puzzle: 'other',
  };
  const text = formatResultsCsv(
    [{ name: blocksSummary.player, ...computeProgress([blocksSummary, numbersSummary]) }],
    CATALOGS[language],
  );
  const [headerRow, ...rows] = Papa.parse(text, { skipEmptyLines: true }).data;
  expect(text[0]).toBe('\ufeff');
  expect(headerRow).not.toContain('');
  expect(rows.map((row) => row.length)).toEqual([headerRow.length, headerRow.length]);
  expect([0, 1, 5, 7, 10].map((column) => rows[0][column])).toEqual([
    "'=1+1",
    '山',
    '2026-04-13 09:05:00',
    '61.2',
    String(blocksSummary.entries[0]),
  ]);
});

test('the CSV marks a replay, and does not count it as solved', () => {
  const [firstSummary] = SUMMARIES[0];
  const progress = computeProgress([
    firstSummary,
    { ...firstSummary, start: firstSummary.start + 1 },
  ]);
  const text = formatResultsCsv([{ name: 'Ana', ...progress }], CATALOGS.en);
  expect(Papa.parse(text, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { Solved: '1', 'Played again': '0', 'P1 wrong first time': '0' },
    { Solved: '0', 'Played again': '1' },
  ]);
});

test('a solve in a second handout counts as solved, but not as evidence of learning', () => {
  const homework = { ...SUMMARIES[0][0], handout: { id: 'a', title: 'Homework', hints: true } };
  const exam = {
    ...homework,
    start: homework.start + 1,
    handout: { id: 'b', title: 'Exam', hints: false },
  };
  const progress = computeProgress([exam, homework]);
  expect(progress).toEqual({ ...computeProgress([homework]), counted: [homework, exam] });
  expect(computeFilteredProgress([exam, homework], (summary) => summary === exam)).toMatchObject({
    counted: [exam],
    solvedCount: 1,
    points: [],
  });
  const text = formatResultsCsv([{ name: 'Ana', ...progress }], CATALOGS.en);
  expect(Papa.parse(text, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { Player: 'Ana', Solved: '1', 'Played again': '0', Handout: 'Homework', 'Hints on': '1' },
    { Player: 'Ana', Solved: '1', 'Played again': '0', Handout: 'Exam', 'Hints on': '0' },
  ]);
});

test('the CSV marks a team game, which has no hints even in a lesson that allows them', () => {
  const ownGame = { ...SUMMARIES[0][0], handout: { id: 'a', title: 'Lesson', hints: true } };
  const teamGame = { ...ownGame, start: ownGame.start + 1, isTeamGame: true };
  const player = { name: 'Ana', counted: [ownGame, teamGame], replays: [] };
  const text = formatResultsCsv([player], CATALOGS.en);
  expect(Papa.parse(text, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { 'Hints on': '1', 'Team game': '0' },
    { 'Hints on': '0', 'Team game': '1' },
  ]);
});

test('a pattern with no entry is not the weakest', () => {
  const summary = {
    ...SUMMARIES[0][0],
    entries: [8, 8, 0, 0, 0, 0],
    firstTimeCorrect: [8, 8, 0, 0, 0, 0],
    firstTimeErrors: [0, 0, 0, 0, 0, 0],
    paces: [1000, 2000, null, null, null, null],
  };
  expect(findWeakestPattern([computeProgress([summary])])).toBe('P2');
});
