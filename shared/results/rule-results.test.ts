import { expect, test } from 'vitest';
import { finish } from '../core/task';
import { NO_EVIDENCE } from '../course/evidence';
import { CATALOGS } from '../messages/catalogs';
import { listTitleOwners } from '../play/personal-sets';
import { formatRulesCsv } from './csv';
import { hasChildReaders, planFollowUp } from './follow-up';
import { computeProgress } from './learning';
import { rankMisreadClues } from './misread-clues';
import { packEvidence } from './packed-evidence';
import { rescorePlayers } from './rescore';
import { computeRuleResults, listUsedRules } from './rule-results';
import { Scorer } from './scorer';
import { mergeCopies } from './stored-record';

// Items are numbered Ann 0, Bob 1, Cy 2, cat 3, dog 4, fish 5, and ages from 6.
const TEXT = `category Name: Ann, Bob, Cy
category Pet: cat, dog, fish
ordered Age: 7, 8, 9
clue "Ann has no cat."
  Ann is not cat
clue "Bob is older than the cat's owner."
  Age(Bob) > Age(cat)
clue "The dog's owner is 9."
  dog is 9
clue "Ann is 8."
  Ann is 8
`;

const createAttempt = (moves, fields = {}) => ({
  id: 'game',
  player: 'Ann',
  kind: 'deduction',
  text: TEXT,
  start: 0,
  events: moves.map((move, index) => [5000 * (index + 1), 'move', move]),
  ...fields,
});
const scoreAttempt = (attempt) => finish(new Scorer().scoreAttempt(attempt));
const listMisreadCards = (...moves) =>
  scoreAttempt(createAttempt(moves)).misreadClues?.map(({ index }) => index + 1) ?? [];

function creditAttempt(attempt) {
  const stored = { record: JSON.stringify(attempt), version: 2 };
  const chunks = [...rescorePlayers([[{ summary: scoreAttempt(attempt), stored }]])];
  return chunks.find(Boolean).summaries[0];
}

const createDrills = (rule, ...results) =>
  results.map((result, time) => ({ kind: 'deduction', rule, time, result }));

test('a wrong mark is attributed to the card that it contradicts', () => {
  expect(listMisreadCards(['o', 0, 3])).toEqual([1]);
  expect(listMisreadCards(['o', 1, 3])).toEqual([2]);
  expect(listMisreadCards(['x', 4, 8])).toEqual([3]);
});

test('a guess, a slip and the consequence of an earlier mistake are attributed to no card', () => {
  expect(listMisreadCards(['o', 2, 5])).toEqual([]);
  expect(listMisreadCards(['o', 0, 3], ['o', 1, 6])).toEqual([1]);
  const events = [
    [1000, 'move', ['x', 4, 8]],
    [1300, 'move', ['o', 4, 8]],
  ];
  expect(scoreAttempt(createAttempt([], { events })).misreadClues).toBeUndefined();
});

test('cards are ranked by pupils before wrong marks', () => {
  const retriedMoves = [
    ['o', 0, 3],
    ['blank', 0, 3],
    ['o', 0, 3],
    ['blank', 0, 3],
    ['o', 0, 3],
  ];
  const players = [[['x', 4, 8]], [['x', 4, 8]], retriedMoves, [['o', 0, 7]]].map(
    (moves, index) => ({
      name: `Pupil ${index}`,
      counted: [scoreAttempt(createAttempt(moves))],
    }),
  );
  expect(rankMisreadClues(players)).toMatchObject([
    { text: "The dog's owner is 9.", playerNames: ['Pupil 0', 'Pupil 1'], attemptCount: 4 },
    { text: 'Ann has no cat.', playerNames: ['Pupil 2'], mistakeCount: 3 },
  ]);
});

test('games and drills both count, but a second game of a puzzle does not', () => {
  const drillOutcomes = createDrills('card', 'wrong', 'right', 'shown');
  const summaries = [
    creditAttempt(createAttempt([], { drillOutcomes })),
    creditAttempt(createAttempt([['o', 0, 7]])),
    creditAttempt(createAttempt([['o', 4, 8]])),
  ];
  const results = computeRuleResults(summaries);
  expect([...results.values()]).toMatchObject([
    { rule: 'card', counts: { unaided: 1, hinted: 1, mistaken: 1, guessed: 0 } },
  ]);
  expect([...listUsedRules(summaries)]).toEqual([
    ['deduction', [{ kind: 'deduction', rule: 'card' }]],
  ]);
  expect(computeProgress(summaries).counted).toHaveLength(2);
  expect(formatRulesCsv([{ name: '=Ann', getRuleResults: () => results }], CATALOGS.en)).toMatch(
    /\r\n'=Ann,Deduction,.*,1,1,1,0\r\n$/,
  );
});

test('a copy with more drills and fewer events keeps the longer list of each', () => {
  const stored = createAttempt([['o', 0, 7]], { pupilId: 'ann' });
  const incoming = createAttempt([], { drillOutcomes: createDrills('card', 'right') });
  const incomingRecord = { summary: scoreAttempt(incoming), record: JSON.stringify(incoming) };
  const { copy } = mergeCopies({ record: JSON.stringify(stored), version: 2 }, incomingRecord);
  expect(JSON.parse(copy.record)).toEqual({ ...stored, drillOutcomes: incoming.drillOutcomes });

  const merged = { record: copy.record, version: 2 };
  const { summaries } = [...rescorePlayers([[{ summary: copy.summary, stored: merged }]])].find(
    Boolean,
  );
  expect(summaries).toMatchObject([{ ms: 5000, isDrillsOnly: false, pupilId: 'ann' }]);
  expect(mergeCopies(merged, incomingRecord)).toEqual({ status: 'duplicate' });
});

test('each pupil gets a follow-up set for their weakest rules, and sees only their own', () => {
  const createPlayer = (name, ...evidenceList) => {
    const summaries = evidenceList.map((evidence, index) => ({
      kind: 'blocks',
      puzzle: index,
      start: index,
      ms: 0,
      evidence: packEvidence(evidence),
    }));
    return { name, getRuleResults: () => computeRuleResults(summaries) };
  };
  const fluent = { ...NO_EVIDENCE, unaided: 6 };
  const hinted = { ...NO_EVIDENCE, unaided: 3, hinted: 1 };
  const mistaken = { ...NO_EVIDENCE, mistaken: 3 };
  const plan = planFollowUp([
    createPlayer('Ann Lee', { P1: fluent, P2: hinted, P4: mistaken, guess: mistaken }),
    createPlayer('Bob', { P1: fluent, P4: mistaken }),
    createPlayer('Cy', ...Array(12).fill({ P1: fluent })),
    createPlayer('Absent'),
  ]);
  expect(plan.map(({ lesson }) => lesson.rule).join(' ')).toBe(
    'P4 P4 P2 P2 P4 P4 P4 P4 P2 P2 P2 P2 P4 P4 P4 P4',
  );
  const titles = plan.map(({ title }) => title);
  expect(listTitleOwners(titles).slice(0, 5)).toEqual([...Array(4).fill('Ann Lee'), 'Bob']);
});

test.each([
  [[true, undefined, undefined], true],
  [[true, false, false], false],
  [[undefined], false],
])('records with isForChildren %j have child readers: %s', (flags, expected) => {
  expect(hasChildReaders(flags.map((isForChildren) => ({ isForChildren })))).toBe(expected);
});
