// Sentences, testimony and the whole clue.
import {
  addCost,
  defineRule,
  mapRule,
  matchOptional,
  matchRepeated,
} from '../../../parser/combinators';
import { conjoinClauses } from '../../../parser/form-builders';
import type { Clause, Connective } from '../../../parser/logical-form';
import {
  distributeOverPair,
  interpretSentence,
  joinPassages,
  type MarkedSegment,
  type Passage,
  type Segment,
} from '../meaning/discourse';
import { isIdentified } from '../meaning/nominals';
import {
  matchAll,
  matchEither,
  matchTable,
  matchTokenOfType,
  matchWord,
  skipWord,
  type GrammarRule,
} from './combinators';
import { segment } from './constructions';
import { ENDING_RULES, type Link } from './endings';
import { NOT_BOTH } from './modifiers';
import { createTruthClaim } from './truth-claims';
import { word } from './words';

const MAX_SEGMENT_COUNT = 8;
const MAX_SENTENCE_COUNT = 12;

const quotedClause: GrammarRule<Clause> = defineRule(() =>
  mapRule(quotation, (interpret) => {
    const clauses = interpret(undefined)?.clauses ?? [];
    return clauses.length > 0 ? conjoinClauses(clauses) : undefined;
  }),
);

/** `そのどちらかが医師だ`, after a clause about two individuals. With は, both may qualify. */
const eitherOfPair: GrammarRule<Segment> = defineRule(() =>
  matchAll(
    [
      matchTable<Connective>([
        ['(?:その(?:うちの?)?)?(?:どちら|どっち)か(?:一方)?(?:だけ)?が,?', 'xor'],
        ['(?:その(?:うちの?)?)?(?:どちら|どっち)か(?:一方)?は,?', 'or'],
      ]),
      segment,
    ],
    ([connective, value]) => distributeOverPair(value, connective),
  ),
);

const markedSegment: GrammarRule<MarkedSegment> = defineRule(() =>
  matchAll(
    [
      skipWord('(?:(?:また|さらに|そして|ただし|なお|ちなみに),?)?(?:もしも?|仮に|かりに),?'),
      matchEither(segment, createTruthClaim(quotedClause), eitherOfPair),
    ],
    ([opener, value]) => ({
      ...value,
      opensCondition: opener !== '',
    }),
  ),
);

const NON_FINAL_LINKS: readonly Link[] = ['te', 'and', 'but', 'or', 'if'];

/** `犬でなければ猫でもない` may deny both, instead of stating a condition. */
const NO_ADDITIVE_DENIAL = '(?!(?<=(?<!も)なければ),?[^,。はが]*も[^,。]*(?:な[いかく]|ません))';

/** In `BではなくCより年上だ`, B may be a standard of the comparison. */
const NO_CONTRASTED_STANDARD = '(?!(?<=(?:では|じゃ)なくて?)[^,。はが]+より)';

/** A て form that may be adverbial, unlike ていて, くて and ないで. */
const ADVERBIAL_TE_FORM = '(?<=て|[んい]で)(?<![てで]いて|くて|ないで)';

/** In `医師で猫を飼っている人ではない`, the noun before で may be part of the description that is denied. */
export const DENIED_DESCRIPTION = '[^、,。は]+(?:人|ひと|子|者|主)(?:では|じゃ)(?:な|ありませ)';

const nonFinalSegment: GrammarRule<MarkedSegment> = defineRule(() => {
  const linked = matchAll(
    [markedSegment, matchWord(NO_ADDITIVE_DENIAL + NO_CONTRASTED_STANDARD)],
    ([value]) => (NON_FINAL_LINKS.includes(value.ending.link) ? value : undefined),
  );
  return matchEither(
    matchAll(
      [
        linked,
        matchWord(
          '(?<=か),?(?:または|又は|あるいは|もしくは|それとも|さもなければ|そうでなければ),? , (?<=,)',
        ),
      ],
      ([value]) => value,
    ),
    addCost(
      matchAll(
        [
          linked,
          matchTable([
            // In `30歳で教師になった`, で gives the age at a past event.
            [`(?<=で)(?!,|(?<=[歳才]で)[^,。]*た(?:。|$)|${DENIED_DESCRIPTION})`, true],
            ['(?<![,で])(?!,)', false],
          ]),
          matchTable([
            [ADVERBIAL_TE_FORM, true],
            [`(?!${ADVERBIAL_TE_FORM})`, false],
          ]),
        ],
        ([value, mayEndInParticle, mayBeAdverbial]) => ({
          ...value,
          mayEndInParticle,
          mayBeAdverbial,
        }),
      ),
      1,
    ),
  );
});

const ANY = ',?の?,?(?:どちら|どっち|いずれ|どれ)か';

