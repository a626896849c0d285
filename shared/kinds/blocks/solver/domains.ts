// The state of propagation. There is one per thread, in constant typed arrays, whose addresses and
// lengths V8 compiles into the inner loops. A search that pauses keeps snapshots of it.
import { getLowestBitIndex } from '../../../core/bits';
import { getFullMask, IS_UNFIXED, type Mask } from '../masks';
import { MAX_SIZE } from '../model';

/** A cell, or a number after the last cell for a part of a block's sum. */
export type Variable = number;

/** A block has no more sum variables than cells, and the last variable is `ZERO_VARIABLE`. */
export const MAX_VARIABLES = 2 * MAX_SIZE ** 2 + 1;

/** A constant with the value 0, which pads a short equation to three terms. */
export const ZERO_VARIABLE: Variable = MAX_VARIABLES - 1;

/** There is at most one constraint for each cell, and one for each band. */
const MAX_CONSTRAINTS = MAX_SIZE ** 2 + MAX_SIZE * (MAX_SIZE + 1);
const MAX_WORDS = Math.ceil(MAX_CONSTRAINTS / 32);

/** With at most this many unfixed variables, a constraint is cheap and runs before the others. */
export const MAX_SHORT_COUNT = 3;

/** V8 puts a short typed array on its heap, at no constant address, unless it is given a buffer. */
export const createOffHeapArray = (length: number): Int32Array =>
  new Int32Array(new ArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

/** Everything that backtracking restores. The next three arrays are views of it. */
const state = new Int16Array(2 * MAX_WORDS + MAX_CONSTRAINTS + MAX_VARIABLES);
/** A bitset of the constraints whose entry in `unfixedCounts` is at most `MAX_SHORT_COUNT`. */
const shortConstraints = new Int32Array(state.buffer, 0, MAX_WORDS);
export const unfixedCounts = state.subarray(2 * MAX_WORDS, -MAX_VARIABLES);
export const candidates = state.subarray(-MAX_VARIABLES);
candidates[ZERO_VARIABLE] = 1 << 0;

/** For each variable, a bitset of its constraints, at an offset that takes only a shift. */
const WATCHER_SHIFT = Math.ceil(Math.log2(MAX_WORDS));
const watchers = new Int32Array(MAX_VARIABLES << WATCHER_SHIFT);
/** For each variable, a bit for its row and a bit for its column, or 0 if it is not a cell. */
export const lineMasks = new Int32Array(MAX_VARIABLES);

/** A bitset of the constraints that must run because one of their variables has changed. */
const pendingConstraints = createOffHeapArray(MAX_WORDS);
/** Fixed variables whose consequences have not been propagated. */
const fixedStack = new Int16Array(MAX_VARIABLES + 1);

const counters = { wordCount: 0, pendingLines: 0, fixedCount: 0, reductionCount: 0 };

/** Makes changes to each variable schedule the constraints of `scopes` that include it. */
export function setWatchers(
  scopes: readonly { readonly variables: readonly Variable[] }[],
  cellLineMasks: readonly number[],
): void {
  counters.wordCount = Math.ceil(scopes.length / 32);
  lineMasks.fill(0).set(cellLineMasks);
  watchers.fill(0);
  for (let index = 0; index < scopes.length; index++)
    for (const variable of scopes[index].variables)
      watchers[(variable << WATCHER_SHIFT) + (index >> 5)] |= 1 << index;
}

/** Gives each of `variableCount` variables every value, and schedules every constraint. */
export function resetDomains(
  scopes: readonly { readonly variables: readonly Variable[] }[],
  variableCount: number,
): void {
  candidates.fill(getFullMask(MAX_SIZE), 0, variableCount);
  shortConstraints.fill(0);
  for (let index = 0; index < scopes.length; index++) {
    setUnfixedCount(index, scopes[index].variables.length);
    pendingConstraints[index >> 5] |= 1 << index;
  }
}

export function setUnfixedCount(constraintIndex: number, count: number): void {
  unfixedCounts[constraintIndex] = count;
  shortConstraints[constraintIndex >> 5] |= +(count <= MAX_SHORT_COUNT) << constraintIndex;
}

export const hasCommonLine = (a: Variable, b: Variable): boolean =>
  (lineMasks[a] & lineMasks[b]) !== 0;

/** Replaces the candidates of `variable` with the smaller `mask`. Returns `false` if it is empty. */
export function setCandidates(variable: Variable, mask: Mask): boolean {
  if (mask === 0) return false;
  candidates[variable] = mask;
  const offset = variable << WATCHER_SHIFT;
  // If more words were unrolled, small boards would skip the loop, and the first large one would
  // deoptimize every function that has inlined it.
  pendingConstraints[0] |= watchers[offset];
  for (let word = 1; word < counters.wordCount; word++)
    pendingConstraints[word] |= watchers[offset | word];
  counters.pendingLines |= lineMasks[variable];
  counters.reductionCount++;
  fixedStack[counters.fixedCount] = variable;
  counters.fixedCount += 1 - IS_UNFIXED[mask];
  return true;
}

/** Intersects the candidates of `variable` with `allowedValues`. Returns `false` if none remain. */
export function restrict(variable: Variable, allowedValues: Mask): boolean {
  const mask = candidates[variable];
  return (mask & ~allowedValues) === 0 || setCandidates(variable, mask & allowedValues);
}

/** Returns the number of domain reductions since the previous call. */
export function takeReductionCount(): number {
  const { reductionCount } = counters;
  counters.reductionCount = 0;
  return reductionCount;
}

/** Returns a newly fixed variable, or −1 if there is none. */
export function popFixedVariable(): Variable {
  if (counters.fixedCount === 0) return -1;
  counters.fixedCount--;
  return fixedStack[counters.fixedCount];
}

/**
 * Returns the first pending constraint that is short. Otherwise returns the first pending one, or −1
 * if there is none or if a line is pending, which is cheaper.
 */
export function findPendingConstraint(): number {
  for (let word = 0; word < counters.wordCount; word++) {
    const bits = pendingConstraints[word] & shortConstraints[word];
    if (bits !== 0) return 32 * word + getLowestBitIndex(bits);
  }
  if (counters.pendingLines !== 0) return -1;
  for (let word = 0; word < counters.wordCount; word++)
    if (pendingConstraints[word] !== 0)
      return 32 * word + getLowestBitIndex(pendingConstraints[word]);
  return -1;
}

export function unscheduleConstraint(index: number): void {
  pendingConstraints[index >> 5] &= ~(1 << index);
}

/** Returns a row or column in which a cell has changed, or −1 if there is none. */
export function popPendingLine(): number {
  const { pendingLines } = counters;
  counters.pendingLines &= pendingLines - 1;
  return getLowestBitIndex(pendingLines);
}

/** Discards the pending work, after a conflict. */
export function clearPendingWork(): void {
  for (let word = 0; word < counters.wordCount; word++) pendingConstraints[word] = 0;
  counters.pendingLines = 0;
  counters.fixedCount = 0;
}

export type Snapshot = Int16Array;

/** Snapshots are reused, because allocating a typed array costs about as much as a search node. */
const freeSnapshots: Snapshot[] = [];

export function saveState(): Snapshot {
  const snapshot = freeSnapshots.pop() ?? new Int16Array(state.length);
  snapshot.set(state);
  return snapshot;
}

/** Restores `snapshot`, which must not be used again. */
export function restoreState(snapshot: Snapshot): void {
  state.set(snapshot);
  freeSnapshots.push(snapshot);
}
