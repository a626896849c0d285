// Evaluates a card's formula against the current marks.
import { flatMap } from '../flat-map';
import { FALSE, negateLiteral, type Literal } from '../../../sat/literal';
import type { Formula } from './formula';
import { deriveFromSlots, isUnsatisfiable, explainUnsatisfiable } from './slot-constraints';
import type { Inference, MarkTrail } from './mark-trail';
import { tracePremises } from './trace';

type AtLeastFormula = Extract<Formula, { type: 'atLeast' }>;

/** The maximum number of cases that a player is expected to compare. */
const MAX_CASES = 3;

/** Deeper formulas may share subformulas many times, so their results are cached. */
const MAX_UNCACHED_DEPTH = 2;

/** Evaluates formulas against one state of `trail`. Create a new one after the trail changes. */
export class FormulaEvaluator {
  private isFalseCache: Map<Formula, boolean> | undefined = undefined;

  /** @param usesCaseAnalysis Whether to infer the marks that all cases of a disjunction imply. */
  constructor(
    private readonly trail: MarkTrail,
    private readonly usesCaseAnalysis = false,
  ) {}

  /** Returns whether the marks falsify `formula`. */
  isFalse(formula: Formula): boolean {
    if (formula.type === 'slots') return isUnsatisfiable(this.trail, formula);
    if (formula.type !== 'atLeast') return this.trail.isKnown(this.getFalsifyingLiteral(formula));
    if (formula.depth <= MAX_UNCACHED_DEPTH) return this.hasTooFewViableParts(formula);
    this.isFalseCache ??= new Map();
    const isFalse = this.isFalseCache.get(formula) ?? this.hasTooFewViableParts(formula);
    this.isFalseCache.set(formula, isFalse);
    return isFalse;
  }

  /** Returns the new marks that `formula` implies. They include `FALSE` if it is falsified. */
  inferMarks(formula: Formula): Inference[] {
    const inferences: Inference[] = [];
    this.derive(formula, inferences);
    return inferences;
  }

  private derive(formula: Formula, inferences: Inference[]): void {
    const { trail } = this;
    if (formula.type === 'slots') return deriveFromSlots(trail, formula, inferences);
    if (formula.type === 'atLeast') return this.deriveFromParts(formula, inferences);
    const literal =
      formula.type === 'mark'
        ? formula.literal
        : trail.literalIndex.getOrderLiteral(formula.scale, formula.low, formula.high);
    if (!trail.isKnown(literal)) inferences.push({ literal, premises: [] });
  }

  private deriveFromParts(formula: AtLeastFormula, inferences: Inference[]): void {
    const { count, parts } = formula;
    const viableParts =
      count === parts.length ? parts : parts.filter((part) => !this.isFalse(part));
    if (viableParts.length < count) {
      inferences.push({ literal: FALSE, premises: this.explainFalse(formula) });
      return;
    }
    const start = inferences.length;
    if (viableParts.length === count) for (const part of viableParts) this.derive(part, inferences);
    else if (this.usesCaseAnalysis && count === 1 && viableParts.length <= MAX_CASES)
      for (const inference of this.inferCommonMarks(viableParts)) inferences.push(inference);
    if (inferences.length === start || viableParts.length === parts.length) return;

    const exclusionPremises = flatMap(parts, (part) =>
      viableParts.includes(part) ? [] : this.explainFalse(part),
    );
    for (let i = start; i < inferences.length; i++)
      inferences[i] = {
        literal: inferences[i].literal,
        cases: inferences[i].cases,
        premises: exclusionPremises.concat(inferences[i].premises),
      };
  }

  /** Returns the literal that, if known, falsifies the atomic `formula`. */
  private getFalsifyingLiteral(formula: Extract<Formula, { type: 'mark' | 'below' }>): Literal {
    if (formula.type === 'mark') return negateLiteral(formula.literal);
    const { trail } = this;
    const reversedLiteral = trail.literalIndex.getOrderLiteral(
      formula.scale,
      formula.high,
      formula.low,
    );
    return trail.isKnown(reversedLiteral)
      ? reversedLiteral
      : trail.literalIndex.getPairLiteral(formula.low, formula.high);
  }

  private hasTooFewViableParts({ count, parts }: AtLeastFormula): boolean {
    let slack = parts.length - count;
    for (const part of parts) {
      if (!this.isFalse(part)) continue;
      if (slack === 0) return true;
      slack--;
    }
    return false;
  }

  /** Returns the marks that falsify `formula`, which must be false. */
  private explainFalse(formula: Formula): Literal[] {
    if (formula.type === 'slots') return explainUnsatisfiable(this.trail, formula);
    if (formula.type !== 'atLeast') return [this.getFalsifyingLiteral(formula)];
    const { count, parts } = formula;
    const falseParts = parts
      .filter((part) => this.isFalse(part))
      .slice(0, parts.length - count + 1);
    return flatMap(falseParts, (part) => this.explainFalse(part));
  }

  /**
   * Assumes each of `cases`, calls `visit` with the case's own marks, and backtracks. Stops if
   * `visit` returns `false`.
   */
  private visitCases(
    cases: readonly Formula[],
    visit: (start: number, caseInferences: readonly Inference[]) => boolean,
  ): boolean {
    const { trail } = this;
    const start = trail.length;
    return cases.every((caseFormula) => {
      const caseInferences = new FormulaEvaluator(trail).inferMarks(caseFormula);
      trail.addInferences(caseInferences);
      const shouldContinue = visit(start, caseInferences);
      trail.backtrack(start);
      return shouldContinue;
    });
  }

  /**
   * Returns the marks that all consistent `cases` imply. These are rare, so their premises are
   * traced in a second pass.
   */
  private inferCommonMarks(cases: readonly Formula[]): Inference[] {
    const { trail } = this;
    let commonLiterals: Literal[] | undefined;
    const hasCommonLiterals = this.visitCases(cases, (start) => {
      if (!trail.conflict)
        commonLiterals =
          commonLiterals?.filter((literal) => trail.isKnown(literal)) ??
          trail.getLiteralsFrom(start);
      return commonLiterals?.length !== 0;
    });
    if (!hasCommonLiterals) return [];

    const inferences = (commonLiterals ?? [FALSE]).map((literal) => ({
      literal,
      premises: Array<Literal>(),
      cases: Array<Literal[]>(),
    }));
    this.visitCases(cases, (start, caseInferences) => {
      const { conflict } = trail;
      for (const inference of inferences) {
        const { entries, earlierLiterals } = tracePremises(
          trail,
          conflict?.premises ?? [inference.literal],
          start,
        );
        const usedEntries = conflict ? [...entries, conflict] : entries;
        inference.premises.push(...earlierLiterals);
        inference.cases.push(
          caseInferences
            .map(({ literal }) => literal)
            .filter((literal) => usedEntries.some((entry) => entry.literal === literal)),
        );
      }
      return true;
    });
    return inferences;
  }
}
