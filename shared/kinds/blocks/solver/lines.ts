// Propagation of the rule that the cells of each row and column differ.
import { getFullMask, getMaxValue, getMinValue, IS_UNFIXED, type Mask } from '../masks';
import { MAX_SIZE, type Cell } from '../model';
import { candidates, lineMasks, restrict, setCandidates } from './domains';

/** A hash of each mask of two values, as one bit. It is 0 for any other mask. */
const PAIR_HASHES = new Int32Array(2 << MAX_SIZE);
for (let high = 2; high <= MAX_SIZE; high++) {
  for (let low = 1; low < high; low++) {
    const pairIndex = ((high - 1) * (high - 2)) / 2 + low - 1;
    PAIR_HASHES[(1 << high) | (1 << low)] = 1 << (pairIndex % 32);
  }
}

/** Removes `value` from the cell `start + i × stride`, for each bit i of `positions`. */
function eliminateValue(value: number, start: Cell, stride: number, positions: number): boolean {
  for (let bits = positions; bits !== 0; bits &= bits - 1) {
    const cell = start + stride * getMinValue(bits);
    if (!setCandidates(cell, candidates[cell] ^ (1 << value))) return false;
  }
  return true;
}

/** Removes the value of the fixed `cell` from the other cells of its row and column. */
export function eliminateFromPeers(cell: Cell, size: number): boolean {
  const value = getMaxValue(candidates[cell]);
  const row = getMinValue(lineMasks[cell]);
  const rowStart = row * size;
  const column = cell - rowStart;
  // Collecting the affected peers in bitmasks first avoids branch mispredictions.
  let rowPeers = 1 << column;
  let columnPeers = 1 << row;
  for (let i = 0; i < size; i++) {
    rowPeers ^= ((candidates[rowStart + i] >> value) & 1) << i;
    columnPeers ^= ((candidates[column + i * size] >> value) & 1) << i;
  }
  return (
    eliminateValue(value, rowStart, 1, rowPeers) && eliminateValue(value, column, size, columnPeers)
  );
}

/** Fixes each cell of `line` that has one of `hiddenSingles`, which no other cell has. */
function assignHiddenSingles(line: readonly Cell[], hiddenSingles: Mask): boolean {
  for (let i = 0; i < line.length; i++) {
    const forcedMask = candidates[line[i]] & hiddenSingles;
    if (IS_UNFIXED[forcedMask]) return false;
    if (forcedMask !== 0) setCandidates(line[i], forcedMask);
  }
  return true;
}

/** If two cells of `line` have only the two values of `pair`, removes those from its other cells. */
function eliminateNakedPair(line: readonly Cell[], pair: Mask): boolean {
  let memberCount = 0;
  for (let i = 0; i < line.length; i++) memberCount += +(candidates[line[i]] === pair);
  if (memberCount !== 2) return memberCount < 2;
  for (let i = 0; i < line.length; i++)
    if (candidates[line[i]] !== pair && !restrict(line[i], ~pair)) return false;
  return true;
}

/** Applies the hidden singles of `line`, or else a naked pair. A change schedules the line again. */
export function propagateLine(line: readonly Cell[]): boolean {
  let fixedValues = 0;
  let seenOnce = 0;
  let seenTwice = 0;
  let seenThrice = 0;
  let seenPairs = 0;
  let repeatedPairs = 0;
  for (let i = 0; i < line.length; i++) {
    const mask = candidates[line[i]];
    seenThrice |= seenTwice & mask;
    seenTwice |= seenOnce & mask;
    seenOnce |= mask;
    fixedValues |= mask & (IS_UNFIXED[mask] - 1);
    repeatedPairs |= seenPairs & PAIR_HASHES[mask];
    seenPairs |= PAIR_HASHES[mask];
  }
  if (seenOnce !== getFullMask(line.length)) return false;
  const hiddenSingles = seenOnce & ~seenTwice & ~fixedValues;
  if (hiddenSingles !== 0) return assignHiddenSingles(line, hiddenSingles);
  if (repeatedPairs === 0) return true;
  for (let i = 0; i < line.length; i++) {
    const mask = candidates[line[i]];
    // A pair eliminates nothing unless a third cell has one of its values.
    if (PAIR_HASHES[mask] & repeatedPairs && mask & seenThrice)
      return eliminateNakedPair(line, mask);
  }
  return true;
}
