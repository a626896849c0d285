import type { Task } from './task';

/**
 * A pausable function that any thread can run. `Input`, `Progress` and `Output` must survive a
 * structured clone, and the result must depend on `input` alone, so that a job can be retried.
 */
export type Job<Input, Progress, Output> = (
  input: Input,
  delegate?: Delegate,
) => Task<Output, Progress>;

/**
 * Starts the job `name` on another thread, or returns `false` if all are busy. The job cannot be
 * cancelled, so it must be short. `onOutput` is not called if it fails.
 */
export type Delegate = (
  name: string,
  input: unknown,
  onOutput: (output: unknown) => void,
) => boolean;

/** Jobs by name. Use it with `satisfies`, which keeps the types of each job. */
export type JobTable = Readonly<Record<string, Job<never, unknown, unknown>>>;

/**
 * Progress that adds to the progress before it, and so is delivered exactly once. Any other
 * progress is a snapshot, which replaces the one before and may be dropped.
 */
export interface ProgressChunk {
  /** Increases from each chunk of a job to the next. */
  readonly sequenceNumber: number;
}

export const isProgressChunk = (progress: unknown): progress is ProgressChunk =>
  typeof progress === 'object' && progress !== null && 'sequenceNumber' in progress;
