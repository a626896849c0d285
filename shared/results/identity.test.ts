import { expect, test } from 'vitest';
import { identifyPlayers, createAssignments } from './identity';

const CLASS_A = { id: 'a', title: '5A', hints: true };
const CLASS_B = { id: 'b', title: '5B', hints: true };
const EXAM_A = { id: 'exam-a', title: '5A', hints: false };
const EXAM_B = { id: 'exam-b', title: '5B', hints: false };

/** Creates solved summaries of seat 7 and one puzzle, with ids and start times in index order. */
const createSummaries = (...records) =>
  records.map((fields, index) => ({
    id: index,
    player: '7',
    playerId: `player-${index}`,
    deviceId: `device-${index}`,
    handout: CLASS_A,
    puzzle: 'same',
    start: 1000 * index,
    ms: 100,
    solved: true,
    ...fields,
  }));

const summarizePlayers = (summaries) =>
  identifyPlayers(summaries).map((player) =>
    `${player.name}: ${player.summaries.map(({ id }) => id).join()} ${player.inference ?? ''}`.trim(),
  );

function assignRecords(summaries, playerName, newName, ids?) {
  const players = identifyPlayers(summaries);
  const player = players.find((candidate) => candidate.name === playerName);
  const selectedSummaries = player.summaries.filter(({ id }) => ids?.includes(id) ?? true);
  const assignments = createAssignments(players, player, selectedSummaries, newName);
  return summaries.map((summary) => {
    const assignment = assignments.find((candidate) => candidate.summary === summary);
    return assignment ? { ...summary, assignedPlayer: assignment.assignedPlayer } : summary;
  });
}

const V1_FIELDS = { playerId: undefined, deviceId: undefined, handout: undefined };

test.each([
  ['two classes', [{}, { handout: CLASS_B }], ['7 (5A): 0 separated', '7 (5B): 1 separated']],
  [
    'two classes on one device',
    [{}, { handout: CLASS_B, deviceId: 'device-0' }],
    ['7: 0,1 merged'],
  ],
  [
    'two classes with a test each',
    [{}, { handout: CLASS_B }, { handout: EXAM_B, deviceId: 'device-0' }, { handout: EXAM_A }],
    ['7 (5A): 0,3 separated', '7 (5B): 1,2 separated'],
  ],
  ['one puzzle solved on two devices', [{}, {}], ['7 #1: 0 separated', '7 #2: 1 separated']],
  [
    'simultaneous play',
    [{}, { puzzle: 'other', start: 50 }],
    ['7 #1: 0 separated', '7 #2: 1 separated'],
  ],
  ['a change of device', [{ solved: false }, {}], ['7: 0,1 merged']],
  ['a deletion and a new start', [{}, { deviceId: 'device-0' }], ['7: 0,1']],
  ['homework and a test', [{}, { handout: EXAM_A }], ['7: 0,1']],
  ['handouts of different puzzles', [{}, { handout: CLASS_B, puzzle: 'other' }], ['7: 0,1']],
  ['a version 1 record', [V1_FIELDS, { player: '07' }], ['7: 0,1']],
  [
    'a typed name that equals a label',
    [{}, { handout: CLASS_B }, { player: '7 (5A)' }],
    ['7 #1: 0 separated', '7 (5B): 1 separated', '7 (5A): 2'],
  ],
])('players are identified given %s', (_, records, expected) => {
  expect(summarizePlayers(createSummaries(...records))).toEqual(expected);
});

test('a teacher joins players who were separated', () => {
  expect(summarizePlayers(assignRecords(createSummaries({}, {}), '7 #2', '7 #1'))).toEqual([
    '7 #1: 0,1',
  ]);
});

test('a teacher separates version 1 records of one name', () => {
  const summaries = assignRecords(
    createSummaries(V1_FIELDS, V1_FIELDS, V1_FIELDS),
    '7',
    'Ben',
    [2],
  );
  expect(summarizePlayers(summaries)).toEqual(['7: 0,1', 'Ben: 2']);
});

test('later records follow a renamed player, and not another player of the same name', () => {
  const [first, second, ...laterSummaries] = createSummaries(
    {},
    { handout: CLASS_B },
    { playerId: 'player-1', deviceId: 'device-1', handout: CLASS_B },
    { handout: EXAM_B },
  );
  const summaries = [...assignRecords([first, second], '7 (5B)', 'Ben'), ...laterSummaries];
  expect(summarizePlayers(summaries)).toEqual(['Ben: 1,2,3', '7 (5A): 0 separated']);
});
