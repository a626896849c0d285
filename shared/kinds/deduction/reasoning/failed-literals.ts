// Chooses the ○ to refute, where the rules that need no hypothesis have reached a fixpoint.
import { findMinBy } from '../../../core/lists';
import type { Task } from '../../../core/task';
import { type Literal } from '../../../sat/literal';
import { MAX_ITEMS } from '../limits';
import type { CrossTable } from '../marks';
import type { MarkTrail, RuleApplication } from './mark-trail';
import {
  getProbingRule,
  listUndecidedPairings,
  MAX_PROBED_CANDIDATES,
  MAX_SHORT_LENGTH,
  Prober,
  type FailedLiteral,
} from './probing';
import type { CompiledCards } from './reasoner';

/** Exceeds `MAX_LONG_LENGTH`, because irrelevant applications occur between the relevant ones. */
const APPLICATIONS_PER_PROBE = 14;

/** For each mode: the most candidates in a row whose ○s are probed, and the most ○s. */
const HYPOTHESIS_LIMITS = {
  /** Takes the first short refutation that a probe finds. */
  quick: { maxCandidates: MAX_PROBED_CANDIDATES, maxCount: 80 },
  /** Takes a short refutation if one exists, or else the shortest long one, as a rating requires. */
  shortest: { maxCandidates: MAX_ITEMS, maxCount: 160 },
  /** The same where a guess has settled the grade. A × in a large row seldom leads to a ○. */
  afterGuess: { maxCandidates: MAX_ITEMS, maxCount: 60 },
  /** Takes any short refutation, if one exists. */
  anyShort: { maxCandidates: MAX_ITEMS, maxCount: 160 },
  /** Takes a short or a long refutation, whichever is found first. */
  anyLong: { maxCandidates: MAX_ITEMS, maxCount: 160 },
} as const;

export type ProbingMode = keyof typeof HYPOTHESIS_LIMITS;

/** Finds refutations for one run of the rules, during which `trail` only grows. */
export class FailedLiteralFinder {
  /** By hypothesis: `probeCount` after its last probe. */
  private readonly probedAt = new Map<Literal, number>();
  private probeCount = 0;

  /** @param solutionTable If given, only the ○s that it excludes are probed. */
  constructor(
    private readonly trail: MarkTrail,
    private readonly cards: CompiledCards,
    private readonly solutionTable: CrossTable | undefined,
    private readonly mode: ProbingMode,
  ) {}

  /** Returns an application that refutes a ○, if there is one that `mode` allows. */
  *findApplication(): Task<RuleApplication | undefined> {
    const { mode } = this;
    const prober = new Prober(this.trail, this.cards, APPLICATIONS_PER_PROBE);
    const failedLiterals: FailedLiteral[] = [];
    for (const hypothesis of this.listHypotheses()) {
      if (prober.hasCovered(hypothesis)) continue;
      this.probeCount++;
      this.probedAt.set(hypothesis, this.probeCount);
      let failedLiteral = prober.probeLiteral(hypothesis);
      if (mode === 'anyShort' && failedLiteral && failedLiteral.length > MAX_SHORT_LENGTH)
        failedLiteral = yield* prober.findShortRefutation(hypothesis);
      if (failedLiteral) {
        const rule = getProbingRule(failedLiteral.length);
        if (rule === 'suppose' || (rule && mode === 'anyLong'))
          return prober.createApplication(failedLiteral, rule);
        failedLiterals.push(failedLiteral);
      }
      yield;
    }
    if (mode === 'quick') return undefined;

    for (const { hypothesis } of failedLiterals) {
      const shortRefutation = yield* prober.findShortRefutation(hypothesis);
      if (shortRefutation) return prober.createApplication(shortRefutation, 'suppose');
    }
    const shortestFailedLiteral = findMinBy(failedLiterals, ({ length }) => length);
    const rule = shortestFailedLiteral && getProbingRule(shortestFailedLiteral.length);
    return rule && prober.createApplication(shortestFailedLiteral, rule);
  }

  private listHypotheses(): Literal[] {
    const { trail, solutionTable, mode, probedAt } = this;
    const { maxCandidates, maxCount } = HYPOTHESIS_LIMITS[mode];
    const pairings = listUndecidedPairings(trail, maxCandidates).slice(0, maxCount);
    const hypotheses = pairings.filter(
      (literal) =>
        !solutionTable || trail.literalIndex.getPairState(solutionTable, literal) === false,
    );
    // Where any refutation will do, one pass over the hypotheses serves several steps.
    return mode === 'anyShort' || mode === 'anyLong'
      ? hypotheses.sort((a, b) => (probedAt.get(a) ?? 0) - (probedAt.get(b) ?? 0))
      : hypotheses;
  }
}
