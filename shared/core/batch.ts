import type { InputError } from './errors';
import { isProgressChunk } from './job';
import type { Task } from './task';
import {
  selectCloserMiss,
  type GeneratedPuzzle,
  type NearMiss,
  type TrialEvent,
  type TrialRunner,
  type TrialResult,
} from './generator';

/** The puzzles that a generator has produced so far. */
export interface Batch<Puzzle> {
  readonly candidates: readonly GeneratedPuzzle<Puzzle>[];
  /** The best puzzle so far of a trial that is still optimizing it. */
  readonly provisional?: GeneratedPuzzle<Puzzle>;
  /** Why the batch has fewer puzzles than requested. */
  readonly error?: InputError;
}

export interface BatchRequest<Options> {
  readonly options: Options;
  readonly count: number;
  readonly seed: number;
  /** The canonical keys of puzzles that the batch must not repeat. */
  readonly excludedKeys?: readonly string[];
}

/** The minimum number of consecutive failed trials before a batch ends, whatever their cost. */
const MIN_FAILED_TRIALS = 8;

/** Multiplies the yield budget after the first success, which proves the options satisfiable. */
const BUDGET_FACTOR_AFTER_SUCCESS = 4;

/**
 * Returns the reason why a batch ends with only `foundCount` puzzles. It claims that no others exist
 * only if the search `isExhaustive`.
 */
export function describeShortfall(
  foundCount: number,
  failedTrialCount: number,
  isExhaustive: boolean,
): InputError {
  if (isExhaustive) return { code: 'noOthers', details: [foundCount] };
  return foundCount > 0
    ? { code: 'noMorePuzzles', details: [foundCount] }
    : { code: 'noneFound', details: [failedTrialCount] };
}

/** Whether `error` is a result of `describeShortfall`. */
export const isShortfall = ({ code }: InputError): boolean =>
  ['noOthers', 'noMorePuzzles', 'noneFound'].includes(code);

/**
 * Collects `targetCount` distinct puzzles, or fewer and an error. It processes trial results in
 * index order, whatever their order of arrival, so the batch depends only on the seed.
 */
export class BatchCollector<Puzzle> {
  /** The number of trial results processed, which is also the index of the next one. */
  processedCount = 0;
  private readonly pendingResults = new Map<number, TrialResult<Puzzle>>();
  private readonly candidates: GeneratedPuzzle<Puzzle>[] = [];
  private readonly seenKeys = new Set<string>();
  private error: InputError | undefined = undefined;
  private hasTimeouts = false;
  private closestMiss: NearMiss | undefined = undefined;
  private sinceLastSuccess = { trialCount: 0, budgetFraction: 0 };

  private readonly excludedKeys: ReadonlySet<string>;

  constructor(
    private readonly targetCount: number,
    excludedKeys: readonly string[] = [],
  ) {
    this.excludedKeys = new Set(excludedKeys);
  }

  get isDone(): boolean {
    return this.candidates.length >= this.targetCount || this.error !== undefined;
  }

  /** Extrapolated from the success rate so far. */
  get estimatedRemainingTrials(): number {
    const { length } = this.candidates;
    return Math.ceil(((this.targetCount - length) * (this.processedCount + 1)) / (length + 1));
  }

  get batch(): Batch<Puzzle> {
    const { candidates, error } = this;
    return error ? { candidates, error } : { candidates };
  }

  /** Returns the batch if `event` changes it, otherwise `undefined`. */
  handleEvent(event: TrialEvent<Puzzle>): Batch<Puzzle> | undefined {
    if (this.isDone) return undefined;
    if (!isProgressChunk(event))
      return event.index === this.processedCount
        ? { candidates: this.candidates, provisional: event.provisional }
        : undefined;

    const previousCount = this.candidates.length;
    this.pendingResults.set(event.index, event);
    this.processPendingResults();
    return this.candidates.length > previousCount ? this.batch : undefined;
  }

  private processPendingResults(): void {
    while (!this.isDone) {
      const result = this.pendingResults.get(this.processedCount);
      if (!result) return;
      this.pendingResults.delete(this.processedCount);
      this.processedCount++;
      this.error = this.processResult(result);
    }
  }

  private processResult({
    output,
    miss,
    budgetFraction,
    isTimedOut,
    isExhausted,
    error,
  }: TrialResult<Puzzle>): InputError | undefined {
    const { candidates, seenKeys, sinceLastSuccess: failures } = this;
    if (isExhausted)
      return describeShortfall(candidates.length, failures.trialCount, !this.hasTimeouts);
    if (error) return error;
    if (isTimedOut) this.hasTimeouts = true;
    if (miss) this.closestMiss = selectCloserMiss(this.closestMiss, miss);
    if (output && !seenKeys.has(output.key)) {
      seenKeys.add(output.key);
      if (!this.excludedKeys.has(output.key)) candidates.push(output.candidate);
      this.sinceLastSuccess = { trialCount: 0, budgetFraction: 0 };
      return undefined;
    }
    failures.trialCount++;
    failures.budgetFraction += budgetFraction;
    if (
      failures.trialCount < MIN_FAILED_TRIALS ||
      failures.budgetFraction <= (candidates.length > 0 ? BUDGET_FACTOR_AFTER_SUCCESS : 1)
    )
      return undefined;
    const reason = seenKeys.size === 0 ? this.closestMiss?.reason : undefined;
    return reason ?? describeShortfall(candidates.length, failures.trialCount, false);
  }
}

/** Generates a batch on the current thread. Yields the batch each time it changes. */
export function* collectBatch<Options, Puzzle>(
  runTrials: TrialRunner<Options, Puzzle>,
  { options, count, seed, excludedKeys }: BatchRequest<Options>,
): Task<Batch<Puzzle>, Batch<Puzzle>> {
  const collector = new BatchCollector<Puzzle>(count, excludedKeys);
  for (const event of runTrials({ options, seed, firstIndex: 0, count: Infinity })) {
    yield event && collector.handleEvent(event);
    if (collector.isDone) break;
  }
  return collector.batch;
}
