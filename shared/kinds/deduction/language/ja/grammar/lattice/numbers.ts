// Finds the amounts and the times in a text, in digits, kanji or kana.
import { escapePattern } from '../../../../../../text/escape-pattern';
import { hasOrder, type Category } from '../../../../model';
import { getAxis } from '../../../../values/axis';
import { JAPANESE_NUMERAL, parseJapaneseNumeral } from '../../../../values/japanese-numerals';
import { getMatchSpan, joinPatterns, splitWords } from './plain-text';
import type { AmountToken, PointToken } from './tokens';

/** Each row lists the spellings of one counter. A puzzle's own spelling stands for its whole row. */
const COUNTER_ROWS =
  `人,名,にん つ 個,こ,コ 番目,ばん目,番め,ばんめ,番,ばん,番手,人目,にんめ,つ目,つめ 位,着,等
  階,かい,F,フロア 回,かい 段目,だん目,だんめ,段,だん 列目,れつ目,れつめ,列,れつ 軒,けん,軒目 席,せき 号室,号,部屋
  号車,両目,両 年生,ねんせい,学年 学年,年 組,くみ 点,てん,ポイント,得点 冊,さつ 枚,まい 本,ほん,ぼん,ぽん 匹,ひき,びき,ぴき
  段階 頭 羽 便 社 店 歩 品 種類 枠 校 国 チーム 台,だい 杯,はい,ばい,ぱい 票,ひょう 問,もん 周,しゅう 曲目,曲 皿 箱 件 度 駅 区画 区 マス コマ 時間目,じかんめ,時限目,時限,限目,限,校時
  レーン コース ページ 日目 倍,ばい 割 %,パーセント 円,えん ドル 歳,才,さい 年間,年,ねん か月,ヶ月,カ月,ケ月,ヵ月,箇月,かげつ
  週間,週,しゅうかん 日間,日,にち 泊 時間,じかん 分間,分,ふん,ぷん 秒,びょう mm,ミリ,ミリメートル
  cm,センチ,センチメートル m,メートル km,キロメートル g,グラム kg,キログラム キロ トン L,リットル mL,ml`
    .split(/\s+/)
    .map((row) => row.split(','));

/** The counters of things in a row, which count steps unless the puzzle's values use them. */
const STEP_COUNTER = /^([本便軒席台枠組名駅]|けん|コマ|部屋)$/;

const KANA_NUMERALS = splitWords('いち に さん よん ご ろく なな はち きゅう じゅう');
const KANA_COUNTS = splitWords('ひとつ ふたつ みっつ よっつ いつつ むっつ');
/** Amounts that are not a numeral and a counter. */
const IRREGULAR_AMOUNTS = new Map<string, readonly [value: number, counter: string]>([
  ...KANA_COUNTS.map((word, index) => [word, [index + 1, 'つ']] as const),
  ...KANA_NUMERALS.map((word, index) => [`${word}ばんめ`, [index + 1, '番目']] as const),
  ['ひとり', [1, '人']],
  ['ふたり', [2, '人']],
  ['さんにん', [3, '人']],
  ['よにん', [4, '人']],
  ['いっこ', [1, '個']],
  ['ふつか', [2, '日']],
  ['みっか', [3, '日']],
  ['半年', [6, 'か月']],
]);

const WEEKDAY_KANJI = '月火水木金土日';
const WEEKDAY_KANA = splitWords('げつ か すい もく きん ど にち');
const POINT = new RegExp(
  joinPatterns(String.raw`
    (?<clock>(?:午前|午後|ごぜん|ごご)?(?:${JAPANESE_NUMERAL})(?::\d\d|[時じ](?!間|限|かん|ゃ)(?:半|はん|(?:${JAPANESE_NUMERAL})(?:分|ふん|ぷん))?))
    (?<noon>正午) (?<date>(?:${JAPANESE_NUMERAL})(?:月|がつ)(?:(?:${JAPANESE_NUMERAL})(?:日|にち))?)
    (?<weekday>[${WEEKDAY_KANJI}]|${WEEKDAY_KANA.join('|')})(?:曜[日び]?|よう[日び])`),
  'gu',
);
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/ごぜん/, '午前'],
  [/ごご/, '午後'],
  [/じ/, '時'],
  [/はん/, '半'],
  [/[ふぷ]ん/, '分'],
  [/がつ/, '月'],
  [/にち/, '日'],
];

