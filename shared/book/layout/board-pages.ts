// The pages of a chapter whose puzzles are boards with no text. They share one grid.
import { splitIntoChunks } from '../../core/lists';
import { PRINTERS } from '../../kinds/printers';
import { estimateLabelEms, getFittingScale, type Figure, type Size } from '../../text/figure';
import {
  addSpace,
  alignInRow,
  createFigureBox,
  moveBox,
  overlayBoxes,
  stackBoxes,
  type Box,
  type Page,
} from './boxes';
import type { Chapter, NumberedPuzzle } from './chapter';
import type { Composer } from './composer';
import { canFit, createPuzzleHeading, createReferences, drawBoard, getScale } from './puzzle-parts';
import { createTechniquePages } from './techniques';

/** The arrangements of a page, from the fullest. */
const GRIDS: readonly (readonly [columnCount: number, rowCount: number])[] = [
  [2, 4],
  [2, 3],
  [2, 2],
  [1, 4],
  [1, 3],
  [1, 2],
  [1, 1],
];

/** Below this fraction of its natural size, a board leaves too little room for pencil marks. */
const MIN_PREFERRED_SCALE = 0.82;

/** A board with lines for working grows no further than this, and leaves the rest to its lines. */
const MAX_SCALE_ABOVE_LINES = 1.1;

const COLUMN_GAP = 22;
const ROW_GAP = 18;

function getCellSize({ area }: Composer, [columnCount, rowCount]: (typeof GRIDS)[number]): Size {
  return {
    width: (area.width + COLUMN_GAP) / columnCount - COLUMN_GAP,
    height: (area.height + ROW_GAP) / rowCount - ROW_GAP,
  };
}

/** Returns the part of `cell` that is left for the board of `puzzle`. */
function getBoardArea(composer: Composer, puzzle: NumberedPuzzle, cell: Size): Size {
  const { em, linePitch, style } = composer;
  const textHeight =
    createPuzzleHeading(composer, puzzle, cell.width).height + 1.5 * em + style.sizes.small;
  const linesHeight = PRINTERS[puzzle.kind].workingLineCount * linePitch;
  return { width: cell.width, height: cell.height - textHeight - linesHeight };
}

function canUseCell(
  composer: Composer,
  puzzle: NumberedPuzzle,
  board: Figure,
  cell: Size,
): boolean {
  const { references } = composer.text;
  const longestReference =
    (puzzle.hint ? references.hint(999) + references.separator : '') + references.answer(999);
  const area = getBoardArea(composer, puzzle, cell);
  return (
    canFit(board, area) &&
    getFittingScale(board, area) >= MIN_PREFERRED_SCALE &&
    estimateLabelEms(longestReference) * composer.style.sizes.small <= cell.width
  );
}

function createCell(composer: Composer, puzzle: NumberedPuzzle, cell: Size): Box {
  const area = getBoardArea(composer, puzzle, cell);
  const [board] = drawBoard(composer, puzzle, { area });
  const linesHeight = PRINTERS[puzzle.kind].workingLineCount * composer.linePitch;
  const maxScale = linesHeight > 0 ? Math.max(board.minScale, MAX_SCALE_ABOVE_LINES) : Infinity;
  const scale = Math.min(getScale(board, area), maxScale);
  // The heading and the references align with the board, unless they need the cell's width.
  const fillsCell =
    linesHeight > 0 || puzzle.title !== '' || board.width * scale < 0.55 * cell.width;
  const width = fillsCell ? cell.width : board.width * scale;
  const spareHeight = area.height - board.height * scale;
  const box = stackBoxes([
    createPuzzleHeading(composer, puzzle, width),
    addSpace(0.8 * composer.em, createFigureBox(board, scale, width)),
    composer.createRuledLines(linesHeight && linesHeight + spareHeight, width),
    createReferences(composer, puzzle, width),
  ]);
  return moveBox(box, (cell.width - width) / 2);
}

export function createBoardPages(composer: Composer, { puzzles }: Chapter): Page[] {
  const boards = puzzles.map((puzzle) => drawBoard(composer, puzzle)[0]);
  const grid =
    GRIDS.find((candidate) =>
      puzzles.every((puzzle, index) =>
        canUseCell(composer, puzzle, boards[index], getCellSize(composer, candidate)),
      ),
    ) ?? GRIDS[GRIDS.length - 1];
  const [columnCount, rowCount] = grid;
  const cell = getCellSize(composer, grid);

  const rowPitch = cell.height + ROW_GAP;
  const pendingRows = splitIntoChunks(puzzles, columnCount);

  /** Removes the next rows from `pendingRows`, and sets them from `firstRowIndex` to the bottom. */
  const takeRows = (firstRowIndex: number): Box =>
    overlayBoxes(
      pendingRows.splice(0, rowCount - firstRowIndex).map((rowPuzzles, index) => {
        const cells = rowPuzzles.map((puzzle) => createCell(composer, puzzle, cell));
        const row = alignInRow(cells, cell.width + COLUMN_GAP);
        // A board that is limited by its width sits a little above the middle of its cell.
        return moveBox(
          row,
          0,
          (firstRowIndex + index) * rowPitch + 0.35 * (cell.height - row.height),
        );
      }),
    );

  function addRowsBelow(box: Box): Box | undefined {
    const firstRowIndex = Math.ceil((box.height + ROW_GAP) / rowPitch);
    return firstRowIndex < rowCount ? overlayBoxes([box, takeRows(firstRowIndex)]) : undefined;
  }

  const pages: Page[] = [];
  /** The number of the last puzzle whose techniques have their pages. */
  let taughtNumber = 0;
  while (pendingRows.length > 0) {
    const untaughtPuzzles = pendingRows
      .slice(0, rowCount)
      .flat()
      .filter(({ number }) => number > taughtNumber);
    taughtNumber = untaughtPuzzles.at(-1)?.number ?? taughtNumber;
    const techniquePages = createTechniquePages(composer, untaughtPuzzles, addRowsBelow);
    for (const page of techniquePages) {
      // The first of `pages` is a left-hand one.
      if (page.facesNext && pages.length % 2 === 1) pages.push(composer.createNotesPage());
      pages.push(page);
    }
    if (techniquePages.length === 0)
      pages.push({ box: composer.fillWithNotes(takeRows(0)), margins: 'headed' });
  }
  return pages;
}
