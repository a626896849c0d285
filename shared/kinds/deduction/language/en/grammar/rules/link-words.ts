// Selects the skipped words that say how an individual relates to an item or a measure.
import { toBearerLinks } from '../../../parser/link-words';
import type { LinkWord } from '../../../parser/logical-form';
import type { Word } from '../lattice/tokens';
import { isUnit } from '../lattice/values';
import {
  DEPARTURE_VERBS,
  findLemma,
  HOLDING_VERBS,
  isParticiple,
  LIGHT_VERBS,
  MOTION_VERBS,
  VALUATION_WORDS,
} from '../vocabulary/verbs';
import type { Frame } from './phrases';

/** Other words have rules of their own, or name the category. */
const isContentWord = (word: Word | undefined): word is Word =>
  word?.wordClass === 'open' && !word.isCategoryNoun;

/** Returns `words` as links, apart from those that are not content words. */
export const toLinkWords = (
  words: readonly (Word | undefined)[],
  role: LinkWord['role'],
): LinkWord[] => words.filter(isContentWord).map(({ text }) => ({ text, role }));

/** Only an indefinite direct object brings in something new, as “a headache” does and “his turn” does not. */
function getRole(word: Word, link: readonly Word[]): LinkWord['role'] {
  if (isParticiple(word.text)) return 'verb';
  const isNew = link
    .slice(0, link.indexOf(word))
    .every(({ text, wordClass }) => wordClass === 'open' || /^an?$/.test(text));
  return isNew ? 'object' : 'head';
}

/** Whether `word` is a direct object whose complement is the item, as in “has the key to house 2”. */
function isGovernor(word: Word, link: readonly Word[], verb: Word | undefined): boolean {
  const index = link.indexOf(word);
  return (
    !isParticiple(word.text) &&
    !findLemma(LIGHT_VERBS, verb?.text ?? '') &&
    link[0].wordClass === 'determiner' &&
    link.slice(0, index).every(({ wordClass }) => wordClass !== 'preposition') &&
    /^(to|for)$/.test(link.at(index + 1)?.text ?? '')
  );
}

/** Returns what an amount is spent on, if `words` name it: `coat` in “for her coat”. */
export const findPurchase = (words: readonly Word[]): string | undefined =>
  /^(for|on)$/.test(words.at(0)?.text ?? '') ? words.findLast(isContentWord)?.text : undefined;

/** In “moved from house 2”, the preposition reverses the verb, and so needs support as a verb does. */
function toPrepositionLink({ text }: Word, verb: Word | undefined): LinkWord {
  const isDeparture = text === 'from' && findLemma(DEPARTURE_VERBS, verb?.text ?? '') !== undefined;
  return { text, role: isDeparture ? 'verb' : 'preposition' };
}

/** Returns `wrap` in “did not wrap the vase”, which may have been parsed as the object of “do”. */
function listSupportedVerbLinks({ verb, link, polarity }: Frame): LinkWord[] {
  const isAuxiliary = verb?.wordClass === 'logical' && !/^ha[sdv]/.test(verb.text);
  return isAuxiliary && polarity === 'negated' ? toLinkWords([link.at(0)], 'verb') : [];
}

/** Returns `will` in “will be a pilot” and `been` in “has been a pilot”, but not in “has been given”. */
const listTenseLinks = ({ tenseWord, verb }: Frame): LinkWord[] =>
  tenseWord && !(tenseWord.text === 'been' && verb) ? [{ text: tenseWord.text, role: 'verb' }] : [];

/** Returns `off` in “got off at”, and `there` in “was there at”. */
function listParticleLinks({ verb, link }: Frame): LinkWord[] {
  if (verb && !findLemma(MOTION_VERBS, verb.text)) return [];
  const pattern = verb ? /^(off|out|up|down|back)$/ : /^there$/;
  return link.flatMap(({ text }) => (pattern.test(text) ? { text, role: 'preposition' } : []));
}

/** Returns the verb of “has $5”, “left with $5” and “has more money”, where `nouns` are those of the object. */
export function listHoldingLinks(frame: Frame, nouns: readonly string[]): LinkWord[] {
  const { verb, link, subjectSort } = frame;
  const isHolding =
    subjectSort === 'person' &&
    verb !== undefined &&
    (link.at(-1)?.text === 'with' ||
      (findLemma(HOLDING_VERBS, verb.text) !== undefined &&
        link.every(({ wordClass }) => wordClass !== 'open'))) &&
    nouns.every((noun) => /^(money|cash)$/.test(noun) || isUnit(noun));
  return isHolding ? [{ text: verb.text, role: 'holding' }] : [];
}

/** Returns `ring` in “a ring worth $5”. */
const findValuedNoun = (link: readonly Word[]): string | undefined =>
  VALUATION_WORDS.has(link.at(-1)?.text ?? '')
    ? [link.at(-2)].find(isContentWord)?.text
    : undefined;

/** Returns the links for a subject whose head is the possession `noun`, if there is one. */
export const toOwnedLinks = (noun: string | undefined): LinkWord[] =>
  noun === undefined ? [] : [...toBearerLinks(noun), { text: noun, role: 'head' }];

/** Returns `darts` in “at darts” or “playing darts”, which says where or when a comparison holds. */
export function toOccasionLinks(words: readonly Word[]): LinkWord[] {
  const isInfinitive = words.at(0)?.text === 'to' && words.at(1)?.wordClass !== 'determiner';
  const noun = words.slice(1).findLast(({ wordClass }) => wordClass === 'open');
  return isInfinitive ? [] : toLinkWords([noun], 'occasion');
}

/** “Ana's favourite colour is black” says what “Ana likes black” does. */
const listFavouriteLinks = (nouns: readonly string[]): LinkWord[] =>
  nouns.filter((text) => /^favou?rite$/.test(text)).map((text) => ({ text, role: 'verb' }));

/** Returns `jacket` in “Ana's jacket is red”, and `drew` and `picture` in “drew a picture of the dog”. */
export function listLinkWords(frame: Frame): LinkWord[] {
  const { subjectSort, ownedNoun, verb, link, trailingWords = [] } = frame;
  // In “the key to house 2”, `house` may have been parsed as an infinitive.
  const last = link.findLast(
    ({ wordClass, isCategoryNoun }, index) =>
      wordClass === 'open' && !(isCategoryNoun && link[index - 1]?.text === 'to'),
  );
  const trailingWord = trailingWords.findLast(({ wordClass }) => wordClass === 'open');
  const preposition = link.findLast(
    ({ text, wordClass }) => wordClass === 'preposition' && text !== 'there',
  );
  const words = [
    ...toOwnedLinks(ownedNoun),
    ...(ownedNoun ? listFavouriteLinks(frame.contextWords) : []),
    ...toBearerLinks(findPurchase(trailingWords)),
    ...toBearerLinks(findValuedNoun(link)),
    ...toLinkWords([verb], 'verb'),
    ...listTenseLinks(frame),
    ...listSupportedVerbLinks(frame),
    ...listParticleLinks(frame),
    ...(last && isGovernor(last, link, verb) ? toLinkWords([last], 'governor') : []),
    ...toLinkWords([last], last ? getRole(last, link) : 'head'),
    ...(preposition ? [toPrepositionLink(preposition, verb)] : []),
    ...toLinkWords([trailingWord], 'modifier'),
    ...toOccasionLinks(trailingWords),
  ];
  return subjectSort === 'person'
    ? words
    : words.map((word) => (word.role === 'verb' ? { ...word, hasInanimateSubject: true } : word));
}
