import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { nanoid } from 'nanoid';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { range } from '#shared/core/lists';
import { unwrap } from '#shared/core/result';
import { MAX_MESSAGE_BYTES, MAX_NAMES_PER_DEVICE } from '#shared/lesson/limits';
import { parseAddressList, rankInterfaces } from '../../node/lesson/addresses';
import { RATE_LIMITS } from '../../node/lesson/rate-limits';
import { findFreePort, startStudio } from '../support/cli';
import { connectTeacher, createLoopbackAddress, PupilTab, waitUntil } from '../support/lesson';
import {
  Classroom,
  createMark,
  createPlan,
  readExample,
  startClassroom,
  waitForSync,
} from './classroom';

const WRONG_CODE = '000000';

async function sendHttpRequest(port, path, options = {}) {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, ...options }).end(),
    'response',
  );
  return { status: response.statusCode, body: await text(response) };
}

/** Resolves to an open socket, or rejects if the handshake is refused. */
async function openRawSocket(port, path = '/lesson', options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, {
    origin: `http://127.0.0.1:${port}`,
    ...options,
  });
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return socket;
}

/** A device that speaks the protocol with no client, so that it can send what a client would not. */
async function sendHello({ endpoint }, code, token = nanoid(), otherFields = {}) {
  const socket = await openRawSocket(endpoint.port);
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  const send = (message) => socket.send(JSON.stringify(message));
  send({ type: 'hello', code, token, tabTime: Date.now(), ...otherFields });
  await once(socket, 'message');
  let requestCount = 0;
  async function sendRequest(pupilRequest) {
    const requestId = requestCount;
    requestCount++;
    send({ type: 'request', requestId, request: pupilRequest });
    const reply = await waitUntil(() =>
      messages.find((message) => message.requestId === requestId),
    );
    return reply.error ?? 'ok';
  }
  return { socket, messages, send, sendRequest, outcome: messages[0].error ?? messages[0].type };
}

test('the listener exists only during a lesson, and serves the player and nothing else', async () => {
  const classroom = new Classroom();
  await classroom.startHost();
  expect(classroom.host.lesson).toBeUndefined();
  unwrap(await classroom.teacher.startLesson(createPlan()));
  const { port } = classroom.lesson.endpoint;

  expect((await sendHttpRequest(port, '/')).body).toContain('<meta name="lesson" content="" />');
  expect((await sendHttpRequest(port, '/pictures.json')).status).toBe(200);
  const journalPath = `/Lessons/${classroom.lesson.id}.jsonl`;
  for (const path of ['/index.html', '/play.html', '/../index.html', '/launch-files', journalPath])
    expect(await sendHttpRequest(port, path)).toEqual({ status: 404, body: '' });
  expect((await sendHttpRequest(port, '/', { method: 'POST' })).status).toBe(405);
  expect(
    (await sendHttpRequest(port, '/', { headers: { host: `other.test:${port}` } })).status,
  ).toBe(403);
  await expect(openRawSocket(port, '/lesson-control')).rejects.toThrow('403');
  await expect(openRawSocket(port, '/lesson', { origin: 'http://other.test' })).rejects.toThrow(
    '403',
  );
  await expect(openRawSocket(port, '/lesson', { headers: { host: 'other.test' } })).rejects.toThrow(
    '403',
  );

  await classroom.runCommand({ type: 'endLesson' });
  await expect(sendHttpRequest(port, '/')).rejects.toThrow('ECONNREFUSED');
});

