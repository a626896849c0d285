import { range } from '../../../core/lists';
import type { Task } from '../../../core/task';
import { getChainType, type ChainType } from '../canonical-form';
import { EffortModel, scoreArithmetic } from '../effort';
import { isInverse } from '../expression';
import type { Operator } from '../value';
import { evaluateApplication } from './operator-application';
import { getPrime } from './prime-sequence';
import { SubsetIndex, type Subset } from './subset-index';

/** Up to this many numbers, the forest is small and every key is a safe integer. */
const MAX_FOREST_NUMBERS = 6;

/** The efforts of a target's distinct solutions, grouped at index `tileCount - 1`. */
export type EffortsBySize = readonly (readonly number[])[];

/** One last operation by which a form can be written. */
interface Alternative {
  readonly left: FormNode;
  readonly right: FormNode;
  /** The part of the operation's effort that does not depend on the target. */
  readonly effort: number;
  readonly next: Alternative | undefined;
}

/**
 * A canonical form, with all its trees as a linked list of alternatives.
 *
 * Each form has one prime as a direct operand of a chain and one as an inverse operand. The key of
 * a chain is the product of its operands' primes, so it identifies the multiset of operands exactly.
 */
class FormNode {
  alternatives: Alternative | undefined = undefined;
  directPrime = 0;
  inversePrime = 0;

  constructor(
    readonly value: number,
    readonly chain: ChainType | null,
    readonly key: number,
    /** The key of the chain with its direct and inverse operands exchanged. */
    readonly inverseKey: number,
  ) {}

  /** Returns the factor that this form contributes to the key of an enclosing `chain`. */
  getKeyFactor(chain: ChainType, isInverted: boolean): number {
    if (chain === this.chain) return isInverted ? this.inverseKey : this.key;
    return isInverted ? this.inversePrime : this.directPrime;
  }
}

export const canBuildForest = ({ hasOnlySafeIntegers, numbers, rules }: SubsetIndex): boolean =>
  hasOnlySafeIntegers && !rules.inOrder && numbers.length <= MAX_FOREST_NUMBERS;

/**
 * A shared forest of every expression on a small hand, built bottom-up. It gives the efforts of the
 * solutions of a whole range of targets for much less than a backward search from each.
 */
class SolutionForest {
  private readonly formsByMask: FormNode[][] = [];
  private primeCount = 0;
  private readonly skipsRedundant: boolean;
  /** The values on the path from the root to the form being scored, by depth. */
  private readonly ancestorValues: number[] = [];

  constructor(
    private readonly subsetIndex: SubsetIndex,
    useAll: boolean,
  ) {
    this.skipsRedundant = !useAll;
  }

  /**
   * Returns the forms of `subset` with values from `minValue` to `maxValue`. Its proper subsets must
   * have been passed to `storeOperands`.
   */
  buildForms(subset: Subset, minValue: number, maxValue: number): FormNode[] {
    const { subsetIndex, formsByMask, skipsRedundant } = this;
    if (subset.size === 1)
      return [new FormNode(subsetIndex.getTable(subset).approximations[0], null, 0, 0)];
    const formsByKey = new Map<number, FormNode>();
    for (const { smaller, larger, applications } of subsetIndex.getSplits(subset)) {
      for (const application of applications) {
        const { operator, isKnownLeft } = application;
        for (const known of formsByMask[smaller.mask]) {
          for (const other of formsByMask[larger.mask]) {
            const value = evaluateApplication(
              application,
              known.value,
              other.value,
              subsetIndex.domain,
            );
            if (typeof value !== 'number' || value < minValue || value > maxValue) continue;
            if (skipsRedundant && (value === known.value || value === other.value)) continue;
            if (isKnownLeft) addAlternative(formsByKey, operator, known, other, value);
            else addAlternative(formsByKey, operator, other, known, value);
          }
        }
      }
    }
    return [...formsByKey.values()];
  }

  /** Call it in ascending order of size, so that the longest chains have the smallest primes. */
  storeOperands(subset: Subset, forms: FormNode[]): void {
    this.formsByMask[subset.mask] = forms;
    for (const form of forms) {
      form.directPrime = getPrime(this.primeCount);
      form.inversePrime = getPrime(this.primeCount + 1);
      this.primeCount += 2;
    }
  }

  /** Returns the effort of the easiest tree of `form`, or `Infinity` if every tree is redundant. */
  computeMinEffort(form: FormNode, effortModel: EffortModel, depth = 0): number {
    const { ancestorValues } = this;
    if (this.skipsRedundant)
      for (let i = 0; i < depth; i++) if (ancestorValues[i] === form.value) return Infinity;
    if (form.chain === null) return 0;
    ancestorValues[depth] = form.value;
    let minEffort = Infinity;
    for (let alternative = form.alternatives; alternative; alternative = alternative.next) {
      const { left, right, effort } = alternative;
      minEffort = Math.min(
        minEffort,
        effort +
          this.computeMinEffort(left, effortModel, depth + 1) +
          this.computeMinEffort(right, effortModel, depth + 1),
      );
    }
    return minEffort + effortModel.scoreValue(form.value);
  }
}

function addAlternative(
  formsByKey: Map<number, FormNode>,
  operator: Operator,
  left: FormNode,
  right: FormNode,
  value: number,
): void {
  const chain = getChainType(operator);
  const invertsRight = isInverse(operator);
  const key = left.getKeyFactor(chain, false) * right.getKeyFactor(chain, invertsRight);
  const signedKey = chain === 'sum' ? key : -key;
  let form = formsByKey.get(signedKey);
  if (!form) {
    const inverseKey = left.getKeyFactor(chain, true) * right.getKeyFactor(chain, !invertsRight);
    form = new FormNode(value, chain, key, inverseKey);
    formsByKey.set(signedKey, form);
  }
  const subexpressionCount = Number(left.chain !== null) + Number(right.chain !== null);
  const effort = scoreArithmetic(operator, left.value, right.value, value, subexpressionCount);
  form.alternatives = { left, right, effort, next: form.alternatives };
}

/**
 * Returns, for each target in the inclusive range, the effort of each distinct solution. The hand of
 * `subsetIndex` must satisfy `canBuildForest`.
 */
export function* listEffortsByTarget(
  { numbers, rules }: SubsetIndex,
  firstTarget: number,
  lastTarget: number,
): Task<EffortsBySize[]> {
  const subsetIndex = new SubsetIndex(numbers, { ...rules, useAll: false });
  const forest = new SolutionForest(subsetIndex, rules.useAll);
  const offsets = range(lastTarget - firstTarget + 1);
  const effortModels = offsets.map((offset) => new EffortModel(numbers, firstTarget + offset));
  const effortLists = offsets.map(() => numbers.map((): number[] => []));
  for (const subset of subsetIndex.subsets) {
    const isWholeHand = subset.size === numbers.length;
    const forms = isWholeHand
      ? forest.buildForms(subset, firstTarget, lastTarget)
      : forest.buildForms(subset, 1, Infinity);
    if (!isWholeHand) forest.storeOperands(subset, forms);
    yield;
    if (rules.useAll && !isWholeHand) continue;
    for (const form of forms) {
      if (form.value < firstTarget || form.value > lastTarget) continue;
      const offset = form.value - firstTarget;
      const effort = forest.computeMinEffort(form, effortModels[offset]);
      if (effort < Infinity) effortLists[offset][subset.size - 1].push(effort);
    }
  }
  return effortLists;
}
