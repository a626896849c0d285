// What a kind of puzzle implements so that it can be played, in the studio and on the pupils' page.
import type { Component } from 'svelte';
import type { ElementIndex, StepLocation } from '#shared/core/play';
import type { Kind, Moves, Positions, Puzzles } from '#shared/kinds/registry';
import type { GameBars } from '../ui/board-layout';

/** The props of a play board. The board holds no game state, and fills its container. */
export interface BoardProps<K extends Kind> {
  readonly puzzle: Puzzles[K];
  readonly position: Positions[K];
  /** If omitted, the board is read-only. */
  readonly onmove?: (move: Moves[K]) => void;
  readonly mistakes?: readonly ElementIndex[];
  readonly highlighted?: readonly ElementIndex[];
  /** Where the current hint step says to look. */
  readonly location?: StepLocation;
  /** Set in a test, where the board must not name a clue that the position contradicts. */
  readonly hidesWarnings?: boolean;
  /** Called when the board names another clue that the position contradicts. */
  readonly onwarning?: () => void;
  /** Set if a class is watching, which names the board's parts aloud. */
  readonly isPresented?: boolean;
  /** The moves that the current hint step would make. */
  readonly proposedMoves?: readonly Moves[K][];
  /** Set in a drill: the rule that is asked for, so that the board can offer the fitting tool. */
  readonly drillRule?: string;
  /** Set if `puzzle` has only some of the clues: the number that each has in the whole puzzle. */
  readonly clueNumbers?: readonly number[];
  /** Holds the player's notes, for a kind that offers them. */
  readonly notebook?: { notes: string };
  readonly bars?: GameBars;
}

export interface BoardExports {
  /** Plays the text that is typed but not entered, if any. Returns `false` if it is rejected. */
  submitInput?(): boolean;
}

export interface Instructions {
  readonly tips: readonly string[];
  readonly keys: string;
}

/** The player's part of a kind. `renderer/kinds/<kind>/board.ts` exports it as `board`. */
export interface KindBoard<K extends Kind> {
  readonly PlayBoard: Component<BoardProps<K>, BoardExports>;
  /** Set if a correct input can pass through an incorrect state: how long a mistake goes unmarked. */
  readonly mistakeDelayMs?: number;
  /** Returns what a hint says of a mistake, for a kind whose mistakes are not false entries. */
  describeMistake?(): string;
  /** Returns how the board of `puzzle` is operated, in the current language. */
  getInstructions(puzzle: Puzzles[K]): Instructions;
}
