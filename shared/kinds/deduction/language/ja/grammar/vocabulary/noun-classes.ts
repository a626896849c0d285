// The head nouns that denote the same individual as the item that modifies them.
import { compileLazily, joinPatterns } from '../lattice/plain-text';

/** Nouns for the individual who has an item, for its location or event, and for the item's class. */
const NATURAL_HEADS = `人 ひと 子 こ 者 方 かた ほう やつ ヤツ もの 物 品 品物 [女男]の?[人子性]? おとこ おんな [少青]年 少女 子ども こども 生徒 児童 学生 選手 メンバー エース
  .*主 お?客(?:さん|様|さま)? [住主]人 乗客 住民 [職社部店団委係]員 .*(?:担当|出身|履修|受講|参加|利用|購入|所有|所持|経験|愛好|居住|宿泊|発表|演奏|注文|予約|作|奏)者 .*部員
  家 いえ うち お?宅 お?部屋 へや 席 せき 座席 階 場所 位置 区画 お?店 みせ 店舗 屋台 屋敷 会社 チーム クラス 組 班 コース 教室 売り場 ブース 会場 車両 レーン
  日 ひ 年 月 週 回 便 時間 時刻 朝 夜 晩 予約 当番 担当 係 出番 番 出身 生まれ 育ち 専攻 専門 所属 勤務 会議 発表 演奏 出張 旅行 稽古 練習 授業 レッスン 試合 式
  作品 料理 お?弁当 定食 セット ケーキ ジュース アイス 味 種 苗 花 鉢 本 曲 山 湯 温泉 役 衣装 仕事 世話 散歩 さんぽ 飼育 色 いろ 柄 派 党 好き [ずす]き 行き 産 製
  人物 員 通勤 通学 映画 箱 バス ボール ベランダ 頂上 旅 侵入 .*場所 挙式 .+先 所在地 住まい 住所 自宅 こと 好み 好物 お?目当て お気に入り 趣味 特技 成績 結果 順番
  [市町村社店部課校館船艇機隊]長 忍者 にんじゃ 相棒 記録 正体 名手 名人 商談 点検 検品 収穫 値札 番号 かさ 傘 ファイル 花火
  引き?出し 棚 段 ロッカー 畑 花壇 水槽 テント 小屋 机 テーブル 窓口 建物 ビル 列 枠 走者 ランナー 区間 テナント 一家 世帯 駅 停留所 評価`;

const getNaturalHeadPattern = compileLazily(`^${joinPatterns(NATURAL_HEADS)}$`, 'u');

export const isNaturalHead = (noun: string): boolean => getNaturalHeadPattern().test(noun);

/** The names of the categories whose items can prevent an event. */
export const CAUSE_CATEGORY =
  /天[気候]|てんき|理由|りゆう|原因|症状|病気|けが|怪我|体調|トラブル|事情/;

/** The nouns that can stand for any focus. The lattice also has ものだ as a noun with no copula. */
export const GENERIC_NOUN = /^(?:ものだ?|日|曜日|時刻|時間|場所)$/;

/** The nouns in hiragana that can directly follow an item. */
export const HIRAGANA_SUFFIX = /^(?:いろ|もの|ぐみ|がかり|[ずす]き|ぼうし|やさん)$/;
