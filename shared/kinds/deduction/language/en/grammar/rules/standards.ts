// The object of a comparison, and the predicate that a head and an object make.
import type { Id } from '../../../../model';
import { addCost, defineRule, mapRule, matchAny, matchSequence } from '../../../parser/combinators';
import { negatePredicate } from '../../../parser/form-builders';
import type {
  Constant,
  Direction,
  Gap,
  MeasureCues,
  NounPhrase,
  Predicate,
  LinkWord,
} from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import type { Token } from '../lattice/tokens';
import { filler } from './filler';
import { isUnit } from '../lattice/values';
import { amount, amountGap, countBound, openWord } from './amounts';
import { distributeNegation, nounPhrase } from './phrases';
import {
  getWord,
  matchAfter,
  matchOptionalWords,
  matchTable,
  matchType,
  matchWords,
  type EnglishChart,
  type EnglishRule,
} from './terminals';

/** The part of a comparison before its object. */
export interface ComparisonHead {
  readonly direction: Direction;
  readonly gap?: Gap;
  readonly includesEqual?: boolean;
  readonly isNegated?: boolean;
  /** Set if `direction` absorbs a negation, as in “no older”, which has scope over the object. */
  readonly isConverse?: boolean;
  readonly extent?: MeasureCues['extent'];
  readonly measure?: Id;
  readonly measureWords?: readonly string[];
  /** What is compared: `car` in “an older car than Bo”. */
  readonly linkWords?: readonly LinkWord[];
  readonly span: Span;
  /** Its words up to the object, if they are worth learning. */
  readonly phraseSpan?: Span;
}

/** The object of a comparison. */
interface Standard {
  readonly than: NounPhrase | Constant;
  readonly measure?: Id;
  /** The same words as an item, from which a gap can be counted: “the day before Friday”. */
  readonly item?: NounPhrase;
}

/** Whether `head` chooses its own measure, so that “lot 11” in “cheaper than lot 11” is an individual. */
function hasOwnMeasure({ direction, gap }: ComparisonHead): boolean {
  if (typeof direction !== 'object') return false;
  const hasUnit = gap !== undefined && 'amount' in gap && gap.amount.unit !== undefined;
  return direction.dimensions.some((dimension) =>
    dimension === 'quantity' ? hasUnit : ['price', 'weight', 'age'].includes(dimension),
  );
}

export function createComparison(
  head: ComparisonHead,
  { measure, item, ...object }: Standard,
): Predicate {
  const target = (head.gap && item) ?? object.than;
  const than =
    head.isConverse && target.type === 'coordination' ? distributeNegation(target) : target;
  const { direction, gap, includesEqual, measureWords, span } = head;
  const extent = than.type === 'amount' || than.type === 'point' ? undefined : head.extent;
  const cues = {
    span,
    extent,
    measureWords,
    measure: head.measure ?? (hasOwnMeasure(head) ? undefined : measure),
  };
  const comparison = {
    type: 'compare',
    direction,
    than,
    gap,
    includesEqual,
    cues,
    linkWords: head.linkWords,
    span: head.phraseSpan,
  } as const;
  return head.isNegated ? negatePredicate(comparison) : comparison;
}

/** Whether the amount at `start` counts individuals, as “two runners” does, and so is no value. */
function countsIndividuals(chart: EnglishChart, start: number): boolean {
  const noun = getWord(chart, getWord(chart, start)?.end ?? start);
  return noun?.sort === 'person' && !noun.isCategoryNoun;
}

export const constant: EnglishRule<Constant> = defineRule(() =>
  matchAny(
    mapRule(amount, (value): Constant => ({ type: 'amount', amount: value })),
    mapRule(matchType('point'), ({ text }): Constant => ({ type: 'point', text })),
  ),
);

const proVerb = matchWords('do|does|did|am|is|was|were|are|has|have|had|will|(has|have|had) been');

/** An individual, a value or a constant, with any verb that echoes the main one: “than Bo did”. */
export const standard: EnglishRule<Standard> = defineRule(() =>
  matchAny<Token, Standard>(
    (chart, start) => {
      const constants = constant(chart, start);
      const isCount = constants.length > 0 && countsIndividuals(chart, start);
      const allPhrases = nounPhrase.rule(chart, start);
      const findItem = (end: number): NounPhrase | undefined =>
        allPhrases.find((match) => match.end === end && match.value.valueType === 'number')?.value
          .phrase;
      const phrases = allPhrases.filter(
        ({ value, end }) =>
          value.valueType !== 'number' || constants.every((other) => other.end < end),
      );
      return [
        ...(isCount ? [] : constants).map((match) => ({
          ...match,
          value: { than: match.value, item: findItem(match.end) },
        })),
        ...phrases.map((match) => ({
          ...match,
          value: { than: match.value.phrase, measure: match.value.measure },
        })),
      ];
    },
    addCost(
      matchAny(
        matchSequence([nounPhrase.rule, proVerb], ([{ phrase }]) => ({ than: phrase })),
        matchSequence(
          [
            matchWords('they|we|you'),
            openWord,
            matchOptionalWords('at|in|to|for'),
            nounPhrase.rule,
          ],
          ([, , , { phrase }]) => ({ than: phrase }),
        ),
        matchSequence(
          [matchAny(proVerb, matchWords('those of|it (took|takes|cost|costs)')), nounPhrase.rule],
          ([, { phrase }]) => ({ than: phrase }),
        ),
      ),
      0.25,
    ),
  ),
);

/** “… by two points”, “… with one seat between them”, “… but not directly”. */
export const margin = matchAny(
  matchAfter(matchWords('by|[,] (but|though) only by'), amountGap),
  matchSequence(
    [
      matchWords('[,] with'),
      countBound,
      matchOptionalWords('other'),
      filler,
      matchWords('[in] between them'),
    ],
    ([, { relation, amount: count }, , words]): Gap | undefined =>
      words.some(({ text }) => isUnit(text)) ? undefined : { relation, stepCount: count + 1 },
  ),
  matchTable<Gap>({
    '[,] (but|though) not (immediately|directly) [so]': { relation: '>', stepCount: 1 },
  }),
);
