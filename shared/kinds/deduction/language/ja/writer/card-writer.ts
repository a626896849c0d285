// Words in Japanese the sentences that say what a card means, or split it into cases.
import type { Id } from '../../../model';
import type { Citation } from '../../../reasoning/step';
import { findAlternatives, findExcludedItem } from '../../explanation/alternatives';
import type { CaseAnalysis, Fact, SentenceOf } from '../../explanation/argument';
import { findRow, type Row } from '../../explanation/statement-row';
import type { Lexicon } from '../../lexicon';
import { nameClue, type Clause } from './clause';
import { SentenceWriter } from './writing-tools';

/** Returns the ○s among `facts`, if there are any. The other case implies the ×s. */
function selectAffirmations(facts: readonly Fact[], lexicon: Lexicon): readonly Fact[] {
  const matches = facts.filter(({ statement }) => findRow(statement, lexicon)?.negated === false);
  return matches.length > 0 ? matches : facts;
}

export class CardWriter extends SentenceWriter {
  writeDistinct({ by, isKey, results }: SentenceOf<'distinct'>): string {
    const { builder, style, history, joiner } = this;
    history.recordClause();
    return isKey
      ? style.finishSentence(
          builder.spell`${nameClue(by)}を よく 読むと、${joiner.quote(results)}と わかる`,
        )
      : builder.nameSource(by) + this.resultWriter.writeResults(results);
  }

  writeReading({ by, reasons }: SentenceOf<'reading'>): string {
    const { style, joiner } = this;
    return style.finishSentence(
      this.builder
        .spell`${nameClue(by)}は、「${joiner.quote(reasons)}」という ${this.builder.selectByLevel('意味に取る', 'ことである')}`,
    );
  }

  writeGiven({ by, results }: SentenceOf<'given'>): string {
    return this.builder.nameSource(by) + this.resultWriter.writeResults(results);
  }

  writeCases(sentence: CaseAnalysis): string {
    const { builder, style, history, joiner, resultWriter } = this;
    const { lexicon, spell } = builder;
    const { condition, caseReasons, reasons, results } = sentence;
    const choice = condition ? undefined : findAlternatives(sentence, lexicon);
    if (choice && this.isOneRow(choice.alternatives))
      return this.writeOptions(sentence, {
        item: choice.item,
        options: choice.alternatives.toSorted((a, b) => a - b),
        negated: false,
      });
    const opening = condition ? this.stateBranches(sentence, condition) : this.stateCases(sentence);
    history.recordClause();
    if (!choice && caseReasons) return opening + this.writeEachCase(caseReasons, results);
    const excludedItem = choice && findExcludedItem(choice.item, results, lexicon);
    const clauses = builder
      .buildClauses(reasons)
      .map((clause) => this.invertDenial(clause, excludedItem));
    const causes = joiner.writeCauses(clauses);
    if (excludedItem === undefined) {
      history.recordClause();
      return opening + causes + this.writeCommonResults(sentence);
    }
    const { previous } = history;
    const isTopic = previous?.owner && previous.item === excludedItem && previous.attribute === '';
    const topic = isTopic
      ? ''
      : lexicon.describeIndividual(excludedItem) + builder.selectByLevel('は、', 'は ');
    const denial = spell`${topic}その ${sentence.cases.length > 2 ? 'どれ' : 'どちら'}でも ない`;
    return opening + causes + style.finishSentence(denial) + resultWriter.writeConclusion(results);
  }

  /** Concludes `results` in each of two cases from its reasons. One that needs none comes first. */
  private writeEachCase(
    caseReasons: readonly (readonly Fact[])[],
    results: readonly Fact[],
  ): string {
    const { builder, style, history, joiner } = this;
    const { spell } = builder;
    const labels = style.isFormal ? ['前者', '後者'] : [spell`一つ目の 場合`, spell`二つ目の 場合`];
    const [first, second] = caseReasons[1].length === 0 ? [1, 0] : [0, 1];
    const writeCauses = (index: number): string => {
      history.recordClause();
      const causes = joiner.writeCauses(builder.buildClauses(caseReasons[index]));
      history.recordClause();
      return causes;
    };
    const outcome = `${writeCauses(first)}${labels[first]}なら、${this.resultWriter.writeResults(results)}`;
    return (
      outcome +
      style.finishSentence(spell`${writeCauses(second)}${labels[second]}でも 同じ ことが 言える`)
    );
  }

