import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { splitProse } from './split-prose';
import { findStoryLists } from './story-lists/find-lists';

const CLUES = '1. Ana brought the pie.\n2. Bo did not bring the soup.';

const splitStory = (story, clues = CLUES) => unwrap(splitProse(`${story}\n\n${clues}`));

const formatLists = (lists) => lists.map(({ name, items }) => `${name}: ${items.join(' ')}`);

test.each([
  [
    'Three keepers (Ana, Bo and Cy) each brought a different dish (soup, pie or cake), and paid $2, $4 and $6.',
    `${CLUES}\n3. Cy paid more than Bo.`,
    ['Keepers: Ana Bo Cy', 'Dish: soup pie cake', 'Amount: $2 $4 $6'],
  ],
  [
    'There was soup, pie and cake. The cooks: Ana, Bo and Cy.',
    CLUES,
    ['Cooks: Ana Bo Cy', 'Food: soup pie cake'],
  ],
  [
    'Of Ana, Bo and Cy, each likes soup, pie or cake.',
    CLUES,
    ['Name: Ana Bo Cy', 'Food: soup pie cake'],
  ],
  [
    'あかり、けんた、さくらの3人は、別の食べ物(たこ焼き、焼きそば、かき氷)を買いました。使ったお金は300円、400円、500円のどれかです。',
    '①けんたはたこ焼きを買った。\n②さくらは焼きそばを買わなかった。\n③あかりは300円使った。',
    ['名前: あかり けんた さくら', '食べ物: たこ焼き 焼きそば かき氷', 'お金: 300円 400円 500円'],
  ],
  [
    'Ana, Bo and Cy each brought a different dish (soup, pie, carrot cake) from a different town (Oban, Rye, St Ives).',
    `${CLUES}\n3. Cy is from Rye.`,
    ['Name: Ana Bo Cy', 'Dish: soup pie carrot cake', 'Town: Oban Rye St Ives'],
  ],
  [
    'Ana, Bo and Cy each brought one thing: a soup, a pie, a cake. Their scores were 70, 80, 90.',
    `${CLUES}\n3. Cy had the highest score.`,
    ['Name: Ana Bo Cy', 'Food: soup pie cake', 'Scores: 70 80 90'],
  ],
  [
    'Ana, Bo and Cy live at No. 1, No. 2 and No. 3.',
    '1. Ana lives next to Bo.\n2. Cy does not live next to Ana.',
    ['Name: Ana Bo Cy', 'Number: No. 1 No. 2 No. 3'],
  ],
  [
    'あおい・いつき・うみの三人は、ゾウ・キリン・ペンギンの世話を、月曜日・火曜日・水曜日にしました。',
    '①あおいはゾウの世話をしていない。\n②うみは月曜日だ。',
    [
      '名前: あおい いつき うみ',
      'カテゴリー 2: ゾウ キリン ペンギン',
      '曜日: 月曜日 火曜日 水曜日',
    ],
  ],
  [
    'Ana, Bo and Cy met in Bath, Somerset, England. They had soup, pie and hot chocolate, and wore red, blue and green shorts.',
    `${CLUES}\n3. Cy had hot chocolate.\n4. Bo wore green shorts or red shorts.`,
    ['Name: Ana Bo Cy', 'Food: soup pie hot chocolate', 'Colour: red blue green'],
  ],
  [
    'Ana, Bo and Cy play the French horn, the double bass and the steel drum. They are 8, 9 and 10 years old, and use room 1, room 2 and room 3.',
    '1. Ana plays the steel drum.\n2. Bo is older than Cy.\n3. Cy uses room 2.',
    [
      'Name: Ana Bo Cy',
      'Category 2: French horn double bass steel drum',
      'Age: 8 9 10',
      'Room: 1 2 3',
    ],
  ],
])('the lists in %j are its categories', (story, clues, expected) => {
  const { categories, suggestions } = splitStory(story, clues);
  expect([formatLists(categories), suggestions]).toEqual([expected, []]);
});

test.each([
  ['differ in length', 'Ana, Bo, Cy and Di brought soup, pie and cake.', 2],
  [
    'include one that no clue uses',
    'Ana, Bo and Cy brought soup, pie and cake. They felt tired, cold and hungry.',
    3,
  ],
])('lists that %s are only suggested', (_, story, expectedCount) => {
  const { categories, suggestions } = splitStory(story);
  expect([categories, suggestions.length]).toEqual([[], expectedCount]);
});

