// The pages of a chapter whose puzzles have a story and clues. A board faces its clues or is below them.
import { range } from '../../core/lists';
import type { Figure, Size } from '../../text/figure';
import {
  addSpace,
  breakIntoPages,
  createFigureBox,
  moveBox,
  overlayBoxes,
  stackBoxes,
  type Box,
  type Page,
} from './boxes';
import type { Chapter, NumberedPuzzle } from './chapter';
import type { Composer } from './composer';
import {
  createPuzzleHeading,
  createPuzzleText,
  createReferences,
  drawBoard,
  fitBoard,
  getScale,
} from './puzzle-parts';
import { createTechniquePages } from './techniques';

/** The sizes to which a board's labels may be reduced, if only that lets it face every clue. */
const REDUCED_LABEL_SIZES = [14, 12];

interface PuzzleLayouts {
  /** Absent if the puzzle does not fit on one page. */
  readonly single: Page | undefined;
  /** The puzzle on two or more pages, of which the last is a right-hand one. */
  readonly createSpread: () => Page[];
}

function layOutPuzzle(composer: Composer, puzzle: NumberedPuzzle): PuzzleLayouts {
  const { em, text, style } = composer;
  const { width } = composer.area;
  const references = createReferences(composer, puzzle, width);
  const height = composer.area.height - references.height - em;
  const area = { width, height };
  const footer = moveBox(references, 0, composer.area.height - references.height);
  const [story, clues] = createPuzzleText(composer, puzzle, text.puzzle(puzzle.number));
  const textBoxes = [createPuzzleHeading(composer, puzzle, width), ...story, ...clues];
  const firstClueIndex = textBoxes.length - clues.length;

  const createPages = (boxes: readonly Box[]): Page[] =>
    boxes.map((box, index) => ({
      box: overlayBoxes([
        composer.addNotes(box, height),
        ...(index === boxes.length - 1 ? [footer] : []),
      ]),
      margins: 'headed',
      runningHead: index > 0 ? text.continued(puzzle.number) : undefined,
    }));
  const createBoardBox = (board: Figure, boardArea: Size): Box =>
    addSpace(1.4 * em, createFigureBox(board, getScale(board, boardArea), width));
  const createBoardBoxes = (minTextSize: number): Box[] =>
    drawBoard(composer, puzzle, { area, minTextSize }).map((board) => createBoardBox(board, area));

  /** Returns `page` with the board below it, if that fits. */
  function addBoard(page: Box, minTextSize: number): Box | undefined {
    const freeArea = { width, height: height - page.height - 1.4 * em };
    const board = fitBoard(composer, puzzle, freeArea, { minTextSize });
    return board && stackBoxes([page, createBoardBox(board, freeArea)]);
  }

  /** Returns the pages, if the last two can hold the board and the text from `startIndex`. */
  function fitSpread(startIndex: number, minTextSize: number): Box[] | undefined {
    const textPages = breakIntoPages(textBoxes.slice(startIndex), height);
    if (textPages.length > 2) return undefined;
    const [leftPage, ...overflow] = textPages;
    const compactPage = overflow.length > 0 && addBoard(overflow[0], minTextSize);
    const rightPages = compactPage
      ? [compactPage]
      : breakIntoPages([...overflow, ...createBoardBoxes(minTextSize)], height);
    if (rightPages.length > 1) return undefined;
    const earlierPages =
      startIndex > 0 ? breakIntoPages(textBoxes.slice(0, startIndex), height) : [];
    return [...earlierPages, leftPage, ...rightPages];
  }

  /** Moves the story to an earlier page, then reduces the labels, and only then moves clues too. */
  function createSpread(): Page[] {
    const { small } = style.sizes;
    const attempts = [
      ...[small, ...REDUCED_LABEL_SIZES.filter((size) => size < small)].flatMap((size) =>
        [0, firstClueIndex].map((startIndex) => [startIndex, size]),
      ),
      ...range(textBoxes.length)
        .slice(firstClueIndex + 1)
        .map((startIndex) => [startIndex, small]),
    ];
    for (const [startIndex, minTextSize] of attempts) {
      const boxes = fitSpread(startIndex, minTextSize);
      if (boxes) return createPages(boxes);
    }
    return createPages(breakIntoPages([...textBoxes, ...createBoardBoxes(small)], height));
  }

  const textPages = breakIntoPages(textBoxes, height);
  const singleBox = textPages.length === 1 ? addBoard(textPages[0], style.sizes.small) : undefined;
  return { single: singleBox && createPages([singleBox])[0], createSpread };
}

/** Returns the pages that follow the chapter's opening page, so the first is a left-hand one. */
export function createStoryPages(composer: Composer, { puzzles }: Chapter): Page[] {
  const layouts = puzzles.map((puzzle) => layOutPuzzle(composer, puzzle));
  const prefersSpreads = 2 * layouts.filter(({ single }) => single).length < puzzles.length;
  const pages: Page[] = [];
  /** Since the last spread, the last puzzle that is alone on a left-hand page. */
  let expandable: { readonly index: number; readonly createSpread: () => Page[] } | undefined;

  /** Adds a page if it must, so that the page after `offset` further ones is a left-hand one. */
  function alignSpread(offset = 0): void {
    if ((pages.length + offset) % 2 === 1) {
      if (expandable) pages.splice(expandable.index, 1, ...expandable.createSpread());
      else pages.push(composer.createNotesPage());
    }
    expandable = undefined;
  }

  for (const [puzzleIndex, { single, createSpread }] of layouts.entries()) {
    for (const page of createTechniquePages(composer, [puzzles[puzzleIndex]])) {
      if (page.facesNext) alignSpread();
      pages.push(page);
    }
    const isLeftPage = pages.length % 2 === 0;
    if (single && !(prefersSpreads && isLeftPage)) {
      if (isLeftPage) expandable = { index: pages.length, createSpread };
      pages.push(single);
      continue;
    }
    const spread = createSpread();
    alignSpread(spread.length);
    pages.push(...spread);
  }
  return pages;
}
