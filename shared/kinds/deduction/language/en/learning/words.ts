// Splits an author's text into sentences of words, in which a mention is one word.
import type { Id } from '../../../model';
import type { Lexicon } from '../../lexicon';
import type { Mention } from '../../parser/reading';
import { classifyWord } from '../grammar/vocabulary/word-classes';

export interface Word {
  /** In lowercase, with contractions expanded. It is `{}` for a mention. */
  readonly text: string;
  /** The author's spelling. */
  readonly source: string;
  /** The item, group or trait that the word mentions. */
  readonly id?: Id;
}

const WORD =
  /\b(?:Mrs?|Ms|Dr)\.|\w+?(?=n't|(?<=can)not)|n't|'s\b|(?<=s)'|[\p{L}\p{N}][\p{L}\p{N}-]*(?:[.:,]\d+)*|[^\s\p{Sc}]/gu;

const EXPANSIONS = new Map([
  ["n't", 'not'],
  ['ca', 'can'],
  ['wo', 'will'],
  ["'", "'s"],
]);

const splitWords = (text: string): Word[] =>
  (text.replaceAll('’', "'").match(WORD) ?? []).map((source) => ({
    text: EXPANSIONS.get(source) ?? source.toLowerCase(),
    source,
  }));

/** Narrows `mention` to the name of its item, if that is a whole word in it, as `4` is in `day 4`. */
function narrowMention(mention: Mention, text: string, name: string): Mention {
  const mentionText = text.slice(mention.start, mention.end).toLowerCase();
  const offset = mentionText.indexOf(name.toLowerCase());
  const isWhole = [offset - 1, offset + name.length].every(
    (index) => !/[\w-]/.test(mentionText.charAt(index)),
  );
  const start = mention.start + offset;
  return offset >= 0 && isWhole ? { ...mention, start, end: start + name.length } : mention;
}

export function splitSentences(
  text: string,
  mentions: readonly Mention[],
  lexicon: Lexicon,
): Word[][] {
  const words: Word[] = [];
  let offset = 0;
  for (const mention of mentions.toSorted((a, b) => a.start - b.start)) {
    const { id, start, end } = narrowMention(mention, text, lexicon.getName(mention.id));
    if (start < offset) continue;
    words.push(...splitWords(text.slice(offset, start)));
    words.push({ text: '{}', source: text.slice(start, end), id });
    offset = end;
  }
  words.push(...splitWords(text.slice(offset)));

  const sentences: Word[][] = [[]];
  for (const word of words) {
    if (/^[.!?;:]$/.test(word.text)) sentences.push([]);
    else if (!/^["“”]$/.test(word.text)) sentences[sentences.length - 1].push(word);
  }
  return sentences;
}

/** Returns the text of `words[index]`, or '' if `index` is out of range. */
export const getText = (words: readonly Word[], index: number): string =>
  index >= 0 && index < words.length ? words[index].text : '';

export const joinTexts = (words: readonly Word[]): string =>
  words.map(({ text }) => text).join(' ');

/** Whether `text` is an ordinary noun, verb or adjective, which neither denies nor compares. */
export const isContentWord = (text: string): boolean => classifyWord(text) === 'open';

export const isPreposition = (text: string): boolean => classifyWord(text) === 'preposition';
