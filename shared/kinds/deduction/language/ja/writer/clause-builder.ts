// Turns the facts of an explanation into Japanese clauses.
import type { Id, Statement } from '../../../model';
import type { Citation } from '../../../reasoning/step';
import { mergeSources, type Fact, type Sources } from '../../explanation/argument';
import { findRow, isMatchRow, type Row } from '../../explanation/statement-row';
import type { Lexicon } from '../../lexicon';
import type { SentenceRenderer } from '../../renderer/sentence-renderer';
import { removeCopula } from '../inflection';
import { joinWithAnd } from '../noun-lists';
import { getCardText } from '../register';
import { createSpeller, type Speller } from '../spelling';
import { COUNT, hasCopula, isCleft, nameClue, type Clause } from './clause';
import { embedLink } from './links';
import { mergeSharers } from './sharers';
import { renderStatementClause } from './statement-clause';
import {
  findValuePhrase,
  hasNominalTopic,
  isRange,
  listValues,
  modifiesNoun,
  toStatement,
} from './value-phrases';

/** Matches a card that is one short sentence in quotation marks, after its speaker. */
const SHORT_SPEECH = /^[^「]*「([^。「]{1,32})。?」$/;

export class ClauseBuilder {
  readonly lexicon: Lexicon;
  readonly spell: Speller;
  readonly isChild: boolean;
  /** Whether a clue is cited by its number alone. That could be confused with a value such as 背番号2. */
  private readonly hasBareCitations: boolean;

  constructor(
    private readonly renderer: SentenceRenderer,
    private readonly isBrief: boolean,
  ) {
    this.lexicon = renderer.lexicon;
    this.isChild = this.lexicon.level === 'child';
    this.spell = createSpeller(this.lexicon.level);
    const hasBareNumbers = this.lexicon.declarations.categories.some(({ items }) =>
      items.some(({ id }) => /\p{Nd}$/u.test(this.lexicon.describeItem(id))),
    );
    this.hasBareCitations = isBrief && !this.isChild && !hasBareNumbers;
  }

  cite({ citations, steps }: Sources): string {
    const { isChild, isBrief } = this;
    const formatList = (noun: string, numbers: readonly number[]): string[] =>
      numbers.length > 0 ? [noun + numbers.join(isChild ? 'と ' : '、')] : [];
    const isAssumed = !isBrief && citations.some((citation) => citation.isAssumed);
    const sources = [
      ...formatList(
        this.hasBareCitations ? '' : '手がかり',
        citations.map(({ card }) => card + 1),
      ).map((clues) => (isAssumed ? this.spell`${clues}の 言い方` : clues)),
      ...formatList('ステップ', steps),
    ];
    return sources.length > 0 ? `（${sources.join('、')}）` : '';
  }

  /** Returns the words that open a conclusion from the card `by`. */
  nameSource(by: Citation): string {
    if (this.isChild) return `${nameClue(by)}から、`;
    return `${nameClue(by)}${by.isAssumed ? 'の言い方から' : 'より'}、`;
  }

  selectByLevel(forOlderReader: string, forChild: string): string {
    return this.isChild ? forChild : forOlderReader;
  }

  joinPhrases(phrases: readonly string[]): string {
    return this.isChild && phrases.length === 2 ? phrases.join('と ') : joinWithAnd(phrases);
  }

  /** A name that came first could be read as part of a description after it, so names come last. */
  listIndividuals(items: readonly Id[]): string[] {
    const { lexicon } = this;
    return items
      .toSorted((a, b) => Number(lexicon.isName(a)) - Number(lexicon.isName(b)))
      .map((item) => lexicon.describeIndividual(item));
  }

  countIndividuals(count: number): string {
    return `${count}${this.lexicon.noun.isPerson ? '人' : 'つ'}`;
  }

  /** Says that the individual of `item` is left with no option in `category`. */
  describeLack(item: Id, category: Id): string {
    const { lexicon, spell } = this;
    const individual = lexicon.describeIndividual(item);
    if (category === lexicon.nameCategory?.id && lexicon.noun.isPerson)
      return spell`${individual}が いなくなって しまう`;
    const isCount = lexicon.getContext(category).itemNames.every((name) => COUNT.test(name));
    const noun = isCount ? '数' : lexicon.getCategoryNoun(category);
    return spell`${individual}に あてはまる ${individual.endsWith(noun) ? 'もの' : noun}が なくなって しまう`;
  }

