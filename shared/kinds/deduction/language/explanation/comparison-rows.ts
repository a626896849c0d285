// What the reader knows of the rows that a comparison compares.
import type { Mark } from '../../marks';
import type { Id } from '../../model';
import type { Fact } from './argument';
import { listOptions, type Comparison, type Domains } from './comparison';
import type { Discourse } from './discourse';
import { planElimination } from './elimination-sentences';
import { createFacts, listPairItems } from './facts';
import { deriveCopiedMatch } from './lemmas';
import { recallMarks } from './premises';
import { createPairing, isMatch } from './reader-model';
import { listOtherOptions, recallCandidates } from './row-sentences';
import { createCandidatesFact, describeRow, MAX_LISTED_OPTIONS } from './rows';

export class ComparisonRows {
  /** By term: the options that the premises of the step leave. */
  readonly domains = new Map<Id, readonly Id[]>();

  constructor(
    private readonly discourse: Discourse,
    private readonly comparison: Comparison,
    private readonly premises: readonly Mark[],
    /** Whether a domain omits only the options that `premises` rule out. */
    private readonly isLiteral = false,
  ) {
    for (const term of comparison.terms) {
      const options = this.findDomain(term);
      if (options) this.domains.set(term, options);
    }
  }

  /** What a distance rules out is evident only from a list of the other term's options. */
  private get isDistance(): boolean {
    return this.comparison.statement.type === 'distance';
  }

  /** Returns those of `marks` that are in the row of `term`. */
  listMarks(marks: readonly Mark[], term: Id): { option: Id; holds: boolean }[] {
    const { lexicon, model } = this.discourse;
    const aliases = model.findLinks(term);
    return marks.flatMap((mark) => {
      const items = listPairItems(mark);
      const option = items.find((item) => lexicon.getCategory(item) === this.comparison.category);
      const isInRow =
        option !== undefined && items.some((item) => item !== option && aliases.has(item));
      return isInRow ? { option, holds: isMatch(mark) } : [];
    });
  }

  /** Returns the options of `term` that the table leaves. */
  listOpenOptions(term: Id): Id[] {
    const { model } = this.discourse;
    return this.comparison.category.items.flatMap(({ id }) =>
      model.isKnown(createPairing(term, id, false)) ? [] : id,
    );
  }

  /** Returns the options of `term` as the step is to state them, if it has premises on `term`. */
  private findDomain(term: Id): Id[] | undefined {
    const premises = this.listMarks(this.premises, term);
    if (premises.length === 0) return undefined;
    const value = this.findValue(term);
    if (value !== undefined) return [value];
    const options = listOtherOptions(
      this.discourse,
      premises.map(({ option }) => option),
    );
    if (this.isLiteral) return options;
    const openOptions = this.listOpenOptions(term);
    const isTaken = (option: Id): boolean =>
      this.discourse.model.findTakingMatch(option, this.getName(term)) !== undefined;
    const isEasilyListed =
      openOptions.length > 1 &&
      openOptions.length <= Math.max(premises.length, this.isDistance ? 3 : 2) &&
      listOtherOptions(this.discourse, openOptions).every(
        (option) =>
          premises.some((premise) => premise.option === option) ||
          isTaken(option) ||
          [term, this.getName(term)].some((item) =>
            this.discourse.model.isDirect(createPairing(item, option, false)),
          ),
      );
    if (isEasilyListed) return openOptions;
    // A list must not offer an option that the text has ruled out.
    const isRuledOut = (option: Id): boolean =>
      options.length <= premises.length &&
      this.discourse.model.isStated(createPairing(this.getName(term), option, false));
    return options.every(isRuledOut) ? options : options.filter((option) => !isRuledOut(option));
  }

  findValue(term: Id): Id | undefined {
    const aliases = this.discourse.model.findLinks(term);
    return this.comparison.category.items.find(({ id }) => aliases.has(id))?.id;
  }

  /** Returns the item by which the step calls `term`: its name, unless that would take a detour. */
  getName(term: Id): Id {
    const { discourse } = this;
    const name = discourse.model.getName(term);
    const value = this.findValue(term);
    if (name === term || discourse.isFresh(createPairing(name, term, true))) return name;
    const isStated = (item: Id, option: Id): boolean =>
      discourse.model.isStated(createPairing(item, option, option === value));
    if (value !== undefined)
      return isStated(term, value) && !discourse.isRecent(createPairing(name, value, true))
        ? term
        : name;
    const options = this.listMarks(this.premises, term).map(({ option }) => option);
    const isKnownByTerm =
      options.every((option) => isStated(term, option)) &&
      options.some((option) => !isStated(name, option));
    return isKnownByTerm ? term : name;
  }

