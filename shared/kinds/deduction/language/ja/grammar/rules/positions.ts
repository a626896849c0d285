// The phrases that place one individual in an order: `いちばん年上`, `左から2番目`, `端`, `奇数`.
import { range } from '../../../../../../core/lists';
import {
  addCost,
  defineRule,
  mapRule,
  matchOptional,
  matchRepeated,
} from '../../../parser/combinators';
import type { Direction, Predicate } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import { joinPatterns } from '../lattice/plain-text';
import type { PartOfSpeech } from '../lattice/tokens';
import { getMeasureCues } from '../meaning/cues';
import { createOpenEntity, type Cues, type Entity, type List } from '../meaning/nominals';
import { getOrderWord } from '../vocabulary/order-words';
import { amount } from './amounts';
import {
  attachText,
  matchAll,
  matchEither,
  matchTable,
  matchTokenOfType,
  matchWord,
  skipWord,
  type GrammarRule,
} from './combinators';
import { measurePhrase, orderEntry, skipSide } from './comparisons';

const createExtreme = (
  direction: Direction | undefined,
  rank: number,
  cues: Cues & { readonly span: Span },
  partOfSpeech: PartOfSpeech = 'noun',
): Entity => createOpenEntity({ type: 'extreme', direction, rank, cues }, partOfSpeech);

const MOST = 'いちばん 一番 1番 いち番 一ばん 1ばん 最も もっとも';
const MAX_RANK = 20;
const END = '(?:端|はし|はじ)(?:っこ)?';

const ordinal = mapRule(amount, ({ amount: { value }, counter }) =>
  /[目め]$|^(番|ばん)$/.test(counter) && Number.isInteger(value) && value > 0 ? value : undefined,
);

/** The words for one end of an order, by the comparison word that leads to it. */
const endWord = mapRule(
  matchTable([
    [
      '最初 さいしょ 初め はじめ 始め 先頭 せんとう 最前列? 一番乗り いちばん乗り (?:いちばん|一番)(?=に) 真っ先 まっさき トップバッター 皮切り 始発 先陣 一番手 1番手 第[1一]走者 初日 最先着 朝(?:いちばん|一番|イチ)',
      '先',
    ],
    [
      '最後尾 最後列 最後 さいご ラスト 最終日? 大?トリ しんがり 末尾 おしまい 終わり おわり 締めくくり 最後発 終電 終バス アンカー 最終走者',
      '後',
    ],
    ['トップ(?!バッター) 首位 最上位 首席 優勝者? ゆうしょう 一等賞 チャンピオン', '上位'],
    ['最下位 ビリ びり', '下位'],
    ['最上[階段] てっぺん', '上'],
    ['最下[階段層]', '下'],
    ['最上級生 最?長老 最古参 最年長 最高齢 最古', '年上'],
    ['最年少 最新', '年下'],
    ['最高(?![齢]) 満点', '高い'],
    ['最低(?!でも)', '低い'],
    ['最安値?', '安い'],
    ['最多 得点王', '多い'],
    ['最少', '少ない'],
    ['最大', '大きい'],
    ['最小', '小さい'],
    ['最長(?!老)', '長い'],
    ['最短', '短い'],
    ['最速', '速い'],
    ['最重量', '重い'],
    ['最軽量', '軽い'],
  ]),
  getOrderWord,
);

/** `アンカー` is no position where it is the name of a category. */
const undeclaredEndWord: typeof endWord = (chart, start) =>
  endWord(chart, start).filter(({ end }) =>
    chart
      .getTokensAt(start)
      .every(
        (token) =>
          token.type !== 'noun' ||
          !token.isDeclared ||
          token.measure !== undefined ||
          token.end !== end,
      ),
  );

const namedEnd = matchAll(
  [
    skipWord(`${MOST} (?:その|この|一)日の(?:いちばん|一番)?`),
    attachText(undeclaredEndWord),
    matchOptional(matchTokenOfType('noun')),
  ],
  ([, [word, text], noun], span) =>
    noun && !/^[^ぁ-ん]/.test(noun.text)
      ? undefined
      : createExtreme(word, 1, {
          ...getMeasureCues(noun ?? undefined),
          contextWords: [text.slice(-1)],
          span,
        }),
);

const victory = mapRule(matchWord('(?:優勝|ゆうしょう)(?=[しすせ])'), (_, span) =>
  createExtreme(getOrderWord('上位'), 1, { span }, 'verb'),
);

const runnerUp = mapRule(
  matchTable([
    ['準優勝者?', '上位'],
    ['ブービー賞?', '下位'],
  ]),
  (word, span) => createExtreme(getOrderWord(word), 2, { span }),
);

/** `上位3人` and `トップ3`. */
const leadingGroup = matchAll(
  [matchWord('上位 トップ ベスト 下位 ワースト'), amount, skipWord('以内 まで')],
  ([word, token], span) => {
    const direction = getOrderWord(/下位|ワースト/.test(word) ? '下位' : '上位');
    const parts = range(Math.min(token.amount.value, MAX_RANK)).map((index): Predicate => ({
      type: 'extreme',
      direction,
      rank: index + 1,
      cues: { span },
    }));
    return parts.length > 1
      ? createOpenEntity({ type: 'coordination', connective: 'or', parts }, 'noun')
      : undefined;
  },
);

