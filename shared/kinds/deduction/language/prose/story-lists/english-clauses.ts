// Divides an English story into clauses, and each clause at its commas and conjunctions.
import { isRequest } from '../splitter/clue-evidence';
import { NAME_PREFIX } from '../splitter/sentences';
import {
  CONNECTORS,
  hasEnglishPhrase,
  isCapitalized,
  isFunctionWord,
  isItem,
  isVerb,
  splitWords,
} from './english-words';
import { getPrecedingText } from './list-edges';

/** Text between separators, and the separator before it. */
export interface Part {
  readonly index: number;
  readonly text: string;
  readonly separator: 'none' | 'comma' | 'conjunction';
  /** Whether that separator includes a comma. */
  readonly followsComma: boolean;
}

export interface Clause {
  readonly parts: readonly Part[];
  /** Whether a colon, a dash or a bracket precedes it. */
  readonly isIntroduced: boolean;
  readonly isRequest: boolean;
}

const QUOTATION = /(?<![\p{L}\d])(?:"[^"]{1,80}"|“[^”]{1,80}”|['‘]\p{Lu}.{0,80}?['’](?!\p{L}))/gu;

/** The comma of `May 4, 2001` or `Sam Lee, Jr.`. */
const INNER_COMMA =
  /(?<=\p{Lu}\p{Ll}{2,8} \d{1,2}(?:[a-z]{2})?),(?= \d{4}\b)|,(?= (?:Jr|Sr|Inc|Ltd)\b)/gu;

/** A word whose period may not end the sentence (group 1), and the next word (group 2). */
const ABBREVIATION = new RegExp(
  String.raw`(?<![\p{L}\d])(${NAME_PREFIX}|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec|No|\p{Lu}|[ap]\.m|Jr|Sr|Inc|Ltd|Ave|Rd|ft|in|lbs?|oz)\.(?= (\S+)|$)`,
  'gu',
);
const CLAUSE_BOUNDARY = /[.!?]+(?= [^\p{Ll}]|\n)|:(?!\d)|[;()[\]—。\n]| [-–] |(?<!\d)–(?!\d)/gu;
const SEPARATOR = /(,?) (?:and|or) |, (?:& )?/g;

/** Punctuation within an item is replaced by private-use characters, which keeps every offset. */
const PRIVATE_USE_OFFSET = 0xe000;

const maskPunctuation = (text: string): string =>
  text.replace(/[ ,.:;!?()]/g, (mark) =>
    String.fromCharCode(PRIVATE_USE_OFFSET + mark.charCodeAt(0)),
  );

export const unmaskPunctuation = (text: string): string =>
  text.replace(/[\ue000-\ue07f]/g, (mark) =>
    String.fromCharCode(mark.charCodeAt(0) - PRIVATE_USE_OFFSET),
  );

/** Returns `story` in which a quotation is one word, and every comma or period is the sentence's. */
const maskItems = (story: string): string =>
  story
    .replace(QUOTATION, (quotation) => {
      // American style puts the sentence's punctuation inside the quotation marks.
      const [, content, punctuation, closingMark] = /^(.*?)([,.]?)(.)$/su.exec(quotation) ?? [];
      return maskPunctuation(content) + closingMark + punctuation;
    })
    .replace(INNER_COMMA, maskPunctuation);

/** Maps the offset of each period that belongs to a word to whether it also ends the sentence. */
function findAbbreviations(text: string): Map<number, boolean> {
  const abbreviations = new Map<number, boolean>();
  for (const { 1: word, 2: nextWord = '', index } of text.matchAll(ABBREVIATION)) {
    const precedingText = getPrecedingText(text, index, 40);
    const isLetter = word.length === 1;
    const hasParallel = isLetter
      ? /\b\p{Lu},? (?:and|or) |[-–] ?$|\b\p{Lu} (?:to|through) $/u.test(precedingText)
      : new RegExp(String.raw`\b${word}\.(?:,| and| or) `).test(precedingText);
    const isSuffix = /^(?:[ap]\.m|Jr|Sr|Inc|Ltd|Ave|Rd)$/.test(word);
    const isPrefix =
      !hasParallel &&
      !isSuffix &&
      isCapitalized(word) &&
      nextWord !== '' &&
      !isFunctionWord(nextWord.toLowerCase());
    if (isPrefix || isSuffix || (hasParallel && !isLetter))
      abbreviations.set(index + word.length, !isPrefix);
  }
  return abbreviations;
}

