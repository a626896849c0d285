// The classes of verbs that decide whether a clause links its phrases to one individual.
import { compileLazily, joinPatterns } from '../lattice/plain-text';

export function createTest(list: string): (verb: string) => boolean {
  const getPattern = compileLazily(`^[おご]?${joinPatterns(list)}`, 'u');
  return (verb) => getPattern().test(verb);
}

const EXISTENCE =
  'い(?:る|た(?!だ)|ま[すせし]|な[いかくけ]|て|れば|らっしゃ) お(?:り|らず) あ(?:る|った|り|って|れば) な(?:い|かっ|く|けれ) 存在';
const DO = 'し(?:[たてな,]|ま[すせし]|$) す[るれ] せず';
const DO_OR_BECOME = `${DO} され なさ[いっる] いたし な(?:[らりるっ]|れ[なまば]) や[らりるっ]`;

export const isExistenceVerb = createTest(EXISTENCE);

export const isLightVerb = createTest(DO);

export const isEmptyVerb = createTest(`${EXISTENCE} ${DO_OR_BECOME}`);

/** The stems of verbs of having, choosing, using, making and performing. */
const POSSESSION_STEMS = `持 も[たちつっ] 所[有持] 持参 飼 か(?:[いうっえ]|わ[なず]) 育 そだて 買 購入 選 えら 注文 頼 たの[まみむん] 予約 指名 希望 借 かり もら いただ 得 獲得 取 と[らりるっれ] 手に 当て 引 ひ[いきくかけ]
  食 たべ 飲 の[まみむんめ] 味わ 召 かじ すす[らりるっ] くわえ 頬張 ほおば 平らげ 堪能 楽し たのし 愛[用飲読しす] 好 この[まみむん] 気に入
  着 き[たてるまな] 履 は[いきくか] かぶ 被 かけ 掛 つけ 付 巻 ま[いきくか] 締 しめ はめ 羽織 まと[いうわっ] 背負 せお さ[しすさ] 差 提 さげ 抱 かかえ 握 にぎ 携 連れ つれ 掲 身に
  使 つか[いうわっえ] 利用 用[い意] 運転 操 乗 作 つく 制作 製作 焼 や[いきくか] 炊 煮 ゆで 揚 編 縫 折 彫 描 えが 書 か[きくか] 撮 建 植 うえ 栽培 収穫 摘 採 捕 つかま 釣 つ[らりるっ] 拾 ひろ[いうわっ] 掘 ほ[らりるっ] 見つけ みつけ 発見 集 あつめ
  読 よ[まみむんめ] 見(?=[たてるまな]) 観 み(?=[たてるまな]) 鑑賞 見学 聴 聞 き[いきくか] 歌 うた 熱唱 弾 吹 ふ[いきくか] 叩 たた[いきくか] 奏 演 踊 おど[りるっ] 披露 発表 上演 出 だ[しすさ] 飾 かざ 贈 届 用意 準備
  習 なら[いうわっ] 学 まな[ばびぶん] 勉強 練習 研究 調 しらべ 専攻 履修 受 うけ 教 おしえ 話 体験 担 たんとう 任 手伝 手つだ てつだ 世話 掃除 そうじ 散歩 扱 商 売 販売 経営 営 開 訪 おとず 旅 観光 散策 歩 走 泳 登 盗 奪 挙 ぶらぶら 置 入れ いれ 淹 点検 検品 行[いうわっ] 配 くば お[らりっ] 推 答 こたえ 投げ なげ プレ[ーイ]
  装[備着] 着用 携[帯行] 入手 調達 仕入 仕上 完[成食走読] 試[食飲着乗] 受[講賞験注] 出[品展] 提[出供] 栽培 飼育 採[集取用] 撮影 録[音画] 執筆 朗読 暗唱 調[理査] 観[察測] 解(?=[いきくか]) 唱 詠 仕込 仕立 組み立 射止 勝ち取 広げ ひろげ 振る舞 ふるま 手[が掛]け 欠か 造 醸 炒め いため 新調 レンタル`;

const POSSESSION_COMPOUNDS = `持ち[帰込歩寄去] 受け[取持] 引き[受当取] 取り(?:上げ(?!ら)|[寄組扱]) 釣り上 掘り[出当] 買い[求込] 選び[取出] 読み[終切] 作り上 焼き上 描き上 書き上 歌い上 飲み干 食べ歩 見つけ出 連れ[歩帰] 掘り上 打ち上 申し込 切り[分盛] 勝ち取 組み立 飛び立 繰り返 気に入 一気飲 任され 知られ`;

const hasPossessionStem = createTest(POSSESSION_STEMS);
const isListedCompound = createTest(POSSESSION_COMPOUNDS);

