import { expect, test } from 'vitest';
import { findGameToContinue } from './find-game';
import { createSavedGame } from './saved-game';

const TEXTS = {
  blocks: 'title: Old\naab\ncdb\ncdd\na=3 b=4 c=5 d=6',
  numbers: 'title: Old\nnumbers: 2 3 7\ntarget: 23',
  deduction: `title: Old
question: Who has the dog?
category Owner: Ana, Bo
category Pet: cat, dog
clue "Ana has the cat."
  Ana is cat`,
};
const MOVE_EVENT = [0, 'move', ['value', 0, 1]];

const createGame = (kind, fields = {}) =>
  createSavedGame({
    id: 'a',
    player: '',
    kind,
    text: TEXTS[kind],
    start: 0,
    events: [MOVE_EVENT],
    ...fields,
  });

function isContinuedAfterEdit(game, oldText, newText) {
  const { kind, text } = game.attempt;
  return findGameToContinue([game], { kind, text: text.replace(oldText, newText) }) === game;
}

test.each([
  ['blocks', 'Old', 'New', true],
  ['numbers', 'Old', 'New', true],
  ['deduction', 'Old', 'New', true],
  ['deduction', 'has the dog', 'walks the dog', true],
  ['deduction', 'has the cat', 'feeds the cat', true],
  ['blocks', 'd=6', 'd=7', false],
  ['numbers', '23', '17', false],
  ['deduction', 'is cat', 'is dog', false],
])('%s: replacing “%s” with “%s” continues the game: %s', (kind, oldText, newText, expected) => {
  expect(isContinuedAfterEdit(createGame(kind), oldText, newText)).toBe(expected);
});

test('two puzzles of a handout that differ only in title have separate games', () => {
  const game = createGame('blocks', { handout: { id: 'h', title: '', hints: true } });
  expect(isContinuedAfterEdit(game, 'Old', 'Old')).toBe(true);
  expect(isContinuedAfterEdit(game, 'Old', 'New')).toBe(false);
});

test('a game in progress takes precedence over a later one with no move', () => {
  const games = [createGame('blocks'), createGame('blocks', { id: 'b', events: [] })];
  expect(findGameToContinue(games, games[1].attempt)).toBe(games[0]);
});

test('a puzzle’s own game in progress takes precedence over that of a retitled copy', () => {
  const text = TEXTS.blocks.replace('Old', 'New');
  const games = [createGame('blocks'), createGame('blocks', { id: 'b', text })];
  expect(findGameToContinue(games, games[0].attempt)).toBe(games[0]);
  expect(findGameToContinue(games, games[1].attempt)).toBe(games[1]);
});
