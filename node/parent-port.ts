import { parentPort } from 'node:worker_threads';
import type { Port } from '#shared/jobs/rpc';

/** A worker thread's channel to the thread that started it. */
export const PARENT_PORT: Port = {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => void parentPort?.on('message', listener),
};
