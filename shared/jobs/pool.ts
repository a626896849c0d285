import { findMinBy } from '../core/lists';
import type { Helpers, JobInput, JobName, RunJob } from './contract';
import { retryOnce } from './retry';
import { connectJobs, type Connection, type Port } from './rpc';

/** A worker that has not acknowledged a cancellation within this time is terminated. */
export const CANCEL_TIMEOUT_MS = 2000;

export interface Thread extends Port {
  readonly terminate: () => void;
}

export type SpawnThread = (onCrash: (reason: string) => void) => Thread;

interface Worker {
  readonly thread: Thread;
  readonly connection: Connection;
  /** The number of running jobs that have not been cancelled. */
  jobCount: number;
  /** How many of those are checks. */
  checkCount: number;
}

/** A check usually ends long before a new worker could start, so it shares one with any job. */
const isCheckJob = (name: JobName): boolean => /\.check(Wording)?$/.test(name);

/**
 * Distributes jobs over up to `maxWorkers` workers. It selects the oldest idle worker, so that
 * consecutive checks reuse its caches and JIT code, and starts another only if the job can share none.
 */
export function createPool(spawnThread: SpawnThread, maxWorkers: number): RunJob {
  let workers: Worker[] = [];

  function terminateWorker(worker: Worker, reason: string): void {
    workers = workers.filter((otherWorker) => otherWorker !== worker);
    worker.thread.terminate();
    worker.connection.close(reason);
  }

  function startWorker(): Worker {
    const thread = spawnThread((reason) => terminateWorker(worker, reason));
    const connection = connectJobs({ post: thread.post, on: thread.on });
    const worker: Worker = { thread, connection, jobCount: 0, checkCount: 0 };
    workers.push(worker);
    return worker;
  }

  /** @param canShare Whether the job should run on a busy worker instead of a new one. */
  function selectWorker(
    candidates: readonly Worker[],
    canShare?: (worker: Worker) => boolean,
  ): Worker {
    const isFull = workers.length >= maxWorkers;
    const availableWorkers = candidates.filter(
      (worker) => isFull || worker.jobCount === 0 || canShare?.(worker),
    );
    return findMinBy(availableWorkers, ({ jobCount }) => jobCount) ?? startWorker();
  }

  /** Returns the workers other than `owner`, for a job that runs on it. */
  const createHelpers = (owner: Worker): Helpers => ({
    count: maxWorkers - 1,
    async run(name, input) {
      const worker = selectWorker(workers.filter((otherWorker) => otherWorker !== owner));
      worker.jobCount++;
      const outcome = await worker.connection.run(name, input as JobInput<JobName>);
      worker.jobCount--;
      return outcome;
    },
  });

  const runOnce: RunJob = async (name, input, options = {}) => {
    const isCheck = isCheckJob(name);
    const worker = selectWorker(
      workers,
      ({ jobCount, checkCount }) => isCheck || jobCount === checkCount,
    );
    const addToCounts = (change: 1 | -1): void => {
      worker.jobCount += change;
      if (isCheck) worker.checkCount += change;
    };
    let cancelTimer: ReturnType<typeof setTimeout> | undefined;
    const onAbort = (): void => {
      addToCounts(-1);
      cancelTimer = setTimeout(
        () =>
          terminateWorker(
            worker,
            `The worker did not cancel ${name} within ${CANCEL_TIMEOUT_MS} ms.`,
          ),
        CANCEL_TIMEOUT_MS,
      );
    };
    addToCounts(1);
    options.signal?.addEventListener('abort', onAbort);
    const outcome = await worker.connection.run(name, input, {
      ...options,
      helpers: createHelpers(worker),
    });
    options.signal?.removeEventListener('abort', onAbort);
    if (cancelTimer === undefined) addToCounts(-1);
    clearTimeout(cancelTimer);
    return outcome;
  };

  startWorker();
  return retryOnce(runOnce);
}
