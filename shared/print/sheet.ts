// The data of `sheets.typ`, which draws worksheets and team cards. Lengths are in points.
import type { Language } from '../core/language';
import type { Size } from '../text/figure';
import { stripReadings } from '../text/furigana';
import {
  createParagraph,
  type AnswerContent,
  type MeasureHeights,
  type Paragraph,
  type ParagraphStyle,
  type ScaledFigure,
} from '../typeset/content';
import type { TypstDocument } from '../typeset/engine';
import type { Paper } from './options';
import source from './sheets.typ?raw';

/** The size of the smallest text outside the answer key, furigana included. */
export const MIN_TEXT_SIZE = 8;

const PAPER_SIZES: Readonly<Record<Paper, Size>> = {
  A4: { width: 595.28, height: 841.89 },
  Letter: { width: 612, height: 792 },
};
const MARGINS = { x: 40, top: 36, bottom: 42 };
const HEADER_GAP = 12;
const NAME_LINES_WIDTH = 236;
const MAX_TITLE_LENGTH = 120;

/** Something that is drawn at a computed position. */
export type Item = {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Names the puzzle in a report of missing characters. */
  readonly origin?: string;
} & (
  | { readonly type: 'paragraph'; readonly paragraph: Paragraph }
  | { readonly type: 'note'; readonly text: string }
  | { readonly type: 'figure'; readonly figure: ScaledFigure }
  | { readonly type: 'ruledLines' | 'cutLines'; readonly height: number }
  | { readonly type: 'rule' }
);

export interface Header {
  readonly title: Paragraph;
  readonly titleWidth: number;
  /** The labels of the lines for a name and a date, or none. */
  readonly fields: readonly string[];
  readonly height: number;
}

/** A page whose `items` are positioned within the space below its header. */
export interface FixedPage {
  readonly header: Header;
  readonly items: readonly Item[];
}

/** Content that Typst breaks into pages. A section repeats its heading on each page. */
export type FlowBlock =
  | { readonly type: 'title' | 'paragraph'; readonly paragraph: Paragraph }
  | {
      readonly type: 'section';
      readonly origin?: string;
      readonly heading?: Paragraph;
      readonly answer?: AnswerContent;
      /** Whether `answer` stands beside the paragraphs, on one page with them. */
      readonly isCompact?: boolean;
      readonly paragraphs: readonly (Paragraph & { readonly isSupposed?: boolean })[];
    }
  | {
      readonly type: 'grid';
      readonly columnCount: number;
      readonly cells: readonly {
        readonly origin: string;
        readonly heading?: Paragraph;
        readonly answer: AnswerContent;
      }[];
    };

export const createText = (text: string, style: ParagraphStyle): Paragraph =>
  createParagraph(text, { minRubySize: MIN_TEXT_SIZE, ...style });

/** Furigana are at least `MIN_TEXT_SIZE`, so the text below them must be larger than usual. */
export const FURIGANA_SIZE_INCREASE = 2.5;

export const createTitle = (text: string): Paragraph =>
  createText(text, { size: 16, font: 'serif', isBold: true });

export const truncateTitle = (title: string, maxLength = MAX_TITLE_LENGTH): string => {
  const characters = Array.from(stripReadings(title));
  return characters.length > maxLength ? `${characters.slice(0, maxLength).join('')}…` : title;
};

const getTextWidth = (paper: Paper): number => PAPER_SIZES[paper].width - 2 * MARGINS.x;

export function createHeader(
  paper: Paper,
  titleText: string,
  fields: readonly string[],
  measureHeights: MeasureHeights,
): Header {
  const title = createTitle(titleText);
  const titleWidth = getTextWidth(paper) - (fields.length > 0 ? NAME_LINES_WIDTH : 0);
  const [titleHeight] = measureHeights([{ ...title, width: titleWidth }]);
  return { title, titleWidth, fields, height: Math.max(titleHeight, 20) + HEADER_GAP };
}

/** Returns the size of the space below `header`. */
export const getBodySize = (paper: Paper, header: Header): Size => ({
  width: getTextWidth(paper),
  height: PAPER_SIZES[paper].height - MARGINS.top - MARGINS.bottom - header.height,
});

export const moveItems = (items: readonly Item[], dx: number, dy: number): Item[] =>
  items.map((item) => ({ ...item, x: item.x + dx, y: item.y + dy }));

interface Sheets {
  readonly language: Language;
  readonly paper: Paper;
  readonly title: string;
  readonly pages: readonly FixedPage[];
  /** Starts on a new page after `pages`. */
  readonly appendix: readonly FlowBlock[];
}

export const createSheetsDocument = ({ paper, title, ...sheets }: Sheets): TypstDocument => ({
  source,
  data: {
    ...sheets,
    title: stripReadings(title),
    paper: PAPER_SIZES[paper],
    margins: MARGINS,
    headerGap: HEADER_GAP,
    minTextSize: MIN_TEXT_SIZE,
  },
});
