import type { Thread } from '#shared/jobs/pool';

export function wrapWorker(worker: Worker, onCrash: (reason: string) => void): Thread {
  // The event has no message if the worker's script cannot be loaded.
  worker.addEventListener('error', (event) => onCrash(event.message || 'The worker did not load.'));
  return {
    post: (message) => worker.postMessage(message),
    on: (listener) => worker.addEventListener('message', (event) => listener(event.data)),
    terminate: () => worker.terminate(),
  };
}
