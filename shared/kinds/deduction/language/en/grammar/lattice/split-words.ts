// Splits a text into words, numbers and punctuation marks.
import { normalizeCharacters } from '../../../../../../text/lines';
import { TITLES } from '../vocabulary/nouns';
import { createWordSet } from '../vocabulary/patterns';
import { classifyWord } from '../vocabulary/word-classes';
import type { Word } from './tokens';

/** Quotation marks, emphasis, hyphens within a word and emoji. They only separate words. */
const SEPARATOR =
  /["“”*_]|(?<![\p{L}\d.,!?])'(?!s\b)|(?<=[.,!?])'(?!s\b)|(?<=[^s\s])'(?![\p{L}\d])|(?<=[\p{L}\d%])-(?=[\p{L}\d])|\p{Emoji_Presentation}|\ufe0f/gu;

const WORD = new RegExp(
  [
    String.raw`\d+(?:[.,:/]\d+)*(?:st|nd|rd|th)\b`,
    String.raw`(?:(?<![\p{L}\d.])\.)?\d+(?:[.:/]\d+|,\d{3}(?!\d))*`,
    String.raw`(?:is|are|was|were|do|does|did|has|have|had|could|would)(?=(?:nt|'t)\b)|'t\b|can(?=not\b)|\p{L}+?(?=n't\b)|n't\b|'(?:s|m|re|ve|ll|d)\b`,
    String.raw`(?:\p{L}\.){2,}`,
    String.raw`[\p{L}\p{M}]+(?:'(?!(?:s|m|re|ve|ll|d)\b)\p{L}+)*`,
    String.raw`\.{2,}|-+|\S`,
  ].join('|'),
  'giu',
);

const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "n't": 'not',
    nt: 'not',
    "'t": 'not',
    "'m": 'am',
    "'re": 'are',
    "'ve": 'have',
    "'ll": 'will',
    "'d": 'would',
    "'": "'s",
    wo: 'will',
    ca: 'can',
    '&': 'and',
    '!': '.',
    '…': '.',
    '—': '-',
    '--': '-',
    '[': '(',
    ']': ')',
  }),
);

const ABBREVIATIONS = createWordSet(
  'mt st ft lb lbs oz sq inc jr sr co ltd ave rd hr hrs min mins',
);

/** After “a.m.”, these words begin a sentence. A name may not: “At 9 a.m. Ana came”. */
const SENTENCE_OPENER = /^ +(He|She|It|They|His|Her|Their|The|That|Neither|Nor|But|And|So)\b/;
const MAX_OPENER_LENGTH = 12;

/** Returns `text` with a space for each separator, so that offsets are unchanged. */
export const blankSeparators = (text: string): string =>
  text.replace(SEPARATOR, (separator) => ' '.repeat(separator.length));

function normalizeWord(raw: string): string {
  const text = raw.toLowerCase();
  if (/^\.+$/.test(text)) return '.';
  if (raw === 'CA') return text;
  const letters = /^\p{L}/u.test(text) ? text.normalize('NFD').replace(/[\p{M}.]/gu, '') : text;
  return SPELLINGS.get(letters) ?? letters;
}

/** Whether the full stop at `offset` belongs to the abbreviation or initial `word` before it. */
function isAbbreviationStop(text: string, word: Word, offset: number): boolean {
  if (word.end !== offset || text[offset] !== '.') return false;
  const rest = text.slice(offset + 1, offset + 4);
  if (rest.trim() === '') return false;
  if (TITLES.has(word.text) || ['mt', 'st'].includes(word.text)) return true;
  const isShort = ABBREVIATIONS.has(word.text) || word.text.length <= 4;
  return isShort && (/^ *[,.)'\p{Ll}]/u.test(rest) || (word.text === 'no' && /^ *\d/.test(rest)));
}

/** Returns the words of `text`, which has passed `blankSeparators`. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: raw, index: start } of text.matchAll(WORD)) {
    const previous = words.at(-1);
    const end = start + raw.length;
    if (previous && raw.startsWith('.') && isAbbreviationStop(text, previous, start)) {
      const isNumberSign = previous.text === 'no';
      words[words.length - 1] = isNumberSign
        ? { ...previous, end, text: 'number', wordClass: 'open' }
        : { ...previous, end };
      continue;
    }
    const word = raw === '#' ? 'number' : normalizeWord(raw);
    const isSentenceStart = !previous || ['.', ':', '(', '?'].includes(previous.text);
    const endsSentence =
      /^[ap]\.m\.$/i.test(raw) && SENTENCE_OPENER.test(text.slice(end, end + MAX_OPENER_LENGTH));
    words.push({
      type: 'word',
      start,
      end: endsSentence ? end - 1 : end,
      text: word,
      wordClass: classifyWord(word),
      isCapitalized: !isSentenceStart && /^\p{Lu}/u.test(raw),
    });
    if (endsSentence)
      words.push({
        type: 'word',
        start: end - 1,
        end,
        text: '.',
        wordClass: 'logical',
        isCapitalized: false,
      });
  }
  return words;
}

/** Returns the words of a declared name or phrase, without its full stops. */
export const splitPhrase = (phrase: string): Word[] =>
  splitWords(blankSeparators(normalizeCharacters(phrase))).filter(({ text }) => text !== '.');
