import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { extractCodes, parseHandIn } from '../play/hand-in';
import { importAttempts } from './import-attempts';
import { exportAttempts } from './export-attempts';
import {
  applyAssignment,
  inheritMatch,
  mergeCopies,
  mergeRelatives,
  parseStoredRecord,
  reassignRecord,
} from './stored-record';

function scoreCase(name) {
  const [{ code }] = extractCodes(readFileSync(`tests/cases/regressions/${name}`, 'utf8'));
  return [...importAttempts([code])].find(Boolean).records.value[0];
}

const ORIGINAL_RECORD = scoreCase('record-original.txt');
const ATTEMPT = JSON.parse(ORIGINAL_RECORD.record);
const LONGER_EVENTS = [...ATTEMPT.events, [500, 'move', ['value', 9, 4]]];

const toStoredRecord = ({ record }) => ({ record, version: 2 });
const createCopy = (fields) => ({
  ...ORIGINAL_RECORD,
  record: JSON.stringify({ ...ATTEMPT, ...fields }),
});

describe('a second copy of a record', () => {
  test('that is longer but has other events is a conflict, and the first is kept', () => {
    expect(mergeCopies(toStoredRecord(ORIGINAL_RECORD), scoreCase('record-edited.txt'))).toEqual({
      status: 'conflict',
    });
  });

  test.each([
    ['duplicate', 'the same events', {}],
    ['duplicate', 'fewer events', { events: ATTEMPT.events.slice(0, 1) }],
    ['extension', 'more events', { events: LONGER_EVENTS }],
    [
      'extension',
      'a respelled name and a player id',
      { events: LONGER_EVENTS, player: '07ana', playerId: 'p' },
    ],
    ['conflict', 'fewer but different events', { events: [[1, 'pause']] }],
    ['conflict', 'another player', { events: LONGER_EVENTS, player: '8 Bo' }],
    ['conflict', 'another start', { events: LONGER_EVENTS, start: 1 }],
    ['conflict', 'another puzzle', { events: LONGER_EVENTS, text: 'ab\nba\na=2 b=4' }],
  ])('is a %s with %s', (status, _, fields) => {
    const { copy, ...result } = mergeCopies(toStoredRecord(ORIGINAL_RECORD), createCopy(fields));
    expect(result).toEqual({ status });
    expect(copy && JSON.parse(copy.record)).toEqual(
      status === 'extension' ? { ...ATTEMPT, ...fields } : undefined,
    );
  });

  test('keeps the project that the teacher assigned to the first', () => {
    const storedRecord = toStoredRecord(
      applyAssignment(ATTEMPT, ORIGINAL_RECORD.summary, { assignedProjectId: 'class-5b' }),
    );
    const { copy } = mergeCopies(storedRecord, createCopy({ events: LONGER_EVENTS }));
    expect(copy.summary.assignedProjectId).toBe('class-5b');
    expect(JSON.parse(copy.record).assignedProjectId).toBe('class-5b');
  });

  test('has the later of two matches, in whichever direction it is imported', () => {
    const { summary } = ORIGINAL_RECORD;
    const matched = reassignRecord(ATTEMPT, summary, { pupilId: 'ann' });
    const corrected = reassignRecord(JSON.parse(matched.record), summary, { pupilId: 'bob' });
    const { copy } = mergeCopies(toStoredRecord(matched), corrected);
    expect(copy.summary.pupilId).toBe('bob');
    expect(mergeCopies(toStoredRecord(copy), matched)).toEqual({ status: 'duplicate' });
    expect(mergeCopies(toStoredRecord(copy), corrected)).toEqual({ status: 'duplicate' });
    expect(reassignRecord(JSON.parse(matched.record), summary, { pupilId: 'ann' })).toEqual(
      matched,
    );
  });

  test('keeps the assigned player of the first, or else brings its own', () => {
    const assignedRecord = createCopy({ assignedPlayer: 'Ana' });
    const longerRecord = createCopy({ events: LONGER_EVENTS });
    expect(
      mergeCopies(toStoredRecord(assignedRecord), longerRecord).copy.summary.assignedPlayer,
    ).toBe('Ana');
    expect(
      mergeCopies(toStoredRecord(ORIGINAL_RECORD), assignedRecord).copy.summary.assignedPlayer,
    ).toBe('Ana');
  });

  test('replaces a damaged first', () => {
    expect(mergeCopies({ record: '{' }, ORIGINAL_RECORD)).toEqual({
      status: 'added',
      copy: ORIGINAL_RECORD,
    });
  });
});

test.each([
  ['extension', 'continues its original', ORIGINAL_RECORD, LONGER_EVENTS],
  ['duplicate', 'has no new event', ORIGINAL_RECORD, ATTEMPT.events],
  [
    'added',
    'diverges from another copy',
    createCopy({ events: LONGER_EVENTS }),
    [...ATTEMPT.events, [600, 'pause']],
  ],
])('a copy of a version 1 game has the status %s if it %s', (status, _, storedRecord, events) => {
  const incomingRecord = createCopy({ id: 'copy', originalId: ATTEMPT.id, events });
  expect(mergeRelatives([toStoredRecord(storedRecord)], incomingRecord).status).toBe(status);
});

test('exporting keeps the assigned project, and leaves out a damaged record', () => {
  const assignedRecord = toStoredRecord(
    applyAssignment(ATTEMPT, ORIGINAL_RECORD.summary, { assignedProjectId: 'class-5b' }),
  );
  const handIn = finish(
    exportAttempts({ name: '7 Ana', records: [{ record: '{' }, assignedRecord] }),
  );
  expect(unwrap(parseHandIn(extractCodes(handIn)[0].code))).toEqual([
    parseStoredRecord(assignedRecord),
  ]);
  expect(parseStoredRecord(assignedRecord).assignedProjectId).toBe('class-5b');
});

test('a record inherits the pupil of a stored copy, but not of a conflicting record', () => {
  const matchedCopy = toStoredRecord(createCopy({ pupilId: 'moss' }));
  const { summary, record } = inheritMatch(createCopy({ events: LONGER_EVENTS }), matchedCopy);
  expect([summary.pupilId, JSON.parse(record).pupilId]).toEqual(['moss', 'moss']);
  expect(inheritMatch(scoreCase('record-edited.txt'), matchedCopy).summary.pupilId).toBeUndefined();
});
