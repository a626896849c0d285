// The morphemes that an unknown word may never contain. A reading has to use each of them.
import { containsSpan, type Span } from '../../../parser/reading';
import { compileLazily, findOverlappingSpans, joinPatterns } from '../lattice/plain-text';

/** What can stand before and after a word in kana that is too short to be recognized anywhere. */
const BEFORE = String.raw`(?<=^|[^ぁ-ん]|[のはがもにでとを]|より|すぐ|ばん|つ)`;
const AFTER = String.raw`(?=$|[^ぁ-ん]|[のはがもにでとをだへか]|じゃ|なら|より)`;
const isolate = (list: string): string => BEFORE + joinPatterns(list) + AFTER;

/** The words that the grammar has rules for. */
const LOGICAL_WORDS = String.raw`
  な(?:い|かっ|かろ|く|けれ|きゃ) (?<!っぱ|は|も[て])なし(?![ぁ-ん]*ぶ) ません (?<=[かがさたなばまらわせえけげべめれてい\p{sc=Han}])(?:ず|ぬ(?![いの])|ざる) [不非未無否]
  なら(?![いっうびべんぶ]) (?<!っ)[えけげせてべめれ]ば(?![んっあ]) [ただ]ら(?![しこ]) もし(?!な[いかく]|ませ) 場合 ばあい 限 かぎ[りらっる] 時[に点] (?<=[たるだ])(?:時|頃|とき|ころ) うちに わけ まだ 際 ${isolate('とき (?<!と)ころ ごろ')}
  だけ しか(?!く) のみ(?![もまた物]) ばかり 以 いがい いじょう (?<=[0-9位着番人つ分日])いない(?=[だでにの]) みまん いこう いぜん 除 のぞ[いきくけ] まで 唯一
  どち どっち どれ いずれ だれ 誰 何 どこ どの 又 また[はが] あるいは 或 もしくは 及 および かつ(?![おら]) 一方 片方 いっぽう かたほう
  全 ぜんいん ぜんぶ すべて みんな 皆 両 りょうほう 各 それぞれ とも(?![だ達]) 共に 他 残 のこり たち(?![まばゃ]) 達 同士 どうし 互 たがい ${isolate('ほか みな')}
  より ほど ほう[がはだで] くらい ぐらい 比 くらべ 対し 最 いちばん 一番 もっとも さいしょ さいご 初 末 終 始 はじめ トップ ビリ びり ラスト アンカー ブービー [てで]から たすき タスキ 襷 バトン 敵[いうわ] トリ(?![ァ-ー]) 満点 首位 優勝 ゆうしょう
  隣 となり どなり 右 左 みぎ ひだり [上下前後先次翌間端横奥東西南北脇側裏] 真ん中 まん中 まんなか 中央 中心 手前 向か?い(?![まて]) むかい 正面 対面 直 すぐ 周り まわり(?!ま[すせし]) 回り(?!ま[すせし]) 付近
  うしろ あいだ はしっこ てまえ ${isolate('まえ うえ あと さき つぎ よこ はし おく そば うち なか 中')} (?<=の|より|すぐ|ばん|つ)した${AFTER}
  [高低長短多少早遅速重軽安近遠若古深浅強弱広狭](?=[いくかけさめすなれ]|そう) [大小][きさ] 新し 幼 年[長少配] 高[価額]
  (?:たか|ひく|なが|みじか|おお|すくな|はや|おそ|おも|かる|やす|ちか|とお|わか|おおき|ちいさ)(?:い|く|かっ) たくさん としうえ としした
  勝 負 敗 ま[けかさ][たてま](?!い) 超 越 こえ[たてるま] 過ぎ すぎ 抜[いかきく] 追[いわっ] 続 つづ[いきくけ] 連番 離 はなれ 挟 はさ[まみんむ] 劣 優[れるっ] 並ん?で(?![いお]) 接[しす] おくれ
  倍 半 はんぶん 差(?!し) 合計 合わせ あわせ 平均 偶数 奇数 ぐうすう きすう 割り切 [足引]すと 増 減 等し
  違 ちが[いうっわ] 異 別 べつ 同 おなじ 逆 反対 はんたい 一緒 いっしょ 代わり かわり どころ おろか ながら せいぜい 順不同
  私 僕 俺 わたし ぼく(?!じょう) あたし 自分 じぶん 彼 あなた それ その そう(?=[だでじ]|にな) こちら そちら 本人
  (?<=\d[^\d,。にのでをはが]{0,3})(?:分|ぶん|[上下降登][がりっるろ]|のぼ|おり[るてた]|あが|さが|進|すす|ずれ|動|移) \d`;

