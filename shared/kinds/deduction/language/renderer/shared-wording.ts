// What each language supplies for shared items and for testimony.
import type { PhraseContext, Voice } from '../phrase-rules';

/** An item of a category that has shared items or roles. */
export interface ItemContext {
  readonly name: string;
  readonly isShared: boolean;
  readonly isRole: boolean;
}

type Predicate = Readonly<Record<'is' | 'not', string>>;

/** The predicates that say that two individuals have the same item of one category. */
export interface Sameness {
  /** Its subject is both individuals. */
  readonly pair: Predicate;
  /** Its subject is one individual, and its placeholder is the other. */
  readonly relative: Predicate;
}

export interface SharedItemRules {
  /** Returns the default `is` phrase of `item`, given that of its category. */
  getItemPredicate(item: ItemContext, categoryPredicate: string, context: PhraseContext): string;
  /** Returns an author's `phrase` without the implication that only one individual has its item. */
  toIndefinite(phrase: string): string;
  /** @param predicate The `is` phrase of the category called `categoryNoun`. */
  describeSameness(categoryNoun: string, predicate: string, context: PhraseContext): Sameness;
}

/** Stands for the speaker in the clause of a testimony. The character is reserved by Unicode. */
export const SPEAKER_MARKER = '\ufdd3';

/** Stands for all individuals, as the speaker refers to them. */
export const EVERYONE_MARKER = '\ufdd4';

/** Returns the sentence in which `speaker` says `sentence`, with a pronoun for each marker. */
export type SpeechQuoter = (speaker: string, sentence: string, voice: Voice) => string;
