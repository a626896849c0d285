// The contents of a book that need a solver. `create-manuscript.ts` computes them.
import type { ElementIndex, PuzzleText } from '../core/play';
import type { Kind, Positions, Puzzles, Solutions } from '../kinds/registry';

export interface ManuscriptPuzzle<K extends Kind = Kind> extends Omit<PuzzleText, 'rules'> {
  readonly kind: K;
  readonly puzzle: Puzzles[K];
  readonly solution: Solutions[K];
  /** The sentence that answers the puzzle's question. */
  readonly reveal?: string | undefined;
  /** The key step, under the name of its rule. */
  readonly hint?: { readonly heading: string; readonly text: string } | undefined;
}

/** Some steps on a puzzle, with the positions before and after them. */
export interface Demonstration<K extends Kind = Kind> extends ManuscriptPuzzle<K> {
  readonly before: Positions[K];
  readonly after: Positions[K];
  readonly highlighted: readonly ElementIndex[];
  readonly steps: readonly string[];
}

export interface Technique extends Demonstration {
  readonly name: string;
  readonly paragraphs: readonly string[];
  /** The index in the book of the first puzzle that needs the technique. */
  readonly puzzleIndex: number;
}

export interface Manuscript {
  /** In the order of the book. */
  readonly puzzles: readonly ManuscriptPuzzle[];
  /** One for each kind that the book has. */
  readonly examples: readonly Demonstration[];
  readonly techniques: readonly Technique[];
  /** The pictures that the puzzles and the techniques use. */
  readonly pictureIds: readonly string[];
}
