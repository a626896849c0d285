// Makes the text boxes of a book, in its style and language.
import type { Language } from '../../core/language';
import { range } from '../../core/lists';
import type { PictureLabel } from '../../core/play';
import type { BookText } from '../../messages/en/book-text';
import { estimateLabelEms, wrapLabel, type Figure, type Size } from '../../text/figure';
import { hasFurigana, stripReadings } from '../../text/furigana';
import type { PictureSet } from '../../text/picture-set';
import { createParagraph, type Paragraph, type ParagraphStyle } from '../../typeset/content';
import { BOOK_TEXTS } from '../headings';
import { MIN_LINE_WIDTH } from '../trims';
import {
  addSpace,
  breakIntoPages,
  createRectangle,
  EMPTY_BOX,
  moveBox,
  overlayBoxes,
  stackBoxes,
  type Alignment,
  type Box,
  type Label,
  type Page,
} from './boxes';
import type { BookStyle } from './styles';

export type GetHeight = (paragraph: Paragraph & { readonly width: number }) => number;

interface TextOptions extends Partial<ParagraphStyle> {
  readonly width?: number;
  readonly align?: Alignment;
  readonly origin?: string;
  readonly pictureLabels?: readonly PictureLabel[];
}

type LabelOptions = Partial<Omit<Label, 'type' | 'text'>> & { readonly width?: number };

/** The space between the lines of body text, in ems. */
const LEADINGS: Readonly<Record<Language, number>> = { en: 0.34, ja: 0.6 };

/** Text with furigana is at least this many times the size of the furigana. */
const MIN_RUBY_BASE_RATIO = 1.6;

/** Fewer lines than this are not worth a heading. */
const MIN_NOTE_LINES = 4;

/** A page that uses less of its height looks unfinished. */
const MIN_USED_FRACTION = 0.6;

/** A serif face is wider than the sans-serif one that `estimateLabelEms` assumes. */
const getMaxLabelEms = (width: number, size: number): number => width / size / 1.1;

/** Splits `text` near its middle: after a sentence if it has several, or else after a word. */
function splitText(text: string): string[] {
  const parts =
    [/(?<=[.?!] |[。？！])/, /(?<=[ 、])/]
      .map((pattern) => text.split(pattern))
      .find(({ length }) => length > 1) ?? Array.from(text);
  const middle = parts.length >> 1;
  return [parts.slice(0, middle).join(''), parts.slice(middle).join('')];
}

export class Composer {
  readonly text: BookText;
  /** The size of body text, which is the unit of most spaces. */
  readonly em: number;
  readonly headingAlignment: Alignment;
  /** Each puzzle's empty boards by their options, as each round of a layout draws them again. */
  readonly boardsByPuzzle = new Map<object, Map<string, Figure[]>>();

  /** @param area The part of a page inside its margins. */
  constructor(
    readonly style: BookStyle,
    readonly language: Language,
    readonly area: Size,
    readonly pictures: PictureSet,
    private readonly getHeight: GetHeight,
  ) {
    this.text = BOOK_TEXTS[language];
    this.em = style.sizes.body;
    this.headingAlignment = style.isCentered ? 'center' : 'left';
  }

  /** Returns `size`, or a larger one if any of `texts` has furigana that would be too large for it. */
  getTextSize(texts: readonly string[], size = this.em): number {
    const minSize = texts.some(hasFurigana) ? MIN_RUBY_BASE_RATIO * this.style.minRubySize : 0;
    return Math.max(size, minSize);
  }

  createText(text: string, options: TextOptions = {}): Box {
    const {
      width = this.area.width,
      align = 'left',
      origin,
      pictureLabels,
      ...paragraphStyle
    } = options;
    const { font, minRubySize, sizes } = this.style;
    const size = this.getTextSize([text], paragraphStyle.size);
    const leading = size > sizes.subheading ? 0.2 : LEADINGS[this.language];
    const paragraph = createParagraph(
      text,
      { font, minRubySize, leading, ...paragraphStyle, size },
      { labels: pictureLabels, pictures: this.pictures },
    );
    return {
      height: this.getHeight({ ...paragraph, width }),
      items: [
        { type: 'paragraph', x: 0, y: 0, width, paragraph, align, ...(origin && { origin }) },
      ],
      spaceBefore: (leading + 0.35) * this.em,
    };
  }

  /** Returns a paragraph as one box, or as several if it is taller than half a page. */
  createParagraphs(text: string, options: TextOptions = {}): Box[] {
    const box = this.createText(text, options);
    if (box.height <= this.area.height / 2) return [box];
    const [head, tail] = splitText(text);
    const tailOptions = { ...options, marker: undefined, lead: undefined };
    return [...this.createParagraphs(head, options), ...this.createParagraphs(tail, tailOptions)];
  }

  createList(texts: readonly string[], options: TextOptions = {}): Box[] {
    const indent = (texts.length < 10 ? 1.5 : 2) * this.em;
    return texts.flatMap((text, index) =>
      this.createParagraphs(text, { ...options, marker: `${index + 1}.`, indent }),
    );
  }

