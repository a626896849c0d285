import type { Format } from '../../core/kind';
import { splitPreamble } from '../../text/preamble';
import { rejectSuperscripts } from '../../text/number-syntax';
import { formatField, parseField, splitFieldWords } from '../../text/fields';
import { parseHeading } from '../../text/heading';
import {
  getLocation,
  formatComment,
  formatParagraphs,
  type Line,
  type Word,
} from '../../text/lines';
import { splitIntoChunks } from '../../core/lists';
import { normalizeIdentifier, findNearestName } from '../../text/names';
import { catchParseError, throwParseError, type SourceLocation } from '../../core/parse-error';
import { formatClueEntry, getDefaultOperator, readClue } from './clue';
import { applyDesignFields, findShadingRows, formatDesignFields } from './design-fields';
import { isSquareGrid, readGrid } from './grid';
import { formatRows, readSquare } from './latin';
import {
  getBlockIndices,
  findRegions,
  type Block,
  type BlockPuzzle,
  type Cell,
  type Clue,
  type ClueOperator,
} from './model';

const CLUES_PER_LINE = 8;

/**
 * Matches `label=clue`. An operator, `x` or thousands group belongs to the clue unless it starts
 * the next label.
 */
const CLUE_ENTRY_PATTERN =
  /([^\s,;=]+)\s*=\s*((?:\d{1,3}(?:,\d{3})+(?![^\s,;=]*\s*=)|\d+)\s*(?:[-—ー+*/×÷?](?!\s*=)|x(?![^\s,;=]*\s*=))?(?![\d.])|\?|[^\s,;]*)|[^\s,;]+/gi;

/** Matches a valid `operators:` line, which is a field even where a title could stand. */
const OPERATORS_FIELD = /^\s*operators\s*:[\s,;]*(hidden|shown)[\s,;]*$/i;

const isClueLine = (line: Line): boolean => line.normalized.includes('=');

/** Whether the first line is a title, written without `title:`, above a complete square. */
function hasImplicitTitle([firstLine, ...remainingLines]: readonly Line[]): boolean {
  const rows = remainingLines.filter((line) => !isClueLine(line));
  if (!isSquareGrid(rows) || rows[0] !== remainingLines[0]) return false;
  // A first line with `=` is a title only if other clue lines follow the grid.
  return isClueLine(firstLine)
    ? remainingLines.some(isClueLine)
    : !isSquareGrid([firstLine, ...rows]);
}

/** Throws a parse error that explains the clash if the spellings of one label differ in case. */
function rejectCaseVariant(
  firstLabel: string,
  secondLabel: string,
  location: SourceLocation,
): void {
  if (firstLabel !== secondLabel)
    throwParseError(location, 'labelCaseClash', firstLabel, secondLabel);
}

interface ClueEntry {
  readonly label: string;
  readonly clue: string;
  readonly location: SourceLocation;
}

/** Returns the `label=clue` entries of `lines`, by the key of each label. */
function readClueEntries(lines: readonly Line[]): Map<string, ClueEntry> {
  const entries = new Map<string, ClueEntry>();
  for (const line of lines) {
    rejectSuperscripts(line);
    for (const { 0: entry, 1: label, 2: clue, index } of line.normalized.matchAll(
      CLUE_ENTRY_PATTERN,
    )) {
      const location = getLocation(line, index);
      if (!label) throwParseError(location, 'badClueEntry', entry);
      const existingEntry = entries.get(normalizeIdentifier(label));
      if (existingEntry) {
        rejectCaseVariant(existingEntry.label, label, location);
        throwParseError(location, 'repeatedClue', label);
      }
      entries.set(normalizeIdentifier(label), { label, clue, location });
    }
  }
  return entries;
}

function readBlocks(
  labels: readonly Word[],
  size: number,
  clueLines: readonly Line[],
  defaultOperator: ClueOperator,
): Block[] {
  const keys = labels.map((label) => normalizeIdentifier(label.text));
  const regions = new Map<string, Cell[]>();
  for (const cells of findRegions(size, (a, b) => keys[a] === keys[b])) {
    const label = labels[cells[0]];
    const existingCells = regions.get(keys[cells[0]]);
    if (existingCells) {
      rejectCaseVariant(labels[existingCells[0]].text, label.text, label);
      throwParseError(label, 'disconnectedBlock', label.text);
    }
    regions.set(keys[cells[0]], cells);
  }

  const clues = new Map<string, Clue | null>();
  for (const [key, { label, clue, location }] of readClueEntries(clueLines)) {
    const cells =
      regions.get(key) ??
      throwParseError(location, 'unknownBlock', label, findNearestName(key, regions.keys()));
    clues.set(key, readClue(clue, cells.length, location, defaultOperator));
  }

  return [...regions].map(([key, cells]) => {
    const label = labels[cells[0]];
    const clue = clues.get(key);
    if (clue === undefined) throwParseError(label, 'missingClue', label.text);
    return { label: label.text, cells, clue };
  });
}

