import { computeGcd } from '../../../core/gcd';
import { getDomain, isDefaultRules, MAX_NUMBERS, type Rules } from '../rules';
import { extendUpperBound, getInitialUpperBound } from '../upper-bound';
import { toDouble, compareValues, type Domain, type Value } from '../value';
import {
  listUnorderedApplications,
  evaluateApplication,
  listOrderedApplications,
  type OperatorApplication,
} from './operator-application';
import { MAX_JOIN_RESULT, IntegerJoiner } from './integer-join';
import { getDuplicateMask, getNonCanonicalBits } from './duplicates';
import type { Interval } from './interval';
import type { TableTrie } from './table-trie';
import { MAX_SMALLER_OPERAND, ValueFilter } from './value-filter';
import { createValueTable, type ValueTable } from './value-table';

/**
 * A search that has queried the subsets of one size this often usually goes on to query each of them
 * hundreds of times, which repays its filter.
 */
const QUERIES_BEFORE_FILTERS = 2000;

/** A partition of a subset in two, and the operations that can combine their values. */
export interface Split {
  /** Its size is at most that of `larger`. It supplies the known operand. */
  readonly smaller: Subset;
  readonly larger: Subset;
  readonly applications: readonly OperatorApplication[];
}

/** A subset of the puzzle's numbers. Unless `inOrder`, there is one instance per multiset. */
export class Subset {
  splits: Split[] | undefined = undefined;
  table: ValueTable | undefined;
  /** `null` if a filter does not suit this subset. */
  filter: ValueFilter | null | undefined = undefined;

  constructor(
    /** Bit `i` is set if the subset contains `numbers[i]` of its `SubsetIndex`. */
    readonly mask: number,
    readonly size: number,
    /** An upper bound on the integers that the subset produces without fractions. */
    readonly upperBound: number,
    /** A divisor of every value that the subset produces. It is 1 if the rules allow division. */
    readonly divisor: number,
    readonly trieNode: TableTrie | undefined,
  ) {
    this.table = trieNode?.table;
  }
}

/** Indexes the subsets of a puzzle's numbers, and caches their splits and value tables. */
export class SubsetIndex {
  /** The subsets that the rules allow a solution to use, by ascending size. */
  readonly subsets: Subset[] = [];
  /** `subsets` grouped by size, at index `size - 1`. */
  readonly subsetsBySize: readonly Subset[][];
  /** In ascending order, unless `rules.inOrder` is set. */
  readonly numbers: readonly Value[];
  readonly domain: Domain;
  readonly hasDefaultRules: boolean;
  readonly hasOnlyPositiveIntegers: boolean;
  /** Whether every reachable value is a positive safe integer. */
  readonly hasOnlySafeIntegers: boolean;
  /**
   * Subsets up to this size get a value table. The smaller side of any split always has one, and
   * the search works backward through the larger side.
   */
  readonly maxTableSize: number;
  /** The entries of every `EmptyIntervalCache` on these numbers. */
  readonly emptyIntervalKeys = new Set<string>();

  /** The number of calls of `mayProduce`, by the size of the subset. */
  private readonly queryCountsBySize = new Array<number>(MAX_NUMBERS + 1).fill(0);
  private readonly joiner: IntegerJoiner | undefined;
  private readonly subsetsByMask: Subset[];
  private readonly applications: readonly OperatorApplication[];

  /** @param tableTrie A cache of value tables, shared by instances with the same `rules`. */
  constructor(
    numbers: readonly Value[],
    readonly rules: Rules,
    tableTrie?: TableTrie,
  ) {
    this.numbers = rules.inOrder ? numbers : numbers.toSorted(compareValues);
    this.domain = getDomain(rules);
    this.hasDefaultRules = isDefaultRules(rules);
    this.hasOnlyPositiveIntegers = !this.domain.zero && !rules.fractions;
    this.applications = listUnorderedApplications(rules.operators);
    this.joiner =
      this.hasOnlyPositiveIntegers && !rules.inOrder
        ? new IntegerJoiner(rules.operators)
        : undefined;
    this.subsetsByMask = [new Subset(0, 0, getInitialUpperBound(rules), 0, tableTrie)];
    this.subsetsBySize = numbers.map(() => []);
    this.buildSubsets();
    this.hasOnlySafeIntegers =
      this.hasOnlyPositiveIntegers &&
      this.subsetsByMask[this.subsetsByMask.length - 1].upperBound <= Number.MAX_SAFE_INTEGER;
    this.maxTableSize = this.chooseMaxTableSize();
  }

  /** Returns the partitions of `subset` in two, the most balanced last. */
  getSplits(subset: Subset): readonly Split[] {
    subset.splits ??= this.rules.inOrder
      ? this.listOrderedSplits(subset)
      : this.listUnorderedSplits(subset);
    return subset.splits;
  }

  getTable(subset: Subset): ValueTable {
    if (subset.table) return subset.table;
    subset.table = this.buildTable(subset);
    if (subset.trieNode) subset.trieNode.table = subset.table;
    return subset.table;
  }

  /** Returns `false` only if `subset`, which is too large for a table, has no value in `interval`. */
  mayProduce(subset: Subset, { low, high }: Interval): boolean {
    this.queryCountsBySize[subset.size]++;
    if (subset.filter === undefined && this.queryCountsBySize[subset.size] > QUERIES_BEFORE_FILTERS)
      subset.filter = this.buildFilter(subset);
    return subset.filter?.mayContain(low, high) ?? true;
  }

