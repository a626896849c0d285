import { MAX_SIZE } from '../model';
import { VALUE_COUNT, VALUE_SUM, type Mask } from '../masks';

const MAX_SUM = (MAX_SIZE * (MAX_SIZE + 1)) / 2;

const tableCache = new Array<Int32Array | undefined>((2 << MAX_SIZE) * (MAX_SIZE + 1)).fill(
  undefined,
);

/**
 * Returns a table, by sum, of the subsets of `values` of `subsetSize`. The low 16 bits are the
 * values that some subset includes, and the high bits those that some subset excludes.
 */
function buildSubsetTable(values: Mask, subsetSize: number): Int32Array {
  const table = new Int32Array(MAX_SUM + 1);
  for (let subset = values; subset !== 0; subset = (subset - 1) & values) {
    if (VALUE_COUNT[subset] === subsetSize)
      table[VALUE_SUM[subset]] |= subset | ((values & ~subset) << 16);
  }
  return table;
}

/**
 * Summarizes the subsets of `values` of `subsetSize` with a sum in `minSum`…`maxSum`. Decode the
 * result with `getSubsetUnion` and `getSubsetIntersection`.
 */
export function summarizeSubsets(
  values: Mask,
  subsetSize: number,
  minSum: number,
  maxSum: number,
): number {
  const index = values * (MAX_SIZE + 1) + subsetSize;
  tableCache[index] ??= buildSubsetTable(values, subsetSize);
  const table = tableCache[index];
  let summary = 0;
  for (let sum = minSum; sum <= maxSum; sum++) summary |= table[sum];
  return summary;
}

export const getSubsetUnion = (summary: number): Mask => summary & 0xffff;
export const getSubsetIntersection = (summary: number): Mask =>
  getSubsetUnion(summary) & ~(summary >> 16);
