import { scheduleAfterFrame } from './after-frame';

/**
 * Returns a reactive count that rises by `batchSize` a frame until it covers `getTotal()`, so that a
 * long list is mounted in several short tasks. Call it in a component.
 */
export function createProgressiveCount(
  getTotal: () => number,
  batchSize: number,
): { readonly current: number } {
  const count = $state({ current: 0 });
  const addBatch = (): void => {
    count.current += batchSize;
  };
  $effect(() => {
    if (count.current >= getTotal()) return;
    return scheduleAfterFrame(addBatch);
  });
  return count;
}
