// The relations that have a direction: `2歳年上`, `右隣`, `翌日`, `の次に高い`.
import { defineRule, mapRule, matchOptional } from '../../../parser/combinators';
import { ONE_STEP } from '../../../parser/form-builders';
import type { Gap, MeasureCues, Predicate } from '../../../parser/logical-form';
import type { OrderWord } from '../../../parser/order-words';
import { joinPatterns } from '../lattice/plain-text';
import { getContextCues, getMeasureCues, getVerbCues, mergeCues } from '../meaning/cues';
import type { Cues, Relation } from '../meaning/nominals';
import { getOrderWord, ORDER_ENTRIES, type OrderEntry } from '../vocabulary/order-words';
import { amount, gap, skippedGap } from './amounts';
import {
  matchAll,
  matchEither,
  matchTable,
  matchTokenOfType,
  matchWord,
  skipComma,
  skipWord,
  type GrammarRule,
} from './combinators';
import { verb } from './verbs';

export const noun = matchTokenOfType('noun');

const attributiveVerb = mapRule(verb, ({ text, ending }) =>
  ending.link === 'attributive' && !ending.isNegative ? getVerbCues(text) : undefined,
);

/** What is measured, with its particle: `背が`, `払った金額は`, `本を`, `着くのが`. */
export const measurePhrase: GrammarRule<Cues> = defineRule(() =>
  matchEither(
    matchAll(
      [
        matchOptional(attributiveVerb),
        matchOptional(matchAll([noun, matchWord('の')], ([owner]) => getContextCues(owner))),
        noun,
        matchWord('[でに]は? から [がはのをもへ]'),
        skipComma,
      ],
      ([verbCues, ownerCues, head, particle]) => {
        const isMeasured = head.measure !== undefined || /^[がはのをも]/.test(particle);
        return mergeCues(
          isMeasured ? getMeasureCues(head) : getContextCues(head),
          !isMeasured && !head.isDeclared && particle.startsWith('で')
            ? { occasion: head.text }
            : {},
          ownerCues,
          verbCues,
        );
      },
    ),
    mapRule(matchWord('せ[がの]'), () => getMeasureCues({ text: '背' })),
    matchAll([attributiveVerb, matchWord('の[がは]')], ([cues]) => cues),
  ),
);

/** Another kanji would make a compound, such as 後輩 or 上司, unless it is a suffix or a numeral. */
const WORD_END = String.raw`(?!(?<=\p{sc=Han})[^\P{sc=Han}側隣端寄横隅角一二三四五六七八九])`;

const listedEntry: GrammarRule<OrderEntry> = defineRule(() =>
  matchTable(ORDER_ENTRIES.map((entry) => [joinPatterns(entry.patterns) + WORD_END, entry])),
);

/** The adjective from which a measure has its name, such as 辛い for 辛さ. */
const measureAdjective = mapRule(matchTokenOfType('degree'), ({ stem }): OrderEntry => ({
  patterns: stem,
  word: { text: `${stem}い`, dimensions: [], sign: 1 },
  partOfSpeech: 'adjective',
  markers: ['より', 'ほど'],
}));

export const orderEntry: GrammarRule<OrderEntry> = matchEither(listedEntry, measureAdjective);

export const skipSide = skipWord('側 がわ の(?:方|ほう)(?!が) 寄り');

function createComparison(
  {
    word,
    partOfSpeech,
    markers,
    isNegated,
    includesEqual: isInclusive,
  }: Omit<OrderEntry, 'patterns'>,
  size: Gap | null,
  cues: MeasureCues,
): Relation {
  const isSide = !size && markers.includes('の');
  return {
    type: 'relation',
    partOfSpeech,
    markers,
    isSide,
    requiresNegation: isNegated,
    takesValue: isInclusive ?? (isNegated && false),
    build: (than, marker) => {
      // `AはBほど高くない` denies that A is at least as high.
      const includesEqual = marker === 'ほど' || isInclusive;
      if (includesEqual && size) return undefined;
      const part: Predicate = {
        type: 'compare',
        direction: word,
        than,
        gap: size ?? undefined,
        includesEqual,
        cues:
          isSide && marker === 'の' && word.dimensions.includes('vertical')
            ? { ...cues, extent: 'space' }
            : cues,
      };
      return isNegated ? { type: 'not', part } : part;
    },
  };
}

export const NEIGHBOR = '隣り?(?![りあ合接]) となり(?![あ合]) どなり 横(?![顔笛綱断]) よこ';

