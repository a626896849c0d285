import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { deductionFormat } from '../../format';
import { getCardReader } from '../../wording/card-reader';
import { confirmDraftLinks } from '../prose/edit-draft';
import { readProse } from '../prose/read-prose';
import { splitProse } from '../prose/split-prose';
import { ClueParser } from './clue-parser';
import { confirmLinks } from './link-checker';
import { listCandidates } from './reading';

const NEIGHBOURS = `category Name: Ana, Bo, Cy, Di, Ed
category Pet: cat, dog, parrot, rabbit, snake
category Sport: football, tennis, golf, rugby, hockey
category Drink: tea, coffee, milk, juice, water
category Car: red, blue, green, white, black
ordered "Birth year": 1980, 1982, 1984, 1986, 1988
ordered House: 1, 2, 3, 4, 5`;

const DINERS = `category Guest: Ana, Bo, Cy, Di, Ed
category Dish: soup, salad, curry, pasta, fish
category Job: baker, doctor, pilot, teacher, nurse
category Destination: Paris, Rome, Oslo, Lima, Cairo
ordered Arrival: 6:00, 6:15, 6:30, 6:45, 7:00
ordered Bill: $10, $12, $14, $16, $18
ordered Age: 20, 25, 30, 35, 40`;

const TENANTS = `category Name: Ana, Bo, Cy, Di, Ed
category Pet: cat, dog, parrot, rabbit, snake
category Gift: scarf, vase, lamp, clock, kite
ordered Age: 20, 25, 30, 35, 40
ordered Price: $10, $12, $14, $16, $18
ordered Weight: 50 kg, 55 kg, 60 kg, 65 kg, 70 kg
ordered House: 1, 2, 3, 4, 5`;

const RUNNERS = `category Name: Ana, Bo, Cy, Di, Ed
category Car: red, blue, green, white, black
category Craft: kite, quilt, bowl, stool, mask
ordered Place: 1st, 2nd, 3rd, 4th, 5th
ordered Score: 10, 12, 14, 16, 18
ordered House: 1, 2, 3, 4, 5`;

const JA_RUNNERS = `category 名前: あき, いく, うみ, えり, おと
category 賞品: たこ, こま, 人形, 時計, 手帳
category 車: 赤, 青, 白, 黒, 緑
ordered 順位: 1位, 2位, 3位, 4位, 5位
ordered 部屋: 1号室, 2号室, 3号室, 4号室, 5号室`;

const JA_TENANTS = `category 名前: あき, いく, うみ, えり, おと
category ペット: 犬, 猫, うさぎ, インコ, 金魚
ordered 年齢: 20歳, 25歳, 30歳, 35歳, 40歳
ordered 値段: 500円, 600円, 700円, 800円, 900円
ordered 部屋: 1号室, 2号室, 3号室, 4号室, 5号室`;

const JA_NEIGHBOURS = `category 名前: 青木, 井上, 上田, 江藤, 小野
category ペット: 犬, 猫, うさぎ, インコ, 金魚
category 飲み物: 紅茶, コーヒー, 牛乳, ジュース, 緑茶
category スポーツ: 野球, テニス, 卓球, 水泳, サッカー
category ぼうし: 赤, 青, 白, 黒, 緑
ordered 当番: 月曜日, 火曜日, 水曜日, 木曜日, 金曜日
ordered 年齢: 20歳, 25歳, 30歳, 35歳, 40歳`;

const JA_DINERS = `category 客: 青木, 井上, 上田, 江藤, 小野
category 料理: カレー, うどん, そば, ピザ, 寿司
category 職業: 医師, 教師, 歌手, 画家, 記者
category 行き先: 京都, 奈良, 札幌, 那覇, 仙台
ordered 到着: 6:00, 6:15, 6:30, 6:45, 7:00
ordered 代金: 500円, 600円, 700円, 800円, 900円
ordered 階: 1階, 2階, 3階, 4階, 5階`;

