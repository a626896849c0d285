// A cell is one puzzle, or one part of a long one, set at a certain width.
import { clamp } from '../core/clamp';
import { sum } from '../core/lists';
import { estimateLabelEms, type Figure, type Size } from '../text/figure';
import { hasFurigana } from '../text/furigana';
import {
  createParagraph,
  scaleFigure,
  type Illustrations,
  type MeasureHeights,
  type Paragraph,
} from '../typeset/content';
import { createText, FURIGANA_SIZE_INCREASE, MIN_TEXT_SIZE, moveItems, type Item } from './sheet';

/** What a sheet shows of a puzzle. */
export interface SheetPuzzle {
  readonly number: number;
  /** Names the puzzle in a report of missing characters. */
  readonly origin: string;
  /** Absent if the page's own title names the puzzle. */
  readonly heading?: string;
  /** Heads each later part of a puzzle that takes more than a page. It fits on a line. */
  readonly continuedHeading: string;
  /** Stands at the end of the heading's line. */
  readonly note?: string;
  readonly rules?: string;
  readonly story: readonly string[];
  readonly clues: readonly string[];
  readonly illustrations: Illustrations;
  readonly figures: readonly Figure[];
  /** Returns the figures for a smaller area than that of `figures`. */
  readonly redrawFigures: (area: Size) => readonly Figure[];
  readonly workingLineCount: number;
}

export interface Cell {
  readonly puzzle: SheetPuzzle;
  /** Set if the puzzle has several cells. */
  readonly part?: 'first' | 'later';
  readonly width: number;
  readonly minHeight: number;
  /** The height above which the cell leaves the extra space empty. */
  readonly maxHeight: number;
  /** Returns the cell's items, relative to its top left corner, at a height of `height`. */
  draw(height: number): Item[];
}

/** Items relative to a top left corner, and the height that they take. */
export interface Box {
  readonly items: readonly Item[];
  readonly height: number;
}

export const COLUMN_GAP = 20;
export const SECTION_GAP = 9;
const PARAGRAPH_GAP_EMS = 0.45;
const HEADING_GAP = 8;
const LINE_PITCH = 22;
/** The fraction of a cell that is kept for its ruled lines, if it has any. */
const MIN_LINES_FRACTION = 0.5;
const NOTE_SIZE = 8.5;

/** The height of a heading of one line that has no furigana. */
export const HEADING_HEIGHT = 11 + HEADING_GAP;

export function layoutHeading(
  heading: string | undefined,
  note: string | undefined,
  width: number,
  measureHeights: MeasureHeights,
): Box {
  const noteItems: Item[] = note ? [{ type: 'note', text: note, x: 0, y: 2, width }] : [];
  if (heading === undefined) return { items: noteItems, height: note ? HEADING_HEIGHT - 4 : 0 };
  const size = hasFurigana(heading) ? 11 + FURIGANA_SIZE_INCREASE : 11;
  const paragraph = createText(heading, { size, isBold: true });
  const textWidth = width - (note ? estimateLabelEms(note) * NOTE_SIZE + 6 : 0);
  const [height] = measureHeights([{ ...paragraph, width: textWidth }]);
  return {
    items: [
      { type: 'paragraph', paragraph, x: 0, y: 0, width: textWidth },
      ...moveItems(noteItems, 0, height - 11),
    ],
    height: height + HEADING_GAP,
  };
}

/** Returns the size at which the text of `puzzle` is set where other puzzles have `size`. */
export const getTextSize = ({ story, clues }: SheetPuzzle, size: number): number =>
  [...story, ...clues].some(hasFurigana) ? size + FURIGANA_SIZE_INCREASE : size;

export function createParagraphs(
  puzzle: SheetPuzzle,
  baseSize: number,
): { story: Paragraph[]; clues: Paragraph[] } {
  const size = getTextSize(puzzle, baseSize);
  const style = { size, font: 'serif', minRubySize: MIN_TEXT_SIZE } as const;
  const indent = size * (0.85 + 0.53 * String(puzzle.clues.length).length);
  return {
    story: puzzle.story.map((text) => createParagraph(text, style)),
    clues: puzzle.clues.map((text, index) =>
      createParagraph(text, { ...style, marker: `${index + 1}.`, indent }, puzzle.illustrations),
    ),
  };
}

/** Returns a box for each of `paragraphs`, with the gap that follows it. */
export function layoutParagraphs(
  paragraphs: readonly Paragraph[],
  width: number,
  measureHeights: MeasureHeights,
): Box[] {
  const heights = measureHeights(paragraphs.map((paragraph) => ({ ...paragraph, width })));
  return paragraphs.map((paragraph, index) => ({
    items: [{ type: 'paragraph', paragraph, x: 0, y: 0, width }],
    height: heights[index] + PARAGRAPH_GAP_EMS * paragraph.size,
  }));
}

export function stackBoxes(boxes: readonly Box[]): Box {
  const items: Item[] = [];
  let height = 0;
  for (const box of boxes) {
    items.push(...moveItems(box.items, 0, height));
    height += box.height;
  }
  return { items, height };
}

export const getColumnWidth = (width: number, columnCount: number): number =>
  (width - (columnCount - 1) * COLUMN_GAP) / columnCount;

/** Sets `boxes` in two columns of nearly equal height, which together are `width` wide. */
export function balanceColumns(boxes: readonly Box[], width: number): Box {
  const totalHeight = sum(boxes.map(({ height }) => height));
  let leftCount = 0;
  let leftHeight = 0;
  while (leftCount < boxes.length && leftHeight + boxes[leftCount].height / 2 <= totalHeight / 2) {
    leftHeight += boxes[leftCount].height;
    leftCount++;
  }
  const left = stackBoxes(boxes.slice(0, leftCount));
  const right = stackBoxes(boxes.slice(leftCount));
  return {
    items: [...left.items, ...moveItems(right.items, (width + COLUMN_GAP) / 2, 0)],
    height: Math.max(left.height, right.height),
  };
}

export function createFigureItem(figure: Figure, scale: number, x: number, y: number): Item {
  return { type: 'figure', figure: scaleFigure(figure, scale), x, y, width: figure.width * scale };
}

/** The scales between which a figure is drawn. */
export interface ScaleRange {
  readonly min: number;
  readonly max: number;
}

/** Returns a cell with `figure` below `top`, and the puzzle's ruled lines below that. */
export function createStackedCell(
  puzzle: SheetPuzzle,
  width: number,
  top: Box,
  figure: Figure,
  scales: ScaleRange,
): Cell {
  const linesHeight = puzzle.workingLineCount * LINE_PITCH;
  return {
    puzzle,
    width,
    minHeight: top.height + figure.height * scales.min + linesHeight,
    maxHeight: linesHeight > 0 ? Infinity : top.height + figure.height * scales.max,
    draw(height) {
      const space = height - top.height;
      const reservedHeight = linesHeight && Math.max(linesHeight, MIN_LINES_FRACTION * space);
      const fittingScale = (space - reservedHeight) / figure.height;
      const scale = clamp(fittingScale, scales.min, scales.max);
      const left = (width - figure.width * scale) / 2;
      const y = top.height + figure.height * scale;
      const lines: Item = { type: 'ruledLines', x: 0, y, width, height: height - y };
      const figureItem = createFigureItem(figure, scale, left, top.height);
      return [...top.items, figureItem, ...(linesHeight > 0 ? [lines] : [])];
    },
  };
}

export const createFixedCell = (puzzle: SheetPuzzle, width: number, box: Box): Cell => ({
  puzzle,
  width,
  minHeight: box.height,
  maxHeight: box.height,
  draw: () => [...box.items],
});
