import { mapPacked } from '../../../core/lists';
import { getColumn, getRow, type Cell } from '../model';
import type { Variable } from './domains';

/** sum(`added`) − sum(`subtracted`) = `total`. */
export interface LinearEquation {
  readonly added: readonly Variable[];
  readonly subtracted: readonly Variable[];
  readonly total: number;
}

export interface BlockSum {
  readonly cells: readonly Cell[];
  /** The cells add up to `constant` plus the `variables`. It is `undefined` if unknown. */
  readonly sum: { readonly constant: number; readonly variables: readonly Variable[] } | undefined;
}

/** A block's sum has few values and is soon fixed, so it counts as a fraction of a term. */
const VARIABLE_SUM_LENGTH = 0.25;

/** A block projected onto the rows or onto the columns. */
interface BlockProjection {
  readonly block: BlockSum;
  /** What subtracting the block adds to the length of an equation, besides its outer cells. */
  readonly sumLength: number;
  /** The line of each cell. */
  readonly lines: readonly number[];
  /** The number of its cells before each line. */
  readonly prefixCounts: readonly number[];
}

/** The lines from `first` (inclusive) to `end` (exclusive). */
interface Band {
  readonly blocks: readonly BlockProjection[];
  readonly first: number;
  readonly end: number;
  /** The number of terms in its equation. */
  readonly length: number;
}

function getSumLength({ cells, sum }: BlockSum): number {
  if (!sum) return cells.length;
  return sum.variables.length > 0 ? VARIABLE_SUM_LENGTH : 0;
}

function projectBlock(block: BlockSum, size: number, getLine: typeof getRow): BlockProjection {
  const lines = mapPacked(block.cells, (cell) => getLine(cell, size));
  const prefixCounts = [0];
  for (let line = 0; line < size; line++) {
    let count = prefixCounts[line];
    for (let i = 0; i < lines.length; i++) count += +(lines[i] === line);
    prefixCounts.push(count);
  }
  return { block, sumLength: getSumLength(block), lines, prefixCounts };
}

/** Returns the band from `first` to `end`, or `undefined` if other bands imply its equation. */
function createBand(
  blocks: readonly BlockProjection[],
  first: number,
  end: number,
  size: number,
): Band | undefined {
  let length = 0;
  let hasTie = false;
  let isSpanned = false;
  let hasVariableSum = false;
  for (const { sumLength, lines, prefixCounts } of blocks) {
    const innerCount = prefixCounts[end] - prefixCounts[first];
    const outerCount = lines.length - innerCount;
    length += Math.min(innerCount, outerCount + sumLength);
    hasTie ||= innerCount === outerCount;
    isSpanned ||= prefixCounts[first] > 0 && prefixCounts[end] < lines.length;
    hasVariableSum ||= sumLength > 0;
  }
  // A suffix of the lines repeats its prefix's equation, unless a block is split evenly. An inner
  // band gives the difference of two prefixes' equations, which helps if terms cancel or share a line.
  const isUseful =
    first === 0 || hasVariableSum || (end === size ? hasTie : isSpanned || end === first + 1);
  return isUseful ? { blocks, first, end, length } : undefined;
}

function listBands(size: number, blocks: readonly BlockSum[]): Band[] {
  const bands: Band[] = [];
  for (const getLine of [getRow, getColumn]) {
    const projections = mapPacked(blocks, (block) => projectBlock(block, size, getLine));
    for (let first = 0; first < size; first++) {
      for (let end = first + 1; end <= size; end++) {
        const band = createBand(projections, first, end, size);
        if (band) bands.push(band);
      }
    }
  }
  return bands;
}

function createEquation({ blocks, first, end }: Band, size: number): LinearEquation {
  const added: Variable[] = [];
  const subtracted: Variable[] = [];
  let total = ((end - first) * size * (size + 1)) / 2;
  for (const { block, sumLength, lines, prefixCounts } of blocks) {
    const { cells, sum } = block;
    const innerCount = prefixCounts[end] - prefixCounts[first];
    const isSubtracted = sum !== undefined && cells.length - innerCount + sumLength < innerCount;
    if (isSubtracted) {
      total -= sum.constant;
      for (const variable of sum.variables) added.push(variable);
    }
    if (innerCount === (isSubtracted ? cells.length : 0)) continue;
    for (let i = 0; i < cells.length; i++) {
      const isInside = lines[i] >= first && lines[i] < end;
      if (isInside !== isSubtracted) (isSubtracted ? subtracted : added).push(cells[i]);
    }
  }
  return { added, subtracted, total };
}

/**
 * Returns the implied equation of each band of rows or columns. A band's total is known, and
 * subtracting the blocks that lie mostly inside it leaves only the cells near its boundary.
 *
 * @param maxLength Longer equations are omitted, unless fewer than `minCount` would remain.
 */
export function createBandEquations(
  size: number,
  blocks: readonly BlockSum[],
  maxLength = Infinity,
  minCount = 0,
): LinearEquation[] {
  const bands = listBands(size, blocks);
  let selectedBands = bands.filter(({ length }) => length <= maxLength);
  if (selectedBands.length < minCount)
    selectedBands = bands.sort((a, b) => a.length - b.length).slice(0, minCount);
  return selectedBands.map((band) => createEquation(band, size));
}
