import { splitNonEmptyLines, splitWords, type Word } from '../../text/lines';
import { mapPacked, range, splitIntoChunks } from '../../core/lists';
import type { Random } from '../../core/random';
import {
  catchParseError,
  throwParseError,
  START_LOCATION,
  type SourceLocation,
  type ParseResult,
} from '../../core/parse-error';
import { getMaxValue, getMinValue, isSingleton, type Mask } from './masks';
import { getColumn, getLines, getRow, type Square } from './model';

export function createCyclicSquare(size: number): Square {
  return mapPacked(range(size * size), (cell) => ((Math.floor(cell / size) + cell) % size) + 1);
}

/** One axis of the row × column × value incidence cube, and the chain's position along it. */
class CubeAxis {
  /** For each line along this axis, a mask of its nonzero entries. */
  readonly masks: Int16Array;
  /** The coordinate of the current entry, and that of the opposite corner of the move. */
  index = 0;
  oppositeIndex = 0;

  constructor(
    private readonly size: number,
    getIndex: (first: number, second: number) => number,
  ) {
    this.masks = Int16Array.from(
      range(size * size),
      (line) => 1 << getIndex(getRow(line, size), getColumn(line, size)),
    );
  }

  /** Returns the line through the current entry, where `first` and `second` are the other axes. */
  getLine(first: CubeAxis, second: CubeAxis): Mask {
    return this.masks[first.index * this.size + second.index];
  }

  /** Selects a 1 in `line`, other than the current entry. A line through the −1 has two. */
  selectOpposite(line: Mask, random: Random): void {
    const ones = line & ~(1 << this.index);
    this.oppositeIndex =
      isSingleton(ones) || random(2) === 0 ? getMinValue(ones) : getMaxValue(ones);
  }

  /** A move adds 1 or −1 to each of its eight corners, so that each becomes or ceases to be zero. */
  toggleCorners(first: CubeAxis, second: CubeAxis): void {
    const { masks, size } = this;
    const corners = (1 << this.index) | (1 << this.oppositeIndex);
    masks[first.index * size + second.index] ^= corners;
    masks[first.index * size + second.oppositeIndex] ^= corners;
    masks[first.oppositeIndex * size + second.index] ^= corners;
    masks[first.oppositeIndex * size + second.oppositeIndex] ^= corners;
  }
}

/**
 * Samples a Latin square near-uniformly with the Jacobson–Matthews Markov chain. The chain operates
 * on the incidence cube, in which one entry may temporarily be −1. It starts from the cyclic square.
 */
export function generateRandomSquare(size: number, random: Random): Square {
  const rows = new CubeAxis(size, (column, value) => (value - column + size) % size);
  const columns = new CubeAxis(size, (row, value) => (value - row + size) % size);
  const values = new CubeAxis(size, (row, column) => (row + column) % size);
  const isEntryNonzero = (): boolean => (values.getLine(rows, columns) & (1 << values.index)) !== 0;

  // Counting only moves from proper squares keeps the result unbiased. Selecting a 1 is a self-loop
  // that makes the chain aperiodic: otherwise the two squares of order 2 would alternate.
  for (let remainingMoves = 2 * size * size; remainingMoves > 0; remainingMoves--) {
    const entry = random(size * size * size);
    const cell = Math.floor(entry / size);
    rows.index = getRow(cell, size);
    columns.index = getColumn(cell, size);
    values.index = entry % size;
    if (isEntryNonzero()) continue;
    do {
      rows.selectOpposite(rows.getLine(columns, values), random);
      columns.selectOpposite(columns.getLine(rows, values), random);
      values.selectOpposite(values.getLine(rows, columns), random);
      rows.toggleCorners(columns, values);
      columns.toggleCorners(rows, values);
      values.toggleCorners(rows, columns);
      rows.index = rows.oppositeIndex;
      columns.index = columns.oppositeIndex;
      values.index = values.oppositeIndex;
    } while (isEntryNonzero());
  }
  return mapPacked(range(size * size), (cell) => getMinValue(values.masks[cell]) + 1);
}

/** Reads values row by row. Up to 9×9 they need no spaces between them. */
export function readSquare(words: readonly Word[], size: number, location: SourceLocation): Square {
  const tokens = words
    .flatMap((word) => word.text.split(size < 10 ? '' : '/').map((text) => ({ ...word, text })))
    .filter(({ text }) => text !== '/' && text !== '');
  const square = tokens.map((token) => {
    const value = /^\d+$/.test(token.text) ? Number(token.text) : 0;
    return value >= 1 && value <= size
      ? value
      : throwParseError(token, 'squareValue', token.text, size);
  });
  if (square.length !== size * size) throwParseError(location, 'squareLength', square.length, size);
  getLines(size).forEach((line, index) => {
    const seenValues = new Set<number>();
    for (const cell of line) {
      if (seenValues.has(square[cell])) {
        const code = index < size ? 'repeatInRow' : 'repeatInColumn';
        throwParseError(tokens[cell], code, square[cell], (index % size) + 1);
      }
      seenValues.add(square[cell]);
    }
  });
  return square;
}

export function parseSquare(text: string, size: number): ParseResult<Square> {
  return catchParseError(() => {
    const words = splitNonEmptyLines(text).flatMap((line) => splitWords(line));
    return readSquare(words, size, START_LOCATION);
  });
}

export function formatRows(square: Square, size: number): string[] {
  return splitIntoChunks(square, size).map((row) => row.join(size < 10 ? '' : ' '));
}
