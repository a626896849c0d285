// Clauses about several individuals at once: all different, one and the other, so many between.
import {
  addCost,
  defineRule,
  matchAny,
  matchOptional,
  matchRepeated,
  matchSequence,
} from '../../../parser/combinators';
import { createPredication, negatePredicate } from '../../../parser/form-builders';
import type { NounPhrase, Predicate } from '../../../parser/logical-form';
import type { Token, Word } from '../lattice/tokens';
import { GENDERED_NOUNS, RELATION_NOUNS } from '../vocabulary/nouns';
import { getSingular } from '../vocabulary/singular';
import { bareNumber, openWord } from './amounts';
import { auxiliaries, positiveAuxiliaries } from './auxiliaries';
import { complement } from './complements';
import { pair } from './distances';
import { filler, trailingFiller } from './filler';
import {
  difference,
  neighbours,
  oppositeEnds,
  pairComparison,
  separation,
} from './measure-clauses';
import { individuals } from './noun-phrases';
import {
  createFrame,
  createListSentence,
  getMention,
  singlePhrase,
  toPhrases,
  type Nominal,
  type Sentence,
  type VerbPhrase,
} from './phrases';
import { samenessClause } from './sameness';
import {
  addValueCost,
  lookAhead,
  matchOptionalWords,
  matchPunctuation,
  matchTable,
  matchWord,
  matchWords,
  optionalComma,
  type EnglishRule,
} from './terminals';
import { comparedTotal, total, totalStandard } from './totals';
import { pairing, verbPhrase } from './verb-phrases';

/** Returns the sentence that `parts` are different, unless they are not `count` in number. */
function createDifferent(parts: readonly Nominal[], count: number | null): Sentence | undefined {
  if (count !== null && count !== parts.length) return undefined;
  const phrases = toPhrases(parts);
  return createListSentence({ type: 'different', individuals: phrases }, phrases);
}

const groupNoun = matchWord(({ text, wordClass }) =>
  wordClass === 'open' || RELATION_NOUNS.has(getSingular(text)) ? getSingular(text) : undefined,
);

/** “A, B and C are three different people”, “A and B live in different houses”. */
const allDifferent = matchSequence(
  [
    individuals,
    optionalComma,
    positiveAuxiliaries,
    filler,
    matchOptional(bareNumber),
    matchWords('[all] (different|distinct|separate)'),
    matchOptional(groupNoun),
    trailingFiller,
  ],
  ([parts, , , , count]) => createDifferent(parts, count),
);

/** “The five”, “the five guests”, “three men”. */
const countedGroup = matchSequence(
  [
    matchOptionalWords('the|our'),
    matchOptional(lookAhead((word) => word?.wordClass === 'open')),
    bareNumber,
    matchRepeated(groupNoun, 0, 3),
  ],
  // “The two men are…” says who is a man, unless all of the individuals are.
  ([isDefinite, isEveryone, count, nouns]) =>
    isDefinite && !isEveryone && nouns.some((noun) => GENDERED_NOUNS.has(noun)) ? undefined : count,
);

/** “The five guests are A, B, C, D and E”, “Three men painted the dugout: A, B and C”. */
const enumeration = matchAny(
  matchSequence(
    [
      countedGroup,
      filler,
      matchWords('(are|were|will be|include|included|comprise|consist of) [:]|:|-'),
      matchOptional(
        matchSequence(
          [matchPunctuation(',('), pairing, matchPunctuation(',):')],
          ([, value]) => value,
        ),
      ),
      individuals,
    ],
    ([count, , , , parts]) => createDifferent(parts, count),
  ),
  matchSequence(
    [
      individuals,
      optionalComma,
      matchWords('are|were'),
      countedGroup,
      matchOptionalWords('of the'),
      trailingFiller,
    ],
    ([parts, , , count]) => createDifferent(parts, count),
  ),
);

/** Whether “the same” before `noun` means one individual, unlike “the same colour”. */
const isIndividualNoun = (noun: Word | null): boolean =>
  !noun ||
  noun.sort === 'person' ||
  noun.sort === 'entity' ||
  /^(thing|item|animal)$/.test(noun.text);

