// The words that pick out a position in an order: “oldest”, “second from the left”, “top three”.
import { range } from '../../../../../../core/lists';
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchSequence,
} from '../../../parser/combinators';
import { coordinate } from '../../../parser/form-builders';
import type { Direction, Predicate } from '../../../parser/logical-form';
import type { OrderWord } from '../../../parser/order-words';
import type { Span } from '../../../parser/reading';
import {
  getOrderWord,
  LANDMARKS,
  POSITIVES,
  reverseOrderWord,
  SUPERLATIVES,
} from '../vocabulary/comparison-words';
import { bareNumber, openWord } from './amounts';
import { FIRST, LAST, toNumberOrder } from './cues';
import {
  flattenRule,
  lookAhead,
  matchOptionalWords,
  matchTable,
  matchWord,
  matchWords,
  ordinal,
  type EnglishRule,
} from './terminals';

const MAX_RANK = 30;

export const createExtreme = (
  direction: Direction | undefined,
  rank: number,
  span: Span,
  measureWords: readonly string[] = [],
): Predicate => ({ type: 'extreme', direction, rank, cues: { span, measureWords } });

/** Returns the predicate of being among the `count` most extreme in `direction`. */
const createExtremeRange = (direction: Direction, count: number, span: Span): Predicate =>
  coordinate(
    'or',
    range(Math.min(count, MAX_RANK)).map((index) => createExtreme(direction, index + 1, span)),
  );

export const landmark = matchWord(({ text }) => LANDMARKS.get(text));

export const positiveAdjective = matchWord(({ text }) => POSITIVES.get(text));

const superlative: EnglishRule<OrderWord> = defineRule(() =>
  matchAny(
    matchSequence(
      [matchWord(({ text }) => SUPERLATIVES.get(text)), matchOptionalWords('numbered|number')],
      ([word, isNumbered]) => (isNumbered ? toNumberOrder(word) : word),
    ),
    addCost(
      matchAny(
        matchSequence(
          [matchTable({ most: false, least: true }), positiveAdjective],
          ([isReversed, word]) => (isReversed ? reverseOrderWord(word, `less ${word.text}`) : word),
        ),
        matchSequence(
          [matchWords('(farthest|furthest) [to the|on the]|(nearest|closest) [to] the'), landmark],
          ([, word]) => word,
        ),
        matchTable({
          'high score': getOrderWord('higher'),
          'low score': getOrderWord('lower'),
          '(farthest|furthest) (downstream|downriver)': getOrderWord('downstream'),
          '(farthest|furthest) (upstream|upriver)': getOrderWord('upstream'),
        }),
      ),
      -0.5,
    ),
    matchTable({ '[dead] last|final': LAST }),
  ),
);

const rankedSuperlative = matchSequence(
  [
    matchOptional(
      matchAny(
        matchSequence([ordinal, matchOptionalWords('to')], ([{ value }]) => value),
        matchTable({ 'next to': 2 }),
      ),
    ),
    superlative,
  ],
  ([rank, direction], span) => createExtreme(direction, rank ?? 1, span),
);

const rankFromEnd = matchSequence(
  [
    ordinal,
    matchOptional(openWord),
    matchWords('from [the]'),
    matchAny(
      matchSequence([landmark, matchOptionalWords('[hand] end')], ([word]) => word),
      matchTable({ 'end|last': LAST, 'far end': getOrderWord('farther') }),
    ),
  ],
  ([{ value }, noun, , direction], span) =>
    createExtreme(direction, value, span, noun ? [noun.text] : []),
);

const plainRank = mapRule(ordinal, ({ value, isItem }, span) =>
  isItem ? undefined : createExtreme(FIRST, value, span),
);

