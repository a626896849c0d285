import type { Language } from '../core/language';
import { groupBy } from '../core/lists';
import { PRINTERS } from '../kinds/printers';
import type { Kind } from '../kinds/registry';
import { CATALOGS } from '../messages/catalogs';
import { PLAYER_MESSAGES } from '../messages/player';
import { listTitleOwners } from '../play/personal-sets';
import type { Figure, Size } from '../text/figure';
import { stripReadings } from '../text/furigana';
import type { PictureSet } from '../text/picture-set';
import type { MeasureHeights } from '../typeset/content';
import type { TypstDocument } from '../typeset/engine';
import { createAnswerKey, createStepsSection, drawAnswer, type KeyEntry } from './answer-key';
import type { SheetPuzzle } from './cells';
import { compareDifficulty } from './difficulty';
import type { Paper, PerPage, WorksheetOption } from './options';
import { getFigureArea, paginatePuzzles } from './paginate';
import type { PreparedPuzzle } from './prepare-puzzle';
import { getPrintedTitle } from './printed-title';
import {
  createHeader,
  createSheetsDocument,
  createText,
  createTitle,
  getBodySize,
  MIN_TEXT_SIZE,
  truncateTitle,
  type FlowBlock,
} from './sheet';

export interface WorksheetsInput {
  readonly language: Language;
  readonly paper: Paper;
  readonly title: string;
  /** A single puzzle has a page to itself, with no number and `title` in place of its own. */
  readonly puzzles: readonly PreparedPuzzle[];
  readonly pictures: PictureSet;
  readonly perPage: PerPage;
  readonly options: readonly WorksheetOption[];
}

/** So many characters of any script fit on a line, with a number and the word for “continued”. */
const MAX_CONTINUED_TITLE_LENGTH = 28;

/** Returns the rules of each of `puzzles`, which are all of `kind`. */
const describeRules = <K extends Kind>(
  kind: K,
  puzzles: readonly PreparedPuzzle<K>[],
  language: Language,
): string[] =>
  PRINTERS[kind].describeRules(
    puzzles.map(({ puzzle }) => puzzle),
    PLAYER_MESSAGES[language],
  );

/** Returns the text and the empty board of `prepared`, for a page whose space is `body`. */
export function drawPuzzle<K extends Kind>(
  { kind, puzzle, story, clues, pictureLabels }: PreparedPuzzle<K>,
  pictures: PictureSet,
  body: Size,
  hasOwnPage = false,
): Pick<
  SheetPuzzle,
  'story' | 'clues' | 'illustrations' | 'figures' | 'redrawFigures' | 'workingLineCount'
> {
  const printer = PRINTERS[kind];
  const drawFigures = (area: Size): Figure[] =>
    printer.drawBoard(puzzle, { area, minTextSize: MIN_TEXT_SIZE, pictures, hasOwnPage });
  return {
    story,
    clues,
    illustrations: { labels: pictureLabels, pictures },
    figures: drawFigures(getFigureArea(body)),
    redrawFigures: drawFigures,
    workingLineCount: printer.workingLineCount,
  };
}

function createAppendix(
  { language, options }: WorksheetsInput,
  title: string,
  entries: readonly KeyEntry[],
  width: number,
): FlowBlock[] {
  const messages = CATALOGS[language].print;
  const blocks: FlowBlock[] = [];
  if (options.includes('key')) {
    blocks.push({ type: 'title', paragraph: createTitle(`${title} · ${messages.answers}`) });
    if (entries.some(({ prepared }) => drawAnswer(prepared).type === 'line'))
      blocks.push({
        type: 'paragraph',
        paragraph: createText(messages.otherAnswers, { size: 9.5 }),
      });
    blocks.push(...createAnswerKey(entries, width));
  }
  if (options.includes('worked')) {
    blocks.push({ type: 'title', paragraph: createTitle(`${title} · ${messages.worked}`) });
    blocks.push(...entries.map(createStepsSection));
  }
  return blocks;
}

/** Returns each pupil's set if `puzzles` are personal, and otherwise one group. */
function groupByPupil(puzzles: readonly PreparedPuzzle[]): PreparedPuzzle[][] {
  const owners = listTitleOwners(puzzles.map(({ puzzle }) => puzzle.title));
  const indexGroups = groupBy(puzzles.keys(), (index) => owners[index]).values();
  return Array.from(indexGroups, (indices) => indices.map((index) => puzzles[index]));
}

export function buildWorksheets(
  input: WorksheetsInput,
  measureHeights: MeasureHeights,
): TypstDocument {
  const { language, paper, pictures, options } = input;
  const { print: messages, reasoning } = CATALOGS[language];
  const isSingle = input.puzzles.length === 1;
  const perPage = isSingle ? 1 : input.perPage;
  const title = truncateTitle(input.title);
  const groups = groupByPupil(input.puzzles).map((group) =>
    options.includes('easiestFirst') ? group.toSorted(compareDifficulty) : group,
  );
  const puzzles = groups.flat();
  const fields = options.includes('nameLines') ? [messages.nameLine, messages.dateLine] : [];
  const header = createHeader(paper, title, fields, measureHeights);
  const body = getBodySize(paper, header);
  const rulesByPuzzle = new Map(
    [...groupBy(puzzles, ({ kind }) => kind)].flatMap(([kind, group]) =>
      describeRules(kind, group, language).map((rules, index) => [group[index], rules] as const),
    ),
  );

  const entries = puzzles.map((prepared, index) => {
    const number = index + 1;
    const ownTitle = getPrintedTitle(prepared.kind, prepared.puzzle);
    const formatHeading = (text: string): string =>
      text ? `${number}. ${text}` : PLAYER_MESSAGES[language].play.numbered(number);
    const heading = formatHeading(truncateTitle(ownTitle));
    const shortTitle = truncateTitle(stripReadings(ownTitle), MAX_CONTINUED_TITLE_LENGTH);
    return {
      prepared,
      number,
      origin: stripReadings(isSingle ? title : heading),
      heading: isSingle ? undefined : heading,
      continuedHeading: messages.continued(isSingle ? '' : formatHeading(shortTitle)),
    };
  });
  const sheetPuzzles = entries.map(({ prepared, ...names }) => ({
    ...names,
    ...drawPuzzle(prepared, pictures, body, perPage === 1),
    rules: rulesByPuzzle.get(prepared),
    note: options.includes('grades')
      ? prepared.grade && reasoning.grades[prepared.grade]
      : undefined,
  }));
  const pageOptions = { body, perPage, workingLabel: messages.working };
  const pages = groups.flatMap((group) => {
    const offset = puzzles.indexOf(group[0]);
    return paginatePuzzles(
      sheetPuzzles.slice(offset, offset + group.length),
      pageOptions,
      measureHeights,
    );
  });
  return createSheetsDocument({
    language,
    paper,
    title,
    pages: pages.map((items) => ({ header, items })),
    appendix: createAppendix(input, title, entries, body.width),
  });
}
