// The display pages of a book: its title, copyright and contents, and each chapter's opening.
import { findMinBy } from '../../core/lists';
import { formatDefaultSubtitle } from '../headings';
import type { BookSettings } from '../plan';
import { ANCHORS } from './anchors';
import { addSpace, moveBox, overlayBoxes, stackBoxes, type Box, type Page } from './boxes';
import type { Chapter } from './chapter';
import type { Composer } from './composer';

export interface ContentsEntry {
  readonly title: string;
  readonly anchor: string;
  readonly number?: number;
  /** A line below the title. */
  readonly details?: readonly string[];
  readonly isMinor?: boolean;
}

/** Returns `box` moved down by `fraction` of the height that it leaves free. */
const lowerBox = ({ area }: Composer, box: Box, fraction: number): Box =>
  moveBox(box, 0, fraction * Math.max(0, area.height - box.height));

/** Returns `size`, reduced for a long `text` so that it takes few lines. */
const fitDisplaySize = ({ style }: Composer, text: string, size: number): number =>
  text.length > 40 ? Math.max(0.65 * size, style.sizes.subheading) : size;

export function createTitlePage(
  composer: Composer,
  { title, subtitle, author, publisher }: BookSettings,
  chapters: readonly Chapter[],
): Page {
  const { text, em, style, language, headingAlignment: align } = composer;
  const { sizes } = style;
  const origin = text.titlePage;
  const puzzleKinds = chapters.flatMap(({ puzzles }) => puzzles.map(({ kind }) => kind));
  const width = 0.85 * composer.area.width;
  const left = style.isCentered ? (composer.area.width - width) / 2 : 0;
  const createLine = (line: string, size: number): Box =>
    moveBox(composer.createText(line, { width, size, align, origin, keepsWordsWhole: true }), left);
  const titleBlock = stackBoxes([
    composer.createHeadingText(title, fitDisplaySize(composer, title, sizes.title), origin),
    addSpace(2 * em, composer.createOrnament()),
    addSpace(
      2 * em,
      createLine(subtitle || formatDefaultSubtitle(puzzleKinds, language), sizes.subheading),
    ),
    ...(author ? [addSpace(4 * em, createLine(author, 1.2 * sizes.subheading))] : []),
  ]);
  const imprint = publisher ? [lowerBox(composer, createLine(publisher, sizes.body), 1)] : [];
  return { box: overlayBoxes([lowerBox(composer, titleBlock, 0.28), ...imprint]), margins: 'bare' };
}

export function createCopyrightPage(composer: Composer, settings: BookSettings): Page {
  const { title, year, author, publisher, isbn } = settings;
  const { text, style, headingAlignment: align } = composer;
  const options = { size: style.sizes.small, align, origin: text.titlePage };
  const holder = author || publisher;
  const lines = [
    (year || holder) && text.copyright(year, holder),
    text.rights,
    publisher && text.publishedBy(publisher),
    isbn && (/^isbn/i.test(isbn) ? isbn : `ISBN ${isbn}`),
  ];
  const box = stackBoxes([
    composer.createText(title, { ...options, isBold: true }),
    ...lines.filter(Boolean).map((line) => composer.createText(line, options)),
  ]);
  return { box: lowerBox(composer, box, 1), margins: 'bare' };
}

/** The factors of the space between entries that are tried in turn, to save a page. */
const CONTENTS_SPACINGS = [1, 0.85, 0.7, 0.55];

function createContentsEntry(composer: Composer, entry: ContentsEntry, spacing: number): Box {
  const { area, em, style } = composer;
  const { title, anchor, number, details, isMinor } = entry;
  const indent = 2 * em;
  const width = area.width - 3 * em;
  const size = isMinor ? style.sizes.small : 1.05 * em;
  const marker = number === undefined ? undefined : String(number);
  const isBold = number !== undefined;
  const line = overlayBoxes([
    composer.createText(title, { width, size, indent, marker, isBold }),
    composer.createLabel((getPageNumber) => String(getPageNumber(anchor)), {
      size,
      align: 'right',
    }),
  ]);
  const notes = details ? composer.createNotes(details, area.width - indent) : [];
  const box = stackBoxes([line, ...notes.map((note) => addSpace(0.4 * em, moveBox(note, indent)))]);
  return addSpace((isMinor ? 0.45 : 1.1 * spacing) * em, box);
}

export function createContentsPages(composer: Composer, entries: readonly ContentsEntry[]): Page[] {
  const layouts = CONTENTS_SPACINGS.map((spacing) =>
    composer.createPages(
      [
        composer.createHeading(composer.text.contents, ANCHORS.contents),
        ...entries.map((entry) => createContentsEntry(composer, entry, spacing)),
      ],
      'plain',
    ),
  );
  return findMinBy(layouts, ({ length }) => length) ?? [];
}

/** Returns the size of the puzzles of `chapter`, and their numbers. */
export const describeChapter = ({ text }: Composer, { subtitle, puzzles }: Chapter): string[] => [
  subtitle,
  text.puzzleRange(puzzles[0].number, puzzles[puzzles.length - 1].number),
];

export function createOpeningPage(composer: Composer, chapter: Chapter): Page {
  const { text, em, style, headingAlignment: align } = composer;
  const { number, title, kind, variant } = chapter;
  const origin = text.chapter(number);
  const box = stackBoxes([
    composer.createOverline(origin),
    addSpace(
      1.2 * em,
      composer.createHeadingText(
        title,
        fitDisplaySize(composer, title, 1.15 * style.sizes.heading),
        origin,
      ),
    ),
    addSpace(1.8 * em, composer.createOrnament()),
    ...describeChapter(composer, chapter).map((line, index) =>
      addSpace(
        (index === 0 ? 1.8 : 0.6) * em,
        composer.createText(line, { size: 1.15 * em, align }),
      ),
    ),
    ...(variant ? [addSpace(2 * em, composer.createText(variant, { align }))] : []),
    addSpace(
      2 * em,
      composer.createNote(
        (getPageNumber) => text.references.rules(getPageNumber(ANCHORS.rules(kind))),
        { align },
      ),
    ),
  ]);
  return {
    box: { ...lowerBox(composer, box, 0.32), anchors: [ANCHORS.chapter(number)] },
    margins: 'bare',
  };
}
