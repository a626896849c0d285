// What the parsers of other programs' formats share. "Cage" is those formats' term for a block.
import type { SourceLocation } from '../../../core/parse-error';
import { readClue } from '../clue';
import { hasHiddenOperator } from '../hidden-operators';
import { getBlockLabel, type Block, type BlockPuzzle, type Cell, type Clue } from '../model';

export type Cage = Pick<Block, 'cells' | 'clue'>;

/** Like `readClue`, but a bare number has a hidden operator, as it does in other programs. */
export const readCageClue = (
  text: string,
  cellCount: number,
  location: SourceLocation,
): Clue | null => readClue(text, cellCount, location, '?');

const compareCells = (a: Cell, b: Cell): number => a - b;

/** Returns `cages` as blocks, sorted and labelled by their first cells. */
export function convertCages(
  cages: readonly Cage[],
): Pick<BlockPuzzle, 'blocks' | 'hidesOperators'> {
  const blocks = cages
    .map(({ cells, clue }) => ({ cells: cells.toSorted(compareCells), clue }))
    .sort((a, b) => compareCells(a.cells[0], b.cells[0]))
    .map((cage, index) => ({ label: getBlockLabel(index), ...cage }));
  const largeCages = cages.filter(({ cells }) => cells.length > 1);
  const hidesOperators = largeCages.length > 0 && largeCages.every(hasHiddenOperator);
  return { blocks, ...(hidesOperators && { hidesOperators }) };
}

/** Whether `sample` has a `label=clue` entry, and so is in the `.blocks` format, even if mistyped. */
export const hasNativeClue = (sample: string): boolean =>
  /^[ \t",;]*[\p{L}\d]+ ?= ?[\d?]/mu.test(sample);
