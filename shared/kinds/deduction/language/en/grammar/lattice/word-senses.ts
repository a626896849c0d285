// Reclassifies the words whose class depends on their neighbours: “left” is a side or a verb.
import { SUPERLATIVES } from '../vocabulary/comparison-words';
import { RELATION_NOUNS } from '../vocabulary/nouns';
import { isNumberWord } from '../vocabulary/numbers';
import { createWordSet } from '../vocabulary/patterns';
import { getSingular } from '../vocabulary/singular';
import {
  COPULA,
  findLemma,
  isCommonVerb,
  isPastForm,
  PREFERENCE_VERBS,
  VERB_NEGATION,
  WISH_VERBS,
} from '../vocabulary/verbs';
import { COMPARISON_SENSES } from './comparison-senses';
import { HARMLESS_SENSES } from './harmless-senses';
import { NARRATIVE_SENSES } from './narrative-senses';
import { PRONOUN_SENSES } from './pronoun-senses';
import { PUZZLE_SENSES } from './puzzle-senses';
import { SCOPE_SENSES } from './scope-senses';
import {
  boundNoun,
  covering,
  deniedDegree,
  equative,
  formerPossession,
  inexactValue,
  likeness,
  limit,
  pastIntention,
  possibility,
  rangeBound,
  remainder,
  valueOffset,
  withdrawal,
  calendarPeriod,
  vaguePeriod,
  shortfall,
} from './strict-senses';
import { SUBSET_SENSES } from './subset-senses';
import { TEMPORAL_SENSES } from './temporal-senses';
import type { Word } from './tokens';
import {
  ADVERB,
  includesAny,
  LOGICAL,
  OPEN,
  PREPOSITION,
  type Sense,
  type WordContext,
} from './word-context';

const WORDS_BEFORE_SIDE =
  createWordSet(`the far extreme 's his her its their my farther further more
  immediate immediately directly just somewhere is are was were not on to or nor from either neither`);
const WORDS_AFTER_SIDE = createWordSet('of end hand side most or nor than out');

const followsCopula = (before: WordContext['before']): boolean =>
  COPULA.test(before.find((text) => text !== 'not') ?? '');

/** “Ana left at noon”. */
const departure: Sense = ({ word, before: [previous = ''], after: [next = ''] }) =>
  word.text === 'left' &&
  !WORDS_BEFORE_SIDE.has(previous) &&
  !WORDS_AFTER_SIDE.has(next) &&
  !/^(sit|sat|stand|stood|live)/.test(previous) &&
  OPEN;

/** “Was left on the bus” gives a location, as “was kept” does, and is no side. */
const passiveLeft: Sense = ({ word, before, after: [next = '', object = ''] }) =>
  word.text === 'left' &&
  followsCopula(before) &&
  /^(at|by|for|in|on|to|with)$/.test(next) &&
  !/^(right|\d+)$/.test(object) &&
  !isNumberWord(object) && { ...OPEN, text: 'kept' };

/** “Likes tea best”. */
const preference: Sense = ({ word, before, nextWord }) =>
  /^(best|most)$/.test(word.text) &&
  (nextWord?.wordClass !== 'open' || isCommonVerb(nextWord.text)) &&
  before.some((text = '') => findLemma(PREFERENCE_VERBS, text)) &&
  ADVERB;

/** “First climbed by”, “the final score”. */
const nonPosition: Sense = ({
  word,
  before: [previous = ''],
  after: [next = '', link],
  nextWord,
}) =>
  ((word.text === 'first' &&
    isPastForm(next) &&
    link === 'by' &&
    !/^(came|finished)$/.test(previous)) ||
    (word.text === 'final' && /^(score|word|answer|bill|mark|grade|total)/.test(next)) ||
    (word.text === 'top' && next.startsWith('speed') && nextWord?.isCategoryNoun === true)) &&
  OPEN;

