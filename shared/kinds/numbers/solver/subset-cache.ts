import { Bitset } from './bitset';
import { IntegerJoiner } from './integer-join';
import { getDuplicateMask, getNonCanonicalBits } from './duplicates';
import type { ValueTable } from './value-table';

/** The hand size of `BitsetSolver`. Subsets up to `MAX_LISTED_SIZE` also get value lists. */
export const BITSET_TILE_COUNT = 6;
const MAX_LISTED_SIZE = 4;

const ADDITIVE_JOINER = new IntegerJoiner(['+', '-']);
const MULTIPLICATIVE_JOINER = new IntegerJoiner(['*', '/']);
const ALL_OPERATORS_JOINER = new IntegerJoiner(['+', '-', '*', '/']);

/**
 * The values that a subset produces under default Countdown rules.
 *
 * The lists are ascending and omit the values of smaller subsets, which no shortest solution needs.
 * A chain can be rearranged to end with its shortest term, its shortest factor or any divisor, so
 * only `terms` are added, and only `factors` multiply and divide.
 */
export interface SubsetValues {
  readonly size: number;
  /** Up to the last target, it also contains the values of smaller subsets. */
  readonly bitset: Bitset;
  readonly table: ValueTable | undefined;
  readonly values: readonly number[];
  readonly terms: readonly number[];
  readonly factors: readonly number[];
}

/** A partition in two, where `smaller.size` is at most `larger.size`. */
export interface SubsetValuesSplit {
  readonly smaller: SubsetValues;
  readonly larger: SubsetValues;
}

/** The trie node for ascending `numbers`. Each child appends one tile. */
class TrieNode {
  subsetValues: SubsetValues | undefined = undefined;
  readonly children: (TrieNode | undefined)[] = [];

  constructor(
    readonly numbers: readonly number[],
    readonly id: number,
  ) {}
}

/** Returns the `values` that are at least `minValue` and not in `bitset`, as 32-bit integers. */
function filterNewValues(bitset: Bitset, values: readonly number[], minValue = 1): number[] {
  const newValues: number[] = [];
  for (let i = 0; i < values.length; i++) {
    const value = values[i] | 0;
    if (value >= minValue && !bitset.has(value)) newValues.push(value);
  }
  return newValues;
}

/** Caches `SubsetValues` by multiset, so that hands from one tile pool share them. */
export class SubsetCache {
  private readonly root = new TrieNode([], 0);
  private nodeCount = 1;
  private readonly distinctTiles: readonly number[];
  private readonly maxTile: number;

  /** @param lastTarget The largest target that the cached values must support. */
  constructor(
    tiles: readonly number[],
    private readonly lastTarget: number,
  ) {
    this.distinctTiles = [...new Set(tiles)];
    this.maxTile = Math.max(...tiles);
  }

  /** Returns the distinct partitions of ascending `numbers` in two. */
  getSplits(numbers: readonly number[]): SubsetValuesSplit[] {
    const nodesByMask = this.getNodesByMask(numbers);
    const fullMask = nodesByMask.length;
    const duplicateMask = getDuplicateMask(numbers);
    const splits: SubsetValuesSplit[] = [];
    for (let mask = 1; mask < fullMask; mask++) {
      const smallerNode = nodesByMask[mask];
      const largerNode = nodesByMask[fullMask ^ mask];
      const comparison =
        smallerNode.numbers.length - largerNode.numbers.length || smallerNode.id - largerNode.id;
      if (comparison > 0 || getNonCanonicalBits(mask, duplicateMask) !== 0) continue;
      smallerNode.subsetValues ??= this.computeSubsetValues(smallerNode.numbers);
      largerNode.subsetValues ??= this.computeSubsetValues(largerNode.numbers);
      splits.push({ smaller: smallerNode.subsetValues, larger: largerNode.subsetValues });
    }
    return splits;
  }

  /** Returns the trie node of every proper subset of `numbers`, indexed by mask. */
  private getNodesByMask(numbers: readonly number[]): TrieNode[] {
    const nodes = new Array<TrieNode>((1 << numbers.length) - 1);
    nodes[0] = this.root;
    for (let i = 0; i < numbers.length; i++) {
      const tileIndex = this.distinctTiles.indexOf(numbers[i]);
      for (let mask = 1 << i; mask < Math.min(2 << i, nodes.length); mask++) {
        const parent = nodes[mask - (1 << i)];
        let node = parent.children[tileIndex];
        if (!node) {
          node = new TrieNode(parent.numbers.concat(numbers[i]), this.nodeCount);
          this.nodeCount++;
          parent.children[tileIndex] = node;
        }
        nodes[mask] = node;
      }
    }
    return nodes;
  }

  private getBitsetLimit(numbers: readonly number[]): number {
    const { lastTarget, maxTile } = this;
    // Halves are combined by their lists. For larger subsets, one or two more tiles must be able to
    // bring a value down to a target.
    const otherTileCount = BITSET_TILE_COUNT - numbers.length;
    const maxUsefulValue =
      otherTileCount > 2 ? lastTarget : otherTileCount * maxTile * (lastTarget + maxTile);
    return Math.min(
      maxUsefulValue,
      numbers.reduce((upperBound, number) => upperBound * Math.max(number, 2), 1),
    );
  }

  private computeSubsetValues(numbers: readonly number[]): SubsetValues {
    const size = numbers.length;
    const bitset = new Bitset(this.getBitsetLimit(numbers));
    const splits = this.getSplits(numbers);
    for (const { smaller, larger } of splits)
      if (smaller.size === 1) bitset.addShifted(larger.bitset, 0, 0, this.lastTarget);
    if (size > MAX_LISTED_SIZE) {
      for (const { smaller, larger } of splits) {
        bitset.addSums(smaller.terms, larger.values);
        bitset.addProducts(smaller.factors, larger.values);
        bitset.addQuotients(larger.values, smaller.factors, 1);
        bitset.addQuotients(smaller.values, larger.values, 1);
      }
      return { size, bitset, table: undefined, values: [], terms: [], factors: [] };
    }
    const joinSplits = (joiner: IntegerJoiner): readonly number[] =>
      size > 1 ? joiner.join(splits) : numbers;
    const values = filterNewValues(bitset, joinSplits(ALL_OPERATORS_JOINER));
    const isSmallerSide = 2 * size <= BITSET_TILE_COUNT;
    const terms = isSmallerSide ? filterNewValues(bitset, joinSplits(MULTIPLICATIVE_JOINER)) : [];
    const factors = isSmallerSide ? filterNewValues(bitset, joinSplits(ADDITIVE_JOINER), 2) : [];
    for (const value of values) bitset.add(value);
    return { size, bitset, table: { values, approximations: values }, values, terms, factors };
  }
}
