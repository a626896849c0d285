// Furigana for the kanji in steps that are above second-grade level.
import { createAnnotator } from '../../text/furigana';

/** Words of two kanji that have a single reading. */
const WORD_READINGS = Object.fromEntries(
  `候補こうほ 手筋てすじ 場合ばあい 合計ごうけい 最後さいご 最小さいしょう 最大さいだい 奇数きすう
  偶数ぐうすう 整数せいすう 分数ぶんすう 両方りょうほう 両立りょうりつ 一方いっぽう 順番じゅんばん
  順序じゅんじょ 予約よやく 連鎖れんさ 特徴とくちょう 仮定かてい 相手あいて 別人べつじん 別々べつべつ
  途中とちゅう 以上いじょう 以下いか 必要ひつよう 全部ぜんぶ 計算けいさん 記号きごう 場所ばしょ
  目標もくひょう 項目こうもく 共通きょうつう`
    .split(/\s+/)
    .map((entry) => [entry.slice(0, 2), entry.slice(2)]),
);

/** Single kanji, whose `readings` are valid only between the lookarounds `before` and `after`. */
const KANJI_CONTEXTS = [
  {
    before: /(?<!\p{sc=Han})/u,
    after: /(?=\p{sc=Hira})/u,
    readings: {
      残: 'のこ',
      使: 'つか',
      決: 'き',
      除: 'のぞ',
      続: 'つづ',
      省: 'はぶ',
      置: 'お',
      必: 'かなら',
      差: 'さ',
      調: 'しら',
    },
  },
  { before: /(?<!\p{sc=Han})/u, after: /(?=[えわ])/u, readings: { 変: 'か' } },
  { before: /(?<=\d ?)/u, after: /(?!《)/u, readings: { 倍: 'ばい', 列: 'れつ' } },
];

const KANJI_REPLACEMENTS = KANJI_CONTEXTS.flatMap(({ before, after, readings }) =>
  Object.entries(readings).map(([kanji, reading]) => ({
    pattern: new RegExp(before.source + kanji + after.source, 'gu'),
    replacement: `${kanji}《${reading}》`,
  })),
);

const annotateWords = createAnnotator(WORD_READINGS);

export const addReadings = (text: string): string =>
  KANJI_REPLACEMENTS.reduce(
    (annotatedText, { pattern, replacement }) => annotatedText.replace(pattern, replacement),
    annotateWords(text),
  );
