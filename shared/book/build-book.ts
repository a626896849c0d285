// Lays out a book. Its pages are broken here and not by Typst, so the page count, the gutter and
// every page reference are known before the one compilation that draws them.
import type { Language } from '../core/language';
import { stripReadings } from '../text/furigana';
import type { PictureSet } from '../text/picture-set';
import { scaleFigure, type MeasureHeights } from '../typeset/content';
import type { TypstDocument } from '../typeset/engine';
import source from './book.typ?raw';
import { moveBox, overlayBoxes, type Box, type GetPageNumber, type Item } from './layout/boxes';
import { numberChapters, type ChapterHeading } from './layout/chapter';
import { Composer, type GetHeight } from './layout/composer';
import { paginateBook, type BookPage } from './layout/paginate';
import { STYLES } from './layout/styles';
import type { Manuscript } from './manuscript';
import type { BookSettings } from './plan';
import { getGutter, MAX_TYPESET_PAGE_COUNT, MIN_LINE_WIDTH, TRIMS } from './trims';

export interface BookInput {
  readonly language: Language;
  /** Its `title` is not empty. */
  readonly settings: BookSettings;
  readonly chapters: readonly ChapterHeading[];
  readonly manuscript: Manuscript;
  readonly pictures: PictureSet;
}

/** The distance of the running head and the page number from the trimmed edge, in points. */
const EDGE_DISTANCE = 33;

interface BatchMeasurer {
  /** A paragraph counts as one line until `measurePending` has measured it. */
  readonly getHeight: GetHeight;
  /** Measures the new paragraphs in one batch, and returns their number. */
  readonly measurePending: () => number;
}

function createBatchMeasurer(measureHeights: MeasureHeights): BatchMeasurer {
  const heights = new Map<string, number>();
  const pending = new Map<string, Parameters<GetHeight>[0]>();
  return {
    getHeight(paragraph) {
      const key = JSON.stringify(paragraph);
      if (!heights.has(key)) pending.set(key, paragraph);
      return heights.get(key) ?? paragraph.size;
    },
    measurePending() {
      const newHeights = measureHeights([...pending.values()]);
      for (const [index, key] of [...pending.keys()].entries()) heights.set(key, newHeights[index]);
      pending.clear();
      return newHeights.length;
    },
  };
}

/** Returns the running head and the page number of `page`, relative to its text area. */
function createMarginText(
  composer: Composer,
  page: BookPage,
  pageNumber: number,
  bookTitle: string,
  distance: number,
): Box[] {
  const { style, area } = composer;
  const isLeftPage = pageNumber % 2 === 0;
  const outerSide = isLeftPage ? 'left' : 'right';
  const head = composer.createNote(page.runningHead ?? (isLeftPage ? bookTitle : page.partTitle), {
    align: style.isCentered ? 'center' : outerSide,
  });
  const folio = composer.createLabel(String(pageNumber), {
    align: outerSide,
    isBold: !style.isCentered,
    size: Math.max(style.sizes.small, 9.5),
  });
  return [
    ...(page.margins === 'headed' ? [moveBox(head, 0, -distance)] : []),
    ...(page.margins === 'bare' ? [] : [moveBox(folio, 0, area.height + distance - folio.height)]),
  ];
}

function serializeItem(item: Item, getPageNumber: GetPageNumber): object {
  if (item.type === 'figure')
    return { ...item, figure: scaleFigure(item.figure, item.scale, MIN_LINE_WIDTH) };
  if (item.type !== 'label' || typeof item.text === 'string') return item;
  return { ...item, text: item.text(getPageNumber) };
}

/** Throws a `RangeError` if the book would have more than `MAX_TYPESET_PAGE_COUNT` pages. */
export function buildBook(input: BookInput, measureHeights: MeasureHeights): TypstDocument {
  const { language, settings, manuscript } = input;
  const trim = TRIMS[settings.trim];
  const style = STYLES[settings.style];
  const top = EDGE_DISTANCE + style.sizes.small + 16;
  const area = { width: trim.width - trim.sideMargins, height: trim.height - 2 * top };
  const chapters = numberChapters(input.chapters, manuscript, language);
  const { getHeight, measurePending } = createBatchMeasurer(measureHeights);
  const composer = new Composer(style, language, area, input.pictures, getHeight);
  let pages: BookPage[];
  do pages = paginateBook(composer, settings, chapters, manuscript);
  while (measurePending() > 0);

  if (pages.length > MAX_TYPESET_PAGE_COUNT)
    throw new RangeError(composer.text.tooLong(pages.length, MAX_TYPESET_PAGE_COUNT));

  const pageNumbers = new Map(
    pages.flatMap(({ box }, index) => (box.anchors ?? []).map((anchor) => [anchor, index + 1])),
  );
  function getPageNumber(anchor: string): number {
    const pageNumber = pageNumbers.get(anchor);
    if (pageNumber === undefined) throw new Error(`No page has the anchor "${anchor}".`);
    return pageNumber;
  }
  const gutter = getGutter(trim, pages.length);
  const pageItems = pages.map((page, index) => {
    const marginText = createMarginText(
      composer,
      page,
      index + 1,
      settings.title,
      top - EDGE_DISTANCE,
    );
    const left = index % 2 === 0 ? gutter : trim.sideMargins - gutter;
    const { items } = moveBox(overlayBoxes([page.box, ...marginText]), left, top);
    return {
      origin: page.partTitle,
      items: items.map((item) => serializeItem(item, getPageNumber)),
    };
  });
  const [title, author] = [settings.title, settings.author].map(stripReadings);
  const { width, height } = trim;
  return {
    source,
    data: { language, title, author, width, height, pages: pageItems },
    pageSizes: pages.map(() => ({ width, height })),
  };
}
