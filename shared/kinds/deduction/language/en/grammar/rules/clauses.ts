// Single clauses.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchSequence,
} from '../../../parser/combinators';
import { coordinate, negatePredicate } from '../../../parser/form-builders';
import type { Clause, Connective, Predicate } from '../../../parser/logical-form';
import { openWord } from './amounts';
import { createEllipsis, findNodes, replaceNodes } from './anaphora';
import { auxiliaries } from './auxiliaries';
import { singleBody } from './bodies';
import { reason } from './commentary';
import { complement } from './complements';
import { mergeMeanings } from './duplicates';
import { listClause } from './list-clauses';
import { markedClause, toVerbPhrase } from './marked-clauses';
import { narration } from './narration';
import {
  createIndividual,
  createPlaceholder,
  distributeDenial,
  listIndividuals,
  nounPhrase,
  singlePhrase,
  type Nominal,
  type Sentence,
  type VerbPhrase,
} from './phrases';
import { createSentence } from './predication';
import { boundaryClause } from './programmes';
import { soleException } from './quantifiers';
import {
  lookAhead,
  matchOptionalWords,
  matchPunctuation,
  matchTable,
  matchWords,
  optionalComma,
  type EnglishRule,
} from './terminals';
import { createVerbPhrase, getAgreementCost, pairing, verbPhrase } from './verb-phrases';

const joinSubjects = (first: Nominal, second: Nominal): Nominal => ({
  ...first,
  phrase: coordinate('and', [first.phrase, second.phrase]),
  shape: 'compound',
});

const subject: EnglishRule<Nominal> = defineRule(() =>
  matchAny(
    nounPhrase.rule,
    matchSequence([matchWords('only'), nounPhrase.rule], ([, noun]) => ({
      ...noun,
      isExclusive: true,
    })),
    addCost(soleException, 0.25),
    matchSequence(
      [
        nounPhrase.rule,
        matchWords(', (not|unlike)|[,] (but not|and not|rather than)'),
        nounPhrase.rule,
      ],
      ([noun, , other]) => ({ ...noun, exceptions: listIndividuals(other.phrase) }),
    ),
    matchSequence(
      [matchWords('unlike'), nounPhrase.rule, matchWords(','), nounPhrase.rule],
      ([, other, , noun]) => ({ ...noun, exceptions: listIndividuals(other.phrase) }),
    ),
    matchSequence([nounPhrase.rule, matchWords(', but not both')], ([noun]) =>
      noun.phrase.type === 'coordination' &&
      noun.phrase.parts.length === 2 &&
      ['or', 'either'].includes(noun.phrase.connective)
        ? { ...noun, phrase: coordinate('xor', noun.phrase.parts) }
        : undefined,
    ),
    matchSequence(
      [singlePhrase.rule, matchWords('[,] (like|along with|together with)'), singlePhrase.rule],
      ([noun, , other]) => joinSubjects(noun, other),
    ),
    matchSequence(
      [matchWords('like'), singlePhrase.rule, matchWords(','), singlePhrase.rule],
      ([, other, , noun]) => joinSubjects(noun, other),
    ),
    // “Leaving aside Ana” says nothing of her.
    matchSequence(
      [matchWords('leaving (aside|out)'), nounPhrase.rule, matchWords(','), nounPhrase.rule],
      ([, other, , noun]) =>
        noun.phrase.type === 'quantified' && !noun.phrase.among
          ? { ...noun, phrase: { ...noun.phrase, except: listIndividuals(other.phrase) } }
          : undefined,
    ),
    addCost(
      mapRule(
        matchTable({ both: 'every', 'neither [one]': 'no' } as const),
        (quantifier, span): Nominal => ({
          phrase: {
            type: 'quantified',
            quantifier,
            among: [createIndividual(createPlaceholder('plural', span))],
          },
          sort: 'person',
          shape: 'compound',
          nouns: [],
        }),
      ),
      0.5,
    ),
  ),
);

const finalPairing = matchSequence(
  [matchOptional(matchPunctuation(',(-')), pairing, matchOptional(matchPunctuation(')'))],
  ([, value]) => value,
);

const fullPredicate: EnglishRule<VerbPhrase> = defineRule(() =>
  matchAny(
    verbPhrase,
    addCost(
      matchSequence([verbPhrase, finalPairing], ([phrase, value]) => ({
        ...phrase,
        pairing: value,
      })),
      -0.5,
    ),
  ),
);

const plainClause = defineRule(() =>
  matchSequence([subject, optionalComma, fullPredicate], ([noun, , phrase]) =>
    createSentence(noun, phrase),
  ),
);

/** “So he didn't pack one”, “and never eats them”, “and bought neither”. */
const repeatedDenial = matchSequence(
  [
    matchWords('[,] (and|so|and so) [he|she|they]'),
    auxiliaries,
    openWord,
    matchTable({
      'one|any|them|it|either [one]': true,
      'neither|none|something (else|different) [instead]': false,
    }),
  ],
  ([, { isNegated }, verb, needsNegation]) =>
    (isNegated === needsNegation && !verb.skipCost) || undefined,
);

const isItemDenial = (predicate: Predicate | undefined): boolean =>
  predicate?.type === 'not' &&
  (predicate.part.type === 'coordination' ? predicate.part.parts : [predicate.part]).every(
    ({ type }) => type === 'has' || type === 'is',
  );

/** “Ana doesn't like pears, so she didn't pack one” denies one item twice. */
const restatedClause = matchSequence([plainClause, repeatedDenial], ([sentence]) =>
  isItemDenial(sentence.predicate) ? sentence : undefined,
);

