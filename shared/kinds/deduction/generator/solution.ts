import { range } from '../../../core/lists';
import { toShuffled, type Random } from '../../../core/random';
import type { Assignment, Category } from '../model';
import { listItemCopies } from '../multiplicity';

/**
 * Returns a random assignment. No category is in the order of its declaration, which would put the
 * ○s on a grid's diagonal, and no attribute has the same value for everyone.
 */
export function createSolution(categories: readonly Category[], random: Random): Assignment {
  const individuals = range(categories[0].items.length);
  return categories.map((category, index) => {
    const { items, isAttribute } = category;
    if (index === 0) return individuals;
    if (items.length === 1) return individuals.map(() => 0);
    const listedRow = listItemCopies(category).map((item) => items.indexOf(item));
    const isTrivial = (row: readonly number[]): boolean =>
      row.every((item, individual) => item === (isAttribute ? row[0] : listedRow[individual]));
    let row = isAttribute ? individuals.map(() => 0) : listedRow;
    while (isTrivial(row))
      row = isAttribute
        ? individuals.map(() => random(items.length))
        : toShuffled(listedRow, random);
    return row;
  });
}
