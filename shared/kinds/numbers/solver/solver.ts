import type { RuleGrade } from '../../../core/explanation';
import { runWithBudget, type Task } from '../../../core/task';
import { computePuzzleEffort, getGrade } from '../effort';
import type { Expression } from '../expression';
import { MAX_RATED_SOLUTIONS } from '../solution-rows';
import type { NumbersPuzzle } from '../model';
import { fromInteger, type Value } from '../value';
import { findMinTileCounts } from './min-tile-counts';
import { SubsetIndex } from './subset-index';
import { DerivationCache } from './derivation-cache';
import { findNearest } from './nearest';
import { canBuildForest, listEffortsByTarget, type EffortsBySize } from './solution-forest';
import type { TableTrie } from './table-trie';
import { buildExpression } from './build-expression';
import { SolutionEnumerator, type RatedSolution } from './enumerate';

const SIMPLE_SEARCH_YIELDS = 3000;

export interface NearestResult {
  /** Equals the target or the nearest reachable value, with as few numbers as possible. */
  readonly best: Expression;
  /** The distance from `best` to the target: 0 if the puzzle is solvable. */
  readonly distance: Value;
}

export interface DistinctSolutions {
  /** One tree for each canonical form, in ascending order of effort. */
  readonly solutions: readonly RatedSolution[];
  /** Whether there are no other solutions. */
  readonly complete: boolean;
}

export interface NumbersRating {
  readonly grade: RuleGrade;
  readonly effort: number;
}

export interface RatedSolutions extends DistinctSolutions {
  readonly rating?: NumbersRating;
}

interface ListingProgress {
  readonly solution: RatedSolution;
  readonly count: number;
}

/** Runs searches on one list of numbers. Value tables are shared between targets. */
export class NumbersSolver {
  private readonly subsetIndex: SubsetIndex;
  private readonly derivationCache: DerivationCache;

  constructor({ numbers, rules }: Pick<NumbersPuzzle, 'numbers' | 'rules'>, tableTrie?: TableTrie) {
    this.subsetIndex = new SubsetIndex(numbers.map(fromInteger), rules, tableTrie);
    this.derivationCache = new DerivationCache(this.subsetIndex, 'steps');
  }

  /** Returns the best expression for `target`, or `null` if the rules allow no expression. */
  *solve(target: bigint): Task<NearestResult | null> {
    const nearestValue = yield* findNearest(this.subsetIndex, fromInteger(target));
    if (!nearestValue) return null;
    const { value, distance, subset, derivation } = nearestValue;
    return { best: buildExpression(this.subsetIndex, subset, value, derivation), distance };
  }

  /** Returns whether `target` is reachable, without searching for the nearest value. */
  *isSolvable(target: bigint): Task<boolean> {
    return (
      (yield* this.createValueEnumerator(fromInteger(target)).findEasiest(
        this.subsetIndex.subsets,
      )) !== null
    );
  }

  /** Yields solutions by ascending size. A canonical form recurs if an easier tree is found. */
  *enumerateSolutions(target: bigint): Generator<RatedSolution | undefined, void, undefined> {
    const enumerator = new SolutionEnumerator(
      this.derivationCache,
      fromInteger(target),
      !this.subsetIndex.rules.useAll,
    );
    for (const subset of this.subsetIndex.subsets) {
      yield* enumerator.enumerateSolutions(subset);
      yield;
    }
  }

  /** Lists up to `limit` distinct solutions. Progress is each stored tree and the count so far. */
  *listSolutions(target: bigint, limit: number): Task<DistinctSolutions, ListingProgress> {
    const solutionsByKey = new Map<string, RatedSolution>();
    let complete = true;
    for (const solution of this.enumerateSolutions(target)) {
      const previousSolution = solution && solutionsByKey.get(solution.canonicalForm.key);
      if (!solution || (previousSolution && previousSolution.effort <= solution.effort)) {
        yield;
      } else if (!previousSolution && solutionsByKey.size === limit) {
        complete = false;
        break;
      } else {
        solutionsByKey.set(solution.canonicalForm.key, solution);
        yield { solution, count: solutionsByKey.size };
      }
    }
    return {
      solutions: [...solutionsByKey.values()].sort((a, b) => a.effort - b.effort),
      complete,
    };
  }