/** In “Ana, who hates water, is not the sailor”, the aside only gives the reason for the denial. */
const explainedDenial = matchSequence(
  [singlePhrase.rule, matchWords(', who'), reason, matchWords(','), verbPhrase],
  ([noun, , , , phrase]) => {
    const sentence = createSentence(noun, phrase);
    return isItemDenial(sentence?.predicate) ? sentence : undefined;
  },
);

/** “Whoever had the cat, it wasn't Ana”. */
const resumptiveClause = matchSequence(
  [singlePhrase.rule, matchWords(', (it|he|she|that)'), verbPhrase],
  ([noun, , phrase]) => (noun.shape === 'clausal' ? createSentence(noun, phrase) : undefined),
);

/** Returns the sentence of a cleft, in which any negation precedes `focus`. */
const createCleft = (
  focus: Nominal,
  phrase: VerbPhrase,
  isNegated: boolean,
): Sentence | undefined =>
  isNegated
    ? createSentence(distributeDenial(focus), {
        build: (head) => negatePredicate(phrase.build(head)),
      })
    : createSentence(focus, phrase);

/** “Who has the cat? It is not Ana”. */
const answeredQuestion = matchSequence(
  [
    matchWords('who'),
    verbPhrase,
    matchTable({ "? it (is|was|'s)": false, "? [it (is|was|'s)] not": true }),
    nounPhrase.rule,
  ],
  ([, phrase, isNegated, noun]) => createCleft(noun, phrase, isNegated),
);

/** “It was Ana who had the cat”. */
const cleft = matchSequence(
  [matchWords('it'), auxiliaries, subject, matchWords('[,] (who|that)'), verbPhrase],
  ([, { last, isNegated }, noun, , phrase]) =>
    last === 'be' ? createCleft(noun, phrase, isNegated) : undefined,
);

/** “The same child has the cat and plays golf”. */
const sharedSubject = matchSequence(
  [matchWords('the same'), openWord, verbPhrase, matchWords('and'), verbPhrase],
  ([, { text, sort }, first, , second]) => {
    if ((sort !== 'person' && sort !== 'entity') || first.isNegated) return undefined;
    const noun = { sort, nouns: [text] };
    const phrase = createIndividual(first.build(noun));
    return createSentence({ ...noun, phrase, shape: 'clausal' }, second);
  },
);

/** “But Bo did not”, “and neither is Cy”, “and so does Di”. */
const ellipsis = addCost(
  matchAny(
    matchSequence(
      [subject, auxiliaries, matchOptionalWords('[,] (either|too|as well)')],
      ([noun, { last, isNegated, lastWord }], span) =>
        last && lastWord?.text !== "'s"
          ? createSentence(noun, {
              build: () => createEllipsis(createPlaceholder('ellipsis', span), isNegated),
            })
          : undefined,
    ),
    matchSequence([matchWords("that (is|was|'s)"), singlePhrase.rule], ([, noun], span) =>
      createSentence(noun, { build: () => createPlaceholder('ellipsis', span) }),
    ),
    matchSequence(
      [
        matchTable({ 'neither|nor': true, 'so|as': false }),
        auxiliaries,
        nounPhrase.rule,
        lookAhead((word) => word?.text !== 'or'),
      ],
      ([isNegated, auxiliary, noun], span) =>
        auxiliary.last && !auxiliary.isNegated
          ? createSentence(isNegated ? distributeDenial(noun) : noun, {
              auxiliary: auxiliary.last,
              build: () => createEllipsis(createPlaceholder('ellipsis', span), isNegated),
            })
          : undefined,
    ),
  ),
  0.5,
);

/** “Nor is he the baker”, “nor does Ana own the cat”. An “of” continues the subject: “the one in front of him”. */
const negativeInversion = matchSequence(
  [
    matchWords('neither|nor'),
    auxiliaries,
    nounPhrase.rule,
    lookAhead((word) => word?.text !== 'of'),
    singleBody,
  ],
  ([, auxiliary, noun, , body], span) =>
    auxiliary.last && !auxiliary.isNegated && getAgreementCost(auxiliary, body) !== undefined
      ? createSentence(distributeDenial(noun), {
          build: (head) =>
            createVerbPhrase(
              { ...auxiliary, isNegated: true },
              { build: (frame) => body.build({ ...frame, phraseStart: undefined }) },
              span,
            ).build(head),
        })
      : undefined,
);

/** “… and Bo the dog”, which repeats the verb of the clause before. */
export const gappedClause = addCost(
  matchSequence([singlePhrase.rule, optionalComma, complement], ([noun, , part]) =>
    noun.sort === 'person' ||
    noun.sort === 'entity' ||
    noun.sort === 'possession' ||
    noun.shape === 'name'
      ? createSentence(noun, toVerbPhrase(part))
      : undefined,
  ),
  1.25,
);

type Disjunction = Extract<Clause, { type: 'coordination' }>;

/** Returns `clause` with `connective` in its only disjunction, if it has just one. */
export function setDisjunction(clause: Clause, connective: Connective): Clause | undefined {
  const disjunctions = findNodes(
    clause,
    (node): node is Disjunction =>
      node.type === 'coordination' && ['or', 'either'].includes(node.connective),
  );
  if (new Set(disjunctions).size !== 1) return undefined;
  return replaceNodes(clause, (node) =>
    node === disjunctions[0] ? coordinate(connective, disjunctions[0].parts) : undefined,
  );
}

export const simpleClause: EnglishRule<Sentence> = mergeMeanings(
  matchAny(
    plainClause,
    restatedClause,
    addCost(explainedDenial, 0.25),
    listClause,
    cleft,
    sharedSubject,
    answeredQuestion,
    markedClause,
    addCost(boundaryClause, -1),
    addCost(resumptiveClause, 0.25),
    addCost(narration, 0.75),
    ellipsis,
    negativeInversion,
  ),
);
