import { toDouble, getValueKey, type Value, type ValueKey } from '../value';

/** Every value that a subset produces with each number used once, in ascending order. */
export interface ValueTable {
  readonly values: readonly Value[];
  readonly approximations: readonly number[];
}

/** A typed array sorts several times faster than an array with a comparator. */
function createIntegerTable(results: readonly number[]): ValueTable {
  const values: number[] = [];
  for (const value of Float64Array.from(results).sort())
    if (value !== values[values.length - 1]) values.push(value);
  return { values, approximations: values };
}

export function createValueTable(results: readonly Value[]): ValueTable {
  if (results.every((value) => typeof value === 'number')) return createIntegerTable(results);
  const valuesByKey = new Map<ValueKey, Value>();
  for (const value of results) valuesByKey.set(getValueKey(value), value);
  const values = [...valuesByKey.values()].sort((a, b) => toDouble(a) - toDouble(b) || 0);
  return { values, approximations: values.map(toDouble) };
}

/** Binary search: returns the first index whose value is at least `minValue`, or the length. */
export function findLowerBound(sortedValues: readonly number[], minValue: number): number {
  let low = 0;
  let high = sortedValues.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sortedValues[middle] < minValue) low = middle + 1;
    else high = middle;
  }
  return low;
}
