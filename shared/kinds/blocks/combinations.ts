// The combinations of a block, as a player lists them: from its clue and its shape alone.
import { range } from '../../core/lists';
import { computeClue, getApplicableOperators } from './clue';
import { getGeometry } from './geometry';
import type { Block, Cell, Operator } from './model';

/** A block with more cells, or with more combinations, has no list. */
const MAX_LISTED_CELLS = 9;
export const MAX_LISTED_COMBINATIONS = 60;

/** A multiset of values that satisfies a block's clue. */
export interface Combination {
  /** Ascending. */
  readonly values: readonly number[];
  /** The operators that give the clue from `values`. Only a hidden operator allows several. */
  readonly operators: readonly Operator[];
}

/** Returns a key that identifies the multiset `values` in the block at `blockIndex`. */
export const getCombinationKey = (blockIndex: number, values: readonly number[]): string =>
  `${blockIndex}:${values.toSorted((a, b) => a - b).join()}`;

/** Returns the `blockIndex` from which `getCombinationKey` made `key`. */
export const getKeyBlockIndex = (key: string): number => parseInt(key);

/** Returns the operators that give the clue of `block` from `values`. */
export function findOperators({ cells, clue }: Block, values: readonly number[]): Operator[] {
  if (!clue || values.length !== cells.length) return [];
  const operators = clue.operator === '?' ? getApplicableOperators(cells.length) : [clue.operator];
  return operators.filter(
    (operator) => computeClue(operator, range(values.length), values)?.value === clue.value,
  );
}

/** Whether the ascending `values` fit in `cells` with no value twice in a row or a column. */
function canArrange(values: readonly number[], cells: readonly Cell[], size: number): boolean {
  const { lineMasks } = getGeometry(size);
  // A value that occurs once fits in any remaining cell.
  const repeats = values.filter((value, i) => value === values[i - 1] || value === values[i + 1]);

  /** Equal values take ascending cells. Those before `index` end at `lastCell` and use `lines`. */
  function assignFrom(
    index: number,
    freeCells: readonly Cell[],
    lastCell = -1,
    lines = 0,
  ): boolean {
    if (index === repeats.length) return true;
    return freeCells.some((cell, i) => {
      if (cell < lastCell || lines & lineMasks[cell]) return false;
      const otherCells = freeCells.toSpliced(i, 1);
      return repeats[index + 1] === repeats[index]
        ? assignFrom(index + 1, otherCells, cell, lines | lineMasks[cell])
        : assignFrom(index + 1, otherCells);
    });
  }
  return assignFrom(0, cells);
}

/**
 * Returns the combinations of `block` on a board of `size`, in lexicographic order, or `undefined`
 * if it has no clue or exceeds `MAX_LISTED_CELLS` or `MAX_LISTED_COMBINATIONS`.
 */
export function listBlockCombinations(block: Block, size: number): Combination[] | undefined {
  const { cells, clue } = block;
  if (!clue || cells.length > MAX_LISTED_CELLS) return undefined;
  const target = Number(clue.value);
  const combinations: Combination[] = [];

  function extendPrefix(values: number[], sum: number, product: number): void {
    if (combinations.length > MAX_LISTED_COMBINATIONS) return;
    const remainingCount = cells.length - values.length;
    const minValue = values.at(-1) ?? 1;
    const canReachSum =
      sum + remainingCount * minValue <= target && target <= sum + remainingCount * size;
    if (cells.length > 2 && !canReachSum && target % product !== 0) return;
    if (remainingCount > 0) {
      for (let value = minValue; value <= size; value++)
        extendPrefix([...values, value], sum + value, product * value);
      return;
    }
    const operators = findOperators(block, values);
    if (operators.length > 0 && canArrange(values, cells, size))
      combinations.push({ values, operators });
  }

  extendPrefix([], 0, 1);
  return combinations.length > MAX_LISTED_COMBINATIONS ? undefined : combinations;
}
