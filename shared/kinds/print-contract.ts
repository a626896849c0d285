// How a kind is drawn on paper. `shared/print/` lays the drawings out. Lengths are in points.
import type { ElementIndex } from '../core/play';
import type { Figure, Size } from '../text/figure';
import type { PictureSet } from '../text/picture-set';
import type { KindTypes } from './contract';

export interface BoardOptions<Position> {
  /** The most space that a figure can be given. It fits there at its `minScale`. */
  readonly area: Size;
  /** The size of a figure's smallest label at its `minScale`. */
  readonly minTextSize: number;
  /** Whether the puzzle has a page to itself, so that a board of little height should grow. */
  readonly hasOwnPage?: boolean;
  /** The entries to draw. If omitted, the board is empty. */
  readonly position?: Position;
  /** If given, a kind whose new entries are hard to find highlights those in place of `highlighted`. */
  readonly previousPosition?: Position | undefined;
  readonly highlighted?: readonly ElementIndex[];
  /** The pictures that the puzzle uses. If omitted, none is drawn. */
  readonly pictures?: PictureSet;
}

/** A solution as an answer key shows it. A table's first row is its header. */
export type PrintedAnswer =
  | { readonly type: 'line'; readonly text: string }
  | { readonly type: 'table'; readonly rows: readonly (readonly string[])[] }
  | { readonly type: 'figure'; readonly figure: Figure };

export interface KindPrinter<T extends KindTypes> {
  /** The number of ruled lines that a solver needs below the board. */
  readonly workingLineCount: number;
  /** Returns the board in shades of gray: one figure, unless it must be split to fit `area`. */
  drawBoard(puzzle: T['puzzle'], options: BoardOptions<T['position']>): Figure[];
  /** @param size A `compact` answer leaves out what the puzzle's own board shows, such as its clues. */
  drawAnswer(puzzle: T['puzzle'], solution: T['solution'], size: 'full' | 'compact'): PrintedAnswer;
  /**
   * Returns the rules of each of `puzzles`, which are printed together. The texts are equal wherever
   * they can be, so that a page states them once.
   */
  describeRules(puzzles: readonly T['puzzle'][], messages: T['messages']): string[];
}
