import { countBits, getLowestBitIndex } from '../../../core/bits';
import { range } from '../../../core/lists';
import type { Task } from '../../../core/task';
import { flatMap } from '../flat-map';
import { FALSE, negateLiteral, type Literal } from '../../../sat/literal';
import { ConflictSearch, isConflictItself } from './conflict-search';
import { Reasoner, type CompiledCards } from './reasoner';
import type { Refutation } from './step';
import type { Conflict, RuleApplication, MarkTrail } from './mark-trail';
import { createSteps, resolveCopies, toMarks, tracePremises } from './trace';

/** The maximum refutation lengths for the rules `suppose` and `longSuppose`. */
export const MAX_SHORT_LENGTH = 1;
export const MAX_LONG_LENGTH = 3;

/** The grade of the rules by which the consequences of a hypothesis are drawn. */
const PROBE_GRADE = 'medium';

/** With only hard rules, a ○ is probed only if one of its rows has at most this many candidates. */
export const MAX_PROBED_CANDIDATES = 3;

/** A hypothesis that leads to a conflict. */
export interface FailedLiteral {
  readonly hypothesis: Literal;
  /** The number of rule applications before the conflict. */
  readonly length: number;
  /** The applications that are made first, in place of the simplest. */
  readonly firstApplications: readonly RuleApplication[];
}

/** Returns each undecided ○ once, from rows of at most `maxCandidates`, the smallest rows first. */
export function listUndecidedPairings(
  trail: MarkTrail,
  maxCandidates = MAX_PROBED_CANDIDATES,
): Literal[] {
  const { literalIndex } = trail;
  const buckets = range(maxCandidates + 1).map((): Literal[] => []);
  for (const item of literalIndex.individualItems) {
    for (
      let unpairedCategories = trail.getUnpairedCategories(item);
      unpairedCategories !== 0;
      unpairedCategories &= unpairedCategories - 1
    ) {
      const category = getLowestBitIndex(unpairedCategories);
      const candidates = trail.getCandidates(item, category);
      const bucket = buckets.at(countBits(candidates));
      if (bucket)
        for (const otherItem of literalIndex.listItems(category, candidates))
          bucket.push(literalIndex.getPairLiteral(item, otherItem));
    }
  }
  return [...new Set(flatMap(buckets, (literals) => literals))];
}

/** Describes how the hypothesis, which is the entry at `start`, led to `conflict`. */
function buildRefutation(conflict: Conflict, trail: MarkTrail, start: number): Refutation {
  const { literalIndex } = trail;
  const failedEntries = conflict.application
    ? [{ ...conflict, premises: conflict.premises.slice(0, -1) }]
    : [];
  const entries = [
    ...tracePremises(trail, conflict.premises, start).entries,
    ...failedEntries,
  ].filter(({ application }) => application);
  const hypothesis = literalIndex.toMark(trail.getLiteral(start));
  const steps = createSteps(entries, literalIndex);
  if (conflict.literal === FALSE && conflict.application) return { hypothesis, steps };

  // Only what the last step or the hypothesis propagated is resolved. The rest held beforehand.
  const lastEntries = entries.filter(
    ({ application }) => application === entries.at(-1)?.application,
  );
  const lastIndices = lastEntries.map(({ literal }) => trail.getIndex(literal));
  const lastStart = Math.min(...lastIndices.filter((index) => index >= start), trail.length);
  const isEarlier = (literal: Literal): boolean =>
    trail.getIndex(literal) < (entries.length > 0 ? lastStart : start);
  const opposingLiterals = conflict.application ? [conflict.opposingLiteral] : conflict.premises;
  const conflictingLiterals = resolveCopies(trail, opposingLiterals, isEarlier).filter(isEarlier);
  return { hypothesis, steps, conflictingMarks: toMarks(conflictingLiterals, literalIndex) };
}

/** Returns the application that negates the hypothesis at `start`, which led to `conflict`. */
export function createRefutingApplication(
  conflict: Conflict,
  trail: MarkTrail,
  start: number,
  rule: RuleApplication['rule'],
): RuleApplication {
  const type = rule === 'deadEnd' ? rule : 'suppose';
  const refutation = buildRefutation(conflict, trail, start);
  const { earlierLiterals } = tracePremises(trail, conflict.premises, start);
  return {
    rule,
    reason: { type, refutation },
    inferences: [{ literal: negateLiteral(trail.getLiteral(start)), premises: earlierLiterals }],
  };
}

