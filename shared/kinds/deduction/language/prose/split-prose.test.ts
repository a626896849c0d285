import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCaseText } from '#tests/support/cases';
import { formatParseError } from '#tests/support/parse-errors';
import {
  CATEGORY_LAYOUTS,
  CLUE_LAYOUTS,
  formatDocument,
  PROSE_ANSWERS,
  splitIntoParts,
} from '#tests/support/prose';
import { unwrap } from '../../../../core/result';
import { MAX_PROSE_LENGTH } from '../../../../text/prose';
import { splitProse } from './split-prose';

const CASE_NAMES = Object.keys(PROSE_ANSWERS);
const readCase = (name) => readCaseText(`prose/${name}.txt`);
const splitLines = (...lines) => unwrap(splitProse(lines.join('\n')));
const getItems = (lists) => Object.fromEntries(lists.map(({ name, items }) => [name, items]));
const getClues = ({ clues }) => clues.map(({ text }) => text);

const LISTS = 'Name: Ana, Bo, Cy\nPet: cat, dog, fish';
const CLUES = ['Ana has the cat.', 'Bo does not have the dog.'];
const NUMBERED_CLUES = `1. ${CLUES[0]}\n2. ${CLUES[1]}`;
const ITEMS = { Name: ['Ana', 'Bo', 'Cy'], Pet: ['cat', 'dog', 'fish'] };

test.each(CASE_NAMES)('%s has the categories and the number of clues of its key', (name) => {
  const { clue_count: clueCount, solution } = PROSE_ANSWERS[name];
  const text = readCase(name);
  const { title, categories, clues } = unwrap(splitProse(text));
  const lines = text.split('\n');
  expect(title).toBe(lines[0]);
  expect(categories.map(({ name, items }) => [name, items.toSorted()])).toEqual(
    Object.keys(solution[0]).map((key) => [key, solution.map((row) => row[key]).sort()]),
  );
  expect(clues).toHaveLength(clueCount);
  for (const clue of clues) expect(lines[clue.line - 1].slice(-clue.text.length)).toBe(clue.text);
});

test('the layout of a document does not change its parts', () => {
  const layouts = fc.record({
    categoryLayout: fc.constantFrom(...Object.keys(CATEGORY_LAYOUTS)),
    clueLayout: fc.constantFrom(...Object.keys(CLUE_LAYOUTS)),
    hasHeading: fc.boolean(),
    areCluesFirst: fc.boolean(),
    width: fc.option(fc.integer({ min: 44, max: 80 })),
  });
  const removeSpaces = (parts) => JSON.parse(JSON.stringify(parts).replaceAll(' ', ''));
  fc.assert(
    fc.property(fc.constantFrom(...CASE_NAMES), layouts, (name, layout) => {
      const parts = splitIntoParts(readCase(name));
      expect(removeSpaces(splitIntoParts(formatDocument(parts, layout)))).toEqual(
        removeSpaces(parts),
      );
    }),
    { numRuns: 100 },
  );
});

