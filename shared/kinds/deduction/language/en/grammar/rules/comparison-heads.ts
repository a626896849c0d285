// The part of a comparison before its object: “two years older”, “directly to the left”.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchRepeated,
  matchSequence,
} from '../../../parser/combinators';
import { ONE_STEP } from '../../../parser/form-builders';
import type { Gap } from '../../../parser/logical-form';
import type { OrderWord } from '../../../parser/order-words';
import type { Token } from '../lattice/tokens';
import { isUnit } from '../lattice/values';
import {
  COMPARATIVES,
  DIRECTIONS,
  getOrderWord,
  reverseOrderWord,
} from '../vocabulary/comparison-words';
import { RELATION_NOUNS } from '../vocabulary/nouns';
import { getSingular } from '../vocabulary/singular';
import { amountGap, directly, openWord, vagueGap } from './amounts';
import { filler, isLikelyVerb } from './filler';
import { toBearerLinks } from '../../../parser/link-words';
import { findPurchase, toLinkWords } from './link-words';
import { listContentWords } from './phrases';
import { landmark, positiveAdjective } from './positions';
import type { ComparisonHead } from './standards';
import {
  matchOptionalWords,
  matchTable,
  matchWord,
  matchWords,
  ordinal,
  type EnglishRule,
} from './terminals';

const toConverse = (word: OrderWord): OrderWord => reverseOrderWord(word, `not ${word.text}`);

export const direction = matchWord(({ text }) => DIRECTIONS.get(text));

/** “Older”, “more expensive”, “farther to the left”, “nearer the front”. */
export const comparative: EnglishRule<OrderWord> = defineRule(() =>
  matchAny(
    matchWord(({ text }) => COMPARATIVES.get(text)),
    addCost(
      matchAny(
        matchSequence(
          [matchTable({ more: false, less: true }), positiveAdjective],
          ([isReversed, word]) => (isReversed ? reverseOrderWord(word, `less ${word.text}`) : word),
        ),
        matchSequence(
          [matchWords('(farther|further|more) [to the|toward the|towards the]'), direction],
          ([, word]) => word,
        ),
        matchSequence([matchWords('(nearer|closer) [to] the'), landmark], ([, word]) => word),
        matchSequence([matchWords('(farther|further) [away] from the'), landmark], ([, word]) =>
          reverseOrderWord(word, `farther from the ${word.text}`),
        ),
        matchTable({ '(farther|further) along': getOrderWord('after') }),
      ),
      -0.5,
    ),
  ),
);

/** A comparative that no table lists, such as “hungrier”. Only a measure's name can explain it. */
const unknownComparative = matchWord(({ text, wordClass }) =>
  wordClass === 'open' && /...er$/.test(text) ? getOrderWord(text) : undefined,
);

/** The words that say what is compared: “more Facebook friends”, “a higher floor”. */
const measureNouns = matchRepeated(
  matchWord((word) =>
    word.wordClass === 'open' || word.text === 'one' || RELATION_NOUNS.has(getSingular(word.text))
      ? word
      : undefined,
  ),
  0,
  3,
);

export const comparativeHead: EnglishRule<ComparisonHead> = defineRule(() =>
  matchAny(
    matchSequence(
      [
        matchAny<Token, Gap | 'no' | true | null>(amountGap, matchTable({ no: 'no' }), vagueGap),
        matchOptionalWords('per (night|day|week|month|year|share|hour)'),
        comparative,
        measureNouns,
        filler,
      ],
      ([degree, , word, nouns, rest], span): ComparisonHead | undefined => {
        if (
          rest.at(0)?.wordClass === 'open' ||
          rest.some((next, index) => isLikelyVerb(next, rest[index - 1]))
        )
          return undefined;
        const words = nouns.map(({ text }) => text);
        const isQuantity = word.dimensions.includes('quantity');
        const fields = {
          span,
          measureWords: [...words, ...listContentWords(rest)],
          linkWords: [
            ...toBearerLinks(findPurchase(rest) ?? (isQuantity ? undefined : words.at(-1))),
            ...toLinkWords([isQuantity ? nouns.at(-1) : undefined], 'quantity'),
            ...toLinkWords([rest.at(0)?.text === 'at' ? rest.at(-1) : undefined], 'quantity'),
          ],
        };
        if (degree === 'no')
          return { ...fields, direction: toConverse(word), includesEqual: true, isConverse: true };
        const gap = degree === true || degree === null ? undefined : degree;
        return {
          ...fields,
          direction: word,
          gap: isQuantity ? addUnit(gap, words.at(-1)) : gap,
        };
      },
    ),
    addCost(
      matchSequence([matchOptional(amountGap), unknownComparative], ([gap, word], span) => ({
        direction: word,
        gap: gap ?? undefined,
        span,
      })),
      0.5,
    ),
  ),
);

