import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { acceptSuggestion, listOpenSuggestions } from '../../review/edit-categories';
import type { ProseDraft } from './draft';
import { readProse } from './read-prose';
import { splitProse } from './split-prose';

const CLUES = '1. Ann had tea.\n2. Bob did not have milk.';

const createDraft = (story: string, postscript = ''): ProseDraft =>
  unwrap(
    splitProse(
      `Drinks\n\n${story}\n\nName: Ann, Bob, Cy\nDrink: tea, coffee, milk\n\n${CLUES}\n\n${postscript}`,
    ),
  );

test.each([
  'Exactly one of the following clues is false.',
  'All of the statements below are false.',
  'Each made two statements, one true and one false.',
  'None of the following is true.',
  '次のヒントのうち1つだけがうそです。',
])('makes a rule about false clues an unread clue: %s', (rule) => {
  const draft = createDraft(rule);
  expect(draft.clues.at(2)?.text).toBe(rule);
  expect(unwrap(finish(readProse(draft))).clues[2].status).toBe('unread');
});

test.each([
  'All of the clues are true.',
  'None of the clues is false.',
  'Read the clues again if your answer is wrong.',
  'ヒントにうそはありません。',
])('leaves in the story: %s', (story) => {
  expect(createDraft(story).intro).toBe(story);
});

test.each([
  'Worked solution',
  'Explanation',
  'Answers to Puzzle 6',
  'Last week’s solution:',
  'ANSWER (upside down):',
  '解答と解説',
  '前回の答え',
  '＜解答例＞',
])('hides the text under the heading %s from readers', (heading) => {
  const { clues, notes } = createDraft('Three friends met.', `${heading}\nCy had milk.`);
  expect(clues).toHaveLength(2);
  expect(notes).toEqual([heading, 'Cy had milk.']);
});

test.each([
  ['More than one may have ordered the same drink.', true],
  ['同じものを注文した人もいます。', true],
  ['No two may have the same drink.', undefined],
  ['同じものを注文した人はいません。', undefined],
])('decides whether a list as long as the names is shared: %s', (story, isAttribute) => {
  expect(createDraft(story).categories[1].isAttribute).toBe(isAttribute);
});

test('only offers a list whose doubtful first item is in no clue', () => {
  const story = 'Last week in Paris, Ann, Bob and Cy chose from tea, coffee, juice and milk.';
  const { categories, suggestions } = unwrap(splitProse(`${story}\n\n${CLUES}`));
  expect(categories).toEqual([]);
  expect(suggestions).toHaveLength(2);
});

const splitStory = (story: string, clues = CLUES): ProseDraft =>
  unwrap(splitProse(`${story}\n\n${clues}`));

const DRINKS_STORY = 'Ann, Bob and Cy had tea, coffee and milk.';
const JAPANESE_STORY = 'けん、まい、りくは、お茶、水、牛乳を飲みました。';
const JAPANESE_CLUES = '①けんはお茶を飲んだ。\n②まいは牛乳を飲まなかった。';

test.each([
  [`${DRINKS_STORY} Use clues 1, 2 and 3 to solve it.`, CLUES],
  [`${DRINKS_STORY} This sheet is for Years 3, 4 and 5.`, `${CLUES}\n3. Cy is older than Bob.`],
  [`${DRINKS_STORY} None of them had a cola, a juice or a soda.`, `${CLUES}\n3. Cy had no cola.`],
  [`${JAPANESE_STORY}ヒント1、2、3を読みましょう。`, JAPANESE_CLUES],
  [`${JAPANESE_STORY}この問題は3、4、5年生向けです。`, JAPANESE_CLUES],
  [`${JAPANESE_STORY}コーラ、ジュース、ソーダはだれも飲んでいません。`, JAPANESE_CLUES],
])('ignores a list that is denied or describes the document: %s', (story, clues) => {
  const { categories, suggestions } = splitStory(story, clues);
  expect([categories.length, suggestions]).toEqual([2, []]);
});

