import { expect, test } from 'vitest';
import { range } from '../../../core/lists';
import { DEFAULT_RULES } from '../rules';
import { SubsetIndex } from './subset-index';
import { ValueFilter } from './value-filter';

test.each([
  [[137, 251, 389, 467, 997]],
  // Some of these values exceed 2^53, so their doubles are rounded.
  [[999_983, 1_000_003, 2_000_006, 30_000_001, 7]],
])('the filter of %j has every value, and few others', (numbers) => {
  const subsetIndex = new SubsetIndex(numbers, DEFAULT_RULES.countdown);
  const subset = subsetIndex.subsets.at(-1);
  const filter = new ValueFilter(subset.upperBound);
  for (const { smaller, larger } of subsetIndex.getSplits(subset))
    filter.addResults(subsetIndex.getTable(smaller), subsetIndex.getTable(larger));

  const { approximations } = subsetIndex.getTable(subset);
  expect(approximations.filter((value) => !filter.mayContain(value, value))).toEqual([]);
  expect(approximations.filter((value) => !filter.mayContain(value / 2 + 0.5, value))).toEqual([]);
  const probes = range(1000).map((index) => Math.round(1e6 * 1.01 ** index));
  expect(probes.filter((value) => filter.mayContain(value, value)).length).toBeLessThan(20);
});
