import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BASICS } from '#shared/course/lessons';
import { IDLE_TIMEOUT_MS, JOURNAL_RETENTION_MS } from '#shared/lesson/limits';
import { collectRecords } from '#shared/lesson/record-collector';
import { listRecords } from '#shared/lesson/records';
import { waitUntil } from '../support/lesson';
import {
  createPlan,
  FIRST_MOVE,
  SECOND_MOVE,
  THIRD_MOVE,
  startClassroom,
  waitForStage,
  waitForSync,
} from './classroom';

/** Runs the collector, and returns the map that stands in for Results. */
function collectIntoMap({ teacher }) {
  const recordsById = new Map();
  const stopCollecting = collectRecords(teacher, {
    hasOwner: () => true,
    storeRecords: async (_, records) => records.map((record) => recordsById.set(record.id, record)),
    deleteRecords: async (_, recordIds) => recordIds.map((id) => recordsById.delete(id)),
    reportError: (error) => expect.unreachable(String(error)),
  });
  onTestFinished(stopCollecting);
  return recordsById;
}

const countEventsByPupil = (recordsById) =>
  Array.from(recordsById.values(), ({ pupilId, events }) => [pupilId, events.length]);

test('work done under a wrong name moves to the pupil who did it, in Results too', async () => {
  const classroom = await startClassroom();
  const tablet = await classroom.joinAs('bo');
  tablet.playActions(0, FIRST_MOVE);
  await waitForSync(tablet);
  const recordsById = collectIntoMap(classroom);
  await waitUntil(() => recordsById.size === 1);

  await classroom.runCommand({ type: 'swapWork', pupilIds: ['bo', 'ana'] });
  await waitForStage(tablet, 'choosingName');
  await tablet.client.chooseName('ana');
  tablet.playActions(0, SECOND_MOVE);
  await tablet.client.chooseName('bo');
  expect(tablet.getAttempt(0).events).toEqual([]);
  await waitForSync(tablet);
  await classroom.runCommand({ type: 'endLesson' });
  await waitUntil(() => classroom.status.endedLessons.length === 0);
  expect(countEventsByPupil(recordsById)).toEqual([['ana', 2]]);
});

test.each(['resume', 'join'])(
  'work that missed the end of its lesson reaches Results when the device opens a later one by %s',
  async (method) => {
    const classroom = await startClassroom();
    const [tablet, bo] = await Promise.all(['ana', 'bo'].map((id) => classroom.joinAs(id)));
    for (const tab of [tablet, bo]) tab.playActions(0, FIRST_MOVE);
    await Promise.all([tablet, bo].map(waitForSync));
    tablet.close();
    tablet.playActions(0, SECOND_MOVE, THIRD_MOVE);
    await classroom.runCommand({ type: 'endLesson' });
    collectIntoMap(classroom);
    await waitUntil(() => classroom.status.endedLessons.length === 0);
    await classroom.stopHost();
    await classroom.startHost();
    await classroom.teacher.startLesson({ ...createPlan(), pupils: [{ id: 'flo', name: 'Flo' }] });

    const tab = method === 'resume' ? tablet : classroom.openTab(tablet.storage);
    tab.client[method](classroom.lesson.joinKey);
    await waitUntil(() => tab.storage.readSession().unsyncedLessonIds.length === 0);
    await expect.poll(() => tab.snapshot.pendingCount).toBe(0);
    // The acknowledged work survives a restart that precedes its collection.
    await classroom.stopHost();
    await classroom.startHost();
    const recordsById = collectIntoMap(classroom);
    await waitUntil(() => classroom.status.endedLessons.length === 0);
    expect(countEventsByPupil(recordsById)).toEqual([['ana', 3]]);
  },
);

