// Comparisons in one direction: “two years older than”, “directly left of”, “beat”, “at most $5”.
import { coordinate, ONE_STEP } from '../../../parser/form-builders';
import { toBearerLinks } from '../../../parser/link-words';
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchSequence,
} from '../../../parser/combinators';
import type { Predicate } from '../../../parser/logical-form';
import type { Token } from '../lattice/tokens';
import { isUnit } from '../lattice/values';
import { DIRECTIONS, getOrderWord } from '../vocabulary/comparison-words';
import { amountGap, directly, openWord } from './amounts';
import { comparative, comparativeHead, prepositionHead } from './comparison-heads';
import { filler } from './filler';
import {
  createIndividual,
  createPlaceholder,
  listContentWords,
  nounPhrase,
  singlePhrase,
} from './phrases';
import { positiveAdjective } from './positions';
import { createComparison, margin, standard, type ComparisonHead } from './standards';
import {
  flattenRule,
  getWord,
  matchOptionalWords,
  matchTable,
  matchWord,
  matchWords,
  type EnglishRule,
} from './terminals';
import { decade, period, threshold } from './thresholds';

interface HeadList<Head> {
  readonly heads: readonly Head[];
  readonly connective: 'or' | 'nor';
}

/** Matches one `head`, or two that share an object: “either directly before or directly after”. */
const matchHeads = <Head extends ComparisonHead>(
  head: EnglishRule<Head>,
): EnglishRule<HeadList<Head>> =>
  matchAny<Token, HeadList<Head>>(
    mapRule(head, (only) => ({ heads: [only], connective: 'or' })),
    matchSequence(
      [matchOptionalWords('either'), head, matchWords('or'), head],
      ([, first, , second]) => ({
        heads: [first, { ...second, gap: second.gap ?? first.gap }],
        connective: 'or',
      }),
    ),
    matchSequence(
      [matchWords('neither'), head, matchWords('nor'), head],
      ([, first, , second]) => ({
        heads: [first, { ...second, gap: second.gap ?? first.gap }],
        connective: 'nor',
      }),
    ),
  );

/** Gives the text of the next word, or '' if there is none, and consumes nothing. */
const nextWordText: EnglishRule<string> = (chart, start) => [
  chart.createMatch(getWord(chart, start)?.text ?? '', start, 0),
];

/** Matches `headList`, which ends in any linking word, then an object and any margin. */
const matchComparison = (headList: EnglishRule<HeadList<ComparisonHead>>): EnglishRule<Predicate> =>
  matchSequence(
    [
      mapRule(headList, (list, phraseSpan) => ({ ...list, phraseSpan })),
      standard,
      matchOptional(margin),
      nextWordText,
    ],
    ([{ heads, connective, phraseSpan }, object, gap, nextText]) => {
      if (gap && heads[0].gap) return undefined;
      // The “no” of “no older or younger than Bo” may have scope over either alternative.
      if (heads[0].isConverse && (heads.length > 1 || nextText === 'or')) return undefined;
      const parts = heads.map((head) =>
        createComparison(
          { ...head, gap: gap ?? head.gap, phraseSpan: gap ? undefined : phraseSpan },
          object,
        ),
      );
      return parts.length === 1 ? parts[0] : coordinate(connective, parts);
    },
  );

const thanComparison = matchComparison(
  matchSequence([matchHeads(comparativeHead), matchWords('than')], ([list]) => list),
);

/** “Older than Ana or than Bo”. */
const repeatedThan = matchSequence(
  [comparativeHead, matchWords('than'), standard, matchWords('or than'), standard],
  ([head, , first, , second]): Predicate =>
    coordinate('or', [createComparison(head, first), createComparison(head, second)]),
);

const prepositionComparison = matchComparison(
  matchSequence(
    [matchHeads(defineRule(() => prepositionHead)), matchOptionalWords('of|from|to')],
    ([list, hasLink]) => (list.heads.at(-1)?.isLinked === (hasLink === true) ? undefined : list),
  ),
);

/** “To Ana's left” is anywhere on that side. “On Ana's left” may be the next position. */
const possessiveSide = flattenRule(
  matchSequence(
    [
      matchOptional(matchAny(amountGap, directly)),
      matchTable({ to: false, 'on|at': true }),
      nounPhrase.rule,
      matchOptional(directly),
      matchWord(({ text }) => (/^(left|right)$/.test(text) ? DIRECTIONS.get(text) : undefined)),
      matchOptionalWords('[hand] side'),
    ],
    ([outerGap, mayBeNext, { phrase, shape }, innerGap, word], span) => {
      if (shape === 'name') return undefined;
      const gap = outerGap ?? innerGap ?? undefined;
      return (gap === undefined && mayBeNext ? [ONE_STEP, gap] : [gap]).map((option) =>
        createComparison({ direction: word, gap: option, span }, { than: phrase }),
      );
    },
  ),
);

const MULTIPLES = {
  'twice|double|two times': [2, 1],
  'thrice|triple|three times': [3, 1],
  'four times': [4, 1],
  'five times': [5, 1],
  'half|one half': [1, 2],
  'a third|one third': [1, 3],
} as const;

