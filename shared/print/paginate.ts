// Fills pages with puzzles in order.
import { findMinBy } from '../core/lists';
import type { Size } from '../text/figure';
import { mapWithMeasurer, type MeasureHeights } from '../typeset/content';
import {
  arrangePuzzles,
  createEnlargedArrangement,
  listArrangements,
  ROW_GAP,
} from './arrangements';
import {
  HEADING_HEIGHT,
  layoutParagraphs,
  SECTION_GAP,
  type Cell,
  type SheetPuzzle,
} from './cells';
import { arrangeLongPuzzle } from './long-puzzles';
import { PER_PAGE_CHOICES } from './options';
import {
  computeUsedFraction,
  createRulesParagraph,
  drawPage,
  getMinRowsHeight,
  layoutRules,
  type PageOptions,
} from './page-layout';
import type { Item } from './sheet';

/** The fraction of each page but the last that puzzles should take. Lines for working do not count. */
const MIN_USED_FRACTION = 0.5;

/** Tried in turn for puzzles that take less than `MIN_USED_FRACTION` at every usual size. */
const ENLARGED_TEXT_SIZES = [14, 16, 18];

/** Tried in turn for a figure that is redrawn to fit below other puzzles. */
const REDRAWN_HEIGHT_FRACTIONS = [0.99, 0.85];

/** Returns the most space that a figure can have: a page with a heading and nothing else. */
export const getFigureArea = ({ width, height }: Size): Size => ({
  width,
  height: height - HEADING_HEIGHT,
});

/** Returns the height that the rules of `cells` take at most, whatever their puzzles' numbers. */
function measureRules(
  cells: readonly Cell[],
  { body, perPage }: PageOptions,
  measureHeights: MeasureHeights,
): number {
  // Every list of numbers is assumed to be the longest, so that each rule is measured once.
  const longestLead = '000, '.repeat(Math.ceil(perPage / 2));
  const measureLongestLead: MeasureHeights = (paragraphs) =>
    measureHeights(paragraphs.map((p) => (p.lead ? { ...p, lead: longestLead } : p)));
  return layoutRules(cells, body.width, measureLongestLead).height;
}

function canSharePage(
  cells: readonly Cell[],
  options: PageOptions,
  measureHeights: MeasureHeights,
): boolean {
  const { body, perPage } = options;
  const height = measureRules(cells, options, measureHeights) + getMinRowsHeight(cells, body.width);
  return cells.length <= perPage && height <= body.height;
}

/** Yields `puzzle`, and then copies of it whose figure is whole but has smaller cells. */
function* enumerateCompactVersions(puzzle: SheetPuzzle, width: number): Generator<SheetPuzzle> {
  yield puzzle;
  if (puzzle.figures.length !== 1) return;
  const [{ height, minScale, labels }] = puzzle.figures;
  for (const fraction of REDRAWN_HEIGHT_FRACTIONS) {
    const figures = puzzle.redrawFigures({ width, height: fraction * height * minScale });
    const isWhole = figures.length === 1 && figures[0].labels.length >= labels.length;
    if (isWhole && figures[0].minScale >= minScale) yield { ...puzzle, figures };
  }
}

/** Returns `puzzle` set smaller, if it then fits in `area`. */
function shrinkPuzzle(
  puzzle: SheetPuzzle,
  area: Size,
  measureHeights: MeasureHeights,
): Cell | undefined {
  const arrangements = listArrangements(area, 1);
  for (const version of enumerateCompactVersions(puzzle, area.width)) {
    const cell = arrangePuzzles([version], arrangements, measureHeights).get(version);
    if (cell) return cell;
  }
  return undefined;
}

