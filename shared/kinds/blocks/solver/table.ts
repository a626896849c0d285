import { getMinValue, type Mask } from '../masks';
import { MAX_SIZE } from '../model';
import { candidates, restrict, type Variable } from './domains';
import type { Constraint } from './propagator';

const VALUE_STRIDE = MAX_SIZE + 1;

/** Scratch space: the supported values of each variable of the current table. */
const supportedValues = new Int16Array(2 * MAX_SIZE ** 2);

/** Requires the variables to match one row of a table. Enforces domain consistency with bitsets. */
export class TableConstraint implements Constraint {
  readonly maxExactCount = 2 * MAX_SIZE ** 2;
  /** For each 32 rows, each column and each value, a bitset of the rows that allow the value. */
  private readonly supports: Int32Array;

  /** @param rows For each row, the allowed values of each variable. */
  constructor(
    readonly variables: readonly Variable[],
    rows: readonly (readonly Mask[])[],
  ) {
    const wordStride = variables.length * VALUE_STRIDE;
    this.supports = new Int32Array(Math.ceil(rows.length / 32) * wordStride);
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < variables.length; column++) {
        const offset = (row >> 5) * wordStride + column * VALUE_STRIDE;
        for (let values = rows[row][column]; values !== 0; values &= values - 1)
          this.supports[offset + getMinValue(values)] |= 1 << row;
      }
    }
  }

  propagate(): boolean {
    const { variables, supports } = this;
    for (let column = 0; column < variables.length; column++) supportedValues[column] = 0;
    for (let offset = 0; offset < supports.length; offset += variables.length * VALUE_STRIDE) {
      const validRows = this.findValidRows(offset);
      if (validRows !== 0) this.markSupportedValues(offset, validRows);
    }
    for (let column = 0; column < variables.length; column++)
      if (!restrict(variables[column], supportedValues[column])) return false;
    return true;
  }

  /** Returns those of the 32 rows at `offset` that allow a candidate of every variable. */
  private findValidRows(offset: number): number {
    const { variables, supports } = this;
    let validRows = -1;
    for (let column = 0; column < variables.length && validRows !== 0; column++) {
      let rows = 0;
      for (let values = candidates[variables[column]]; values !== 0; values &= values - 1)
        rows |= supports[offset + column * VALUE_STRIDE + getMinValue(values)];
      validRows &= rows;
    }
    return validRows;
  }

  private markSupportedValues(offset: number, validRows: number): void {
    const { variables, supports } = this;
    for (let column = 0; column < variables.length; column++) {
      let values = candidates[variables[column]] & ~supportedValues[column];
      for (; values !== 0; values &= values - 1) {
        const value = getMinValue(values);
        const rows = supports[offset + column * VALUE_STRIDE + value] & validRows;
        supportedValues[column] |= +(rows !== 0) << value;
      }
    }
  }
}
