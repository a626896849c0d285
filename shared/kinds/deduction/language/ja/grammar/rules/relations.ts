// The phrases that relate two individuals: the comparisons, and `隣り合う`, `2倍`, `別人`.
import { addCost, defineRule, mapRule, matchOptional } from '../../../parser/combinators';
import { ONE_STEP } from '../../../parser/form-builders';
import type {
  Constant,
  Gap,
  MeasureCues,
  NounPhrase,
  Predicate,
} from '../../../parser/logical-form';
import type { PartOfSpeech } from '../lattice/tokens';
import type { Relation } from '../meaning/nominals';
import { amount, amountGap, EXACTLY, skippedGap } from './amounts';
import {
  matchAll,
  matchEither,
  matchTable,
  matchWord,
  skipWord,
  type GrammarRule,
} from './combinators';
import {
  comparison,
  displacement,
  laterGap,
  measurePhrase,
  NEIGHBOR,
  noun,
  offset,
  runnerUp,
  succession,
} from './comparisons';
import { respect } from './sameness';

const isConstant = (other: NounPhrase | Constant): other is Constant =>
  other.type === 'amount' || other.type === 'point';

/** Adapts `build` to a relation that cannot hold with a constant. */
const requireIndividual =
  (build: (other: NounPhrase) => Predicate): Relation['build'] =>
  (other) =>
    isConstant(other) ? undefined : build(other);

const createDistance = (
  partOfSpeech: PartOfSpeech,
  markers: readonly string[],
  size: Gap | 'opposite',
  cues: MeasureCues,
): Relation => ({
  type: 'relation',
  partOfSpeech,
  markers,
  isSymmetric: true,
  build: requireIndividual((from) => ({ type: 'distance', from, gap: size, cues })),
});

const MUTUAL = '(?:どうし|同士|どおし|り?合わせ|あわせ)';

const adjacency = matchAll(
  [
    skipWord('[2二][日週年]間?(?=[続連]) すぐ 真 (?:お?互い|たがい)に? (?:上下|左右|前後)に'),
    matchTable<readonly [PartOfSpeech, Gap | 'opposite', markers?: readonly string[]]>([
      ['隣の隣 となりのとなり', ['noun', { relation: '=', stepCount: 2 }]],
      ['隣接 接 (?:隣り?|となり)[合あ]', ['verb', ONE_STEP, ['に']]],
      [
        `(?:隣り?|となり)${MUTUAL} お?(?:${NEIGHBOR.replaceAll(' ', '|')})(?:さん)?(?:どうし|同士)? 連番 連続(?:(?:する|した)[2二][日週]間?)? 続き 立て続け`,
        ['noun', ONE_STEP],
      ],
      [
        '(?:隣り?|となり)[合あ] 隣接 接 連続 続け? つづけ? 並(?=んで) なら(?=んで)',
        ['verb', ONE_STEP],
      ],
      [
        `(?:真?(?:向か?い|むかい|正面|対面)|しょうめん)(?:側|がわ|${MUTUAL})? 反対側`,
        ['noun', 'opposite'],
      ],
      ['(?:向か?い|むかい|向き)[合あ] 対面', ['verb', 'opposite']],
    ]),
  ],
  ([, [partOfSpeech, size, markers]], span) =>
    createDistance(
      partOfSpeech,
      markers ?? (partOfSpeech === 'noun' ? ['の', 'と'] : ['と']),
      size,
      { span },
    ),
);

const distance = matchEither(
  matchAll(
    [
      amountGap,
      skipWord('だけ も しか(?!.)'),
      matchOptional(measurePhrase),
      matchTable<PartOfSpeech>([
        ['離れ はなれ 違 ちが 異な ずれ 開', 'verb'],
        [`違い ちがい の?差 の開き ${NEIGHBOR}`, 'noun'],
      ]),
    ],
    ([size, , cues, partOfSpeech], span) =>
      createDistance(partOfSpeech, ['と', 'から', 'の'], size, { ...cues, span }),
  ),
  matchAll([skippedGap, skipWord(NEIGHBOR)], ([size], span) =>
    createDistance('noun', ['と', 'から', 'の'], size, { span }),
  ),
);

const ratio = matchAll(
  [
    skipWord(EXACTLY),
    matchEither<readonly [number, number]>(
      mapRule(amount, ({ amount: { value }, counter }) =>
        /倍|ばい/.test(counter) && Number.isInteger(value * 2)
          ? Number.isInteger(value)
            ? [value, 1]
            : [value * 2, 2]
          : undefined,
      ),
      matchTable([
        ['倍額?', [2, 1]],
        ['半分 はんぶん 半額 [2二]分の[1一]', [1, 2]],
        ['[3三]分の[1一]', [1, 3]],
        ['[4四]分の[1一]', [1, 4]],
      ]),
    ),
  ],
  ([, [numerator, denominator]], span): Relation => ({
    type: 'relation',
    partOfSpeech: 'noun',
    markers: ['の'],
    build: requireIndividual((of) => ({
      type: 'ratio',
      numerator,
      denominator,
      of,
      cues: { span },
    })),
  }),
);

