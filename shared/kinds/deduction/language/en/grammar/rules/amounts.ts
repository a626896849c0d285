// Amounts and their bounds: “two places”, “at least $5”, “directly”.
import type { Relation } from '../../../../../../core/relation';
import type { Bound } from '../../../../model';
import {
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchSequence,
} from '../../../parser/combinators';
import { ONE_STEP } from '../../../parser/form-builders';
import type { Gap } from '../../../parser/logical-form';
import {
  matchOptionalWords,
  matchTable,
  matchType,
  matchWord,
  matchWords,
  type EnglishRule,
} from './terminals';

export const amount = mapRule(matchType('amount'), (token) => token.amount);

export const bareNumber = mapRule(amount, ({ value, unit }) => (unit ? undefined : value));

export const boundPrefix = matchTable<Relation>({
  'exactly|precisely|just|only': '=',
  'at least|(no|not) (fewer|less) than|a minimum of': '>=',
  'at most|(no|not) more than|up to|a maximum of': '<=',
  'more than|over': '>',
  '(fewer|less) than|under': '<',
});

const boundSuffix = matchTable<Relation>({ 'or more': '>=', 'or (fewer|less)': '<=' });

export const openWord = matchWord((word) => (word.wordClass === 'open' ? word : undefined));

/** A bounded whole number: “exactly two”, “two or more”. */
export const countBound: EnglishRule<Bound> = defineRule(() =>
  matchSequence(
    [matchOptional(boundPrefix), bareNumber, matchOptional(boundSuffix)],
    ([prefix, count, suffix]) =>
      Number.isInteger(count) && !(prefix && suffix)
        ? { relation: prefix ?? suffix ?? '=', amount: count }
        : undefined,
  ),
);

/** A bounded amount: “two places”, “at least $5”, “one or more letters”. */
export const amountGap: EnglishRule<Gap> = defineRule(() =>
  matchAny(
    matchSequence([matchOptional(boundPrefix), amount], ([relation, value]) => ({
      relation: relation ?? '=',
      amount: value,
    })),
    matchSequence(
      [amount, boundSuffix, matchOptional(openWord)],
      ([value, relation, noun], span): Gap => ({
        relation,
        amount: { value: value.value, unit: value.unit ?? noun?.text, span },
      }),
    ),
  ),
);

export const directly = mapRule(
  matchWords('directly|immediately|immediate|exactly|just|right|straight|next door'),
  () => ONE_STEP,
);

/** Words that leave the size of a difference open. */
export const vagueGap = matchOptionalWords(
  'much|far|well|way|slightly|a (bit|little|lot)|many|strictly|even',
);