/** “The five”, in a puzzle of five. */
const groupSize: Sense = ({ value, individualCount, before: [previous = ''] }) =>
  value === individualCount && /^(the|all|of all|our|these)$/.test(previous) && OPEN;

const code: Sense = ({ isAttached, value }) => isAttached && value !== undefined && OPEN;

/** “The friend who…” is one of the individuals, and “150 friends” are a quantity. */
const unrelatedRelative: Sense = ({ word, before, after: [next = ''] }) => {
  if (!RELATION_NOUNS.has(getSingular(word.text)) || /^(of|to|'s)$/.test(next)) return false;
  if (includesAny(before.slice(0, 2), /^\d/)) return OPEN;
  return /^(the|our)$/.test(before[0] ?? '') && { ...OPEN, sort: 'person' };
};

/** “The neighbour who…” and “three different neighbours” are individuals, and are next to nobody. */
const unrelatedNeighbour: Sense = ({ word, before: [previous], after: [next] }) =>
  /^neighbou?rs?$/.test(word.text) &&
  (previous === 'different' || (previous === 'the' && next === 'who')) && {
    ...OPEN,
    sort: 'person',
  };

/** “Rusty's partner” has Rusty, if that is a named thing such as a robot or a horse. */
const thingPartner: Sense = ({ word, before: [previous], earlierMentions }) =>
  word.text === 'partner' &&
  previous === "'s" &&
  earlierMentions.at(0)?.form === 'proper' &&
  earlierMentions[0].sort === 'attribute' && { ...OPEN, sort: 'person' };

/** “The child who wants a kite” identifies a child, and “never touches port” denies it. */
const harmlessWish: Sense = ({ word, before, after, hasSpatialOrder }) => {
  const [previous = '', earlier] = before;
  // “Does not touch the red book” may deny adjacency.
  if (hasSpatialOrder && word.text === 'touch' && after[0] === 'the') return false;
  const isDenied =
    VERB_NEGATION.test(previous) ||
    (/^n?or$/.test(previous) && includesAny(before.slice(1, 5), /^(never|neither)$/));
  return (
    findLemma(WISH_VERBS, word.text) !== undefined &&
    (isDenied || (/^(who|that|whoever)$/.test(previous) && earlier !== ',' && earlier !== '(')) &&
    OPEN
  );
};

/** “Is used to treat”. */
const passiveUse: Sense = ({ word, before }) =>
  word.text === 'used to' &&
  followsCopula(before) && {
    ...OPEN,
    text: 'used',
  };

/** “The former nurse” names a nurse, in a puzzle about what people once were. */
const formerRole: Sense = ({ word, before, nextTokens }) =>
  /^(former|ex)$/.test(word.text) &&
  before[0] === 'the' &&
  nextTokens.some(({ type }) => type === 'mention') &&
  OPEN;

/** “The side that won”, “a watering can”. */
const plainNoun: Sense = ({ word, before: [previous = ''], after: [next = ''] }) =>
  ((word.text === 'side' && previous === 'the' && /^(that|who|which)$/.test(next)) ||
    (/^trails?$/.test(word.text) &&
      (/^(the|a|'s)$/.test(previous) || isNumberWord(previous) || word.isCategoryNoun === true)) ||
    (/^trail(s|ed)$/.test(word.text) && /^(in|home)$/.test(next)) ||
    (word.text === 'total' && (SUPERLATIVES.has(previous) || previous === "'s")) ||
    (word.text === 'can' && (next === 'of' || previous.endsWith('ing')))) &&
  OPEN;

/** “Came over from”, “lives 3 km away”. */
const particle: Sense = ({ word, before, after: [next = ''], nextTokens }) =>
  ((/^(over|back)$/.test(word.text) && /^(from|to|home|with)$/.test(next)) ||
    (word.text === 'straight' &&
      /^(to|for|into|home)$/.test(next) &&
      isCommonVerb(before[0] ?? '') &&
      !/^(sit|sat|st[ao]|li[ve])/.test(before[0] ?? '')) ||
    (word.text === 'away' &&
      ((/^(|for|twice|longer|with|to|earlier|later|in|on)$/.test(next) &&
        !/^(do|does|did|done)$/.test(before[0] ?? '')) ||
        nextTokens.some(({ type }) => type === 'amount') ||
        includesAny(before, /^g[eo]t$/) ||
        /^(first|last)$/.test(before[0] ?? '')))) &&
  ADVERB;

/** “Right in the middle”. */
const emphasis: Sense = ({ word, after }) =>
  /^(right|exactly|directly)$/.test(word.text) &&
  /^(in|at) the (middle|cent|end|top|bottom|front|back)/.test(after.slice(0, 3).join(' ')) &&
  ADVERB;

const isBareValue = (tokens: WordContext['nextTokens'], after: WordContext['after']): boolean =>
  tokens.some((token) => token.type === 'mention' && token.form === 'value') &&
  !includesAny(after.slice(0, 5), /^(than|of|between|other|others)$/);

/** “Speaks only on Monday”, “weighed only 2 lb”, “does not have any cats”. */
const redundantQuantifier: Sense = ({ word, before, after, nextTokens }) =>
  (word.text === 'only' &&
    before.length > 0 &&
    /^(on|in|at|after|before)$/.test(after[0] ?? '') &&
    ADVERB) ||
  (/^(only|just)$/.test(word.text) &&
    before.length > 0 &&
    isBareValue(nextTokens, after) &&
    ADVERB) ||
  (word.text === 'any' &&
    includesAny(before, VERB_NEGATION) &&
    nextTokens.some(({ type }) => type === 'mention') && { wordClass: 'determiner' });

/** “Does not even like cats”. */
const evenAdverb: Sense = ({ word, before, after: [next = ''] }) =>
  word.text === 'even' &&
  !/^(number|if|though|when|or|and|$)/.test(next) &&
  !/^(an|the|or|nor)$/.test(before[0] ?? '') &&
  ADVERB;

/** “Poured tea over the plant”, “across the room”. */
const plainPreposition: Sense = ({ word, after, followingMention }) =>
  /^(over|across)$/.test(word.text) &&
  after[0] === 'the' &&
  !followingMention &&
  !includesAny(after, /^(from|who|that|with|in)$/) &&
  PREPOSITION;

/** Skipping the adjective of “the far end” would leave either end. */
const particularEnd: Sense = ({ word, after }) =>
  word.text === 'far' && after[0] === 'end' && LOGICAL;

const SENSES: readonly Sense[] = [
  ...SCOPE_SENSES,
  ...SUBSET_SENSES,
  ...PUZZLE_SENSES,
  ...PRONOUN_SENSES,
  ...COMPARISON_SENSES,
  ...TEMPORAL_SENSES,
  ...NARRATIVE_SENSES,
  plainPreposition,
  particularEnd,
  deniedDegree,
  inexactValue,
  rangeBound,
  boundNoun,
  valueOffset,
  remainder,
  pastIntention,
  formerPossession,
  covering,
  likeness,
  shortfall,
  evenAdverb,
  withdrawal,
  departure,
  passiveLeft,
  preference,
  nonPosition,
  groupSize,
  code,
  unrelatedRelative,
  unrelatedNeighbour,
  thingPartner,
  harmlessWish,
  passiveUse,
  formerRole,
  possibility,
  equative,
  limit,
  plainNoun,
  particle,
  emphasis,
  calendarPeriod,
  vaguePeriod,
  redundantQuantifier,
  ...HARMLESS_SENSES,
];

/** Returns the word of `context`, with the class that it has there. */
export function applySenses(context: WordContext): Word {
  const { word } = context;
  if (word.wordClass === 'named') return word;
  for (const sense of SENSES) {
    const fields = sense(context);
    if (fields) return { ...word, ...fields };
  }
  return word;
}
