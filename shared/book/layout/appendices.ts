// The hints and the answers at the back of a book.
import { range, splitIntoChunks, sum } from '../../core/lists';
import { PRINTERS } from '../../kinds/printers';
import type { Kind } from '../../kinds/registry';
import { estimateLabelEms, type Figure } from '../../text/figure';
import { stripReadings } from '../../text/furigana';
import { MIN_LINE_WIDTH } from '../trims';
import { ANCHORS } from './anchors';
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
import { bindFinalNumbers } from './puzzle-parts';

/** An answer, which is at least `minWidth` wide. */
interface Answer {
  readonly minWidth: number;
  createBoxes(width: number): Box[];
}

/** Returns the number of `puzzle`, and the page on which it is. */
function createEntryHeading(
  composer: Composer,
  { number }: NumberedPuzzle,
  width: number,
  anchor: string,
): Box {
  const { references } = composer.text;
  const size = composer.style.sizes.small;
  const numberWidth = (0.55 * String(number).length + 0.6) * size;
  const reference = composer.createNote(
    (getPageNumber) => references.puzzle(getPageNumber(ANCHORS.puzzle(number))),
    { width: width - numberWidth },
  );
  const box = overlayBoxes([
    composer.createLabel(String(number), { width, isBold: true, font: 'sans' }),
    moveBox(reference, numberWidth),
  ]);
  return { ...box, anchors: [anchor], keepsWithNext: true, spaceBefore: 1.3 * composer.em };
}

/** Returns `rows` as a table whose first row is its header, at `fontSize`. */
function drawTable(rows: readonly (readonly string[])[], fontSize: number, minWidth = 0): Figure {
  const cells = rows.map((row) => row.map(stripReadings));
  const columnWidths = cells[0].map(
    (_, column) =>
      (Math.max(...cells.map((row) => estimateLabelEms(row[column]))) + 0.7) * fontSize,
  );
  const width = Math.max(sum(columnWidths), minWidth);
  const stretch = width / sum(columnWidths);
  const rowHeight = 1.45 * fontSize;
  const lines = range(cells.length).map((row) => `M0 ${(row + 1) * rowHeight}h${width}`);
  return {
    width,
    height: cells.length * rowHeight,
    paths: [
      { data: `M0 0h${width}v${rowHeight}H0z`, fill: 0.89 },
      { data: lines.slice(1).join(''), stroke: 0.75, strokeWidth: MIN_LINE_WIDTH },
    ],
    labels: cells.flatMap((row, rowIndex) =>
      row.map((text, column) => ({
        text,
        x: stretch * sum(columnWidths.slice(0, column)) + 0.35 * fontSize,
        y: (rowIndex + 0.5) * rowHeight,
        fontSize,
        anchor: 'start',
        isBold: rowIndex === 0,
      })),
    ),
    minScale: 1,
    maxScale: 1,
  };
}

function createAnswer<K extends Kind>(composer: Composer, numbered: NumberedPuzzle<K>): Answer {
  const { area, text, em } = composer;
  const size = composer.style.sizes.small;
  const origin = text.puzzle(numbered.number);
  const answer = PRINTERS[numbered.kind].drawAnswer(numbered.puzzle, numbered.solution, 'compact');
  if (answer.type === 'line')
    return {
      minWidth: estimateLabelEms(answer.text) * em,
      createBoxes: (width) => [composer.createText(answer.text, { width, font: 'sans' })],
    };
  if (answer.type === 'figure') {
    const { figure } = answer;
    const minScale = Math.max(
      0.75,
      size / Math.min(...figure.labels.map(({ fontSize }) => fontSize)),
    );
    return {
      minWidth: figure.width * minScale,
      createBoxes: (width) => [createFigureBox(figure, width / figure.width)],
    };
  }

  const { rows } = answer;
  const minWidth = drawTable(rows, size).width;
  function createBoxes(width: number): Box[] {
    const { reveal } = numbered;
    const options = { width, size, origin };
    // A table that is wider than the page becomes a paragraph for each row.
    const table =
      minWidth <= area.width
        ? [createFigureBox(drawTable(rows, size, width), 1)]
        : rows.slice(1).map(([name, ...items]) =>
            composer.createText(items.join(text.listSeparator), {
              ...options,
              lead: stripReadings(name),
            }),
          );
    if (!reveal) return table;
    // The reveal has no heading, so it must not start a page.
    const lastBox = { ...table[table.length - 1], keepsWithNext: true };
    return [...table.with(-1, lastBox), ...composer.createParagraphs(reveal, options)];
  }
  return { minWidth, createBoxes };
}

