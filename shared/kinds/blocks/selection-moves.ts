// The move that each control of the play board makes on a selection. Each function returns
// `undefined` if the control would change nothing.
import { getGeometry } from './geometry';
import { getFullMask, type Mask } from './masks';
import type { Cell } from './model';
import type { BlockMove, BlockPosition } from './play';

const getSize = ({ values }: BlockPosition): number => Math.sqrt(values.length);

const hasMarks = ({ pencilMarks, hasCandidates }: BlockPosition, cell: Cell): boolean =>
  pencilMarks[cell] !== 0 || hasCandidates[cell];

/** Returns the values that stand in the row and the column of `cell`. */
const getPeerValues = (position: BlockPosition, cell: Cell): Mask =>
  getGeometry(getSize(position)).peers[cell].reduce(
    (mask, peer) => mask | (1 << position.values[peer]),
    0,
  );

/**
 * Returns the marks of `cell` without those that a peer's value hides. Hiding changes no position,
 * so a mark returns when that value is erased.
 *
 * @param prunesMarks Whether that applies to every cell, and not only to filled-in candidates.
 */
export function getVisibleMarks(position: BlockPosition, cell: Cell, prunesMarks: boolean): Mask {
  const isPruned = prunesMarks || position.hasCandidates[cell];
  return position.pencilMarks[cell] & ~(isPruned ? getPeerValues(position, cell) : 0);
}

function createMove(
  type: 'value' | 'pencil',
  cells: readonly Cell[],
  value: number,
): BlockMove | undefined {
  if (cells.length > 1) return { type: `${type}s`, cells, value };
  return cells.length === 1 ? { type, cell: cells[0], value } : undefined;
}

export function createEntryMove(
  { values }: BlockPosition,
  selection: readonly Cell[],
  value: number,
): BlockMove | undefined {
  const changedCells = selection.filter((cell) => values[cell] !== value);
  return createMove('value', changedCells, value);
}

/** Toggles the mark `value` in the empty cells of `selection`. A hidden candidate is not struck. */
export function createMarkMove(
  position: BlockPosition,
  selection: readonly Cell[],
  value: number,
): BlockMove | undefined {
  const isHiddenCandidate = (cell: Cell): boolean =>
    position.hasCandidates[cell] && (getPeerValues(position, cell) & (1 << value)) !== 0;
  const cells = selection.filter((cell) => position.values[cell] === 0 && !isHiddenCandidate(cell));
  // Among filled-in candidates, the intent is to strike `value` from the cells that still have it.
  const markedCells = cells.filter((cell) => position.pencilMarks[cell] & (1 << value));
  const isStrike = markedCells.length > 0 && cells.every((cell) => position.hasCandidates[cell]);
  return createMove('pencil', isStrike ? markedCells : cells, value);
}

/** Erases the values of `selection`, or else its pencil marks, or else its colors. */
export function createEraseMove(
  position: BlockPosition,
  selection: readonly Cell[],
): BlockMove | undefined {
  const markedCells = selection.filter((cell) => hasMarks(position, cell));
  return (
    createEntryMove(position, selection, 0) ??
    createMove('pencil', markedCells, 0) ??
    createColorMove(position, selection, 0)
  );
}

/** Fills in the candidates of the cells of `selection` that have neither a value nor marks. */
export function createFillMove(
  position: BlockPosition,
  selection: readonly Cell[],
): BlockMove | undefined {
  const cells = selection.filter(
    (cell) => position.values[cell] === 0 && !hasMarks(position, cell),
  );
  if (cells.length === 0) return undefined;
  return { type: 'candidates', cells, value: getFullMask(getSize(position)) };
}

export function createColorMove(
  { colors }: BlockPosition,
  selection: readonly Cell[],
  color: number,
): BlockMove | undefined {
  const cells = selection.filter((cell) => colors[cell] !== color);
  return cells.length > 0 ? { type: 'color', cells, value: color } : undefined;
}
