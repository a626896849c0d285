// Verb phrases: auxiliaries, a verb and its complement, and lists of them.
import {
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchSequence,
} from '../../../parser/combinators';
import { conjoinPredicates, coordinate, negatePredicate } from '../../../parser/form-builders';
import type { Span } from '../../../parser/reading';
import { isCommonVerb, isFiniteForm, isParticiple, isPastForm } from '../vocabulary/verbs';
import { auxiliaries, type Auxiliaries } from './auxiliaries';
import { addVerb, singleBody } from './bodies';
import { buildList } from './complement-lists';
import { complement } from './complements';
import { matchList, type List } from './coordination';
import { createFrame, createPlaceholder, type Body, type VerbPhrase } from './phrases';
import {
  matchOptionalWords,
  matchPunctuation,
  matchTable,
  matchWords,
  addValueCost,
  type EnglishRule,
} from './terminals';

const PREDICATIVE_ADJECTIVE = /^(un(able|willing|available)|ineligible|absent|allergic|afraid)$/;

/** The cost of an unknown word as an uninflected verb, which needs several subjects. */
const UNKNOWN_VERB_COST = 1.5;

/** Returns the cost of `body` after `auxiliary`, or `undefined` if the form of its verb does not fit. */
export function getAgreementCost(
  { last }: Auxiliaries,
  { verb, isPassive }: Pick<Body, 'verb' | 'isPassive'>,
): number | undefined {
  if (!verb) return last ? 0.25 : undefined;
  if (isPassive) return last === 'be' ? 0 : undefined;
  const text = verb.text.split(' ')[0];
  if (PREDICATIVE_ADJECTIVE.test(text)) return last === 'be' ? 0 : undefined;
  if (last === 'be' || last === 'have') return isParticiple(text) ? 0 : undefined;
  const isInflected = isFiniteForm(text) && !isParticiple(text);
  if (last === 'do') {
    if (isInflected || /(?<!e)ed$|.{3}ing$/.test(text)) return undefined;
    return isCommonVerb(text) && !isPastForm(text) ? 0 : 0.25;
  }
  if (isFiniteForm(text))
    return isPastForm(text) || isCommonVerb(text) || verb.wordClass !== 'open' ? 0 : 0.25;
  if (text.endsWith('ing')) return undefined;
  return isCommonVerb(text) ? 0.75 : UNKNOWN_VERB_COST;
}

/** The bodies under one auxiliary: “does not own a cat or drive a Ford”. */
const bodyList = defineRule(() => matchList(singleBody));

export function createVerbPhrase(auxiliary: Auxiliaries, body: Body, span: Span): VerbPhrase {
  const { last, lastWord, tenseWord, isNegated, isJointlyDenied } = auxiliary;
  return {
    isCompound: body.isCompound,
    isJointlyDenied,
    isPlural: auxiliary.isPlural,
    hasAuxiliary: last !== undefined,
    auxiliary: last ?? 'do',
    isNegated,
    build(subject) {
      const predicate = body.build(
        createFrame(subject, {
          verb: last === 'be' ? undefined : lastWord,
          polarity: isNegated && !isJointlyDenied ? 'negated' : 'positive',
          measureWords: subject.sort === 'person' ? [] : subject.nouns,
          phraseStart: span.start,
          tenseWord,
        }),
      );
      return isNegated && !isJointlyDenied ? negatePredicate(predicate) : predicate;
    },
  };
}

/** Says how a list of subjects goes with a list of objects. */
export const pairing = mapRule(
  matchTable({
    'in (some|either|no particular) order|in one order or (another|the other)|[though|but] not necessarily (in that order|respectively)':
      'unordered',
    'respectively|in (that|this) order': 'ordered',
  } as const),
  (type, span) => ({ type, span }),
);

const embeddedPairing = matchSequence(
  [matchOptional(matchPunctuation(',(')), pairing, matchOptional(matchPunctuation(',):'))],
  ([, value]) => value,
);

type WithCost<T> = T & { readonly cost: number };

const addAgreementCost = (rule: EnglishRule<WithCost<VerbPhrase>>): EnglishRule<VerbPhrase> =>
  addValueCost(rule, ({ cost }) => cost);

const singleVerbPhrase = matchSequence(
  [auxiliaries, matchOptional(embeddedPairing), singleBody],
  ([auxiliary, marker, body], span) => {
    const cost = getAgreementCost(auxiliary, body);
    if (cost === undefined) return undefined;
    const isPlural = cost === UNKNOWN_VERB_COST || auxiliary.isPlural;
    return {
      ...createVerbPhrase({ ...auxiliary, isPlural }, body, span),
      pairing: marker ?? undefined,
      cost,
    };
  },
);

