// Verb phrases without their auxiliaries.
import { addCost, defineRule, mapRule, matchAny, matchSequence } from '../../../parser/combinators';
import { conjoinPredicates, negatePredicate } from '../../../parser/form-builders';
import type { Predicate } from '../../../parser/logical-form';
import type { Word } from '../lattice/tokens';
import { RELATION_NOUNS } from '../vocabulary/nouns';
import { expandPattern } from '../vocabulary/patterns';
import { getSingular } from '../vocabulary/singular';
import {
  AVERSION_IDIOMS,
  AVERSION_VERBS,
  DENIAL_IDIOMS,
  DENIAL_VERBS,
  findLemma,
} from '../vocabulary/verbs';
import { openWord } from './amounts';
import { comment, mayAssignItem } from './commentary';
import {
  activeComparison,
  adjoiningBody,
  facingBody,
  passiveComparison,
  runnerUpBody,
  victoryBody,
} from './comparison-verbs';
import { complement } from './complements';
import { objectCore } from './cores';
import { trailingFiller } from './filler';
import { ownBody } from './own-phrases';
import { createPlaceholder, EMPTY_PREDICATE, nounPhrase, type Body, type Frame } from './phrases';
import { boundaryBody } from './programmes';
import {
  flattenRule,
  matchOptionalWords,
  matchWord,
  matchWords,
  mention,
  peekWord,
  addValueCost,
  type EnglishRule,
} from './terminals';

const anyVerb = addValueCost(openWord, ({ skipCost }) => skipCost ?? 0);

export const addVerb = (frame: Frame, verb: Word): Frame => ({
  ...frame,
  verb,
  measureWords: [verb.text],
});

const plainBody = matchSequence([anyVerb, complement], ([verb, { build, isCompound }]): Body => ({
  verb,
  isCompound,
  build: (frame) => build(addVerb(frame, verb)),
}));

/** “(Flew,) though not to Italy”. */
const deniedComplement = matchSequence(
  [matchWords('[,] (but|though|although) not'), complement],
  ([, { build }]): Body['build'] =>
    (frame) =>
      negatePredicate(build({ ...frame, polarity: 'negated', phraseStart: undefined })),
);

/** “Knits”, for the item knitting. */
const mentionBody = matchSequence(
  [
    peekWord,
    addValueCost(mention, ({ form }) => (form === 'verb' ? 0 : 1)),
    matchAny(
      mapRule(complement, ({ build }) => build),
      deniedComplement,
      mapRule(trailingFiller, () => null),
    ),
  ],
  ([verb, token, build]): Body | undefined => {
    const isInflected =
      token.form === 'common' && token.end === verb.end && /(s|ed|ing)$/.test(verb.text);
    if (token.form !== 'verb' && !isInflected) return undefined;
    const has: Predicate = { type: 'has', id: token.id, mention: token };
    return {
      verb,
      build: (frame) => conjoinPredicates([has, ...(build ? [build(addVerb(frame, verb))] : [])]),
    };
  },
);

/** Matches a form of one of `lemmas`, or one of the idioms of `pattern`. */
function matchVerb(lemmas: ReadonlySet<string>, pattern: string): EnglishRule<Word> {
  const idioms = new Set(expandPattern(pattern));
  return matchWord((verb) =>
    verb.wordClass !== 'open' && (idioms.has(verb.text) || findLemma(lemmas, verb.text))
      ? verb
      : undefined,
  );
}

const buildDenial =
  (verb: Word, build: Body['build']): Body['build'] =>
  (frame) =>
    frame.polarity === 'positive'
      ? negatePredicate(
          build({ ...addVerb(frame, verb), polarity: 'denied', phraseStart: undefined }),
        )
      : createPlaceholder('unread', verb);

const denialBody = matchSequence(
  [matchVerb(DENIAL_VERBS, DENIAL_IDIOMS), complement],
  ([verb, { build }]): Body => ({ verb, build: buildDenial(verb, build) }),
);

