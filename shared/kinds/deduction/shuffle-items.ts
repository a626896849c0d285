// Items typed as one row for each individual put the solution on the cross table's diagonal.
import { range } from '../../core/lists';
import { createRandom, toShuffled } from '../../core/random';
import type { Assignment, Category, DeductionPuzzle } from './model';
import { isOneToOne } from './multiplicity';

/** With fewer items, a diagonal solution often occurs by chance. */
const MIN_ITEMS = 4;

const isIdentity = (itemIndices: readonly number[]): boolean =>
  itemIndices.every((item, individual) => item === individual);

/**
 * Shuffles each one-to-one category whose `solution` is the identity. Returns `undefined` if there is none.
 */
export function shuffleItems(
  puzzle: DeductionPuzzle,
  solution: Assignment,
): DeductionPuzzle | undefined {
  const size = solution[0].length;
  // Statements may depend on the item order of an ordered category.
  const isOnDiagonal = (category: Category, index: number): boolean =>
    index > 0 &&
    category.arrangement === 'category' &&
    isOneToOne(category) &&
    isIdentity(solution[index]);
  if (size < MIN_ITEMS || !puzzle.categories.some(isOnDiagonal)) return undefined;

  const random = createRandom(puzzle.cards.length);
  const categories = puzzle.categories.map((category, index) => {
    if (!isOnDiagonal(category, index)) return category;
    let order = range(size);
    while (order.filter((item, position) => item === position).length > 1)
      order = toShuffled(order, random);
    return { ...category, items: order.map((item) => category.items[item]) };
  });
  return { ...puzzle, categories };
}
