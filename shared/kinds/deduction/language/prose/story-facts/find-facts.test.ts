import { expect, test } from 'vitest';
import { unwrap } from '../../../../../core/result';
import { finish } from '../../../../../core/task';
import { checkDeduction } from '../../../check';
import { dismissStoryFact, moveClueToStory, moveFactToClues } from '../../../review/edit-clues';
import type { ProseDraft, ProseResult } from '../draft';
import { readProse } from '../read-prose';
import { splitProse } from '../split-prose';

const createDraft = (text: string): ProseDraft => unwrap(splitProse(text));

const readDraft = (draft: ProseDraft): ProseResult => unwrap(finish(readProse(draft)));

const listFactTexts = (draft: ProseDraft): string[] =>
  readDraft(draft).storyFacts.map(({ clueText }) => clueText);

const createManorText = (story: string, postscript = ''): string => `The manor

${story}

Guest: Pike, Vane, Orr
Room: study, cellar, library
Object: candle, rope, key

1. Orr was in the library.
2. Vane had the rope.
3. The guest with the key was in the library.

${postscript}`;

test.each([
  ['Three guests came. Pike was not in the cellar.', ''],
  ['Three guests came.', 'Note: Pike was not in the cellar.'],
])('counts a fact once the author makes it a clue: %s %s', (story, postscript) => {
  const draft = createDraft(createManorText(story, postscript));
  const { puzzle, storyFacts } = readDraft(draft);
  expect(finish(checkDeduction(puzzle)).verdict).toBe('multiple');
  const editedDraft = moveFactToClues(draft, storyFacts[0]);
  expect(editedDraft.intro).toBe('Three guests came.');
  expect(editedDraft.clues.at(3)?.text).toBe('Pike was not in the cellar.');
  expect(finish(checkDeduction(readDraft(editedDraft).puzzle)).verdict).toBe('unique');
});

test.each([
  'For example, Pike was in the cellar.',
  'The guest with the candle was in the study.',
  'Pike, Vane and Orr came, and Pike went to the study.',
  'The first one has been done for you: Pike was in the study.',
  'Pike, Vane and Orr were in the study, the cellar and the library respectively.',
])('asks about a sentence until it is dismissed: %s', (story) => {
  const draft = createDraft(createManorText(story));
  expect(draft.intro).toBe(story);
  expect(draft.clues).toHaveLength(3);
  expect(listFactTexts(draft)).toEqual([story]);
  expect(listFactTexts(dismissStoryFact(draft, readDraft(draft).storyFacts[0]))).toEqual([]);
});

test.each([
  'Pike, Vane and Orr were in the study, the cellar and the library.',
  'Pike, Vane and Orr were in the study, the cellar and the library, not necessarily in that order.',
  'Three guests came to the manor last night.',
  'Each was in a different room and carried exactly one object.',
  'No two guests were in the same room or had the same object.',
  'Using only the clues below, work out where each guest was.',
  'Who was in the study, and who had the key?',
  'Was Pike in the study?',
])('does not ask about a sentence that is accounted for: %s', (story) => {
  expect(listFactTexts(createDraft(createManorText(story)))).toEqual([]);
});

const appendClue = (draft: ProseDraft, text: string): ProseDraft => ({
  ...draft,
  clues: [...draft.clues, { text }],
});

test.each([
  'None was in the room that bears his name.',
  'Pike was no stranger to the dark.',
  'The murderer was in the study.',
  'The women carried sharp objects.',
  'Each took a room different from his initial.',
  'They took the rooms in alphabetical order.',
  'What did Pike, the man in the study, carry?',
])('asks about an unaccounted sentence if it may explain the verdict: %s', (sentence) => {
  const draft = createDraft(createManorText(sentence));
  expect(listFactTexts(draft)).toEqual([sentence]);
  expect(listFactTexts(appendClue(draft, 'Pike had the key.'))).toEqual([sentence]);
  expect(listFactTexts(appendClue(draft, 'Vane was in the cellar.'))).toEqual([]);
  expect(listFactTexts(appendClue(draft, 'Vane blorped.'))).toEqual([]);
});