test('takes a list of values only if the reading of a clue refers to it', () => {
  const story = `${DRINKS_STORY} They met on Monday, Tuesday and Wednesday.`;
  expect(splitStory(story).categories).toEqual([]);
  expect(splitStory(story).suggestions).toHaveLength(3);
  expect(splitStory(story, `${CLUES}\n3. Cy is taller than Bob.`).categories).toEqual([]);
  expect(splitStory(story, `${CLUES}\n3. Cy came before Bob.`).categories).toHaveLength(3);
});

test('offers both of two lists that differ only in capitalization', () => {
  let draft = splitStory(
    'The surnames of Ann, Bob and Cy are Baker, Cook and Smith, and they are a baker, a cook and a smith.',
    '1. Ann Cook is not the smith.\n2. Bob is the cook.',
  );
  expect(draft.categories).toEqual([]);
  for (const suggestion of draft.suggestions) {
    expect(listOpenSuggestions(draft)).toContain(suggestion);
    draft = acceptSuggestion(draft, suggestion, 'Category');
  }
  expect(draft.categories.map(({ items }) => items[0])).toEqual(['Ann', 'Baker', 'baker']);
  expect(listOpenSuggestions(draft)).toEqual([]);
  expect(unwrap(finish(readProse(draft))).puzzle.categories).toHaveLength(3);
});

test.each([
  ['Ann, Bob and Cy each ordered two of tea, coffee and milk.', CLUES],
  [
    'Each child ordered two different drinks.',
    `Name: Ann, Bob, Cy\nDrink: tea, coffee, milk\n\n${CLUES}`,
  ],
  ['けん、まい、りくは、お茶、水、牛乳のうち2つずつ飲みました。', JAPANESE_CLUES],
])('makes a rule of several items each an unread clue: %s', (rule, body) => {
  const splitDraft = splitStory(rule, body);
  const draft = splitDraft.suggestions.reduce(
    (result, list) => acceptSuggestion(result, list, 'Category'),
    splitDraft,
  );
  expect(draft.categories[1].items[0]).toMatch(/^(?:tea|お茶)$/);
  expect(draft.clues.at(2)?.text).toBe(rule);
  expect(unwrap(finish(readProse(draft))).clues[2].status).toBe('unread');
});

test.each([
  'Two of them had the same kind of drink.',
  'Ann and Cy ordered the same drink.',
  'Two of them chose the same thing.',
  'そのうち2人は同じものを飲みました。',
])('makes a rule that shares an item of a one-to-one list an unread clue: %s', (rule) => {
  const draft = createDraft(rule);
  expect(draft.clues.at(2)?.text).toBe(rule);
  expect(unwrap(finish(readProse(draft))).clues[2].status).toBe('unread');
});

test.each([
  ['Ann, Bob and Cy are a farmer, a nurse and a vet.', '1. Ann is the vet.', 'Job'],
  ['青木、井上、上田の3人は、医師、教師、弁護士のいずれかだ。', '1. 青木は医師だ。', '職業'],
])('names a list of jobs: %s', (story, clues, expectedName) => {
  expect(splitStory(story, clues).categories[1].name).toBe(expectedName);
});

test('keeps the bulleted options of a question out of the clues', () => {
  const { clues, question } = createDraft('', 'True or false?\n- Cy had milk.\n- Bob had tea.');
  expect(clues).toHaveLength(2);
  expect(question).toBe('True or false? Cy had milk. Bob had tea.');
});

test.each([
  'Each ate two biscuits with a drink.',
  'Each ordered one of the drinks.',
  'No two had the same drink.',
  'They all go to the same school.',
])('leaves a sentence that is consistent with one item each in the story: %s', (story) => {
  expect(createDraft(story).intro).toBe(story);
});

test.each(['How to solve it', 'How to work it out:', '解き方', '【考え方】'])(
  'hides the section %s only after the clues',
  (heading) => {
    const section = `${heading}\nCy had milk.`;
    for (const clues of [CLUES, CLUES.replace(/\d\. /g, '')]) {
      const draft = splitStory(DRINKS_STORY, `${clues}\n\n${section}`);
      expect([draft.clues.length, draft.notes]).toEqual([2, [heading, 'Cy had milk.']]);
      expect(splitStory(`${DRINKS_STORY}\n\n${heading}\nUse the grid.`, clues).notes).toEqual([]);
    }
  },
);
