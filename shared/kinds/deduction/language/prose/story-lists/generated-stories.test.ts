// Composes stories from independent axes. A list that is taken must have exactly the true items.
import { expect, test } from 'vitest';
import { range } from '../../../../../core/lists';
import { createRandom, pickRandom, toShuffled } from '../../../../../core/random';
import { unwrap } from '../../../../../core/result';
import { splitProse } from '../split-prose';

const STORY_COUNT = 100;

/** The share of the items that the clues mention. */
const MENTION_PERCENT = 75;

/**
 * `head` is a noun that follows the last item and belongs to all. `unit` is written once, after the
 * last item, and belongs to each. `article` and `quotes` surround each item.
 */
const createPool = (items, options = {}) => ({ items: items.split('|'), ...options });

const ENGLISH = {
  names: [
    createPool('Ana|Bo|Cy|Dina|Will|May|James'),
    createPool('Ana|Mary Jane|Cy|Jean-Luc|Zoë|Billy Bob'),
    createPool('Ana Lee|Bo Diaz|Cy O’Neil|Di van Dyke|Ed Smith-Jones|James Wu'),
    createPool('Mr. Fox|Mrs. Hill|Dr. Wu|Miss Day|Prof. Plum|Ms Green'),
    createPool('J. Smith|K. L. Wong|Ann B. Lee|P. Ito|Sam Hill Jr.'),
  ],
  things: [
    createPool('soup|pie|ice cream|hot chocolate|carrot cake|jelly|baked beans|fish fingers'),
    createPool('pizza|curry|fish and chips|salad|beans on toast|stir-fry|shepherd’s pie'),
    createPool('tennis|golf|ice hockey|rock climbing|tug of war|long jump|swimming'),
    createPool('art|French|PE|maths|modern history|English literature'),
    createPool('cat|guinea pig|golden retriever|parrot|German shepherd|stick insect', {
      article: 'a ',
    }),
    createPool('flute|French horn|double bass|tuba|steel drum', { article: 'the ' }),
    createPool('Rome|New York|St. Ives|Rio de Janeiro|Oslo|Isle of Man|Stoke-on-Trent|Cape Town'),
    createPool('Elm Street|Oak Road|St. John’s Lane|Mill Hill|King’s Cross'),
    createPool('War and Peace|Emma|Eat, Pray, Love|The Road|Oh, No!|Of Mice and Men', {
      quotes: '“”',
    }),
    createPool('Up|Me, Myself and I|Jaws|Dr. No|Salt and Pepper', { quotes: '""' }),
    createPool('red|green|dark blue|yellow|white|light brown', { head: ' hat' }),
    createPool('cotton|wool|silk|linen|nylon', { head: ' shirt' }),
    createPool('lemon|coffee|ginger|white chocolate|cherry', { head: ' cake' }),
    createPool('1A|2B|3C|4D|5E'),
  ],
  values: [
    createPool('-12|-2|0|3|15'),
    createPool('−4°C|−1.5°C|0°C|2.5°C|11°C'),
    createPool('0.5 kg|1.25 kg|2 kg|2.5 kg|10 kg'),
    createPool('950|1,000|1,250|12,500|1,000,000'),
    createPool('$0.99|$4.50|$12|$1,200|$1,500.50'),
    createPool('50p|£1|£1.50|£2|£10'),
    createPool('1st|2nd|3rd|4th|5th'),
    createPool('first|second|third|fourth|fifth'),
    createPool('May 4|May 11|June 1|June 8|July 20'),
    createPool('3rd of May|9th of May|1st of June|2nd of July|4th of July'),
    createPool('May 2001|June 2002|July 2003|March 2004|April 2005'),
    createPool('May 4, 2001|June 5, 2002|July 6, 2003|March 7, 2004|April 8, 2005'),
    createPool('9 a.m.|10:30 a.m.|11 a.m.|1 p.m.|2:15 p.m.'),
    createPool('9:00|9:30|10:15|11:00|12:45'),
    createPool('30 minutes|45 minutes|1 hour|1 hour 30 minutes|2 hours'),
    createPool('1/8|1/4|1/3|1/2|3/4'),
    createPool('2|3|5|8|13', { unit: ' km' }),
    createPool('6|7|8|9|10', { unit: ' pm' }),
    createPool('3|5|7|9|11', { head: ' point' }),
  ],
  pluralEnding: 's',
  joiners: [
    [', ', ' and '],
    [', ', ', and '],
    [', ', ' or '],
  ],
  nameFrames: [
    '# met at the fair.',
    'Last Easter, # went away.',
    'On Monday # stayed late.',
    'Friends # share a flat.',
    'The finalists are #.',
    'Some neighbours (#) held a party.',
    'The club’s members—#—met in Bath.',
    'After lunch, # compared notes.',
    'This is a puzzle about #, who live in Leeds.',
  ],
  frames: [
    'They chose #.',
    'They each picked one thing: #.',
    'The options were #, in some order.',
    'Each of them got # on Friday.',
    'They have # respectively.',
    'They wrote down # at the end of the day.',
    'Each had a different result (#).',
    'The judges recorded # but lost the sheet.',
    'They ended up with # and went home.',
  ],
  pairFrames: [
    'They chose # and were given #.',
    'They had #, with #.',
    'They picked #; the cards said #.',
  ],
  clueFrames: [
    '@ chose #.',
    '@ did not get #.',
    'The one with # is not @.',
    'Either @ has # or nobody does.',
  ],
  nameClue: '@ was not last.',
  sentenceSeparator: ' ',
};

