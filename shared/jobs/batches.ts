import { BatchCollector, type Batch, type BatchRequest } from '../core/batch';
import type { TrialEvent } from '../core/generator';
import type { Kind, Puzzles } from '../kinds/registry';
import type {
  JobInput,
  JobOptions,
  JobOutcome,
  GeneratorOptionsByKind,
  RunJob,
  TrialsJob,
} from './contract';

/**
 * A batch uses one worker until one job has run, or the remaining trials are expected to run, for this
 * long. Another worker takes about half as long to start and warm up, and would only hold up less work.
 */
const SINGLE_WORKER_MS = 500;

/** The target duration of one job, long enough to amortize the cost of messaging. */
const TARGET_JOB_MS = 100;

/** Generates a batch on up to `coreCount` workers. The puzzles do not depend on `coreCount`. */
export function generateBatchInParallel<K extends Kind>(
  runJob: RunJob<TrialsJob<K>>,
  coreCount: number,
  kind: K,
  { options, count, seed, excludedKeys }: BatchRequest<GeneratorOptionsByKind[K]>,
  { signal, onProgress }: JobOptions<Batch<Puzzles[K]>> = {},
): Promise<JobOutcome<Batch<Puzzles[K]>>> {
  const collector = new BatchCollector<Puzzles[K]>(count, excludedKeys);
  const controller = new AbortController();
  let maxConcurrency = 1;
  let runningCount = 0;
  let nextTrialIndex = 0;
  let trialsPerJob = 1;
  let scaleUpTimer: ReturnType<typeof setTimeout> | undefined;

  return new Promise((resolve) => {
    function finishBatch(outcome: JobOutcome<Batch<Puzzles[K]>>): void {
      clearTimeout(scaleUpTimer);
      signal?.removeEventListener('abort', cancelBatch);
      controller.abort();
      resolve(outcome);
    }

    function handleEvent(event: unknown): void {
      const batch = collector.handleEvent(event as TrialEvent<Puzzles[K]>);
      if (batch) onProgress?.(batch);
      if (collector.isDone) finishBatch({ status: 'done', value: collector.batch });
      else scheduleJobs();
    }

    async function runTrialsJob(trialCount: number): Promise<void> {
      const input = { options, seed, firstIndex: nextTrialIndex, count: trialCount } as JobInput<
        TrialsJob<K>
      >;
      // The first job includes compilation, and so says little of the rest.
      const isWarm = nextTrialIndex > 0;
      const startMs = performance.now();
      nextTrialIndex += trialCount;
      runningCount++;
      clearTimeout(scaleUpTimer);
      scaleUpTimer = setTimeout(scaleUp, SINGLE_WORKER_MS);
      const jobOptions = { signal: controller.signal, onProgress: handleEvent };
      const outcome = await runJob<TrialsJob<K>>(`${kind}.runTrials`, input, jobOptions);
      runningCount--;
      if (outcome.status !== 'done') return finishBatch(outcome);
      const durationMs = performance.now() - startMs;
      trialsPerJob = Math.ceil(trialCount * Math.min(2, TARGET_JOB_MS / durationMs));
      const remainingMs = (durationMs / trialCount) * collector.estimatedRemainingTrials;
      if (isWarm && remainingMs > SINGLE_WORKER_MS) maxConcurrency = coreCount;
      scheduleJobs();
    }

    function scheduleJobs(): void {
      while (runningCount < maxConcurrency && !controller.signal.aborted) {
        const unscheduledCount =
          collector.processedCount + collector.estimatedRemainingTrials - nextTrialIndex;
        if (unscheduledCount <= 0) return;
        void runTrialsJob(Math.min(trialsPerJob, Math.ceil(unscheduledCount / maxConcurrency)));
      }
    }

    function scaleUp(): void {
      maxConcurrency = coreCount;
      scheduleJobs();
    }

    const cancelBatch = (): void => finishBatch({ status: 'cancelled' });
    signal?.addEventListener('abort', cancelBatch);
    if (signal?.aborted) cancelBatch();
    scheduleJobs();
  });
}
