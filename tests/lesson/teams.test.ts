import { expect, test } from 'vitest';
import { range } from '#shared/core/lists';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { solveDeduction } from '#shared/kinds/deduction/check';
import { listRecords, listWithdrawnRecordIds } from '#shared/lesson/records';
import { getRunningTeamGame } from '#shared/lesson/state';
import { deserializePuzzle } from '#shared/play/game-rules';
import { packEvidence } from '#shared/results/packed-evidence';
import { Scorer } from '#shared/results/scorer';
import { waitUntil } from '../support/lesson';
import { createMark, PETS, readExample, startClassroom, waitForSync } from './classroom';

const MEMBER_IDS = ['ana', 'bo', 'cy'];

const HATS = {
  kind: 'deduction',
  text: `question: Who wears red?
reveal: It was Eve all along.
category Name: Dan, Eve, Flo, Gus
category Hat: red, green, blue, grey
clue
  Dan is green
clue
  Flo is grey
clue
  Gus is blue`,
};
const createAnswer = (hats) => hats.map((hat, name) => createMark('o', name, 4 + hat));

async function startTeamGame(puzzle) {
  const classroom = await startClassroom();
  const tabs = await Promise.all(MEMBER_IDS.map((id) => classroom.joinAs(id)));
  const teams = [{ name: 'Owls', pupilIds: MEMBER_IDS }];
  await classroom.runCommand({ type: 'startTeamGame', puzzle, teams });
  await waitUntil(() => tabs.every(({ snapshot }) => snapshot.team));
  return { classroom, tabs };
}

const listCardNumbers = (tabs) =>
  tabs.flatMap(({ snapshot }) => snapshot.team.cardNumbers).sort((a, b) => a - b);

test.each(['baseball.logic', 'zebra.logic', 'school.logic'])(
  'each device receives only its own cards of %s',
  async (fileName) => {
    const puzzle = readExample('deduction', fileName);
    const { cards } = deserializePuzzle(puzzle);
    const { classroom, tabs } = await startTeamGame(puzzle);
    expect(listCardNumbers(tabs)).toEqual(range(cards.length).map((index) => index + 1));

    const outsider = await classroom.joinAs('di');
    await waitUntil(() => outsider.snapshot.isTeamGameRunning);
    for (const tab of [...tabs, outsider]) {
      const frames = tab.receivedFrames.join('\n');
      const receivedNumbers = cards.flatMap(({ text }, index) =>
        frames.includes(JSON.stringify(text).slice(1, -1)) ? index + 1 : [],
      );
      expect(receivedNumbers).toEqual(tab.snapshot.team?.cardNumbers ?? []);
    }
    for (const { snapshot } of tabs) {
      const handPuzzle = deserializePuzzle(snapshot.team.puzzle);
      expect(handPuzzle.cards).toEqual(
        snapshot.team.cardNumbers.map((number) => cards[number - 1]),
      );
      expect(finish(solveDeduction(handPuzzle)).verdict).toBe('multiple');
    }
  },
);

