// Pasted puzzles whose story decides how a clue is read, and the sentences that are written for them.
import { expect, test } from 'vitest';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { solveDeduction } from '../../check';
import { deductionFormat } from '../../format';
import { getSolutionNames } from '../../model';
import { toPlainForm } from '../ja/inflection';
import { SentenceRenderer } from '../renderer/sentence-renderer';
import { SENTENCE_MESSAGES } from '../sentences';
import { readProse } from './read-prose';
import { splitProse } from './split-prose';

const importProse = (...lines) => unwrap(finish(readProse(unwrap(splitProse(lines.join('\n'))))));

const NAMES = 'Name: Ann, Bob, Cy';

test.each([
  ['Missed lesson: art, maths, music', 'Bob was not in maths.'],
  ['Day off: Monday, Tuesday, Friday', 'Bob is not at work on Tuesday.'],
  ['Forgotten item: torch, map, comb', 'Bob brought the torch.'],
  ['Item: torch, map, comb', 'Bob had no map.', 'Each child forgot something.\n'],
  ['Item: torch, map, comb', 'Bob carried the map.', 'Each child forgot a different item.\n'],
  ['Item: torch, map, comb', 'Bob used the map.', 'Each child forgot a different item.\n'],
  ['わすれもの: ノート, ふでばこ, ぼうし', 'Bobはぼうしをかぶっています。'],
  ['わすれもの: ノート, ふでばこ, ぼうし', 'Bobはノートをかりました。'],
  [
    '文房具: ノート, 定規, 消しゴム',
    'Bobはノートを持っています。',
    'それぞれちがう文房具を1つ忘れました。\n',
  ],
])('with the lack “%s”, “%s” is not read', (list, text, story = '') => {
  const { clues } = importProse(
    story,
    NAMES,
    list,
    '',
    `1. ${text}`,
    `2. ${text.replace('Bob', 'Cy')}`,
  );
  expect(clues.map(({ status }) => status)).toEqual(['unread', 'unread']);
});

test('a list of forgotten things in a story is a lack, and a rating is a note', () => {
  const { puzzle, clues } = importProse(
    '# Camping\n\nLevel: easy\n',
    'Ann, Bob and Cy went camping. Each forgot one thing (a torch, a comb or a map).\n',
    '- Ann had no map.',
    '- Bob forgot the torch.',
  );
  expect(puzzle.intro).toMatch(/^Ann, Bob/);
  expect(puzzle.closingComments).toEqual(['Level: easy']);
  expect(puzzle.categories[1].name).toBe('Forgotten item');
  expect(clues.map(({ status }) => status)).toEqual(['unread', 'read']);
});

test.each(['Tick the true sentences.', '正しいものをえらびなさい。'])(
  'the options after “%s” are not clues',
  (prompt) => {
    const { clues, puzzle } = importProse(
      `${NAMES}\nPet: cat, dog, fish\n`,
      '1. Ann has the cat.\n2. Bob does not have the dog.\n',
      `${prompt}\n- Bob has the fish.\n- Cy has the fish.`,
    );
    expect(clues).toHaveLength(2);
    expect(puzzle.question).toContain('Cy has the fish.');
  },
);

test('a Japanese list ends at いずれか', () => {
  const { puzzle } = importProse(
    '佐伯、戸田、西村の三人が泊まった。職業は画家、医者、料理人のいずれか、到着時刻は14時、15時、16時のいずれかである。\n',
    '1. 佐伯は画家だ。\n2. 戸田は14時に着いた。',
  );
  expect(puzzle.categories[1].items.map(({ name }) => name)).toEqual(['画家', '医者', '料理人']);
});