  /** A filter is built from tables, and rejects little unless the values are large and so sparse. */
  private buildFilter(subset: Subset): ValueFilter | null {
    const { size, upperBound } = subset;
    if (!this.joiner || size > this.maxTableSize + 1 || upperBound <= MAX_JOIN_RESULT) return null;
    const splits = this.getSplits(subset);
    if (splits.some(({ smaller }) => smaller.upperBound > MAX_SMALLER_OPERAND)) return null;
    const filter = new ValueFilter(upperBound);
    for (const { smaller, larger } of splits)
      filter.addResults(this.getTable(smaller), this.getTable(larger));
    return filter;
  }

  private buildSubsets(): void {
    const { numbers, rules, subsetsByMask, subsetsBySize } = this;
    const duplicateMask = rules.inOrder ? 0 : getDuplicateMask(numbers);
    const allowsQuotients = rules.operators.includes('/');
    const fullMask = (1 << numbers.length) - 1;
    for (let mask = 1; mask <= fullMask; mask++) {
      const nonCanonicalBits = getNonCanonicalBits(mask, duplicateMask);
      if (nonCanonicalBits !== 0) {
        // Reuse the equal multiset that has the preceding duplicate instead.
        subsetsByMask.push(subsetsByMask[mask - ((nonCanonicalBits & -nonCanonicalBits) >> 1)]);
        continue;
      }
      const highestIndex = 31 - Math.clz32(mask);
      const { size, upperBound, divisor, trieNode } = subsetsByMask[mask ^ (1 << highestIndex)];
      const magnitude = Math.abs(toDouble(numbers[highestIndex]));
      const extendedBound = extendUpperBound(upperBound, magnitude, rules);
      const extendedDivisor =
        allowsQuotients || !Number.isSafeInteger(magnitude) ? 1 : computeGcd(divisor, magnitude);
      subsetsByMask.push(
        new Subset(
          mask,
          size + 1,
          extendedBound,
          extendedDivisor,
          trieNode?.getChild(numbers[highestIndex]),
        ),
      );
      if (!rules.useAll || mask === fullMask) subsetsBySize[size].push(subsetsByMask[mask]);
    }
    for (const sameSizeSubsets of subsetsBySize)
      for (const subset of sameSizeSubsets) this.subsets.push(subset);
  }

  /** Larger tables are worth their cost only if `joiner` can build all of them. */
  private chooseMaxTableSize(): number {
    const numberCount = this.numbers.length;
    const defaultSize = numberCount > 7 ? 5 : numberCount > 5 ? 4 : 3;
    const extendedSize = numberCount > 8 ? 6 : numberCount > 5 ? 5 : defaultSize;
    if (!this.joiner || extendedSize === defaultSize) return defaultSize;
    const largestSubset =
      this.subsetsByMask[(1 << numberCount) - (1 << (numberCount - extendedSize))];
    return largestSubset.upperBound <= MAX_JOIN_RESULT ? extendedSize : defaultSize;
  }

  private listUnorderedSplits({ mask: subsetMask, size }: Subset): Split[] {
    const splits: Split[] = [];
    for (let smallerSize = 1; 2 * smallerSize <= size; smallerSize++) {
      for (let mask = (subsetMask - 1) & subsetMask; mask !== 0; mask = (mask - 1) & subsetMask) {
        const smaller = this.subsetsByMask[mask];
        if (smaller.size !== smallerSize || smaller.mask !== mask) continue;
        const larger = this.subsetsByMask[subsetMask ^ mask];
        if (smaller.size < larger.size || mask <= larger.mask)
          splits.push({ smaller, larger, applications: this.applications });
      }
    }
    return splits;
  }

  private listOrderedSplits(subset: Subset): Split[] {
    const splits: Split[] = [];
    for (let mask = subset.mask & (subset.mask - 1); mask !== 0; mask &= mask - 1) {
      const left = this.subsetsByMask[subset.mask ^ mask];
      const right = this.subsetsByMask[mask];
      const isLeftSmaller = left.size <= right.size;
      const [smaller, larger] = isLeftSmaller ? [left, right] : [right, left];
      splits.push({
        smaller,
        larger,
        applications: listOrderedApplications(this.rules.operators, isLeftSmaller),
      });
    }
    return splits.sort((a, b) => a.smaller.size - b.smaller.size);
  }

  private buildTable(subset: Subset): ValueTable {
    if (subset.size === 1) {
      const value = this.numbers[31 - Math.clz32(subset.mask)];
      return { values: [value], approximations: [toDouble(value)] };
    }
    const splits = this.getSplits(subset);
    if (this.joiner && subset.upperBound <= MAX_JOIN_RESULT) {
      for (const { smaller, larger } of splits) {
        this.getTable(smaller);
        this.getTable(larger);
      }
      const values = this.joiner.join(splits);
      return { values, approximations: values };
    }
    const results: Value[] = [];
    for (const { smaller, larger, applications } of splits) {
      const otherValues = this.getTable(larger).values;
      for (const knownValue of this.getTable(smaller).values) {
        for (const application of applications) {
          for (const otherValue of otherValues) {
            const value = evaluateApplication(application, knownValue, otherValue, this.domain);
            if (value !== undefined) results.push(value);
          }
        }
      }
    }
    return createValueTable(results);
  }
}
