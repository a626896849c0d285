// With fewer blocks each sum must be more restrictive, and an extreme sum is the most restrictive.
import { countSolutions } from '../../../core/kind';
import { range, sum } from '../../../core/lists';
import { pickRandom, type Random } from '../../../core/random';
import { runWithBudget, type Task } from '../../../core/task';
import { createSingleCellPuzzle } from '../edit';
import { generateRandomSquare } from '../latin';
import {
  getEdges,
  getLines,
  findRegions,
  type Cell,
  type PuzzleWithSquare,
  type Square,
} from '../model';
import { enumerateSolutions } from '../solver/search';
import { createInitialPuzzle, mergeGreedily, type GreedyMergeOptions } from './greedy-merge';

/** The solver's yield budget for one target sum, after which the next higher sum is tried. */
const MAX_YIELDS_PER_SUM = 4;

/** Whether each cell is in the region. */
type Region = readonly boolean[];

/** Returns the number of cells of `region` in each row, and in each column. */
function countCellsPerLine(region: Region, size: number): number[][] {
  const counts = getLines(size).map((line) => line.filter((cell) => region[cell]).length);
  return [counts.slice(0, size), counts.slice(size)];
}

/**
 * Partitions the board into two connected parts by random hill climbing. It maximizes the number of
 * distinct per-line counts, because two lines with equal counts can usually swap values without
 * changing the region's sum.
 */
function generateRandomRegion(size: number, random: Random): Region {
  const cells = range(size * size);
  const countDistinctCounts = (region: Region): number =>
    sum(countCellsPerLine(region, size).map((counts) => new Set(counts).size));
  let region: Region = cells.map((cell) => cell < size * (size >> 1));
  for (let remainingMoves = 8 * cells.length; remainingMoves > 0; remainingMoves--) {
    const cell = pickRandom(cells, random);
    const flippedRegion = region.with(cell, !region[cell]);
    if (countDistinctCounts(flippedRegion) < countDistinctCounts(region)) continue;
    if (findRegions(size, (a, b) => flippedRegion[a] === flippedRegion[b]).length === 2)
      region = flippedRegion;
  }
  return region;
}

/** Returns a Latin square with the lowest sum over `region` that the solver finds within budget. */
function* findLowSumSquare(region: Region, size: number, random: Random): Task<Square> {
  const cells = range(size * size).filter((cell) => region[cell]);
  const fallbackSquare = generateRandomSquare(size, random);
  const minSum = Math.max(
    ...countCellsPerLine(region, size).map((counts) =>
      sum(counts.map((cellCount) => (cellCount * (cellCount + 1)) / 2)),
    ),
  );
  for (let total = minSum; total < sum(cells.map((cell) => fallbackSquare[cell])); total++) {
    const regionBlock = {
      label: '',
      cells,
      clue: { operator: '+' as const, value: BigInt(total) },
    };
    const complementBlock = {
      label: '',
      cells: range(size * size).filter((cell) => !region[cell]),
      clue: null,
    };
    const puzzle = {
      ...createSingleCellPuzzle(fallbackSquare),
      blocks: [regionBlock, complementBlock],
    };
    const result = yield* runWithBudget(
      MAX_YIELDS_PER_SUM,
      countSolutions(enumerateSolutions(puzzle), 1),
    );
    if (result?.count) return result.solutions[0];
  }
  return fallbackSquare;
}

/** Runs one trial: merges on each side of a random region's border, and then across it. */
export function* mergeAroundRegion(
  size: number,
  mergeOptions: GreedyMergeOptions,
): Task<PuzzleWithSquare> {
  const region = generateRandomRegion(size, mergeOptions.random);
  const initialPuzzle = createInitialPuzzle(
    yield* findLowSumSquare(region, size, mergeOptions.random),
    mergeOptions,
  );
  const isBorder = ([a, b]: readonly Cell[]): boolean => region[a] !== region[b];
  const edges = getEdges(size);
  const partlyMergedPuzzle = yield* mergeGreedily(
    initialPuzzle,
    mergeOptions,
    edges.filter((edge) => !isBorder(edge)),
  );
  return yield* mergeGreedily(partlyMergedPuzzle, mergeOptions, edges.filter(isBorder));
}
