// Puts the parts of a book in order, each from a right-hand page.
import { KIND_BOOKS } from '../../kinds/books';
import type { Manuscript } from '../manuscript';
import type { BookSettings } from '../plan';
import { ANCHORS } from './anchors';
import { createAnswerPages, createHintPages } from './appendices';
import { createBoardPages } from './board-pages';
import { EMPTY_BOX, type Page } from './boxes';
import type { Chapter } from './chapter';
import type { Composer } from './composer';
import {
  createContentsPages,
  createCopyrightPage,
  createOpeningPage,
  createTitlePage,
  describeChapter,
  type ContentsEntry,
} from './front-matter';
import { createRulesPages } from './lessons';
import { createStoryPages } from './story-pages';

export interface BookPage extends Page {
  /** The title of the page's part, for its running head. */
  readonly partTitle: string;
}

interface Part {
  readonly title: string;
  readonly pages: readonly Page[];
  readonly contentsEntries: readonly ContentsEntry[];
}

const BLANK_PAGE: Page = { box: EMPTY_BOX, margins: 'bare' };

const createPart = (title: string, anchor: string, pages: readonly Page[]): Part => ({
  title,
  pages,
  contentsEntries: [{ title, anchor }],
});

function createChapterPart(composer: Composer, chapter: Chapter): Part {
  const { number, title, puzzles } = chapter;
  const hasText = puzzles.some(({ story, clues }) => story.length + clues.length > 0);
  const puzzlePages = (hasText ? createStoryPages : createBoardPages)(composer, chapter);
  const details = describeChapter(composer, chapter);
  const techniqueEntries = puzzles
    .flatMap(({ techniques }) => techniques)
    .map((technique) => ({
      title: composer.text.techniqueEntry(technique.name),
      anchor: ANCHORS.technique(technique),
      isMinor: true,
    }));
  return {
    title,
    pages: [createOpeningPage(composer, chapter), ...puzzlePages],
    contentsEntries: [
      { title, number, details, anchor: ANCHORS.chapter(number) },
      ...techniqueEntries,
    ],
  };
}

/** Returns the rules of the kind of `chapter`, if it is the first chapter of that kind. */
function createRulesParts(
  composer: Composer,
  chapter: Chapter,
  chapters: readonly Chapter[],
  { examples }: Manuscript,
): Part[] {
  const { kind } = chapter;
  const kindChapters = chapters.filter((other) => other.kind === kind);
  const example = examples.find((other) => other.kind === kind);
  if (!example || kindChapters[0] !== chapter) return [];
  const chapterPuzzles = kindChapters.flatMap((other) => other.puzzles);
  // The example and the technique pages may have signs or item types that no puzzle has.
  const puzzles = [
    example,
    ...chapterPuzzles,
    ...chapterPuzzles.flatMap(({ techniques }) => techniques),
  ].map(({ puzzle }) => puzzle);
  const title = composer.text.rulesTitle(KIND_BOOKS[kind].text[composer.language].name);
  return [createPart(title, ANCHORS.rules(kind), createRulesPages(composer, example, puzzles))];
}

/** Returns every page of the book. Their number is even. */
export function paginateBook(
  composer: Composer,
  settings: BookSettings,
  chapters: readonly Chapter[],
  manuscript: Manuscript,
): BookPage[] {
  const { text } = composer;
  const hasHints = manuscript.puzzles.some(({ hint }) => hint);
  const bodyParts = [
    ...chapters.flatMap((chapter) => [
      ...createRulesParts(composer, chapter, chapters, manuscript),
      createChapterPart(composer, chapter),
    ]),
    ...(hasHints
      ? [createPart(text.hints, ANCHORS.hints, createHintPages(composer, chapters))]
      : []),
    createPart(text.answers, ANCHORS.answers, createAnswerPages(composer, chapters)),
  ];
  const contentsEntries = bodyParts.flatMap((part) => part.contentsEntries);
  const titlePages = [
    createTitlePage(composer, settings, chapters),
    createCopyrightPage(composer, settings),
  ];
  return [
    { title: settings.title, pages: titlePages },
    { title: text.contents, pages: createContentsPages(composer, contentsEntries) },
    ...bodyParts,
  ].flatMap(({ title, pages }) =>
    (pages.length % 2 === 0 ? pages : [...pages, BLANK_PAGE]).map((page) => ({
      ...page,
      partTitle: title,
    })),
  );
}