/** Each clue has its unconfirmed words in brackets. */
const CASES: readonly (readonly [name: string, declarations: string, clues: string])[] = [
  [
    'neighbours',
    NEIGHBOURS,
    `Ana [moved] in before Bo. Ana [watches] football. Ana [married] in 1984.
    Ana [coaches] the golf team. Ana's [jacket] is red. Ana doesn't drink [cold] milk. Ana has a [picture] of a parrot.
    Ana bought a dog [basket]. Ana doesn't play golf on [Sundays]. Ana has a [toy] snake. Ana's [car] is older than Bo's.
    The football [referee] drinks tea. Ana [cleans] house 3. The tennis player has a cat. Ana was born before Bo.
    Ana has a black [cat]. Ana's [dog] is white. Ana's [house] is red. Ana has a black car.
    Ana drinks cold milk. The cat belongs to the one born in 1982.`,
  ],
  [
    'diners',
    DINERS,
    `Ana [left] before Bo. Ana [phoned] at 6:15. Ana had a [headache] at 6:30. Ana [ate] more than Bo.
    Ana [recommended] the curry. Ana flew [from] Rome. Ana is a [retired] teacher. Ana [qualified] at 25.
    Ana was the first to [leave]. Ana was [served] before Bo. Ana was [given] $14.
    Ana [will] be 25. Ana [turns] 25. Ana will be older than Bo. Ana [will] be a pilot. Ana [got] the soup at 25.
    Ana [has] more money than Bo. Ana [brought] $14. Ana [has] the most money. Ana has a higher bill than Bo. Ana had the $14 dish.
    Ana got [up] at 6:15. Ana went [home] before Bo. Ana wasn't [there] at 6:15. Ana arrived after Bo had [paid]. Ana got there before Bo.
    Ana has [been] a pilot. Ana has been given the soup. Ana [owes] $14. Ana was [due] at 6:15. Ana didn't [enjoy] the soup. Ana enjoyed the soup.
    Ana didn't [salt] the soup. Ana wants the soup.
    Ana arrived at 6:15 and ordered the soup. The guest who went to Lima paid $2 more than the nurse.`,
  ],
  [
    'tenants',
    TENANTS,
    `Ana has an older [car] than Bo. Ana has older [friends] than Bo. Ana has the oldest [car]. Ana's [car] is 20 years old.
    Ana has a 20-year-old [car]. The person whose [car] is older than Bo's has the cat. The owner of the oldest [car] has the cat.
    Ana was 25 at her [wedding]. Ana is the oldest in her [family]. Ana's [suitcase] is heavier than Bo's. Ana [lifted] 60 kg.
    Ana's [coat] cost $14. Ana's [bag] weighs 60 kg. Ana bought a cheaper [coat] than Bo. Ana paid $14 for her [coat]. Ana spent $14 on [parking]. Ana [found] $14.
    Ana has the [key] to house 2. Ana has a [view] of house 2. Ana has a [parcel] for house 2. Ana [knocked] at house 2.
    Ana was [born] in house 2. Ana has the [receipt] for the lamp. Ana's gift cost $14. Ana paid a higher price than Bo.
    The oldest [car] is Ana's. The $14 [coat] belongs to Ana. Ana rides a [mule] that is 20 years old. Ana owns a [ring] worth $14.
    Ana doesn't have as old a [car] as Bo. Ana has had the cat [for] 20 years. Ana [got] a [letter] from house 2.
    The [coat] Ana bought cost $14. The [car] that Ana drives is older than Bo's. The [key] to house 2 belongs to Ana.
    Ana's [cat] is 20. Ana has a 20-year-old [rabbit]. Bo is older than Ana's [dog]. The cat owner is 20. Whoever has the dog is older than Bo.
    Ana [works] at house 2. Ana moved [from] house 2. Ana [went] to house 2. Ana [works] next to Bo. Ana has had her pet [longer] than Bo.
    Ana [wants] the kite. Ana [popped] the kite. Ana [made] the kite. Ana [repaired] the clock. Ana inherited the clock. Ana didn't [like] the dog. Ana didn't walk [her] dog.
    Ana [borrowed] the dog. Ana borrowed the lamp. Ana [owes] $14.
    Ana measured 60 kg. Ana's bill was $14. Ana's age is 20. Ana is the oldest in the group. Ana moved to house 2.`,
  ],
  [
    'floors',
    'category Name: Ana, Bo, Cy\nordered Floor: 1, 2, 3',
    `Ana [got] [off] at floor 2. Ana [went] to floor 2. Ana [got] [off] above Bo. Ana lives on floor 2. Ana works above Bo.`,
  ],
  [
    'runners',
    RUNNERS,
    `Ana beat Bo at [darts]. Ana was beaten by Bo at [darts]. At [darts], Ana beat Bo. Ana lost to Bo playing [chess]. Ana won the [quiz].
    Ana scored more than Bo at [darts]. Ana scored 12 in the [quiz]. Ana beat Bo in the race. Ana beat Bo easily.
    Ana [stood] at house 1. Ana [arrived] at house 1. The person [standing] at house 1 made the kite. Ana rents house 1.
    Ana [wears] black. Ana is [dressed] [in] black. Ana [likes] black. Ana's [favourite] colour is black. Ana drives the black one.
    Ana was [in] black. Ana came in the black car.`,
  ],
  [
    'Japanese runners',
    JA_RUNNERS,
    `あきはいくに[ダーツ]で勝った。 [ダーツ]では、あきはいくより上位だった。 あきはいくより先に[会場]に着いた。 あきはレースでいくに勝った。
    あきはたこを[描いた]。 あきは時計を[修理した]。 あきはたこをもらった。 あきは1号室に[立っていた]。 あきは黒を[着ている]。 あきは黒に乗っている。`,
  ],
  [
    'Japanese tenants',
    JA_TENANTS,
    `あきの[コート]はいくのコートより高い。 あきはいくより高い[コート]を買った。 あきは[コート]に700円払った。 あきは[職場]でいちばん若い。
    あきはいくより[肌]が若い。 あきは[コート]がいくより高い。 あきはいくより年が若い。
    あきの[猫]は20歳だ。 あきは20歳の[犬]を飼っている。 あきの[ペット]は25歳だ。 猫の飼い主は20歳だ。 あきは2号室で[働いている]。
    あきは犬が[好き]ではない。 あきは2号室で[生まれた]。 あきは犬の[本]を持っている。 あきはいくより高い金額を払った。 あきは2号室に住んでいる。`,
  ],
  [
    'Japanese neighbours',
    JA_NEIGHBOURS,
    `青木さんは犬を[見た]。 青木さんは月曜日に[風邪]を[ひいた]。 青木さんは[高級]な紅茶を飲まない。
    青木さんの[車]は井上さんより若い。 青木さんは犬の[ぬいぐるみ]を持っている。 青木さんの[上着]は赤だ。 青木さんは[夜]はコーヒーを飲まない。
    青木さんは井上さんより先に[結婚した]。 青木さんは犬を飼っていて、紅茶を飲む。 青木さんは赤いぼうしをかぶっている。`,
  ],
  [
    'Japanese diners',
    JA_DINERS,
    `青木さんは井上さんより先に[帰った]。 青木さんは井上さんより多く[食べた]。 青木さんは京都[から]来た。
    青木さんは最初に[注文した]。 青木さんは医師に[なる]。 青木さんは2階で[乗った]。
    青木さんは500円[引き]で買った。 青木さんは井上さんが[帰る]前に着いた。 青木さんは歌手が[好き]だ。
    青木さんは奈良を[通った]。 青木さんは札幌の[写真]を持っている。 奈良へ行った人は歌手より100円多く払った。`,
  ],
];

