// Fixtures of released formats, which every later version must open.
import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { unwrap } from '../core/result';
import { finish } from '../core/task';
import { scoreAttempt } from '../results/score-attempt';
import { getMoves, replayEvents } from './game-state';
import { extractCodes, parseHandIn } from './hand-in';
import { parseHandout } from './handout';
import { undoStep } from './history';
import { SavedGame } from './saved-game';

const readFixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

const readLink = (version) =>
  unwrap(parseHandout(new URL(readFixture(`link-${version}.txt`)).hash.slice(1)));

test.each([1, 2])('a link of version %i opens', (version) => {
  const { title, puzzles } = readLink(version);
  expect([title, ...puzzles.map(({ kind }) => kind)]).toEqual([
    'Class 5B',
    'blocks',
    'deduction',
    'numbers',
  ]);
});

test('the moves in records of version 1 still solve their puzzles', () => {
  const attempts = unwrap(parseHandIn(extractCodes(readFixture('records-1.txt'))[0].code));
  expect(attempts.map((attempt) => finish(scoreAttempt(attempt)))).toMatchObject(
    Array(3).fill({ solved: true, hints: 1 }),
  );
});

test('records of version 2 solve their puzzles, and name their handout, project and player', () => {
  const attempts = unwrap(parseHandIn(extractCodes(readFixture('records-2.txt'))[0].code));
  const { id, projectId } = readLink(2);
  expect(projectId).toBeTypeOf('string');
  expect(attempts).toMatchObject(
    Array(3).fill({ playerId: expect.any(String), handout: { id, projectId } }),
  );
  expect(attempts.map((attempt) => finish(scoreAttempt(attempt)))).toMatchObject(
    Array(3).fill({ solved: true }),
  );
});

test('a saved game of version 1 opens with its moves and the time of its last event', () => {
  const [storedGame] = Object.values(JSON.parse(readFixture('storage-1.json')).local);
  expect(v.parse(SavedGame, storedGame)).toMatchObject({
    version: 2,
    attempt: storedGame.attempt,
    lastPlayed: storedGame.attempt.start + 441,
  });
});

test('a saved game of version 2 opens whole, and its rewind can be undone', () => {
  const storedGame = JSON.parse(readFixture('game-2.json'));
  const game = v.parse(SavedGame, storedGame);
  expect(game).toEqual(storedGame);
  expect(getMoves(replayEvents(undoStep(game, 0).attempt.events))).toEqual([
    ['value', 0, 2],
    ['value', 1, 3],
  ]);
});

test('a record of version 2 keeps its device, its original and the teacher’s assignments', () => {
  const [{ code }] = extractCodes(readFixture('assigned-record-2.txt'));
  expect(unwrap(parseHandIn(code))).toMatchObject([
    {
      deviceId: 'device',
      originalId: 'original',
      assignedProjectId: 'project',
      assignedPlayer: 'Yuki B',
    },
  ]);
});