test.each([
  [
    'Ann, Bob and Cy were seen nearby. The thief always lies, and the others tell the truth.',
    `Ann: "It wasn't me, and it wasn't Bob."\nBob: "Ann had nothing to do with it."\nCy: "It was Ann."`,
    'Who took the trophy?',
    ['Cy', 'guilty', 'liar'],
  ],
  [
    '父、母、兄のうち1人がプリンを食べました。食べた人だけがうそをついています。',
    '父「兄が食べた。」\n母「父の言っていることは本当だ。」\n兄「母が食べた。」',
    'プリンを食べたのはだれでしょう。',
    ['兄', '犯人', 'うそつき'],
  ],
])('only the culprit lies in “%s”', (story, testimony, question, expectedRow) => {
  const { puzzle, clues } = importProse(story, '', testimony, '', question);
  const { verdict, solutions } = finish(solveDeduction(puzzle));
  expect(clues.map(({ status }) => status)).toEqual(['read', 'read', 'read', 'read']);
  expect(verdict).toBe('unique');
  expect(getSolutionNames(puzzle.categories, solutions[0])).toContainEqual(expectedRow);
});

test.each([
  ['knights always tell the truth and knaves always lie', 0],
  ['knights always lie and knaves always tell the truth', 1],
])('the rule “%s” gives %i possible facts', (rule, expectedCount) => {
  const { storyFacts } = importProse(
    `On Gull Island, ${rule}. You meet Ash, Birch and Cedar.\n`,
    'Ash says, "Birch is a knave."\nBirch says, "Cedar is a knave."',
  );
  expect(storyFacts).toHaveLength(expectedCount);
});

test('the verb of a heading is not repeated in the phrase of a price', () => {
  const { puzzle } = importProse(
    '名前：あかね、いっき、うらら\nもらったもの：ノート、ハンカチ、クッキー\nねだん：300円、400円、500円\n',
    '1. あかねさんはノートをもらいました。\n2. いっきさんはハンカチをもらいました。',
  );
  expect(puzzle.categories[2].wording?.is).toBe('{}のものをもらった');
});

test('かりました is the past of かりる', () => {
  expect(toPlainForm('{}をかりました')).toBe('{}をかりた');
});

test.each([
  ['en', 'ordered Minutes: 30, 45, 60', 'Minutes(Ann) = 2 * Minutes(Bob)', 'Ann’s time is'],
  ['en', 'ordered Dropped: 0, 1, 2', 'Dropped(Ann) = Dropped(Bob) + Dropped(Cy)', 'Ann’s count is'],
  ['en', 'ordered Dropped: 0, 1, 2', 'Ann is 2', 'Ann dropped 2.'],
  ['en', 'category Where: hall, gym, yard', 'Ann is hall', 'location'],
  ['en', 'category "Category 2": map, torch, comb', 'Ann is map', 'Ann has the map.'],
  ['en', 'category Verdict: guilty, innocent, innocent', 'Ann is innocent', 'Ann is innocent.'],
  ['en', 'category "Forgotten item": map, torch, comb', 'Ann is not map', 'did not forget the map'],
  ['en', 'category Item: map, torch, comb (links "forgot")', 'Ann is map', 'Ann forgot the map.'],
  ['ja', 'category もの: 傘, 帽子, 鍵 (links "忘れた")', 'Ann is 傘', '傘を忘れた'],
  ['ja', 'ordered 順番: 1番目, 2番目, 3番目', '順番(Ann) = 2 * 順番(Bob)', 'Annの順番は'],
])('in %s, “%s” words “%s” with “%s”', (language, declaration, statement, expectedText) => {
  const puzzle = unwrap(
    deductionFormat.parse(`category ${NAMES}\n${declaration}\nclue\n  ${statement}`),
  );
  const renderer = new SentenceRenderer(puzzle, SENTENCE_MESSAGES[language]);
  expect(renderer.renderSentence(puzzle.cards[0].claims[0].statement)).toContain(expectedText);
});

test('a verb in the name of an item does not make its category a lack', () => {
  const { clues } = importProse(
    `${NAMES}\nExcuse: lost shoe, flat tire, fog\n`,
    '1. Ann had not lost a shoe.\n2. Bob had not lost a shoe.\n3. Cy did not have the flat tire.',
  );
  expect(clues[2].status).toBe('read');
});
