// Traces marks back to the rule applications on which they depend.
import { groupBy } from '../../../core/lists';
import { flatMap } from '../flat-map';
import type { Mark } from '../marks';
import { FALSE, TRUE, type Literal } from '../../../sat/literal';
import type { LiteralIndex } from './literal-index';
import type { Step } from './step';
import type { Inference, TrailEntry, RuleApplication, MarkTrail } from './mark-trail';

export interface Trace {
  /** The entries from `start` on that the marks depend on, in trail order. */
  readonly entries: readonly TrailEntry[];
  /** The marks before `start` that `entries` depend on. */
  readonly earlierLiterals: readonly Literal[];
}

export function tracePremises(trail: MarkTrail, literals: readonly Literal[], start = 0): Trace {
  const requiredLiterals = new Set(literals);
  const indices: number[] = [];
  const earlierLiterals: Literal[] = [];
  for (const literal of requiredLiterals) {
    const index = trail.getIndex(literal);
    if (index >= start) {
      indices.push(index);
      for (const premise of trail.getEntry(index).premises) requiredLiterals.add(premise);
    } else if (literal !== TRUE) {
      earlierLiterals.push(literal);
    }
  }
  return {
    entries: indices.sort((a, b) => a - b).map((index) => trail.getEntry(index)),
    earlierLiterals,
  };
}

/**
 * Replaces each of `literals` that was crossed out or copied by the marks that it came from.
 * Stops at the marks that satisfy `isSource`.
 */
export function resolveCopies(
  trail: MarkTrail,
  literals: readonly Literal[],
  isSource: (literal: Literal) => boolean,
): Literal[] {
  const visitedLiterals = new Set(literals);
  const sources: Literal[] = [];
  for (const literal of visitedLiterals) {
    const index = trail.getIndex(literal);
    if (index < 0) continue;
    const { application, premises } = trail.getEntry(index);
    if (application || isSource(literal)) sources.push(literal);
    else for (const premise of premises) visitedLiterals.add(premise);
  }
  return sources;
}

/** An entry that a rule made. */
export type AppliedEntry = TrailEntry & { readonly application: RuleApplication };

export const isApplied = (entry: TrailEntry): entry is AppliedEntry =>
  entry.application !== undefined;

/** Returns the entries of `trail` that `table` lacks for `literals` to be on it, in trail order. */
export function findMissingEntries(
  trail: MarkTrail,
  table: MarkTrail,
  literals: readonly Literal[],
): AppliedEntry[] {
  return resolveCopies(trail, literals, (literal) => table.isKnown(literal))
    .filter((literal) => !table.isKnown(literal))
    .map((literal) => trail.getIndex(literal))
    .sort((a, b) => a - b)
    .map((index) => trail.getEntry(index))
    .filter(isApplied);
}

const listDistinctLiterals = (literals: readonly Literal[]): Literal[] =>
  [...new Set(literals)].filter((literal) => literal !== TRUE && literal !== FALSE);

/** Returns the distinct marks of `literals` in their positive forms, without the constants. */
export const toMarks = (literals: readonly Literal[], literalIndex: LiteralIndex): Mark[] =>
  listDistinctLiterals(literals.map((literal) => literalIndex.toPositiveForm(literal))).map(
    (literal) => literalIndex.toExactMark(literal),
  );

/** Returns the step that makes `inferences` of an application, with no routine marks. */
export function createStep(
  { rule, reason }: Pick<RuleApplication, 'rule' | 'reason'>,
  inferences: readonly Inference[],
  literalIndex: LiteralIndex,
): Step {
  const premiseLiterals = flatMap(inferences, (inference) => inference.premises);
  // A rule that examines a row rests on the ×s in that row.
  const premises =
    'card' in reason
      ? toMarks(premiseLiterals, literalIndex)
      : listDistinctLiterals(premiseLiterals).map((literal) => literalIndex.toExactMark(literal));
  const cards =
    'refutation' in reason
      ? reason.refutation.steps.flatMap((step) => step.cards)
      : 'card' in reason
        ? [reason.card]
        : [];
  return {
    rule: reason.type === 'card' && premises.length > 0 ? 'cardAgain' : rule,
    reason:
      'card' in reason
        ? {
            ...reason,
            claims: [...new Set(inferences.flatMap(({ claim }) => claim ?? []))],
            cases: inferences[0].cases?.map((literals) => toMarks(literals, literalIndex)),
          }
        : reason,
    supposed: false,
    cards: [...new Set(cards)],
    givenMarks: [],
    premises,
    conclusions: toMarks(
      inferences.map(({ literal }) => literal),
      literalIndex,
    ),
    propagatedMarks: [],
  };
}

/** Groups `entries` into one step for each rule application. */
export function createSteps(entries: readonly TrailEntry[], literalIndex: LiteralIndex): Step[] {
  return [...groupBy(entries, ({ application }) => application)].flatMap(
    ([application, applicationEntries]) =>
      application ? createStep(application, applicationEntries, literalIndex) : [],
  );
}

/** Expands a `deadEnd` step into its guess, the consequences and itself. Others are unchanged. */
export function expandDeadEnd(step: Step): Step[] {
  if (step.reason.type !== 'deadEnd') return [step];
  const { hypothesis, steps } = step.reason.refutation;
  const guessStep: Step = {
    ...step,
    rule: 'guess',
    reason: { type: 'guess' },
    cards: [],
    premises: [],
    conclusions: [hypothesis],
  };
  return [
    ...[guessStep, ...steps.slice(0, -1)].map((branchStep) => ({ ...branchStep, supposed: true })),
    step,
  ];
}
