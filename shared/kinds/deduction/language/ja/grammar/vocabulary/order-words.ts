// The words for comparisons and positions, with what each compares and which way it runs.
import type { Dimension, OrderWord } from '../../../parser/order-words';
import { joinPatterns, splitWords } from '../lattice/plain-text';
import type { PartOfSpeech } from '../lattice/tokens';

export interface OrderEntry {
  /** A list of patterns for the word, or for its stem. */
  readonly patterns: string;
  readonly word: OrderWord;
  readonly partOfSpeech: PartOfSpeech;
  /** The particles that can mark what is compared with. */
  readonly markers: readonly string[];
  /** Set for a verb that makes its comparison only when negated, as `及ばない` does. */
  readonly isNegated?: boolean;
  /** Set for `達する`. */
  readonly includesEqual?: boolean;
}

/** The dimensions, then the dictionary form and the patterns of the positive and the negative word. */
type Pair = readonly [dimensions: readonly Dimension[], positive: string, negative: string];

const ADJECTIVES: readonly Pair[] = [
  [['vertical', 'price', 'stature'], '高い 高 たか', ''],
  [['vertical', 'stature'], '', '低い 低 ひく'],
  [['price'], '', '安い 安 やす'],
  [['quantity'], '多い 多 おお よ(?=く[眠寝食飲働売釣])', '少ない 少な すくな'],
  [['size'], '大きい 大き おおき でか', '小さい 小さ ちいさ'],
  [['length'], '広い 広 ひろ', '狭い 狭 せま'],
  [['time'], '遅い 遅 おそ', '早い 早 はや'],
  [['speed'], '速い 速', ''],
  [['age'], '古い 古 ふる', '若い 若 わか 幼 おさな'],
  [['age'], '', '新しい 新し あたらし'],
  [['length'], '長い 長 なが', '短い 短 みじか'],
  [['distance'], '遠い 遠 とお', '近い 近 ちか'],
  [['length'], '厚い 分?厚 ぶあつ', '薄い 薄 うす'],
  [['depth', 'age'], '深い 深 ふか', ''],
  [['depth', 'age', 'length'], '', '浅い 浅 あさ'],
  [['weight'], '重い 重た? おもた?', '軽い 軽 かる'],
  [['merit'], '良い 良 よ(?=[かい]|く(?![眠寝食飲働売釣])) い(?=い)', '悪い 悪 わる'],
  [['merit'], '強い 強 つよ', '弱い 弱 よわ'],
  [['merit'], 'うまい 上手 うま', ''],
  [['temperature'], '暑い [暑熱暖温]か? あたたか', '寒い 寒 冷た 涼し さむ つめた'],
];

const STOP = 'の(?:駅|停留所|バス停)|で[降お]り';

/** Nouns that name a side of something, and so follow の as well as より. */
const SIDES: readonly Pair[] = [
  [['sequence'], '後 後(?!ろ) あと のち', '前 前方? まえ'],
  [['front'], '', '後ろ 後ろ(?![姿髪足指]) うしろ(?!姿|すがた) 後方'],
  [['vertical'], '上 上[方階段]?(?![位回手]) うえ', '下 下[方階段]?(?![位回]) した'],
  [['horizontal'], '右 右手? みぎ', '左 左手? ひだり'],
  [['longitude'], '東 東 ひがし', '西 西 にし'],
  [['latitude'], '北 北 きた', '南 南 みなみ'],
  [['distance'], '奥 奥 おく', `手前 (?:手前|てまえ)(?!${STOP})`],
  [['time'], '', `手前の (?:手前|てまえ)(?=${STOP})`],
  [
    ['rotation'],
    '時計回り (?:時計|とけい)(?:回り|まわり)',
    '反時計回り (?:反時計|はんとけい)(?:回り|まわり)',
  ],
];

const NOUNS: readonly Pair[] = [
  [['sequence'], '', `先 (?:先|さき)(?!${STOP})`],
  // Along a route, 先 is the later stop.
  [['time'], `先の (?:先|さき)(?=${STOP})`, ''],
  [
    ['age'],
    '年上 年上 としうえ 年長(?![いく]|かっ) 年配 高齢 (?<=よりも?[^,。の]*)(?:お[兄姉]さん|お[にね][いえ]さん)',
    '年下 年下 としした 年少',
  ],
  [['merit'], '上位 上位', '下位 下位'],
  [['merit'], '上手 上手 じょうず', ''],
  [['price'], '高価 高[価額] 高値 割高', '安価 安価 安値 低額 お?手(?:ごろ|頃) 割安'],
  [['size'], '大きな (?:大き|おおき)(?=な)', '小さな (?:小さ|ちいさ)(?=な)'],
  [['speed'], '', 'ゆっくり ゆっくり'],
  [['stature'], '長身 長身 のっぽ 大柄', '小柄 小柄'],
  [['quantity'], 'たくさん たくさん 沢山 多く(?=の) 余[計分] よけい いっぱい', ''],
  [['time'], '遅れ 遅れ おくれ', '早起き 早起き 早寝'],
  [['length'], '長時間 長[湯居] 長風呂 長時間 長距離 長[編文]', '短時間 短時間 短距離'],
  [['quantity'], '大食い 大食い 大量 高得点', '少食 [少小]食 少量'],
  [['size'], '大型 大型 大ぶり 大粒', '小型 小型 小ぶり 小粒'],
];

