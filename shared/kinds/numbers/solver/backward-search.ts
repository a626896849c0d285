import { isInverse } from '../expression';
import { toDouble, type Value } from '../value';
import type { SubsetIndex, Subset, Split } from './subset-index';
import {
  canMerge,
  getResultBound,
  mirrorApplication,
  type OperatorApplication,
} from './operator-application';
import { EmptyIntervalCache } from './empty-interval-cache';
import { findLowerBound, type ValueTable } from './value-table';
import { Interval } from './interval';
import { ExactValueVisitor, type SearchMode, type SearchVisitor } from './search-visitor';
import {
  buildDerivation,
  evaluateSubgoals,
  hasUniqueOperand,
  type Derivation,
  type Subgoal,
} from './subgoal';

const WORK_PER_YIELD = 3000;
const CACHE_LOOKUP_WORK = 10;

/**
 * A depth-first backward search: inverts operations to propagate the visitor's interval from the
 * root to the operands, until a subset is small enough for a binary search in its value table.
 */
export class BackwardSearch {
  /** The derivations not yet yielded, and the stack of subgoals not yet expanded. */
  private readonly pendingDerivations: Derivation[] = [];
  private readonly pendingSubgoals: Subgoal[] = [];
  /** Absent if operations are merged, since a subgoal's search then depends on its parent. */
  private readonly emptyIntervals: EmptyIntervalCache | undefined;
  private workSinceYield = 0;
  private maxTableSize = 0;
  /** The intervals for the value of the subset being split and for its two operands. */
  private readonly resultInterval: Interval;
  private readonly knownInterval = new Interval();
  private readonly operandInterval: Interval;

  /** The resume point: the current subgoal (`null` for the root) and three loop indices. */
  private subgoal: Subgoal | null = null;
  private splitIndex = 0;
  private applicationIndex = 0;
  private knownIndex = 0;

  constructor(
    private readonly subsetIndex: SubsetIndex,
    private readonly visitor: SearchVisitor,
  ) {
    this.resultInterval = new Interval(subsetIndex.hasOnlySafeIntegers);
    this.operandInterval = new Interval(subsetIndex.hasOnlySafeIntegers);
    const mergesOperations = visitor.mode === 'values' && subsetIndex.hasDefaultRules;
    this.emptyIntervals = mergesOperations
      ? undefined
      : new EmptyIntervalCache(subsetIndex.emptyIntervalKeys);
  }

  /**
   * Yields derivations from `subset`, which must have at least two numbers, and `undefined` to
   * pause. Duplicates are possible. The instance cannot be reused if iteration stops early.
   *
   * @param maxTableSize Subsets up to this size are looked up in tables; larger ones are searched.
   */
  *run(subset: Subset, maxTableSize: number): Generator<Derivation | undefined, void, undefined> {
    this.maxTableSize = maxTableSize;
    for (
      let subgoal: Subgoal | null | undefined = null;
      subgoal !== undefined;
      subgoal = this.popSubgoal()
    ) {
      if (subgoal && !this.openSubgoal(subgoal, subset)) continue;
      this.subgoal = subgoal;
      this.splitIndex = 0;
      this.applicationIndex = 0;
      this.knownIndex = 0;
      while (
        this.computeResultInterval(subgoal, subset) &&
        !this.trySplits(subgoal?.larger ?? subset)
      ) {
        if (this.pendingDerivations.length > 0) {
          const derivations = this.pendingDerivations.splice(0);
          for (const derivation of derivations) yield derivation;
          if (subgoal && this.discardDuplicateSubgoals(derivations[0].lastStep)) break;
        } else {
          this.workSinceYield = 0;
          yield;
        }
      }
    }
  }

  private popSubgoal(): Subgoal | undefined {
    this.emptyIntervals?.closeSubgoals(this.pendingSubgoals.length);
    return this.pendingSubgoals.pop();
  }

  /** Returns `false` if `subgoal` is known to have no solution. */
  private openSubgoal(subgoal: Subgoal, subset: Subset): boolean {
    const { emptyIntervals, resultInterval, pendingSubgoals } = this;
    if (!emptyIntervals) return true;
    this.workSinceYield += CACHE_LOOKUP_WORK;
    return (
      this.computeResultInterval(subgoal, subset) &&
      emptyIntervals.openSubgoal(subgoal.larger.mask, resultInterval, pendingSubgoals.length)
    );
  }

  /**
   * Discards the descendants of `lastStep`, which has just succeeded, if they could only repeat that
   * step. Returns whether it has done so.
   */
  private discardDuplicateSubgoals(lastStep: Subgoal): boolean {
    if (this.visitor.mode !== 'steps' || !hasUniqueOperand(lastStep)) return false;
    while (this.pendingSubgoals.at(-1)?.parent) this.pendingSubgoals.pop();
    return true;
  }

  /** Recomputes `resultInterval`, as the visitor's may have shrunk. Returns `false` if empty. */
  private computeResultInterval(subgoal: Subgoal | null, subset: Subset): boolean {
    const { resultInterval } = this;
    if (subgoal === null) {
      resultInterval.low = this.visitor.interval.low;
      resultInterval.high = this.visitor.interval.high;
    } else if (
      !this.computeResultInterval(subgoal.parent, subset) ||
      !resultInterval.setToOperandRange(
        subgoal.application,
        toDouble(subgoal.knownValue),
        resultInterval,
      )
    ) {
      return false;
    }
    const { upperBound, divisor } = subgoal?.larger ?? subset;
    return (
      resultInterval.restrictToDomain(this.subsetIndex.domain, upperBound) &&
      resultInterval.mayContainMultiple(divisor)
    );
  }

