import { isDefaultRules, type Rules } from '../rules';
import type { Value } from '../value';
import { Bitset } from './bitset';
import {
  BITSET_TILE_COUNT,
  SubsetCache,
  type SubsetValues,
  type SubsetValuesSplit,
} from './subset-cache';

/**
 * Within these limits, any result of four tiles fits in 32 bits and a bitset fits in the CPU cache.
 */
const MAX_TILE = 200;
const MAX_TARGET = 2000;

/** Returns whether `BitsetSolver` supports these `numbers`, `rules` and targets. */
export function canUseBitsetSolver(
  numbers: readonly Value[],
  rules: Rules,
  firstTarget: number,
  lastTarget: number,
): numbers is readonly number[] {
  return (
    rules.base === 'countdown' &&
    isDefaultRules(rules) &&
    numbers.length === BITSET_TILE_COUNT &&
    numbers.every((number) => typeof number === 'number' && number <= MAX_TILE) &&
    firstTarget > 0 &&
    lastTarget <= MAX_TARGET
  );
}

/**
 * Finds the targets that six ascending tiles reach under default Countdown rules. It adds and
 * subtracts 32 values per word operation and builds no expression. A hand takes under 1 ms.
 */
export class BitsetSolver {
  private readonly subsetCache: SubsetCache;
  private readonly reachable: Bitset;
  /** The first `missingCount` entries are the targets unreached at the last update. */
  private readonly missingTargets: Int32Array;
  private missingCount = 0;

  /** @param tiles The pool from which all hands are drawn. */
  constructor(
    tiles: readonly number[],
    private readonly firstTarget: number,
    private readonly lastTarget: number,
  ) {
    this.subsetCache = new SubsetCache(tiles, lastTarget);
    this.reachable = new Bitset(lastTarget);
    this.missingTargets = new Int32Array(lastTarget - firstTarget + 1);
  }

  /** Returns the number of targets that `numbers` reach. */
  countReachable(numbers: readonly number[]): number {
    this.markReachable(this.subsetCache.getSplits(numbers));
    return this.missingTargets.length - this.missingCount;
  }

  /** Returns the minimum tile count for each target, or 0 if it is unreachable. */
  findMinTileCounts(numbers: readonly number[]): number[] {
    const { firstTarget, lastTarget, reachable, missingTargets } = this;
    const splits = this.subsetCache.getSplits(numbers);
    const subsetValues = splits.flatMap(({ smaller, larger }) => [smaller, larger]);
    const minTileCounts = new Array<number>(missingTargets.length).fill(1);
    reachable.clear();
    for (let size = 1; size < BITSET_TILE_COUNT; size++) {
      for (const entry of subsetValues)
        if (entry.size === size) reachable.addShifted(entry.bitset, 0, firstTarget, lastTarget);
      this.updateMissingTargets();
      this.setMissingEntries(minTileCounts, size + 1);
    }
    this.markReachable(splits);
    this.setMissingEntries(minTileCounts, 0);
    return minTileCounts;
  }

  private updateMissingTargets(): void {
    this.missingCount = this.reachable.listMissing(this.firstTarget, this.missingTargets);
  }

  private setMissingEntries(tileCounts: number[], tileCount: number): void {
    for (let i = 0; i < this.missingCount; i++)
      tileCounts[this.missingTargets[i] - this.firstTarget] = tileCount;
  }

  /** Leaves the unreachable targets in `missingTargets`. The most productive passes run first. */
  private markReachable(splits: readonly SubsetValuesSplit[]): void {
    this.reachable.clear();
    for (const { smaller, larger } of splits)
      if (smaller.size === 1) this.addTerms(smaller, larger);
    for (const { smaller, larger } of splits)
      if (smaller.size === 2) this.addTerms(smaller, larger);
    for (const { smaller, larger } of splits)
      if (smaller.size < larger.size) this.addFactors(smaller, larger);
    for (const { smaller, larger } of splits)
      if (smaller.size === larger.size) this.combineHalves(smaller, larger);
    this.updateMissingTargets();
    for (const { smaller, larger } of splits)
      if (smaller.size < larger.size) this.solveMissingTargets(smaller, larger);
    this.updateMissingTargets();
  }

  private addTerms({ size, terms }: SubsetValues, { bitset }: SubsetValues): void {
    const { reachable, lastTarget } = this;
    const scanStart = reachable.skipFullWords(this.firstTarget);
    if (size === 1) reachable.addShifted(bitset, 0, scanStart, lastTarget);
    for (let i = 0; i < terms.length; i++) {
      reachable.addShifted(bitset, terms[i], scanStart, lastTarget);
      reachable.addShifted(bitset, -terms[i], scanStart, lastTarget);
    }
  }

  private addFactors({ factors }: SubsetValues, { bitset }: SubsetValues): void {
    const scanStart = this.reachable.skipFullWords(this.firstTarget);
    for (let i = 0; i < factors.length; i++)
      this.reachable.addScaled(bitset, factors[i], scanStart);
  }

  private combineHalves(left: SubsetValues, right: SubsetValues): void {
    const { reachable } = this;
    const scanStart = reachable.skipFullWords(this.firstTarget);
    if (scanStart > this.lastTarget) return;
    reachable.addSums(left.terms, right.terms);
    reachable.addProducts(left.factors, right.factors);
    reachable.addQuotients(left.values, right.factors, scanStart);
    reachable.addQuotients(right.values, left.factors, scanStart);
  }

  /** Tests each missing target for `larger ÷ smaller`, `smaller − larger`, `smaller ÷ larger`. */
  private solveMissingTargets(
    { values, terms, factors }: SubsetValues,
    { bitset }: SubsetValues,
  ): void {
    const { reachable, missingTargets, missingCount } = this;
    for (let k = 0; k < factors.length; k++)
      for (let i = 0; i < missingCount && missingTargets[i] * factors[k] <= bitset.limit; i++)
        if (bitset.has(missingTargets[i] * factors[k])) reachable.add(missingTargets[i]);
    for (let k = 0; k < terms.length; k++)
      for (let i = 0; i < missingCount && missingTargets[i] < terms[k]; i++)
        if (bitset.has(terms[k] - missingTargets[i])) reachable.add(missingTargets[i]);
    for (let k = 0; k < values.length; k++)
      for (let i = 0; i < missingCount && missingTargets[i] <= values[k]; i++)
        if (values[k] % missingTargets[i] === 0 && bitset.has((values[k] / missingTargets[i]) | 0))
          reachable.add(missingTargets[i]);
  }
}
