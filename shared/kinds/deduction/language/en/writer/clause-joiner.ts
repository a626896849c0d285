// Joins the clauses of an English explanation into sentences, and elides what they would repeat.
import { groupBy, splitIntoChunks } from '../../../../../core/lists';
import { joinWithAnd } from '../../../../../text/english-lists';
import type { Fact, Sources } from '../../explanation/argument';
import { Rotation } from '../../explanation/rotation';
import type { Lexicon } from '../../lexicon';
import type { SentenceRenderer } from '../../renderer/sentence-renderer';
import {
  createClause,
  formatSources,
  hasList,
  isLong,
  isMatchClause,
  omitRepeatedCitations,
  type Clause,
} from './clause';
import { createNounElider } from './noun-elision';
import { elideVerbs } from './verb-elision';
import { ANIMAL_NOUN } from '../categories';
import { finishSentence, spellNumber } from '../frames';
import { getAuxiliary, pluralizePredicate } from '../inflection';
import { hasRelativeClause } from '../predicates';
import { joinIndividuals } from '../label-lists';

/** A clause of more characters than this is set off by a comma. */
const MAX_SHORT_CLAUSE_LENGTH = 40;

/** A sentence that would be longer than this many characters is split. */
export const MAX_SENTENCE_LENGTH = 170;

const POSSESSION = /^ha[sd] (?=the |an? |\d)/;

/** Clauses with one subject. */
export type ClauseGroup = readonly Clause[];

/** Joins `parts`, with a comma before “and” if any is a list or satisfies `needsComma`. */
export const joinParts = (parts: readonly string[], needsComma = hasList): string =>
  parts.length > 1 && parts.some(needsComma)
    ? `${parts.slice(0, -1).join(', ')}, and ${parts.at(-1)}`
    : joinWithAnd(parts);

export const isDescription = (phrase: string): boolean => /^the |’s /.test(phrase);

const getPairKey = ({ row }: Clause): string => [row?.item, row?.options[0]].sort().join();

/** Returns the number of characters in `groups`. */
export const measureGroups = (groups: readonly ClauseGroup[]): number =>
  groups
    .map((group) =>
      [group[0].subject, ...group.flatMap(({ predicate, citation }) => [predicate, citation])].join(
        ' ',
      ),
    )
    .join(', and ').length;

export class ClauseJoiner {
  readonly lexicon: Lexicon;
  readonly isChild: boolean;
  readonly rotation = new Rotation();
  /** The names in the current sentence that are followed by a description in brackets. */
  glossedNames: readonly string[] = [];
  private readonly elideNouns: (text: string) => string;
  private readonly clauseCache = new WeakMap<Fact, Clause>();
  private sentenceCount = 0;
  /** The index of the last sentence that has called its subject “this pupil”. */
  private demonstrativeIndex = -Infinity;
  /** The index of the last sentence that has stated each ○, by `getPairKey`. */
  private readonly sentenceIndexes = new Map<string, number>();
  /** The clause that was written last in this paragraph. */
  private previous: Clause | undefined;

  constructor(
    private readonly renderer: SentenceRenderer,
    readonly isBrief: boolean,
  ) {
    this.lexicon = renderer.lexicon;
    this.isChild = this.lexicon.level === 'child';
    this.elideNouns = createNounElider(this.lexicon);
  }

  beginParagraph(): void {
    this.previous = undefined;
    this.sentenceIndexes.clear();
  }

  /** Makes the next clause refer back to `clause`, or else to nothing. */
  setContext(clause?: Clause): void {
    this.previous = clause;
  }

  cite(sources: Sources): string {
    return formatSources(sources, this.isBrief);
  }

  toClause(fact: Fact): Clause {
    const clause = this.clauseCache.get(fact) ?? createClause(fact, this.cite(fact), this.renderer);
    this.clauseCache.set(fact, clause);
    return clause;
  }

  /** Whether one of the last `sentenceCount` sentences of this paragraph has stated the ○ `fact`. */
  isRecentlyStated(fact: Fact, sentenceCount: number): boolean {
    const index = this.sentenceIndexes.get(getPairKey(this.toClause(fact))) ?? -Infinity;
    return this.sentenceCount - index <= sentenceCount;
  }

  /** Groups `facts` by subject, so that each is said once. */
  group(facts: readonly Fact[]): ClauseGroup[] {
    const clauses = facts.map((fact) => this.toClause(fact));
    // A child is given a comparison in a sentence of its own.
    const getKey = (clause: Clause): string | Clause =>
      this.isChild && !clause.row ? clause : (clause.subject ?? clause);
    return [...groupBy(clauses, getKey).values()];
  }