const halfDay = mapRule(matchWord('(?:午前中?|午後)(?![\\d一二三四五六七八九十])'), (word, span) =>
  createOpenEntity(
    {
      type: 'compare',
      direction: word === '午後' ? 'more' : 'less',
      than: { type: 'point', text: '正午' },
      includesEqual: word === '午後',
      cues: { span },
    },
    'noun',
  ),
);

const superlative = matchAll(
  [
    matchEither(
      matchAll([matchWord(MOST), skipWord('の(?![上下前後左右奥手先東西南北])')], () => 1),
      matchAll([ordinal, matchWord('に')], ([rank]) => rank),
    ),
    matchOptional(measurePhrase),
    orderEntry,
    skipSide,
    skipWord(`の?${END}`),
  ],
  ([rank, cues, { word, partOfSpeech }], span) =>
    createExtreme(word, rank, { ...cues, span }, partOfSpeech),
);

const MOST_MONEY = `(?:${joinPatterns(MOST)}お?金を|お?金を${joinPatterns(MOST)})(?:使|つか|支?払|はら)`;

/** `いちばんお金を使った`. Its negation is the least, and inflects as an adjective does. */
const spending = mapRule(
  matchTable<readonly [direction: string, PartOfSpeech]>([
    [`${MOST_MONEY}(?=った|いました)`, ['多い', 'verb']],
    [`${MOST_MONEY}わな(?=かった)`, ['少ない', 'adjective']],
  ]),
  ([direction, partOfSpeech], span) =>
    createExtreme(
      getOrderWord(direction),
      1,
      { ...getMeasureCues({ text: '金額' }), span },
      partOfSpeech,
    ),
);

const side = matchAll([orderEntry, skipSide], ([{ word, markers }]) =>
  markers.includes('の') ? word : undefined,
);

const sideEnd = matchAll([side, matchWord(`の?(?:${END}|隅|すみ|角)`)], ([word], span) =>
  createExtreme(word, 1, { span }),
);

/** `左から2番目`, `高いほうから数えて3番目`, `端から2つ目`. */
const countedPosition = matchAll(
  [
    skipWord(MOST),
    matchEither<Direction | null>(
      matchAll([side, skipWord(`の?${END}`)], ([word]) => word),
      endWord,
      matchAll([orderEntry, matchWord('い(?:ほう|方)')], ([{ word }]) => word),
      mapRule(matchWord(END), () => null),
    ),
    matchWord('から(?:数えて|かぞえて)?,?'),
    matchRepeated(
      matchAll([ordinal, matchWord('か,? ,?または ,')], ([rank]) => rank),
      0,
      4,
    ),
    ordinal,
    // A further ordinal would be counted from the same end.
    matchWord(
      '(?!(?:でも|にも|か|と|や|,)+[\\d一二三四五六七八九]+(?:番|ばん|[つ人軒段列][目め]))',
    ),
  ],
  ([, direction, , firstRanks, lastRank], span): Entity | List => {
    const parts = [...firstRanks, lastRank].map((rank) =>
      createExtreme(direction ?? undefined, rank, { span }),
    );
    return parts.length === 1 ? parts[0] : { type: 'list', connective: 'either', parts };
  },
);

/** `背の高い順で2番目`. */
const sortedPosition = matchAll(
  [orderEntry, matchWord('い(?:順|じゅん)(?:で|に(?:数えて|並べると)?)は?,?'), ordinal],
  ([{ word }, , rank], span) => createExtreme(word, rank, { span }),
);

const eitherEnd = matchAll(
  [skipWord(`(?:左右)?(?:どちら|どっち|いずれ)かの ${MOST}`), matchWord(END)],
  (_, span) => createExtreme(undefined, 1, { span }),
);

const bothEnds = mapRule(
  matchWord(`(?:両|りょう)${END} (?:どちら|どっち|いずれ)の${END}`),
  (_, span): List => ({
    type: 'list',
    connective: 'and',
    parts: (['less', 'more'] as const).map((direction) =>
      createExtreme(direction, 1, { contextWords: ['位置', '列'], span }),
    ),
  }),
);

const half = mapRule(
  matchTable([
    ['前半', '前'],
    ['後半', '後'],
    ['左半分', '左'],
    ['右半分', '右'],
  ]),
  (word, span) =>
    createOpenEntity({ type: 'half', direction: getOrderWord(word), cues: { span } }, 'noun'),
);

const middleOrParity = matchAll(
  [
    skipWord('ちょうど'),
    matchTable<'middle' | 'odd' | 'even'>([
      ['ど?真ん中 まん中 まんなか 真中 中央', 'middle'],
      ['奇数 きすう', 'odd'],
      ['偶数 ぐうすう', 'even'],
    ]),
    matchOptional(matchTokenOfType('noun')),
  ],
  ([, type, noun], span) =>
    noun && !/^[^ぁ-ん]/.test(noun.text)
      ? undefined
      : createOpenEntity({ type, cues: { ...getMeasureCues(noun ?? undefined), span } }, 'noun'),
);

export const position: GrammarRule<Entity | List> = defineRule(() =>
  matchEither<Entity | List>(
    namedEnd,
    victory,
    runnerUp,
    leadingGroup,
    addCost(halfDay, 2),
    superlative,
    spending,
    sideEnd,
    countedPosition,
    sortedPosition,
    eitherEnd,
    bothEnds,
    half,
    middleOrParity,
  ),
);