describe('categories', () => {
  test.each([
    ['$900, $1,200, $10,000', ['$900', '$1,200', '$10,000']],
    ['100,200,300', ['100', '200', '300']],
    ['900円、1,050円、1,200円', ['900円', '1,050円', '1,200円']],
    ['ham, pie, and soup.', ['ham', 'pie', 'soup']],
    ['ham, pie and soup', ['ham', 'pie', 'soup']],
    ['ham, pie, mac and cheese', ['ham', 'pie', 'mac and cheese']],
    ["Mrs. O'Neil, Jean-Luc Picard, Acme Inc.", ["Mrs. O'Neil", 'Jean-Luc Picard', 'Acme Inc.']],
    ['4 ft., 5 ft., 6 ft.', ['4 ft.', '5 ft.', '6 ft.']],
    ['9:45 am, 11:15 am, 1 pm', ['9:45 am', '11:15 am', '1 pm']],
    ['"Love Is Blind", “Yes, Minister”, Up', ['Love Is Blind', 'Yes, Minister', 'Up']],
    ['Paris, Texas; Rome; Oslo', ['Paris, Texas', 'Rome', 'Oslo']],
    ['red, green,\nblue', ['red', 'green', 'blue']],
    ['Monday to Wednesday', ['Monday', 'Tuesday', 'Wednesday']],
    ['1～3階', ['1階', '2階', '3階']],
    ['A–C', ['A', 'B', 'C']],
    ['Ana, Bo, Cy', ['Ana', 'Bo', 'Cy']],
  ])('the list %j has its printed labels', (list, items) => {
    const draft = splitLines(LISTS, `Other: ${list}`, NUMBERED_CLUES);
    expect(getItems(draft.categories)).toEqual({ ...ITEMS, Other: items });
    expect(getClues(draft)).toEqual(CLUES);
  });

  test.each([
    [
      'commas',
      'Name,Pet\nAna,cat\nBo,dog\nCy,fish\n,\n"Ana has the cat.",\nBo does not have the dog.,',
    ],
    [
      'stray spaces and an empty row',
      `Name\tPet\n Ana \tcat\n\t\nBo\tdog\nCy\tfish\n\n${NUMBERED_CLUES}`,
    ],
    ['numbered rows', `#\tName\tPet\n1\tAna\tcat\n2\tBo\tdog\n3\tCy\tfish\n\n${NUMBERED_CLUES}`],
    ['spaces', `Name Pet\nAna cat\nBo dog\nCy fish\n\n${NUMBERED_CLUES}`],
    [
      'lists in cells',
      `| Category | Items |\n|---|---|\n| Name | Ana, Bo, Cy |\n| Pet | cat, dog, fish |\n\n| # | Clue |\n|---|---|\n| 1 | ${CLUES[0]} |\n| 2 | ${CLUES[1]} |`,
    ],
    ['one line', `Name: Ana, Bo, Cy. Pet: cat, dog, fish. Clues: ${CLUES.join(' ')}`],
  ])('a table with %s is read', (_, text) => {
    const draft = splitLines(text);
    expect([getItems(draft.categories), getClues(draft), draft.intro]).toEqual([ITEMS, CLUES, '']);
  });

  test('a category of another size is kept, so that it is reported', () => {
    expect(getItems(splitLines(LISTS, 'Age: 7, 8', NUMBERED_CLUES).categories).Age).toEqual([
      '7',
      '8',
    ]);
  });

  test('testimony, remarks and a clue with a list are not categories', () => {
    const clues = [
      'Ana: "I have no cat, dog or hat."',
      'Bo: not dog, not fish, not cat',
      'These differ: Ana, the dog owner, Cy.',
    ];
    const draft = splitLines('Note: short, easy, fun', '', LISTS, '', ...clues);
    expect([getItems(draft.categories), getClues(draft)]).toEqual([ITEMS, clues]);
  });

  test('the names come first', () => {
    const { categories } = splitLines(
      'Age: 7, 8, 9',
      'Pet: cat, dog, fish',
      'Owner: Ana, Bo, Cy',
      NUMBERED_CLUES,
    );
    expect(categories.map(({ name }) => name)).toEqual(['Owner', 'Age', 'Pet']);
  });

  test.each([
    [
      'Ana, Bo and Cy own a cat, a dog and a fish, in houses numbered 1 to 3.',
      ['Ana Bo Cy', 'cat dog fish', '1 2 3'],
    ],
    ['太郎、花子、次郎の3人は、犬、猫、鳥のどれかを飼っています。', ['太郎 花子 次郎', '犬 猫 鳥']],
    [
      'あおい、けん、さきの3人が います。おやつは、ぷりん、だんご、せんべいです。',
      ['あおい けん さき', 'ぷりん だんご せんべい'],
    ],
    [
      'あるひ、はれて、はるとくん、ゆいさん、そうたくんは あそびました。',
      ['はるとくん ゆいさん そうたくん'],
    ],
    [
      'Ana, Bo and Cy ran a race, finishing first, second and third.',
      ['Ana Bo Cy', 'first second third'],
    ],
    [
      'Last Sunday, Ana, Bo and Cy wore red, blue and green, in lanes 1, 2 and 3.',
      ['Ana Bo Cy', 'red blue green', '1 2 3'],
    ],
    ['Ana, Bo, Cy and Di wore red, blue or green.', ['Ana Bo Cy Di', 'red blue green']],
    ['それぞれ違うペット（うさぎ、犬、猫、ハムスター）がいます。', ['うさぎ 犬 猫 ハムスター']],
  ])('the lists in %j are found', (story, expected) => {
    const draft = splitLines(story, '', NUMBERED_CLUES);
    const lists = [...draft.categories, ...draft.suggestions];
    expect(lists.map(({ items }) => items.join(' '))).toEqual(expected);
    expect(getClues(draft)).toEqual(CLUES);
  });

  test.each([
    [`${LISTS}\nmammals: cat, dog`, { mammals: ['cat', 'dog'] }],
    [
      'Name: Ana (girl), Bo (boy), Cy (boy)\nPet: cat, dog, fish',
      { girl: ['Ana'], boy: ['Bo', 'Cy'] },
    ],
    [`The two boys are Bo and Cy.\n\n${LISTS}`, { boys: ['Bo', 'Cy'] }],
    [`男性はBo、Cyで、女性はAnaである。\n\n${LISTS}`, { 男性: ['Bo', 'Cy'], 女性: ['Ana'] }],
    [`Bo and Cy are pupils.\n\n${LISTS}`, {}],
  ])('%j declares the groups %j', (text, groups) => {
    const draft = splitLines(text, NUMBERED_CLUES);
    expect([getItems(draft.categories), getItems(draft.groups)]).toEqual([ITEMS, groups]);
  });
});