test('only the studio’s own page controls the built host, which deals in its worker', async () => {
  const port = await findFreePort();
  const studio = await startStudio(['--browser', '--port', `${port}`], {
    HITOTSU_LESSON_ADDRESSES: createLoopbackAddress(),
  });
  onTestFinished(studio.stop);
  const { client, close } = connectTeacher(port);
  onTestFinished(close);
  await waitUntil(() => client.snapshot.connection === 'connected');
  expect(await client.startLesson({ pupils: 1 })).toEqual({
    ok: false,
    error: { type: 'invalid' },
  });
  unwrap(await client.startLesson(createPlan()));
  const { endpoint, code } = client.snapshot.lesson;

  for (const options of [
    { origin: 'http://other.test' },
    { origin: `http://127.0.0.1:${endpoint.port}` },
    { origin: undefined },
    { origin: `http://other.test:${port}`, headers: { host: `other.test:${port}` } },
  ])
    await expect(openRawSocket(port, '/lesson-control', options)).rejects.toThrow('403');

  const tab = new PupilTab(endpoint);
  onTestFinished(() => tab.close());
  await tab.joinAs(code, 'ana');
  const teams = [{ name: 'Owls', pupilIds: ['ana', 'bo'] }];
  unwrap(
    await client.runCommand({
      type: 'startTeamGame',
      puzzle: readExample('deduction', 'zebra.logic'),
      teams,
    }),
  );
  expect((await waitUntil(() => tab.snapshot.team)).cardNumbers).toHaveLength(7);
});

test('one pupil who keeps mistyping blocks no other at the same address', async () => {
  const { lesson } = await startClassroom();
  const token = nanoid();
  const outcomes = [];
  for (const code of [...range(150).map(() => WRONG_CODE), lesson.code])
    outcomes.push((await sendHello(lesson, code, token)).outcome);
  expect(outcomes.lastIndexOf('wrongCode')).toBe(RATE_LIMITS.wrongCodesPerDevice.points - 1);
  expect(outcomes.at(-1)).toBe('tooManyAttempts');

  const devices = await Promise.all(range(150).map(() => sendHello(lesson, lesson.code)));
  expect(new Set(devices.map(({ outcome }) => outcome))).toEqual(new Set(['welcome']));
});

test('wrong codes under new tokens block typed codes, but not the QR code or a claimed device', async () => {
  const classroom = await startClassroom();
  const { lesson } = classroom;
  const ana = await classroom.joinAs('ana');
  for (let count = 0; count < RATE_LIMITS.wrongCodesPerAddress.points; count++)
    expect((await sendHello(lesson, WRONG_CODE)).outcome).toBe('wrongCode');
  expect((await sendHello(lesson, lesson.code)).outcome).toBe('tooManyAttempts');
  expect((await sendHello(lesson, lesson.joinKey)).outcome).toBe('welcome');
  expect((await sendHello(lesson, '', ana.storage.readSession().token)).outcome).toBe('welcome');
});

test('a code may be typed in full-width digits with a space', async () => {
  const classroom = await startClassroom();
  const digits = Array.from(classroom.lesson.code, (digit) => '０１２３４５６７８９'[digit]);
  const tab = classroom.openTab();
  await tab.joinAs(digits.toSpliced(3, 0, '　').join(''), 'ana');
  expect(tab.snapshot.stage).toBe('playing');
});

test('a device that is choosing a name learns which have been taken', async () => {
  const classroom = await startClassroom();
  const tab = classroom.openTab();
  tab.client.join(classroom.lesson.code);
  await waitUntil(() => tab.snapshot.isOnline);
  await classroom.joinAs('ana');
  await expect.poll(() => tab.snapshot.roster[0].status, { timeout: 5000 }).toBe('taken');
});

test('closing joining admits no new device or claim, and keeps those who have a name', async () => {
  const classroom = await startClassroom();
  const { lesson } = classroom;
  const ana = await classroom.joinAs('ana');
  await classroom.runCommand({ type: 'setJoining', isOpen: false });
  expect((await sendHello(lesson, lesson.joinKey)).outcome).toBe('joiningClosed');
  expect(await ana.client.chooseName('bo')).toEqual({ ok: false, error: 'joiningClosed' });
  ana.dropConnection();
  ana.playActions(0, createMark('x', 0, 3));
  await waitForSync(ana);
  expect(classroom.getEvents('ana')).toHaveLength(1);
});

