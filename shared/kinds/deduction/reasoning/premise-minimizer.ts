import { FALSE, TRUE, type Literal } from '../../../sat/literal';
import type { Claim } from '../model';
import type { Formula } from './formula';
import { FormulaEvaluator } from './formula-evaluator';
import type { LiteralIndex } from './literal-index';
import { MarkTrail, type Inference } from './mark-trail';
import type { CompiledCards } from './reasoner';
import type { Refutation, Step } from './step';
import { toMarks } from './trace';

/** Removes the premises that a claim does not need, which the evaluator includes for speed. */
export class PremiseMinimizer {
  private readonly scratchTrail: MarkTrail;
  private readonly formulasByClaim: ReadonlyMap<Claim | undefined, Formula>;

  constructor(
    private readonly literalIndex: LiteralIndex,
    cards: CompiledCards,
  ) {
    this.scratchTrail = new MarkTrail(literalIndex);
    const parts = cards.flatMap((card) => card?.parts ?? []);
    this.formulasByClaim = new Map(parts.map(({ claim, formula }) => [claim, formula]));
  }

  /** Returns what `claim` gives on `trail`, with no case analysis. */
  evaluateClaim(claim: Claim | undefined, trail: MarkTrail): Inference[] {
    const formula = this.formulasByClaim.get(claim);
    const inferences = formula ? new FormulaEvaluator(trail).inferMarks(formula) : [];
    return inferences.map((inference) => ({ ...inference, claim }));
  }

  /** Returns a subset of `premises` with which `claims` give `literals`. Earlier ones go first. */
  minimize(
    claims: readonly Claim[],
    premises: readonly Literal[],
    literals: readonly Literal[],
  ): Literal[] {
    const { scratchTrail } = this;
    const isEnough = (subset: readonly Literal[]): boolean => {
      scratchTrail.backtrack(0);
      scratchTrail.assume(subset);
      const inferences = claims.flatMap((claim) => this.evaluateClaim(claim, scratchTrail));
      return literals.every((literal) => inferences.some((other) => other.literal === literal));
    };
    let subset = [...new Set(premises)].filter((premise) => premise !== TRUE);
    for (const premise of subset.slice()) {
      const smallerSubset = subset.filter((other) => other !== premise);
      if (isEnough(smallerSubset)) subset = smallerSubset;
    }
    return subset;
  }

  minimizeRefutation(refutation: Refutation): Refutation {
    return { ...refutation, steps: refutation.steps.map((step) => this.minimizeStep(step)) };
  }

  private minimizeStep(step: Step): Step {
    const { literalIndex } = this;
    const { reason } = step;
    if (reason.type !== 'card' || !reason.claims) return step;
    const [premises, conclusions] = [step.premises, step.conclusions].map((marks) =>
      marks.map((mark) => literalIndex.toLiteral(mark)),
    );
    const literals = conclusions.length > 0 ? conclusions : [FALSE];
    return {
      ...step,
      premises: toMarks(this.minimize(reason.claims, premises, literals), literalIndex),
    };
  }
}
