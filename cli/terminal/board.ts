// Renders a block puzzle with box-drawing characters.
import { formatClue } from '#shared/kinds/blocks/clue';
import {
  getBlockIndices,
  isShaded,
  type BlockPuzzle,
  type Square,
} from '#shared/kinds/blocks/model';
import { range } from '#shared/core/lists';

/** Indexed by a bitmask of the adjacent walls: up 1, down 2, left 4 and right 8. */
const JUNCTIONS = '·╵╷│╴┘┐┤╶└┌├─┴┬┼';

/** Longer clues are truncated, so that the board fits a terminal. */
const MAX_CELL_WIDTH = 9;

export function drawBoard(puzzle: BlockPuzzle, square?: Square): string[] {
  const { size, blocks } = puzzle;
  const blockIndices = getBlockIndices(puzzle);
  const clueTextsByCell = new Map(
    blocks.map((block) => [block.cells[0], formatClue(puzzle, block)]),
  );
  const cellWidth = Math.min(
    Math.max(3, ...[...clueTextsByCell.values()].map(({ length }) => length)),
    MAX_CELL_WIDTH,
  );
  const gridLines = range(size + 1);

  const getBlockIndex = (row: number, column: number): number =>
    Math.min(row, column) < 0 || Math.max(row, column) >= size
      ? -1
      : blockIndices[row * size + column];
  const hasLeftWall = (row: number, column: number): boolean =>
    getBlockIndex(row, column - 1) !== getBlockIndex(row, column);
  const hasTopWall = (row: number, column: number): boolean =>
    getBlockIndex(row - 1, column) !== getBlockIndex(row, column);

  function drawHorizontalLine(row: number): string {
    const segments = gridLines.map((column) => {
      const adjacentWalls = [
        hasLeftWall(row - 1, column),
        hasLeftWall(row, column),
        hasTopWall(row, column - 1),
        hasTopWall(row, column),
      ];
      const junction =
        JUNCTIONS[adjacentWalls.reduce((bits, hasWall, i) => bits | (+hasWall << i), 0)];
      return junction + (hasTopWall(row, column) ? '─' : ' ').repeat(cellWidth);
    });
    return segments.join('').trimEnd();
  }

  const getPadding = (cell: number): string => (isShaded(puzzle, cell) ? '░' : ' ');

  function drawCellLine(row: number, getCellText: (cell: number) => string): string {
    const cells = range(size).map((column) => {
      const text = getCellText(row * size + column);
      const fittedText =
        text.length > cellWidth
          ? `${text.slice(0, cellWidth - 1)}…`
          : text.padEnd(cellWidth, getPadding(row * size + column));
      return (hasLeftWall(row, column) ? '│' : ' ') + fittedText;
    });
    return `${cells.join('')}│`;
  }

  const formatValue = (cell: number): string =>
    String(square?.[cell] ?? '').padStart((cellWidth + 2) >> 1, getPadding(cell));
  return [
    ...range(size).flatMap((row) => [
      drawHorizontalLine(row),
      drawCellLine(row, (cell) => clueTextsByCell.get(cell) ?? ''),
      drawCellLine(row, formatValue),
    ]),
    drawHorizontalLine(size),
  ];
}