describe('clues', () => {
  test.each([
    ['1.Ana has the cat\n2.Bo is 7\n4.Cy is 8', ['Ana has the cat', 'Bo is 7', 'Cy is 8']],
    [
      '1.\nAna is at No. 2. She has the cat.\n2.\nCy is in house\n3.',
      ['Ana is at No. 2. She has the cat.', 'Cy is in house 3.'],
    ],
    [
      '1 Ana paid\n2 dollars more.\n2 Bo paid\n2.5 times as much.',
      ['Ana paid 2 dollars more.', 'Bo paid 2.5 times as much.'],
    ],
    ['Ⅰ　Anaは猫。\nⅡ　Boは犬。', ['Anaは猫。', 'Boは犬。']],
    ['問1　Anaは猫。\n問2　Boは犬。', ['Anaは猫。', 'Boは犬。']],
    [`${NUMBERED_CLUES}\nQ1. Who has the dog?\nQ2. Who has the fish?`, CLUES],
    ['1．Anaは猫。\n2．１番はBo。', ['Anaは猫。', '１番はBo。']],
    [
      'Ana has the cat. Mr. Bo has a pet. It is the dog.',
      ['Ana has the cat.', 'Mr. Bo has a pet. It is the dog.'],
    ],
    [
      'Ana「猫です。犬ではありません。」\nBo「犬です。」',
      ['Ana「猫です。犬ではありません。」', 'Bo「犬です。」'],
    ],
    [
      'The tallest is not the oldest.\nAna has the cat.',
      ['The tallest is not the oldest.', 'Ana has the cat.'],
    ],
    ['1. Ana has the cat.\n\nAlso, Bo has the dog.', ['Ana has the cat.', 'Also, Bo has the dog.']],
  ])('%j is split into its clues', (text, clues) => {
    expect(getClues(splitLines(LISTS, '', text))).toEqual(clues);
  });

  test('the story is separated from unnumbered clues in its paragraph', () => {
    const story = 'Ana, Bo and Cy own a cat, a dog and a fish.';
    const draft = splitLines(`${story} ${CLUES.join(' ')} Who has the fish?`);
    expect([draft.intro, getClues(draft), draft.question]).toEqual([
      story,
      CLUES,
      'Who has the fish?',
    ]);
  });

  test('the options of a question are not clues', () => {
    const draft = splitLines(
      '確実にいえるのはどれか。',
      LISTS,
      'ア　Anaはcatだ。',
      'イ　Boはdogだ。',
      '1　Cyはcatだ。',
      '2　Cyはfishだ。',
    );
    expect(getClues(draft)).toEqual(['Anaはcatだ。', 'Boはdogだ。']);
    expect(draft.question).toBe('1　Cyはcatだ。2　Cyはfishだ。');
  });
});

