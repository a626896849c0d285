import { untrack } from 'svelte';
import type { UnplayableReason } from '#shared/core/explanation';
import type { Result } from '#shared/core/result';
import type {
  CheckJob,
  JobInput,
  JobName,
  JobOutput,
  JobProgress,
  Reports,
} from '#shared/jobs/contract';
import { DEFINITIONS, type Kind, type Moves, type Puzzles } from '#shared/kinds/registry';
import type { PositionExplanation } from '#shared/play/hint-jobs';
import { language } from '../ui/language';
import { host } from './host';

/** The latest value of the job `N`: its progress, and then its output. */
type JobValue<N extends JobName> = JobProgress<N> | JobOutput<N>;

export interface JobState<T> {
  readonly value?: T;
  /** Whether the job has completed or failed, so that `value` is final. */
  readonly isSettled: boolean;
  readonly failure?: string;
  /** Whether the job was stopped before it settled. `value` keeps the last progress. */
  readonly isStopped?: boolean;
}

/** One execution of a job, identified by `key`, with its reactive `state`. */
class JobRun<N extends JobName> {
  state: JobState<JobValue<N>> = $state.raw({ isSettled: false });
  /** Whether the job has returned its output. */
  isCompleted = false;
  private readonly abortController = new AbortController();

  constructor(
    readonly key: unknown,
    name: N,
    input: JobInput<N>,
  ) {
    const { signal } = this.abortController;
    const onProgress = (value: JobProgress<N>): void => {
      if (!signal.aborted) this.state = { value, isSettled: false };
    };
    void host.run(name, input, { signal, onProgress }).then((outcome) => {
      this.isCompleted = outcome.status === 'done';
      if (outcome.status === 'done') this.state = { value: outcome.value, isSettled: true };
      if (outcome.status === 'failed') this.state = { failure: outcome.reason, isSettled: true };
    });
  }

  cancel(): void {
    this.abortController.abort();
  }

  stop(): void {
    this.cancel();
    this.state = { ...this.state, isStopped: true };
  }
}

export interface ReactiveJob<T, Input = never> {
  readonly current: JobState<T>;
  /** Speculatively runs the job for `input`, which is likely to be next, once the current run settles. */
  prefetch(input: Input): void;
  stop(): void;
  retry(): void;
}

const INITIAL_STATE = { isSettled: false };

/**
 * Runs the job `name` whenever the result of `getInput` changes. The previous run is cancelled, and
 * its state is never exposed. `getInput` is first called before this function returns.
 *
 * @param getKey Maps an input to its identity. The job restarts only if the key changes.
 * @param cacheSize How many completed runs are kept, so that an input that returns needs no job.
 */
export function createReactiveJob<N extends JobName>(
  name: N,
  getInput: () => JobInput<N> | undefined,
  getKey: (input: JobInput<N>) => unknown = (input) => input,
  cacheSize = 0,
): ReactiveJob<JobValue<N>, JobInput<N>> {
  const key = $derived.by(() => {
    const input = getInput();
    return input && getKey(input);
  });
  let startedRun = $state.raw<JobRun<N>>();
  let prefetchedRun = $state.raw<JobRun<N>>();
  let predictedInput = $state.raw<JobInput<N>>();
  /** The most recently used is first. */
  let completedRuns: JobRun<N>[] = [];
  const findRun = (runKey: unknown): JobRun<N> | undefined =>
    [startedRun, prefetchedRun, ...completedRuns].find((run) => run && run.key === runKey);
  const currentRun = $derived(findRun(key));

  function createRun(): JobRun<N> | undefined {
    const input = getInput();
    return input && new JobRun(key, name, input);
  }

  function switchRun(): void {
    const reusableRuns = [prefetchedRun, ...completedRuns];
    startedRun = reusableRuns.find((run) => run?.key === key) ?? createRun();
    if (prefetchedRun !== startedRun) releaseRun(prefetchedRun);
    prefetchedRun = undefined;
    predictedInput = undefined;
  }

  /** Cancels `run`, or caches it if it has completed. */
  function releaseRun(run: JobRun<N> | undefined): void {
    run?.cancel();
    if (run?.isCompleted)
      completedRuns = [run, ...completedRuns.filter((other) => other !== run)].slice(0, cacheSize);
  }

  function startPrefetch(input: JobInput<N>): void {
    const nextKey = getKey(input);
    if (findRun(nextKey)) return;
    releaseRun(prefetchedRun);
    prefetchedRun = new JobRun(nextKey, name, input);
  }

  // Before the DOM is updated, so that the worker and the UI thread run in parallel.
  $effect.pre(() => {
    if (key === undefined) return;
    untrack(switchRun);
    return () => releaseRun(startedRun);
  });
  // While the current run occupies the warm worker, a prefetch would go to a cold one.
  $effect(() => {
    const input = predictedInput;
    if (input && currentRun?.state.isSettled) untrack(() => startPrefetch(input));
  });
  $effect(() => () => prefetchedRun?.cancel());

  return {
    get current() {
      return currentRun?.state ?? INITIAL_STATE;
    },
    prefetch(input) {
      predictedInput = input;
    },
    stop: () => currentRun?.stop(),
    retry() {
      startedRun = createRun();
    },
  };
}

/** Returns the text of `puzzle` without its title, so that typing a title restarts no job. */
export const getJobKey = <K extends Kind>(kind: K, puzzle: Puzzles[K]): string =>
  DEFINITIONS[kind].format.print({ ...puzzle, title: '' });

/** Creates a reactive job whose input is a puzzle, keyed by `getJobKey`. */
export function createPuzzleJob<K extends Kind, N extends JobName>(
  name: N,
  kind: K,
  getPuzzle: () => Puzzles[K] | undefined,
  cacheSize?: number,
): ReactiveJob<JobValue<N>, Puzzles[K]> {
  return createReactiveJob(
    name,
    getPuzzle as () => JobInput<N> | undefined,
    (puzzle) => getJobKey(kind, puzzle as Puzzles[K]),
    cacheSize,
  );
}

/** An undo, a second toggle or a half-typed card returns to a puzzle that was checked lately. */
const CHECK_CACHE_SIZE = 4;

/** Creates a reactive job that computes the report of a puzzle of `kind`. */
export function createCheckJob<K extends Kind>(
  kind: K,
  getPuzzle: () => Puzzles[K] | undefined,
): ReactiveJob<Reports[K], Puzzles[K]> {
  const name: CheckJob<Kind> = `${kind}.check`;
  return createPuzzleJob(name, kind, getPuzzle, CHECK_CACHE_SIZE) as ReactiveJob<
    Reports[K],
    Puzzles[K]
  >;
}

/**
 * Creates a reactive job that explains the rest of the solution after `moves`, in the current
 * language.
 */
export function createExplanationJob<K extends Kind>(
  getGame: () => { kind: K; puzzle: Puzzles[K]; moves: readonly Moves[K][] },
): ReactiveJob<Result<PositionExplanation<K>, UnplayableReason>> {
  const getInput = (): JobInput<'explainPosition'> => {
    const { kind, puzzle, moves } = getGame();
    return { kind, text: getJobKey(kind, puzzle), moves, language: language.value };
  };
  return createReactiveJob('explainPosition', getInput, JSON.stringify) as ReactiveJob<
    Result<PositionExplanation<K>, UnplayableReason>
  >;
}
