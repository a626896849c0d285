// The result of parsing one clue.
import type { Result } from '../../../../core/result';
import type { Claim, Id } from '../../model';

/** A range of UTF-16 offsets in a clue's text. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The words that name the item, group or trait `id`. */
export interface Mention extends Span {
  readonly id: Id;
}

/** That the comparison `word`, such as `behind`, means a greater or a lesser value of `measure`. */
export interface OrderSense {
  readonly word: string;
  /** An ordered category or a scale. */
  readonly measure: Id;
  readonly direction: 'more' | 'less';
}

/** How a clue words an item or a comparison. The lexicon learns its phrases from these. */
export interface Usage extends Span {
  /** The key of the phrase that the span exemplifies. */
  readonly key: 'who' | 'is' | 'not' | 'more' | 'less';
  /** The item, group or trait; for `more` and `less`, the measure. */
  readonly id: Id;
  /** The part that a phrase replaces by its placeholder: the mention, or the amount. */
  readonly placeholder?: Span;
}

/**
 * In “drew a picture of the dog basket on Sundays”, these are `drew`, `basket`, `picture`, `Sundays`
 * and `of`. A `bearer` is a possession that has the value, as `coat` is in “Ana's coat cost $14”.
 * A `governor` has the item as its complement, as `key` does in “the key to house 2”. A `quantity`
 * follows “more”, and `tenure` is a word such as `longer`, which compares how long a state has lasted.
 * A `possessive` is a determiner such as `her`, which presupposes the item. An `occasion` says where or
 * when a measure applies, as `darts` does in “beat Bo at darts”. A `holding` verb has a bare amount as
 * its object, as in “has $5”. A `domain` may limit a superlative or a quantifier, as `smoker` does in
 * “the oldest smoker”. A `comparative` names another property than its measure, as `older` does for a year.
 */
export type LinkRole =
  | 'verb'
  | 'head'
  | 'object'
  | 'modifier'
  | 'preposition'
  | 'bearer'
  | 'governor'
  | 'quantity'
  | 'tenure'
  | 'possessive'
  | 'occasion'
  | 'holding'
  | 'domain'
  | 'comparative';

/**
 * Why a link needs support. Its word is `unknown`, or `ambiguous` as “longer” is for an age, or
 * `misleading`: known for another relation, or unusual for a topic that has conventional words.
 * A `contrary` word differs from the relation in its category's name, so only the author can confirm it.
 */
export type Doubt = 'unknown' | 'ambiguous' | 'misleading' | 'contrary';

/** That `word`, such as `watches`, relates an individual to the category or trait `id`. */
export interface Link {
  readonly word: string;
  readonly id: Id;
  /** How a clue uses `word`. A `testimony` noun counts speakers, as in “one of these statements is true”. */
  readonly role?: LinkRole | 'testimony';
  /** The category of which `word` is an item, if it is one. */
  readonly categoryId?: Id;
  readonly doubt?: Doubt;
  /** Whether the clue identifies an individual by `word`, and so takes its relation for granted. */
  readonly isIdentifying?: boolean;
  /** Whether `word` says what a comparison is about, and nothing relates it to the measure `id`. */
  readonly isCriterion?: boolean;
}

export interface Reading {
  readonly claims: readonly Claim[];
  readonly mentions: readonly Mention[];
  /** The senses of comparison words on which `claims` depend. */
  readonly senses: readonly OrderSense[];
  readonly usages: readonly Usage[];
  /** The links on which `claims` depend, and which nothing in the declarations supports. */
  readonly unknownLinks: readonly Link[];
}

/**
 * Why a clue is unread: it exceeds `MAX_CLUE_LENGTH`, names no item, has words that no grammar rule
 * accounts for, compares by something that no category or scale measures, has an amount in
 * another unit, has a superlative within a set, or has a reading with an unknown link.
 */
export type UnreadReason =
  | 'tooLong'
  | 'noMention'
  | 'words'
  | 'measure'
  | 'amount'
  | 'superlative'
  | 'link';

export interface UnreadClue {
  readonly reason: UnreadReason;
  /** The words that were not understood. */
  readonly spans: readonly Span[];
  readonly mentions: readonly Mention[];
  /** If `reason` is `link`, the readings that the clue has once their links are confirmed. */
  readonly proposals?: readonly Reading[];
}

/** Returns the readings of `result`, including those whose links await confirmation. */
export const listCandidates = (
  result: Result<readonly Reading[], UnreadClue>,
): readonly Reading[] => (result.ok ? result.value : (result.error.proposals ?? []));

export const containsSpan = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

export const isSameSpan = (first: Span, second: Span): boolean =>
  first.start === second.start && first.end === second.end;
