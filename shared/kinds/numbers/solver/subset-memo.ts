import { getValueKey, type Value, type ValueKey } from '../value';
import type { Subset } from './subset-index';

const DEFAULT_CAPACITY = 100_000;

/** A cache keyed by subset and value. It is cleared after every `capacity` insertions. */
export class SubsetMemo<T> {
  private entriesByMask: (Map<ValueKey, T> | undefined)[] = [];
  private insertionCount = 0;

  constructor(private readonly capacity = DEFAULT_CAPACITY) {}

  get(subset: Subset, value: Value): T | undefined {
    return this.entriesByMask[subset.mask]?.get(getValueKey(value));
  }

  set(subset: Subset, value: Value, result: T): void {
    this.insertionCount++;
    if (this.insertionCount % this.capacity === 0) this.entriesByMask = [];
    const entriesByValue = this.entriesByMask[subset.mask] ?? new Map<ValueKey, T>();
    entriesByValue.set(getValueKey(value), result);
    this.entriesByMask[subset.mask] = entriesByValue;
  }
}