/** “Gave the caves a miss”. */
const omissionBody = matchSequence(
  [
    matchWord((verb) => (/^(gives?|gave|given)$/.test(verb.text) ? verb : undefined)),
    objectCore,
    matchWords('a (miss|wide berth)'),
  ],
  ([verb, { build }]): Body => ({ verb, build: buildDenial({ ...verb, text: 'avoided' }, build) }),
);

const aversionBody = flattenRule(
  matchSequence(
    [matchVerb(AVERSION_VERBS, AVERSION_IDIOMS), complement],
    ([verb, { build }]): Body[] => [
      {
        verb,
        build: (frame) =>
          frame.polarity === 'positive'
            ? buildDenial(verb, build)(frame)
            : createPlaceholder('unread', verb),
      },
      { verb, build: (frame) => build(addVerb(frame, verb)) },
    ],
  ),
);

/** A predicate with no mention, such as “complains about the noise”. */
const emptyBody = addCost(
  matchSequence([trailingFiller], ([words], span): Body | undefined => {
    if (words.length === 0) return undefined;
    return {
      build: ({ verb }) =>
        mayAssignItem(verb, words) ? createPlaceholder('unread', span) : EMPTY_PREDICATE,
    };
  }),
  0.5,
);

const emptyVerbBody = addCost(
  matchSequence(
    [anyVerb, matchAny(trailingFiller, addCost(comment, 0.5))],
    ([verb, words], span): Body => ({
      verb,
      build: () =>
        mayAssignItem(verb, words) ? createPlaceholder('unread', span) : EMPTY_PREDICATE,
    }),
  ),
  0.5,
);

const relationNoun = matchSequence(
  [
    matchOptionalWords('best|good|close|old|older|younger|elder|little|big|twin'),
    matchWord(({ text }) => RELATION_NOUNS.has(getSingular(text)) || undefined),
  ],
  () => true,
);

/** “Friends with Bo”, “the sister of the baker”, “Bo's cousin”. */
const relativeBody = matchAny(
  matchSequence(
    [matchOptionalWords('a|an|the'), relationNoun, matchWords('of|with|to'), nounPhrase.rule],
    ([, , , other]) => other,
  ),
  matchSequence([nounPhrase.rule, relationNoun], ([other]) =>
    other.sort === 'possession' ? other : undefined,
  ),
);

const copularBody: EnglishRule<Body> = defineRule(() =>
  matchAny(
    mapRule(complement, ({ build, isCompound }) => ({ build, isCompound })),
    addCost(
      mapRule(relativeBody, ({ phrase, sort }, span): Body => ({
        build: (frame) =>
          frame.subjectSort === 'person' && sort !== 'attribute'
            ? { type: 'meets', other: phrase }
            : createPlaceholder('unread', span),
      })),
      0.25,
    ),
    mapRule(ownBody, (body) => (body.verb ? undefined : body)),
    // “Ana and the baker are friends” says only that they are two.
    matchSequence(
      [
        matchOptionalWords('best|good|close|old'),
        matchWord(
          ({ text }) =>
            (text !== getSingular(text) && RELATION_NOUNS.has(getSingular(text))) || undefined,
        ),
      ],
      () => ({ build: () => EMPTY_PREDICATE }),
    ),
    emptyBody,
  ),
);

/** A body that has a main verb. */
export const verbBody: EnglishRule<Body> = defineRule(() =>
  matchAny(
    plainBody,
    mapRule(ownBody, (body) => body.verb && body),
    activeComparison,
    passiveComparison,
    runnerUpBody,
    facingBody,
    addCost(adjoiningBody, -1),
    mentionBody,
    victoryBody,
    addCost(boundaryBody, -1),
    denialBody,
    addCost(omissionBody, -1),
    aversionBody,
    emptyVerbBody,
  ),
);

export const singleBody = defineRule(() => matchAny(verbBody, copularBody));
