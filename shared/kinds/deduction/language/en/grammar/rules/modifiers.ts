// What follows a head noun: prepositional phrases, relative clauses and asides.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchSequence,
} from '../../../parser/combinators';
import { conjoinPredicates, negatePredicate, ONE_STEP } from '../../../parser/form-builders';
import { addLinkWords, toBearerLinks } from '../../../parser/link-words';
import type { Direction, Predicate } from '../../../parser/logical-form';
import { DIRECTIONS } from '../vocabulary/comparison-words';
import {
  findLemma,
  isFiniteForm,
  isParticiple,
  isPastForm,
  SOCIAL_VERBS,
} from '../vocabulary/verbs';
import { openWord } from './amounts';
import { auxiliaries } from './auxiliaries';
import { head } from './base-phrases';
import { verbBody } from './bodies';
import { anecdote, comment, mayNameItem } from './commentary';
import { complement } from './complements';
import { trailingFiller } from './filler';
import { relateObject } from './objects';
import { basePhrase, createFrame, EMPTY_PREDICATE, singlePhrase, type Nominal } from './phrases';
import {
  lookAhead,
  matchOptionalWords,
  matchPunctuation,
  matchTable,
  matchWords,
  addValueCost,
  type EnglishRule,
} from './terminals';
import { verbPhrase } from './verb-phrases';

export interface Modifier {
  /** `isUnique` is set for a head that is definite and singular. */
  readonly build: (
    head: Pick<Nominal, 'sort' | 'nouns'> & {
      readonly isUnique?: boolean;
      readonly isProForm?: boolean;
    },
  ) => Predicate;
  /** Set if it shows that the head is a person. */
  readonly isPersonal?: boolean;
  /** Set if a person is its subject, as in “that Ana bought”. */
  readonly hasOwner?: boolean;
  readonly isCompound?: boolean;
  /** The first word of a prepositional phrase, or `order` for a comparison. */
  readonly opening?: string;
}

/** A list in a modifier may instead continue a list outside the noun phrase, which is likelier. */
const addListCost = (rule: EnglishRule<Modifier>): EnglishRule<Modifier> =>
  addValueCost(rule, ({ isCompound }) => (isCompound ? 0.75 : 0));

const isPreposition = (direction: Direction): boolean =>
  typeof direction === 'object' && DIRECTIONS.has(direction.text);

/** A complement that does not leave the object of a final “of” outside it, as “in front of | Ana” would. */
const closedComplement: typeof complement = (chart, start) =>
  complement(chart, start).filter(({ end }) => !/\bof\s*$/i.test(chart.text.slice(start, end)));

/** “In berth 3”, “next to Ana”. */
const prepositionalPhrase = mapRule(closedComplement, (part): Modifier | undefined => {
  const first = part.link.at(0);
  if (
    first
      ? first.wordClass !== 'preposition' && first.wordClass !== 'adverb'
      : part.opening === 'noun'
  )
    return undefined;
  return {
    opening: part.opening === 'order' ? 'order' : first?.text,
    isCompound: part.isCompound,
    build(noun) {
      const predicate = part.build(createFrame(noun));
      // “The person behind Ana” is the one directly behind her.
      const isNext =
        noun.isUnique &&
        part.link.every(({ wordClass }) => wordClass !== 'adverb' && wordClass !== 'open') &&
        predicate.type === 'compare' &&
        !predicate.gap &&
        isPreposition(predicate.direction) &&
        predicate.than.type === 'individual';
      return isNext ? { ...predicate, gap: ONE_STEP } : predicate;
    },
  };
});

/** “Wearing red”, “built in 1706”. A past form may instead be the main verb, so it costs more. */
const participialPhrase = addValueCost(
  matchSequence(
    [matchOptionalWords('not'), matchOptionalWords('to be|being'), verbBody],
    ([isNegated, , body]) => {
      const text = body.verb?.text.split(' ')[0] ?? '';
      if (!isParticiple(text)) return undefined;
      return {
        isPast: isPastForm(text),
        isCompound: body.isCompound,
        build(noun: Pick<Nominal, 'sort' | 'nouns'>): Predicate {
          const predicate = body.build(
            createFrame(noun, { polarity: isNegated ? 'negated' : 'positive' }),
          );
          return isNegated ? negatePredicate(predicate) : predicate;
        },
      };
    },
  ),
  ({ isPast }) => (isPast ? 0.5 : 0),
);

export const phraseModifier: EnglishRule<Modifier> = defineRule(() =>
  addListCost(matchAny(prepositionalPhrase, participialPhrase)),
);

/** “Who has the cat”. */
const subjectRelative = matchSequence(
  [matchTable({ who: true, 'that|which': false }), verbPhrase],
  ([isPersonal, { build, isCompound, isJointlyDenied, pairing }]): Modifier | undefined =>
    isJointlyDenied || pairing ? undefined : { build, isPersonal, isCompound },
);

/** “Whose boat is red”. */
const possessiveRelative = matchSequence(
  [matchWords('whose'), head, verbPhrase],
  ([, { description, nouns }, { build, isCompound }]): Modifier => ({
    isCompound,
    build: () =>
      conjoinPredicates([
        ...description,
        addLinkWords(build({ sort: 'attribute', nouns }), toBearerLinks(nouns.at(-1))),
      ]),
  }),
);

