import { groupBy, range } from '../../core/lists';
import {
  estimateLabelEms,
  wrapLabel,
  type Figure,
  type FigureLabel,
  type FigurePath,
} from '../../text/figure';
import type { BoardOptions, KindPrinter } from '../print-contract';
import { formatClue, isSumBoard } from './clue';
import type { BlockTypes } from './definition';
import {
  CELL_SIZE,
  getCellOrigin,
  getCellsPath,
  getGridPaths,
  getShadingPaths,
  layoutPencilMark,
} from './drawing';
import { listValues } from './masks';
import { getColumn, type Block, type BlockPuzzle } from './model';
import { blocksRules, type BlockPosition } from './play';

/** Points per drawing unit at the natural size, at which a cell is about 14 mm wide. */
const UNIT = 0.4;
const MAX_CELL_POINTS = 120;
const CLUE_INSET = 8;
const ANSWER_CELL_POINTS = { full: 26, compact: 18 };
const MIN_ANSWER_CLUE_POINTS = 5.5;

/** Even in large print, a clue shrinks to this before it wraps, as “12” above “8×” is misread. */
const WRAPPED_CLUE_POINTS = 8;

/** In drawing units. The clues of a small board are relatively smaller, as its cells are larger. */
const getClueFontSize = (size: number): number => Math.min(19 + 2 * size, 31);

/** Returns the width in drawing units that the clue of `block` can take without crossing a wall. */
function getClueWidth({ cells }: Block, size: number): number {
  const columnCount = size - getColumn(cells[0], size);
  const cellCount = range(columnCount + 1).findIndex(
    (offset) => offset === columnCount || !cells.includes(cells[0] + offset),
  );
  return cellCount * CELL_SIZE - 1.5 * CLUE_INSET;
}

/**
 * Returns each clue's label. One that fits its block has at least `preferredFontSize` drawing units.
 * A longer one shrinks to `minFontSize`, and then wraps.
 */
function drawClues(
  puzzle: BlockPuzzle,
  minFontSize: number,
  preferredFontSize = minFontSize,
): FigureLabel[] {
  const maxFontSize = Math.max(getClueFontSize(puzzle.size), preferredFontSize);
  return puzzle.blocks
    .filter(({ clue }) => clue)
    .flatMap((block) => {
      const text = formatClue(puzzle, block);
      const width = getClueWidth(block, puzzle.size);
      const fittingSize = Math.min(maxFontSize, width / estimateLabelEms(text));
      const fontSize = Math.max(fittingSize, minFontSize);
      const { x, y } = getCellOrigin(block.cells[0], puzzle.size);
      const lines = fontSize > fittingSize ? wrapLabel(text, width / fontSize) : [text];
      return lines.map((line, lineIndex): FigureLabel => ({
        text: line,
        x: x + CLUE_INSET,
        y: y + CLUE_INSET + (0.38 + 0.85 * lineIndex) * fontSize,
        fontSize,
        anchor: 'start',
        isBold: true,
      }));
    });
}

function drawValues(
  values: readonly number[],
  size: number,
  fontSize: number,
  offsetY: number,
): FigureLabel[] {
  return values.flatMap((value, cell): FigureLabel[] => {
    if (value === 0) return [];
    const { x, y } = getCellOrigin(cell, size);
    const text = String(value);
    return [{ text, x: x + CELL_SIZE / 2, y: y + offsetY, fontSize, anchor: 'middle' }];
  });
}

function drawPencilMarks({ values, pencilMarks }: BlockPosition, size: number): FigureLabel[] {
  return pencilMarks.flatMap((mask, cell) =>
    (values[cell] === 0 ? listValues(mask) : []).map((value): FigureLabel => {
      const { x, y, fontSize } = layoutPencilMark(cell, value, size);
      return { text: String(value), x, y: y - fontSize / 3, fontSize, anchor: 'middle' };
    }),
  );
}