/** Hedges, wishes, other times, and other ways not to assert a fact. */
const MODAL_WORDS = String.raw`
  かも(?:しれ|知れ|$|[^ぁ-ん]|ね) らし[いくか] (?<=[いきぎしちびみりえけべめれて\p{sc=Han}])た(?:い(?![こや])|かっ|がっ|がる|がり|く(?!さん|[^ぁ-ん])) ほし[いかくが] 欲 つもり はず(?!れ) べき
  よう(?=[だでなにと]|です) みたい だろう でしょう かしら かな(?=$|[^ぁ-ん]|あ) かどうか たぶん 多分 おそらく 恐らく ひょっと 大抵 (?<!た)たいてい 大体 だいたい ほぼ 約(?![束]) およそ ざっくり そろそろ おいおい あまり めったに 時々 ときどき たまに まるで
  思 おも[いうっわ] 考え 気が 気に(?=[しすせな]|か[かけ]) 気[づ付] 疑 信じ 噂 うわさ 可能 予想 予定 計画 希望 望 願 夢(?!中) 憧 あこがれ 目指 めざ[しす] 志望 志願 候補 検討 迷 まよ[いうっ] 悩 試[そみ] [おこごそとのぼもろよ]うと ふり(?=を|し) 真似 まね(?!き)
  嘘 うそ ウソ 偽 誤 まちが 勘違 冗談 正し ただし[いく] 本当は 言[いうっわえ] (?<=[るただい])と(?=[^ぁ-ん,]|[いきおさ]) とは(?=[いか]) (?<=\p{sc=Han}[いきぎちびみりえけげせべめれ])(?:かけ[たてるま]|かね|そう(?!に[^な])|まい|にく|づら|がた) させ [てでゃ]ね[えぇー] (?:昨日|きのう|いつも|ふだん|普段)は なんちゃって いや(?=,) 訂正 O[BG] (?<=[^ぁ-ん,。「])風(?=の) 目標 応援[しす] (?<=[にく])見(?:え|られ) も[んの]か(?=[。!]|$) こと[もが](?:あ|多|少) 目[がはの]な 余念 たまら 止ま[なずぬ] やま[なず] 自称 見習 卵(?=[だで。])(?<=の卵) 途中 前回 折り返し 時点 一時 主張 知[らりっる] (?<![\d十])分か(?![かけ]) わか[らりっる]
  時代(?=[にはの,]) 見た目 前職 実家(?=[はがで]) てあげ てやっ(?!て) 去年 昨年 来年 来月 来週 昔 むかし かつて 将来 今度 いつか 当初 当時 元(?![気])  旧 (?<=[ただ])ことに(?=[しすな]) ことが(?:あ|でき) でき[るま] ところ(?=[だで]) (?<=の(?:演奏|発表|音色?|歌声?|出番|試合|演技|スピーチ)を.{0,6})[聴聞見観] 遊びに 見に のため 持って(?:家を)?出 客席で (?<!なん)[てで]も(?![らのちっい])`;

