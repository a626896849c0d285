// Finds the supposition that is easiest to follow, where the rules that need none have run out.
import { findMinBy } from '../../../core/lists';
import type { Literal } from '../../../sat/literal';
import type { Conflict, MarkTrail, RuleApplication } from './mark-trail';
import { createRefutingApplication, getProbingRule, measureRefutation } from './probing';
import { ProofSearch } from './proof-search';
import { Reasoner, type CompiledCards } from './reasoner';
import { RULES, RULE_NAMES, type Refutation } from './step';
import { tracePremises } from './trace';

/** The most applications that are tried under one hypothesis. */
const MAX_APPLICATIONS = 10;

/** The most other hypotheses that are searched. Each search scans the grid at every application. */
const MAX_OTHER_HYPOTHESES = 8;

interface Candidate {
  readonly application: RuleApplication;
  readonly cost: number;
}

/** Returns the cost of the suppositions that are likely to be needed after `application`. */
function estimateRemainingCost(
  trail: MarkTrail,
  cards: CompiledCards,
  application: RuleApplication,
): number {
  const start = trail.length;
  const reasoner = new Reasoner(trail, cards, 'hard');
  trail.apply(application);
  while (reasoner.applyNextRule());
  const hasMatch = trail
    .getLiteralsFrom(start)
    .some((literal) => trail.literalIndex.isMatch(literal));
  const suppositionCount = Number(!trail.isComplete) + Number(!hasMatch);
  trail.backtrack(start);
  return suppositionCount * RULES.suppose.effort;
}

/** Returns those of `hypotheses` that the rules refute in the fewest applications, in the same order. */
function selectHypotheses(
  trail: MarkTrail,
  cards: CompiledCards,
  hypotheses: readonly Literal[],
): Literal[] {
  const start = trail.length;
  const refuted = hypotheses.flatMap((hypothesis) => {
    const reasoner = new Reasoner(trail, cards, 'hard');
    trail.assume([hypothesis]);
    while (!trail.conflict && reasoner.applyNextRule());
    const entries = trail.conflict && tracePremises(trail, trail.conflict.premises, start).entries;
    trail.backtrack(start);
    if (!entries) return [];
    return { hypothesis, length: new Set(entries.map(({ application }) => application)).size };
  });
  const shortest = refuted.toSorted((a, b) => a.length - b.length).slice(0, MAX_OTHER_HYPOTHESES);
  return refuted.filter((probe) => shortest.includes(probe)).map(({ hypothesis }) => hypothesis);
}

/**
 * Returns a refutation on `trail` that has no more steps than `refutation`, if one is found.
 *
 * @param otherHypotheses False ○s that may be refuted instead.
 * @param rule The rule of `refutation`, which the result is given too.
 * @param allowsLong Whether the result may be any `suppose` or `longSuppose` instead.
 */
export function findSimplestRefutation(
  trail: MarkTrail,
  cards: CompiledCards,
  rule: RuleApplication['rule'],
  refutation: Refutation,
  otherHypotheses: readonly Literal[],
  allowsLong: boolean,
): RuleApplication | undefined {
  const { literalIndex } = trail;
  const start = trail.length;

  function refuteHypothesis(hypothesis: Literal): Candidate | [] {
    trail.assume([hypothesis]);
    const cost = new ProofSearch(trail, cards, RULE_NAMES, start).findConflict(MAX_APPLICATIONS);
    const application = trail.conflict && createApplication(trail.conflict);
    trail.backtrack(start);
    return application
      ? { application, cost: cost + estimateRemainingCost(trail, cards, application) }
      : [];
  }

  function createApplication(conflict: Conflict): RuleApplication | undefined {
    if (allowsLong) {
      const probingRule = getProbingRule(measureRefutation(conflict, trail, start));
      return probingRule && createRefutingApplication(conflict, trail, start, probingRule);
    }
    const application = createRefutingApplication(conflict, trail, start, rule);
    const { reason } = application;
    const isShort =
      reason.type === 'suppose' && reason.refutation.steps.length <= refutation.steps.length;
    return isShort ? application : undefined;
  }

  const hypotheses = new Set([
    literalIndex.toLiteral(refutation.hypothesis),
    ...selectHypotheses(trail, cards, otherHypotheses),
  ]);
  return findMinBy([...hypotheses].flatMap(refuteHypothesis), ({ cost }) => cost)?.application;
}
