import type { Snippet } from 'svelte';

/**
 * The toolbar and hint bar. The board lays them out, because in the `low` layout they go beside it.
 */
export interface GameBars {
  /** Receives the board's kind-specific `options`. */
  readonly top: Snippet<[options?: Snippet]>;
  readonly bottom: Snippet;
  /** Set if `top` has a sentence, which then takes the full width in the `low` layout too. */
  readonly hasWideTop?: boolean;
}

/** The shape of the space available to a board. `low` is a phone in landscape orientation. */
export type LayoutShape = 'tall' | 'wide' | 'low';

const ARROW_OFFSETS: Readonly<Partial<Record<string, readonly [across: number, down: number]>>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns the unit offset of an arrow `key`, or `undefined` for any other key. */
export const getArrowOffset = ({ key }: KeyboardEvent): (typeof ARROW_OFFSETS)[string] =>
  ARROW_OFFSETS[key];
