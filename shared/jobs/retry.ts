import { isProgressChunk } from '../core/job';
import type { JobOutput, JobOutcome, RunJob } from './contract';

/**
 * Returns a `RunJob` that runs a failed job a second time, as it may have been lost with a worker
 * that another job hung or crashed. The retry skips the progress that was already delivered.
 */
export function retryOnce(runJob: RunJob): RunJob {
  return async (name, input, { signal, onProgress } = {}) => {
    /** The highest sequence number that `onProgress` has received. */
    let lastDeliveredSequence = -Infinity;

    function startRun(): Promise<JobOutcome<JobOutput<typeof name>>> {
      let lastReceivedSequence = -Infinity;
      return runJob(name, input, {
        signal,
        onProgress(progress) {
          if (isProgressChunk(progress)) {
            lastReceivedSequence = progress.sequenceNumber;
            if (lastReceivedSequence <= lastDeliveredSequence) return;
            lastDeliveredSequence = lastReceivedSequence;
          }
          if (lastReceivedSequence === lastDeliveredSequence) onProgress?.(progress);
        },
      });
    }

    const outcome = await startRun();
    return outcome.status === 'failed' ? startRun() : outcome;
  };
}
