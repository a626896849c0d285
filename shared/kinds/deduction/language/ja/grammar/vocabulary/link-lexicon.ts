// The Japanese words that are known to link an individual to an item or a measure.
import { findDomainWords } from './domain-words';
import type { LinkLexicon } from '../../../parser/clue-language';
import type { WordLists } from '../../../parser/topics';
import { foldSpelling } from '../lattice/spellings';
import { isNaturalHead } from './noun-classes';
import {
  findDatedEvent,
  hasDatingVerb,
  findStoryRelation,
  isForgottenLabel,
  isPrivativeLabel,
  statesRelation,
} from './relations';
import {
  createTest,
  isAssignmentVerb,
  isDerivedVerb,
  isEmptyVerb,
  isIdiomNoun,
  isLightVerb,
} from './verb-classes';

const LOCATION = `スタート 張 案内され 通され 住 す[んみむま] 暮ら くら[しす] 泊 とま 宿泊 滞在 入居 入室 引っ越 寝 ね[てたるまな] 座 すわ 着席 腰 陣取 立 た[っちつ] 並 なら[びんぶべば]
  位置 建 面 置 お[いきくか] 飾 かざ 植 うえ 貼 掛 しま 収 停 止[まめ] 駐 設 構え 出店 開 入 はい 乗 の[っりる] 働 勤 走 泳 挟 はさ`;

const MOTION =
  '行 い[っきくか] 来 [きこ][たてまな] くる 向か むか たどり 出かけ でかけ 訪 おとず 寄 立ち寄 通[いうわ] かよ';

const AMOUNT =
  'あが 上が 及[んびぶ] 要[しす] とどま 奪 背負 達成 到達 示 誇 記録 マーク 出[しす] だ[しす] たたき 叩き 達 測 計';

