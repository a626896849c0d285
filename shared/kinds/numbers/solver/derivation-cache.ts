import { getValueKey, type Value, type ValueKey } from '../value';
import { searchDerivations } from './backward-search';
import type { SearchMode } from './search-visitor';
import type { Derivation, Subgoal } from './subgoal';
import type { SubsetIndex, Subset } from './subset-index';
import { SubsetMemo } from './subset-memo';

const isSameSubgoal = (a: Subgoal, b: Subgoal): boolean =>
  a.application === b.application && a.smaller === b.smaller && a.knownValue === b.knownValue;

/** Memoizes the last operations by which a subset produces a value. */
export class DerivationCache {
  private readonly memo = new SubsetMemo<Derivation[]>();

  /** @param mode `values` finds a first derivation sooner, but does not find all of them. */
  constructor(
    readonly subsetIndex: SubsetIndex,
    private readonly mode: SearchMode,
  ) {}

  /** Yields each derivation of `value` from `subset` once, and `undefined` to pause. */
  getDerivations(subset: Subset, value: Value): Iterable<Derivation | undefined> {
    return this.memo.get(subset, value) ?? this.search(subset, value);
  }

  private *search(subset: Subset, value: Value): Iterable<Derivation | undefined> {
    const derivations: Derivation[] = [];
    // Derivations of one subgoal are consecutive, so its operands suffice to detect duplicates.
    const seenOperands = new Set<ValueKey>();
    for (const derivation of searchDerivations(this.subsetIndex, subset, value, this.mode)) {
      if (!derivation) yield;
      if (!derivation) continue;
      const previous = derivations.at(-1);
      if (previous && isSameSubgoal(derivation.lastStep, previous.lastStep)) {
        seenOperands.add(getValueKey(previous.operand));
        if (seenOperands.has(getValueKey(derivation.operand))) continue;
      } else if (seenOperands.size > 0) {
        seenOperands.clear();
      }
      derivations.push(derivation);
      yield derivation;
    }
    this.memo.set(subset, value, derivations);
  }
}
