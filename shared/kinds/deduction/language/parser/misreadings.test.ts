// Clues whose plausible reading is wrong. Brackets enclose the unread words.
import { describeClueTable } from '#tests/support/clue-tables';
import { STREET } from '#tests/support/english-declarations';

describeClueTable(
  'a negation, a pronoun or a number of unclear scope',
  STREET,
  `  Ana lives left of Bo, but not necessarily next to him. => House(Ana) < House(Bo)
  Ana lives left of Bo, but not necessarily immediately to the left. => House(Ana) < House(Bo)
  Ana lives left of Bo, but not next to him. => House(Ana) < House(Bo); distance(House, Ana, Bo) != 1
  Ana is not necessarily the baker. => [necessarily]
  Ana was not the baker or owned the cat. => [was not the baker or owned the cat]
  Ana did not own the cat or live in house 2. => Ana is not {cat, 2}
  Ana is not the baker, but she is older than him. => [she] [him]
  Ana is 2 or 3 years older than Bo. => [2 or 3 years older than Bo]`,
);

describeClueTable(
  'a superlative within a set',
  `category Name: Ana, Bo, Cy, Di
category Team: red, red, blue, blue
category Pet: cat, dog, fish, rabbit
ordered Age: 7, 8, 9, 10`,
  `  Ana is the oldest on the red team. => [oldest]
  Ana is the red team's oldest member. => [oldest]
  The youngest on the blue team has the cat. => [youngest]
  The oldest child is on the red team. => 10 is red
  Ana is the oldest and is on the red team. => Ana is 10; Ana is red`,
);

describeClueTable(
  'a part of a set, in Japanese',
  `category 名前: けん, みお, そら, りく
category 組: 赤組, 赤組, 白組, 白組
ordered 年齢: 7歳, 8歳, 9歳, 10歳`,
  `  けんは赤組でいちばん年上だ。 => [いちばん年上]
  けんは赤組で、いちばん年上だ。 => けん is 赤組; けん is 10歳
  けんは赤組のだれよりも年上だ。 => 年齢(けん) > 年齢(赤組)
  けんは赤組のだれかより年上だ。 => けん is 赤組 and 年齢(けん) > 年齢(けん) or みお is 赤組 and 年齢(けん) > 年齢(みお) or そら is 赤組 and 年齢(けん) > 年齢(そら) or りく is 赤組 and 年齢(けん) > 年齢(りく)
  赤組には9歳以上の子もいる。 => けん is {9歳, 10歳} and けん is 赤組 or みお is {9歳, 10歳} and みお is 赤組 or そら is {9歳, 10歳} and そら is 赤組 or りく is {9歳, 10歳} and りく is 赤組`,
);

describeClueTable(
  'a part of a calendar period',
  `category Name: Ana, Bo, Cy, Di
ordered Day: Friday, Saturday, Sunday, Monday
ordered Time: "9:00", "10:00", "11:00", "12:00"
ordered Month: November, December, January, February`,
  `  Ana came at the weekend. => Ana is {Saturday, Sunday}
  Ana came on a weekday. => Ana is {Friday, Monday}
  Ana came later in the day than Bo. => [day]
  Ana was born in the first month of the year. => [year]`,
);

describeClueTable(
  'a place by a score of unknown direction',
  `category Name: Ana, Bo, Cy, Di
ordered Score: 70, 72, 74, 76`,
  `  Ana came second. => Ana is 74 | Ana is 72`,
);

describeClueTable(
  'a place by a score that is better when lower',
  `category Name: Ana, Bo, Cy, Di
ordered Score: 70, 72, 74, 76 (falling "better")`,
  `  Ana came second. => Ana is 72
  Ana finished ahead of Bo. => Score(Ana) < Score(Bo)`,
);

describeClueTable(
  'floors that are not in order',
  `category Name: Ana, Bo, Cy, Di
ordered Rank: 1, 2, 3, 4
category Floor: cellar, lobby, mezzanine, attic`,
  `  Ana lives one floor below Bo. => [one floor below]
  Ana lives on the top floor. => [top]
  Ana ranked higher than Bo. => Rank(Ana) < Rank(Bo)`,
);