test.each([
  ['Given that Pike was in the study, who was in the cellar?', undefined],
  ['Who was in the cellar if Pike was in the study?', undefined],
  ['Use the fact that Pike was in the study.', undefined],
  ['Pike was in the study, so who was in the cellar?', undefined],
  ['Who was in the cellar? Remember that Pike was in the study.', 'Who was in the cellar?'],
])('makes a fact of the question a clue: %s', (question, expectedQuestion = question) => {
  const draft = createDraft(createManorText('', question));
  expect(listFactTexts(draft)).toEqual(['Pike was in the study.']);
  const editedDraft = moveFactToClues(draft, readDraft(draft).storyFacts[0]);
  expect(editedDraft.question).toBe(expectedQuestion);
  expect(listFactTexts(editedDraft)).toEqual([]);
  expect(finish(checkDeduction(readDraft(editedDraft).puzzle)).verdict).toBe('unique');
});

test.each([
  'Which must be true?\nA. Pike was in the study.\nB. Pike had the key.',
  'True or false?\n- Pike was in the study.\n- Pike had the key.',
])('does not ask about the options of: %j', (question) => {
  expect(listFactTexts(createDraft(createManorText('', question)))).toEqual([]);
});

test('asks about a shared item that is typed into the story of a unique puzzle', () => {
  const intro = 'Two of them had the same object.';
  const draft = appendClue(createDraft(createManorText('')), 'Vane was in the cellar.');
  expect(listFactTexts({ ...draft, intro })).toEqual([intro]);
});

test.each([
  ['3人は、それぞれちがうペットを1匹ずつ飼っています。同じ順位の人はいません。', []],
  ['青木、井上、上田の3人が走りました。猫を飼っているのは、だれでしょう？', []],
  ['青木が猫を飼っているとき、亀を飼っているのはだれですか。', ['青木が猫を飼っている。']],
  ['あだ名と同じ字のペットを飼う人はいません。', ['あだ名と同じ字のペットを飼う人はいません。']],
  ['青木は表彰台の常連です。', ['青木は表彰台の常連です。']],
])('accounts for the Japanese story %s', (story, expectedTexts) => {
  const lists = '名前：青木、井上、上田\nペット：犬、猫、亀\n順位：1位、2位、3位';
  const draft = createDraft(`運動会\n\n${story}\n\n${lists}\n\n1. 井上は犬を飼っている。`);
  expect(listFactTexts(draft)).toEqual(expectedTexts);
});

test('does not ask about a clue that the author moved to the story', () => {
  expect(listFactTexts(moveClueToStory(createDraft(createManorText('')), 0))).toEqual([]);
});

test('asks about a fact in a Japanese story', () => {
  const draft = createDraft(`運動会

3人がかけっこをしました。練習では、かおりは1位でした。

名前：あきら、かおり、さとし
順位：1位、2位、3位

① さとしは3位でした。`);
  expect(draft.clues).toHaveLength(1);
  expect(listFactTexts(draft)).toEqual(['練習では、かおりは1位でした。']);
});

test('learns no verb from a participle after “each”', () => {
  const story =
    'The guests were in the house, each in a different room and each carrying one object.';
  const { puzzle } = unwrap(finish(readProse(createDraft(createManorText(story)))));
  expect(puzzle.categories[2].wording?.is).toBe('had the {}');
});

test('takes the direction of a score from the story', () => {
  const draft = createDraft(`Golf

Three friends played golf, where the lowest score wins.

Player: Gus, Hana, Ivo
Score: 70, 72, 74

1. Gus came first.
2. Hana beat Ivo.`);
  const { clues } = unwrap(finish(readProse(draft)));
  expect(clues.map((clue) => clue.status === 'read' && clue.readings[0].key)).toEqual([
    'Gus is 70',
    'Score(Hana) < Score(Ivo)',
  ]);
});

test.each([
  ['Journey', 'read'],
  ['Trek', 'unread'],
])('adds no scale of speed beside the unitless category %s', (name, expectedStatus) => {
  const draft = createDraft(`School

Pupil: Una, Vic, Wes
${name}: 5, 10, 15

1. Una gets to school faster than Vic.
2. Wes has a larger ${name.toLowerCase()} than Vic.`);
  const { puzzle, clues } = unwrap(finish(readProse(draft)));
  expect(puzzle.scales).toEqual([]);
  expect(clues[0].status).toBe(expectedStatus);
});