test('a quoted mail keeps its headers and its answer from the pupils', () => {
  const mail = `From: jo@example.org\nSubject: Pets\n\nThree friends have three different\npets.\n\n${LISTS}\n\n${NUMBERED_CLUES}\n\nWho has the fish?\n\nAnswer:\nAna: cat, 7, red`;
  const draft = splitLines(mail.replace(/^/gm, '> '));
  expect(draft).toMatchObject({
    title: 'Pets',
    intro: 'Three friends have three different pets.',
    question: 'Who has the fish?',
    notes: ['From: jo@example.org', 'Answer:', 'Ana: cat, 7, red'],
  });
  expect([getItems(draft.categories), getClues(draft)]).toEqual([ITEMS, CLUES]);
});

test('no word of a document is lost, however it is punctuated', () => {
  const separators = [
    ' ',
    ' ',
    ', ',
    '、',
    ': ',
    '. ',
    '。',
    '? ',
    '\t',
    ' | ',
    ' and ',
    ' (',
    ') ',
    '"',
    '\n',
    '\n',
    '\n\n',
    '\n- ',
    '\n1. ',
    '\n2. ',
    '\n# ',
    '\nClues:\n',
    '\nAnswer: ',
    '\nQuestion: ',
    '\nTitle: ',
    ' is ',
  ];
  const piece = fc.tuple(fc.constantFrom('w', 'W', 'ワ'), fc.constantFrom(...separators));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const words = pieces.map(([letter], index) => `${letter}${index}x`);
      const text = pieces.map(([, separator], index) => words[index] + separator).join('');
      const draft = JSON.stringify(unwrap(splitProse(text)));
      expect(
        words.filter((word) => !draft.includes(word)),
        text,
      ).toEqual([]);
    }),
    { numRuns: 400 },
  );
});

test.each([
  ['a'.repeat(MAX_PROSE_LENGTH + 1), 'at most 50000 characters'],
  ['a '.repeat(7000), 'at most 12000 characters'],
  ['a\n'.repeat(1001), 'at most 1000 lines'],
  [`${LISTS}\n${'- Ana has the cat.\n'.repeat(201)}`, '203:1: A puzzle can have at most 200 cards'],
  [`${LISTS}\n`.repeat(7), '13:1: A puzzle can have at most 12 categories'],
])('a document past limit %# is refused', (text, message) => {
  expect(formatParseError(splitProse(text))).toContain(message);
});

test('a letter and a period number a Japanese clue with no space between them', () => {
  const text =
    'ペット\n\n名前：葵、蓮\n動物：犬、猫\n\nＡ．葵は犬を飼っている。\nＢ．蓮は犬を飼っていない。';
  expect(splitIntoParts(text).clues).toEqual(['葵は犬を飼っている。', '蓮は犬を飼っていない。']);
});

test.each([
  ['At the Auction', 'Three pets went under the hammer, each in a different lot.'],
  ['かえで通りの家', '三軒の家が左から1番、2番、3番と並んでいます。'],
])('the title %s is not the heading of a list in the story below it', (title, intro) => {
  expect(splitLines(title, intro, LISTS, NUMBERED_CLUES)).toMatchObject({ title, intro });
});

describe('the layouts of magazines and exams', () => {
  test.each([
    ['【問題】三人のペット', '三人のペット'],
    ['WHO HAS WHAT?\nby Jo Penn', 'WHO HAS WHAT? by Jo Penn'],
  ])('%s is a title', (heading, expectedTitle) => {
    const { title, intro } = splitLines(heading, '', 'They have pets.', '', LISTS, NUMBERED_CLUES);
    expect([title, intro]).toEqual([expectedTitle, 'They have pets.']);
  });

  test.each([
    ['unmarked clues', `${LISTS}\n\n${CLUES.join('\n')}`],
    ['an opening instruction', `問　次の文を読んで答えなさい。\n\n${LISTS}\n\n${NUMBERED_CLUES}`],
  ])('options are not clues after %s', (_, text) => {
    const options = ['A. Bo has the fish.', 'B. Cy has the fish.'];
    const draft = splitLines(text, '', 'Which must be true?', ...options);
    expect(getClues(draft)).toEqual(CLUES);
    expect(draft.question).toContain(options.join(' '));
  });

  test('a closing hint does not make story of the numbered clues', () => {
    const draft = splitLines(LISTS, '', NUMBERED_CLUES, '', 'Hint: Cy has the dog.');
    expect(getClues(draft)).toEqual([...CLUES, 'Cy has the dog.']);
  });
});