  isOrdered(item: Id): boolean {
    return this.lexicon.getCategory(item).arrangement !== 'category';
  }

  buildClause(fact: Fact): Clause {
    const { lexicon, spell } = this;
    const { statement, verdict } = fact;
    const citation = this.cite(fact);
    if (verdict)
      return {
        owner: lexicon.describeIndividual(verdict.speaker),
        item: verdict.speaker,
        speech: SHORT_SPEECH.exec(getCardText(lexicon.declarations, fact.citations[0].card))?.[1],
        attribute: spell`の ${this.isChild ? '言っている こと' : '発言'}${citation}`,
        predicate: `${verdict.isTrue ? '本当' : 'うそ'}である`,
        citation: '',
      };
    const row = findRow(statement, lexicon);
    if (statement.type === 'if') return { ...this.buildConditional(statement), citation };
    if (!row) return { ...renderStatementClause(statement, this.renderer), citation };
    const isRecalled = isMatchRow(row) && citation === '' && !fact.isSupposed;
    return { ...this.buildRowClause(row), citation, isRecalled };
  }

  /** Returns the plainest clause for `row`. */
  buildRowClause(row: Row): Clause {
    const { lexicon, renderer } = this;
    const { item, options } = row;
    if (lexicon.isName(options[0])) return this.buildHolderClause(row);
    const clause = { ...renderStatementClause(toStatement(row), renderer), row };
    const phrase = findValuePhrase(item, options[0], renderer);
    const isValue =
      phrase?.isObject === false &&
      (!isMatchRow(row) ||
        phrase.owner !== undefined ||
        hasCopula(clause.predicate) ||
        modifiesNoun(options[0], lexicon));
    return isValue || isRange(row, lexicon)
      ? this.toValueClause(clause)
      : { ...clause, predicate: clause.predicate.replace(/の ?どちらか(?=[をにへでと])/, '') };
  }

  /** Returns `clause` with only the options of its row as the predicate, if they can be: Aが飲んだのは紅茶だ. */
  toValueClause(clause: Clause): Clause {
    const { row } = clause;
    const phrases = row?.options.flatMap(
      (option) => findValuePhrase(row.item, option, this.renderer) ?? [],
    );
    if (!row || !clause.owner || phrases?.length !== row.options.length) return clause;
    const [{ owner, attribute }] = phrases;
    const labels = phrases.map(({ label }) => label);
    return phrases.every((phrase) => phrase.attribute === attribute)
      ? {
          ...clause,
          owner: attribute === '' && owner ? owner : clause.owner,
          attribute,
          predicate: listValues(row, labels, this.lexicon),
        }
      : clause;
  }

  /** As `toValueClause`, for a reader who knows which attribute is meant: Bは700円だ. */
  toBareClause(clause: Clause): Clause {
    const { row } = clause;
    if (!row) return clause;
    const labels = row.options.map((option) => this.lexicon.describeItem(option));
    return { ...clause, attribute: '', predicate: listValues(row, labels, this.lexicon) };
  }

  /** Returns `clause` with its individual as the topic, which a later clause can share: Aは赤の傘の人だ. */
  demoteAttribute(clause: Clause): Clause {
    const { lexicon } = this;
    const { attribute, predicate, row } = clause;
    if (attribute === '') return clause;
    // A list of descriptions is too long.
    if (
      row?.options.length !== 1 ||
      (this.isOrdered(row.options[0]) && !isCleft(clause)) ||
      lexicon.isName(row.options[0])
    )
      return {
        ...clause,
        attribute: '',
        predicate: this.spell`${attribute.slice(1).trim()}が ${predicate}`,
        row: undefined,
        // A quotation modifies 発言, which is no longer the topic.
        speech: undefined,
      };
    const labels = row.options.map((option) => lexicon.describeIndividual(option));
    return { ...clause, attribute: '', predicate: listValues(row, labels, lexicon) };
  }

  /** Returns two `clauses` on one individual with no action before an attribute: Aが飲んだのは紅茶で、傘は赤だ. */
  alignClauses(clauses: readonly Clause[]): readonly Clause[] {
    const [first, second] = clauses;
    return clauses.length === 2 && first.item === second.item && second.attribute.startsWith('の')
      ? [this.toValueClause(first), second]
      : clauses;
  }

