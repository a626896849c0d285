// The verbs that compare: “beat”, “precedes”, “is followed by”, “won”.
import { matchAny, matchOptional, matchSequence } from '../../../parser/combinators';
import { conjoinPredicates, ONE_STEP } from '../../../parser/form-builders';
import { addLinkWords } from '../../../parser/link-words';
import type { Gap } from '../../../parser/logical-form';
import { COMPARISON_VERBS, getOrderWord, reverseOrderWord } from '../vocabulary/comparison-words';
import { CONTEST_NOUNS } from '../vocabulary/nouns';
import { findLemma } from '../vocabulary/verbs';
import { amountGap, directly, openWord } from './amounts';
import { complement } from './complements';
import { createOrderComplement } from './cores';
import { createAdjacency, createDistance, distanceObject } from './distances';
import { filler, trailingFiller } from './filler';
import { toLinkWords, toOccasionLinks } from './link-words';
import { listContentWords, type Body } from './phrases';
import { createExtreme } from './positions';
import { createComparison, margin, standard } from './standards';
import {
  flattenRule,
  lookAhead,
  matchAfter,
  matchOptionalWords,
  matchWord,
  matchWords,
  peekWord,
} from './terminals';

const comparisonVerb = matchWord((verb) => {
  const direction = COMPARISON_VERBS.get(findLemma(COMPARISON_VERBS, verb.text) ?? '');
  return direction && verb.wordClass !== 'open' ? { verb, direction } : undefined;
});

const nextPeriod = matchSequence(
  [matchWords('the [very] next|the following'), openWord],
  ([, { text }], span): Gap => ({
    relation: '=',
    amount: { value: 1, unit: text, span },
  }),
);

const verbGap = matchOptional(matchAny(directly, amountGap, nextPeriod));

/** “Beat Bo by two points”, “immediately precedes Bo”, “lost to Bo”. */
export const activeComparison = matchSequence(
  [
    matchOptional(directly),
    matchAny(
      matchSequence([comparisonVerb, matchOptionalWords('out')], ([head]) => head),
      matchWord((verb) =>
        /^los(t|es?)( out)? to$/.test(verb.text)
          ? { verb, direction: getOrderWord('worse') }
          : undefined,
      ),
    ),
    standard,
    filler,
    matchOptional(matchAny(margin, nextPeriod)),
    trailingFiller,
  ],
  ([gap, { verb, direction }, object, words, lateGap, rest], span): Body | undefined => {
    if (!lateGap && words.length > 0) return undefined;
    const measureWords = /^out(.*)/.exec(verb.text)?.slice(1) ?? [];
    const head = { direction, gap: lateGap ?? gap ?? undefined, measureWords, span: verb };
    const comparison = createComparison({ ...head, span }, object);
    const { build } = createOrderComplement(
      addLinkWords(comparison, [words, rest].flatMap(toOccasionLinks)),
    );
    const contextWords = listContentWords([...words, ...rest]);
    return {
      verb,
      build: (frame) => build({ ...frame, contextWords: [...frame.contextWords, ...contextWords] }),
    };
  },
);

/** “Is followed ten minutes later by Bo”. */
export const passiveComparison = flattenRule(
  matchSequence(
    [
      matchOptional(directly),
      comparisonVerb,
      verbGap,
      matchOptionalWords('later|earlier'),
      // “Followed by a party” names no second individual.
      matchAfter(
        matchWords('by'),
        lookAhead((word) => !/^an?$/.test(word?.text ?? '')),
      ),
      standard,
      matchOptional(margin),
      trailingFiller,
    ],
    ([earlyGap, { verb, direction }, gap, , , object, lateGap, rest], span): Body[] => {
      const statedGap = earlyGap ?? gap ?? lateGap ?? undefined;
      const converse = reverseOrderWord(direction, `${verb.text} by`);
      // “Followed by” often means directly.
      const gaps = !statedGap && verb.text === 'followed' ? [ONE_STEP, undefined] : [statedGap];
      return gaps.map((option) => ({
        verb,
        isPassive: true,
        build: createOrderComplement(
          addLinkWords(
            createComparison({ direction: converse, gap: option, span }, object),
            toOccasionLinks(rest),
          ),
        ).build,
      }));
    },
  ),
);

/** “Is beaten only by Bo”, so that the subject is second. */
export const runnerUpBody = matchSequence(
  [comparisonVerb, matchWords('only by'), standard],
  ([{ verb, direction }, , { than }], span): Body | undefined => {
    if (than.type !== 'individual') return undefined;
    const second = createExtreme(direction, 2, span);
    const behind = createComparison(
      { direction: reverseOrderWord(direction, `${verb.text} by`), span },
      { than },
    );
    return {
      verb,
      isPassive: true,
      build: createOrderComplement(conjoinPredicates([second, behind])).build,
    };
  },
);

/** “Faces Bo”, round a table. */
export const facingBody = matchSequence(
  [
    matchWord((verb) => (/^face[sd]?$/.test(verb.text) ? verb : undefined)),
    distanceObject,
    trailingFiller,
  ],
  ([verb, phrase, rest]): Body => ({
    verb,
    build: () => addLinkWords(createDistance(phrase, 'opposite', verb), toOccasionLinks(rest)),
  }),
);

/** “Adjoins Bo's plot”, “shares a fence with Bo”. */
export const adjoiningBody = matchSequence(
  [
    peekWord,
    matchWords(`adjoin|adjoins|adjoined|abut|abuts|abutted|
  (share|shares|shared) a [garden|party] (fence|wall|hedge|boundary) with`),
    distanceObject,
    trailingFiller,
  ],
  ([verb, , phrase], span): Body => ({ verb, build: () => createAdjacency(phrase, span) }),
);

const victoryVerb = matchWord((verb) =>
  /^(won|wins?|triumphed|tops|topped)$/.test(verb.text) ? verb : undefined,
);

/** “Won, in red”. Without the comma, “won” may only give the item, unless the puzzle has places. */
const describedVictory = matchSequence(
  [victoryVerb, matchOptionalWords(','), complement],
  ([verb, hasComma, { link, build }]): Body | undefined =>
    (hasComma ?? verb.wordClass === 'logical') && /^(in|with|wearing)$/.test(link.at(0)?.text ?? '')
      ? {
          verb,
          build: (frame) =>
            conjoinPredicates([createExtreme(getOrderWord('better'), 1, verb), build(frame)]),
        }
      : undefined,
);

const plainVictory = matchSequence(
  [victoryVerb, trailingFiller],
  ([verb, words]): Body | undefined => {
    const noun = words.findLast(({ wordClass }) => wordClass === 'open');
    if (noun && !CONTEST_NOUNS.has(noun.text)) return undefined;
    const victory = createExtreme(getOrderWord('better'), 1, verb);
    return { verb, build: () => addLinkWords(victory, toLinkWords([noun], 'occasion')) };
  },
);

export const victoryBody = matchAny(plainVictory, describedVictory);
