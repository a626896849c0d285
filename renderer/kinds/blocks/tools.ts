import { withShading } from '#shared/kinds/blocks/design';
import { carveBlock, extendBlock } from '#shared/kinds/blocks/edit';
import { isShaded, type BlockPuzzle, type Cell } from '#shared/kinds/blocks/model';

export const TOOLS = ['extend', 'carve', 'shade'] as const;
export type Tool = (typeof TOOLS)[number];

/** The cells that the pointer or the cursor has passed through. */
export interface Stroke {
  readonly cells: readonly Cell[];
  /** Whether the first cell was shaded when the stroke began. The tool `shade` then erases. */
  readonly erasesShading: boolean;
}

export const startStroke = (puzzle: BlockPuzzle, cell: Cell): Stroke => ({
  cells: [cell],
  erasesShading: isShaded(puzzle, cell),
});

export const extendStroke = (stroke: Stroke, cells: readonly Cell[]): Stroke => ({
  ...stroke,
  cells: [...stroke.cells, ...cells],
});

/** Returns `puzzle` after `stroke`. A stroke of one cell changes no block. */
export function applyStroke(puzzle: BlockPuzzle, tool: Tool, stroke: Stroke): BlockPuzzle {
  const { cells, erasesShading } = stroke;
  if (tool === 'shade') return withShading(puzzle, cells, !erasesShading);
  if (cells.length === 1) return puzzle;
  return tool === 'extend' ? extendBlock(puzzle, cells) : carveBlock(puzzle, cells);
}
