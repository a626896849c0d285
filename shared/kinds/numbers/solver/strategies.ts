// Each strategy enumerates ordered trees over indices, so equal numbers count as distinct.
import type { Task } from '../../../core/task';
import {
  isRedundantOperation,
  POSITIVE_INTEGERS,
  type Strategy,
  type StrategyCounts,
  type StrategyRequest,
} from '../strategy-lesson';
import { fromInteger, OPERATORS, applyInDomain, type Operator, type Value } from '../value';

/** An expression that may not have been evaluated. */
type LazyExpression = Value | LazyOperation;

class LazyOperation {
  constructor(
    readonly operator: Operator,
    readonly left: LazyExpression,
    readonly right: LazyExpression,
  ) {}
}

// Values here are never fractions, so `typeof` suffices; `instanceof` is slow.
const evaluateTree = (tree: LazyExpression): Value | undefined =>
  typeof tree === 'number' || typeof tree === 'bigint'
    ? tree
    : evaluateOperation(tree as LazyOperation);

function evaluateOperation(operation: LazyOperation): Value | undefined {
  const left = evaluateTree(operation.left);
  if (left === undefined) return undefined;
  const right = evaluateTree(operation.right);
  return right === undefined
    ? undefined
    : applyInDomain(operation.operator, left, right, POSITIVE_INTEGERS);
}

/** The results for each contiguous interval of a permutation, indexed as `[end][start]`. */
type IntervalResults = readonly (readonly (readonly LazyExpression[])[])[];

class StrategyRunner {
  solutions = 0;
  expressions = 0;

  constructor(
    private readonly strategy: Strategy,
    private readonly target: Value,
  ) {}

  /** Searches every extension of the permutation by `remainingNumbers`, and yields after each. */
  *enumeratePermutations(
    remainingNumbers: readonly Value[],
    intervalResults: IntervalResults,
  ): Task<void> {
    for (const [index, nextNumber] of remainingNumbers.entries()) {
      const resultsByStart: LazyExpression[][] = [];
      resultsByStart[intervalResults.length] = [nextNumber];
      if (intervalResults.length === 0) this.countExpression(nextNumber);
      for (let start = intervalResults.length - 1; start >= 0; start--) {
        // Trees that use every number are not stored, since no longer permutation needs them.
        const output = start > 0 || remainingNumbers.length > 1 ? [] : undefined;
        if (output) resultsByStart[start] = output;
        for (let splitIndex = start + 1; splitIndex <= intervalResults.length; splitIndex++)
          this.combineAll(
            intervalResults[splitIndex - 1][start],
            resultsByStart[splitIndex],
            start === 0,
            output,
          );
      }
      yield;
      if (remainingNumbers.length > 1)
        yield* this.enumeratePermutations(remainingNumbers.toSpliced(index, 1), [
          ...intervalResults,
          resultsByStart,
        ]);
    }
  }

  private combineAll(
    leftTrees: readonly LazyExpression[],
    rightTrees: readonly LazyExpression[],
    spansPermutation: boolean,
    output?: LazyExpression[],
  ): void {
    for (let i = 0; i < leftTrees.length; i++) {
      for (let j = 0; j < rightTrees.length; j++) {
        for (let k = 0; k < OPERATORS.length; k++) {
          const tree = this.combine(OPERATORS[k], leftTrees[i], rightTrees[j]);
          if (tree === undefined) continue;
          if (spansPermutation) this.countExpression(tree);
          output?.push(tree);
        }
      }
    }
  }

  private combine(
    operator: Operator,
    left: LazyExpression,
    right: LazyExpression,
  ): LazyExpression | undefined {
    if (this.strategy === 'brute') return new LazyOperation(operator, left, right);
    // The other strategies evaluate eagerly, so their operands are values.
    if (
      this.strategy === 'algebraic' &&
      isRedundantOperation(operator, left as Value, right as Value)
    )
      return undefined;
    return applyInDomain(operator, left as Value, right as Value, POSITIVE_INTEGERS);
  }

  private countExpression(tree: LazyExpression): void {
    this.expressions++;
    if (evaluateTree(tree) === this.target) this.solutions++;
  }
}

const countPartialPermutations = (numberCount: number): number =>
  numberCount && numberCount * (1 + countPartialPermutations(numberCount - 1));

export function* runStrategy({
  puzzle,
  strategy,
}: StrategyRequest): Task<StrategyCounts, StrategyCounts> {
  const runner = new StrategyRunner(strategy, fromInteger(puzzle.target));
  const permutations = runner.enumeratePermutations(puzzle.numbers.map(fromInteger), []);
  const permutationCount = countPartialPermutations(puzzle.numbers.length);
  for (let triedCount = 1, ms = 0; ; triedCount++) {
    const resumeTime = performance.now();
    permutations.next();
    ms += performance.now() - resumeTime;
    const { solutions, expressions } = runner;
    const counts = { solutions, expressions, ms, completedFraction: triedCount / permutationCount };
    if (triedCount >= permutationCount) return counts;
    yield counts;
  }
}
