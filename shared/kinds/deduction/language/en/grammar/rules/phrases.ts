// The values that the grammar's rules pass to each other, and the rules that are mutually recursive.
import type { Id } from '../../../../model';
import { coordinate } from '../../../parser/form-builders';
import type { Clause, Individual, NounPhrase, Predicate } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import type { MentionToken, Sort, Word } from '../lattice/tokens';
import type { List } from './coordination';
import type { Auxiliaries } from './auxiliaries';
import { declareRule } from './terminals';

/** A noun phrase, with what the rules around it need to know of its form. */
export interface Nominal {
  readonly phrase: NounPhrase;
  readonly sort: Sort;
  /**
   * A `name` is “Ana” and a `simple` phrase “the red boat”. A `modified` one ends in a prepositional
   * phrase, and a `clausal` one in a clause or an aside.
   */
  readonly shape: 'name' | 'simple' | 'modified' | 'clausal' | 'pronoun' | 'compound';
  /** Its content words, which may say what a comparison measures. */
  readonly nouns: readonly string[];
  /** What an object asserts of the subject, if the object need not denote an individual. */
  readonly property?: Predicate;
  /** Set if it is a number or a position, such as “$5” or “the oldest”. */
  readonly valueType?: 'number' | 'position';
  /** The ordered category, if the phrase is nothing but one of its values. */
  readonly measure?: Id;
  /** Individuals of whom the predicate is denied, as in “everyone but Ana” and “Bo, not Ana”. */
  readonly exceptions?: readonly NounPhrase[];
  /** Set if its head is “one” or “that”, which may be a person or a thing. */
  readonly isProForm?: boolean;
  /** The head noun, if a clause or a thing owns it: `coat` in “the coat that Ana bought”. */
  readonly bearer?: string;
  /** Set for “only Ana”. */
  readonly isExclusive?: boolean;
}

/** What the words to its left tell a predicate. */
export interface Frame {
  readonly subjectSort: Sort;
  /** The head noun of the subject, if that is a person's possession. */
  readonly ownedNoun?: string;
  /** The main verb, unless it is “be”. */
  readonly verb?: Word;
  /** `will`, `shall` or `been`, if the verb has one. */
  readonly tenseWord?: Word;
  /** The skipped words between the verb and the predicate. */
  readonly link: readonly Word[];
  /** The skipped words after the predicate. */
  readonly trailingWords?: readonly Word[];
  /** `denied` if the verb denies each of its objects, as “avoids” does. */
  readonly polarity: 'positive' | 'negated' | 'denied';
  readonly measureWords: readonly string[];
  readonly contextWords: readonly string[];
  /** The start of the verb phrase, if it has only this predicate and so is worth learning. */
  readonly phraseStart?: number;
}

/** A predicate whose meaning depends on its verb and its subject. */
export interface Complement {
  readonly build: (frame: Frame) => Predicate;
  /** The skipped words at its start. */
  readonly link: readonly Word[];
  readonly opening: 'noun' | 'order' | 'negation';
  /** Its last constituent, which limits what may follow. */
  readonly ending: 'thing' | 'number' | 'position' | 'individual';
  /** The nouns of a position such as “the last house”. */
  readonly positionNouns?: readonly string[];
  /** Set if it is only a value, such as the 2 of “in house 1 or 2”. */
  readonly isBareValue?: boolean;
  /** Set if its object is a pronoun. */
  readonly isPronoun?: boolean;
  /** Set for a list that has a part such as “no cat”, over which no other “no” has scope. */
  readonly hasDenial?: boolean;
  /** Whether it opens with a person. */
  readonly isPerson?: boolean;
  /** Set if it is a coordination. */
  readonly isCompound?: boolean;
}

/** A verb phrase without its auxiliaries. */
export interface Body {
  readonly build: (frame: Frame) => Predicate;
  /** The main verb, unless that is the last auxiliary. */
  readonly verb?: Word;
  readonly isPassive?: boolean;
  readonly isCompound?: boolean;
}

