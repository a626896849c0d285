// Words in Japanese the sentences for a row that has one option left.
import type { Id } from '../../../model';
import { getReferences } from '../../../references';
import { mergeSources, type Elimination, type Fact } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { findRow, isMatchRow, type Row } from '../../explanation/statement-row';
import { hasCopula, isCleft, type Clause } from './clause';
import { followsHypothesis } from './inference-writer';
import { RemainderWriter } from './remainder-writer';
import { SentenceWriter } from './writing-tools';

/** The most reasons in the sentence that has the conclusion. */
const MAX_CAUSES = 2;

/** Whether the sentence before has concluded a comparison, whose × must come next. */
const followsChain = ({ previous }: Context): boolean =>
  previous?.type === 'inference' && previous.results.at(-1)?.statement.type === 'rank';

export class EliminationWriter extends SentenceWriter {
  private readonly remainderWriter = new RemainderWriter(this.tools);

  write(elimination: Elimination, context: Context): string {
    const { builder, history, joiner } = this;
    const isRepeated = history.followsRemainder;
    const denials = this.buildDenials(elimination);
    const { previousRow } = history;
    const isAfterDenial =
      previousRow?.negated === true &&
      [previousRow.item, ...previousRow.options].includes(elimination.item);
    if (elimination.reasons.length === 0 && denials.length === 0)
      return this.remainderWriter.writeLastOption(
        elimination.denial ? { ...elimination, context: 'denied' } : elimination,
      );
    if (elimination.context === 'listed' && history.previous?.row?.negated !== true)
      return this.writeAfterChoice(elimination, denials, context);
    const opening = followsHypothesis(context) ? builder.spell`この 場合、` : '';
    const matches = this.buildMatches(elimination);
    if (denials.length === 0 && !builder.isChild)
      return opening + this.writeTakenOptions(elimination, matches);
    if (followsChain(context) && denials.length > 0) {
      const denial = `つまり、${joiner.state(denials)}`;
      return (
        denial +
        this.write(
          { ...elimination, exclusions: [], denial: undefined, context: 'denied' },
          { ...context, previous: undefined },
        )
      );
    }
    if (matches.length === 0 && this.followsNamedDenial(elimination))
      return this.writeOtherNames(elimination, denials);
    // `matches` must not come between `denials` and the × that they add to.
    if (
      isAfterDenial &&
      matches.length > 0 &&
      !builder.isChild &&
      builder.lexicon.isName(elimination.candidate)
    )
      return (
        joiner.state(denials, 'start') +
        joiner.writeCauses(matches) +
        this.remainderWriter.writeDecision(elimination, 'required')
      );
    const premises = this.stateMatches(elimination, matches);
    if (!builder.isChild)
      return opening + premises + this.writeDenials(elimination, denials, isRepeated);
    const isComplete = this.countExplained(elimination) === this.countOthers(elimination);
    const objections = joiner.state(denials, 'start');
    const match = this.remainderWriter.writeMatch(
      elimination,
      'required',
      isComplete ? '' : 'のこりの ',
    );
    history.followsRemainder = !isComplete;
    return `${opening}${premises}${objections}だから、${match}`;
  }

  /** Rules out all but one of the options that the sentence before has listed. */
  private writeAfterChoice(
    elimination: Elimination,
    denials: readonly Clause[],
    { previous }: Context,
  ): string {
    const { builder, style, joiner } = this;
    const objections = [
      ...this.buildMatches(elimination, true),
      ...denials.map((clause) => builder.toValueClause(clause)),
    ];
    const opening = previous ? builder.selectByLevel('しかし、', 'でも、') : '';
    if (!builder.isChild && objections.length <= MAX_CAUSES)
      return (
        opening +
        joiner.writeCauses(objections, 'start') +
        this.remainderWriter.writeDecision(elimination, 'sentence')
      );
    const premises = joiner.state(objections, 'start');
    return (
      opening +
      premises +
      style.connectives.openConclusion() +
      this.remainderWriter.writeMatch(elimination, 'required')
    );
  }

  /** Whether the clause before has a name as its topic, and denies it only the item of `elimination`. */
  private followsNamedDenial({ item, candidate }: Elimination): boolean {
    const row = this.history.previous?.row;
    const { lexicon } = this.builder;
    return (
      row?.negated === true &&
      row.options.join() === `${item}` &&
      [row.item, candidate].every((id) => lexicon.isName(id))
    );
  }

  /** Rules out the names in `denials` with only the verb of the clause before: Bも飼っていない, or Bもちがう. */
  private writeOtherNames(elimination: Elimination, denials: readonly Clause[]): string {
    const { builder, style, history } = this;
    const subjects = denials
      .flatMap(({ row }) => row?.options ?? [])
      .map((name) => builder.lexicon.describeIndividual(name));
    const verb =
      /.*(?:を|[にへ]は) ?(.+)$/.exec(history.previous?.predicate ?? '')?.[1] ?? 'ちがう';
    const denial = builder.spell`${builder.joinPhrases(subjects)}も ${verb}`;
    const citation = builder.cite(mergeSources(elimination.exclusions));
    history.recordClause();
    return builder.isChild
      ? `${style.finishSentence(denial, citation)}だから、${this.remainderWriter.writeMatch(elimination, 'required')}`
      : `${style.toCause(denial)}${citation}、${this.remainderWriter.writeDecision(elimination, 'required')}`;
  }

