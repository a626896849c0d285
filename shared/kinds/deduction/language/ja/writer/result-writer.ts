// Words in Japanese the conclusion of a sentence.
import { groupBy } from '../../../../../core/lists';
import type { Id } from '../../../model';
import { mergeSources, type Fact } from '../../explanation/argument';
import { isMatchRow } from '../../explanation/statement-row';
import { appendOutcomeVerb, isNegative, removeCopula } from '../inflection';
import { COUNT, hasCopula, isCleft, type Clause } from './clause';
import type { ClauseBuilder } from './clause-builder';
import type { ClauseHistory } from './clause-history';
import type { ClauseJoiner } from './clause-joiner';
import type { ClausePosition } from './clause-writer';
import { markExtreme } from './extremes';
import type { SentenceStyle } from './sentence-style';
import { isSoleRole, mergeSharers } from './sharers';
import { modifiesNoun, VERDICT } from './value-phrases';

export class ResultWriter {
  /** The last result that gave a truth value under the open hypothesis. */
  private supposedVerdict: Clause | undefined;

  constructor(
    private readonly builder: ClauseBuilder,
    private readonly style: SentenceStyle,
    private readonly history: ClauseHistory,
    private readonly joiner: ClauseJoiner,
  ) {}

  /** Records the truth value that `hypothesis` gives, so that an equal one among its results takes も. */
  recordHypothesis(hypothesis: readonly Fact[]): void {
    const { builder } = this;
    this.supposedVerdict = hypothesis
      .map((fact) => builder.toValueClause(builder.buildClause(fact)))
      .findLast(({ predicate }) => VERDICT.test(removeCopula(predicate)));
  }

  /**
   * Returns `results` to the end of their sentence.
   *
   * @param isAfterComparison Whether a comparison is their reason, so that a child or the reader of a
   * count is told that a value is at an end of its order.
   */
  writeResults(
    results: readonly Fact[],
    position: ClausePosition = 'required',
    isAfterComparison = false,
  ): string {
    const { builder } = this;
    const clauses = mergeSharers(results, builder.lexicon)
      .map((fact) => builder.buildClause(fact))
      .map((clause) =>
        isAfterComparison && (builder.isChild || COUNT.test(clause.predicate))
          ? markExtreme(clause, builder.lexicon)
          : clause,
      );
    const isSupposed = results.some((fact) => fact.isSupposed);
    return this.writeResultClauses(clauses, isSupposed, position);
  }

  /** As `writeResults`, for `clauses` that hold only under a hypothesis if `isSupposed`. */
  writeResultClauses(
    clauses: readonly Clause[],
    isSupposed: boolean,
    position: ClausePosition,
  ): string {
    const { builder, style, joiner } = this;
    const { previous } = this.history;
    // The topic of the cause must not come back as a subject in its sentence.
    const sharesTopic =
      position === 'sentence' &&
      previous?.item === clauses[0].item &&
      clauses[0].predicate !== clauses.at(1)?.predicate;
    const values = !sharesTopic && this.joinValues(clauses);
    if (values)
      return style.finishSentence(
        isSupposed ? appendOutcomeVerb(values, 'なる') : `${values}である`,
        clauses.at(-1)?.citation,
      );
    const chunks = [...groupBy(clauses, (clause) => clause.item ?? clause).values()].flatMap(
      (row) =>
        joiner.splitIntoSentences(
          row.toSorted((a, b) => Number(a.attribute !== '') - Number(b.attribute !== '')),
        ),
    );
    return chunks
      .map((chunk, index) => {
        const chunkPosition = index === 0 ? position : 'required';
        const focusedChunk =
          chunk.length > 1 ? builder.alignClauses(chunk) : [this.focus(chunk[0], chunkPosition)];
        const last = focusedChunk[focusedChunk.length - 1];
        const opening = index === 0 ? '' : this.openAddition(clauses);
        const text = joiner.join(
          focusedChunk.map((clause) =>
            this.markResult({ ...clause, isRecalled: false }, isSupposed),
          ),
          (predicate) => this.endResult({ ...last, predicate }, isSupposed),
          chunkPosition,
        );
        return `${opening}${text}。`;
      })
      .join('');
  }

