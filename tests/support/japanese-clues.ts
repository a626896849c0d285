// The declarations and table runners that the tests of the Japanese grammar share.
import { describe, expect, test } from 'vitest';
import { createClueDescriber, parseClueTable } from './clues';

export const FLATS = `
category 名前: 青木, 井上, 上田, 遠藤, 大野
category ペット: 犬, 猫, ハムスター, 金魚, インコ
category 職業: 医師, 教師, 弁護士, 画家, 歌手
category 帽子: 赤, 青, 白, 黒, 黄色
ordered 階: 1階, 2階, 3階, 4階, 5階
ordered 年齢: 20歳, 25歳, 30歳, 35歳, 40歳
group 女性: 青木, 上田
trait めがね
trait 既婚 (is "結婚している")
scale 身長`;

export const ROW = `
category 人物: Ａ, Ｂ, Ｃ, Ｄ, Ｅ
ordered 席: 1, 2, 3, 4, 5
category シャツの色: 赤, 青, 緑, 白, 黒
category 帽子の色: 赤, 青, 緑, 白, 黒`;

export const DIARY = `
category 名前: 佐藤《さとう》, 鈴木《すずき》, 森, 東
ordered 曜日: 月曜日, 火曜日, 水曜日, 木曜日
ordered 時刻: 9:00, 9:30, 10:00, 13:00
ordered 代金: 500円, 1000円, 1500円, 2000円
category 種目: 水泳, テニス, 読書, 将棋
category 苦手な教科: 国語, 算数, 理科, 社会`;

export const TRIPS = `
category 名前: 青木, 井上, 上田
category ペット: 犬, 猫, 金魚
category 飲み物: 紅茶, 牛乳, 水
category 行き先: 京都, 奈良, 神戸
category ぼうし: 赤, 青, 白
category 職業: 医師, 教師, 歌手
ordered 部屋: 1号室, 2号室, 3号室
ordered 年齢: 20歳, 30歳, 40歳`;

export const AGES_AND_RANKS = `
category 名前: あき, いく, うた, えま, おと
category ペット: 猫, 犬, 魚, 鳥, 亀
ordered 年齢: 7歳, 8歳, 9歳, 10歳, 11歳
ordered 順位: 1位, 2位, 3位, 4位, 5位`;

/** Tests each row of `table`, which is a clue, ` => ` and its description. */
export function describeClues(title: string, declarations: string, table: string): void {
  const describeClue = createClueDescriber(declarations);
  describe(title, () => {
    test.each(parseClueTable(table))('%s', (clue, expected) => {
      expect(describeClue(clue)).toBe(expected);
    });
  });
}

/** Tests that each line of `clues` is unread, whichever words are blamed. */
export function describeUnreadClues(title: string, declarations: string, clues: string): void {
  const describeClue = createClueDescriber(declarations);
  describe(title, () => {
    test.each(clues.trim().split(/\s+/))('%s is unread', (clue) => {
      expect(describeClue(clue)).toMatch(/^\[.+\]$/);
    });
  });
}
