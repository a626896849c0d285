import { formatClue, OPERATOR_SIGNS } from '#shared/kinds/blocks/clue';
import { getBlockElement } from '#shared/kinds/blocks/mistakes';
import { getColumn, getRow, isShaded, type Cell } from '#shared/kinds/blocks/model';
import type { BoardProps } from '../../board-contract';
import { getPlayerMessages } from '../../../ui/language';

/** Returns the accessible name of `cell`, which is in the block at `blockIndex` and shows `marks`. */
export function formatCellLabel(
  { puzzle, position, mistakes = [] }: BoardProps<'blocks'>,
  cell: Cell,
  blockIndex: number,
  marks: readonly number[],
): string {
  const { blocks: messages, blockTools, mistaken } = getPlayerMessages().play;
  const { size } = puzzle;
  const block = puzzle.blocks[blockIndex];
  const operator = position.notedOperators[blockIndex];
  const note = operator ? ` (${OPERATOR_SIGNS[operator]})` : '';
  const shading = isShaded(puzzle, cell) ? ` (${messages.shaded})` : '';
  const clue = `${block.label} = ${formatClue(puzzle, block)}${note}${shading}`;
  const caption = mistakes.includes(getBlockElement(blockIndex, size)) ? mistaken(clue) : clue;
  const location = messages.cell(getRow(cell, size) + 1, getColumn(cell, size) + 1, caption);

  const marksText = marks.length > 0 ? `${messages.pencil} ${marks.join(' ')}` : messages.empty;
  const color = position.colors[cell] ? `, ${blockTools.colors[position.colors[cell] - 1]}` : '';
  const label = `${location}: ${position.values[cell] || marksText}${color}`;
  return mistakes.includes(cell) ? mistaken(label) : label;
}
