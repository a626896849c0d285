import { nanoid } from 'nanoid';
import {
  DEFINITIONS,
  type Kind,
  type Moves,
  type Positions,
  type Puzzles,
} from '#shared/kinds/registry';
import { isFinished, type Attempt } from '#shared/play/attempt';
import type { GameAction } from '#shared/play/events';
import { findGameToContinue } from '#shared/play/find-game';
import { getMoves, replayEvents, type GameState } from '#shared/play/game-state';
import { appendEvents, getUndoStep, commitStep, redoStep, undoStep } from '#shared/play/history';
import type { GameOwner } from '#shared/play/players';
import {
  parseMoves,
  getFinalPosition,
  deserializePuzzle,
  type SerializedPuzzle,
} from '#shared/play/game-rules';
import { createSavedGame, type SavedGame } from '#shared/play/saved-game';
import { records } from './records.svelte';

/** An action that leaves the position unchanged. */
type Annotation = Exclude<GameAction, { type: 'move' | 'back' }>;

/** One player's game of one puzzle. Its state derives from a saved game, written at every move. */
export class Game<K extends Kind> {
  readonly puzzle: Puzzles[K];
  /** The game as it was opened, which identifies it in `records`. */
  private initialGame: SavedGame;
  /** The `performance.now()` of the last event or start, or `undefined` while stopped. */
  private clockStart: number | undefined;

  readonly attempt: Attempt = $derived(this.savedGame.attempt);
  readonly state: GameState = $derived(replayEvents(this.attempt.events));
  readonly moves: readonly Moves[K][] = $derived(this.parseMoves(this.state) ?? []);
  readonly savepoint: number | undefined = $derived(this.state.savepoint);
  readonly isFinished: boolean = $derived(isFinished(this.attempt));
  readonly canUndo: boolean = $derived(
    !this.isFinished && getUndoStep(this.savedGame) !== undefined,
  );
  readonly canRedo: boolean = $derived(!this.isFinished && this.savedGame.redoStack.length > 0);
  readonly position: Positions[K] = $derived.by(
    () =>
      this.replayMoves(this.moves) ??
      DEFINITIONS[this.serializedPuzzle.kind].rules.createPosition(this.puzzle),
  );

  constructor(
    readonly serializedPuzzle: SerializedPuzzle<K>,
    private readonly owner: GameOwner,
  ) {
    this.puzzle = deserializePuzzle(serializedPuzzle);
    const latestGame = findGameToContinue(records.getOwnedBy(owner), serializedPuzzle);
    this.initialGame = $state.raw(
      latestGame && this.isValid(latestGame.attempt) ? latestGame : this.createGame(),
    );
  }

  get notes(): string {
    return this.savedGame.notes;
  }

  set notes(notes: string) {
    records.put({ ...this.savedGame, notes, lastPlayed: Date.now() });
  }

  /** Whether the player has paused the game. The clock is controlled separately. */
  get isPaused(): boolean {
    return this.savedGame.isPaused === true && !this.isFinished;
  }

  set isPaused(isPaused: boolean) {
    records.put({ ...this.savedGame, isPaused });
  }

  /** Returns the total play time, including the time since the last event. */
  getElapsedMs(): number {
    const { attempt } = this.savedGame;
    const unrecordedMs =
      this.clockStart === undefined || isFinished(attempt)
        ? 0
        : performance.now() - this.clockStart;
    return replayEvents(attempt.events).timeMs + Math.round(unrecordedMs);
  }

  /** Stores the game even if it has no move, which makes its player known to this device. */
  ensureStored(): void {
    if (!records.get(this.initialGame.attempt)) records.put(this.initialGame);
  }

  startClock(): void {
    this.ensureStored();
    this.clockStart ??= performance.now();
  }

  stopClock(): void {
    // A game that was deleted or given to a player while it was open must not be stored again.
    if (this.clockStart !== undefined && records.get(this.initialGame.attempt))
      this.annotate({ type: 'pause' });
    this.clockStart = undefined;
  }

  /** Plays `moves` as one undo step. */
  play(...moves: Moves[K][]): void {
    const { rules } = DEFINITIONS[this.serializedPuzzle.kind];
    const step = { moves: moves.map((move) => rules.serializeMove(move)) };
    if (moves.length > 0) this.update((game, timeMs) => commitStep(game, step, timeMs));
  }

  /** Takes back every move after the first `moveCount`, as one undo step. */
  rewindTo(moveCount: number): void {
    const removedCount = this.moves.length - moveCount;
    if (removedCount > 0) this.update((game, timeMs) => commitStep(game, removedCount, timeMs));
  }

  undo(): void {
    if (this.canUndo) this.update(undoStep);
  }

  redo(): void {
    if (this.canRedo) this.update(redoStep);
  }

  startNewAttempt(): void {
    this.initialGame = this.createGame();
    this.clockStart = performance.now();
    records.put(this.initialGame);
  }

  annotate(annotation: Annotation): void {
    this.update((game, timeMs) => appendEvents(game, [annotation], timeMs));
  }

  /** Not a `$derived`, which would be stale when `stopClock` runs after the component is destroyed. */
  private get savedGame(): SavedGame {
    return records.get(this.initialGame.attempt) ?? this.initialGame;
  }

  private update(change: (game: SavedGame, timeMs: number) => SavedGame): void {
    if (isFinished(this.savedGame.attempt)) return;
    const timeMs = this.getElapsedMs();
    if (this.clockStart !== undefined) this.clockStart = performance.now();
    records.put({ ...change(this.savedGame, timeMs), lastPlayed: Date.now() });
  }

  private parseMoves(state: GameState): Moves[K][] | undefined {
    return parseMoves(this.serializedPuzzle.kind, getMoves(state));
  }

  private isValid({ events }: Attempt): boolean {
    const moves = this.parseMoves(replayEvents(events));
    return moves !== undefined && this.replayMoves(moves) !== undefined;
  }

  private replayMoves(moves: readonly Moves[K][]): Positions[K] | undefined {
    return getFinalPosition(this.serializedPuzzle.kind, this.puzzle, moves);
  }

  private createGame(): SavedGame {
    const { kind, text } = this.serializedPuzzle;
    return createSavedGame({
      id: nanoid(12),
      ...this.owner,
      kind,
      text,
      start: Date.now(),
      events: [],
    });
  }
}
