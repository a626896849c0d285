import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Delegate } from '#shared/core/job';
import type { Task } from '#shared/core/task';
import type { RunJob } from '#shared/jobs/contract';
import { createDelegation } from '#shared/jobs/delegation';
import { createPool } from '#shared/jobs/pool';
import { runInSlices } from '#shared/jobs/runner';
import { createSpawner } from '../node/spawn';
import { showTaskProgress } from './terminal/progress';

/**
 * From the first search on, V8's compiler keeps another core busy for about this long. If there is
 * only one other core, a worker would compete with the compiler for it.
 */
const WARM_UP_MS = 100;

const WORKER_URL = new URL(/* @vite-ignore */ './search-worker.js', import.meta.url);
const HELPER_COUNT = availableParallelism() - 1;

let pool: RunJob | undefined;
let firstSearchTime: number | undefined;

/**
 * The workers start with the first delegated job, and serve every later puzzle of the command. The
 * puzzles share one limit on running jobs, so obsolete jobs do not accumulate on a slow worker.
 */
const delegation = createDelegation({
  count: HELPER_COUNT,
  run(name, input) {
    pool ??= createPool(createSpawner(WORKER_URL, { isDaemon: true }), HELPER_COUNT);
    return pool(name, input as never);
  },
});

/** Runs a task of the block solver on this thread, and lets it delegate to the other cores. */
export function runOnAllCores<T>(createTask: (delegate: Delegate) => Task<T>): Promise<T> {
  firstSearchTime ??= performance.now();
  const warmUpEndTime = firstSearchTime + (HELPER_COUNT > 1 ? 0 : WARM_UP_MS);
  const delegate: Delegate = (...parameters) =>
    performance.now() >= warmUpEndTime && delegation.delegate(...parameters);
  const task = showTaskProgress(createTask(delegate));
  return runInSlices(task, setImmediate, {}, delegation);
}
