import { OPERATORS, type BlockPuzzle, type Operator } from '../model';

/**
 * Returns `+` and the other operators in the clues of `design`, so that a puzzle of sums stays one.
 * Returns every operator if `design` hides any, or has no clue yet for a block of several cells.
 */
export function listDefaultOperators({ blocks, hidesOperators }: BlockPuzzle): Operator[] {
  const usedOperators = blocks.flatMap(({ cells, clue }) =>
    clue && cells.length > 1 ? clue.operator : [],
  );
  const isUndecided =
    hidesOperators === true || usedOperators.includes('?') || usedOperators.length === 0;
  return OPERATORS.filter(
    (operator) => isUndecided || operator === '+' || usedOperators.includes(operator),
  );
}
