import { countInParts } from '#shared/kinds/blocks/solver/split-search';
import type { BlockPuzzle } from '#shared/kinds/blocks/model';
import { splitIntoChunks } from '#shared/core/lists';
import { runOnAllCores } from '../all-cores';
import type { CommandResult } from '../puzzles';
import { drawBoard } from '../terminal/board';
import { reportSolutionCount, type SolveOptions } from './solution-count';

export function solveBlockPuzzle(
  puzzle: BlockPuzzle,
  { limit }: SolveOptions,
): Promise<CommandResult> {
  return reportSolutionCount(
    () => runOnAllCores((delegate) => countInParts(puzzle, { limit }, delegate)),
    limit,
    (square) => splitIntoChunks(square, puzzle.size),
    (rows) => drawBoard(puzzle, rows.flat()),
  );
}
