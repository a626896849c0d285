import { describe, expect, test } from 'vitest';
import { createClueDescriber, parseClueTable } from '#tests/support/clues';

const PEOPLE = `category 名前: 青木, 井上, 上田, 江口
category ペット: 犬, 猫, インコ, 金魚
category 職業: 医師, 教師, 歌手, 画家`;

/** Each measure with a table of clues. Brackets enclose the unread words. */
const TABLES = {
  'ordered 席: 1, 2, 3, 4': `
    青木の隣に犬を飼っている人はいない。 => distance(席, 犬, 青木) != 1; assume 犬 is not 青木
    犬を飼っている医師はいない。 => 犬 is not 医師
    青木の右隣の人は犬を飼っていない。 => 席(犬) != 席(青木) + 1; assume 犬 is not 青木; assume 青木 is {1, 2, 3}
    青木の右隣は井上ではない。 => 席(井上) != 席(青木) + 1
    青木は井上から数えて右に3番目だ。 => [から数えて]
    青木がぶつかったのは井上の隣の人だ。 => [隣]
    青木は母への贈り物に犬を買った。 => [母]
    青木は角の席で、犬を飼っている。 => [角]
    青木は井上と違って、犬を飼っている。 => [違って]
    青木は週末に犬を買った。 => 青木 is 犬`,
  'circular 席: 1, 2, 3, 4': `
    青木の右隣の人は井上ではない。 => 席(井上) != 席(青木) + 1 | 席(井上) != 席(青木) - 1`,
  'ordered 曜日: 火曜日, 水曜日, 木曜日, 金曜日': `
    青木は週末に犬を買った。 => [週末]`,
  'ordered 日付: 5月1日, 5月11日, 5月21日, 5月31日': `
    青木は月末に犬を買った。 => [月末]
    青木は上旬に犬を買った。 => [上旬]`,
  'ordered 誕生月: 4月, 6月, 8月, 10月': `
    青木は夏生まれで、犬を飼っている。 => [夏]`,
  'ordered 順位: 1位, 2位, 3位, 4位': `
    青木は井上に勝って、表彰台に上がった。 => [表彰台]
    青木は2位に入賞した。 => 青木 is 2位
    青木は3位に入れなかった。 => [に]`,
  'ordered 年齢: 20歳, 25歳, 30歳, 35歳': `
    青木は三十路で、犬を飼っている。 => [三十路]
    青木は医師、井上より年上だ。 => [より] [上]
    青木は井上、上田より年上だ。 => 年齢(青木) > 年齢(井上); 年齢(青木) > 年齢(上田)`,
  'ordered 階: 1階, 2階, 3階, 4階': `
    青木は高層階に住む医師だ。 => [高層]`,
  'ordered 値段: 100円, 200円, 300円, 400円': `
    金魚は300円で買える。 => [で]
    金魚は200円、インコより高い。 => [200円、]`,
  'ordered 点数: 60点, 70点, 80点, 90点': `
    青木は80点に挑戦した。 => [挑戦した]
    青木は80点はある。 => [は]
    青木は80点取れなかった。 => [取れ]`,
};

describe.each(Object.entries(TABLES))('no fact is dropped with %s', (measure, table) => {
  const describeClue = createClueDescriber(`${PEOPLE}\n${measure}`);
  test.each(parseClueTable(table))('%s', (clue, expected) => {
    expect(describeClue(clue)).toBe(expected);
  });
});

describe('a clue with an ambiguous scope', () => {
  const describeClue = createClueDescriber(`${PEOPLE}\nordered 年齢: 20歳, 25歳, 30歳, 35歳`);

  test.each([
    '青木は犬を飼って医師になったのではない。',
    '青木は犬と猫のどちらかを飼っていない。',
    '青木は医師と20歳の両方ではない。',
    '青木は医師と20歳の少なくとも一方ではない。',
    '青木と井上はそれぞれ犬と猫を飼っていない。',
    '青木だけは犬を飼っていない。',
    '青木は医師でなければ教師でもない。',
    '青木は20歳で、犬を飼っているなら医師だ。',
    '犬を飼っていない青木と井上は医師ではない。',
    '青木は井上ではなく、上田より年上だ。',
    '青木は井上でも江藤でもなく、上田より年上だ。',
    '青木と江藤は井上ではなく、上田より年上だ。',
    '青木さんは井上さんではなく、上田さんより年上です。',
    '青木は犬の飼い主ではなく猫の飼い主より年上だ。',
  ])('%s is unread', (clue) => {
    expect(describeClue(clue)).toMatch(/^\[/);
  });

  test.each(
    parseClueTable(`
      青木は犬を飼っていて医師ではない。 => 青木 is 犬; 青木 is not 医師
      青木は医師と教師のどちらでもない。 => 青木 is not {医師, 教師}
      青木は医師でなければ教師だ。 => if 青木 is not 医師 then 青木 is 教師`),
  )('%s is unambiguous', (clue, expected) => {
    expect(describeClue(clue)).toBe(expected);
  });
});
