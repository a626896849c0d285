import { expect, test } from 'vitest';
import { BASICS } from '#shared/course/lessons';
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

test('the teacher sees moves and presence, and pupils see the teacher’s commands', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  const bo = await classroom.joinAs('bo');
  const boState = classroom.lesson.pupils[1];
  ana.client.setOpenPuzzle(0);
  ana.playActions(0, FIRST_MOVE);
  await waitForSync(ana);
  expect(classroom.getEvents('ana')).toEqual([[[1000, 'move', ['x', 0, 3]]]]);
  expect(classroom.lesson.pupils[1]).toBe(boState);
  await expect
    .poll(() => classroom.status.presences)
    .toEqual([{ pupilId: 'ana', puzzleIndex: 0 }, { pupilId: 'bo' }]);

  await classroom.runCommand({ type: 'sendHint', pupilIds: ['ana'], text: 'Read card 2.' });
  await classroom.runCommand({ type: 'sendHint', pupilIds: ['ana'], puzzleIndex: 0 });
  await classroom.runCommand({ type: 'sendHint', pupilIds: ['ana'], text: 'Then card 3.' });
  await classroom.runCommand({ type: 'holdPuzzle', puzzleIndex: 0 });
  await classroom.runCommand({ type: 'setPaused', isPaused: true });
  await waitUntil(() => ana.snapshot.isPaused && bo.snapshot.isPaused);
  expect(ana.snapshot).toMatchObject({
    heldPuzzleIndex: 0,
    hint: { puzzleIndex: 0 },
    messages: [{ text: 'Read card 2.' }, { text: 'Then card 3.' }],
  });
  expect(bo.snapshot).toMatchObject({ hint: undefined, messages: [] });

  ana.client.dismissHints([ana.snapshot.hint, ana.snapshot.messages[0]]);
  ana.close();
  const reloadedTab = classroom.openTab(ana.storage);
  reloadedTab.client.resume();
  await waitForStage(reloadedTab, 'playing');
  reloadedTab.playActions(0, SECOND_MOVE);
  await waitForSync(reloadedTab);
  expect(reloadedTab.snapshot).toMatchObject({
    isPaused: true,
    hint: undefined,
    messages: [{ text: 'Then card 3.' }],
  });
});

test('a device learns the personal set of its own pupil, and of nobody else', async () => {
  const puzzles = ['Ana Lee · 1', 'Bo · 1', 'Bo · 2'].map((title, index) => ({
    kind: 'numbers',
    text: `title: ${title}\nnumbers: 2 3 50\ntarget: ${[55, 97, 103][index]}`,
  }));
  const pupils = ['Ana Lee', 'Bo', 'Lee'].map((name) => ({ id: name, name }));
  const classroom = await startClassroom({ ...createPlan({ puzzles }), pupils });
  const tabs = await Promise.all(pupils.map(({ id }) => classroom.joinAs(id)));
  await expect
    .poll(() => tabs.map(({ snapshot }) => snapshot.puzzleIndices))
    .toEqual([[0], [1, 2], undefined]);
  for (const { snapshot } of tabs) expect(snapshot.lesson.handout.personalSets).toEqual([]);

  await classroom.runCommand({ type: 'holdPuzzle', puzzleIndex: 0 });
  await expect.poll(() => tabs.map(({ snapshot }) => snapshot.heldPuzzleIndex)).toEqual([0, 1, 0]);
});

test('a second tab supersedes the first, which can take the lesson back', async () => {
  const classroom = await startClassroom();
  const firstTab = await classroom.joinAs('ana');
  const secondTab = classroom.openTab(firstTab.storage);
  secondTab.client.join(classroom.lesson.joinKey);
  await waitForStage(firstTab, 'superseded');
  await waitForStage(secondTab, 'playing');
  secondTab.playActions(0, FIRST_MOVE);

  firstTab.client.resume();
  await waitForStage(secondTab, 'superseded');
  firstTab.playActions(0, SECOND_MOVE);
  await waitForSync(firstTab);
  expect(classroom.getEvents('ana').map((events) => events.length)).toEqual([2]);
});

