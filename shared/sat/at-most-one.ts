import type { Literal } from './literal';
import { END_MARKER } from './clause-arena';
import { ensureCapacity } from './capacity';

/** At-most-one constraints, stored contiguously in one array. */
export class AtMostOneGroups {
  /**
   * Each group's literals and `END_MARKER`, then for each literal the group's offset and a link.
   */
  cells: Int32Array;
  /** By literal: the offset of the head of its list of groups, or 0. */
  firstMemberships: Int32Array;
  private usedLength = 1;

  constructor(literalCount: number) {
    this.cells = new Int32Array(4 * literalCount);
    this.firstMemberships = new Int32Array(literalCount);
  }

  add(literals: readonly Literal[]): void {
    const { length } = literals;
    const start = this.usedLength;
    this.cells = ensureCapacity(this.cells, start + 3 * length + 1);
    const { cells } = this;
    let membership = start + length + 1;
    for (let i = 0; i < length; i++) {
      cells[start + i] = literals[i];
      cells[membership] = start;
      cells[membership + 1] = this.firstMemberships[literals[i]];
      this.firstMemberships[literals[i]] = membership;
      membership += 2;
    }
    cells[start + length] = END_MARKER;
    this.usedLength = membership;
  }
}
