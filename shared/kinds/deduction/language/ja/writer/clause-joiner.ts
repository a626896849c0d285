// Joins Japanese clauses into sentences.
import { groupAdjacent } from '../../../../../core/lists';
import type { Fact } from '../../explanation/argument';
import { isMatchRow } from '../../explanation/statement-row';
import { removeCopula } from '../inflection';
import { hasCopula, type Clause } from './clause';
import type { ClauseBuilder } from './clause-builder';
import type { ClauseHistory } from './clause-history';
import { ClauseWriter, type ClausePosition, type Inflect } from './clause-writer';
import type { SentenceStyle } from './sentence-style';

/** The most clauses in one sentence, before its conclusion. */
const MAX_CLAUSES = 2;

/** Whether two clauses on different individuals have forms that can share a sentence. */
const areAlike = (first: Clause, second: Clause): boolean =>
  (first.row?.negated === second.row?.negated && second.owner !== undefined && !first.list) ||
  (first.row !== undefined && second.row !== undefined && first.category === second.category) ||
  (first.sharedItem !== undefined && second.sharedItem !== undefined);

/** Whether two clauses give one option to two descriptions, of which the second then takes も. */
const hasSameMatch = ({ row: first }: Clause, { row: second }: Clause): boolean =>
  isMatchRow(first) && isMatchRow(second) && first.options[0] === second.options[0];

/** Whether `next` is affirmative and has none of the options that `denial` rules out. */
const hasOtherOptions = ({ row: denial }: Clause, next: Clause | undefined): boolean =>
  next?.row?.negated === false &&
  !next.row.options.some((option) => denial?.options.includes(option));

/** Returns the canonical `predicate` as it reminds a child of a fact. */
function toReminder(predicate: string): string {
  if (predicate.endsWith('ない'))
    return `${predicate.replace(/では ?ない$/, 'じゃない').slice(0, -1)}かったね`;
  // つんだんだったね is hard to read.
  if (predicate.endsWith('んだ')) return `${predicate}よね`;
  return `${predicate.endsWith('である') ? removeCopula(predicate) : `${predicate}ん`}だったね`;
}

export class ClauseJoiner {
  private readonly clauseWriter: ClauseWriter;

  constructor(
    private readonly builder: ClauseBuilder,
    private readonly style: SentenceStyle,
    private readonly history: ClauseHistory,
  ) {
    this.clauseWriter = new ClauseWriter(builder, style, history);
  }

  /** Joins `clauses` in the continuative form. `inflect` is applied to the last. */
  join(
    clauses: readonly Clause[],
    inflect: Inflect,
    position: ClausePosition = 'required',
  ): string {
    const hasOneTopic = clauses.every(({ item }) => item === clauses[0].item);
    const verb = hasOneTopic ? undefined : this.findCommonVerb(clauses);
    // Clauses on different individuals must have the same form.
    const parallelClauses =
      hasOneTopic || verb ? clauses : clauses.map((clause) => this.builder.toValueClause(clause));
    const texts = parallelClauses.map((clause, index) => {
      const next = clauses.at(index + 1);
      const connect = (predicate: string): string => {
        if (verb) return predicate.slice(0, -verb.length);
        // After ではなく, another subject would read as the value that replaces the denied one.
        const isUnrelated =
          next?.item !== clause.item &&
          (next?.category !== clause.category || hasOtherOptions(clause, next));
        return isUnrelated && predicate.endsWith('ではない') && !this.builder.isChild
          ? `${this.style.endSentence(predicate)}し`
          : this.style.connect(predicate);
      };
      return this.clauseWriter.writeClause(
        {
          ...clause,
          ...(next?.citation === clause.citation && { citation: '' }),
          ...(index > 0 && hasSameMatch(clauses[index - 1], clause) && { isAdditive: true }),
        },
        next ? connect : inflect,
        index === 0 ? position : 'sentence',
      );
    });
    // After two topics, an omitted one could be either.
    if (!hasOneTopic && this.history.previous)
      this.history.previous = { ...this.history.previous, owner: undefined };
    return texts.join('、');
  }

  /** Splits `clauses` into those of separate sentences. */
  splitIntoSentences(clauses: readonly Clause[]): Clause[][] {
    const chunks = groupAdjacent(clauses, (chunk, clause) => this.canAppend(chunk, clause));
    return chunks;
  }

