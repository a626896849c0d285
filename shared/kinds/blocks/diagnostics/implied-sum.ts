import type { BlockPuzzle } from '../model';

/** Returns what the board's total leaves for the block at `index`, if every other clue is a sum. */
export function getImpliedSum({ size, blocks }: BlockPuzzle, index: number): bigint | undefined {
  let remainder = BigInt((size * size * (size + 1)) / 2);
  for (const { clue } of blocks.toSpliced(index, 1)) {
    if (clue?.operator !== '+') return undefined;
    remainder -= clue.value;
  }
  return remainder;
}

/** Whether the clue at `index` is a sum that the others imply, so that removing it changes nothing. */
export function isImpliedClue(puzzle: BlockPuzzle, index: number): boolean {
  const { clue } = puzzle.blocks[index];
  return clue?.operator === '+' && clue.value === getImpliedSum(puzzle, index);
}
