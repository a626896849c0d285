// The senses in which a word limits a quantifier, a count or a superlative to some individuals.
// Skipping such a word would extend the claim to everyone.
import { COMPARATIVES, SUPERLATIVES } from '../vocabulary/comparison-words';
import { GENDERED_NOUNS, PERSON_NOUNS } from '../vocabulary/nouns';
import { isNumberWord } from '../vocabulary/numbers';
import { getSingular } from '../vocabulary/singular';
import { isCommonVerb, isFiniteForm } from '../vocabulary/verbs';
import { classifyWord } from '../vocabulary/word-classes';
import { BLOCKED, type Sense, type WordContext } from './word-context';

const QUANTIFIER =
  /^(all|every|each|any|no|none|only|(every|any|no) ?(one|body)|first|last|\w{3,}most)$/;

/** The object of a restrictive `in`. The link checker asks whether “her family” is everyone. */
const RESTRICTIVE_OBJECT = /^(?:an?|(?:his|her)(?! family))\b/;

/** The words between a quantifier and its noun, as in “all of the other men”. */
const PARTITIVE_WORD = /^(the|of|among|other|else|one)$/;

/** Whether the nearest word of `before`, apart from partitive words, ranges over a set. */
function followsQuantifier(before: WordContext['before']): boolean {
  const head = before.find((text = '') => !PARTITIVE_WORD.test(text)) ?? '';
  return QUANTIFIER.test(head) || SUPERLATIVES.has(head);
}

/** “The oldest of the women”, “two men” and “of the girls”, where the puzzle declares no such set. */
const undeclaredGender: Sense = ({ word, before, after }) => {
  const singular = getSingular(word.text);
  if (!GENDERED_NOUNS.has(singular) || word.isCategoryNoun) return false;
  const [previous = '', earlier = ''] = before;
  // “The five women” and “the two men” are sets that the clue or the puzzle enumerates.
  const isCounted =
    isNumberWord(previous) &&
    (singular !== word.text || after[0] === 'between') &&
    !/^(the|all)$/.test(earlier);
  const isDomain = singular !== word.text && /^the (of|among)$/.test(before.join(' '));
  return (followsQuantifier(before) || isCounted || isDomain) && BLOCKED;
};

const isMainVerb = (text = ''): boolean =>
  /^(is|are|was|were|has|have|had)$/.test(text) || (isFiniteForm(text) && isCommonVerb(text));

/** Whether `text` may be the first of two modifiers, as in “red-haired” and “tall married”. */
const isLeadingModifier = (text = ''): boolean =>
  /^(left|right)$/.test(text) ||
  (classifyWord(text) === 'open' && !isMainVerb(text) && !PERSON_NOUNS.has(getSingular(text)));

/** “Every tall person” and “the first red house”, where the modifier is no word of the puzzle. */
const undeclaredModifier: Sense = ({ word, before, after, positionNouns }) => {
  if (word.wordClass !== 'open' || word.isCategoryNoun || isNumberWord(word.text)) return false;
  const noun = getSingular(after[0] ?? '');
  if (!PERSON_NOUNS.has(noun) && noun !== 'people' && !positionNouns.has(noun)) return false;
  // In “the oldest baker rents house 3”, the word before the noun is a verb.
  if (isNumberWord(after[1] ?? '') || /^\d/.test(after[1] ?? '')) return false;
  const isQuantified = (words: WordContext['before']): boolean =>
    followsQuantifier(words) ||
    (isNumberWord(words[0] ?? '') && !/^(the|all)$/.test(words[1] ?? ''));
  const isSecondModifier = isLeadingModifier(before[0]) && !isMainVerb(word.text);
  return (isQuantified(before) || (isSecondModifier && isQuantified(before.slice(1)))) && BLOCKED;
};

/** “Two red houses between”, where `red` is an item, counts only some of the positions. */
const restrictedGap: Sense = ({ word, before, earlierMentions, positionNouns }) =>
  word.text === 'between' &&
  positionNouns.has(getSingular(before[0] ?? '')) &&
  isNumberWord(before[2] ?? '') &&
  earlierMentions.at(0)?.form === 'common' &&
  classifyWord(before[1] ?? '') === 'open' &&
  BLOCKED;

/** Whether a comparative or a number is among the first three of `words`, before any main verb. */
function beginsWithMeasure(words: WordContext['after']): boolean {
  const isMeasure = (text = ''): boolean => COMPARATIVES.has(text) || isNumberWord(text);
  return isMeasure(words.slice(0, 3).find((text) => isMeasure(text) || isMainVerb(text)));
}

/** “Everyone with glasses”, “the oldest person wearing a hat” and “the oldest in her class”, where no item follows. */
const undeclaredAttribute: Sense = ({
  word,
  before,
  after,
  nextWord,
  followingMention,
  precedesMention,
}) =>
  (/^(with|wearing)$/.test(word.text) ||
    (word.text === 'from' && nextWord?.isCapitalized === true) ||
    (word.text === 'in' && RESTRICTIVE_OBJECT.test(after.join(' ')))) &&
  !followingMention &&
  (!precedesMention || after.slice(1, 3).some(isMainVerb)) &&
  !beginsWithMeasure(after) &&
  followsQuantifier(PERSON_NOUNS.has(getSingular(before[0] ?? '')) ? before.slice(1) : before) &&
  BLOCKED;

/** “One of the last houses” is in a range of unknown length. */
const unboundedRange: Sense = ({ word, before, after: [noun = ''] }) =>
  (/^(first|last|middle)$/.test(word.text) || SUPERLATIVES.has(word.text)) &&
  /^the (of one|among)\b/.test(before.join(' ')) &&
  getSingular(noun) !== noun &&
  BLOCKED;

export const SUBSET_SENSES: readonly Sense[] = [
  undeclaredGender,
  undeclaredModifier,
  restrictedGap,
  undeclaredAttribute,
  unboundedRange,
];