function findFieldLine(lines: readonly Line[], key: string): Line | undefined {
  const fieldLines = lines.filter((line) => parseField(line)?.key === key);
  if (fieldLines.length > 1) throwParseError(getLocation(fieldLines[1]), 'repeatedField', key);
  return fieldLines.at(0);
}

/** Returns whether the `operators:` field in `line` has the value `hidden`, and not `shown`. */
function readHidesOperators(line: Line): boolean {
  const words = splitFieldWords(line);
  const value = words.map(({ text }) => text).join(' ');
  if (!OPERATORS_FIELD.test(line.normalized))
    throwParseError(words.at(0) ?? getLocation(line), 'badOperatorsField', value || undefined);
  return value.toLowerCase() === 'hidden';
}

/** Throws a parse error if `text` is invalid. */
export function readBlockPuzzle(text: string): BlockPuzzle {
  const preamble = splitPreamble(text);
  // Without a `title:` field, a first line such as `Shaded: a heart` is the title.
  const linesAfterTitle = preamble.lines.slice(preamble.title === undefined ? 1 : 0);
  const fieldLines = {
    square: findFieldLine(preamble.lines, 'square'),
    locked: findFieldLine(preamble.lines, 'locked'),
    operators: findFieldLine(
      preamble.lines.filter(
        (line) => linesAfterTitle.includes(line) || OPERATORS_FIELD.test(line.normalized),
      ),
      'operators',
    ),
    pinned: findFieldLine(linesAfterTitle, 'pinned'),
    shaded: findFieldLine(linesAfterTitle, 'shaded'),
    hidden: findFieldLine(linesAfterTitle, 'hidden'),
  };
  const shadingRows = findShadingRows(preamble.lines, fieldLines.shaded);
  const consumedLines = new Set([...Object.values(fieldLines), ...shadingRows]);
  const lines = preamble.lines.filter((line) => !consumedLines.has(line));
  const heading = lines.length > 0 && hasImplicitTitle(lines) ? lines.shift() : undefined;

  const rows = lines.filter((line) => !isClueLine(line));
  const labels = readGrid(rows);
  const size = rows.length;
  const square = fieldLines.square
    ? readSquare(splitFieldWords(fieldLines.square), size, getLocation(fieldLines.square))
    : null;
  const hidesOperators = fieldLines.operators && readHidesOperators(fieldLines.operators);
  const blocks = readBlocks(
    labels,
    size,
    lines.filter(isClueLine),
    getDefaultOperator({ hidesOperators }),
  );
  const title = preamble.title ?? (heading ? parseHeading(heading) : '');
  return applyDesignFields(
    {
      title,
      size,
      blocks,
      square,
      comments: preamble.comments,
      ...(hidesOperators && { hidesOperators }),
    },
    fieldLines,
    shadingRows,
  );
}

function formatPuzzle(puzzle: BlockPuzzle): string {
  const { title, size, blocks, square, comments } = puzzle;
  const labelWidth = Math.max(...blocks.map((block) => block.label.length));
  const labels = getBlockIndices(puzzle).map((blockIndex) =>
    blocks[blockIndex].label.padEnd(labelWidth),
  );
  const clues = blocks.map((block) => formatClueEntry(puzzle, block));
  return formatParagraphs([
    [
      ...formatField('title', title),
      ...comments.map(formatComment),
      ...formatField('operators', puzzle.hidesOperators ? 'hidden' : ''),
    ],
    splitIntoChunks(labels, size).map((row) => row.join(' ').trimEnd()),
    splitIntoChunks(clues, CLUES_PER_LINE).map((entries) => entries.join(' ')),
    [
      ...formatField('square', square ? formatRows(square, size).join(' / ') : ''),
      ...formatDesignFields(puzzle),
    ],
  ]);
}

export const blocksFormat: Format<BlockPuzzle> = {
  extension: 'blocks',
  parse: (text) => catchParseError(() => readBlockPuzzle(text)),
  print: formatPuzzle,
};
