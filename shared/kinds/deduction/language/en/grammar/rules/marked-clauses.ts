// Clauses that do not begin with their subject: “next to Ana sits Bo”, “there is no cat in house 2”.
import { addCost, defineRule, mapRule, matchAny, matchSequence } from '../../../parser/combinators';
import { conjoinPredicates, negatePredicate } from '../../../parser/form-builders';
import type { Predicate } from '../../../parser/logical-form';
import type { Token } from '../lattice/tokens';
import { createWordSet } from '../vocabulary/patterns';
import { findLemma, isParticiple } from '../vocabulary/verbs';
import { openWord } from './amounts';
import { auxiliaries } from './auxiliaries';
import { addVerb, verbBody } from './bodies';
import { complement, isBareNounPhrase } from './complements';
import { orderCore } from './cores';
import {
  createFrame,
  createPlaceholder,
  distributeDenial,
  nounPhrase,
  singlePhrase,
  type Body,
  type Complement,
  type Nominal,
  type Sentence,
  type VerbPhrase,
} from './phrases';
import { createSentence } from './predication';
import { describedQuantity } from './quantifiers';
import {
  comma,
  matchOptionalWords,
  matchTable,
  matchWords,
  optionalComma,
  type EnglishRule,
} from './terminals';
import { verbPhrase } from './verb-phrases';

const frontedComplement = mapRule(complement, (part) =>
  (
    part.link.length > 0
      ? /preposition|adverb/.test(part.link[0].wordClass)
      : part.opening === 'order'
  )
    ? part
    : undefined,
);

export const toVerbPhrase = ({ build }: Complement): VerbPhrase => ({
  build: (noun) => build(createFrame(noun)),
});

/** Verbs that may precede their subject. In “before Ana bought the cat”, the cat is an object. */
const INVERTING_VERBS = createWordSet(
  'appear arrive come dwell finish go grow hang lie live reside rest sit sleep speak stand stay wait work',
);

/** “Next to Ana sits the baker”. */
const inversion = matchSequence(
  [
    frontedComplement,
    optionalComma,
    matchAny<Token, unknown>(
      matchWords('[there] (is|was|are|were)|(we|you) [will] find'),
      mapRule(openWord, (verb) => findLemma(INVERTING_VERBS, verb.text)),
    ),
    nounPhrase.rule,
  ],
  ([part, , , noun]) => {
    // In “in the quiz Ana was last”, Ana is the subject.
    const hasOwnSubject = part.isPerson && /^(at|in|on|during)$/.test(part.link.at(0)?.text ?? '');
    return hasOwnSubject ? undefined : createSentence(noun, toVerbPhrase(part));
  },
);

/** “On Monday, Ana played chess”. Under a negation, the two are denied together. */
const frontedClause = matchSequence(
  [frontedComplement, optionalComma, singlePhrase.rule, optionalComma, verbPhrase],
  ([part, , noun, , phrase]) =>
    createSentence(noun, {
      build(head): Predicate {
        const fronted = part.build(createFrame(head));
        const main = phrase.build(head);
        return main.type === 'not'
          ? negatePredicate(conjoinPredicates([fronted, main.part]))
          : conjoinPredicates([fronted, main]);
      },
    }),
);

/** “It was on Monday that Ana left”. */
const adverbialCleft = matchSequence(
  [
    matchTable({ 'it (is|was)': false, 'it (is|was) not': true }),
    frontedComplement,
    matchWords('that'),
    singlePhrase.rule,
    verbPhrase,
  ],
  ([isNegated, part, , noun, phrase], span) =>
    createSentence(noun, {
      build(head) {
        const focus = part.build(
          createFrame(head, { polarity: isNegated ? 'negated' : 'positive' }),
        );
        const main = phrase.build(head);
        if (main.type === 'not') return createPlaceholder('unread', span);
        return conjoinPredicates([isNegated ? negatePredicate(focus) : focus, main]);
      },
    }),
);

/** “It took Ana a week”, “it cost Bo more than Cy”. */
const expenditure = matchSequence(
  [matchWords('it'), auxiliaries, openWord, singlePhrase.rule, complement],
  ([, { isNegated }, verb, noun, part]) =>
    /^(takes?|took|costs?)$/.test(verb.text) &&
    !noun.valueType &&
    (part.opening === 'order' || part.ending === 'number' || part.ending === 'position')
      ? createSentence(noun, {
          build(head) {
            const predicate = part.build(
              addVerb(createFrame(head, { polarity: isNegated ? 'negated' : 'positive' }), verb),
            );
            return isNegated ? negatePredicate(predicate) : predicate;
          },
        })
      : undefined,
);

/** “Instead of tea, Ana had milk”. */
const frontedDenial = matchSequence(
  [
    matchWords('instead of|rather than'),
    complement,
    matchWords(','),
    singlePhrase.rule,
    verbPhrase,
  ],
  ([, denied, , noun, phrase], span) =>
    createSentence(noun, {
      build(head) {
        const main = phrase.build(head);
        // In “rather than Ana, Bo is older than Cy”, Ana is an alternative to the subject or to Cy.
        if (
          isBareNounPhrase(denied) &&
          ((denied.isPerson && noun.sort === 'person') || 'cues' in main)
        )
          return createPlaceholder('unread', span);
        const part = denied.build(createFrame(head, { polarity: 'denied' }));
        return conjoinPredicates([main, negatePredicate(part)]);
      },
    }),
);

const isAlternative = ({ phrase }: Nominal): boolean =>
  phrase.type === 'coordination' && phrase.connective === 'or';

const alternatives = mapRule(nounPhrase.rule, (noun) => (isAlternative(noun) ? noun : undefined));

/** “There is no choir on Mondays”. */
const existential = matchSequence(
  [
    matchTable({
      'there (is|are|was|were)': false,
      "there (is|are|was|were|'s|will be) no": true,
    }),
    matchAny(singlePhrase.rule, alternatives),
    frontedComplement,
  ],
  ([isNegated, noun, { build }]) =>
    createSentence(isNegated ? distributeDenial(noun) : noun, {
      build: (head) =>
        isNegated
          ? negatePredicate(build(createFrame(head, { polarity: 'denied' })))
          : build(createFrame(head)),
    }),
);

/** “There is nobody behind Ana”, “there are two people ahead of Bo”. */
const existentialCount = matchSequence(
  [matchWords('there (is|are|was|were)'), describedQuantity, orderCore],
  ([, noun, part]) => createSentence(noun, toVerbPhrase(part)),
);

/** A predicate with no subject of its own: “being the oldest”, “although older than Bo”, “wearing red”. */
const adjunct = matchAny<Token, Body['build']>(
  matchSequence(
    [matchWords('[despite|in spite of] being|although|though'), complement],
    ([, { build }]) => build,
  ),
  matchSequence(
    [matchOptionalWords('despite|in spite of|having'), verbBody],
    ([, { verb, build }]) => (verb && isParticiple(verb.text) ? build : undefined),
  ),
);

/** “Being the youngest, Ana drinks milk” asserts both predicates. */
const adjunctClause = matchSequence(
  [adjunct, comma, singlePhrase.rule, verbPhrase],
  ([build, , noun, phrase]) =>
    createSentence(noun, {
      build: (head) => conjoinPredicates([build(createFrame(head)), phrase.build(head)]),
    }),
);

export const markedClause: EnglishRule<Sentence> = defineRule(() =>
  matchAny(
    adverbialCleft,
    addCost(
      matchAny(inversion, frontedClause, frontedDenial, existential, existentialCount, expenditure),
      0.25,
    ),
    addCost(adjunctClause, 0.5),
  ),
);
