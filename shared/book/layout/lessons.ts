// A worked example, and the pages of a kind's rules.
import { KIND_BOOKS } from '../../kinds/books';
import type { BoardOptions } from '../../kinds/print-contract';
import type { Kind, Positions, Puzzles } from '../../kinds/registry';
import type { Figure, Size } from '../../text/figure';
import type { Demonstration } from '../manuscript';
import { ANCHORS } from './anchors';
import { addSpace, alignInRow, createFigureBox, stackBoxes, type Box, type Page } from './boxes';
import { findCommonVariant } from './chapter';
import type { Composer } from './composer';
import { bindFinalNumbers, createPuzzleText, drawBoard, fitBoard, getScale } from './puzzle-parts';

const COLUMN_GAP = 14;

/** A board that is only read can be smaller than one that is written on. */
const READING_SCALE = 0.8;

/** The scales that are tried in turn for an enlarged board. */
const ENLARGED_SCALES = [1.3, 1.15, 1, 0.9, READING_SCALE];

type Captions = readonly [before: string, after: string];
type BoardState<K extends Kind> = Partial<BoardOptions<Positions[K]>>;

/** Returns the board's states before and after the steps. A single step's new entries stand out. */
const getBoardStates = <K extends Kind>({
  before,
  after,
  highlighted,
  steps,
}: Demonstration<K>): [before: BoardState<K>, after: BoardState<K>] => [
  { position: before, highlighted },
  { position: after, highlighted, previousPosition: steps.length === 1 ? before : undefined },
];

function createBoardBox(
  composer: Composer,
  board: Figure,
  area: Size,
  caption?: string,
  maxScale = READING_SCALE,
): Box {
  const { em } = composer;
  const { width } = area;
  const scale = Math.min(getScale(board, area), Math.max(board.minScale, maxScale));
  const notes = caption ? [composer.createNote(caption, { width, align: 'center' })] : [];
  const boxes = [
    createFigureBox(board, scale, width),
    ...notes.map((note) => addSpace(0.6 * em, note)),
  ];
  return addSpace(1.3 * em, stackBoxes(boxes));
}

/** Returns the boards before and after the steps side by side, or `undefined` if they do not fit. */
function createBoardPair(
  composer: Composer,
  demonstration: Demonstration,
  captions: Captions,
): Box | undefined {
  const area = { width: (composer.area.width - COLUMN_GAP) / 2, height: composer.area.height / 2 };
  const boards = getBoardStates(demonstration).flatMap(
    (state) => fitBoard(composer, demonstration, area, state) ?? [],
  );
  if (boards.length < 2) return undefined;
  const minScale = Math.max(...boards.map((board) => board.minScale));
  const cells = boards.map((board, index) =>
    createBoardBox(composer, { ...board, minScale }, area, captions[index]),
  );
  return addSpace(1.3 * composer.em, alignInRow(cells, area.width + COLUMN_GAP));
}

/** Returns a box for each part of the board of `demonstration` in `state`, at the page's width. */
function createBoardBoxes<K extends Kind>(
  composer: Composer,
  demonstration: Demonstration<K>,
  state: BoardState<K>,
  caption?: string,
  maxScale?: number,
): Box[] {
  const area = { width: composer.area.width, height: composer.area.height - 4 * composer.em };
  return drawBoard(composer, demonstration, { ...state, area }).map((board) =>
    createBoardBox(composer, board, area, caption, maxScale),
  );
}

function createStepBoxes(composer: Composer, { steps }: Demonstration): Box[] {
  const stepTexts = steps.map(bindFinalNumbers);
  const [firstStep, ...otherSteps] =
    steps.length === 1 ? composer.createParagraphs(stepTexts[0]) : composer.createList(stepTexts);
  return [addSpace(1.3 * composer.em, firstStep), ...otherSteps];
}

/** Some steps leave no entry on the board, such as a calculation or a fact about a hidden order. */
function hasBoardChange(composer: Composer, demonstration: Demonstration): boolean {
  const [beforeDrawing, afterDrawing] = getBoardStates(demonstration).map((state) =>
    JSON.stringify(drawBoard(composer, demonstration, state)),
  );
  return beforeDrawing !== afterDrawing;
}

/**
 * Returns `introduction`, and then the puzzle and the steps of `demonstration`, kept on one page if
 * they fit. The board after the steps is left out if it alone would need another page.
 *
 * @param isEnlarged Whether the boards are one above the other, and as large as one page allows.
 */
