import type { Task } from '../../../core/task';
import { EffortModel, scoreArithmetic } from '../effort';
import { isOperation, type Expression } from '../expression';
import { createLeafForm, type CanonicalForm } from '../canonical-form';
import { getValueKey, type Value, type ValueKey } from '../value';
import type { Derivation } from './subgoal';
import type { Subset } from './subset-index';
import type { DerivationCache } from './derivation-cache';
import { FormTable } from './form-table';
import { ReplayableStream } from './replayable-stream';
import { SubsetMemo } from './subset-memo';
import { createOperation } from './build-expression';

/** An expression with its canonical form and total effort. */
export interface RatedSolution {
  readonly expression: Expression;
  readonly canonicalForm: CanonicalForm;
  readonly effort: number;
}

type SolutionStream = Generator<RatedSolution | undefined, void, undefined>;

/** A last operation, with every tree of its known operand. */
interface ParentOperation {
  readonly derivation: Derivation;
  readonly knownTrees: readonly RatedSolution[];
  /** The forms that all derivations of the same subset and value have produced so far. */
  readonly forms: FormTable;
}

const DERIVATIONS_PER_YIELD = 64;

/** The trees of subsets up to this size are collected without yielding. */
const MAX_COLLECTED_SIZE = 5;

const MAX_SHARED_STREAMS = 10_000;

const containsAnyValue = (node: Expression, valueKeys: readonly ValueKey[]): boolean =>
  valueKeys.includes(getValueKey(node.value)) ||
  (isOperation(node) &&
    (containsAnyValue(node.left, valueKeys) || containsAnyValue(node.right, valueKeys)));

/** Enumerates the solutions of a subset that have distinct canonical forms. */
export class SolutionEnumerator {
  private readonly effortModel: EffortModel;
  /** The branch-and-bound limit: trees with at least this effort are pruned. */
  private effortBound = Infinity;
  private derivationCount = 0;
  private readonly maxCollectedSize: number;
  private readonly smallSubsetMemo = new SubsetMemo<RatedSolution[]>();
  /** Absent in a branch-and-bound search, where a stream depends on its enclosing expression. */
  private largeSubsetMemo? = new SubsetMemo<ReplayableStream<RatedSolution>>(MAX_SHARED_STREAMS);

  /** @param skipsRedundant Whether to skip trees in which a node's value equals a descendant's. */
  constructor(
    private readonly derivationCache: DerivationCache,
    private readonly target: Value,
    private readonly skipsRedundant: boolean,
  ) {
    this.effortModel = new EffortModel(derivationCache.subsetIndex.numbers, target);
    this.maxCollectedSize = Math.min(derivationCache.subsetIndex.maxTableSize, MAX_COLLECTED_SIZE);
  }

  /**
   * Yields a tree for each canonical form, then each easier tree found, and `undefined` to pause.
   */
  enumerateSolutions(subset: Subset): SolutionStream {
    return this.enumerateTrees(subset, this.target, [], 0);
  }

  /** Returns the easiest solution found within `maxExtraYields` yields of the first, or `null`. */
  *findEasiest(subsets: readonly Subset[], maxExtraYields = 0): Task<RatedSolution | null> {
    this.largeSubsetMemo = undefined;
    let easiestSolution: RatedSolution | null = null;
    for (const subset of subsets) {
      for (const solution of this.enumerateSolutions(subset)) {
        if (solution && solution.effort < this.effortBound) {
          easiestSolution = solution;
          this.effortBound = solution.effort;
        }
        if (easiestSolution) maxExtraYields--;
        if (maxExtraYields < 0) return easiestSolution;
        yield;
      }
    }
    return easiestSolution;
  }

  /**
   * @param ancestorKeys The values that must not recur in the tree.
   * @param committedEffort A lower bound on the effort of the enclosing expression.
   */
  private *enumerateTrees(
    subset: Subset,
    value: Value,
    ancestorKeys: readonly ValueKey[],
    committedEffort: number,
  ): SolutionStream {
    const key = getValueKey(value);
    if (ancestorKeys.includes(key)) return;
    if (subset.size === 1) {
      if (getValueKey(this.derivationCache.subsetIndex.getTable(subset).values[0]) === key)
        yield { expression: { value }, canonicalForm: createLeafForm(value), effort: 0 };
      return;
    }

    const pathKeys = this.skipsRedundant ? [...ancestorKeys, key] : ancestorKeys;
    if (this.containsAnyNumber(subset, pathKeys)) return;
    const forms = new FormTable();
    for (const derivation of this.derivationCache.getDerivations(subset, value)) {
      if (derivation) this.derivationCount++;
      if (!derivation || this.derivationCount % DERIVATIONS_PER_YIELD === 0) yield;
      if (!derivation) continue;
      const { lastStep, operand } = derivation;
      const { smaller, knownValue, larger } = lastStep;
      const effortLowerBound =
        this.effortBound < Infinity
          ? committedEffort + this.getMinEffort(derivation)
          : committedEffort;
      if (effortLowerBound >= this.effortBound) continue;
      const knownTrees = this.getEasiestTrees(smaller, knownValue, pathKeys);
      if (knownTrees.length === 0 || pathKeys.includes(getValueKey(operand))) continue;
      const parent = { derivation, knownTrees, forms };
      if (larger.size <= this.maxCollectedSize) {
        yield* this.combineTrees(parent, this.getEasiestTrees(larger, operand, pathKeys));
        continue;
      }
      // The shared trees suffice, unless one that would be yielded repeats a value in `pathKeys`.
      const sharedTrees = this.getSharedTrees(larger, operand);
      if (sharedTrees && (yield* this.combineTrees(parent, sharedTrees, pathKeys))) continue;
      yield* this.combineTrees(
        parent,
        this.enumerateTrees(larger, operand, pathKeys, effortLowerBound),
      );
    }
  }

