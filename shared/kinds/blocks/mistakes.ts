import type { ElementIndex } from '../../core/play';
import { findOperators, getCombinationKey, getKeyBlockIndex } from './combinations';
import type { BlockPuzzle, Square } from './model';
import type { BlockPosition } from './play';

/** Returns the element of the notes on the block at `blockIndex`. Cells come first. */
export const getBlockElement = (blockIndex: number, size: number): ElementIndex =>
  size * size + blockIndex;

/**
 * Returns the cells with an incorrect value, the empty cells whose correct candidate is struck out,
 * and the elements of the unsolved blocks whose correct combination is struck out or whose noted
 * operator is incorrect.
 */
export function findMistakes(
  { size, blocks }: BlockPuzzle,
  { values, pencilMarks, hasCandidates, struckCombinations, notedOperators }: BlockPosition,
  solution: Square,
): ElementIndex[] {
  const cellMistakes = [...solution.keys()].filter((cell) =>
    values[cell] > 0
      ? values[cell] !== solution[cell]
      : hasCandidates[cell] && !(pencilMarks[cell] & (1 << solution[cell])),
  );
  const struckBlockIndices = new Set(struckCombinations.map(getKeyBlockIndex));
  const blockMistakes = blocks.flatMap((block, index) => {
    const operator = notedOperators[index];
    if (!operator && !struckBlockIndices.has(index)) return [];
    if (block.cells.every((cell) => values[cell] === solution[cell])) return [];
    const correctValues = block.cells.map((cell) => solution[cell]);
    const isStruck = struckCombinations.includes(getCombinationKey(index, correctValues));
    const hasWrongOperator = operator && !findOperators(block, correctValues).includes(operator);
    return isStruck || hasWrongOperator ? getBlockElement(index, size) : [];
  });
  return [...cellMistakes, ...blockMistakes];
}
