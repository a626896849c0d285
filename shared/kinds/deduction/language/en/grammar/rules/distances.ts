// Relations in either direction: “next to”, “two seats from”, “opposite”, “between”, “apart”.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchSequence,
} from '../../../parser/combinators';
import { coordinate, negatePredicate, ONE_STEP } from '../../../parser/form-builders';
import type { Gap, MeasureCues, NounPhrase, Predicate } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import type { Token } from '../lattice/tokens';
import { getOrderWord } from '../vocabulary/comparison-words';
import { amount, amountGap, directly } from './amounts';
import { filler } from './filler';
import {
  createIndividual,
  createPlaceholder,
  listContentWords,
  nounPhrase,
  singlePhrase,
  type Nominal,
} from './phrases';
import { createExtreme, landmark } from './positions';
import { createComparison } from './standards';
import {
  flattenRule,
  matchOptionalWords,
  matchTable,
  matchWords,
  type EnglishRule,
} from './terminals';

export const createDistance = (
  from: NounPhrase,
  gap: Gap | 'opposite',
  span: Span,
  cues: Partial<MeasureCues> = {},
): Predicate => ({ type: 'distance', from, gap, cues: { ...cues, span } });

/** Returns the predicate of being next to `other` in space. */
export const createAdjacency = (other: NounPhrase, span: Span): Predicate =>
  createDistance(other, ONE_STEP, span, { extent: 'space' });

/** Stands for the second of two subjects, as in “Ana and Bo are neighbours”. */
export const createPartner = (span: Span): NounPhrase =>
  createIndividual(createPlaceholder('partner', span));

export const distanceObject = matchAny(
  mapRule(nounPhrase.rule, ({ phrase }) => phrase),
  mapRule(matchWords('each other|one another'), (_, span) => createPartner(span)),
);

export const NEIGHBOUR = '[immediate|next door|direct] (neighbor|neighbour)';

export const NEIGHBOURS = '[two] [immediate|next door|direct] (neighbors|neighbours)';

const distanceHead = mapRule(
  matchAny<Token, Gap | 'opposite'>(
    matchTable<Gap>({
      'consecutive (to|with)|consecutively with|[directly|immediately] adjacent (to|with)':
        ONE_STEP,
      '(next|next door) but one (to|from)': { relation: '=', stepCount: 2 },
    }),
    matchTable({
      '[directly|exactly|diametrically] (opposite [to|from]|across [the table] from|facing)':
        'opposite',
    }),
    matchSequence([amountGap, matchWords('[away|apart|along] from')], ([gap]) =>
      'amount' in gap && gap.amount.unit === undefined ? undefined : gap,
    ),
    // “Two doors down” is along the street in either direction.
    addCost(
      matchSequence(
        [amountGap, matchWords('(down|up) [the (street|road|row|corridor|hall)] from')],
        ([gap]) => ('amount' in gap && /^doors?$/.test(gap.amount.unit ?? '') ? gap : undefined),
      ),
      -1.5,
    ),
    matchSequence([matchWords('within'), amount, matchWords('of')], ([, value]) => ({
      relation: '<=',
      amount: value,
    })),
  ),
  (gap, span) => ({ gap, span }),
);

const distanceFrom = matchSequence([distanceHead, distanceObject], ([{ gap, span }, from]) =>
  createDistance(from, gap, span),
);

/** “Immediately ahead of or behind”, whose first preposition has two words. */
const eitherSide = matchSequence(
  [directly, matchWords('(ahead of|in front of) or behind'), distanceObject],
  ([gap, , than], span) =>
    coordinate(
      'or',
      ['ahead', 'behind'].map((text) =>
        createComparison({ direction: getOrderWord(text), gap, span }, { than }),
      ),
    ),
);

const adjacency = matchSequence(
  [
    matchOptional(directly),
    matchWords('(next|next door) to|beside|alongside|adjoining|neighboring|neighbouring'),
    distanceObject,
  ],
  ([, , other], span) => createAdjacency(other, span),
);

/** The relations of two subjects to each other. */
const mutualDistance = matchAny(
  matchSequence(
    [
      matchWords(`[immediately|directly] (adjacent|adjoining|neighboring|neighbouring|consecutive|
        consecutively|successive)|side by side|back to back|one [right|directly] after the other|
        [immediate|next door] (neighbors|neighbours)|next door`),
    ],
    (_, span) => createDistance(createPartner(span), ONE_STEP, span),
  ),
  matchSequence([amountGap, matchWords('apart')], ([gap], span) =>
    createDistance(createPartner(span), gap, span),
  ),
);

const nominalPair: EnglishRule<readonly [Nominal, Nominal]> = defineRule(() =>
  matchSequence(
    [matchOptionalWords('those of'), singlePhrase.rule, matchWords('[,] and'), singlePhrase.rule],
    ([, first, , second]) => [first, second] as const,
  ),
);

