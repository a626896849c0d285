import { END_MARKER, type ClauseRef } from './clause-arena';
import { negateLiteral, TRUE, getVariable, type Literal } from './literal';
import { ensureCapacity } from './capacity';
import { NO_REASON, type Trail } from './trail';

/** First-UIP learning: resolves a conflict until one literal of the current level remains. */
export class ConflictAnalyzer {
  /**
   * The asserting clause: its first literal is implied after backjumping to the level of its
   * second.
   */
  readonly learntClause: Literal[] = [TRUE];
  learntLength = 0;
  /** The variables that occurred in the resolution. */
  readonly seenVariables: number[] = [];
  seenCount = 0;

  /** By variable: 1 while it is in `seenVariables`. */
  private seen: Int32Array = new Int32Array(0);
  private unresolvedCount = 0;

  constructor(private readonly trail: Trail) {}

  analyze(conflict: ClauseRef): void {
    const { literals, length, variableCount } = this.trail;
    this.seen = ensureCapacity(this.seen, variableCount);
    const { seen } = this;
    for (let i = 0; i < this.seenCount; i++) seen[this.seenVariables[i]] = 0;
    this.learntLength = 1;
    this.seenCount = 0;
    this.unresolvedCount = 0;

    let index = length;
    for (let reason = conflict; ; reason = this.trail.getReason(literals[index])) {
      if (reason < 0) this.visit(negateLiteral(~reason));
      else this.visitClause(reason);
      do index--;
      while (seen[getVariable(literals[index])] === 0);
      this.unresolvedCount--;
      if (this.unresolvedCount === 0) break;
    }
    this.learntClause[0] = negateLiteral(literals[index]);
    this.minimizeLearntClause();
  }

  private visitClause(clauseRef: ClauseRef): void {
    const { cells } = this.trail.clauses;
    for (let offset = clauseRef; cells[offset] !== END_MARKER; offset++) this.visit(cells[offset]);
  }

  private visit(literal: Literal): void {
    if (this.isSeen(literal)) return;
    const variable = getVariable(literal);
    this.seen[variable] = 1;
    this.seenVariables[this.seenCount] = variable;
    this.seenCount++;
    if (this.trail.getLevel(literal) === this.trail.level) {
      this.unresolvedCount++;
    } else {
      this.learntClause[this.learntLength] = literal;
      this.learntLength++;
    }
  }

  /**
   * Removes the literals that the others imply, and moves the one of the highest level to index 1.
   */
  private minimizeLearntClause(): void {
    const { learntClause, learntLength } = this;
    const { trail } = this;
    let keptCount = 1;
    for (let i = 1; i < learntLength; i++) {
      const literal = learntClause[i];
      if (this.isRedundant(literal)) continue;
      const hasHighestLevel =
        keptCount > 1 && trail.getLevel(literal) > trail.getLevel(learntClause[1]);
      learntClause[keptCount] = hasHighestLevel ? learntClause[1] : literal;
      if (hasHighestLevel) learntClause[1] = literal;
      keptCount++;
    }
    this.learntLength = keptCount;
  }

  private isRedundant(literal: Literal): boolean {
    const reason = this.trail.getReason(literal);
    if (reason === NO_REASON) return false;
    if (reason < 0) return this.isSeen(~reason);
    const { cells } = this.trail.clauses;
    for (let offset = reason; cells[offset] !== END_MARKER; offset++)
      if (!this.isSeen(cells[offset])) return false;
    return true;
  }

  private isSeen(literal: Literal): boolean {
    return this.seen[getVariable(literal)] === 1 || this.trail.getLevel(literal) === 0;
  }
}
