// The senses in which the wording of a story stands for a plainer word.
import { listNounTopics } from '../../../parser/topics';
import { COPULA, isPastForm, VERB_NEGATION } from '../vocabulary/verbs';
import {
  ADVERB,
  BLOCKED,
  includesAny,
  LOGICAL,
  OPEN,
  PREPOSITION,
  type Sense,
} from './word-context';

/** “I” is an onlooker, as “we” is, in a clue with no speaker. */
const narrator: Sense = ({ word, isNarrated }) => isNarrated && word.text === 'i' && { text: 'we' };

/** “Cost me $5” and “set me back $5” give only the price. */
const narratorObject: Sense = ({ word, isNarrated, before: [previous = '', earlier = ''] }) =>
  isNarrated &&
  ((/^(me|us|you)$/.test(word.text) && /^(costs?|sets?|takes?|took|charge[sd]?)$/.test(previous)) ||
    (word.text === 'back' && previous === 'me' && /^sets?$/.test(earlier))) &&
  ADVERB;

/** “Never once”, “not of any kind” and “not anywhere near” only stress a denial. */
const emphaticDenial: Sense = ({ word, before, after: [next = ''] }) =>
  ((word.text === 'once' && VERB_NEGATION.test(before[0] ?? '')) ||
    (word.text === 'any' &&
      before[0] === 'of' &&
      /^(kind|sort|description)$/.test(next) &&
      includesAny(before, VERB_NEGATION))) &&
  ADVERB;

/** “Can be found in” and “can be heard coming from” give a location, unlike “can be heard from”. */
const presence: Sense = ({ word, before, after: [auxiliary, verb = '', next = ''] }) =>
  /^(can|could)$/.test(word.text) &&
  auxiliary === 'be' &&
  !includesAny(before, /^(if|unless)$/) &&
  (verb === 'found' ||
    (/^(seen|spotted|heard)$/.test(verb) && next.endsWith('ing')) ||
    (/^(seen|spotted)$/.test(verb) && /^(at|in|on)$/.test(next))) &&
  LOGICAL;

/** Matches the name of a category whose items are landmarks, which an individual is only close to. */
const LANDMARK_CATEGORY = /\b(spot|pitch|landmark|(hiding|meeting|parking) (place|point))(e?s)?$/;
const LOCATION_CATEGORY = /\b(location|place|where|found|hidden)s?\b/;

/** “Parks outside the library” gives that landmark, and “was under the bed” that location. */
const landmarkPreposition: Sense = (context) => {
  const { word, followingMention, headWord, hasSpatialOrder, categoryNames } = context;
  if (!/^(outside|near|against|beside|opposite|behind|under|underneath|beneath)$/.test(word.text))
    return false;
  if (hasSpatialOrder || !followingMention || followingMention.measure !== undefined) return false;
  // In “behind the library truck”, the object is another individual.
  if (headWord?.text === "'s" || (headWord?.wordClass === 'open' && !isPastForm(headWord.text)))
    return false;
  const name = categoryNames.get(followingMention.categoryId) ?? '';
  const isHidden = /^(be(hind|neath)|under)/.test(word.text) && LOCATION_CATEGORY.test(name);
  return (isHidden || LANDMARK_CATEGORY.test(name)) && PREPOSITION;
};

