// What a rule about the class of a word can see of its clue, and what it returns.
import type { PuzzleFacts } from './puzzle-facts';
import type { MentionToken, ValueToken, Word } from './tokens';

/** A word in its clue. */
export interface WordContext extends PuzzleFacts {
  readonly word: Word;
  /** The texts of the earlier words of its sentence, nearest first. */
  readonly before: readonly (string | undefined)[];
  /** The texts of the later words of its sentence, nearest first. */
  readonly after: readonly (string | undefined)[];
  readonly nextWord?: Word;
  /** The mentions and values that begin at the next word. */
  readonly nextTokens: readonly (MentionToken | ValueToken)[];
  /** A mention that begins at one of the next two words. */
  readonly followingMention?: MentionToken;
  /** Whether a mention begins at one of the next four words, as the object of “closest to” would. */
  readonly precedesMention: boolean;
  /** The mentions before it in the clue, nearest first. */
  readonly earlierMentions: readonly MentionToken[];
  /** The first mention after it in the clue. */
  readonly nextMention?: MentionToken;
  /** The word after `followingMention`. */
  readonly headWord?: Word;
  /** The value of the word, if it is a number. */
  readonly value?: number;
  /** Whether the clue has no speaker, so that “I” is the narrator of the puzzle. */
  readonly isNarrated: boolean;
  /** Whether any item of the puzzle is a person. */
  readonly hasPeople: boolean;
  /** Whether it is the next content word after a value, as in “Monday morning”. */
  readonly followsMention: boolean;
  /** Whether it is attached to a letter, as the 9 in “K-9” is. */
  readonly isAttached: boolean;
}

export type Sense = (context: WordContext) => Partial<Word> | false;

export const OPEN = { wordClass: 'open' } as const;

export const ADVERB = { wordClass: 'adverb' } as const;

export const PREPOSITION = { wordClass: 'preposition' } as const;
export const LOGICAL = { wordClass: 'logical' } as const;

export const BLOCKED = { wordClass: 'blocked' } as const;

export const NEGATION = /^(not|never|no|neither|nor|nobody|none)$/;

export const includesAny = (texts: WordContext['before'], pattern: RegExp): boolean =>
  texts.some((text = '') => pattern.test(text));

/** Whether the word of `context` is inside a match of the global `pattern` in its sentence, whose words are joined by spaces. */
export function isInsideMatch({ word, before, after }: WordContext, pattern: RegExp): boolean {
  const prefix = [...before.toReversed(), ''].join(' ');
  const sentence = prefix + [word.text, ...after].join(' ');
  return [...sentence.matchAll(pattern)].some(
    ({ 0: text, index }) => index <= prefix.length && prefix.length < index + text.length,
  );
}
