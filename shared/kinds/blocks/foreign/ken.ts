// A grid of labels and given digits, then one clue a line, as `a: 3+` or `A 8+`.
import { catchParseError, throwParseError } from '../../../core/parse-error';
import { ok } from '../../../core/result';
import { parseHeading } from '../../../text/heading';
import {
  getLocation,
  normalizeCharacters,
  trimEmptyCells,
  type Line,
  type Word,
} from '../../../text/lines';
import { rejectSuperscripts } from '../../../text/number-syntax';
import { splitPreamble } from '../../../text/preamble';
import type { ForeignFormat } from '../../contract';
import { getRowWidth, isSquareGrid, readGrid } from '../grid';
import { findRegions, type BlockPuzzle } from '../model';
import { convertCages, hasNativeClue, readCageClue, type Cage } from './cages';

/** Matches a clue line that has a colon or an operator, and so cannot be a row of the grid. */
const MARKED_CLUE_LINE =
  /^[ \t",;]*[\p{L}\d]{1,2}(?:[ \t]*:[ \t",;]*[-+*/×÷xX]?[ \t]?\d[\d,]{0,160}[ \t]?[-—ー+*/×÷xX?]?|[ \t",;]+(?:\d[\d,]{0,160}(?:[ \t]?[-—ー+*/×÷?]|[xX])|[-+*/×÷][ \t]?\d+))[ \t",;]*(?:#|$|(?<=[ \t,;])[\p{L}\d]{1,2} ?:)/mu;

/** Matches `A 8`, which may also be a row of a 2×2 grid. */
const BARE_CLUE_LINE = /^[ \t",;]*\p{L}[ \t",;]+\d+[ \t",;]*$/mu;

/** Matches the text up to the next `label:` that follows a clue, or else the rest of the line. */
const CLUE_ENTRY = /[^:]*:.+?[\s,;](?=[\p{L}\d]{1,2} ?:)|.+/gu;

/** Returns the index of the first clue line, or `lines.length` if there is none. */
function findGridEnd(lines: readonly Line[]): number {
  const followsTwoRows = (index: number): boolean =>
    index >= 2 && getRowWidth(lines[index - 1]) === getRowWidth(lines[index - 2]);
  const clueIndex = lines.findIndex(
    ({ normalized }, index) =>
      MARKED_CLUE_LINE.test(normalized) ||
      (followsTwoRows(index) && (normalized.includes(':') || BARE_CLUE_LINE.test(normalized))),
  );
  return clueIndex < 0 ? lines.length : clueIndex;
}

/** Returns the lines of the grid and those of the clues, which may be above it or below it. */
function splitGridFromClues(lines: readonly Line[]): { rows: Line[]; clueLines: Line[] } {
  const gridEnd = findGridEnd(lines);
  if (gridEnd > 0) return { rows: lines.slice(0, gridEnd), clueLines: lines.slice(gridEnd) };
  const gridStart = lines.findLastIndex(({ normalized }) => MARKED_CLUE_LINE.test(normalized)) + 1;
  return { rows: lines.slice(gridStart), clueLines: lines.slice(0, gridStart) };
}

/** Returns the text and the location of each clue by its label, which is case-sensitive. */
function readClueLines(lines: readonly Line[], labels: readonly Word[]): Map<string, Word> {
  const clues = new Map<string, Word>();
  for (const line of lines) {
    rejectSuperscripts(line);
    for (const { 0: entry, index } of line.normalized.matchAll(CLUE_ENTRY)) {
      const location = getLocation(line, index);
      const [, label, leadingOperator, clueText] =
        /^[\s,;]*([^\s,;:]+)[\s,;:]+([-+*/×÷xX]?)\s*([^\s,;:].*)$/.exec(trimEmptyCells(entry)) ??
        throwParseError(location, 'badClueLine', line.raw.trim());
      if (!labels.some(({ text }) => text === label))
        throwParseError(location, 'unknownBlock', label, undefined);
      if (clues.has(label)) throwParseError(location, 'repeatedClue', label);
      clues.set(label, { ...location, text: clueText + leadingOperator });
    }
  }
  return clues;
}

const isNumber = (text: string): boolean => /^\d+$/.test(text);

function readCages(labels: readonly Word[], size: number, clues: Map<string, Word>): Cage[] {
  // If any number has a clue, the numbers of the grid are labels and not givens.
  const hasNumericLabels = [...clues.keys()].some(isNumber);
  const isGiven = ({ text }: Word): boolean => !hasNumericLabels && isNumber(text);
  const regions = findRegions(
    size,
    (a, b) => labels[a].text === labels[b].text && !isGiven(labels[a]),
  );
  const usedLabels = new Set<string>();
  return regions.map((cells) => {
    const label = labels[cells[0]];
    if (isGiven(label)) {
      const value = Number(label.text);
      if (value < 1 || value > size) throwParseError(label, 'squareValue', label.text, size);
      return { cells, clue: readCageClue(label.text, 1, label) };
    }
    if (usedLabels.has(label.text)) throwParseError(label, 'disconnectedBlock', label.text);
    usedLabels.add(label.text);
    const clue = clues.get(label.text) ?? throwParseError(label, 'missingClueLine', label.text);
    return { cells, clue: readCageClue(clue.text, cells.length, clue) };
  });
}

function readKen(text: string): BlockPuzzle {
  const { title, comments, lines } = splitPreamble(text);
  const { rows, clueLines } = splitGridFromClues(lines);
  const heading = !isSquareGrid(rows) && isSquareGrid(rows.slice(1)) ? rows.shift() : undefined;
  const labels = readGrid(rows);
  const size = rows.length;
  const clues = readClueLines(clueLines, labels);
  return {
    title: title ?? (heading ? parseHeading(heading) : ''),
    size,
    ...convertCages(readCages(labels, size, clues)),
    square: null,
    comments,
  };
}

const matchesSample = (sample: string): boolean =>
  (MARKED_CLUE_LINE.test(sample) || BARE_CLUE_LINE.test(sample)) && !hasNativeClue(sample);

export const kenFormat: ForeignFormat<BlockPuzzle> = {
  extension: 'ken',
  matchesSample,
  // A grid of givens alone may be a Latin square that is pasted into a field.
  isUnambiguous: (text) =>
    catchParseError(() => readKen(text)).ok && matchesSample(normalizeCharacters(text)),
  parse: (text) => ok([() => catchParseError(() => readKen(text))]),
};
