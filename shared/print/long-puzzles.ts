// Sets a puzzle that does not fit on one page: its text in two columns, and then its figures.
import type { Size } from '../text/figure';
import type { MeasureHeights, Paragraph } from '../typeset/content';
import { getScaleRange } from './arrangements';
import {
  balanceColumns,
  createFixedCell,
  createParagraphs,
  createStackedCell,
  getColumnWidth,
  layoutHeading,
  layoutParagraphs,
  stackBoxes,
  type Box,
  type Cell,
  type SheetPuzzle,
} from './cells';

/** Tried in turn, until the text fits on one page, or else on two. */
const TEXT_SIZES = [11, 10, 9, 8.5, 8];
const MULTIPAGE_TEXT_SIZE = 9;

/** The rest of a second page is for its heading, and for the space that page breaks waste. */
const SECOND_PAGE_FRACTION = 0.85;

/** A paragraph of this many characters is less tall than a column, in any script. */
const MAX_PARAGRAPH_LENGTH = 400;

const CHUNK = new RegExp(
  `.{1,${MAX_PARAGRAPH_LENGTH}}$|.{1,${MAX_PARAGRAPH_LENGTH}}[ 。]|.{${MAX_PARAGRAPH_LENGTH}}`,
  'gsu',
);

/** Splits `paragraph`, so that a column can end inside it. Only the first part has its marker. */
function splitParagraph(paragraph: Paragraph): Paragraph[] {
  const segments = typeof paragraph.text === 'string' ? [{ text: paragraph.text }] : paragraph.text;
  const parts: (typeof segments)[number][][] = [];
  let length = Infinity;
  for (const segment of segments)
    for (const text of segment.text.match(CHUNK) ?? []) {
      if (length + text.length > MAX_PARAGRAPH_LENGTH) {
        parts.push([]);
        length = 0;
      }
      parts[parts.length - 1].push({ ...segment, text });
      length += text.length;
    }
  if (parts.length <= 1) return [paragraph];
  return parts.map((text, index) => ({
    ...paragraph,
    text,
    marker: index === 0 ? paragraph.marker : undefined,
  }));
}

/** Returns how many of `boxes`, at least one, fit in two balanced columns of `area`. */
function countFittingBoxes(boxes: readonly Box[], area: Size): number {
  let count = 1;
  while (
    count < boxes.length &&
    balanceColumns(boxes.slice(0, count + 1), area.width).height <= area.height
  )
    count++;
  return count;
}

/**
 * @param area The space on an empty page that states the puzzle's rules.
 * @param firstHeight The part of that height which is free on the first page.
 */
export function arrangeLongPuzzle(
  puzzle: SheetPuzzle,
  area: Size,
  measureHeights: MeasureHeights,
  firstHeight = area.height,
): Cell[] {
  const { width } = area;
  const firstHeading = layoutHeading(puzzle.heading, puzzle.note, width, measureHeights);
  const laterHeading = layoutHeading(puzzle.continuedHeading, undefined, width, measureHeights);
  const cells: Cell[] = [];
  const getHeading = (): Box => (cells.length === 0 ? firstHeading : laterHeading);
  const getTextArea = (): Size => ({
    width,
    height: (cells.length === 0 ? firstHeight : area.height) - getHeading().height,
  });

  function layoutText(size: number): Box[] {
    const { story, clues } = createParagraphs(puzzle, size);
    const paragraphs = [...story, ...clues].flatMap(splitParagraph);
    return layoutParagraphs(paragraphs, getColumnWidth(width, 2), measureHeights);
  }

  const findTextSize = (height: number): number | undefined =>
    TEXT_SIZES.find((size) => balanceColumns(layoutText(size), width).height <= height);
  const { height: firstTextHeight } = getTextArea();
  const textSize =
    findTextSize(firstTextHeight) ??
    findTextSize(firstTextHeight + SECOND_PAGE_FRACTION * area.height);
  const boxes = layoutText(textSize ?? MULTIPAGE_TEXT_SIZE);
  while (boxes.length > 0) {
    const columns = balanceColumns(boxes.splice(0, countFittingBoxes(boxes, getTextArea())), width);
    cells.push(createFixedCell(puzzle, width, stackBoxes([getHeading(), columns])));
  }
  for (const figure of puzzle.figures) {
    const { minScale } = figure;
    const scales = getScaleRange(figure, width) ?? { min: minScale, max: minScale };
    cells.push(createStackedCell(puzzle, width, getHeading(), figure, scales));
  }
  return cells.map((cell, index) => ({ ...cell, part: index === 0 ? 'first' : 'later' }));
}
