import { untrack } from 'svelte';
import type { Kind, Moves, Positions, Puzzles } from '#shared/kinds/registry';
import type { WatchedGame } from '#shared/lesson/class-overview';
import { getFinalPosition, parseMoves } from '#shared/play/game-rules';
import { getMoves, replayEvents } from '#shared/play/game-state';
import { getParsedPuzzle } from './parsed-puzzles';

/** The position of `getGame()`. It is replayed only when that game's own events change. */
export class BoardState<K extends Kind> {
  readonly kind: K;
  readonly puzzle: Puzzles[K];
  readonly moves: readonly Moves[K][];
  /** `undefined` if the events are not a valid game. */
  readonly position: Positions[K] | undefined;

  constructor(getGame: () => WatchedGame & { kind: K }) {
    const kind = $derived<K>(getGame().kind);
    const text = $derived(getGame().text);
    // A reconnection replaces every list of events with an equal one.
    const eventsKey = $derived(`${getGame().id} ${getGame().events.length}`);
    const events = $derived.by(() => {
      void eventsKey;
      return untrack(getGame).events;
    });
    this.kind = $derived(kind);
    this.puzzle = $derived(getParsedPuzzle({ kind, text }));
    this.moves = $derived(parseMoves(kind, getMoves(replayEvents(events))) ?? []);
    this.position = $derived(getFinalPosition(kind, this.puzzle, this.moves));
  }
}
