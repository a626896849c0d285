import * as v from 'valibot';
import { classifyMeasure } from '../language/parser/measure-kinds';
import { describe, expect, test } from 'vitest';
import { readCaseText } from '#tests/support/cases';
import { PROSE_ANSWERS, wrapLines } from '#tests/support/prose';
import { range } from '../../../core/lists';
import { unwrap } from '../../../core/result';
import { isProseText } from '../../../project/import';
import { deductionFormat } from '../format';
import { splitProse } from '../language/prose/split-prose';
import { MAX_PROSE_CLUES } from '../limits';
import { inferCategoryName } from '../language/prose/category-name';
import { findItemMarks, findReadIndex, getClueMarks, numberCategories } from './clue-states';
import { DraftSchema } from './draft-schema';
import {
  acceptSuggestion,
  addCategory,
  addItems,
  countMissingItems,
  findOverlongCategory,
  pinCategory,
  listOpenSuggestions,
  renameCategory,
  renameItem,
  updateCategory,
} from './edit-categories';
import {
  joinPastedClues,
  mergeClues,
  setClueText,
  splitClue,
  switchAssumptions,
} from './edit-clues';
import { findOrderRepairs } from './order-repairs';
import { findWordAt, getSelectedNames } from './selected-words';
import { isWholePuzzle } from './whole-puzzle';

const SAMPLES = Object.keys(PROSE_ANSWERS).map((name) => [name, readCaseText(`prose/${name}.txt`)]);

const PETS = {
  title: '',
  intro: '',
  question: '',
  categories: [
    { name: 'Child', items: ['Ana', 'Bo', 'Cy'] },
    { name: 'Pet', items: ['cat', 'dog', 'fish'] },
  ],
  suggestions: [{ name: '', items: ['7', '8', '9'] }],
  groups: [{ name: 'furry', items: ['cat', 'dog'] }],
  clues: [{ text: 'Ana has the cat. Bo has the dog.' }, { text: 'Cy is 7.' }],
  senses: [{ word: 'bigger', measure: 'Pet', direction: 'more' }],
  notes: [],
};

const getTexts = ({ clues }) => clues.map(({ text }) => text);
const getWords = ({ text, mentions }) => mentions.map(({ start, end }) => text.slice(start, end));

describe.each(SAMPLES)('%s', (_, text) => {
  const draft = unwrap(splitProse(text));
  const clueList = draft.clues.map((clue, index) => `${index + 1}. ${clue.text}`).join('\n');

  test('its edited draft is stored whole', () => {
    const rankedDraft = updateCategory(draft, 1, { arrangement: 'ordered', isRanked: true });
    const clues = draft.clues.map((clue) => ({ ...clue, chosenKey: 'a', usesAssumptions: false }));
    const editedDraft = { ...rankedDraft, clues, senses: PETS.senses, groups: PETS.groups };
    expect(v.parse(DraftSchema, JSON.parse(JSON.stringify(editedDraft)))).toEqual(editedDraft);
  });

  test('is a whole puzzle with or without its lists, and its parts are not', () => {
    const story = `${draft.intro} ${draft.question}`;
    const opensReview = (pastedText) => isProseText(pastedText) && isWholePuzzle(pastedText);
    expect([text, `${story}\n\n${clueList}`].map(opensReview)).toEqual([true, true]);
    const parts = [story, wrapLines(story, 40), clueList, getTexts(draft).join('\n')];
    expect(parts.filter(opensReview)).toEqual([]);
  });
});

test('spreadsheet cells and a story of several paragraphs are not a whole puzzle', () => {
  const texts = [
    'The Lord of the Rings\tAna\nGone with the Wind\tBo\nThe Name of the Rose\tCy\nOf Mice and Men\tDi',
    'It was a wet day in town.\n\nFour friends met at the cafe.\n\nEach of them had a cake.\n\nNobody wanted to pay the bill.\n\nWho paid in the end?',
  ];
  expect(texts.filter(isWholePuzzle)).toEqual([]);
});

