/** Returns the integers from 0 up to, but not including, `length`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

/**
 * `Array.prototype.map`, for arrays that inner loops read. V8's returns a packed array until its
 * caller is optimized and a holey one afterwards, which deoptimizes every function that reads it.
 */
export function mapPacked<T, U>(
  items: readonly T[],
  transform: (item: T, index: number) => U,
): U[] {
  const results: U[] = [];
  for (let index = 0; index < items.length; index++) results.push(transform(items[index], index));
  return results;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function splitIntoChunks<T>(items: readonly T[], chunkSize: number): T[][] {
  return range(Math.ceil(items.length / chunkSize)).map((i) =>
    items.slice(i * chunkSize, (i + 1) * chunkSize),
  );
}

/** Splits `items` into runs. An item joins the run before it if `canExtend` holds. */
export function groupAdjacent<T>(
  items: readonly T[],
  canExtend: (run: readonly T[], item: T, index: number) => boolean,
): T[][] {
  const runs: T[][] = [];
  for (const [index, item] of items.entries()) {
    const run = runs.at(-1);
    if (run && canExtend(run, item, index)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, getKey: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = getKey(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/**
 * Returns the first of `items` with the lowest score, or `undefined` if none is below `Infinity`.
 */
export function findMinBy<T>(items: Iterable<T>, getScore: (item: T) => number): T | undefined {
  let bestItem: T | undefined;
  let minScore = Infinity;
  for (const item of items) {
    const score = getScore(item);
    if (!(score < minScore)) continue;
    bestItem = item;
    minScore = score;
  }
  return bestItem;
}

/** Splits `total` into `partCount` integers that differ by at most 1, in descending order. */
export const splitEvenly = (total: number, partCount: number): number[] =>
  range(partCount).map((index) => Math.ceil((total - index) / partCount));

/** Returns `selectedItems` with `item` added or removed, in the order of `options`. */
export function toggleItem<T>(options: readonly T[], selectedItems: readonly T[], item: T): T[] {
  return options.filter((option) => selectedItems.includes(option) !== (option === item));
}

/** Formats 1, 2, 3, 5 as `1–3 5`. */
export function formatRanges(sortedValues: readonly number[], dash = '–'): string {
  return sortedValues
    .map((value, i) => {
      if (sortedValues[i - 1] !== value - 1) return ` ${value}`;
      return sortedValues[i + 1] === value + 1 ? '' : `${dash}${value}`;
    })
    .join('')
    .trim();
}

export function median(numbers: readonly number[]): number | undefined {
  if (numbers.length === 0) return undefined;
  const sortedNumbers = numbers.toSorted((a, b) => a - b);
  return (
    (sortedNumbers[(sortedNumbers.length - 1) >> 1] + sortedNumbers[sortedNumbers.length >> 1]) / 2
  );
}

/** Returns the first of `items` for each key, in order. */
export const uniqueBy = <T>(items: Iterable<T>, getKey: (item: T) => unknown): T[] =>
  [...groupBy(items, getKey).values()].map(([item]) => item);