/** A compound whose second verb is one of having, or only completes or intensifies the first. */
const TRANSPARENT_COMPOUND =
  /^[^ぁ-ん]+[いきぎしちびみりえけげべめれ](?:(?<having>持[たちつっ])|込|(?<!持ち|引き)上|寄せ|終え|切[っりる]|続け|始め|付け|着[いきく]|比べ)(?![^ぁ-ん]|[ぁ-ん]{0,2}れ)/u;

function isPossessionCompound(verb: string): boolean {
  const match = TRANSPARENT_COMPOUND.exec(verb);
  return (
    isListedCompound(verb) ||
    (match !== null && (match.groups?.having !== undefined || hasPossessionStem(verb)))
  );
}

/** A passive or a causative, or a second verb after the stem, either of which may reverse the verb. */
const DERIVED_VERB =
  /^[^ぁ-ん]+(?:[かがさたなばまらわ]れ|[いきぎしちびみりえけげべめれ]\p{sc=Han})|られ|[かがまらわ]され|.(?:なお|だ)[しす]|受けつ/u;

export const isDerivedVerb = (verb: string): boolean =>
  DERIVED_VERB.test(verb) && !isPossessionCompound(verb);

/** Whether the verb gives its subject the thing before `を`, as `犬を飼う` does and `犬を叱る` does not. */
export const isPossessionVerb = (verb: string): boolean =>
  isPossessionCompound(verb) || (hasPossessionStem(verb) && !isDerivedVerb(verb));

const MOTION = `行 い[っきくか] 来 [きこ][たてまな] くる 向か むか 出 で[たてるまなか] 旅 上京 向け 飛 と[んびぶ] 転[居勤校] 移[住動転] たどり 辿り 渡 赴 帰 かえ[っりる] 訪問 訪れ 寄 立ち寄 通 かよ 留学 遠征 繰り出 登 のぼ 上[がっ] 下り 潜 移 忍び 侵入 逃げ込`;

export const isMotionVerb = createTest(MOTION);

/** Whether the object of the verb is its subject's own role, as in `医者をしている`. */
export const isRoleVerb =
  createTest(`${DO_OR_BECOME} 務め つとめ 勤め 演じ 担当 たんとう 守 受け持 引き受 任 まか[させ] 選[ばびぶん] えら[ばびぶん]
  働 はたら 立候補 就 当た 決ま 営 扮 変装 仮装 化け なりすま 所属`);

/** Whether the verb makes its subject part of a thing, as in `米の入った箱`. */
export const isContainmentVerb = createTest('入った [つ付]いた [描書]かれた [の載]った');

/** Whether the verb sets up its object at a place of the subject's own, as in `2番にテントを張る`. */
export const isSettlingVerb = createTest('張 構え [止停]め 建て 敷');

/** Whether the verb makes or handles its object, as in `ポスターをかく`. */
export const isTaskVerb = createTest(
  '作 つく 制作 [描書] か[きくか] かい[たて] えが 用意 準備 縫 塗',
);

/** Whether the verb gives one person another as an attribute, such as a teacher or a named pet. */
export const isAttributeVerb = createTest('飼 か[っいうわ] 担任 指名 受講 習 教わ 育て 描 推');

/** Whether the verb needs two people and says nothing of any order between them. */
export const isSocialVerb =
  createTest(`会 あ[っいう] 出会 話 はな[しす] しゃべ おしゃべ 相談 あいさつ 挨拶 交わ 遊 あそ 貸 か[しす] 借 かり
  あげ もら 贈 送 おく[っりる] 教え おしえ 頼[まみむん] 電話 連絡 訪 たずね 招 誘 さそ 手伝 手つだ てつだ 助け 紹介 結婚 けんか 喧嘩 握手 対戦
  ほめ 褒 見せ おご 呼`);

/**
 * Whether the verb puts its subject at, in or with the noun before `に`, `へ` or `から`. After
 * these particles, any other verb may only point at the noun, as in `1位に迫る` and `犬にほえられる`.
 */