/** Nouns that compare only ages and school years. */
const SENIORITY: Pair = [['tenure'], '先輩 先輩 せんぱい', '後輩 後輩 こうはい'];

/** Limits a verb to phrases such as `Bよりお金を使う`, where it compares with no adjective. */
const AFTER_STANDARD = '(?<=(?:よりも?|ほどは?)[^,。くいの]{1,5}[をがは])';

/** Each verb with the particles that it takes. */
const VERBS: readonly (readonly [markers: string, ...Pair])[] = [
  ['に', ['merit'], '勝つ 勝利? か(?=[っちつ])', '負ける 負け まけ 敗れ'],
  ['に より', ['merit'], '優れる 優れ まさ', '劣る 劣'],
  ['に', ['merit'], '差をつける の?差を(?:つ|付)け(?=[たま]|てい)', ''],
  ['より ほど', ['age'], '長生きする 長く生き 長生き(?=[しす])', ''],
  ['より ほど', ['price'], '値が張る 値[がは]張', ''],
  ['を', ['merit'], '負かす 負か 破 リード 引き離 抑え', ''],
  [
    'を より',
    ['vertical', 'quantity'],
    '上回る 上回 上まわ うわまわ',
    '下回る 下回 下まわ したまわ',
  ],
  ['を', ['quantity', 'time'], '超える [超越]え 超 こえ 過ぎ すぎ', '切る 切(?=[っりるら])'],
  [
    'より ほど',
    ['quantity'],
    String.raw`費やす ${AFTER_STANDARD}(?:使|つか|支?払|費や|稼|かか|かけ)`,
    '',
  ],
  ['に より から', ['time'], '遅れる 遅れ おくれ', '先立つ 先立 先ん[じず] 先行 先着'],
];

function listEntries(
  [dimensions, ...lists]: Pair,
  partOfSpeech: PartOfSpeech,
  markers: string,
): OrderEntry[] {
  return lists.flatMap((list, index) => {
    const [text, ...patterns] = splitWords(list);
    const word = { text, dimensions, sign: index === 0 ? 1 : -1 } as const;
    return list === ''
      ? []
      : { patterns: patterns.join(' '), word, partOfSpeech, markers: splitWords(markers) };
  });
}

const ADJECTIVE_ENTRIES = ADJECTIVES.flatMap((pair) => listEntries(pair, 'adjective', 'より ほど'));

/** Returns the entry for the noun that め makes of an adjective, such as 短め. Before a verb ending, め makes a verb. */
const deriveNoun = (entry: OrderEntry): OrderEntry => ({
  ...entry,
  patterns: `${joinPatterns(entry.patterns)}め(?![たてるま])`,
  partOfSpeech: 'noun',
});

export const ORDER_ENTRIES: readonly OrderEntry[] = [
  ...ADJECTIVE_ENTRIES,
  ...ADJECTIVE_ENTRIES.map(deriveNoun),
  ...SIDES.flatMap((pair) => listEntries(pair, 'noun', 'より ほど の から')),
  ...NOUNS.flatMap((pair) => listEntries(pair, 'noun', 'より ほど')),
  ...listEntries(SENIORITY, 'noun', 'より の').map((entry) => ({
    ...entry,
    patterns: `${joinPatterns(entry.patterns)}(?=[だで。]|にあた|に当た|$)`,
  })),
  ...VERBS.flatMap(([markers, ...pair]) => listEntries(pair, 'verb', markers)),
  ...listEntries(
    [['merit'], '', '及ばない 及(?=[ばび]) およ(?=[ばび]) 敵 かな(?=[わい]) 届 足り'],
    'verb',
    'に',
  ).map((entry) => ({ ...entry, isNegated: true })),
  ...listEntries(
    [['quantity'], '達する 達 満(?=た) (?<![日曜時半月朝]には?)届', ''],
    'verb',
    'に',
  ).map((entry) => ({
    ...entry,
    includesEqual: true,
  })),
];

/** Returns the entry whose dictionary form is `text`. */
export function getOrderWord(text: string): OrderWord {
  const entry = ORDER_ENTRIES.find(({ word }) => word.text === text);
  if (!entry) throw new RangeError(`No order word has the dictionary form "${text}".`);
  return entry.word;
}

let entryPattern: RegExp | undefined;

/** Returns the comparison words in `phrase`, such as 上 in より{}上の階に住んでいる. */
export function findOrderWords(phrase: string): OrderWord[] {
  const endings = {
    adjective: '(?=[いくか])',
    noun: '(?![ァ-ヶ\\p{sc=Han}げが])(?:側|がわ)?',
    verb: '',
  };
  entryPattern ??= new RegExp(
    ORDER_ENTRIES.map(
      ({ patterns, partOfSpeech }) =>
        `((?:(?<![ぁ-ん])|(?<=より|[のがにをは]|すぐ)|(?![ぁ-ん]))${joinPatterns(patterns)}(?:側|がわ)?${endings[partOfSpeech]})`,
    ).join('|'),
    'gu',
  );
  return [...phrase.replace(/名前|午[前後]|以[上下]/g, '').matchAll(entryPattern)].map(
    (match) => ORDER_ENTRIES[match.slice(1).findIndex(Boolean)].word,
  );
}
