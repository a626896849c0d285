// Clauses about having the same item: “on the same team”, “in different classes”, “teammates”.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchOptional,
  matchSequence,
} from '../../../parser/combinators';
import { conjoinClauses, createPredication, negatePredicate } from '../../../parser/form-builders';
import type { NounPhrase, Sameness } from '../../../parser/logical-form';
import type { Token } from '../lattice/tokens';
import { SHARED_ITEM_NOUN } from '../vocabulary/nouns';
import { auxiliaries } from './auxiliaries';
import { filler, trailingFiller } from './filler';
import { coordinatedPhrase, individuals } from './noun-phrases';
import {
  createListSentence,
  singlePhrase,
  toPhrases,
  type Nominal,
  type Sentence,
} from './phrases';
import {
  matchOptionalWords,
  matchTable,
  matchType,
  matchWords,
  type EnglishRule,
} from './terminals';

/** What is compared, and whether it is the same. */
interface Respect extends Pick<Sameness, 'noun' | 'span' | 'excludesOther'> {
  readonly isSame: boolean;
}

const noun = mapRule(matchType('word'), ({ text }) => (/^\p{L}/u.test(text) ? text : undefined));

const attribute = matchSequence(
  [
    matchTable({ 'the same': true, '[a] (different|separate)|opposite|opposing|another': false }),
    noun,
  ],
  ([isSame, text], span): Respect => ({ noun: text, span, isSame }),
);

const mate = mapRule(noun, (text, span): Respect | undefined => {
  const stem = /^(team|class|room|house)-?mates?$/.exec(text)?.[1];
  return stem ? { noun: stem, span, isSame: true, excludesOther: true } : undefined;
});

/** Returns the sentence that relates each two of `parts`, or with `isNegated` the only two. */
function relateAll(
  parts: readonly NounPhrase[],
  { isSame, excludesOther, ...fields }: Respect,
  isNegated: boolean,
): Sentence | undefined {
  if (isNegated && parts.length > 2) return undefined;
  const clauses = parts.slice(1).flatMap((second, index) => {
    const predicate: Sameness = { type: 'same', other: second, ...fields };
    return isSame === isNegated
      ? parts
          .slice(0, index + 1)
          .map((first) => createPredication(first, negatePredicate(predicate)))
      : createPredication(parts[index], { ...predicate, excludesOther });
  });
  return createListSentence(conjoinClauses(clauses), parts);
}

const possessiveMate = matchSequence(
  [singlePhrase.rule, matchWords("'s"), mate],
  ([other, , respect]) => [respect, other] as const,
);

/** “On Bo's team”. */
const possessiveGroup = matchSequence(
  [matchWords('on|in|at|for'), singlePhrase.rule, matchWords("'s"), noun],
  ([, other, , text], span) =>
    SHARED_ITEM_NOUN.test(text)
      ? ([{ noun: text, span, isSame: true }, other] as const)
      : undefined,
);

const respectWithObject = matchSequence(
  [
    filler,
    matchAny<Token, Respect>(attribute, mate),
    matchWords('as|from|than|to|of|with'),
    singlePhrase.rule,
  ],
  ([, respect, , other]) => [respect, other] as const,
);

const tie = mapRule(matchWords('tie|(score|scored) the same'), (_, span): Respect => ({
  noun: 'score',
  span,
  isSame: true,
}));

const tieWithObject = matchSequence(
  [tie, matchWords('with|as'), singlePhrase.rule],
  ([respect, , other]) => [respect, other] as const,
);

/** “Is not in the same box as Bo” shows two individuals, even if no category has boxes. */
const distinctness = matchSequence(
  [
    singlePhrase.rule,
    auxiliaries,
    filler,
    matchWords('the same'),
    noun,
    matchWords('as'),
    singlePhrase.rule,
  ],
  ([subject, { isNegated }, , , , , { phrase: object }]): Sentence | undefined =>
    isNegated
      ? {
          clause: createPredication(subject.phrase, negatePredicate({ type: 'is', object })),
          subject,
        }
      : undefined,
);

export const samenessClause: EnglishRule<Sentence> = defineRule(() =>
  matchAny(
    addCost(distinctness, 0.5),
    matchSequence(
      [
        individuals,
        auxiliaries,
        matchOptionalWords('both|all'),
        filler,
        matchAny<Token, Respect>(attribute, mate),
        matchOptional(matchWords('(as|from) (each other|one another)')),
        trailingFiller,
      ],
      ([parts, { isNegated }, , , respect]) => relateAll(toPhrases(parts), respect, isNegated),
    ),
    matchSequence([individuals, auxiliaries, tie], ([parts, { isNegated }, respect]) =>
      relateAll(toPhrases(parts), respect, isNegated),
    ),
    matchSequence(
      [
        matchAny(singlePhrase.rule, coordinatedPhrase),
        auxiliaries,
        matchAny<Token, readonly [Respect, Nominal]>(
          respectWithObject,
          possessiveMate,
          possessiveGroup,
          tieWithObject,
        ),
      ],
      ([subject, { isNegated, isJointlyDenied }, [respect, other]]) => {
        if (isJointlyDenied) return undefined;
        const sentence = relateAll([subject.phrase, other.phrase], respect, isNegated);
        return sentence && { ...sentence, subject };
      },
    ),
  ),
);
