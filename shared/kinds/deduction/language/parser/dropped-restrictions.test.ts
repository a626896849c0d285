// Clues that would be misread if a modifier or a restriction were skipped. Brackets enclose the unread words.
import { describeClueTable } from '#tests/support/clue-tables';
import { STREET } from '#tests/support/english-declarations';

describeClueTable(
  'a set that the puzzle does not declare',
  STREET,
  `  Ana is the oldest of the women. => [women]
  Of the women, Ana is the oldest. => [women]
  Ana is the only woman older than Bo. => [woman]
  Two women live left of Bo. => [women]
  Nobody with glasses has the cat. => [with]
  The oldest person with glasses is the baker. => [with]
  Ana is older than everyone with glasses. => [with]
  Ana lives in one of the first houses. => [first]
  The baker is the elder of Ana's two neighbours. => [two neighbours]
  Ana is the oldest married person. => [married]
  Ana is older than every tall person. => [tall]
  Ana lives in the first brick house. => [brick]
  Ana is the oldest red-haired person. => [haired]
  Ana is the oldest left-handed person. => [handed]
  Ana is the oldest tall married person. => [married]
  Ana lives in the leftmost detached house. => [detached]
  There are two brick houses between Ana and Bo. => [brick]
  There are two red houses between Ana and Bo. => [between]
  There are two other houses between Ana and Bo. => distance(House, Ana, Bo) = 3
  Ana is the oldest in her class. => [in]
  Ana is older than everyone in her class. => [in]
  Ana is the oldest in the class. => [class]
  The oldest smoker has the cat. => [smoker]
  The oldest in the choir has the cat. => [choir]
  Of the smokers, Ana is the oldest. => [smokers]
  Ana is the leftmost smoker. => [smoker]
  Ana is the oldest vegan. => [vegan]
  Ana is older than every smoker. => [smoker]
  Ana is the oldest person. => Ana is 11
  Ana is the oldest resident. => Ana is 11
  Everyone with glasses is older than Ana. => [with]
  Nobody from London has the cat. => [from]
  There are two women between Ana and Bo. => [women]
  Ana is 2 years older than Bo was last year. => [last year]
  The woman with the cat is the baker. => cat is baker`,
);

describeClueTable(
  'one particular end',
  STREET,
  `  Ana lives at the far end. => Ana is 5 | Ana is 1
  Ana does not live at the far end. => Ana is not 5 | Ana is not 1
  Ana lives second from the far end. => Ana is 4 | Ana is 2
  Ana lives at the far left end. => Ana is 1
  Ana lives at one far end. => Ana is {1, 5}`,
);

describeClueTable(
  'the noun after a range, and one particular end, in Japanese',
  `category 名前: 青木, 内田, 上野
ordered 来店時刻: "9時", "9時20分", "9時40分"
ordered 代金: 600円, 700円, 800円
ordered 部屋: 1号室, 2号室, 3号室`,
  `  青木は9時20分に来た人と内田さんの間の額を払った。 => between(代金, 9時20分, 青木, 内田)
  青木は上野と内田の間の値段だ。 => between(代金, 上野, 青木, 内田)
  青木は上野と内田の間の部屋だ。 => between(部屋, 上野, 青木, 内田)
  青木は向こう端の部屋だ。 => [向こう]`,
);

describeClueTable(
  'an item that ends in のみ',
  `category 器: 湯のみ, 徳利, 皿
ordered 重さ: 100g, 200g, 300g`,
  `  徳利は湯のみより重い。 => 重さ(徳利) > 重さ(湯のみ)
  徳利は皿のみより重い。 => [のみ]`,
);

describeClueTable(
  'a gender that every individual has',
  `category Woman: Ana, Bea, Cat, Di
ordered Age: 7, 8, 9, 10
ordered Seat: 1, 2, 3, 4`,
  `  Ana is the oldest of the women. => Ana is 10
  There are two women between Ana and Bea. => distance(Seat, Ana, Bea) = 3`,
);

