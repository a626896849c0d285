// What follows a verb: a chain of objects and comparisons, with skipped words between them.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchSequence,
  type Match,
} from '../../../parser/combinators';
import { conjoinPredicates, negatePredicate } from '../../../parser/form-builders';
import type { Span } from '../../../parser/reading';
import { restrictSuperlatives } from '../../../parser/superlatives';
import type { Word } from '../lattice/tokens';
import { combineList, getListCost, hasAmountGap } from './complement-lists';
import { matchList } from './coordination';
import {
  addLink,
  canPrecedePhrase,
  endsInGap,
  objectCore,
  orderCore,
  SELF_CONTAINED,
} from './cores';
import { filler, isPersonNoun, trailingFiller } from './filler';
import { createPlaceholder, listContentWords, type Complement, type Frame } from './phrases';
import { getWord, matchTable, matchWords, addValueCost, type EnglishRule } from './terminals';

const MAX_CHAIN_LENGTH = 4;

/** “No cat”, “without a hat”, “any day except Friday”. */
const negatedElement: EnglishRule<Complement> = defineRule(() =>
  matchSequence(
    [
      matchAny(
        matchWords(
          'no|nothing|without|nothing to do with|nothing to say (about|on)|(anything|anywhere|anyone) (but|except)',
        ),
        matchSequence(
          [
            matchWords('any|something|someone|somewhere|a|an'),
            filler,
            matchWords('but|except [for]|other than'),
          ],
          ([, nouns]) => (nouns.length < 2 ? true : undefined),
        ),
      ),
      element,
    ],
    ([, part]) =>
      part.opening === 'order' || part.hasDenial
        ? undefined
        : {
            ...part,
            link: [],
            opening: 'negation',
            build: (frame) =>
              negatePredicate(part.build({ ...frame, polarity: 'denied', phraseStart: undefined })),
          },
  ),
);

/** In “without a cat or a dog”, the negation more likely has scope over the “or”. */
const negativeCore: EnglishRule<Complement> = (chart, start) =>
  negatedElement(chart, start).map((match) =>
    getWord(chart, match.end)?.text === 'or' ? { ...match, cost: match.cost + 1.5 } : match,
  );

/** A core with the skipped words before it. A noun for another person is not skipped. */
const linkedCore: EnglishRule<Complement> = defineRule(
  () => (chart, start) =>
    filler(chart, start).flatMap(({ value: link, end, cost }) => {
      if (link.some(isPersonNoun)) return [];
      const next = getWord(chart, end);
      const cores = [
        ...(canPrecedePhrase(link, next) ? objectCore(chart, end) : []),
        ...(!endsInGap(link, next) || SELF_CONTAINED.test(next?.text ?? '')
          ? orderCore(chart, end)
          : []),
        ...negativeCore(chart, end),
      ];
      return cores.map((core) =>
        chart.createMatch(addLink(core.value, link), core.end, cost + core.cost),
      );
    }),
);

/** Adds `words`, which follow `complement`, to the cues of its comparisons. */
function addTrailingWords(complement: Complement, words: readonly Word[]): Complement {
  const contextWords = listContentWords(words);
  if (contextWords.length === 0) return complement;
  return {
    ...complement,
    build: (frame) =>
      complement.build({
        ...frame,
        contextWords: [...frame.contextWords, ...contextWords],
        trailingWords: words,
      }),
  };
}

const withTrailingFiller = (rule: EnglishRule<Complement>): EnglishRule<Complement> =>
  defineRule(() =>
    matchSequence([rule, trailingFiller], ([part, words]) => addTrailingWords(part, words)),
  );

const conjunct = withTrailingFiller(linkedCore);
const coreList = defineRule(() =>
  addValueCost(matchList(conjunct, { lastPart: linkedCore }), getListCost),
);

/** Whether `part` could be the object of a comparison as it stands, having no preposition or verb. */
export const isBareNounPhrase = ({ opening, link, ending }: Complement): boolean =>
  opening === 'noun' &&
  (ending === 'individual' || ending === 'thing') &&
  link.every(({ wordClass }) => wordClass === 'determiner');

/** Whether `second` may replace part of the comparison `first`: “two years older than Bo, not Cy”, “…, not 8”. */
const mayBeElliptical = (first: Complement, second: Complement, frame: Frame): boolean =>
  first.opening === 'order' &&
  (isBareNounPhrase(second) ||
    (second.isBareValue === true && second.link.length === 0 && hasAmountGap(first.build(frame))));

