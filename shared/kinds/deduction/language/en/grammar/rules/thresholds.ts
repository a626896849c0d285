// Comparisons with a constant: “at least $5”, “by 6:30”, “in the 1870s”, “at the weekend”.
import { mapRule, matchAny, matchSequence } from '../../../parser/combinators';
import { coordinate } from '../../../parser/form-builders';
import type { Predicate } from '../../../parser/logical-form';
import { getOrderWord } from '../vocabulary/comparison-words';
import { bareNumber } from './amounts';
import { comparative, direction } from './comparison-heads';
import { constant, createComparison, standard } from './standards';
import {
  lookAhead,
  matchOptionalWords,
  matchTable,
  matchType,
  matchWord,
  matchWords,
} from './terminals';

/** “At least $5”, “by 6:30”, “8 or older”, “from 1990 onwards”. */
export const threshold = matchAny(
  matchSequence(
    [
      matchTable({
        'at least|a minimum of': getOrderWord('more'),
        'at most|a maximum of|up to': getOrderWord('less'),
        'on or before|at or before': getOrderWord('before'),
        'on or after|at or after': getOrderWord('after'),
      }),
      constant,
    ],
    ([word, than], span) =>
      createComparison({ direction: word, includesEqual: true, span }, { than }),
  ),
  matchSequence([matchWords('[well] over|in excess of'), constant], ([, than], span) =>
    createComparison({ direction: getOrderWord('more'), span }, { than }),
  ),
  matchSequence(
    [
      constant,
      matchTable({
        'at the [very] earliest': getOrderWord('after'),
        'at the [very] latest': getOrderWord('before'),
      }),
    ],
    ([than, word], span) =>
      createComparison({ direction: word, includesEqual: true, span }, { than }),
  ),
  matchSequence([matchWords('by'), matchType('point')], ([, { text }], span) =>
    createComparison(
      { direction: getOrderWord('before'), includesEqual: true, span },
      { than: { type: 'point', text } },
    ),
  ),
  matchSequence(
    [
      standard,
      matchOptionalWords('old|tall|long'),
      matchWords('or'),
      matchAny(comparative, direction),
    ],
    ([object, , , word], span) =>
      object.measure !== undefined || object.than.type === 'amount' || object.than.type === 'point'
        ? createComparison({ direction: word, includesEqual: true, span }, object)
        : undefined,
  ),
);

const DECADE_NAMES = 'twenties thirties forties fifties sixties seventies eighties nineties'.split(
  ' ',
);

/** “The 1870s”, “her eighties”. */
export const decade = mapRule(
  matchAny(
    matchSequence([bareNumber, matchWords("s|'s")], ([value]) =>
      value % 10 === 0 ? value : undefined,
    ),
    matchWord(({ text }) =>
      DECADE_NAMES.includes(text) ? 10 * (DECADE_NAMES.indexOf(text) + 2) : undefined,
    ),
  ),
  (start, span) => {
    const [more, less] = start < 100 ? ['older', 'younger'] : ['later', 'earlier'];
    const createBound = (word: string, value: number, includesEqual: boolean): Predicate =>
      createComparison(
        { direction: getOrderWord(word), includesEqual, span },
        { than: { type: 'amount', amount: { value, span } } },
      );
    return coordinate('and', [
      createBound(more, start, true),
      createBound(less, start + 10, false),
    ]);
  },
);

const PERIODS = {
  'weekend|weekends': 'weekend',
  'weekday|weekdays': 'weekday',
  morning: ['before', '12:00 pm'],
  afternoon: ['after', '11:59 am'],
} as const;

/** These words are logical only in a puzzle that has days or times. */
export const period = matchSequence(
  [
    lookAhead((word) => word?.wordClass === 'logical'),
    matchTable<(typeof PERIODS)[keyof typeof PERIODS]>(PERIODS),
  ],
  ([, meaning], span): Predicate => {
    if (typeof meaning === 'string') return { type: meaning, cues: { span } };
    const [word, text] = meaning;
    return createComparison(
      { direction: getOrderWord(word), span },
      { than: { type: 'point', text } },
    );
  },
);
