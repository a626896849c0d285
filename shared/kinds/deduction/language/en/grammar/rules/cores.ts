// The cores of a complement, which are objects and order predicates, and the links before them.
import { addCost, defineRule, mapRule, matchAny, matchSequence } from '../../../parser/combinators';
import { coordinate, negatePredicate } from '../../../parser/form-builders';
import { addLinkWords } from '../../../parser/link-words';
import type { LinkWord, Predicate } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import type { Word } from '../lattice/tokens';
import { isUnit, STEP_NOUNS } from '../lattice/values';
import { COMPARATIVES, getOrderWord } from '../vocabulary/comparison-words';
import { isIndefiniteUnit } from '../vocabulary/indefinite-units';
import { isNumberWord } from '../vocabulary/numbers';
import { getSingular } from '../vocabulary/singular';
import { findLemma, PREFERENCE_VERBS } from '../vocabulary/verbs';
import { hasRole } from './anaphora';
import { comparison, equativeComparison } from './comparisons';
import { addCues } from './cues';
import { distance, placedNeighbour, twoNeighbours } from './distances';
import { isLikelyVerb } from './filler';
import { listHoldingLinks, listLinkWords, toLinkWords } from './link-words';
import { relateObject } from './objects';
import {
  createPlaceholder,
  listContentWords,
  singlePhrase,
  type Complement,
  type Frame,
} from './phrases';
import { createComparison, standard } from './standards';
import { matchWords, type EnglishRule } from './terminals';

const isParity = (predicate?: Predicate): boolean =>
  predicate?.type === 'odd' || predicate?.type === 'even';

export const objectCore = mapRule(singlePhrase.rule, (object, span): Complement | undefined => {
  const { shape, sort, valueType, exceptions } = object;
  // A chain reads the prepositional phrases after a thing, with the same meaning.
  const isChain =
    shape === 'modified' &&
    sort !== 'person' &&
    !object.isProForm &&
    !hasRole(object.phrase, 'sole');
  if (isChain || exceptions) return undefined;
  const isThing = (shape === 'name' || shape === 'simple') && sort !== 'person';
  return {
    build: (frame) => relateObject(frame, object, span),
    link: [],
    opening: 'noun',
    isBareValue: object.measure !== undefined,
    isPerson: sort === 'person',
    isPronoun: shape === 'pronoun',
    positionNouns: valueType === 'position' ? object.nouns : undefined,
    ending: isParity(object.property) ? 'thing' : (valueType ?? (isThing ? 'thing' : 'individual')),
  };
});

type Comparison = Extract<Predicate, { type: 'compare' }>;

function buildComparison(predicate: Comparison, frame: Frame): Predicate {
  const { verb, phraseStart } = frame;
  const { direction, span, cues } = predicate;
  // “Likes tea more than coffee” compares no individuals.
  const isPreference =
    verb !== undefined &&
    findLemma(PREFERENCE_VERBS, verb.text) !== undefined &&
    typeof direction === 'object' &&
    /^(more|less|better)$/.test(direction.text);
  // “Not older than anyone else” may deny it of each or of all.
  const isUnclear =
    frame.polarity !== 'positive' && predicate.than.type === 'quantified' && !predicate.than.among;
  if (isPreference || isUnclear) return createPlaceholder('unread', cues.span);
  const learnableSpan =
    span && phraseStart !== undefined ? { ...span, start: phraseStart } : undefined;
  return addCues({ ...predicate, span: learnableSpan }, frame);
}

/** Returns `has` in “has more money than Bo”, and `paid` in “arrived after Bo had paid”. */
function listComparisonLinks(predicate: Predicate, frame: Frame): LinkWord[] {
  if (predicate.type !== 'compare') return [];
  const { direction, cues } = predicate;
  const dimensions = typeof direction === 'object' ? direction.dimensions : [];
  if (dimensions.includes('quantity')) return listHoldingLinks(frame, cues.measureWords ?? []);
  const verb = frame.trailingWords?.at(0);
  return dimensions.includes('time') && verb && isLikelyVerb(verb)
    ? toLinkWords([verb], 'verb')
    : [];
}

/** In “was already at her desk when Bo came”, the words before “when” only describe the earlier state. */
const isTemporalClause = (predicate: Predicate): boolean =>
  predicate.type === 'compare' && predicate.cues.extent === 'time';

export const createOrderComplement = (predicate: Predicate): Complement => ({
  build: (frame) =>
    addLinkWords(
      predicate.type === 'compare' ? buildComparison(predicate, frame) : addCues(predicate, frame),
      [
        ...listLinkWords(isTemporalClause(predicate) ? { ...frame, link: [] } : frame),
        ...listComparisonLinks(predicate, frame),
      ],
    ),
  link: [],
  opening: 'order',
  ending: 'individual',
});

