// The tokens of the lattice. Several may cover the same text.
import type { Id, WordingKey } from '../../../../model';
import type { Amount } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import type { WordClass } from '../vocabulary/word-classes';

/**
 * What a noun phrase denotes: a `person`, an `entity` of the kind that the puzzle is about, a
 * person's `possession`, or any other `attribute`. A verb between two of one sort may not mean “is”.
 */
export type Sort = 'person' | 'entity' | 'possession' | 'attribute';

/** A word, an idiom or a punctuation mark. */
export interface Word extends Span {
  readonly type: 'word';
  /** In lower case, with contractions spelt out. */
  readonly text: string;
  readonly wordClass: WordClass;
  /** Whether it has a capital that the start of a sentence does not explain. */
  readonly isCapitalized: boolean;
  /** The penalty for skipping it, if it may be a mention. */
  readonly skipCost?: number;
  /** What a noun phrase with this head denotes. */
  readonly sort?: Sort;
  /** Set if it may give an item or a trait in other words, so that no comment may contain it. */
  readonly isInformative?: boolean;
  /** Set if it names one position of an order, so that “the seat behind” is directly behind. */
  readonly isPositionNoun?: boolean;
  /** Set if it is part of a category's name. */
  readonly isCategoryNoun?: boolean;
}

export interface MentionToken extends Span {
  readonly type: 'mention';
  readonly id: Id;
  readonly kind: 'item' | 'group' | 'trait';
  /** `proper` for “Ana”, `value` for “$5”, `verb` for “knits”, and otherwise `common`. */
  readonly form: 'proper' | 'common' | 'value' | 'verb';
  readonly sort: Sort;
  /** The penalty for a mention that may be a coincidence. */
  readonly cost: number;
  readonly categoryId?: Id;
  /** Set if the item is a role that an individual acts. */
  readonly isRole?: boolean;
  /** The item's category, if that is ordered. */
  readonly measure?: Id;
  readonly isPlural?: boolean;
  /** Set for “unmarried”, given the trait `married`. */
  readonly isNegated?: boolean;
}

export interface AmountToken extends Span {
  readonly type: 'amount';
  readonly amount: Amount;
}

interface OrdinalToken extends Span {
  readonly type: 'ordinal';
  readonly value: number;
  /** Set if it is also a mention. */
  readonly isItem?: boolean;
}

/** A time or a date, in a spelling that `parsePoint` accepts. */
export interface PointToken extends Span {
  readonly type: 'point';
  readonly text: string;
}

/** One of the puzzle's own phrases, without its leading auxiliaries. */
export interface Template {
  readonly id: Id;
  readonly key: WordingKey;
  readonly prefix: readonly string[];
  /** The words after the placeholder, if there is one. */
  readonly suffix?: readonly string[];
  readonly hasVerb: boolean;
  /** Its comparison word, if it has a known one. */
  readonly orderWord?: string;
}

export interface TemplateToken extends Span {
  readonly type: 'template';
  readonly template: Template;
  readonly part: 'prefix' | 'suffix';
}

export type ValueToken = AmountToken | OrdinalToken | PointToken;

export type Token = Word | MentionToken | ValueToken | TemplateToken;

export const isSkippable = ({ wordClass }: Word): boolean =>
  wordClass === 'open' ||
  wordClass === 'determiner' ||
  wordClass === 'preposition' ||
  wordClass === 'adverb';
