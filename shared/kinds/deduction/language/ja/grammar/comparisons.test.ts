import { describe, expect, test } from 'vitest';
import { createClueDescriber } from '#tests/support/clues';
import {
  describeClues,
  describeUnreadClues,
  FLATS,
  ROW,
  AGES_AND_RANKS,
} from '#tests/support/japanese-clues';

const ROOMS = `
category 名前: 青木, 井上, 上田
ordered 部屋: 1号室, 2号室, 3号室
ordered 年齢: 20歳, 30歳, 40歳`;

const RACE = `
category 名前: さき, りん, はな, けん
ordered 順位: 1位, 2位, 3位, 4位
category ぼうし: あか, あお, しろ, きいろ`;

describeClues(
  'comparisons',
  FLATS,
  `
  青木さんは井上さんより10歳年上で、大野さんより五歳若い。 => 年齢(青木) = 年齢(井上) + 10; 年齢(青木) = 年齢(大野) - 5
  青木より井上のほうが年上だ。 => 年齢(井上) > 年齢(青木)
  青木と井上では、井上のほうが背が高い。 => 身長(井上) > 身長(青木)
  青木は井上より背が高いが、上田よりは低い。 => 身長(青木) > 身長(井上); 身長(青木) < 身長(上田)
  青木は井上ほど若くない。 => 年齢(青木) > 年齢(井上)
  青木は、井上と遠藤のどちらよりも若い。 => 年齢(青木) < 年齢(井上); 年齢(青木) < 年齢(遠藤)
  青木は井上より先に生まれた。 => 年齢(青木) > 年齢(井上)
  医師の部屋は教師の部屋の真上にある。 => 階(医師) = 階(教師) + 1
  青木は井上の次に若い。 => 年齢(青木) = 年齢(井上) + 5
  青木と井上は5歳違いだ。 => distance(年齢, 青木, 井上) = 5
  青木と井上の年齢差は10歳。 => distance(年齢, 青木, 井上) = 10
  青木の年齢は医師の2倍だ。 => 年齢(青木) = 2 * 年齢(医師)
  犬の飼い主と猫の飼い主の年齢を足すと60歳になる。 => 年齢(犬) + 年齢(猫) = 60
  青木さんと井上さんの間の階に医師が住んでいる。 => between(階, 青木, 医師, 井上)
  上田さんは、最上階には住んでいません。 => 上田 is not 5階
  いちばん背が高いのは医師だ。 => 身長(医師) > 身長(everyone except 医師)
  青木は二番目に若い。 => 青木 is 25歳
  青木と井上と上田の中でいちばん若いのは上田だ。 => 年齢(上田) < 年齢(青木); 年齢(上田) < 年齢(井上)
  歌手は30歳以上である。 => 歌手 is {30歳, 35歳, 40歳}
  青木さんは三十歳未満だ。 => 青木 is {20歳, 25歳}
  青木さんは30代だ。 => 青木 is {30歳, 35歳}
  青木はまだ30歳になっていない。 => 青木 is not {30歳, 35歳, 40歳}
  青木は2階から4階までのどこかに住んでいる。 => 青木 is {2階, 3階, 4階}
  青木より上の階に住んでいる人は2人いる。 => 青木 is 3階
  青木より年上なのは、井上と上田の2人だけだ。 => 年齢(井上) > 年齢(青木); 年齢(上田) > 年齢(青木); 年齢(everyone except {井上, 上田}) <= 年齢(青木)`,
);

describeClues(
  'positions in a row',
  ROW,
  `
  Ａは左端に座っている。 => A is 1
  Ａは端の席ではなく、Ｂの隣でもない。 => A is not {1, 5}; distance(席, A, B) != 1
  Ａは真ん中の席だ。 => A is 3
  Ａは右から２番目か３番目の席である。 => A is {4, 3}
  Ａの左隣はＢで、右隣はＣである。 => 席(B) = 席(A) - 1; 席(C) = 席(A) + 1
  Ａは、ＢともＣとも隣り合っていない。 => distance(席, A, B) != 1; distance(席, A, C) != 1
  ＡとＢは隣り合っており、Ａの方が右である。 => distance(席, A, B) = 1; 席(A) > 席(B)
  Ａから左へ２つ目の席にＢがいる。 => 席(B) = 席(A) - 2
  ＡとＢの間には２人が座っている。 => distance(席, A, B) = 3
  Ａより右には２人が座っている。 => A is 3
  ＡはＢとＣに挟まれている。 => distance(席, A, B) = 1; distance(席, A, C) = 1
  両端の席は、ＡとＢである。 => {1, 5} are {A, B}
  左から順に、Ａ、Ｂ、Ｃである。 => 席(A) < 席(B); 席(B) < 席(C)
  ＡのすぐそばにＢがいる。 => [すぐそば]`,
);

