// One cage a line, as `+ 11 A1 B1` or `11 + A1 A2`.
import { range } from '../../../core/lists';
import { catchParseError, throwParseError, START_LOCATION } from '../../../core/parse-error';
import { ok } from '../../../core/result';
import { parseHeading } from '../../../text/heading';
import { getLocation, splitWords, type Line, type Word } from '../../../text/lines';
import { rejectSuperscripts } from '../../../text/number-syntax';
import { splitPreamble } from '../../../text/preamble';
import type { ForeignFormat } from '../../contract';
import { findRegions, MAX_SIZE, MIN_SIZE, type BlockPuzzle, type Cell } from '../model';
import { convertCages, hasNativeClue, readCageClue, type Cage } from './cages';

/** Matches the operator and the value, in either order, that precede the first cell of a cage. */
const CLUE_PREFIX =
  /^[ \t",;]*(?:([-—ー+*/×÷x!=?])[ \t",;]*)?(\d+(?:,\d{3})*)(?:[ \t",;]*([-—ー+*/×÷x!=?]))?[ \t",;:]+(?=[a-z]\d)/im;
const SIZE_LINE = /^[\s,;]*(?:size[\s:,;]*)?(\d+)(?:\s*[x×]\s*\1)?[\s,;]*$/i;

/** The `#` of the size line `# 6`, which would otherwise start a comment. */
const SIZE_MARKER = /(?<=^[ \t",;]{0,99})[#＃](?=[ \t\u3000",;]*\p{Nd}+[ \t\u3000",;]*$)/gmu;

interface CageLine {
  readonly line: Line;
  readonly clueText: string;
  readonly isOperatorFirst: boolean;
  readonly references: readonly CellReference[];
}

/** A cell name such as `B3`, with zero-based indices. In `r2c3`, the row is `letterIndex`. */
interface CellReference extends Word {
  readonly letterIndex: number;
  readonly numberIndex: number;
}

const ROW_COLUMN_NAME = /^r([1-9]\d*)c([1-9]\d*)$/i;

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

function readCellReference(word: Word): CellReference {
  const indices = ROW_COLUMN_NAME.exec(word.text)
    ?.slice(1)
    .map((digits) => Number(digits) - 1);
  if (indices) return { ...word, letterIndex: indices[0], numberIndex: indices[1] };
  const [, letter, digits] =
    /^([A-Z])([1-9]\d*)$/.exec(word.text.toUpperCase()) ??
    throwParseError(word, 'badCellName', word.text);
  return { ...word, letterIndex: LETTERS.indexOf(letter), numberIndex: Number(digits) - 1 };
}

function readCageLine(line: Line): CageLine {
  rejectSuperscripts(line);
  const match = CLUE_PREFIX.exec(line.normalized);
  if (!match || (match[1] && match[3]))
    throwParseError(getLocation(line), 'badCage', line.raw.trim());
  const [prefix, leadingOperator = '', value, trailingOperator = ''] = match;
  return {
    line,
    clueText: value + (leadingOperator || trailingOperator).replace(/[!=]/, ''),
    isOperatorFirst: leadingOperator !== '',
    references: splitWords(line, prefix.length).map(readCellReference),
  };
}

/** Returns the size that `sizeLine` declares, or else the smallest that has every cell. */
function readSize(sizeLine: Line | undefined, cageLines: readonly CageLine[]): number {
  const references = cageLines.flatMap((cageLine) => cageLine.references);
  const getExtent = ({ letterIndex, numberIndex }: CellReference): number =>
    Math.max(letterIndex, numberIndex) + 1;
  const maxExtent = references.reduce((max, reference) => Math.max(max, getExtent(reference)), 0);
  const size = sizeLine
    ? Number(SIZE_LINE.exec(sizeLine.normalized)?.[1])
    : Math.min(maxExtent, MAX_SIZE);
  if (size < MIN_SIZE || size > MAX_SIZE)
    throwParseError(getLocation(sizeLine ?? cageLines[0].line), 'boardSize', MIN_SIZE, MAX_SIZE);
  const outlier = references.find((reference) => getExtent(reference) > size);
  return outlier ? throwParseError(outlier, 'cellOutOfRange', outlier.text, size) : size;
}

function readCages(cageLines: readonly CageLine[], size: number): Cage[] {
  const usesRowColumnNames = cageLines.some(({ references }) =>
    references.some(({ text }) => ROW_COLUMN_NAME.test(text)),
  );
  // The programs that write the operator first use letters for rows, and the others for columns.
  const areLettersRows =
    usesRowColumnNames || cageLines.some(({ isOperatorFirst }) => isOperatorFirst);
  const getCell = (letterIndex: number, numberIndex: number): Cell =>
    areLettersRows ? letterIndex * size + numberIndex : numberIndex * size + letterIndex;

  const usedCells = new Set<Cell>();
  const cages = cageLines.map(({ line, clueText, references }) => {
    const cells = references.map((reference) => {
      const cell = getCell(reference.letterIndex, reference.numberIndex);
      if (usedCells.has(cell)) throwParseError(reference, 'repeatedCell', reference.text);
      usedCells.add(cell);
      return cell;
    });
    const regions = findRegions(size, (a, b) => cells.includes(a) && cells.includes(b));
    const firstRegion = regions.find((region) => region.includes(cells[0]));
    const detached = references.find((_, index) => !firstRegion?.includes(cells[index]));
    if (detached) throwParseError(detached, 'disconnectedCage', detached.text, references[0].text);
    return { cells, clue: readCageClue(clueText, cells.length, getLocation(line)) };
  });

  const endLocation = getLocation(cageLines[cageLines.length - 1].line);
  for (const letterIndex of range(size))
    for (const numberIndex of range(size))
      if (!usedCells.has(getCell(letterIndex, numberIndex)))
        throwParseError(
          endLocation,
          'uncoveredCell',
          usesRowColumnNames
            ? `r${letterIndex + 1}c${numberIndex + 1}`
            : `${LETTERS[letterIndex]}${numberIndex + 1}`,
          size,
        );
  return cages;
}

const isSizeLine = ({ normalized }: Line): boolean => SIZE_LINE.test(normalized);

/** Whether `line` is neither a size nor a cage, even a mistyped one. */
const isHeading = (line: Line): boolean =>
  !isSizeLine(line) && !/\d.*[\s,;][a-z]\d/i.test(line.normalized);

function readCageList(text: string): BlockPuzzle {
  const { title, comments, lines } = splitPreamble(text.replace(SIZE_MARKER, ' '));
  const heading = lines.length > 0 && isHeading(lines[0]) ? lines.shift() : undefined;
  const sizeLine = lines.length > 0 && isSizeLine(lines[0]) ? lines.shift() : undefined;
  if (lines.length === 0) throwParseError(START_LOCATION, 'badCage', undefined);
  const cageLines = lines.map(readCageLine);
  const size = readSize(sizeLine, cageLines);
  return {
    title: title ?? (heading ? parseHeading(heading) : ''),
    size,
    ...convertCages(readCages(cageLines, size)),
    square: null,
    comments,
  };
}

export const cageListFormat: ForeignFormat<BlockPuzzle> = {
  matchesSample: (sample) => CLUE_PREFIX.test(sample) && !hasNativeClue(sample),
  isUnambiguous: (text) => catchParseError(() => readCageList(text)).ok,
  parse: (text) => ok([() => catchParseError(() => readCageList(text))]),
};
