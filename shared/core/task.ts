/**
 * A pausable computation. It yields `undefined` to let its runner check for cancellation, or a
 * `Progress` value to report a provisional result.
 */
export type Task<T, Progress = never> = Generator<Progress | undefined, T, undefined>;

const INITIAL_YIELD_BUDGET = 4;

/** Runs `task` to completion synchronously, and returns its result. */
export function finish<T>(task: Task<T, unknown>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/**
 * Runs `task` for at most `maxYields` yields. Returns `undefined` if it has not finished. Unlike a
 * timeout, the budget gives the same result on every machine.
 */
export function* runWithBudget<T>(maxYields: number, task: Task<T, unknown>): Task<T | undefined> {
  for (let remainingYields = maxYields; remainingYields > 0; remainingYields--) {
    const step = task.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

/**
 * Interleaves `tasks` with a budget that doubles each round, so that a slow task blocks no other.
 * Yields the results so far each time a task finishes.
 */
export function* runRoundRobin<T>(tasks: readonly Task<T>[]): Task<T[], (T | undefined)[]> {
  const results = tasks.map((): T | undefined => undefined);
  const runningTasks = new Map(tasks.entries());
  for (let maxYields = INITIAL_YIELD_BUDGET; runningTasks.size > 0; maxYields *= 2) {
    for (const [index, task] of runningTasks) {
      results[index] = yield* runWithBudget(maxYields, task);
      if (results[index] === undefined) continue;
      runningTasks.delete(index);
      yield [...results];
    }
  }
  return results as T[];
}

/** Runs `task`, and applies `transform` to each progress value that it yields. */
export function* mapProgress<T, From, To>(
  task: Task<T, From>,
  transform: (progress: From) => To | undefined,
): Task<T, To> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    yield step.value === undefined ? undefined : transform(step.value);
  }
}

/** Runs `task`, and yields `undefined` in place of each progress value. */
export const ignoreProgress = <T>(task: Task<T, unknown>): Task<T> =>
  mapProgress<T, unknown, never>(task, () => undefined);

/** Runs `task`, and yields once for every `yieldCount` of its yields. */
export function* coalesceYields<T>(yieldCount: number, task: Task<T>): Task<T> {
  for (let stepCount = 1; ; stepCount++) {
    const step = task.next();
    if (step.done) return step.value;
    if (stepCount % yieldCount === 0) yield;
  }
}

/** `[...items]` as a task, which yields after each item, for an iterable that is slow to produce them. */
export function* collectValues<T>(items: Iterable<T>): Task<T[]> {
  const results: T[] = [];
  for (const item of items) {
    results.push(item);
    yield;
  }
  return results;
}

export interface ItemProgress {
  readonly doneCount: number;
  readonly totalCount: number;
}

const ITEMS_PER_YIELD = 200;

/** `items.map(transform)` as a task. It yields only if there are over `ITEMS_PER_YIELD` items. */
export function* mapItems<T, U>(
  items: readonly T[],
  transform: (item: T, index: number) => U,
): Task<U[], ItemProgress> {
  const results: U[] = [];
  for (const [index, item] of items.entries()) {
    if (index > 0 && index % ITEMS_PER_YIELD === 0)
      yield { doneCount: index, totalCount: items.length };
    results.push(transform(item, index));
  }
  return results;
}

/** `items.filter(predicate)` as a task, which yields as {@link mapItems} does. */
export function* filterItems<T>(
  items: readonly T[],
  predicate: (item: T) => boolean,
): Task<T[], ItemProgress> {
  const isKept = yield* mapItems(items, predicate);
  return items.filter((_, index) => isKept[index]);
}
