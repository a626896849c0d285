import { getArrowOffset } from '../../ui/board-layout';
import type { CellAddress } from './cell-style';

/** The keyboard cursor of a cross table. It follows clicks, but only a key press shows it. */
export class TableCursor {
  /** `undefined` while the cursor is hidden, or if the table no longer has its cell. */
  readonly cell: CellAddress | undefined;
  private position = $state.raw<{ x: number; y: number }>();
  private isVisible = $state(false);

  constructor(private readonly getCellAt: (x: number, y: number) => CellAddress | undefined) {
    this.cell = $derived(
      this.isVisible && this.position ? getCellAt(this.position.x, this.position.y) : undefined,
    );
  }

  /** Returns the cursor's `columnItem` if it is in `row`, which is one row of one grid. */
  getColumnIn(row: Omit<CellAddress, 'columnItem'>): number | undefined {
    const { cell } = this;
    const isInRow =
      cell?.rowCategory === row.rowCategory &&
      cell.rowItem === row.rowItem &&
      cell.columnCategory === row.columnCategory;
    return isInRow ? cell.columnItem : undefined;
  }

  /** An arrow key moves the cursor. Enter and Space call `onpick` with its cell. */
  handleKeydown(event: KeyboardEvent, onpick: (address: CellAddress) => void): void {
    const offset = getArrowOffset(event);
    if (!offset && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    this.isVisible = true;
    const { position, cell } = this;
    if (!position || !cell) this.moveTo(0, 0);
    else if (offset) this.moveTo(position.x + offset[0], position.y + offset[1]);
    else onpick(cell);
  }

  moveTo(x: number, y: number): void {
    if (this.getCellAt(x, y)) this.position = { x, y };
  }
}
