import { TRUE, type Literal } from './literal';
import { ensureCapacity } from './capacity';

/** The offset of a clause's first literal in `cells`. It is even, and never 0. */
export type ClauseRef = number;

/** Terminates each clause. It is true, so it also ends a scan for a literal that is not false. */
export const END_MARKER = TRUE;

/** The distance from a watched literal back to its link to the next watch of that literal. */
export const LINK_OFFSET = 2;

/** Returns the first even offset after a clause of `length` and its `END_MARKER`. */
const getClauseEnd = (clauseRef: ClauseRef, length: number): number =>
  (clauseRef + length + 2) & ~1;

/**
 * Stores clauses contiguously in one array, so that adding one allocates nothing. The first two
 * literals of each are watched, and each literal's watches form a linked list within the array.
 */
export class ClauseArena {
  cells: Int32Array;
  /** By literal: the offset of its first watch, or 0. */
  firstWatches: Int32Array;
  private usedLength = 0;

  constructor(literalCount: number) {
    this.cells = new Int32Array(8 * literalCount);
    this.firstWatches = new Int32Array(literalCount);
  }

  /** Stores the first `length` of `literals` as a clause with no watches. */
  allocate(literals: ArrayLike<Literal>, length: number): ClauseRef {
    const clauseRef = this.reserve(length);
    const { cells } = this;
    for (let i = 0; i < length; i++) cells[clauseRef + i] = literals[i];
    return clauseRef;
  }

  /** Adds the literal at `offset` to its watch list. */
  watch(offset: number): void {
    const { cells, firstWatches } = this;
    cells[offset - LINK_OFFSET] = firstWatches[cells[offset]];
    firstWatches[cells[offset]] = offset;
  }

  add(literals: ArrayLike<Literal>, length: number): ClauseRef {
    const clauseRef = this.allocate(literals, length);
    this.watch(clauseRef);
    this.watch(clauseRef + 1);
    return clauseRef;
  }

  /** `add` for a clause of three literals, which most are. */
  addTernary(a: Literal, b: Literal, c: Literal): void {
    const clauseRef = this.reserve(3);
    const { cells } = this;
    cells[clauseRef] = a;
    cells[clauseRef + 1] = b;
    cells[clauseRef + 2] = c;
    this.watch(clauseRef);
    this.watch(clauseRef + 1);
  }

  /** Returns the offset of a new clause of `length`, which has only its `END_MARKER`. */
  private reserve(length: number): ClauseRef {
    const clauseRef = this.usedLength + LINK_OFFSET;
    this.usedLength = getClauseEnd(clauseRef, length);
    if (this.usedLength > this.cells.length)
      this.cells = ensureCapacity(this.cells, this.usedLength);
    this.cells[clauseRef + length] = END_MARKER;
    return clauseRef;
  }

  listClauses(): ClauseRef[] {
    const clauseRefs: ClauseRef[] = [];
    for (let offset = 0; offset < this.usedLength;) {
      const clauseRef = offset + LINK_OFFSET;
      clauseRefs.push(clauseRef);
      offset = getClauseEnd(clauseRef, this.getLiterals(clauseRef).length);
    }
    return clauseRefs;
  }

  getLiterals(clauseRef: ClauseRef): Int32Array {
    return this.cells.subarray(clauseRef, this.cells.indexOf(END_MARKER, clauseRef));
  }
}
