import type { Clause, Literal } from '../../../sat/literal';

/**
 * Tests Hall's condition by bipartite matching with augmenting paths. It fails if some k items have
 * fewer than k possible individuals, which clause learning needs exponential time to prove.
 *
 * @returns A clause that gives one of those items another individual, or `null` if a perfect
 *   matching exists.
 */
export function findHallViolation(
  grid: readonly (readonly Literal[])[],
  isPossible: (literal: Literal) => boolean,
): Clause | null {
  const matchedItems = new Map<number, number>();
  for (let item = 0; item < grid.length; item++) {
    const visitedItems: number[] = [];
    const visitedIndividuals = new Set<number>();
    const findAugmentingPath = (currentItem: number): boolean => {
      visitedItems.push(currentItem);
      return grid[currentItem].some((literal, individual) => {
        if (visitedIndividuals.has(individual) || !isPossible(literal)) return false;
        visitedIndividuals.add(individual);
        const matchedItem = matchedItems.get(individual);
        if (matchedItem !== undefined && !findAugmentingPath(matchedItem)) return false;
        matchedItems.set(individual, currentItem);
        return true;
      });
    };
    if (!findAugmentingPath(item)) {
      return visitedItems.flatMap((member) =>
        grid[member].filter((_, individual) => !visitedIndividuals.has(individual)),
      );
    }
  }
  return null;
}