test.each([
  ['each chose one event: sack race, relay or darts', 'relay', 'sack race|relay|darts'],
  ['ate ice cream, cake and jelly', 'ice cream', 'ice cream|cake|jelly'],
  ['ate fish and chips, pizza and curry', 'fish and chips', 'fish and chips|pizza|curry'],
  ['like tennis, golf and ice hockey best', 'ice hockey', 'tennis|golf|ice hockey'],
  ['had tea, milk and hot chocolate at the cafe', 'tea', 'tea|milk|hot chocolate'],
  ['wore bright red, blue and green hats', 'red', 'red|blue|green'],
  ['used red, blue and green paint', 'red', 'red|blue|green'],
  ['are eating soup, pie and cake together', 'pie', 'soup|pie|cake'],
  ['each eats ice cream, cake or jelly', 'ice cream', 'ice cream|cake|jelly'],
  ['wear small, medium and large size', 'small', 'small|medium|large'],
  ['each like soup, pie or cake', 'pie', 'soup|pie|cake'],
])('the first and last items of %j are whole', (predicate, mention, expected) => {
  const clues = `1. Ana has ${mention}.\n2. Bo does not have ${mention}.`;
  const { categories } = splitStory(`Ana and Bo and Cy ${predicate}.`, clues);
  expect(categories.map(({ items }) => items.join('|'))).toEqual(['Ana|Bo|Cy', expected]);
});

test.each([
  [
    'AさんとBさんとCさんは、犬、ねこ、うさぎのどれかをかっています。',
    'Aさん Bさん Cさん',
    '犬 ねこ うさぎ',
  ],
  [
    'はるとさんとゆいさんとそうたさんは、カレー、あげパン、うどんのうち、それぞれちがうものがすきです。',
    'はるとさん ゆいさん そうたさん',
    'カレー あげパン うどん',
  ],
  [
    'はるととゆいとそうたは、犬とねことうさぎをかっています。',
    'はると ゆい そうた',
    '犬 ねこ うさぎ',
  ],
  [
    'いろはさん、ゆいさん、りくさんは、しょうが焼き、うどん、カレーを食べました。',
    'いろはさん ゆいさん りくさん',
    'しょうが焼き うどん カレー',
  ],
  [
    'けん、まい、りくの3人です。公園でブランコ、すべり台、ジャングルジムであそびました。',
    'けん まい りく',
    'ブランコ すべり台 ジャングルジム',
  ],
  ['けん、まい、りくの3人です。すきな色は赤、青、黄色です。', 'けん まい りく', '赤 青 黄色'],
  ['けん、まい、りくは、お茶、水、牛乳を飲みました。', 'けん まい りく', 'お茶 水 牛乳'],
  ['AとBとCは、国語や算数や理科がすきです。', 'A B C', '国語 算数 理科'],
  [
    'けん、まい、りくの3人です。おやつはグミ、せんべい、チョコで、みんなちがいます。',
    'けん まい りく',
    'グミ せんべい チョコ',
  ],
  [
    'ある日、けん、まい、りくは、それぞれ、たこやき、やきそば、わたがしを買いました。',
    'けん まい りく',
    'たこやき やきそば わたがし',
  ],
  [
    'けん、まい、りくは、赤、青、白がすきです。けんと赤とまいの組を当てましょう。',
    'けん まい りく',
    '赤 青 白',
  ],
])('the lists in %j have whole items', (story, ...expected) => {
  const [names, things] = expected.map((list) => list.split(' '));
  const clues = `①${names[0]}は${things[0]}です。\n②${names[1]}は${things[1]}ではありません。`;
  expect(splitStory(story, clues).categories.map(({ items }) => items)).toEqual([names, things]);
});

