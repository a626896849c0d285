import { Worker } from 'node:worker_threads';
import type { SpawnThread } from '#shared/jobs/pool';

/**
 * @param bundlePath The location of a worker's bundle.
 * @param options.isDaemon Whether the process may exit while the worker runs.
 */
export const createSpawner =
  (bundlePath: string | URL, { isDaemon = false } = {}): SpawnThread =>
  (onCrash) => {
    // With a heap limit, a job that runs out of memory terminates its worker and not the process.
    const worker = new Worker(bundlePath, { resourceLimits: { maxOldGenerationSizeMb: 2048 } });
    worker.on('error', (error) => onCrash(error.message));
    worker.on('exit', () => onCrash('The worker ended.'));
    return {
      post: (message) => worker.postMessage(message),
      on(listener) {
        worker.on('message', listener);
        // Adding a listener references the worker again.
        if (isDaemon) worker.unref();
      },
      terminate: () => void worker.terminate(),
    };
  };
