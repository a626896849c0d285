// The senses in which a word that is usually logical or blocked changes nothing.
import { COMPARISON_VERBS } from '../vocabulary/comparison-words';
import { PERSON_NOUNS } from '../vocabulary/nouns';
import { isNumberWord } from '../vocabulary/numbers';
import { createWordSet } from '../vocabulary/patterns';
import {
  findLemma,
  isCommonVerb,
  isFiniteForm,
  isParticiple,
  isPastForm,
  WISH_VERBS,
} from '../vocabulary/verbs';
import { classifyWord } from '../vocabulary/word-classes';
import {
  ADVERB,
  BLOCKED,
  includesAny,
  isInsideMatch,
  LOGICAL,
  OPEN,
  NEGATION,
  type Sense,
} from './word-context';

/** Words after which “to be” states a fact. */
const FACTIVE_WORDS = createWordSet(`amused annoyed astonished booked chosen delighted disappointed
  embarrassed excited fortunate glad happy honored honoured lucky picked pleased proud relieved
  scheduled selected slated surprised thrilled`);

/** “The last design to be inked”, “was delighted to be cast as the corpse”. */
const passiveInfinitive: Sense = ({ word, before, after: [next = ''] }) => {
  if (word.text !== 'be' || before[0] !== 'to' || !isParticiple(next)) return false;
  const isRanked = before
    .slice(1, 4)
    .some((text = '') => /^(last|next|final|earliest|latest)$/.test(text) || isNumberWord(text));
  const isFact = FACTIVE_WORDS.has(before[1] ?? '') && !includesAny(before, NEGATION);
  return (isRanked || isFact) && ADVERB;
};

/** “Was claimed on Monday” and “claimed the prize” report no speech. */
const collection: Sense = ({ word, before, after }) =>
  /^claim(s|ed)?$/.test(word.text) &&
  (includesAny(before.slice(0, 2), /^(is|are|was|were|be)$/) ||
    /^(the|his|her|their|first|second|third)$/.test(after[0] ?? '')) &&
  !includesAny(after, /^(to|that|is|are|was|were|has|had|he|she|belong(s|ed))$/) &&
  OPEN;

/** “Envied the man who…” relates two people. */
const envy: Sense = ({ word, after: [, noun = ''], nextTokens }) =>
  /^env(y|ies|ied)$/.test(word.text) &&
  (PERSON_NOUNS.has(noun) ||
    nextTokens.some((token) => token.type === 'mention' && token.sort === 'person')) &&
  OPEN;

/** “Touches nothing but cocoa”, “the guest hoping to see a whale”. */
const definingWish: Sense = ({ word, before: [noun = '', article], after: [next] }) =>
  findLemma(WISH_VERBS, word.text) !== undefined &&
  ((word.text.startsWith('touch') && next === 'nothing but') ||
    (word.text.endsWith('ing') &&
      article === 'the' &&
      (PERSON_NOUNS.has(noun) || noun === 'one'))) &&
  OPEN;

/** “Drinks only tea”: no individual has two items of a category. */
const soleItem: Sense = ({ word, before, after, followingMention }) => {
  const [verb = ''] = before;
  return (
    word.text === 'only' &&
    isCommonVerb(verb) &&
    !findLemma(COMPARISON_VERBS, verb) &&
    followingMention?.kind === 'item' &&
    followingMention.sort === 'attribute' &&
    followingMention.form !== 'value' &&
    !includesAny(before, NEGATION) &&
    !includesAny(after.slice(0, 1), /^(one|if|when)$/) &&
    ADVERB
  );
};

const EXCLUSION = /\band nothing else(?= ?\.?$)/g;

/** “Sells bread and nothing else” gives the item, whereas “next to the cat and nothing else” also denies a neighbour. */
const idleExclusion: Sense = (context) =>
  /^(and|nothing|else)$/.test(context.word.text) &&
  isInsideMatch(context, EXCLUSION) &&
  context.before.every(
    (text = '') => /^(and|nothing|has|had)$/.test(text) || classifyWord(text) !== 'logical',
  ) &&
  ADVERB;

const RETURN_VERBS = createWordSet('arrive bring come fly get give go hand head post send travel');

/** Verbs whose subject no longer has an object that precedes “back”. */
const RETURNING_VERBS = createWordSet('give hand post put send take');

/** “Was handed back on Monday” and “got her case back” are no positions. “Took the vase back” returns it. */
const returnParticle: Sense = ({ word, before, after: [next = ''] }) => {
  if (word.text !== 'back') return false;
  const hasObject = /^(the|his|her|their)$/.test(before[1] ?? '');
  const verb = before[hasObject ? 2 : 0] ?? '';
  if (hasObject && findLemma(RETURNING_VERBS, verb)) return BLOCKED;
  const lemma = findLemma(RETURN_VERBS, verb);
  const isAdverbial =
    /^(|on|at|in|by|first|last|before|after|earlier|later|sooner)$/.test(next) ||
    isNumberWord(next);
  return !!lemma && (isAdverbial || (lemma === 'bring' && /^(the|an?)$/.test(next))) && ADVERB;
};

const PRICE_NOUN = /^(price|bill|fee|fare|cost|estimate|quote|charge|rent|rate|fine)s?$/;