test('a device can neither read nor write the work, hints or cards of a name that is not its own', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  ana.playActions(0, createMark('x', 0, 3));
  await waitForSync(ana);
  await classroom.runCommand({ type: 'sendHint', pupilIds: ['ana'], text: 'For Ana only' });
  const teams = [['ana'], ['bo']].map((pupilIds) => ({ name: 'Team', pupilIds }));
  await classroom.runCommand({
    type: 'startTeamGame',
    puzzle: readExample('deduction', 'zebra.logic'),
    teams,
  });
  const { id: teamId } = await waitUntil(() => ana.snapshot.team);
  const { id: attemptId, start } = ana.getAttempt(0);

  const device = await sendHello(classroom.lesson, classroom.lesson.code);
  expect(await device.sendRequest({ type: 'claimName', pupilId: 'bo' })).toBe('ok');
  const lessonBefore = classroom.lesson;
  device.send({ type: 'presence', pupilId: 'ana' });
  expect(await device.sendRequest({ type: 'claimName', pupilId: 'ana' })).toBe('nameTaken');
  for (const pupilId of ['ana', 'bo'])
    for (const fields of [
      { type: 'appendEvents', attemptId, puzzleIndex: 0, start, offset: 0, events: [] },
      { type: 'playTeamActions', teamId, actions: [{ id: 'a', ...createMark('x', 0, 5) }] },
      { type: 'submitAnswer', teamId, actionCount: 0 },
    ])
      expect(await device.sendRequest({ ...fields, pupilId })).toBe('forbidden');
  expect(classroom.lesson).toBe(lessonBefore);
  const receivedText = JSON.stringify(device.messages);
  for (const secret of [attemptId, teamId, 'For Ana only', 'zebra', 'deviceKey'])
    expect(receivedText).not.toContain(secret);
});

test('a request that is repeated, out of order, unplayable or over a limit stores nothing', async () => {
  const classroom = await startClassroom();
  const { sendRequest } = await sendHello(classroom.lesson, classroom.lesson.code);
  const claimOutcomes = [];
  for (const { id } of classroom.lesson.pupils)
    claimOutcomes.push(await sendRequest({ type: 'claimName', pupilId: id }));
  expect(claimOutcomes.indexOf('tooManyNames')).toBe(MAX_NAMES_PER_DEVICE);

  const appendEvents = (offset, events, puzzleIndex = 0) =>
    sendRequest({
      type: 'appendEvents',
      pupilId: 'ana',
      attemptId: 'a',
      puzzleIndex,
      start: 0,
      offset,
      events,
    });
  const [first, second] = [3, 4].map((pet) => [pet, 'move', ['x', 0, pet]]);
  expect(await appendEvents(0, [first])).toBe('ok');
  expect(await appendEvents(0, [first, second])).toBe('ok');
  expect(await appendEvents(0, [first])).toBe('ok');
  expect(await appendEvents(0, [second])).toBe('conflict');
  expect(await appendEvents(3, [second])).toBe('conflict');
  expect(await appendEvents(2, [first])).toBe('invalid');
  expect(await appendEvents(2, [[9, 'move', ['x', 0, 99]]])).toBe('invalid');
  expect(await appendEvents(2, [second], 1)).toBe('invalid');
  expect(classroom.getEvents('ana')).toEqual([[first, second]]);

  const pauses = range(100).map(() => [9, 'pause']);
  let offset = 2;
  while ((await appendEvents(offset, pauses)) === 'ok') offset += pauses.length;
  expect(await appendEvents(offset, pauses)).toBe('limitExceeded');
});

test.each([
  ['is not JSON', ['{']],
  ['fails its schema', ['{"type":"presence","puzzleIndex":-1}']],
  ['is binary', [Buffer.from('{"type":"ping"}')]],
  ['is too large', [`{"type":"ping"}${' '.repeat(MAX_MESSAGE_BYTES)}`]],
  [
    'is over the rate',
    range(2 * RATE_LIMITS.messagesPerDevice.points + 1).map(() => '{"type":"ping"}'),
  ],
])('a message that %s closes its connection and no other', async (_, frames) => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  const { socket } = await sendHello(classroom.lesson, classroom.lesson.code);
  for (const frame of frames) socket.send(frame);
  await waitUntil(() => socket.readyState === WebSocket.CLOSED, 5000);
  expect(ana.snapshot.isOnline).toBe(true);
});

test('a request before the code is not served', async () => {
  const classroom = await startClassroom();
  const socket = await openRawSocket(classroom.lesson.endpoint.port);
  socket.send(
    JSON.stringify({
      type: 'request',
      requestId: 0,
      request: { type: 'claimName', pupilId: 'ana' },
    }),
  );
  await once(socket, 'close');
  expect(classroom.lesson.pupils[0].deviceKey).toBeUndefined();
});

