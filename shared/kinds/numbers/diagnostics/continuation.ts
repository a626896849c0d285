import type { Task } from '../../../core/task';
import { getLeafValues, type Expression } from '../expression';
import type { NumbersPuzzle } from '../model';
import { SubsetIndex } from '../solver/subset-index';
import { DerivationCache } from '../solver/derivation-cache';
import { SolutionEnumerator } from '../solver/enumerate';
import { compareValues, fromInteger, type Value } from '../value';

export interface ContinuationRequest {
  readonly puzzle: NumbersPuzzle;
  /** Legal expressions on disjoint numbers of the puzzle, from left to right. */
  readonly subexpressions: readonly Expression[];
}

/** The operands that remain. Bit `i` of `mask` is set if `values[i]` is a subexpression's. */
type OperandList = readonly [values: readonly Value[], mask: number];

function createUnorderedOperands(
  tiles: readonly Value[],
  subexpressions: readonly Expression[],
): OperandList {
  const unusedTiles = subexpressions
    .flatMap(getLeafValues)
    .reduce(
      (remainingTiles, leaf) => remainingTiles.toSpliced(remainingTiles.indexOf(leaf), 1),
      tiles,
    );
  // The sort is stable, so a subexpression precedes an equal number, as `SubsetIndex` requires.
  const sortedOperands = [...subexpressions.map(({ value }) => value), ...unusedTiles]
    .map((value, index) => ({ value, isSubexpression: index < subexpressions.length }))
    .sort((a, b) => compareValues(a.value, b.value));
  const subexpressionMask = sortedOperands.reduce(
    (bits, { isSubexpression }, i) => bits | (Number(isSubexpression) << i),
    0,
  );
  return [sortedOperands.map(({ value }) => value), subexpressionMask];
}

/**
 * Yields an operand list for each placement of `subexpressions` among `tiles`. With duplicate
 * numbers there may be several. Unused numbers within a subexpression's span are dropped.
 */
function* enumerateOrderedOperands(
  tiles: readonly Value[],
  subexpressions: readonly Expression[],
  useAll: boolean,
): Iterable<OperandList> {
  if (subexpressions.length === 0) {
    yield [tiles, 0];
    return;
  }
  const leaves = getLeafValues(subexpressions[0]);
  for (let start = 0; start < tiles.length; start++) {
    let end = start;
    let matchedCount = 0;
    for (; end < tiles.length && matchedCount < leaves.length; end++)
      if (tiles[end] === leaves[matchedCount]) matchedCount++;
    if (matchedCount < leaves.length || (useAll && end - start > matchedCount)) continue;
    for (const [laterValues, mask] of enumerateOrderedOperands(
      tiles.slice(end),
      subexpressions.slice(1),
      useAll,
    ))
      yield [
        [...tiles.slice(0, start), subexpressions[0].value, ...laterValues],
        ((mask << 1) | 1) << start,
      ];
  }
}

/**
 * Returns a solution that has the value of each of `subexpressions` as a leaf, or `null` if there
 * is none.
 *
 * @param maxExtraYields How many yields to spend on finding an easier solution after the first.
 */
export function* findContinuation(
  { puzzle, subexpressions }: ContinuationRequest,
  maxExtraYields = 1000,
): Task<Expression | null> {
  const { rules } = puzzle;
  const tiles = puzzle.numbers.map(fromInteger);
  const operandLists = rules.inOrder
    ? enumerateOrderedOperands(tiles, subexpressions, rules.useAll)
    : [createUnorderedOperands(tiles, subexpressions)];
  for (const [values, requiredMask] of operandLists) {
    const subsetIndex = new SubsetIndex(values, rules);
    const subsets = subsetIndex.subsets.filter(
      ({ mask }) => (mask & requiredMask) === requiredMask,
    );
    const derivationCache = new DerivationCache(
      subsetIndex,
      requiredMask === 0 && maxExtraYields === 0 ? 'values' : 'steps',
    );
    const solution = yield* new SolutionEnumerator(
      derivationCache,
      fromInteger(puzzle.target),
      false,
    ).findEasiest(subsets, maxExtraYields);
    if (solution) return solution.expression;
  }
  return null;
}