/** “After Bo but before Cy”, “the cat, not the dog”. */
const contrast = matchSequence(
  [
    conjunct,
    matchTable({
      '[,] (but|yet|though)': false,
      '[,] (but|and|though) not|, not|[,] (rather than|instead of)': true,
    }),
    matchAny(linkedCore, mapRule(coreList, combineList)),
  ],
  ([first, isDenied, second], span): Complement => {
    const denial: Complement = {
      ...second,
      build: (frame) =>
        mayBeElliptical(first, second, frame)
          ? createPlaceholder('unread', span)
          : negatePredicate(second.build({ ...frame, polarity: 'negated' })),
    };
    const parts = [first, isDenied ? denial : second];
    return combineList({ parts, connective: 'and', hasCorrelative: false }, span);
  },
);

/** “In an end bay, next to Bo”. */
const refinedPosition = matchSequence(
  [conjunct, matchWords(','), linkedCore],
  ([first, , second], span) =>
    first.ending === 'position' && second.opening === 'order' && second.link.length === 0
      ? combineList({ parts: [first, second], connective: 'and', hasCorrelative: false }, span)
      : undefined,
);

/** One link of a chain: a core, or a list of cores. */
const element: EnglishRule<Complement> = defineRule(() =>
  matchAny(
    linkedCore,
    mapRule(coreList, (list, span) => (list.hasCorrelative ? undefined : combineList(list, span))),
    matchSequence([filler, coreList], ([link, list], span) =>
      list.hasCorrelative && !link.some(isPersonNoun)
        ? addLink(combineList(list, span), link)
        : undefined,
    ),
    contrast,
    addCost(refinedPosition, 1),
  ),
);

/** Returns the cost of continuing a chain that ends in `previous` with `next`, if it can be. */
function getContinuationCost(previous: Complement, next: Complement): number | undefined {
  const first = next.link.at(0);
  const isPreposition = first?.wordClass === 'preposition';
  switch (previous.ending) {
    case 'individual':
      return isPreposition || (!first && next.opening === 'order') || first?.text.endsWith('ing')
        ? 1
        : undefined;
    case 'position':
      // “The oldest of A, B and C” and “first after Bo” rank only some of the individuals.
      if (next.opening === 'order' || next.link.at(-1)?.text === 'of') return undefined;
      return first ? 0.25 : undefined;
    case 'number':
      // “The first to finish after Bo” ranks only some of the individuals.
      if (next.opening === 'order' && first?.text === 'to' && next.link.at(1)?.wordClass === 'open')
        return undefined;
      // A number before a comparison is its gap.
      if (
        next.opening === 'order' &&
        !next.link.some(({ wordClass }) => wordClass === 'preposition')
      )
        return undefined;
      return 0.25;
    case 'thing':
      return 0.25;
  }
}

/** Matches up to `MAX_CHAIN_LENGTH` elements. */
const chain: EnglishRule<readonly Complement[]> = defineRule(() => (chart, start) => {
  const matches: Match<readonly Complement[]>[] = element(chart, start).map((match) => ({
    ...match,
    value: [match.value],
  }));
  for (const { value: parts, end, cost } of matches) {
    if (parts.length === MAX_CHAIN_LENGTH) continue;
    for (const next of chart.isExhausted ? [] : element(chart, end)) {
      const penalty = getContinuationCost(parts[parts.length - 1], next.value);
      if (penalty !== undefined)
        matches.push(
          chart.createMatch([...parts, next.value], next.end, cost + next.cost + penalty),
        );
    }
  }
  return matches;
});

function combineChain(parts: readonly Complement[], span: Span): Complement {
  if (parts.length === 1) return parts[0];
  return {
    link: parts[0].link,
    opening: parts[0].opening,
    ending: parts[parts.length - 1].ending,
    isPerson: parts[0].isPerson,
    isCompound: parts.some(({ isCompound }) => isCompound),
    build(frame) {
      const predicates = parts.map((part) => part.build({ ...frame, phraseStart: undefined }));
      // In “lent Bo the red pen”, the pen may be either's. “Until” must be all that is negated.
      const meetingCount = predicates.filter(({ type }) => type === 'meets').length;
      const hasNegation =
        frame.polarity !== 'positive' && predicates.some(({ type }) => type === 'not');
      const isUnclear = hasNegation || (meetingCount > 0 && meetingCount < parts.length);
      if (isUnclear) return createPlaceholder('unread', span);
      return conjoinPredicates(
        predicates.map((predicate, index) =>
          restrictSuperlatives(predicate, predicates.slice(index + 1)),
        ),
      );
    },
  };
}

const longChain = withTrailingFiller(
  mapRule(chain, (parts, span) => (parts.length > 1 ? combineChain(parts, span) : undefined)),
);

export const complement: EnglishRule<Complement> = defineRule(() =>
  matchAny(
    withTrailingFiller(mapRule(chain, combineChain)),
    // “Soup on Monday or salad on Friday” is a list of chains.
    addCost(mapRule(addValueCost(matchList(longChain), getListCost), combineList), -0.25),
  ),
);