describe('clues', () => {
  test.each([
    ['Ana has the cat. Bo has the dog.', 'Ana has the cat. \nBo has the dog.'],
    ['あおいはねこだ。けんはいぬだ。', 'あおいはねこだ。\nけんはいぬだ。'],
  ])('a line break splits “%s”, and merging restores it', (text, typedText) => {
    const draft = setClueText(PETS, 0, typedText);
    expect(getTexts(draft)).toEqual([...typedText.split(/ ?\n/), 'Cy is 7.']);
    expect(getTexts(mergeClues(draft, 0))).toEqual([text, 'Cy is 7.']);
  });

  test.each([
    [
      'Cy is 7.',
      '1. Ana is 8.\n2. Bo is not\nthe oldest.\n',
      'Cy is 7.\nAna is 8.\nBo is not the oldest.',
    ],
    ['', '• Ana is 8.\n• Bo is 9.', 'Ana is 8.\nBo is 9.'],
    [
      'Cy is ',
      'younger than the child who has\nthe cat.',
      'Cy is younger than the child who has the cat.',
    ],
  ])('a paste after “%s” starts new clues only if it is a list', (text, pastedText, expected) => {
    expect(joinPastedClues(text, pastedText)).toBe(expected);
  });

  test('a split past the limit loses no words', () => {
    const words = range(MAX_PROSE_CLUES + 5).map((index) => `word${index}`);
    const draft = splitClue(PETS, 0, words);
    expect(draft.clues).toHaveLength(MAX_PROSE_CLUES);
    expect(getTexts(draft).join(' ')).toBe(`${words.join(' ')} Cy is 7.`);
  });

  test.each([
    [true, [undefined, false]],
    [false, [false, true]],
  ])('switching one assumption leaves the others at %s', (useAssumptions, expected) => {
    const draft = switchAssumptions(PETS, { puzzle: { useAssumptions } }, 1, !useAssumptions);
    expect(draft.clues.map(({ usesAssumptions }) => usesAssumptions)).toEqual(expected);
  });

  test('a clue keeps its last reading when it moves or is typed in, but not when it is split', () => {
    const splitDraft = setClueText(PETS, 0, 'Ana has the cat.\nBo has the dog.');
    expect(range(3).map((index) => findReadIndex(splitDraft, PETS, index))).toEqual([-1, -1, 1]);
    expect(findReadIndex(setClueText(PETS, 1, 'Cy is 8.'), PETS, 1)).toBe(1);
    expect(findReadIndex(PETS, PETS, PETS.clues.length)).toBe(-1);
  });

  test.each([
    ['  Ana has the cat. ', ['Ana', 'cat']],
    ['Ana has not the cat.', ['Ana', 'cat']],
    ['Anna has the cat.', ['cat']],
    ['cat.', ['cat']],
  ])('marks follow their words into “%s”', (text, expected) => {
    const mentions = [
      { id: 1, start: 0, end: 3 },
      { id: 2, start: 12, end: 15 },
    ];
    const clue = { status: 'unread', spans: [], mentions };
    expect(getWords(getClueMarks(clue, 'Ana has the cat.', text))).toEqual(expected);
  });
});

