// The senses in which a word beside a comparison gives its gap or its direction, and so cannot be skipped.
import { COMPARATIVES, DIRECTIONS, SUPERLATIVES } from '../vocabulary/comparison-words';
import { createWordSet } from '../vocabulary/patterns';
import { findLemma } from '../vocabulary/verbs';
import { isUnit, STEP_NOUNS } from './values';
import { ADVERB, BLOCKED, includesAny, LOGICAL, type Sense } from './word-context';

/** Nouns that leave the size of a gap open, as in “a tad older”. */
const VAGUE_DEGREE_NOUNS = createWordSet('bit fraction little lot shade smidge tad trifle while');

/** Verbs that take no object, so that a noun between one and a comparison is the unit of its gap. */
const INTRANSITIVE_VERBS = createWordSet(
  'am is are was were born seen scheduled arrive come live sit stand stay',
);

/** Verbs that take no object before a comparison of positions or sizes, unlike before “earlier”. */
const PLACEMENT_VERBS = createWordSet('end finish jump park place rank run sleep swim walk work');

/** “A fiver more” and “lives a flight above” are gaps. If their unit is unknown, they are not read. */
const gapUnit: Sense = ({ word, before: [article = '', verb = ''], after }) => {
  if (word.wordClass !== 'open' || !/^an?$/.test(article)) return false;
  if (isUnit(word.text) || STEP_NOUNS.has(word.text)) return false;
  if (word.sort === 'person' || VAGUE_DEGREE_NOUNS.has(word.text)) return false;
  const next = (after[0] === 'to' && after[1] === 'the' ? after[2] : after[0]) ?? '';
  if (/^(more|less|fewer)$/.test(next)) return word.sort === undefined && BLOCKED;
  const isTemporal = /^(before|after|earlier|later|sooner)$/.test(next);
  const isComparison = isTemporal || COMPARATIVES.has(next) || DIRECTIONS.has(next);
  const isIntransitive =
    findLemma(INTRANSITIVE_VERBS, verb) !== undefined ||
    (!isTemporal && findLemma(PLACEMENT_VERBS, verb) !== undefined);
  return isComparison && isIntransitive && !word.skipCost && BLOCKED;
};

/** “The morning after Bo” is the day after, unlike “in the morning after Bo”. */
const adjacentDay: Sense = ({ word, before: [article, preposition = ''], after, notations }) =>
  /^(morning|afternoon|evening)$/.test(word.text) &&
  article === 'the' &&
  !/^(in|during|of)$/.test(preposition) &&
  /^(before|after|following|preceding|prior)$/.test(after[0] ?? '') &&
  (notations.has('weekday') || notations.has('date')) && { text: 'day' };

const MUTUAL_DISTANCE =
  /\band\b.*\b(adjacent|adjoining|apart|consecutive(ly)?|successive|neighbou?r(s|ing)|each other|one another|after the other|side by side|back to back)\b.*([,;(]|\bwith\b)/;

/** In “Ana and Bo sat in adjacent rows, with Ana in front”, Ana is only in front of Bo. */
const positionInPair: Sense = ({ word, before, after: [next = ''] }) =>
  /^(first|second|last|front|back|top|bottom|left|right)$/.test(word.text) &&
  /^\p{P}?$/u.test(next) &&
  MUTUAL_DISTANCE.test(before.toReversed().join(' ')) &&
  BLOCKED;

/** Whether `text`, before `next`, belongs to its verb, as in “turned up last”. */
const isParticle = (text: string, next: string | undefined): boolean =>
  /^(up|down|back)$/.test(text) && !/^(from|of)$/.test(next ?? '');

/** In “Ana sat behind Bo, eating candy” and “…, in row 2”, the last phrase may describe either individual. */
const danglingModifier: Sense = ({ word, before, after, followingMention, headWord }) => {
  if (before[0] !== ',' || !followingMention || after.includes(',')) return false;
  const isModifier =
    /^(at|from|in|on|with)$/.test(word.text) ||
    (word.wordClass === 'open' && word.text.endsWith('ing'));
  // “With Cy last” is a clause.
  const isClause = headWord?.wordClass === 'logical' && /^[\p{L}\d]/u.test(headWord.text);
  const followsComparison = before.some(
    (text = '', index) =>
      (DIRECTIONS.has(text) && !isParticle(text, before[index - 1])) ||
      /^(than|next|next door|beside|beat)$/.test(text),
  );
  return isModifier && followsComparison && !(word.text === 'with' && isClause) && BLOCKED;
};

/** “Furthest from house 1” and “nearest Ana” measure from an item, which no rule reads. */
const relativeExtreme: Sense = ({ word, after, nextTokens, precedesMention }) =>
  /^(farthest|furthest|nearest|closest)$/.test(word.text) &&
  (nextTokens.some((token) => token.type === 'mention' && token.sort === 'person') ||
    (precedesMention &&
      /^(from|to|away|the)$/.test(after[0] ?? '') &&
      !includesAny(after.slice(0, 4), /^(is|was|has|had|left|right|top|bottom|front|back)$/))) &&
  BLOCKED;

/** “Pre-1990” and “sub-40” are bounds. */
const boundPrefix: Sense = ({ word, after: [next = ''] }) =>
  /^(pre|post|sub)$/.test(word.text) &&
  !word.isCategoryNoun &&
  /^[\d\p{Sc}]/u.test(next) &&
  BLOCKED;

/** “The age gap between A and B” is their difference. */
const gapNoun: Sense = ({ word, before: [previous], after: [next] }) =>
  word.text === 'gap' &&
  /^(age|price|time)$/.test(previous ?? '') &&
  next === 'between' && { ...LOGICAL, text: 'difference' };

/** “Ana and Bo share a wall” are adjacent, which a rule reads only before “with”. */
const sharedBoundary: Sense = ({ word, after: [article, noun = '', next] }) =>
  /^shared?$/.test(word.text) &&
  article === 'a' &&
  /^(fence|hedge|wall)$/.test(noun) &&
  next !== 'with' &&
  BLOCKED;

/** “The fewest of anyone” is the fewest of all. */
const superlativeDomain: Sense = ({ word, before, after: [next = ''] }) =>
  /^any(one|body)$/.test(word.text) &&
  before[0] === 'of' &&
  before.slice(1, 3).some((text = '') => SUPERLATIVES.has(text)) &&
  /^\p{P}?$/u.test(next) &&
  ADVERB;

/** The `back` of “got hers back” belongs to the verb, and is no end of an order. */
const returnParticle: Sense = ({ word, before: [previous = ''], nextWord }) =>
  word.text === 'back' &&
  /^(his|hers|theirs|mine|it|them)$/.test(previous) &&
  nextWord?.wordClass !== 'open' &&
  BLOCKED;

/** “Still had not come on Tuesday” is a bound, which denies the earlier days too. */
const pendingEvent: Sense = ({ word, before, after }) =>
  word.text === 'still' &&
  (before[0] === 'had' ? after[0] === 'not' : after[0] === 'had' && after[1] === 'not') &&
  BLOCKED;

export const COMPARISON_SENSES: readonly Sense[] = [
  returnParticle,
  pendingEvent,
  superlativeDomain,
  sharedBoundary,
  gapNoun,
  relativeExtreme,
  gapUnit,
  adjacentDay,
  positionInPair,
  danglingModifier,
  boundPrefix,
];