describeClueTable(
  'several rooms on each floor',
  `category Name: Ana, Bo, Cy, Di
ordered Room: 101, 102, 201, 202`,
  `  Ana is on the second floor. => [second]
  Ana's room is directly above Bo's. => [directly above]
  Ana is next door to Bo. => [next door to Bo]
  Ana has a higher-numbered room than Bo. => Room(Ana) > Room(Bo)`,
);

describeClueTable(
  'a relation that the name of a category specifies',
  `category Name: Ana, Bo, Cy
category "Forgotten item": torch, map, comb
ordered "Left at": "4:00", "4:15", "4:30"`,
  `  Ana forgot her torch. => Ana is torch
  Ana had forgotten her torch. => Ana is torch
  Ana's forgotten item was not the map. => Ana is not map
  Ana went home before Bo. => Left at(Ana) < Left at(Bo)`,
);

describeClueTable(
  'a quantity whose name is not a lack',
  `category Name: Ana, Bo, Cy
category Diet: vegan, keto, paleo
ordered "Pounds lost": 3, 5, 7`,
  `  Ana had 3. => Ana is 3`,
);

describeClueTable(
  'a size where only prices are ordered',
  `category Name: Ana, Bo, Cy
category Cake: lemon, plum, ginger
ordered Price: $2, $3, $4`,
  `  The lemon cake was bigger than the plum cake. => [bigger]
  Ana had a bigger bill than Bo. => Price(Ana) > Price(Bo)`,
);

describeClueTable(
  'a counter whose sound changes with its number',
  `category 名前: けん, みお, そら
ordered 数: 1ぴき, 2ひき, 3びき`,
  `  けんはみおより2ひき多い。 => 数(けん) = 数(みお) + 2
  けんはみおより1ぴき多い。 => 数(けん) = 数(みお) + 1`,
);

describeClueTable(
  'a subject that ends in a relative position',
  `category Driver: Una, Vik, Wes, Xena
ordered Position: 1, 2, 3, 4
category Destination: Arran, Bute, Coll, Mull`,
  `  Wes isn't going to Mull, and nor is the driver in front of him. => Wes is not Mull; Position(Mull) != Position(Wes) - 1
  Wes isn't going to Mull, and nor is the driver to the left of him. => Wes is not Mull; Position(Mull) != Position(Wes) - 1
  Una is at the front of the queue. => Una is 1`,
);

describeClueTable(
  'the person before another, in Japanese',
  `category 選手: A, B, C, D
ordered 順位: 1位, 2位, 3位, 4位
category 色: 赤, 青, 白, 黒`,
  `  Dの前の人は赤ではない。 => 順位(赤) != 順位(D) - 1 | 順位(赤) >= 順位(D)
  Dより前の人は赤ではない。 => 順位(赤) >= 順位(D)`,
);

describeClueTable(
  'a state at a time, and a reading that is true or false by itself',
  `category Name: Ana, Bo, Cy
ordered Day: Monday, Tuesday, Thursday
category Pet: cat, dog, fish`,
  `  Ana still had not got hers back on Tuesday. => [still] [back]
  Ana got hers back. => [back]
  Ana did not come on both Monday and Tuesday. => [Ana did not come on both Monday and Tuesday.]
  Ana came on Monday but not on Monday. => [Ana came on Monday but not on Monday.]
  If Ana owns the cat, she doesn't own the dog. => [If Ana owns the cat, she doesn't own the dog.]
  If Ana owns the cat, Bo doesn't own the dog. => if Ana is cat then Bo is not dog`,
);

describeClueTable(
  'a state in a year, and the opposite of a relation, in Japanese',
  `category 名前: けん, みお, そら
ordered 入居年: 2018年, 2020年, 2022年
category もらったもの: ノート, ハンカチ, クッキー`,
  `  けんは2020年には住んでいなかった。 => [には]
  けんはノートを用意しました。 => [用意]
  けんはノートをもらいました。 => けん is ノート`,
);

describeClueTable(
  'a possession of the winner, and the least spending',
  `category Name: Ana, Bo, Cy
ordered Place: 1st, 2nd, 3rd
category Snack: apple, banana, flapjack
ordered 金額: 100円, 200円, 300円`,
  `  The winner's snack was not an apple or a banana. => 1st is not {apple, banana}
  いちばんお金を使わなかったのはAnaだ。 => 100円 is Ana
  いちばんお金を使ったのはAnaだ。 => 300円 is Ana`,
);
