import { expect, test } from 'vitest';
import { selectDocumentLanguage } from './document-language';

const createStory = (clue) => [
  'deduction',
  `category Name: Ana, Bo\ncategory Pet: cat, dog\nclue "${clue}"\n  Ana is cat\n`,
];
const createGame = (title) => ['numbers', `title: ${title}\nnumbers: 1 2\ntarget: 3\n`];

const JAPANESE_STORY = createStory('Anaは猫を飼っている。');
const ENGLISH_STORY = createStory('Ana has the cat.');

test.each([
  ['one Japanese story among English ones', [JAPANESE_STORY, ENGLISH_STORY, ENGLISH_STORY], 'en'],
  ['one English story among Japanese ones', [ENGLISH_STORY, JAPANESE_STORY, JAPANESE_STORY], 'ja'],
  ['a story among untitled games', [createGame(''), createGame('1 2 → 3'), JAPANESE_STORY], 'ja'],
  ['a story among titled games', [JAPANESE_STORY, createGame('One'), createGame('Two')], 'en'],
  ['a game with a Japanese title', [createGame('切符'), createGame('')], 'ja'],
  ['a tie', [createGame(''), JAPANESE_STORY, ENGLISH_STORY], 'en'],
  ['an untitled game', [createGame('')], 'en'],
])('the document language of %s', (_, sources, expected) => {
  const puzzles = sources.map(([kind, text]) => ({ kind, text }));
  expect(selectDocumentLanguage(puzzles, 'en')).toBe(expected);
});

test.each(['', 'sheet.txt (2)', 'No. 1'])(
  'a game titled “%s” has the default language',
  (title) => {
    const [kind, text] = createGame(title);
    expect(selectDocumentLanguage([{ kind, text }], 'ja')).toBe('ja');
  },
);