const sharedAuxiliary = matchSequence(
  [
    mapRule(auxiliaries, (auxiliary) =>
      (auxiliary.last ?? auxiliary.isNegated) ? auxiliary : undefined,
    ),
    bodyList,
  ],
  ([auxiliary, list], span) => {
    const costs = list.parts.map((body) => getAgreementCost(auxiliary, body));
    if (
      !costs.every((cost) => cost !== undefined) ||
      list.parts.slice(1).every(({ verb }) => !verb)
    )
      return undefined;
    // In “was not the vet or owned the cat”, the second verb may be outside the negation.
    const isScopeUnclear =
      auxiliary.isNegated &&
      list.connective === 'or' &&
      !list.hasNor &&
      !list.parts[0].verb &&
      list.parts.some(({ verb }) => verb !== undefined && isPastForm(verb.text));
    const build: Body['build'] = (frame) =>
      isScopeUnclear
        ? createPlaceholder('unread', span)
        : buildList(
            list,
            list.parts.map((part) => part.build({ ...frame, phraseStart: undefined })),
            frame,
            span,
          );
    return {
      ...createVerbPhrase(auxiliary, { build, isCompound: true }, span),
      cost: Math.max(...costs),
    };
  },
);

/** “Is not the baker but the pilot”. */
const correction = matchSequence(
  [
    mapRule(auxiliaries, (auxiliary) => (auxiliary.isNegated ? auxiliary : undefined)),
    singleBody,
    matchWords('[,] but [rather|instead]|, (only|just)'),
    complement,
  ],
  ([auxiliary, body, , { build }], span) => {
    const cost = getAgreementCost(auxiliary, body);
    if (cost === undefined) return undefined;
    const { verb } = body;
    const parts = [
      createVerbPhrase(auxiliary, body, span),
      createVerbPhrase(
        { ...auxiliary, isNegated: false },
        {
          build: (frame) =>
            build({ ...(verb ? addVerb(frame, verb) : frame), phraseStart: undefined }),
        },
        span,
      ),
    ];
    return { ...conjoinVerbPhrases(parts), cost: cost - 0.25 };
  },
);

function conjoinVerbPhrases(parts: readonly VerbPhrase[]): VerbPhrase {
  return {
    isCompound: true,
    build: (subject) => conjoinPredicates(parts.map((part) => part.build(subject))),
  };
}

const simpleVerbPhrase = defineRule(() =>
  addAgreementCost(
    matchSequence(
      [
        matchAny(singleVerbPhrase, sharedAuxiliary, correction),
        matchOptionalWords('[,] (either|instead)'),
      ],
      ([phrase]) => phrase,
    ),
  ),
);

const conjoinablePhrase = mapRule(simpleVerbPhrase, (phrase) =>
  (phrase.isJointlyDenied ?? phrase.pairing ?? phrase.isPlural) ? undefined : phrase,
);

/** Whether the “never” of the first part of `list` also denies the others: “never sang or played”. */
const sharesNegation = ({ connective, parts: [first, ...rest] }: List<VerbPhrase>): boolean =>
  connective === 'or' &&
  first.isNegated === true &&
  rest.some(({ hasAuxiliary, isNegated }) => !hasAuxiliary && !isNegated);

const verbPhraseList = defineRule(() =>
  matchAny(
    conjoinablePhrase,
    mapRule(
      mapRule(matchList(conjoinablePhrase, { hasOwnVerbs: true }), (list) =>
        sharesNegation(list) ? undefined : list,
      ),
      ({ connective, parts, hasComma }): VerbPhrase => ({
        // “The one who has a cat and plays golf” may well be one description.
        isCompound:
          hasComma === true ||
          connective !== 'and' ||
          parts.slice(1).some(({ hasAuxiliary }) => hasAuxiliary),
        build: (subject) =>
          coordinate(
            connective,
            parts.map((part) => part.build(subject)),
          ),
      }),
    ),
  ),
);

export const verbPhrase: EnglishRule<VerbPhrase> = defineRule(() =>
  matchAny(
    mapRule(simpleVerbPhrase, (phrase) =>
      (phrase.isJointlyDenied ?? phrase.pairing ?? phrase.isPlural) ? phrase : undefined,
    ),
    verbPhraseList,
    matchSequence(
      [verbPhraseList, matchWords('[,] (but|yet|and so|so)'), verbPhraseList],
      ([first, , second]) => conjoinVerbPhrases([first, second]),
    ),
  ),
);
