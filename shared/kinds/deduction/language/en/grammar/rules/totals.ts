// Clauses about the sum of the values of several individuals.
import type { Relation } from '../../../../../../core/relation';
import { matchAny, matchOptional, matchSequence } from '../../../parser/combinators';
import type { Amount, SumTerm } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import type { Word } from '../lattice/tokens';
import { amount, boundPrefix, openWord } from './amounts';
import { individuals } from './noun-phrases';
import { listContentWords, singlePhrase, type Nominal, type Sentence } from './phrases';
import { matchAfter, matchOptionalWords, matchTable, matchWord, matchWords } from './terminals';

const sum = matchSequence([matchOptional(boundPrefix), amount], ([relation, value]) => ({
  relation: relation ?? '=',
  value,
}));

const toTerms = (parts: readonly Nominal[]): SumTerm[] =>
  parts.map(({ phrase }) => ({ factor: 1, of: phrase }));

function createTotal(
  parts: readonly Nominal[],
  words: readonly Word[],
  { relation, value }: { relation: Relation; value: Amount },
  span: Span,
): Sentence {
  const measureWords = [...listContentWords(words), ...parts.flatMap(({ nouns }) => nouns)];
  const left = toTerms(parts);
  return {
    clause: { type: 'equation', cues: { span, measureWords }, left, relation, right: [value] },
  };
}

/** “The ages of A and B add up to 15”, “A and B paid $10 in total”. */
export const total = matchAny(
  matchSequence(
    [
      matchOptional(
        matchSequence([matchWords('the'), openWord, matchWords('of')], ([, noun]) => noun),
      ),
      individuals,
      matchWords('(add|added|adds|sum) up to|sum to|total|totalled|totaled'),
      sum,
    ],
    ([noun, parts, , bound], span) => createTotal(parts, noun ? [noun] : [], bound, span),
  ),
  matchSequence(
    [
      matchWords('the (sum of the|combined|total)'),
      openWord,
      matchWords('of'),
      individuals,
      matchWords('is|was'),
      sum,
    ],
    ([, noun, , parts, , bound], span) => createTotal(parts, [noun], bound, span),
  ),
  matchSequence(
    [
      matchOptionalWords('(together|altogether|combined|between them|in (total|all)) [,]'),
      individuals,
      matchOptionalWords('together|jointly|between them'),
      openWord,
      matchOptionalWords('a (total|combined total) of|a combined'),
      sum,
      matchOptional(openWord),
      matchOptionalWords('[all] together|altogether|in (total|all)|between them|combined'),
    ],
    ([opener, parts, adverb, verb, prefix, bound, noun, suffix], span) =>
      (opener ?? adverb ?? prefix ?? suffix)
        ? createTotal(parts, noun ? [verb, noun] : [verb], bound, span)
        : undefined,
  ),
);

/** “Have as much as”, “weigh more than”. */
const totalComparison = matchSequence(
  [
    matchAny(
      openWord,
      matchWord((word) => (/^ha(s|ve|d)$/.test(word.text) ? word : undefined)),
    ),
    matchTable<Relation>({
      '[exactly|just] as (much|many)|the same': '=',
      more: '>',
      'less|fewer': '<',
    }),
    matchOptional(openWord),
    matchWords('as|than'),
  ],
  ([verb, relation, noun]) =>
    noun?.skipCost
      ? undefined
      : { relation, measureWords: listContentWords(noun ? [verb, noun] : [verb]) },
);

/** “Together, A and B have as much as C”, “A and B together weigh more than C”. */
export const comparedTotal = matchSequence(
  [
    matchAny(
      matchAfter(matchWords('(together|combined|between them) [,]'), individuals),
      matchSequence(
        [individuals, matchWords('together|combined|between them')],
        ([parts]) => parts,
      ),
    ),
    totalComparison,
    singlePhrase.rule,
  ],
  ([parts, { relation, measureWords }, other], span): Sentence | undefined =>
    other.valueType === 'number'
      ? undefined
      : {
          clause: {
            type: 'equation',
            cues: { span, measureWords },
            left: toTerms(parts),
            relation,
            right: toTerms([other]),
          },
        },
);

/** “The cake cost as much as the pie and the soup together”. */
export const totalStandard = matchSequence(
  [singlePhrase.rule, totalComparison, individuals, matchWords('[put] together|combined')],
  ([noun, { measureWords, relation }, parts], span): Sentence => ({
    clause: {
      type: 'equation',
      cues: { span, measureWords },
      left: toTerms([noun]),
      relation,
      right: toTerms(parts),
    },
  }),
);