/** Two noun phrases that “and” joins. */
export const pair: EnglishRule<readonly [NounPhrase, NounPhrase]> = mapRule(
  nominalPair,
  ([first, second]) => [first.phrase, second.phrase] as const,
);

/** The number of positions between two individuals, with the noun that counts them. */
export const interval = matchSequence(
  [
    matchAny(
      amountGap,
      mapRule(matchWords('no|nobody|no one|nothing'), (): Gap => ({
        relation: '=',
        amount: { value: 0 },
      })),
    ),
    matchOptionalWords('other'),
    filler,
  ],
  ([gap, , rest]) => ({ gap, nouns: listContentWords(rest) }),
);

const between = matchAny(
  matchSequence(
    [
      matchTable({
        '[in] between|in the middle of': false,
        '(directly|immediately|right|sandwiched [directly|right]) [in] between|flanked by': true,
      }),
      nominalPair,
    ],
    ([isAdjacent, [first, second]], span): Predicate => ({
      type: 'between',
      ends: [first.phrase, second.phrase],
      isAdjacent: isAdjacent || undefined,
      // Two values of one category, as in “between 8 and 10”, identify the measure.
      cues: { span, measure: first.measure === second.measure ? first.measure : undefined },
    }),
  ),
);

/** “Has A and B on either side”, “flanked by A on one side and B on the other”. */
const flanking = mapRule(
  matchAny(
    matchSequence(
      [pair, matchWords('on (either|each) side [of him|of her|of it]|as (neighbors|neighbours)')],
      ([ends]) => ends,
    ),
    matchSequence(
      [
        matchOptionalWords('flanked by'),
        singlePhrase.rule,
        matchWords('on one side [of him|of her|of it] [,] and'),
        singlePhrase.rule,
        matchWords('on the other [side]'),
      ],
      ([, first, , second]) => [first.phrase, second.phrase] as const,
    ),
  ),
  (ends, span): Predicate => ({ type: 'between', ends, isAdjacent: true, cues: { span } }),
);

/** “Has Bo as a neighbour”. */
const namedNeighbour = matchSequence(
  [singlePhrase.rule, matchWords(`(as|for) a ${NEIGHBOUR}`)],
  ([{ phrase }], span) => createAdjacency(phrase, span),
);

/** “Has Bo on his left”. */
export const placedNeighbour = flattenRule(
  matchSequence(
    [
      singlePhrase.rule,
      matchOptional(directly),
      matchTable({ 'on (his|her|its)': 'on', 'to (his|her|its)': 'to' }),
      matchOptional(directly),
      matchTable({ left: 'right', right: 'left' }),
    ],
    ([{ phrase, sort }, outerGap, preposition, innerGap, text], span) => {
      if (sort !== 'person' && sort !== 'entity') return undefined;
      const gap = outerGap ?? innerGap ?? undefined;
      return (!gap && preposition === 'on' ? [ONE_STEP, gap] : [gap]).map((option) =>
        createComparison({ direction: getOrderWord(text), gap: option, span }, { than: phrase }),
      );
    },
  ),
);

/** “Only one neighbour” is an end, and “nobody on his right” is the right end. */
const missingNeighbour = matchAny(
  mapRule(matchWords(`(only|just) one ${NEIGHBOUR}`), (_, span) =>
    createExtreme(undefined, 1, span),
  ),
  matchSequence(
    [
      matchWords(`(no ${NEIGHBOUR}|nobody|no one) [living|sitting|standing]`),
      matchAny(
        matchSequence(
          [matchWords('(on|to) (his|her|its|the)'), landmark],
          ([, direction]) => direction,
        ),
        matchSequence(
          [
            matchTable({
              'in front of|ahead of': 'ahead',
              behind: 'behind',
              above: 'above',
              'below|beneath': 'below',
            }),
            matchWords('him|her|it'),
          ],
          ([text]) => getOrderWord(text),
        ),
      ),
    ],
    ([, direction], span) => createExtreme(direction, 1, span),
  ),
);

/** “A neighbour on each side” is at neither end. */
export const twoNeighbours = mapRule(
  matchWords(
    `(${NEIGHBOUR}|${NEIGHBOURS}) on (each side|either side|both sides)|two (neighbors|neighbours)`,
  ),
  (_, span) => negatePredicate(createExtreme(undefined, 1, span)),
);

export const distance: EnglishRule<Predicate> = defineRule(() =>
  matchAny(
    distanceFrom,
    adjacency,
    eitherSide,
    addCost(mutualDistance, -0.25),
    between,
    flanking,
    missingNeighbour,
    namedNeighbour,
  ),
);
