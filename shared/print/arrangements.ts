// Chooses how each puzzle is set: the first arrangement, from its share of a page up, that it fits.
import { clamp } from '../core/clamp';
import type { Figure, Size } from '../text/figure';
import { mapWithMeasurer, type MeasureHeights, type Paragraph } from '../typeset/content';
import {
  balanceColumns,
  COLUMN_GAP,
  createFigureItem,
  createFixedCell,
  createParagraphs,
  createStackedCell,
  getColumnWidth,
  getTextSize,
  layoutHeading,
  layoutParagraphs,
  SECTION_GAP,
  stackBoxes,
  type Box,
  type Cell,
  type ScaleRange,
  type SheetPuzzle,
} from './cells';
import type { PerPage } from './options';

export const PAGE_GRIDS: Readonly<Record<PerPage, { columnCount: number; rowCount: number }>> = {
  1: { columnCount: 1, rowCount: 1 },
  2: { columnCount: 1, rowCount: 2 },
  4: { columnCount: 2, rowCount: 2 },
  6: { columnCount: 2, rowCount: 3 },
  12: { columnCount: 3, rowCount: 4 },
};

export const ROW_GAP = 16;

const MIN_TEXT_WIDTH = 180;

/** The most by which a figure's labels may be larger than the text beside it. */
const MAX_LABEL_EXCESS = 0.5;

/** Up to this many clues are set in one column above a figure. */
const MAX_SINGLE_COLUMN_CLUES = 8;

interface Arrangement {
  readonly width: number;
  readonly maxHeight: number;
  readonly textSize: number;
  /** Whether the text is beside the figure, and not above it. */
  readonly isSideBySide?: boolean;
  /** Whether the figure must be at least its natural size, where its width allows. */
  readonly needsNaturalSize?: boolean;
  /** Whether a figure grows with the text beside it, even beyond its `maxScale`. */
  readonly isEnlarged?: boolean;
}

export function listArrangements(area: Size, perPage: PerPage): Arrangement[] {
  const { columnCount, rowCount } = PAGE_GRIDS[perPage];
  const fullPage = { width: area.width, maxHeight: area.height };
  const halfPage = { width: area.width, maxHeight: (area.height - ROW_GAP) / 2 };
  const columns = [3, 2]
    .filter((count) => count <= columnCount)
    .map((count) => ({ ...halfPage, width: getColumnWidth(area.width, count), textSize: 9.5 }));
  const sharedPage = [
    ...columns,
    { ...halfPage, textSize: 9.5, isSideBySide: true },
    { ...halfPage, textSize: 9, isSideBySide: true },
    { ...halfPage, textSize: 9.5 },
  ];
  return [
    ...(rowCount > 1 ? sharedPage : [{ ...fullPage, textSize: 12, needsNaturalSize: true }]),
    { ...fullPage, textSize: 10.5, needsNaturalSize: true },
    { ...fullPage, textSize: 10 },
    { ...fullPage, textSize: 9 },
  ];
}

/** Returns the arrangement at `textSize` of a small puzzle that has all of `area`. */
export const createEnlargedArrangement = (area: Size, textSize: number): Arrangement => ({
  width: area.width,
  maxHeight: area.height,
  textSize,
  isEnlarged: true,
});

const hasText = ({ story, clues }: SheetPuzzle): boolean => story.length + clues.length > 0;

/** Returns `undefined` if `figure` is wider than `width` at its `minScale`. */
export function getScaleRange(
  figure: Figure,
  width: number,
  textSize?: number,
): ScaleRange | undefined {
  const fittingScale = width / figure.width;
  if (fittingScale < figure.minScale - 1e-9) return undefined;
  const labelSize = figure.labels.at(0)?.fontSize;
  const textScale = textSize && labelSize ? (textSize + MAX_LABEL_EXCESS) / labelSize : Infinity;
  const max = Math.min(fittingScale, figure.maxScale, textScale);
  return { min: figure.minScale, max: Math.max(max, figure.minScale) };
}