describe.each(CASES)('%s', (_, source, clues) => {
  const declarations = unwrap(deductionFormat.parse(source));
  const parser = new ClueParser(declarations);

  test.each(clues.split(/(?<=[.。])\s+/))('%s', (markedText) => {
    const text = markedText.replace(/[[\]]/g, '');
    const result = parser.parse(text);
    const words = result.ok
      ? []
      : result.error.spans.map(({ start, end }) => text.slice(start, end));
    expect(words).toEqual(markedText.match(/(?<=\[).+?(?=\])/g) ?? []);

    const [{ claims, unknownLinks }] = listCandidates(result);
    const confirmedResult = new ClueParser(confirmLinks(declarations, unknownLinks)).parse(text);
    expect(unwrap(confirmedResult).map((reading) => reading.claims)).toEqual([claims]);
  });
});

test('a confirmed word holds in its other forms, and only for its category', () => {
  const declarations = unwrap(deductionFormat.parse(NEIGHBOURS));
  const links = [{ word: 'watches', id: declarations.categories[2].id }];
  const storedText = deductionFormat.print(confirmLinks(declarations, links));
  const reader = getCardReader(unwrap(deductionFormat.parse(storedText)));
  expect(reader.read('Bo never watched golf.').ok).toBe(true);
  expect(reader.read('Bo watches the dog.').ok).toBe(false);
});