/** Gives a bare number the unit that follows the comparative, as in “two more days”. */
function addUnit(gap: Gap | undefined, noun: string | undefined): Gap | undefined {
  if (!gap || !('amount' in gap) || gap.amount.unit !== undefined || !noun || !isUnit(noun))
    return gap;
  return { ...gap, amount: { ...gap.amount, unit: noun } };
}

/** The direction of each preposition, and whether its object follows it with no “of”. */
const PREPOSITIONS = {
  'before [our visit to]|preceding|in advance of|prior to|previous to': ['before', true],
  'after [our visit to]|following|subsequent to': ['after', true],
  'above|upstairs from|up from': ['above', true],
  'below|downstairs from|down from': ['below', true],
  'behind|in back of': ['behind', true],
  'ahead|in front': ['ahead', false],
  adrift: ['behind', false],
  '(downstream|downriver) (of|from)': ['downstream', true],
  '(upstream|upriver) (of|from)': ['upstream', true],
  'short|shy': ['less', false],
  'senior to': ['older', true],
  'junior to': ['younger', true],
} as const;

interface Preposition {
  readonly direction: OrderWord;
  readonly isLinked: boolean;
  readonly extent?: ComparisonHead['extent'];
  readonly gap?: Gap;
}

const preposition: EnglishRule<Preposition> = defineRule(() =>
  matchAny(
    mapRule(matchTable(PREPOSITIONS), ([text, isLinked]) => ({
      direction: getOrderWord(text),
      isLinked,
    })),
    mapRule(
      matchTable({ 'before the time': 'before', 'after the time': 'after' }),
      (text): Preposition => ({ direction: getOrderWord(text), isLinked: true, extent: 'time' }),
    ),
    // “On top of the hill” is no comparison of heights.
    mapRule(
      matchTable({ 'atop|on top of': 'above', 'under|beneath|underneath': 'below' }),
      (text): Preposition => ({ direction: getOrderWord(text), isLinked: true, extent: 'space' }),
    ),
    matchSequence(
      [
        matchOptionalWords('(to|on|at) the'),
        matchOptionalWords('immediate'),
        matchWord(({ text }) =>
          /^(left|right|east|west|north|south|.*clockwise)$/.test(text)
            ? DIRECTIONS.get(text)
            : undefined,
        ),
        matchOptionalWords('[hand] side'),
      ],
      ([, isImmediate, word]) => ({
        direction: word,
        isLinked: false,
        gap: isImmediate ? ONE_STEP : undefined,
      }),
    ),
  ),
);

/** “The day” in “the day after”, and “the floor” in “the floor above”. */
const stepNoun: EnglishRule<Gap> = matchSequence(
  [matchWords('the [very]'), matchWord((word) => word), matchOptional(directly)],
  ([, { text: noun, isPositionNoun }], span): Gap | undefined => {
    if (isUnit(noun) && getSingular(noun) === noun)
      return { relation: '=', amount: { value: 1, unit: noun, span } };
    return isPositionNoun ? ONE_STEP : undefined;
  },
);

const prepositionGap: EnglishRule<Gap | true | null> = defineRule(() =>
  matchAny<Token, Gap | true | null>(
    matchSequence([amountGap, matchOptionalWords('away|along|over|directly')], ([gap]) => gap),
    directly,
    stepNoun,
    vagueGap,
  ),
);

export const prepositionHead = matchAny(
  matchSequence([prepositionGap, preposition], ([gap, head], span) =>
    head.extent === 'time' && gap !== null
      ? undefined
      : { ...head, gap: head.gap ?? (gap === true || gap === null ? undefined : gap), span },
  ),
  matchSequence([amountGap, matchWords('clear')], ([gap], span) => ({
    direction: getOrderWord('ahead'),
    isLinked: false,
    gap,
    span,
  })),
  mapRule(matchWords('(directly|immediately|right) over'), (_, span) => ({
    direction: getOrderWord('above'),
    isLinked: true,
    extent: 'space' as const,
    gap: ONE_STEP,
    span,
  })),
  matchSequence(
    [matchWords('[the] [very] next [one]'), filler, preposition],
    ([, , head], span) => ({
      ...head,
      gap: ONE_STEP,
      span,
    }),
  ),
  // “Second to the right of” counts steps, but “second behind” may be a result.
  matchSequence([ordinal, matchOptional(openWord), preposition], ([{ value }, , head], span) =>
    head.direction.dimensions.some(
      (dimension) => dimension === 'horizontal' || dimension === 'rotation',
    )
      ? { ...head, gap: { relation: '=', stepCount: value } as const, span }
      : undefined,
  ),
);
