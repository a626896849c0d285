// The result of validating a puzzle. Apart from `validate-puzzles.ts`, which loads the solvers.
import type { Rating, UnplayableReason } from '../core/explanation';
import { DEFINITIONS, type Kind, type Puzzles } from '../kinds/registry';
import { computeFingerprint } from '../core/fingerprint';

export interface PuzzleValidation extends Partial<Pick<Rating, 'grade' | 'effort'>> {
  /**
   * `playable` means that it has a solution, which is unique if its kind requires that. A puzzle
   * is `queued` until its validation starts, and `slow` while that continues after the others'.
   * A `trivial` puzzle can be played, but shows its own answer.
   */
  readonly verdict: 'playable' | 'mistake' | 'trivial' | UnplayableReason | 'queued' | 'slow';
  /** The result of `getDuplicateKey`. */
  readonly key?: string;
  /** Set if the verdict is `unfinished` because a card's words contradict its statements. */
  readonly hasFalseWording?: boolean;
  readonly size?: string;
  /** The numbers of the cards whose wording the author has not confirmed. */
  readonly unconfirmedCards?: readonly number[] | undefined;
  /** If the answer lies on the table's diagonal, the puzzle's text with its items shuffled. */
  readonly textOffDiagonal?: string | undefined;
}

export const isPending = ({ verdict }: PuzzleValidation): boolean =>
  verdict === 'queued' || verdict === 'slow';

/** Whether a puzzle with `verdict` can be handed out. A book also leaves out a trivial one. */
export const isPlayable = (
  verdict: PuzzleValidation['verdict'],
): verdict is 'playable' | 'trivial' => verdict === 'playable' || verdict === 'trivial';

/** Returns a hash of the canonical key of `puzzle`, which must have no author data. */
export const getDuplicateKey = <K extends Kind>(kind: K, puzzle: Puzzles[K]): string =>
  computeFingerprint(`${kind} ${DEFINITIONS[kind].getCanonicalKey(puzzle)}`);
