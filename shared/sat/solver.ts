import type { Task } from '../core/task';
import { ActivityHeap } from './activity-heap';
import { ConflictAnalyzer } from './conflict-analyzer';
import type { ClauseRef } from './clause-arena';
import { FALSE, negateLiteral, type Clause, type Literal } from './literal';
import { NO_CONFLICT, NO_REASON, Trail } from './trail';
import { RecencyQueue } from './recency-queue';
import { traceUnsatCore } from './unsat-core';
import type { VariableOrder } from './variable-order';

const RESTART_INTERVAL = 100;
const CONFLICTS_PER_YIELD = 64;

/** The conflicts, over all queries, after which `ActivityHeap` pays for its cost. */
const HEAP_THRESHOLD = 200;

/** At a limit that grows between these, the longer half of the learnt clauses is deleted. */
const MIN_LEARNT_LIMIT = 2000;
const MAX_LEARNT_LIMIT = 10_000;
const LEARNT_LIMIT_STEP = 200;

/**
 * An incremental CDCL (conflict-driven clause learning) SAT solver with assumptions. Learnt clauses
 * persist between calls to `solve`, so a series of related queries costs little more than the
 * first.
 */
export class Solver {
  private readonly trail: Trail;
  private variableOrder: VariableOrder;
  private readonly analyzer: ConflictAnalyzer;
  private learnts: ClauseRef[] = [];
  private learntLimit = MIN_LEARNT_LIMIT;
  /** The assumption at each of the first decision levels. */
  private readonly currentAssumptions: Literal[] = [];
  private assumptionCount = 0;
  /** The unassigned literals of the clause that is being added. */
  private readonly clauseBuffer: Literal[] = [];
  private isUnsatisfiable = false;
  private totalConflictCount = 0;

  /**
   * @param capacity The expected number of variables. The arrays grow if there are more.
   * @param onRestart Called at each restart with the current query's conflict count. It may add
   *   implied clauses that clause learning would be slow to derive.
   */
  constructor(
    capacity: number,
    private readonly onRestart?: (conflictCount: number) => void,
  ) {
    this.trail = new Trail(capacity);
    this.variableOrder = new RecencyQueue(capacity);
    this.analyzer = new ConflictAnalyzer(this.trail);
  }

  /** Returns the positive literal of a new variable, whose decisions will assign it `polarity`. */
  addVariable(polarity = false): Literal {
    const literal = this.trail.addVariable();
    this.variableOrder.add(polarity ? literal : negateLiteral(literal));
    return literal;
  }

  /** Reads the model after `solve` has returned `true`, until the next clause is added. */
  isTrue(literal: Literal): boolean {
    return this.trail.values[literal] > 0;
  }

  /** Returns the index of the first true one of `literals`, or −1. */
  findFirstTrue(literals: readonly Literal[]): number {
    const { values } = this.trail;
    for (let i = 0; i < literals.length; i++) if (values[literals[i]] > 0) return i;
    return -1;
  }

  /** Returns the index of the first of `literals` that the clauses are known to imply, or −1. */
  findFirstFixed(literals: readonly Literal[]): number {
    for (let i = 0; i < literals.length; i++) if (this.isFixed(literals[i])) return i;
    return -1;
  }

  /** Returns the decision level of `literal`, which must be assigned. */
  getLevel(literal: Literal): number {
    return this.trail.getLevel(literal);
  }

  /** Whether `literal` is known to be implied by the first `maxLevel` assumptions. */
  isFixed(literal: Literal, maxLevel = 0): boolean {
    return this.isTrue(literal) && this.getLevel(literal) <= maxLevel;
  }

  addClause(clause: Readonly<Clause>): void {
    const { trail, clauseBuffer } = this;
    trail.backtrack(0, this.variableOrder);
    const { values } = trail;
    let length = 0;
    for (let i = 0; i < clause.length; i++) {
      const literal = clause[i];
      if (values[literal] > 0) return;
      if (values[literal] < 0) continue;
      clauseBuffer[length] = literal;
      length++;
    }
    this.addBufferedClause(length);
  }

  addBinaryClause(a: Literal, b: Literal): void {
    this.addTernaryClause(a, b, FALSE);
  }

  /** Like `addClause`, but allocates nothing. */
  addTernaryClause(a: Literal, b: Literal, c: Literal): void {
    const { trail, clauseBuffer } = this;
    trail.backtrack(0, this.variableOrder);
    const { values } = trail;
    if ((values[a] | values[b] | values[c]) === 0) return trail.clauses.addTernary(a, b, c);
    if (values[a] > 0 || values[b] > 0 || values[c] > 0) return;
    clauseBuffer[0] = a;
    let length = Number(values[a] === 0);
    clauseBuffer[length] = b;
    length += Number(values[b] === 0);
    clauseBuffer[length] = c;
    length += Number(values[c] === 0);
    this.addBufferedClause(length);
  }

  addExactlyOne(literals: readonly Literal[]): void {
    this.trail.backtrack(0, this.variableOrder);
    const trueIndex = this.findFirstTrue(literals);
    if (trueIndex < 0) {
      this.trail.groups.add(literals);
      return this.addClause(literals);
    }
    literals.forEach((literal, index) => {
      if (index !== trueIndex) this.addClause([negateLiteral(literal)]);
    });
  }

