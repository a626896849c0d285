// Long computations on the page's own data, which are too large to send to a worker each time.
import { getAbortSignal } from 'svelte';
import type { Task } from '#shared/core/task';
import { yieldToEventLoop } from './yield-to-event-loop';

/** Runs `task` on the UI thread, and lets the page respond at each of its yields. */
export async function runInSlices<T>(task: Task<T, unknown>): Promise<T> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    await yieldToEventLoop();
  }
}

function* stopOnAbort<T>(task: Task<T, unknown>, signal: AbortSignal): Task<T | undefined> {
  while (!signal.aborted) {
    const step = task.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

/**
 * Tracks the result of `createTask()`, which runs in slices. `current` keeps the previous result
 * meanwhile. Only what the task reads before its first yield is tracked. Call it in a component.
 */
export function createSlicedValue<T>(createTask: () => Task<T, unknown> | undefined): {
  readonly current: T | undefined;
} {
  let value = $state.raw<T>();
  $effect.pre(() => {
    const signal = getAbortSignal();
    const task = createTask();
    if (!task) value = undefined;
    else
      void runInSlices(stopOnAbort(task, signal)).then((result) => {
        if (!signal.aborted) value = result;
      });
  });
  return {
    get current() {
      return value;
    },
  };
}