const layoutStory = (
  story: readonly Paragraph[],
  width: number,
  measureHeights: MeasureHeights,
): Box =>
  stackBoxes([
    ...layoutParagraphs(story, width, measureHeights),
    { items: [], height: story.length > 0 ? SECTION_GAP / 2 : 0 },
  ]);

function arrangeSideBySide(
  puzzle: SheetPuzzle,
  { width, maxHeight, textSize }: Arrangement,
  measureHeights: MeasureHeights,
): Cell | undefined {
  const [figure] = puzzle.figures;
  const scales = getScaleRange(figure, width - MIN_TEXT_WIDTH - COLUMN_GAP, textSize);
  if (!scales || !hasText(puzzle)) return undefined;
  const scale = Math.max(Math.min(scales.max, 1, (0.88 * maxHeight) / figure.height), scales.min);
  const figureLeft = width - figure.width * scale;
  const { story, clues } = createParagraphs(puzzle, textSize);
  const heading = layoutHeading(puzzle.heading, puzzle.note, width, measureHeights);
  const textWidth = figureLeft - COLUMN_GAP;
  const text = stackBoxes([
    layoutStory(story, textWidth, measureHeights),
    ...layoutParagraphs(clues, textWidth, measureHeights),
  ]);
  const body: Box = {
    items: [...text.items, createFigureItem(figure, scale, figureLeft, 0)],
    height: Math.max(text.height, figure.height * scale),
  };
  return createFixedCell(puzzle, width, stackBoxes([heading, body]));
}

function arrangeStacked(
  puzzle: SheetPuzzle,
  { width, textSize, needsNaturalSize, isEnlarged }: Arrangement,
  measureHeights: MeasureHeights,
): Cell | undefined {
  const [figure] = puzzle.figures;
  const isWorded = hasText(puzzle);
  const maxScale = isEnlarged && isWorded ? Infinity : figure.maxScale;
  const scales = getScaleRange(
    { ...figure, maxScale },
    width,
    isWorded ? getTextSize(puzzle, textSize) : undefined,
  );
  if (!scales || (isWorded && width < MIN_TEXT_WIDTH)) return undefined;
  const { story, clues } = createParagraphs(puzzle, textSize);
  const hasColumns =
    clues.length > MAX_SINGLE_COLUMN_CLUES && getColumnWidth(width, 2) >= MIN_TEXT_WIDTH;
  const clueWidth = hasColumns ? getColumnWidth(width, 2) : width;
  const clueBoxes = layoutParagraphs(clues, clueWidth, measureHeights);
  const top = stackBoxes([
    layoutHeading(puzzle.heading, puzzle.note, width, measureHeights),
    layoutStory(story, width, measureHeights),
    hasColumns ? balanceColumns(clueBoxes, width) : stackBoxes(clueBoxes),
    { items: [], height: isWorded ? SECTION_GAP : 0 },
  ]);
  const min = needsNaturalSize ? clamp(1, scales.min, scales.max) : scales.min;
  return createStackedCell(puzzle, width, top, figure, { ...scales, min });
}

/** Returns a cell for each of `puzzles` in the first of `arrangements` that it fits, if any. */
export function arrangePuzzles(
  puzzles: readonly SheetPuzzle[],
  arrangements: readonly Arrangement[],
  measureHeights: MeasureHeights,
): Map<SheetPuzzle, Cell> {
  const cellsByPuzzle = new Map<SheetPuzzle, Cell>();
  for (const arrangement of arrangements) {
    const arrange = arrangement.isSideBySide ? arrangeSideBySide : arrangeStacked;
    const cells = mapWithMeasurer(
      puzzles.filter((puzzle) => puzzle.figures.length === 1 && !cellsByPuzzle.has(puzzle)),
      measureHeights,
      (puzzle, measure) => arrange(puzzle, arrangement, measure),
    );
    for (const cell of cells)
      if (cell && cell.minHeight <= arrangement.maxHeight) cellsByPuzzle.set(cell.puzzle, cell);
  }
  return cellsByPuzzle;
}