export interface VerbPhrase {
  readonly build: (subject: Pick<Nominal, 'sort' | 'nouns'>) => Predicate;
  /** Set if it is a list whose later parts more likely belong to an outer clause. */
  readonly isCompound?: boolean;
  /** Set for “are not both”, which denies the predicate of the subjects together. */
  readonly isJointlyDenied?: boolean;
  readonly hasAuxiliary?: boolean;
  /** The auxiliary that would repeat it. */
  readonly auxiliary?: Auxiliaries['last'];
  readonly isNegated?: boolean;
  /** Set for “both live”, which needs several subjects. */
  readonly isPlural?: boolean;
  /** “Respectively” or “in some order”. */
  readonly pairing?: { readonly type: 'ordered' | 'unordered'; readonly span: Span };
}

/** A clause, with the antecedents that it offers to the next one. */
export interface Sentence {
  readonly clause: Clause;
  readonly subject?: Nominal;
  readonly predicate?: Predicate;
  readonly auxiliary?: Auxiliaries['last'];
  /** Set if `predicate` is that of a trailing condition, which a later ellipsis need not repeat. */
  readonly isSubordinate?: boolean;
}

/** A noun phrase that is not a coordination. */
export const singlePhrase = declareRule<Nominal>();
export const nounPhrase = declareRule<Nominal>();
export const phraseList = declareRule<List<Nominal>>();
/** A noun phrase with no modifier after its head. */
export const basePhrase = declareRule<Nominal>();

/** What a placeholder stands for. One that is `unread` is never resolved. */
export type Role =
  | 'unread'
  | 'person'
  | 'thing'
  | 'things'
  | 'plural'
  | 'speaker'
  | 'topic'
  | 'sole'
  | 'former'
  | 'latter'
  | 'partner'
  | 'ellipsis';

export const createPlaceholder = (role: Role, { start, end }: Span): Predicate => ({
  type: 'placeholder',
  role,
  span: { start, end },
});

export const createIndividual = (description: Predicate): Individual => ({
  type: 'individual',
  description,
});

/** The predicate of words that assert nothing. */
export const EMPTY_PREDICATE: Predicate = coordinate('and', []);

/** Returns the token by which `predicate` names an item, a group or a trait, if it only does that. */
export function getMention(predicate: Predicate | undefined): MentionToken | undefined {
  const mention = predicate?.type === 'has' ? predicate.mention : undefined;
  return mention && 'form' in mention ? (mention as MentionToken) : undefined;
}

export const createFrame = (
  { sort, nouns }: Pick<Nominal, 'sort' | 'nouns'>,
  fields: Partial<Frame> = {},
): Frame => ({
  subjectSort: sort,
  ownedNoun: sort === 'possession' ? nouns.at(-1) : undefined,
  link: [],
  polarity: 'positive',
  measureWords: [],
  contextWords: nouns,
  ...fields,
});

export const listContentWords = (words: readonly Word[]): string[] =>
  words.filter(({ wordClass }) => wordClass === 'open').map(({ text }) => text);

export const toPhrases = (parts: readonly Nominal[]): NounPhrase[] =>
  parts.map(({ phrase }) => phrase);

export function createListSentence(clause: Clause, parts: readonly NounPhrase[]): Sentence {
  const phrase = coordinate('and', parts);
  return { clause, subject: { phrase, sort: 'person', shape: 'compound', nouns: [] } };
}

export const listIndividuals = (phrase: NounPhrase): readonly NounPhrase[] =>
  phrase.type === 'coordination' ? phrase.parts : [phrase];

/** Returns “A and B” for “A or B”, since a negation before `phrase` denies each alternative. */
export const distributeNegation = (phrase: NounPhrase): NounPhrase =>
  phrase.type === 'coordination' && ['or', 'either'].includes(phrase.connective)
    ? coordinate('and', phrase.parts)
    : phrase;

/** Returns the subject `noun` as it reads after a negation: “no spots or stripes”, “nor is Bo or Cy”. */
export const distributeDenial = (noun: Nominal): Nominal => ({
  ...noun,
  phrase: distributeNegation(noun.phrase),
});
