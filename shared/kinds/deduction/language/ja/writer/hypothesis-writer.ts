// Words in Japanese the sentences that open a hypothesis, and those that find it impossible.
import type { Citation } from '../../../reasoning/step';
import { mergeSources, type Fact, type SentenceOf } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { findRow, isMatchRow, listRowOptions } from '../../explanation/statement-row';
import { toAttributive } from '../inflection';
import { joinWithAnd } from '../noun-lists';
import { findCard, listQuotations } from '../register';
import { nameClue, type Clause } from './clause';
import { followsHypothesis } from './inference-writer';
import { SentenceWriter } from './writing-tools';

/** The most options whose holders are named, when no option is left. */
const MAX_NAMED_TAKERS = 2;

export class HypothesisWriter extends SentenceWriter {
  /** The claim that the last conflict has quoted, as JSON. */
  private lastClaimKey: string | undefined;
  /** The reasons of the last conflict without a claim, as JSON. */
  private lastReasonsKey: string | undefined;

  writeHypothesis(
    { reasons, isKey }: SentenceOf<'suppose' | 'guess'>,
    { hypothesisCount }: Context,
  ): string {
    const { style, joiner } = this;
    const hypothesis = joiner.subordinate(reasons);
    this.resultWriter.recordHypothesis(reasons);
    if (this.builder.isChild) return `もし、${hypothesis}と したら どうかな。`;
    if (isKey)
      return style.finishSentence(
        `決め手は、${hypothesis}と${style.isFormal ? '仮定して' : '考えて'}みることである`,
      );
    const laterOpening = hypothesisCount % 2 === 1 ? '今度は' : '次に';
    const firstOpening = style.isFormal ? '仮に' : 'ためしに';
    return style.finishSentence(
      `${hypothesisCount > 0 ? laterOpening : firstOpening}、${hypothesis}とする`,
    );
  }

  writeConflict(conflict: SentenceOf<'conflict'>, context: Context): string {
    const { reasons, by, claim } = conflict;
    const { builder, style, history, joiner } = this;
    if (!by || !claim) return this.writeUnquotedConflict(conflict);
    const { spell } = builder;
    const opening = followsHypothesis(context) ? spell`この 場合、` : spell`この とき、`;
    const allClauses = builder.buildClauses(reasons);
    const newClauses = history.omitStated(allClauses);
    // One of two conflicting values would not show the conflict.
    const clauses = newClauses.some(({ row }) => isMatchRow(row)) ? allClauses : newClauses;
    const premises = clauses.length > 0 ? opening + joiner.state(clauses) : '';
    history.recordClause();
    const claimKey = JSON.stringify(claim.statement);
    const isRepeated = claimKey === this.lastClaimKey && premises !== '';
    this.lastClaimKey = claimKey;
    if (isRepeated)
      return premises + style.finishSentence(spell`これも ${nameClue(by)}に 合わない`);
    const demand = joiner.join(builder.buildClauses([claim]), (predicate) =>
      style.toCause(spell`${toAttributive(predicate)} はずである`),
    );
    history.recordClause();
    const objection =
      builder.selectByLevel('ところが、', 'でも、') + builder.nameSource(by) + demand;
    return (
      premises +
      style.finishSentence(
        `${objection}、${builder.selectByLevel('つじつまが合わない', 'おかしい')}`,
      )
    );
  }

  /** As `writeConflict`, if there is no claim to quote. */
  private writeUnquotedConflict({ reasons, by }: SentenceOf<'conflict'>): string {
    const { builder, style, history } = this;
    const { spell, isChild } = builder;
    const clauses = builder.buildClauses(reasons).map((clause) => this.markConflict(clause));
    const last = clauses.at(-1);
    const isExpected = last && !last.isAdditive && !by && reasons[reasons.length - 1].isSupposed;
    const causes = this.joiner.writeCauses(
      isExpected
        ? clauses.with(-1, {
            ...last,
            row: undefined,
            predicate: spell`${last.predicate.replace(/である$/, 'の')} はずである`,
          })
        : clauses,
      'required',
      isChild ? 'でも、' : 'ところが、',
    );
    const objection = causes || 'これでは、';
    const reasonsKey = JSON.stringify(reasons.map(({ statement }) => statement));
    const isRepeated = reasons.length > 0 && reasonsKey === this.lastReasonsKey;
    this.lastReasonsKey = reasonsKey;
    const verdict =
      (isRepeated ? builder.selectByLevel('やはり', 'やっぱり ') : '') +
      builder.selectByLevel('つじつまが合わない', 'おかしい');
    history.recordClause();
    history.lastSharing = undefined;
    return style.finishSentence(objection + (by ? this.describeViolation(by, reasons) : verdict));
  }

