import { createElementFinder } from '../elements';
import { createMarkMove, type DeductionMove } from '../game-rules';
import type { Mark } from '../marks';
import type { DeductionPuzzle } from '../model';

/** Returns a move for each of `marks` that the board has an element for. */
export const createMarkMoves = (puzzle: DeductionPuzzle, marks: readonly Mark[]): DeductionMove[] =>
  marks
    .map(createElementFinder(puzzle))
    .flatMap((elementMark) => (elementMark ? createMarkMove(...elementMark) : []));
