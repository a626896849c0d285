// The answer key and the worked solutions, which flow from page to page.
import { clamp } from '../core/clamp';
import type { Narration } from '../core/explanation';
import { sum } from '../core/lists';
import { PRINTERS } from '../kinds/printers';
import type { PrintedAnswer } from '../kinds/print-contract';
import type { Kind } from '../kinds/registry';
import { estimateLabelEms } from '../text/figure';
import { hasFurigana } from '../text/furigana';
import { toAnswerContent, type Paragraph } from '../typeset/content';
import type { PreparedPuzzle } from './prepare-puzzle';
import { createText, FURIGANA_SIZE_INCREASE, type FlowBlock } from './sheet';

export interface KeyEntry {
  readonly prepared: PreparedPuzzle;
  readonly origin: string;
  /** Absent if the document has one puzzle. */
  readonly heading?: string;
}

const TEXT_SIZE = 9.5;
const GRID_GAP = 16;
const MAX_FIGURE_COLUMNS = 4;
const LINE_COLUMNS = 2;
const COMPACT_LIMITS = { rowCount: 13, tableEms: 22, summaryEms: 620 };

export const drawAnswer = <K extends Kind>({
  kind,
  puzzle,
  solution,
}: PreparedPuzzle<K>): PrintedAnswer => PRINTERS[kind].drawAnswer(puzzle, solution, 'full');

export const createSectionHeading = (text: string): Paragraph =>
  createText(text, { size: hasFurigana(text) ? 10 + FURIGANA_SIZE_INCREASE : 10, isBold: true });

const getProseSize = (texts: readonly string[]): number =>
  texts.some(hasFurigana) ? TEXT_SIZE + FURIGANA_SIZE_INCREASE : TEXT_SIZE;

/** Whether `answer` is a narrow table that, with `summary` beside it, takes a third of a page at most. */
function isCompact(answer: PrintedAnswer, summary: string): boolean {
  if (answer.type !== 'table' || hasFurigana(summary)) return false;
  const { rows } = answer;
  const columnEms = rows[0].map((_, column) =>
    Math.max(...rows.map((row) => estimateLabelEms(row[column]) + 1)),
  );
  const { rowCount, tableEms, summaryEms } = COMPACT_LIMITS;
  return (
    rows.length <= rowCount && sum(columnEms) <= tableEms && estimateLabelEms(summary) <= summaryEms
  );
}

/** Returns a section with the answer of `prepared`, and its short solution if it has one. */
export function createAnswerSection({ prepared, origin, heading }: KeyEntry): FlowBlock {
  const summaries = prepared.summary ? [prepared.summary] : [];
  const size = getProseSize(summaries);
  const answer = drawAnswer(prepared);
  return {
    type: 'section',
    origin,
    heading: heading === undefined ? undefined : createSectionHeading(heading),
    answer: toAnswerContent(answer, Infinity),
    isCompact: isCompact(answer, summaries.join('')),
    paragraphs: summaries.map((text) => createText(text, { size, font: 'serif' })),
  };
}

/** Returns how many answers like `answer` fit across `width`. */
function countColumns(answer: PrintedAnswer, width: number): number {
  if (answer.type !== 'figure') return LINE_COLUMNS;
  const minWidth = answer.figure.minScale * answer.figure.width;
  const count = Math.floor((width + GRID_GAP) / (minWidth + GRID_GAP));
  return clamp(count, 1, MAX_FIGURE_COLUMNS);
}

interface ShortAnswer extends KeyEntry {
  readonly answer: PrintedAnswer;
}

const countRowColumns = (row: readonly ShortAnswer[], width: number): number =>
  Math.min(...row.map(({ answer }) => countColumns(answer, width)));

function createAnswerRow(row: readonly ShortAnswer[], width: number): FlowBlock {
  const columnCount = countRowColumns(row, width);
  const cells = row.map(({ origin, heading, answer }) => ({
    origin,
    heading: heading === undefined ? undefined : createSectionHeading(heading),
    answer: toAnswerContent(answer, (width + GRID_GAP) / columnCount - GRID_GAP),
  }));
  return { type: 'grid', columnCount, cells };
}

/** Sets consecutive short answers side by side, and each other answer as a section. */
export function createAnswerKey(entries: readonly KeyEntry[], width: number): FlowBlock[] {
  const parts: (FlowBlock | ShortAnswer[])[] = [];
  for (const entry of entries) {
    const answer = drawAnswer(entry.prepared);
    const shortAnswer = { ...entry, answer };
    const row = parts.at(-1);
    if (answer.type === 'table' || entry.prepared.summary) parts.push(createAnswerSection(entry));
    else if (Array.isArray(row) && row.length < countRowColumns([...row, shortAnswer], width))
      row.push(shortAnswer);
    else parts.push([shortAnswer]);
  }
  return parts.map((part) => (Array.isArray(part) ? createAnswerRow(part, width) : part));
}

export function createStepsSection({ prepared: { steps }, origin, heading }: KeyEntry): FlowBlock {
  const size = getProseSize(steps.map(({ text }) => text));
  const indent = size * (0.85 + 0.53 * String(steps.length).length);
  const createStep = (step: Narration, index: number): Paragraph =>
    createText(step.text, {
      size,
      font: 'serif',
      marker: `${index + 1}.`,
      indent,
      lead: step.heading,
    });
  return {
    type: 'section',
    origin,
    heading: heading === undefined ? undefined : createSectionHeading(heading),
    paragraphs: steps.map((step, index) => ({
      ...createStep(step, index),
      isSupposed: step.supposed,
    })),
  };
}