test.each([
  [
    'Ana, Bo and Cy live on Elm Street, Oak Road and St. John’s Lane.',
    'Elm Street|Oak Road|St. John’s Lane',
  ],
  ['Ana, Bo and Cy climbed Mt. Fuji, Mt. Cook and Ben Nevis.', 'Mt. Fuji|Mt. Cook|Ben Nevis'],
  [
    'Ana, Bo and Cy saw New York City, Rome and Rio de Janeiro.',
    'New York City|Rome|Rio de Janeiro',
  ],
  [
    'Ana, Bo, Cy and Di each keep a light: Gull Point, Ness, St. Anne’s and Mull.',
    'Gull Point|Ness|St. Anne’s|Mull',
    'Ana|Bo|Cy|Di',
  ],
  ['けん、まい、りくの3人です。色はあか、あお、しろです。', 'あか|あお|しろ', 'けん|まい|りく'],
  ['The three cooks, Ana, Bo and Cy, grow figs, plums and pears.', 'figs|plums|pears'],
  [
    'Ana, Bo and Cy saw a barn owl, a wren and a great crested grebe.',
    'barn owl|wren|great crested grebe',
  ],
  [
    'Ana, Bo and Cy have jobs walking dogs, washing cars and mowing lawns.',
    'walking dogs|washing cars|mowing lawns',
  ],
  ['Ana, Bo and Cy slept in a tent, a yurt and a camper van.', 'tent|yurt|camper van'],
  ['Ana, Bo and Cy go by bus, by train and by bike.', 'bus|train|bike'],
  [
    'けさ、けん、まい、このみは、パン、ごはん、バナナを食べました。',
    'パン|ごはん|バナナ',
    'けん|まい|このみ',
  ],
  [
    'けん、まい、りくの3人です。家は横浜、神戸、さいたまである。',
    '横浜|神戸|さいたま',
    'けん|まい|りく',
  ],
  ['On Monday Ana, Bo and Cy ate figs, plums and pears.', 'figs|plums|pears'],
  [
    'Ana, Bo and Cy ate figs, plums and pears. At Hill School Ana, Bo and Cy met.',
    'figs|plums|pears',
  ],
  ['On Monday, Ana, Bo and Cy ate figs, plums and pears.', 'figs|plums|pears'],
  ['Last Easter, Ana, Bo and Cy saw Rome, Oslo and Bern.', 'Rome|Oslo|Bern'],
  ['In Paris, Ana, Bo and Cy studied art, music and PE.', 'art|music|PE'],
  ['Ana, Bo and Cy cook. On Monday, Tuesday and Friday they take turns.', 'Monday|Tuesday|Friday'],
  ['Ana, Bo and Cy study French, maths and history.', 'French|maths|history'],
  ['Ana, Bo and Cy bought a TV, a radio and an iPad.', 'TV|radio|iPad'],
  [
    'Ana, Bo and Cy ate figs, plums and pears. They went to Rome, sang and left.',
    'figs|plums|pears',
  ],
  [
    'Ana, Bo and Cy ate figs, plums and pears. They thanked Ana, sang and left.',
    'figs|plums|pears',
  ],
  [
    'Ana, Bo, Cy and Di study French, maths, art and history.',
    'French|maths|art|history',
    'Ana|Bo|Cy|Di',
  ],
  [
    '月曜日、けん、まい、りくの3人は、りんご、みかん、ももを食べました。',
    'りんご|みかん|もも',
    'けん|まい|りく',
  ],
  ['けん、まい、りくの3人です。さいた数は2こ、4こ、6こです。', '2こ|4こ|6こ', 'けん|まい|りく'],
  [
    'けん、まい、りく、ゆいの4人です。色は赤、青、白、むらさきです。',
    '赤|青|白|むらさき',
    'けん|まい|りく|ゆい',
  ],
])('%j lists %s', (story, expectedItems, expectedNames = 'Ana|Bo|Cy') => {
  const [names, items] = [expectedNames, expectedItems].map((list) => list.split('|'));
  const clues = `1. ${names[0]} has ${items[1]}.\n2. ${names[1]} does not have ${items[0]}.`;
  expect(splitStory(story, clues).categories.map((list) => list.items)).toEqual([names, items]);
});

test.each([
  ['Ana, Bo and Cy ate ice cream, cake and jelly.', 'ice cream|cake|jelly'],
  ['Ana, Bo and Cy chose cotton, wool and silk thread.', 'cotton|wool|silk thread'],
  ['Ana, Bo and Cy say that their books cover art, music and history.', 'cover art|music|history'],
  ['Ana、Bo、Cyは、水族館、遊園地、科学はく物館へ行きました。', '水族館|遊園地|科学はく物館'],
  ['Ana、Bo、Cyは、赤い、青い、白いかさを買いました。', '赤い|青い|白いかさ'],
  ['Ana、Bo、Cyは、ゾウ、キリン、サルの世話をします。', 'ゾウ|キリン|サル'],
])('%j is only offered, if no clue shows the extent of an item', (story, expectedItems) => {
  const middleItem = expectedItems.split('|')[1];
  const { categories, suggestions } = splitStory(
    story,
    `1. Ana has ${middleItem}.\n2. Bo is not Cy.`,
  );
  expect(categories).toEqual([]);
  expect(suggestions.map(({ items }) => items.join('|'))).toEqual(['Ana|Bo|Cy', expectedItems]);
});

test.each([
  ['They are aged 7, 8 and 9 years.', 'Age: 7 8 9'],
  ['They took 20, 30 and 40 minutes to throw.', ': 20 minutes 30 minutes 40 minutes'],
  ['They were 1, 2 and 3 days late.', ': 1 day 2 days 3 days'],
  ['They left on May 4, 11 and 18.', ': May 4 May 11 May 18'],
  ['They left at 11, 12 and 1 pm.', ': 11 12 1 pm'],
  ['たん生日は4月、7月、12月です。', 'たん生日: 4月 7月 12月'],
  ['帰った時刻は午後4時、4時30分、5時です。', '時刻: 午後4時 午後4時30分 午後5時'],
])('the list in %j is %j', (story, expected) => {
  expect(formatLists(findStoryLists(story))).toEqual([expected]);
});

