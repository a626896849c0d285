import { expect, test } from 'vitest';
import { createUniqueName, findPlayersByName, selectClaimableGames } from './players';
import { createSavedGame } from './saved-game';

const PUZZLE = { kind: 'numbers', text: 'numbers: 2 3\ntarget: 6' };
const OTHER_PUZZLE = { kind: 'numbers', text: 'numbers: 2 3\ntarget: 5' };

const createGame = (fields) =>
  createSavedGame({ id: 'a', player: '7', ...PUZZLE, start: 0, events: [], ...fields });

const GAMES = [
  createGame({ player: '07 (2)', playerId: 'second', start: 30 }),
  createGame({ playerId: 'first', start: 10, events: [[5, 'solved']] }),
  createGame({ playerId: 'first', start: 20, events: [[5, 'solved']] }),
  createGame({ player: '17', playerId: 'third' }),
];

test('a name finds the players with a numeric suffix, with their latest time and distinct solved puzzles', () => {
  expect(findPlayersByName(GAMES, '０７')).toMatchObject([
    { name: '7', playerId: 'first', lastPlayed: 25, solvedCount: 1 },
    { name: '07 (2)', playerId: 'second', lastPlayed: 30, solvedCount: 0 },
  ]);
  expect(findPlayersByName(GAMES, '7（2）')).toMatchObject([{ playerId: 'second' }]);
});

test('a name that is in use takes the first free number', () => {
  expect(['8', '17', '7'].map((name) => createUniqueName(['07 (2)', '7', '17'], name))).toEqual([
    '8',
    '17 (2)',
    '7 (3)',
  ]);
});

test('an anonymous game is claimed only if it would not hide one of the player’s own', () => {
  const move = [0, 'move', ['type', '2']];
  const startedGame = createGame({ events: [move] });
  const solvedGame = createGame({ events: [move, [1, 'solved']] });
  const otherPuzzleGame = createGame({ ...OTHER_PUZZLE, events: [move] });
  const anonymousGames = [startedGame, solvedGame, otherPuzzleGame, createGame({})];
  expect(selectClaimableGames(anonymousGames, [])).toEqual([
    startedGame,
    solvedGame,
    otherPuzzleGame,
  ]);
  expect(selectClaimableGames(anonymousGames, [startedGame])).toEqual([
    solvedGame,
    otherPuzzleGame,
  ]);
  expect(selectClaimableGames(anonymousGames, [solvedGame])).toEqual([otherPuzzleGame]);
});