/** “Where they saw 16 stars”, “that we bought for $6”. */
const impersonalRelative = matchSequence(
  [matchWords('(where|when|on which|in which) (they|we|you)|[that|which] we'), verbPhrase],
  ([, { build, isCompound }]): Modifier => ({ build, isCompound }),
);

/** “That Ana bought”, “Ana directed”, “on which the Hakili lived”. */
export const objectRelative = matchSequence(
  [
    matchOptionalWords('that|which|who|whom|where|(on|in|at|to|for|from|with|by) (which|whom)'),
    matchAny(
      basePhrase.rule,
      addCost(
        mapRule(head, (value) =>
          value.description.length === 0 && value.shape === 'simple' && value.nouns.length === 1
            ? value
            : undefined,
        ),
        1,
      ),
    ),
    auxiliaries,
    matchOptional(openWord),
    matchAny(
      mapRule(trailingFiller, () => null),
      addCost(
        mapRule(complement, (rest) =>
          rest.link.at(0)?.wordClass === 'preposition' ? rest : undefined,
        ),
        0.5,
      ),
    ),
  ],
  (
    [hasPronoun, agent, { last, lastWord, isNegated }, mainVerb, rest],
    span,
  ): Modifier | undefined => {
    const verb = mainVerb ?? (last === 'have' ? lastWord : undefined);
    if (!verb || (!last && !/s$/.test(verb.text) && !isParticiple(verb.text))) return undefined;
    if (!hasPronoun && (agent.shape === 'pronoun' || agent.valueType)) return undefined;
    if (isNegated && rest) return undefined;
    return {
      hasOwner: agent.sort === 'person',
      build(noun) {
        const sort = noun.isProForm && findLemma(SOCIAL_VERBS, verb.text) ? 'person' : noun.sort;
        const frame = createFrame({ ...noun, sort }, { verb });
        const isRelated = sort === agent.sort && sort !== 'attribute';
        const link: Predicate = isRelated
          ? relateObject(frame, agent, span)
          : { type: 'is', object: agent.phrase };
        return isNegated
          ? negatePredicate(link)
          : conjoinPredicates([link, ...(rest ? [rest.build(frame)] : [])]);
      },
    };
  },
);

export const relativeClause: EnglishRule<Modifier> = defineRule(() =>
  addListCost(
    matchAny(subjectRelative, possessiveRelative, impersonalRelative, addCost(objectRelative, 0.5)),
  ),
);

/** “A keen cyclist”. A definite one may instead be the next entry of a list, so it costs more. */
const apposition = addCost(
  mapRule(singlePhrase.rule, ({ phrase, property, shape }): Modifier | undefined =>
    shape === 'pronoun' ? undefined : { build: () => property ?? { type: 'is', object: phrase } },
  ),
  1,
);

/** “Bless him”, “a regular at the cafe”. */
const remark = addCost(
  mapRule(matchAny(comment, trailingFiller), (words): Modifier | undefined =>
    words.length > 0 && !words.some(mayNameItem) && !/^(the|who|which|and|so)$/.test(words[0].text)
      ? { build: () => EMPTY_PREDICATE }
      : undefined,
  ),
  1,
);

const asideContent = defineRule(() =>
  matchAny(
    mapRule(
      matchSequence(
        [lookAhead((word) => /^(wh|.* wh)/.test(word?.text ?? '')), relativeClause],
        ([, value]) => value,
      ),
      (value) => value,
    ),
    addCost(phraseModifier, 0.5),
    // “Resplendent in lemon”.
    addCost(
      matchSequence([openWord, prepositionalPhrase], ([word, phrase]) =>
        word.sort === undefined && !isFiniteForm(word.text) ? phrase : undefined,
      ),
      1,
    ),
    addCost(
      matchSequence(
        [matchWords('(though|although) not'), complement],
        ([, { build }]): Modifier => ({
          build: (noun) => negatePredicate(build(createFrame(noun, { polarity: 'negated' }))),
        }),
      ),
      1,
    ),
    apposition,
    matchSequence([matchWords('not'), singlePhrase.rule], ([, { phrase }]): Modifier => ({
      build: () => negatePredicate({ type: 'is', object: phrase }),
    })),
    remark,
    addCost(
      matchSequence([matchWords('who|which|who never stops'), anecdote], (): Modifier => ({
        build: () => EMPTY_PREDICATE,
      })),
      2,
    ),
  ),
);

/** A modifier in commas, dashes or brackets. A closing comma or dash is left to the next rule. */
export const aside: EnglishRule<Modifier> = defineRule(() =>
  matchAny(
    matchSequence(
      [matchPunctuation('('), asideContent, matchPunctuation(')')],
      ([, value]) => value,
    ),
    matchSequence(
      [matchPunctuation('-'), asideContent, matchPunctuation('-')],
      ([, value]) => value,
    ),
    matchSequence(
      [
        matchPunctuation(',-'),
        // After a comma, “not” begins a contrast.
        lookAhead((word) => word?.text !== 'not'),
        asideContent,
        lookAhead((word) => !word || ',.;)'.includes(word.text)),
      ],
      ([, , value]) => value,
    ),
  ),
);