test('a list of another length that no clue uses is part of the narrative', () => {
  const story = 'Ana, Bo and Cy brought soup, pie and cake. They felt tired, cold, wet and hungry.';
  expect(splitStory(story).categories).toHaveLength(2);
});

test.each([
  'Each has a different dish, drink and hat.',
  'Can you work out each child’s dish, drink and hat?',
])('the headings in %j are no category', (sentence) => {
  const story = `Ana, Bo and Cy brought soup, pie and cake. ${sentence}`;
  expect(splitStory(story, `${CLUES}\n3. Cy’s dish is hot.`).categories).toHaveLength(2);
});

test('a list that is an adverbial as a whole keeps its first item', () => {
  const story = 'In Rome, Oslo, Bern and Riga, Ana, Bo and Cy sang.';
  expect(formatLists(splitStory(story).suggestions)).toContain(': Rome Oslo Bern Riga');
});

test('a name and the verbs after it are not a list', () => {
  const story = 'Ana, Bo and Cy ate soup, pie and cake. They flew to Rome, slept and ate.';
  const { categories } = splitStory(story, `${CLUES}\n3. Cy ate the cake in Rome.`);
  expect(formatLists(categories)).toEqual(['Name: Ana Bo Cy', 'Food: soup pie cake']);
});

test.each(['Ana Lee', 'New York City', 'St. Ana Lee', 'a red hat'])(
  'a run of %j with no conjunction does not backtrack exponentially',
  (item) => {
    expect(splitStory(`We saw ${`${item}, `.repeat(40)}too.`).categories).toEqual([]);
  },
);

test.each([
  ['The temperatures were -2, 0 and 3.', '-2|0|3'],
  ['It was −2°C, 0°C and 3°C.', '−2°C|0°C|3°C'],
  ['They ate 1/2, 1/3 and 1/4.', '1/2|1/3|1/4'],
  ['They weighed 1.5 kg, 2 kg and 2.5 kg.', '1.5 kg|2 kg|2.5 kg'],
  ['They scored 1 point, 2 points and 5 points.', '1 point|2 points|5 points'],
  ['They are 7 years old, 8 years old and 9 years old.', '7|8|9'],
  ['They left at 9 am, 10 am and 11 am.', '9 am|10 am|11 am'],
  ['They left at 9:30 am, 10:00 am and 1:15 pm.', '9:30 am|10:00 am|1:15 pm'],
  ['They were born on May 4, May 11 and June 1.', 'May 4|May 11|June 1'],
  ['They were born on May 4, May 11 and May 18.', 'May 4|May 11|May 18'],
  ['They were born on 4 May, 11 May and 1 June.', '4 May|11 May|1 June'],
  ['気おんは-2度、0度、3度です。', '-2度|0度|3度'],
  ['にもつは1.5kg、2kg、2.5kgです。', '1.5kg|2kg|2.5kg'],
  ['ねだんは1,000円、1,500円、2,000円です。', '1,000円|1,500円|2,000円'],
  [
    'ねだんは１，０００円、１，５００円、１２，０００円です。',
    '１，０００円|１，５００円|１２，０００円',
  ],
  ['点数は１０，５０，１００です。', '１０|５０|１００'],
  ['きろくは８．５秒、９．０秒、９．５秒です。', '８．５秒|９．０秒|９．５秒'],
  ['時こくは9:00、9:30、10:00です。', '9:00|9:30|10:00'],
  ['りょうは1/2こ、1/3こ、1/4こです。', '1/2こ|1/3こ|1/4こ'],
])('finds one list of whole values in %s', (story, expectedItems) => {
  expect(findStoryLists(story).map(({ items }) => items.join('|'))).toEqual([expectedItems]);
});

test.each([
  ['cat, dog and fish', 'Ana has the cat.', 'Animal'],
  ['tea, coffee and milk', 'Ana has tea.', 'Drink'],
  ['tea, coffee and cake', 'Ana has tea.', 'Category 2'],
  ['犬、猫、亀', 'Anaは犬を飼っていません。', '動物'],
])('names the list %j by the topic of its items', (list, clue, expectedName) => {
  const story = list.includes('、')
    ? `Ana、Bo、Cyは、${list}を飼っています。`
    : `Ana, Bo and Cy have ${list}.`;
  expect(splitStory(story, `1. ${clue}\n2. ${clue}`).categories[1].name).toBe(expectedName);
});