export const comparison: GrammarRule<Relation> = defineRule(() =>
  matchAll(
    [
      matchOptional(gap),
      matchOptional(measurePhrase),
      orderEntry,
      skipSide,
      skipWord(`の?(?:${NEIGHBOR.replaceAll(' ', '|')})`),
    ],
    ([size, cues, entry, , neighbor], span) =>
      (cues && !size) || (neighbor && !entry.markers.includes('の'))
        ? undefined
        : createComparison(entry, size ?? (neighbor ? ONE_STEP : null), { ...cues, span }),
  ),
);

/** `右に2つ`, `時計回りに2つ目`, `右へ1つ進んだ`. */
export const displacement = matchAll(
  [
    orderEntry,
    skipSide,
    skipWord('[にへでの](?:数えて)?'),
    amount,
    skipWord('進んだ 行った ずれた 離れた 隣 となり 先'),
  ],
  ([entry, , , token], span) =>
    entry.markers.includes('から')
      ? createComparison(
          entry,
          {
            relation: '=',
            amount: {
              ...token.amount,
              unit: token.counter.replace(/^(つ|人|軒|番|ばん)[目め]$/, 'つ'),
            },
          },
          { span },
        )
      : undefined,
);

/** `Aの後、2人おいて`. */
export const laterGap = matchAll(
  [orderEntry, skipSide, matchWord('[にへ]?,?'), skippedGap],
  ([entry, , , size], span) =>
    entry.markers.includes('の') ? createComparison(entry, size, { span }) : undefined,
);

type Offset = readonly [direction: '前' | '後' | '上' | '下', value: number, unit?: string];

const offsetWord = matchTable<Offset>([
  ['次の次 つぎのつぎ', ['後', 2]],
  ['前の前 まえのまえ', ['前', 2]],
  ['(?:次|つぎ)(?![男女長官回]|の次|のつぎ|の[日年週]|の月(?!曜)|のひ(?!と)|のつき)', ['後', 1]],
  ['翌日 よく[日じ]つ? (?:次|つぎ)の[日ひ] 明くる日 あくる日 翌朝 翌晩', ['後', 1, '日']],
  ['翌々日 翌翌日', ['後', 2, '日']],
  ['前日 前の[日晩] まえの[日ひ] 前夜', ['前', 1, '日']],
  ['前々日 前前日', ['前', 2, '日']],
  ['翌週 (?:次|つぎ)の週', ['後', 1, '週間']],
  ['翌々週', ['後', 2, '週間']],
  ['前週 前の週', ['前', 1, '週間']],
  ['翌月 (?:次|つぎ)の(?:月(?!曜)|つき)', ['後', 1, 'か月']],
  ['翌々月', ['後', 2, 'か月']],
  ['前月 (?:前|まえ)の月(?!曜)', ['前', 1, 'か月']],
  ['翌年 (?:次|つぎ)の年', ['後', 1, '年']],
  ['翌々年', ['後', 2, '年']],
  ['前年 前の年', ['前', 1, '年']],
]);

export const offset = matchAll(
  [skipWord('すぐ ちょうど'), offsetWord],
  ([, [direction, value, unit]], span) =>
    createComparison(
      { word: getOrderWord(direction), partOfSpeech: 'noun', markers: ['の'] },
      unit ? { relation: '=', amount: { value, unit, span } } : { relation: '=', stepCount: value },
      { span },
    ),
);

const reverseWord = (word: OrderWord): OrderWord =>
  ORDER_ENTRIES.find(
    ({ word: other }) => other.sign !== word.sign && other.dimensions[0] === word.dimensions[0],
  )?.word ?? { ...word, sign: word.sign > 0 ? -1 : 1 };

/** `Aの次に高い` is one place less high than A. */
export const runnerUp = matchAll(
  [matchWord('(?:次|つぎ)に 次いで'), matchOptional(measurePhrase), orderEntry],
  ([, cues, entry], span) =>
    entry.markers.includes('ほど') && !entry.markers.includes('の')
      ? createComparison(
          { ...entry, word: reverseWord(entry.word), markers: ['の', 'に'] },
          ONE_STEP,
          { ...cues, span },
        )
      : undefined,
);

const BATON = '(?:たすき|タスキ|襷|バトン)を';

export const succession = mapRule(
  matchTable<readonly [direction: string, marker: string]>([
    ['(?:続|つづ)(?=い[てた]|[くき]) 次(?=いで)', ['後', 'に']],
    ['(?:後|あと|後ろ)に(?:続|つづ)', ['後', 'の']],
    [`${BATON}(?:受け取|受け|うけと|もら|引き継)`, ['後', 'から']],
    [`${BATON}(?:渡|わた|つな|繋|託)`, ['前', 'に']],
  ]),
  ([direction, marker], span) =>
    createComparison(
      { word: getOrderWord(direction), partOfSpeech: 'verb', markers: [marker] },
      ONE_STEP,
      { span },
    ),
);