  /** Returns one line. A `text` that is too long for it is cut short. */
  createLabel(text: Label['text'], options: LabelOptions = {}): Box {
    const { width = this.area.width, size = this.style.sizes.small, ...labelStyle } = options;
    const maxEms = getMaxLabelEms(width, size);
    const fitText = (plainText: string): string =>
      estimateLabelEms(plainText) <= maxEms ? plainText : `${wrapLabel(plainText, maxEms - 1)[0]}…`;
    const label: Label = {
      type: 'label',
      text: typeof text === 'string' ? fitText(stripReadings(text)) : text,
      size,
      font: this.style.font,
      ...labelStyle,
    };
    return { height: size, items: [{ ...label, x: 0, y: 0, width }] };
  }

  /** Returns a line of secondary text, such as a caption or a page reference. */
  createNote(text: Label['text'], options: LabelOptions = {}): Box {
    const { isCentered, mutedGray: gray } = this.style;
    return this.createLabel(text, { gray, variant: isCentered ? 'italic' : undefined, ...options });
  }

  /** Returns `parts` as one note, or as a note each if one of `width` would be truncated. */
  createNotes(parts: readonly string[], width: number): Box[] {
    const line = parts.join(this.text.references.separator);
    const fitsWidth = estimateLabelEms(line) <= getMaxLabelEms(width, this.style.sizes.small);
    return (fitsWidth ? [line] : parts).map((text) => this.createNote(text, { width }));
  }

  /** Returns the line above a heading. */
  createOverline(text: string): Box {
    const { sizes, isCentered, mutedGray: gray } = this.style;
    const align = this.headingAlignment;
    return this.createLabel(text, {
      size: sizes.body,
      variant: 'capitals',
      isBold: !isCentered,
      gray,
      align,
    });
  }

  createHeadingText(text: string, size: number, origin?: string): Box {
    const isBold = !this.style.isCentered;
    const align = this.headingAlignment;
    return this.createText(text, { size, isBold, align, origin, keepsWordsWhole: true });
  }

  /** Returns the short rule or bar that sets off a heading. */
  createOrnament(): Box {
    const width = 4 * this.em;
    return this.style.isCentered
      ? moveBox(createRectangle(width, MIN_LINE_WIDTH), (this.area.width - width) / 2)
      : createRectangle(width, 0.4 * this.em);
  }

  /** Returns the heading of a section, with the space below it. */
  createHeading(title: string, anchor: string, overline?: string): Box {
    const { em } = this;
    const box = stackBoxes([
      ...(overline ? [this.createOverline(overline)] : []),
      addSpace(0.7 * em, this.createHeadingText(title, this.style.sizes.heading)),
      addSpace(em, this.createOrnament()),
    ]);
    return { ...box, height: box.height + em, anchors: [anchor], keepsWithNext: true };
  }

  createSubheading(title: string, origin?: string): Box {
    const size = this.style.sizes.subheading;
    const box = this.createText(title, { size, isBold: true, origin });
    return { ...box, spaceBefore: 1.7 * this.em, keepsWithNext: true };
  }

  /** Returns as many lines to write on as fit in `height`. */
  createRuledLines(height: number, width = this.area.width): Box {
    const pitch = this.linePitch;
    const line = createRectangle(width, MIN_LINE_WIDTH, 0.75);
    const lineCount = Math.max(0, Math.floor(height / pitch + 0.01));
    return overlayBoxes(
      range(lineCount).map((index) => moveBox(line, 0, (index + 1) * pitch - MIN_LINE_WIDTH)),
    );
  }

  /** Returns `box` above lines to write on, if they have room within `height`. */
  addNotes(box: Box, height = this.area.height): Box {
    const space = box.height > 0 ? 2 * this.em : 0;
    const heading = addSpace(space, this.createNote(this.text.notes));
    const linesHeight = height - box.height - space - heading.height;
    return linesHeight < MIN_NOTE_LINES * this.linePitch
      ? box
      : stackBoxes([box, heading, this.createRuledLines(linesHeight)]);
  }

  createNotesPage(): Page {
    return { box: this.addNotes(EMPTY_BOX), margins: 'headed' };
  }

  /** Whether `box` leaves too much of a page empty. */
  isSparse({ height }: Box): boolean {
    return height < MIN_USED_FRACTION * this.area.height;
  }

  /** Returns `box` above lines to write on if it is sparse, or else as it is. */
  fillWithNotes(box: Box): Box {
    return this.isSparse(box) ? this.addNotes(box) : box;
  }

  get linePitch(): number {
    return 10 + 1.1 * this.em;
  }

  /** Returns the pages that `boxes` fill. The first has `firstMargins`. */
  createPages(boxes: readonly Box[], firstMargins: Page['margins'] = 'headed'): Page[] {
    return breakIntoPages(boxes, this.area.height).map((box, index) => ({
      box,
      margins: index === 0 ? firstMargins : 'headed',
    }));
  }
}
