// Solves a puzzle from a position in which some tiles have been combined.
import { groupBy, range } from '../../core/lists';
import type { Task } from '../../core/task';
import { findContinuation } from './diagnostics/continuation';
import type { NodePath } from './partial-expression/partial-expression';
import { isOperation, getLeafValues, type Expression } from './expression';
import type { NumbersPuzzle } from './model';
import type { NumbersPosition } from './play';
import { compareValues, formatValue, fromInteger, type Value } from './value';

type NumberList = NumbersPuzzle['numbers'];

export const getCombinedExpressions = (tiles: NumbersPosition): Expression[] =>
  tiles.map(({ expression }) => expression).filter(isOperation);

/**
 * Returns each distinct list that results from removing `removedValues` from `numberList`. Which of
 * two equal numbers is removed matters only if `inOrder` is set.
 */
function removeNumbers(
  numberList: NumberList,
  removedValues: readonly Value[],
  inOrder: boolean,
): NumberList[] {
  let lists = [numberList];
  for (const value of removedValues) {
    const shortenedLists = lists.flatMap((list) =>
      list.flatMap((number, i) => (fromInteger(number) === value ? [list.toSpliced(i, 1)] : [])),
    );
    lists = inOrder
      ? [...new Map(shortenedLists.map((list) => [list.join(), list])).values()]
      : shortenedLists.slice(0, 1);
  }
  return lists;
}

function listPermutations(subexpressions: readonly Expression[]): Expression[][] {
  if (subexpressions.length === 0) return [[]];
  return subexpressions.flatMap((subexpression, i) =>
    listPermutations(subexpressions.toSpliced(i, 1)).map((rest) => [subexpression, ...rest]),
  );
}

/**
 * Returns a solution whose leaves are the values of `tiles` and that uses as many combined tiles as
 * possible, or `null`. Unless the rules have `useAll`, combined tiles may remain unused.
 */
export function* solveFromTiles(
  puzzle: NumbersPuzzle,
  tiles: NumbersPosition,
  maxExtraYields?: number,
): Task<Expression | null> {
  const { useAll, inOrder } = puzzle.rules;
  const combinedExpressions = getCombinedExpressions(tiles);
  const unusedSets = range(useAll ? 1 : 2 ** combinedExpressions.length)
    .map((mask) => combinedExpressions.filter((_, i) => mask & (1 << i)))
    .sort((a, b) => a.length - b.length);
  for (const unusedExpressions of unusedSets) {
    const usedExpressions = combinedExpressions.filter(
      (subexpression) => !unusedExpressions.includes(subexpression),
    );
    for (const numbers of removeNumbers(
      puzzle.numbers,
      unusedExpressions.flatMap(getLeafValues),
      inOrder,
    )) {
      // The order rule compares values, so with duplicates a tile may fit at another position.
      for (const subexpressions of inOrder
        ? listPermutations(usedExpressions)
        : [usedExpressions]) {
        const solution = yield* findContinuation(
          { puzzle: { ...puzzle, numbers }, subexpressions },
          maxExtraYields,
        );
        if (solution) return solution;
      }
    }
  }
  return null;
}

/**
 * Maps the path of each leaf of `solution` to an index in `tiles`. It backtracks, because tiles of
 * equal value can differ in where the order rule allows them.
 */
export function assignTilesToLeaves(
  solution: Expression,
  puzzle: NumbersPuzzle,
  tiles: NumbersPosition,
): Map<NodePath, number> {
  const listLeaves = (node: Expression, path: NodePath): [NodePath, Value][] =>
    isOperation(node)
      ? [...listLeaves(node.left, `${path}l`), ...listLeaves(node.right, `${path}r`)]
      : [[path, node.value]];
  const leaves = listLeaves(solution, '');
  const leafValuesByTile = tiles.map(({ expression }) => getLeafValues(expression));
  const indicesBySize = [...tiles.keys()].sort(
    (a, b) => leafValuesByTile[b].length - leafValuesByTile[a].length,
  );

  function isInOrder(assignedIndices: readonly number[]): boolean {
    const puzzleValues = puzzle.numbers.map(fromInteger);
    let searchStart = 0;
    for (const number of assignedIndices.flatMap((tileIndex) => leafValuesByTile[tileIndex])) {
      searchStart = puzzleValues.indexOf(number, searchStart) + 1;
      if (searchStart === 0) return false;
    }
    return true;
  }

  function extendAssignment(assignedIndices: readonly number[]): readonly number[] | undefined {
    if (puzzle.rules.inOrder && !isInOrder(assignedIndices)) return undefined;
    if (assignedIndices.length === leaves.length) return assignedIndices;
    const [, value] = leaves[assignedIndices.length];
    const candidates = indicesBySize.filter(
      (tileIndex) =>
        !assignedIndices.includes(tileIndex) &&
        compareValues(tiles[tileIndex].expression.value, value) === 0,
    );
    for (const [tileIndex] of groupBy(candidates, (tileIndex) =>
      leafValuesByTile[tileIndex].map(formatValue).join(),
    ).values()) {
      const assignment = extendAssignment([...assignedIndices, tileIndex]);
      if (assignment) return assignment;
    }
    return undefined;
  }
  return new Map(
    extendAssignment([])?.map((tileIndex, leafIndex) => [leaves[leafIndex][0], tileIndex]),
  );
}
