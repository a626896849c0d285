// The senses in which a word that is usually skipped must be used, or cannot be read.
import { POSITIVES } from '../vocabulary/comparison-words';
import { isNumberWord } from '../vocabulary/numbers';
import { isCommonVerb, VERB_NEGATION } from '../vocabulary/verbs';
import { BLOCKED, includesAny, LOGICAL, type Sense } from './word-context';

/** A modal of possibility asserts something only in a negative sentence. */
export const possibility: Sense = ({ word, before, after }) => {
  if (word.text === 'should') return after[0] !== 'have' && after[1] !== 'have' && LOGICAL;
  if (word.text === 'may') return after[0] === 'not' && after[1] !== 'have' && LOGICAL;
  if (word.text === 'would')
    return (
      VERB_NEGATION.test(after[0] ?? '') &&
      (after[1] !== 'have' || /^(the|an?)$/.test(after[2] ?? '')) &&
      LOGICAL
    );
  const isPossibility =
    word.text === 'could' ||
    (word.text === 'can' && /^(be|have|come|go|sit)$/.test(after[0] ?? ''));
  const negation = /^(not|never|no|neither|nobody|none|only)$/;
  return isPossibility && !includesAny([...before, ...after.slice(0, 4)], negation) && BLOCKED;
};

/** The first word of “as tall as”. */
export const equative: Sense = ({ word, after: [next = '', link] }) =>
  word.text === 'as' && (POSITIVES.has(next) || link === 'as') && LOGICAL;

/** “By Thursday” is a deadline, and “by two points” a margin. */
export const limit: Sense = ({ word, after: [next = ''], nextTokens }) =>
  word.text === 'by' &&
  (/^(at (least|most)|more|less|exactly|just|only)$/.test(next) ||
    nextTokens.some(({ type }) => type === 'point' || type === 'amount')) &&
  !nextTokens.some((token) => token.type === 'mention' && token.form === 'proper') &&
  LOGICAL;

/** “Up to $15” is a bound, and “from Wednesday on” a range. */
export const rangeBound: Sense = ({
  word,
  before,
  after: [next = '', value = ''],
  followsMention,
}) =>
  ((word.text === 'up' && next === 'to' && (isNumberWord(value) || /^[\d\p{Sc}]/u.test(value))) ||
    (/^(upwards?|onwards?)$/.test(word.text) && (followsMention || next === 'of')) ||
    (/^(on|up)$/.test(word.text) &&
      followsMention &&
      includesAny(before, /^from$/) &&
      /^\p{P}?$/u.test(next))) &&
  LOGICAL;

/** “A minimum $15” and “$15 max” are bounds. */
export const boundNoun: Sense = ({ word, nextTokens, followsMention }) =>
  /^(max|maximum|minimum)$/.test(word.text) &&
  !word.isCategoryNoun &&
  (followsMention || nextTokens.some(({ type }) => type === 'amount')) &&
  LOGICAL;

/** “Was going to speak” does not assert speaking. “Was going to Paris” asserts the destination. */
export const pastIntention: Sense = ({ word, before, after: [next = '', verb = ''] }) =>
  word.text === 'going' &&
  /^(was|were)$/.test(before[0] ?? '') &&
  next === 'to' &&
  isCommonVerb(verb) &&
  BLOCKED;

/** In “$5 off”, “$5 short”, “change from $5” and “an extra $5”, the amount is not the value of its category. */
export const valueOffset: Sense = ({ word, followsMention, nextTokens, after }) =>
  (followsMention
    ? /^(off|change|discount|extra|surcharge|deposit|refund)$/.test(word.text) ||
      (word.text === 'short' && after[0] !== 'of')
    : (word.text === 'change' && /^(from|for|out)$/.test(after[0] ?? '')) ||
      (/^(extra|additional)$/.test(word.text) &&
        nextTokens.some(({ type }) => type === 'amount'))) &&
  !word.isCategoryNoun &&
  BLOCKED;

/** “Has $5 left” gives a remainder. */
export const remainder: Sense = ({ word, before, after: [next = ''], followsMention }) =>
  word.text === 'left' &&
  followsMention &&
  includesAny(before.slice(0, 4), /^(has|have|had)$/) &&
  /^(\p{P}?|over)$/u.test(next) &&
  BLOCKED;