const USUAL_WORDS: WordLists = {
  any: `持 も[たちつっ] 所[有持] 買 か(?:[いうっえ]|わ[なず]) 購入 選 えら 注文 頼 たの[まみむん] 予約 指名 希望 借 かり もら いただ 得 獲得 取 と[らりるっれ] 手に 当[てた] 受け[取持] 引き[受当取]
    使 つか[いうわっえ] 利用 用[い意] 準備 好 この[まみむん] 気に入 大好 目[がの]な すき だいすき 愛[用しす] 楽し たのし 堪能 満喫 欠か まかされ 担 たんとう 任 割り当 決 き[めま] 提げ さげ 抱 かかえ 携 連れ つれ 入れ いれ 入[っり] 参加 さんか 所属 属 届 行われ 扱
    (?:テーマ|基調|モチーフ|題材|武器|専門|得意|趣味|対象)[にと][しす] リクエスト 新調 レンタル 抜擢 任命 配属 贈られ プレゼントされ 手[が掛]け 入手 調達 取り寄 携[帯行] 装[備着] 着用 隠し持 射止 勝ち取 当選 受[賞講] 採用 指定 申し?込 手配 頼[っりるら]`,
  event: `作 つく すくっ 制作 製作 保管 管理 点検 検査 調 しらべ 研究 発表 披露 演 歌 うた 詠 読 よ[まみむんめ] 書 描 えが 折 お[っりるら] 編 縫 彫 建 焼 や[いきくか] 育 そだて 植 うえ 栽培 収穫 摘 採 捕 つかま 釣 つ[らりるっ] 食いつ
    回 まわ 観察 拾 ひろ[いうわっ] 掘 ほ[らりるっ] 見つ みつ 発見 集 あつめ 運 積 乗 の[っりるら] 運転 操 登 訪 おとず 探検 探索 着 かぶ つけ 付 かけ 掛 飾 かざ 置 お[いきくか] 並べ 貼 塗 食 たべ 飲 の[まみむんめ]
    習 なら[いうわっ] 学 教 おしえ 扱 商 営 経営 切り盛り 出[品展場演題店しす] 提[出供案] 応募 送 贈 配 くば 納 仕入 担当 務め つとめ 率 指導 指揮 世話 修理 直 なお[しす] 開 設 生産 製造 開発 設計 宣伝 打ち上 完成 仕上 済 受 うけ
    住 す[んみむま] 暮ら 泊 働 勤 座 すわ 生ま うま 見舞 挑 遊 あそ 過ご つ[いきく] でき 終 おわ
    向か むか 通[いうわっ] かよ 臨 励 進め 解[いきくか] 唱 放[ったちつ] 流[しす] 伝え 届 指[しすさ] 打[ったちつ] 弾 吹 奏 語 朗読 執筆 録[音画] 観測 測 磨 洗 仕[込立] 組み立 味わ 広げ 振[っりる] 挑戦 体験 見学 取り[上組] 借 かり 保護 拾われ
    投げ 煮 あが 降っ 造 醸 追いかけ 守 占 ため 配信 投稿 出荷 説明 よそ 切[っりる] きたえ 鍛え 着陸 探査 調査 診 達成 おさめ 収め 隠され かくされ しまわれ ちょうせん 展示 上演 放送 掲載 印刷 包 詰め 磨 練習 特訓 演奏 出場 訪問 滞在 宿泊 捕獲 発掘 発明 考案 撮影`,
  animal:
    '面倒 食事 えさ 餌 保護 か[いうっえわ] 飼 育 そだて 暮ら くら[しす] 住 世話 せわ 散歩 さんぽ',
  drink: '造 醸 注[いぎぐ] 作 つく 飲 の[まみむんめ] 一気飲 味わ 召 すす[らりるっ] 淹 愛飲',
  food: `済ませ すませ 炒め いため 蒸 よそ 切り分 完食 試食 仕込 広げ 作 つく 食 たべ 味わ 召 かじ すす[らりるっ] 頬張 ほおば 平らげ 焼 や[いきくか] 炊 煮 ゆで 揚 握 にぎ 調理 出[しす] 販売 [の乗載][せっ] トッピング かけ 添え`,
  clothing: `化け 着 き[たてるまな] 履 は[いきくかめ] かぶ 被 かけ 掛 つけ 付 巻 ま[いきくか] 締 しめ 羽織 まと[いうわっ] 身に 扮 変装 仮装 変身 さ[しすさ] 差`,
  colour: '塗 ぬ[っりら] 染 仕上',
  pastime: `通っ 始め はじめ ${MOTION} プレ[ーイ] 練習 れんしゅう 習 なら[いうわっ] 遊 あそ 出[場たてるまな] で[たてるまな] 入部 挑 ちょうせん 打ち込 励 熱中 はま ハマ 取り組 体験 続け`,
  music:
    '弾 ひ[いきくか] 吹 ふ[いきくか] 叩 たた[いきくか] 奏 演奏 歌 うた 熱唱 披露 発表 練習 れんしゅう 習 なら[いうわっ]',
  job: '[描書] か[きく] 活躍 掃除 そうじ 配達 働 はたら 務め つとめ 勤 就 営 演じ 守 配属 在籍 立候補 扮',
  subject:
    '詳し くわし 強$ 卒業 観察 実験 学 まな[ばびぶん] 勉強 べんきょう 研究 調 しらべ 専攻 履修 受 うけ 教 おしえ 習 なら[いうわっ] 話 発表 進',
  region: `${MOTION} ${LOCATION} 旅 観光 散策 巡 めぐ 飛[んびぶ] 渡 赴 帰 留学 遠征 出張 生ま うま 育 過ご 登`,
  destination: `${MOTION} 運賃 移 転[居勤] 引っ越 旅 飛[んびぶ] 渡 赴 出[張発]`,
  residence:
    '住 す[んみむま] 暮ら くら[しす] 泊 とま 宿泊 滞在 入居 引っ越 寝 ね[てたるまな] 所有 持 買 借 かり 使 構え 割り当 建 位置 面',
  craft: '作 つく 制作 製作 編 縫 彫 折 組み立 出品',
  route: '登 のぼ 歩 走 巡 めぐ 探検 挑',
  vehicle: `こ[いぎぐ] 漕 通[勤学] [止停]め 駐 乗 の[っりるら] 運転 操 搭乗 移動 ${MOTION}`,
  plant: '育 そだて 植 うえ 栽培 収穫 摘 咲 まい 飾 かざ',
  book: '読 よ[まみむんめ] 愛読',
  show: '披露 演 見 観 み[たてるまな] 鑑賞 上映 上演',
  time: `${MOTION} [入帰出寄]港 出航 スタート 入[場館店室] 登[校園] 出[社勤] のぞ 切符 チケット 舞台 ステージ 高座 上が 戻 もど 診 運 予定 開 催 発表 演奏 出演 登場 出[たてるまな] 歌 うた 走 受 うけ 放送 上映 発売 建 創 設立 済ま 回 着 つ[いきく] 到着 出発 届 始 終 帰 起き 寝 生ま うま 実施 呼ば`,
  arrival: `いらっしゃ 見え ${MOTION} 着 つ[いきくか] 到着 届 とど 始 はじ 入 はい 集 現 出[社勤] 登[校園]`,
  departure: '飛 離陸 搭乗 乗 出 向 旅立 で[たてるまなか] 帰 かえ[っりるら] 終 おわ 発 退',
  birth: '生ま うま 誕生 迎',
  age: 'クラス グループ 生ま うま 迎 離れ はなれ 違 ちが',
  duration: `入社 勤 かか 費 過ご 滞在 続 走 泳 ゴール ${AMOUNT}`,
  money: `切符 チケット 値[がは]張 収ま 値 額 つ[いきくけ] 付 払 支払 はら かか かけ 費 使 つか 売 稼 貯 ${AMOUNT}`,
  weight: `体$ からだ 目方 ${AMOUNT}`,
  length: `走 はし 泳 歩 跳 飛 投げ ${AMOUNT}`,
  height: `登 背 せ$ 丈 ${AMOUNT}`,
  depth: `潜 ${AMOUNT}`,
  size: AMOUNT,
  speed: `走 はし 泳 ${AMOUNT}`,
  count: `得点 あげ 挙げ 稼 集 あつめ 拾 ひろ ${AMOUNT}`,
  rank: 'おさめ 収め 合格 受か レース 競[走争] かけっこ 大会 決勝 総合 結果 ゴール 着 つ[いきく] 入 はい 走 はし 泳 終 おわ 輝 飾 甘んじ とどま 勝 負 射止',
  position: LOCATION,
  row: LOCATION,
  floor: LOCATION,
  shelf: LOCATION,
  list: LOCATION,
};