test('an ended lesson accepts only the work of a device that had claimed the name', async () => {
  const classroom = await startClassroom();
  const { id: lessonId, joinKey } = classroom.lesson;
  const token = nanoid();
  const device = await sendHello(classroom.lesson, joinKey, token);
  await device.sendRequest({ type: 'claimName', pupilId: 'ana' });
  await classroom.runCommand({ type: 'endLesson' });
  unwrap(await classroom.teacher.startLesson(createPlan()));
  const sendLateHello = (deviceToken, id) =>
    sendHello(classroom.lesson, joinKey, deviceToken, { lessonId: id, isLate: true });

  expect((await sendLateHello(nanoid(), lessonId)).outcome).toBe('joiningClosed');
  for (const id of ['unknown', classroom.lesson.id])
    expect((await sendLateHello(token, id)).outcome).toBe('ended');
  const { sendRequest } = await sendLateHello(token, lessonId);
  expect(await sendRequest({ type: 'claimName', pupilId: 'bo' })).toBe('forbidden');
  expect(await sendRequest({ type: 'addOutcomes', pupilId: 'bo', outcomes: [] })).toBe('forbidden');
  expect(await sendRequest({ type: 'addOutcomes', pupilId: 'ana', outcomes: [] })).toBe('ok');
});

test('a connected device is told when the lesson moves to another address', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  classroom.addresses.push(...parseAddressList(`other.test=${createLoopbackAddress()}`));
  await classroom.runCommand({ type: 'setAddress', address: 'other.test' });
  await expect.poll(() => ana.snapshot.stage).toBe('moved');
});

test('a lost address is reported, and moving to another releases the names', async () => {
  const classroom = await startClassroom();
  await classroom.joinAs('ana');
  classroom.addresses = parseAddressList(`lesson.test=${createLoopbackAddress()}`);
  expect(await waitUntil(() => classroom.status.failure)).toEqual({ type: 'noNetwork' });
  await classroom.runCommand({ type: 'setAddress', address: 'lesson.test' });
  const { endpoint, pupils } = classroom.lesson;
  expect([classroom.status.failure, pupils[0].deviceKey]).toEqual([undefined, undefined]);
  const headers = { host: `lesson.test:${endpoint.port}` };
  expect((await sendHttpRequest(endpoint.port, '/', { headers })).status).toBe(200);
});

test('a lesson takes the next free port, and does not start at an address that is not listed', async () => {
  const firstClassroom = await startClassroom();
  const classroom = new Classroom();
  classroom.addresses = firstClassroom.addresses;
  await classroom.startHost();
  expect(await classroom.teacher.startLesson(createPlan(), 'other.test')).toMatchObject({
    error: { type: 'noNetwork' },
  });
  unwrap(await classroom.teacher.startLesson(createPlan()));
  expect(classroom.lesson.endpoint.port).toBeGreaterThan(firstClassroom.lesson.endpoint.port);
  expect(await classroom.teacher.startLesson(createPlan())).toMatchObject({
    error: { type: 'lessonRunning' },
  });
  expect(readdirSync(classroom.journalDirectory)).toHaveLength(1);
});

test('the classroom’s wireless network ranks before wired, public and virtual ones', () => {
  const createInterface = (address, fields) => [
    { address, family: 'IPv4', internal: false, ...fields },
  ];
  const addresses = rankInterfaces({
    lo: createInterface('127.0.0.1', { internal: true }),
    docker0: createInterface('172.17.0.1'),
    'vEthernet (WSL)': createInterface('172.20.0.1'),
    eth2: createInterface('169.254.3.4'),
    eth1: createInterface('203.0.113.5'),
    Ethernet: createInterface('10.0.0.7'),
    'Wi-Fi': [
      ...createInterface('fe80::1', { family: 'IPv6' }),
      ...createInterface('192.168.1.20'),
    ],
  });
  expect(addresses.map(({ interfaceName }) => interfaceName)).toEqual([
    'Wi-Fi',
    'Ethernet',
    'eth1',
    'eth2',
    'docker0',
    'vEthernet (WSL)',
  ]);
});