/** Wraps `predicate`, which has a meaning only under a negation. */
const requireNegation = (predicate: Predicate, span: Span): Complement => ({
  ...createOrderComplement(predicate),
  build: (frame) =>
    frame.polarity === 'negated'
      ? addLinkWords(addCues(predicate, frame), listLinkWords(frame))
      : createPlaceholder('unread', span),
});

/** Wraps `core`, which has a meaning only as the object of “has” or “with”. */
const requirePossession = (core: Complement, span: Span): Complement => ({
  ...core,
  build: (frame) =>
    /^(ha[sd]|have|with)$/.test(
      (frame.link.findLast(({ wordClass }) => wordClass !== 'determiner') ?? frame.verb)?.text ??
        '',
    )
      ? core.build(frame)
      : createPlaceholder('unread', span),
});

/** “Not until 6:20” is at that time, and “not until Bo did” is after him. */
const untilCore = matchAny(
  matchSequence([matchWords('until|till'), comparison], ([, predicate], span) =>
    requireNegation(negatePredicate(predicate), span),
  ),
  matchSequence([matchWords('until|till'), singlePhrase.rule], ([, { property, measure }], span) =>
    property && measure !== undefined
      ? requireNegation(negatePredicate(property), span)
      : undefined,
  ),
  matchSequence([matchWords('until|till'), standard], ([, object], span) =>
    object.measure === undefined && object.than.type === 'individual'
      ? requireNegation(
          negatePredicate(createComparison({ direction: getOrderWord('after'), span }, object)),
          span,
        )
      : undefined,
  ),
);

/** The reading of “older than either Bo or Cy” as older than both. Under a negation it has none. */
function createFreeChoice(predicate: Predicate): Complement | undefined {
  if (predicate.type !== 'compare' || predicate.gap) return undefined;
  const { than, direction } = predicate;
  const isComparative = typeof direction === 'object' && COMPARATIVES.has(direction.text);
  if (!isComparative || than.type !== 'coordination' || !['or', 'either'].includes(than.connective))
    return undefined;
  const conjunction = { ...predicate, than: coordinate('and', than.parts) };
  return {
    ...createOrderComplement(predicate),
    build: (frame) =>
      createOrderComplement(frame.polarity === 'positive' ? conjunction : predicate).build(frame),
  };
}

export const orderCore: EnglishRule<Complement> = defineRule(() =>
  matchAny(
    mapRule(matchAny(comparison, distance), createOrderComplement),
    mapRule(comparison, createFreeChoice),
    mapRule(equativeComparison, ({ isBounded, predicate }, span) =>
      isBounded ? createOrderComplement(predicate) : requireNegation(predicate, span),
    ),
    untilCore,
    addCost(
      mapRule(placedNeighbour, (predicate, span) =>
        requirePossession({ ...createOrderComplement(predicate), build: () => predicate }, span),
      ),
      -1,
    ),
    mapRule(mapRule(twoNeighbours, createOrderComplement), requirePossession),
  ),
);

export function addLink(core: Complement, link: readonly Word[]): Complement {
  if (link.length === 0) return core;
  const words = listContentWords(link);
  return {
    ...core,
    link: [...link, ...core.link],
    build: (frame) =>
      core.build({
        ...frame,
        link: [...frame.link, ...link],
        measureWords: [...frame.measureWords, ...words],
      }),
  };
}

/** Whether `link` ends in words that belong to the comparison after it, as “the day” or “a year”. */
export function endsInGap(link: readonly Word[], next: Word | undefined): boolean {
  const [verb, preposition, determiner, noun] = [-4, -3, -2, -1].map(
    (index) => link.at(index)?.text ?? '',
  );
  if (determiner === 'some') return false;
  if (determiner === 'the' && link.at(-1)?.isPositionNoun)
    return (
      !/^(at|to)$/.test(preposition) &&
      !/^(earlier|later|sooner|longer|half|an?|\d+)$/.test(next?.text ?? '') &&
      !isNumberWord(next?.text ?? '')
    );
  if (/^an?$/.test(determiner) && isIndefiniteUnit(verb, preposition, noun)) return false;
  if (determiner === 'a' && STEP_NOUNS.has(noun)) return true;
  return isUnit(noun) && getSingular(noun) === noun;
}

/** Whether a noun phrase can begin at `next`, so that `link` is not the first part of it. */
export function canPrecedePhrase(link: readonly Word[], next: Word | undefined): boolean {
  const [previous, last] = [link.at(-2), link.at(-1)] as const;
  if (!last || last.wordClass === 'preposition') return true;
  if (last.wordClass === 'adverb') return previous?.wordClass !== 'determiner';
  if (last.wordClass !== 'open') return false;
  const isVerb = previous?.text === 'to' || isLikelyVerb(last, previous);
  return (
    isVerb ||
    next?.wordClass === 'determiner' ||
    /^(one|some(one|body)|whoever|exactly)$/.test(next?.text ?? '')
  );
}

/** The first words of the comparisons that take no gap from the noun before them. */
export const SELF_CONTAINED =
  /^(next|adjacent|beside|between|opposite|directly|immediately|just|right)$/;