const namedRank = mapRule(
  matchTable({
    'penultimate|last but one': [LAST, 2],
    '(season|series|show) opener|opening (act|number|slot|speaker|performer)': [FIRST, 1],
    '[season|series|grand] finale|closing (act|number|slot|speaker|performer)': [LAST, 1],
    'runner up': [getOrderWord('better'), 2],
    'baby of the (group|bunch|family|party|class|litter)': [getOrderWord('younger'), 1],
    'gold medal': [getOrderWord('better'), 1],
    'silver medal': [getOrderWord('better'), 2],
    'bronze medal': [getOrderWord('better'), 3],
    'ground floor': [getOrderWord('below'), 1],
  } as const),
  ([direction, rank], span) => createExtreme(direction, rank, span),
);

/** “The left”, “the top floor”, “the far right end”, “the head of the queue”. */
const namedEnd = matchSequence(
  [
    matchOptionalWords('far|extreme'),
    matchAny(
      matchWord(({ text, wordClass, skipCost }) =>
        wordClass === 'open' || skipCost ? undefined : LANDMARKS.get(text),
      ),
      addCost(
        matchSequence(
          [
            matchWord(({ text, wordClass }) =>
              wordClass === 'open' ? LANDMARKS.get(text) : undefined,
            ),
            lookAhead((word) => word?.text === 'of' || word?.text === 'end'),
          ],
          ([word]) => word,
        ),
        -0.5,
      ),
    ),
    matchOptionalWords('most|[hand] end|hand'),
  ],
  ([, direction], span) => createExtreme(direction, 1, span),
);

/** “The far end” is one particular end, which the puzzle's phrases or the author must identify. */
const farEnd = mapRule(matchWords('far end'), (_, span): Predicate => ({
  type: 'extreme',
  direction: getOrderWord('farther'),
  rank: 1,
  cues: { extent: 'space', span },
}));

const rangeDirection = matchAny(landmark, superlative, matchTable({ first: FIRST }));

/** “The top three”, “the two oldest”. */
const leadingRange = mapRule(
  matchAny(
    matchSequence([rangeDirection, bareNumber], ([direction, count]) => ({ direction, count })),
    matchSequence([bareNumber, rangeDirection], ([count, direction]) => ({ direction, count })),
  ),
  ({ direction, count }, span) =>
    Number.isInteger(count) && count > 1 ? createExtremeRange(direction, count, span) : undefined,
);

const half = matchSequence(
  [
    matchAny(
      landmark,
      matchTable({
        'first|earlier': FIRST,
        'second|latter|later': LAST,
        lower: getOrderWord('below'),
      }),
    ),
    matchWords('half'),
  ],
  ([direction], span): Predicate => ({ type: 'half', direction, cues: { span } }),
);

const unnamedEnd = flattenRule(
  mapRule(
    matchTable({
      '(either|one|an) [extreme|far] end|(one|either) of the [two] [extreme] (end|ends)|[two] [extreme|far] ends|two end|extreme end':
        ['either'],
      end: ['unspecified'],
      'end of the (queue|list)': ['last'],
      'end of the line': ['either', 'last'],
    } as const),
    (meanings, span) =>
      meanings.map((meaning): Predicate => {
        if (meaning === 'unspecified') return { type: 'end', cues: { span } };
        return createExtreme(meaning === 'last' ? LAST : undefined, 1, span);
      }),
  ),
);

const fixedPosition = mapRule(
  matchTable({
    'middle|centre|center|central': 'middle',
    'odd [numbered]': 'odd',
    'even [numbered]': 'even',
  } as const),
  (type, span): Predicate => ({ type, cues: { span } }),
);

export const position: EnglishRule<Predicate> = defineRule(() =>
  matchAny(
    rankedSuperlative,
    rankFromEnd,
    plainRank,
    addCost(namedRank, -0.5),
    namedEnd,
    farEnd,
    leadingRange,
    half,
    // A longer phrase is preferred to “end” and some skipped words.
    (chart, start) =>
      unnamedEnd(chart, start).filter(({ end }, _, all) => all.every((other) => other.end <= end)),
    fixedPosition,
  ),
);