  /** Returns whether the clauses are satisfiable with all `assumptions` true. */
  *solve(assumptions: readonly Literal[] = []): Task<boolean> {
    this.reduceLearnts();
    this.setAssumptions(assumptions);
    let nextRestart = RESTART_INTERVAL;
    for (let conflictCount = CONFLICTS_PER_YIELD; ; conflictCount += CONFLICTS_PER_YIELD) {
      this.updateVariableOrder();
      const outcome = this.search();
      if (outcome !== undefined) return outcome;
      yield;
      if (conflictCount < nextRestart) continue;
      nextRestart = conflictCount + RESTART_INTERVAL + conflictCount / 8;
      this.restart(conflictCount);
    }
  }

  /** Returns an unsatisfiable subset of the assumptions. Call it right after `solve` returns `false`. */
  getUnsatCore(): Literal[] {
    const { trail } = this;
    return this.isUnsatisfiable ? [] : traceUnsatCore(trail, this.currentAssumptions[trail.level]);
  }

  /** Adds the first `length` literals of `clauseBuffer`, which are unassigned, as a clause. */
  private addBufferedClause(length: number): void {
    const { trail, clauseBuffer } = this;
    if (length > 1) {
      trail.clauses.add(clauseBuffer, length);
      return;
    }
    if (length === 1) trail.assign(clauseBuffer[0], NO_REASON);
    this.isUnsatisfiable ||= length === 0 || trail.propagate() !== NO_CONFLICT;
  }

  /** Keeps the decision levels of the prefix that `assumptions` shares with the previous query. */
  private setAssumptions(assumptions: readonly Literal[]): void {
    const { currentAssumptions } = this;
    const maxSharedCount = Math.min(assumptions.length, this.assumptionCount);
    let sharedCount = 0;
    while (
      sharedCount < maxSharedCount &&
      assumptions[sharedCount] === currentAssumptions[sharedCount]
    )
      sharedCount++;
    this.trail.backtrack(sharedCount, this.variableOrder);
    for (let i = sharedCount; i < assumptions.length; i++) currentAssumptions[i] = assumptions[i];
    this.assumptionCount = assumptions.length;
  }

  private updateVariableOrder(): void {
    if (this.totalConflictCount >= HEAP_THRESHOLD && this.variableOrder instanceof RecencyQueue)
      this.variableOrder = new ActivityHeap(this.variableOrder.listLiterals());
  }

  /** Returns satisfiability, or `undefined` after `CONFLICTS_PER_YIELD` conflicts. */
  private search(): boolean | undefined {
    const { trail, variableOrder, currentAssumptions, assumptionCount } = this;
    let conflictCount = 0;
    while (!this.isUnsatisfiable) {
      const conflict = trail.propagate();
      if (conflict !== NO_CONFLICT) {
        this.learnClause(conflict);
        conflictCount++;
      } else if (conflictCount >= CONFLICTS_PER_YIELD) {
        return undefined;
      } else if (trail.level < assumptionCount) {
        if (trail.values[currentAssumptions[trail.level]] < 0) return false;
        trail.decide(currentAssumptions[trail.level]);
      } else if (trail.isComplete) {
        return true;
      } else {
        trail.decide(variableOrder.pickBranchLiteral(trail.values));
      }
    }
    return false;
  }

  private learnClause(conflict: ClauseRef): void {
    const { trail, variableOrder, analyzer } = this;
    if (trail.level === 0) {
      this.isUnsatisfiable = true;
      return;
    }
    analyzer.analyze(conflict);
    const { learntClause, learntLength, seenVariables, seenCount } = analyzer;
    variableOrder.bump(seenVariables, seenCount, trail.values);
    this.totalConflictCount++;
    if (learntLength === 1) {
      trail.backtrack(0, variableOrder);
      trail.assign(learntClause[0], NO_REASON);
      return;
    }
    trail.backtrack(this.getLevel(learntClause[1]), variableOrder);
    const clauseRef = trail.clauses.add(learntClause, learntLength);
    this.learnts.push(clauseRef);
    trail.assign(learntClause[0], clauseRef);
  }

  private restart(conflictCount: number): void {
    this.trail.backtrack(this.assumptionCount, this.variableOrder);
    this.onRestart?.(conflictCount);
    this.reduceLearnts();
  }

  private reduceLearnts(): void {
    if (this.learnts.length < this.learntLimit) return;
    const { trail } = this;
    trail.backtrack(0, this.variableOrder);
    const learntRefs = new Set(this.learnts);
    const problemRefs = trail.listClauses().filter((clauseRef) => !learntRefs.has(clauseRef));
    const oldArena = trail.takeClauses();
    const getLiterals = (clauseRef: ClauseRef): Int32Array => oldArena.getLiterals(clauseRef);
    const copyClause = (literals: Int32Array): ClauseRef =>
      trail.clauses.add(literals, literals.length);
    const learntsByLength = this.learnts
      .reverse()
      .map(getLiterals)
      .sort((a, b) => a.length - b.length);
    for (const clauseRef of problemRefs) copyClause(getLiterals(clauseRef));
    this.learnts = learntsByLength.slice(0, this.learntLimit / 2).map(copyClause);
    this.learntLimit = Math.min(this.learntLimit + LEARNT_LIMIT_STEP, MAX_LEARNT_LIMIT);
  }
}
