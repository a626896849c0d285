import { satisfiesClue } from '#shared/kinds/blocks/clue';
import { attachSquare } from '#shared/kinds/blocks/edit';
import type { BlockReport } from '#shared/kinds/blocks/check';
import {
  MAX_SOLUTION_COUNT,
  type Block,
  type BlockPuzzle,
  type Square,
} from '#shared/kinds/blocks/model';

/** What the editor derives from a puzzle and its report. */
export interface BoardState {
  /** The author's square, or the solver's if only that satisfies the clues. */
  readonly square: Square | null;
  /** The square from which new blocks take their sums. Never an arbitrary one of many solutions. */
  readonly sourceSquare: Square | null;
  /** The blocks whose clues `square` violates. */
  readonly violatedBlocks: readonly Block[];
}

/**
 * Returns the number of blocks without a clue, if the puzzle has no square and is underconstrained,
 * otherwise 0. While it is positive, the editor hides ambiguous cells and suggested splits.
 */
export function countMissingClues(
  { square, blocks }: BlockPuzzle,
  report: BlockReport | undefined,
): number {
  const isUnderconstrained =
    report?.verdict === 'multiple' && (!report.counted || report.count === MAX_SOLUTION_COUNT);
  return !square && isUnderconstrained ? blocks.filter(({ clue }) => !clue).length : 0;
}

export function getBoardState(puzzle: BlockPuzzle, report: BlockReport | undefined): BoardState {
  const solution = report?.solutions.at(0);
  const { square } = solution ? attachSquare(puzzle, solution) : puzzle;
  return {
    square,
    sourceSquare: puzzle.square || report?.verdict === 'unique' ? square : null,
    violatedBlocks: square
      ? puzzle.blocks.filter(({ clue, cells }) => !satisfiesClue(clue, cells, square))
      : [],
  };
}