const JAPANESE_VALUES = [
  createPool('-5度|-2度|0度|3度|12度'),
  createPool('0.5kg|1.5kg|2kg|2.5kg|10kg'),
  createPool('800円|1,000円|1,500円|2,000円|12,000円'),
  createPool('８．５秒|９．０秒|９．５秒|１０秒|１１秒'),
  createPool('9時|9時30分|10時|10時半|11時15分'),
  createPool('4月1日|5月5日|7月7日|10月10日|12月24日'),
  createPool('1位|2位|3位|4位|5位'),
  createPool('2こ|4こ|6こ|8こ|10こ'),
  createPool('1ぴき|2ひき|3びき|4ひき|6ぴき'),
  createPool('7|8|9|10|11', { unit: '歳' }),
];

const JAPANESE = {
  names: [
    createPool('田中|佐々木|林|小野寺|森'),
    createPool('はると|ゆい|ことは|あやの|かえで|そうた|ともや'),
    createPool('はるとくん|いろはさん|のぞみさん|たくやくん|みなとさん'),
    createPool('Aさん|Bさん|Cさん|Dさん|Eさん'),
    createPool('ケン|マリー|ジョン|アン|トム'),
  ],
  things: [
    createPool('カレー|あげパン|しょうが焼き|うどん|たこ焼き|おにぎり|鳥のから揚げ'),
    createPool('わたがし|たこやき|やきそば|かき氷|りんごあめ|たけのこ'),
    createPool('犬|ねこ|はと|かに|うさぎ|ハムスター|とかげ'),
    createPool('桜|菜の花|あさがお|チューリップ|ひまわり'),
    createPool('なわとび|おにごっこ|すべり台|竹とんぼ|一輪車|ドッジボール'),
    createPool('国語|算数|理科|社会|体育'),
    createPool('海と山|ねこの国|走れ、メロス|はじめての旅|星は歌う', { quotes: '「」' }),
    createPool('赤|青|黄色|緑|むらさき', { head: 'のぼうし' }),
    createPool('ゾウ|キリン|サル|ペンギン|ライオン', { head: 'の絵' }),
    createPool('1A|2B|3C|4D|5E'),
  ],
  values: JAPANESE_VALUES,
  pluralEnding: '',
  joiners: [
    ['、', '、'],
    ['、', '、'],
    ['・', '・'],
    ['と', 'と'],
  ],
  nameFrames: [
    '#の%人が集まりました。',
    '#は、同じクラスです。',
    'ある日、#が出かけました。',
    '日曜日、#の%人は公園へ行きました。',
    'メンバーは#です。',
    '同じ町の#は仲よしです。',
    '%人（#）が話しています。',
  ],
  frames: [
    'えらんだのは#です。',
    'それぞれ#のどれかをえらびました。',
    '答えは、#のいずれかでした。',
    'みんなで#を用意しました。',
    '結果は#で、同じ人はいません。',
    'くじ（#）を引きました。',
    '箱には#が入っています。',
    '広場に集まり、#のうち1つをえらびました。',
  ],
  pairFrames: ['前半は#、後半は#です。', '#をえらび、#を記録しました。'],
  clueFrames: ['@は#をえらんだ。', '@は#ではない。', '#の人は@ではない。', '#は@のものだ。'],
  nameClue: '@は最後ではない。',
  sentenceSeparator: '',
};