  /** Words cases that are the options in `row`, to which the reasons narrow the card down. */
  private writeOptions(sentence: CaseAnalysis, row: Row): string {
    const { builder, joiner } = this;
    const { by, isKey, reasons, results } = sentence;
    const key = isKey ? this.announceCard(by) : '';
    const causes = joiner.writeCauses(builder.buildClauses(reasons));
    const clause = builder.buildRowClause(row);
    const options = joiner.state([
      { ...clause, citation: builder.cite({ citations: [by], steps: [] }) },
    ]);
    const isSameRow = builder
      .buildClauses(results)
      .every(({ item, category }) => item === clause.item && category === clause.category);
    const conclusion = isSameRow
      ? `つまり、${this.resultWriter.writeResults(results, 'start')}`
      : this.writeCommonResults(sentence);
    return key + causes + options + conclusion;
  }

  /** States the case that holds under `condition`, and then the other. */
  private stateBranches({ by, cases }: CaseAnalysis, condition: Fact): string {
    const { builder, style, history, joiner } = this;
    const premise = joiner.subordinate([condition]).replace(/だ$/, '');
    const citedFacts = cases[0].with(-1, { ...cases[0][cases[0].length - 1], citations: [by] });
    const firstBranch = `もし、${premise}なら、${joiner.state(builder.buildClauses(citedFacts))}`;
    // The second case must not add to the first with も.
    history.recordClause();
    const clauses = builder.buildClauses(cases[1]);
    const [{ item, owner = '', attribute, predicate }] = clauses;
    const isReflexive =
      !builder.isChild &&
      clauses.length === 1 &&
      attribute === '' &&
      item !== undefined &&
      builder.lexicon.isName(item) &&
      item === builder.buildClause(condition).item;
    const secondBranch = isReflexive
      ? style.finishSentence(`${owner}自身が${predicate}`)
      : joiner.state(clauses);
    return builder.spell`${firstBranch}そうで なければ、${secondBranch}`;
  }

  /** States the cases as the alternatives that their card offers. */
  private stateCases(sentence: CaseAnalysis): string {
    const { builder, style, joiner } = this;
    const { lexicon, spell } = builder;
    const { by, cases, isKey } = sentence;
    const source = isKey ? this.announceCard(by) : builder.nameSource(by);
    const choice = findAlternatives(sentence, lexicon);
    const alternatives = choice
      ? `${lexicon.describeIndividual(choice.item)}は、${builder.listIndividuals(choice.alternatives).join('か、')}`
      : cases
          .map(
            (facts) =>
              `${joiner.subordinate(selectAffirmations(facts, lexicon)).replace(/だ$/, '')}か`,
          )
          .join('、');
    return style.finishSentence(
      spell`${source}${alternatives}の ${cases.length > 2 ? 'どれか' : 'どちらか'}である`,
    );
  }

  private writeCommonResults({ cases, results }: CaseAnalysis): string {
    const { spell } = this.builder;
    const opening = cases.length > 2 ? spell`どの 場合でも、` : spell`どちらに しても、`;
    return opening + this.resultWriter.writeResults(results);
  }

  /** Returns `clause` with `subject` as its topic, if it denies `subject` to another item. */
  private invertDenial(clause: Clause, subject: Id | undefined): Clause {
    const { row, citation } = clause;
    return row?.negated && subject !== undefined && row.options.join() === `${subject}`
      ? this.builder.demoteAttribute({
          ...this.builder.buildRowClause({ ...row, item: subject, options: [row.item] }),
          citation,
        })
      : clause;
  }

  /** Says that the card `by` is the key. */
  private announceCard(by: Citation): string {
    return this.style.finishSentence(
      `${this.builder.selectByLevel('決め手は', 'だいじなのは')}、${nameClue(by)}である`,
    );
  }

  private isOneRow(items: readonly Id[]): boolean {
    return new Set(items.map((item) => this.builder.lexicon.getCategory(item))).size === 1;
  }
}