  /** Returns `text` as a sentence, in which a description's noun and a number's unit are said once. */
  finish(text: string): string {
    this.sentenceCount++;
    return finishSentence(this.isChild ? text : this.elideNouns(text));
  }

  /** Returns the predicates of `group` as one. A citation that neighbours share is said once. */
  joinPredicates(group: ClauseGroup): string {
    // “Has the red hat and 4 nuts” says its verb once.
    const isPossessions = group.every(
      (clause) => isMatchClause(clause) && POSSESSION.test(clause.predicate),
    );
    this.previous = group.at(-1);
    for (const clause of group.filter(isMatchClause))
      this.sentenceIndexes.set(getPairKey(clause), this.sentenceCount);
    return joinParts(
      omitRepeatedCitations(group).map(
        ({ predicate, citation }, index) =>
          (isPossessions && index > 0 ? predicate.replace(POSSESSION, '') : predicate) + citation,
      ),
    );
  }

  joinGroups(groups: readonly ClauseGroup[]): string {
    return this.joinWith(groups, (group) => ` ${this.joinPredicates(group)}`);
  }

  /** As `joinGroups`, but a ○ that only identifies a subject is made a relative clause. */
  joinCauses(groups: readonly ClauseGroup[]): string {
    return this.joinWith(groups, (group) => {
      const [first, ...others] = group;
      const isPlain = this.isChild || hasRelativeClause(first.subject ?? '');
      if (others.length !== 1 || !isMatchClause(first) || isPlain)
        return ` ${this.joinPredicates(group)}`;
      const citation = first.citation === others[0].citation ? '' : first.citation;
      return `, ${this.relativePronoun} ${this.joinPredicates([{ ...first, citation }])}, ${this.joinPredicates(others)}`;
    });
  }

  /** Whether the sentence before has called its subject “this pupil”. */
  get followsDemonstrative(): boolean {
    return this.demonstrativeIndex === this.sentenceCount - 1;
  }

  get copula(): string {
    return this.lexicon.isPast ? 'was' : 'is';
  }

  get relativePronoun(): string {
    const { isPerson, singular } = this.lexicon.noun;
    return isPerson || ANIMAL_NOUN.test(singular) ? 'who' : 'which';
  }

  /** @param describe Returns the words after the subject of a group. */
  private joinWith(
    groups: readonly ClauseGroup[],
    describe: (group: ClauseGroup) => string,
  ): string {
    const joinGroup = (group: ClauseGroup): string => {
      const { previous } = this;
      const { subject = '' } = group[0];
      const shortSubject = this.shortenSubject(subject);
      const words = describe(group);
      const text = `${words.startsWith(',') ? subject : shortSubject}${words}`.trimStart();
      return previous ? this.referToChoice(text, group[0], previous) : text;
    };
    const [first, second, ...others] = groups.flat();
    const isPair = groups.length === 2 && others.length === 0 && first.subject && second.subject;
    if (isPair && first.predicate.endsWith(` than ${second.subject}`))
      return `${joinGroup([first])}, ${this.relativePronoun}${describe([second])}`;
    // The plan gives each subject of a denial in the conditional mood its own fact.
    if (isPair && first.isSupposed && first.isNegative && first.predicate === second.predicate) {
      const predicate = first.predicate.replace('would not ', 'would ');
      const [firstSubject, secondSubject] = [first, second].map(
        ({ subject, citation }) => `${subject}${citation}`,
      );
      this.previous = undefined;
      return `neither ${firstSubject} nor ${secondSubject} ${predicate}`;
    }
    const isCommon =
      groups.length === 2 &&
      others.length === 0 &&
      second.subject &&
      second.row?.negated === false &&
      !first.isNegative &&
      first.targetKey !== undefined &&
      first.targetKey === second.targetKey;
    if (isCommon)
      return `${joinGroup([first])}, as ${getAuxiliary(second.predicate)} ${second.subject}${second.citation}`;
    const clauses = groups.flat();
    const isList = groups.length > 1 && clauses.length === groups.length && first.subject;
    const elidedClauses = isList ? elideVerbs(clauses, this.lexicon, this.glossedNames) : clauses;
    if (elidedClauses !== clauses)
      return joinWithAnd(omitRepeatedCitations(elidedClauses).map((clause) => joinGroup([clause])));
    // Without a comma, a second description would read as another object.
    const hasDescription = groups.slice(1).some(([{ subject = '' }]) => isLong(subject));
    return joinParts(
      groups.map(joinGroup),
      (text) => hasDescription || hasList(text) || text.length > MAX_SHORT_CLAUSE_LENGTH,
    );
  }