const PERIODS_BY_NOTATION = Object.entries({
  clock: /^(morning|afternoon|early|late)$/,
  weekday: /^(week(end|day)s?|midweek)$/,
  month: /^(spring|summer|autumn|fall|winter)$/,
});

/** “At the weekend” selects some of the items of a category of days. */
export const vaguePeriod: Sense = ({ word, notations, commonPeriod, followsMention, before }) =>
  !followsMention &&
  // In “later in the morning than Bo” and “the last of the morning”, a period selects nothing.
  !/^the in (earlier|later)\b/.test(before.join(' ')) &&
  !(word.text === commonPeriod && before[1] === 'of') &&
  !/^(this|that|one)$/.test(before[0] ?? '') &&
  PERIODS_BY_NOTATION.some(
    ([notation, pattern]) => notations.has(notation) && pattern.test(word.text),
  ) &&
  LOGICAL;

/**
 * “Later in the day” compares no days, and the first listed month need not be “the first month of
 * the year”. From Thursday to Monday, the list's order is not the order “in the week”.
 */
export const calendarPeriod: Sense = ({ word, notations, crossedPeriods, before }) => {
  const context = before.join(' ');
  const isTimeOfDay =
    word.text === 'day' &&
    /^the in (earlier|later)\b/.test(context) &&
    (notations.has('weekday') || notations.has('date'));
  const isTimeOfYear =
    word.text === 'year' && /^the of (start|beginning|end|month (first|last))\b/.test(context);
  const isDayOfLongerPeriod =
    /^(month|year)$/.test(word.text) && /^the of day (first|last)\b/.test(context);
  const isCrossed = crossedPeriods.has(word.text) && /^the (of|in)\b/.test(context);
  return (isTimeOfDay || isTimeOfYear || isDayOfLongerPeriod || isCrossed) && BLOCKED;
};

/** “Dropped chess” and “left the choir” take an item away. */
export const withdrawal: Sense = ({ word, after: [next = ''], nextTokens, followingMention }) =>
  /^(left|leaves|dropped|drops)$/.test(word.text) &&
  followingMention?.form === 'common' &&
  (next === 'the' || nextTokens.includes(followingMention)) &&
  BLOCKED;

/** “About 23”, “23-odd” and “23 last year” are not 23. */
export const inexactValue: Sense = ({ word, before, nextTokens, followsMention }) =>
  ((/^(about|around|round)$/.test(word.text) &&
    !word.isCategoryNoun &&
    before[0] !== 'in' &&
    nextTokens.some(({ type }) => type === 'amount' || type === 'point') &&
    !nextTokens.some((token) => token.type === 'mention' && token.form !== 'value')) ||
    (word.text === 'odd' && followsMention && /^\d+$/.test(before[0] ?? '')) ||
    (word.text === 'last year' && (followsMention || /^(was|were)$/.test(before[0] ?? '')))) &&
  BLOCKED;

/** “Her old car” may not be her car. */
export const formerPossession: Sense = ({ word, before, nextTokens }) =>
  word.text === 'old' &&
  /^(his|her|their)$/.test(before[0] ?? '') &&
  nextTokens.some(({ type }) => type === 'mention') &&
  BLOCKED;

/** “Under the white lid” may mean having that lid, where lids are a category. */
export const covering: Sense = ({ word, after, followingMention, headWord }) =>
  word.text === 'under' &&
  after[0] === 'the' &&
  followingMention?.form === 'common' &&
  headWord?.isCategoryNoun === true &&
  headWord.sort === 'attribute' &&
  BLOCKED;

/** “Not much older” does not deny being older. */
export const deniedDegree: Sense = ({ word, before }) =>
  /^(much|far|way|well|slightly|long|many|lot)$/.test(word.text) &&
  before.slice(0, 3).includes('not') &&
  !/^(as|so)$/.test(before[0] ?? '') &&
  BLOCKED;

/** “Fell short of Bo” compares. */
export const shortfall: Sense = ({ word, after }) =>
  /^(short|shy)$/.test(word.text) && after[0] === 'of' && LOGICAL;

const COPULA_OR_CLITIC = /^(is|are|was|were|be|'s)$/;

/** “Like” is a verb except in “is like Bo” and “Ana, like Bo”. */
export const likeness: Sense = ({ word, before }) => {
  const previous = before.find((text) => text !== 'not' && text !== 'just') ?? ',';
  return word.text === 'like' && (previous === ',' || COPULA_OR_CLITIC.test(previous)) && LOGICAL;
};
