// The words that depend on the puzzle or belong to an open class. Rules match all others directly.
import type { Id } from '../../../../model';
import type { Amount } from '../../../parser/logical-form';
import type { MeasureKind } from '../../../parser/measure-kinds';
import type { Span } from '../../../parser/reading';

/** An item, a group or a trait. */
export interface Referent {
  readonly id: Id;
  /** Absent for a group or a trait. */
  readonly category?: Id;
  readonly categoryName?: string;
  /** Set for an item that several individuals may have. */
  readonly isShared?: boolean;
  /** The folded name and phrases of its category, group or trait, such as 苦手な教科. */
  readonly ownWords: string;
  /** Whether it names a person, as a name or a job does and a colour does not. */
  readonly isPerson: boolean;
  /** Set for a person's own name. */
  readonly isName?: boolean;
  /** What its category measures, if that is ordered. */
  readonly kind?: MeasureKind;
  /** Set for the first and the last item of its category. */
  readonly isEnd?: boolean;
}

/** Which endings can follow a word. */
export type PartOfSpeech = 'noun' | 'adjective' | 'verb';

export interface MentionToken extends Span, Referent {
  readonly type: 'mention';
  /** Set if the token is one of the author's phrases, and not only a name. */
  readonly isPhrase?: boolean;
  /** Set if that phrase says that someone lacks the referent. */
  readonly isNegative?: boolean;
  /** Set if that phrase is a noun phrase for an individual. */
  readonly isNounPhrase?: boolean;
  /** The name inside that phrase. */
  readonly name?: Span;
  readonly partOfSpeech: PartOfSpeech;
}

export interface NounToken extends Span {
  readonly type: 'noun';
  readonly text: string;
  readonly cost: number;
  /** Set if the puzzle declares the word, as the name of a category or a scale or for its individuals. */
  readonly isDeclared?: boolean;
  /** Set if it is the puzzle's word for its individuals, who act as people do. */
  readonly isPerson?: boolean;
  /** The ordered category or scale that the word names. */
  readonly measure?: Id;
}

/** The part of an unknown verb before its ending. */
export interface StemToken extends Span {
  readonly type: 'stem';
  readonly cost: number;
}

/** The stem of the adjective from which a measure has its name, as 辛 is for 辛さ. */
export interface DegreeToken extends Span {
  readonly type: 'degree';
  readonly stem: string;
}

export interface AmountToken extends Span {
  readonly type: 'amount';
  readonly amount: Amount;
  /** The counter as written. */
  readonly counter: string;
  /** Whether the number is that of the puzzle's individuals, as in `5人の中で`. */
  readonly isTotal: boolean;
}

/** A time, a date, a weekday or a month. */
export interface PointToken extends Span {
  readonly type: 'point';
  /** In the spelling that `parsePoint` accepts. */
  readonly text: string;
}

/** A sentence with no mention and no reserved word, which cannot say anything about the puzzle. */
export interface RemarkToken extends Span {
  readonly type: 'remark';
}

export type Token =
  | MentionToken
  | NounToken
  | StemToken
  | DegreeToken
  | AmountToken
  | PointToken
  | RemarkToken;
