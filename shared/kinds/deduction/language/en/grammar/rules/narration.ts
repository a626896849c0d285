// Clauses whose subject is an onlooker, so that they are about their object: “we saw Ana on Monday”.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchRepeated,
  matchSequence,
} from '../../../parser/combinators';
import { negatePredicate } from '../../../parser/form-builders';
import { addLinkWords } from '../../../parser/link-words';
import type { Span } from '../../../parser/reading';
import type { Token } from '../lattice/tokens';
import { createWordSet } from '../vocabulary/patterns';
import { findLemma } from '../vocabulary/verbs';
import { openWord } from './amounts';
import { positiveAuxiliaries } from './auxiliaries';
import { addVerb } from './bodies';
import { mayNameItem } from './commentary';
import { complement } from './complements';
import { trailingFiller } from './filler';
import { toLinkWords } from './link-words';
import { objectComparison, onlookerVerb, type OnlookerVerb } from './onlookers';
import {
  basePhrase,
  createFrame,
  createPlaceholder,
  EMPTY_PREDICATE,
  getMention,
  singlePhrase,
  type Complement,
  type Nominal,
  type Sentence,
} from './phrases';
import { createSentence, createSuccession } from './predication';
import {
  lookAhead,
  matchAfter,
  matchOptionalWords,
  matchWords,
  optionalComma,
  type EnglishRule,
} from './terminals';

/** Verbs whose object ends up with a recipient, who follows “to” or precedes the object. */
const TRANSFER_VERBS =
  createWordSet(`allocate assign award bake bring buy deliver get give hand knit
  make post sell send serve take`);

/** Verbs whose object has the source that follows “from”. */
const RECEIPT_VERBS = createWordSet('borrow bring buy collect get order pick receive');

/** Whether `part`, after `verb` and its object `noun`, describes that object. */
function describesObject(
  verb: string,
  noun: Nominal,
  { link, opening, ending }: Complement,
): boolean {
  const preposition = link.find(({ wordClass }) => wordClass === 'preposition')?.text;
  if (opening === 'order' || /^(at|by|in|on|for|with|during)$/.test(link.at(0)?.text ?? ''))
    return true;
  if (link.at(0)?.text === 'from') return findLemma(RECEIPT_VERBS, verb) !== undefined;
  const isTransfer =
    preposition === undefined
      ? noun.sort === 'person' || ending === 'number'
      : link[0].text === 'to';
  return isTransfer && findLemma(TRANSFER_VERBS, verb) !== undefined;
}

/** Returns the sentence that `part` holds of `noun`, unless they name two items of one category. */
function createObservation(
  { verb, isNegated }: OnlookerVerb,
  noun: Nominal,
  part: Complement,
  span: Span,
): Sentence | undefined {
  return createSentence(noun, {
    build(head) {
      const frame = createFrame(head, { polarity: isNegated ? 'negated' : 'positive' });
      // The verb says what a comparison or an amount measures: “saved $5 on the soup” is no price.
      const predicate = addLinkWords(
        part.build(verb && part.opening === 'order' ? addVerb(frame, verb) : frame),
        toLinkWords([noun.valueType && verb], 'verb'),
      );
      const categoryId = getMention(predicate)?.categoryId;
      if (categoryId !== undefined && categoryId === getMention(noun.property)?.categoryId)
        return createPlaceholder('unread', span);
      return isNegated ? negatePredicate(predicate) : predicate;
    },
  });
}

/** The object of an onlooker's verb. After a preposition, it is no person: “we went to Rome”. */
const observedObject = matchSequence(
  [matchOptionalWords('about|at|in|to'), singlePhrase.rule],
  ([hasPreposition, noun]) => (hasPreposition && noun.sort === 'person' ? undefined : noun),
);

const observation = matchSequence(
  [onlookerVerb, observedObject, complement],
  ([lead, noun, part], span) =>
    describesObject(lead.verb?.text ?? '', noun, part)
      ? createObservation(lead, noun, part, span)
      : undefined,
);

/** “On Monday we visited the museum”. */
const frontedObservation = matchSequence(
  [
    complement,
    optionalComma,
    lookAhead((word) => /^(we|you)$/.test(word?.text ?? '')),
    onlookerVerb,
    observedObject,
    trailingFiller,
  ],
  ([part, , , lead, noun], span) =>
    /^(at|in|on|for|during)$/.test(part.link.at(0)?.text ?? '') || part.opening === 'order'
      ? createObservation(lead, noun, part, span)
      : undefined,
);

/** “Ana's ghost story”, which presupposes that its items are one individual's. */
const ownedItem = mapRule(basePhrase.rule, (noun) => {
  const { phrase, sort } = noun;
  const parts =
    phrase.type === 'individual' && phrase.description.type === 'coordination'
      ? phrase.description.parts
      : [];
  return sort === 'possession' && parts.length > 1 && parts.every(getMention) ? noun : undefined;
});

/** “Everyone laughed at Ana's ghost story” asserts only what its object presupposes. */
const audienceReaction = matchSequence(
  [
    matchAny<Token, unknown>(
      onlookerVerb,
      matchSequence(
        [matchWords('everyone|everybody|nobody|no one'), positiveAuxiliaries, openWord],
        () => true,
      ),
    ),
    matchOptionalWords('about|at|by|for|of|on|to'),
    ownedItem,
    trailingFiller,
  ],
  ([, , noun, words]) =>
    words.some(mayNameItem) ? undefined : createSentence(noun, { build: () => EMPTY_PREDICATE }),
);

/** “Ana arrived, then Bo, and finally Cy”. */
const succession = matchSequence(
  [
    matchOptional(onlookerVerb),
    singlePhrase.rule,
    trailingFiller,
    matchRepeated(matchAfter(matchWords('(,|[,] and) (then|finally)'), singlePhrase.rule), 1, 9),
  ],
  ([lead, first, words, rest], span): Sentence | undefined => {
    if (lead?.isNegated || words.some(mayNameItem)) return undefined;
    const phrases = [first, ...rest].map(({ phrase }) => phrase);
    return { clause: createSuccession(phrases, span) };
  },
);

export const narration: EnglishRule<Sentence> = defineRule(() =>
  matchAny(
    observation,
    frontedObservation,
    objectComparison,
    addCost(audienceReaction, -1),
    succession,
  ),
);