export const multiple = matchSequence(
  [matchOptionalWords('exactly|only|just'), matchTable(MULTIPLES)],
  ([, [numerator, denominator]]) => ({ numerator, denominator }),
);

const equative = matchSequence(
  [matchWords('as|so'), positiveAdjective, filler, matchWords('as')],
  ([, word, rest], span): ComparisonHead => ({
    direction: word,
    includesEqual: true,
    measureWords: listContentWords(rest),
    linkWords: toBearerLinks(
      /^an?$/.test(rest.at(0)?.text ?? '') ? listContentWords(rest).at(-1) : undefined,
    ),
    span,
  }),
);

/** “Not as tall as” is “shorter than”. Without a negation, only “at least as” can be read. */
export const equativeComparison = matchSequence(
  [matchOptionalWords('at least'), equative, standard],
  ([isBounded, head, object]) => ({ isBounded, predicate: createComparison(head, object) }),
);

const proForm = matchWords('that|those|the one');

/** “Twice Bo's” is a ratio, but “half the trifle” is not. */
const lookAheadForOwner: EnglishRule<true> = (chart, start) =>
  nounPhrase
    .rule(chart, start)
    .some(
      ({ value }) =>
        value.sort === 'possession' || (value.shape === 'clausal' && value.nouns.length > 0),
    ) || proForm(chart, start).length > 0
    ? [{ value: true, end: start, cost: 0 }]
    : [];

/** “Twice as much as Bo”, “half the price of the lamp”. */
const ratio = matchSequence(
  [
    multiple,
    matchAny(
      mapRule(equative, (head) =>
        typeof head.direction === 'object' && head.direction.sign > 0 ? head : undefined,
      ),
      matchSequence(
        [matchWords('the'), openWord, matchWords('of')],
        ([, noun], span): ComparisonHead => ({
          direction: 'more',
          measureWords: [noun.text],
          span,
        }),
      ),
      mapRule(
        matchAny(
          matchWords('[of] what'),
          matchSequence([matchOptionalWords('of'), lookAheadForOwner], () => true),
        ),
        (_, span): ComparisonHead => ({
          direction: 'more',
          span,
        }),
      ),
    ),
    standard,
  ],
  ([factor, { direction: word, measureWords }, { than }], span): Predicate | undefined =>
    than.type === 'amount' || than.type === 'point'
      ? undefined
      : {
          type: 'ratio',
          ...factor,
          direction: word,
          of: than,
          cues: { span, measureWords },
        },
);

/** “Three years Cora's senior”. */
const seniority = matchSequence(
  [
    matchOptional(amountGap),
    nounPhrase.rule,
    matchTable({ 'senior|elder': 'older', junior: 'younger' }),
  ],
  ([gap, { phrase, sort }, text], span) =>
    sort === 'possession'
      ? createComparison(
          { direction: getOrderWord(text), gap: gap ?? undefined, span },
          { than: phrase },
        )
      : undefined,
);

/** “Four years the senior of Cora”. */
const seniorityOf = matchSequence(
  [
    matchOptional(amountGap),
    matchTable({ 'the (senior|elder) of': 'older', 'the junior of': 'younger' }),
    singlePhrase.rule,
  ],
  ([gap, text, { phrase }], span) =>
    createComparison(
      { direction: getOrderWord(text), gap: gap ?? undefined, span },
      { than: phrase },
    ),
);

/** “Older than either A or B, and younger than the other”. */
const straddle = matchSequence(
  [
    comparativeHead,
    matchWords('than (either|one of)'),
    singlePhrase.rule,
    matchWords('or|and'),
    singlePhrase.rule,
    matchWords('[,] (and|but)'),
    filler,
    comparativeHead,
    matchWords('than the other'),
  ],
  ([first, , a, , b, , , second]): Predicate | undefined => {
    const parts = [
      [a, b],
      [b, a],
    ].map((ends) =>
      coordinate(
        'and',
        [first, second].map((head, index) => createComparison(head, { than: ends[index].phrase })),
      ),
    );
    return coordinate('or', parts);
  },
);

/** “Two days later”, “the next day”, which compare with the subject of the clause before. */
const implicitComparison = mapRule(
  matchAny<Token, Pick<ComparisonHead, 'direction' | 'gap'>>(
    matchSequence([amountGap, comparative, matchOptionalWords('still')], ([gap, word]) => ({
      direction: word,
      gap,
    })),
    matchSequence(
      [
        matchTable({
          'the [very] next|the following': 'after',
          'the (previous|preceding)': 'before',
        }),
        matchWord(({ text }) => (isUnit(text) ? text : undefined)),
      ],
      ([word, unit], span) => ({
        direction: getOrderWord(word),
        gap: { relation: '=', amount: { value: 1, unit, span } },
      }),
    ),
  ),
  (head, span) =>
    createComparison(
      { ...head, span },
      { than: createIndividual(createPlaceholder('topic', span)) },
    ),
);

export const comparison: EnglishRule<Predicate> = defineRule(() =>
  matchAny(
    thanComparison,
    repeatedThan,
    prepositionComparison,
    possessiveSide,
    ratio,
    threshold,
    seniority,
    seniorityOf,
    straddle,
    period,
    addCost(implicitComparison, 1),
    addCost(decade, -1),
  ),
);