test('a team shares one board and gives one answer, which the host checks', async () => {
  const { classroom, tabs } = await startTeamGame(HATS);
  const [ana, bo, cy] = tabs;
  expect(await ana.client.submitAnswer()).toEqual({ ok: false, error: 'incomplete' });

  cy.close();
  const wrongMoves = createAnswer([0, 1, 2, 3]);
  cy.client.playTeamActions(wrongMoves.slice(2));
  expect(cy.snapshot.team.moves).toHaveLength(2);
  ana.client.playTeamActions(wrongMoves.slice(0, 2));
  ana.dropConnection();
  await waitForSync(ana);
  ana.close();
  cy.client.resume();
  await waitUntil(() => bo.snapshot.team.moves.length === 4);
  expect(bo.snapshot.team.moves).toEqual(wrongMoves.map(({ move }) => move));

  unwrap(await bo.client.submitAnswer());
  expect(bo.snapshot.team.answer).toEqual({ isCorrect: false });
  expect(await cy.client.submitAnswer()).toEqual({ ok: false, error: 'boardLocked' });
  // A move made before the device heard of the answer is dropped.
  ana.client.playTeamActions([createMark('x', 0, 5)]);
  ana.client.resume();
  await waitForSync(ana);
  expect(ana.snapshot.team.moves).toHaveLength(4);
  expect(tabs.flatMap((tab) => tab.receivedFrames).join()).not.toContain('all along');

  await classroom.runCommand({ type: 'reopenTeam', teamId: bo.snapshot.team.id });
  await waitUntil(() => !bo.snapshot.team.answer);
  bo.client.playTeamActions([
    ...wrongMoves.map(({ move: [, name, hat] }) => createMark('blank', name, hat)),
    ...createAnswer([1, 0, 3, 2]),
  ]);
  unwrap(await bo.client.submitAnswer());
  await waitUntil(() => ana.snapshot.team.answer?.isCorrect);
  expect(ana.snapshot.team.answer.reveal).toBe('It was Eve all along.');
  const summaries = listRecords(classroom.lesson).map((record) =>
    finish(new Scorer().scoreAttempt(record)),
  );
  expect(summaries).toMatchObject(
    MEMBER_IDS.map(() => ({ solved: true, length: 13, isTeamGame: true })),
  );
  // The moves were the team's, so they say nothing about any one member.
  const [record] = listRecords(classroom.lesson);
  const soloRecord = { ...record, isTeamGame: false };
  expect(finish(new Scorer().creditAttempt(soloRecord))).not.toBe(packEvidence({}));
  expect(finish(new Scorer().creditAttempt(record))).toBe(packEvidence({}));
  expect(finish(new Scorer().scoreAttempt(soloRecord)).misreadClues).toBeDefined();
  expect(summaries[0].misreadClues).toBeUndefined();
});

test('an answer is refused if a teammate has changed the board unseen', async () => {
  const { classroom, tabs } = await startTeamGame(HATS);
  const [ana, bo] = tabs;
  ana.client.playTeamActions(createAnswer([1, 0, 3, 2]));
  await waitUntil(() => bo.snapshot.team.moves.length === 4);
  bo.connection.pause();
  ana.client.playTeamActions([createMark('x', 0, 4)]);
  await waitForSync(ana);
  const answerPromise = bo.client.submitAnswer();
  bo.connection.resume();
  expect(await answerPromise).toEqual({ ok: false, error: 'conflict' });
  expect(getRunningTeamGame(classroom.lesson).teams[0].answerCount).toBe(0);
});

test('an absence deals again and keeps the board, and a late pupil gets cards', async () => {
  const { classroom, tabs } = await startTeamGame(HATS);
  const [ana, bo, cy] = tabs;
  const teamId = ana.snapshot.team.id;
  cy.client.playTeamActions([createMark('x', 0, 4)]);
  await waitForSync(cy);

  await classroom.runCommand({ type: 'setAbsent', pupilId: 'cy', isAbsent: true });
  await waitUntil(
    () =>
      !cy.snapshot.team && [ana, bo].every(({ snapshot }) => snapshot.team.members.length === 2),
  );
  expect(listCardNumbers([ana, bo])).toEqual([1, 2, 3]);
  expect(ana.snapshot.team.moves).toEqual([['x', 0, 4]]);

  await classroom.runCommand({ type: 'addToTeam', pupilId: 'di', teamId });
  const di = await classroom.joinAs('di');
  await waitUntil(() => [ana, bo, di].every(({ snapshot }) => snapshot.team?.members.length === 3));
  expect(listCardNumbers([ana, bo, di])).toEqual([1, 2, 3]);
});

test('a late pupil shares a teammate’s hand if there are too few cards, and no other hand changes', async () => {
  const { classroom, tabs } = await startTeamGame(HATS);
  const hands = tabs.map(({ snapshot }) => snapshot.team.cardNumbers);
  const di = await classroom.joinAs('di');
  await classroom.runCommand({
    type: 'addToTeam',
    pupilId: 'di',
    teamId: tabs[0].snapshot.team.id,
  });
  await waitUntil(() => [...tabs, di].every(({ snapshot }) => snapshot.team?.members.length === 4));
  expect([...tabs, di].map(({ snapshot }) => snapshot.team.cardNumbers)).toEqual([
    ...hands,
    hands[0],
  ]);
});

