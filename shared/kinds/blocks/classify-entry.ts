import { PATTERNS, type EntryClass } from '../../core/patterns';
import type { BlockPuzzle, Cell } from './model';
import { CandidateGrid } from './reasoning/candidate-grid';
import { listInferences } from './reasoning/matchers';
import type { Inference } from './reasoning/step';

/** Returns the lowest pattern that derives `value` for the empty `cell` from `values`, or P6. */
export function classifyEntry(
  puzzle: BlockPuzzle,
  values: readonly number[],
  cell: Cell,
  value: number,
): EntryClass {
  const grid = new CandidateGrid(puzzle, values);
  const assignsValue = ({ entry }: Inference): boolean =>
    entry?.cell === cell && entry.value === value;
  return PATTERNS.find((pattern) => listInferences(grid, pattern).some(assignsValue)) ?? 'P6';
}
