import { GRADES, type RuleGrade } from '../../../core/explanation';
import { findMinimalSubset } from '../../../core/minimal-subset';
import { toShuffled } from '../../../core/random';
import type { Task } from '../../../core/task';
import { rateTrail } from '../reasoning/explain';
import { isRuleAllowed } from '../reasoning/reasoner';
import { MarkTrail } from '../reasoning/mark-trail';
import { ClaimSolver } from '../solver/claim-solver';
import type { Clue } from './clue';
import type { GeneratorContext } from './context';

/** Without probing, the rules seldom need a redundant clue, so several are tested in one batch. */
const DROP_BATCH_SIZE = 5;

/** The number of clues sampled as replacements for one auxiliary clue. */
const SAMPLES_PER_REPLACEMENT = 12;

/** With more items than this, a puzzle that has no redundant clue nearly always needs a guess. */
const MAX_IRREDUNDANT_ITEMS = 48;

/** Whether `clue` is a plain statement or about a hidden attribute. Such clues are dropped last. */
const isPreferred = ({ statement }: Clue): boolean =>
  statement.type === 'rank' || statement.type === 'is';

const omitClues = (clues: readonly Clue[], omittedClues: readonly Clue[]): Clue[] =>
  clues.filter((clue) => !omittedClues.includes(clue));

/** Removes and replaces clues, with the invariant that the rules of the target grade solve them. */
export class ClueMinimizer {
  /** The clues that are logically redundant but that the rules need, as of the last `minimize`. */
  auxiliaryClues: readonly Clue[] = [];
  readonly claimSolver: ClaimSolver;

  constructor(
    private readonly context: GeneratorContext,
    public clues: readonly Clue[],
  ) {
    const cards = [{ text: '', enabled: true, claims: clues }];
    this.claimSolver = new ClaimSolver({ ...context.template, cards });
  }

  /** Minimizes the clues as first sampled. Returns `false` if no replacement can make them hard enough. */
  *minimizeInitialClues(): Task<boolean> {
    const { context } = this;
    const { plan, literalIndex } = context;
    // A first pass with easier rules favors easier puzzles, so a rare grade is first tried without it.
    if (plan.grade === 'expert' && literalIndex.items.length <= MAX_IRREDUNDANT_ITEMS) {
      const requiredClues = yield* findMinimalSubset(this.listRemovalOrder(), (clues) =>
        this.isUnique(clues),
      );
      const trail = new MarkTrail(literalIndex);
      if (yield* context.isSolvableAsHard(trail, requiredClues)) return false;
      if (yield* context.isSolvable(trail, requiredClues, plan.grade)) {
        this.clues = requiredClues;
        return true;
      }
    }
    yield* this.minimize(context.firstPassGrade);
    return true;
  }

  /**
   * Tries to raise the puzzle to the target grade, and returns whether it did. Without an auxiliary
   * clue the puzzle is too hard, so a weaker replacement often gives an intermediate grade.
   */
  *increaseDifficulty(): Task<boolean> {
    const { context } = this;
    const { grade } = context.plan;
    for (const auxiliaryClue of this.auxiliaryClues) {
      const remainingClues = omitClues(this.clues, [auxiliaryClue]);
      const trail = new MarkTrail(context.literalIndex);
      yield* context.applyRules(trail, remainingClues, GRADES[GRADES.indexOf(grade) - 1]);
      const fixpointLength = trail.length;
      for (
        let remainingSamples = SAMPLES_PER_REPLACEMENT;
        remainingSamples > 0;
        remainingSamples--
      ) {
        trail.backtrack(fixpointLength);
        yield;
        const clue = context.toInformativeClue(trail, context.sampleStatement());
        if (!clue || context.isRepetitive(clue, remainingClues)) continue;
        const clues = [...remainingClues, clue];
        // Probing is slow to find that a puzzle has several solutions.
        if (isRuleAllowed('suppose', grade) && !(yield* this.isUnique(clues))) continue;
        if (!(yield* context.applyRules(trail, clues, grade)) || rateTrail(trail).grade !== grade)
          continue;
        this.clues = clues;
        yield* this.minimize(grade);
        return true;
      }
    }
    return false;
  }

  /** A deletion filter, run with the rules of `firstPassGrade` and then of the target grade. */
  private *minimize(firstPassGrade: RuleGrade): Task<void> {
    let candidates = this.listRemovalOrder();
    for (const grade of new Set([firstPassGrade, this.context.plan.grade]))
      candidates = yield* this.dropRedundantClues(candidates, grade);
    const auxiliaryClues: Clue[] = [];
    for (const clue of candidates) if (yield* this.areRedundant([clue])) auxiliaryClues.push(clue);
    this.auxiliaryClues = auxiliaryClues;
  }

  /**
   * Drops each of `candidates` that the rules of `grade` do not need. Returns those that are
   * logically redundant but had to be retained.
   */
  private *dropRedundantClues(candidates: readonly Clue[], grade: RuleGrade): Task<Clue[]> {
    const batchSize = isRuleAllowed('suppose', grade) ? 1 : DROP_BATCH_SIZE;
    const retainedClues: Clue[] = [];
    let nextIndex = 0;
    while (nextIndex < candidates.length) {
      // The SAT solver detects a required clue much faster than the rules reach a fixpoint.
      const redundantClues: Clue[] = [];
      for (; nextIndex < candidates.length && redundantClues.length < batchSize; nextIndex++)
        if (yield* this.areRedundant([...redundantClues, candidates[nextIndex]]))
          redundantClues.push(candidates[nextIndex]);
      const droppableCount = yield* this.countDroppable(redundantClues, grade);
      this.clues = omitClues(this.clues, redundantClues.slice(0, droppableCount));
      if (droppableCount === redundantClues.length) continue;
      retainedClues.push(redundantClues[droppableCount]);
      nextIndex = candidates.indexOf(redundantClues[droppableCount]) + 1;
    }
    return retainedClues;
  }

  /**
   * Returns the length of the longest prefix of `redundantClues` that the rules of `grade` do not
   * need. Clues are restored one at a time, so a single trail serves all the tests.
   */
  private *countDroppable(redundantClues: readonly Clue[], grade: RuleGrade): Task<number> {
    const trail = new MarkTrail(this.context.literalIndex);
    for (let count = redundantClues.length; count > 0; count--) {
      const remainingClues = omitClues(this.clues, redundantClues.slice(0, count));
      if (yield* this.context.isSolvable(trail, remainingClues, grade)) return count;
    }
    return 0;
  }

  private listRemovalOrder(): Clue[] {
    return toShuffled(this.clues, this.context.random).sort(
      (a, b) => +isPreferred(a) - +isPreferred(b),
    );
  }

  private areRedundant(clues: readonly Clue[]): Task<boolean> {
    return this.isUnique(omitClues(this.clues, clues));
  }

  private isUnique(clues: readonly Clue[]): Task<boolean> {
    return this.claimSolver.isUniqueUnderClaims(clues, this.context.solution);
  }
}