/** Words for seeing, mentioning, seeking or parting with a thing, and for its likenesses and accessories. */
const DETACHING_WORDS: WordLists = {
  any: `預け 目指 めざ 狙 ねら 目撃 見(?=[たてるまな]) み(?=[たてるまな]) 見かけ 見物 観戦 眺 ながめ 応援 ほめ 褒 叱 しか[らりるっ] 勧 薦 すすめ 紹介 探 さが[しす] 売 貸 返 譲 捨 すて 忘れ 預か 卒業 落と 壊 こわ[しす] 盗 配達 掃除 そうじ 撮
    話$ うわさ 絵$ 写真 ポスター 切符 チケット 鍵 かぎ ぬいぐるみ おもちゃ 模型 [みお]?土産 みやげ`,
  animal: '絵?本$ 図鑑 映画',
  residence: '働 はたら 勤 座 すわ 停 駐 入っ',
  floor: '乗 の[っりる] 降 から まで',
  arrival: '注文 頼 帰 食べ終 出[たてるま発] い(?:た$|ました|なかった)',
  income: '使 つか 払 支払',
  expense: 'もら 持 貯 稼 得[しす] 引き?$ 割引 オフ',
  price: '得[しす] 引き?$ 割引 オフ',
  destination: 'から 通[っりら] 経由',
  origin: 'へ$ 訪',
  money: 'お?(?:つり|釣り)$ 値[引上下] 割引 チップ 食 たべ 飲 拾 ひろ 借',
  count: '[加減失]点 ハンデ ボーナス リード',
};

function createListTest(lists: WordLists): LinkLexicon['isUsual'] {
  const tests = new Map(Object.entries(lists).map(([topic, list]) => [topic, createTest(list)]));
  return ({ text }, topics) => topics.some((topic) => tests.get(topic)?.(text));
}

/** Matches an inflected verb that starts with a kanji, which few nouns resemble. */
const VERB_FORM = /^\p{sc=Han}.*(?:[たる]|んだ|ます|ません)$/u;

/** Matches a category name such as もらったもの, whose verb specifies how an individual has its item. */
const OBJECT_NAME = /.(?:た|んだ)(?:もの|物|品)$/;

const isListedAsUsual = createListTest(USUAL_WORDS);

/** Returns the part of `word` that its inflections share. A passive keeps its suffix. */
const toRoot = (word: string): string =>
  foldSpelling(/^[おご]?([^ぁ-ん]+(?:[かがさたなばまらわ]れ)?|.{1,2})/.exec(word)?.[1] ?? word);

export const linkLexicon: LinkLexicon = {
  isNeutral: ({ text, role }) =>
    role === 'verb' ? isEmptyVerb(text) : isIdiomNoun(text) || text === 'もの',
  isUsual(word, topics) {
    const { text, role } = word;
    if (role === 'preposition') return false;
    if (role === 'modifier' && /^[朝夜晩]$/.test(text)) return false;
    const isHead = role !== 'verb' && role !== 'occasion';
    if (isHead && topics.includes('any') && isNaturalHead(text)) return true;
    // A passive dates the same event as its active does.
    const isReversed = isDerivedVerb(text) && !isAssignmentVerb(text) && !topics.includes('event');
    if (role === 'verb' && isReversed) return false;
    return isListedAsUsual(word, topics);
  },
  isEvent: ({ text, role }) => role === 'verb' || VERB_FORM.test(text),
  isDetaching: createListTest(DETACHING_WORDS),
  isPreference: ({ text }) => /^(大?好き|すき|気に入)/.test(text),
  isNonPresent: ({ text }) => /^(?:な(?:る|ります)|予定$)/.test(text),
  includesWord: (text, word) =>
    foldSpelling(text).includes(toRoot(word)) || statesRelation(word, text),
  findEventDoubt({ text, role }, categoryName, ownText) {
    if (role !== 'verb' || isLightVerb(text)) return undefined;
    if (isPrivativeLabel(ownText.replaceAll(' ', ','))) return 'misleading';
    if (OBJECT_NAME.test(categoryName)) return 'misleading';
    const event = findDatedEvent(categoryName);
    return event === undefined || event.includes(text[0]) ? undefined : 'unknown';
  },
  isContrary({ text, role }, categoryName, phraseText) {
    const isSpecific = hasDatingVerb(categoryName) || isForgottenLabel(phraseText);
    return role === 'verb' && !isLightVerb(text) && isSpecific;
  },
  findDomainWords,
  findStoryRelation,
};
