// Splits the text of a puzzle file into puzzle sources.
import {
  getLocationInText,
  MAX_PUZZLES,
  MAX_TEXT_LENGTH,
  normalizeCharacters,
  normalizeLineEnds,
} from '../text/lines';
import {
  catchParseError,
  propagateParseError,
  throwParseError,
  START_LOCATION,
  type ParseError,
} from '../core/parse-error';
import { mapItems, type ItemProgress, type Task } from '../core/task';
import { listSpreadsheetInterpretations } from '../text/spreadsheet';
import type { ForeignFormat } from '../kinds/contract';
import { DEFINITIONS, KINDS, type Kind, type Puzzles } from '../kinds/registry';
import { createSourceFromText, createSourceFromPuzzle, type PuzzleSource } from './puzzle-source';

/** The line between puzzles in a multi-puzzle text. */
export const PUZZLE_SEPARATOR = '# --- next puzzle ---';

/** Matches `PUZZLE_SEPARATOR`, also with a word processor's dashes or a spreadsheet's padding. */
const SEPARATOR_LINE =
  /(^[ \t"]{0,99}#[ \t]*[-–—]+[ \t]*next puzzle[ \t]*[-–—]+[ \t",;]*(?:\r\n?|\n|$(?![^]))(?:\s*^)?)/im;

/** Returns the start of `text`, normalized for the tests that detect its format. */
export const getSample = (text: string): string => normalizeCharacters(text.slice(0, 10_000));

const listSpreadsheetTexts = (text: string): string[] =>
  text.length > MAX_TEXT_LENGTH ? [] : listSpreadsheetInterpretations(text);

/** Returns the first spreadsheet conversion of `text` that parses, then tries `text` itself. */
function readPuzzle(kind: Kind, text: string): PuzzleSource {
  const convertedTexts = listSpreadsheetTexts(text).filter(
    (convertedText) => convertedText !== normalizeLineEnds(text),
  );
  const sources = [...convertedTexts, text].map((convertedText) =>
    createSourceFromText(kind, convertedText),
  );
  return sources.find(({ draft }) => draft === null) ?? sources[0];
}

/** The text of one puzzle, and the number of lines of its file that precede it. */
export interface FilePart {
  readonly text: string;
  readonly lineOffset: number;
}

/** Splits `text` at each `PUZZLE_SEPARATOR`, and drops the empty parts. */
export function splitPuzzleTexts(text: string): FilePart[] {
  // The separators are captured, and so are at the odd indices.
  const parts = text.split(SEPARATOR_LINE, 2 * MAX_PUZZLES + 1);
  if (parts.length > 2 * MAX_PUZZLES)
    throwParseError(START_LOCATION, 'tooManyPuzzles', MAX_PUZZLES);
  const fileParts: FilePart[] = [];
  let lineOffset = 0;
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 0 && /[^\s,;"]/.test(part)) fileParts.push({ text: part, lineOffset });
    lineOffset += getLocationInText(part, part.length).line - 1;
  }
  if (fileParts.length === 0) throwParseError(START_LOCATION, 'emptyFile');
  return fileParts;
}

/** Returns `fileKind`, unless `text` matches the `strictSignature` of another kind only. */
function detectPartKind(fileKind: Kind, text: string): Kind {
  const sample = getSample(text);
  const matchesKind = (kind: Kind): boolean =>
    DEFINITIONS[kind].strictSignature?.test(sample) === true;
  return [fileKind, ...KINDS].find(matchesKind) ?? fileKind;
}

/** Returns the puzzles of `text`, and for each the number of lines that precede it. */
export function* readPuzzles(
  fileKind: Kind,
  text: string,
): Task<{ sources: PuzzleSource[]; lineOffsets: number[] }, ItemProgress> {
  const parts = splitPuzzleTexts(text);
  const getKind = (part: FilePart): Kind =>
    parts.length > 1 ? detectPartKind(fileKind, part.text) : fileKind;
  return {
    sources: yield* mapItems(parts, (part) => readPuzzle(getKind(part), part.text)),
    lineOffsets: parts.map(({ lineOffset }) => lineOffset),
  };
}

/** An invalid puzzle is an empty draft with an entry in `parseErrors`. Throws if none is valid. */
export function* readForeignPuzzles<K extends Kind>(
  kind: K,
  format: ForeignFormat<Puzzles[K]>,
  text: string,
): Task<{ sources: PuzzleSource[]; parseErrors: Map<number, ParseError> }, ItemProgress> {
  const plainText = listSpreadsheetTexts(text).at(0) ?? text;
  const results = yield* mapItems(propagateParseError(format.parse(plainText)), (parsePuzzle) =>
    catchParseError(() => createSourceFromPuzzle(kind, propagateParseError(parsePuzzle()))),
  );
  if (!results.some(({ ok }) => ok)) propagateParseError(results[0]);
  const parseErrors = new Map<number, ParseError>();
  for (const [index, result] of results.entries())
    if (!result.ok) parseErrors.set(index, result.error);
  const emptyDraft: PuzzleSource = { kind, title: '', text: '', draft: '' };
  return { sources: results.map((result) => (result.ok ? result.value : emptyDraft)), parseErrors };
}
