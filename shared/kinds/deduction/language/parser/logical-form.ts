// What a clue says, independent of its language. A grammar builds it, and `Interpreter` turns it into statements.
import type { Relation } from '../../../../core/relation';
import type { Bound, Id, Statement } from '../../model';
import type { OrderWord } from './order-words';
import type { LinkRole, Span } from './reading';
import type { Measurement } from './units';

/**
 * `or` is inclusive and `xor` exclusive. `either` is inclusive, and is assumed to be exclusive
 * where it joins noun phrases or predicates.
 */
export type Connective = 'and' | 'or' | 'either' | 'xor' | 'nor';

export interface Coordination<Part> {
  readonly type: 'coordination';
  readonly connective: Connective;
  readonly parts: readonly Part[];
}

/** A definite description, such as “Ana”, “the red boat in berth 3” or “the oldest”. */
export interface Individual {
  readonly type: 'individual';
  readonly description: Predicate;
  /** A non-restrictive clause or an apposition. It is asserted even under a negation or an `if`. */
  readonly aside?: Predicate;
  /** Set for “someone who…”, which is never about everyone who fits. */
  readonly isIndefinite?: boolean;
  /** The item that is the head noun, as in “Ana's cat” and not in “the cat owner”. */
  readonly headItem?: Id;
  /** The whole phrase, if it is worth learning as the noun phrase of its item. */
  readonly span?: Span;
}

/** “Everyone but Ana”, “no girl”, “exactly two of A, B and C”. */
export interface Quantified {
  readonly type: 'quantified';
  readonly quantifier: 'every' | 'no' | Bound;
  /** The individuals to choose from, if they are listed. */
  readonly among?: readonly NounPhrase[];
  readonly restriction?: Predicate;
  readonly except?: readonly NounPhrase[];
  /** Set for “everyone else” as an object, which leaves out the subject of its clause. */
  readonly excludesSubject?: boolean;
}

/** Coordinated individuals are assumed to be different. Coordinate predicates for things. */
export type NounPhrase = Individual | Quantified | Coordination<NounPhrase>;

export interface Amount extends Measurement {
  readonly span?: Span;
}

/** A bound on a difference: in a unit, or in positions, as for “directly” and “two seats between”. */
export type Gap = { readonly relation: Relation } & (
  | { readonly amount: Amount }
  | { readonly stepCount: number }
);

/** The evidence for which category or scale a predicate is about. */
export interface MeasureCues {
  /** The measure, if the words identify it outright. */
  readonly measure?: Id;
  /** The words that say what is measured, such as `paid` or `wins`. They can rule a measure out. */
  readonly measureWords?: readonly string[];
  /** Other nearby content words. They only rank the measures. */
  readonly contextWords?: readonly string[];
  /** The noun for where the measure applies, such as `ダーツ` in `BにダーツでAが勝った`. */
  readonly occasion?: string;
  /** Limits an unnamed measure to positions, as “beside” does, or to positions and times. `time` excludes any position. */
  readonly extent?: 'space' | 'sequence' | 'time';
  /** The comparison word in a phrase of `measure` that gives the direction. */
  readonly orderWord?: string;
  /** The words to mark if no measure fits. */
  readonly span: Span;
}

/** A comparison word, or the direction that one of the measure's own phrases gives. */
export type Direction = OrderWord | 'more' | 'less';

/** A constant to compare with: an amount, or a time or a date as written. */
export type Constant =
  | { readonly type: 'amount'; readonly amount: Amount }
  | { readonly type: 'point'; readonly text: string };

/** A content word that a grammar skips, though it says how an individual relates to an item or a measure. */
export interface LinkWord {
  readonly text: string;
  readonly role: LinkRole;
  /** The item that a `bearer` names, as in “Ana's cat is 20”. `text` is then ignored. */
  readonly item?: Id;
  /** Set for a `verb` whose subject is not a person, as in “the red house stands”. */
  readonly hasInanimateSubject?: boolean;
  /** Set for a `verb` that identifies an individual by an item, as in 動画を投稿している人. */
  readonly isIdentifying?: boolean;
}

interface Linked {
  readonly linkWords?: readonly LinkWord[];
}

export interface Possession extends Linked {
  readonly type: 'has';
  /** An item, a group or a trait. */
  readonly id: Id;
  readonly mention?: Span;
  /** The whole verb phrase with any negation, if it is worth learning. */
  readonly span?: Span;
}

