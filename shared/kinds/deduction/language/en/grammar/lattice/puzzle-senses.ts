// The senses that a logical or blocked word has because of the puzzle's categories.
import { COMPARISON_VERBS } from '../vocabulary/comparison-words';
import { AVERSION_VERBS, findLemma, isParticiple, PREFERENCE_VERBS } from '../vocabulary/verbs';
import { isNonAssigningVerb } from '../vocabulary/word-classes';
import {
  ADVERB,
  BLOCKED,
  includesAny,
  isInsideMatch,
  LOGICAL,
  OPEN,
  PREPOSITION,
  NEGATION,
  type Sense,
} from './word-context';

/** “Forgot the keys” gives an item of the category “Forgotten item”, and “loves spiders” none of “Fear”. */
const categoryRelation: Sense = (context) => {
  const { word, before, followingMention, earlierMentions, relationLemmas } = context;
  const isPassive = isParticiple(word.text) && includesAny(before.slice(0, 2), /^(was|were)$/);
  const mention = isPassive ? earlierMentions.at(0) : followingMention;
  const lemmas = relationLemmas.get(mention?.categoryId);
  if (!lemmas || mention?.sort === 'person' || mention?.measure !== undefined) return false;
  if (findLemma(PREFERENCE_VERBS, word.text))
    return [...AVERSION_VERBS].some((verb) => lemmas.has(verb)) && BLOCKED;
  return isNonAssigningVerb(word.text) && findLemma(lemmas, word.text) !== undefined && OPEN;
};

/** “Whose next fare” names the category “Next fare”. */
const categoryNameWord: Sense = ({
  word,
  after: [noun],
  categoryNames,
  earlierMentions,
  nextMention,
}) =>
  /^(next|first|last|final|previous|former|other|side|top|best|worst)$/.test(word.text) &&
  [earlierMentions.at(0), nextMention].some(
    (mention) =>
      mention?.measure === undefined &&
      categoryNames.get(mention?.categoryId) === `${word.text} ${noun}`,
  ) &&
  OPEN;

/** “Followed the comet” compares nothing in a puzzle with no order. */
const unorderedVerb: Sense = ({ word, before, after, measureKinds }) =>
  measureKinds.length === 0 &&
  findLemma(COMPARISON_VERBS, word.text) === 'follow' &&
  before[0] !== 'the' &&
  !after.includes('by') &&
  OPEN;

/** “More often” and “the fewest times” compare a count. */
const frequency: Sense = ({ word, before: [degree = ''], measureKinds }) => {
  if (!/^(often|frequently|times)$/.test(word.text) || !measureKinds.includes('count'))
    return false;
  if (degree === 'as') return word.text !== 'times' && { ...LOGICAL, text: 'much' };
  return /^(more|most|less|least|fewer|fewest)$/.test(degree) && ADVERB;
};

const PORTION =
  /\b(two|three|four|several)(?= (bowl|cup|glass|helping|mug|piece|plate|portion|scoop|slice)e?s of )|(?<=\b(ate|drank) )all(?= the )/g;

/** “Had two slices of toast” gives only the toast, unless a category counts slices. */
const portion: Sense = (context) => {
  const { word, before, nextWord, nextMention, measureKinds } = context;
  if (!/^(two|three|four|several|all)$/.test(word.text) || nextWord?.isCategoryNoun) return false;
  if (nextMention?.form !== 'common' || !isInsideMatch(context, PORTION)) return false;
  // The number may also be an item of another count.
  if (measureKinds.includes('count')) return false;
  return !includesAny(before, NEGATION) && (word.text === 'all' ? ADVERB : OPEN);
};

/** “With a flower on the front” is no position in a puzzle with no order. */
const surface: Sense = ({ word, before, after: [next], measureKinds, earlierMentions }) =>
  /^(front|back|top|bottom|side|end)$/.test(word.text) &&
  measureKinds.length === 0 &&
  /^(the|its) on /.test(before.join(' ')) &&
  includesAny(before, /^(with|has|had)$/) &&
  earlierMentions.length > 0 &&
  next !== 'of' &&
  OPEN;

const ROUTINE_EVENT =
  /^(breakfast|lunch|dinner|supper|bed|bedtime|class|the (show|game|match|party|meal|concert))( \p{P}|$)/u;

/** “Ate the cake after lunch” compares nothing, if every measure is a magnitude. */
const routineTime: Sense = ({ word, before, after, followingMention, measureKinds }) =>
  /^(before|after)$/.test(word.text) &&
  !followingMention &&
  measureKinds.every((kind) => /^(age|money|weight|length|height|size|count)$/.test(kind)) &&
  !includesAny(before, NEGATION) &&
  ROUTINE_EVENT.test(after.join(' ')) &&
  PREPOSITION;

const IDLE_DURATION = /(?<=\bfor )\w+(?= (years|decades) ?(\p{P}|$))/gu;

/** “Has sold soap for twenty years” gives only the soap, if no measure may be a number of years. */
const idleDuration: Sense = (context) =>
  context.value !== undefined &&
  !context.word.skipCost &&
  context.measureKinds.every((kind) => /^(money|weight|height|position|floor)$/.test(kind)) &&
  includesAny(context.before, /^ha(s|ve)$/) &&
  !includesAny(context.before, NEGATION) &&
  isInsideMatch(context, IDLE_DURATION) &&
  OPEN;

/** “Under the red awning” has that awning, where nothing is ordered in space. */
const shelter: Sense = ({ word, followingMention, headWord, hasSpatialOrder, measureKinds }) =>
  /^(under|beneath|underneath)$/.test(word.text) &&
  !hasSpatialOrder &&
  !measureKinds.includes('height') &&
  followingMention?.form === 'common' &&
  headWord?.isCategoryNoun === true &&
  headWord.sort === 'attribute' &&
  /^(awning|blanket|canopy|parasol|roof|umbrella)$/.test(headWord.text) &&
  PREPOSITION;

const START_DATE_NAME = /\b(joined|joining|since|hired|started|moved in)\b/;
const MEMBERSHIP =
  /\bha(s|ve|d) (not )?(been|worked|lived|served) (here|there|with us|a member|(at|in|with) the \w+)( for)?( the| \w+ years?)?$/;

/** “Has been with us longer” means an earlier date of joining. */
const seniority: Sense = ({ word, before, measureKinds, categoryNames }) =>
  /^longe(r|st)$/.test(word.text) &&
  measureKinds.join() === 'year' &&
  [...categoryNames.values()].some((name) => START_DATE_NAME.test(name)) &&
  MEMBERSHIP.test(before.toReversed().join(' ')) && {
    text: word.text.replace('long', 'earli'),
  };

/** “Won in red” also gives the first place, if the puzzle has places. */
const victory: Sense = ({ word, after: [next = ''], nextMention, measureKinds }) =>
  /^(won|wins)$/.test(word.text) &&
  /^(in|with|wearing)$/.test(next) &&
  nextMention !== undefined &&
  measureKinds.includes('rank') &&
  LOGICAL;

export const PUZZLE_SENSES: readonly Sense[] = [
  victory,
  categoryRelation,
  categoryNameWord,
  unorderedVerb,
  frequency,
  portion,
  idleDuration,
  shelter,
  surface,
  routineTime,
  seniority,
];
