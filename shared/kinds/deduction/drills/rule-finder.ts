import { negateLiteral, type Literal } from '../../../sat/literal';
import type { Task } from '../../../core/task';
import { createElementFinder, type ElementMark } from '../elements';
import { MAX_ITEMS } from '../limits';
import type { CrossTable, Mark } from '../marks';
import type { DeductionPuzzle } from '../model';
import { ConflictSearch } from '../reasoning/conflict-search';
import { LiteralIndex } from '../reasoning/literal-index';
import { MarkTrail, type RuleApplication } from '../reasoning/mark-trail';
import {
  getProbingRule,
  listUndecidedPairings,
  MAX_LONG_LENGTH,
  MAX_SHORT_LENGTH,
  Prober,
} from '../reasoning/probing';
import { Reasoner, type CompiledCards } from '../reasoning/reasoner';
import { compileCards } from '../reasoning/solve';
import { isProbingRule, RULE_NAMES, type Rule, type TeachableRuleId } from '../reasoning/step';

/** One inference by a rule. `application.inferences` has exactly one element. */
export interface Deduction {
  readonly application: RuleApplication;
  /** The inferred literal, followed by those that crossing out and copying add. */
  readonly literals: readonly Literal[];
}

/** Lists every deduction that a rule allows in one position of a puzzle. */
export class RuleFinder {
  readonly trail: MarkTrail;
  readonly cards: CompiledCards;
  private readonly reasoner: Reasoner;
  /** The applications of `card`, which do not depend on the position. */
  private readonly outrightApplications: readonly RuleApplication[];
  private readonly findElement: (mark: Mark) => ElementMark | undefined;

  constructor(
    puzzle: DeductionPuzzle,
    readonly solutionTable: CrossTable,
  ) {
    const literalIndex = new LiteralIndex(puzzle);
    this.trail = new MarkTrail(literalIndex);
    this.cards = compileCards(puzzle, literalIndex);
    this.reasoner = new Reasoner(this.trail, this.cards, 'expert');
    this.findElement = createElementFinder(puzzle);
    this.outrightApplications = this.reasoner.listApplications('card');
  }

  /** Replaces the position with `marks`, which must be consistent with the solution. */
  setMarks(marks: readonly Mark[]): void {
    this.trail.backtrack(0);
    this.trail.assume(marks.map((mark) => this.trail.literalIndex.toLiteral(mark)));
  }

  /** Adds the traits and orders that cards state outright, which a player reads off the cards. */
  assumeStatedFacts(): void {
    this.trail.assume(
      this.outrightApplications
        .flatMap(({ inferences }) => inferences.map(({ literal }) => literal))
        .filter((literal) => this.trail.literalIndex.getMarkType(literal) !== 'pair'),
    );
  }

  /** Whether the board has an element for `literal`. */
  isWritable(literal: Literal): boolean {
    return this.findElement(this.trail.literalIndex.toExactMark(literal)) !== undefined;
  }

  /** Whether `literal` is a ○ or × that contradicts the solution. */
  isFalsePairing(literal: Literal): boolean {
    const { literalIndex } = this.trail;
    const mark = literalIndex.toExactMark(literal);
    return (
      mark.type === 'pair' && literalIndex.getPairState(this.solutionTable, literal) !== mark.holds
    );
  }

  /** A probing rule requires that no direct rule applies. */
  *listDeductions(rule: Rule): Task<Deduction[]> {
    const { trail } = this;
    const start = trail.length;
    return (yield* this.listApplications(rule)).flatMap((ruleApplication) =>
      ruleApplication.inferences
        .filter(({ literal }) => !trail.isKnown(literal))
        .map((inference) => {
          const application = { ...ruleApplication, inferences: [inference] };
          trail.apply(application);
          const literals = trail.getLiteralsFrom(start);
          trail.backtrack(start);
          return { application, literals };
        }),
    );
  }

  /** Returns the simplest rule that applies, and its deductions. For `guess` there are none. */
  *findSimplestRule(): Task<{ rule: TeachableRuleId; deductions: Deduction[] }> {
    for (const rule of RULE_NAMES) {
      const deductions = yield* this.listDeductions(rule);
      if (deductions.length > 0) return { rule, deductions };
    }
    return { rule: 'guess', deductions: [] };
  }

  /** Returns a deduction of `literal` by the first of `rules` that has one. */
  *findDeduction(
    literal: Literal,
    rules: readonly Rule[],
  ): Task<(Deduction & { rule: Rule }) | undefined> {
    for (const rule of rules) {
      const deduction = selectDeduction(yield* this.listDeductions(rule), literal);
      if (deduction) return { ...deduction, rule };
    }
    return undefined;
  }

  /**
   * Returns a shortest refutation of `hypothesis`, if it is short enough for the probing `rule`. The
   * search is exhaustive, because the simplest steps may take longer than those that a player found.
   */
  *searchRefutation(hypothesis: Literal, rule: Rule): Task<RuleApplication | undefined> {
    const { trail, cards } = this;
    const maxLength = rule === 'suppose' ? MAX_SHORT_LENGTH : MAX_LONG_LENGTH;
    const search = new ConflictSearch(trail, cards, 'hard');
    const firstApplications = yield* search.findApplications(hypothesis, maxLength);
    return (
      firstApplications &&
      new Prober(trail, cards).createApplication({ hypothesis, firstApplications }, rule)
    );
  }

  private *listApplications(rule: Rule): Task<readonly RuleApplication[]> {
    yield;
    if (rule === 'card') return this.outrightApplications;
    if (isProbingRule(rule)) return yield* this.listRefutations(rule);
    return this.reasoner.listApplications(rule);
  }

  private *listRefutations(rule: Rule): Task<RuleApplication[]> {
    const prober = new Prober(this.trail, this.cards);
    const applications: RuleApplication[] = [];
    for (const literal of listUndecidedPairings(this.trail, MAX_ITEMS)) {
      if (this.isFalsePairing(negateLiteral(literal))) continue;
      let failedLiteral = prober.probeLiteral(literal);
      if (failedLiteral && failedLiteral.length > MAX_SHORT_LENGTH)
        failedLiteral = (yield* prober.findShortRefutation(literal)) ?? failedLiteral;
      if (failedLiteral && getProbingRule(failedLiteral.length) === rule)
        applications.push(prober.createApplication(failedLiteral, rule));
      yield;
    }
    return applications;
  }
}

/** Returns one of `deductions` that gives `literal`, preferably as its own conclusion. */
export const selectDeduction = (
  deductions: readonly Deduction[],
  literal: Literal,
): Deduction | undefined =>
  deductions.find(({ literals }) => literals[0] === literal) ??
  deductions.find(({ literals }) => literals.includes(literal));