  /**
   * Says how `reasons` violate the card `by`. If exactly one of two quoted statements must hold and
   * `reasons` deny one, the violation is that both are false.
   */
  private describeViolation(by: Citation, reasons: readonly Fact[]): string {
    const { lexicon, spell } = this.builder;
    const claims = findCard(lexicon.declarations, by.card)?.claims ?? [];
    const statement = claims.length === 1 ? claims[0].statement : undefined;
    const isQuoted = listQuotations(lexicon.declarations, by.card).length === 2;
    const parts = isQuoted && statement?.type === 'either' ? statement.parts : [];
    const denials = reasons.map((fact) => findRow(fact.statement, lexicon));
    const areBothFalse = parts.some((part) => {
      const row = findRow(part, lexicon);
      return (
        isMatchRow(row) &&
        denials.some(
          (denial) =>
            denial?.negated && denial.item === row.item && denial.options.includes(row.options[0]),
        )
      );
    });
    return areBothFalse
      ? spell`${nameClue(by)}の 二つが どちらも まちがいに なって しまう`
      : spell`${nameClue(by)}に 合わない`;
  }

  writeNoCandidate(sentence: SentenceOf<'noCandidate'>): string {
    const { builder, style, history, joiner } = this;
    const { lexicon, spell } = builder;
    const { item, category, reasons, exclusions, takenOptions, takers } = sentence;
    const { previousRow } = history;
    const statedOptions =
      previousRow?.negated && previousRow.item === item ? previousRow.options : [];
    const options = exclusions
      .flatMap((fact) => listRowOptions(fact, lexicon))
      .filter((option) => !statedOptions.includes(option));
    const isOneRow =
      options.length > 0 &&
      exclusions.every(({ statement }) => findRow(statement, lexicon)?.item === item);
    const denials = isOneRow
      ? [
          {
            ...builder.buildRowClause({ item, options, negated: true }),
            citation: builder.cite(mergeSources(exclusions)),
          },
        ]
      : builder.buildClauses(exclusions);
    const isOfNames = category === lexicon.nameCategory?.id;
    // A person cannot be “taken” by a thing, so each name is said with what it has.
    const namesTakers = isOfNames || takers.length <= MAX_NAMED_TAKERS;
    const premises = joiner.state(
      [...builder.buildClauses(namesTakers ? [] : reasons), ...denials],
      'start',
    );
    const takenLabels = joinWithAnd(takenOptions.map((option) => builder.getLabel(item, option)));
    const takerClauses = takers.map((fact) => {
      const clause = builder.buildClause(fact);
      const isValue = isOfNames || takenOptions.every((option) => builder.isOrdered(option));
      return isValue ? builder.toValueClause(clause) : builder.invertMatch(clause);
    });
    const cause = namesTakers
      ? joiner.writeCauses(takerClauses) || 'これでは、'
      : `${style.toCause(spell`${takenLabels}は、もう ほかの ${lexicon.noun.singular}に 決まっている`)}、`;
    history.recordClause();
    return premises + style.finishSentence(cause + builder.describeLack(item, category));
  }

  writeReductio(reductio: SentenceOf<'reductio'>): string {
    const { by, speaker, isTrue, isSoleRole, subjects, results } = reductio;
    const { builder, style, history, joiner } = this;
    const { lexicon, spell, isChild } = builder;
    const name = lexicon.describeIndividual(speaker);
    const statement =
      (isChild ? '言っている こと' : '発言') + builder.cite({ citations: [by], steps: [] });
    const truth = spell`本当の ことを 言っている`;
    const lie = spell`うそを ついている`;
    const others =
      subjects.length > 0
        ? `${builder.joinPhrases(builder.listIndividuals(subjects))}は`
        : spell`ほかの ${lexicon.noun.singular}は みんな`;
    const role = isTrue ? lie : truth;
    const premise = isSoleRole
      ? style.finishSentence(
          spell`${role} ${lexicon.noun.singular}は ${builder.countIndividuals(1)}だけである`,
        ) +
        spell`もし それが ${name}なら、${others} ${style.toCause(isTrue ? truth : lie)}、${name}の`
      : spell`もし、${name}が ${role}と すると、その`;
    const conflict = spell`${premise} ${statement}は ${isTrue ? '本当' : 'うそ'}に なって しまう`;
    history.recordClause();
    const conclusion =
      style.connectives.openConclusion() +
      joiner.state(
        builder.buildClauses(results).map((clause) => ({ ...clause, isRecalled: false })),
      );
    return style.finishSentence(conflict) + conclusion;
  }

  writeSearched({ results }: SentenceOf<'searched'>): string {
    const { style, joiner } = this;
    const conclusion = joiner.quote(results);
    return this.builder.selectByLevel(
      style.finishSentence('ここは、短い理屈では決められない') +
        style.finishSentence(`すべての場合を調べると、${conclusion}とわかる`),
      `ここは むずかしいよ。ぜんぶの 場合を ためすと、${conclusion}と わかるよ。`,
    );
  }

  /** Returns `clause` with も if it gives a second individual an item, and with だけ if it is a count. */
  private markConflict(clause: Clause): Clause {
    const previousRow = this.history.previous?.row;
    const { row, predicate } = clause;
    return {
      ...clause,
      predicate: predicate.replace(/ちょうど ?(.+)である$/, '$1だけである'),
      isAdditive:
        isMatchRow(previousRow) &&
        isMatchRow(row) &&
        previousRow.item !== row.item &&
        previousRow.options[0] === row.options[0],
    };
  }
}
