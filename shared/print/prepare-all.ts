import type { UnplayableReason } from '../core/explanation';
import { range } from '../core/lists';
import { err, type Result } from '../core/result';
import type { RunJob } from '../jobs/contract';
import type { PreparationRequest, PreparedPuzzle } from './prepare-puzzle';

/** `failed` means that the job crashed. */
export type Preparation = Result<PreparedPuzzle, UnplayableReason | 'failed'>;

interface PreparationOptions {
  readonly signal?: AbortSignal;
  /** The time after which a puzzle no longer holds up the others. Its job keeps running. */
  readonly timeoutMs: number;
  /** Receives each result, even one that arrives after its timeout. */
  readonly onPrepared: (index: number, preparation: Preparation) => void;
}

/** Enough jobs to keep a worker busy while the next request is on its way. */
const CONCURRENCY = 2;

/** Prepares each of `requests` in a job of its own. Resolves once each has ended or timed out. */
export async function prepareAll(
  runJob: RunJob<'preparePuzzle'>,
  requests: readonly PreparationRequest[],
  { signal, timeoutMs, onPrepared }: PreparationOptions,
): Promise<void> {
  async function prepareOne(index: number): Promise<void> {
    const outcome = await runJob('preparePuzzle', requests[index], { signal });
    if (outcome.status === 'done') onPrepared(index, outcome.value);
    if (outcome.status === 'failed') onPrepared(index, err('failed'));
  }

  // The loops share one iterator, so each takes the next index that is free.
  const indices = requests.keys();
  async function drainQueue(): Promise<void> {
    for (const index of indices) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      const timeout = new Promise((resolve) => {
        timer = setTimeout(resolve, timeoutMs);
      });
      await Promise.race([prepareOne(index), timeout]);
      clearTimeout(timer);
    }
  }
  await Promise.all(range(CONCURRENCY).map(drainQueue));
}
