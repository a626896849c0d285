import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { JobName, Jobs, RunJob } from '#shared/jobs/contract';
import { createPool, type Thread } from '#shared/jobs/pool';
import { createRunner } from '#shared/jobs/runner';
import { createSpawner } from '../../node/spawn';

export const CORE_COUNT = availableParallelism();

/**
 * Calls `callback` with a job runner that uses the main thread if it is idle and a worker pool
 * otherwise. The workers are terminated when `callback` settles.
 */
export async function withThreads<Name extends JobName, T>(
  jobs: Pick<Jobs, Name>,
  callback: (run: RunJob<Name>) => Promise<T>,
): Promise<T> {
  const spawn = createSpawner(new URL(/* @vite-ignore */ './generator-worker.js', import.meta.url));
  const threads: Thread[] = [];
  const runLocally = createRunner(jobs, setImmediate);
  let runInPool: RunJob | undefined;
  let isMainThreadBusy = false;

  const run: RunJob<Name> = async (name, input, options) => {
    if (isMainThreadBusy) {
      runInPool ??= createPool((onCrash) => {
        const thread = spawn(onCrash);
        threads.push(thread);
        return thread;
      }, CORE_COUNT - 1);
      return runInPool(name, input, options);
    }
    isMainThreadBusy = true;
    // Yield first, so that the caller can dispatch its other jobs and worker messages are
    // processed.
    await setImmediate();
    const outcome = await runLocally(name, input, options);
    isMainThreadBusy = false;
    return outcome;
  };
  try {
    return await callback(run);
  } finally {
    for (const thread of threads) thread.terminate();
  }
}
