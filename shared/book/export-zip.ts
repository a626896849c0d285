import { strToU8, zipSync } from 'fflate/browser';
import type { Language } from '../core/language';
import { groupBy } from '../core/lists';
import type { Task } from '../core/task';
import { ENGINES } from '../kinds/engines';
import { hasFalseWording } from '../kinds/jobs';
import { DEFINITIONS, type Kind } from '../kinds/registry';
import { PLAYER_MESSAGES } from '../messages/player';
import { deserializePuzzle, type SerializedPuzzle } from '../play/game-rules';
import { solveSerialized } from '../play/solve-serialized';
import { getStepLanguage } from '../play/step-language';
import { formatCsv } from '../text/csv';
import { stripReadings } from '../text/furigana';
import type { PictureSet } from '../text/picture-set';
import { assignTitles } from './layout/titles';
import type { Placement } from './outline';
import type { ZipLabels } from './zip-labels';

interface PlacedPuzzle extends SerializedPuzzle {
  readonly placement: Placement;
}

interface ZipRequest {
  /** In the order of the files. */
  readonly puzzles: readonly PlacedPuzzle[];
  /** The book's language, which its puzzles' text files use. */
  readonly language: Language;
  readonly labels: ZipLabels;
  readonly pictures: PictureSet;
}

interface ExportedPuzzle {
  /** The puzzle's fields in the list, between its number and its file names. */
  readonly fields: readonly (string | number | undefined)[];
  /** The contents of its files by name, in the order of the list's columns. */
  readonly files: Readonly<Record<string, string | undefined>>;
}

const joinLines = (lines: readonly string[]): string =>
  lines
    .filter(Boolean)
    .map((line) => `${line}\r\n`)
    .join('');

/** Returns the title that the book's PDF gives each of `puzzles`. */
function mapPrintedTitles({ puzzles, language }: ZipRequest): Map<PlacedPuzzle, string> {
  const bookPuzzles = puzzles.toSorted((a, b) => a.placement.number - b.placement.number);
  const chapters = [...groupBy(bookPuzzles, ({ placement }) => placement.chapter).values()].map(
    (members) =>
      members.map((member) => ({ kind: member.kind, puzzle: deserializePuzzle(member) })),
  );
  const titles = assignTitles(chapters, language).flat();
  return new Map(bookPuzzles.map((puzzle, index) => [puzzle, titles[index]]));
}

/** Returns `undefined` if the puzzle is unplayable. */
function* exportPuzzle<K extends Kind>(
  serializedPuzzle: SerializedPuzzle<K>,
  printedTitle: string,
  { language, labels, pictures }: ZipRequest,
): Task<ExportedPuzzle | undefined> {
  const { kind } = serializedPuzzle;
  const solveResult = yield* solveSerialized(serializedPuzzle);
  if (!solveResult.ok || (yield* hasFalseWording(kind, solveResult.value.puzzle))) return undefined;
  const { solution } = solveResult.value;
  const { name, rules, renderSvg } = DEFINITIONS[kind];
  const engine = ENGINES[kind];
  const puzzle = rules.stripAuthorData(solveResult.value.puzzle);
  const state = { puzzle, solution, position: rules.createPosition(puzzle) };
  const { grade, effort } = (yield* engine.ratePuzzle(puzzle)) ?? {};
  const text = rules.getPuzzleText(puzzle, PLAYER_MESSAGES[language]);
  const clues = text.clues.map((clue, index) => `${index + 1}. ${clue}`);
  const summary = engine.summarizeSteps?.(
    state,
    (yield* engine.explain(state)).steps,
    PLAYER_MESSAGES[getStepLanguage(kind, puzzle, language)],
  );
  return {
    fields: [
      stripReadings(puzzle.title),
      name[labels.language],
      grade && labels.grades[grade],
      effort,
    ],
    files: {
      'puzzle.svg': renderSvg(puzzle, undefined, pictures),
      'solution.svg': renderSvg(puzzle, solution, pictures),
      'text.txt': joinLines([printedTitle, ...text.story, text.rules, ...clues]),
      'solution.txt': summary && joinLines([summary]),
    },
  };
}

/**
 * Returns a ZIP file with numbered SVG and text files for those `puzzles` that are playable, and a
 * CSV list of them. No file name contains author text.
 */
export function* exportZip(request: ZipRequest): Task<Uint8Array<ArrayBuffer>> {
  const exportedPuzzles: ExportedPuzzle[] = [];
  const titles = mapPrintedTitles(request);
  for (const puzzle of request.puzzles) {
    const exportedPuzzle = yield* exportPuzzle(puzzle, titles.get(puzzle) ?? '', request);
    if (exportedPuzzle) exportedPuzzles.push(exportedPuzzle);
  }

  const digitCount = Math.max(String(exportedPuzzles.length).length, 3);
  const archive: Record<string, Uint8Array> = {};
  const rows = exportedPuzzles.map(({ fields, files }, index) => {
    const fileNames = Object.entries(files).map(([name, contents]) => {
      if (!contents) return undefined;
      const fileName = `${String(index + 1).padStart(digitCount, '0')}-${name}`;
      archive[fileName] = strToU8(contents);
      return fileName;
    });
    return [index + 1, ...fields, ...fileNames];
  });
  return zipSync({
    ...archive,
    'list.csv': strToU8(formatCsv([request.labels.headings, ...rows])),
  });
}
