// Undo and redo. An attempt's events are append-only, so both work by appending further events.
import { serializeEvent, type GameAction } from './events';
import { getMoves, replayEvents } from './game-state';
import type { HistoryStep, SavedGame } from './saved-game';

/** Appends an event at `timeMs` for each of `actions`. */
export function appendEvents(
  game: SavedGame,
  actions: readonly GameAction[],
  timeMs: number,
): SavedGame {
  const events = actions.map((action) => serializeEvent({ ...action, timeMs }));
  return { ...game, attempt: { ...game.attempt, events: [...game.attempt.events, ...events] } };
}

/** Applies `step` at `timeMs`. Returns the resulting game, and the step that reverses it. */
function applyStep(game: SavedGame, step: HistoryStep, timeMs: number): [SavedGame, HistoryStep] {
  const state = replayEvents(game.attempt.events);
  const { savepoint } = state;
  if (typeof step === 'number') {
    const moves = getMoves(state);
    const remainingCount = Math.max(moves.length - step, 0);
    const inverseStep = {
      moves: moves.slice(remainingCount),
      savepoint:
        savepoint !== undefined && savepoint > remainingCount
          ? savepoint - remainingCount
          : undefined,
    };
    return [appendEvents(game, [{ type: 'back', moveCount: step }], timeMs), inverseStep];
  }
  const actions = step.moves.map((move): GameAction => ({ type: 'move', move }));
  if (step.savepoint !== undefined) actions.splice(step.savepoint, 0, { type: 'save' });
  return [appendEvents(game, actions, timeMs), step.moves.length];
}

/** Applies `step` as one undoable action. */
export function commitStep(game: SavedGame, step: HistoryStep, timeMs: number): SavedGame {
  const [nextGame, inverseStep] = applyStep(game, step, timeMs);
  return { ...nextGame, undoStack: [...game.undoStack, inverseStep], redoStack: [] };
}

/** A version 1 game has moves but no stack, and is undone one move at a time. */
export function getUndoStep({ attempt, undoStack }: SavedGame): HistoryStep | undefined {
  return undoStack.at(-1) ?? (replayEvents(attempt.events).current.moveCount > 0 ? 1 : undefined);
}

export function undoStep(game: SavedGame, timeMs: number): SavedGame {
  const step = getUndoStep(game);
  if (step === undefined) return game;
  const [nextGame, inverseStep] = applyStep(game, step, timeMs);
  return {
    ...nextGame,
    undoStack: game.undoStack.slice(0, -1),
    redoStack: [...game.redoStack, inverseStep],
  };
}

export function redoStep(game: SavedGame, timeMs: number): SavedGame {
  const step = game.redoStack.at(-1);
  if (step === undefined) return game;
  return { ...commitStep(game, step, timeMs), redoStack: game.redoStack.slice(0, -1) };
}
