import { runWithBudget, type Task } from './task';

/** A test that exceeds the budget is deferred until faster tests have reduced the subset. */
export interface YieldBudget {
  readonly initialYields: number;
  /** The factor from one pass over the undecided items to the next. */
  readonly growth: number;
}

const DEFAULT_BUDGET: YieldBudget = { initialYields: 16, growth: 4 };

/**
 * Deletion filter: returns a subset of `items` that satisfies `predicate` and has no redundant
 * item. `predicate` must be monotone and hold for `items`. Earlier items are removed first.
 */
export function* findMinimalSubset<T>(
  items: readonly T[],
  predicate: (subset: readonly T[]) => Task<boolean>,
  { initialYields, growth } = DEFAULT_BUDGET,
): Task<readonly T[]> {
  let retainedItems = items;
  let undecidedItems = items;
  for (let maxYields = initialYields; undecidedItems.length > 0; maxYields *= growth) {
    const deferredItems: T[] = [];
    for (const item of undecidedItems) {
      const reducedSubset = retainedItems.filter((otherItem) => otherItem !== item);
      const isRedundant = yield* runWithBudget(maxYields, predicate(reducedSubset));
      if (isRedundant) retainedItems = reducedSubset;
      if (isRedundant === undefined) deferredItems.push(item);
    }
    undecidedItems = deferredItems;
  }
  return retainedItems;
}
