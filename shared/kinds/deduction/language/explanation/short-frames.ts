// What a language provides to put a short solution into words.
import type { Id } from '../../model';
import type { Fact, Finding, Sentence } from './argument';

/** What a short solution announces as its key. */
export type Key =
  /** `hypothesis` fails, by an argument that is too long to give. */
  | { readonly type: 'trial'; readonly hypothesis: Fact }
  /** The options of one item are narrowed down, or those of several are compared. `option` is one, or a trait. */
  | { readonly type: 'options'; readonly items: readonly Id[]; readonly option: Id }
  /** The clues with the numbers `clues` are combined. */
  | { readonly type: 'clues'; readonly clues: readonly string[] }
  /** Comparisons on `scale` are joined. */
  | { readonly type: 'chain'; readonly scale: Id }
  | { readonly type: 'testimony'; readonly speaker: Id };

/** The sentences that only a short solution has. */
export interface ShortFrames {
  /** Returns the length of `text`, as a number of English words that take as long to read. */
  countWords(text: string): number;
  key(key: Key): string;
  /** Returns `argument`, which starts with `sentence`, as the statement of `key`, if that reads better. */
  mergeKey?(key: Key, sentence: Sentence, argument: string): string | undefined;
  /** @param isOpening Whether `findings` start the paragraph. */
  route(findings: readonly Finding[], isOpening: boolean): string;
  /** Says that the clues with the numbers `clues`, or else eliminations, give the remaining ○s. */
  rest(clues: readonly string[]): string;
  gap(omission: {
    stepCount: number;
    guessCount: number;
    /** The hypotheses that the steps refute without a guess. */
    hypotheses: readonly Fact[];
    isLast: boolean;
  }): string;
  /** @param rows The items of each individual, with the name first. */
  answer(rows: readonly (readonly Id[])[]): string;
  /** Returns the answer as sentences. It replaces `answer` if the paragraph has room for it. */
  proseAnswer(rows: readonly (readonly Fact[])[]): string | undefined;
}
