// The data that the functions of `content.typ` draw. Lengths are in points.
import { groupBy } from '../core/lists';
import type { PictureLabel } from '../core/play';
import type { PrintedAnswer } from '../kinds/print-contract';
import type { Figure, FigurePath, FigurePicture, LabelStyle, Size } from '../text/figure';
import { illustrateText } from '../text/illustrate';
import type { PictureSet } from '../text/picture-set';

interface TextSegment {
  readonly text: string;
  /** The furigana over `text`. */
  readonly reading?: string;
  /** An SVG document that is drawn before `text`. */
  readonly picture?: string;
}

export type RichText = string | readonly TextSegment[];

/** The names that have a picture wherever a text mentions them. */
export interface Illustrations {
  readonly labels?: readonly PictureLabel[];
  readonly pictures: PictureSet;
}

/** A line can break inside a longer run of characters that has no space. */
const LONG_WORD = /[!-\u2e7f]{18}(?=[!-\u2e7f]{4})/gu;

const addBreakPoints = (text: string): string => text.replace(LONG_WORD, '$&\u200b');

/** Converts `text`, which may have furigana in the notation of `parseRuby`. */
function toRichText(text: string, illustrations?: Illustrations): RichText {
  const segments = illustrateText(text, illustrations?.labels);
  if (!segments.some(({ reading, picture }) => reading ?? picture)) return addBreakPoints(text);
  return segments.map((segment) => ({
    text: addBreakPoints(segment.text),
    reading: segment.reading,
    picture: segment.picture && illustrations?.pictures[segment.picture],
  }));
}

export interface ParagraphStyle {
  readonly size: number;
  /** Default: `sans`. */
  readonly font?: 'sans' | 'serif';
  readonly isBold?: boolean;
  /** The space between lines, in ems. Default: 0.3. */
  readonly leading?: number;
  /** The least size of furigana, which are otherwise half of `size`. */
  readonly minRubySize?: number;
  /** Bold text, such as a clue's number, that hangs in a margin of `indent` points. */
  readonly marker?: string;
  readonly indent?: number;
  /** Bold text that starts the first line. */
  readonly lead?: string;
  /** Whether a line breaks within a run of katakana or kanji only if the run is wider than it. */
  readonly keepsWordsWhole?: boolean;
}

export interface Paragraph extends ParagraphStyle {
  readonly text: RichText;
}

export const createParagraph = (
  text: string,
  style: ParagraphStyle,
  illustrations?: Illustrations,
): Paragraph => ({ ...style, text: toRichText(text, illustrations) });

/** Returns the height of each of `paragraphs` at its `width`. Heights are cached. */
export type MeasureHeights = (
  paragraphs: readonly (Paragraph & { readonly width: number })[],
) => number[];

/**
 * Returns `items.map(layOut)`. Measuring new text costs a compilation, so a first pass, in which every
 * height is 0, collects the paragraphs of all `items` for a single one.
 */
export function mapWithMeasurer<T, U>(
  items: readonly T[],
  measureHeights: MeasureHeights,
  layOut: (item: T, measureHeights: MeasureHeights) => U,
): U[] {
  const batches: Parameters<MeasureHeights>[0][] = [];
  const recordBatch: MeasureHeights = (paragraphs) => {
    batches.push(paragraphs);
    return paragraphs.map(() => 0);
  };
  for (const item of items) layOut(item, recordBatch);
  measureHeights(batches.flat());
  return items.map((item) => layOut(item, measureHeights));
}

interface LabelGroup extends LabelStyle {
  readonly items: readonly (readonly [x: number, y: number, text: string])[];
}

/** A figure at its final size. */
export interface ScaledFigure extends Size {
  /** The paths as one SVG document, which extends `bleed` beyond each side. */
  readonly svg: string;
  readonly bleed: number;
  readonly labelGroups: readonly LabelGroup[];
  readonly pictures: readonly FigurePicture[];
}

/** The space around a figure's paths for the outer half of their strokes. */
const BLEED = 3;

const roundLength = (length: number): number => Math.round(length * 100) / 100;

function formatGray(level: number | undefined): string {
  if (level === undefined) return 'none';
  const channel = Math.round(level * 255).toString(16);
  return `#${channel.padStart(2, '0').repeat(3)}`;
}

/** The lightest gray level to which a widened stroke is faded. */
const MAX_FADED_GRAY = 0.8;

/**
 * Strokes grow with the square root of `scale`, so that they suit a small board and a large one. One
 * that is widened to `minStrokeWidth` is faded in proportion, so that it stays distinct from a wall.
 */
function formatPath(path: FigurePath, scale: number, minStrokeWidth: number): string {
  const { data, fill, stroke, strokeWidth = 0 } = path;
  const attributes = `d="${data}" fill="${formatGray(fill)}"`;
  if (stroke === undefined) return `<path ${attributes}/>`;
  const naturalWidth = strokeWidth * Math.sqrt(scale);
  const width = Math.max(naturalWidth, minStrokeWidth);
  const fadedGray = Math.min(1 - ((1 - stroke) * naturalWidth) / width, MAX_FADED_GRAY);
  const color = formatGray(Math.max(stroke, fadedGray));
  return `<path ${attributes} stroke="${color}" stroke-width="${(width / scale).toFixed(3)}"/>`;
}

/** Returns `figure` at `scale` times its natural size. The paths are one image, as that is fastest. */
export function scaleFigure(figure: Figure, scale: number, minStrokeWidth = 0): ScaledFigure {
  const scaleLength = (length: number): number => roundLength(length * scale);
  const [width, height] = [figure.width, figure.height].map(scaleLength);
  const viewBox = [-BLEED, -BLEED, width + 2 * BLEED, height + 2 * BLEED].map(roundLength);
  const paths = figure.paths
    .filter(({ data }) => data)
    .map((path) => formatPath(path, scale, minStrokeWidth));
  const labelsByStyle = groupBy(figure.labels, ({ fontSize, anchor, isBold, rotation }) =>
    [fontSize, anchor, isBold, rotation].join(),
  );
  return {
    width,
    height,
    svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox.join(' ')}"><g transform="scale(${scale.toFixed(5)})" stroke-linecap="square">${paths.join('')}</g></svg>`,
    bleed: BLEED,
    labelGroups: [...labelsByStyle.values()].map((labels) => ({
      fontSize: scaleLength(labels[0].fontSize),
      anchor: labels[0].anchor,
      isBold: labels[0].isBold,
      rotation: labels[0].rotation,
      items: labels.map(({ x, y, text }) => [scaleLength(x), scaleLength(y), text]),
    })),
    pictures: (figure.pictures ?? []).map(({ svg, x, y, size }) => ({
      svg,
      x: scaleLength(x),
      y: scaleLength(y),
      size: scaleLength(size),
    })),
  };
}

export type AnswerContent =
  | { readonly type: 'line'; readonly text: RichText }
  | { readonly type: 'table'; readonly rows: readonly (readonly RichText[])[] }
  | { readonly type: 'figure'; readonly figure: ScaledFigure };

/** @param width The width of a figure, which is kept below its `maxScale`. */
export function toAnswerContent(answer: PrintedAnswer, width: number): AnswerContent {
  if (answer.type === 'line') return { type: 'line', text: toRichText(answer.text) };
  if (answer.type === 'table')
    return { type: 'table', rows: answer.rows.map((row) => row.map((text) => toRichText(text))) };
  const scale = Math.min(width / answer.figure.width, answer.figure.maxScale);
  return { type: 'figure', figure: scaleFigure(answer.figure, scale) };
}