/** Verbs and adjectives that deny or reverse the link between their subject and their object. */
const NEGATIVE_WORDS = String.raw`
  嫌 きらい ぎらい いや[がだでな] 苦手 にがて 下手 へた(?![どべのずつ]) 怖 こわ[いがく] 恐 アレルギー だめ ダメ 駄目 禁 NG 興味
  やめ 辞 止め 止[しす] 中止 断 ことわ[っらりる] 拒 避 さけ[たてるま] よけ[たてるま] 敬遠 遠慮 えんりょ 控え ひかえ 我慢 がまん 諦 あきらめ 見送 見合わ 見逃 逃 のが[しすさ] 免 パス(?=[しす]) キャンセル スルー 取り?消 却下
  忘 わすれ 失 そびれ そこ[ねな] 損 落[とち選] おと[しす] 外[しすされ] はず[しすされ] 捨 すて[たてるま] 手放 脱 ぬ[いぎぐ][だでま] 抜[けき] 欠 休(?=[まみむん][^のに]) (?<=休み)明け やす[みん][だでま] サボ さぼ 退 卒業 棄権 売り切 品切 素通 後悔 悔
  譲 ゆず[っらりる] 返[しす品却] かえ[しす] 戻[しす] 交換 取り[替換] [変替換代]え 変わ 変更 乗り換 引っ越 勧 薦 すすめ 羨 うらやま 眺 横目 尻目 狙(?!われ) ねら[いうっ] 争 競[いうっわ] 預か あずか 振り切 かわ[しす] 見かけ 見つめ 見落 目撃 拍手 迫 似[てたる] 嫉 妬 からか[いうっわ] 驚 値切 けな[しす] 批判 非難 飽き あき[たてる] 困 諦 売り[払飛] 売っ[てち][しゃ] 売却 処分 壊 こわ[しすれ] 破[棄損] こぼ[しす] 汚 なく[しす] 残[しす] 抜き 除外 放棄 遠ざ 怠 渋[っりる] ためら 躊躇 懲り 辟易 うんざり 無視 亡 死 絶[ったちつ] 切ら[しす] 探 さが[しす] 待[ったちつ]`;

/** Nouns for someone other than the individual whom their modifier names. */
const RELATIONAL_NOUNS = String.raw`
  [兄弟姉妹父母妻夫孫親娘甥姪嫁婿] 息子 子供 祖 叔 伯 家族 家内 主人 旦那 配偶 恋人 婚約 [友]人? 仲 知人 知り合 相手 相棒 相方 連れ(?![てた]) 部下 上司 [先後]輩 助手 秘書 師匠 恩師 教え子 代理 客人 敵(?![いうわ]) 身内 幼な
  ファン ライバル パートナー ペア コンビ(?!ニ) クラスメ[ーイ]ト チームメ[ーイ]ト ルームメ[ーイ]ト ママ パパ
  ともだち なかよし なかま いとこ(?!ろ) おとうと いもうと むすこ むすめ かぞく きょうだい お?(?:にい|ねえ|とう|かあ|じい|ばあ)(?:さん|ちゃん) (?<=の)(?:あに|あね|ちち|はは|つま|おっと|まご|おや|おじ|おば|おい|めい)(?:${AFTER}|さん)`;

const getLogicalPattern = compileLazily(LOGICAL_WORDS, 'gu');
const getModalPattern = compileLazily(MODAL_WORDS, 'gu');
const getDetachingPattern = compileLazily(NEGATIVE_WORDS + RELATIONAL_NOUNS, 'gu');

export interface ReservedWord extends Span {
  /** Whether the grammar has rules for the word. */
  readonly isLogical: boolean;
}

/**
 * Returns the reserved words in `text` that are not part of one of `exemptions`. In `epithets`, which
 * only describe a named person, a dislike or a relative detaches no item.
 */
export function findReservedWords(
  text: string,
  exemptions: readonly Span[],
  epithets: readonly Span[],
): ReservedWord[] {
  const findWords = (pattern: RegExp, spans: readonly Span[], isLogical: boolean): ReservedWord[] =>
    findOverlappingSpans(text, pattern)
      .filter((word) => !spans.some((span) => containsSpan(span, word)))
      .map((word) => ({ ...word, isLogical }));
  return [
    ...findWords(getLogicalPattern(), exemptions, true),
    ...findWords(getModalPattern(), exemptions, false),
    ...findWords(getDetachingPattern(), [...exemptions, ...epithets], false),
  ];
}
