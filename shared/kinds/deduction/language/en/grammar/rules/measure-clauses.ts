// Clauses that measure two or more individuals together: their separation or difference.
import type { Id } from '../../../../model';
import { findUnits } from '../../../../values/units';
import { mapRule, matchAny, matchOptional, matchSequence } from '../../../parser/combinators';
import {
  conjoinClauses,
  coordinate,
  createPredication,
  negatePredicate,
} from '../../../parser/form-builders';
import type { Gap, NounPhrase } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import type { Word } from '../lattice/tokens';
import { isUnit } from '../lattice/values';
import { PERSON_NOUNS } from '../vocabulary/nouns';
import { getSingular } from '../vocabulary/singular';
import { amountGap, openWord } from './amounts';
import { auxiliaries, positiveAuxiliaries } from './auxiliaries';
import { comparativeHead } from './comparison-heads';
import { addLink, createOrderComplement } from './cores';
import { createDistance, interval, NEIGHBOURS, pair } from './distances';
import { filler, trailingFiller } from './filler';
import { individuals } from './noun-phrases';
import {
  createFrame,
  createListSentence,
  getMention,
  listContentWords,
  singlePhrase,
  toPhrases,
  type Nominal,
  type Sentence,
} from './phrases';
import { createExtreme } from './positions';
import { createSentence } from './predication';
import { createComparison, margin } from './standards';
import { comma, matchAfter, matchOptionalWords, matchWords } from './terminals';

const SCORE_NOUN = /^(point|mark|vote|goal|run|degree|%)s?$/;

/** Returns the distance between two individuals that have `gap` between them. */
function createSeparation(
  [first, second]: readonly [NounPhrase, NounPhrase],
  { gap, nouns }: { gap: Gap; nouns: readonly string[] },
  span: Span,
  isNegated = false,
): Sentence | undefined {
  if (!('amount' in gap)) return undefined;
  const { value, unit = '' } = gap.amount;
  if (unit === '' && nouns.length > 0 && (isUnit(nouns[0]) || SCORE_NOUN.test(nouns[0])))
    return undefined;
  // “Two years between them” is a difference, but days and houses are counted.
  const isDifference = isUnit(unit)
    ? !/^(day|night|month|week)s?$/.test(unit)
    : SCORE_NOUN.test(unit);
  const isCounted = value === 0 || PERSON_NOUNS.has(getSingular(unit));
  const steps: Gap = { relation: gap.relation, stepCount: value + 1 };
  const distance = createDistance(second, isDifference ? gap : steps, span, {
    measureWords: [unit, ...nouns],
    extent: isDifference || isCounted ? undefined : 'sequence',
  });
  const clause = createPredication(first, isNegated ? negatePredicate(distance) : distance);
  return createListSentence(clause, [first, second]);
}

const separationEnds = matchAny(
  pair,
  matchSequence(
    [singlePhrase.rule, matchWords('from'), singlePhrase.rule],
    ([first, , second]) => [first.phrase, second.phrase] as const,
  ),
);

/** “Ran 25 km between them” is a sum, whereas “have two years between them” is a difference. */
function isTotal(gap: Gap): boolean {
  const unit = 'amount' in gap ? (gap.amount.unit ?? '') : '';
  return (
    SCORE_NOUN.test(unit) ||
    (findUnits(unit).length > 0 && !/^(day|night|week|month|year)s?$/.test(unit))
  );
}

/** “There are two houses between A and B”, “A and B are separated by one seat”. */
export const separation = matchAny(
  matchSequence(
    [
      matchOptionalWords('there (is|are|was|were|will be|must be) [a gap of]'),
      interval,
      matchOptional(
        matchSequence(
          [matchWords('is|are|was|were|must|must be|will|will be'), filler],
          () => true,
        ),
      ),
      matchWords('between|separate|separates|separated|separating'),
      separationEnds,
      trailingFiller,
    ],
    ([, gap, , , ends], span) => createSeparation(ends, gap, span),
  ),
  matchSequence(
    [pair, auxiliaries, matchWords('separated [from each other] by'), interval],
    ([ends, { isNegated }, , gap], span) => createSeparation(ends, gap, span, isNegated),
  ),
  matchSequence(
    [pair, positiveAuxiliaries, filler, interval, matchWords('[in] between them')],
    ([ends, , , gap], span) => (isTotal(gap.gap) ? undefined : createSeparation(ends, gap, span)),
  ),
  matchSequence(
    [
      singlePhrase.rule,
      auxiliaries,
      matchWords('separated from'),
      singlePhrase.rule,
      matchWords('by'),
      interval,
    ],
    ([first, { isNegated }, , second, , gap], span) =>
      createSeparation([first.phrase, second.phrase], gap, span, isNegated),
  ),
);

