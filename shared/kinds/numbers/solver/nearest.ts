import type { Task } from '../../../core/task';
import { toDouble, applyOperator, compareValues, getDistance, type Value } from '../value';
import { BackwardSearch } from './backward-search';
import { scanTable, type SearchVisitor } from './search-visitor';
import type { Derivation } from './subgoal';
import type { SubsetIndex, Subset } from './subset-index';
import { Interval } from './interval';

/** Subsets up to this size are scanned in their tables, which the next size needs anyway. */
const MAX_SCANNED_SIZE = 3;

/** Nearly every puzzle has a value closer than this, and a narrow interval is faster to search. */
const FIRST_PASS_DISTANCE = 3;
const MAX_TWO_PASS_NUMBERS = 6;

export interface NearestValue {
  readonly value: Value;
  readonly distance: Value;
  /** The smallest subset that produces `value`. */
  readonly subset: Subset;
  /** Absent if `value` comes from the table of `subset`. */
  readonly derivation?: Derivation;
}

/** Branch and bound: accepts each value that is closer to `target` than all previous ones. */
class NearestValueVisitor implements SearchVisitor {
  readonly mode = 'values';
  readonly interval = new Interval();
  private distanceBound: Value | undefined = undefined;

  constructor(
    private readonly target: Value,
    private readonly allowsFractions: boolean,
  ) {}

  visit(value: Value): boolean {
    const distance = getDistance(value, this.target);
    if (this.distanceBound !== undefined && compareValues(distance, this.distanceBound) >= 0)
      return false;
    this.setDistanceBound(distance);
    return true;
  }

  setDistanceBound(distance: Value): void {
    const { target } = this;
    this.distanceBound = distance;
    // With integers only, an improvement is at least 1.
    const radius = this.allowsFractions ? distance : applyOperator('-', distance, 1);
    this.interval.setBounds(
      toDouble(applyOperator('-', target, radius)),
      toDouble(applyOperator('+', target, radius)),
    );
  }
}

/** For a single target, a large table is worth its cost only for much larger subsets. */
const chooseMaxTableSize = (subsetIndex: SubsetIndex, subsetSize: number): number =>
  Math.min(subsetIndex.maxTableSize, Math.max(subsetSize - 3, 4));

/** Returns the reachable value closest to `target`, or `undefined` if no value is reachable. */
export function* findNearest(
  subsetIndex: SubsetIndex,
  target: Value,
): Task<NearestValue | undefined> {
  const usesTwoPasses =
    subsetIndex.hasOnlyPositiveIntegers && subsetIndex.numbers.length <= MAX_TWO_PASS_NUMBERS;
  const firstPassResult = usesTwoPasses
    ? yield* findNearestWithin(subsetIndex, target, FIRST_PASS_DISTANCE)
    : undefined;
  return firstPassResult ?? (yield* findNearestWithin(subsetIndex, target));
}

/** @param distanceBound An exclusive upper bound on the distance from `target`. */
function* findNearestWithin(
  subsetIndex: SubsetIndex,
  target: Value,
  distanceBound?: Value,
): Task<NearestValue | undefined> {
  const visitor = new NearestValueVisitor(target, subsetIndex.domain.fractions);
  if (distanceBound !== undefined) visitor.setDistanceBound(distanceBound);
  const search = new BackwardSearch(subsetIndex, visitor);
  const createResult = (value: Value, subset: Subset, derivation?: Derivation): NearestValue => ({
    value,
    distance: getDistance(value, target),
    subset,
    derivation,
  });
  let nearestValue: NearestValue | undefined;
  for (const sameSizeSubsets of subsetIndex.subsetsBySize) {
    // Later subsets have larger numbers, which reach a target more often.
    for (let i = sameSizeSubsets.length - 1; i >= 0; i--) {
      const subset = sameSizeSubsets[i];
      if (subset.upperBound < visitor.interval.low) continue;
      if (subset.size <= MAX_SCANNED_SIZE) {
        const value = scanTable(subsetIndex.getTable(subset), visitor);
        if (value !== undefined) nearestValue = createResult(value, subset);
      } else {
        for (const derivation of search.run(subset, chooseMaxTableSize(subsetIndex, subset.size))) {
          if (derivation) nearestValue = createResult(derivation.value, subset, derivation);
          else yield;
          if (nearestValue?.distance === 0) break;
        }
      }
      if (nearestValue?.distance === 0) return nearestValue;
    }
  }
  return nearestValue;
}
