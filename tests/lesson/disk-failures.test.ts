import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '#shared/core/lists';
import { waitUntil } from '../support/lesson';
import { FIRST_MOVE, SECOND_MOVE, startClassroom, waitForStage, waitForSync } from './classroom';

const getJournalPath = ({ journalDirectory, lesson }) =>
  join(journalDirectory, `${lesson.id}.jsonl`);

async function spyOnSync() {
  const file = await open(import.meta.filename);
  const spy = vi.spyOn(Object.getPrototypeOf(file), 'datasync');
  onTestFinished(() => spy.mockRestore());
  await file.close();
  return spy;
}

test('a move is neither acknowledged nor shown until its sync returns, and waiting moves share one', async () => {
  const classroom = await startClassroom();
  const tabs = await Promise.all(['ana', 'bo', 'cy'].map((id) => classroom.joinAs(id)));
  const syncSpy = await spyOnSync();
  let finishSync;
  syncSpy.mockImplementationOnce(
    () =>
      new Promise((resolve) => {
        finishSync = resolve;
      }),
  );
  tabs[0].playActions(0, FIRST_MOVE);
  await waitUntil(() => finishSync);
  for (const tab of tabs.slice(1)) tab.playActions(0, FIRST_MOVE);
  await waitUntil(() => classroom.host.lesson.journal.state.pupils[2].attempts.length > 0);
  await waitUntil(() => classroom.host.lesson.journal.state.pupils[1].attempts.length > 0);
  expect(tabs.map(({ snapshot }) => snapshot.pendingCount)).toEqual([1, 1, 1]);
  expect(classroom.getEvents('ana')).toEqual([]);

  finishSync();
  await Promise.all(tabs.map(waitForSync));
  expect(syncSpy).toHaveBeenCalledTimes(2);
});

test('a failing disk is reported and acknowledges nothing, and loses nothing once it recovers', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  const syncSpy = await spyOnSync();
  syncSpy.mockRejectedValue(new Error('No space left'));
  ana.playActions(0, FIRST_MOVE);
  await waitUntil(() => classroom.status.failure);
  expect(classroom.status.failure).toEqual({ type: 'storageFailed', reason: 'No space left' });
  expect(ana.snapshot.pendingCount).toBe(1);

  syncSpy.mockRestore();
  await waitForSync(ana);
  expect(classroom.status.failure).toBeUndefined();
  expect(readFileSync(getJournalPath(classroom), 'utf8').match(/appendEvents/g)).toHaveLength(1);
});

test('a lesson that is ended while the disk fails stops listening at once', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  const syncSpy = await spyOnSync();
  syncSpy.mockRejectedValue(new Error('No space left'));
  expect(await classroom.teacher.runCommand({ type: 'setPaused', isPaused: true })).toMatchObject({
    error: { type: 'storageFailed' },
  });
  const endPromise = classroom.runCommand({ type: 'endLesson' });
  await waitForStage(ana, 'ended');
  syncSpy.mockRestore();
  await endPromise;
  expect(classroom.status.endedLessons).toHaveLength(1);
});

test('a lesson resumes after a torn write under its address and code, and a device catches up', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  ana.playActions(0, FIRST_MOVE);
  await waitForSync(ana);
  const lessonBefore = classroom.lesson;
  ana.close();
  await classroom.stopHost();
  appendFileSync(getJournalPath(classroom), '{"type":"appendEv');
  // More than one message holds.
  ana.playActions(0, ...range(250).map(() => SECOND_MOVE));
  expect(ana.snapshot).toMatchObject({ stage: 'playing', isOnline: false, pendingCount: 250 });

  await classroom.startHost();
  expect(classroom.lesson).toEqual(lessonBefore);
  ana.client.resume();
  await waitForSync(ana);
  await classroom.stopHost();
  await classroom.startHost();
  expect(classroom.getEvents('ana')).toEqual([ana.getAttempt(0).events]);
});

test('a damaged journal is kept aside, and the device supplies what followed the damage', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  for (const move of [FIRST_MOVE, SECOND_MOVE]) {
    ana.playActions(0, move);
    await waitForSync(ana);
  }
  await classroom.stopHost();
  const path = getJournalPath(classroom);
  const damagedText = readFileSync(path, 'utf8').replace('{"type":"appendEvents', '\0\0');
  writeFileSync(path, damagedText);
  await classroom.startHost();
  await expect
    .poll(() => classroom.getEvents('ana'), { timeout: 10_000 })
    .toEqual([ana.getAttempt(0).events]);
  expect(readFileSync(`${path}.damaged`, 'utf8')).toBe(damagedText);
});
