// The `locked:`, `pinned:`, `shaded:` and `hidden:` fields of the `.blocks` format.
import { range, splitIntoChunks } from '../../core/lists';
import { throwParseError } from '../../core/parse-error';
import { formatField, parseField, splitFieldWords } from '../../text/fields';
import { getLocation, splitWords, type Line, type Word } from '../../text/lines';
import { findNearestName, normalizeIdentifier } from '../../text/names';
import { getApplicableOperators, OPERATORS_BY_SYMBOL } from './clue';
import { hasHiddenOperator } from './hidden-operators';
import {
  getColumn,
  getRow,
  isShaded,
  type Block,
  type BlockPuzzle,
  type Cell,
  type Clue,
  type PinnedValue,
} from './model';

/** Returns the block that each of `labels` names. */
function findBlocks(blocks: readonly Block[], labels: readonly Word[]): Block[] {
  const keys = blocks.map(({ label }) => normalizeIdentifier(label));
  return labels.map((label) => {
    const key = normalizeIdentifier(label.text);
    return keys.includes(key)
      ? blocks[keys.indexOf(key)]
      : throwParseError(label, 'unknownBlock', label.text, findNearestName(key, keys));
  });
}

/** Returns the entries of a `pinned:` or `hidden:` line. Spaces around `=` do not separate entries. */
function readEntries(line: Line): Word[] {
  const offset = line.normalized.indexOf(':') + 1;
  return [...line.normalized.slice(offset).matchAll(/[^\s,;=]*\s*=\s*[^\s,;]*|[^\s,;]+/g)].map(
    ({ 0: text, index }) => ({ ...getLocation(line, offset + index), text: text.trim() }),
  );
}

function readPinnedValues(entries: readonly Word[], size: number): PinnedValue[] {
  const valuesByCell = new Map<Cell, number>();
  for (const entry of entries) {
    const numbers = /^r(\d+)c(\d+)\s*=\s*(\d+)$/i.exec(entry.text)?.slice(1).map(Number);
    if (!numbers?.every((number) => number >= 1 && number <= size))
      throwParseError(entry, 'badPinnedValue', entry.text, size);
    const [row, column, value] = numbers;
    const cell = (row - 1) * size + column - 1;
    if (valuesByCell.has(cell)) throwParseError(entry, 'repeatedCell', `r${row}c${column}`);
    valuesByCell.set(cell, value);
  }
  return [...valuesByCell].sort(([a], [b]) => a - b).map(([cell, value]) => ({ cell, value }));
}

/** Returns the clue, with its stored operator, of each block that a `hidden:` line lists. */
function readStoredOperators(line: Line, blocks: readonly Block[]): Map<Block, Clue> {
  const clues = new Map<Block, Clue>();
  for (const entry of readEntries(line)) {
    const [, label, symbol] =
      /^([^\s=]+)\s*=\s*([-+*/×÷x])$/i.exec(entry.text) ??
      throwParseError(entry, 'badStoredOperator', entry.text);
    const [block] = findBlocks(blocks, [{ ...entry, text: label }]);
    const storedOperator = OPERATORS_BY_SYMBOL[symbol.toLowerCase()];
    if (!getApplicableOperators(block.cells.length).includes(storedOperator))
      throwParseError(entry, 'clueNeedsTwoCells', entry.text, block.cells.length);
    // An entry is obsolete if the clue was edited to show an operator.
    if (block.clue && hasHiddenOperator(block)) clues.set(block, { ...block.clue, storedOperator });
  }
  return clues;
}

/** Returns the rows of marks that follow `fieldLine` in `lines`, if its own value is empty. */
export function findShadingRows(lines: readonly Line[], fieldLine: Line | undefined): Line[] {
  if (!fieldLine || splitFieldWords(fieldLine).length > 0) return [];
  const nextLines = lines.slice(lines.indexOf(fieldLine) + 1);
  const endIndex = nextLines.findIndex((line) => parseField(line) ?? line.normalized.includes('='));
  return endIndex < 0 ? nextLines : nextLines.slice(0, endIndex);
}

function readShadedCells(line: Line, rows: readonly Line[], size: number): Cell[] {
  const marks = [...splitFieldWords(line), ...rows.flatMap((row) => splitWords(row))]
    .flatMap((word) => Array.from(word.text, (text) => ({ ...word, text })))
    .filter(({ text }) => text !== '/');
  const invalidMark = marks.find(({ text }) => !/[x×.]/i.test(text));
  if (invalidMark) throwParseError(invalidMark, 'badShadingMark', invalidMark.text);
  if (marks.length !== size * size)
    throwParseError(getLocation(line), 'shadingLength', marks.length, size);
  return range(size * size).filter((cell) => marks[cell].text !== '.');
}

/** Returns `puzzle` with the locks, pins, shading and stored operators that the given field lines declare. */
export function applyDesignFields(
  puzzle: BlockPuzzle,
  {
    locked,
    pinned,
    shaded,
    hidden,
  }: Record<'locked' | 'pinned' | 'shaded' | 'hidden', Line | undefined>,
  shadingRows: readonly Line[],
): BlockPuzzle {
  const { size, blocks } = puzzle;
  const pinEntries = pinned ? readEntries(pinned) : [];
  const valueEntries = pinEntries.filter(({ text }) => text.includes('='));
  const labelEntries = pinEntries.filter((entry) => !valueEntries.includes(entry));
  const lockedBlocks = findBlocks(blocks, locked ? splitFieldWords(locked) : []);
  const pinnedBlocks = findBlocks(blocks, labelEntries);
  const pinnedValues = readPinnedValues(valueEntries, size);
  const shadedCells = shaded ? readShadedCells(shaded, shadingRows, size) : [];
  const storedClues = hidden && readStoredOperators(hidden, blocks);
  return {
    ...puzzle,
    blocks: blocks.map((block) => ({
      ...block,
      clue: storedClues?.get(block) ?? block.clue,
      ...(lockedBlocks.includes(block) && { locked: true }),
      ...(pinnedBlocks.includes(block) && { locked: true, pinned: true }),
    })),
    ...(pinnedValues.length > 0 && { pinnedValues }),
    ...(shadedCells.length > 0 && { shadedCells }),
  };
}

function formatShading(puzzle: BlockPuzzle): string {
  const marks = range(puzzle.size ** 2).map((cell) => (isShaded(puzzle, cell) ? 'x' : '.'));
  return splitIntoChunks(marks, puzzle.size)
    .map((row) => row.join(''))
    .join(' / ');
}

export function formatDesignFields(puzzle: BlockPuzzle): string[] {
  const { size, blocks, pinnedValues = [], shadedCells = [] } = puzzle;
  const pinEntries = [
    ...blocks.filter(({ pinned }) => pinned).map(({ label }) => label),
    ...pinnedValues.map(
      ({ cell, value }) => `r${getRow(cell, size) + 1}c${getColumn(cell, size) + 1}=${value}`,
    ),
  ];
  const operatorEntries = blocks
    .filter(hasHiddenOperator)
    .flatMap(({ label, clue }) => (clue?.storedOperator ? `${label}=${clue.storedOperator}` : []));
  return [
    ...formatField(
      'locked',
      blocks
        .filter(({ locked }) => locked)
        .map(({ label }) => label)
        .join(' '),
    ),
    ...formatField('pinned', pinEntries.join(' ')),
    ...formatField('shaded', shadedCells.length > 0 ? formatShading(puzzle) : ''),
    ...formatField('hidden', operatorEntries.join(' ')),
  ];
}