test('a pupil who is left alone joins another team, until the partner returns', async () => {
  const classroom = await startClassroom();
  const [ana, bo, cy, di] = await Promise.all(
    [...MEMBER_IDS, 'di'].map((id) => classroom.joinAs(id)),
  );
  const teams = [
    { name: 'Owls', pupilIds: ['ana', 'bo'] },
    { name: 'Foxes', pupilIds: ['cy', 'di'] },
  ];
  const waitForTeam = (tabs, name) =>
    waitUntil(() =>
      tabs.every(
        ({ snapshot: { team } }) => team?.name === name && team.members.length === tabs.length,
      ),
    );
  await classroom.runCommand({ type: 'startTeamGame', puzzle: HATS, teams });
  await waitForTeam([ana, bo], 'Owls');
  ana.client.playTeamActions([createMark('x', 0, 4)]);
  await waitForSync(ana);
  expect(listWithdrawnRecordIds(classroom.lesson)).toEqual([]);

  await classroom.runCommand({ type: 'setAbsent', pupilId: 'bo', isAbsent: true });
  await waitForTeam([ana, cy, di], 'Foxes');
  expect([listCardNumbers([ana, cy, di]), ana.snapshot.team.moves]).toEqual([[1, 2, 3], []]);
  ana.client.playTeamActions([createMark('x', 1, 5)]);
  await waitUntil(() => getRunningTeamGame(classroom.lesson).teams[1].actions.length === 1);

  const listAnasRecords = () =>
    listRecords(classroom.lesson).filter(({ pupilId }) => pupilId === 'ana');
  const guestRecords = listAnasRecords();
  expect(guestRecords).toHaveLength(1);

  await classroom.runCommand({ type: 'setAbsent', pupilId: 'bo', isAbsent: false });
  await waitForTeam([ana, bo], 'Owls');
  expect(listAnasRecords()).toHaveLength(1);
  expect(listWithdrawnRecordIds(classroom.lesson)).toContain(guestRecords[0].id);
  expect(listWithdrawnRecordIds(classroom.lesson)).not.toContain(listAnasRecords()[0].id);
  await waitForTeam([cy, di], 'Foxes');
  expect(listCardNumbers([ana, bo])).toEqual([1, 2, 3]);
  expect(listCardNumbers([cy, di])).toEqual([1, 2, 3]);
  expect(ana.snapshot.team.moves).toEqual([['x', 0, 4]]);

  const ownRecords = listAnasRecords();
  cy.client.playTeamActions(createAnswer([1, 0, 3, 2]));
  await waitForSync(cy);
  await cy.client.submitAnswer();
  await waitUntil(() => getRunningTeamGame(classroom.lesson).teams[1].answer?.isCorrect);
  expect(listAnasRecords()).toEqual(ownRecords);
});

test('a pupil with no team to join gets every card', async () => {
  const { classroom, tabs } = await startTeamGame(HATS);
  for (const pupilId of ['bo', 'cy'])
    await classroom.runCommand({ type: 'setAbsent', pupilId, isAbsent: true });
  await waitUntil(() => tabs[0].snapshot.team.members.length === 1);
  expect(tabs[0].snapshot.team.cardNumbers).toEqual([1, 2, 3]);
});

test('reopening a board that is already open succeeds', async () => {
  const { classroom, tabs } = await startTeamGame(HATS);
  const command = { type: 'reopenTeam', teamId: tabs[0].snapshot.team.id };
  expect(await classroom.teacher.runCommand(command)).toMatchObject({ ok: true });
});

test('a puzzle that every device has whole is not dealt, even under another title', async () => {
  const { teacher } = await startClassroom();
  const teams = [{ name: 'Owls', pupilIds: ['ana', 'bo'] }];
  for (const puzzle of [PETS, { ...PETS, text: `title: Ana · 1\n${PETS.text}` }])
    expect(await teacher.runCommand({ type: 'startTeamGame', puzzle, teams })).toEqual({
      ok: false,
      error: { type: 'puzzleInHandout' },
    });
});

test('offline team moves under a released name arrive once when the device claims it again', async () => {
  const { classroom, tabs } = await startTeamGame(HATS);
  const [ana] = tabs;
  const marks = createAnswer([1, 0]);
  ana.close();
  ana.client.playTeamActions(marks);
  await classroom.runCommand({ type: 'releaseName', pupilId: 'ana' });
  ana.client.resume();
  await waitUntil(() => ana.snapshot.isReleased);
  await waitForSync(ana);
  await ana.client.chooseName('ana');
  await waitForSync(ana);
  expect(getRunningTeamGame(classroom.lesson).teams[0].actions).toMatchObject(marks);
});
