import { availableParallelism } from 'node:os';
import type { BrowserWindow } from 'electron';
import type { RunJob } from '#shared/jobs/contract';
import { createPool } from '#shared/jobs/pool';
import { serveJobs } from '#shared/jobs/rpc';
import { createSpawner } from '../node/spawn';
import workerPath from '../node/worker?modulePath';
import { createPort } from './ipc';

export const createJobPool = (): RunJob =>
  createPool(createSpawner(workerPath), availableParallelism());

export function serveWindowJobs(window: BrowserWindow, runJob: RunJob): void {
  const cancelAll = serveJobs(createPort(window, 'jobs'), runJob);
  window.webContents.on('did-navigate', cancelAll);
}
