// The words before and after a clause that name no item: openers, remarks and comments.
import {
  mapRule,
  matchAny,
  matchOptional,
  matchRepeated,
  matchSequence,
} from '../../../parser/combinators';
import { addLinkWords } from '../../../parser/link-words';
import type { Token, Word } from '../lattice/tokens';
import { isUnit } from '../lattice/values';
import { replaceNodes } from './anaphora';
import { anecdote, comment, mayNameItem } from './commentary';
import { addCues } from './cues';
import { EMPTY_SENTENCE } from './discourse';
import { filler, isLikelyVerb, trailingFiller } from './filler';
import { toOccasionLinks } from './link-words';
import { listContentWords, type Sentence } from './phrases';
import {
  matchOptionalWords,
  matchPunctuation,
  matchTable,
  matchWord,
  matchWords,
} from './terminals';

/** Words that set the scene or comment, and name no item: “At the quiz”, “thank goodness”. */
export const remark = mapRule(trailingFiller, (words) =>
  words.length > 0 && !words.some(mayNameItem) ? words : undefined,
);

/** “Although he tripped”, “after a slow start”. They are no cues for a comparison. */
const circumstance = matchAny<Token, readonly Word[]>(
  matchSequence([matchWords('(although|though|even though) [he|she|it]'), anecdote], () => []),
  matchSequence([matchWords('after (a|an)'), comment], ([, words]) =>
    words.some(({ text, isCategoryNoun }) => isUnit(text) || isCategoryNoun) ? undefined : [],
  ),
);

/** Words before a clause, such as “However,” or “In age,”. */
export const opener = matchAny<Token, readonly Word[]>(
  matchSequence(
    [
      matchOptionalWords('and|but|so|yet'),
      matchAny(
        filler,
        comment,
        circumstance,
        matchTable<readonly Word[]>({ 'no|between them': [] }),
      ),
      matchPunctuation(',:'),
      matchOptionalWords('and'),
    ],
    ([, words]) => words,
  ),
  matchRepeated(
    matchWord((word) => (word.wordClass === 'adverb' ? word : undefined)),
    1,
    3,
  ),
);

/** Makes `words`, which open `sentence`, cues for its comparisons, and their occasion if they name one. */
export function addContext(sentence: Sentence, words: readonly Word[]): Sentence {
  const cues = { measureWords: [], contextWords: listContentWords(words) };
  const links = /^(at|in|on|during)$/.test(words.at(0)?.text ?? '') ? toOccasionLinks(words) : [];
  const clause = replaceNodes(sentence.clause, (node) =>
    node.type === 'predication'
      ? { ...node, predicate: addLinkWords(addCues(node.predicate, cues), links) }
      : undefined,
  );
  return { ...sentence, clause };
}

/** A comment whose subject is not one of the individuals. */
export const impersonalComment = mapRule(
  comment,
  ([first, second, third]: readonly (Word | undefined)[]) => {
    const isSelfDescription =
      first?.text === 'i' && /^(an?|the)$/.test(third?.text ?? '') && second !== undefined;
    const isPredicate =
      /^(he|she|they|it|that|this|who|is|was|has|had|an?)$/.test(first?.text ?? '') ||
      (first && isLikelyVerb(first));
    return isSelfDescription || isPredicate ? undefined : EMPTY_SENTENCE;
  },
);

export const closingRemark = mapRule(
  matchAny<Token, unknown>(
    matchSequence([matchPunctuation(',-'), remark], () => true),
    matchSequence(
      [matchPunctuation('('), remark, matchOptional(matchPunctuation('.')), matchPunctuation(')')],
      () => true,
    ),
  ),
  () => EMPTY_SENTENCE,
);
