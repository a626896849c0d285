// Lays out the cells of one page, and shares its spare height among their rows.
import { formatRanges, groupBy, sum } from '../core/lists';
import type { Size } from '../text/figure';
import type { MeasureHeights, Paragraph } from '../typeset/content';
import { PAGE_GRIDS, ROW_GAP } from './arrangements';
import {
  COLUMN_GAP,
  layoutParagraphs,
  SECTION_GAP,
  stackBoxes,
  type Box,
  type Cell,
  type SheetPuzzle,
} from './cells';
import type { PerPage } from './options';
import { createText, moveItems, type Item } from './sheet';

export interface PageOptions {
  readonly body: Size;
  readonly perPage: PerPage;
  /** The heading of the ruled lines that fill a page's spare space. */
  readonly workingLabel: string;
}

/** The fraction of a page's height that is filled with ruled lines if it is left over. */
const MIN_WORKING_FRACTION = 0.25;
const MAX_EXTRA_ROW_GAP = 24;

/** A puzzle's own ruled lines count as used space up to this multiple of its least height. */
const MAX_LINED_GROWTH = 1.5;

export const createRulesParagraph = (rules: string, lead?: string): Paragraph =>
  createText(rules, { size: 9.5, lead });

const formatNumbers = (puzzles: readonly SheetPuzzle[]): string =>
  `${formatRanges(puzzles.map(({ number }) => number)).replaceAll(' ', ', ')}:`;

/** States each distinct rule once. If there are several, each lists the puzzles that it is for. */
export function layoutRules(
  cells: readonly Cell[],
  width: number,
  measureHeights: MeasureHeights,
): Box {
  const puzzles = cells.flatMap(({ puzzle, part }) =>
    puzzle.rules && part !== 'later' ? puzzle : [],
  );
  const isUniform =
    puzzles.length === cells.length && puzzles.every(({ rules }) => rules === puzzles[0].rules);
  const paragraphs = [...groupBy(puzzles, ({ rules = '' }) => rules)].map(([rules, group]) =>
    createRulesParagraph(rules, isUniform ? undefined : formatNumbers(group)),
  );
  const gap = { items: [], height: paragraphs.length > 0 ? SECTION_GAP : 0 };
  return stackBoxes([...layoutParagraphs(paragraphs, width, measureHeights), gap]);
}

function groupIntoRows(cells: readonly Cell[], width: number): Cell[][] {
  const rows: Cell[][] = [];
  let usedWidth = Infinity;
  for (const cell of cells) {
    if (usedWidth + cell.width > width + 0.01) {
      rows.push([]);
      usedWidth = 0;
    }
    rows[rows.length - 1].push(cell);
    usedWidth += cell.width + COLUMN_GAP;
  }
  return rows;
}

const getMinHeight = (row: readonly Cell[]): number =>
  Math.max(...row.map(({ minHeight }) => minHeight));

const sumRowHeights = (heights: readonly number[]): number =>
  sum(heights) + ROW_GAP * (heights.length - 1);

/** Returns heights that grow from each row's minimum towards its maximum by one common fraction. */
function computeRowHeights(
  rows: readonly (readonly Cell[])[],
  availableHeight: number,
  sharedHeight: number,
): number[] {
  const minHeights = rows.map(getMinHeight);
  const growths = rows.map((row, index) => {
    // A puzzle without clues grows only to its share of the page, if it fits in that.
    const maxHeights = row.map(({ puzzle, minHeight, maxHeight }) =>
      puzzle.clues.length === 0 && minHeight <= sharedHeight
        ? Math.min(maxHeight, sharedHeight)
        : Math.min(maxHeight, puzzle.workingLineCount > 0 ? minHeight : Infinity),
    );
    return Math.max(Math.max(...maxHeights) - minHeights[index], 0);
  });
  const spareHeight = Math.max(availableHeight - sumRowHeights(minHeights), 0);
  const fraction = Math.min(spareHeight / (sum(growths) || 1), 1);
  return minHeights.map((height, index) => height + fraction * growths[index]);
}

/** Returns the least height that `cells` take in rows of `width`. */
export const getMinRowsHeight = (cells: readonly Cell[], width: number): number =>
  sumRowHeights(groupIntoRows(cells, width).map(getMinHeight));

function layoutRows(
  cells: readonly Cell[],
  isLastPage: boolean,
  { body, perPage }: PageOptions,
  measureHeights: MeasureHeights,
): { rules: Box; rows: Cell[][]; heights: number[] } {
  const { width } = body;
  const rules = layoutRules(cells, width, measureHeights);
  const rows = groupIntoRows(cells, width);
  const availableHeight = body.height - rules.height;
  // The last page's rows do not take the space of the rows that it lacks.
  const rowCount = isLastPage ? Math.max(PAGE_GRIDS[perPage].rowCount, rows.length) : rows.length;
  const sharedHeight = (availableHeight + ROW_GAP) / rowCount - ROW_GAP;
  return { rules, rows, heights: computeRowHeights(rows, availableHeight, sharedHeight) };
}

/** Returns the fraction of a page's area that `cells` and their rules take. It is not the last page. */
export function computeUsedFraction(
  cells: readonly Cell[],
  options: PageOptions,
  measureHeights: MeasureHeights,
): number {
  const { width, height } = options.body;
  const { rules, rows, heights } = layoutRows(cells, false, options, measureHeights);
  const getUsedHeight = ({ puzzle, minHeight }: Cell, rowHeight: number): number =>
    puzzle.workingLineCount > 0 ? Math.min(rowHeight, MAX_LINED_GROWTH * minHeight) : rowHeight;
  const cellAreas = rows.flatMap((row, index) =>
    row.map((cell) => cell.width * getUsedHeight(cell, heights[index])),
  );
  return (rules.height * width + sum(cellAreas)) / (width * height);
}

export function drawPage(
  cells: readonly Cell[],
  isLastPage: boolean,
  options: PageOptions,
  measureHeights: MeasureHeights,
): Item[] {
  const { body, workingLabel } = options;
  const { width } = body;
  const { rules, rows, heights } = layoutRows(cells, isLastPage, options, measureHeights);
  const spareHeight = body.height - rules.height - sumRowHeights(heights);
  const hasWorking = spareHeight >= MIN_WORKING_FRACTION * body.height;
  const extraGap = hasWorking ? 0 : Math.min(spareHeight / rows.length, MAX_EXTRA_ROW_GAP);

  const items = [...rules.items];
  let y = rules.height;
  for (const [rowIndex, row] of rows.entries()) {
    let x = 0;
    for (const cell of row) {
      const cellItems = moveItems(cell.draw(heights[rowIndex]), x, y);
      items.push(...cellItems.map((item) => ({ ...item, origin: cell.puzzle.origin })));
      x += cell.width + COLUMN_GAP;
    }
    y += heights[rowIndex] + ROW_GAP + extraGap;
  }
  if (!hasWorking) return items;
  const paragraph = createText(workingLabel, { size: 9.5, isBold: true });
  const linesTop = y + 8;
  return [
    ...items,
    { type: 'paragraph', paragraph, x: 0, y: y + 4, width },
    { type: 'ruledLines', x: 0, y: linesTop, width, height: body.height - linesTop },
  ];
}
