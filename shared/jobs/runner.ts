import { isProgressChunk } from '../core/job';
import type { Task } from '../core/task';
import { toFailedOutcome, type JobName, type JobOptions, type Jobs, type RunJob } from './contract';
import { createDelegation, type Delegation } from './delegation';

const SLICE_MS = 8;

/**
 * For the first slice, so that a verdict is reported without waiting for the diagnostics that follow
 * it, and while a helper's reply is due.
 */
const SHORT_SLICE_MS = 2;

/**
 * Runs `task` on this thread in time slices, so that it interleaves with others. Rejects once
 * `signal` is aborted.
 *
 * @param yieldToEventLoop Resolves once the thread has processed its pending messages.
 */
export async function runInSlices<Output, Progress>(
  task: Task<Output, Progress>,
  yieldToEventLoop: () => Promise<void>,
  { signal, onProgress }: JobOptions<Progress> = {},
  delegation?: Delegation,
): Promise<Output> {
  for (let sliceMs = SHORT_SLICE_MS; ;) {
    signal?.throwIfAborted();
    // Snapshots are buffered, so a task that finishes within the slice reports none.
    let progress: Progress | undefined;
    for (const deadline = performance.now() + sliceMs; performance.now() < deadline;) {
      const step = task.next();
      if (step.done) return step.value;
      if (isProgressChunk(step.value)) onProgress?.(step.value);
      else progress = step.value ?? progress;
    }
    if (progress) onProgress?.(progress);
    sliceMs = delegation?.isAwaitingReply() ? SHORT_SLICE_MS : SLICE_MS;
    await yieldToEventLoop();
  }
}

/** Runs `jobs` on this thread with `runInSlices`. */
export function createRunner<Name extends JobName>(
  jobs: Pick<Jobs, Name>,
  yieldToEventLoop: () => Promise<void>,
): RunJob<Name> {
  return async (name, input, options = {}) => {
    try {
      const delegation = options.helpers && createDelegation(options.helpers);
      const task = (jobs as Jobs)[name](input, delegation?.delegate);
      const value = await runInSlices(task, yieldToEventLoop, options, delegation);
      return { status: 'done', value };
    } catch (error) {
      return options.signal?.aborted ? { status: 'cancelled' } : toFailedOutcome(error);
    }
  };
}
