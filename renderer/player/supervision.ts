import { getContext, setContext } from 'svelte';
import type { OpenGame } from '#shared/lesson/protocol';

/** A teacher's control over the open game, during a live lesson. Its members are reactive. */
export interface Supervision {
  readonly isPaused: boolean;
  /** Each increase shows one more stage of a hint. */
  readonly hintRequestCount: number;
  /** Reports the game on the screen to the teacher, or `undefined` once it is closed. */
  reportGame(game: OpenGame | undefined): void;
}

const CONTEXT_KEY = Symbol('supervision');

export const setSupervision = (supervision: Supervision): Supervision =>
  setContext(CONTEXT_KEY, supervision);

/** Returns `undefined` outside a live lesson. */
export const getSupervision = (): Supervision | undefined => getContext(CONTEXT_KEY);
