import { ClauseArena, END_MARKER, LINK_OFFSET, type ClauseRef } from './clause-arena';
import { AtMostOneGroups } from './at-most-one';
import { FALSE, negateLiteral, TRUE, type Literal } from './literal';
import { ensureCapacity } from './capacity';
import type { VariableOrder } from './variable-order';

/** What implied a literal: a `ClauseRef`, `NO_REASON`, or `~` of a true literal of its group. */
export type Reason = number;

export const NO_REASON: Reason = 0;
export const NO_CONFLICT: ClauseRef = 0;

/** The assigned literals in order, with unit propagation by two watched literals. */
export class Trail {
  clauses: ClauseArena;
  readonly groups: AtMostOneGroups;
  /** By literal: 1 if it is true, −1 if it is false, 0 if it is unassigned. */
  values: Int32Array;
  literals: Int32Array;
  length = 0;
  level = 0;
  variableCount = 1;

  /** By variable: its decision level, then its reason. One array takes fewer checks than two. */
  private origins: Int32Array;
  /** The index in `literals` at which each decision level starts. */
  private readonly levelStarts: number[] = [];
  private propagatedCount = 0;
  /** A reusable conflict clause for two true literals of one at-most-one group. */
  private groupConflict: ClauseRef;

  constructor(capacity: number) {
    this.clauses = new ClauseArena(2 * capacity);
    this.groups = new AtMostOneGroups(2 * capacity);
    this.values = new Int32Array(2 * capacity);
    this.origins = new Int32Array(2 * capacity);
    this.literals = new Int32Array(capacity);
    this.values[TRUE] = 1;
    this.values[FALSE] = -1;
    this.groupConflict = this.clauses.allocate([FALSE, FALSE], 2);
  }

  /** Whether every variable is assigned. `TRUE` is not on the trail. */
  get isComplete(): boolean {
    return this.length === this.variableCount - 1;
  }

  addVariable(): Literal {
    const variable = this.variableCount;
    if (variable === this.literals.length) this.growArrays(variable + 1);
    this.variableCount++;
    return 2 * variable;
  }

  getLevel(literal: Literal): number {
    return this.origins[literal & ~1];
  }

  getReason(literal: Literal): Reason {
    return this.origins[literal | 1];
  }

  listClauses(): ClauseRef[] {
    return this.clauses.listClauses().filter((clauseRef) => clauseRef !== this.groupConflict);
  }

  /** Replaces the clause arena with an empty one, and returns the old one for compaction. */
  takeClauses(): ClauseArena {
    const oldArena = this.clauses;
    this.clauses = new ClauseArena(this.values.length);
    this.groupConflict = this.clauses.allocate([FALSE, FALSE], 2);
    return oldArena;
  }

  assign(literal: Literal, reason: Reason): void {
    this.values[literal] = 1;
    this.values[negateLiteral(literal)] = -1;
    this.origins[literal & ~1] = this.level;
    this.origins[literal | 1] = reason;
    this.literals[this.length] = literal;
    this.length++;
  }

  /** Starts a decision level. The level is empty if `literal` is already true. */
  decide(literal: Literal): void {
    this.levelStarts[this.level] = this.length;
    this.level++;
    if (this.values[literal] === 0) this.assign(literal, NO_REASON);
  }

  /** Undoes every level above `level`, and passes the range of unassigned literals to `listener`. */
  backtrack(level: number, listener: Pick<VariableOrder, 'onUnassign'>): void {
    if (level >= this.level) return;
    const { literals, values, length } = this;
    const keptCount = this.levelStarts[level];
    for (let i = keptCount; i < length; i++) {
      const literal = literals[i];
      values[literal] = 0;
      values[negateLiteral(literal)] = 0;
    }
    listener.onUnassign(literals, keptCount, length);
    this.length = keptCount;
    this.propagatedCount = keptCount;
    this.level = level;
  }

  /** Runs unit propagation. Returns a falsified clause, or `NO_CONFLICT`. */
  propagate(): ClauseRef {
    const { literals } = this;
    const { firstMemberships } = this.groups;
    let conflict = NO_CONFLICT;
    while (conflict === NO_CONFLICT && this.propagatedCount < this.length) {
      const literal = literals[this.propagatedCount];
      this.propagatedCount++;
      if (firstMemberships[literal] !== 0) conflict = this.propagateGroups(literal);
      conflict ||= this.propagateWatches(negateLiteral(literal));
    }
    return conflict;
  }

  private propagateGroups(literal: Literal): ClauseRef {
    const { values } = this;
    const { cells, firstMemberships } = this.groups;
    for (
      let membership = firstMemberships[literal];
      membership !== 0;
      membership = cells[membership + 1]
    ) {
      for (let offset = cells[membership]; cells[offset] !== END_MARKER; offset++) {
        const otherLiteral = cells[offset];
        if (values[otherLiteral] === 0) {
          this.assign(negateLiteral(otherLiteral), ~literal);
        } else if (values[otherLiteral] > 0 && otherLiteral !== literal) {
          this.clauses.cells[this.groupConflict] = negateLiteral(literal);
          this.clauses.cells[this.groupConflict + 1] = negateLiteral(otherLiteral);
          return this.groupConflict;
        }
      }
    }
    return NO_CONFLICT;
  }

  private propagateWatches(falseLiteral: Literal): ClauseRef {
    const { values, clauses } = this;
    const { cells, firstWatches } = clauses;
    let previousOffset = 0;
    for (let offset = firstWatches[falseLiteral], nextOffset; offset !== 0; offset = nextOffset) {
      nextOffset = cells[offset - LINK_OFFSET];
      const otherWatch = cells[offset ^ 1];
      if (values[otherWatch] <= 0) {
        const clauseRef = offset & ~1;
        let replacementOffset = clauseRef + 2;
        while (values[cells[replacementOffset]] < 0) replacementOffset++;
        if (cells[replacementOffset] !== END_MARKER) {
          cells[offset] = cells[replacementOffset];
          cells[replacementOffset] = falseLiteral;
          if (previousOffset === 0) firstWatches[falseLiteral] = nextOffset;
          else cells[previousOffset - LINK_OFFSET] = nextOffset;
          clauses.watch(offset);
          continue;
        }
        if (values[otherWatch] < 0) return clauseRef;
        this.assign(otherWatch, clauseRef);
      }
      previousOffset = offset;
    }
    return NO_CONFLICT;
  }

  private growArrays(variableCount: number): void {
    const { clauses, groups } = this;
    this.literals = ensureCapacity(this.literals, variableCount);
    const capacity = this.literals.length;
    this.origins = ensureCapacity(this.origins, 2 * capacity);
    this.values = ensureCapacity(this.values, 2 * capacity);
    clauses.firstWatches = ensureCapacity(clauses.firstWatches, 2 * capacity);
    groups.firstMemberships = ensureCapacity(groups.firstMemberships, 2 * capacity);
  }
}
