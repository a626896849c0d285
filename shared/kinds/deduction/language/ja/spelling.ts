// A child reads Japanese with spaces between phrases, and with kana in place of the later kanji.
import type { ReadingLevel } from '../../model';

/** The spelling for a child of each word of the frames and default phrases that needs one. */
const CHILD_SPELLINGS = new Map(
  `別の:ちがう 全員:みんな いずれ:どれ 順不同で:じゅんばんは_べつとして 順番:じゅんばん 順位:じゅんい 以上:いじょう
  以下:いか 以外:いがい 未満:みまん 差:さ 両方:りょうほう 輪:わ 倍:ばい 歳:さい 階:かい 位:い 背:せ 低:ひく 重:おも 軽:かる
  短:みじか 速:はや 遅:おそ 安:やす 飼:か 出身:生まれ 号:ごう 記録:きろく 連続して:つづいて 離:はな 次:つぎ 決ま:きま`
    .split(/\s+/)
    .map((entry) => [entry.split(':')[0], entry.split(':')[1].replace('_', ' ')]),
);
const HARD_WORD = new RegExp([...CHILD_SPELLINGS.keys()].join('|'), 'g');

/** A template tag. It respells the literal parts, and leaves the interpolated values unchanged. */
export type Speller = (literals: TemplateStringsArray, ...values: readonly string[]) => string;

export function createSpeller(level: ReadingLevel): Speller {
  const respell = (text: string): string =>
    level === 'child'
      ? text.replace(HARD_WORD, (word) => CHILD_SPELLINGS.get(word) ?? word)
      : text.replaceAll(' ', '');
  return (literals, ...values) => String.raw({ raw: literals.map(respell) }, ...values);
}

/** Removes the spaces of `phrase` or, for a child, adds those after its first particles. */
export function spacePhrase(phrase: string, level: ReadingLevel): string {
  if (level !== 'child') return phrase.replace(/(?<![!-z])\s+|\s+(?![!-z])/g, '');
  if (/\s/.test(phrase))
    return phrase
      .replace(/\s+/g, ' ')
      .replace(/(?<=^より ?\{\})(?! )/, ' ')
      .replace(/^より(?=\{)/, 'より ');
  return phrase
    .replace(
      /^(より|いちばん|のすぐ)|を|(?<=\}[^ぁ-ん]*)(から|[のがにへ])(?!は)|(?<=[^ぁ-ん])が/g,
      '$& ',
    )
    .replace(/^(より .*\{\})/, '$1 ');
}
