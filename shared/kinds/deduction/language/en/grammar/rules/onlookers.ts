// Subjects that are none of the puzzle's individuals: “we”, “the judges”.
import {
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchSequence,
} from '../../../parser/combinators';
import { negatePredicate } from '../../../parser/form-builders';
import type { Predicate } from '../../../parser/logical-form';
import type { Token, Word } from '../lattice/tokens';
import { openWord } from './amounts';
import { auxiliaries } from './auxiliaries';
import { addVerb } from './bodies';
import { mayNameItem } from './commentary';
import { comparativeHead } from './comparison-heads';
import { multiple } from './comparisons';
import { createOrderComplement } from './cores';
import { createFrame, singlePhrase } from './phrases';
import { positiveAdjective } from './positions';
import { createSentence } from './predication';
import { createComparison } from './standards';
import { matchAfter, matchTable, matchWords, type EnglishRule } from './terminals';
import { getAgreementCost } from './verb-phrases';

/** A noun that is no item and no word for the puzzle's individuals. */
const excludedItem = mapRule(openWord, (word) =>
  word.sort === undefined && !word.skipCost && !mayNameItem(word) ? word : undefined,
);

const onlooker = matchAny<Token, unknown>(
  matchWords('we|you'),
  matchAfter(matchWords('the'), excludedItem),
  mapRule(excludedItem, ({ text }) =>
    /^(audience|viewer|listener|judge|critic)s$/.test(text) ? true : undefined,
  ),
);

export interface OnlookerVerb {
  /** Absent for “look for” and “there are”. */
  readonly verb?: Word;
  readonly isNegated: boolean;
}

/** An onlooker and a verb. */
export const onlookerVerb: EnglishRule<OnlookerVerb> = defineRule(() =>
  matchAny<Token, OnlookerVerb>(
    matchSequence([onlooker, auxiliaries, openWord], ([subject, auxiliary, verb]) =>
      auxiliary.last !== 'be' &&
      (subject === true || getAgreementCost(auxiliary, { verb }) !== undefined)
        ? { verb, isNegated: auxiliary.isNegated }
        : undefined,
    ),
    mapRule(matchWords('look for'), () => ({ isNegated: false })),
  ),
);

const preposition = matchWords('at|for|from|in|on|to|with');

const comparisonLead = matchAny(
  onlookerVerb,
  matchTable<OnlookerVerb>({ 'there (is|are|was|were)': { isNegated: false } }),
);

/** The second object of a comparison, after any echo of its lead: “(than) we did for the rose”. */
const secondObject = matchSequence(
  [
    matchOptional(
      matchAny<Token, unknown>(
        matchWords('(we|you) (do|did)|there (is|are|was|were)'),
        matchAfter(matchWords('we|you'), openWord),
      ),
    ),
    preposition,
    singlePhrase.rule,
  ],
  ([, , { phrase }]) => phrase,
);

const comparedObjects = matchAny(
  matchSequence(
    [comparativeHead, preposition, singlePhrase.rule, matchWords('than'), secondObject],
    ([head, , noun, , than]) => ({ noun, predicate: createComparison(head, { than }) }),
  ),
  matchSequence(
    [
      multiple,
      matchWords('as'),
      positiveAdjective,
      matchOptional(openWord),
      preposition,
      singlePhrase.rule,
      matchWords('as'),
      secondObject,
    ],
    ([factor, , direction, quantity, , noun, , of], span) => {
      const cues = { span, measureWords: quantity ? [quantity.text] : [] };
      const predicate: Predicate = { type: 'ratio', ...factor, direction, of, cues };
      return direction.sign > 0 ? { noun, predicate } : undefined;
    },
  ),
);

/** “We paid more for the fern than for the rose”, “there were more pens in the box than in the bag”. */
export const objectComparison = matchSequence(
  [comparisonLead, comparedObjects],
  ([{ verb, isNegated }, { noun, predicate }]) => {
    return createSentence(noun, {
      build(head) {
        const comparison = createOrderComplement(predicate).build(
          verb ? addVerb(createFrame(head), verb) : createFrame(head),
        );
        return isNegated ? negatePredicate(comparison) : comparison;
      },
    });
  },
);
