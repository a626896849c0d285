import { expect, test } from 'vitest';
import { listRecords } from '#shared/lesson/records';
import { waitUntil } from '../support/lesson';
import { createMark, startClassroom, waitForSync } from './classroom';

test('an edit of the class adds, renames and removes pupils, and changes no record', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  await classroom.joinAs('bo');
  ana.playActions(0, createMark('x', 0, 3));
  await waitForSync(ana);
  const records = listRecords(classroom.lesson);

  for (const name of ['Anna', 'Annabel']) {
    const pupils = [
      { id: 'flo', name: 'Flo' },
      { id: 'ana', name },
    ];
    await classroom.runCommand({ type: 'setPupils', pupils });
    await waitUntil(() => ana.snapshot.pupil.name === name);
  }
  // Bo is unlisted, but has joined.
  expect(classroom.lesson.pupils.map(({ id }) => id)).toEqual(['flo', 'ana', 'bo']);
  expect(listRecords(classroom.lesson)).toEqual(records);
  expect(await ana.client.chooseName('cy')).toEqual({ ok: false, error: 'forbidden' });
});