  /** Returns the solutions used for rating, and the rating if `target` is reachable. */
  *ratePuzzle(target: bigint): Task<RatedSolutions, ListingProgress> {
    const { solutions: listedSolutions, complete } = yield* this.listSolutions(
      target,
      MAX_RATED_SOLUTIONS,
    );
    if (listedSolutions.length === 0) return { solutions: listedSolutions, complete };
    const { rules } = this.subsetIndex;
    // Under `useAll` all solutions have equal size, so the first found need not be the easiest.
    const simpleSolution =
      complete || !rules.useAll ? null : yield* this.findSimpleSolution(target);
    const solutions =
      simpleSolution && simpleSolution.effort < listedSolutions[0].effort
        ? [
            simpleSolution,
            ...listedSolutions.filter(
              ({ canonicalForm }) => canonicalForm.key !== simpleSolution.canonicalForm.key,
            ),
          ].slice(0, MAX_RATED_SOLUTIONS)
        : listedSolutions;
    return { solutions, complete, rating: this.rateEfforts(solutions.map(({ effort }) => effort)) };
  }

  /**
   * Returns the rating that `ratePuzzle` gives a reachable target with `effortsBySize`, or `undefined`
   * if it depends on which solutions of one size are found first.
   */
  inferRating(effortsBySize: EffortsBySize): NumbersRating | undefined {
    const sortEfforts = (efforts: readonly number[]): number[] => efforts.toSorted((a, b) => a - b);
    let ratedEfforts: number[] = [];
    for (const efforts of effortsBySize) {
      const remainingCount = MAX_RATED_SOLUTIONS - ratedEfforts.length;
      if (efforts.length > remainingCount) {
        if (ratedEfforts.length === 0) return undefined;
        // Each further solution lowers the effort, and the easiest ones lower it most.
        const easiestEfforts = sortEfforts(efforts).slice(0, remainingCount);
        const lowerBound = this.rateEfforts(sortEfforts(ratedEfforts.concat(easiestEfforts)));
        const upperBound = this.rateEfforts(sortEfforts(ratedEfforts));
        return lowerBound.effort === upperBound.effort ? lowerBound : undefined;
      }
      ratedEfforts = ratedEfforts.concat(efforts);
    }
    return this.rateEfforts(sortEfforts(ratedEfforts));
  }

  private rateEfforts(efforts: readonly number[]): NumbersRating {
    const { numbers, rules } = this.subsetIndex;
    const effort = computePuzzleEffort(efforts);
    return { grade: getGrade(effort, numbers.length, rules.useAll), effort };
  }

  /**
   * Returns the effort of every distinct solution of each target in the inclusive range, or
   * `undefined` if the hand has too many expressions to build them all.
   */
  *listEffortsByTarget(firstTarget: number, lastTarget: number): Task<EffortsBySize[] | undefined> {
    if (!canBuildForest(this.subsetIndex)) return undefined;
    return yield* listEffortsByTarget(this.subsetIndex, firstTarget, lastTarget);
  }

  /** Returns the minimum tile count for each target in the inclusive range, or 0 if unreachable. */
  findMinTileCounts(firstTarget: number, lastTarget: number): Task<number[], number[]> {
    return findMinTileCounts(this.subsetIndex, firstTarget, lastTarget);
  }

  /** Returns the easiest solution without fractions or negatives that a bounded search finds. */
  private *findSimpleSolution(target: bigint): Task<RatedSolution | null> {
    const { numbers, rules, domain } = this.subsetIndex;
    const base = domain.zero ? 'ticket' : rules.base;
    const subsetIndex = new SubsetIndex(numbers, {
      ...rules,
      base,
      fractions: false,
      negatives: false,
    });
    const enumerator = new SolutionEnumerator(
      new DerivationCache(subsetIndex, 'steps'),
      fromInteger(target),
      false,
    );
    return (
      (yield* runWithBudget(
        2 * SIMPLE_SEARCH_YIELDS,
        enumerator.findEasiest(subsetIndex.subsets, SIMPLE_SEARCH_YIELDS),
      )) ?? null
    );
  }

  private createValueEnumerator(target: Value): SolutionEnumerator {
    return new SolutionEnumerator(new DerivationCache(this.subsetIndex, 'values'), target, false);
  }
}