/** “The steepest estimate” is the dearest, unlike “the steepest trail”. */
const steepPrice: Sense = ({ word, before, after }) =>
  /^(steep|stiff)(er|est)$/.test(word.text) &&
  includesAny([after[0], ...before.slice(0, 4)], PRICE_NOUN) && {
    wordClass: 'logical',
    text: word.text.replace(/steep|stiff/, 'dear'),
  };

/** “Came out after 30 minutes” gives that duration, whereas “some time after 30 minutes” is a bound. */
const elapsedTime: Sense = ({ word, before, after: [, unit = ''], nextTokens }) => {
  const isElapsed =
    word.text === 'after' &&
    /^(second|minute|hour|day|night|week|month|year)s$/.test(unit) &&
    nextTokens.some((token) => token.type === 'mention' && token.form === 'value');
  if (!isElapsed || includesAny(before, /^(still|some ?time|well|long)$/)) return false;
  return includesAny(before, NEGATION) ? BLOCKED : { wordClass: 'preposition', text: 'in' };
};

/** “Wants skates” gives the item in a puzzle about wishes, if its link is supported. */
const presentWish: Sense = ({ word, before: [previous = ''] }) =>
  (/^(wants|hopes|wishes)$/.test(word.text) || (word.text === 'hoping' && previous === 'is')) &&
  OPEN;

/** In “filled hers with apple” and “and sealed them with a gold lid”, the object is the subject's own. */
const ownObject: Sense = ({ word, before, after: [next = ''], nextTokens }) => {
  const [verb = '', link] = before;
  // “Before Di had hers”, “than Di paid for hers”.
  if (
    word.text === 'hers' &&
    /^(ha[sd]|(paid|got) for)$/.test(verb === 'for' ? `${link} for` : verb)
  )
    return includesAny(before.slice(2, 6), /^(than|before|after)$/) && ADVERB;
  if (classifyWord(verb) !== 'open' || !(isFiniteForm(verb) || link === 'not')) return false;
  if (/^(hers|theirs)$/.test(word.text))
    return /^[\p{L}\d]/u.test(next) && !includesAny(before, /^(and|but|while|;)$/) && ADVERB;
  const isOwn = word.text === 'his' || (/^(it|them)$/.test(word.text) && link === 'and');
  return isOwn && /^(with|for|from|home)$/.test(next) && nextTokens.length === 0 && ADVERB;
};

const IMPRESSION_VERBS = createWordSet(
  'amaze astonish dazzle delight entertain impress surprise wow',
);

/** “Amazed everyone with magic” relates nobody. */
const audience: Sense = ({ word, before: [verb = ''] }) =>
  /^every(one|body)$/.test(word.text) && findLemma(IMPRESSION_VERBS, verb) !== undefined && ADVERB;

/** “The lady having a perm”, unlike “having lost the cat” and “having to wait”. */
const possessiveParticiple: Sense = ({
  word,
  before: [noun = '', article],
  after: [next = ''],
  followingMention,
}) =>
  word.text === 'having' &&
  article === 'the' &&
  (noun === 'one' || classifyWord(noun) === 'open') &&
  followingMention !== undefined &&
  !/^(to|no|not|had|been)$/.test(next) &&
  !isPastForm(next) &&
  OPEN;

/** Adjectives that describe a thing, and unlike “alleged” cast no doubt on what it is. */
const DESCRIPTIVE_ADJECTIVES = createWordSet(`abandoned banned cancelled canceled discarded escaped
  forbidden forgotten missed missing neglected overlooked postponed unclaimed unwanted busy fearless flawless hapless
  luckless mischievous outrageous outspoken priceless reckless reluctant restless tireless unexpected
  unflappable unfortunate unhappy unlucky unruly untidy`);

/** “The forgotten password” names the password. */
const descriptiveAdjective: Sense = ({ word, before: [article = ''], nextTokens }) =>
  DESCRIPTIVE_ADJECTIVES.has(word.text) &&
  /^(the|an?|his|her|'s)$/.test(article) &&
  nextTokens.some(({ type }) => type === 'mention') &&
  OPEN;

const EXCESS = /(?<=\b(is|are|was|were) )((far|much) )?too \w+(?= for an? )/g;

/** Matches the name of a category whose item the subject may be: “is too big for a poodle”. */
const KIND_CATEGORY =
  /\b(animal|bird|breed|cat|dog|kind|make|model|pet|species|type|variet|vehicle)/;

/** “Was too big for a wrist” denies the item, whereas “too big for Ana” may be said of her own hat. */
const excess: Sense = (context) => {
  const { word, before, after, nextMention, categoryNames } = context;
  const isExcess =
    [before[0], word.text, after[0]].includes('too') &&
    isInsideMatch(context, EXCESS) &&
    nextMention?.form === 'common' &&
    nextMention.sort !== 'person' &&
    !KIND_CATEGORY.test(categoryNames.get(nextMention.categoryId) ?? '') &&
    !includesAny([...before, ...after], /^(but|yet|(al)?though|anyway|still|of|with|,)$/);
  return isExcess && (word.text === 'too' ? { ...LOGICAL, text: 'not' } : ADVERB);
};

export const HARMLESS_SENSES: readonly Sense[] = [
  possessiveParticiple,
  descriptiveAdjective,
  excess,
  passiveInfinitive,
  collection,
  envy,
  definingWish,
  soleItem,
  idleExclusion,
  returnParticle,
  steepPrice,
  elapsedTime,
  presentWish,
  ownObject,
  audience,
];
