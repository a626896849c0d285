import type { Random } from '../../../core/random';
import type { Task } from '../../../core/task';
import { satisfiesClue } from '../clue';
import { findViolatedPins, getPinnedValue } from '../design';
import { generateRandomSquare } from '../latin';
import { getFullMask } from '../masks';
import type { BlockPuzzle, Square } from '../model';
import { enumerateSolutions } from '../solver/search';

export const satisfiesPins = (puzzle: BlockPuzzle, square: Square): boolean =>
  findViolatedPins(puzzle, square).length === 0 &&
  puzzle.blocks.every(({ cells, clue, pinned }) => !pinned || satisfiesClue(clue, cells, square));

/**
 * Returns a random Latin square that satisfies the pins of `puzzle`. The search is exhaustive, so
 * `null` proves that there is none.
 */
export function* sampleSquare(puzzle: BlockPuzzle, random: Random): Task<Square | null> {
  yield;
  const randomSquare = generateRandomSquare(puzzle.size, random);
  if (satisfiesPins(puzzle, randomSquare)) return randomSquare;
  const blocks = puzzle.blocks.map((block) => (block.pinned ? block : { ...block, clue: null }));
  const initialCandidates = randomSquare.map((_, cell) => {
    const value = getPinnedValue(puzzle, cell);
    return value === undefined ? getFullMask(puzzle.size) : 1 << value;
  });
  const options = { preferredSolution: randomSquare, initialCandidates };
  for (const solution of enumerateSolutions({ ...puzzle, blocks }, options)) {
    if (solution) return solution;
    yield;
  }
  return null;
}