const endPair = matchAny(
  matchSequence(
    [pair, positiveAuxiliaries, filler, matchWords('opposite ends'), trailingFiller],
    ([ends]) => ends,
  ),
  matchSequence(
    [
      singlePhrase.rule,
      positiveAuxiliaries,
      filler,
      matchWords('one end'),
      trailingFiller,
      matchWords('[,] (and|while|with)|,|;'),
      singlePhrase.rule,
      positiveAuxiliaries,
      filler,
      matchWords('the (other [end]|opposite end)'),
    ],
    ([first, , , , , , second]) => [first.phrase, second.phrase] as const,
  ),
);

/** “A and B live at opposite ends”, “A is at one end and B at the other”. */
export const oppositeEnds = mapRule(endPair, (ends, span) =>
  createListSentence(
    conjoinClauses([
      createPredication(coordinate('and', ends), createExtreme(undefined, 1, span)),
      { type: 'different', individuals: ends },
    ]),
    ends,
  ),
);

/** “Of A and B, A is the cheaper”. */
export const pairComparison = matchSequence(
  [
    matchWords('of|between'),
    individuals,
    comma,
    singlePhrase.rule,
    positiveAuxiliaries,
    filler,
    comparativeHead,
  ],
  ([, parts, , noun, , link, head]) => {
    const getId = ({ property }: Nominal): Id | undefined => getMention(property)?.id;
    const others = parts.filter((part) => getId(part) !== getId(noun));
    if (parts.length !== 2 || others.length !== 1 || getId(noun) === undefined) return undefined;
    const { build } = addLink(
      createOrderComplement(createComparison(head, { than: others[0].phrase })),
      link,
    );
    return createSentence(noun, { build: (subject) => build(createFrame(subject)) });
  },
);

/** “Ana's neighbours are Bo and Cy”. */
export const neighbours = matchSequence(
  [singlePhrase.rule, matchWords(`${NEIGHBOURS} (are|were)`), pair],
  ([{ phrase }, , ends], span): Sentence => ({
    clause: createPredication(phrase, { type: 'between', ends, isAdjacent: true, cues: { span } }),
  }),
);

/** “The ages of A and B”, “A's and B's ages”, “A and B”. */
const measuredPair = matchSequence(
  [
    matchOptional(
      matchSequence([matchWords('the'), openWord, matchWords('of')], ([, noun]) => noun.text),
    ),
    individuals,
  ],
  ([noun, parts]) =>
    parts.length === 2
      ? {
          parts: toPhrases(parts),
          measureWords: [...(noun ? [noun] : []), ...parts.flatMap(({ nouns }) => nouns)],
        }
      : undefined,
);

/** “Their ages differ by two years”, “the difference between A and B is $2”. */
export const difference = mapRule(
  matchAny(
    matchSequence(
      [
        measuredPair,
        matchOptionalWords('have|had'),
        filler,
        matchWords('[that|which] (differ|differs|differed)'),
        matchOptional(matchAfter(matchWords('in'), openWord)),
        margin,
      ],
      ([ends, , words, , noun, gap]) => ({ ends, words: noun ? [...words, noun] : words, gap }),
    ),
    matchSequence(
      [
        filler,
        matchWords('difference'),
        filler,
        matchWords('between'),
        measuredPair,
        matchWords('is|was'),
        amountGap,
      ],
      ([before, , after, , ends, , gap]) => ({
        ends,
        words: [...before, ...after] as readonly Word[],
        gap,
      }),
    ),
  ),
  ({ ends: { parts, measureWords }, words, gap }, span) =>
    createListSentence(
      createPredication(
        parts[0],
        createDistance(parts[1], gap, span, {
          measureWords: [...measureWords, ...listContentWords(words)],
        }),
      ),
      parts,
    ),
);