test('an earlier tab that reconnects does not take the lesson from a later one', async () => {
  const classroom = await startClassroom();
  const firstTab = await classroom.joinAs('ana');
  firstTab.close();
  const secondTab = classroom.openTab(firstTab.storage);
  secondTab.client.resume();
  await waitForStage(secondTab, 'playing');
  firstTab.sockets[0].reconnect();
  await waitForStage(firstTab, 'superseded');
  expect(secondTab.snapshot).toMatchObject({ stage: 'playing', isOnline: true });
});

test('a shared tablet delivers the work of a pupil who signed out while it was offline', async () => {
  const classroom = await startClassroom();
  const tablet = await classroom.joinAs('ana');
  tablet.close();
  tablet.playActions(0, FIRST_MOVE);
  tablet.client.signOut();
  tablet.client.resume();
  await waitForSync(tablet);
  expect(tablet.snapshot.roster.map(({ status }) => status).slice(0, 2)).toEqual(['own', 'free']);
  await tablet.client.chooseName('bo');
  tablet.playActions(0, SECOND_MOVE, THIRD_MOVE);
  await waitForSync(tablet);
  expect(['ana', 'bo'].map((id) => classroom.getEvents(id)[0].length)).toEqual([1, 2]);
});

test('a released name continues on another device, and moves made meanwhile join the same attempt', async () => {
  const classroom = await startClassroom();
  const oldTab = await classroom.joinAs('ana');
  oldTab.playActions(0, FIRST_MOVE);
  await waitForSync(oldTab);
  oldTab.close();
  oldTab.playActions(0, THIRD_MOVE);
  await classroom.runCommand({ type: 'releaseName', pupilId: 'ana' });
  const newTab = await classroom.joinAs('ana');
  newTab.playActions(0, SECOND_MOVE);
  await waitForSync(newTab);

  oldTab.client.resume();
  await waitForStage(oldTab, 'choosingName');
  expect(oldTab.snapshot.isReleased).toBe(true);
  expect(await oldTab.client.chooseName('ana')).toEqual({ ok: false, error: 'nameTaken' });
  await classroom.runCommand({ type: 'releaseName', pupilId: 'ana' });
  await oldTab.client.chooseName('ana');
  await waitForSync(oldTab);
  expect(classroom.getEvents('ana')).toEqual([
    [
      [1000, 'move', FIRST_MOVE.move],
      [2000, 'move', SECOND_MOVE.move],
      [2000, 'back', 1],
      [3000, 'move', THIRD_MOVE.move],
    ],
  ]);
});

test.each([
  { pupilId: 'bo', commands: [{ type: 'releaseName', pupilId: 'bo' }] },
  { pupilId: 'ana', commands: [{ type: 'swapWork', pupilIds: ['bo', 'ana'] }] },
  {
    pupilId: 'cy',
    commands: [
      { type: 'swapWork', pupilIds: ['bo', 'ana'] },
      { type: 'swapWork', pupilIds: ['ana', 'cy'] },
    ],
  },
])(
  'offline work under a released name arrives once when the device claims $pupilId',
  async ({ pupilId, commands }) => {
    const classroom = await startClassroom();
    const tablet = await classroom.joinAs('bo');
    tablet.playActions(0, FIRST_MOVE);
    await waitForSync(tablet);
    tablet.close();
    const outcome = { kind: 'deduction', rule: BASICS, time: 1, result: 'right' };
    tablet.storage.writeOutcomes(tablet.snapshot.owner.playerId, [outcome]);
    tablet.playActions(0, SECOND_MOVE, THIRD_MOVE);
    const { events } = tablet.getAttempt(0);
    for (const command of commands) await classroom.runCommand(command);

    tablet.client.resume();
    await waitForStage(tablet, 'choosingName');
    await tablet.client.chooseName(pupilId);
    await waitForSync(tablet);
    expect(listRecords(classroom.lesson)).toMatchObject([{ pupilId, events }]);
    expect(classroom.lesson.pupils.flatMap(({ outcomes }) => outcomes)).toEqual([outcome]);
  },
);
