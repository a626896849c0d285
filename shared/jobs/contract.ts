import type { Job } from '../core/job';
import type { TrialRange } from '../core/generator';
import type { Kind } from '../kinds/registry';
import type { JOBS } from './jobs';

export type JobName = keyof typeof JOBS;

type JobTypes = {
  [N in JobName]: (typeof JOBS)[N] extends Job<infer Input, infer Progress, infer Output>
    ? { input: Input; progress: NonNullable<Progress>; output: Output }
    : never;
};

export type JobInput<N extends JobName> = JobTypes[N]['input'];
export type JobProgress<N extends JobName> = JobTypes[N]['progress'];
export type JobOutput<N extends JobName> = JobTypes[N]['output'];

/** The type of `JOBS`, in a form that relates a generic name to its input and output. */
export type Jobs = { readonly [N in JobName]: Job<JobInput<N>, JobProgress<N>, JobOutput<N>> };

/** The job that gives the verdict on a puzzle of kind `K`, and then its diagnostics. */
export type CheckJob<K extends Kind> = `${K}.check`;

/** The job that runs numbered trials of the generator of kind `K`. */
export type TrialsJob<K extends Kind> = `${K}.runTrials`;

export type Reports = { [K in Kind]: JobOutput<CheckJob<K>> };
export type GeneratorOptionsByKind = {
  [K in Kind]: JobInput<TrialsJob<K>> extends TrialRange<infer Options> ? Options : never;
};

/** The editable form of a puzzle in prose, for the kinds that can read one. */
export type ReviewDraft = JobInput<Extract<JobName, `${Kind}.readProse`>>;

export type JobOutcome<Output> =
  | { readonly status: 'done'; readonly value: Output }
  | { readonly status: 'cancelled' }
  | { readonly status: 'failed'; readonly reason: string };

/** The other threads, to which a running job can delegate. */
export interface Helpers {
  readonly count: number;
  readonly run: (name: JobName, input: unknown) => Promise<JobOutcome<unknown>>;
}

export interface JobOptions<Progress> {
  readonly helpers?: Helpers;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Runs the job `name`, on this thread or another. The promise never rejects. */
export type RunJob<Name extends JobName = JobName> = <N extends Name>(
  name: N,
  input: JobInput<N>,
  options?: JobOptions<JobProgress<N>>,
) => Promise<JobOutcome<JobOutput<N>>>;

export const getErrorMessage = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const toFailedOutcome = (error: unknown): JobOutcome<never> => ({
  status: 'failed',
  reason: getErrorMessage(error),
});
