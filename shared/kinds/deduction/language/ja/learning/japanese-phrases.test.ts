import { testLearnedPhrases } from '#tests/support/learned-phrases';

const NAMES = 'category 名前: 葵, 蓮, 陽菜';

testLearnedPhrases('ja', [
  {
    name: 'a verb is learned after a heading that is a suffix of its item',
    declarations: `${NAMES}\ncategory 駅: 上野, 品川, 大宮`,
    texts: ['葵は上野駅で買った。', '蓮は品川駅では買っていない。'],
    expected: { '陽菜 is 大宮': '陽菜は大宮駅で買った。' },
  },
  {
    name: 'a height is that of a piece of work, and not of its maker',
    declarations: `${NAMES}\ncategory 題材: 馬, 塔, 船\nordered 高さ: 1m, 2m, 3m`,
    texts: ['葵の彫刻は、蓮の彫刻より高い。'],
    expected: { '陽菜 is "2m"': '陽菜の彫刻は2mだ。', '蓮 is 馬': '蓮の彫刻は馬だ。' },
  },
  {
    name: 'a verb may start with も, and ends before a second predicate',
    declarations: `${NAMES}\ncategory お菓子: あめ, グミ, チョコ`,
    texts: ['葵はあめをもらって大喜びだった。', 'グミをもらった人は蓮ではない。'],
    expected: { '陽菜 is チョコ': '陽菜はチョコをもらった。' },
  },
  {
    name: 'people are preferred to their things if the clues have verbs for them',
    declarations: `${NAMES}\ncategory 料理: 天丼, そば, カレー\nordered 値段: 600円, 750円, 900円`,
    texts: ['葵の料理は、天丼を頼んだ人の料理より高い。', '蓮はそばを頼んだ。'],
    expected: { '陽菜 is カレー': '陽菜はカレーを頼んだ。' },
  },
  {
    name: 'a thing is not said to be its contents',
    declarations:
      'category 会社: P社, Q社, R社\ncategory 品目: 塗料, 木材, 家具\nordered 倉庫: 1番, 2番, 3番 (rising "右")',
    texts: ['P社の倉庫は、塗料の倉庫より右にある。', 'Q社の倉庫は、木材の倉庫より左にある。'],
    expected: { 'R社 is 塗料': 'R社の倉庫の品目は塗料だ。' },
  },
  {
    name: 'a year takes the verb of its comparison',
    declarations: `${NAMES}\nordered 入社年: 2016年, 2017年, 2018年`,
    texts: ['葵は蓮より早く入社した。'],
    expected: { '陽菜 is "2017年"': '陽菜は2017年に入社した。' },
  },
  {
    name: 'every name and every second person has an honorific',
    declarations: `${NAMES}\ncategory 担任: 森, 林, 原`,
    texts: ['葵ちゃんの担任は森先生ではない。'],
    expected: { '蓮 is 林': '蓮さんの担任は林先生だ。' },
  },
  {
    name: 'the individuals are the things that a measure is of',
    declarations: `${NAMES}\ncategory 本: 伝記, 詩集, 図鑑\nordered ページ数: 80ページ, 120ページ, 160ページ`,
    texts: ['葵さんの本は、伝記より40ページ少ない。', '蓮くんは詩集を読んだ。'],
    expected: {
      '蓮 is 図鑑': '蓮くんの本は図鑑だ。',
      '詩集 is "80ページ"': '詩集は80ページだ。',
    },
  },
  {
    name: 'a year of publication is that of a thing, although the clues have a verb for its buyer',
    declarations: `${NAMES}\ncategory ジャンル: 伝記, 詩集, 図鑑\nordered 刊行年: 1960年, 1965年, 1970年`,
    texts: [
      '葵さんの本は、蓮さんの本より新しい。',
      '陽菜さんの本は図鑑ではない。',
      '蓮さんは詩集を買った。',
      '葵さんは伝記を買っていない。',
    ],
    expected: {
      '詩集 is "1960年"': '詩集は1960年刊だ。',
      '刊行年(図鑑) < 刊行年(葵)': '図鑑は葵さんの本より古い。',
    },
  },
  {
    name: 'a household is its house',
    declarations:
      'category 世帯: 青木, 上田, 小川\nordered 区画: 1号地, 2号地, 3号地 (rising "東")\ncategory 屋根: 赤, 青, 緑',
    texts: ['青木家は、赤い屋根の家より東にある。', '上田家は緑の屋根の家より西にある。'],
    expected: { '区画(小川) > 区画(青木)': '小川家は青木家より東にある。' },
  },
  {
    name: 'people keep their own verbs, and the measure of their thing takes one',
    declarations: `${NAMES}\ncategory 山: 笠山, 霧山, 丸山\nordered 標高: 900m, 1200m, 1500m\ncategory おやつ: あめ, チョコ, みかん`,
    texts: ['葵は笠山に登った。', 'チョコを食べた人の山は、丸山より高い。'],
    expected: {
      '蓮 is "900m"': '蓮は900mの山に登った。',
      '標高(蓮) < 標高(葵)': '蓮は葵より低い山に登った。',
    },
  },
  {
    name: 'the story gives a verb that no clue has',
    declarations: `${NAMES}\ncategory 品目: 木材, 肥料, 家具`,
    story: '3人は、それぞれ異なる品目を保管している。',
    texts: ['葵の品目は木材ではない。'],
    expected: { '蓮 is 家具': '蓮は家具を保管している。' },
  },
  {
    name: 'the story gives an honorific that no clue has',
    declarations: `${NAMES}\nordered 順位: 1位, 2位, 3位`,
    story: '葵ちゃん、蓮くん、陽菜ちゃんが走りました。',
    texts: ['葵ちゃんは1位ではない。'],
    expected: { '蓮 is "2位"': '蓮くんは2位だ。' },
  },
  {
    name: 'an owner keeps an honorific',
    declarations: 'category 猫: モモ, レオ, ルナ\ncategory 飼い主: 石黒, 大野, 川島',
    texts: ['モモは石黒さんの猫ではない。'],
    expected: { 'レオ is 大野': 'レオの飼い主は大野さんだ。' },
  },
  {
    name: 'a noun of the clues replaces a vague heading',
    declarations: `${NAMES}\nordered 時間: 15分, 25分, 35分`,
    texts: ['葵の通勤時間は、蓮より長い。'],
    expected: { '陽菜 is "25分"': '陽菜の通勤時間は25分だ。' },
  },
  {
    name: 'a verb is learned although a time comes before its object',
    declarations: `${NAMES}\ncategory 科目: 簿記, 法務, 統計\nordered 曜日: 月曜日, 火曜日, 水曜日`,
    texts: ['葵は水曜日に統計を受講する。'],
    expected: { '蓮 is 簿記': '蓮は簿記を受講する。' },
  },
  {
    name: 'the story says that the names are of animals',
    declarations:
      'category 名前: クロ, ハナ, ムギ\ncategory 種類: 犬, 猫, 馬\nordered 年齢: 1歳, 2歳, 3歳',
    story: '3匹の動物がいます。',
    texts: ['クロは犬ではない。'],
    expected: { '年齢(猫) > 年齢(ハナ)': '猫はハナより年上だ。' },
  },
  {
    name: 'a name keeps the quotation marks that the clues give it',
    declarations: 'category 作品: 青い約束, 夜の列車, 風の庭\nordered 順位: 1位, 2位, 3位',
    texts: ['『夜の列車』は1位ではない。'],
    expected: { '風の庭 is "2位"': '『風の庭』は2位だ。' },
  },
  {
    name: 'a name that has a title gets no other',
    declarations: 'category 名前: 山田先生, けん, さきちゃん\nordered 順位: 1位, 2位, 3位',
    texts: ['けんさんは1位ではない。'],
    expected: {
      '山田先生 is "2位"': '山田先生は2位だ。',
      'さきちゃん is "3位"': 'さきちゃんは3位だ。',
    },
  },
  {
    name: 'a means needs no heading, and nobody has a heading such as 時期',
    declarations: `${NAMES}\ncategory 交通手段: 電車, バス, 車\nordered 時期: 3月, 5月, 7月`,
    texts: ['葵は3月ではない。'],
    expected: {
      'バス is "3月"': 'バスの人は3月だ。',
      '蓮 is 電車': '蓮の交通手段は電車だ。',
      '時期(葵) < 時期(蓮)': '葵は蓮より前だ。',
    },
  },
  {
    name: 'a means describes its individual, and its verb is repeated only to compare times',
    declarations: `${NAMES}\ncategory 交通手段: 電車, バス, 車\nordered 時期: 3月, 5月, 7月`,
    texts: ['車で出かけた人は葵ではない。', '蓮は5月に出かけた。'],
    expected: {
      'バス is "3月"': 'バスで出かけた人は3月だ。',
      '時期(葵) < 時期(蓮)': '葵は蓮より前に出かけた。',
    },
  },
  {
    name: 'a color is that of the noun which it modifies',
    declarations: `${NAMES}\ncategory 色: 赤, 青, 白\nordered 順位: 1位, 2位, 3位`,
    texts: ['赤いゆかたの人は葵ではない。'],
    expected: { '蓮 is 青': '蓮のゆかたの色は青だ。', '白 is "1位"': '白のゆかたの人は1位だ。' },
  },
  {
    name: 'a verb whose subject is no individual is not learned',
    declarations: `${NAMES}\ncategory 魚: アジ, タイ, カレイ\ncategory 餌: エビ, イカ, ゴカイ`,
    texts: ['カレイはゴカイで釣れた。'],
    expected: { '蓮 is エビ': '蓮の餌はエビだ。' },
  },
  {
    name: 'a verb that may suit one item only describes the individual of that item',
    declarations: `${NAMES}\ncategory 屋台: わたあめ, 射的, 輪投げ\nordered 順位: 1位, 2位, 3位`,
    texts: ['わたあめを作る人は葵ではない。'],
    expected: {
      'わたあめ is "1位"': 'わたあめを作る人は、1位だ。',
      '射的 is "2位"': '屋台が射的の人は、2位だ。',
      '蓮 is 射的': '蓮の屋台は射的だ。',
    },
  },
  {
    name: 'an item describes its individual without the heading only if the clues do so',
    declarations: `${NAMES}\ncategory 用件: 検診, 抜歯, 相談\ncategory 使い魔: カエル, フクロウ, コウモリ`,
    texts: ['検診の方は葵ではない。'],
    expected: {
      '抜歯 is カエル': '抜歯の人の使い魔はカエルだ。',
      'カエル is {葵, 蓮}': '使い魔がカエルの人は、葵か蓮のどちらかだ。',
    },
  },
  {
    name: 'the story gives a verb that modifies the heading',
    declarations: `${NAMES}\ncategory 餌: エビ, イカ, ゴカイ\ncategory 荷物: 米, 本, 布団`,
    story: '魚と、使った餌と、届いた荷物を当てよ。',
    texts: ['葵の餌はエビではない。'],
    expected: { '蓮 is イカ': '蓮はイカを使った。', '蓮 is 米': '蓮の荷物は米だ。' },
  },
  {
    name: 'a comparison of days takes the verb of another category',
    declarations: `${NAMES}\ncategory 設備: 空調, 配電盤, 消火栓\nordered 曜日: 月曜日, 火曜日, 水曜日`,
    texts: ['葵は空調を点検した。', '蓮は消火栓を点検していない。'],
    expected: {
      '曜日(葵) < 曜日(蓮)': '葵は蓮より前に点検した。',
      '陽菜 is 月曜日': '陽菜は月曜日だ。',
    },
  },
  {
    name: 'a favourite is denied by its heading',
    declarations: `${NAMES}\ncategory 好物: すし, うどん, 天ぷら`,
    texts: ['すしが好きな人は葵ではない。'],
    expected: { '蓮 is not うどん': '蓮の好物はうどんではない。' },
  },
  {
    name: 'the individuals stay people if another thing of theirs has the value',
    declarations: `${NAMES}\ncategory 長ぐつ: 黄色, 水色, 黒\nordered くつばこ: 1番, 2番, 3番`,
    texts: [
      '葵さんの長ぐつは黒です。',
      '蓮さんの長ぐつは水色ではありません。',
      '黄色の長ぐつは陽菜さんのものではありません。',
      '蓮さんのくつばこは1番です。',
    ],
    expected: { '陽菜 is "2番"': '陽菜さんのくつばこは2番だ。' },
  },
  {
    name: 'a polite denial gives its verb',
    declarations: `${NAMES}\ncategory くだもの: りんご, みかん, ぶどう`,
    texts: ['葵は、ぶどうを持ってきませんでした。'],
    expected: { '蓮 is みかん': '蓮はみかんを持ってきた。' },
  },
  {
    name: 'the order words of the clues are preferred to a stored direction',
    declarations:
      'category 教科: 国語, 算数, 理科\nordered 時間: 1時間目, 2時間目, 3時間目 (falling "上")',
    texts: ['算数は、理科より前です。'],
    expected: { '時間(国語) < 時間(理科)': '国語は理科より前だ。' },
  },
  {
    name: 'the individuals are people if the story counts them so',
    declarations: 'category ゲスト: 葵, 蓮, 陽菜\nordered 順位: 1位, 2位, 3位',
    story: '3人が走った。',
    texts: ['葵は1位ではない。'],
    expected: { '"1位" is not {葵, 蓮}': '1位の人は葵でも蓮でもない。' },
  },
]);