/** Returns the shading, the lines and the walls, with stroke widths in drawing units. */
function drawGrid(puzzle: BlockPuzzle, highlighted: readonly number[] = []): FigurePath[] {
  const { lines, walls } = getGridPaths(puzzle);
  const shading = getShadingPaths(puzzle);
  return [
    { data: shading?.fill ?? '', fill: 0.89 },
    { data: getCellsPath(highlighted, puzzle.size), fill: 0.8 },
    { data: shading?.hatching ?? '', stroke: 0.72, strokeWidth: 1.2 },
    { data: lines, stroke: 0.5, strokeWidth: 1.1 },
    { data: walls, stroke: 0, strokeWidth: 4.6 },
  ];
}

/** Converts a board from drawing units to points, at `unit` points for each. */
function convertToPoints(
  size: number,
  unit: number,
  paths: readonly FigurePath[],
  labels: readonly FigureLabel[],
): Omit<Figure, 'minScale' | 'maxScale'> {
  const side = size * CELL_SIZE * unit;
  return {
    width: side,
    height: side,
    paths: paths.map((path) => ({
      ...path,
      data: path.data.replace(/[\d.]+/g, (length) => String(+(Number(length) * unit).toFixed(2))),
      strokeWidth: path.strokeWidth && path.strokeWidth * Math.sqrt(unit * UNIT),
    })),
    labels: labels.map((label) => ({
      ...label,
      x: label.x * unit,
      y: label.y * unit,
      fontSize: label.fontSize * unit,
    })),
  };
}

function drawBoard(
  puzzle: BlockPuzzle,
  { area, minTextSize, position, highlighted }: BoardOptions<BlockPosition>,
): Figure[] {
  const { size } = puzzle;
  const maxUnit = Math.min(area.width / size, area.height / size, MAX_CELL_POINTS) / CELL_SIZE;
  const minFontSize = Math.min(minTextSize, WRAPPED_CLUE_POINTS) / maxUnit;
  const labels = [
    ...drawClues(puzzle, minFontSize, minTextSize / maxUnit),
    ...(position ? drawValues(position.values, size, 56, 62) : []),
    ...(position ? drawPencilMarks(position, size) : []),
  ];
  const fontSizes = labels.map(({ fontSize }) => fontSize);
  const minUnit = minTextSize / Math.min(getClueFontSize(size), ...fontSizes);
  return [
    {
      ...convertToPoints(size, UNIT, drawGrid(puzzle, highlighted), labels),
      minScale: Math.min(minUnit, maxUnit) / UNIT,
      maxScale: maxUnit / UNIT,
    },
  ];
}

export const blocksPrinter: KindPrinter<BlockTypes> = {
  workingLineCount: 0,
  drawBoard,

  drawAnswer(puzzle, solution, size) {
    const unit = ANSWER_CELL_POINTS[size] / CELL_SIZE;
    const labels =
      size === 'compact'
        ? drawValues(solution, puzzle.size, 62, CELL_SIZE / 2)
        : [
            ...drawClues(puzzle, MIN_ANSWER_CLUE_POINTS / unit),
            ...drawValues(solution, puzzle.size, 52, 64),
          ];
    const drawing = convertToPoints(puzzle.size, unit, drawGrid(puzzle), labels);
    return { type: 'figure', figure: { ...drawing, minScale: 0.9, maxScale: 1 } };
  },

  describeRules(puzzles, messages) {
    // Boards of one size share rules that explain all their signs. A board of sums draws no sign.
    const getGroupKey = (puzzle: BlockPuzzle): string => `${puzzle.size} ${isSumBoard(puzzle)}`;
    const rulesByKey = new Map(
      [...groupBy(puzzles, getGroupKey)].map(([key, group]) => {
        const blocks = group.flatMap((puzzle) => puzzle.blocks);
        return [key, blocksRules.getPuzzleText({ ...group[0], blocks }, messages).rules];
      }),
    );
    return puzzles.map((puzzle) => rulesByKey.get(getGroupKey(puzzle)) ?? '');
  },
};