describeClueTable(
  'a result where only bibs and lanes are numbered',
  `category Name: Ana, Bo, Cy, Di
ordered Bib: 1, 2, 3, 4
ordered Lane: 5, 6, 7, 8`,
  `  Ana finished first. => [first]
  Ana beat Bo. => [beat Bo]
  Ana finished ahead of Bo. => [ahead]
  Ana has a higher-numbered bib than Bo. => Bib(Ana) > Bib(Bo)`,
);

describeClueTable(
  'years before the common era',
  `category Find: coin, vase, mask, ring
ordered Date: "400 BC", "300 BC", "200 BC", "100 BC"`,
  `  The vase dates from 100 years later than the coin. => Date(vase) = Date(coin) - 100
  The vase is 100 years older than the coin. => Date(vase) = Date(coin) + 100`,
);

describeClueTable(
  'days that continue into the next week',
  `category Name: Ana, Bo, Cy, Di
ordered Day: Friday, Saturday, Sunday, Monday`,
  `  Ana came on the last day of the week. => [week]
  Ana came later in the week than Bo. => [week]
  Ana came on the last day of the month. => [month]
  Ana beat Bo. => [beat Bo]
  Ana came on the last day. => Ana is Monday`,
);

describeClueTable(
  'days that continue into the next week, in Japanese',
  `category 名前: けん, みお, そら, りく
ordered 曜日: 金曜日, 土曜日, 日曜日, 月曜日`,
  `  けんは週の最後に出発した。 => [週]
  けんは最後に出発した。 => けん is 月曜日`,
);

describeClueTable(
  'days within one week',
  `category Name: Ana, Bo, Cy, Di
ordered Day: Sunday, Monday, Tuesday, Wednesday`,
  `  Ana came later in the week than Bo. => Day(Ana) > Day(Bo)`,
);

describeClueTable(
  'a restriction in Japanese',
  `category 名前: 青木, 石田, 上野, 江藤
category 職業: 医師, 教師, 画家, 歌手
category ペット: 猫, 犬, 鳥, 亀
ordered 年齢: 30歳, 35歳, 40歳, 45歳`,
  `  青木は医師で猫を飼っている人ではない。 => [人ではない]
  青木は医師で、猫を飼っている人ではない。 => 青木 is 医師; 青木 is not 猫
  青木は女性でいちばん年上だ。 => [女性]
  いちばん年上の女性は医師だ。 => [女性]
  青木より年上の女性は2人いる。 => [女性]
  青木はどの男性よりも年上だ。 => [男性]
  眼鏡の人の中でいちばん若いのは医師だ。 => [眼鏡]
  青木より若い独身者が2人住んでいる。 => [独身者]
  帽子をかぶった人の中でいちばん若いのは医師だ。 => [帽子をかぶった]
  青木は運転手の中でいちばん若い。 => [運転手]
  合唱部でいちばん若い人は猫を飼っている。 => [合唱部]
  いちばん若い住人は猫を飼っている。 => 30歳 is 猫
  青木は石田だけより年上だ。 => [だけ]
  猫好きの女性は医師だ。 => 猫 is 医師
  猫の飼い主と40歳の人は別人で、そのどちらかが医師をしている。 => 猫 is not 40歳; either 猫 is 医師 or 40歳 is 医師
  猫の飼い主と医師は別人で、そのどちらかはいちばん若い。 => 猫 is not 医師; 30歳 is {猫, 医師}`,
);

describeClueTable(
  'shelves that are not in order, in Japanese',
  `category 名前: けん, みお, そら, りく
ordered 順番: 1番目, 2番目, 3番目, 4番目
category 棚: 窓側, 廊下側, 入口, 奥`,
  `  けんの棚は2番目だ。 => [棚]
  けんの棚はいちばん最後だ。 => [いちばん最後]
  けんの順番は2番目だ。 => けん is 2番目`,
);

describeClueTable(
  'a noun that ends in じゃ',
  `category 名前: あやめ, さすけ, はやて (person "にんじゃ")
category ずきん: みどり, むらさき, 茶色
ordered とし: 7さい, 8さい, 9さい`,
  `  みどりの ずきんの にんじゃは 9さいじゃないよ。 => みどり is not 9さい
  あやめさんは 茶色の ずきんの にんじゃより 1さい 年上だよ。 => とし(あやめ) = とし(茶色) + 1`,
);