export function findPoints(text: string): PointToken[] {
  return [...text.matchAll(POINT)].map((match) => {
    const weekday = match.groups?.weekday;
    const spelling = weekday
      ? `${WEEKDAY_KANJI[WEEKDAY_KANA.indexOf(weekday)] || weekday}曜日`
      : RESPELLINGS.reduce(
          (result, [kana, kanji]) => result.replace(kana, kanji),
          match[0],
        ).replace(/[〇一二三四五六七八九十]+/g, (numeral) => String(parseJapaneseNumeral(numeral)));
    return { type: 'point', ...getMatchSpan(match), text: spelling };
  });
}

/** The smaller unit that may follow each unit, and how many of it make one. */
const SUBDIVISIONS: readonly (readonly [
  unit: RegExp,
  subunit: RegExp,
  name: string,
  ratio: number,
])[] = [
  [/^(時間|じかん)$/, /^(?:(\d+|[一二三四五十]+)(?:分|[ふぷ]ん)|半|はん)/, '分', 60],
  [/^分$/, /^(?:(\d+)秒|半)/, '秒', 60],
  [/^年$/, /^(?:(\d+)[かヶカ]月|半)/, 'か月', 12],
  [/^(m|メートル)$/, /^(\d+)(?:cm|センチ)/, 'cm', 100],
];

export class AmountFinder {
  private readonly pattern: RegExp;
  private readonly puzzleUnits: readonly string[];
  private readonly individualCount: number;

  constructor(categories: readonly Category[]) {
    this.individualCount = categories.at(0)?.items.length ?? 0;
    this.puzzleUnits = categories
      .filter(hasOrder)
      .flatMap((category) => [getAxis(category).sample?.suffix, category.wording?.unit])
      .flatMap((unit) => unit?.trim().replace(/^[千万億]/, '') || []);
    const counters = [...COUNTER_ROWS.flat(), ...this.puzzleUnits]
      .sort((a, b) => b.length - a.length)
      .map(escapePattern);
    this.pattern = new RegExp(
      `${[...IRREGULAR_AMOUNTS.keys()].join('|')}|([¥$])?(${JAPANESE_NUMERAL})(${counters.join('|')})?`,
      'g',
    );
  }

  /** Returns the spelling of `counter` that the puzzle's values use, if any. */
  private toUnit(counter: string): string {
    if (this.puzzleUnits.includes(counter)) return counter;
    const synonyms = COUNTER_ROWS.filter((row) => row.includes(counter)).flat();
    const fallback = STEP_COUNTER.test(counter) ? 'つ' : counter;
    return this.puzzleUnits.find((unit) => synonyms.includes(unit)) ?? fallback;
  }

  findAmounts(text: string): AmountToken[] {
    return [...text.matchAll(this.pattern)].flatMap((match): AmountToken[] => {
      const [, currency = '', numeral = '', suffix = ''] = match;
      const [value, counter] = IRREGULAR_AMOUNTS.get(match[0]) ?? [
        parseJapaneseNumeral(numeral),
        currency || suffix,
      ];
      const { start, end } = getMatchSpan(match);
      // A kanji numeral without a counter is usually part of a word, as in 一緒 and 八百屋.
      if (!counter && !/\d/.test(numeral)) return [];
      const createToken = (size: number, unit: string, tokenEnd = end): AmountToken => ({
        type: 'amount',
        start,
        end: tokenEnd,
        amount: { value: size, unit: unit || undefined, span: { start, end: tokenEnd } },
        counter,
        isTotal: size === this.individualCount,
      });
      if (counter === '割') return [createToken(value * 10, '%')];
      const subdivision = SUBDIVISIONS.find(([unit]) => unit.test(counter));
      const rest = subdivision?.[1].exec(text.slice(end));
      if (!subdivision || !rest) return [createToken(value, this.toUnit(counter))];
      const [, , subunit, ratio] = subdivision;
      const remainder = rest[1] ? parseJapaneseNumeral(rest[1]) : ratio / 2;
      return [createToken(value * ratio + remainder, subunit, end + rest[0].length)];
    });
  }
}