/** “A and B are not the same person”, “A is the same person as B”. */
const identity = matchAny(
  matchSequence(
    [pair, auxiliaries, matchWords('[one and] the same'), matchOptional(openWord)],
    ([[first, second], { last, isNegated }, , noun]) =>
      last === 'be' && (isNegated || isIndividualNoun(noun))
        ? createIdentity(first, second, isNegated)
        : undefined,
  ),
  matchSequence(
    [
      singlePhrase.rule,
      auxiliaries,
      matchTable({ 'the same': false, 'a different': true }),
      matchOptional(openWord),
      matchWords('as|from|than|to'),
      singlePhrase.rule,
    ],
    ([first, { last, isNegated }, isDifferent, noun, , second]) =>
      last === 'be' && (isNegated !== isDifferent || isIndividualNoun(noun))
        ? createIdentity(first.phrase, second.phrase, isNegated !== isDifferent)
        : undefined,
  ),
);

/** “The ham and the milk went to the same person”, “the mug and the fern are on the same desk”. */
const commonOwner = addValueCost(
  matchSequence(
    [individuals, auxiliaries, filler, matchWords('the same'), openWord],
    ([parts, { isNegated }, link, , noun]) => {
      const isOwner = noun.sort === 'person' && /^(to|by|for)$/.test(link.at(-1)?.text ?? '');
      const isLocation =
        noun.isCategoryNoun === true && /^(at|in|on)$/.test(link.at(-1)?.text ?? '');
      const categoryIds = new Set(parts.map(({ property }) => getMention(property)?.categoryId));
      const isPair =
        parts.length === 2 &&
        categoryIds.size === 2 &&
        parts.some(({ sort }) => sort === 'attribute');
      if (!isPair || !(isOwner || isLocation)) return undefined;
      // A category with shared items is compared by `samenessClause`, which is cheaper.
      return {
        ...createIdentity(parts[0].phrase, parts[1].phrase, isNegated),
        cost: isOwner ? -0.5 : 0,
      };
    },
  ),
  ({ cost }) => cost,
);

function createIdentity(first: NounPhrase, second: NounPhrase, isNegated: boolean): Sentence {
  const predicate: Predicate = { type: 'is', object: second };
  return { clause: createPredication(first, isNegated ? negatePredicate(predicate) : predicate) };
}

/** The predicate after “the other”, which may omit its verb. */
const parallelPhrase = matchAny<Token, VerbPhrase>(
  verbPhrase,
  addCost(
    matchSequence([optionalComma, complement], ([, { build }]): VerbPhrase => ({
      build: (subject) => build(createFrame(subject)),
    })),
    0.5,
  ),
);

const otherMember = matchSequence(
  [
    matchWords(
      '(,|;|[,|;] (and|while|but|whereas)) (the other [one]|another|one|the third|the fourth|the last)',
    ),
    parallelPhrase,
  ],
  ([, phrase]) => phrase,
);

/** “Of A and B, one has the cat and the other is the baker”. */
const matching = matchSequence(
  [
    matchAny(
      matchSequence(
        [
          matchWords('of|between|among|as for|out of'),
          individuals,
          matchWords('[,|:|-] one [of them]'),
        ],
        ([, parts]) => parts,
      ),
      matchSequence([matchWords('one of'), individuals], ([, parts]) => parts),
      matchSequence([individuals, matchWords('(:|-) one')], ([parts]) => parts),
    ),
    verbPhrase,
    matchRepeated(otherMember, 1, 5),
  ],
  ([parts, first, rest]): Sentence | undefined => {
    if (rest.length + 1 !== parts.length) return undefined;
    const sort = parts.every((part) => part.sort === 'person') ? 'person' : 'attribute';
    const predicates = [first, ...rest].map(({ build }) => build({ sort, nouns: [] }));
    const subjects = toPhrases(parts);
    return createListSentence({ type: 'matching', subjects, predicates }, subjects);
  },
);

export const listClause: EnglishRule<Sentence> = defineRule(() =>
  matchAny(
    addCost(samenessClause, -0.5),
    allDifferent,
    enumeration,
    identity,
    commonOwner,
    matching,
    addCost(separation, -0.5),
    oppositeEnds,
    neighbours,
    difference,
    total,
    comparedTotal,
    addCost(totalStandard, -0.5),
    pairComparison,
  ),
);
