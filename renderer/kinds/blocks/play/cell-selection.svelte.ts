import type { Cell } from '#shared/kinds/blocks/model';
import { getAdjacentCell, getDragTarget, interpolateCells, testHit } from '../hit-test';

/** The selected cells of a play board, and its cursor. */
export class CellSelection {
  cursor = $state(0);
  cells = $state.raw<readonly Cell[]>([0]);
  /** Whether a press toggles a cell without a modifier key, which a touch screen lacks. */
  isAdditive = $state(false);
  /** What the current drag does to the cells that it crosses. */
  private dragAction: 'add' | 'remove' = 'add';

  /** Selects only `cell`, and leaves the additive mode. */
  collapse(cell = this.cursor): void {
    this.cursor = cell;
    this.cells = [cell];
    this.isAdditive = false;
  }

  toggleAdditive(): void {
    if (this.isAdditive) this.collapse();
    else this.isAdditive = true;
  }

  toggleCursorCell(): void {
    this.update([this.cursor], this.cells.includes(this.cursor) ? 'remove' : 'add');
  }

  /** Moves the cursor by `offset`. In the additive mode that alone changes no selection. */
  moveCursor(offset: readonly [number, number], size: number, extendsSelection: boolean): void {
    this.cursor = getAdjacentCell(this.cursor, offset, size);
    if (extendsSelection) this.update([this.cursor], 'add');
    else if (!this.isAdditive) this.collapse();
  }

  startDrag(point: DOMPoint, size: number, hasModifier: boolean): void {
    this.cursor = testHit(point, size).cell;
    if (!hasModifier && !this.isAdditive) this.cells = [];
    this.dragAction = this.cells.includes(this.cursor) ? 'remove' : 'add';
    this.update([this.cursor], this.dragAction);
  }

  continueDrag(point: DOMPoint, size: number): void {
    const cell = getDragTarget(this.cursor, point, size);
    if (cell === this.cursor) return;
    this.update(interpolateCells(this.cursor, cell, size), this.dragAction);
    this.cursor = cell;
  }

  private update(cells: readonly Cell[], action: 'add' | 'remove'): void {
    const otherCells = this.cells.filter((cell) => !cells.includes(cell));
    this.cells = action === 'add' ? [...otherCells, ...cells] : otherCells;
  }
}
