// Most second solutions differ from the first by one cycle swap, which is found without a search.
import { mapPacked, range } from '../../../core/lists';
import { satisfiesClue } from '../clue';
import { getLines, type Block, type Cell, type PuzzleWithSquare, type Square } from '../model';

/** Consecutive pairs of cells. Exchanging the values of each pair gives another Latin square. */
type Swap = readonly Cell[];

/** Applies `swap` to `square`. Applying it again undoes it. */
function exchangeValues(square: number[], swap: Swap): void {
  for (let i = 0; i < swap.length; i += 2) {
    const value = square[swap[i]];
    square[swap[i]] = square[swap[i + 1]];
    square[swap[i + 1]] = value;
  }
}

export function applySwap(square: Square, swap: Swap): number[] {
  const swappedSquare = square.slice();
  exchangeValues(swappedSquare, swap);
  return swappedSquare;
}

/**
 * Returns a swap for each cycle of the permutation between two parallel lines.
 */
export function findCycleSwaps(
  square: Square,
  firstLine: readonly Cell[],
  secondLine: readonly Cell[],
): Swap[] {
  const swaps: Swap[] = [];
  const indexByValue = range(firstLine.length + 1);
  for (let index = 0; index < firstLine.length; index++)
    indexByValue[square[firstLine[index]]] = index;
  for (let startIndex = 0; startIndex < firstLine.length; startIndex++) {
    let cycleLength = 1;
    let index = indexByValue[square[secondLine[startIndex]]];
    for (; index > startIndex; cycleLength++) index = indexByValue[square[secondLine[index]]];
    // Emit each cycle once, from its smallest index.
    if (index < startIndex) continue;

    const swap: Cell[] = [];
    for (; cycleLength > 0; cycleLength--) {
      swap.push(firstLine[index], secondLine[index]);
      index = indexByValue[square[secondLine[index]]];
    }
    swaps.push(swap);
  }
  return swaps;
}

/** Returns the cycle swaps between every two rows and every two columns of `square`. */
export function listSwaps(size: number, square: Square): Swap[] {
  const lines = getLines(size);
  const swaps: Swap[] = [];
  for (let firstIndex = 0; firstIndex < lines.length; firstIndex++)
    for (let secondIndex = firstIndex + 1; secondIndex % size > 0; secondIndex++)
      swaps.push(...findCycleSwaps(square, lines[firstIndex], lines[secondIndex]));
  return swaps;
}

/** Whether `swap` includes a block of one cell that has a clue. Most swaps fail this cheap test. */
function changesGivenCell(swap: Swap, blockByCell: readonly Block[]): boolean {
  for (let i = 0; i < swap.length; i++) {
    const { cells, clue } = blockByCell[swap[i]];
    if (cells.length === 1 && clue !== null) return true;
  }
  return false;
}

/** The row and column cycle swaps of one Latin square, indexed by cell. */
export class SwapIndex {
  private readonly swapsByCell: Swap[][];
  /** A copy of the square, to which each swap is applied while it is tested. */
  private readonly square: number[];

  constructor({ size, square }: PuzzleWithSquare) {
    this.square = square.slice();
    this.swapsByCell = mapPacked(square, () => []);
    for (const swap of listSwaps(size, square))
      for (const cell of swap) this.swapsByCell[cell].push(swap);
  }

  /** Whether some swap that changes `cell` satisfies every clue, and so is a second solution. */
  hasValidSwap(cell: Cell, blockByCell: readonly Block[]): boolean {
    const { square } = this;
    return this.swapsByCell[cell].some((swap) => {
      if (changesGivenCell(swap, blockByCell)) return false;
      exchangeValues(square, swap);
      const isValid = swap.every((changedCell) =>
        satisfiesClue(blockByCell[changedCell].clue, blockByCell[changedCell].cells, square),
      );
      exchangeValues(square, swap);
      return isValid;
    });
  }
}
