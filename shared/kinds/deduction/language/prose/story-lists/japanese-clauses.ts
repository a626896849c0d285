// Divides a Japanese story into clauses, and each clause at the separators of a list.
import { findWordBoundaries } from '../../../../../text/word-boundaries';
import { ADVERB, hasJapanesePhrase, HIRAGANA } from './japanese-words';
import { hasOccurrence, type ListContext } from './list-edges';

export interface Part {
  readonly index: number;
  readonly text: string;
}

const MAX_ITEM_LENGTH = 16;

/** Excludes the particle after a closing bracket. */
const CLAUSE =
  /(?:(?!(?<=[」』）)])[とをがはにで])[^。！？!?（）()「」『』【】：:…―\n．]|(?<=\p{Nd})[:：．](?=\p{Nd}))+/gu;

/** A full-width comma groups thousands in `１，５００円`, but separates `１００，２００，３００円`. */
const THOUSANDS_COMMA = String.raw`(?<=(?<![\p{Nd}，])\p{Nd}{1,2})，(?=\p{Nd}{3}(?![\p{Nd}，]))`;
const COMMA = String.raw`(?!${THOUSANDS_COMMA})[、，] ?(?:(?:そして|および|または|それに)、? ?)?|および|及び|または`;

/** What follows `と` or `や` between two items. */
const CONJUNCTION_END = String.raw`(?:、 ?| |(?!$|[をんっゃゅょー]|さん|くん|ちゃん|君|です|の ?\p{Nd}|[はが](?!\p{sc=Hiragana})))`;

export const COMMA_SEPARATOR = new RegExp(COMMA, 'gu');
export const CONJUNCTION_SEPARATORS = ['と', 'や'].map(
  (conjunction) => new RegExp(conjunction + CONJUNCTION_END, 'gu'),
);

const NON_ITEM = new RegExp(
  `^(?:(?:${ADVERB})[はが]?$|そして|また$|さて$|ただし|しかし|なお$|だれ|誰|何|どれ|どの|どこ|いつ$)|を|(?:ます|です|ました|でした|ており|ていて|ながら|ません|ですが|ので|から|けど|(?:いずれ|どれ|どちら)か|[っいし]て|[いん]で)$`,
  'u',
);

/** A particle that is visible as one, because a letter beside it is not hiragana. */
const VISIBLE_PARTICLE =
  /(?:\P{sc=Hiragana}|さん|くん|ちゃん)(?:[はがでにもへ]|[にで]は)(?:\P{sc=Hiragana}|$)|[はがでにへ] |の ?[\p{Nd}三四五六]+[人名つ色]|\P{sc=Hiragana}は\p{sc=Hiragana}{2}|\P{sc=Hiragana}[しっいん][てで]$/u;

const NAME_WITH_PARTICLE_LETTER = /^(?:(?:こと|おと|なの|この|ゆず|みつ|くれ)は|か[えな]で)$/;

/** What follows a whole noun in a clue. */
const NOUN_END = /^(?:(?!は ?[なあ])[はがのをにと]|さん|くん|ちゃん|で[すは]|より)/;

/** Whether all of `text` can be one item. */
export function isItem(text: string, { clues }: ListContext): boolean {
  const isPhrase = NON_ITEM.test(text) || VISIBLE_PARTICLE.test(text);
  if (text === '' || text.length > MAX_ITEM_LENGTH || isPhrase) return false;
  const boundaries = findWordBoundaries(text);
  // In hiragana, `りくは` is a topic and `ことは` is a name.
  if (/..[はがでにて]$/.test(text)) {
    const isAlwaysNoun =
      clues.includes(text) &&
      !hasOccurrence(clues, text, (_, followingText) => !NOUN_END.test(followingText));
    const isOneWord = boundaries.length === 2 && !text.endsWith('は');
    return isAlwaysNoun || isOneWord || NAME_WITH_PARTICLE_LETTER.test(text);
  }
  const hasTopic = boundaries.some(
    (index) => index > 1 && /^[はが]../.test(text.slice(index)) && boundaries.includes(index + 1),
  );
  return !hasTopic || hasJapanesePhrase(clues, text.toLowerCase());
}

/** Whether `text` ends in a particle, a predicate or an adverb, so that a list starts after it. */
export function endsPhrase(text: string, context: ListContext): boolean {
  const lastWord = text.replace(/^.*(?:[ を]|\P{sc=Hiragana}[のはがにで])(?=..)/u, '');
  return (
    (/[はがをにでてもへ]$/.test(text) || NON_ITEM.test(lastWord)) && !isItem(lastWord, context)
  );
}

/** Whether the letter that `match` found in `text` is part of a word, as in `とかげ` or `はるとと`. */
function isWordPart(
  { 0: separator, index }: RegExpExecArray,
  text: string,
  { story, clues }: ListContext,
): boolean {
  if (!/^[とや]$/.test(separator)) return false;
  const startsWord = (offset: number): boolean =>
    HIRAGANA.test(text.charAt(offset + 1)) &&
    hasOccurrence(clues, text.slice(offset, offset + 3), (precedingCharacter) =>
      /[^\p{L}]|[はがをのに]/u.test(precedingCharacter),
    );
  const endsWord =
    /^\p{sc=Hiragana}{3}$/u.test(text.slice(index - 1, index + 2)) &&
    hasOccurrence(clues, text.slice(index - 1, index + 2), (_, followingText) =>
      /^(?:[はがをの]|で[すは])/.test(followingText),
    );
  return (
    story.includes(`${separator} `) ||
    endsWord ||
    startsWord(index) ||
    (text[index + 1] === separator && !startsWord(index + 1))
  );
}

export function splitParts({ index, text }: Part, separator: RegExp, context: ListContext): Part[] {
  const matches = [...text.matchAll(separator)].filter(
    (match) => !isWordPart(match, text, context),
  );
  return [undefined, ...matches].map((match, partIndex) => {
    const start = match ? match.index + match[0].length : 0;
    return { index: index + start, text: text.slice(start, matches.at(partIndex)?.index) };
  });
}

export const splitClauses = (story: string): Part[] =>
  Array.from(story.matchAll(CLAUSE), ({ 0: text, index }) => ({ index, text }));
