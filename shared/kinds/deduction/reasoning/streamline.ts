// Derives the marks of a solved trail again, in the order in which a teacher would tell them. The rules
// make every mark that they can, as soon as they can. Here a × is made only when a ○ needs it.
import { countBits } from '../../../core/bits';
import type { Task } from '../../../core/task';
import { negateLiteral, TRUE, type Literal } from '../../../sat/literal';
import { getReferences } from '../references';
import type { LiteralIndex } from './literal-index';
import { MarkTrail, type Inference, type RuleApplication } from './mark-trail';
import { hoistApplications, listMarkedTerms, mergeApplications } from './merge-applications';
import { PremiseMinimizer } from './premise-minimizer';
import { listUndecidedPairings } from './probing';
import { ProofSearch } from './proof-search';
import type { CompiledCards } from './reasoner';
import { findSimplestRefutation } from './refutation-search';
import { isRelational, type Rule } from './step';
import { isApplied, tracePremises, type AppliedEntry } from './trace';

/** The most items in a puzzle for which other hypotheses than those of the source are tried. */
const MAX_SEARCHED_ITEMS = 30;

const isUnconditional = ({ premises }: Inference): boolean =>
  premises.every((premise) => premise === TRUE);

/**
 * Whether a card gives the mark of `inference` outright, with nothing to work out. Of a comparison,
 * that is only that the individuals whom it compares are different, and a child is told even that.
 */
export function isRoutine(inference: Inference, literalIndex: LiteralIndex): boolean {
  const { claim, cases, literal } = inference;
  if (!claim || cases || !isUnconditional(inference)) return false;
  if (!isRelational(claim.statement)) return true;
  if (literalIndex.declarations.readingLevel === 'child') return false;
  const terms = getReferences(claim.statement);
  return literalIndex.getIds(literalIndex.getPairItems(literal)).every((id) => terms.includes(id));
}

/** Whether the step that makes `first` can make `entry` too: by the same claim and cases. */
const canJoin = (entry: AppliedEntry, first: AppliedEntry): boolean =>
  entry.application === first.application &&
  entry.claim === first.claim &&
  entry.cases?.join(';') === first.cases?.join(';') &&
  entry.premises.every((premise) => premise === TRUE || first.premises.includes(premise));

export class Streamliner {
  /** The entries of the source that the goals depend on, in trail order. */
  private readonly entries: readonly AppliedEntry[];
  private readonly minimizer: PremiseMinimizer;
  private readonly emptyTrail: MarkTrail;
  /** The index in `trail` of the first mark that the last application has made. */
  private recentStart = Infinity;
  /** Whether the goals are known to need a `longSuppose`, so that one may replace several `suppose`s. */
  private allowsLong = false;

  /**
   * @param trail Holds the initial marks, and receives the replay.
   * @param rules The rules by which a simpler derivation than that of `source` is searched for.
   */
  constructor(
    private readonly source: MarkTrail,
    private readonly trail: MarkTrail,
    private readonly cards: CompiledCards,
    private readonly goals: readonly Literal[],
    private readonly rules: readonly Rule[],
  ) {
    this.entries = tracePremises(source, goals).entries.filter(isApplied);
    this.minimizer = new PremiseMinimizer(trail.literalIndex, cards);
    this.emptyTrail = new MarkTrail(trail.literalIndex);
  }

  /** Derives the goals on `trail`. */
  *replay(): Task<void> {
    const { trail } = this;
    this.addRoutineMarks();
    const routineCount = trail.length;
    const applied: RuleApplication[] = [];
    let firstRefutation: { start: number; appliedCount: number; recentStart: number } | undefined;
    while (!this.goals.every((goal) => trail.isKnown(goal))) {
      yield;
      const start = trail.length;
      const applications = mergeApplications(this.findNextApplications(), trail, (claim) =>
        this.minimizer.evaluateClaim(claim, this.emptyTrail),
      );
      trail.backtrack(start);
      const refutations = applications.filter(({ reason }) => reason.type === 'suppose');
      if (refutations.length > 0)
        firstRefutation ??= { start, appliedCount: applied.length, recentStart: this.recentStart };
      if (firstRefutation && this.hasFirstLongRefutation(refutations)) {
        this.allowsLong = true;
        this.recentStart = firstRefutation.recentStart;
        applied.length = firstRefutation.appliedCount;
        trail.backtrack(firstRefutation.start);
        continue;
      }
      for (const application of applications) {
        this.recentStart = trail.length;
        // Only the premises of the marks that are needed have been traced.
        const inferences = application.inferences.filter(({ premises }) =>
          premises.every((premise) => trail.isKnown(premise)),
        );
        const simplified = this.simplify({ ...application, inferences });
        applied.push(simplified);
        trail.apply(simplified);
        // The ×s that a comparison gives besides may allow a plainer way to the ○.
        if (simplified.inferences.length > inferences.length) break;
      }
    }
    hoistApplications(applied, trail, routineCount);
  }

  /** Whether `refutations` have the first `longSuppose`, and other hypotheses can be searched for. */
  private hasFirstLongRefutation(refutations: readonly RuleApplication[]): boolean {
    return (
      !this.allowsLong &&
      refutations.some(({ rule }) => rule === 'longSuppose') &&
      this.isSearchable
    );
  }

  /** Whether other hypotheses may be refuted in place of those that the source has. */
  private get isSearchable(): boolean {
    // A guess is replayed as it is, so it needs the marks that the source had and no others.
    return (
      this.rules.length > 0 &&
      this.trail.literalIndex.items.length <= MAX_SEARCHED_ITEMS &&
      !this.entries.some(({ application }) => application.rule === 'deadEnd')
    );
  }