/** A predicate that depends on the order of a category or a scale. */
export type OrderPredicate = Linked & { readonly cues: MeasureCues } & (
    | {
        readonly type: 'compare';
        readonly direction: Direction;
        readonly than: NounPhrase | Constant;
        readonly gap?: Gap;
        /** Set for `Aの前の人`, who may be directly before A or anywhere before. */
        readonly mayBeAdjacent?: boolean;
        /** Set for “at least as old as” and “$5 or more”. */
        readonly includesEqual?: boolean;
        /** The verb phrase up to its object, if it is worth learning. */
        readonly span?: Span;
      }
    /** In either direction. “Next to” is one step, and `opposite` is half of a circle. */
    | { readonly type: 'distance'; readonly from: NounPhrase; readonly gap: Gap | 'opposite' }
    | {
        readonly type: 'between';
        readonly ends: readonly [NounPhrase, NounPhrase];
        readonly isAdjacent?: boolean;
        /** Set if the first end has the lesser value. */
        readonly isOrdered?: boolean;
      }
    /** “Oldest” has `rank` 1 and “second from the left” 2. Without `direction`, from either end. */
    | {
        readonly type: 'extreme';
        readonly direction?: Direction;
        readonly rank: number;
        /** Set for “nobody scored more than Ana”, where others may have the same value. */
        readonly allowsTies?: boolean;
        /** The modifiers that may limit whom it ranks, as in “the oldest on the red team”. */
        readonly modifiers?: readonly Predicate[];
      }
    /** `end` is the last of a sequence in time, and either end of any other. */
    | { readonly type: 'middle' | 'end' | 'odd' | 'even' }
    | { readonly type: 'weekend' | 'weekday' }
    | { readonly type: 'half'; readonly direction: Direction }
    /** “Twice as much as” is 2 to 1, and “half” is 1 to 2. */
    | {
        readonly type: 'ratio';
        readonly numerator: number;
        readonly denominator: number;
        readonly of: NounPhrase;
        /** The word that says what is compared, as `old` does in “twice as old”. */
        readonly direction?: Direction;
      }
  );

/** Stands for words that a grammar has yet to resolve, such as a pronoun. It has no meaning. */
export interface Placeholder {
  readonly type: 'placeholder';
  readonly role: string;
  readonly span: Span;
}

/** Having the same item as `other`, in the category that `noun` names: “on the same team as”. */
export interface Sameness extends Linked {
  readonly type: 'same';
  readonly other: NounPhrase;
  readonly noun: string;
  /** Set for “Ana's teammate”, who is not Ana. */
  readonly excludesOther?: boolean;
  readonly span: Span;
}

export type Predicate =
  | Sameness
  | Placeholder
  | Possession
  | OrderPredicate
  | (Linked & { readonly type: 'is'; readonly object: NounPhrase })
  /** Says nothing but that `other` is someone else, which is assumed: “had lunch with”. */
  | { readonly type: 'meets'; readonly other: NounPhrase }
  | { readonly type: 'not'; readonly part: Predicate }
  | Coordination<Predicate>;

/** A constant, or an integer `factor` times the value of an individual. */
export type SumTerm = { readonly factor: number; readonly of: NounPhrase } | Amount;

export type Clause =
  | {
      readonly type: 'predication';
      readonly subject: NounPhrase;
      readonly predicate: Predicate;
      /** Set for “only Ana”, which denies the predicate of everyone else. */
      readonly isExclusive?: boolean;
    }
  | { readonly type: 'different'; readonly individuals: readonly NounPhrase[] }
  /** Each subject has one of the predicates, in some order: “of A and B, one…, the other…”. */
  | {
      readonly type: 'matching';
      readonly subjects: readonly NounPhrase[];
      readonly predicates: readonly Predicate[];
    }
  | {
      readonly type: 'equation';
      readonly cues: MeasureCues;
      readonly left: readonly SumTerm[];
      readonly relation: Relation;
      readonly right: readonly SumTerm[];
    }
  | { readonly type: 'not' | 'assumed'; readonly part: Clause }
  | { readonly type: 'if' | 'iff'; readonly parts: readonly [Clause, Clause] }
  | ({ readonly type: 'some'; readonly parts: readonly Clause[] } & Bound)
  /** For a sentence frame that spells out a statement of the format. */
  | { readonly type: 'statement'; readonly statement: Statement }
  | Coordination<Clause>;
