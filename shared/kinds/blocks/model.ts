import { range } from '../../core/lists';

export const MIN_SIZE = 2;
export const MAX_SIZE = 12;
export const SIZES = range(MAX_SIZE + 1).slice(MIN_SIZE);

/** The live check counts solutions up to this many. */
export const MAX_SOLUTION_COUNT = 100;

export const OPERATORS = ['+', '-', '*', '/'] as const;
export type Operator = (typeof OPERATORS)[number];

/** `?` is a hidden operator: any operator that applies to the block may give the clue's value. */
export const CLUE_OPERATORS = [...OPERATORS, '?'] as const;
export type ClueOperator = (typeof CLUE_OPERATORS)[number];

export interface Clue {
  /** Never `?` in a block of one cell. */
  readonly operator: ClueOperator;
  /** A bigint because the product of a large block exceeds 2^53. */
  readonly value: bigint;
  /** The operator that the author replaced with `?`. It is not a constraint. */
  readonly storedOperator?: Operator;
}

/** Cells are numbered row by row from 0. */
export type Cell = number;

/** A value from 1 to n for each cell. */
export type Square = readonly number[];

export interface Block {
  readonly label: string;
  /** Ascending and edge-connected. */
  readonly cells: readonly Cell[];
  readonly clue: Clue | null;
  /** Whether automatic merging and splitting must leave this block's cells unchanged. */
  readonly locked?: boolean;
  /** Whether the clue stays unchanged when the square is replaced. Implies `locked`. */
  readonly pinned?: boolean;
}

/** A value that the author requires of any new square. It is not a clue. */
export interface PinnedValue {
  readonly cell: Cell;
  readonly value: number;
}

export interface BlockPuzzle {
  readonly title: string;
  readonly size: number;
  /** In the order of their first cells. */
  readonly blocks: readonly Block[];
  /** The Latin square from which the sums of new blocks are computed. It is not a constraint. */
  readonly square: Square | null;
  readonly comments: readonly string[];
  /** Whether a clue that is typed or computed without an operator has a hidden one. */
  readonly hidesOperators?: boolean;
  /** Ascending. Shading is decoration, and has no effect on the solutions. */
  readonly shadedCells?: readonly Cell[];
  /** In the order of their cells. */
  readonly pinnedValues?: readonly PinnedValue[];
}

/** A puzzle with a known Latin square, which determines the clue of any new block. */
export interface PuzzleWithSquare extends BlockPuzzle {
  readonly square: Square;
}

export const getRow = (cell: Cell, size: number): number => Math.floor(cell / size);
export const getColumn = (cell: Cell, size: number): number => cell % size;

export const isShaded = ({ shadedCells = [] }: BlockPuzzle, cell: Cell): boolean =>
  shadedCells.includes(cell);

const LINES_BY_SIZE = range(MAX_SIZE + 1).map((size) => {
  const indices = range(size);
  return [
    ...indices.map((row) => indices.map((column) => row * size + column)),
    ...indices.map((column) => indices.map((row) => row * size + column)),
  ];
});

/** Returns the cells of every row, then of every column. */
export const getLines = (size: number): readonly (readonly Cell[])[] => LINES_BY_SIZE[size];

export function getNeighbors(cell: Cell, size: number): Cell[] {
  const neighbors: Cell[] = [];
  if (cell >= size) neighbors.push(cell - size);
  if (getColumn(cell, size) > 0) neighbors.push(cell - 1);
  if (getColumn(cell, size) < size - 1) neighbors.push(cell + 1);
  if (cell < size * (size - 1)) neighbors.push(cell + size);
  return neighbors;
}

/** Two cells that share a side, the lower-numbered one first. */
export type Edge = readonly [Cell, Cell];

const edgeCache: Edge[][] = [];

/** Returns the edges within rows, row by row, then those within columns, column by column. */
export function getEdges(size: number): readonly Edge[] {
  edgeCache[size] ??= getLines(size).flatMap((line) =>
    line.slice(1).map((cell, i): Edge => [line[i], cell]),
  );
  return edgeCache[size];
}

const neighborCache: Cell[][][] = [];

/** Returns the connected components of the board, where `areJoined` connects adjacent cells. */
export function findRegions(size: number, areJoined: (a: Cell, b: Cell) => boolean): Cell[][] {
  neighborCache[size] ??= range(size * size).map((cell) => getNeighbors(cell, size));
  const neighborsByCell = neighborCache[size];
  const isVisited = new Uint8Array(size * size);
  const regions: Cell[][] = [];
  for (let startCell = 0; startCell < size * size; startCell++) {
    if (isVisited[startCell]) continue;
    const region = [startCell];
    isVisited[startCell] = 1;
    for (const cell of region) {
      for (const neighbor of neighborsByCell[cell]) {
        if (isVisited[neighbor] || !areJoined(cell, neighbor)) continue;
        isVisited[neighbor] = 1;
        region.push(neighbor);
      }
    }
    regions.push(region.sort((a, b) => a - b));
  }
  return regions;
}

/** Returns, for each cell, the index of its block. */
export function getBlockIndices({ size, blocks }: BlockPuzzle): number[] {
  const blockIndices = new Array<number>(size * size).fill(0);
  blocks.forEach((block, index) => {
    for (const cell of block.cells) blockIndices[cell] = index;
  });
  return blockIndices;
}

/** Returns the label at `index` in the sequence a, b, … z, aa, ab, … */
export function getBlockLabel(index: number): string {
  const letter = String.fromCharCode(97 + (index % 26));
  return index < 26 ? letter : getBlockLabel(Math.floor(index / 26) - 1) + letter;
}