  /** Returns `clauses` as one sentence or more. */
  state(clauses: readonly Clause[], position: ClausePosition = 'required'): string {
    return this.splitIntoSentences(clauses)
      .map((chunk) => {
        const [{ isRecalled, row, citation }] = chunk;
        const isReminder = this.builder.isChild && (isRecalled || (row?.negated && !citation));
        const inflect = isReminder
          ? toReminder
          : (predicate: string) => this.style.endSentence(predicate);
        return `${this.join(chunk, inflect, position)}。`;
      })
      .join('');
  }

  /**
   * Returns `reasons` as the cause of the words that follow, after any sentences of their own.
   *
   * @param connective The words that open the sentence of the cause.
   */
  writeCauses(
    reasons: readonly Clause[],
    position: ClausePosition = 'required',
    connective = '',
  ): string {
    if (reasons.length === 0) return '';
    const [first, second] = reasons.slice(-MAX_CLAUSES);
    const isPair =
      reasons.length > 1 &&
      !this.builder.isChild &&
      ((first.item !== undefined && first.item === second.item) || areAlike(first, second));
    const splitIndex = isPair ? -MAX_CLAUSES : -1;
    const premises = this.statePremises(reasons.slice(0, splitIndex), position);
    const sharesTopic =
      isPair &&
      first.item === second.item &&
      first.attribute.startsWith('の') &&
      second.attribute === '' &&
      first.category !== second.category;
    // The individual is the topic of both only if it comes first: Aは1位で、傘は赤なので.
    const causes = sharesTopic ? [second, first] : reasons.slice(splitIndex);
    return `${premises}${connective}${this.join(causes, (predicate) => this.style.toCause(predicate), position)}、`;
  }

  /** Returns `facts` in the plain style, as a quotation has them. */
  quote(facts: readonly Fact[]): string {
    this.history.recordClause();
    return this.join(this.builder.buildClauses(facts), (predicate) =>
      predicate.replace(/である$/, 'だ'),
    );
  }

  /** Returns `facts` as a subordinate clause, whose subject takes が. */
  subordinate(facts: readonly Fact[]): string {
    const { builder } = this;
    const clauses = facts.map((fact) => builder.buildClause(fact));
    this.history.recordClause(clauses.at(-1));
    return clauses
      .map(({ owner, attribute, predicate }) =>
        (owner ? builder.spell`${owner}${attribute}が ${predicate}` : predicate).replace(
          /である$/,
          'だ',
        ),
      )
      .join('、');
  }

  /** Returns the verb of `clauses`, if they differ only in their objects: Aは犬を、Bは猫を飼っている. */
  private findCommonVerb(clauses: readonly Clause[]): string | undefined {
    const verbs = clauses.map(({ row, predicate }) => {
      if (!isMatchRow(row) || this.builder.isOrdered(row.options[0]) || hasCopula(predicate))
        return undefined;
      const label = this.builder.lexicon.describeItem(row.options[0]);
      return predicate.startsWith(label)
        ? /^[をにへでと](.+)/.exec(predicate.slice(label.length))?.[1]
        : undefined;
    });
    const objectCount = new Set(clauses.map(({ row }) => row?.options[0])).size;
    return objectCount === clauses.length && verbs.every((verb) => verb === verbs[0])
      ? verbs[0]
      : undefined;
  }

  /** As `state`. A lone ○ that is only recalled is in the past tense, or it would read as a finding. */
  statePremises(clauses: readonly Clause[], position: ClausePosition = 'required'): string {
    const isReminder =
      !this.builder.isChild &&
      clauses.length === 1 &&
      clauses[0].isRecalled &&
      clauses[0].predicate.endsWith('である');
    if (!isReminder) return this.state(clauses, position);
    const copula = this.style.isPolite ? 'でした' : 'だった';
    return `${this.join(clauses, (predicate) => removeCopula(predicate) + copula, position)}。`;
  }

  /** Whether `clause` can follow `chunk` in one sentence. A child's has one clause, or recalls one category. */
  private canAppend(chunk: readonly Clause[], clause: Clause): boolean {
    const [first] = chunk;
    if (this.builder.isChild)
      return (
        first.category === clause.category &&
        [first, clause].every(
          ({ isRecalled, row }) =>
            isRecalled && row && !this.builder.lexicon.isName(row.options[0]),
        )
      );
    const isRelated = first.category === clause.category && areAlike(first, clause);
    return chunk.length < MAX_CLAUSES && (isRelated || first.item === clause.item);
  }
}