describe('categories', () => {
  test('a new one gets a free name, and says how many items it lacks', () => {
    const draft = addCategory(
      renameCategory(PETS, 0, 'List 3'),
      { name: '', items: ['7'] },
      'List',
    );
    expect(draft.categories[2].name).toBe('List 4');
    expect(countMissingItems(draft)).toEqual([0, 0, 2]);
  });

  test.each([
    ['Ana, Bo and Cy each wore a different hat: red, blue or green.', ['Name', 'Hat']],
    [
      'Ana, Bo and Cy, in red, blue and green, came first, second and third.',
      ['Name', 'Colour', 'Order'],
    ],
    ['Ana, Bo and Cy paid $2, $4 and $6 at 9:00, 9:30 and 10:00.', ['Name', 'Amount', 'Time']],
    ['Ana, Bo and Cy drank tea, milk and juice.', ['Name', 'Drink']],
    ['Ana, Bo and Cy found a key, a map and a coin.', ['Name', 'List 2']],
    [
      '太郎、花子、次郎の3人が、ペット（犬、猫、うさぎ）と1階、2階、3階に住む。',
      ['名前', 'ペット', '階'],
    ],
  ])('the lists in %j are named %j', (story, expected) => {
    const pastedDraft = unwrap(splitProse(`${story}\n\n1. Ana is not last.\n2. Bo is last.`));
    const draft = pastedDraft.suggestions.reduce(
      (editedDraft, suggestion) => acceptSuggestion(editedDraft, suggestion, 'List'),
      pastedDraft,
    );
    expect(draft.categories.map(({ name }) => name)).toEqual(expected);
  });

  test.each([
    '1 2 3',
    '3 5 9',
    '1st 2nd 3rd',
    '1990 1991 1992',
    '$2 $4 $6',
    '2kg 3kg 4kg',
    '5cm 6cm 7cm',
    'Monday Tuesday Friday',
    'May June July',
    '9:00 9:30 10:00',
    '1位 2位 3位',
    '7歳 8歳 9歳',
    '1階 2階 3階',
    '10分 20分 30分',
    '10点 20点 30点',
    '101号室 102号室 103号室',
  ])('the name inferred for %s does not change what the items measure', (list) => {
    const itemNames = list.split(' ');
    const category = { arrangement: 'ordered', items: itemNames.map((name) => ({ name })) };
    for (const intro of ['A story.', 'お話です。']) {
      const name = inferCategoryName({ ...PETS, intro }, itemNames);
      expect(name).toBeDefined();
      expect(classifyMeasure({ ...category, name })).toBe(
        classifyMeasure({ ...category, name: '' }),
      );
    }
  });

  test('a suggestion is not offered again after one of its items is corrected', () => {
    const draft = acceptSuggestion(PETS, PETS.suggestions[0], 'List');
    expect(listOpenSuggestions(renameItem(draft, 2, 0, '6'))).toEqual([]);
  });

  test('one item too many is blamed on its category, if the others are a majority', () => {
    const draft = addItems(PETS, 1, ['hen']);
    expect(findOverlongCategory(draft)).toBeUndefined();
    expect(findOverlongCategory(addCategory(draft, PETS.suggestions[0], 'Age')).name).toBe('Pet');
  });

  test('an inferred order of words becomes the one that is edited', () => {
    const items = ['fish', 'cat', 'dog'];
    const readCategory = { arrangement: 'ordered', items: items.map((name) => ({ name })) };
    expect(pinCategory(PETS, 1, readCategory).categories[1]).toEqual({
      name: 'Pet',
      items,
      arrangement: 'ordered',
    });
    const unorderedDraft = updateCategory(PETS, 1, { arrangement: 'category' });
    expect(pinCategory(unorderedDraft, 1, readCategory)).toBe(unorderedDraft);
  });

  test('an item is added once, whatever its case or width', () => {
    expect(addItems(PETS, 0, ['ＡＮＡ'])).toBe(PETS);
    expect(addItems(PETS, 0, ['Di', 'di']).categories[0].items).toEqual(['Ana', 'Bo', 'Cy', 'Di']);
  });

  test('a rename reaches groups and senses', () => {
    expect(renameItem(PETS, 1, 0, 'kitten').groups[0].items).toEqual(['kitten', 'dog']);
    expect(renameItem(PETS, 1, 0, '').groups[0].items).toEqual(['dog']);
    expect(renameCategory(PETS, 1, 'Animal').senses[0].measure).toBe('Animal');
  });

  test('a suggestion completes the category that was begun from it', () => {
    const begunDraft = addCategory(PETS, { name: 'Age', items: ['8'] }, '');
    const draft = acceptSuggestion(begunDraft, listOpenSuggestions(begunDraft)[0], '');
    expect(draft.categories.slice(2)).toEqual([{ name: 'Age', items: ['7', '8', '9'] }]);
    expect(listOpenSuggestions(draft)).toEqual([]);
  });

  test('items are marked before the categories are valid', () => {
    const categories = numberCategories(addItems(PETS, 0, ['Di']));
    expect(getWords(findItemMarks(categories, 'Di did not keep cats.'))).toEqual(['Di', 'cats']);
  });
});

test.each([
  ['あおいは、けんより大きい。', ['シャツ', 'くつ']],
  ['あおいのくつは、けんのくつより大きい。', ['くつ']],
])('“%s” can be read once one of %j is in order', (text, expected) => {
  const puzzle = unwrap(
    deductionFormat.parse(
      'category 名前: あおい, けん\ncategory シャツ: 甲, 乙\ncategory くつ: 丙, 丁',
    ),
  );
  const repairs = findOrderRepairs(puzzle, text);
  expect(repairs.map(({ name }) => name)).toEqual(expected);
});

describe('selected words', () => {
  test.each([
    [' Kwan’s, ', ['Kwan']],
    ['“Jaws”.', ['Jaws']],
    ['$1,200.', ['$1,200']],
    ['mac and cheese', ['mac and cheese']],
    ['Ana, Mary Jo and Cy.', ['Ana', 'Mary Jo', 'Cy']],
    ['1 to 3', ['1', '2', '3']],
    ['「ゆっこ」、', ['ゆっこ']],
    ['あおい、けん、さき', ['あおい', 'けん', 'さき']],
    ['. ', []],
  ])('the names in “%s” are %j', (text, expected) => {
    expect(getSelectedNames(text, { start: 0, end: text.length })).toEqual(expected);
  });

  test.each([
    ['It was Mary-J|o’s.', 'Mary-Jo'],
    ['Bo paid $7|.50.', '$7.50'],
    ['Bo came at |6:20, not later.', '6:20'],
    ['田|辺さんはモンブラン', '田辺'],
    ['田辺さんはモン|ブランだ', 'モンブラン'],
    ['タルトは48|0円高い', '480円'],
    ['Ｂは３番|目だ', '３番目'],
    ['これはゆっ|こです', undefined],
  ])('the word at the bar in “%s” is %s', (text, expected) => {
    expect(findWordAt(text.replace('|', ''), text.indexOf('|'))).toBe(expected);
  });
});
