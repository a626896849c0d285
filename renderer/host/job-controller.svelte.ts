import { onDestroy } from 'svelte';
import type { Batch, BatchRequest } from '#shared/core/batch';
import { generateBatchInParallel } from '#shared/jobs/batches';
import type {
  JobInput,
  JobName,
  JobOutput,
  JobProgress,
  JobOutcome,
  GeneratorOptionsByKind,
} from '#shared/jobs/contract';
import type { Kind, Puzzles } from '#shared/kinds/registry';
import { host } from './host';

/** Runs one user-initiated job at a time. Starting a job cancels the previous one. */
export class JobController {
  private abortController = $state.raw<AbortController>();
  readonly isRunning: boolean = $derived(this.abortController !== undefined);
  failure = $state<string>();

  run<N extends JobName>(
    name: N,
    input: JobInput<N>,
    onProgress?: (progress: JobProgress<N>) => void,
  ): Promise<JobOutput<N> | undefined> {
    return this.runExclusive((signal) => host.run(name, input, { signal, onProgress }));
  }

  generate<K extends Kind>(
    kind: K,
    request: BatchRequest<GeneratorOptionsByKind[K]>,
    onProgress?: (batch: Batch<Puzzles[K]>) => void,
  ): Promise<Batch<Puzzles[K]> | undefined> {
    const coreCount = navigator.hardwareConcurrency;
    return this.runExclusive((signal) =>
      generateBatchInParallel(host.run, coreCount, kind, request, { signal, onProgress }),
    );
  }

  stop(): void {
    this.abortController?.abort();
    this.abortController = undefined;
    this.failure = undefined;
  }

  /** Calls `startJob`. Resolves to `undefined` if the job is stopped, is superseded or fails. */
  private async runExclusive<T>(
    startJob: (signal: AbortSignal) => Promise<JobOutcome<T>>,
  ): Promise<T | undefined> {
    this.stop();
    this.abortController = new AbortController();
    const outcome = await startJob(this.abortController.signal);
    if (outcome.status === 'cancelled') return undefined;
    this.abortController = undefined;
    this.failure = outcome.status === 'failed' ? outcome.reason : undefined;
    return outcome.status === 'done' ? outcome.value : undefined;
  }
}

/** Returns a controller whose job is cancelled when the calling component is destroyed. */
export function createScopedJob(): JobController {
  const job = new JobController();
  onDestroy(() => job.stop());
  return job;
}

export const generateSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;
