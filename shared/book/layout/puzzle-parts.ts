// The parts of a puzzle that every arrangement of a page has.
import type { BoardOptions } from '../../kinds/print-contract';
import { PRINTERS } from '../../kinds/printers';
import type { Kind, Positions } from '../../kinds/registry';
import { getFittingScale, type Figure, type Size } from '../../text/figure';
import type { ManuscriptPuzzle } from '../manuscript';
import { ANCHORS } from './anchors';
import {
  addSpace,
  createRectangle,
  moveBox,
  overlayBoxes,
  stackBoxes,
  type Box,
  type GetPageNumber,
} from './boxes';
import type { NumberedPuzzle } from './chapter';
import type { Composer } from './composer';

export function drawBoard<K extends Kind>(
  { style, area, pictures, boardsByPuzzle }: Composer,
  { kind, puzzle }: ManuscriptPuzzle<K>,
  overrides: Partial<BoardOptions<Positions[K]>> = {},
): Figure[] {
  const options = { area, minTextSize: style.sizes.small, ...overrides };
  const drawFigures = (): Figure[] => PRINTERS[kind].drawBoard(puzzle, { ...options, pictures });
  if (options.position) return drawFigures();
  const boardsByKey = boardsByPuzzle.get(puzzle) ?? new Map<string, Figure[]>();
  const key = JSON.stringify(options);
  const boards = boardsByKey.get(key) ?? drawFigures();
  boardsByPuzzle.set(puzzle, boardsByKey.set(key, boards));
  return boards;
}

/** Returns the largest scale at which `figure` fits in `area` and does not look oversized. */
export const getScale = (figure: Figure, area: Size): number =>
  Math.min(getFittingScale(figure, area), figure.maxScale);

/** A figure that is drawn for an area fits it exactly, so comparisons allow for this. */
const ROUNDING_ERROR = 1e-6;

export const canFit = (figure: Figure, area: Size): boolean =>
  getFittingScale(figure, area) >= figure.minScale - ROUNDING_ERROR;

/** The fraction of its width that a board must keep when it is redrawn for a smaller area. */
const MIN_WIDTH_FRACTIONS = { writing: 0.8, reading: 0.72 };

/** A board that keeps those fractions also keeps this much of its height, so no lower area is tried. */
const MIN_HEIGHT_FRACTION = 0.65;

const listWords = ({ labels }: Figure): string[] =>
  labels.flatMap(({ text }) => text.match(/\p{sc=Latin}+|\d+/gu) ?? []);

/** Returns the board of `puzzle` for `area`, unless it would lose a part or be too small there. */
export function fitBoard<K extends Kind>(
  composer: Composer,
  puzzle: ManuscriptPuzzle<K>,
  area: Size,
  options: Partial<BoardOptions<Positions[K]>> = {},
): Figure | undefined {
  const { minTextSize = composer.style.sizes.small } = options;
  const fullBoards = drawBoard(composer, puzzle, options);
  if (fullBoards.length !== 1) return undefined;
  const [fullBoard] = fullBoards;
  if (canFit(fullBoard, area)) return fullBoard;
  if (area.height < MIN_HEIGHT_FRACTION * fullBoard.height * fullBoard.minScale) return undefined;
  const [board, ...otherParts] = drawBoard(composer, puzzle, { ...options, area });
  const isWhole = otherParts.length === 0 && board.labels.length >= fullBoard.labels.length;
  const fullWords = new Set(listWords(fullBoard));
  const breaksWord = listWords(board).some((word) => !fullWords.has(word));
  const isLegible =
    !breaksWord &&
    board.labels.every(({ fontSize }) => fontSize * board.minScale > minTextSize - ROUNDING_ERROR);
  const minFraction = MIN_WIDTH_FRACTIONS[options.position ? 'reading' : 'writing'];
  const minWidth = minFraction * fullBoard.width * fullBoard.minScale;
  return isWhole && isLegible && board.width * getScale(board, area) >= minWidth
    ? board
    : undefined;
}

/** Keeps a number that ends a clause, as in “= 3.” or “(clue 4)”, on the line of the word before it. */
export const bindFinalNumbers = (text: string): string =>
  text.replace(/ (?=\d+[.,;:)])/g, '\u00a0');

/** Returns the number of `puzzle`, with its title if it has one. */
export function createPuzzleHeading(
  composer: Composer,
  puzzle: NumberedPuzzle,
  width: number,
): Box {
  const { style, text, em } = composer;
  const { number, title, variant } = puzzle;
  const size = style.sizes.subheading;
  const origin = text.puzzle(number);

  function createCenteredHeading(): Box {
    const align = 'center';
    return stackBoxes([
      composer.createLabel(origin, { width, size: em, variant: 'capitals', align }),
      ...(title ? [composer.createText(title, { width, size: 1.2 * size, align, origin })] : []),
    ]);
  }

  function createTabbedHeading(): Box {
    const padding = 0.25 * size;
    const tabWidth = Math.max(String(number).length, 2) * 0.6 * size + 3 * padding;
    const tabHeight = size + 2 * padding;
    const titleLeft = tabWidth + 0.6 * size;
    const label = composer.createLabel(String(number), {
      width: tabWidth,
      size,
      isBold: true,
      gray: 1,
      align: 'center',
    });
    const titleOptions = { width: width - titleLeft, size, isBold: true, origin };
    return overlayBoxes([
      createRectangle(tabWidth, tabHeight),
      moveBox(label, 0, padding),
      ...(title ? [moveBox(composer.createText(title, titleOptions), titleLeft, padding)] : []),
    ]);
  }

  const box = stackBoxes([
    style.isCentered ? createCenteredHeading() : createTabbedHeading(),
    ...(variant ? [composer.createText(variant, { width, size: style.sizes.small })] : []),
  ]);
  return { ...box, anchors: [ANCHORS.puzzle(number)], keepsWithNext: true };
}

/** Returns the pages of the hint and the answer of `puzzle`, as one line. */
export function createReferences(composer: Composer, puzzle: NumberedPuzzle, width: number): Box {
  const { number, hint } = puzzle;
  const { references } = composer.text;
  const formatReferences = (getPageNumber: GetPageNumber): string =>
    [
      ...(hint ? [references.hint(getPageNumber(ANCHORS.hint(number)))] : []),
      references.answer(getPageNumber(ANCHORS.answer(number))),
    ].join(references.separator);
  const align = composer.style.isCentered ? 'center' : 'right';
  return addSpace(0.7 * composer.em, composer.createNote(formatReferences, { width, align }));
}

/** Returns the story and the numbered clues of a puzzle. */
export function createPuzzleText(
  composer: Composer,
  { story, clues, pictureLabels }: ManuscriptPuzzle,
  origin?: string,
): [story: Box[], clues: Box[]] {
  const size = composer.getTextSize([...story, ...clues]);
  const addSpaceAbove = (boxes: readonly Box[]): Box[] =>
    boxes.map((box, index) => (index === 0 ? addSpace(composer.em, box) : box));
  return [
    addSpaceAbove(
      story.flatMap((paragraph) => composer.createParagraphs(paragraph, { origin, size })),
    ),
    addSpaceAbove(composer.createList(clues, { origin, size, pictureLabels })),
  ];
}
