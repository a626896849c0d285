// The limits on connections, requests and silence, with small values in place of the real ones.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { range } from '#shared/core/lists';
import {
  MAX_CONNECTIONS,
  MAX_CONNECTIONS_PER_ADDRESS,
  SILENCE_TIMEOUT_MS,
} from '#shared/lesson/limits';
import { RATE_LIMITS } from '../../node/lesson/rate-limits';
import { waitUntil } from '../support/lesson';
import { startClassroom } from './classroom';

vi.mock('#shared/lesson/limits', async (importOriginal) => ({
  ...(await importOriginal()),
  MAX_CONNECTIONS: 5,
  MAX_CONNECTIONS_PER_ADDRESS: 3,
  PING_INTERVAL_MS: 300,
  SILENCE_TIMEOUT_MS: 1000,
}));

async function openConnection({ lesson }, localAddress = '127.0.0.1') {
  const socket = connect({ host: '127.0.0.1', port: lesson.endpoint.port, localAddress });
  socket.on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return socket;
}

/** Requests the page over `socket`, and resolves to the status code, or to 0 if it has no response. */
async function requestPage(socket, { lesson }) {
  socket.write(`HEAD / HTTP/1.1\r\nHost: 127.0.0.1:${lesson.endpoint.port}\r\n\r\n`);
  const chunks = await socket.toArray().catch(() => []);
  return Number(chunks.join('').split(' ')[1] ?? 0);
}

const requestStatus = async (classroom, localAddress) =>
  requestPage(await openConnection(classroom, localAddress), classroom);

const openConnections = (classroom, count, localAddress) =>
  Promise.all(range(count).map(() => openConnection(classroom, localAddress)));

async function openWebSocket({ lesson }) {
  const host = `127.0.0.1:${lesson.endpoint.port}`;
  const socket = new WebSocket(`ws://${host}/lesson`, { origin: `http://${host}` });
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return socket;
}

// Only Linux routes all of 127.0.0.0/8 to loopback by default.
test.runIf(process.platform === 'linux')(
  'connections are capped for an address and in all, and a closed one frees its slot',
  async () => {
    const classroom = await startClassroom();
    const [firstSocket] = await openConnections(classroom, MAX_CONNECTIONS_PER_ADDRESS);
    expect(await requestStatus(classroom)).toBe(0);
    expect(await requestStatus(classroom, '127.0.0.2')).toBe(200);

    await openConnections(classroom, MAX_CONNECTIONS - MAX_CONNECTIONS_PER_ADDRESS, '127.0.0.2');
    await expect.poll(() => requestStatus(classroom, '127.0.0.3')).toBe(0);
    expect(await requestPage(firstSocket, classroom)).toBe(200);
    await expect.poll(() => requestStatus(classroom)).toBe(200);
  },
);

test('requests and handshakes beyond the rate of an address are refused until its window ends', async () => {
  const realLimit = RATE_LIMITS.requestsPerAddress;
  RATE_LIMITS.requestsPerAddress = { points: 2, duration: 2 };
  onTestFinished(() => void Object.assign(RATE_LIMITS, { requestsPerAddress: realLimit }));
  const classroom = await startClassroom();
  for (const expectedStatus of [200, 200, 429])
    expect(await requestStatus(classroom)).toBe(expectedStatus);
  await expect(openWebSocket(classroom)).rejects.toThrow('403');
  await expect.poll(() => requestStatus(classroom), { timeout: 5000, interval: 250 }).toBe(200);
});

test('the host ends an unfinished request and a socket with no hello, but not an idle pupil', async () => {
  const classroom = await startClassroom();
  const { connection } = await classroom.joinAs('ana');
  const socket = await openConnection(classroom);
  socket.resume().write('GET / HTTP/1.1\r\n');
  const webSocket = await openWebSocket(classroom);
  await waitUntil(() => socket.closed && webSocket.readyState === WebSocket.CLOSED, 5000);
  await setTimeout(SILENCE_TIMEOUT_MS);
  expect(connection.readyState).toBe(WebSocket.OPEN);
});

test('the host reports a device that has stopped answering as offline', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  await waitUntil(() => classroom.status.presences.length === 1);
  clearInterval(ana.client.connection.pingTimer);
  ana.connection.pause();
  await expect.poll(() => classroom.status.presences, { timeout: 5000 }).toEqual([]);
});

test('a device that hears nothing opens a new connection', async () => {
  const classroom = await startClassroom();
  const ana = await classroom.joinAs('ana');
  const silentConnection = ana.connection;
  silentConnection.pause();
  await waitUntil(() => ana.connection !== silentConnection, 5000);
  await expect.poll(() => ana.snapshot.isOnline, { timeout: 5000 }).toBe(true);
});
