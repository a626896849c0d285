import { finish, type Task } from '#shared/core/task';
import { escapeControls } from './escape';

export const REFRESH_INTERVAL_MS = 200;

/** Overwrites the progress line with `text`, if stderr is a terminal. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${escapeControls(text)}`);
}

/**
 * Runs `task`, and shows the elapsed time and the latest progress every `REFRESH_INTERVAL_MS`.
 */
export function* showTaskProgress<T, Progress>(
  task: Task<T, Progress>,
  describeProgress?: (progress: Progress) => string,
): Task<T> {
  const start = performance.now();
  let lastRefreshTime = start;
  let latestProgress: Progress | undefined;
  let step = task.next();
  for (; !step.done; step = task.next()) {
    yield;
    latestProgress = step.value ?? latestProgress;
    if (performance.now() < lastRefreshTime + REFRESH_INTERVAL_MS) continue;
    lastRefreshTime = performance.now();
    const seconds = Math.floor((lastRefreshTime - start) / 1000);
    const statusText =
      describeProgress && latestProgress !== undefined
        ? describeProgress(latestProgress)
        : 'Working… (Ctrl+C stops it)';
    showProgress(`${statusText} ${seconds} s`);
  }
  if (lastRefreshTime > start) showProgress('');
  return step.value;
}

/** Runs `task` to completion under `showTaskProgress`, and returns its result. */
export const runWithProgress = <T, Progress>(
  task: Task<T, Progress>,
  describeProgress?: (progress: Progress) => string,
): T => finish(showTaskProgress(task, describeProgress));