  /** As `writeResults`, with each of `links` as a modifier of its name. */
  writeLinkedResults(
    links: readonly Fact[],
    results: readonly Fact[],
    position: ClausePosition,
  ): string {
    const { builder, style, history, joiner } = this;
    const isSupposed = results.some((fact) => fact.isSupposed);
    // The item of the ○ that was just concluded needs no second mention.
    const { previous } = history;
    const statedItem = isMatchRow(previous?.row) && results.length === 1 && previous.row.options[0];
    const newLinks = links.filter(
      (link) =>
        builder.cite(link) !== '' || builder.buildClause(link).row?.options[0] !== statedItem,
    );
    const clauses = results.map((result) =>
      this.buildLinkedClause(newLinks, result, results.length === 1),
    );
    const citation = builder.cite(mergeSources([...links, ...results]));
    if (clauses.length > 1) {
      const citedClauses = clauses.map((clause, index) => ({
        ...clause,
        citation: index === clauses.length - 1 ? citation : '',
      }));
      return this.writeResultClauses(citedClauses, isSupposed, position);
    }
    const inflect = (predicate: string): string =>
      isSupposed || isMatchRow(clauses[0].row)
        ? this.endResult({ ...clauses[0], predicate }, isSupposed)
        : style.endSentence(predicate);
    return `${joiner.join(clauses, inflect, position)}。`;
  }

  /** Returns the clause for `result`, with those of `links` that can be modifiers in it. */
  buildLinkedClause(links: readonly Fact[], result: Fact, isFocused = false): Clause {
    const { builder } = this;
    const clause = builder.buildClause(result);
    const ownLinks = links.filter((link) => builder.embedLinks([link], result));
    return (
      builder.embedLinks(ownLinks, result, isFocused ? this.focus(clause, 'required') : clause) ??
      builder.embedLinks(ownLinks, result) ??
      clause
    );
  }

  /** Returns `cause` with its individual as the topic, if that is the topic of `result`: Aは色が赤なので、1位だ. */
  shareTopic(cause: Clause, result: Fact): Clause {
    const { item, attribute, category } = this.builder.buildClause(result);
    const isShared =
      item === cause.item && attribute === '' && category !== cause.category && !isCleft(cause);
    return isShared ? this.builder.demoteAttribute(cause) : cause;
  }

  /** Says that only `option` is left for `item`, which is the topic of the clause before. */
  writeRemainder(item: Id, option: Id): string {
    const { builder, style, history } = this;
    const label = builder.getLabel(item, option).replace(/出身$/, '');
    history.recordClause();
    // 残るのは3匹だけだ would count the fish.
    if (COUNT.test(label) && !builder.isChild) return style.finishSentence(`${label}に決まる`);
    history.followsRemainder = true;
    return builder.isChild
      ? `${style.endSentence(`のこりは ${label}だけである`, 'ね')}。`
      : style.finishSentence(`残るのは${label.replace(/^[ぁ-ん]/, '、$&')}だけである`);
  }

  /** Returns `results` as a sentence that concludes all before it. */
  writeConclusion(results: readonly Fact[]): string {
    this.history.recordClause();
    return this.style.connectives.openConclusion() + this.writeResults(results);
  }

  /** Returns a ○ with the copula. With its verb, it would read as an event of the story. */
  private focus(clause: Clause, position: ClausePosition): Clause {
    const { builder } = this;
    const { previous } = this.history;
    const { row, item, category } = clause;
    if (row?.options.length !== 1) return clause;
    const { lexicon } = builder;
    const [option] = row.options;
    if (position === 'sentence' && previous?.item === option && !lexicon.isName(row.item))
      return {
        ...builder.toValueClause(
          builder.buildRowClause({ ...row, item: option, options: [row.item] }),
        ),
        citation: clause.citation,
      };
    if (row.negated) return clause;
    // A lie is found in the statement that is cited.
    const isCitedVerdict = VERDICT.test(lexicon.getName(option)) && clause.citation !== '';
    if (lexicon.isShared(option) || isCitedVerdict) return builder.toValueClause(clause);
    const isIdentity =
      position === 'sentence' && previous?.item === option && lexicon.isName(row.item);
    if (isSoleRole(clause, lexicon) || isIdentity) return builder.invertMatch(clause);
    if (hasCopula(clause.predicate)) return clause;
    const isSameTopic = position === 'sentence' && previous?.item === item;
    const isSameMeasure = previous?.category === category && builder.isOrdered(option);
    return lexicon.isName(row.item) && !isSameTopic && !isSameMeasure
      ? builder.invertMatch(clause)
      : builder.toValueClause(clause);
  }

