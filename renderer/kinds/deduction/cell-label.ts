import { getPlayerMessages } from '../../ui/language';
import type { CellStyle } from './cell-style';

/** Returns the accessible name of the cell of `rowName` and `columnName`. */
export function formatCellLabel(
  rowName: string,
  columnName: string,
  cellStyle: CellStyle | undefined,
): string {
  const { play } = getPlayerMessages();
  const markSymbol = cellStyle ? (cellStyle.holds ? '○' : '×') : play.deduction.open;
  const label = `${rowName}, ${columnName}: ${markSymbol}`;
  return cellStyle?.highlight === 'wrong' ? play.mistaken(label) : label;
}
