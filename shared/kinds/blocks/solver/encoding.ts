// Compiles a puzzle to constraints. A block whose clue allows several sums gets variables for its
// sum, so that band equations can subtract it whatever its operator is.
import { mapPacked, range, sum } from '../../../core/lists';
import { AssignmentEnumerator } from '../assignment-enumerator';
import { getGeometry } from '../geometry';
import { getFullMask, type Mask } from '../masks';
import { MAX_SIZE, type BlockPuzzle, type Cell, type Clue, type ClueOperator } from '../model';
import { createBandEquations, type BlockSum } from './band-equations';
import type { Variable } from './domains';
import { ProductConstraint } from './product';
import type { Constraint, Encoding } from './propagator';
import { SumConstraint } from './sum';
import { TableConstraint } from './table';

/** Longer band equations cost more than they prune, unless a puzzle has too few short ones. */
const MAX_BAND_LENGTH = 7;
const MIN_BAND_COUNT = 32;

/** The largest blocks whose sums and whose products are listed in a table. */
const MAX_TABULATED_SUM_CELLS = 3;
const MAX_TABULATED_PRODUCT_CELLS = 5;

/** A variable has the values 1 to `MAX_SIZE`, so a sum with a wider range is split among several. */
const VARIABLE_RANGE = MAX_SIZE - 1;

/** The allowed values of each cell of a block, and their sum. */
interface BlockRow {
  readonly masks: readonly Mask[];
  readonly total: number;
}

/** Returns the values of `variableCount` variables that together exceed their minimum by `excess`. */
const splitExcess = (excess: number, variableCount: number): Mask[] =>
  range(variableCount).map(
    (index) => 2 << Math.min(Math.max(excess - index * VARIABLE_RANGE, 0), VARIABLE_RANGE),
  );

class Encoder {
  variableCount: number;
  readonly constraints: Constraint[] = [];

  constructor(private readonly size: number) {
    this.variableCount = size * size;
  }

  /** Adds the constraints of one block, and returns its sum if that has few possible values. */
  encodeBlock(cells: readonly Cell[], clue: Clue | null): BlockSum['sum'] {
    if (!clue) return undefined;
    const { operator } = clue;
    const value = Number(clue.value);
    if (operator === '+') return this.encodeSum(cells, value);
    // A product that is small enough to be a sum has few factorizations, however many cells it has.
    if (cells.length > MAX_TABULATED_PRODUCT_CELLS && value > MAX_SIZE * cells.length) {
      this.constraints.push(new ProductConstraint(cells, clue.value));
      return undefined;
    }
    if (operator !== '?' || cells.length <= MAX_TABULATED_SUM_CELLS)
      return this.encodeTable(cells, this.listRows(cells, operator, value));

    const productRows = this.listRows(cells, '*', value);
    if (productRows.length === 0) return this.encodeSum(cells, value);
    if (value > this.size * cells.length || value < cells.length)
      return this.encodeTable(cells, productRows);
    // One row stands for all the assignments of the sum, and an equation enforces it.
    const sumRow = { masks: cells.map(() => getFullMask(this.size)), total: value };
    const blockSum = this.encodeTable(cells, [...productRows, sumRow]);
    this.addEquation(cells, blockSum.variables, blockSum.constant);
    return blockSum;
  }

  addEquation(added: readonly Variable[], subtracted: readonly Variable[], total: number): void {
    this.constraints.push(new SumConstraint({ added, subtracted, total }, this.size));
  }

  private encodeSum(cells: readonly Cell[], total: number): BlockSum['sum'] {
    this.addEquation(cells, [], total);
    return { constant: total, variables: [] };
  }

  private listRows(cells: readonly Cell[], operator: ClueOperator, target: number): BlockRow[] {
    const geometry = getGeometry(this.size);
    const grid = {
      geometry,
      candidates: mapPacked(geometry.lineMasks, () => getFullMask(this.size)),
    };
    const equation = { operator, target, cells, addedCount: cells.length };
    const rows: BlockRow[] = [];
    new AssignmentEnumerator(grid, equation).findAssignment((values) => {
      rows.push({ masks: mapPacked(values, (value) => 1 << value), total: sum(values) });
      return false;
    });
    return rows;
  }

  private encodeTable(
    cells: readonly Cell[],
    rows: readonly BlockRow[],
  ): NonNullable<BlockSum['sum']> {
    const minTotal = rows.reduce((min, { total }) => Math.min(min, total), rows.at(0)?.total ?? 0);
    const maxTotal = rows.reduce((max, { total }) => Math.max(max, total), minTotal);
    const variables = range(Math.ceil((maxTotal - minTotal) / VARIABLE_RANGE)).map(
      (index) => this.variableCount + index,
    );
    this.variableCount += variables.length;
    this.constraints.push(
      new TableConstraint(
        cells.concat(variables),
        mapPacked(rows, ({ masks, total }) =>
          masks.concat(splitExcess(total - minTotal, variables.length)),
        ),
      ),
    );
    return { constant: minTotal - variables.length, variables };
  }
}

/** Returns the clue and band constraints of a puzzle, shortest first. */
export function encodePuzzle({ size, blocks }: Pick<BlockPuzzle, 'size' | 'blocks'>): Encoding {
  const encoder = new Encoder(size);
  const blockSums = mapPacked(blocks, ({ cells, clue }) => ({
    cells,
    sum: encoder.encodeBlock(cells, clue),
  }));
  for (const equation of createBandEquations(size, blockSums, MAX_BAND_LENGTH, MIN_BAND_COUNT))
    encoder.addEquation(equation.added, equation.subtracted, equation.total);
  const { variableCount, constraints } = encoder;
  constraints.sort((a, b) => a.variables.length - b.variables.length);
  const constraintIndices = mapPacked(range(variableCount), (): number[] => []);
  for (let index = 0; index < constraints.length; index++)
    for (const variable of constraints[index].variables) constraintIndices[variable].push(index);
  return { size, variableCount, constraints, constraintIndices };
}