describe('a pasted puzzle', () => {
  const createDraft = (story: string, secondClue: string) =>
    unwrap(
      splitProse(
        `${story}\n\nName: Ana, Bo, Cy\nSport: golf, tennis, rugby\nPet: cat, dog, snake\n\n1. Ana watches golf.\n2. ${secondClue}`,
      ),
    );

  test.each([
    ['Each friend watches a different sport.', 'Bo has the cat.', 'read'],
    ['Three friends met.', 'Bo never watched rugby.', 'read'],
    ['Each friend plays a sport and watches over a pet.', 'Bo has the cat.', 'unread'],
    ['Three friends met.', 'Bo watches the dog.', 'unread'],
  ])('with “%s” and “%s” has its first clue %s', (story, secondClue, status) => {
    expect(unwrap(finish(readProse(createDraft(story, secondClue)))).clues[0].status).toBe(status);
  });

  test.each([
    ['Each friend bought a coat.', 'Bo paid $10.', 'read'],
    ['Three friends went shopping.', "Bo's coat is not the cheapest.", 'read'],
    ['Each friend bought a hat at a different price.', 'Bo is not Cy.', 'unread'],
  ])('with “%s” and “%s” has the price of a coat %s', (story, secondClue, status) => {
    const text = `${story}\n\nName: Ana, Bo, Cy\nPrice: $10, $12, $14\n\n1. Ana's coat cost $14.\n2. ${secondClue}`;
    expect(unwrap(finish(readProse(unwrap(splitProse(text))))).clues[0].status).toBe(status);
  });

  test.each([
    ['Bo has the dog. Cy has the lamp.', 'unread'],
    ['Bo has the dog and the vase. Ana has the cat.', 'read'],
    ['Bo has the dog.\n3. Cy has the lamp.\n4. Bo is not Cy.\n5. Cy may have the cat.', 'unread'],
    ['Bo has the dog and the kite. Ana has the cat.', 'unread'],
  ])('with “%s” has an unknown verb %s', (otherClue, status) => {
    const text = `Name: Ana, Bo, Cy\nGift: kite, lamp, vase\nPet: cat, dog, snake\n\n1. Ana pocketed the kite.\n2. ${otherClue}`;
    expect(unwrap(finish(readProse(unwrap(splitProse(text))))).clues[0].status).toBe(status);
  });

  test.each([
    ["Bo's dog is 3.", 'read'],
    ['Bo is 3.', 'unread'],
  ])('with “%s” has the age of a pet %s', (secondClue, status) => {
    const text = `Name: Ana, Bo, Cy\nPet: cat, dog, snake\nAge: 2, 3, 4\n\n1. Ana's cat is 2.\n2. ${secondClue}`;
    expect(unwrap(finish(readProse(unwrap(splitProse(text))))).clues[0].status).toBe(status);
  });

  test('is read once its author confirms the word', () => {
    const draft = createDraft('Three friends met.', 'Bo has the cat.');
    const result = unwrap(finish(readProse(draft)));
    const [clue] = result.clues;
    const links = clue.status === 'unread' ? (clue.proposals?.[0].unknownLinks ?? []) : [];
    const { puzzle } = unwrap(finish(readProse(confirmDraftLinks(draft, result, links))));
    expect(deductionFormat.print(puzzle)).toContain('Ana is golf');
  });
});
