import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { deductionFormat } from '../../format';
import { ClueParser } from '../parser/clue-parser';
import { listCandidates } from '../parser/reading';
import { learnPhrases } from './learn-phrases';

function learnFromTexts(declarationText, texts) {
  const puzzle = unwrap(deductionFormat.parse(declarationText));
  const parser = new ClueParser(puzzle);
  const clues = texts.map((text) => ({ text, reading: listCandidates(parser.parse(text))[0] }));
  return { puzzle, learnedPuzzle: learnPhrases(puzzle, clues) };
}

/** Returns the phrases of each category and item that has any, by name. */
function getPhrases(declarationText, ...texts) {
  const { categories } = learnFromTexts(declarationText, texts).learnedPuzzle;
  const declarations = categories.flatMap((category) => [category, ...category.items]);
  return Object.fromEntries(
    declarations.flatMap(({ name, wording }) => (wording ? [[name, wording]] : [])),
  );
}

const BAND = `category Friend: Ana, Bo, Cy
category Instrument: violin, flute, piano
category Pet: cat, dog, rabbit`;

test("a category's verb is learned from a denial, and an item's own noun from its mention", () => {
  expect(getPhrases(BAND, "Ana doesn't own the flute.", 'The violinist is not Bo.')).toEqual({
    Instrument: { is: 'owns the {}' },
    violin: { who: 'the violinist' },
  });
});

test('a noun phrase loses a head noun that is true of one individual only', () => {
  expect(getPhrases(BAND, 'The girl with the cat is not Ana.').Pet).toEqual({
    who: 'the friend with the {}',
  });
});

test('a verb is learned from a condition, and replaces a relative clause with another verb', () => {
  expect(
    getPhrases(
      BAND,
      'If Ana keeps the cat, then Bo keeps the dog.',
      'Cy is not the friend who has the dog.',
    ).Pet,
  ).toEqual({ is: 'keeps the {}' });
});

test('a thing that a person has gives a predicate', () => {
  const declarations =
    'category Owner: Ana, Bo, Cy\ncategory Colour: red, blue, green\nordered Berth: 1, 2, 3';
  expect(getPhrases(declarations, 'The red boat is next to the blue boat.').Colour).toEqual({
    is: 'has the {} boat',
  });
});

test('a verb that would be wrong for another item is not learned', () => {
  const declarations = 'category Tenant: Ana, Bo, Cy\ncategory Hobby: chess, knitting, pottery';
  expect(getPhrases(declarations, "Ana doesn't play chess.")).toEqual({});
});

test.each(["Ana's pet is a rabbit.", 'Ana: "My pet is not a rabbit."'])(
  'the predicate of %s is not about a person, and is not learned',
  (text) => {
    const { puzzle, learnedPuzzle } = learnFromTexts(BAND, [text]);
    expect(learnedPuzzle).toBe(puzzle);
  },
);

test('the individuals are things if the names only own them', () => {
  const declarations = 'category Baker: Ana, Bo, Cy\nordered Price: $2, $3, $4';
  expect(
    getPhrases(
      declarations,
      "Ana's cake doesn't cost $2.",
      "Bo's cake didn't cost $3.",
      "Cy's cake doesn't cost $4.",
    ),
  ).toEqual({
    Baker: { who: '{}’s cake', thing: 'cake|cakes' },
    Price: { is: 'costs {}' },
  });
});

test("an author's phrase is kept", () => {
  const declarations = `${BAND} (not "has no {}")`;
  expect(getPhrases(declarations, "Ana doesn't keep the cat.")).toEqual({
    Pet: { not: 'has no {}' },
  });
});

const LUNCH = `category 名前: 葵, 蓮, 陽菜
category 料理: カレー, うどん, 寿司`;

test('an honorific is learned from a name that is a complement', () => {
  expect(getPhrases(LUNCH, 'カレーの人は蓮くんではない。').蓮).toEqual({ who: '{}くん' });
});

test('a Japanese verb that may suit one item only is learned if it recurs', () => {
  const clue = '葵はうどんをすすった。';
  expect(getPhrases(LUNCH, clue).料理).toBeUndefined();
  expect(getPhrases(LUNCH, clue, '蓮はカレーをすすった。').料理).toEqual({ is: '{}をすすった' });
});

test.each([
  ['葵はうどんを食べてた。', '{}を食べていた'],
  ['葵はうどんを食べたそうです。', '{}を食べた'],
])('the verb of %s is learned in written style', (clue, expectedPhrase) => {
  expect(getPhrases(LUNCH, clue).料理).toEqual({ is: expectedPhrase });
});

test('Japanese phrases are learned in the plain form, and only さん extends to every name', () => {
  const declarations =
    'category 名前: 葵, 蓮, 陽菜\ncategory 料理: カレー, うどん, 寿司\nordered 順位: 1位, 2位, 3位';
  expect(
    getPhrases(
      declarations,
      'カレーを注文したのは、葵さんではありません。',
      '蓮くんは、1位ではありません。',
      '葵さんは、陽菜さんより先にゴールしました。',
    ),
  ).toEqual({
    名前: { who: '{}さん' },
    蓮: { who: '{}くん' },
    料理: { is: '{}を注文した' },
    順位: { less: 'より先にゴールした' },
  });
});

const PUPILS = 'category 名前: 葵, 蓮, 陽菜';
const DAYS = 'ordered 曜日: 月曜日, 火曜日, 水曜日';

test.each([
  [DAYS, '葵の当番は、蓮より前だ。', { is: '当番が{}である' }],
  [DAYS, '葵は、蓮の翌日に出かけた。', { is: '{}に出かけた' }],
  ['ordered 数: 3こ, 4こ, 5こ', '葵は、蓮より1こ多くほった。', { more: 'より{}多くほった' }],
  ['ordered 場所: 1番, 2番, 3番', '葵は、蓮より左だ。', { falling: '左' }],
])('the words for %s are learned from %s', (declaration, clue, expectedPhrases) => {
  const phrases = Object.values(getPhrases(`${PUPILS}\n${declaration}`, clue));
  expect(phrases).toEqual([expectedPhrases]);
});

test('individuals whom the clues call children are children in every phrase', () => {
  expect(getPhrases(LUNCH, 'カレーを食べた子は、葵ではない。').名前).toEqual({ person: '子' });
});

test('a verb that is learned from a Japanese denial takes the tense that the author uses', () => {
  const denial = '葵はうどんを買っていません。';
  expect(getPhrases(LUNCH, denial, '蓮が買ったのは寿司です。').料理).toEqual({ is: '{}を買った' });
});
