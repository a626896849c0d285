// The printout of a deal: each team's cards and cross table, and then the facilitator's sheet.
import { clamp } from '../core/clamp';
import type { Language } from '../core/language';
import { splitIntoChunks, sum } from '../core/lists';
import { CATALOGS } from '../messages/catalogs';
import type { Size } from '../text/figure';
import { stripReadings } from '../text/furigana';
import type { PictureSet } from '../text/picture-set';
import { createParagraph, mapWithMeasurer, type MeasureHeights } from '../typeset/content';
import type { TypstDocument } from '../typeset/engine';
import { createAnswerSection, createSectionHeading, createStepsSection } from './answer-key';
import { layoutHeading, type Box } from './cells';
import type { Paper } from './options';
import { paginatePuzzles } from './paginate';
import type { PreparedPuzzle } from './prepare-puzzle';
import {
  createHeader,
  createSheetsDocument,
  createText,
  createTitle,
  getBodySize,
  MIN_TEXT_SIZE,
  moveItems,
  truncateTitle,
  type FixedPage,
  type FlowBlock,
  type Item,
} from './sheet';
import { drawPuzzle } from './worksheets';

interface Hand {
  readonly person: string;
  /** Indices into the puzzle's `clues`. */
  readonly hand: readonly number[];
}

export interface TeamCardsInput {
  readonly language: Language;
  readonly paper: Paper;
  readonly title: string;
  /** Prepared with its steps. */
  readonly puzzle: PreparedPuzzle;
  readonly pictures: PictureSet;
  readonly teams: readonly (readonly Hand[])[];
  /** A line for each reading that the puzzle assumes. */
  readonly readings: readonly string[];
}

/** A row of one person's cards, below `heading` if it is their first. */
interface CardRow {
  readonly heading: Box;
  readonly minHeight: number;
  draw(cardHeight: number): Item[];
}

const CARD_PADDING = 8;
const CARD_TEXT_TOP = 26;
const MIN_CARD_HEIGHT = 85;
const HAND_GAP = 12;
const MAX_COLUMN_COUNT = 4;

/** A longer card would be taller than a page in a narrow column. */
const MAX_NARROW_CARD_LENGTH = 250;

/** Cards grow until they take this fraction of a page's height. */
const MIN_USED_FRACTION = 0.7;

function layoutHand(
  { person, hand }: Hand,
  { language, puzzle, pictures }: TeamCardsInput,
  columnCount: number,
  width: number,
  measureHeights: MeasureHeights,
): CardRow[] {
  const cardWidth = width / columnCount;
  const textWidth = cardWidth - 2 * CARD_PADDING;
  const size = Math.min(16.5 - 1.5 * columnCount, 13.5);
  const style = { size, font: 'serif', minRubySize: MIN_TEXT_SIZE } as const;
  const illustrations = { labels: puzzle.pictureLabels, pictures };
  const headingText = CATALOGS[language].print.cards.hand(person);
  const heading = layoutHeading(headingText, undefined, width, measureHeights);
  const shortName = truncateTitle(stripReadings(person), Math.floor(textWidth / 9) - 4);

  return splitIntoChunks(hand, columnCount).map((cards, rowIndex) => {
    const texts = cards.map((card) => createParagraph(puzzle.clues[card], style, illustrations));
    const heights = measureHeights(texts.map((text) => ({ ...text, width: textWidth })));
    function drawCard(card: number, columnIndex: number, height: number): Item[] {
      const box = { x: columnIndex * cardWidth + CARD_PADDING, width: textWidth };
      const number = createText(String(card + 1), { size: 12, isBold: true });
      return [
        { type: 'cutLines', x: columnIndex * cardWidth, y: 0, width: cardWidth, height },
        { type: 'paragraph', paragraph: number, ...box, y: CARD_PADDING },
        { type: 'note', text: shortName, ...box, y: CARD_PADDING + 2 },
        { type: 'paragraph', paragraph: texts[columnIndex], ...box, y: CARD_TEXT_TOP },
      ];
    }
    return {
      heading: rowIndex === 0 ? heading : { items: [], height: 0 },
      minHeight: Math.max(CARD_TEXT_TOP + Math.max(...heights) + CARD_PADDING, MIN_CARD_HEIGHT),
      draw: (height) => cards.flatMap((card, index) => drawCard(card, index, height)),
    };
  });
}

