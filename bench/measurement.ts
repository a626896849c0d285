import { sum } from '#shared/core/lists';
import { finish, type Task } from '#shared/core/task';

export interface Measurement {
  /** The time for each input, in ms. */
  readonly times: readonly number[];
  /** Each peer solver's total ms on the same inputs, or `undefined` if it is not installed. */
  readonly peers?: Record<string, number | undefined>;
  /** Peak RSS, if a process other than the benchmark's own does the work. */
  readonly megabytes?: number;
  /** Additional metrics, by label. */
  readonly notes?: Record<string, number>;
}

function getQuantile(times: readonly number[], fraction: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(fraction * times.length) - 1];
}

export const STATISTICS = {
  median: (times) => getQuantile(times, 0.5),
  p95: (times) => getQuantile(times, 0.95),
  worst: (times) => getQuantile(times, 1),
  total: sum,
} as const satisfies Record<string, (times: readonly number[]) => number>;

/** One row of the report. Each runs in its own process, so that peak memory is per benchmark. */
export interface Benchmark {
  readonly title: string;
  /** The upper limit for each statistic, in ms. */
  readonly target?: Partial<Record<keyof typeof STATISTICS, number>>;
  /** For the benchmark's process. */
  readonly nodeOptions?: readonly string[];
  measure(): Measurement | Promise<Measurement>;
}

export function measureCall(run: () => unknown): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** The JIT compiler reaches a steady state within about this time. */
export const WARM_UP_MS = 1500;

/**
 * Returns the median of `roundCount` timings of `run` for each input, after a warm-up on `inputs`.
 */
export function measureAfterWarmUp<T>(
  inputs: readonly T[],
  roundCount: number,
  run: (input: T) => unknown,
): number[] {
  for (let i = 0, warmUpEnd = performance.now() + WARM_UP_MS; performance.now() < warmUpEnd; i++)
    run(inputs[i % inputs.length]);
  const timesByRound = Array.from({ length: roundCount }, () =>
    inputs.map((input) => measureCall(() => run(input))),
  );
  return inputs.map((_, i) => STATISTICS.median(timesByRound.map((round) => round[i])));
}

const MAX_SWEEP_MS = 1000;

/** Returns a benchmark that runs `createTask` once on each input, and counts the slow ones. */
export function createSweep<T>(
  title: string,
  drawInputs: () => T[],
  createTask: (input: T) => Task<unknown, unknown>,
): Benchmark {
  return {
    title,
    target: { worst: MAX_SWEEP_MS },
    measure() {
      const times = drawInputs().map((input) => measureCall(() => finish(createTask(input))));
      return { times, notes: { 'over 1 s': times.filter((time) => time > MAX_SWEEP_MS).length } };
    },
  };
}