/**
 * Counts the applications from `start` on that `conflict` depends on, except a last one that is
 * itself the conflict.
 */
export function measureRefutation(conflict: Conflict, trail: MarkTrail, start: number): number {
  const applications = new Set<RuleApplication>();
  for (const { application } of tracePremises(trail, conflict.premises, start).entries)
    if (application) applications.add(application);
  if (conflict.application) applications.add(conflict.application);
  return applications.size - (isConflictItself([...applications].at(-1), conflict) ? 1 : 0);
}

/** Failed-literal probing on a trail that is at a fixpoint of the rules. */
export class Prober {
  private readonly reasoner: Reasoner;
  private readonly conflictSearch: ConflictSearch;
  /** The ○s whose outcome an earlier probe has already determined. */
  private readonly coveredLiterals = new Set<Literal>();

  /** @param maxApplications The maximum number of rule applications in one probe. */
  constructor(
    private readonly trail: MarkTrail,
    cards: CompiledCards,
    private readonly maxApplications = Infinity,
  ) {
    this.reasoner = new Reasoner(trail, cards, PROBE_GRADE);
    this.conflictSearch = new ConflictSearch(trail, cards, PROBE_GRADE);
  }

  /** Whether an earlier probe was equivalent to `pairing`, or derived it and reached a fixpoint. */
  hasCovered(pairing: Literal): boolean {
    return this.coveredLiterals.has(pairing);
  }

  /** Assumes `hypothesis`, propagates and backtracks. Returns `undefined` if no conflict occurs. */
  probeLiteral(
    hypothesis: Literal,
    firstApplications: readonly RuleApplication[] = [],
  ): FailedLiteral | undefined {
    return this.propagateHypothesis(hypothesis, firstApplications, (conflict, start) => ({
      hypothesis,
      firstApplications,
      length: measureRefutation(conflict, this.trail, start),
    }));
  }

  /** Returns a refutation of `hypothesis` by the rule `suppose`, if any order of the rules gives one. */
  *findShortRefutation(hypothesis: Literal): Task<FailedLiteral | undefined> {
    const firstApplications = yield* this.conflictSearch.findApplications(
      hypothesis,
      MAX_SHORT_LENGTH,
    );
    return firstApplications && this.probeLiteral(hypothesis, firstApplications);
  }

  /** Repeats a failed probe to record its steps, which few probes need. */
  createApplication(
    { hypothesis, firstApplications }: Omit<FailedLiteral, 'length'>,
    rule: RuleApplication['rule'],
  ): RuleApplication {
    const application = this.propagateHypothesis(hypothesis, firstApplications, (conflict, start) =>
      createRefutingApplication(conflict, this.trail, start, rule),
    );
    if (!application)
      throw new Error(
        `Literal ${hypothesis} led to a conflict when probed, but not when replayed for rule ${rule}.`,
      );
    return application;
  }

  private propagateHypothesis<T>(
    hypothesis: Literal,
    firstApplications: readonly RuleApplication[],
    onConflict: (conflict: Conflict, start: number) => T,
  ): T | undefined {
    const { trail, reasoner } = this;
    const start = trail.length;
    reasoner.markAllScanned();
    trail.assume([hypothesis]);
    const propagatedLength = trail.length;
    for (const application of firstApplications) trail.apply(application);
    let remainingApplications = this.maxApplications;
    while (remainingApplications > 0 && reasoner.applyNextRule()) remainingApplications--;
    const end = remainingApplications > 0 && !trail.conflict ? trail.length : propagatedLength;
    for (let index = start; index < end; index++) {
      const literal = trail.getLiteral(index);
      if (trail.literalIndex.isMatch(literal)) this.coveredLiterals.add(literal);
    }
    const outcome = trail.conflict && onConflict(trail.conflict, start);
    trail.backtrack(start);
    return outcome;
  }
}

/** Returns the rule that covers a refutation of `length` applications, if there is one. */
export function getProbingRule(length: number): 'suppose' | 'longSuppose' | undefined {
  if (length > MAX_LONG_LENGTH) return undefined;
  return length > MAX_SHORT_LENGTH ? 'longSuppose' : 'suppose';
}
