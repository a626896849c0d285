import { setImmediate } from 'node:timers/promises';
import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { range } from '../core/lists';
import { splitValue } from './fragments';
import { connectJobs, serveJobs } from './rpc';

const records = range(20_500).map((id) => ({ id, text: `${id}`.padEnd(200) }));
const bytes = new Uint8Array(7_000_000).map((_, index) => index % 251);

/** Connects to a server that returns each job's input, and records the size of each message. */
function connectEchoServer() {
  const listeners = {};
  const messageSizes = [];
  const inputs = [];
  const createPort = (remoteSide, localSide) => ({
    post(message) {
      messageSizes.push(serialize(message).length);
      const clone = structuredClone(message);
      void setImmediate().then(() => listeners[remoteSide](clone));
    },
    on(listener) {
      listeners[localSide] = listener;
    },
  });
  serveJobs(createPort('client', 'server'), (_, value) => {
    inputs.push(value);
    return Promise.resolve({ status: 'done', value });
  });
  return { run: connectJobs(createPort('server', 'client')).run, messageSizes, inputs };
}

test('long lists, maps and byte arrays cross a port whole, in short messages', async () => {
  const { run, messageSizes } = connectEchoServer();
  const lists = {
    byId: new Map(records.map((record) => [record.id, record])),
    byOutcome: new Map([['added', records]]),
    rest: [null, undefined, NaN, 1n, new Set([1])],
  };
  const { value } = await run('echo', { lists, files: [{ bytes }] });
  expect(value.lists).toEqual(lists);
  expect(Buffer.compare(value.files[0].bytes, bytes)).toBe(0);
  expect(Math.max(...messageSizes)).toBeLessThan(2_200_000);
});

test('a job that is cancelled while its input is sent never starts', async () => {
  const { run, inputs } = connectEchoServer();
  const controller = new AbortController();
  const pendingOutcome = run('echo', records, { signal: controller.signal });
  controller.abort();
  expect(await pendingOutcome).toEqual({ status: 'cancelled' });
  expect(inputs).toEqual([]);
});

test('a value with no long collection is not copied', () => {
  const value = { records: records.slice(0, 10), effort: NaN };
  const { skeleton, fragments } = splitValue(value);
  expect(skeleton).toBe(value);
  expect(fragments).toEqual([]);
});