  /** Concludes `elimination` from `matches` alone. */
  private writeTakenOptions(elimination: Elimination, matches: readonly Clause[]): string {
    const { joiner } = this;
    if (this.countExplained(elimination) >= this.countOthers(elimination))
      return (
        joiner.writeCauses(matches) + this.remainderWriter.writeDecision(elimination, 'sentence')
      );
    const { takers = [] } = elimination;
    const isCopied = matches.every(({ citation }) => citation === '');
    if (isCopied && takers.length === this.countOthers(elimination))
      return this.recallTakers(takers) + this.remainderWriter.writeMatch(elimination, 'required');
    // `matches` are only some of the reasons, and must not read as all of them.
    return (
      joiner.statePremises(matches) +
      this.remainderWriter.writeLastOption({ ...elimination, context: undefined })
    );
  }

  /** Returns 犬は1階、猫は2階と決まっているので、 for `takers`. */
  private recallTakers(takers: readonly Fact[]): string {
    const { builder, style, history } = this;
    const { lexicon } = builder;
    const labelPairs = takers
      .map(({ statement }) => getReferences(statement))
      .sort(([a], [b]) => a - b)
      .map((items) => items.map((item) => lexicon.describeItem(item)));
    // Hiragana would run into the particle.
    const quote = (label: string, side: number): string =>
      labelPairs.some((labels) => /^[ぁ-ん]/.test(labels[side])) ? `「${label}」` : label;
    const pairs = labelPairs.map((labels) => labels.map(quote).join('は'));
    history.recordClause();
    return `${style.toCause(`すでに、${pairs.join('、')}と決まっている`)}、`;
  }

  /**
   * Concludes `elimination` from `denials`, which rule out some of its options.
   *
   * @param isRepeated Whether the sentence before has 残る.
   */
  private writeDenials(
    elimination: Elimination,
    denials: readonly Clause[],
    isRepeated: boolean,
  ): string {
    const { joiner, resultWriter } = this;
    const [{ predicate }] = denials;
    const isComplete =
      this.countExplained({ ...elimination, reasons: [] }) === this.countOthers(elimination);
    if (hasCopula(predicate) && (isComplete || isRepeated || predicate.includes('のもので'))) {
      const causes = joiner.writeCauses(denials, 'start');
      return (
        causes +
        (isComplete
          ? this.remainderWriter.writeMatch(elimination, 'sentence')
          : this.remainderWriter.writeDecision(elimination, 'sentence'))
      );
    }
    // One sentence cannot have both the cleft 飲んだのは and 残るのは.
    const premises = isCleft(denials[0])
      ? joiner.state(denials, 'start')
      : joiner.writeCauses(denials, 'start');
    return premises + resultWriter.writeRemainder(elimination.item, elimination.candidate);
  }

  /** States `matches`. If they name nobody, their purpose is unclear, so the ×s that they give follow. */
  private stateMatches(
    { item, candidate, denial }: Elimination,
    matches: readonly Clause[],
  ): string {
    const { builder, history, joiner } = this;
    const { lexicon } = builder;
    const options = matches.flatMap(({ row }) =>
      this.takesOption(row, candidate) && !lexicon.isName(row.item) ? row.options : [],
    );
    if (!denial || options.length === 0 || options.length < matches.length)
      return joiner.state(history.omitStated(matches));
    const causes = matches.map((match) => builder.invertMatch(match));
    const premises = builder.isChild
      ? `${joiner.state(causes)}だから、`
      : joiner.writeCauses(causes);
    const result = builder.buildRowClause({ item, options, negated: true });
    return premises + this.resultWriter.writeResultClauses([result], false, 'required');
  }

  /** Whether `row` is a ○ in the category of `candidate`. */
  private takesOption(row: Row | undefined, candidate: Id): row is Row {
    const { lexicon } = this.builder;
    return (
      isMatchRow(row) && lexicon.getCategory(row.options[0]) === lexicon.getCategory(candidate)
    );
  }

  /** Returns the ×s of `elimination`. A few names each have their sources, and none that was just denied is repeated. */
  private buildDenials({ candidate, exclusions, denial }: Elimination): Clause[] {
    const { builder } = this;
    const previousRow = this.history.previous?.row;
    const isItemized = builder.lexicon.isName(candidate) && exclusions.length <= MAX_CAUSES;
    return (isItemized || !denial ? exclusions : [denial]).flatMap((fact) => {
      const clause = builder.buildClause(fact);
      const { row, citation } = clause;
      if (!row || !previousRow?.negated) return clause;
      const isDenied = (item: Id, option: Id): boolean =>
        previousRow.item === item && previousRow.options.includes(option);
      const options = row.options.filter(
        (option) => !isDenied(row.item, option) && !isDenied(option, row.item),
      );
      // A long list that lacks one name would look incomplete.
      if (options.length > MAX_CAUSES && builder.lexicon.isName(candidate)) return clause;
      return options.length > 0 ? { ...builder.buildRowClause({ ...row, options }), citation } : [];
    });
  }

  /** Returns the number of options that `elimination` gives a reason against. */
  private countExplained({ reasons, denial }: Elimination): number {
    const row = denial && findRow(denial.statement, this.builder.lexicon);
    return reasons.length + (row?.options.length ?? 0);
  }

  private countOthers({ candidate }: Elimination): number {
    return this.builder.lexicon.getCategory(candidate).items.length - 1;
  }

  /**
   * Returns the ○s that give options to others.
   *
   * @param isOptionFirst Whether the options are the topics, because they have just been listed.
   */
  private buildMatches({ reasons, candidate }: Elimination, isOptionFirst = false): Clause[] {
    const { builder } = this;
    const takesOption = ({ statement }: Fact): boolean =>
      this.takesOption(findRow(statement, builder.lexicon), candidate);
    const facts = reasons.toSorted((a, b) => Number(takesOption(a)) - Number(takesOption(b)));
    return builder.buildClauses(facts, (fact) => {
      const clause = builder.buildClause(fact);
      return isOptionFirst && takesOption(fact) ? builder.invertMatch(clause) : clause;
    });
  }
}
