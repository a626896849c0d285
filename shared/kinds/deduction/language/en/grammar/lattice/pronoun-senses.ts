// The senses in which a pronoun or an indefinite refers to none of the individuals.
import { PERSON_NOUNS } from '../vocabulary/nouns';
import { createWordSet } from '../vocabulary/patterns';
import { findLemma, SERVICE_VERBS } from '../vocabulary/verbs';
import { classifyWord } from '../vocabulary/word-classes';
import { ADVERB, includesAny, isInsideMatch, LOGICAL, NEGATION, type Sense } from './word-context';

const NARRATOR_GROUP = /(?<=\b(came|comes|been|is|was|stayed) )(to|with) us\b|(?<=\bjoined )us\b/g;

/** “Came to us in 1990” and “joined us” give only the date. */
const narratorGroup: Sense = (context) =>
  context.isNarrated &&
  /^(to|with|us)$/.test(context.word.text) &&
  isInsideMatch(context, NARRATOR_GROUP) &&
  ADVERB;

const ENCOUNTER =
  /(?<=\bthe (first|second|third|fourth|fifth|last|final) \w+ )(that )?(you|we|i) (reach(ed)?|c[ao]me to|pass(ed)?|meet|met|visit(ed)?|see|saw)(?= (is|was|has|had)\b|$)/g;

/** “The first bridge you reach” is the first bridge. */
const encounter: Sense = (context) =>
  context.isNarrated &&
  includesAny(
    [context.word.text, context.after[0], ...context.before.slice(0, 2)],
    /^(you|we|i)$/,
  ) &&
  isInsideMatch(context, ENCOUNTER) &&
  ADVERB;

const UNNAMED_OWNER =
  /(?<=\b(for|in|on|to) )(some(one|body)|its (owner|maker|buyer|wearer|giver|sender)) 's|(?<=\bnot (\w+ )?(for|in|on|to) )any(one|body) 's/g;

/** “The compass is on somebody's shoulder” gives the item. After a person, the owner would be another. */
const unnamedOwner: Sense = (context) => {
  const { word, before, after, earlierMentions, nextTokens } = context;
  if (![word.text, ...after.slice(0, 2)].includes("'s") || !isInsideMatch(context, UNNAMED_OWNER))
    return false;
  const clauseWords = before.slice(before.findIndex((text) => /^(for|in|on|to)$/.test(text ?? '')));
  const hasPerson =
    earlierMentions.some(({ sort }) => sort === 'person') ||
    clauseWords.some((text = '') => PERSON_NOUNS.has(text) || /^(s?he|next|whoever)$/.test(text));
  // In “to somebody's left”, the owner is a landmark.
  const ownsItem = word.text !== "'s" || nextTokens.some(({ type }) => type === 'mention');
  if (hasPerson || !ownsItem) return false;
  return word.text === "'s"
    ? { wordClass: 'determiner', text: 'a' }
    : { ...ADVERB, sort: undefined };
};

/** “Is knitting something for her niece” and “wore something red” give only that item. */
const unnamedObject: Sense = ({
  word,
  before,
  after: [next = '', article],
  nextTokens,
  nextMention,
}) =>
  word.text === 'something' &&
  classifyWord(before[0] ?? '') === 'open' &&
  !includesAny(before, NEGATION) &&
  nextMention?.form === 'common' &&
  ((/^(for|in|with)$/.test(next) && article !== 'the') || nextTokens.includes(nextMention)) &&
  ADVERB;

/** A clue's opening “she” is the story's one actor, if no item is a person. */
const soleActor: Sense = ({ word, isNarrated, hasPeople, earlierMentions, before }) =>
  /^s?he$/.test(word.text) &&
  isNarrated &&
  !hasPeople &&
  before.length === 0 &&
  earlierMentions.length === 0 && { text: 'we' };

const VISIT_VERBS = createWordSet('call feed help interview meet see serve');

/** In “we saw Ana after visiting Bo”, the gerund has the onlooker as its subject, so that Bo's turn is compared. */
const onlookerGerund: Sense = ({ word, before, isNarrated, hasPeople, followingMention }) =>
  /^(before|after)$/.test(before[0] ?? '') &&
  word.text.endsWith('ing') &&
  isNarrated &&
  (hasPeople ? /^(we|i)$/ : /^(we|i|s?he)$/).test(before.at(-1) ?? '') &&
  !includesAny(before, /^(who|that|which)$/) &&
  followingMention !== undefined &&
  [VISIT_VERBS, SERVICE_VERBS].some((verbs) => findLemma(verbs, word.text)) && {
    ...LOGICAL,
    text: 'our visit to',
  };

export const PRONOUN_SENSES: readonly Sense[] = [
  narratorGroup,
  encounter,
  unnamedOwner,
  unnamedObject,
  soleActor,
  onlookerGerund,
];