  /**
   * Yields each combination with one of `otherTrees` that is the easiest of its form so far. Stops and
   * returns `false` at the first such combination whose other tree has a value in `excludedKeys`.
   */
  private *combineTrees(
    { derivation, knownTrees, forms }: ParentOperation,
    otherTrees: Iterable<RatedSolution | undefined>,
    excludedKeys?: readonly ValueKey[],
  ): Generator<RatedSolution | undefined, boolean, undefined> {
    const { value, lastStep } = derivation;
    const { operator, isKnownLeft } = lastStep.application;
    const { rules } = this.derivationCache.subsetIndex;
    const subexpressionCount = Number(lastStep.smaller.size > 1) + Number(lastStep.larger.size > 1);
    const operationEffort = this.scoreLastStep(derivation, subexpressionCount);
    for (const otherTree of otherTrees) {
      if (!otherTree) {
        yield;
        continue;
      }
      for (const knownTree of knownTrees) {
        const left = isKnownLeft ? knownTree : otherTree;
        const right = isKnownLeft ? otherTree : knownTree;
        const effort = left.effort + right.effort + operationEffort;
        const entry = forms.getEntry(operator, left.canonicalForm, right.canonicalForm);
        if (effort >= entry.minEffort) continue;
        if (excludedKeys && containsAnyValue(otherTree.expression, excludedKeys)) return false;
        entry.minEffort = effort;
        const expression = createOperation(
          operator,
          left.expression,
          right.expression,
          value,
          rules,
        );
        yield { expression, canonicalForm: entry.form, effort };
      }
    }
    return true;
  }

  private containsAnyNumber({ mask }: Subset, valueKeys: readonly ValueKey[]): boolean {
    return this.derivationCache.subsetIndex.numbers.some(
      (number, index) => (mask >> index) & 1 && valueKeys.includes(getValueKey(number)),
    );
  }

  /** Returns the trees of `subset` with `value`, whatever their ancestors, if they can be shared. */
  private getSharedTrees(
    subset: Subset,
    value: Value,
  ): ReplayableStream<RatedSolution> | undefined {
    const { largeSubsetMemo } = this;
    if (!largeSubsetMemo) return undefined;
    let trees = largeSubsetMemo.get(subset, value);
    if (!trees) {
      trees = new ReplayableStream(this.enumerateTrees(subset, value, [], 0));
      largeSubsetMemo.set(subset, value, trees);
    }
    return trees;
  }

  private scoreLastStep(
    { value, lastStep, operand }: Derivation,
    subexpressionCount: number,
  ): number {
    const { operator, isKnownLeft } = lastStep.application;
    const left = isKnownLeft ? lastStep.knownValue : operand;
    const right = isKnownLeft ? operand : lastStep.knownValue;
    return (
      scoreArithmetic(operator, left, right, value, subexpressionCount) +
      this.effortModel.scoreValue(value)
    );
  }

  /** Returns a lower bound on the effort of a derivation's last operation and known operand. */
  private getMinEffort(derivation: Derivation): number {
    const { smaller, knownValue } = derivation.lastStep;
    const knownValueEffort = smaller.size > 1 ? this.effortModel.scoreValue(knownValue) : 0;
    return knownValueEffort + this.scoreLastStep(derivation, 0);
  }

  /** Returns the easiest tree of each canonical form. `subset` must be small. */
  private getEasiestTrees(
    subset: Subset,
    value: Value,
    ancestorKeys: readonly ValueKey[],
  ): RatedSolution[] {
    if (ancestorKeys.includes(getValueKey(value))) return [];
    let trees = this.smallSubsetMemo.get(subset, value);
    if (!trees) {
      trees = this.collectEasiestTrees(subset, value, []);
      this.smallSubsetMemo.set(subset, value, trees);
    }
    // Another tree of the same canonical form may avoid `ancestorKeys` where the easiest does not.
    return ancestorKeys.length > 0 &&
      trees.some(({ expression }) => containsAnyValue(expression, ancestorKeys))
      ? this.collectEasiestTrees(subset, value, ancestorKeys)
      : trees;
  }

  private collectEasiestTrees(
    subset: Subset,
    value: Value,
    ancestorKeys: readonly ValueKey[],
  ): RatedSolution[] {
    const treesByForm = new Map<CanonicalForm, RatedSolution>();
    for (const solution of this.enumerateTrees(subset, value, ancestorKeys, -Infinity))
      if (solution) treesByForm.set(solution.canonicalForm, solution);
    return [...treesByForm.values()];
  }
}
