import { mapPacked, range } from '../../../core/lists';
import { getGeometry, type Geometry } from '../geometry';
import { getFullMask, type Mask } from '../masks';
import {
  getColumn,
  getBlockIndices,
  getRow,
  type Block,
  type BlockPuzzle,
  type Cell,
} from '../model';
import { listBands, type Band } from './bands';
import type { DeducedOperator, Inference, Line, Elimination } from './step';

/** The state of step-by-step solving: the filled values and each cell's candidates. */
export class CandidateGrid {
  readonly size: number;
  readonly geometry: Geometry;
  readonly lines: readonly (readonly Cell[])[];
  readonly blockIndices: readonly number[];
  /** 0 for an empty cell. A cell with one candidate is empty until a step fills it. */
  readonly values: number[];
  readonly candidates: Mask[];
  /** The number of filled cells with each value. */
  readonly valueCounts: number[];
  /** An append-only log of changed cells, so that rules can scan incrementally. */
  readonly changedCells: Cell[] = [];
  /** The same, without the cells that only lost candidates. */
  readonly assignedCells: Cell[] = [];
  emptyCount: number;
  /** The blocks of `puzzle`, with each hidden operator that has been deduced. */
  blocks: readonly Block[];
  private cachedBands: readonly Band[] | undefined;

  /** @param source The initial values, with 0 for an empty cell, or a grid to copy. */
  constructor(
    readonly puzzle: BlockPuzzle,
    source: readonly number[] | CandidateGrid = [],
  ) {
    const { size } = puzzle;
    const sourceGrid = source instanceof CandidateGrid ? source : undefined;
    this.size = size;
    this.geometry = getGeometry(size);
    this.lines = this.geometry.lines;
    this.blocks = sourceGrid?.blocks ?? puzzle.blocks;
    this.blockIndices = sourceGrid?.blockIndices ?? getBlockIndices(puzzle);
    this.values = sourceGrid?.values.slice() ?? mapPacked(this.blockIndices, () => 0);
    this.candidates =
      sourceGrid?.candidates.slice() ?? mapPacked(this.blockIndices, () => getFullMask(size));
    this.valueCounts = sourceGrid?.valueCounts.slice() ?? range(size + 1).fill(0);
    this.emptyCount = sourceGrid?.emptyCount ?? size * size;
    this.cachedBands = sourceGrid?.cachedBands;
    if (!(source instanceof CandidateGrid))
      source.forEach((value, cell) => {
        if (value > 0) this.apply({ entry: { cell, value } });
      });
  }

  get bands(): readonly Band[] {
    this.cachedBands ??= listBands({ size: this.size, blocks: this.blocks });
    return this.cachedBands;
  }

  copy(): CandidateGrid {
    return new CandidateGrid(this.puzzle, this);
  }

  getCellLines(cell: Cell): [row: Line, column: Line] {
    return [getRow(cell, this.size), this.size + getColumn(cell, this.size)];
  }

  isInLine(cell: Cell, line: Line): boolean {
    return (this.geometry.lineMasks[cell] & (1 << line)) !== 0;
  }

  /** Returns an elimination for each of `cells` that still has a candidate in `values`. */
  createEliminations(cells: readonly Cell[], values: Mask): Elimination[] {
    const { candidates } = this;
    const affectedCells = cells.filter((cell) => candidates[cell] & values);
    return mapPacked(affectedCells, (cell) => ({ cell, values: candidates[cell] & values }));
  }

  apply({
    entry,
    eliminations = [],
    deducedOperator,
  }: Pick<Inference, 'entry' | 'eliminations' | 'deducedOperator'>): void {
    if (deducedOperator) this.setOperator(deducedOperator);
    for (const { cell, values } of eliminations) this.eliminate(cell, values);
    if (!entry) return;
    const { cell, value } = entry;
    this.values[cell] = value;
    this.valueCounts[value]++;
    this.emptyCount--;
    // Under a false hypothesis `value` may already be eliminated, which leaves no candidate.
    this.candidates[cell] &= 1 << value;
    this.changedCells.push(cell);
    this.assignedCells.push(cell);
    for (const peer of this.geometry.peers[cell])
      if (this.values[peer] === 0) this.eliminate(peer, 1 << value);
  }

  private setOperator({ block: blockIndex, operator }: DeducedOperator): void {
    const block = this.blocks[blockIndex];
    const clue = block.clue && { ...block.clue, operator };
    this.blocks = this.blocks.with(blockIndex, { ...block, clue });
    // Only sums contribute to the equation of a band.
    if (operator === '+') this.cachedBands = undefined;
    this.changedCells.push(...block.cells);
    this.assignedCells.push(...block.cells);
  }

  private eliminate(cell: Cell, values: Mask): void {
    if ((this.candidates[cell] & values) === 0) return;
    this.candidates[cell] &= ~values;
    this.changedCells.push(cell);
  }
}