function splitParts(text: string, offset: number): Part[] {
  const separators = [...text.matchAll(SEPARATOR)];
  return [undefined, ...separators].map((match, index) => {
    const start = match ? match.index + match[0].length : text.length - text.trimStart().length;
    const isConjunction = match && match[0].length > 2;
    return {
      index: offset + start,
      text: text.slice(start, separators.at(index)?.index).trimEnd(),
      separator: match ? (isConjunction ? 'conjunction' : 'comma') : 'none',
      followsComma: match?.[0].startsWith(',') ?? false,
    };
  });
}

/** Removes the preposition that each item repeats, as in `by bus, by car and by air`. */
function removePrepositions(parts: readonly Part[]): Part[] {
  const prepositions = parts.map(({ text }) => /^(?:by|in|on|at|to|from|with) /.exec(text)?.[0]);
  return parts.map((part, index) => {
    const preposition = prepositions[index] ?? '';
    const isRepeated = [prepositions[index - 1], prepositions[index + 1]].includes(preposition);
    const length = isRepeated ? preposition.length : 0;
    return { ...part, index: part.index + length, text: part.text.slice(length) };
  });
}

export const joinParts = (left: Part, right: Part): Part => ({
  ...left,
  text: `${left.text} and ${right.text}`,
});

const isCommonNoun = ({ text }: Part): boolean =>
  /^\p{Ll}/u.test(text) && isItem(text) && !isVerb(text);

/** Whether `parts[index]` and the part before it are one middle item, as in `pie, fish and chips, and soup`. */
function isPair(parts: readonly Part[], index: number, clues: string): boolean {
  if (index === 0 || index === parts.length - 1) return false;
  const [left, right, nextPart] = parts.slice(index - 1, index + 2);
  const pair = joinParts(left, right).text;
  if (left.separator !== 'comma' || right.followsComma || !isItem(pair)) return false;
  const closesList = nextPart.separator === 'conjunction';
  const isListContinued =
    nextPart.followsComma &&
    [right, nextPart].every(isCommonNoun) &&
    !splitWords(right.text).some((word) => CONNECTORS.has(word)) &&
    closesList === (index + 2 === parts.length);
  if (isListContinued) return true;
  const otherClues = clues.replaceAll(pair.toLowerCase(), '');
  const isAlwaysPaired =
    otherClues !== clues && !hasEnglishPhrase(otherClues, right.text.toLowerCase());
  return isAlwaysPaired && (closesList || isItem(nextPart.text));
}

function joinPairs(parts: readonly Part[], clues: string): Part[] {
  const endsPair = parts.map((_, index) => isPair(parts, index, clues));
  return parts.flatMap((part, index) => {
    if (endsPair[index]) return [];
    return endsPair[index + 1] ? joinParts(part, parts[index + 1]) : part;
  });
}

/** @param clues The clues in lower case. */
export function splitClauses(story: string, clues: string): Clause[] {
  const text = maskItems(story);
  const abbreviations = findAbbreviations(text);
  const clauses: Clause[] = [];
  let start = 0;
  let isIntroduced = false;
  for (const { 0: boundary, index } of `${text}\n`.matchAll(CLAUSE_BOUNDARY)) {
    const endsSentence = abbreviations.get(index);
    if (endsSentence === false) continue;
    const end = endsSentence ? index + 1 : index;
    const parts = joinPairs(removePrepositions(splitParts(text.slice(start, end), start)), clues);
    clauses.push({
      parts,
      isIntroduced,
      isRequest: isRequest(text.slice(start, index + 1).trim()),
    });
    start = index + boundary.length;
    isIntroduced = /[-:([—–]/.test(boundary);
  }
  return clauses;
}