export const isLocativeVerb = createTest(`${EXISTENCE} ${DO_OR_BECOME}
  住 す[んみむま] 暮ら くら[しす] 泊 とま 宿泊 滞在 入居 引っ越 寝 ね[てたるまな] 座 すわ 着席 腰 陣取 立[っちつた] た[っちつ] 並 なら[びんぶべば] 位置 建 面
  ${MOTION}
  着 つ[いきくかけ] 到着 届 とど 集 乗 の[っりるらせ] 搭乗 入 はい いれ 入れ 加 所属 在籍 属 勤 つとめ 働 はたら 配属 就 進学 参加 さんか 挑 ちょうせん エントリー 申し込 応募 登録 予約 取り組 打ち込 励 熱中 興じ はま ハマ 目[がの] 凝 こだわ
  置 お[いきくか] 飾 かざ 植 うえ 貼 は[っりる] 掛 か[けか] 並べ しま 収 納 詰 包 停 止[まめ] とめ 駐 設 載 盛 塗 ぬ[っりら] 染 書 か[いきく] 描 写 映 使 つか[っいうわ] 用い 割り当 当た あた 配 含 隠 かく[れし] 生 うま 育[ったちつ] 咲 実 住み
  選 えら 決 き[めま] 変身 仮装 扮 着替 終わ おわ 甘んじ とどま 落ち着 輝 入賞 入選 ゴール 食いつ かか 釣 付 着け 買 か[っいうわ] 購入 注文 頼 たの[んみま] もら いただ 贈 借 かり 習 なら[っいう] 教わ
  始 はじ 開 発 放送 上映 演奏 担当 受 払 支払 はら[っいう] 見つ 発見 現 散歩 遊 あそ[んびぶ] 過ご あげ やっ ちな 及[んびぶ] 合格 受か 到達 当選 臨 頼[っりるら] 認定 昇[格進段級] なりき`);

/** Whether the verb only aims at the amount before `に`, as in `30点に挑戦した`. */
export const isAttemptVerb = createTest('挑 いど[んみむ] ちょうせん 臨');

/** Whether the verb gives its subject the value before `を`, as `500円を払う` does and `1位を狙う` does not. */
export const isValueVerb =
  createTest(`${EXISTENCE} ${DO_OR_BECOME} 払 支払 はら 使 つか 出 だし 費 かけ 取 と[っりるられ] 獲 得 記録 マーク たたき 叩き 達成 飾 さら 手に 勝ち 射止 占 つけ 付け あげ 挙げ 稼 集 あつめ 拾 ひろ 貯 ため
  選 えら 担当 たんとう 受 務 つとめ 任 走 はし 泳 歩 跳 飛 予約 借 かり 利用 引 割り当 指定 与え 迎 もら 買 購入 読 よ[んみま] 食 たべ 飲 の[んみま] 持 も[っちつた] 釣 すく[いうっわ] 収穫 回 まわ 訪 作 つく 着 履 はい 背負 示 でき 獲 完[食走] 売り上 誇 要[しす]`);

/** Whether the noun makes an idiom for having or taking with its verb, as in `地酒に舌鼓を打つ`. */
export const isIdiomNoun = createTest(
  '(?:舌鼓|[手足身袖熱目口箸宿居腕精腰籍]|見向き|汗|居?住まい)$',
);

/** Whether the verb gives its subject the thing before `と`, as in `1位となる` and `犬と暮らす`. */
export const isComitativeVerb = createTest(
  'な[らりるっ] 決 き[めま] 暮ら くら[しす] 住 す[んみむ] 散歩 さんぽ 遊 あそ 過ご 名付 答え こたえ 組[まみむん]',
);

/** Whether the verb is a passive that gives its subject an item or a position. */
export const isAssignmentVerb = createTest(
  `まかされ 抜擢され 指名され 任命され 配属され 案内され 通され 贈られ プレゼントされ 来[店場院館]され 到着され 出発され 予約され 注文され 購入され 選択され 利用され 参加され 出席され 宿泊され 保護され 拾われ 描かれ 書かれ 作られ 建てられ 任され 運ばれ 実施され 呼ばれ 保管され 収められ 展示され 発見され 選ばれ 割り当てられ 置かれ 飾られ 使われ 行われ 開かれ 飼われ 植えられ [生う]まれ
  売られ 販売され 提供され 出され 並べられ 掛けられ 貼られ 塗られ 添えられ 入れられ [の載]せられ 使用され 栽培され 育てられ 収穫され 届けられ 配られ 演奏され 上映され 放送され 開催され 名[づ付]けられ 設置され 配置され [止停]められ 撮られ 撮影され 詠まれ 歌われ 焼かれ`,
);

/** Whether the verb does something to a thing, which may or may not make it the subject's item. */
export const isHandlingVerb = createTest(
  '預け 狙 ねら 目指 めざ 止め 流[しす] 伝え 指[しす] 打[っちつ] 放[っちつ] 磨 洗 修理 直[しす] 運 積 送 納 提案 開発 設計 製造 保管 管理 検査 測',
);

export const isKnownVerb = (verb: string): boolean =>
  isPossessionVerb(verb) || isAssignmentVerb(verb) || isLocativeVerb(verb) || isValueVerb(verb);

/** The potential form of a verb, as in 眠れない and 歩けなかった. */
export const POTENTIAL_VERB = /^[^ぁ-ん]+(?:ら?れ|[えけげめ])(?:な|ませ|ず)/;