/** “Was not near the kitchen” and “was nowhere near it” deny the item, if nothing is ordered in space. */
const deniedProximity: Sense = ({ word, before, after, hasSpatialOrder, nextTokens }) => {
  if (hasSpatialOrder || nextTokens.some(({ type }) => type !== 'mention')) return false;
  if (word.text === 'nowhere')
    return after[0] === 'near' && COPULA.test(before[0] ?? '') && { ...LOGICAL, text: 'not' };
  return (
    word.text === 'near' &&
    includesAny(before.slice(0, 3), /^(not|never|nowhere)$/) &&
    !includesAny(after.slice(0, 4), /^(as|so|than|top|bottom|front|back|end|middle|one|who|'s)$/) &&
    PREPOSITION
  );
};

/** “Gwen's side won” is about a team, and “with chips on the side” about a dish. */
const nonSpatialSide: Sense = ({ word, before, after: [next = ''], hasSpatialOrder }) => {
  if (word.text !== 'side' || hasSpatialOrder) return false;
  const [previous, preposition = '', outerPreposition = ''] = before;
  if (previous === "'s") return !/^(at|by|on|to|from)$/.test(outerPreposition) && OPEN;
  return (
    previous === 'the' && (preposition === 'on' ? /^\p{P}?$/u.test(next) : next === 'with') && OPEN
  );
};

/** In “has two years on Bo”, the amount is a gap and not a value. */
const advantage: Sense = ({ word, before, followsMention }) =>
  word.text === 'on' &&
  followsMention &&
  /^(years?|inch(es)?|pounds?|points?)$/.test(before[0] ?? '') &&
  includesAny(before.slice(1, 4), /^ha(s|d|ve)$/) &&
  BLOCKED;

/** “Did not lose anything on Monday” denies the day. */
const deniedObject: Sense = ({ word, before, after: [next = ''] }) =>
  word.text === 'anything' &&
  VERB_NEGATION.test(before[1] ?? '') &&
  /^(at|for|from|in|on)$/.test(next) &&
  ADVERB;

/** “Ana opened with a waltz” need not be first, whereas a rule reads “the show opened with a waltz”. */
const openingItem: Sense = ({ word, after: [next] }) =>
  /^(opened|closed|began|ended|opens|closes|begins|ends)$/.test(word.text) &&
  next === 'with' &&
  LOGICAL;

/** “Is meant for Ana” gives the recipient, whereas “was meant for Ana” may not. */
const designation: Sense = ({ word, before, after: [next] }) =>
  /^(meant|intended)$/.test(word.text) &&
  next === 'for' &&
  includesAny(before.slice(0, 2), /^(is|are)$/) &&
  ADVERB;

/** “Could not resist”, “swears by” and “treated herself to” give the item. */
const choiceIdiom: Sense = ({ word }) =>
  / not resist$|^sw\w+ by$|^treat\w+ \w+ to$|^pass(es|ed) the time$/.test(word.text) && {
    text: word.text === 'swear by' ? 'choose' : 'chose',
  };

/** “Chose tea over coffee” and “prefers tea to coffee” deny the second item. */
const rejectedAlternative: Sense = ({ word, before, followingMention }) => {
  const verbPattern =
    word.text === 'to' ? /^prefer(s|red)$/ : /^(chose|chooses|opt(s|ed)|pick(s|ed)|prefer(s|red))$/;
  return (
    /^(over|to)$/.test(word.text) &&
    followingMention?.form === 'common' &&
    includesAny(before.slice(1, 5), verbPattern) &&
    !includesAny(before, /^(we|i|you)$/) && { ...LOGICAL, text: 'rather than' }
  );
};

/** “Under Ana's command” is no position. */
const authority: Sense = ({ word, after }) =>
  word.text === 'under' &&
  /^(\S+ ){1,2}'s (command|care|supervision|leadership|name)\b/.test(after.join(' ')) && {
    ...PREPOSITION,
    text: 'with',
  };

/** “Is all about Mars”. */
const intensifier: Sense = ({ word, before: [previous = ''], after: [next] }) =>
  word.text === 'all' && /^(is|was)$/.test(previous) && next === 'about' && ADVERB;

/** “Had a cherry on top” is no position, unless the puzzle has one that it may be. */
const topping: Sense = ({ word, before, after: [next = ''], hasSpatialOrder }) =>
  word.text === 'top' &&
  before[0] === 'on' &&
  next !== 'of' &&
  includesAny(before.slice(2), /^(has|have|had|with|got|put)$/) &&
  (hasSpatialOrder ? BLOCKED : ADVERB);

/** “Four years passed between A and B”. */
const elapsing: Sense = ({ word, after: [next] }) =>
  /^pass(e[sd])?$/.test(word.text) && next === 'between' && ADVERB;

/** “Wanted the soup” is an order, unless a contrast shows that it was only a wish. */
const pastOrder: Sense = ({ word, before, after, followingMention, categoryNames }) =>
  word.text === 'wanted' &&
  !includesAny([...before, ...after], /^(had|always|really|but|though|although|instead)$/) &&
  followingMention !== undefined &&
  listNounTopics(categoryNames.get(followingMention.categoryId) ?? '').some(
    (topic) => topic === 'food' || topic === 'drink',
  ) &&
  OPEN;

export const NARRATIVE_SENSES: readonly Sense[] = [
  deniedObject,
  authority,
  choiceIdiom,
  rejectedAlternative,
  designation,
  openingItem,
  intensifier,
  topping,
  elapsing,
  pastOrder,
  narrator,
  narratorObject,
  emphaticDenial,
  presence,
  landmarkPreposition,
  deniedProximity,
  nonSpatialSide,
  advantage,
];