describeClues(
  'a race, in kana',
  RACE,
  `
  りんちゃんは けんくんに かちました。 => 順位(りん) < 順位(けん)
  はなちゃんはさいごではありません。 => はな is not 4位
  あかいぼうしのこはにばんめでした。 => あか is 2位
  さきは、りんよりも、はなよりもはやかった。 => 順位(さき) < 順位(りん); 順位(さき) < 順位(はな)
  けんは りんの すぐ あとに ゴールしたよ。 => 順位(けん) = 順位(りん) + 1
  りんは2位以上だった。 => りん is {1位, 2位}
  りんは3着だった。 => りん is 3位
  りんがゴールしたとき、けんはまだゴールしていなかった。 => 順位(けん) > 順位(りん)
  りん、はな、けんの順にゴールした。 => 順位(りん) < 順位(はな); 順位(はな) < 順位(けん)
  りんちゃんのおにいさんは1位です。 => [おにいさん]
  りんが最初にかぶったのは、あかではない。 => [最初]
  りんは1位に迫った。 => [迫]`,
);

describeClues(
  'comparisons that are not about rooms or ages',
  ROOMS,
  `
  青木は井上の1つ前の部屋だ。 => 部屋(青木) = 部屋(井上) - 1
  青木は井上より早く起きる。 => [早]
  青木は井上に将棋で勝った。 => [勝]
  青木は井上より先に風呂に入った。 => [先]`,
);

describeUnreadClues(
  'a spatial word with only a magnitude to compare',
  `
category 名前: レオ, モモ, ルナ
category 好きなもの: 本棚, 机, 箱
ordered 体重: 3kg, 4kg, 5kg`,
  `
  レオは本棚の上にいる。
  レオは机の下で寝ている。
  レオは箱の前にいる。
  レオはモモの上に乗った。`,
);

describeClues(
  'a comparison with everyone, or with two values',
  AGES_AND_RANKS,
  `
  あきは全員に勝った。 => 順位(あき) < 順位(everyone except あき)
  あきはいく以外の全員に勝った。 => 順位(あき) < 順位(everyone except {いく, あき}); 順位(あき) >= 順位(いく)
  あきは8歳と10歳の間だ。 => between(年齢, 8歳, あき, 10歳) | between(順位, 8歳, あき, 10歳)`,
);

describeClues(
  'scores that may be equal',
  `
category 名前: あき, いく, うた
category 組: 赤組, 赤組, 白組
category ペット: 猫, 犬, 魚
attribute 点数: 1点, 2点, 3点, 4点, 5点`,
  `
  あきは全員より点数が高い。 => 点数(あき) > 点数(everyone except あき)
  あきといくは同点だった。 => same(点数, あき, いく)
  あきといくは2人で4点とった。 => [2人]
  あきと同じ組の人は猫を飼っていない。 => not (same(組, 猫, あき) and 猫 is not あき)`,
);

describeClues(
  'idioms and elliptical comparisons',
  `category 名前: 青木, 井上, 上田
  category 好物: 黒豆, 伊達巻, 数の子
  category 店: 花屋, 本屋, 時計屋
  ordered 金額: 500円, 1000円, 1500円
  ordered 日数: 2日, 4日, 6日`,
  `
  青木は3つの店の中でいちばん日数が長い。 => 青木 is 6日
  青木は2日から4日の間だ。 => 青木 is {2日, 4日}
  青木は黒豆に目がない。 => 青木 is 黒豆
  青木は花屋の主人ではない。 => 青木 is not 花屋
  青木は井上よりお金を使った。 => 金額(青木) > 金額(井上)
  青木は井上より時間をかけた。 => 日数(青木) > 日数(井上)
  青木は井上ほどお金を使っていない。 => 金額(青木) < 金額(井上)
  青木は井上より多くの日数をかけた。 => 日数(青木) > 日数(井上)
  青木は井上より日数が長いが、上田ほどではない。 => 日数(青木) > 日数(井上); 日数(青木) < 日数(上田)
  もっとも短い日数で仕上げたのは青木だ。 => 2日 is 青木
  青木は、花屋とは別のブースにいる。 => 青木 is not 花屋`,
);

describeClues(
  'both neighbours',
  ROW,
  'Ｃの両隣はＤとＥだ。 => distance(席, C, D) = 1; distance(席, C, E) = 1',
);

const HARVEST = `
category 名前: 青木, 井上, 上田
category 模様: しま, 水玉, 市松
category 器: 皿, 茶碗, 花びん
ordered 草丈: 20cm, 30cm, 40cm
ordered 数: 2本, 3本, 4本
ordered 所要時間: 10分, 20分, 30分`;

describeClues(
  'derived comparison words and counted objects',
  HARVEST,
  `
  青木は井上より背が高い。 => 草丈(青木) > 草丈(井上)
  青木は井上より背が低めだ。 => 草丈(青木) < 草丈(井上)
  青木は井上より数が少なめだ。 => 数(青木) < 数(井上)
  青木は井上の2倍の数をほった。 => 数(青木) = 2 * 数(井上)
  青木は20分かかる。 => 青木 is 20分
  青木は水玉模様の皿を選んだ。 => 青木 is 水玉; 青木 is 皿`,
);

describeUnreadClues(
  'a verb that resembles a comparison word, or does not give a count',
  HARVEST,
  `
  青木は井上より草丈を高めた。
  青木は井上の2倍の数を数えた。`,
);

describe.each([
  ['110点, 130点, 150点', '青木 is 150点'],
  ['70, 72, 74', '青木 is 74 | 青木 is 70'],
])('the scores %s', (scores, expected) => {
  test('run upwards only if they are points', () => {
    const declarations = `category 名前: 青木, 井上, 上田\nordered スコア: ${scores}`;
    expect(createClueDescriber(declarations)('青木はトップだった。')).toBe(expected);
  });
});
