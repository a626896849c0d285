// The senses in which a word narrows a denial, adds an exclusion, or moves a fact to another time.
import { POSITION_NOUNS, RESULT_NOUNS } from '../vocabulary/nouns';
import { isNumberWord } from '../vocabulary/numbers';
import { createWordSet } from '../vocabulary/patterns';
import {
  findLemma,
  isCommonVerb,
  isParticiple,
  PREFERENCE_VERBS,
  VERB_NEGATION,
} from '../vocabulary/verbs';
import { BLOCKED, includesAny, type Sense } from './word-context';

const FOCUS_ADVERB =
  /^(always|constantly|definitely|certainly|surely|obviously|clearly|evidently|simply|merely|quite|entirely|completely)$/;

/** “Not always” and “not definitely” deny only the adverb. “Not even 30” is less than 30. */
const deniedAdverb: Sense = ({ word, before, nextTokens }) =>
  before[0] === 'not' &&
  (FOCUS_ADVERB.test(word.text) ||
    (word.text === 'even' && nextTokens.some(({ type }) => type === 'amount'))) &&
  BLOCKED;

/** “Does not have to be the baker” denies only the necessity. With “until”, it gives a time. */
const deniedNecessity: Sense = ({ word, before, after }) =>
  /^(have|need|required|obliged|forced|guaranteed|certain|sure|known)$/.test(word.text) &&
  before[0] === 'not' &&
  after[0] === 'to' &&
  !after.includes('until') &&
  !/^wait as \w+ as\b/.test(after.slice(1).join(' ')) &&
  BLOCKED;

/** “Not only Ana is older” says that someone else is, whom only a second part can name. */
const unpairedCorrelative: Sense = ({ word, after }) =>
  word.text === 'not only' && !includesAny(after, /^(but|also|too|as well)$/) && BLOCKED;

/** “Only lives next to Bo” denies any other neighbour. */
const exclusiveRelation: Sense = ({ word, after }) =>
  word.text === 'only' &&
  isCommonVerb(after[0] ?? '') &&
  /^(next|next door|beside|adjacent|alongside|above|below|behind|ahead)$/.test(after[1] ?? '') &&
  BLOCKED;

/** “One day Ana will…” is no date, and “one” is no value. */
const indefiniteFuture: Sense = ({ word, before, after }) =>
  word.text === 'day' &&
  /^(one|some)$/.test(before[0] ?? '') &&
  (before.includes('will') || after.includes('will')) &&
  !/^(before|after|earlier|later|sooner|prior|ahead|behind|apart|longer|more|less|fewer|shorter)/.test(
    after[0] ?? '',
  ) &&
  BLOCKED;

/** “Is going on 30” is not yet 30. */
const approachedValue: Sense = ({ word, after: [next, value = ''], notations }) =>
  word.text === 'going' &&
  next === 'on' &&
  /^\d+$/.test(value) &&
  !notations.has('date') &&
  BLOCKED;

/** “Ana's first pet” is first among her own, unlike “Ana's first place”. */
const ownSequence: Sense = ({ word, before: [ordinal, owner = ''] }) =>
  word.wordClass === 'open' &&
  ordinal === 'first' &&
  /^('s|his|her)$/.test(owner) &&
  !POSITION_NOUNS.has(word.text) &&
  !RESULT_NOUNS.has(word.text) &&
  BLOCKED;

/** “Half as much again” is one and a half times as much. */
const addedMultiple: Sense = ({ word, before }) =>
  word.text === 'again' && before.slice(0, 3).includes('as') && BLOCKED;

/** Verbs whose denial also denies their infinitive: “did not manage to”, unlike “did not hesitate to”. */
const IMPLICATIVE_VERBS =
  createWordSet(`agree allow appear arrange ask assign book bother care choose
  come dare decide elect get go happen like live manage need offer opt permit pick prefer schedule seem
  select stay travel turn volunteer want wish`);

/** “Didn't hesitate to order tea” denies only its first verb. */
const deniedControlVerb: Sense = ({ word, before, after: [link, verb = ''], nextTokens }) =>
  word.wordClass === 'open' &&
  VERB_NEGATION.test(before[0] ?? '') &&
  link === 'to' &&
  isCommonVerb(verb) &&
  !isParticiple(verb) &&
  !isParticiple(word.text) &&
  !findLemma(IMPLICATIVE_VERBS, word.text) &&
  nextTokens.length === 0 &&
  BLOCKED;

const ATTITUDE =
  /^(happy|proud|pleased|delighted|thrilled|satisfied|part|regret|trouble|difficulty)$/;

/** “Is not happy with the dog” and “doesn't like living on floor 2” presuppose the item. */
const deniedAttitude: Sense = ({ word, before: [previous = ''], after: [next = ''] }) =>
  /^(not|never|no)$/.test(previous) &&
  (ATTITUDE.test(word.text) ||
    (findLemma(PREFERENCE_VERBS, word.text) !== undefined &&
      /^(living|having|owning|working)$/.test(next))) &&
  BLOCKED;

/** “Has not turned 28”, “has already turned 28” and “did not reach 18” are bounds. */
const reachedValue: Sense = ({ word, before: [previous = ''], nextTokens }) =>
  /^(turned|reach(ed)?|attain(ed)?|break|crack)$/.test(word.text) &&
  /^(not|never|already)$/.test(previous) &&
  nextTokens.some(({ type }) => type === 'amount') &&
  BLOCKED;

/** “Already has a lamp” is a reason to choose something else. */
const priorPossession: Sense = ({ word, after: [verb = '', article = ''] }) =>
  word.text === 'already' && /^(ha[sd]|owns|owned)$/.test(verb) && /^an?$/.test(article) && BLOCKED;

/** “Ana's dream job” and “Ana's old job” are not her job. */
const unrealPossession: Sense = ({ word, before: [owner = ''], nextWord }) =>
  /^(ideal|dream|old|previous|future|childhood)$/.test(word.text) &&
  /^('s|his|her|their)$/.test(owner) &&
  nextWord?.isCategoryNoun === true &&
  !word.isCategoryNoun &&
  BLOCKED;

/** “Beat the Pacers record” compares with another contest, and “10 in the first half” is part of a score. */
const otherContest: Sense = ({ word, before, after }) =>
  ((word.text === 'record' && includesAny(before, /^(beats?|beaten|broke|breaks?|broken)$/)) ||
    (word.text === 'half' && after[0] !== 'of' && includesAny(before, /^scored?s?$/))) &&
  !word.isCategoryNoun &&
  BLOCKED;

/** “Drinks little coffee” nearly denies the item. */
const scarcity: Sense = ({ word, before: [verb = ''], nextTokens }) =>
  word.text === 'little' &&
  isCommonVerb(verb) &&
  nextTokens.some((token) => token.type === 'mention' && token.form === 'common') &&
  BLOCKED;

/** “Lives miles from Paris” is elsewhere. */
const remoteness: Sense = ({ word, before: [previous = ''], after: [next] }) =>
  next === 'from' &&
  ((word.text === 'way' && previous === 'long') ||
    (word.text === 'miles' && !isNumberWord(previous) && !/^\d/.test(previous))) &&
  BLOCKED;

export const SCOPE_SENSES: readonly Sense[] = [
  deniedAdverb,
  deniedNecessity,
  unpairedCorrelative,
  exclusiveRelation,
  indefiniteFuture,
  approachedValue,
  ownSequence,
  addedMultiple,
  deniedControlVerb,
  deniedAttitude,
  reachedValue,
  priorPossession,
  unrealPossession,
  otherContest,
  scarcity,
  remoteness,
];
