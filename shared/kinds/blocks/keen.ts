import { splitPreamble } from '../../text/preamble';
import { failWith, type InputError } from '../../core/errors';
import { parseHeading } from '../../text/heading';
import { getLocation, LINE_END, MAX_PUZZLES, type Line } from '../../text/lines';
import {
  catchParseError,
  propagateParseError,
  throwParseError,
  START_LOCATION,
  type ParseResult,
} from '../../core/parse-error';
import { ok, type Result } from '../../core/result';
import type { ForeignFormat, PuzzleReader } from '../contract';
import { formatClue, readClue } from './clue';
import {
  getColumn,
  getEdges,
  getBlockLabel,
  MIN_SIZE,
  getBlockIndices,
  findRegions,
  getRow,
  type BlockPuzzle,
  type Cell,
} from './model';

const MIN_KEEN_SIZE = 3;
const MAX_KEEN_SIZE = 9;

/** Keen stores a clue's operator in bits 29 and 30 of the integer that holds its value. */
const MAX_KEEN_CLUE = 2 ** 29 - 1;

/** Enough for `MAX_PUZZLES` IDs of the largest size, with an empty line after each. */
const MAX_LINES = 2 * MAX_PUZZLES + 100;
const MAX_TEXT_LENGTH = 300 * MAX_PUZZLES;

const LETTERS_BY_OPERATOR: Readonly<Record<string, string>> = {
  '+': 'a',
  '-': 's',
  '*': 'm',
  '/': 'd',
};
const OPERATORS_BY_LETTER = new Map(
  Object.entries(LETTERS_BY_OPERATOR).map(([operator, letter]) => [letter, operator]),
);

/** A symbol's index is the number of open edges that it encodes. All but `y` end in a wall. */
const RUN_SYMBOLS = '_abcdefghijklmnopqrstuvwxy';
const MAX_RUN_LENGTH = RUN_SYMBOLS.length - 1;

function readRegions(wallText: string, size: number, line: Line): Cell[][] {
  const edges = getEdges(size);
  const isEdgeOpen: boolean[] = [];
  for (const [, symbol, repeatCount] of wallText.matchAll(/(\D)(\d*)/g)) {
    const runLength = RUN_SYMBOLS.indexOf(symbol);
    for (
      let remainingRepeats = Number(repeatCount || 1);
      remainingRepeats > 0 && isEdgeOpen.length <= edges.length + 1;
      remainingRepeats--
    ) {
      isEdgeOpen.push(...new Array<boolean>(runLength).fill(true));
      if (runLength < MAX_RUN_LENGTH) isEdgeOpen.push(false);
    }
  }
  if (isEdgeOpen.length !== edges.length + 1 || isEdgeOpen[edges.length])
    throwParseError(getLocation(line), 'keenWalls', size);
  const openEdges = new Set(edges.filter((_, index) => isEdgeOpen[index]).map(String));
  return findRegions(size, (a, b) => openEdges.has(String(a < b ? [a, b] : [b, a])));
}

function readId(line: Line): Omit<BlockPuzzle, 'title'> {
  const [, sizeText, wallText, clueText] =
    /^,*(\d+)[a-z]*:,*((?:[_a-y]\d*)+),+((?:[asmd]\d+)+),*$/.exec(
      line.normalized.replace(/[\t;]/g, ',').replace(/\s/g, '').toLowerCase(),
    ) ??
    throwParseError(
      getLocation(line),
      /^\s*\d+[a-z]*$/i.test(line.normalized) ? 'keenSeed' : 'badKeenId',
    );
  const size = Number(sizeText);
  if (size < MIN_SIZE || size > MAX_KEEN_SIZE) {
    throwParseError(getLocation(line), 'boardSize', MIN_SIZE, MAX_KEEN_SIZE);
  }
  const regions = readRegions(wallText, size, line);
  const clues = [...clueText.matchAll(/(\D)(\d+)/g)];
  if (clues.length !== regions.length)
    throwParseError(getLocation(line), 'keenClues', clues.length, regions.length);
  const blocks = regions.map((cells, index) => {
    const [, letter, value] = clues[index];
    const clue = readClue(
      `${value}${OPERATORS_BY_LETTER.get(letter) ?? ''}`,
      cells.length,
      getLocation(line),
    );
    return { label: getBlockLabel(index), cells, clue };
  });
  return { size, blocks, square: null, comments: [] };
}

