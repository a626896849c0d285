// The wordings of the built-in themes, read as they are when pasted: without the themes' phrases.
import { describeClueTable } from '#tests/support/clue-tables';

describeClueTable(
  'the measure of an event',
  `category Name: Ana, Bo, Cy, Di
ordered Floor: 1, 2, 3, 4
ordered Age: 21, 22, 23, 24
ordered Year: 2011, 2012, 2013, 2014
ordered Score: 50, 55, 60, 65`,
  `  Ana was born sometime between Bo and Cy. => between(Age, Bo, Ana, Cy)
  Ana arrived between Bo and Cy. => between(Year, Bo, Ana, Cy)
  Ana and Bo finished 10 points apart. => distance(Score, Ana, Bo) = 10
  Ana lives between Bo and Cy. => between(Floor, Bo, Ana, Cy)
  Ana and Bo have ages that differ by exactly 2. => distance(Age, Ana, Bo) = 2`,
);

describeClueTable(
  'places, partners and neighbours',
  `category Name: Ana, Bo, Cy, Di
ordered Place: 1st, 2nd, 3rd, 4th
category Colour: red, blue, green, pink
category Robot: Rusty, Bolt, Chip, Dot`,
  `  Ana won, in red. => Ana is 1st; Ana is red
  Ana won in red. => Ana is 1st; Ana is red
  Ana finished immediately ahead of or behind Bo. => Place(Ana) = Place(Bo) - 1 or Place(Ana) = Place(Bo) + 1
  Ana is Rusty's partner. => Ana is Rusty
  Ana is Bo's partner. => [Ana is Bo's partner.]
  The neighbour who came 2nd is Ana. => 2nd is Ana`,
);

describeClueTable(
  'words that restate a category, in Japanese',
  `category 名前: 青木, 井上, 上田
ordered 滞在日数: 10日, 20日, 30日
ordered 貝がら: 1こ, 2こ, 3こ
ordered 金額: 千円, 二千円, 一万円
category 席: 窓, 鏡, 階段
category ロボット: ピコ, ポンタ, ラン`,
  `  滞在30日の人は青木だ。 => 30日 is 青木
  青木は30日前から滞在している。 => 青木 is 30日
  窓のそばの客は青木だ。 => 窓 is 青木
  青木は井上より貝がらが1こ多い。 => 貝がら(青木) = 貝がら(井上) + 1
  青木は井上より千円多く払った。 => 金額(青木) = 金額(井上) + 1000
  青木はピコの相棒だ。 => 青木 is ピコ
  青木は井上の相棒だ。 => [相棒]`,
);
