import { getMaxValue, isolateLowestBit } from '../masks';
import type { Cell } from '../model';

export interface Watcher {
  readonly cells: readonly Cell[];
}

/** Returns, for each cell, a bitset of the indices of the `watchers` that include it. */
export function buildWatchLists(watchers: readonly Watcher[], cellCount: number): Int32Array {
  const wordCount = Math.ceil(watchers.length / 32);
  const bits = new Int32Array(cellCount * wordCount);
  watchers.forEach(({ cells }, index) => {
    for (const cell of cells) bits[cell * wordCount + (index >> 5)] |= 1 << index;
  });
  return bits;
}

/** The watchers that must run because one of their cells has changed. Initially, all of them. */
export class Worklist {
  private readonly pending: Int32Array;

  constructor(
    watcherCount: number,
    private readonly watchLists: Int32Array,
  ) {
    this.pending = new Int32Array(Math.ceil(watcherCount / 32)).fill(-1);
    if (watcherCount % 32 > 0) this.pending[watcherCount >> 5] = (1 << watcherCount) - 1;
  }

  enqueueWatchers(cell: Cell): void {
    const { pending, watchLists } = this;
    const wordCount = pending.length;
    for (let wordIndex = 0; wordIndex < wordCount; wordIndex++)
      pending[wordIndex] |= watchLists[cell * wordCount + wordIndex];
  }

  /** Removes and returns the lowest watcher index, or returns −1 if the worklist is empty. */
  dequeue(): number {
    const { pending } = this;
    for (let wordIndex = 0; wordIndex < pending.length; wordIndex++) {
      if (pending[wordIndex] === 0) continue;
      const bit = isolateLowestBit(pending[wordIndex]);
      pending[wordIndex] ^= bit;
      return wordIndex * 32 + getMaxValue(bit);
    }
    return -1;
  }

  enqueue(index: number): void {
    this.pending[index >> 5] |= 1 << index;
  }
}
