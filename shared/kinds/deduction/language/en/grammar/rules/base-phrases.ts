// Noun phrases up to their head noun: “Ana”, “the red boat”, “Bo's oldest dog”, “she”.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchRepeated,
  matchSequence,
} from '../../../parser/combinators';
import { conjoinPredicates, ONE_STEP } from '../../../parser/form-builders';
import type { Predicate } from '../../../parser/logical-form';
import type { Sort, Token } from '../lattice/tokens';
import { getOrderWord } from '../vocabulary/comparison-words';
import { openWord } from './amounts';
import { createAdjacency, NEIGHBOUR, NEIGHBOURS } from './distances';
import { createHead, getVerbCost, isWellFormed, type Head, type Part } from './heads';
import { ownNounPhrase } from './own-phrases';
import {
  basePhrase,
  createIndividual,
  createPlaceholder,
  type Nominal,
  type Role,
} from './phrases';
import { createExtreme, position } from './positions';
import { createComparison } from './standards';
import {
  addValueCost,
  lookAhead,
  matchAfter,
  matchOptionalWords,
  matchTable,
  matchWord,
  matchWords,
  mention,
  type EnglishRule,
} from './terminals';

const MAX_PART_COUNT = 8;

const part: EnglishRule<Part> = defineRule(() =>
  matchAny<Token, Part>(
    addValueCost(
      matchWord((word) =>
        word.wordClass === 'open' || /^('s|ones?|very)$/.test(word.text) ? word : undefined,
      ),
      ({ skipCost }) => skipCost ?? 0,
    ),
    mapRule(mention, (token) => (token.form === 'verb' ? undefined : token)),
    mapRule(position, (predicate) => ({ type: 'position', predicate })),
  ),
);

const determiner = matchWord((word) => (word.wordClass === 'determiner' ? word : undefined));

const wordHead: EnglishRule<Head> = addValueCost(
  matchSequence(
    [
      matchOptionalWords('exactly|precisely'),
      matchOptional(determiner),
      matchRepeated(part, 1, MAX_PART_COUNT),
    ],
    ([isExact, article, parts], span) => {
      const cost = getVerbCost(parts, article !== null);
      if (cost === undefined || !isWellFormed(parts, article !== null)) return undefined;
      const head = createHead(article, parts, span);
      if (!head || (isExact && !head.valueType)) return undefined;
      return { ...head, cost };
    },
  ),
  ({ cost }) => cost,
);

const createEmptyHead = (sort: Sort, isDefinite: boolean): Head => ({
  phrase: createIndividual(conjoinPredicates([])),
  description: [],
  isDefinite,
  isPlural: false,
  isProForm: true,
  nouns: [],
  sort,
  shape: 'simple',
});

export const head: EnglishRule<Head> = defineRule(() =>
  matchAny(
    wordHead,
    matchTable({
      'someone|somebody': createEmptyHead('person', false),
      something: createEmptyHead('attribute', false),
      'that|what': createEmptyHead('attribute', true),
    }),
    addCost(
      matchTable({
        'anyone|anybody': createEmptyHead('person', false),
        'where|when': createEmptyHead('attribute', true),
      }),
      0.5,
    ),
    matchSequence(
      [
        matchWords('the only'),
        matchAny<Token, Head>(wordHead, matchTable({ one: createEmptyHead('attribute', true) })),
      ],
      ([, noun], span): Head | undefined =>
        noun.description.length > 0 ? undefined : { ...noun, isBare: false, soleSpan: span },
    ),
  ),
);

const PRONOUNS = {
  'he|she|him|her': ['person', 'person'],
  'his|hers': ['person', 'possession'],
  it: ['thing', 'attribute'],
  them: ['things', 'attribute'],
  'i|me|myself': ['speaker', 'person'],
  mine: ['speaker', 'possession'],
  'the former': ['former', 'attribute'],
  'the latter': ['latter', 'attribute'],
} as const satisfies Record<string, readonly [Role, Sort]>;

const pronoun = mapRule(matchTable(PRONOUNS), ([role, sort], span): Nominal => ({
  phrase: createIndividual(createPlaceholder(role, span)),
  sort,
  shape: 'pronoun',
  nouns: [],
}));

/** “That child”, “this boat”. */
const demonstrative = matchSequence(
  [matchWords('that|this'), openWord],
  ([, { sort }], span): Nominal | undefined =>
    sort === 'person' || sort === 'entity'
      ? {
          phrase: createIndividual(createPlaceholder(sort === 'person' ? 'person' : 'thing', span)),
          sort,
          shape: 'pronoun',
          nouns: [],
        }
      : undefined,
);

/** “Her boat”, as a subject. In an object, “her” is only a determiner. */
export const ownedPhrase = matchSequence(
  [
    mapRule(
      matchTable({ 'his|her': 'person', its: 'thing', my: 'speaker' } as const),
      createPlaceholder,
    ),
    head,
  ],
  ([pronounOwner, { description, nouns, isDefinite }]): Nominal | undefined =>
    isDefinite
      ? undefined
      : {
          phrase: createIndividual(
            conjoinPredicates([
              { type: 'is', object: createIndividual(pronounOwner) },
              ...description,
            ]),
          ),
          sort: 'possession',
          shape: 'pronoun',
          nouns,
        },
);

const createDescribedPhrase = (description: Predicate): Nominal => ({
  phrase: createIndividual(description),
  property: description,
  sort: 'person',
  shape: 'simple',
  nouns: [],
  valueType: 'position',
});

/** “The winner”, “the winning pie”. Its value is what the phrase denotes. */
const winnerNoun = matchAny<Token, Sort>(
  matchTable<Sort>({
    '(the|our) [race|overall|line] (winner|winners|champion|champions|victor|victors|leader)':
      'person',
    'the winning (team|entry)': 'attribute',
  }),
  matchAfter(
    matchWords('the winning'),
    mapRule(openWord, ({ sort }) => sort),
  ),
);

const winner = addCost(
  matchSequence(
    [winnerNoun, lookAhead((word) => !/^(who|from|with|in)$/.test(word?.text ?? ''))],
    ([sort], span): Nominal => ({
      ...createDescribedPhrase(createExtreme(getOrderWord('better'), 1, span)),
      sort,
    }),
  ),
  0.25,
);

/** “The winner's snack”, where snacks are a category. */
const winnerPossession = matchSequence(
  [winner, matchWords("'s"), openWord],
  ([{ phrase }, , { text, isCategoryNoun }]): Nominal | undefined =>
    isCategoryNoun ? { phrase, sort: 'possession', shape: 'simple', nouns: [text] } : undefined,
);

const owner = mapRule(head, ({ phrase, sort, isGenitive }) =>
  isGenitive && sort === 'possession' ? phrase : undefined,
);

const neighbourSide = matchTable({
  'left [hand]': getOrderWord('left'),
  'right [hand]': getOrderWord('right'),
  upstairs: getOrderWord('above'),
  downstairs: getOrderWord('below'),
});

/** “Ana's neighbour”, “one of Ana's neighbours”, “Ana's left-hand neighbour”. */
const neighbour = matchAny(
  mapRule(
    matchAny(
      matchSequence([owner, matchWords(NEIGHBOUR)], ([phrase]) => phrase),
      matchSequence([matchWords('one of'), owner, matchWords(NEIGHBOURS)], ([, phrase]) => phrase),
    ),
    (phrase, span) => createDescribedPhrase(createAdjacency(phrase, span)),
  ),
  matchSequence(
    [matchWords('neither of'), owner, matchWords(NEIGHBOURS)],
    ([, phrase], span): Nominal => ({
      phrase: { type: 'quantified', quantifier: 'no', restriction: createAdjacency(phrase, span) },
      sort: 'person',
      shape: 'compound',
      nouns: [],
    }),
  ),
  matchSequence([owner, neighbourSide, matchWords(NEIGHBOUR)], ([than, direction], span) =>
    createDescribedPhrase(createComparison({ direction, gap: ONE_STEP, span }, { than })),
  ),
);

basePhrase.define(
  matchAny<Token, Nominal>(
    mapRule(head, (value) => (value.description.length > 0 ? value : undefined)),
    pronoun,
    addCost(demonstrative, 0.25),
    winner,
    winnerPossession,
    neighbour,
    ownNounPhrase,
  ),
);