  /** Returns `domains` with the value of each end of a “between”, if it has one and `domains` are not empty. */
  addKnownEnds(domains: Domains): Domains {
    const { statement, terms } = this.comparison;
    const ends = statement.type === 'between' && domains.size > 0 ? [terms[0], terms[2]] : [];
    return new Map([
      ...domains,
      ...ends.flatMap((term) => {
        const value = this.findValue(term);
        return value === undefined ? [] : [[term, [value]] as const];
      }),
    ]);
  }

  /** Returns a term with two options in `domains` of which the comparison alone allows only `value`. */
  findNarrowed(domains: Domains): { term: Id; value: Id } | undefined {
    return [...domains]
      .flatMap(([term, domain]) => {
        const options = listOptions(this.comparison, term, new Map());
        const values = domain.filter((option) => options.includes(option));
        return domain.length === 2 && values.length === 1 ? { term, value: values[0] } : [];
      })
      .at(0);
  }

  /** Returns the facts that confine each term to `domains`, after any sentences that they need. */
  recallDomains(domains: Domains): Fact[] {
    const { discourse } = this;
    return [...domains].flatMap(([term, options]): Fact[] => {
      const item = this.getName(term);
      // A refutation may use the ×s of a row whose ○ it has not made.
      const openOptions = discourse.isSupposing ? this.listOpenOptions(term) : [];
      if (openOptions.length === 1 && this.findValue(term) === undefined)
        planElimination(discourse, item, openOptions[0]);
      const value = this.findValue(term);
      if (value !== undefined) {
        const match = createPairing(item, value, true);
        // A supposed value that is copied has no step to cite.
        if (discourse.isSupposing && item === term && !discourse.isChild)
          deriveCopiedMatch(discourse, match);
        return createFacts(recallMarks(discourse, [match]), discourse.lexicon, [item]);
      }
      const crossCount = this.comparison.category.items.length - options.length;
      // A child counts on from the options that are left, and not from one that is ruled out.
      const maxCount = Math.max(
        crossCount + Number(this.isDistance),
        discourse.isChild ? MAX_LISTED_OPTIONS : 0,
      );
      if (options.length > 1 && options.length <= maxCount)
        return [recallCandidates(discourse, item, options)];
      const marks = this.comparison.category.items.flatMap(({ id }) =>
        options.includes(id) ? [] : createPairing(item, id, false),
      );
      const crosses = recallMarks(discourse, marks, [item]);
      return [describeRow({ item, crosses }, discourse.lexicon)];
    });
  }

  /** Returns the fact that `term` has one of `options`. */
  describeOptions(term: Id, options: readonly Id[]): Fact {
    const { discourse } = this;
    const item = this.getName(term);
    if (options.length === 1)
      return discourse.conclude([createPairing(item, options[0], true)], [item])[0];
    const crosses = listOtherOptions(discourse, options).map((id) =>
      createPairing(item, id, false),
    );
    return describeRow({ item, crosses: discourse.toResults(crosses) }, discourse.lexicon);
  }

  /**
   * As `describeOptions`, for what premises leave. A longer denial would seem to follow from them
   * alone, so the options that nobody else has are listed instead, if they are few and the text
   * has ruled none of them out.
   */
  describeNarrowedOptions(term: Id, options: readonly Id[]): Fact {
    const { discourse } = this;
    const item = this.getName(term);
    const fact = this.describeOptions(term, options);
    const freeOptions = options.filter(
      (id) => !discourse.model.findTakingMatch(id, item)?.isStated,
    );
    const isLongDenial =
      fact.statement.type === 'is' && fact.statement.negated && fact.marks.length > 1;
    const isListed =
      isLongDenial &&
      freeOptions.length >= 2 &&
      freeOptions.length <= MAX_LISTED_OPTIONS &&
      freeOptions.every((id) => !discourse.model.isStated(createPairing(item, id, false)));
    if (!isListed) return fact;
    const crosses = listOtherOptions(discourse, freeOptions).map((id) =>
      createPairing(item, id, false),
    );
    return createCandidatesFact({ item, crosses: discourse.toResults(crosses) }, discourse.lexicon);
  }

  /** Returns each subset of the domains without `term`, the smallest first. */
  listSubsets(term: Id): Domains[] {
    return [...this.domains]
      .filter(([other]) => other !== term)
      .reduce<Domains[]>(
        (subsets, entry) => [...subsets, ...subsets.map((subset) => new Map([...subset, entry]))],
        [new Map()],
      );
  }
}
