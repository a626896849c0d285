import { compareValues, type Value } from '../value';

/** Returns a mask with bit `i` set if `sortedValues[i]` equals its predecessor. */
export function getDuplicateMask(sortedValues: readonly Value[]): number {
  let duplicateMask = 0;
  for (let i = 1; i < sortedValues.length; i++)
    if (compareValues(sortedValues[i], sortedValues[i - 1]) === 0) duplicateMask |= 1 << i;
  return duplicateMask;
}

/**
 * Returns the bits of `mask` that select a duplicate without its predecessor. If any is set, a
 * lower mask denotes the same multiset.
 */
export const getNonCanonicalBits = (mask: number, duplicateMask: number): number =>
  mask & duplicateMask & ~(mask << 1);
