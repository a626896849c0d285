// Distinguishes running text from the line-based formats.
import { LINE_END, normalizeCharacters } from './lines';

/** The maximum length of one puzzle in prose. The longest real ones have a few thousand characters. */
export const MAX_PROSE_LENGTH = 50_000;

/** A title may be a sentence, so one is not enough. */
const MIN_SENTENCE_COUNT = 2;

/** Lines of the formats that may hold sentences. */
const COMMENT_OR_TITLE = /^[\s",;]*(#|title\s*:)/i;

const ENGLISH_FUNCTION_WORD =
  /\b(the|is|isn't|was|wasn't|are|were|has|have|had|does|doesn't|did|didn't|not|than|who|nor|in|of|to|with)\b/i;
const ENGLISH_SENTENCE = /\p{L}[^\s=]*\s+\p{Ll}{2,}[^=]*[.?!]["”')]*$/u;
const JAPANESE_CLAUSE = /.[はがもをにの].{0,80}[いるたすだんうよ。]/u;

function isSentence(text: string): boolean {
  if (JAPANESE_CLAUSE.test(text)) return true;
  const hasThreeWords = /\S\s+\S+\s+\S/.test(text);
  return hasThreeWords && (ENGLISH_FUNCTION_WORD.test(text) || ENGLISH_SENTENCE.test(text));
}

/** Whether `text` has several sentences in English or Japanese outside its comments and title. */
export function hasSentences(text: string): boolean {
  const fragments = normalizeCharacters(text)
    .split(LINE_END)
    .filter((line) => !COMMENT_OR_TITLE.test(line))
    .flatMap((line) => line.split(/(?<=[.?!])\s|(?<=。)/))
    .map((fragment) => fragment.slice(-200).replace(/[\s,;]+$/, ''));
  return fragments.filter(isSentence).length >= MIN_SENTENCE_COUNT;
}
