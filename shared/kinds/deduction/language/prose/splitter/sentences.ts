// Finds the ends of sentences, and tells sentences from labels.
import { foldWidth } from './lines';

/** The abbreviations that precede a name, as in `Dr. Fox` or `St. Ives`. */
export const NAME_PREFIX = '(?:Mr|Mrs|Ms|Mx|Dr|Prof|Rev|Sgt|Capt|Col|Lt|Gen|St|Mt|Ft)';
const ABBREVIATION = new RegExp(String.raw`(?:^|[\s("“])(?:${NAME_PREFIX}|No|vs|e\.g|i\.e)\.$`);
const SENTENCE_END = /[.!?]["”’')\]]*\s+(?=["“‘'([]?[\p{Lu}\d$£€])|[。！？]+\s*|．(?!\d)\s*/gu;
const OPENING_BRACKETS = /[(（「『“]/g;
const CLOSING_BRACKETS = /[)）」』”]/g;

const ENGLISH_VERB =
  /(?:^|\s)(?:(?:is|are|was|were|has|have|had|does|do|did)(?:n['’]t)?|I am|not|cannot|must|will|I['’]m)(?:\s|$)/;
const JAPANESE_PREDICATE =
  /(?:.[はがをもに].*(?:ない|[しっい]た|[いあ]る|だ|よ)|..(?:です|ます|ません|[でま]した))$/;
const UNSPACED_CHARACTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー、。「」（）！-～]/u;

const ENGLISH_QUESTION = /\?["”’)]*$/;
const JAPANESE_QUESTION =
  /(?:(?:です|ます|でしょう|だろう|[たるな]の|は、?(?:どれ|誰|だれ|何.{0,4}))か|かな|(?:誰|だれ|何|どの|どこ).*(?:でしょう|だろう))[。.]?$/;

const TERMINATOR =
  /(?:[.!?。！？．]["”’')）\]]*|[」』♪…]|[(（]笑[)）]|\p{Extended_Pictographic}\ufe0f?)$/u;

export const endsSentence = (text: string): boolean =>
  TERMINATOR.test(text.slice(-12)) && !ABBREVIATION.test(text.slice(-8));

export const isQuestion = (sentence: string): boolean =>
  ENGLISH_QUESTION.test(foldWidth(sentence)) ||
  JAPANESE_QUESTION.test(foldWidth(sentence.slice(-100)));

/** Whether `text` has a predicate, and so is neither a heading nor an item. */
export const isClause = (text: string): boolean =>
  ENGLISH_VERB.test(text) || JAPANESE_PREDICATE.test(text.slice(-100)) || /。./.test(text);

export const countWords = (text: string): number => text.split(/\s+/).length;

/** Whether `text` can be the name of an item or a category. */
export const isLabel = (text: string): boolean =>
  /[\p{L}\p{N}\p{S}]/u.test(text) &&
  text.length <= (UNSPACED_CHARACTER.test(text) ? 24 : 50) &&
  countWords(text) <= 7 &&
  !isClause(text) &&
  !/。|\s\p{Ll}+\s.*\p{Ll}{3}[.?]$|^\p{Lu}\S*\s\p{Ll}+s\s.*\.$/u.test(text);

const countMatches = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const hasOpenBracket = (text: string): boolean =>
  countMatches(text, OPENING_BRACKETS) > countMatches(text, CLOSING_BRACKETS) ||
  countMatches(text, /"/g) % 2 === 1;

/** Bounds the effect of a bracket that is never closed. */
const MAX_BRACKETED_LENGTH = 300;

/** Splits `text` after each sentence, but not within brackets or a quotation. */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const match of text.matchAll(SENTENCE_END)) {
    const end = match.index + match[0].length;
    const sentence = text.slice(start, end).trim();
    if (ABBREVIATION.test(sentence.slice(-8))) continue;
    if (sentence.length < MAX_BRACKETED_LENGTH && hasOpenBracket(sentence)) continue;
    sentences.push(sentence);
    start = end;
  }
  return [...sentences, text.slice(start).trim()].filter(Boolean);
}

/** Joins `texts` with a space, except between Japanese characters and after a hyphen. */
export function joinTexts(texts: readonly string[]): string {
  const pieces = texts.filter(Boolean).map((text) => text.replace(/[ \t]+/g, ' '));
  const needsSpace = (left: string, right: string): boolean =>
    !UNSPACED_CHARACTER.test(left.slice(-1) + right.charAt(0)) && !/\p{L}-$/u.test(left.slice(-2));
  return pieces
    .map((piece, index) =>
      index > 0 && needsSpace(pieces[index - 1], piece) ? ` ${piece}` : piece,
    )
    .join('');
}

export const removeSentence = (text: string, sentence: string): string =>
  text.replace(text.includes(`${sentence} `) ? `${sentence} ` : sentence, '').trim();
