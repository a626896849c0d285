// The sentences for a step that reads a comparison.
import { findMinBy, sum } from '../../../../core/lists';
import type { Id } from '../../model';
import type { Citation, Step } from '../../reasoning/step';
import type { Fact } from './argument';
import { listOptions, type Comparison, type Domains } from './comparison';
import {
  planContrapositive,
  planFreeOptions,
  planLastPair,
  type ComparisonContext,
} from './comparison-cases';
import { mergeDenials, planInference } from './comparison-inference';
import { ComparisonRows } from './comparison-rows';
import { planCorollaries } from './corollaries';
import type { Discourse } from './discourse';
import { planElimination } from './elimination-sentences';
import { createFacts } from './facts';
import { expandMatch, omitHypothesis } from './premises';
import { createPairing, isMatch, listSupportMarks } from './reader-model';
import { findRow } from './statement-row';

/** What it costs a reader to rule out an option, if to recall a premise costs 1. */
const OPTION_COST = 1.5;

/** What it costs a child to use a premise that leaves several options. */
const CHILD_LIST_COST = 4;

/** Plans one step on `comparison`, a claim of the card `by`. */
export class ComparisonPlanner {
  private rows: ComparisonRows;

  constructor(
    private readonly discourse: Discourse,
    private readonly comparison: Comparison,
    private readonly by: Citation,
    private readonly step: Step,
  ) {
    this.rows = new ComparisonRows(discourse, comparison, step.premises);
  }

  private get context(): ComparisonContext {
    const { discourse, comparison, rows, by } = this;
    return { discourse, comparison, rows, by };
  }

  /** Says the step, unless it is to be worded as any other card's. Returns whether it has. */
  plan(): boolean {
    const { conclusions } = this.step;
    if (conclusions.length === 0) {
      this.planConflict();
      return true;
    }
    const terms = this.comparison.terms.filter(
      (term) => this.rows.listMarks(conclusions, term).length > 0,
    );
    const markCount = terms.flatMap((term) => this.rows.listMarks(conclusions, term)).length;
    const matchCount = conclusions.filter(isMatch).length;
    if (markCount !== conclusions.length) return false;
    if (matchCount === 0) {
      if (terms.some((term) => this.isDecidedEarly(term)))
        this.rows = new ComparisonRows(this.discourse, this.comparison, this.step.premises, true);
      return this.planCrosses(terms);
    }
    const values = terms.map(
      (term) => [term, this.rows.listMarks(conclusions, term)[0].option] as const,
    );
    if (matchCount === markCount) this.planMatches(new Map(values));
    return matchCount === markCount;
  }

  /** Whether all that the reader knows would leave `term` one option, where the step leaves several. */
  private isDecidedEarly(term: Id): boolean {
    const { rows, comparison, step } = this;
    const crosses = rows.listMarks(step.conclusions, term).map(({ option }) => option);
    const openOptions = rows.listOpenOptions(term).filter((id) => !crosses.includes(id));
    const options = listOptions(comparison, term, rows.domains);
    return openOptions.length > 1 && openOptions.filter((id) => options.includes(id)).length < 2;
  }

  /** Says the options that the comparison and the premises leave for each of `terms`. */
  private planCrosses(terms: readonly Id[]): boolean {
    const rows = terms.map((term) => {
      const crosses = this.rows.listMarks(this.step.conclusions, term).map(({ option }) => option);
      const subset = this.rows
        .listSubsets(term)
        .find((candidate) =>
          listOptions(this.comparison, term, candidate).every((id) => !crosses.includes(id)),
        );
      return (
        subset && { term, crosses, subset, options: listOptions(this.comparison, term, subset) }
      );
    });
    const foundRows = rows.filter((row) => row !== undefined);
    if (foundRows.length < rows.length || foundRows.some(({ options }) => options.length < 2))
      return false;
    const [{ term, crosses, subset }] = foundRows;
    const isIndirect =
      this.comparison.statement.type !== 'compare' &&
      foundRows.length === 1 &&
      crosses.length === 1 &&
      subset.size === 1;
    if (isIndirect && planContrapositive(this.context, term, crosses[0], subset)) return true;
    if (foundRows.length === 1 && this.planDenials(term, crosses, subset)) return true;
    const results = mergeDenials(
      foundRows.map((row) =>
        row.subset.size > 0
          ? this.rows.describeNarrowedOptions(row.term, row.options)
          : this.rows.describeOptions(row.term, row.options),
      ),
      this.discourse.lexicon,
    );
    planInference(
      this.context,
      term,
      new Map(foundRows.flatMap((row) => [...row.subset])),
      results,
    );
    return true;
  }

  /**
   * If denials in `domains` give `term` a denial of which the comparison alone gives a part, says those of
   * `crosses` that are in that part, and then the others. Returns whether it has.
   */
  private planDenials(term: Id, crosses: readonly Id[], domains: Domains): boolean {
    const { discourse, comparison, rows } = this;
    const { statement } = rows.describeNarrowedOptions(
      term,
      listOptions(comparison, term, domains),
    );
    const deniedOptions = findRow(statement, discourse.lexicon);
    const ownOptions = listOptions(comparison, term, new Map());
    const isMixed =
      [...domains.values()].some(({ length }) => 2 * length > comparison.category.items.length) &&
      deniedOptions?.negated &&
      deniedOptions.options.some((option) => !ownOptions.includes(option));
    if (!isMixed) return false;
    const item = rows.getName(term);
    for (const needsDomains of [false, true]) {
      const marks = crosses
        .filter((option) => ownOptions.includes(option) === needsDomains)
        .map((option) => createPairing(item, option, false));
      if (marks.length > 0)
        planInference(
          this.context,
          term,
          needsDomains ? domains : new Map(),
          discourse.conclude(marks, [item]),
        );
    }
    return true;
  }