test('the outcomes of drills reach the record of their puzzle once, and follow the pupil', async () => {
  const lesson = { kind: 'deduction', rule: BASICS };
  const classroom = await startClassroom(createPlan({ lessons: [{ ...lesson, drills: [] }] }));
  const ana = await classroom.joinAs('ana');
  const { playerId } = ana.snapshot.owner;
  const outcomes = [1, 2].map((time) => ({ ...lesson, time, result: 'right' }));
  ana.storage.writeOutcomes(playerId, outcomes);
  ana.playActions(0);
  ana.dropConnection();
  await waitForSync(ana);
  expect(listRecords(classroom.lesson)).toMatchObject([
    {
      pupilId: 'ana',
      events: [],
      drillOutcomes: outcomes,
      handout: { classId: 'class', isLive: true },
    },
  ]);
  await classroom.runCommand({ type: 'releaseName', pupilId: 'ana' });
  expect((await classroom.joinAs('ana')).storage.readOutcomes(playerId)).toEqual(outcomes);
});

test('an ended lesson is listed until the studio that owns it has stored its records', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  ana.playActions(0, FIRST_MOVE);
  await waitForSync(ana);
  await classroom.runCommand({ type: 'endLesson' });
  await waitForStage(ana, 'ended');
  await classroom.stopHost();
  await classroom.startHost();

  const target = {
    hasOwner: vi.fn().mockReturnValueOnce(false).mockReturnValue(true),
    storeRecords: vi.fn().mockRejectedValueOnce(new Error('Quota exceeded')),
    reportError: vi.fn(),
  };
  onTestFinished(collectRecords(classroom.teacher, target));
  expect(target.storeRecords).not.toHaveBeenCalled();
  await waitUntil(() => target.reportError.mock.calls.length > 0);
  expect(classroom.status.endedLessons).toHaveLength(1);
  await waitUntil(() => classroom.status.endedLessons.length === 0);
  expect(target.storeRecords).toHaveBeenLastCalledWith('project', [ana.getAttempt(0)]);

  await classroom.stopHost();
  await classroom.startHost();
  expect(classroom.status.endedLessons).toEqual([]);
  expect(readdirSync(classroom.journalDirectory)).toHaveLength(2);
  await classroom.stopHost();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + JOURNAL_RETENTION_MS + 1000 });
  onTestFinished(() => void vi.useRealTimers());
  await classroom.startHost();
  expect(readdirSync(classroom.journalDirectory)).toEqual([]);
});

test('a later lesson asks for its own code, and clears only the work that was delivered', async () => {
  const classroom = await startClassroom();
  const tablet = await classroom.joinAs('ana');
  const otherTablet = await classroom.joinAs('cy');
  const anaId = tablet.snapshot.owner.playerId;
  tablet.playActions(0, FIRST_MOVE);
  await tablet.client.chooseName('bo');
  const boId = tablet.snapshot.owner.playerId;
  await waitForSync(tablet);
  tablet.close();
  tablet.playActions(0, FIRST_MOVE);
  await classroom.runCommand({ type: 'endLesson' });
  await classroom.teacher.startLesson(createPlan());

  const reloadedTab = classroom.openTab(otherTablet.storage);
  reloadedTab.client.resume();
  await waitForStage(reloadedTab, 'needsCode');
  expect(reloadedTab.snapshot.joinError).toBeUndefined();
  // Late delivery restores the host's copy concurrently, so the stored attempts show no removal.
  const removeSpy = vi.spyOn(tablet.storage, 'removeWork');
  const tab = classroom.openTab(tablet.storage);
  await tab.joinAs(classroom.lesson.code, 'bo');
  expect(tab.getAttempt(0).events).toEqual([]);
  expect(removeSpy.mock.calls).toEqual([[anaId]]);
  expect(tab.storage.listAttempts(boId)).toHaveLength(1);
});

test('a lesson that was left idle ends instead of listening again', async () => {
  const classroom = await startClassroom();
  await classroom.stopHost();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + IDLE_TIMEOUT_MS + 1000 });
  onTestFinished(() => void vi.useRealTimers());
  await classroom.startHost();
  expect(classroom.lesson).toBeUndefined();
  expect(classroom.status.endedLessons).toHaveLength(1);
});