/** Returns the puzzles of `page` in larger arrangements, which use half of it if any can. */
function enlargePuzzles(
  page: readonly Cell[],
  options: PageOptions,
  measureHeights: MeasureHeights,
): readonly Cell[] {
  if (page.some(({ part }) => part)) return page;
  const puzzles = page.map(({ puzzle }) => puzzle);
  const { width } = options.body;
  const height = options.body.height - measureRules(page, options, measureHeights);
  const share = { width, height: (height + ROW_GAP) / page.length - ROW_GAP };
  const getUsedFraction = (cells: readonly Cell[]): number =>
    computeUsedFraction(cells, options, measureHeights);
  const usualArrangements = [
    ...PER_PAGE_CHOICES.filter((count) => count >= page.length && count < options.perPage).map(
      (count) => listArrangements({ width, height }, count),
    ),
    listArrangements(share, 1),
  ];
  const stages = [
    usualArrangements,
    ...ENLARGED_TEXT_SIZES.map((size) => [[createEnlargedArrangement(share, size)]]),
  ];
  let largestCells = page;
  for (const stage of stages) {
    const candidates = stage
      .map((arrangements) => arrangePuzzles(puzzles, arrangements, measureHeights))
      .map((cellsByPuzzle) => page.map((cell) => cellsByPuzzle.get(cell.puzzle) ?? cell))
      .filter((cells) => canSharePage(cells, options, measureHeights));
    largestCells =
      findMinBy([largestCells, ...candidates], (cells) => -getUsedFraction(cells)) ?? page;
    if (getUsedFraction(largestCells) >= MIN_USED_FRACTION) break;
  }
  return largestCells;
}

/**
 * Returns the items of each page. A page has at most `perPage` puzzles, and fewer if they need it. If
 * they would take less than half of it, the next puzzle shrinks to join them. Failing that they grow,
 * and if they cannot grow enough, the next puzzle's text starts below them.
 */
export function paginatePuzzles(
  puzzles: readonly SheetPuzzle[],
  options: PageOptions,
  measureHeights: MeasureHeights,
): Item[][] {
  const { body, perPage } = options;
  const distinctRules = [...new Set(puzzles.flatMap(({ rules }) => rules ?? []))];
  const rulesHeights = layoutParagraphs(
    distinctRules.map((rules) => createRulesParagraph(rules)),
    body.width,
    measureHeights,
  ).map(({ height }) => height + SECTION_GAP);
  const area = { width: body.width, height: body.height - Math.max(0, ...rulesHeights) };
  const cellsByPuzzle = arrangePuzzles(puzzles, listArrangements(area, perPage), measureHeights);
  const isSparse = (page: readonly Cell[]): boolean =>
    computeUsedFraction(page, options, measureHeights) < MIN_USED_FRACTION;

  /** Returns the cells of `puzzle`, which follows `page`. */
  function createCells(puzzle: SheetPuzzle, page: readonly Cell[] | undefined): Cell[] {
    const wholeCell = cellsByPuzzle.get(puzzle);
    const cells = wholeCell ? [wholeCell] : arrangeLongPuzzle(puzzle, area, measureHeights);
    if (!page || page.length === perPage) return cells;
    const extendedPage = [...page, cells[0]];
    if (canSharePage(extendedPage, options, measureHeights) || !isSparse(page)) return cells;
    const usedHeight =
      measureRules(extendedPage, options, measureHeights) + getMinRowsHeight(page, body.width);
    const freeHeight = Math.floor(body.height - usedHeight - ROW_GAP);
    const smallerCell = shrinkPuzzle(puzzle, { ...area, height: freeHeight }, measureHeights);
    if (smallerCell) return [smallerCell];
    if (!isSparse(enlargePuzzles(page, options, measureHeights))) return cells;
    const parts = arrangeLongPuzzle(puzzle, area, measureHeights, freeHeight);
    const isWorded = parts.length > puzzle.figures.length;
    return isWorded && parts[0].minHeight <= freeHeight ? parts : cells;
  }

  const pages: Cell[][] = [];
  for (const puzzle of puzzles)
    for (const cell of createCells(puzzle, pages.at(-1))) {
      const page = pages.at(-1);
      if (page && canSharePage([...page, cell], options, measureHeights)) page.push(cell);
      else pages.push([cell]);
    }
  mapWithMeasurer(pages, measureHeights, (page, measure) => layoutRules(page, body.width, measure));
  return pages.map((page, index) => {
    const isLastPage = index === pages.length - 1;
    const canGrow = !isLastPage && isSparse(page);
    const pageCells = canGrow ? enlargePuzzles(page, options, measureHeights) : page;
    return drawPage(pageCells, isLastPage, options, measureHeights);
  });
}
