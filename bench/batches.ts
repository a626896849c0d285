import { collectBatch } from '#shared/core/batch';
import type { GeneratedPuzzle, TrialRunner } from '#shared/core/generator';
import { WARM_UP_MS } from './measurement';
import { SEED } from './inputs';

export interface TimedBatch<Puzzle> {
  readonly times: number[];
  readonly generated: readonly GeneratedPuzzle<Puzzle>[];
}

/** Times each of `count` puzzles on one thread, after a warm-up with a different seed. */
export function measureBatch<Puzzle, Options>(
  runTrials: TrialRunner<Options, Puzzle>,
  options: Options,
  count: number,
): TimedBatch<Puzzle> {
  const warmUp = collectBatch(runTrials, { options, count: Infinity, seed: SEED + 1 });
  for (const warmUpEnd = performance.now() + WARM_UP_MS; performance.now() < warmUpEnd;)
    if (warmUp.next().done) break;

  const times: number[] = [];
  let generated: TimedBatch<Puzzle>['generated'] = [];
  let lastTime = performance.now();
  for (const batch of collectBatch(runTrials, { options, count, seed: SEED })) {
    if (!batch || batch.candidates.length === times.length) continue;
    times.push(performance.now() - lastTime);
    generated = batch.candidates;
    lastTime = performance.now();
  }
  return { times, generated };
}
