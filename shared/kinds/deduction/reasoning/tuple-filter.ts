import { getLowestBitIndex } from '../../../core/bits';
import type { ValuePredicate } from '../comparisons';
import type { TupleFilter } from './formula';

/** With more tuples than this in all slots but the last, too few recur for memoization to help. */
const MAX_MEMOIZED_PREFIXES = 4096;

const UNKNOWN = -1;

/** @param values For each slot, the numeric value of each candidate. */
export function createTupleFilter(
  values: readonly (readonly number[])[],
  predicate: ValuePredicate,
): TupleFilter {
  const lastSlot = values.length - 1;
  const tuple = values.map(() => 0);
  const filterCandidates: TupleFilter = (indices, candidates) => {
    for (let slot = 0; slot < lastSlot; slot++) tuple[slot] = values[slot][indices[slot]];
    let acceptedMask = 0;
    for (let remainingBits = candidates; remainingBits !== 0; remainingBits &= remainingBits - 1) {
      tuple[lastSlot] = values[lastSlot][getLowestBitIndex(remainingBits)];
      if (predicate(tuple)) acceptedMask |= remainingBits & -remainingBits;
    }
    return acceptedMask;
  };

  const size = Math.max(...values.map(({ length }) => length));
  if (size ** lastSlot > MAX_MEMOIZED_PREFIXES) return filterCandidates;

  const fullMask = (1 << values[lastSlot].length) - 1;
  let cache: number[] | undefined;
  return (indices, candidates) => {
    cache ??= Array<number>(size ** lastSlot).fill(UNKNOWN);
    let key = 0;
    for (let slot = 0; slot < lastSlot; slot++) key = key * size + indices[slot];
    if (cache[key] === UNKNOWN) cache[key] = filterCandidates(indices, fullMask);
    return cache[key] & candidates;
  };
}