  /**
   * Returns a ○ with も if the last clause of its kind gave another individual the same shared item or verdict, and
   * otherwise with は, since も would make two individuals of one.
   */
  private markResult(clause: Clause, isSupposed: boolean): Clause {
    const { lastSharing } = this.history;
    const isVerdict = VERDICT.test(removeCopula(clause.predicate));
    const previous = (isSupposed && this.supposedVerdict) || this.history.previous;
    if (isVerdict || !isSupposed) this.supposedVerdict = isSupposed ? clause : undefined;
    const { sharedItem, item, row } = clause;
    if (!isMatchRow(row) || this.builder.lexicon.isName(row.options[0])) return clause;
    const isRepeated =
      sharedItem === undefined
        ? isVerdict && previous?.predicate === clause.predicate && previous.item !== item
        : lastSharing?.sharedItem === sharedItem && lastSharing.item !== item;
    return { ...clause, isAdditive: isRepeated };
  }

  /** Returns `clauses` as Aが1位、Bが2位, with no copula, if they give different individuals values in one order. */
  joinValues(clauses: readonly Clause[]): string | undefined {
    const { builder } = this;
    const rows = clauses.flatMap((clause) => {
      const { row, owner, category } = clause;
      const isValue = row?.negated === false && category === clauses[0].category;
      if (!isValue || !owner || !builder.isOrdered(row.options[0])) return [];
      const attribute = modifiesNoun(row.options[0], builder.lexicon)
        ? builder.toValueClause(clause).attribute
        : '';
      return {
        owner: owner + attribute,
        values: row.options.map((option) => builder.getLabel(row.item, option)),
      };
    });
    if (clauses.length < 2 || rows.length < clauses.length || builder.isChild) return undefined;
    this.history.recordClause();
    const [{ values }, other] = rows;
    if (rows.length > 2 || values.join() !== other.values.join())
      return rows.map((row) => `${row.owner}が${row.values.join('か')}`).join('、');
    return values.length === 2
      ? `一方が${values[0]}、もう一方が${values[1]}`
      : `両方とも${values.join('、')}のどれか`;
  }

  /** Returns the words before each but the first of the sentences that state `clauses`. */
  private openAddition(clauses: readonly Clause[]): string {
    const { builder } = this;
    const rows = clauses.flatMap(({ row }) => (row?.negated ? row : []));
    if (rows.length < clauses.length) return builder.isChild ? 'そして、' : 'また、';
    const { items } = builder.lexicon.getCategory(rows[0].options[0]);
    const endIndices = [items[0], items[items.length - 1]].map(({ id }) =>
      rows.findIndex(({ options }) => options.includes(id)),
    );
    const isMirrored = builder.isOrdered(items[0].id) && endIndices.toSorted().join() === '0,1';
    const isSameDenial = rows.every(({ options }) => options.length === rows[0].options.length);
    if (!isMirrored) return isSameDenial ? builder.spell`同じ ように、` : 'また、';
    return builder.selectByLevel('同じ理由で、', 'そして、');
  }

  private endResult(clause: Clause, isSupposed: boolean): string {
    const { predicate, row } = clause;
    const { builder, style } = this;
    const { spell } = builder;
    const value = /^(.+)である$/.exec(predicate)?.[1];
    if (isSupposed && value) {
      const isValue =
        VERDICT.test(value) || (row && builder.isOrdered(row.options[0]) && !isCleft(clause));
      const ending = isValue
        ? spell`${value}に なる`
        : value + style.rotation.pickWording(spell`と いう ことに なる`, 'である');
      return style.endSentence(ending, 'ね');
    }
    const isFinal = value !== undefined || isNegative(predicate);
    const inference = predicate.includes('こと')
      ? spell`${predicate}と わかる`
      : spell`${predicate} ことに なる`;
    return style.endSentence(isFinal ? predicate : inference, 'ね');
  }
}