const individualNoun = matchEither(
  matchWord('人物 人間 人たち 人 ひと 子 こ 者 もの 方'),
  mapRule(noun, ({ text, isDeclared }) => (isDeclared ? text : undefined)),
);

/** `別人` and `同じ人`. Where two individuals share no item, `別の色` says the same. */
const identity = mapRule(
  matchEither<readonly [PartOfSpeech, boolean]>(
    matchTable([
      ['別人 (?:別々|べつべつ|別|べつ)(?=[だで。]|じゃ|$)', ['noun', false]],
      ['違 ちが 異な', ['verb', false]],
      ['同一人物 (?:同じ|おなじ)(?=[だで。]|じゃ|$)', ['noun', true]],
    ]),
    matchAll(
      [
        matchWord('(?:別々|べつべつ|別|べつ)[のな] 違う ちがう 異なる 同じ おなじ 同一の'),
        individualNoun,
      ],
      ([word]) => ['noun', /^[同お]/.test(word)],
    ),
    // `Aとは別のブース` shows two individuals, even if no category has booths.
    matchTable([
      [
        '(?<=とは?)(?:別の|違う|ちがう)[^ぁ-ん,。]+(?=[にで])(?![^。]*(?:な[いかく]|ません))',
        ['noun', false],
      ],
    ]),
  ),
  ([partOfSpeech, isSame]): Relation => ({
    type: 'relation',
    partOfSpeech,
    markers: ['と'],
    isSymmetric: true,
    isDistinctness: !isSame,
    build: requireIndividual((object) => {
      const connective = isSame ? 'and' : 'or';
      const isList = object.type === 'coordination' && object.connective === 'and';
      const part: Predicate = { type: 'is', object: isList ? { ...object, connective } : object };
      return isSame ? part : { type: 'not', part };
    }),
  }),
);

const sameness = mapRule(respect, ({ isSame, partOfSpeech, ...fields }): Relation => ({
  type: 'relation',
  partOfSpeech,
  markers: ['と'],
  isSymmetric: true,
  isPairwise: true,
  build: requireIndividual((object) => {
    const isList = object.type === 'coordination' && object.connective === 'and';
    const other = isList && !isSame ? { ...object, connective: 'or' as const } : object;
    const part: Predicate = { type: 'same', other, ...fields };
    return isSame ? part : { type: 'not', part };
  }),
}));

/** `AはBの友だちだ`. Before anything but the copula, the noun would be someone else. */
const acquaintance = mapRule(
  matchWord(
    '(?:大の|古くからの|昔からの)?(?:仲[よ良]し|なかよし|友だち|友達|ともだち|友人|親友|同僚|いとこ|知り合い|知人|幼なじみ|幼馴染|ライバル|同級生|クラスメ[ーイ]ト)(?:どうし|同士)?(?=[だで。]|$)',
  ),
  (): Relation => ({
    type: 'relation',
    partOfSpeech: 'noun',
    markers: ['の', 'と'],
    isSymmetric: true,
    build: requireIndividual((other) => ({ type: 'meets', other })),
  }),
);

const place = defineRule(() => matchEither(comparison, offset, adjacency));

/** `すぐ上かすぐ下`. */
const alternatives = matchAll(
  [place, matchWord('か,?(?:または|あるいは)? ,?(?:または|あるいは|もしくは)'), place],
  ([first, , second]) =>
    first.partOfSpeech === 'noun'
      ? ({
          ...second,
          build: (other, marker) => {
            const parts = [first, second].flatMap((option) => option.build(other, marker) ?? []);
            // In `2つ前か後`, the gap may or may not belong to both.
            const gapCount = parts.filter((part) => 'gap' in part && part.gap).length;
            return parts.length === 2 && gapCount !== 1
              ? { type: 'coordination', connective: 'or', parts }
              : undefined;
          },
        } satisfies Relation)
      : undefined,
);

export const relation: GrammarRule<Relation> = defineRule(() =>
  matchEither<Relation>(
    alternatives,
    addCost(sameness, -0.5),
    identity,
    acquaintance,

    place,
    displacement,
    laterGap,
    runnerUp,
    succession,
    distance,
    ratio,
  ),
);