  private addRoutineMarks(): void {
    const { trail, minimizer } = this;
    for (const [card, compiledCard] of this.cards.entries()) {
      const inferences = (compiledCard?.parts ?? [])
        .flatMap(({ claim }) => minimizer.evaluateClaim(claim, this.emptyTrail))
        .filter((inference) => isRoutine(inference, trail.literalIndex));
      trail.apply({ rule: 'card', reason: { type: 'card', card }, inferences });
    }
  }

  /** Returns the applications up to the next ○ or guess, or else up to the goals. It leaves marks on `trail`. */
  private findNextApplications(): RuleApplication[] {
    const { trail, goals } = this;
    const search = new ProofSearch(trail, this.cards, this.rules, this.recentStart);
    while (!goals.every((goal) => trail.isKnown(goal))) {
      const match = search.findMatch();
      // The ×s of the search may have completed the goals.
      if (goals.every((goal) => trail.isKnown(goal))) break;
      const application = this.minimize(match ?? this.findSourceApplication());
      const { inferences } = application;
      // A refutation that is replayed as it is would contradict marks that are made before it.
      const isFixed =
        'refutation' in application.reason &&
        (application.rule === 'deadEnd' || this.rules.length === 0);
      if (isFixed || trail.literalIndex.isMatch(inferences[0].literal))
        return [
          ...search.traceApplications(inferences.flatMap(({ premises }) => premises)),
          application,
        ];
      trail.apply(application);
    }
    return search.traceApplications(goals);
  }

  /** Returns the first application of the source that makes a new mark. `trail` has its premises. */
  private findSourceApplication(): RuleApplication {
    const entries = this.entries.filter(({ literal }) => !this.trail.isKnown(literal));
    const [first] = entries;
    const { rule, reason } = first.application;
    const inferences = entries.filter((entry) => canJoin(entry, first));
    const simplestRefutation =
      reason.type === 'suppose' &&
      this.rules.length > 0 &&
      findSimplestRefutation(
        this.trail,
        this.cards,
        rule,
        reason.refutation,
        this.listFalsePairings(),
        this.allowsLong,
      );
    return simplestRefutation || { rule, reason, inferences };
  }

  /** Returns the false ○s that may be refuted in place of the hypothesis that the source has. */
  private listFalsePairings(): Literal[] {
    const { trail, source } = this;
    return this.isSearchable
      ? listUndecidedPairings(trail).filter((literal) => source.isKnown(negateLiteral(literal)))
      : [];
  }

  /** Drops the needless premises of `application`, trying its ×s first. */
  private minimize(application: RuleApplication): RuleApplication {
    const { minimizer, trail } = this;
    const { reason } = application;
    if ('refutation' in reason)
      return {
        ...application,
        reason: { ...reason, refutation: minimizer.minimizeRefutation(reason.refutation) },
      };
    const getRank = (premise: Literal): number => Number(trail.literalIndex.isMatch(premise));
    const inferences = application.inferences.map((inference) => {
      const { literal, claim, cases } = inference;
      if (!claim || cases) return inference;
      const premises = inference.premises.toSorted((a, b) => getRank(a) - getRank(b));
      return { literal, claim, premises: minimizer.minimize([claim], premises, [literal]) };
    });
    return { ...application, inferences };
  }

  /** Returns `application` with no needless premise, and with the ○s that the same argument gives. */
  private simplify(fullApplication: RuleApplication): RuleApplication {
    const { trail, minimizer } = this;
    const { literalIndex } = trail;
    const application = this.minimize(fullApplication);
    const [{ literal, premises, claim, cases }] = application.inferences;
    if (!claim || cases) return application;
    if (!literalIndex.isMatch(literal))
      return isRelational(claim.statement) && this.rules.length > 0
        ? this.completeRows(application)
        : application;
    const matches = minimizer
      .evaluateClaim(claim, trail)
      .filter(
        (inference) => inference.literal !== literal && literalIndex.isMatch(inference.literal),
      );
    const siblings = this.minimize({ ...application, inferences: matches }).inferences.filter(
      (sibling) =>
        sibling.premises.every((premise) => premises.includes(premise)) ||
        (matches.length === 1 && this.isLastPair(literal, sibling.literal)),
    );
    return { ...application, inferences: [...application.inferences, ...siblings] };
  }

  /** Returns `application` with the other ×s that its comparison gives in its rows, so that it is read once. */
  private completeRows(application: RuleApplication): RuleApplication {
    const { trail, minimizer } = this;
    const { inferences } = application;
    const rows = inferences.map((inference) => listMarkedTerms(inference, trail).join());
    const crosses = minimizer
      .evaluateClaim(inferences[0].claim, trail)
      .filter(
        (inference) =>
          !trail.literalIndex.isMatch(inference.literal) &&
          !inferences.some(({ literal }) => literal === inference.literal) &&
          rows.includes(listMarkedTerms(inference, trail).join()),
      );
    const siblings = this.minimize({ ...application, inferences: crosses }).inferences;
    return { ...application, inferences: [...inferences, ...siblings] };
  }

  /** Whether the ○s `first` and `second` share out the only two options that their rows have. */
  private isLastPair(first: Literal, second: Literal): boolean {
    const { trail } = this;
    const { literalIndex } = trail;
    const listRows = (match: Literal): string[] =>
      literalIndex.getPairItems(match).flatMap((item, side, items) => {
        const category = literalIndex.getCategory(items[1 - side]);
        const candidates = trail.getCandidates(item, category);
        return countBits(candidates) === 2 ? `${category} ${candidates}` : [];
      });
    return listRows(first).some((row) => listRows(second).includes(row));
  }
}