/** The last clause, with the connective that `かのどちらかだ` gives the alternatives up to it. */
const finalSegment: GrammarRule<readonly [MarkedSegment, Connective?]> = matchEither<
  readonly [MarkedSegment, Connective?]
>(
  mapRule(markedSegment, (value) => (value.ending.link === 'final' ? [value] : undefined)),
  matchAll(
    [
      markedSegment,
      matchTable<Connective>([
        [`${ANY}(?:一方)?(?:だけ|のみ)?(?:${NOT_BOTH})?`, 'xor'],
        [',?の?,?少なくとも(?:どちらか)?(?:一方)?', 'or'],
        ['(?=[だで])', 'either'],
      ]),
      ENDING_RULES.noun,
    ],
    ([value, connective, { link, isNegative, isDenial }]) =>
      value.ending.link === 'or' && link === 'final' && !isNegative && !isDenial
        ? [value, connective]
        : undefined,
  ),
);

const LAUGHTER = '\\((?:笑|汗|泣|涙|苦笑|爆)\\)';
const STOP = `(?:[。.!♪☆★…~〜ー;]|${LAUGHTER}|\\p{Extended_Pictographic}|\\ufe0f|w+(?![a-z]))+`;
const sentenceEnd = matchWord(`${STOP} $ (?=[」()])`);

const sentence: GrammarRule<Passage> = defineRule(() =>
  matchAll(
    [matchRepeated(nonFinalSegment, 0, MAX_SEGMENT_COUNT), finalSegment, sentenceEnd],
    ([segments, [last, connective]]) =>
      (antecedent) =>
        interpretSentence([...segments, last], connective, antecedent),
  ),
);

const sentenceOrRemark: GrammarRule<Passage> = matchEither(
  sentence,
  mapRule(matchTokenOfType('remark'), () => (antecedent) => ({ clauses: [], antecedent })),
);

/** Sentences, any of which may be in parentheses. */
const sentences: GrammarRule<Passage> = defineRule(() =>
  mapRule(
    matchRepeated(
      matchEither(
        sentenceOrRemark,
        matchAll(
          [matchWord('\\('), sentenceOrRemark, matchWord(`\\)(?:${STOP})?`)],
          ([, value]) => value,
        ),
      ),
      1,
      MAX_SENTENCE_COUNT,
    ),
    joinPassages,
  ),
);

const speaker = mapRule(word, (entity) => (isIdentified(entity) ? entity : undefined));
const SAID =
  '(?:言|い)(?:った|いました|う|っている|っていた|っています|っていました) (?:話|はな)(?:した|しました|す|している|しています) (?:答え|こたえ|述べ)(?:た|ました|ている) 語った 語りました 証言(?:した|しました|している)';
const quotation: GrammarRule<Passage> = matchAll(
  [matchWord('「'), sentences, matchWord('」')],
  ([, value]) => value,
);
const said = matchAll([matchWord(SAID), sentenceEnd], () => true);

/** A speaker's words, in which a clause with no subject is about the speaker. */
const testimony: GrammarRule<Passage> = defineRule(() =>
  mapRule(
    matchEither(
      matchAll(
        [speaker, skipWord('の(?:話|証言|発言)'), skipWord(':'), quotation, skipWord(STOP)],
        ([who, , , words]) => [who, words] as const,
      ),
      matchAll(
        [speaker, skipWord('の(?:話|証言|発言)'), matchWord(':'), sentences],
        ([who, , , words]) => [who, words] as const,
      ),
      matchAll(
        [speaker, matchWord('[はが],?'), quotation, matchWord('と,?'), said],
        ([who, , words]) => [who, words] as const,
      ),
      matchAll(
        [
          quotation,
          matchWord('と,?'),
          speaker,
          matchEither<unknown>(
            sentenceEnd,
            matchAll([matchWord('[はが],?'), said], () => true),
          ),
        ],
        ([words, , who]) => [who, words] as const,
      ),
      matchAll(
        [quotation, matchWord('\\( [―—─-]+'), speaker, skipWord('\\)')],
        ([words, , who]) => [who, words] as const,
      ),
    ),
    ([nominal, interpret]): Passage =>
      () => {
        const discourse = interpret({ nominal, isSole: false });
        return discourse && { clauses: discourse.clauses };
      },
  ),
);

export const clue: GrammarRule<Clause> = defineRule(() =>
  matchAll(
    [
      matchEither(
        sentences,
        matchAll([quotation, matchOptional(sentenceEnd)], ([value]) => value),
        mapRule(matchRepeated(testimony, 1, MAX_SENTENCE_COUNT), joinPassages),
      ),
      matchWord('$'),
    ],
    ([interpret]) => {
      const clauses = interpret(undefined)?.clauses ?? [];
      return clauses.length > 0 ? conjoinClauses(clauses) : undefined;
    },
  ),
);