const getGapAbove = ({ heading }: CardRow, index: number): number =>
  index > 0 && heading.height > 0 ? HAND_GAP : 0;

const measureRows = (rows: readonly CardRow[]): number =>
  sum(rows.map((row, index) => getGapAbove(row, index) + row.heading.height + row.minHeight));

function drawCardPage(rows: readonly CardRow[], body: Size): Item[] {
  const growth = Math.max(MIN_USED_FRACTION * body.height - measureRows(rows), 0) / rows.length;
  const items: Item[] = [];
  let y = 0;
  for (const [index, row] of rows.entries()) {
    y += getGapAbove(row, index);
    items.push(...moveItems(row.heading.items, 0, y));
    y += row.heading.height;
    items.push(...moveItems(row.draw(row.minHeight + growth), 0, y));
    y += row.minHeight + growth;
  }
  return items;
}

/** Returns the pages of a team's cards. Small hands get larger cards. */
function paginateCards(
  team: readonly Hand[],
  input: TeamCardsInput,
  body: Size,
  measureHeights: MeasureHeights,
): Item[][] {
  const hasLongCard = input.puzzle.clues.some(
    (clue) => stripReadings(clue).length > MAX_NARROW_CARD_LENGTH,
  );
  const maxHandSize = Math.max(2, ...team.map(({ hand }) => hand.length));
  const columnCount = hasLongCard ? 1 : Math.min(maxHandSize, MAX_COLUMN_COUNT);
  const rows = mapWithMeasurer(team, measureHeights, (hand, measure) =>
    layoutHand(hand, input, columnCount, body.width, measure),
  ).flat();
  const pages: CardRow[][] = [];
  for (const row of rows) {
    const lastPage = pages.at(-1);
    if (lastPage && measureRows([...lastPage, row]) <= body.height) lastPage.push(row);
    else pages.push([row]);
  }
  return pages.map((page) => drawCardPage(page, body));
}

/** Heuristic: one minute per step, rounded up to a multiple of 5 and clamped to 10–40. */
const estimateMinutes = ({ steps }: PreparedPuzzle): number =>
  clamp(5 * Math.ceil(steps.length / 5), 10, 40);

const createListSection = (heading: string, lines: readonly string[]): FlowBlock => ({
  type: 'section',
  heading: createSectionHeading(heading),
  paragraphs: lines.map((line) =>
    createText(line, { size: 10, font: 'serif', marker: '•', indent: 13 }),
  ),
});

function createFacilitatorSheet(
  { language, puzzle, readings }: TeamCardsInput,
  title: string,
): FlowBlock[] {
  const { cards: messages, answer } = CATALOGS[language].print;
  const entry = { prepared: puzzle, origin: stripReadings(title) };
  return [
    { type: 'title', paragraph: createTitle(`${title} · ${messages.facilitator}`) },
    createListSection(messages.rules, messages.ruleList),
    createListSection(messages.timing, messages.times(estimateMinutes(puzzle))),
    createListSection(messages.readings, readings.length > 0 ? readings : [messages.noReadings]),
    createListSection(messages.debrief, messages.questions),
    createAnswerSection({ ...entry, heading: answer }),
    createStepsSection({ ...entry, heading: messages.reasoning }),
  ];
}

export function buildTeamCards(
  input: TeamCardsInput,
  measureHeights: MeasureHeights,
): TypstDocument {
  const { language, paper, puzzle, pictures, teams } = input;
  const { print: messages, deduction } = CATALOGS[language];
  const title = truncateTitle(input.title);

  function createTeamPages(team: readonly Hand[], index: number): FixedPage[] {
    if (team.length === 0) return [];
    const teamTitle = `${title} · ${deduction.deal.team(index + 1)}`;
    const header = createHeader(paper, teamTitle, [], measureHeights);
    const body = getBodySize(paper, header);
    const table = {
      ...drawPuzzle(puzzle, pictures, body),
      clues: [],
      number: 1,
      origin: stripReadings(title),
      continuedHeading: messages.cards.table,
    };
    const pageOptions = { body, perPage: 1, workingLabel: messages.working } as const;
    return [
      ...paginateCards(team, input, body, measureHeights),
      ...paginatePuzzles([table], pageOptions, measureHeights),
    ].map((items) => ({ header, items }));
  }

  const pages = teams.flatMap(createTeamPages);
  const appendix = createFacilitatorSheet(input, title);
  return createSheetsDocument({ language, paper, title, pages, appendix });
}
