import { describe, expect, test } from 'vitest';
import { describeClues, describeUnreadClues } from '#tests/support/japanese-clues';
import { unwrap } from '../../../../../core/result';
import { finish } from '../../../../../core/task';
import { readProse } from '../../prose/read-prose';
import { splitProse } from '../../prose/split-prose';

const SHOPS = `
category 店: 八百屋, 魚屋, 花屋
category 店主: 村上, 近藤, 坂本
ordered 定休日: 月曜, 火曜, 水曜`;

describeClues(
  'a closing day',
  SHOPS,
  `
  魚屋は水曜が休みだ。 => 魚屋 is 水曜
  魚屋は水曜には休まない。 => 魚屋 is not 水曜
  魚屋は水曜に閉まっている。 => 魚屋 is 水曜
  魚屋の休みは水曜だ。 => 魚屋 is 水曜
  魚屋が休むのは花屋の翌日だ。 => 定休日(魚屋) = 定休日(花屋) + 1`,
);

describeUnreadClues(
  'another event on a closing day',
  SHOPS,
  `
  坂本さんの魚屋は、水曜には営業している。
  魚屋は水曜に営業していない。
  魚屋は水曜にはやっている。
  水曜には魚屋がやっている。
  魚屋は水曜の朝にやっている。
  魚屋は花屋の翌日にやっている。
  魚屋は水曜は営業中だ。
  魚屋の特売日は水曜だ。
  魚屋は水曜が休み明けだ。
  村上さんがいるのは水曜だ。
  村上さんが来る日は水曜だ。`,
);

const PUPILS = `
category 名前: 青木, 井上, 上田
category 苦手な食べ物: トマト, なす, ピーマン
category 飲めないもの: 牛乳, 紅茶, コーラ
category 忘れ物: 帽子, 水筒, 傘
category 降りた駅: 上野, 品川, 渋谷
category ペット: 犬, 猫, 金魚
ordered 起床時刻: 5時, 6時, 7時
ordered 返却日: 月曜, 火曜, 水曜`;

describeClues(
  "the relation in a category's name",
  PUPILS,
  `
  青木はトマトが嫌いだ。 => 青木 is トマト
  青木の飲めないものは牛乳だ。 => 青木 is 牛乳
  青木は傘を忘れた。 => 青木 is 傘
  青木が降りたのは品川ではない。 => 青木 is not 品川
  青木は7時に起きた。 => 青木 is 7時
  青木は水曜に返した。 => 青木 is 水曜
  青木が飼っているのは犬だ。 => 青木 is 犬`,
);

describeUnreadClues(
  "another relation than the one in a category's name",
  PUPILS,
  `
  青木はトマトを食べた。
  トマトは青木が食べた。
  トマトは青木が食べたものだ。
  青木が食べたのはトマトだ。
  青木の好物はトマトだ。
  青木は牛乳を飲めない。
  青木は傘を持ってきた。
  青木は傘がない。
  青木は品川から乗った。
  青木は井上より早く寝た。
  青木は7時に家を出た。
  青木は水曜に借りた。
  青木は水曜に本を読んだ。
  青木の発送日は水曜だ。
  青木が見たのは犬だ。
  青木が売ったのは犬だ。
  犬は青木が見たものだ。
  青木が降りたのは犬ではない。`,
);

const CLIMBERS = `
category 部員: 岩田, 谷口, 峰岸
category 山: 白馬岳, 北岳, 立山
category 天気: 快晴, 霧, 小雨
category 手段: バス, 電車, 自転車
category ペット: 犬, 猫, 金魚
group 女性: 岩田, 峰岸`;

describeClues(
  "a negation of the category's relation",
  CLIMBERS,
  `
  谷口さんはバスで来なかった。 => 谷口 is not バス
  谷口さんは立山には登らなかった。 => 谷口 is not 立山
  谷口さんは霧ではなかった。 => 谷口 is not 霧
  谷口さんは犬を連れて来なかった。 => 谷口 is not 犬`,
);

describeUnreadClues(
  'a negation of an event with a cause or a setting',
  CLIMBERS,
  `
  谷口さんは立山に登りましたが、霧で何も見えませんでした。
  谷口さんは立山に登りましたが、霧で誰もいませんでした。
  谷口さんは小雨を気にしなかった。
  谷口さんは小雨に気づかなかった。
  谷口さんはバスでは座れなかった。
  谷口さんは犬を連れて出かけなかった。
  女性は何も食べなかった。
  立山には何もない。
  犬は誰も見なかった。`,
);

describe('a pasted puzzle', () => {
  const LISTS = `名前：青木、井上、上田
曜日：月曜、火曜、水曜
プレゼント：腕時計、絵本、スニーカー
ペット：犬、猫、金魚`;

  test.each([
    ['定休日を当てよう。', '青木さんは水曜に休む。', 'read'],
    ['定休日を当てよう。週に六日は営業している。', '青木さんは水曜に営業している。', 'unread'],
    ['営業している曜日を当てよう。', '青木さんは水曜に営業している。', 'read'],
    ['ほしがっているプレゼントを当てよう。', '絵本がほしい子は青木さんだ。', 'read'],
    ['ほしがっているプレゼントを当てよう。', '青木さんは絵本を持っている。', 'unread'],
    ['ほしがっているプレゼントを当てよう。', '絵本の子がほしいのは犬だ。', 'unread'],
    ['嫌いなペットもいるが、好きなペットを当てよう。', '青木さんは犬が嫌いだ。', 'unread'],
    ['嫌いなペットを当てよう。', '青木さんは犬が嫌いだ。', 'read'],
    ['もらったプレゼントを当てよう。', '絵本がほしい子は青木さんだ。', 'unread'],
  ])('with the story %s has the clue %s %s', (story, clue, expected) => {
    const text = `三人の話\n\n${story}\n\n${LISTS}\n\n1. ${clue}\n2. 井上さんは猫を飼っている。`;
    const { clues } = unwrap(finish(readProse(unwrap(splitProse(text)))));
    expect(clues[0].status).toBe(expected);
  });
});
