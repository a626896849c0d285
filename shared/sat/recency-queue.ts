import { getVariable, type Literal } from './literal';
import { ensureCapacity } from './capacity';
import type { VariableOrder } from './variable-order';

/**
 * A variable's record: its list neighbors, when it last moved to the front, and the literal to try.
 */
const OLDER = 0;
const NEWER = 1;
const TIMESTAMP = 2;
const POLARITY = 3;
const RECORD_SIZE = 4;

/**
 * The variable move-to-front (VMTF) decision heuristic: a doubly linked list in which the variables
 * of the most recent conflicts come first. Each operation takes constant time.
 */
export class RecencyQueue implements VariableOrder {
  private records: Int32Array;
  private front = 0;
  private clock = 0;
  /** Every variable newer than this one is assigned. */
  private cursor = 0;

  constructor(capacity: number) {
    this.records = new Int32Array(RECORD_SIZE * capacity);
  }

  add(preferredLiteral: Literal): void {
    const variable = getVariable(preferredLiteral);
    this.records = ensureCapacity(this.records, RECORD_SIZE * (variable + 1));
    this.records[RECORD_SIZE * variable + POLARITY] = preferredLiteral;
    this.moveToFront(variable);
    this.cursor = variable;
  }

  /** Skips false variables: in a one-hot encoding, most of them only follow from a true one. */
  bump(variables: readonly number[], count: number, values: Int32Array): void {
    const { records } = this;
    for (let i = 0; i < count; i++) {
      const variable = variables[i];
      if (values[2 * variable] < 0 || variable === this.front) continue;
      const olderVariable = records[RECORD_SIZE * variable + OLDER];
      const newerVariable = records[RECORD_SIZE * variable + NEWER];
      records[RECORD_SIZE * olderVariable + NEWER] = newerVariable;
      records[RECORD_SIZE * newerVariable + OLDER] = olderVariable;
      this.moveToFront(variable);
    }
  }

  onUnassign(literals: Int32Array, start: number, end: number): void {
    let newestTimestamp = this.getTimestamp(this.cursor);
    for (let i = start; i < end; i++) {
      const variable = getVariable(literals[i]);
      if (this.getTimestamp(variable) <= newestTimestamp) continue;
      newestTimestamp = this.getTimestamp(variable);
      this.cursor = variable;
    }
  }

  pickBranchLiteral(values: Int32Array): Literal {
    const { records } = this;
    let { cursor } = this;
    while (values[2 * cursor] !== 0) cursor = records[RECORD_SIZE * cursor + OLDER];
    this.cursor = cursor;
    return records[RECORD_SIZE * cursor + POLARITY];
  }

  /** Returns the preferred literal of each variable, from the front. */
  listLiterals(): Literal[] {
    const { records } = this;
    const literals: Literal[] = [];
    for (
      let variable = this.front;
      variable !== 0;
      variable = records[RECORD_SIZE * variable + OLDER]
    )
      literals.push(records[RECORD_SIZE * variable + POLARITY]);
    return literals;
  }

  private getTimestamp(variable: number): number {
    return this.records[RECORD_SIZE * variable + TIMESTAMP];
  }

  private moveToFront(variable: number): void {
    const { records } = this;
    records[RECORD_SIZE * variable + OLDER] = this.front;
    records[RECORD_SIZE * this.front + NEWER] = variable;
    this.clock++;
    records[RECORD_SIZE * variable + TIMESTAMP] = this.clock;
    this.front = variable;
  }
}