/** Returns the answers of `chapter` in as many columns as the widest allows. */
function createAnswerRows(composer: Composer, { puzzles }: Chapter): Box[] {
  const { area, em } = composer;
  const gap = 1.5 * em;
  const answers = puzzles.map((puzzle) => createAnswer(composer, puzzle));
  const headingWidth =
    (estimateLabelEms(composer.text.references.puzzle(999)) + 2.5) * composer.style.sizes.small;
  const minWidth = Math.max(headingWidth, ...answers.map((answer) => answer.minWidth));
  const columnCount = Math.max(1, Math.floor((area.width + gap) / (minWidth + gap)));
  const width = (area.width + gap) / columnCount - gap;
  const cells = puzzles.map((puzzle, index) => {
    const [firstBox, ...otherBoxes] = answers[index].createBoxes(width);
    const heading = createEntryHeading(composer, puzzle, width, ANCHORS.answer(puzzle.number));
    return [heading, addSpace(0.4 * em, firstBox), ...otherBoxes];
  });
  // In one column, a long answer can continue on the next page.
  if (columnCount === 1) return cells.flat();
  return splitIntoChunks(cells.map(stackBoxes), columnCount).map((row) =>
    addSpace(1.3 * em, alignInRow(row, width + gap)),
  );
}

function createHints(composer: Composer, { puzzles }: Chapter): Box[] {
  const { area, em, text } = composer;
  return puzzles.flatMap((puzzle) => {
    const { hint, number } = puzzle;
    if (!hint) return [];
    const referenceWidth =
      (estimateLabelEms(text.references.puzzle(999)) + 1) * composer.style.sizes.small;
    const [firstBox, ...otherBoxes] = composer.createParagraphs(bindFinalNumbers(hint.text), {
      size: Math.max(0.92 * em, composer.style.sizes.small),
      width: area.width - referenceWidth,
      marker: String(number),
      indent: 2.3 * em,
      lead: text.hintLead(stripReadings(hint.heading)),
      origin: text.puzzle(number),
    });
    const reference = composer.createNote(
      (getPageNumber) => text.references.puzzle(getPageNumber(ANCHORS.puzzle(number))),
      { align: 'right' },
    );
    const box = { ...overlayBoxes([firstBox, reference]), anchors: [ANCHORS.hint(number)] };
    return [addSpace(0.9 * em, box), ...otherBoxes];
  });
}

const listByChapter = (
  composer: Composer,
  chapters: readonly Chapter[],
  createEntries: (composer: Composer, chapter: Chapter) => Box[],
): Box[] =>
  chapters.flatMap((chapter) => {
    const entries = createEntries(composer, chapter);
    const title = composer.text.numberedChapter(chapter.number, chapter.title);
    return entries.length > 0 ? [composer.createSubheading(title), ...entries] : [];
  });

export const createHintPages = (composer: Composer, chapters: readonly Chapter[]): Page[] =>
  composer.createPages(
    [
      composer.createHeading(composer.text.hints, ANCHORS.hints),
      composer.createText(composer.text.hintsIntro),
      ...listByChapter(composer, chapters, createHints),
    ],
    'plain',
  );

export const createAnswerPages = (composer: Composer, chapters: readonly Chapter[]): Page[] =>
  composer.createPages(
    [
      composer.createHeading(composer.text.answers, ANCHORS.answers),
      ...listByChapter(composer, chapters, createAnswerRows),
    ],
    'plain',
  );