  /** Returns the ○ of `clause` with its option as the topic: 紅茶を飲んだのはAだ. */
  invertMatch(clause: Clause): Clause {
    const { row, citation, isRecalled } = clause;
    if (!isMatchRow(row) || this.lexicon.isShared(row.options[0])) return clause;
    const invertedRow = { item: row.options[0], options: [row.item], negated: false };
    return { ...this.buildRowClause(invertedRow), citation, isRecalled };
  }

  /** Returns the word for `option` as a value of the individual of `item`. */
  getLabel(item: Id, option: Id): string {
    return findValuePhrase(item, option, this.renderer)?.label ?? this.lexicon.describeItem(option);
  }

  /**
   * Returns `clause`, which states `fact`, with each of `links` as a modifier of its name, or
   * `undefined` if one cannot be.
   */
  embedLinks(
    links: readonly Fact[],
    fact: Fact,
    clause = this.buildClause(fact),
  ): Clause | undefined {
    const linkedClause = links.reduce<Clause | undefined>(
      (result, link) => result && embedLink(link, fact, result, this.lexicon),
      clause,
    );
    return (
      linkedClause && {
        ...linkedClause,
        citation: fact.verdict ? '' : this.cite(mergeSources([...links, fact])),
      }
    );
  }

  /**
   * Returns `separateFacts` as clauses. Each link is embedded in a later fact that has its name.
   *
   * @param buildClause Returns the clause for a fact, before any link is embedded.
   */
  buildClauses(
    separateFacts: readonly Fact[],
    buildClause = (fact: Fact): Clause => this.buildClause(fact),
  ): Clause[] {
    const facts = mergeSharers(separateFacts, this.lexicon);
    const clauses: (Clause | undefined)[] = facts.map(buildClause);
    const hosts = new Set<Fact>();
    for (const [linkIndex, link] of facts.entries())
      for (const [index, fact] of facts.entries()) {
        const isFree =
          index > linkIndex &&
          (!hosts.has(fact) || fact.statement.type === 'between') &&
          !hosts.has(link) &&
          clauses[linkIndex];
        const clause = isFree && this.embedLinks([link], fact, clauses[index]);
        // The source of `link` would be taken for that of a value which has none.
        if (!clause || (clause.isRecalled && clause.citation !== '' && this.givesValue(clause)))
          continue;
        hosts.add(fact);
        clauses[index] = clause;
        clauses[linkIndex] = undefined;
      }
    return clauses.filter((clause) => clause !== undefined);
  }

  private givesValue({ row }: Clause): boolean {
    return row !== undefined && this.isOrdered(row.options[0]);
  }

  /** Returns Aが1位なら、Bは2位になる, if both parts of `statement` give a value. */
  private buildConditional(statement: Statement & { type: 'if' | 'either' | 'iff' }): Clause {
    const [condition, result] = statement.parts.map((part) => {
      const row = findRow(part, this.lexicon);
      return row && this.toValueClause(this.buildRowClause(row));
    });
    if (
      !condition?.predicate.endsWith('である') ||
      !result?.predicate.endsWith('である') ||
      !result.owner
    )
      return renderStatementClause(statement, this.renderer);
    const { owner, attribute, predicate } =
      condition.category === result.category ? this.toBareClause(result) : result;
    const premise = this.spell`${condition.owner ?? ''}${condition.attribute.startsWith('の') ? condition.attribute : ''}が ${removeCopula(condition.predicate)}`;
    return {
      attribute: '',
      predicate: this.spell`${premise}なら、${owner ?? ''}${attribute}は ${predicate}`,
      citation: '',
    };
  }

  /** Returns the clause for a `row` whose options are names. */
  private buildHolderClause(row: Row): Clause {
    const { lexicon } = this;
    const { item, options } = row;
    // A bare label that needs an attribute cannot be equated with a name: 時そばはAだ.
    if (
      isMatchRow(row) &&
      lexicon.describeIndividual(item) === lexicon.getName(item) &&
      !lexicon.isName(item)
    ) {
      const clause = this.buildRowClause({ item: options[0], options: [item], negated: false });
      if (clause.attribute !== '') return clause;
    }
    const predicate = lexicon.describePhrase(item, 'is');
    const labels = options.map((name) => this.getLabel(item, name));
    return {
      owner: hasNominalTopic(item, lexicon) ? lexicon.describeIndividual(item) : `${predicate}の`,
      item,
      attribute: '',
      predicate: listValues(row, labels, lexicon),
      citation: '',
      row,
      category: lexicon.getCategory(options[0]).id,
    };
  }
}
