import { findOperator, hideOperator, hideOperatorReversibly, satisfiesClue } from './clue';
import type { Block, BlockPuzzle, Cell, Clue, Operator, Square } from './model';

export const hasHiddenOperator = ({ clue }: Pick<Block, 'clue'>): boolean => clue?.operator === '?';

function hideEachOperator<P extends BlockPuzzle>(puzzle: P, hideInClue: typeof hideOperator): P {
  const blocks = puzzle.blocks.map((block) => ({
    ...block,
    clue: hideInClue(block.clue, block.cells.length),
  }));
  return { ...puzzle, blocks, hidesOperators: true };
}

/** Hides the operator of every clue, and of each clue that is added later. */
export const hideOperators = <P extends BlockPuzzle>(puzzle: P): P =>
  hideEachOperator(puzzle, hideOperator);

/** Like `hideOperators`, but stores the operators, so that `revealOperators` restores them. */
export const hideOperatorsReversibly = (puzzle: BlockPuzzle): BlockPuzzle =>
  hideEachOperator(puzzle, hideOperatorReversibly);

/** Returns `newClue` with its operator shown, hidden or stored, as in the clue of `block`. */
export function copyOperatorVisibility({ cells, clue }: Block, newClue: Clue | null): Clue | null {
  if (clue?.operator !== '?') return newClue;
  return (clue.storedOperator ? hideOperatorReversibly : hideOperator)(newClue, cells.length);
}

/** Returns the stored operator of `clue` or else `+`, unless only another one satisfies `square`. */
function resolveOperator(
  { value, storedOperator: operator = '+' }: Clue,
  cells: readonly Cell[],
  square: Square | null,
): Operator {
  if (!square || satisfiesClue({ operator, value }, cells, square)) return operator;
  return findOperator(value, cells, square) ?? operator;
}

/**
 * Returns the clue of `block` with its operator shown.
 *
 * @param square The author's square, which takes precedence over a stored operator.
 * @param solution Determines the operator if none is stored.
 */
export function revealOperator(
  { cells, clue }: Block,
  square: Square | null,
  solution = square,
): (Clue & { readonly operator: Operator }) | null {
  if (!clue) return null;
  const operator =
    clue.operator === '?'
      ? resolveOperator(clue, cells, clue.storedOperator ? square : solution)
      : clue.operator;
  return { operator, value: clue.value };
}

/** The inverse of `hideOperators`. `solution` determines the operators that are not stored. */
export const revealOperators = (puzzle: BlockPuzzle, solution: Square | null): BlockPuzzle => ({
  ...puzzle,
  blocks: puzzle.blocks.map((block) => ({
    ...block,
    clue: revealOperator(block, puzzle.square, solution),
  })),
  hidesOperators: false,
});
