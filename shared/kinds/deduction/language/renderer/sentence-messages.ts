import type { Relation } from '../../../../core/relation';
import type { TimeUnit } from '../../values/amount';
import type { PhraseRules, Voice } from '../phrase-rules';
import type { SharedItemRules, SpeechQuoter } from './shared-wording';

/** A predicate and its negation. */
export interface Predicate {
  readonly is: string;
  readonly not: string;
}

/** One member of a list: a predicate whose placeholder `name` fills. */
export interface PredicateOption extends Predicate {
  readonly name: string;
}

export interface Clause {
  /** Set if the clause is about one individual. `body` is then its predicate. */
  readonly subject?: string;
  readonly body: string;
  readonly isNegative?: boolean;
  /** Set if `body` joins other clauses, and so needs brackets inside another clause. */
  readonly connective?: 'and' | 'other';
}

export interface Style extends Voice {
  /** The name, the item names and the plain predicate of each category. */
  readonly categories: readonly (Predicate & {
    readonly name: string;
    readonly itemNames: readonly string[];
  })[];
  /** Selects one of several wordings. The first is the plain one. */
  readonly choose: <T>(wordings: readonly T[]) => T;
}

/** One term of a sum. If `owner` is absent, `text` is a constant; otherwise a category's noun. */
export interface SumTerm {
  readonly isNegative: boolean;
  readonly text: string;
  readonly owner?: string;
  /** The magnitude of the multiplier, if it is not 1. */
  readonly factor?: string;
  /** Whether the value is a position in the category's order. */
  readonly isRank?: boolean;
  /** Whether `owner` may be several individuals. */
  readonly isEach?: boolean;
}

/** One language's sentence frames, in one style. */
export interface Frames {
  // Noun phrases.
  readonly everyoneElse: string;
  /** Returns the noun phrase for all individuals, or for those of whom `condition` is true. */
  everyone(condition?: string): string;
  except(base: string, excluded: string): string;
  bracket(text: string): string;

  // Predicates.
  /** The copula, with a placeholder for a noun phrase. */
  readonly identity: Predicate;
  /** Whether `nounPhrase` only restates a predicate, and so reads badly after a name and `identity`. */
  isDescriptionOnly?(nounPhrase: string): boolean;
  among(members: string): Predicate;
  /** @param isExclusive Whether no individual can satisfy two of `options`. */
  listAny(options: readonly PredicateOption[], isExclusive: boolean): string;
  listNone(options: readonly PredicateOption[]): string;
  negate(predicate: string): string;
  /** Whether a superlative reads well under a negation or in a list. */
  readonly combinesSuperlatives: boolean;
  compareWith(phrase: string, others: readonly string[]): string;
  /** Returns a predicate for a difference of `amount` in either direction, if there is a concise one. */
  eitherWay(more: string, less: string, amount: string): string | undefined;
  /** Returns the predicate for facing someone across a circle, given the one for being next to them. */
  opposite?(nextPhrase: string): string | undefined;
  /** Returns the comparison for `factor` times as much, given the phrase for more. */
  multiply?(morePhrase: string, factor: number): string | undefined;
  /** @param phrase The phrase whose placeholder the result fills. */
  boundAmount(relation: Relation, amount: string, phrase: string): string;

  // Simple clauses.
  affirmEach(subjects: readonly string[], predicate: string): Clause;
  negateEach(subjects: readonly string[], predicate: Predicate): Clause;
  /** Returns a clause that stresses which `name` has `predicate`, if there is a natural one. */
  emphasize(name: string, predicate: string): Clause | undefined;
  /** Returns a noun phrase such as `whoever keeps the cat`, if there is a natural one. */
  whoever(predicate: string): string | undefined;
  quantify(
    subject: { isNegative: boolean; condition?: string; excluded?: string },
    predicate: string,
  ): Clause;
  different(subjects: readonly string[], isEveryone: boolean): Clause;
  /** Matches two `subjects` to two items, given as `predicates` and, unless shared, as `nounPhrases`. */
  oneAndOther(
    subjects: readonly string[],
    predicates: readonly string[],
    nounPhrases: readonly string[],
  ): Clause;
  inSomeOrder(left: readonly string[], right: readonly string[]): Clause;
  /** Applies the plural `predicate` to `subjects` jointly. */
  relate(subjects: readonly string[], predicate: string): Clause;
  between(middle: string, ends: string, categoryNoun: string): Clause;
  /** Says how the circular category in `clause` is counted. */
  countRound(clause: Clause, isShorterWay: boolean): Clause;
  term(term: SumTerm, isFirst: boolean): string;
  equation(leftTerms: readonly string[], relation: Relation, rightTerms: readonly string[]): Clause;
  total(categoryNoun: string, owners: readonly string[], amount: string): Clause;
  count(
    subject: { members?: string; condition?: string },
    predicate: string,
    relation: Relation,
    amount: number,
  ): Clause;

  // Connectives.
  /** Says that exactly one of two `options` is true of `subject`. */
  eitherPredicate(subject: string, options: readonly PredicateOption[]): Clause | undefined;
  /** Says that two `subjects` differ, and that `predicate` is true of one of them. */
  eitherOfDistinct(subjects: readonly string[], predicate: string): Clause | undefined;
  /** Says that `predicate` is true of one of two `subjects`, and it cannot be true of both. */
  eitherSubject(subjects: readonly string[], predicate: string): Clause;
  either(first: Clause, second: Clause): Clause;
  or(first: Clause, second: Clause): Clause;
  /** Returns one clause for two with the same subject, unless that could be misread. */
  shareSubject(first: Clause, second: Clause): Clause | undefined;
  and(clauses: readonly Clause[]): Clause;
  not(clause: Clause): Clause;
  if(condition: Clause, result: Clause): Clause;
  iff(first: Clause, second: Clause): Clause;
  some(relation: Relation, amount: number, clauses: readonly Clause[]): Clause;

  /** Returns the text of `clause` as it ends a sentence, without a capital or a full stop. */
  finishClause(clause: Clause): string;
  finishSentence(text: string): string;
}

/** One language's grammar for deduction sentences. */
export interface SentenceMessages {
  /** Whether `phrase` is in this language. If it is not, the default phrase is used instead. */
  isNative(phrase: string): boolean;
  readonly phraseRules: PhraseRules;
  readonly sharedItemRules: SharedItemRules;
  createFrames(style: Style): Frames;
  readonly quoteSpeech: SpeechQuoter;

  // Amounts.
  formatCount(digits: string, unit: string): string;
  formatPlaces(amount: number): string;
  formatDuration(amount: number, unit: TimeUnit): string;

  // Noun phrases.
  /** Whether a noun follows its modifiers. */
  readonly isHeadFinal: boolean;
  listAll(items: readonly string[]): string;

  // Complete texts.
  sentence(clause: string): string;
  paragraph(sentences: readonly string[]): string;
  /** Whether a numbered step may continue the last sentence of the step before, as in “Nor does Bo”. */
  readonly continuesSteps: boolean;
  intro(categories: readonly string[]): string;
  /** Predicates that carry no information, for decoy cards. */
  readonly decoys: readonly string[];
}

/** Returns a clause whose `body` has a connective other than “and”. */
export const createCompound = (body: string): Clause => ({ body, connective: 'other' });
