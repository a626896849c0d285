import type { Task } from '../../../core/task';
import { flatMap } from '../flat-map';
import type { CrossTable } from '../marks';
import type { Assignment } from '../model';
import type { Encoding } from './encoding';

/** A cross table of the pairings that occur in the recorded solutions. */
class WitnessTable {
  readonly table: number[][][];
  readonly witnesses: Assignment[] = [];

  constructor({ grids }: Encoding) {
    this.table = grids.map((grid) => grid.map(() => grids.map(() => 0)));
  }

  record(assignment: Assignment): void {
    this.witnesses.push(assignment);
    assignment.forEach((items, categoryA) => {
      items.forEach((item, individual) => {
        const candidates = this.table[categoryA][item];
        for (let b = 0; b < candidates.length; b++) candidates[b] |= 1 << assignment[b][individual];
      });
    });
  }

  has(categoryA: number, itemA: number, categoryB: number, itemB: number): boolean {
    return (this.table[categoryA][itemA][categoryB] & (1 << itemB)) !== 0;
  }
}

/** Searches for a solution with each pair of an item and an individual that has no witness yet. */
function* completeGrids(encoding: Encoding, witnessTable: WitnessTable): Task<void> {
  const { solver, grids, anchor, indices } = encoding;
  for (const [category, grid] of grids.entries()) {
    for (const item of grid.keys()) {
      for (const individual of indices) {
        if (witnessTable.has(category, item, anchor, individual)) continue;
        if (yield* solver.solve([grid[item][individual]]))
          witnessTable.record(encoding.readSolution());
      }
      yield;
    }
  }
}

/**
 * Searches likewise for each two items that some individual can each have. One query of the pair's
 * literal avoids repeating a proof for every individual.
 */
function* completePairs(encoding: Encoding, witnessTable: WitnessTable): Task<void> {
  const { solver, puzzle, anchor } = encoding;
  const gridItems = flatMap(puzzle.categories, ({ items }, category) =>
    items.map(({ id }, item) => ({
      category,
      item,
      id,
      holderMask: witnessTable.table[category][item][anchor],
    })),
  );
  for (const a of gridItems) {
    for (const b of gridItems) {
      if (
        b.category <= a.category ||
        (a.holderMask & b.holderMask) === 0 ||
        witnessTable.has(a.category, a.item, b.category, b.item)
      )
        continue;
      if (yield* solver.solve([encoding.getPairLiteral(a.id, b.id)]))
        witnessTable.record(encoding.readSolution());
      yield;
    }
  }
}

/** Starts from `knownSolutions` and, unless `isExhaustive`, queries every pair that they lack. */
export function* computeCrossTable(
  encoding: Encoding,
  knownSolutions: readonly Assignment[],
  isExhaustive: boolean,
): Task<{ table: CrossTable; witnesses: Assignment[] }> {
  const witnessTable = new WitnessTable(encoding);
  for (const assignment of knownSolutions) witnessTable.record(assignment);
  if (isExhaustive) return witnessTable;
  yield* completeGrids(encoding, witnessTable);
  yield* completePairs(encoding, witnessTable);
  return witnessTable;
}
