import { range } from '../../../core/lists';
import { getBlockIndices, getLines, type BlockPuzzle } from '../model';

/** Two parallel lines, as indices into `getLines`. */
export type LinePair = readonly [number, number];

/**
 * Returns two rows or two columns whose exchange leaves every clue of `puzzle` satisfied, whatever
 * the square and the operators. Such a pair proves that no clues make these blocks unique.
 */
export function findSwappableLines(puzzle: BlockPuzzle): LinePair | undefined {
  const { size } = puzzle;
  const blockIndices = getBlockIndices(puzzle);
  const lines = getLines(size).map((cells) => cells.map((cell) => blockIndices[cell]));
  // A line within one block gives it the values 1…n, in any order.
  const isInOneBlock = (line: readonly number[]): boolean => new Set(line).size === 1;
  const areSwappable = ([first, second]: LinePair): boolean =>
    String(lines[first]) === String(lines[second]) ||
    (isInOneBlock(lines[first]) && isInOneBlock(lines[second]));
  return range(2 * size)
    .flatMap((second) => range(second).map((first): LinePair => [first, second]))
    .filter(([first, second]) => first < size === second < size)
    .find(areSwappable);
}
