import type { Task } from '../../../core/task';
import type { Value } from '../value';
import { BackwardSearch } from './backward-search';
import { scanTable, type SearchVisitor } from './search-visitor';
import type { SubsetIndex } from './subset-index';
import { BitsetSolver, canUseBitsetSolver } from './bitset-solver';
import { Interval } from './interval';

/** Records the reached targets in a range. It accepts a value only if that narrows `interval`. */
class TargetRangeVisitor implements SearchVisitor {
  readonly mode = 'values';
  readonly interval: Interval;
  readonly minTileCounts: number[];
  /** The size of the subset being searched. */
  subsetSize = 0;
  /** The offsets from `firstTarget` of the first and last targets not yet reached. */
  private firstMissingOffset = 0;
  private lastMissingOffset: number;

  constructor(
    private readonly firstTarget: number,
    lastTarget: number,
    /** A divisor of every reachable value. */
    private readonly divisor: number,
  ) {
    this.minTileCounts = new Array<number>(lastTarget - firstTarget + 1).fill(0);
    this.interval = new Interval();
    this.lastMissingOffset = lastTarget - firstTarget;
    this.shrinkInterval();
  }

  get isComplete(): boolean {
    return this.firstMissingOffset > this.lastMissingOffset;
  }

  visit(value: Value): boolean {
    const { minTileCounts, firstTarget } = this;
    if (typeof value !== 'number') return false;
    const offset = value - firstTarget;
    if (
      offset < this.firstMissingOffset ||
      offset > this.lastMissingOffset ||
      minTileCounts[offset] > 0
    )
      return false;
    minTileCounts[offset] = this.subsetSize;
    if (offset > this.firstMissingOffset && offset < this.lastMissingOffset) return false;
    this.shrinkInterval();
    return true;
  }

  private isMissing(offset: number): boolean {
    return this.minTileCounts[offset] === 0 && (this.firstTarget + offset) % this.divisor === 0;
  }

  private shrinkInterval(): void {
    const { firstTarget } = this;
    while (!this.isComplete && !this.isMissing(this.firstMissingOffset)) this.firstMissingOffset++;
    while (!this.isComplete && !this.isMissing(this.lastMissingOffset)) this.lastMissingOffset--;
    this.interval.setBounds(
      firstTarget + this.firstMissingOffset,
      firstTarget + this.lastMissingOffset,
    );
  }
}

/**
 * Returns the minimum tile count for each target in the inclusive range, or 0 if unreachable.
 * Progress values have the same form, with 0 for targets not yet reached.
 */
export function* findMinTileCounts(
  subsetIndex: SubsetIndex,
  firstTarget: number,
  lastTarget: number,
): Task<number[], number[]> {
  const { numbers, rules, maxTableSize } = subsetIndex;
  if (canUseBitsetSolver(numbers, rules, firstTarget, lastTarget))
    return new BitsetSolver(numbers, firstTarget, lastTarget).findMinTileCounts(numbers);
  // The last subset has every number. Its divisor is 0 if they are all 0.
  const divisor = subsetIndex.subsets.at(-1)?.divisor || 1;
  const visitor = new TargetRangeVisitor(firstTarget, lastTarget, divisor);
  const search = new BackwardSearch(subsetIndex, visitor);
  for (const subset of subsetIndex.subsets) {
    visitor.subsetSize = subset.size;
    if (subset.size < maxTableSize) {
      scanTable(subsetIndex.getTable(subset), visitor);
    } else {
      for (const derivation of search.run(subset, maxTableSize)) {
        if (visitor.isComplete) break;
        if (!derivation) yield;
      }
    }
    if (visitor.isComplete) break;
    yield visitor.minTileCounts;
  }
  return visitor.minTileCounts;
}