const SPACED_KANA = {
  names: [
    createPool('はると|ゆい|ことは|あやの|かえで|そうた|ともや'),
    createPool('はるとくん|いろはさん|のぞみさん|たくやくん|みなとさん'),
  ],
  things: [
    createPool('わたがし|たこやき|やきそば|おにぎり|たけのこ|はんぺん'),
    createPool('いぬ|ねこ|はと|かに|うさぎ|とかげ|かも|やぎ'),
    createPool('はさみ|のり|えのぐ|おりがみ|えはがき|ものさし'),
    createPool('もも|すいか|とまと|じゃがいも|ながねぎ|きのこ'),
    createPool('あか|あお|きいろ|みどり|しろ', { head: 'の ぼうし' }),
    createPool('あかい はな|しろい くも|あおい とり|まるい いし|ながい ひも'),
  ],
  values: JAPANESE_VALUES.slice(-3, -1),
  pluralEnding: '',
  joiners: [
    ['、', '、'],
    ['、 ', '、 '],
    ['と ', 'と '],
  ],
  nameFrames: [
    '#の %にんが います。',
    '#は なかよしです。',
    'あるひ、#が あそびに きました。',
    'おなじ くみの #が はなして います。',
  ],
  frames: [
    'えらんだ ものは #です。',
    'それぞれ #の どれかを えらびました。',
    'みんなで #を かきました。',
    'はこには #が はいって います。',
  ],
  pairFrames: ['あさは #を えらび、ひるは #を えらびました。'],
  clueFrames: ['@は #を えらびました。', '@は #では ありません。', '#の ひとは @では ありません。'],
  nameClue: '@は さいごでは ありません。',
  sentenceSeparator: '',
};

function composeStory(style, random) {
  const pick = (options) => pickRandom(options, random);
  const size = 3 + random(3);
  const pools = [pick(style.names), pick(style.things), pick(style.values)].slice(0, 2 + random(2));
  const lists = pools.map((pool) => {
    const selection = toShuffled(pool.items, random).slice(0, size);
    const items = style.values.includes(pool)
      ? pool.items.filter((item) => selection.includes(item))
      : selection;
    const { article = '', quotes = '', head = '', unit = '' } = pool;
    const forms = items.map((item) => article + quotes.charAt(0) + item + quotes.charAt(1));
    const [separator, conjunction] = pick(style.joiners);
    const ending = head ? head + style.pluralEnding : unit;
    return {
      items: items.map((item) => item + unit),
      mentions: forms.map((form) => form + unit + head),
      text: forms.slice(0, -1).join(separator) + conjunction + forms.at(-1) + ending,
    };
  });
  const [names, ...otherLists] = lists;
  const frames =
    otherLists.length === 2 && random(3) === 0
      ? [pick(style.pairFrames)]
      : otherLists.map(() => pick(style.frames));
  const texts = lists.map(({ text }) => text);
  const story = [pick(style.nameFrames), ...frames]
    .join(style.sentenceSeparator)
    .replace('%', size)
    .replace(/#/g, () => texts.shift())
    .replaceAll('..', '.');
  const selectMentions = ({ mentions }) =>
    mentions.filter((_, index) => index === 1 || random(100) < MENTION_PERCENT);
  const mentionedNames = selectMentions(names);
  const clues = [
    ...otherLists.flatMap(selectMentions).map((mention) =>
      pick(style.clueFrames)
        .replace('#', () => mention)
        .replace('@', pick(mentionedNames)),
    ),
    ...mentionedNames.map((name) => style.nameClue.replace('@', name)),
  ];
  return {
    text: `${story}\n\n${clues.map((clue, index) => `${index + 1}. ${clue}`).join('\n')}`,
    expectedLists: lists.map(({ items }) => items.join('|')),
  };
}

test.each([
  ['English', ENGLISH, 0.8],
  ['Japanese', JAPANESE, 0.85],
  ['spaced kana', SPACED_KANA, 0.88],
])('a list that is taken from a story in %s has the true items', (_, style, minTakenShare) => {
  const random = createRandom(1);
  const results = range(STORY_COUNT).map(() => {
    const { text, expectedLists } = composeStory(style, random);
    const { categories, suggestions } = unwrap(splitProse(text));
    const [takenLists, offeredLists] = [categories, suggestions].map((lists) =>
      lists.map(({ items }) => items.join('|')),
    );
    return { text, expectedLists, takenLists, offeredLists };
  });
  const wrongResults = results.filter(({ takenLists, expectedLists }) =>
    takenLists.some((list) => !expectedLists.includes(list)),
  );
  const takenResults = results.filter(
    ({ takenLists, expectedLists }) => takenLists.length === expectedLists.length,
  );
  expect(wrongResults).toEqual([]);
  expect(takenResults.length / STORY_COUNT).toBeGreaterThan(minTakenShare);
});