  /**
   * Resumes the loop over splits. Returns `false` if it suspends, to yield a result or to pause.
   */
  private trySplits(subset: Subset): boolean {
    const splits = this.subsetIndex.getSplits(subset);
    for (; this.splitIndex < splits.length; this.splitIndex++) {
      const split = splits[this.splitIndex];
      for (; this.applicationIndex < split.applications.length; this.applicationIndex++) {
        const application = split.applications[this.applicationIndex];
        if (this.shouldTry(split, application) && !this.tryApplication(split, application))
          return false;
        this.knownIndex = 0;
      }
      this.applicationIndex = 0;
    }
    return true;
  }

  private shouldTry({ smaller, larger }: Split, application: OperatorApplication): boolean {
    const { subgoal, subsetIndex } = this;
    if (
      getResultBound(application, smaller.upperBound, larger.upperBound, subsetIndex.domain) <
      this.resultInterval.low
    )
      return false;
    // Two mergeable operations on small subsets are covered by one on the table of their union.
    return !(
      subgoal !== null &&
      this.visitor.mode === 'values' &&
      subsetIndex.hasDefaultRules &&
      subgoal.smaller.size + smaller.size <= this.maxTableSize &&
      canMerge(subgoal.application, application, subsetIndex.domain)
    );
  }

  /** Tries each value of `smaller`. `larger` is looked up in its table, or pushed as a subgoal. */
  private tryApplication({ smaller, larger }: Split, application: OperatorApplication): boolean {
    const { subsetIndex, resultInterval, knownInterval, operandInterval } = this;
    const { values, approximations } = smaller.table ?? this.buildTable(smaller);
    let i = this.knownIndex;
    let maxKnownValue = Infinity;
    const skipsRanges = subsetIndex.hasOnlyPositiveIntegers && smaller.size > 2;
    if (skipsRanges) {
      knownInterval.setToKnownRange(application, larger.upperBound, resultInterval);
      i = Math.max(i, findLowerBound(approximations, knownInterval.low));
      maxKnownValue = knownInterval.high;
    }
    const needsDivisor = subsetIndex.hasOnlyPositiveIntegers && application.operator === '*';
    for (; i < approximations.length && approximations[i] <= maxKnownValue; i++) {
      this.workSinceYield++;
      if (this.workSinceYield > WORK_PER_YIELD) return this.suspendAt(i);
      if (needsDivisor && !resultInterval.mayContainMultiple(approximations[i])) continue;
      if (!operandInterval.setToOperandRange(application, approximations[i], resultInterval))
        continue;
      if (!operandInterval.restrictToDomain(subsetIndex.domain, larger.upperBound)) continue;
      if (larger.size > this.maxTableSize) {
        if (!subsetIndex.mayProduce(larger, operandInterval)) continue;
        this.pendingSubgoals.push({
          parent: this.subgoal,
          application,
          smaller,
          knownValue: values[i],
          larger,
        });
        continue;
      }
      const table = larger.table ?? this.buildTable(larger);
      const firstIndex = findLowerBound(table.approximations, operandInterval.low);
      if (
        firstIndex === table.approximations.length ||
        table.approximations[firstIndex] > operandInterval.high
      ) {
        if (!skipsRanges) continue;
        // Leapfrog join: skip the known values whose operands fall in the same gap of `table`.
        const nextIndex = isInverse(application.operator) ? firstIndex : firstIndex - 1;
        if (nextIndex < 0 || nextIndex === table.approximations.length) break;
        knownInterval.setToOperandRange(
          mirrorApplication(application),
          table.approximations[nextIndex],
          resultInterval,
        );
        i = Math.max(i, findLowerBound(approximations, knownInterval.low) - 1);
        continue;
      }
      this.emptyIntervals?.discardOpenSubgoals();
      this.visitOperands(
        { parent: this.subgoal, application, smaller, knownValue: values[i], larger },
        table,
        firstIndex,
      );
      if (this.pendingDerivations.length > 0) return this.suspendAt(i + 1);
    }
    return true;
  }

  private suspendAt(knownIndex: number): false {
    this.knownIndex = knownIndex;
    return false;
  }

  /**
   * Evaluates `subgoal` exactly for each table value in `operandInterval`, and visits the result.
   */
  private visitOperands(
    subgoal: Subgoal,
    { values, approximations }: ValueTable,
    firstIndex: number,
  ): void {
    const { domain } = this.subsetIndex;
    const { high } = this.operandInterval;
    for (let i = firstIndex; i < approximations.length && approximations[i] <= high; i++) {
      this.workSinceYield++;
      const value = evaluateSubgoals(subgoal, values[i], domain);
      if (value !== undefined && this.visitor.visit(value))
        this.pendingDerivations.push(buildDerivation(subgoal, values[i], domain));
    }
  }

  private buildTable(subset: Subset): ValueTable {
    const table = this.subsetIndex.getTable(subset);
    this.workSinceYield += table.values.length;
    return table;
  }
}

/** Yields the derivations of `value` from a `subset` of two or more numbers, with duplicates. */
export const searchDerivations = (
  subsetIndex: SubsetIndex,
  subset: Subset,
  value: Value,
  mode: SearchMode,
): Generator<Derivation | undefined, void, undefined> =>
  new BackwardSearch(subsetIndex, new ExactValueVisitor(value, mode)).run(
    subset,
    subsetIndex.maxTableSize,
  );