  join(facts: readonly Fact[]): string {
    return this.joinGroups(this.group(facts));
  }

  /** As `joinGroups`, with an auxiliary for a predicate that repeats or denies the one before. */
  joinElided(groups: readonly ClauseGroup[]): string {
    const { previous } = this;
    const [clause, ...otherClauses] = groups.flat();
    const isCommonDenial =
      otherClauses.length === 0 &&
      clause.subjectItems.length > 1 &&
      clause.isNegative &&
      previous?.isNegative === false &&
      previous.subject !== undefined &&
      clause.targetKey === previous.targetKey &&
      !clause.isSupposed;
    if (isCommonDenial) {
      const subjects = joinIndividuals(clause.subjectItems, this.lexicon);
      const auxiliary = pluralizePredicate(getAuxiliary(previous.predicate));
      this.previous = clause;
      const isChoice = /^(are|were)$/.test(auxiliary ?? '') && previous.row?.options.length === 2;
      return `${subjects} ${auxiliary} ${isChoice ? 'neither' : 'not'}${clause.citation}`;
    }
    const isEcho =
      otherClauses.length === 0 &&
      clause.subject !== undefined &&
      clause.targetKey !== undefined &&
      clause.targetKey === previous?.targetKey &&
      !/^n?either /.test(clause.predicate) &&
      (clause.isNegative || !this.isChild) &&
      (clause.isNegative !== previous.isNegative ||
        (!clause.isNegative && this.isShareable(clause)));
    if (!isEcho) return this.joinGroups(groups);
    const hasNeither = clause.predicate.includes(' neither ');
    const auxiliary = getAuxiliary(clause.predicate);
    const negation = /^(is|was)$/.test(auxiliary) ? ' neither' : ' not';
    const addition = clause.isNegative === previous.isNegative ? ' too' : '';
    const predicate = auxiliary + (hasNeither ? negation : addition);
    const text = this.joinGroups([[{ ...clause, predicate }]]);
    this.previous = clause;
    return text;
  }

  /** Whether `groups` are one clause with no sources and with the predicate of the clause before. */
  isRepeatedPredicate(groups: readonly ClauseGroup[]): boolean {
    const [{ predicate, citation }, ...otherClauses] = groups.flat();
    return otherClauses.length === 0 && citation === '' && predicate === this.previous?.predicate;
  }

  /** Returns `groups` as sentences, each followed by a space. */
  state(groups: readonly ClauseGroup[]): string {
    return this.splitIntoSentences(groups)
      .map((chunk) => `${this.finish(this.joinCauses(chunk))} `)
      .join('');
  }

  /** Splits `groups` into those of separate sentences. */
  splitIntoSentences(groups: readonly ClauseGroup[]): (readonly ClauseGroup[])[] {
    const size = this.isChild ? 1 : groups.length === 3 ? 3 : 2;
    return splitIntoChunks(groups, size).flatMap((chunk) =>
      measureGroups(chunk) > MAX_SENTENCE_LENGTH ? chunk.map((group) => [group]) : [chunk],
    );
  }

  /** Whether several individuals can satisfy the predicate of `clause`. */
  private isShareable({ row }: Clause): boolean {
    return !row || this.lexicon.isShared(row.options[0]);
  }

  /** Returns `text`, which words `clause`, without its subjects if `choice` has just offered them. */
  private referToChoice(text: string, { members }: Clause, { row }: Clause): string {
    const { lexicon } = this;
    if (row?.negated !== false || row.options.length < 2 || !lexicon.isName(row.options[0]))
      return text;
    const names = row.options.map((option) => lexicon.describeIndividual(option));
    if (members?.items.join() !== row.options.join())
      return text.replace(`neither ${names.join(' nor ')} `, 'neither of them ');
    return names.length === 2
      ? text.replace(`${members.phrase} both`, 'both')
      : text.replace(`${members.phrase} all`, `all ${spellNumber(names.length)}`);
  }

  /** Calls `subject` “this pupil” if it is long, or “it”, if it is all that the clause before describes. */
  shortenSubject(subject: string): string {
    const { previous, isChild, lexicon } = this;
    const descriptions = previous?.individuals.filter(isDescription) ?? [];
    if (previous?.subject !== subject) return subject;
    const isThing = !lexicon.noun.isPerson && descriptions[0] === subject;
    if (isThing && previous.row && !isChild) return 'it';
    if (descriptions.length !== 1) return subject;
    if (isThing) return 'it';
    if (descriptions[0] !== subject || !isLong(subject)) return subject;
    this.demonstrativeIndex = this.sentenceCount;
    return `this ${lexicon.noun.singular}`;
  }
}