/** Matches a line with a link whose query or fragment has an ID or a seed, which is captured. */
const LINK_LINE =
  /^(?![ \t",;]{0,99}title[ \t]?:)[^#=\r\n]{0,99}?(?:https?:\/\/|file:\/\/|www\.)\S{0,999}?[#?=](\d{1,2}[a-z]{0,9}(?::|%3A|#|%23)[\w%,]+).*/gim;

/** Matches a line up to the end of `Game ID:`, unless it is a title or a comment. */
const ID_LABEL =
  /^(?![ \t",;]{0,99}title[ \t]?:)[^#=\r\n]{0,99}?game[ \t]?id[ \t]?[:：][ \t\u3000]*(?=["\d]|$|https?:)/gim;

/** Matches a `Random seed:` line below a game ID, which describes the same puzzle. */
const SEED_LINE = /random seed(?<=[asmd]\d{1,9}\s{1,9}random seed)[ \t]?:.*/gi;

/** Returns the game ID in `text` if that is a file saved by Keen, whose lines are `key:length:value`. */
function extractSavedId(text: string): string | undefined {
  if (!text.startsWith('SAVEFILE:')) return undefined;
  const [game, parameters, description] = ['GAME', 'CPARAMS', 'DESC'].map(
    (key) => new RegExp(`^${key} *:\\d+:(\\S*)`, 'm').exec(text)?.[1],
  );
  return game === 'Keen' ? `${parameters ?? ''}:${description ?? ''}` : undefined;
}

/** Returns the link in `text` if that is a Windows Internet shortcut. */
const extractShortcutLink = (text: string): string | undefined =>
  text.includes('[InternetShortcut]') ? /^URL=(.*)/m.exec(text)?.[1] : undefined;

/** Replaces a saved game, each link and each `Game ID:` line of `text` with its bare ID. */
const extractIds = (text: string): string =>
  (extractSavedId(text) ?? extractShortcutLink(text) ?? text)
    .replace(SEED_LINE, '')
    .replace(ID_LABEL, '')
    .replace(LINK_LINE, (_, id: string) =>
      id.replace(/%([\da-f]{2})/gi, (_escape, hex: string) =>
        String.fromCharCode(parseInt(hex, 16)),
      ),
    );

/** Whether `text` starts with a prefix that only a game ID has. */
const isKeenId = (text: string): boolean =>
  /^\s*\d+[a-z]*:[_a-y][_a-y\d]*,[asmd]\d/i.test(extractIds(text));

/** Whether a line has the start or the clues of an ID, and so is no title. */
const isIdLike = ({ normalized }: Line): boolean =>
  /^[\s,;]*\d+[a-z]*\s*(:|$)|[asmd]\d+[asmd]\d/i.test(normalized);

/** Reads game IDs of Simon Tatham's Keen, one a line. */
function readKeen(text: string): ParseResult<PuzzleReader<BlockPuzzle>[]> {
  return catchParseError(() => {
    if (text.length > MAX_TEXT_LENGTH || text.split(LINE_END, MAX_LINES).length === MAX_LINES)
      throwParseError(START_LOCATION, 'tooManyPuzzles', MAX_PUZZLES);
    const { title: explicitTitle, lines } = splitPreamble(extractIds(text), MAX_TEXT_LENGTH);
    const hasHeading = explicitTitle === undefined && lines.length > 1 && !isIdLike(lines[0]);
    const title = hasHeading ? parseHeading(lines[0]) : (explicitTitle ?? '');
    const idLines = hasHeading ? lines.slice(1) : lines;
    if (idLines.length === 0) throwParseError(START_LOCATION, 'badKeenId');
    if (idLines.length > MAX_PUZZLES)
      throwParseError(getLocation(idLines[MAX_PUZZLES]), 'tooManyPuzzles', MAX_PUZZLES);
    return idLines.map((line) => () => catchParseError(() => ({ title, ...readId(line) })));
  });
}

export const keenFormat: ForeignFormat<BlockPuzzle> = {
  extension: 'keen',
  matchesSample: (sample) => /^[ \t",;]*\d+[a-z]*(:[_a-y]|#\d)/im.test(extractIds(sample)),
  isUnambiguous: isKeenId,
  parse: readKeen,
};

/** Returns every puzzle of `text`, or the first error. */
export const parseKeen = (text: string): ParseResult<BlockPuzzle[]> =>
  catchParseError(() =>
    propagateParseError(readKeen(text)).map((readPuzzle) => propagateParseError(readPuzzle())),
  );

/** Checks that Keen supports the size and the clues of `puzzle`. */
function validateKeenExport(puzzle: BlockPuzzle): Result<BlockPuzzle, InputError> {
  const { size, blocks } = puzzle;
  if (size < MIN_KEEN_SIZE || size > MAX_KEEN_SIZE)
    return failWith('keenExportSize', MIN_KEEN_SIZE, MAX_KEEN_SIZE, size);
  const unsupportedBlock = blocks.find(
    ({ clue }) => !clue || clue.operator === '?' || clue.value > MAX_KEEN_CLUE,
  );
  if (!unsupportedBlock) return ok(puzzle);
  const row = getRow(unsupportedBlock.cells[0], size) + 1;
  const column = getColumn(unsupportedBlock.cells[0], size) + 1;
  if (!unsupportedBlock.clue) return failWith('keenExportMissingClue', row, column);
  if (unsupportedBlock.clue.operator === '?')
    return failWith('keenExportHiddenOperator', row, column);
  const clue = formatClue(puzzle, unsupportedBlock);
  return failWith('keenExportLargeClue', row, column, clue, MAX_KEEN_CLUE);
}

/** Returns the Keen ID of `puzzle`, or the reason why Keen cannot open it. */
export function printKeen(puzzle: BlockPuzzle): Result<string, InputError> {
  const validationResult = validateKeenExport(puzzle);
  if (!validationResult.ok) return validationResult;
  const clues = puzzle.blocks.flatMap(({ clue }) => clue ?? []);
  const blockIndices = getBlockIndices(puzzle);
  const wallText = getEdges(puzzle.size)
    .map(([a, b]) => (blockIndices[a] === blockIndices[b] ? '.' : '|'))
    .join('')
    .split('|')
    .map(
      ({ length }) =>
        'y'.repeat(Math.floor(length / MAX_RUN_LENGTH)) + RUN_SYMBOLS[length % MAX_RUN_LENGTH],
    )
    .join('')
    .replace(/(.)\1{2,}/g, (repeats, symbol: string) => `${symbol}${repeats.length}`);
  const clueText = clues
    .map(({ operator, value }) => `${LETTERS_BY_OPERATOR[operator]}${value}`)
    .join('');
  return ok(`${puzzle.size}:${wallText},${clueText}`);
}