export function createDemonstration<K extends Kind>(
  composer: Composer,
  introduction: readonly Box[],
  demonstration: Demonstration<K>,
  captions: Captions,
  isEnlarged = false,
): Box[] {
  const [before, after] = getBoardStates(demonstration);
  const createBoards = (state: BoardState<K>, caption?: string, maxScale?: number): Box[] =>
    createBoardBoxes(composer, demonstration, state, caption, maxScale);
  // Without clues, a board that moved to the next page would leave the heading alone.
  const keepsWithNext = demonstration.clues.length > 0;
  const arrangeBoxes = (boardsAbove: readonly Box[], boardsBelow: readonly Box[] = []): Box[] => [
    ...introduction,
    ...createPuzzleText(composer, demonstration).flat(),
    ...boardsAbove.map((box) => ({ ...box, keepsWithNext })),
    ...createStepBoxes(composer, demonstration),
    ...boardsBelow,
  ];
  const countPages = (boxes: readonly Box[]): number => composer.createPages(boxes).length;

  const changesBoard = hasBoardChange(composer, demonstration);
  const stackBoards = (maxScale?: number): Box[] =>
    changesBoard
      ? arrangeBoxes(
          createBoards(before, captions[0], maxScale),
          createBoards(after, captions[1], maxScale),
        )
      : arrangeBoxes(createBoards(before, undefined, maxScale));

  function selectArrangement(): Box[] {
    const enlargedScale = isEnlarged
      ? ENLARGED_SCALES.find((scale) => countPages(stackBoards(scale)) === 1)
      : undefined;
    if (enlargedScale !== undefined || !changesBoard) return stackBoards(enlargedScale);
    const pair = createBoardPair(composer, demonstration, captions);
    if (pair) return arrangeBoxes([pair]);
    const withOneBoard = arrangeBoxes(createBoards(before));
    const withBothBoards = stackBoards();
    return countPages(withBothBoards) > countPages(withOneBoard) ? withOneBoard : withBothBoards;
  }

  const boxes = selectArrangement();
  if (countPages(boxes) > 1) return boxes;
  return boxes.map((box, index) => ({ ...box, keepsWithNext: index < boxes.length - 1 }));
}

/**
 * Returns `introduction` with the puzzle of `example` on one page, and its steps and solution on the
 * next. Returns `undefined` if either needs more than a page.
 */
function splitExample(
  composer: Composer,
  introduction: readonly Box[],
  example: Demonstration,
): Page[] | undefined {
  const [before, after] = getBoardStates(example);
  const [puzzleCaption, solutionCaption] = composer.text.exampleCaptions;
  const fitPage = (
    createBoxes: (scale: number) => Box[],
    margins: Page['margins'],
  ): Page | undefined =>
    ENLARGED_SCALES.map((scale) => composer.createPages(createBoxes(scale), margins)).find(
      ({ length }) => length === 1,
    )?.[0];
  const puzzlePage = fitPage(
    (scale) => [
      ...introduction,
      ...createPuzzleText(composer, example).flat(),
      ...createBoardBoxes(composer, example, before, puzzleCaption, scale),
    ],
    'plain',
  );
  const solutionPage = fitPage(
    (scale) => [
      composer.createSubheading(solutionCaption),
      ...createStepBoxes(composer, example),
      ...(hasBoardChange(composer, example)
        ? createBoardBoxes(composer, example, after, undefined, scale)
        : []),
    ],
    'headed',
  );
  return puzzlePage && solutionPage && [puzzlePage, solutionPage];
}

/** Returns the rules of the kind of `example`, as far as `puzzles` use them, and then `example`. */
export function createRulesPages<K extends Kind>(
  composer: Composer,
  example: Demonstration<K>,
  puzzles: readonly Puzzles[K][],
): Page[] {
  const { text, language } = composer;
  const { kind } = example;
  const kindText = KIND_BOOKS[kind].text[language];
  const exampleVariant = findCommonVariant(kind, [example.puzzle], language);
  const introduction = [
    composer.createSubheading(text.example),
    ...(exampleVariant ? [composer.createText(exampleVariant)] : []),
  ];
  const rules = [
    composer.createHeading(kindText.name, ANCHORS.rules(kind), text.howToPlay),
    ...kindText.describeRules(puzzles).map((paragraph) => composer.createText(paragraph)),
  ];
  const pages = composer.createPages(
    [...rules, ...createDemonstration(composer, introduction, example, text.exampleCaptions)],
    'plain',
  );
  const shouldSplit = pages.length > 1 && composer.isSparse(pages[0].box);
  const splitPages = shouldSplit
    ? splitExample(composer, [...rules, ...introduction], example)
    : undefined;
  return (splitPages ?? pages).map((page) => ({ ...page, box: composer.fillWithNotes(page.box) }));
}