  /** Says the ○s `values`. One that needs its own row too takes two sentences. */
  private planMatches(values: ReadonlyMap<Id, Id>): void {
    const { discourse, comparison } = this;
    const terms = [...values.keys()];
    const matches = [...values].map(([term, value]) =>
      createPairing(this.rows.getName(term), value, true),
    );
    const candidates = [...values].flatMap(([term, value]) =>
      this.rows.listSubsets(term).flatMap((subset) => {
        const options = listOptions(comparison, term, subset);
        const isDecided =
          this.rows.listOpenOptions(term).filter((id) => options.includes(id)).length === 1;
        return isDecided && options.length < comparison.category.items.length
          ? { term, value, subset, options }
          : [];
      }),
    );
    // A child is not asked to combine a comparison with a list of options.
    const getPremiseCost = (domain: readonly Id[]): number =>
      discourse.isChild && domain.length > 1 ? CHILD_LIST_COST : 1;
    const first = findMinBy(
      candidates,
      ({ subset, options }) =>
        sum([...subset.values()].map(getPremiseCost)) + OPTION_COST * options.length,
    );
    const describeValues = (items: readonly Id[]): Fact[] =>
      items.flatMap((item) =>
        discourse.conclude([matches[terms.indexOf(item)]], [this.rows.getName(item)]),
      );
    const isEvident = first?.options.length === 1 && first.subset.size === 0;
    if (!isEvident && (planFreeOptions(this.context, values) || planLastPair(this.context, terms)))
      return planInference(this.context, terms[0], new Map(), describeValues(terms));
    if (!first || !this.decidesOthers(first, terms))
      return planInference(this.context, terms[0], this.rows.domains, describeValues(terms));
    const { term, value, subset, options } = first;
    const laterTerms = terms.filter((other) => other !== term);
    if (options.length === 1) {
      const narrowed = this.rows.findNarrowed(subset);
      if (!narrowed || !(terms.includes(narrowed.term) || discourse.isSupposing))
        return planInference(this.context, term, subset, describeValues([term, ...laterTerms]));
      const otherTerms = [term, ...laterTerms].filter((other) => other !== narrowed.term);
      return planInference(this.context, narrowed.term, subset, [
        this.rows.describeOptions(narrowed.term, [narrowed.value]),
        ...describeValues(otherTerms),
      ]);
    }
    const fact = this.rows.describeOptions(term, options);
    const isList = findRow(fact.statement, discourse.lexicon)?.negated === false;
    planInference(this.context, term, subset, [fact]);
    planElimination(discourse, this.rows.getName(term), value, isList ? options : undefined);
    if (laterTerms.length === 0) return;
    if (!discourse.isSupposing) planCorollaries(discourse, [matches[terms.indexOf(term)]]);
    discourse.say({
      type: 'inference',
      reasons: [],
      by: this.by,
      isContinued: true,
      results: describeValues(laterTerms),
    });
  }

  /** Whether `value` for `term`, with `subset`, leaves one option for each other of `terms`. */
  private decidesOthers(
    { term, value, subset }: { term: Id; value: Id; subset: Domains },
    terms: readonly Id[],
  ): boolean {
    const domains = new Map([...subset, [term, [value]]]);
    const listOpenOptions = (other: Id): Id[] =>
      listOptions(this.comparison, other, domains).filter(
        (id) => subset.get(other)?.includes(id) ?? true,
      );
    return terms.every((other) => other === term || listOpenOptions(other).length <= 1);
  }

  /** Says what the comparison requires of one term, and why that term cannot have it. */
  private planConflict(): void {
    const { discourse, comparison } = this;
    const { domains } = this.rows;
    if (planLastPair(this.context, comparison.terms))
      return planInference(this.context, comparison.terms[0], new Map(), []);
    const demands = [...domains].flatMap(([term, domain]) =>
      this.rows.listSubsets(term).flatMap((subset) => {
        const options = listOptions(comparison, term, subset);
        // A demand on a term whose value is known would read as a slip.
        const isRefuted =
          options.length === 1 &&
          !domain.includes(options[0]) &&
          this.rows.findValue(term) === undefined;
        return isRefuted ? { term, subset, option: options[0] } : [];
      }),
    );
    const demand = demands.at(0);
    if (!demand) return planInference(this.context, comparison.terms[0], domains, []);
    const { term, subset, option } = demand;
    const objection = createPairing(this.rows.getName(term), option, false);
    const objections = listSupportMarks(discourse.model.findSupport(objection)).flatMap((mark) =>
      expandMatch(discourse, discourse.trimSources(mark)),
    );
    planInference(this.context, term, subset, [this.rows.describeOptions(term, [option])]);
    const reasons = createFacts(omitHypothesis(discourse, objections), discourse.lexicon);
    const isHypothesis = objections.every(({ mark }) => discourse.isHypothesis(mark));
    discourse.say({ type: 'conflict', reasons, isHypothesis });
  }
}
