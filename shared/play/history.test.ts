import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getMoves, replayEvents } from './game-state';
import { appendEvents, getUndoStep, commitStep, redoStep, undoStep } from './history';
import { createSavedGame } from './saved-game';

const createGame = (events = []) => createSavedGame({ start: 0, events });
const createMoves = (...cells) => cells.map((cell) => ['value', cell, 1]);

function getMoveHistory(game) {
  const state = replayEvents(game.attempt.events);
  return { moves: getMoves(state), savepoint: state.savepoint };
}

const actionArbitrary = fc.oneof(
  fc.record({ cells: fc.array(fc.nat(15), { minLength: 1, maxLength: 3 }) }),
  fc.record({ removedCount: fc.integer({ min: 1, max: 6 }) }),
  fc.constantFrom('undo', 'redo'),
);

test('undo and redo agree with a list of snapshots, and only append events', () => {
  fc.assert(
    fc.property(fc.array(actionArbitrary, { maxLength: 40, size: 'max' }), (actions) => {
      let game = createGame();
      let snapshots = [[]];
      let snapshotIndex = 0;
      for (const action of actions) {
        const previousEvents = game.attempt.events;
        const moves = snapshots[snapshotIndex];
        if (action === 'undo') {
          game = undoStep(game, 0);
          snapshotIndex = Math.max(snapshotIndex - 1, 0);
        } else if (action === 'redo') {
          game = redoStep(game, 0);
          snapshotIndex = Math.min(snapshotIndex + 1, snapshots.length - 1);
        } else if (action.cells || action.removedCount <= moves.length) {
          const step = action.removedCount ?? { moves: createMoves(...action.cells) };
          const expected = action.cells ? [...moves, ...step.moves] : moves.slice(0, -step);
          game = commitStep(game, step, 0);
          snapshots = [...snapshots.slice(0, snapshotIndex + 1), expected];
          snapshotIndex++;
        }
        expect(getMoveHistory(game).moves).toEqual(snapshots[snapshotIndex]);
        expect(game.attempt.events.slice(0, previousEvents.length)).toEqual(previousEvents);
      }
    }),
    { seed: 14 },
  );
});

test('undoing a rewind restores its moves and the savepoint among them', () => {
  let game = commitStep(createGame(), { moves: createMoves(0, 1) }, 0);
  game = appendEvents(game, [{ type: 'save' }], 0);
  game = commitStep(game, { moves: createMoves(2) }, 0);
  const rewoundGame = commitStep(game, 2, 0);
  expect(getMoveHistory(rewoundGame)).toEqual({ moves: createMoves(0) });
  expect(getMoveHistory(undoStep(rewoundGame, 0))).toEqual({
    moves: createMoves(0, 1, 2),
    savepoint: 2,
  });
});

test('a game with no undo stack is undone one move at a time', () => {
  const game = undoStep(createGame(createMoves(0, 1).map((move) => [0, 'move', move])), 0);
  expect(getMoveHistory(game).moves).toEqual(createMoves(0));
  expect(getUndoStep(undoStep(game, 0))).toBeUndefined();
});
