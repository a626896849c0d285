// `results-1.json` is the database `hitotsu-results` as version 1 wrote it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { finish } from '../core/task';
import { isCurrentSummary } from './attempt-summary';
import { computeProgress } from './learning';
import { rescorePlayers } from './rescore';
import { Scorer } from './scorer';
import { parseStoredRecord } from './stored-record';

const { players, attempts } = JSON.parse(
  readFileSync('tests/fixtures/results-1.json', 'utf8'),
).stores;

function readOutdatedSummaries(playerKey) {
  const { digests } = players.rows.find(({ key }) => key === playerKey);
  return digests.map((summary) => ({
    summary,
    stored: attempts.rows.find(({ id }) => id === summary.id),
  }));
}

const rescoreSummaries = (outdatedSummaries) =>
  [...rescorePlayers([outdatedSummaries])].find(Boolean).summaries;
const getAcquisitions = (summaries) =>
  Object.values(computeProgress(summaries).mastery).map(({ acquiredAt }) => acquiredAt);

test('every record keeps its identity and outcome', () => {
  const outdatedSummaries = players.rows.flatMap(({ key }) => readOutdatedSummaries(key));
  const summaries = rescoreSummaries(outdatedSummaries);
  expect(outdatedSummaries.some(({ summary }) => isCurrentSummary(summary))).toBe(false);
  expect(summaries.every(isCurrentSummary)).toBe(true);
  expect(summaries).toMatchObject(
    outdatedSummaries.map(({ summary: { id, player, start, length, title, solved, ms } }) => ({
      id,
      player,
      start,
      length,
      title,
      solved,
      ms,
    })),
  );
});

test('the guesser loses every pattern, and the learner keeps them', () => {
  expect(getAcquisitions(rescoreSummaries(readOutdatedSummaries('guesser')))).toEqual(
    Array(5).fill(undefined),
  );
  expect(getAcquisitions(rescoreSummaries(readOutdatedSummaries('learner')))).toEqual(
    Array(5).fill(3),
  );
});

test('a record whose text needs migrating is the same puzzle as its version 2 record', () => {
  const [outdatedSummary] = readOutdatedSummaries('ana');
  const attempt = parseStoredRecord(outdatedSummary.stored);
  expect(attempt.text).toContain('ranked V:');
  const v2Attempt = {
    ...attempt,
    id: 'later',
    start: attempt.start + 1,
    text: 'category P: Ann, Bo, Cy\nranked V: $5, $6, $8\nclue\n  V(Ann) = V(Bo) + 2',
  };
  const v2Summary = finish(new Scorer().scoreAttempt(v2Attempt));
  const { counted, replays } = computeProgress([...rescoreSummaries([outdatedSummary]), v2Summary]);
  expect([counted.length, replays]).toEqual([1, [v2Summary]]);
});

test.each([
  ['damaged', { record: '{' }],
  ['missing', undefined],
])('a %s record stays listed, as no evidence of mastery', (_, stored) => {
  const summaries = rescoreSummaries(
    readOutdatedSummaries('guesser').map(({ summary }) => ({ summary, stored })),
  );
  expect(computeProgress(summaries).solvedCount).toBe(3);
  expect(getAcquisitions(summaries)).toEqual(Array(5).fill(undefined));
});
