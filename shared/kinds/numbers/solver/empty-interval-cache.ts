import type { Interval } from './interval';

const MAX_ENTRIES = 200_000;

/** A subgoal whose descendants have not all been expanded. */
interface OpenSubgoal {
  readonly key: string;
  /** The height of the search's stack, below which there is no descendant. */
  readonly stackHeight: number;
}

/**
 * A transposition table for one depth-first search: the intervals in which a subset is known to
 * have no value. Many orders of operations lead to the same subset and interval.
 */
export class EmptyIntervalCache {
  private readonly openSubgoals: OpenSubgoal[] = [];

  /** @param emptyKeys The entries, which all searches on one list of numbers may share. */
  constructor(private readonly emptyKeys: Set<string>) {}

  /** Starts a subgoal on the subset with `mask`. Returns `false` if it is known to have no value. */
  openSubgoal(mask: number, { low, high }: Interval, stackHeight: number): boolean {
    const key = `${mask} ${low} ${high}`;
    if (this.emptyKeys.has(key)) return false;
    this.openSubgoals.push({ key, stackHeight });
    return true;
  }

  /** Call it when the search finds a value: no open subgoal is then empty. */
  discardOpenSubgoals(): void {
    this.openSubgoals.length = 0;
  }

  /** Records each open subgoal that has no descendant in a stack of `stackHeight`. */
  closeSubgoals(stackHeight: number): void {
    const { openSubgoals, emptyKeys } = this;
    if (emptyKeys.size >= MAX_ENTRIES) emptyKeys.clear();
    while ((openSubgoals.at(-1)?.stackHeight ?? -1) >= stackHeight)
      emptyKeys.add((openSubgoals.pop() as OpenSubgoal).key);
  }
}
