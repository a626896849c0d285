import { mapPacked } from '../../../core/lists';
import type { Geometry } from '../geometry';
import { MAX_SIZE, type Cell } from '../model';
import {
  VALUE_COUNT,
  getMaxValue,
  isSingleton,
  getMinValue,
  isolateLowestBit,
  VALUE_SUM,
  type Mask,
} from '../masks';
import { candidates, restrict } from './domains';
import { summarizeSubsets, getSubsetIntersection, getSubsetUnion } from './subsets';

const getMaskAtLeast = (value: number): Mask => -1 << value;
const getMaskAtMost = (value: number): Mask => (2 << value) - 1;

/** The cells of an equation that lie in one line, and so have distinct values. */
export class Segment {
  /** The sum of the fixed cells. */
  fixedSum = 0;
  /** The union of the candidates of the unfixed cells. */
  private available: Mask = 0;
  /** The sets of distinct values for the unfixed cells with the lowest and the highest sum. */
  lowSet: Mask = 0;
  highSet: Mask = 0;
  private restOfLine: Cell[] | undefined = undefined;

  constructor(
    readonly cells: readonly Cell[],
    readonly sign: number,
    private readonly line: readonly Cell[],
  ) {}

  /**
   * Recomputes the fields above from `masks`. Returns `false` if the cells cannot all differ.
   */
  computeBounds(masks: ArrayLike<Mask>): boolean {
    const { cells } = this;
    let fixedSum = 0;
    let availableValues = 0;
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]];
      if (isSingleton(mask)) fixedSum += getMaxValue(mask);
      else availableValues |= mask;
    }
    let lowSet = 0;
    let highSet = 0;
    for (let i = 0; i < cells.length; i++) {
      const mask = masks[cells[i]];
      if (isSingleton(mask)) continue;
      const freeValuesAbove = availableValues & ~lowSet & -isolateLowestBit(mask);
      const freeValuesBelow = availableValues & ~highSet & getMaskAtMost(getMaxValue(mask));
      if (freeValuesAbove === 0 || freeValuesBelow === 0) return false;
      lowSet |= isolateLowestBit(freeValuesAbove);
      highSet |= 1 << getMaxValue(freeValuesBelow);
    }
    this.fixedSum = fixedSum;
    this.available = availableValues;
    this.lowSet = lowSet;
    this.highSet = highSet;
    return true;
  }

  /** Keeps the sum within `lowerSlack` of its minimum and `upperSlack` of its maximum. */
  propagateBounds(lowerSlack: number, upperSlack: number): boolean {
    const { cells, available, lowSet, highSet } = this;
    if (lowSet === 0) return true;
    const minSum = Math.max(VALUE_SUM[lowSet], VALUE_SUM[highSet] - upperSlack);
    const maxSum = Math.min(VALUE_SUM[highSet], VALUE_SUM[lowSet] + lowerSlack);
    const summary = summarizeSubsets(available, VALUE_COUNT[lowSet], minSum, maxSum);

    const requiredValues = getSubsetIntersection(summary);
    if (requiredValues !== 0) {
      this.restOfLine ??= this.line.filter((cell) => !cells.includes(cell));
      const restOfLine = this.restOfLine;
      for (let i = 0; i < restOfLine.length; i++)
        if (!restrict(restOfLine[i], ~requiredValues)) return false;
    }

    for (let i = 0; i < cells.length; i++) {
      const mask = candidates[cells[i]];
      if ((mask & available) === 0) continue;
      // At best the cell already holds the last value of its contiguous run in each extreme set.
      const gapAbove = isolateLowestBit(available & ~lowSet & -isolateLowestBit(mask));
      const gapBelow = getMaxValue(available & ~highSet & getMaskAtMost(getMaxValue(mask)));
      const upperBound = Math.min(getMaxValue(lowSet & (gapAbove - 1)) + lowerSlack, MAX_SIZE);
      const lowerBound = Math.max(
        getMinValue(highSet & getMaskAtLeast(gapBelow + 1)) - upperSlack,
        0,
      );
      const allowedValues =
        getSubsetUnion(summary) & getMaskAtLeast(lowerBound) & getMaskAtMost(upperBound);
      if (!restrict(cells[i], allowedValues)) return false;
    }
    return true;
  }
}

/** Greedily partitions `cells` into segments, longest first, because those give tighter bounds. */
export function partitionIntoSegments(
  cells: readonly Cell[],
  sign: number,
  geometry: Geometry,
): Segment[] {
  const { lines, lineMasks } = geometry;
  const segments: Segment[] = [];
  for (let remainingCells = cells; remainingCells.length > 0;) {
    const counts = mapPacked(lines, () => 0);
    let bestLine = 0;
    for (const cell of remainingCells) {
      const row = getMinValue(lineMasks[cell]);
      const column = getMaxValue(lineMasks[cell]);
      counts[row]++;
      if (counts[row] > counts[bestLine]) bestLine = row;
      counts[column]++;
      if (counts[column] > counts[bestLine]) bestLine = column;
    }
    const lineCells: Cell[] = [];
    const otherCells: Cell[] = [];
    for (const cell of remainingCells)
      (lineMasks[cell] & (1 << bestLine) ? lineCells : otherCells).push(cell);
    segments.push(new Segment(lineCells, sign, lines[bestLine]));
    remainingCells = otherCells;
  }
  return segments;
}
